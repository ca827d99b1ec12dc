# How the bot asks for and states each relation. Patterns are regular expressions over lower-case
# text in which @ stands for the entity's name.
#
# ask     Cues. All the parts of one cue, joined by " & ", must be in the question.
# add     Further question words that this relation answers.
# unless  Wording that rules the relation out.
# say     English and Chinese. {s} is the entity and {o} the answers. [a|b] agrees with the entity
#         (singular, plural and, if given, no longer alive); <a|b> agrees with the answers.
# say_of  Sentences that suit one kind better: that of the entity which has the relation.
# back    The same for the reverse direction.
# traits  single: the answer is complete, so anything else is "no".
#         inherited: a city or a landmark takes its country's answer.
#         shifts: afterwards "it" means the answer.
#         locates: the answer can be named beside the entity to pin it down ("Paris, France").
#         chatty: worth bringing up unasked.

words:
  WHO: "who(?: is| was)? the (?:guy|man|woman|person|one) (?:who|that)|whom|whose|who|是谁|谁|哪一?位|什么人"
  WHERE: "whereabouts|where|什么地方|哪个地方|哪些地方|哪里|哪儿|何处|何地|哪(?![一个些年位部本首种国天座条家支颗])"
  WHEN: "when|(?:what|which) (?:year|date)|how long ago|什么时候|啥时候|哪一?年|何时|几几年|什么时间|年份"
  MANY: "how many|how much|number of|多少个?|几[个颗名]?"
  FROM: "(?:come|comes|came|originate[sd]?)(?: from)?|originally|from|来自于?|起源于?|发源于?|源自|源于|产自"
  MAKE: "made|makes?|created?"
  ITS_NAME: "called|named|names?|叫做?|名字"
  UNITS: "MANY|(?:square )?(?:kilomet(?:re|er)s|km)|met(?:re|er)s|kilo(?:gram)?s|kg|tonnes|(?:平方)?(?:公里|千米)|米|公斤|吨"
  WORKS: "works?|作品|东西"
  FIND: "(?:can|could|would|do) (?:i|you|we) (?:find|see)|(?:能|可以)(?:看|找|见)到"
  PAST: "(?:was(?! wondering)|were|did|had)(?!.*again)"
  INSIDE_IT: "in (?:the )?@|(?<!现)[在于] ?@"
  ANY_SIZE: "how (?:big|large|old|tall|high|long|far)|area|size|多[大高长远]|面积"
  ASKS: >-
    WHO|WHERE|WHEN|MANY|wh?at'?s?|which|how|why|(?:tell|remind|give|teach) me|^name|you name|list|describe|explain|define|
    (?:you|u) (?:happen to )?(?:know|remember)|any idea|to (?:know|learn)|wonder(?:ing)?|i forg[eo]t|can'?t remember|heard (?:of|about)|
    什么|啥|哪|怎[么样]|如何|多[大高长远深重快久]|告诉我|介绍|[讲说](?:[讲说个]|一[讲下个])|知道|记得|了解|听说过|认识
  KNOW_IF: "(?:do you know|(?:can you )?tell me) (?:if|whether)"
  WHETHER: "^[^\\w@]*(?:so |and |@ +(?=.*\\?))?(?:is|are|was|were|does|do|did|has|can|could|would|will)|吗|是不是|是否|在不在|有没有"
  # The entity is the doer: "did @ direct", "directed by @", "@导演了".
  IS_DOER: "(?:did|does|do|has|have) @|by @|[被由]@|@ *[^的是被由 ]{1,2}[了过]"
  QUERIES: "[a-z]*\\?|呢"
  STATES: >-
    is|are|was|were|has|have|had|did|does|(?!speed)[a-z]{2,}ed|wrote|sang|made|oh|wow|
    (?:eat|play|make|live|speak|use|sing|write|orbit|flow|come)s?(?! by| of)|是(?!$)|[有在过了吃写唱说]
  NOT_ASKING: >-
    ^[^\w@]*(?:wow\W+|oh\W+)?what an?|(?:wr[io]tes?|written|s[iau]ngs?) (?:about|to|for)|
    (?:when|where) (?:can|should) (?:i|we) (?:watch|read|listen|play)|(?:你|(?<!现)在)[看听读吃玩](?:什么|啥)
  FILLER: >-
    KNOW_IF|do u know|i can'?t remember|hello|pl[sz]|wat|total|你好|总|在不在|有没有|
    (?:can|could|would|will) you(?: please)?(?: tell me| remind me| name| list)?|do you (?:happen to )?(?:know|remember)|any idea|
    i(?:'d| would)? (?:like|want|need) to know|i (?:wonder|forget|forgot|was wondering)|tell me|remind me|give me|
    by the way|btw|just curious|quick question|in the world|of the world|world|on earth|of all time|ever|
    what'?s|what|which|is|are|was|were|do|does|did|has|have|had|got|get|be|been|the|an?|of|in|on|at|to|for|by|as|with|
    and|so|then|well|ok|okay|oh|hey|hi|hm+|um+|cool|nice|wow|interesting|thanks|right|please|list|again|exactly|actually|
    really|roughly|approximately|about|current(?:ly)?|now|main(?:ly)?|most(?:ly)?|usually|typically|normally|some|any|
    that|else|other|more|also|famous|ITS_NAME|s|
    请问|请|你?知不知道|你?知道|你?还?记得|你?能不能|你?能|你?可以|告诉我|我想知道|我想问|想问|问一下|问你|考考你|说一下|说说|一下|
    全?世界上?|地球上|对了|顺便|那么|是不是|是否|什么|哪一?[个些种部本首座条只家支颗]|哪几[个种部本首]|啥|来着|到底|究竟|大概|大约|主要|一般|通常|平时|现在|目前|
    其他|其它|别的|有名|著名|一共|总共|好的|这[个部本首座种条]|[的是了吗呢啊呀吧嘛哦嗯那有在都还于由被过和与跟为用]
  IT: "its?|they|them|their|(?:this|that)(?: one)?(?! (?:is|was|has|wrote|directed))|它们?|[这那][个部本首种]|这"
  THERE: "(?<!are )(?<!is )there|(?:that|this) place|[那这](?:里|儿|边|个地方)|当地"
  THEY: "he|she|him|his|her|they|them|their|[他她]们?"
  WHAT_ABOUT: "(?:what|how) about|and|呢"
  DESCRIBE: >-
    (?:tell|teach) me (?:more |all |something |a bit |a little )?(?:about|of)|
    info(?:rmation)? (?:on|about)|i(?:'d| would)? (?:like|want) to (?:know|learn)(?: more)? about|
    讲的?是?(?:什么|啥)|是?[干做](?:什么|啥)的|(?:what )?(?:can you tell me|do you know)(?: anything| much)? about|
    (?:have you|ever)(?: ever)? heard (?:of|about)|do you know|describe|explain|define|what'?s|what|(?!whose)WHO|
    (?:给我|跟我|和我)?(?:介绍|讲讲|讲一讲|说说|讲一下|说一下)|你?了解|你?听说过|你?知道|你?认识|什么(?:东西)?|啥
  RELATES: "in|on|at|to|for|by|with|of|has|have|had|does|did|got|else|other|[有在由被用跟和与过]|的$"
  WANTS: >-
    ASKS|(?<!i )(?<!i can )(?<!i'd )(?<!i would )(?:recommend|suggest)\w*|any|need|want|looking for|^(?:things|something) to|
    (?<!^我)推荐|有没有|来一?[首部本点]
  RECOMMEND: >-
    recommend(?:ations?|ed)?|suggest(?:ions?)?|should (?:i|we)|can (?:i|we)|worth|(?:things|what|where|something) to|good|best|
    looking for|give me|来一?[首部本点]|(?<=[看听读吃玩])(?:什么|啥)|推荐|有(?:没有|什么|啥|哪些)(?=好|值得|必)|该
  RECOMMEND_FILLER: >-
    i(?:'m| am)?(?: need| want| looking for)?|you(?:'d)?|know|where|me|i|good|great|best|new|nice|fun|classic|another|one|few|something|anything|
    from|tonight|today|next|this weekend|similar|like|would|can|could|maybe|might|try|while|when|there|here|
    给我|帮我|[你我]|[一几两][部本首道个些款]|[部本首道个些款点再求]|好看|不错|经典|值得|类似|像|今晚|今天|周末|去|有没有|想|好(?![看听吃玩])

kinds:
  person:
    musician: "musicians?|singers?|artists?|歌手|音乐人"
    composer: "composers?|作曲家"
    writer: "writers?|poets?|novelists?|作家|诗人"
    director: "film-?makers?"
    actor: "actors?|actress(?:es)?|演员"
    artist: "painters?|画家"
    scientist: "scientists?|科学家"
    figure: "person"
    athlete: "athletes?|players?|运动员|球员|球星"
    character: "character"
  place:
    continent: "continents?|大?洲"
    country: "country|countries|nations?|国家|国"
    territory: "territory|territories"
    city: "city|cities|towns?|城市"
    region: "regions?|states?|provinces?|地区|省份?|州"
    landmark: "landmarks?|sights?|attractions?|buildings?|景点|名胜|建筑"
    museum: "museums?|博物馆"
    mountain: "mountains?|山峰?"
    river: "rivers?|河流?"
    lake: "lakes?|湖泊?"
    sea: "seas?|oceans?|海洋"
    desert: "deserts?|沙漠"
    island: "islands?|岛屿?"
    planet: "planets?|行星"
    moon: "moons?|卫星"
    star: "恒星"
    galaxy: "galaxy|星系"
  work:
    film: "films?|movies?|电影|影片|片子?"
    series: "series|(?:tv )?shows?|电视剧|剧集|剧"
    game: "(?:video )?games?|游戏"
    book: "books?|novels?|小说|书籍?"
    play: "plays|play|戏剧|剧本"
    painting: "paintings?|画作|名画"
    song: "songs?|tracks?|歌曲?"
    album: "albums?|专辑"
    composition: "pieces?|曲子|乐曲"
  thing:
    dish: "dish(?:es)?|foods?|美食|小吃|食物|菜"
    drink: "drinks?|饮料|饮品"
    ingredient: "spices?"
    fruit: "fruits?|水果"
    animal: "animals?|动物"
    plant: "plants?|植物"
    element: "(?:chemical )?elements?|元素"
    substance: "substances?|物质"
    concept: "concept|(?:does @ )?mean(?:ing of)?|意思"
    invention: "inventions?"
    mission: "missions?"
    company: "company|companies|公司"
    festival: "festivals?|节日"
    genre: "genres?"
    instrument: "instruments?|乐器"
    band: "bands?|groups?|乐队|组合"
    sport: "sports?|运动"
    team: "teams?|clubs?|球队|俱乐部"
    competition: "competitions?|tournaments?|赛事"
    language: "languages?|语言"
    currency: "currency|currencies|货币"
    title: ""

relations:
  holder:
    zh: 是
    say: ["{s} [is|are|was|were] {o}.", "{s}是{o}。"]
    traits: [single, shifts]
    back: {say: ["{s} [is|are|was] {o}.", "{s}是{o}。"], traits: [chatty]}
  capital:
    zh: 首都
    ask: ["(?:state )?capitals?(?: city)?|首都|首府|省会|州府"]
    add: WHERE|城市
    unless: "PAST|@ (?:is )?(?:the |a )?capital(?: city)? of|@ ?是.*(?:首都|首府|省会)"
    say: ["The <capital|capitals> of {s} <is|are> {o}.", "{s}的首都是{o}。"]
    traits: [single, shifts]
    back:
      ask: ["capital(?: city)?|首都|首府|省会"]
      add: "its|WHERE"
      unless: "capital(?: city)? of (?:the )?@|@ ?的(?:首都|首府|省会)"
      say: ["{s} is the capital of {o}.", "{s}是{o}的首都。"]
  largest_city:
    zh: 最大城市
    ask: ["(?:largest|biggest|most populous|most populated) city|(?:最大|人口最多)的?城市"]
    add: WHERE
    unless: "PAST"
    say: ["The largest city in {s} is {o}.", "{s}最大的城市是{o}。"]
    traits: [single, shifts]
  language:
    zh: 语言
    ask: ["(?:official |national )?languages?|(?:官方)?语言", "speaks?|spoken|[说讲]"]
    add: "speaks?|spoken|used?|people|they|使用|[说讲]|[话语人]"
    unless: "PAST|speaks? @|@ (?:is )?spoken|(?<![说讲])[说讲]@|说[了过]|说什么(?![语话])"
    say: ["The main <language|languages> of {s} <is|are> {o}.", "{s}的主要语言是{o}。"]
    traits: [inherited]
    back:
      ask: ["speaks?|spoken|[说讲]|使用"]
      add: WHERE|WHO|people|they
      say: ["{s} is spoken in {o}.", "{o}说{s}。"]
  currency:
    zh: 货币
    ask: ["(?:official )?currency|money|(?:官方|法定)?货币|什么钱", "pay (?:with|in)|的钱"]
    add: "(?:do|should|will|would) (?:i|we|you) (?:need|use)|[去要]|use[sd]?|people|they|kind|使用|人"
    unless: "PAST"
    say: ["{s} [uses|use] {o}.", "{s}使用的货币是{o}。"]
    traits: [inherited]
    back:
      ask: ["use[sd]?|currency|货币|使?用"]
      add: WHERE|WHO
      say: ["{s} is used in {o}.", "{o}使用{s}。"]
  borders:
    zh: 邻国
    ask: ["(?:shares? an? )?(?:land )?border(?:s|ing|ed)?|neighbou?r(?:s|ing)?|next to|邻国|接壤|相邻|挨着", "surround(?:s|ing)?|touch(?:es)?|旁边|周边|周围"]
    add: MANY|WHO
    say: ["{s} [borders|border] {o}.", "{s}与{o}接壤。"]
  population:
    zh: 人口
    ask: ["population|inhabitants|residents|人口数?量?", "how many people|多少人", "how populous"]
    add: "size|MANY|how (?:big|large)|live|living|there|住着?|居住"
    unless: "PAST"
    say: ["{s} [has|have] roughly {o} people.", "{s}大约有{o}人。"]
  area:
    zh: 面积
    ask: ["(?:land )?area|size|(?:国土)?面积", "how (?:big|large)|多大"]
    add: UNITS|how (?:big|large)|多大
    say: ["{s} [covers|cover] about {o}.", "{s}的面积约为{o}。"]
  located_in:
    zh: 位于
    ask: [WHERE, "located|location|situated|位于|位置|坐落", "in|在", "省份?|州"]
    add: "located|situated|found|based|FIND|kept|displayed|收藏|属于|位于|坐落"
    unless: "INSIDE_IT"
    say: ["{s} [is|are] in {o}.", "{s}在{o}。"]
    traits: [locates]
    back:
      ask: ["(?:landmarks|sights|attractions|museums)|景点|名胜"]
      add: there
      say: ["In {s} you can find {o}.", "{s}有{o}。"]
      traits: [chatty]
  country:
    zh: 国家
    ask: [WHERE, "country|countries|国家|哪国", "located|location|位于", "in|在|属于"]
    add: "FIND|located|situated|found|based|part|belongs?|FROM|made|位于|属于"
    unless: "INSIDE_IT"
    say: ["{s} [is|are] {in_or_from} {o}.", "{s}{in_or_from}{o}。"]
    traits: [locates]
    back:
      ask: ["cities|城市", "landmarks|sights|attractions|景点|名胜"]
      add: "big|large|major|there|大"
      say: ["{s} [is|are] home to {o}.", "{s}有{o}。"]
  continent:
    zh: 大洲
    ask: ["continent|大?洲", WHERE, "in|在|属于", "part of the world"]
    add: "located|situated|part|belongs?|位于|属于"
    unless: "INSIDE_IT"
    say: ["{s} [is|are] in {o}.", "{s}位于{o}。"]
    traits: [inherited, locates]
    back:
      ask: ["countries|国家"]
      say: ["{s} includes {o}.", "{s}有{o}。"]
  flows_through:
    zh: 流经
    ask: ["(?:flows?|runs?|pass(?:es)?|go(?:es)?)(?: through)?|流经|流过|经过", WHERE, "in|在"]
    add: WHERE|MANY|through
    unless: "INSIDE_IT"
    say: ["{s} flows through {o}.", "{s}流经{o}。"]
    back:
      ask: ["rivers?|河流?"]
      add: "(?:flows?|runs?)(?: through)?|流经"
      say: ["{o} <flows|flow> through {s}.", "流经{s}的有{o}。"]
  origin:
    zh: 起源
    ask: ["WHERE|country|国家|哪国 & FROM|invented|started?|发明", "origins?|起源地?|发源地|原产地", "(?:哪里|哪儿|哪个国家|哪国|什么地方)的", FROM]
    add: WHERE|first
    say: ["{s} [comes|come] from {o}.", "{s}源自{o}。"]
    traits: [chatty]
    back:
      ask: ["FROM", "dish(?:es)?|foods?|美食|小吃|菜"]
      add: "typical|traditional|特色|传统"
      say: ["{s} gave the world {o}.", "源自{s}的有{o}。"]
      traits: [chatty]
  ingredient:
    zh: 原料
    ask: ["ingredients?|原料|材料|食材|配料", "made (?:of|from|with|out of)|made & of|from|with", "contains?|goes into|go into", "what(?: is|'s)? in", "什么做成?|里面?有", "need to make"]
    add: "i|you|(?:do|will) (?:i|you|we) need|go(?:es)? into|need(?:ed)?|make|需要|做"
    say: ["{s} [is|are] made with {o}.", "{s}的主要原料<是|有>{o}。"]
    back:
      ask: ["(?:can i |can you )?(?:make|cook|made) & with|from", "contains?|uses?", "(?:能|可以)做"]
      say: ["{s} [is|are] used in {o}.", "{s}可以用来做{o}。"]
      traits: [chatty]
  habitat:
    zh: 栖息地
    ask: ["WHERE|continents?|country|countries & live|found|FROM|native|生活|住|分布|栖息", "habitat|栖息地", "live|生活", "WHERE & FIND", "(?:哪里|哪儿)有"]
    add: WHERE|in the wild|wild|natural|野生
    say: ["{s} [lives|live] in {o}.", "{s}生活在{o}。"]
    traits: [chatty]
    back:
      ask: ["animals?|动物"]
      add: "live|found|native|there|生活着?"
      say: ["{s} [is|are] home to {o}.", "生活在{s}的动物有{o}。"]
      traits: [chatty]
  author:
    zh: 作者
    ask: ["wrote|penned|written|writes?|author(?:ed)?|writer|作者|写", "who|谁 & by|MAKE|创作|作品", "whose"]
    add: WHO
    unless: "@ (?:write|wrote)|@ ?写[了过]|写什么"
    say: ["{s} was written by {o}.", "{s}的作者是{o}。"]
    say_of:
      character: ["{s} was created by {o}.", "{s}是{o}笔下的人物。"]
    traits: [single, locates, chatty]
    back:
      ask: ["wrote|written|writes?|写", "books?|novels?|plays|works?|代表作品?|作品|小说|书"]
      add: "WORKS"
      say: ["{s} wrote {o}.", "{s}写过{o}。"]
      say_of:
        character: ["{s} created {o}.", "{s}塑造了{o}。"]
      traits: [chatty]
  director:
    zh: 导演
    ask: ["direct(?:ed|ors?|s)?|导演|执导|导", "who|谁 & MAKE|拍"]
    add: WHO
    say: ["{s} was directed by {o}.", "{s}的导演是{o}。"]
    traits: [single, locates, chatty]
    back:
      ask: ["direct(?:ed|s)?|MAKE|导演|执导|导|拍", "films|movies|代表作品?|作品|电影"]
      add: "WORKS"
      say: ["{s} directed {o}.", "{s}执导过{o}。"]
      traits: [chatty]
  composer:
    zh: 作曲
    ask: ["compose[dr]?|作曲家?|谱曲", "wrote the (?:music|score)", "WHO & music|score|soundtrack|配乐"]
    add: "soundtrack|MAKE|wrote|[做写]|WHO|music|score|配乐"
    say: ["{s} was composed by {o}.", "{s}由{o}作曲。"]
    say_of:
      film: ["The music for {s} is by {o}.", "{s}的配乐是{o}创作的。"]
    traits: [single, locates, chatty]
    back:
      ask: ["composed?|wrote|write|作曲|写|创作", "works?|pieces?|代表作品?|作品"]
      add: "WORKS"
      say: ["{s} wrote the music for {o}.", "{s}创作过{o}。"]
      say_of:
        composition: ["{s} composed {o}.", "{s}创作过{o}。"]
        film: ["{s} wrote the music for {o}.", "{s}为{o}写过配乐。"]
      traits: [chatty]
  performer:
    zh: 演唱
    ask: ["sings?|sang|sung|singer|perform(?:s|ed|er)?|recorded|演唱者?|原唱|唱", "who|谁 & by|MAKE|released|歌|专辑", "whose", "(?:band|group|WHO) did"]
    add: WHO
    say: ["{s} was recorded by {o}.", "{s}是{o}的作品。"]
    say_of:
      song: ["{s} was recorded by {o}.", "{s}是{o}唱的。"]
    traits: [locates, chatty]
    back:
      ask: ["sings?|sang|sung|record(?:ed)?|唱", "songs?|albums?|hits?|代表作品?|作品|歌曲?|专辑"]
      add: "WORKS"
      say: ["{s} recorded {o}.", "{s}的作品有{o}。"]
      traits: [chatty]
  artist:
    zh: 画家
    ask: ["paint(?:ed|er)?|drew|artist|画|作者", "who|谁 & by|MAKE|创作|作品"]
    add: WHO
    say: ["{s} is the work of {o}.", "{s}的作者是{o}。"]
    traits: [single, locates, chatty]
    back:
      ask: ["paint(?:ed|ings?)?|works?|代表作品?|作品|画"]
      add: "WORKS"
      say: ["{s} created {o}.", "{s}创作过{o}。"]
      traits: [chatty]
  architect:
    zh: 设计者
    ask: ["architects?|design(?:ed|er)?|设计[者师]?|建筑师"]
    add: WHO
    say: ["{s} [was|were] designed by {o}.", "{s}的设计者是{o}。"]
    traits: [chatty]
    back: {ask: ["design(?:ed)?|设计"], say: ["{s} designed {o}.", "{s}设计了{o}。"]}
  inventor:
    zh: 发明者
    ask: ["WHO & invent(?:ed)?|created|came up with|发明[者人]?", "inventors?|invented|发明[者人]?"]
    say: ["{s} [was|were] invented by {o}.", "{s}是{o}发明的。"]
    add: WHO
    traits: [chatty]
    back: {ask: ["invent(?:ed|ions?)?|发明"], say: ["{s} invented {o}.", "{s}发明了{o}。"], traits: [chatty]}
  discoverer:
    zh: 发现者
    ask: ["WHO & came up with|proposed|developed|提出", "discover(?:ed|er)?|发现[者人]?"]
    add: WHO
    say: ["{s} [was|were] discovered by {o}.", "{s}的发现者是{o}。"]
    say_of:
      concept: ["{s} [was|were] first described by {o}.", "{s}的发现要归功于{o}。"]
    traits: [chatty]
    back: {ask: ["discover(?:ed|y|ies)?|发现|提出"], say: ["{s} is credited with discovering {o}.", "{s}发现了{o}。"], traits: [chatty]}
  founder:
    zh: 创始人
    ask: ["WHO & started|created|set up|建立", "found(?:ed|ers?)|创始人|创办人?|创立者?|创建"]
    add: WHO
    say: ["{s} [was|were] founded by {o}.", "{s}的创始人是{o}。"]
    traits: [chatty]
    back: {ask: ["found(?:ed)?|start(?:ed)?|创办|创立"], say: ["{s} founded {o}.", "{s}创办了{o}。"]}
  developer:
    zh: 开发
    ask: ["develop(?:ed|er|s)?|MAKE|开发[商者]?|制作|做", "behind", "company|studio|公司"]
    add: WHO|studio
    say: ["{s} was developed by {o}.", "{s}是{o}开发的。"]
    traits: [chatty]
    back: {ask: ["develop(?:ed)?|MAKE|开发"], say: ["{s} developed {o}.", "{s}开发了{o}。"], traits: [chatty]}
  star:
    zh: 主演
    ask: ["star(?:s|red|ring)?|acted|cast|actors?|lead|主演|演员|出演|演", "who(?: is| was| else is)? in", "WHO & play(?:s|ed) in", "in"]
    add: WHO
    say: ["{s} stars {o}.", "{s}的主演有{o}。"]
    traits: [chatty]
    back:
      ask: ["star(?:s|red)?|act(?:ed)?|appear(?:ed)?|been in|主演|出演|演", "films|movies|代表作品?|作品|电影"]
      add: "WORKS"
      say: ["{s} starred in {o}.", "{s}演过{o}。"]
      traits: [chatty]
  character:
    zh: 角色
    ask: ["characters|角色|人物"]
    add: WHO|里面?|中
    say: ["{s} features {o}.", "{s}里有{o}。"]
    back:
      ask: ["appears?|FROM|in|出自|出现|人物|角色"]
      add: WHERE|里面?|中|作品
      say: ["{s} appears in {o}.", "{s}出自{o}。"]
      traits: [chatty]
  based_on:
    zh: 改编自
    ask: ["based|adapted(?: from)?|改编自?|原著"]
    add: 根据
    say: ["{s} is based on the {kind} {o}.", "{s}改编自{o}。"]
  set_in:
    zh: 背景
    ask: ["set|setting|takes? place|故事发生|发生|背景"]
    add: WHERE|story|故事
    say: ["{s} is set in {o}.", "{s}的故事发生在{o}。"]
    traits: [chatty]
  genre:
    zh: 类型
    ask: ["genres?|style|(?:kind|type|sort) of(?: music)?|类型|风格|流派|曲风|题材"]
    add: "play|make|sing|write|属于|音乐"
    say: ["I'd file {s} under {o}.", "{s}可以归到{o}<这一类|这几类>。"]
    back:
      ask: ["films|movies|books|novels|bands|musicians|singers|artists|电影|小说|歌手|乐队"]
      say: ["Names to know in {s} include {o}.", "{s}的代表有{o}。"]
      traits: [chatty]
  member:
    zh: 成员
    ask: ["members?|line-?up|成员", "who(?: is|'s| was| were| are)? in", "有谁|有哪些人", "in"]
    add: WHO
    say: ["Members of {s} have included {o}.", "{s}的成员有{o}。"]
    back:
      ask: ["bands?|groups?|member|乐队|组合"]
      add: "play(?:ed)?|sing|成员"
      say: ["{s} is known as a member of {o}.", "{s}是{o}的成员。"]
      traits: [chatty]
  plays:
    zh: 演奏
    ask: ["instruments?|乐器", "play(?:s|ed)?|演奏|[弹拉吹]"]
    add: "play(?:s|ed)?|演奏|会|擅长"
    say: ["{s} [plays|play|played] {o}.", "{s}擅长{o}。"]
    back:
      ask: ["WHO & play(?:s|ed)?|演奏|[弹拉吹]"]
      say: ["Well-known players of {s} include {o}.", "以{s}闻名的有{o}。"]
      traits: [chatty]
  played_for:
    zh: 效力
    ask: ["teams?|clubs?|球队|俱乐部|效力", "play(?:s|ed)? for"]
    add: "[踢打]过?球?|WHO|play(?:s|ed)?|效力"
    unless: "now|currently|does|现在|目前"
    say: ["{s} [has played|have played|played] for {o}.", "{s}曾效力于{o}。"]
    traits: [chatty]
    back:
      ask: ["play(?:s|ed)? for|players|效力|球星|球员"]
      add: WHO
      unless: "now|currently|plays|现在|目前"
      say: ["Players for {s} have included {o}.", "{o}曾效力于{s}。"]
      traits: [chatty]
  sport:
    zh: 运动
    ask: ["sports?|运动员?|项目", "play(?:s|ed)?|[打踢]什么球?"]
    add: "play(?:s|ed)?|从事"
    say: ["{s} [is|are|was] known for {o}.", "{s}从事的运动是{o}。"]
    say_of:
      team: ["{s} [plays|play] {o}.", "{s}是一支{o}队。"]
      competition: ["{s} [is|are] a major event in {o}.", "{s}是{o}赛事。"]
    back:
      ask: ["athletes|players|运动员|球星"]
      add: WHO
      say: ["Big names in {s} include {o}.", "{s}界有名的有{o}。"]
  players:
    zh: 人数
    ask: ["how many (?:players|people)|(?:多少|几)[个名]?(?:人|球员|队员)"]
    add: "比赛|game|match|there|each|per|one|side|team|play|每|一[支个]?|球?队|方|上场"
    unless: "people play(?!.*(?:team|side))"
    say: ["{s} is played with {o} a side.", "{s}每方上场{o}人。"]
  birthplace:
    zh: 出生地
    ask: ["WHERE|city|town|城市 & born|出生|生于", "birthplace|place of birth|出生地", "born|出生", "home ?town|故乡|家乡|老家|哪[里儿]人"]
    add: WHERE
    say: ["{s} was born in {o}.", "{s}出生在{o}。"]
    traits: [single, chatty]
    back:
      ask: ["WHO & born|出生"]
      say: ["{o} <was|were> born in {s}.", "{o}出生在{s}。"]
      traits: [chatty]
  nationality:
    zh: 国籍
    ask: ["nationality|国籍|哪国[人的]|哪里人|哪儿人|哪个国家的?人?", "WHERE|country & FROM", FROM]
    say: ["{s} [is|are|was] from {o}.", "{s}来自{o}。"]
  orbits:
    zh: 环绕
    ask: ["orbits?|(?:go|goes|revolves?) a?round|围?绕着?"]
    add: "公?转|运行"
    unless: "(?:orbits?(?! of)|a?round) .*@|绕.*@"
    say: ["{s} orbits {o}.", "{s}绕着{o}转。"]
    back:
      ask: ["planets|行星", "orbits?|(?:go|goes|revolves?) a?round|围?绕着?"]
      add: "orbit|绕着?|转"
      unless: "@.*(?:orbits?|a?round|绕)"
      say: ["{s} is orbited by {o}.", "绕着{s}转的有{o}。"]
  part_of:
    zh: 属于
    ask: ["part of|belongs?|属于|一部分", WHERE, "in|在"]
    unless: "INSIDE_IT"
    say: ["{s} [is|are] part of {o}.", "{s}是{o}的一部分。"]
    back:
      ask: ["includes?|contains?|包括|包含", "planets|行星"]
      add: there
      say: ["{s} includes {o}.", "{s}包括{o}。"]
  released:
    zh: 发行
    ask: ["WHEN & released?|publish(?:ed)?|c[ao]me out|out|from|premiered?|上映|发行|出版|发布|问世|首播|播出|推出|发表|出", "release (?:date|year)|publication (?:date|year)|(?:上映|发行|出版)(?:时间|日期|年份)", "WHEN & MAKE|written|write|painted|paint|composed|[写拍画]|创作", "(?:what|which) year|哪一?年的"]
    add: first|首次
    say: ["{s} first appeared in {o}.", "{s}于{o}问世。"]
    say_of:
      film: ["{s} came out in {o}.", "{s}于{o}上映。"]
      series: ["{s} first aired in {o}.", "{s}于{o}首播。"]
      song: ["{s} came out in {o}.", "{s}于{o}发行。"]
      album: ["{s} came out in {o}.", "{s}于{o}发行。"]
      game: ["{s} came out in {o}.", "{s}于{o}发行。"]
      painting: ["{s} dates from {o}.", "{s}创作于{o}。"]
  born:
    zh: 出生
    ask: ["WHEN & born|出生|生", "birth year|year of birth|出生年份"]
    say: ["{s} was born in {o}.", "{s}出生于{o}。"]
  died:
    zh: 去世
    ask: ["WHEN & died?|pass(?:ed)? away|death|去世|逝世|死"]
    say: ["{s} died in {o}.", "{s}于{o}去世。"]
  built:
    zh: 建成
    ask: ["WHEN & built|build|completed|finished|constructed|建成|建造|修建|建于|完工|[建修]", "how old"]
    say: ["{s} [was|were] completed in {o}.", "{s}建成于{o}。"]
  founded:
    zh: 成立
    ask: ["WHEN & founded|form(?:ed)?|g[eo]t together|set up|established|start(?:ed)?|begin|first held|created|成立|创立|创办|组建|开始", "how old"]
    say: ["{s} [dates|date] from {o}.", "{s}始于{o}。"]
    say_of:
      band: ["{s} formed in {o}.", "{s}成立于{o}。"]
      company: ["{s} [was|were] founded in {o}.", "{s}成立于{o}。"]
      team: ["{s} [was|were] founded in {o}.", "{s}成立于{o}。"]
  invented:
    zh: 发明
    ask: ["WHEN & invent(?:ed)?|created|发明"]
    say: ["{s} [was|were] invented in {o}.", "{s}发明于{o}。"]
  discovered:
    zh: 发现
    ask: ["WHEN & discover(?:ed)?|发现"]
    say: ["{s} [was|were] discovered in {o}.", "{s}发现于{o}。"]
  held:
    zh: 举办
    ask: ["how often|多久|多长时间|几年"]
    add: "held|happen|take place|played|举办|举行|[办开]|一次|一届"
    say: ["{s} [is|are] held {o}.", "{s}{o}。"]
  date:
    zh: 日期
    ask: ["when|date|what day|什么时候|哪一?天|几月几[号日]|日期"]
    add: "celebrated|fall|held"
    say: ["{s} falls {o}.", "{s}{o}。"]
  symbol:
    zh: 符号
    ask: ["(?:chemical )?symbol|(?:化学|元素)?符号"]
    add: "怎么写"
    say: ["The chemical symbol for {s} is {o}.", "{s}的化学符号是{o}。"]
  atomic_number:
    zh: 原子序数
    ask: ["atomic number|原子序数"]
    add: MANY
    say: ["The atomic number of {s} is {o}.", "{s}的原子序数是{o}。"]
  formula:
    zh: 化学式
    ask: ["(?:chemical |molecular )?formula|化学式|分子式"]
    add: "怎么写"
    say: ["The formula of {s} is {o}.", "{s}的化学式是{o}。"]
  height:
    zh: 高度
    ask: ["how (?:tall|high)|height|elevation|多高|高度|海拔|身高|高多少"]
    add: UNITS|can|grow|能长到?
    say: ["The height of {s} is {o}.", "{s}高{o}。"]
  lifespan:
    zh: 寿命
    ask: ["how long|how many years & lives?", "life ?span|life expectancy|寿命", "活多久|活多少[年岁]|活几年", "how old & get|live"]
    add: live|MANY|average|can|平均|多[长久]
    say: ["{s} [lives|live] {o}.", "论寿命，{s}{o}。"]
  length:
    zh: 长度
    ask: ["how long|length|多长|长度|全长", "UNITS & long"]
    add: UNITS
    say: ["The length of {s} is {o}.", "{s}长{o}。"]
  depth:
    zh: 深度
    ask: ["how deep|depth|多深|深度"]
    add: UNITS
    say: ["The depth of {s} is {o}.", "{s}深{o}。"]
  weight:
    zh: 重量
    ask: ["how heavy|weighs?|weight|多重|体重|重量", "(?:多少|几)(?:吨|公斤)"]
    add: UNITS|can
    say: ["{s} [weighs|weigh] {o}.", "{s}重{o}。"]
  speed:
    zh: 速度
    ask: ["how fast|(?:top )?speed|多快|(?:最高)?(?:速度|时速)"]
    add: MANY|can|run|fly|swim|go|move|travel|[跑飞游得]
    say: ["{s} can reach {o}.", "{s}的速度可达{o}。"]
  diameter:
    zh: 直径
    ask: ["diameter|how (?:big|large|wide)|size|直径|多大"]
    add: UNITS
    say: ["The diameter of {s} is {o}.", "{s}直径{o}。"]
  distance:
    zh: 距离
    ask: ["how far(?: away)?|distance|多远|距离"]
    add: "到|UNITS|from|away|between|is it to|离"
    say: ["{s} is {o} from {centre}.", "{s}距离{centre}{o}。"]
  diet:
    zh: 食物
    ask: ["eats?|diet|feeds?(?: on)?|吃|食物|为食"]
    add: "(?:(?:kind|type|sort)s? of )?foods?|东西|食物|like|以|喜欢|爱"
    unless: "(?:eats?|feeds? on) .*@|吃.*@|被|what to"
    say: ["{s} [eats|eat] {o}.", "{s}吃{o}。"]
  boiling_point:
    zh: 沸点
    ask: ["boiling point|boils?|沸点|沸腾|烧开"]
    add: "when|MANY|temperature|度"
    say: ["{s} boils at {o}.", "{s}的沸点是{o}。"]
  melting_point:
    zh: 熔点
    ask: ["(?:melting|freezing) point|melts?|freezes?|熔点|冰点|凝固点|结冰"]
    add: "when|MANY|temperature|度"
    say: ["The melting point of {s} is {o}.", "{s}的熔点是{o}。"]
  moons:
    zh: 卫星
    ask: ["moons|卫星"]
    add: MANY
    say: ["{s} has {o}.", "{s}有{o}。"]
  known_for:
    zh: 闻名
    ask: ["(?:best |well )?(?:known|famous) for|(?:why|what) & famous|special", "闻名|出名|有名|特色", "what did @ do"]
    add: "以|因|为什么|最|what makes"
    say: ["{s} [is|are] known for {o}.", "{s}以{o}闻名。"]
    traits: [chatty]
  note:
    zh: 趣闻
    ask: ["(?:fun|interesting|cool|random) facts?|facts?|trivia|something (?:interesting|cool|fun)|冷知识|趣[事闻]"]
    add: "know|关于|讲|说|个|一个"
    say: ["{o}", "{o}"]
    traits: [chatty]
  about:
    zh: 简介
    say: ["{s} [is|are|was] {o}.", "{s}是{o}。"]
