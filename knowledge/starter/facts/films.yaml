# Films, series, games, directors, actors and the genres shared with books. Model-written.

science fiction:
  zh: 科幻
  aliases: [sci-fi, scifi, sci fi, 科幻片, 科幻电影, 科幻小说]
  type: genre
  about: ["a genre that imagines where science and technology might lead", "想象科学技术会把人带向何方的题材"]
  note: ["The word robot comes from a Czech science fiction play of 1920.", "英文里的“机器人”一词出自1920年的一部捷克科幻剧。"]

fantasy:
  zh: 奇幻
  aliases: [魔幻, 奇幻片, 奇幻小说, 魔幻片]
  type: genre
  ambiguous: yes
  about: ["a genre of magic and invented worlds", "描写魔法和架空世界的题材"]

comedy:
  zh: 喜剧
  aliases: [comedies, funny film, funny movie, funny book, 喜剧片, 搞笑片, 搞笑电影]
  type: genre
  about: ["a genre that sets out to make you laugh", "以逗人发笑为主的类型"]

romance:
  zh: 爱情
  aliases: [romantic, love story, 爱情片, 爱情电影, 言情, 言情小说, 爱情小说]
  type: genre
  ambiguous: yes
  about: ["a genre with a love story at its heart", "以恋爱故事为主线的题材"]

romantic comedy:
  zh: 爱情喜剧
  aliases: [rom-com, romcom, rom com, 浪漫喜剧]
  type: genre
  about: ["a genre of light, funny love stories", "轻松好笑的恋爱题材"]

horror:
  zh: 恐怖
  aliases: [scary film, scary movie, ghost story, 恐怖片, 恐怖电影, 恐怖小说, 鬼片]
  type: genre
  ambiguous: yes
  about: ["a genre that sets out to frighten you", "以制造恐惧为主的类型"]

thriller:
  zh: 惊悚
  aliases: [suspense, 惊悚片, 惊悚小说]
  type: genre
  about: ["a genre driven by danger and suspense", "靠危险和紧张感推进的类型"]

mystery:
  zh: 悬疑
  aliases: [detective story, detective fiction, detective novel, whodunnit, murder mystery, 推理, 悬疑片, 推理小说, 侦探小说, 悬疑小说]
  type: genre
  ambiguous: yes
  about: ["a genre built around a puzzle to be solved", "围绕解开谜团展开的类型"]

crime:
  zh: 犯罪
  aliases: [crime fiction, crime novel, gangster film, 犯罪片, 警匪片, 黑帮片]
  type: genre
  ambiguous: yes
  about: ["a genre about criminals and the people who chase them", "讲罪犯和追捕者的题材"]

action:
  zh: 动作
  aliases: [action film, action movie, 动作片, 动作电影]
  type: genre
  ambiguous: yes
  about: ["a genre of fights, chases and stunts", "以打斗、追逐和特技为主的类型"]

adventure:
  zh: 冒险
  aliases: [冒险片, 探险, 冒险小说]
  type: genre
  ambiguous: yes
  about: ["a genre of journeys, quests and narrow escapes", "讲远行和历险的题材"]

animation:
  zh: 动画
  aliases: [animated, cartoon, 动画片, 动画电影, 卡通]
  type: genre
  about: ["the art of making drawings or models seem to move", "让图画或模型动起来的艺术"]

anime:
  zh: 日本动画
  aliases: [动漫, 日漫, 番剧]
  type: genre
  about: ["animation from Japan", "日本出品的动画"]
  origin: [Japan]

drama:
  zh: 剧情
  aliases: [剧情片, 文艺片]
  type: genre
  ambiguous: yes
  about: ["a genre of serious stories about people and their choices", "着重刻画人物和命运的类型"]

historical fiction:
  zh: 历史题材
  aliases: [historical, period drama, costume drama, 历史小说, 历史剧, 古装剧, 历史片]
  type: genre
  about: ["a genre of stories set in the past", "以过去的时代为背景的故事类型"]

war fiction:
  zh: 战争题材
  aliases: [war film, war movie, war novel, 战争片, 战争电影, 战争小说]
  type: genre
  about: ["a genre about people caught up in war", "讲战火中的人的故事类型"]

musical:
  en: the musical
  zh: 歌舞片
  aliases: [musical film, 音乐剧, 歌舞电影]
  type: genre
  ambiguous: yes
  about: ["a genre in which the story is told partly through song", "用歌舞来讲故事的类型"]

martial arts fiction:
  zh: 武侠
  aliases: [wuxia, kung fu film, kung fu movie, martial arts film, martial arts movie, 武侠片, 武侠小说, 功夫片]
  type: genre
  about: ["a genre about fighters and their codes of honour", "讲习武之人和江湖道义的题材"]
  origin: [China]

superhero fiction:
  zh: 超级英雄题材
  aliases: [superhero, superheroes, 超级英雄, 超英片]
  type: genre
  about: ["a genre about costumed heroes", "讲超级英雄拯救世界的故事类型"]

children's fiction:
  zh: 儿童题材
  aliases: [children's book, kids' book, children's film, kids' movie, family film, family movie, 童书, 儿童文学, 儿童片, 童话]
  type: genre
  about: ["storytelling made for young readers and viewers", "为孩子创作的故事类型"]

documentary:
  en: the documentary
  zh: 纪录片
  aliases: [documentaries]
  type: genre
  about: ["a factual kind of film or programme", "记录真实人物和事件的影片"]

sitcom:
  en: the sitcom
  zh: 情景喜剧
  aliases: [situation comedy]
  type: genre
  about: ["a kind of comedy series with a regular cast and setting", "人物和场景固定的喜剧"]

classic literature:
  zh: 经典名著
  aliases: [classics, classic novel, 名著, 世界名著, 经典文学, 古典文学]
  type: genre
  about: ["writing that has been read and loved for generations", "经得起时间考验的文学作品"]

literary fiction:
  zh: 纯文学
  aliases: [literary novel, 严肃文学, 文学小说]
  type: genre
  about: ["fiction that puts character and style first", "看重人物和语言的文学"]

dystopian fiction:
  zh: 反乌托邦
  aliases: [dystopia, dystopian, 反乌托邦小说]
  type: genre
  about: ["a genre about societies gone badly wrong", "描写社会走向噩梦的题材"]

poetry:
  zh: 诗歌
  aliases: [poem, 诗词, 古诗, 唐诗]
  type: genre
  about: ["writing shaped by rhythm, sound and image", "讲究节奏和意象的文学体裁"]

tragedy:
  zh: 悲剧
  aliases: [tragedies]
  type: genre
  ambiguous: yes
  about: ["a kind of drama about a hero's downfall", "讲主人公走向毁灭的戏剧类型"]

non-fiction:
  zh: 非虚构
  aliases: [nonfiction, 纪实, 纪实文学]
  type: genre
  about: ["writing about real people, events and ideas", "写真实的人、事和思想的作品"]

popular science:
  zh: 科普
  aliases: [science book, 科普书, 科普读物]
  type: genre
  about: ["writing that explains science to everyone", "把科学讲给大众听的作品"]

