import type { Site } from '../outline'

export const bakehouse: Site = {
  host: 'bakehouse.localhost',
  author: 'Mill Lane Bakehouse',
  colour: '#a1541a',
  notes: [
    'Weigh everything, including the water. Times are only a guide, since no two kitchens are equally warm.',
    'Read to the end before you begin, and clear more of the table than seems necessary.',
    'We try each method in an ordinary home oven before writing it down. The failures are eaten by the staff.',
  ],
  outline: `
Mill Lane Bakehouse | We bake before dawn and write down our methods in the afternoon. ![A round loaf](/images/loaf.svg)
  bread: Bread | Flour, water, salt and time make a hundred different loaves. Our [booklet](/files/recipes.pdf) has the quantities.
    sourdough: Sourdough | Wild yeast works slowly, and the bacteria that live with it supply the flavour.
      Raising a starter | Stir flour and water together and feed it daily. In a week it should double between meals.
      The country loaf | Use mostly white flour with a handful of rye. Bake it darker than you dare.
      Proving overnight | Cold slows the yeast more than the flavour. A chilled loaf is also easier to slash.
      Dark rye | This is a paste rather than a dough. Wait a full day before you cut it.
      Using the discard | Spare starter makes good pancakes. A pinch of soda softens the sourness.
      Why is my loaf flat? | Either it rose too little or it rose too long. A dense crumb with a few tunnels means too little.
    A plain tin loaf | This is [the one to learn first](/bread/a-plain-tin-loaf.html). It is done when the bottom sounds hollow.
    Baguettes | Handle the dough as little as you can. They are at their best for about four hours.
    Focaccia | Be generous with the oil and press your fingers right down to the tray.
    Soda bread | There is no kneading and no waiting. Get it into the oven as soon as the buttermilk goes in.
    Bagels | A minute in boiling water sets the skin. That is the whole secret of the chew.
    Flatbreads | Heat a dry pan until it is alarming. Stack the breads in a cloth to keep them soft.
    Brioche | Add the butter a little at a time, and do not lose heart. The [festive version](/bread/panettone.html) takes three days.
  flour: Flour and method | Knowing why a step is there lets you decide when to skip it.
    What gluten does | Wet flour forms a stretchy web of protein that traps gas. Pull a piece thin and you can see light through it.
    Stone-ground flour | Stones crush the germ into the flour, so it tastes better and keeps worse. See [the history of our mill](//library.localhost/collections/local/the-water-mill.html).
    Kneading and folding | Four folds at half-hour intervals do the work of ten minutes' kneading.
    Salt | Two parts to a hundred of flour is usual. Forget it once and you will never forget again.
    Steam | A moist oven lets the loaf swell before the crust sets. A lidded pot makes its own.
    Old bread | Staling is fastest in the refrigerator. Freeze what you cannot eat, or make a pudding.
  kitchen: From the kitchen | As the oven cools we use it for lunch. Vegetables come from [the botanic garden](//university.localhost/garden/vegetables/).
    Baked beans | Leave them in the falling heat all night with an onion and a spoon of treacle.
    Leek and potato soup | Sweat the leeks slowly and do not let them brown. Mash it rather than blend it.
    Apple tart | Slice the fruit thinly and overlap it like roof tiles. A hot tray keeps the base crisp.
    Rhubarb jam | Stand the stalks in sugar overnight. A little ginger suits them. Ask [the shop](mailto:shop@bakehouse.localhost) for jars.
  ro: Rețete românești | Câteva rețete de acasă, scrise în limba în care le-am învățat.
    Pâine de casă | Frământă aluatul până nu se mai lipește de mâini. Lasă-l să crească la căldură, acoperit cu un ștergar.
    Cozonac cu nucă | Toate ingredientele trebuie să fie calde. Întinde foaia, presară nuca și rulează strâns.
    Mămăligă | Toarnă mălaiul în ploaie în apa clocotită și amestecă fără oprire. Se taie cu ața.
    Plăcintă cu brânză | Unge fiecare foaie cu unt topit. Brânza sărată se potrivește cu puțin mărar.
    Covrigi | Opărește-i câteva clipe înainte de copt, apoi tăvălește-i prin mac și sare.
    Zacuscă | Coace vinetele și ardeii pe jar, toamna. Fierbe totul încet, până se ridică uleiul deasupra.
`,
}
