// The function words of each language: articles, pronouns, auxiliaries, prepositions and conjunctions. Published lists
// hold nouns too (Recht, estado, été), so a word that is also a common noun or name is left out here.

const split = (...lines: string[]): readonly string[] => lines.join(' ').split(' ')

export const STOP_WORDS: Record<string, readonly string[]> = {
  ar: split(
    'في فى من إلى الى إلي على عن مع عند لدى بين حتى منذ خلال حول دون ضد نحو تحت فوق أمام قبل بعد عبر ضمن و ف ب ل ك',
    'أو او أم ثم بل لكن لكنه لأن لان لأنه إذا اذا إذ لو كي لكي أن ان إن أنه انه إنه أنها انها إنها بأن بان كما مما بما لما حيث بينما عندما',
    'لا لم لن ما ليس ليست غير إلا الا قد لقد سوف هل كيف متى أين لماذا ماذا أي اي أيضا ايضا فقط جدا هنا هناك كذلك لذلك أما اما مثل',
    'أنا انا أنت انت أنتم نحن هو هي هم هما هن هذا هذه هذان هؤلاء ذلك تلك أولئك الذي التي الذى التى الذين اللذان اللاتي كل بعض جميع',
    'له لها لهم لنا لي لك به بها بهم فيه فيها فيما منه منها منهم عليه عليها عليهم عنه عنها إليه إليها معه معها بهذا لهذا',
    'كان كانت كانوا يكون تكون تم يتم يمكن وفي ومن وإلى وعلى وعن ومع وهو وهي وهم وهذا وهذه وذلك والذي والتي وقد ولا ولم وما وأن وإن',
    'ولكن وكان وكانت وكل وبعد فقد فإن فلا فهو فهي',
  ),
  bg: split(
    'и или но а че ако като защото когато докато да не ни ще ли се си в във на с със за от до по при към през без под над между след преди',
    'аз ти той тя то ние вие те ме ми му го я ги им ви този тази това тези който която което които какво как къде кога кой свой своя',
    'съм е сме сте са бе беше бяха бил била било били бъде има няма може още вече само също много така тук там един една едно всички',
  ),
  ca: split(
    'el la els les l un una uns unes al als del dels pel pels a amb de d en per sense sobre sota entre fins des contra durant',
    'i o ni però que què perquè si com quan on mentre no també ja més molt tan jo tu ell ella nosaltres vosaltres ells elles',
    'em et es s m t n ens us li hi ho ne se me meu meva seu seva seus seves nostre nostra aquest aquesta aquests aquestes això aquell qui qual',
    'és són era eren ser sigui va van ha han he hem havia està estan tot tota tots totes cada altre altra altres',
  ),
  cs: split(
    'a i ani ale nebo či že aby když protože pokud jako než však tak také též jen ještě již už ne není nejsou',
    'v ve na s se z ze k ke o u do od po pro při za před pod nad mezi bez přes podle',
    'já ty on ona ono my vy oni mě mi nás nám vás vám ho mu jí jim jich si jeho její jejich svůj své svou náš naše váš vaše',
    'ten ta to toho tom tím tento tato toto této který která které kteří kterou co kdo jak kde kdy',
    'jsem jsi je jsme jste jsou byl byla bylo byli byly být bude budou by bych má mají',
  ),
  da: split(
    'en et den det de denne dette disse al alt alle anden andet andre nogen noget nogle hver ingen mange meget mere',
    'jeg du han hun vi i mig dig ham hende os jer dem sig man min mit mine din dit dine sin sit sine hans hendes vores jeres deres',
    'der som hvad hvem hvor hvordan hvilken hvis her er var være været bliver blev blive blevet har havde haft kan kunne skal skulle vil ville må',
    'ad af efter for fra hos med mod om op over på til ud under uden ved ind mellem og eller men at da når fordi end så også ikke kun jo nu',
  ),
  de: split(
    'der die das des dem den ein eine einer eines einem einen kein keine keiner keinem keinen alle allen aller alles jede jeder jedes jedem jeden',
    'andere anderen einige viel viele mehr ich du er sie es wir ihr mich dich sich uns euch mir dir ihm ihn ihnen man',
    'mein meine meiner meinem meinen dein deine sein seine seiner seines seinem seinen ihre ihrer ihres ihrem ihren unser unsere unserer unserem unseren euer eure',
    'dies diese dieser dieses diesem diesen jene jener solche welche welcher welches deren dessen denen wer was wo wie wann warum etwas nichts selbst',
    'bin bist ist sind seid war gewesen sei wäre habe hast hat haben habt hatte hatten hätte werde wird werden wurde wurden worden würden',
    'kann können konnte könnte muss muß müssen soll sollen sollte will wollen darf',
    'ab am an ans auf aus bei beim bis durch für gegen hinter im in ins mit nach neben ohne seit über um unter vom von vor während wegen zu zum zur zwischen',
    'und oder aber sondern denn doch dass daß ob weil wenn als da damit sowie also auch dann nicht noch nur schon sehr so hier dort nun wieder dabei dazu dafür davon darauf',
  ),
  el: split(
    'ο η το οι τα του της των τον την τη τους τις ένας μια μία ένα ενός μιας στο στη στην στον στα στους στις',
    'σε από με για προς κατά μετά χωρίς ως μέχρι και κι ή αλλά όμως αν ότι πως που όταν όπως ενώ γιατί να θα δεν μη μην πιο πολύ',
    'εγώ εσύ εμείς εσείς μου σου μας σας αυτός αυτή αυτό αυτοί αυτές αυτά οποίος οποία οποίο τι κάθε είναι ήταν έχει έχουν είχε',
  ),
  es: split(
    'el la los las lo un una unos unas al del todo toda todos todas cada otro otra otros otras algún alguna algunos algunas mucho mucha muchos muchas mismo misma',
    'yo tú él ella ello nosotros vosotros ellos ellas usted ustedes me te se nos os le les mí ti sí mi mis tu tus su sus nuestro nuestra nuestros nuestras',
    'este esta esto estos estas ese esa eso esos esas aquel aquella que qué quien quién quienes cual cuál cuales cuyo donde dónde cuando cuándo como cómo algo nada',
    'soy eres es somos son era eran fue fueron sea sean será serán sido siendo ser estoy está estamos están estaba estaban estar he has ha hemos han había habían hay haya haber puede pueden',
    'a ante con contra de desde durante en entre hacia hasta para por según sin sobre tras',
    'y e o u ni pero sino aunque porque pues si mientras no ya muy más menos también tan tanto solo sólo así aquí allí además',
  ),
  et: split(
    'ja ning või aga kuid et kui sest ka ei ma sa ta me te nad see seda selle need mis kes kus oma on oli olid olema ole veel juba nii',
  ),
  eu: split(
    'eta edo baina ez bai ere bat hau hori hura hauek ni zu gu bere da dira zen ziren du dute zuen ditu izan dago behar',
  ),
  fa: split(
    'و در به از که را با برای تا بر بی بدون درباره روی بین پس پیش یا اما ولی اگر چون زیرا هم نیز نه فقط هر همه یک دیگر چند',
    'من تو او ما شما آنها آنان ایشان وی این آن همین همان چه چرا کجا چگونه خود اینکه آنکه',
    'است هست نیست هستند بود بودند بوده باشد باشند شد شده شدند شود شوند کرد کرده کردند کند کنند دارد دارند خواهد باید',
    // What a half space sets apart from its word.
    'می نمی ها های هایی ای ی اند ام تر ترین',
  ),
  fi: split(
    'ja tai sekä mutta vaan että jos kun koska kuin vaikka eli myös vain jo vielä nyt niin ei en et emme ette eivät',
    'minä sinä hän me te he minun sinun hänen meidän teidän heidän se sen sitä siitä siinä siihen sillä ne niiden niitä tämä tämän tätä tässä nämä tuo',
    'joka jonka jota jossa jotka mikä mitä missä miten kuka kaikki itse olen olet on olemme olette ovat oli olivat olla ollut ole olisi voi',
    'kanssa mukaan ilman ennen jälkeen yli',
  ),
  fr: split(
    'le la les l un une des du de d au aux tout toute tous toutes chaque autre autres même mêmes quelque quelques plusieurs aucun aucune',
    'je j tu il elle on nous vous ils elles me m te t se s moi toi soi lui eux y en mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs',
    'ce c cet cette ces ceci cela ça celui celle ceux celles qui que qu quoi dont où quel quelle quels quelles lequel laquelle comment pourquoi',
    'suis es est êtes sont était étaient étant être sera seront serait soit fut ai as a avons avez ont avait avaient avoir ayant eu aura aurait peut peuvent doit',
    'à après avant avec chez contre dans depuis dès entre jusqu par parmi pendant pour sans selon sous sur vers',
    'et ou mais donc ni car si comme quand lorsque lorsqu puisque parce ne n pas plus moins très aussi ainsi alors encore déjà ici là puis',
  ),
  he: split(
    'של את על אל עם מן בין עד לפי אחרי לפני ללא בלי אצל כמו ו ה ב ל מ ש כ או אבל אך אם כי כאשר אשר גם רק לא אין יש כל עוד כבר מאוד יותר כך אז',
    'אני אתה הוא היא אנחנו אתם הם הן זה זו זאת אלה אלו הזה הזאת מה מי איך למה לי לו לה לנו להם בו בה שלי שלו שלה שלנו שלהם אותו אותה',
    'היה הייתה היו יהיה להיות שלא ולא שהוא וגם כדי',
  ),
  hi: split(
    'का की के को में से पर ने तक लिए साथ द्वारा और या लेकिन कि अगर तो भी ही नहीं न एक कुछ सभी कोई',
    'मैं हम तुम आप वह वे यह ये इस उस इन उन इसे उसे इसके उसके उनके अपने अपनी अपना जो जिस क्या क्यों कैसे जब तब',
    'है हैं हूँ हो था थी थे होता होती होते होगा हुआ हुई हुए रहा रही रहे गया गई गए किया करने करते सकता सकते',
  ),
  hr: split(
    'i a ili ali da ako jer kad kada kao nego što šta ne ni li već još samo također tako u na s sa za od do iz o po pri prema kroz bez pod nad između nakon',
    'ja ti on ona ono mi vi oni me te ga mu joj ih im nas vas se svoj svoje taj ta to ovaj ova ovo koji koja koje kako gdje sve',
    'sam si je smo ste su bio bila bilo bili biti bi će nije nisu',
  ),
  hu: split(
    'a az egy és s vagy de hogy ha mert mint is sem nem ne csak már még meg el ki be fel le pedig így úgy itt ott nagyon',
    'én te ő mi ti ők ez ezt azt ezek azok ennek annak ebben abban aki akik ami amit amely amelyek ahol amikor minden más maga',
    'van vannak volt voltak lesz lenne nincs kell lehet után előtt alatt között szerint által nélkül miatt mellett',
  ),
  id: split(
    'yang dan atau tetapi tapi namun karena kerana jika kalau bahwa bahawa agar serta sebagai seperti di ke dari daripada pada kepada untuk bagi dengan oleh dalam tentang antara',
    'saya aku kamu anda dia ia kami kita mereka ini itu tersebut apa siapa mana para sebuah suatu setiap semua',
    'adalah ialah ada akan telah sudah sedang masih dapat bisa harus tidak tak bukan belum juga hanya saja lebih sangat pun lagi',
  ),
  it: split(
    'il lo la i gli le l un uno una tutto tutta tutti tutte ogni altro altra altri altre alcuni alcune molto molti stesso',
    'di d del dello della dell dei degli delle a ad al allo alla all ai agli alle da dal dallo dalla dall dai dagli dalle in nel nello nella nell nei negli nelle',
    'su sul sullo sulla sull sui sugli sulle con col per tra fra senza contro dopo verso sotto sopra',
    'io tu lui lei noi voi loro mi ti si ci c vi ne li me te sé mio mia tuo tua suo sua suoi sue nostro nostra nostri vostro',
    'questo questa questi queste quest quello quella quelli quelle quel che chi cui quale quali quanto dove quando come ciò',
    'sono è siamo siete era erano fu sia sarà essere ho hai ha abbiamo avete hanno aveva avere può possono deve',
    'e ed o oppure ma però se perché mentre anche non né più meno già ancora così solo qui poi quindi',
  ),
  ja: split(
    'の に は を が と で も へ や か な ね よ ば て た だ し ず ん う から まで より など だけ ほど ので のに けど ながら たり って',
    'では には とは での への との からの でも にも について として による によって により において における に対して という といった',
    'これ それ あれ どれ この その あの どの ここ そこ どこ これら それら 私 僕 彼 彼女 こと もの ため そのため このため よう ような ように このよう そのよう ところ とき',
    'です でした でしょう ます ました ません まし ませ でし ある あり あっ いる い いた いて いない おり する さ され した して しま せ れ れる られ られる れた てい てる',
    'ない なく なかっ なる なり なっ なら たい でき できる であ である だっ っ ま す る り お ご また および 及び または そして しかし ただし さらに',
  ),
  ko: split(
    '이 그 저 것 수 등 및 또는 또 또한 그리고 그러나 하지만 그래서 즉 더 안 못 각 모든 어떤 이런 그런 나 너 우리 저희 그들 이것 그것 여기',
    '은 는 가 을 를 의 에 에서 와 과 도 로 으로 것이 것은 것을 것으로 것이다 나는 내가 우리는 그는 이는 이를',
    '이다 입니다 있다 있는 있습니다 있어 있을 있으며 없다 없는 없습니다 하다 한다 하는 한 할 하고 하여 해 했다 합니다 했습니다 된다 되는 된 됩니다 않는 않은 않습니다',
    '대한 대해 위한 위해 통해 따라 의해 같은 때문에',
  ),
  nl: split(
    'de het een t alle alles elk elke ieder geen andere veel meer ik jij je u hij zij ze wij we jullie mij me jou hem haar ons hen hun zich men',
    'mijn jouw uw zijn onze deze dit die dat wie wat waar welke hoe waarom er hier daar iets niets zelf',
    'ben bent is was waren geweest heb hebt heeft hebben had hadden word wordt worden werd werden kan kunt kunnen kon zal zullen zou zouden moet moeten wil',
    'aan bij door in met na naar om onder op over per te tegen tot tussen uit van voor zonder tijdens',
    'en of maar want dus omdat als dan toen terwijl ook niet nog al wel zo nu toch zeer',
  ),
  no: split(
    'en ei et ein eit den det de dei denne dette disse alle alt annen andre noen noe hver ingen mange mye mer',
    'jeg eg du han hun ho vi dere meg deg ham henne oss dem seg man min mitt mine din ditt dine sin sitt sine hans hennes våre deres',
    'som hva hvem hvor hvordan hvilken hvis her der er var være vært blir ble bli blitt har hadde ha hatt kan kunne skal skulle vil ville må',
    'av etter for fra frå hos i med mot om opp over på til ut under uten ved inn mellom og eller men at å da når fordi enn så også ikke ikkje bare jo nå',
  ),
  pl: split(
    'i a oraz lub albo czy ale lecz że żeby aby bo gdy jeśli jeżeli ponieważ jak niż więc jednak nie też także również tylko już jeszcze bardzo tak tu tam',
    'w we na z ze do od o po przez przy dla za przed pod nad między bez u według',
    'ja ty on ona ono my wy oni one mnie mi ci cię go mu jej jego ich im nas nam was się sobie mój swój swoje swoich nasz nasze',
    'ten ta to te tego tej tym tych który która które którzy którego której których którym co kto gdzie kiedy każdy wszystko wszystkie',
    'jestem jest są był była było byli były być będzie będą by ma mają może można',
  ),
  pt: split(
    'o a os as um uma uns umas todo toda todos todas tudo cada outro outra outros outras algum alguma alguns muito muita muitos muitas mesmo',
    'de do da dos das em no na nos nas num numa ao aos à às por pelo pela pelos pelas para com sem sob sobre entre até desde contra após durante',
    'eu tu ele ela nós eles elas você vocês me te se lhe lhes lo la meu minha teu tua seu sua seus suas nosso nossa nossos nossas dele dela deles',
    'este esta estes estas isto esse essa esses essas isso aquele aquela deste desta neste nesta desse dessa nesse nessa que quem qual quais onde quando como',
    'sou é somos são era eram foi foram seja será sido sendo ser estou está estão estava estar tem têm tinha ter há pode podem',
    'e ou nem mas porque pois embora não já mais menos também só ainda assim aqui tão',
  ),
  ru: split(
    'и а но или да что чтобы если как когда потому хотя чем ли же бы не ни нет только также тоже уже ещё очень так тут там здесь вот даже',
    'в во на с со к ко о об от до из у за по под над при про для без через между после перед',
    'я ты он она оно мы вы они меня мне тебя тебе его ему её ей нас нам вас вам их им ими него нему неё ней них ним себя себе',
    'мой моя свой своя свои своих своей своего наш наша наши ваш этот эта это эти этого этой этом этих тот та то те того тем',
    'который которая которое которые которого которой которых кто где почему какой такой такие весь вся все всех всего каждый',
    'был была было были быть будет будут есть может можно',
  ),
  sv: split(
    'en ett den det de denna detta dessa all allt alla annan andra någon något några varje ingen inga många mycket mer',
    'jag du han hon vi ni mig dig honom henne oss er dem sig man min mitt mina din ditt dina sin sitt sina hans hennes vårt våra deras dess',
    'som vad vem var hur vilken vilket vilka här där är vara varit blir blev bli blivit har hade ha haft kan kunde ska skall skulle vill måste',
    'av efter för från genom hos i med mellan mot om på till under upp ur ut utan vid åt över och eller men att då när eftersom än så också även inte bara ju nu',
  ),
  th: split(
    'และ หรือ แต่ ที่ ซึ่ง ของ ใน บน กับ แก่ จาก ถึง โดย เพื่อ สำหรับ ตาม ด้วย ว่า ถ้า เพราะ เมื่อ จึง ก็ การ ความ',
    'เป็น คือ มี อยู่ ได้ ให้ จะ แล้ว ยัง ไม่ ต้อง ไป มา นี้ นั้น ฉัน ผม เรา คุณ เขา มัน ทุก ทั้ง อย่าง มาก กัน ครับ ค่ะ',
  ),
  tl: split(
    'ang ng sa mga na ay at ni si kay para pero kung dahil hindi ako ka siya kami tayo sila ko mo niya ito iyon din rin lang pa',
  ),
  tr: split(
    've veya ya ile ama fakat ancak çünkü eğer ki de da ise hem ne mi mı mu mü değil bile sadece daha en çok',
    'bir bu şu o bunu bunun buna bunlar onu onun ona onlar ben sen biz siz benim bizim kendi her tüm bütün bazı hiç diğer hangi nasıl',
    'için gibi kadar göre sonra önce üzere olan olarak olduğu olduğunu oldu olur var yok',
    // What an apostrophe sets apart from a name.
    'ın in un ün nın nin nun nün a e ı i u ü ye yı yi ta te dan den tan nda nde',
  ),
  uk: split(
    'і й та а але або чи що щоб якщо як коли бо ніж же ж би б не ні лише тільки також вже ще дуже так тут там',
    'в у на з із зі до від за по під над при про для без через між після перед',
    'я ти він вона воно ми ви вони мене мені його йому її їй нас нам вас вам їх їм них себе свій свої наш цей ця це ці цього цієї цьому той те того',
    'який яка яке які яких хто де весь все всі є був була було були бути буде може',
  ),
  vi: split(
    'và hoặc hay nhưng mà nếu vì nên thì rằng của ở tại trong trên với cho từ đến về để bởi theo như khi',
    'tôi chúng ta họ nó này đó kia các những một mỗi mọi là có được bị đã đang sẽ không cũng vẫn rất chỉ',
  ),
  // Words made only of function characters, such as 我们 and 也是, are known by a rule.
  zh: split(
    '有 为 為 对 對 以 到 向 给 給 让 讓 由 等 并 並 且 则 則 所 此 该 該 各 每 些 已 会 會 能 要 可 更 最 再 才 只 得 地 过 過 上 下 中 里 裡 后 後 时 時 一 来 來 去',
    '一个 一個 一些 一种 一種 这些 這些 那些 这样 這樣 这种 這種 这里 這裡 自己 什么 什麼 怎么 怎麼 如何 为什么 為什麼 哪 谁 誰 所有 任何 其中',
    '因为 因為 所以 因此 如果 虽然 雖然 然而 而且 并且 並且 或者 以及 可是 不过 不過 然后 然後 由于 由於 为了 為了 对于 對於 关于 關於 通过 通過 根据 根據 作为 作為',
    '可以 可能 能够 能夠 应该 應該 已经 已經 正在 没有 沒有 还有 還有 只有 只是 不会 不會 不能 非常 之后 之後 之前 之间 之間 中的 上的 是否 是一 这是',
  ),
}

/** Simplified and traditional. The word breaker joins these freely, so their combinations cannot be listed. */
export const CHINESE_FUNCTION_WORD =
  /^[的了是在和与與及或也都就而但这這那我你您他她它们們之其个個不没沒很着著吗嗎呢吧啊把被将將从從于於又还還]+$/