philosophy:
  zh: 哲学
  aliases: [哲学书]
  type: genre
  about: ["the study of the big questions about life and knowledge", "探讨人生和知识根本问题的学问"]

role-playing game:
  en: the role-playing game
  zh: 角色扮演游戏
  aliases: [RPG, 角色扮演]
  type: genre
  about: ["a kind of game in which you develop a character through a story", "扮演角色、随故事成长的游戏类型"]

puzzle game:
  en: the puzzle game
  zh: 益智游戏
  aliases: [解谜游戏]
  type: genre
  about: ["a kind of game that tests your wits", "考验脑力的游戏类型"]

simulation game:
  en: the simulation game
  zh: 模拟经营游戏
  aliases: [life sim, cosy game, cozy game, 模拟经营, 模拟游戏]
  type: genre
  about: ["a kind of game in which you run a life, farm or town", "经营生活、农场或城镇的游戏类型"]

strategy game:
  en: the strategy game
  zh: 策略游戏
  type: genre
  about: ["a kind of game won by planning ahead", "靠谋划取胜的游戏类型"]

Titanic (film):
  zh: 泰坦尼克号
  type: film
  about: ["a love story set aboard the doomed liner", "一部发生在巨轮上的爱情电影"]
  director: [James Cameron]
  released: "1997"
  genre: [romance, drama]
  country: [United States]
  star: [Leonardo DiCaprio, Kate Winslet]
  note: ["Titanic won eleven Oscars, including Best Picture.", "《泰坦尼克号》拿了包括最佳影片在内的十一项奥斯卡奖。"]

Star Wars:
  zh: 星球大战
  aliases: [星战]
  type: film
  about: ["a space adventure about rebels fighting an empire", "一部讲义军对抗银河帝国的太空冒险片"]
  director: [George Lucas]
  released: "1977"
  genre: [science fiction, adventure]
  country: [United States]
  star: [Harrison Ford]
  composer: [John Williams]
  character: [Darth Vader]
  note: ["Darth Vader's breathing in Star Wars was recorded through scuba gear.", "《星球大战》里达斯·维达的呼吸声是用潜水呼吸器录的。"]

The Godfather:
  zh: 教父
  type: film
  about: ["a saga about a New York Mafia family", "一部讲纽约黑手党家族的电影"]
  director: [Francis Ford Coppola]
  released: "1972"
  genre: [crime, drama]
  country: [United States]
  star: [Marlon Brando, Al Pacino]
  set_in: [New York City]

The Shawshank Redemption:
  zh: 肖申克的救赎
  aliases: [Shawshank, Shawshank Redemption]
  type: film
  about: ["a film about hope and friendship in prison", "一部讲监狱里的希望与友情的电影"]
  director: [Frank Darabont]
  released: "1994"
  genre: [drama]
  country: [United States]
  star: [Tim Robbins, Morgan Freeman]
  note: ["The Shawshank Redemption is based on a novella by Stephen King.", "《肖申克的救赎》改编自斯蒂芬·金的中篇小说。"]

Forrest Gump:
  zh: 阿甘正传
  type: film
  about: ["a film about a kind man who wanders through American history", "一部讲憨厚的阿甘亲历美国历史的电影"]
  director: [Robert Zemeckis]
  released: "1994"
  genre: [drama, comedy]
  country: [United States]
  star: [Tom Hanks]

Inception:
  zh: 盗梦空间
  type: film
  ambiguous: yes
  about: ["a heist film set inside dreams", "一部潜入梦境行动的科幻片"]
  director: [Christopher Nolan]
  released: "2010"
  genre: [science fiction, thriller]
  star: [Leonardo DiCaprio]
  composer: [Hans Zimmer]
  note: ["The corridor fight in Inception was filmed in a real rotating set.", "《盗梦空间》的走廊打斗是在一个真会旋转的布景里拍的。"]

Interstellar:
  zh: 星际穿越
  type: film
  about: ["a film about astronauts seeking a new home for humanity", "一部讲宇航员为人类寻找新家园的电影"]
  director: [Christopher Nolan]
  released: "2014"
  genre: [science fiction]
  star: [Matthew McConaughey, Anne Hathaway]
  composer: [Hans Zimmer]
  note: ["The black hole in Interstellar was drawn from equations by the physicist Kip Thorne.", "《星际穿越》里的黑洞是按物理学家基普·索恩的方程渲染的。"]

The Dark Knight:
  zh: "蝙蝠侠：黑暗骑士"
  aliases: [Dark Knight, 黑暗骑士]
  type: film
  about: ["the film that pits Batman against Heath Ledger's Joker", "一部讲蝙蝠侠对决小丑的电影"]
  director: [Christopher Nolan]
  released: "2008"
  genre: [superhero fiction, action, crime]
  character: [Batman]
  star: [Christian Bale, Heath Ledger]

Oppenheimer (film):
  zh: 奥本海默
  type: film
  about: ["a film about the physicist who led the building of the atomic bomb", "一部讲原子弹之父的传记片"]
  director: [Christopher Nolan]
  released: "2023"
  genre: [drama, historical fiction]
  star: [Cillian Murphy, Robert Downey Jr.]

Avatar:
  zh: 阿凡达
  type: film
  ambiguous: yes
  about: ["a film set on the lush moon Pandora", "一部发生在潘多拉星球的科幻片"]
  director: [James Cameron]
  released: "2009"
  genre: [science fiction, adventure]
  country: [United States]
  star: [Sam Worthington, Zoe Saldaña]
  note: ["A linguist invented a whole language for the Na'vi in Avatar.", "《阿凡达》请语言学家专门创造了一门纳美语。"]

The Matrix:
  zh: 黑客帝国
  type: film
  about: ["a film about a hacker who learns his world is simulated", "一部讲黑客发现世界是虚拟的电影"]
  director: [Lana Wachowski, Lilly Wachowski]
  released: "1999"
  genre: [science fiction, action]
  star: [Keanu Reeves]
  note: ["The fights in The Matrix were choreographed by Hong Kong's Yuen Woo-ping.", "《黑客帝国》的武术指导是袁和平。"]

Jurassic Park:
  zh: 侏罗纪公园
  type: film
  about: ["a film about a theme park of cloned dinosaurs", "一部讲克隆恐龙公园失控的电影"]
  director: [Steven Spielberg]
  released: "1993"
  genre: [science fiction, adventure]
  country: [United States]
  composer: [John Williams]
  star: [Sam Neill, Laura Dern, Jeff Goldblum]

Jaws:
  zh: 大白鲨
  type: film
  ambiguous: yes
  about: ["a thriller about a shark menacing a seaside town", "一部讲鲨鱼威胁海滨小镇的惊悚片"]
  director: [Steven Spielberg]
  released: "1975"
  genre: [thriller, horror]
  composer: [John Williams]
  note: ["The mechanical shark in Jaws was nicknamed Bruce.", "《大白鲨》里的机械鲨鱼有个外号叫布鲁斯。"]

Schindler's List:
  zh: 辛德勒的名单
  type: film
  about: ["a film about a businessman who saved Jews from the Holocaust", "一部讲商人在大屠杀中营救犹太人的电影"]
  director: [Steven Spielberg]
  released: "1993"
  genre: [historical fiction, war fiction]
  composer: [John Williams]
  star: [Liam Neeson]

