import type { LanguageOptions } from "saydo";

export const german: LanguageOptions = {
  templates: {
    "Order a product": "Ein Produkt bestellen",
    "Which product would you like?": "Welches Produkt möchten Sie?",
    "How many would you like?": "Wie viele möchten Sie?",
    "{name} is sold out.": "{name} ist ausverkauft.",
    "I only have {available} in stock.": "Ich habe nur {available} auf Lager.",
    "On which date should it be delivered?": "An welchem Tag sollen wir liefern?",
    "What is your email address?": "Wie lautet Ihre E-Mail-Adresse?",
    "How many of the {name}?": "Wie viele möchten Sie davon: {name}?",
    "Your order": "Ihre Bestellung",
    Delivery: "Lieferung",
    Email: "E-Mail",
    "Shall I place the order?": "Soll ich die Bestellung aufgeben?",
    "Order {number} is placed: {lines} for {total}, to arrive on {day}.":
      "Die Bestellung {number} ist aufgegeben: {lines} für {total}, Lieferung am {day}.",
    "{lines} come to {total}.": "{lines} kosten zusammen {total}.",
    "The price has just changed.": "Der Preis hat sich gerade geändert.",
    "That has just sold out, so I haven't placed the order.":
      "Das ist gerade ausverkauft, daher habe ich nichts bestellt.",

    "Get a price quote": "Einen Preis erfahren",
    "Which product would you like a price for?": "Für welches Produkt möchten Sie den Preis wissen?",
    "{quantity} × {name} come to {total}, at {price} each.": "{quantity} × {name} kosten {total}, je {price}.",
    "The {name} costs {price}.": "{name} kostet {price}.",
    "Would you like to order?": "Möchten Sie bestellen?",

    "Report a damaged item": "Einen Schaden melden",
    "Order {number} isn't marked as delivered.": "Die Bestellung {number} ist nicht als geliefert vermerkt.",
    "Which item is damaged?": "Welcher Artikel ist beschädigt?",
    "I'm sorry about that. If the fault can be seen, please attach a photo.":
      "Das tut mir leid. Falls man den Schaden sieht, hängen Sie bitte ein Foto an.",
    "Thank you. A repair, a replacement or a refund of the {name} from order {number} is for our team to decide.":
      "Danke. Über Reparatur, Ersatz oder Erstattung von {name} aus der Bestellung {number} entscheidet unser Team.",

    desks: "Schreibtische",
    chairs: "Stühle",
    stools: "Hocker",
    bookshelves: "Regale",
    cabinets: "Schränke",
    tables: "Tische",
    sofas: "Sofas",
    lamps: "Lampen",
    "monitor arms": "Monitorarme",
    whiteboards: "Whiteboards",
    "acoustic panels": "Akustikpaneele",

    "The {name} costs {value}.": "{name} kostet {value}.",
    "The {name} measures {value} (width, depth, height).": "{name} misst {value} (Breite, Tiefe, Höhe).",
    "The {name} weighs {value} kg.": "{name} wiegt {value} kg.",
    "It comes in {value}.": "Erhältlich in {value}.",
    "{name}: {value} in stock.": "{name}: {value} auf Lager.",

    "Which email address did you give us?": "Welche E-Mail-Adresse haben Sie uns genannt?",
    "What is the order number? It starts with SO. I need it to be sure that the order is yours.":
      "Wie lautet die Bestellnummer? Sie beginnt mit SO und zeigt mir, dass Sie es sind.",
    "Our showroom is at {value}.": "Die Adresse unseres Showrooms ist {value}.",
    "The showroom is open {value}, for booked visits.": "Der Showroom ist für gebuchte Besuche geöffnet: {value}.",
    "Monday to Saturday": "Montag bis Samstag",
    "The new address is {address}.": "Die neue Adresse ist {address}.",
    "What is the number of the visit? It starts with SV.": "Wie lautet die Besuchsnummer? Sie beginnt mit SV.",
    "Which order is it?": "Um welche Bestellung geht es?",
    "I can't find order {number} among yours.": "Die Bestellung {number} finde ich bei Ihnen nicht.",
    "Order {number}": "Bestellung {number}",
    "being prepared": "in Vorbereitung",
    "on its way": "unterwegs",
    delivered: "geliefert",
    cancelled: "storniert",
    returned: "zurückgegeben",
    "To pay": "Zu zahlen",
    "To be refunded": "Erstattung",
    "Order {number} hasn't shipped yet, so you can still change or cancel it.":
      "Die Bestellung {number} ist noch nicht versandt, Sie können sie also noch ändern oder stornieren.",
    "Order {number} has already shipped, so I can't change or cancel it. It is due on {day}. Once it has arrived, you can return or exchange it until {returnBy}.":
      "Die Bestellung {number} ist bereits versandt und lässt sich nicht mehr ändern oder stornieren. Sie ist für {day} vorgesehen. Danach sind Rückgabe und Umtausch bis {returnBy} möglich.",
    "Order {number} was delivered on {day}. The last day for a return or an exchange is {returnBy}.":
      "Die Bestellung {number} wurde am {day} geliefert. Der letzte Tag für Rückgabe oder Umtausch ist {returnBy}.",
    "Order {number} is already {status}.": "Die Bestellung {number} ist bereits {status}.",
    "That isn't possible any more, so I've left the order as it is.":
      "Das ist nicht mehr möglich, daher bleibt die Bestellung, wie sie ist.",

    "See my orders": "Meine Bestellungen ansehen",
    "I find no orders of yours.": "Ich finde keine Bestellungen von Ihnen.",
    "{order}, for {total}": "{order}, für {total}",
    "Here is what you have ordered:\n{lines}": "Ihre Bestellungen:\n{lines}",

    "Track an order": "Eine Bestellung verfolgen",
    "Order {number} ({items}) is being prepared, and is due on {day}.":
      "Die Bestellung {number} ({items}) wird vorbereitet und ist für {day} vorgesehen.",
    "Order {number} ({items}) has shipped, and is due on {day}.":
      "Die Bestellung {number} ({items}) ist versandt und für {day} vorgesehen.",
    "Order {number} ({items}) was delivered on {day}.": "Die Bestellung {number} ({items}) wurde am {day} geliefert.",
    "Order {number} ({items}) is cancelled.": "Die Bestellung {number} ({items}) ist storniert.",
    "Order {number} ({items}) is returned.": "Die Bestellung {number} ({items}) ist zurückgegeben.",

    "Change an order": "Eine Bestellung ändern",
    "Order {number} has {items}, for {day}. What should change: the items, the day or the address?":
      "Die Bestellung {number} umfasst {items}, für {day}. Was soll sich ändern: die Artikel, der Tag oder die Adresse?",
    "What is the new address, with its postcode?": "Wie lautet die neue Adresse, mit Postleitzahl?",
    "Order {number}, with your changes": "Bestellung {number}, mit Ihren Änderungen",
    Address: "Adresse",
    "Shall I change the order?": "Soll ich die Bestellung ändern?",
    "Order {number} is changed: {lines} for {total}, to arrive on {day}.":
      "Die Bestellung {number} ist geändert: {lines} für {total}, Lieferung am {day}.",

    "Cancel an order": "Eine Bestellung stornieren",
    "Which items should I cancel?": "Welche Artikel soll ich stornieren?",
    "Shall I cancel the whole order?": "Soll ich die ganze Bestellung stornieren?",
    "Shall I cancel this, and keep the rest of the order?":
      "Soll ich das stornieren und den Rest der Bestellung lassen?",
    "Okay, I'm leaving order {number} as it is.": "In Ordnung, die Bestellung {number} bleibt, wie sie ist.",
    "Order {number} is cancelled, with a refund of {refund}.":
      "Die Bestellung {number} ist storniert, mit einer Erstattung von {refund}.",
    "I've cancelled {items} in order {number}, with a refund of {refund}.":
      "Ich habe {items} in der Bestellung {number} storniert, mit einer Erstattung von {refund}.",

    "Return items": "Artikel zurückgeben",
    "Which items would you like to return?": "Welche Artikel möchten Sie zurückgeben?",
    "Shall I register the return?": "Soll ich die Rückgabe anmelden?",
    "The return of {items} from order {number} is registered, with a refund of {refund}.":
      "Die Rückgabe von {items} aus der Bestellung {number} ist angemeldet, mit einer Erstattung von {refund}.",

    "Exchange items of an order": "Artikel einer Bestellung umtauschen",
    "Which items would you like to exchange?": "Welche Artikel möchten Sie umtauschen?",
    "What would you like instead of the {name}?": "Was möchten Sie statt {name}?",
    "{quantity} × {name} for {variant}": "{quantity} × {name} gegen {variant}",
    "There is no difference in price.": "Der Preis bleibt gleich.",
    "Shall I make the exchange?": "Soll ich umtauschen?",
    "{charge} to pay": "einem Aufpreis von {charge}",
    "a refund of {refund}": "einer Erstattung von {refund}",
    "no difference in price": "unverändertem Preis",
    "The exchange in order {number} is made: {lines}, with {balance}.":
      "Der Umtausch in der Bestellung {number} ist erledigt: {lines}, mit {balance}.",

    "Book a showroom visit": "Einen Besuch in der Ausstellung buchen",
    "Which of these times suits you?": "Welcher dieser Termine passt Ihnen?",
    "Your showroom visit": "Ihr Besuch in der Ausstellung",
    Time: "Termin",
    "Shall I book it?": "Soll ich ihn buchen?",
    "That time has just been taken, so I haven't booked it.":
      "Dieser Termin wurde gerade vergeben, daher habe ich ihn nicht gebucht.",
    "Your showroom visit is booked for {time}. Its number is {reference}.":
      "Ihr Besuch in der Ausstellung ist für {time} gebucht. Er hat die Nummer {reference}.",

    "Look up a visit": "Einen Besuch nachschlagen",
    "I find no visit of yours. What is its number? It starts with SV.":
      "Ich finde keinen Besuch von Ihnen. Wie lautet seine Nummer? Sie beginnt mit SV.",
    "I can't find a coming visit {named} among yours.": "Einen kommenden Besuch {named} finde ich bei Ihnen nicht.",
    "Which visit is it?": "Um welchen Besuch geht es?",
    "Your showroom visit {reference} is on {time}.": "Ihr Besuch {reference} ist am {time}.",

    "Move a visit": "Einen Besuch verschieben",
    "Showroom visit {reference}": "Besuch {reference}",
    "Until now": "Bisher",
    "New time": "Neuer Termin",
    "Shall I move it?": "Soll ich ihn verschieben?",
    "Your showroom visit is moved to {time}.": "Ihr Besuch in der Ausstellung ist auf {time} verschoben.",

    "Call off a visit": "Einen Besuch absagen",
    "Shall I cancel your showroom visit {reference} on {time}?": "Soll ich Ihren Besuch {reference} am {time} absagen?",
    "Okay, I'm leaving your visit on {time} as it is.": "In Ordnung, Ihr Besuch am {time} bleibt bestehen.",
    "Your showroom visit on {time} is cancelled.": "Ihr Besuch in der Ausstellung am {time} ist abgesagt.",
    "That visit has just changed, so I haven't cancelled it.":
      "Dieser Besuch hat sich gerade geändert, daher habe ich ihn nicht abgesagt.",
  },
};
