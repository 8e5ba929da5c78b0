// Another trade, with plain headings and few keywords. Model-labelled.
export const pages = {
  visits: `# Visiting us

## Opening hours

<!-- keywords: open, close -->

We are open Monday to Friday from 8:00 to 18:30, and on Saturday from 9:00 to 13:00. We are closed on Sundays and public holidays.

## Parking

There are six free spaces behind the building. The entrance is on Mill Lane.

## Do I need an appointment?

Yes. We see walk-ins only in an emergency.

## Emergencies

Outside opening hours, ring the night line on 555 0142. A vet answers within ten minutes.

## Do you make home visits?

No. We can recommend a mobile vet in your area.

## Which animals do you treat?

We treat dogs, cats, rabbits and guinea pigs. We do not treat horses, birds or reptiles.`,
  treatments: `# Treatments

## Vaccinations

<!-- keywords: vaccine, jab, shot, vaccinate -->

Puppies and kittens get their first vaccination at 8 weeks. A booster is due every year and costs $48.

## Neutering

<!-- keywords: spay, castrate -->

We neuter cats from 4 months and dogs from 6 months. Your pet goes home on the same day.

## Microchipping

A microchip costs $25, including registration. It takes five minutes and needs no anaesthetic.

## How should I prepare my pet for surgery?

<!-- keywords: operation, eat, feed, drink -->

Give no food after 22:00 on the evening before. Water is fine until the morning.

## Repeat prescriptions

Order by phone and collect after two working days. We must have examined your pet in the last six months.`,
  payment: `# Payment

## How can I pay?

We accept cash, debit cards and credit cards. Payment is due on the day of treatment.

## How much is a consultation?

A consultation costs $55 and lasts 20 minutes. A follow-up costs $35.

## Can you claim from my insurance?

Yes, for bills over $300. Bring your policy number.

## Missed appointments

<!-- keywords: cancel, cancellation -->

Cancel at least 24 hours ahead. Otherwise we charge a fee of $20.`,
};

export const answerable = [
  ["What are your opening hours?", "8:00 to 18:30"],
  ["Are you open on Saturday?", "9:00 to 13:00"],
  ["when do you close?", "8:00 to 18:30"],
  ["Are you open on public holidays?", "closed on Sundays"],
  ["what time do you open on Monday?", "8:00 to 18:30"],
  ["Where can I park?", "six free spaces"],
  ["Is parking free?", "six free spaces"],
  ["do you have a car park?", "six free spaces"],
  ["Do I need an appointment?", "Yes. We see"],
  ["Do you take walk-ins?", "walk-ins only"],
  ["What do I do in an emergency?", "night line"],
  ["Is there an emergency number?", "night line"],
  ["Do you do home visits?", "mobile vet"],
  ["Do you treat rabbits?", "We treat dogs"],
  ["can you treat my horse?", "do not treat horses"],
  ["Do you see guinea pigs?", "We treat dogs"],
  ["What animals do you treat?", "We treat dogs"],
  ["When should my puppy be vaccinated?", "8 weeks"],
  ["How much is a booster?", "$48"],
  ["When do kittens get their first jab?", "8 weeks"],
  ["How often are boosters due?", "every year"],
  ["When can my cat be spayed?", "4 months"],
  ["Do you neuter dogs?", "6 months"],
  ["At what age do you neuter cats?", "4 months"],
  ["How much does microchipping cost?", "$25"],
  ["Does a microchip need an anaesthetic?", "no anaesthetic"],
  ["How long does microchipping take?", "five minutes"],
  ["Can my dog eat before the operation?", "no food"],
  ["Can my pet have water before surgery?", "Water is fine"],
  ["How do I get a repeat prescription?", "Order by phone"],
  ["When can I collect my prescription?", "two working days"],
  ["Can I pay by credit card?", "credit cards"],
  ["do you accept cash?", "accept cash"],
  ["When is payment due?", "day of treatment"],
  ["What does a consultation cost?", "$55"],
  ["How long is a consultation?", "20 minutes"],
  ["How much is a follow-up?", "$35"],
  ["Do you take insurance?", "over $300"],
  ["Is there a cancellation fee?", "$20"],
  ["What if I miss my appointment?", "$20"],
];

export const nearMisses = [
  "Are you open on Christmas Eve?",
  "When did you first open?",
  "Is the pharmacy open on Saturday?",
  "Is there disabled parking?",
  "How long can I park?",
  "Can I charge my car in the parking spaces?",
  "How long is the wait for an appointment?",
  "Can I get an appointment online?",
  "How much does an emergency cost?",
  "Where is the emergency clinic?",
  "How much is a home visit?",
  "Do you treat hamsters?",
  "Do you treat diabetes in cats?",
  "Do you board dogs?",
  "Do you sell cat food?",
  "Do rabbits need vaccinations?",
  "Do vaccines have side effects?",
  "How much is a rabies shot?",
  "How much is the first vaccination?",
  "How much does neutering cost?",
  "Do you neuter rabbits?",
  "How long does neutering take?",
  "Is spaying painful?",
  "Can a microchip be removed?",
  "Where does the microchip go?",
  "How do I change the address on the microchip?",
  "How much is surgery?",
  "What can my pet eat after surgery?",
  "Who does the surgery?",
  "How much water should my dog drink?",
  "How much is a prescription?",
  "Can you post my prescription?",
  "Can I pay by cheque?",
  "Do you offer payment plans?",
  "Is there a fee for credit cards?",
  "Do you do video consultations?",
  "Which insurance do you recommend?",
  "How much is insurance?",
  "What is your privacy policy?",
  "What is your phone number?",
];