Saving Private Ryan:
  zh: 拯救大兵瑞恩
  type: film
  about: ["a film about a search for one soldier in Normandy", "一部讲在诺曼底寻找一名士兵的电影"]
  director: [Steven Spielberg]
  released: "1998"
  genre: [war fiction]
  star: [Tom Hanks]

Raiders of the Lost Ark:
  zh: 夺宝奇兵
  aliases: [Indiana Jones]
  type: film
  about: ["the first Indiana Jones film", "印第安纳·琼斯系列的第一部电影"]
  director: [Steven Spielberg]
  released: "1981"
  genre: [adventure, action]
  star: [Harrison Ford]

Back to the Future:
  zh: 回到未来
  type: film
  about: ["a comedy about a teenager sent back to 1955", "一部讲少年穿越回1955年的喜剧"]
  director: [Robert Zemeckis]
  released: "1985"
  genre: [science fiction, comedy]
  star: [Michael J. Fox, Christopher Lloyd]
  note: ["In early drafts of Back to the Future, the time machine was a fridge.", "《回到未来》的早期剧本里，时光机是一台冰箱。"]

Pulp Fiction:
  zh: 低俗小说
  type: film
  about: ["a crime film told out of order", "一部打乱时间顺序的犯罪片"]
  director: [Quentin Tarantino]
  released: "1994"
  genre: [crime]
  set_in: [Los Angeles]
  star: [John Travolta, Samuel L. Jackson, Uma Thurman]

Casablanca (film):
  zh: 卡萨布兰卡
  aliases: [北非谍影]
  type: film
  about: ["a wartime love story", "一部战争年代的爱情片"]
  director: [Michael Curtiz]
  released: "1942"
  genre: [romance, war fiction]
  set_in: [Morocco]
  star: [Humphrey Bogart, Ingrid Bergman]

Roman Holiday:
  zh: 罗马假日
  type: film
  about: ["a film about a princess who slips away for a day", "一部讲公主偷溜出去玩一天的电影"]
  director: [William Wyler]
  released: "1953"
  genre: [romance, romantic comedy]
  star: [Audrey Hepburn]
  set_in: [Rome]

Notting Hill (film):
  zh: 诺丁山
  type: film
  about: ["a film about a bookseller who falls for a film star", "一部讲书店老板爱上大明星的电影"]
  released: "1999"
  genre: [romantic comedy, romance]
  set_in: [London]
  star: [Julia Roberts, Hugh Grant]
  director: [Roger Michell]

Amélie:
  zh: 天使爱美丽
  aliases: [Amelie]
  type: film
  about: ["a film about a shy waitress who secretly improves people's lives", "一部讲害羞的女孩悄悄帮助别人的电影"]
  released: "2001"
  genre: [romantic comedy, comedy]
  country: [France]
  set_in: [Paris]
  star: [Audrey Tautou]
  director: [Jean-Pierre Jeunet]

La La Land:
  zh: 爱乐之城
  type: film
  about: ["a musical about an actress and a jazz pianist", "一部讲女演员和爵士钢琴手的歌舞片"]
  director: [Damien Chazelle]
  released: "2016"
  genre: [musical, romance]
  set_in: [Los Angeles]
  star: [Ryan Gosling, Emma Stone]

The Sound of Music:
  zh: 音乐之声
  aliases: [Sound of Music]
  type: film
  about: ["a musical about a governess and seven children", "一部讲家庭教师和七个孩子的歌舞片"]
  released: "1965"
  genre: [musical]
  set_in: [Salzburg]
  star: [Julie Andrews]
  director: [Robert Wise]

Singin' in the Rain:
  zh: 雨中曲
  aliases: [Singing in the Rain]
  type: film
  about: ["a musical about Hollywood learning to talk", "一部讲好莱坞迎来有声片的歌舞片"]
  released: "1952"
  genre: [musical, comedy]
  star: [Gene Kelly, Debbie Reynolds]
  director: [Gene Kelly, Stanley Donen]

Psycho:
  zh: 惊魂记
  type: film
  ambiguous: yes
  about: ["a thriller set at a lonely motel", "一部发生在偏僻旅馆的惊悚片"]
  director: [Alfred Hitchcock]
  released: "1960"
  genre: [horror, thriller]

The Shining (film):
  zh: 闪灵
  type: film
  about: ["a horror film set in a snowbound hotel", "一部发生在雪山酒店的恐怖片"]
  director: [Stanley Kubrick]
  released: "1980"
  genre: [horror]
  based_on: [The Shining (book)]
  star: [Jack Nicholson]

Alien:
  zh: 异形
  type: film
  ambiguous: yes
  about: ["a horror film set aboard a spaceship", "一部发生在飞船上的恐怖片"]
  director: [Ridley Scott]
  released: "1979"
  genre: [horror, science fiction]
  star: [Sigourney Weaver]

"2001: A Space Odyssey":
  zh: "2001太空漫游"
  aliases: [Space Odyssey]
  type: film
  about: ["a film about a voyage to Jupiter with a computer called HAL", "一部讲人类和电脑哈尔飞往木星的电影"]
  director: [Stanley Kubrick]
  released: "1968"
  genre: [science fiction]

Dune (film):
  zh: 沙丘
  type: film
  ambiguous: yes
  about: ["an epic set on a desert planet", "一部发生在沙漠星球的史诗电影"]
  director: [Denis Villeneuve]
  released: "2021"
  genre: [science fiction, adventure]
  based_on: [Dune]
  composer: [Hans Zimmer]
  star: [Timothée Chalamet]

The Fellowship of the Ring:
  zh: "指环王：护戒使者"
  aliases: [Fellowship of the Ring, 护戒使者]
  type: film
  about: ["the first film of the Lord of the Rings trilogy", "《指环王》三部曲的第一部"]
  director: [Peter Jackson]
  released: "2001"
  genre: [fantasy, adventure]
  based_on: [The Lord of the Rings]
  star: [Elijah Wood, Ian McKellen]
  note: ["The Fellowship of the Ring was filmed in New Zealand, at the same time as both its sequels.", "《护戒使者》和两部续集是在新西兰一起拍的。"]

The Avengers:
  zh: 复仇者联盟
  aliases: [Avengers, 复联]
  type: film
  about: ["a film that brings Marvel's heroes together", "一部集结漫威英雄的电影"]
  released: "2012"
  genre: [superhero fiction, action]
  country: [United States]
  star: [Robert Downey Jr., Scarlett Johansson]
  director: [Joss Whedon]

"Spider-Man: Into the Spider-Verse":
  zh: "蜘蛛侠：平行宇宙"
  aliases: [Into the Spider-Verse, Spider-Verse]
  type: film
  about: ["an animated film that looks like a living comic", "一部像漫画活过来的动画电影"]
  released: "2018"
  genre: [superhero fiction, animation]
  character: [Spider-Man]

