import { asSam, scenario } from "./shop.ts";

const booked = (name: string) =>
  scenario(name).say("showroom on Wednesday at 11:30, raj@example.com").say("yes").wrote("bookVisit");

export default [
  scenario("thinks it over, and sees the summary again before a yes counts")
    .say("order a black stool for March 12, kim@example.com")
    .say("I'll think about it")
    .replies(/^Of course, take your time\.$/)
    .say("yes")
    .replies("Shall I place the order?")
    .say("yes")
    .wrote("placeOrder"),

  scenario("moves an order, with a reason that sounds like an item")
    .say("order a large whiteboard for Thursday, kim@example.com")
    .say("yes")
    .wrote("placeOrder")
    .say("Just realised the office is shut Thursday. Can it come Friday instead?")
    .replies("Delivery: Friday, March 5", "Shall I change the order?"),

  scenario("asks about the range after a quote")
    .say("How much is the brass lamp?")
    .say("Do you have stools in black?")
    .replies(/^(?!.*Brass Lamp).*Black Stool/s),

  scenario("corrects a count among unknown words")
    .say("order an oak meeting table and 6 grey mesh chairs for March 12, kim@example.com")
    .say("4 chairs will be enough actually")
    .replies("4 × Grey Mesh Chair")
    .say("actually better make that 5")
    .replies("5 × Grey Mesh Chair"),

  scenario("wants something new for what they own").say("need a new chair for my desk").replies("Grey Mesh Chair"),

  scenario("gets out of a wrong guess at an item", asSam)
    .say("We've moved offices, I need order SO-10000003 sent elsewhere instead")
    .say("I don't want a chair. I want to change the delivery address")
    .replies("What is the new address"),

  scenario("asks about the showroom").say("what is the showroom's address?").replies("12 Alder Lane"),

  scenario("names an item twice, and gets one")
    .say("order an oak writing desk")
    .say("One desk and one stool, I do want the stool too")
    .say("oak")
    .say("oak")
    .say("March 12, kim@example.com")
    .replies("1 × Oak Stool", "Total: $448.00"),

  scenario("counts the item asked about, beside a question", asSam)
    .say("I want a refund for order SO-10000001")
    .say("just the chair")
    .say("both. when do I get the money back?")
    .replies("To be refunded: $458.00"),

  scenario("names the finish that an item is to have", asSam)
    .say("exchange SO-10000001")
    .say("the white lamp, I'd like it in black")
    .replies("1 × White Lamp for Black Lamp"),

  scenario("takes one of what was just shown")
    .say("whats your cheapest standing desk")
    .say("ok ill have one of those")
    .say("March 12, kim@example.com")
    .replies("1 × White Standing Desk"),

  scenario("takes what a question was about")
    .say("How big is the walnut corner desk? My room is pretty small")
    .say("That fits. I'll take one, for March 16")
    .say("My email's kim@example.com")
    .replies("1 × Walnut Corner Desk", "March 16"),

  scenario("says yes to a quote, with the rest of the order")
    .say("how much is the green sofa")
    .say("Ok yes, one for Saturday the 13th. kim@example.com")
    .replies("1 × Green Sofa", "March 13")
    .asks("consent"),

  scenario("disowns a word of an address")
    .say("order a black stool for March 12, kim@exmaple.com")
    .say("oops typo, it's example not exmaple")
    .say("kim@example.com")
    .replies("Email: kim@example.com"),

  scenario("has an order sent elsewhere")
    .say("order a black stool for March 12, kim@example.com")
    .say("deliver it to 14 Elm Street, Boston, MA 02116")
    .say("yes")
    .wrote("placeOrder", { address: { street: "14 Elm Street" } }),

  scenario("picks a time by its hour")
    .say("book a visit on Wednesday morning")
    .say("10 please, kim@example.com")
    .replies("March 3, 2027 at 10:00"),

  booked("moves a visit that was just booked")
    .say("I've got the dentist then. can we do Friday same time?")
    .replies("New time: Friday, March 5, 2027 at 11:30"),

  booked("calls off a visit as “it”").say("no, cancel it").say("yes").wrote("cancelVisit"),

  scenario("takes an item of the last listing by its colour")
    .say("show me writing desks")
    .say("ill take 1 white one, for March 12, kim@example.com")
    .replies("1 × White Writing Desk"),

  scenario("takes one of the finishes that were just named")
    .say("what colours does the ergonomic chair come in?")
    .say("blue then. I'll have 4, on March 12, kim@example.com")
    .replies("4 × Blue Ergonomic Chair"),

  scenario("remarks on a finish that is not made, and takes another")
    .say("I'm after a corner desk in oak")
    .say("No oak then? Walnut is fine")
    .say("March 12, kim@example.com")
    .replies("1 × Walnut Corner Desk", "Total: $689.00"),

  scenario("orders whole names among unknown words")
    .say(
      "We're fitting out a new office: 5 oak standing desks and 2 oak bookshelves. March 12, confirmation to hr@example.com",
    )
    .replies("5 × Oak Standing Desk", "2 × Oak Bookshelf", "hr@example.com")
    .asks("consent"),

  scenario("asks a question about the range, and chats on")
    .say("whats your cheapest desk? student budget lol")
    .replies("White Writing Desk"),

  scenario("asks for something that is not sold").say("do you sell printers?").replies("can't find that in our range"),

  scenario("wants to think a price over")
    .say("how much is the blue sofa")
    .say("hmm I'll think about it")
    .replies("take your time")
    .state({ flow: null }),

  scenario("gives only an order's number").say("SO-10000002").say("sam@example.com").replies("has shipped"),

  scenario("names the order in a complaint, and picks an item before a wish")
    .say("What I got in SO-10000001 doesn't suit the room, can I swap it?")
    .say("sam@example.com")
    .say("the desk, I'd like another finish instead")
    .replies("instead of the Oak Standing Desk"),

  scenario("moves an order by its items", asSam)
    .say("I need my cabinets a week later")
    .replies("SO-10000003", "March 17"),

  scenario("changes a count by the order's number", asSam)
    .say("could you bump SO-10000003 up to 4 cabinets")
    .replies("4 × Grey Filing Cabinet"),

  scenario("adds an item to a return", asSam)
    .say("I want to return the desk")
    .say("and the lamp")
    .replies("Oak Standing Desk", "White Lamp"),

  scenario("has lost the order's number")
    .say("I want to cancel my order, sam@example.com")
    .say("I don't know it")
    .replies("can't skip this question", "person"),

  scenario("says more, as the list tells them to").say("book a visit").say("more").replies("Thursday, March 4"),

  scenario("means the weekday of the week on screen")
    .say("a showroom visit next week")
    .say("anything on Thursday?")
    .replies("March 11"),

  scenario("answers a list of times with an hour")
    .say("book a time to see the showroom on Friday morning?")
    .say("10")
    .say("kim@example.com")
    .replies("March 5, 2027 at 10:00"),

  scenario("takes the earlier of two times")
    .say("a visit on Saturday morning, kim@example.com")
    .say("the earlier one")
    .replies("March 6, 2027 at 10:00")
    .asks("consent"),

  scenario("asks something first, and picks no time")
    .say("I want to schedule a visit")
    .say("wait, first how much is the brown leather chair?")
    .replies("$679.00", "Which of these times"),

  booked("moves a visit to the same time of another day")
    .say("can we move it to friday same time")
    .replies("New time: Friday, March 5, 2027 at 11:30"),
];