Knives Out:
  zh: 利刃出鞘
  type: film
  about: ["a whodunnit about a crime writer's squabbling family", "一部围绕推理作家一家展开的悬疑片"]
  director: [Rian Johnson]
  released: "2019"
  genre: [mystery, comedy]
  star: [Daniel Craig]

Modern Times:
  zh: 摩登时代
  type: film
  ambiguous: yes
  about: ["a comedy about a worker lost in the machine age", "一部讽刺机器时代的喜剧"]
  director: [Charlie Chaplin]
  star: [Charlie Chaplin]
  released: "1936"
  genre: [comedy]

Toy Story:
  zh: 玩具总动员
  type: film
  about: ["a film about toys who come to life", "一部讲玩具活起来的动画片"]
  director: [John Lasseter]
  released: "1995"
  genre: [animation, children's fiction, comedy]
  star: [Tom Hanks]
  note: ["Toy Story was the first feature film animated entirely by computer.", "《玩具总动员》是第一部完全用电脑制作的动画长片。"]

The Lion King:
  zh: 狮子王
  aliases: [Lion King]
  type: film
  about: ["an animated film about a lion cub called Simba", "一部讲小狮子辛巴的动画片"]
  released: "1994"
  genre: [animation, musical, children's fiction]
  composer: [Hans Zimmer, Elton John]
  director: [Roger Allers, Rob Minkoff]
  note: ["Simba, the hero's name in The Lion King, is Swahili for lion.", "《狮子王》里的“辛巴”在斯瓦希里语里就是狮子的意思。"]

Frozen:
  zh: 冰雪奇缘
  type: film
  ambiguous: yes
  about: ["an animated film about two royal sisters", "一部讲艾莎和安娜姐妹的动画片"]
  released: "2013"
  genre: [animation, musical, children's fiction]
  country: [United States]
  director: [Chris Buck, Jennifer Lee]

Coco:
  zh: 寻梦环游记
  type: film
  ambiguous: yes
  about: ["an animated film about music, family and memory", "一部关于音乐、家人和记忆的动画片"]
  released: "2017"
  genre: [animation, fantasy]
  set_in: [Mexico]
  director: [Lee Unkrich]

Zootopia:
  zh: 疯狂动物城
  aliases: [Zootropolis]
  type: film
  about: ["an animated film about a rabbit police officer and a fox", "一部讲兔子警官和狐狸搭档的动画片"]
  released: "2016"
  genre: [animation, comedy, children's fiction]
  director: [Byron Howard, Rich Moore]

Spirited Away:
  zh: 千与千寻
  type: film
  about: ["an animated film about a girl working in a bathhouse for spirits", "一部讲女孩误入神灵世界的动画片"]
  director: [Hayao Miyazaki]
  released: "2001"
  genre: [animation, anime, fantasy]
  country: [Japan]
  composer: [Joe Hisaishi]
  note: ["Spirited Away won both an Oscar and Berlin's Golden Bear.", "《千与千寻》既拿了奥斯卡，也拿了柏林金熊奖。"]

My Neighbour Totoro:
  zh: 龙猫
  aliases: [Totoro, My Neighbor Totoro]
  type: film
  ambiguous: yes
  about: ["an animated film about two sisters and a forest spirit", "一部讲两姐妹遇见森林精灵的动画片"]
  director: [Hayao Miyazaki]
  released: "1988"
  genre: [animation, anime, children's fiction]
  country: [Japan]
  composer: [Joe Hisaishi]

Seven Samurai:
  zh: 七武士
  type: film
  about: ["a film about warriors hired to defend a village", "一部讲武士保卫村庄的电影"]
  director: [Akira Kurosawa]
  released: "1954"
  genre: [action, historical fiction]
  country: [Japan]
  star: [Toshiro Mifune]

Parasite:
  zh: 寄生虫
  type: film
  ambiguous: yes
  about: ["a dark comedy about a poor family and a rich one", "一部讲一穷一富两家人的黑色喜剧"]
  director: [Bong Joon-ho]
  released: "2019"
  genre: [thriller, drama]
  country: [South Korea]
  star: [Song Kang-ho]
  note: ["Parasite was the first film not in English to win the Oscar for Best Picture.", "《寄生虫》是第一部获得奥斯卡最佳影片的非英语电影。"]

"3 Idiots":
  zh: 三傻大闹宝莱坞
  aliases: [Three Idiots]
  type: film
  about: ["a comedy about three engineering students", "一部讲三个工科生的喜剧"]
  released: "2009"
  genre: [comedy, drama]
  country: [India]
  star: [Aamir Khan]
  director: [Rajkumar Hirani]

Farewell My Concubine:
  zh: 霸王别姬
  type: film
  about: ["a film following two Peking opera actors over half a century", "一部讲两位京剧演员半生悲欢的电影"]
  director: [Chen Kaige]
  released: "1993"
  genre: [drama, historical fiction]
  star: [Leslie Cheung, Gong Li]
  set_in: [Beijing]
  note: ["Farewell My Concubine shared the Palme d'Or at Cannes in 1993.", "《霸王别姬》在1993年获得了戛纳金棕榈奖。"]

"Crouching Tiger, Hidden Dragon":
  zh: 卧虎藏龙
  aliases: [Crouching Tiger]
  type: film
  about: ["a martial arts film about a stolen sword", "一部围绕青冥剑展开的武侠片"]
  director: [Ang Lee]
  released: "2000"
  genre: [martial arts fiction, romance]
  star: [Chow Yun-fat, Michelle Yeoh, Zhang Ziyi]
  note: ["Crouching Tiger, Hidden Dragon won four Oscars.", "《卧虎藏龙》拿了四项奥斯卡奖。"]

In the Mood for Love:
  zh: 花样年华
  type: film
  about: ["a film about two neighbours and a love left unspoken", "一部讲两位邻居欲说还休的爱情片"]
  director: [Wong Kar-wai]
  released: "2000"
  genre: [romance, drama]
  star: [Tony Leung Chiu-wai, Maggie Cheung]
  set_in: [Hong Kong]

Infernal Affairs:
  zh: 无间道
  type: film
  about: ["a thriller about two moles on opposite sides of the law", "一部讲警匪互派卧底的电影"]
  released: "2002"
  genre: [crime, thriller]
  star: [Andy Lau, Tony Leung Chiu-wai]
  set_in: [Hong Kong]
  director: [Andrew Lau, Alan Mak]
  note: ["Martin Scorsese remade Infernal Affairs as The Departed.", "《无间道》被马丁·斯科塞斯翻拍成了《无间道风云》。"]

Kung Fu Hustle:
  zh: 功夫
  type: film
  ambiguous: yes
  about: ["a slapstick martial arts film", "一部无厘头的武打喜剧"]
  director: [Stephen Chow]
  star: [Stephen Chow]
  released: "2004"
  genre: [comedy, martial arts fiction]
  set_in: [Shanghai]

A Chinese Odyssey:
  zh: 大话西游
  type: film
  about: ["a two-part comic love story about the Monkey King", "一部借西游讲爱情的喜剧"]
  star: [Stephen Chow]
  released: "1995"
  genre: [comedy, fantasy, romance]
  based_on: [Journey to the West]
  director: [Jeffrey Lau]

Hero:
  zh: 英雄
  type: film
  ambiguous: yes
  about: ["a martial arts film that retells its story in different colours", "一部用不同色彩讲刺秦故事的武侠片"]
  director: [Zhang Yimou]
  released: "2002"
  genre: [martial arts fiction]
  star: [Jet Li, Tony Leung Chiu-wai, Maggie Cheung]

Enter the Dragon:
  zh: 龙争虎斗
  type: film
  about: ["a kung fu film set at an island tournament", "一部讲孤岛比武的功夫片"]
  released: "1973"
  genre: [martial arts fiction, action]
  star: [Bruce Lee]

Police Story:
  zh: 警察故事
  type: film
  about: ["an action film packed with real stunts", "一部满是真人特技的动作片"]
  director: [Jackie Chan]
  star: [Jackie Chan, Maggie Cheung]
  released: "1985"
  genre: [action, crime]

The Wandering Earth:
  zh: 流浪地球
  aliases: [Wandering Earth]
  type: film
  about: ["a film about moving the Earth away from a dying Sun", "一部讲人类带着地球逃离太阳系的电影"]
  director: [Frant Gwo]
  released: "2019"
  genre: [science fiction]
  country: [China]
  star: [Wu Jing]
  note: ["The Wandering Earth is based on a story by Liu Cixin.", "《流浪地球》改编自刘慈欣的同名小说。"]

Ne Zha:
  zh: 哪吒之魔童降世
  aliases: [Nezha, 哪吒]
  type: film
  about: ["an animated film about a boy who defies his fate", "一部讲哪吒逆天改命的动画片"]
  released: "2019"
  genre: [animation, fantasy]
  country: [China]
  director: [Yang Yu]

Let the Bullets Fly:
  zh: 让子弹飞
  type: film
  about: ["a dark comedy about a bandit posing as a governor", "一部讲土匪冒充县长的黑色喜剧"]
  director: [Jiang Wen]
  star: [Jiang Wen, Chow Yun-fat]
  released: "2010"
  genre: [comedy, action]
  country: [China]

Friends:
  zh: 老友记
  aliases: [六人行]
  type: series
  ambiguous: yes
  about: ["a sitcom about six friends in New York", "一部讲纽约六个好友的情景喜剧"]
  released: "1994"
  genre: [sitcom, comedy]
  country: [United States]
  set_in: [New York City]
  note: ["Friends is set in New York but was filmed in California.", "《老友记》的故事在纽约，其实是在加州拍的。"]

Game of Thrones:
  zh: 权力的游戏
  aliases: [权游]
  type: series
  about: ["a fantasy series about families fighting for a throne", "一部讲各大家族争夺铁王座的奇幻剧"]
  released: "2011"
  genre: [fantasy, drama]
  country: [United States]
  based_on: [A Song of Ice and Fire]

Breaking Bad:
  zh: 绝命毒师
  type: series
  about: ["a series about a chemistry teacher who turns to crime", "一部讲化学老师走上犯罪道路的美剧"]
  released: "2008"
  genre: [crime, drama]
  country: [United States]

Stranger Things:
  zh: 怪奇物语
  type: series
  about: ["a series about children facing monsters in a small town", "一部讲小镇孩子对抗怪物的美剧"]
  released: "2016"
  genre: [science fiction, horror]
  country: [United States]

The Big Bang Theory:
  zh: 生活大爆炸
  type: series
  ambiguous: yes
  about: ["a sitcom about scientists and their neighbour", "一部讲几个科学宅的情景喜剧"]
  released: "2007"
  genre: [sitcom, comedy]
  country: [United States]

The Simpsons:
  zh: 辛普森一家
  aliases: [Simpsons]
  type: series
  about: ["a cartoon about a family in Springfield", "一部讲春田镇一家人的动画"]
  released: "1989"
  genre: [animation, sitcom, comedy]
  country: [United States]

Sherlock:
  zh: 神探夏洛克
  type: series
  ambiguous: yes
  about: ["a series that brings Sherlock Holmes to modern London", "一部把福尔摩斯搬到现代的英剧"]
  released: "2010"
  genre: [mystery, crime]
  country: [United Kingdom]
  set_in: [London]
  character: [Sherlock Holmes]

Doctor Who:
  zh: 神秘博士
  aliases: [Dr Who]
  type: series
  about: ["a series about a time traveller in a blue police box", "一部讲博士乘蓝色警亭穿越时空的英剧"]
  released: "1963"
  genre: [science fiction, adventure]
  country: [United Kingdom]

Star Trek:
  zh: 星际迷航
  type: series
  about: ["a series about the crew of the starship Enterprise", "一部讲企业号探索宇宙的科幻剧"]
  released: "1966"
  genre: [science fiction]
  country: [United States]

Squid Game:
  zh: 鱿鱼游戏
  type: series
  about: ["a series about a deadly contest of children's games", "一部讲致命童年游戏的韩剧"]
  released: "2021"
  genre: [thriller]
  country: [South Korea]

Planet Earth (series):
  zh: 地球脉动
  type: series
  ambiguous: yes
  about: ["a nature series narrated by David Attenborough", "一部由大卫·爱登堡解说的自然纪录片"]
  released: "2006"
  genre: [documentary]
  country: [United Kingdom]

A Bite of China:
  zh: 舌尖上的中国
  type: series
  about: ["a documentary series about Chinese food", "一部讲中国美食的纪录片"]
  released: "2012"
  genre: [documentary]
  country: [China]

Empresses in the Palace:
  zh: 甄嬛传
  type: series
  about: ["a drama of rivalry at the Qing court", "一部清代宫廷剧"]
  released: "2011"
  genre: [historical fiction, drama]
  country: [China]

Nirvana in Fire:
  zh: 琅琊榜
  type: series
  about: ["a drama about a strategist seeking justice", "一部讲梅长苏昭雪冤案的古装剧"]
  released: "2015"
  genre: [historical fiction, drama]
  country: [China]

My Own Swordsman:
  zh: 武林外传
  type: series
  about: ["a sitcom set in an old Chinese inn", "一部发生在同福客栈的情景喜剧"]
  released: "2006"
  genre: [sitcom, comedy]
  country: [China]

One Piece:
  zh: 海贼王
  aliases: [航海王]
  type: series
  ambiguous: yes
  about: ["an anime about a crew of pirates seeking a great treasure", "一部讲路飞一伙出海寻宝的动画"]
  released: "1999"
  genre: [anime, adventure]
  country: [Japan]

Naruto:
  zh: 火影忍者
  type: series
  about: ["an anime about a young ninja", "一部讲少年忍者成长的动画"]
  released: "2002"
  genre: [anime, action]
  country: [Japan]

Doraemon:
  zh: 哆啦A梦
  aliases: [机器猫]
  type: series
  about: ["an anime about a robot cat from the future", "一部讲来自未来的机器猫的动画"]
  genre: [anime, children's fiction]
  country: [Japan]

Minecraft:
  zh: 我的世界
  type: game
  ambiguous: yes
  about: ["a game about building in a world of blocks", "一款在方块世界里建造的游戏"]
  developer: [Mojang]
  released: "2011"
  genre: [adventure]
  note: ["Minecraft's creeper began as a pig model gone wrong.", "《我的世界》里的苦力怕，本来是一只做坏了的猪。"]

Tetris:
  zh: 俄罗斯方块
  type: game
  about: ["a puzzle game of falling blocks", "一款消除下落方块的益智游戏"]
  genre: [puzzle game]
  developer: [Alexey Pajitnov]
  note: ["Every piece in Tetris is made of exactly four squares.", "《俄罗斯方块》里每种形状都正好由四个小方格组成。"]

Super Mario Bros.:
  zh: 超级马力欧兄弟
  aliases: [Super Mario, 超级玛丽, 超级马里奥]
  type: game
  about: ["a platform game about a plumber rescuing a princess", "一款讲水管工救公主的闯关游戏"]
  developer: [Nintendo]
  released: "1985"
  genre: [action, adventure]

The Legend of Zelda:
  zh: 塞尔达传说
  aliases: [Zelda, 塞尔达]
  type: game
  about: ["a series of adventure games set mostly in Hyrule", "一个以海拉鲁为主要舞台的冒险游戏系列"]
  developer: [Nintendo]
  released: "1986"
  genre: [adventure, fantasy]
  note: ["The hero of The Legend of Zelda is Link; Zelda is the princess.", "《塞尔达传说》的主角叫林克，塞尔达是公主。"]

Pokémon:
  zh: 宝可梦
  aliases: [Pokemon, 口袋妖怪, 神奇宝贝]
  type: game
  about: ["a series of games about catching and training creatures", "一个收集和培养精灵的游戏系列"]
  released: "1996"
  genre: [role-playing game]
  origin: [Japan]
  developer: [Game Freak]

Animal Crossing:
  zh: 动物森友会
  aliases: [动森]
  type: game
  about: ["a gentle game about life among animal neighbours", "一款和动物邻居过日子的游戏"]
  developer: [Nintendo]
  released: "2001"
  genre: [simulation game]

Stardew Valley:
  zh: 星露谷物语
  aliases: [Stardew, 星露谷]
  type: game
  about: ["a game about reviving a family farm", "一款经营农场的游戏"]
  released: "2016"
  genre: [simulation game, role-playing game]
  developer: [Eric Barone]
  note: ["Stardew Valley was made by one person, Eric Barone, music and all.", "《星露谷物语》最初连音乐都是埃里克·巴隆一个人做的。"]

League of Legends:
  zh: 英雄联盟
  type: game
  about: ["an online battle game for two teams of five", "一款五对五的在线对战游戏"]
  developer: [Riot Games]
  released: "2009"
  genre: [strategy game]

Honor of Kings:
  zh: 王者荣耀
  aliases: [Honour of Kings]
  type: game
  about: ["a team battle game for phones", "一款多人对战手游"]
  released: "2015"
  genre: [strategy game]
  origin: [China]
  developer: [Tencent]

Genshin Impact:
  zh: 原神
  aliases: [Genshin]
  type: game
  about: ["an open-world game set in Teyvat", "一款以提瓦特大陆为舞台的开放世界游戏"]
  developer: [miHoYo]
  released: "2020"
  genre: [role-playing game, fantasy]

"Black Myth: Wukong":
  zh: "黑神话：悟空"
  aliases: [Black Myth, 黑神话, 黑神话悟空]
  type: game
  about: ["an action game drawn from Chinese myth", "一款取材于西游故事的动作游戏"]
  developer: [Game Science]
  released: "2024"
  genre: [action, role-playing game]
  based_on: [Journey to the West]

chess:
  zh: 国际象棋
  type: game
  about: ["a board game for two, played on 64 squares", "一种在64个格子上对弈的棋"]
  genre: [strategy game]
  origin: [India]
  note: ["In chess, checkmate is possible after just two moves by each side.", "国际象棋最快双方各走两步就能将死。"]

Go (game):
  zh: 围棋
  aliases: [weiqi]
  type: game
  ambiguous: yes
  about: ["a board game of surrounding territory with black and white stones", "一种用黑白棋子围地的棋"]
  genre: [strategy game]
  origin: [China]
  note: ["A full Go board has 361 points.", "围棋棋盘上有361个交叉点。"]

mahjong:
  zh: 麻将
  type: game
  about: ["a tile game, usually for four players", "一种通常四个人玩的牌类游戏"]
  genre: [strategy game]
  origin: [China]

Nintendo:
  zh: 任天堂
  type: company
  about: ["a game company based in Kyoto", "一家总部在京都的游戏公司"]
  country: [Japan]
  founded: "1889"
  founder: [Fusajiro Yamauchi]
  note: ["Nintendo began as a maker of playing cards.", "任天堂最早是做花札纸牌的。"]

Mojang:
  zh: Mojang
  type: company
  about: ["a Swedish game studio", "一家瑞典游戏工作室"]
  country: [Sweden]
  founded: "2009"

Riot Games:
  zh: 拳头游戏
  type: company
  about: ["an American game studio", "一家美国游戏公司"]
  country: [United States]
  founded: "2006"

miHoYo:
  zh: 米哈游
  type: company
  about: ["a game studio based in Shanghai", "一家总部在上海的游戏公司"]
  country: [China]

Game Science:
  zh: 游戏科学
  type: company
  about: ["a Chinese game studio", "一家中国游戏公司"]
  country: [China]
  founded: "2014"

Studio Ghibli:
  zh: 吉卜力工作室
  aliases: [Ghibli, 吉卜力]
  type: company
  about: ["a Japanese animation studio", "一家日本动画工作室"]
  country: [Japan]
  founded: "1985"
  founder: [Hayao Miyazaki, Isao Takahata, Toshio Suzuki]

Steven Spielberg:
  zh: 史蒂文·斯皮尔伯格
  aliases: [Spielberg, 斯皮尔伯格]
  type: director
  about: ["an American film director", "美国电影导演"]
  nationality: [United States]
  born: "1946"
  birthplace: [Cincinnati, Ohio, United States]
  birthplace_in_words: ["Steven Spielberg was born in Cincinnati, Ohio.", "史蒂文·斯皮尔伯格出生在俄亥俄州的辛辛那提。"]

Christopher Nolan:
  zh: 克里斯托弗·诺兰
  aliases: [Nolan, 诺兰]
  type: director
  about: ["a director who loves playing with time", "爱在电影里玩时间的导演"]
  born: "1970"
  birthplace: [London]
  nationality: [United Kingdom]

James Cameron:
  zh: 詹姆斯·卡梅隆
  aliases: [卡梅隆]
  type: director
  about: ["a Canadian-born film director", "出生于加拿大的电影导演"]
  born: "1954"
  birthplace: [Kapuskasing, Canada]
  birthplace_in_words: ["James Cameron was born in Kapuskasing, Canada.", "詹姆斯·卡梅隆出生在加拿大的卡普斯卡辛。"]
  nationality: [Canada]
  note: ["James Cameron dived alone to the deepest point of the ocean in 2012.", "詹姆斯·卡梅隆2012年独自下潜到了海洋最深处。"]

Hayao Miyazaki:
  zh: 宫崎骏
  aliases: [Miyazaki]
  type: director
  about: ["a Japanese animator and co-founder of Studio Ghibli", "日本动画导演、吉卜力的创始人之一"]
  nationality: [Japan]
  born: "1941"
  birthplace: [Tokyo]

Alfred Hitchcock:
  zh: 希区柯克
  aliases: [Hitchcock]
  type: director
  about: ["a British-born director, called the Master of Suspense", "出生于英国的悬念大师"]
  born: "1899"
  died: "1980"
  known_for: ["suspense and cameos in his own films", "悬念和在自己片中客串"]
  birthplace: [London]
  nationality: [United Kingdom]

Stanley Kubrick:
  zh: 斯坦利·库布里克
  aliases: [Kubrick, 库布里克]
  type: director
  about: ["an American director and famous perfectionist", "以完美主义著称的美国导演"]
  nationality: [United States]
  born: "1928"
  died: "1999"
  birthplace: [New York City]

Quentin Tarantino:
  zh: 昆汀·塔伦蒂诺
  aliases: [Tarantino, 昆汀]
  type: director
  about: ["an American director and screenwriter", "美国导演兼编剧"]
  nationality: [United States]
  born: "1963"
  birthplace: [Knoxville, Tennessee, United States]
  birthplace_in_words: ["Quentin Tarantino was born in Knoxville, Tennessee.", "昆汀·塔伦蒂诺出生在田纳西州的诺克斯维尔。"]

George Lucas:
  zh: 乔治·卢卡斯
  type: director
  about: ["the creator of Star Wars", "《星球大战》的缔造者"]
  nationality: [United States]
  born: "1944"
  birthplace: [Modesto, California, United States]
  birthplace_in_words: ["George Lucas was born in Modesto, California.", "乔治·卢卡斯出生在加利福尼亚州的莫德斯托。"]

Zhang Yimou:
  zh: 张艺谋
  type: director
  about: ["a Chinese director with a bold eye for colour", "擅长运用色彩的中国导演"]
  nationality: [China]
  birthplace: [Xi'an]
  note: ["Zhang Yimou directed the opening ceremonies of both Beijing Olympics.", "北京两届奥运会的开幕式都是张艺谋执导的。"]

Ang Lee:
  zh: 李安
  type: director
  about: ["a film director born in Taiwan", "出生于台湾的电影导演"]
  born: "1954"
  birthplace: [Pingtung]
  note: ["Ang Lee was the first Asian to win the Oscar for Best Director.", "李安是第一位获得奥斯卡最佳导演奖的亚洲人。"]

Wong Kar-wai:
  zh: 王家卫
  type: director
  about: ["a Hong Kong director of dreamy, moody films", "风格迷离的香港导演"]
  born: "1958"
  birthplace: [Shanghai]

Chen Kaige:
  zh: 陈凯歌
  type: director
  about: ["a Chinese film director", "中国电影导演"]
  nationality: [China]
  born: "1952"
  birthplace: [Beijing]

Jiang Wen:
  zh: 姜文
  type: director
  about: ["a Chinese actor and director", "中国演员兼导演"]
  nationality: [China]
  born: "1963"
  birthplace: [Tangshan, Hebei, China]
  birthplace_in_words: ["Jiang Wen was born in Tangshan, Hebei, China.", "姜文出生在河北的唐山。"]

Akira Kurosawa:
  zh: 黑泽明
  aliases: [Kurosawa]
  type: director
  about: ["a Japanese film director", "日本电影导演"]
  nationality: [Japan]
  born: "1910"
  died: "1998"
  birthplace: [Tokyo]

Bong Joon-ho:
  zh: 奉俊昊
  type: director
  about: ["a South Korean film director", "韩国电影导演"]
  nationality: [South Korea]
  born: "1969"
  birthplace: [Daegu, South Korea]
  birthplace_in_words: ["Bong Joon-ho was born in Daegu, South Korea.", "奉俊昊出生在韩国的大邱。"]

Francis Ford Coppola:
  zh: 弗朗西斯·福特·科波拉
  aliases: [Coppola, 科波拉]
  type: director
  about: ["an American film director", "美国电影导演"]
  nationality: [United States]
  born: "1939"
  birthplace: [Detroit]

Peter Jackson:
  zh: 彼得·杰克逊
  type: director
  about: ["a film director from New Zealand", "新西兰电影导演"]
  nationality: [New Zealand]
  born: "1961"
  birthplace: [Wellington]

Ridley Scott:
  zh: 雷德利·斯科特
  type: director
  about: ["a British film director", "英国电影导演"]
  nationality: [United Kingdom]
  born: "1937"
  birthplace: [South Shields, England, United Kingdom]
  birthplace_in_words: ["Ridley Scott was born in South Shields, England.", "雷德利·斯科特出生在英格兰的南希尔兹。"]

Denis Villeneuve:
  zh: 丹尼斯·维伦纽瓦
  aliases: [维伦纽瓦]
  type: director
  about: ["a Canadian film director", "加拿大电影导演"]
  nationality: [Canada]
  born: "1967"

Robert Zemeckis:
  zh: 罗伯特·泽米吉斯
  type: director
  about: ["the American director of Forrest Gump and Back to the Future", "拍过《阿甘正传》和《回到未来》的美国导演"]
  nationality: [United States]
  birthplace: [Chicago]

Frank Darabont:
  zh: 弗兰克·德拉邦特
  type: director
  about: ["the director of The Shawshank Redemption and The Green Mile", "《肖申克的救赎》和《绿里奇迹》的导演"]
  born: "1959"

Lana Wachowski:
  zh: 拉娜·沃卓斯基
  type: director
  about: ["the elder of the two sisters who made The Matrix", "执导《黑客帝国》的沃卓斯基姐妹中的姐姐"]
  born: "1965"
  birthplace: [Chicago]
  nationality: [United States]

Lilly Wachowski:
  zh: 莉莉·沃卓斯基
  type: director
  about: ["the younger of the two sisters who made The Matrix", "执导《黑客帝国》的沃卓斯基姐妹中的妹妹"]
  born: "1967"
  birthplace: [Chicago]
  nationality: [United States]

Michael Curtiz:
  zh: 迈克尔·柯蒂斯
  type: director
  about: ["the Hungarian-born director of Casablanca", "出生于匈牙利的好莱坞导演"]
  birthplace: [Budapest]
  died: "1962"

William Wyler:
  zh: 威廉·惠勒
  type: director
  about: ["the director of Roman Holiday and Ben-Hur", "《罗马假日》和《宾虚》的导演"]
  born: "1902"
  died: "1981"

Damien Chazelle:
  zh: 达米恩·查泽雷
  type: director
  about: ["the director of Whiplash and La La Land", "《爆裂鼓手》和《爱乐之城》的导演"]
  born: "1985"
  birthplace: [Providence]

Rian Johnson:
  zh: 莱恩·约翰逊
  type: director
  about: ["the writer and director of Knives Out", "《利刃出鞘》的编剧兼导演"]
  born: "1973"
  nationality: [United States]

John Lasseter:
  zh: 约翰·拉塞特
  type: director
  about: ["an animator who directed Pixar's first films", "执导了皮克斯早期几部长片的动画导演"]
  born: "1957"
  nationality: [United States]

Frant Gwo:
  zh: 郭帆
  aliases: [Guo Fan]
  type: director
  about: ["the director of The Wandering Earth", "《流浪地球》的导演"]
  nationality: [China]
  born: "1980"

Leonardo DiCaprio:
  zh: 莱昂纳多·迪卡普里奥
  aliases: [DiCaprio, 小李子]
  type: actor
  about: ["an American actor", "美国演员"]
  nationality: [United States]
  born: "1974"
  birthplace: [Los Angeles]

Tom Hanks:
  zh: 汤姆·汉克斯
  type: actor
  about: ["an American actor", "美国演员"]
  born: "1956"
  birthplace: [California]
  nationality: [United States]
  note: ["Tom Hanks collects old typewriters.", "汤姆·汉克斯爱收藏老式打字机。"]

Jackie Chan:
  zh: 成龙
  type: actor
  about: ["a Hong Kong action star", "香港动作明星"]
  born: "1954"
  birthplace: [Hong Kong]
  known_for: ["comic fights and doing his own stunts", "功夫喜剧和亲自完成特技"]

Bruce Lee:
  zh: 李小龙
  type: actor
  about: ["a martial artist and film star", "武术家兼电影明星"]
  born: "1940"
  died: "1973"
  birthplace: [San Francisco]
  note: ["Bruce Lee was also a prize-winning cha-cha dancer.", "李小龙还拿过恰恰舞比赛的奖。"]

Stephen Chow:
  zh: 周星驰
  aliases: [星爷]
  type: actor
  about: ["a Hong Kong comic actor and director", "香港喜剧演员兼导演"]
  born: "1962"
  birthplace: [Hong Kong]

Charlie Chaplin:
  zh: 卓别林
  aliases: [Chaplin]
  type: actor
  about: ["a British comic actor and film-maker", "英国喜剧演员兼导演"]
  nationality: [United Kingdom]
  born: "1889"
  died: "1977"
  birthplace: [London]

Audrey Hepburn:
  zh: 奥黛丽·赫本
  aliases: [赫本]
  type: actor
  about: ["a British actor and humanitarian", "英国演员、慈善家"]
  nationality: [United Kingdom]
  born: "1929"
  died: "1993"
  birthplace: [Brussels]

Kate Winslet:
  zh: 凯特·温斯莱特
  type: actor
  about: ["a British actor", "英国演员"]
  nationality: [United Kingdom]
  born: "1975"
  birthplace: [Reading]

Harrison Ford:
  zh: 哈里森·福特
  type: actor
  about: ["an American actor who once worked as a carpenter", "当过木匠的美国演员"]
  nationality: [United States]
  born: "1942"
  birthplace: [Chicago]

Keanu Reeves:
  zh: 基努·里维斯
  aliases: [Keanu]
  type: actor
  about: ["a Canadian actor", "加拿大演员"]
  nationality: [Canada]
  born: "1964"
  birthplace: [Beirut]

Morgan Freeman:
  zh: 摩根·弗里曼
  type: actor
  about: ["an American actor with a famous voice", "嗓音极有辨识度的美国演员"]
  nationality: [United States]
  born: "1937"
  birthplace: [Memphis, Tennessee, United States]
  birthplace_in_words: ["Morgan Freeman was born in Memphis, Tennessee.", "摩根·弗里曼出生在田纳西州的孟菲斯。"]

Marlon Brando:
  zh: 马龙·白兰度
  type: actor
  about: ["an American actor", "美国演员"]
  nationality: [United States]
  born: "1924"
  died: "2004"
  birthplace: [Omaha, Nebraska, United States]
  birthplace_in_words: ["Marlon Brando was born in Omaha, Nebraska.", "马龙·白兰度出生在内布拉斯加州的奥马哈。"]

Al Pacino:
  zh: 阿尔·帕西诺
  type: actor
  about: ["an American actor", "美国演员"]
  nationality: [United States]
  born: "1940"
  birthplace: [New York City]

Anne Hathaway:
  zh: 安妮·海瑟薇
  type: actor
  about: ["an American actor", "美国演员"]
  nationality: [United States]
  born: "1982"
  birthplace: [New York City]

Matthew McConaughey:
  zh: 马修·麦康纳
  type: actor
  about: ["an American actor", "美国演员"]
  nationality: [United States]
  born: "1969"
  birthplace: [Texas]

Tim Robbins:
  zh: 蒂姆·罗宾斯
  type: actor
  about: ["the American actor who played Andy in The Shawshank Redemption", "在《肖申克的救赎》里饰演安迪的美国演员"]
  nationality: [United States]
  born: "1958"

Michelle Yeoh:
  zh: 杨紫琼
  type: actor
  about: ["a Malaysian actor", "马来西亚演员"]
  nationality: [Malaysia]
  born: "1962"
  birthplace: [Ipoh, Malaysia]
  birthplace_in_words: ["Michelle Yeoh was born in Ipoh, Malaysia.", "杨紫琼出生在马来西亚的怡保。"]
  note: ["Michelle Yeoh won the Oscar for Best Actress in 2023.", "杨紫琼在2023年获得了奥斯卡最佳女主角奖。"]

Tony Leung Chiu-wai:
  zh: 梁朝伟
  aliases: [Tony Leung]
  type: actor
  about: ["a Hong Kong actor", "香港演员"]
  born: "1962"
  birthplace: [Hong Kong]

Andy Lau:
  zh: 刘德华
  aliases: [华仔]
  type: actor
  about: ["a Hong Kong actor and singer", "香港演员兼歌手"]
  born: "1961"
  genre: [Cantopop]
  birthplace: [Hong Kong]

Chow Yun-fat:
  zh: 周润发
  aliases: [发哥]
  type: actor
  about: ["a Hong Kong actor", "香港演员"]
  born: "1955"
  birthplace: [Hong Kong]

Maggie Cheung:
  zh: 张曼玉
  type: actor
  about: ["a Hong Kong actor", "香港演员"]
  born: "1964"
  birthplace: [Hong Kong]

Gong Li:
  zh: 巩俐
  type: actor
  about: ["a Chinese-born actor", "出生于中国的演员"]
  born: "1965"
  birthplace: [Shenyang]

Zhang Ziyi:
  zh: 章子怡
  type: actor
  about: ["a Chinese actor", "中国演员"]
  born: "1979"
  birthplace: [Beijing]
  nationality: [China]

Jet Li:
  zh: 李连杰
  type: actor
  about: ["an actor and former wushu champion", "武术冠军出身的演员"]
  born: "1963"
  birthplace: [Beijing]

Rome:
  zh: 罗马
  type: city
  country: [Italy]

Tokyo:
  zh: 东京
  type: city
  country: [Japan]

Xi'an:
  zh: 西安
  type: city
  country: [China]
  aliases: [西安市]
  located_in: [Shaanxi]

San Francisco:
  zh: 旧金山
  type: city
  country: [United States]
  located_in: [California]
