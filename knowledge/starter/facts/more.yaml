# Films, series, games, music, books, food, animals, sights and science that often come up in chat; model-written.
"Avengers: Endgame":
  zh: 复仇者联盟4：终局之战
  aliases: [复联4, 复仇者联盟4, 终局之战]
  type: film
  about: ["a superhero film in which the Avengers try to undo their worst defeat", "一部讲复仇者们力挽败局的超级英雄片"]
  released: "2019"
  country: [United States]
  genre: [superhero fiction, action]
  director: [Anthony Russo, Joe Russo]
  star: [Robert Downey Jr., Scarlett Johansson]
Iron Man:
  zh: 钢铁侠
  type: film
  about: ["a superhero film about an inventor in a flying suit of armour", "一部讲发明家穿上飞行战甲的超级英雄片"]
  released: "2008"
  country: [United States]
  genre: [superhero fiction, action]
  director: [Jon Favreau]
  star: [Robert Downey Jr.]
  note: ["Iron Man was the first film in the Marvel Cinematic Universe.", "《钢铁侠》是漫威电影宇宙的第一部电影。"]
Barbie (film):
  zh: 芭比
  type: film
  ambiguous: yes
  about: ["a comedy in which the doll visits the real world", "一部讲芭比娃娃闯进现实世界的喜剧"]
  released: "2023"
  country: [United States]
  genre: [comedy, fantasy]
  director: [Greta Gerwig]
  star: [Margot Robbie, Ryan Gosling]
Shrek:
  zh: 怪物史瑞克
  aliases: [史瑞克]
  type: film
  about: ["an animated comedy about a grumpy ogre and a talkative donkey", "一部讲绿怪物和话痨驴子的动画喜剧"]
  released: "2001"
  country: [United States]
  genre: [animation, comedy]
  note: ["Shrek won the first Oscar for best animated feature.", "《怪物史瑞克》拿下了第一届奥斯卡最佳动画长片奖。"]
Finding Nemo:
  zh: 海底总动员
  type: film
  about: ["an animated film about a clownfish searching for his son", "一部讲小丑鱼爸爸寻子的动画片"]
  released: "2003"
  country: [United States]
  genre: [animation, adventure]
  director: [Andrew Stanton]
WALL-E:
  zh: 机器人总动员
  aliases: [瓦力]
  type: film
  about: ["an animated film about a lonely rubbish-collecting robot", "一部讲孤独的清洁机器人的动画片"]
  released: "2008"
  country: [United States]
  genre: [animation, science fiction]
  director: [Andrew Stanton]
Inside Out:
  zh: 头脑特工队
  type: film
  ambiguous: yes
  about: ["an animated film about the emotions in a girl's head", "一部讲小女孩脑中几种情绪的动画片"]
  released: "2015"
  country: [United States]
  genre: [animation, comedy]
  director: [Pete Docter]
Ratatouille (film):
  zh: 美食总动员
  aliases: [料理鼠王]
  type: film
  ambiguous: yes
  about: ["an animated film about a rat who longs to be a chef", "一部讲小老鼠想当大厨的动画片"]
  released: "2007"
  country: [United States]
  genre: [animation, comedy]
  director: [Brad Bird]
  set_in: [Paris]
Kung Fu Panda:
  zh: 功夫熊猫
  type: film
  about: ["an animated comedy about a clumsy panda who becomes a warrior", "一部讲笨拙熊猫成为神龙大侠的动画片"]
  released: "2008"
  country: [United States]
  genre: [animation, comedy]
  set_in: [China]
Moana:
  zh: 海洋奇缘
  type: film
  ambiguous: yes
  about: ["an animated musical about a Polynesian girl who sets out to sea", "一部讲波利尼西亚少女出海的歌舞动画"]
  released: "2016"
  country: [United States]
  genre: [animation, musical]
Home Alone:
  zh: 小鬼当家
  type: film
  ambiguous: yes
  about: ["a comedy about a boy left behind at Christmas", "一部讲小男孩圣诞节独自守家的喜剧"]
  released: "1990"
  country: [United States]
  genre: [comedy]
  director: [Chris Columbus]
  star: [Macaulay Culkin]
  composer: [John Williams]
Fight Club:
  zh: 搏击俱乐部
  type: film
  about: ["a dark film about an insomniac who starts a secret club", "一部讲失眠白领组建地下俱乐部的电影"]
  released: "1999"
  country: [United States]
  genre: [drama, thriller]
  director: [David Fincher]
  star: [Brad Pitt, Edward Norton]
The Truman Show:
  zh: 楚门的世界
  type: film
  about: ["a film about a man whose whole life is a television programme", "一部讲主人公的人生竟是一场真人秀的电影"]
  released: "1998"
  country: [United States]
  genre: [comedy, drama]
  director: [Peter Weir]
  star: [Jim Carrey]
The Terminator:
  zh: 终结者
  type: film
  about: ["a thriller about a killer robot sent from the future", "一部讲未来机器人穿越追杀的科幻片"]
  released: "1984"
  country: [United States]
  genre: [science fiction, action]
  director: [James Cameron]
  star: [Arnold Schwarzenegger]
Gladiator:
  zh: 角斗士
  type: film
  ambiguous: yes
  about: ["an epic about a Roman general forced into the arena", "一部讲罗马将军沦为角斗士的史诗片"]
  released: "2000"
  genre: [action, historical fiction]
  director: [Ridley Scott]
  star: [Russell Crowe]
  set_in: [Rome]
Top Gun:
  zh: 壮志凌云
  type: film
  ambiguous: yes
  about: ["an action film about navy fighter pilots", "一部讲海军飞行员的动作片"]
  released: "1986"
  country: [United States]
  genre: [action]
  director: [Tony Scott]
  star: [Tom Cruise]
Pirates of the Caribbean:
  zh: 加勒比海盗
  type: film
  about: ["a series of swashbuckling films about Captain Jack Sparrow", "以杰克船长为主角的冒险系列电影"]
  released: "2003"
  country: [United States]
  genre: [adventure, fantasy]
  star: [Johnny Depp]
  note: ["Pirates of the Caribbean began as a Disneyland ride.", "《加勒比海盗》的灵感来自迪士尼乐园的一个游乐项目。"]
E.T. the Extra-Terrestrial:
  zh: E.T.外星人
  type: film
  about: ["a film about a boy who befriends a stranded alien", "一部讲男孩和走失的外星人交朋友的电影"]
  released: "1982"
  country: [United States]
  genre: [science fiction]
  director: [Steven Spielberg]
  composer: [John Williams]
The Wizard of Oz:
  zh: 绿野仙踪
  type: film
  about: ["a musical about a Kansas girl swept off to a magical land", "一部讲小女孩被龙卷风带到魔法国度的歌舞片"]
  released: "1939"
  country: [United States]
  genre: [musical, fantasy]
  director: [Victor Fleming]
  star: [Judy Garland]
Everything Everywhere All at Once:
  zh: 瞬息全宇宙
  type: film
  about: ["a film about a launderette owner who hops between universes", "一部讲洗衣店老板娘穿梭多元宇宙的电影"]
  released: "2022"
  country: [United States]
  genre: [science fiction, comedy]
  star: [Michelle Yeoh]
The Martian:
  zh: 火星救援
  type: film
  ambiguous: yes
  about: ["a film about an astronaut stranded on Mars", "一部讲宇航员独自在火星求生的电影"]
  released: "2015"
  genre: [science fiction]
  director: [Ridley Scott]
  star: [Matt Damon]
  set_in: [Mars]
"Léon: The Professional":
  zh: 这个杀手不太冷
  type: film
  about: ["a thriller about a hitman who shelters a young girl", "一部讲杀手收留小女孩的电影"]
  released: "1994"
  country: [France]
  genre: [crime, thriller]
  director: [Luc Besson]
  star: [Jean Reno, Natalie Portman]
The Legend of 1900:
  zh: 海上钢琴师
  type: film
  about: ["a film about a pianist who never leaves his ship", "一部讲终生不下船的钢琴师的电影"]
  released: "1998"
  country: [Italy]
  genre: [drama]
  director: [Giuseppe Tornatore]
Howl's Moving Castle:
  zh: 哈尔的移动城堡
  type: film
  about: ["an anime film about a cursed girl and a vain wizard", "一部讲被诅咒的少女和魔法师的动画电影"]
  released: "2004"
  country: [Japan]
  genre: [anime, fantasy]
  director: [Hayao Miyazaki]
  composer: [Joe Hisaishi]
Princess Mononoke:
  zh: 幽灵公主
  type: film
  about: ["an anime epic about a struggle between people and forest gods", "一部讲人类与森林神灵之争的动画电影"]
  released: "1997"
  country: [Japan]
  genre: [anime, fantasy]
  director: [Hayao Miyazaki]
  composer: [Joe Hisaishi]
Castle in the Sky:
  zh: 天空之城
  type: film
  ambiguous: yes
  about: ["an anime adventure about a floating island", "一部寻找空中浮岛的冒险动画"]
  released: "1986"
  country: [Japan]
  genre: [anime, adventure]
  director: [Hayao Miyazaki]
  composer: [Joe Hisaishi]
Dying to Survive:
  zh: 我不是药神
  type: film
  ambiguous: yes
  about: ["a film about a shopkeeper who smuggles cheap cancer medicine", "一部讲小店主代购廉价抗癌药的电影"]
  released: "2018"
  country: [China]
  genre: [drama]
  director: [Wen Muye]
  star: [Xu Zheng]
Goodbye Mr. Loser:
  zh: 夏洛特烦恼
  type: film
  about: ["a comedy about a man who relives his school days", "一部讲中年人梦回高中的喜剧"]
  released: "2015"
  country: [China]
  genre: [comedy]
  star: [Shen Teng]
Wolf Warrior 2:
  zh: 战狼2
  type: film
  about: ["an action film about a former soldier caught in an African civil war", "一部讲退伍军人在非洲营救同胞的动作片"]
  released: "2017"
  country: [China]
  genre: [action]
  director: [Wu Jing]
  star: [Wu Jing]
Chungking Express:
  zh: 重庆森林
  type: film
  about: ["a film about two lovelorn Hong Kong policemen", "一部讲两个失恋警察的香港电影"]
  released: "1994"
  genre: [romance]
  director: [Wong Kar-wai]
  star: [Tony Leung Chiu-wai, Faye Wong]
  set_in: [Hong Kong]
Shaolin Soccer:
  zh: 少林足球
  type: film
  about: ["a comedy about kung fu masters who take up football", "一部把功夫和足球结合起来的喜剧"]
  released: "2001"
  genre: [comedy]
  director: [Stephen Chow]
  star: [Stephen Chow]
The Office:
  zh: 办公室
  type: series
  ambiguous: yes
  about: ["a mock documentary sitcom about office life, made first in Britain and then in America", "一部伪纪录片式的职场喜剧，有英美两个版本"]
  genre: [sitcom, comedy]
Better Call Saul:
  zh: 风骚律师
  type: series
  about: ["a drama about the crooked lawyer from Breaking Bad", "《绝命毒师》的衍生剧，主角是律师索尔"]
  released: "2015"
  country: [United States]
  genre: [crime, drama]
The Sopranos:
  zh: 黑道家族
  type: series
  ambiguous: yes
  about: ["a drama about a New Jersey mob boss in therapy", "一部讲黑帮老大看心理医生的美剧"]
  released: "1999"
  country: [United States]
  genre: [crime, drama]
  set_in: [New Jersey]
The Crown:
  zh: 王冠
  type: series
  ambiguous: yes
  about: ["a drama about the reign of Elizabeth II", "一部讲伊丽莎白二世时代的剧集"]
  released: "2016"
  country: [United Kingdom]
  genre: [drama, historical fiction]
Black Mirror:
  zh: 黑镜
  type: series
  ambiguous: yes
  about: ["a series of unsettling stories about technology", "一部讲科技阴暗面的单元剧"]
  released: "2011"
  country: [United Kingdom]
  genre: [science fiction, dystopian fiction]
Downton Abbey:
  zh: 唐顿庄园
  type: series
  about: ["a period drama about an English country house", "一部讲英国贵族庄园的年代剧"]
  released: "2010"
  country: [United Kingdom]
  genre: [drama, historical fiction]
Peaky Blinders:
  zh: 浴血黑帮
  type: series
  about: ["a drama about a Birmingham gang after the First World War", "一部讲一战后伯明翰黑帮的英剧"]
  released: "2013"
  country: [United Kingdom]
  genre: [crime, drama]
  star: [Cillian Murphy]
  set_in: [Birmingham]
Bridgerton:
  zh: 布里奇顿
  type: series
  about: ["a romance set in Regency high society", "一部以英国摄政时期为背景的爱情剧"]
  released: "2020"
  country: [United States]
  genre: [romance]
  set_in: [London]
Modern Family:
  zh: 摩登家庭
  type: series
  ambiguous: yes
  about: ["a sitcom about three branches of one family", "一部讲一大家子三个小家庭的情景喜剧"]
  released: "2009"
  country: [United States]
  genre: [sitcom, comedy]
How I Met Your Mother:
  zh: 老爸老妈的浪漫史
  type: series
  about: ["a sitcom in which a father tells a very long story", "一部由父亲回忆恋爱史的情景喜剧"]
  released: "2005"
  country: [United States]
  genre: [sitcom, comedy]
  set_in: [New York City]
Ted Lasso:
  zh: 泰德·拉索
  type: series
  about: ["a comedy about an American coach at an English football club", "一部讲美国教练执教英国球队的喜剧"]
  released: "2020"
  country: [United States]
  genre: [comedy]
The Mandalorian:
  zh: 曼达洛人
  type: series
  about: ["a Star Wars series about a bounty hunter and a small green child", "一部讲赏金猎人带娃的星战剧集"]
  released: "2019"
  country: [United States]
  genre: [science fiction, adventure]
Rick and Morty:
  zh: 瑞克和莫蒂
  type: series
  about: ["a cartoon about a reckless scientist and his grandson", "一部讲疯狂科学家和外孙的动画"]
  released: "2013"
  country: [United States]
  genre: [animation, science fiction]
SpongeBob SquarePants:
  zh: 海绵宝宝
  aliases: [SpongeBob]
  type: series
  about: ["a cartoon about a cheerful sponge who lives in a pineapple", "一部讲住在菠萝里的海绵的动画"]
  released: "1999"
  country: [United States]
  genre: [animation, comedy]
  note: ["SpongeBob SquarePants was created by a former marine biology teacher.", "《海绵宝宝》的作者当过海洋生物老师。"]
Tom and Jerry:
  zh: 猫和老鼠
  type: series
  about: ["a cartoon about a cat forever chasing a mouse", "一部猫鼠追逐的经典动画"]
  released: "1940"
  country: [United States]
  genre: [animation, comedy]
Peppa Pig:
  zh: 小猪佩奇
  type: series
  about: ["a children's cartoon about a little pig and her family", "一部讲小猪一家的儿童动画"]
  released: "2004"
  country: [United Kingdom]
  genre: [animation]
Attack on Titan:
  zh: 进击的巨人
  type: series
  about: ["an anime and manga about people besieged by giants", "一部讲人类对抗巨人的动漫"]
  country: [Japan]
  genre: [anime, action]
  author: [Hajime Isayama]
Demon Slayer:
  zh: 鬼灭之刃
  aliases: [鬼灭]
  type: series
  about: ["an anime and manga about a boy trying to cure his demon sister", "一部讲少年为救妹妹而斩鬼的动漫"]
  country: [Japan]
  genre: [anime, fantasy]
  author: [Koyoharu Gotouge]
Dragon Ball:
  zh: 龙珠
  aliases: [七龙珠, Dragon Ball Z]
  type: series
  about: ["an anime and manga about Goku and seven wish-granting orbs", "一部讲悟空和七颗龙珠的动漫"]
  country: [Japan]
  genre: [anime, action]
  author: [Akira Toriyama]
  note: ["Dragon Ball began as a loose retelling of Journey to the West.", "《龙珠》最初的设定借鉴了《西游记》。"]
Death Note:
  zh: 死亡笔记
  type: series
  about: ["an anime and manga about a student with a deadly notebook", "一部围绕致命笔记本斗智的动漫"]
  country: [Japan]
  genre: [anime, thriller]
Detective Conan:
  zh: 名侦探柯南
  aliases: [柯南]
  type: series
  about: ["an anime and manga about a detective shrunk into a child", "一部讲高中生侦探变成小学生的动漫"]
  country: [Japan]
  genre: [anime, mystery]
  author: [Gosho Aoyama]
Slam Dunk:
  zh: 灌篮高手
  type: series
  ambiguous: yes
  about: ["an anime and manga about a school basketball team", "一部讲高中篮球队的动漫"]
  country: [Japan]
  genre: [anime]
  author: [Takehiko Inoue]
Jujutsu Kaisen:
  zh: 咒术回战
  type: series
  about: ["an anime and manga about students who fight curses", "一部讲咒术师对抗诅咒的动漫"]
  country: [Japan]
  genre: [anime, action]
  author: [Gege Akutami]
Fullmetal Alchemist:
  zh: 钢之炼金术师
  type: series
  about: ["an anime and manga about two brothers who practise alchemy", "一部讲炼金术师兄弟的动漫"]
  country: [Japan]
  genre: [anime, fantasy]
  author: [Hiromu Arakawa]
Sailor Moon:
  zh: 美少女战士
  type: series
  about: ["an anime and manga about schoolgirls who guard the Earth", "一部讲少女变身守护地球的动漫"]
  country: [Japan]
  genre: [anime, fantasy]
  author: [Naoko Takeuchi]
Crayon Shin-chan:
  zh: 蜡笔小新
  type: series
  about: ["an anime and manga about a cheeky five-year-old", "一部讲五岁顽童日常的动漫"]
  country: [Japan]
  genre: [anime, comedy]
Reply 1988:
  zh: 请回答1988
  type: series
  about: ["a drama about five families in one Seoul alley", "一部讲首尔胡同里五户人家的韩剧"]
  released: "2015"
  country: [South Korea]
  genre: [drama, comedy]
  set_in: [Seoul]
The Knockout:
  zh: 狂飙
  type: series
  ambiguous: yes
  about: ["a crime drama about a policeman and a fishmonger turned gang boss", "一部讲刑警与鱼贩出身的黑老大较量的剧"]
  released: "2023"
  country: [China]
  genre: [crime, drama]
Joy of Life:
  zh: 庆余年
  type: series
  ambiguous: yes
  about: ["a costume drama about a young man with modern memories", "一部讲带着现代记忆的少年闯荡朝堂的古装剧"]
  released: "2019"
  country: [China]
  genre: [drama]
The Untamed:
  zh: 陈情令
  type: series
  ambiguous: yes
  about: ["a fantasy drama about two cultivators unravelling an old plot", "一部改编自《魔道祖师》的古装剧"]
  released: "2019"
  country: [China]
  genre: [fantasy]
My Fair Princess:
  zh: 还珠格格
  type: series
  about: ["a costume drama about a street girl mistaken for a princess", "一部讲民间女子误当格格的古装剧"]
  released: "1998"
  genre: [romance, comedy]
iPartment:
  zh: 爱情公寓
  type: series
  about: ["a sitcom about young people sharing flats", "一部讲合租年轻人的情景喜剧"]
  released: "2009"
  country: [China]
  genre: [sitcom, comedy]
Fortnite:
  zh: 堡垒之夜
  type: game
  about: ["an online game of shooting and building", "一款边射击边建造的网络游戏"]
  released: "2017"
  developer: [Epic Games]
Roblox:
  zh: 罗布乐思
  type: game
  about: ["a platform where players build and share games", "一个让玩家自己做游戏的平台"]
  released: "2006"
Grand Theft Auto:
  zh: 侠盗猎车手
  aliases: [GTA]
  type: game
  about: ["a series of open-world crime games", "一个开放世界犯罪题材游戏系列"]
  released: "1997"
  developer: [Rockstar North]
  genre: [action]
Red Dead Redemption 2:
  zh: 荒野大镖客2
  type: game
  about: ["an open-world game about outlaws in the American West", "一款西部题材的开放世界游戏"]
  released: "2018"
  developer: [Rockstar Games]
  genre: [action, adventure]
Elden Ring:
  zh: 艾尔登法环
  aliases: [老头环]
  type: game
  about: ["a famously hard open-world fantasy game", "一款以高难度著称的开放世界游戏"]
  released: "2022"
  developer: [FromSoftware]
  genre: [role-playing game, fantasy]
  note: ["George R. R. Martin helped to write the mythology of Elden Ring.", "《艾尔登法环》的世界观有乔治·R·R·马丁参与创作。"]
Dark Souls:
  zh: 黑暗之魂
  type: game
  about: ["a bleak and demanding fantasy game", "一款阴郁又硬核的动作角色扮演游戏"]
  released: "2011"
  developer: [FromSoftware]
  genre: [role-playing game]
The Witcher 3:
  zh: 巫师3
  type: game
  about: ["a role-playing game about a monster hunter", "一款以猎魔人为主角的角色扮演游戏"]
  released: "2015"
  developer: [CD Projekt Red]
  genre: [role-playing game, fantasy]
Cyberpunk 2077:
  zh: 赛博朋克2077
  type: game
  about: ["a role-playing game set in a neon city of the future", "一款以夜之城为舞台的角色扮演游戏"]
  released: "2020"
  developer: [CD Projekt Red]
  genre: [role-playing game, science fiction]
Skyrim:
  zh: 上古卷轴5
  type: game
  about: ["an open-world game of dragons and snowy mountains", "一款有巨龙和雪山的开放世界游戏"]
  released: "2011"
  genre: [role-playing game, fantasy]
Baldur's Gate 3:
  zh: 博德之门3
  type: game
  about: ["a role-playing game built on Dungeons and Dragons", "一款基于龙与地下城规则的角色扮演游戏"]
  released: "2023"
  genre: [role-playing game, fantasy]
World of Warcraft:
  zh: 魔兽世界
  type: game
  about: ["an online role-playing game set in Azeroth", "一款以艾泽拉斯为舞台的网络游戏"]
  released: "2004"
  developer: [Blizzard Entertainment]
  genre: [role-playing game]
Overwatch:
  zh: 守望先锋
  type: game
  ambiguous: yes
  about: ["a team shooting game with a cast of heroes", "一款团队英雄射击游戏"]
  released: "2016"
  developer: [Blizzard Entertainment]
Counter-Strike:
  zh: 反恐精英
  aliases: [CSGO]
  type: game
  about: ["a tactical team shooting game", "一款经典的团队射击游戏"]
  developer: [Valve]
Call of Duty:
  zh: 使命召唤
  type: game
  ambiguous: yes
  about: ["a series of military shooting games", "一个军事射击游戏系列"]
  released: "2003"
  genre: [action]
Valorant:
  zh: 无畏契约
  type: game
  about: ["a five-a-side tactical shooting game", "一款五对五的战术射击游戏"]
  released: "2020"
  developer: [Riot Games]
PUBG:
  zh: 绝地求生
  type: game
  about: ["a shooting game in which the last of a hundred players wins", "一款百人竞技的生存射击游戏"]
  released: "2017"
Mario Kart:
  zh: 马力欧卡丁车
  aliases: [马里奥赛车, 马里奥卡丁车]
  type: game
  about: ["a series of racing games with Mario and friends", "马力欧和伙伴们的赛车游戏系列"]
  released: "1992"
  developer: [Nintendo]
The Sims:
  zh: 模拟人生
  type: game
  ambiguous: yes
  about: ["a game about running the lives of little people", "一款经营虚拟小人生活的游戏"]
  released: "2000"
  genre: [simulation game]
The Last of Us:
  zh: 最后生还者
  type: game
  ambiguous: yes
  about: ["a game about a man and a girl crossing a ruined America", "一款讲大叔和少女穿越末日美国的游戏"]
  released: "2013"
  genre: [action, adventure]
Plants vs. Zombies:
  zh: 植物大战僵尸
  type: game
  about: ["a game in which plants defend a house", "一款用植物守家的塔防游戏"]
  released: "2009"
  genre: [strategy game]
"Honkai: Star Rail":
  zh: 崩坏：星穹铁道
  aliases: [星穹铁道]
  type: game
  about: ["a turn-based role-playing game about a train through space", "一款太空题材的回合制游戏"]
  released: "2023"
  developer: [miHoYo]
  genre: [role-playing game]
Dungeons and Dragons:
  zh: 龙与地下城
  aliases: ["Dungeons & Dragons", DnD]
  type: game
  about: ["a tabletop game of dice and shared storytelling", "一款靠骰子和想象推进的桌面角色扮演游戏"]
  released: "1974"
  genre: [role-playing game, fantasy]
Monopoly:
  zh: 大富翁
  type: game
  ambiguous: yes
  about: ["a board game about buying streets and charging rent", "一款买地收租的桌游"]
Scrabble:
  zh: 拼字游戏
  type: game
  ambiguous: yes
  about: ["a board game in which words are made from letter tiles", "一款用字母块拼单词的桌游"]
  genre: [puzzle game]
sudoku:
  zh: 数独
  type: game
  about: ["a puzzle in which a grid is filled with the digits one to nine", "一种在九宫格里填数字的益智游戏"]
  genre: [puzzle game]
Ariana Grande:
  zh: 爱莉安娜·格兰德
  type: musician
  about: ["an American pop singer with a very wide range", "音域宽广的美国流行歌手"]
  born: "1993"
  birthplace: [Florida]
  nationality: [United States]
  genre: [pop, "R&B"]
Rihanna:
  zh: 蕾哈娜
  type: musician
  about: ["a pop singer and businesswoman from Barbados", "来自巴巴多斯的流行歌手"]
  born: "1988"
  nationality: [Barbados]
  genre: [pop, "R&B"]
Bruno Mars:
  zh: 布鲁诺·马尔斯
  aliases: [火星哥]
  type: musician
  about: ["an American singer who mixes pop, funk and soul", "融合流行、放克和灵魂乐的美国歌手"]
  born: "1985"
  birthplace: [Honolulu]
  nationality: [United States]
  genre: [pop, "R&B"]
Justin Bieber:
  zh: 贾斯汀·比伯
  aliases: [Bieber, 比伯]
  type: musician
  about: ["a Canadian pop singer discovered on YouTube", "靠网络视频成名的加拿大歌手"]
  born: "1994"
  nationality: [Canada]
  genre: [pop]
Drake:
  zh: 德雷克
  type: musician
  ambiguous: yes
  about: ["a Canadian rapper and singer", "加拿大说唱歌手"]
  born: "1986"
  birthplace: [Toronto]
  nationality: [Canada]
  genre: [hip-hop]
The Weeknd:
  zh: 威肯
  aliases: [盆栽哥]
  type: musician
  about: ["a Canadian singer of moody pop and R&B", "加拿大流行和节奏布鲁斯歌手"]
  born: "1990"
  birthplace: [Toronto]
  nationality: [Canada]
  genre: [pop, "R&B"]
Dua Lipa:
  zh: 杜阿·利帕
  type: musician
  about: ["a London-born singer of dance pop", "出生于伦敦的流行舞曲歌手"]
  born: "1995"
  birthplace: [London]
  nationality: [United Kingdom]
  genre: [pop]
Harry Styles:
  zh: 哈里·斯泰尔斯
  type: musician
  about: ["an English singer who started out in One Direction", "从单向组合出道的英国歌手"]
  born: "1994"
  nationality: [United Kingdom]
  genre: [pop]
Olivia Rodrigo:
  zh: 奥利维亚·罗德里戈
  type: musician
  about: ["an American singer-songwriter", "美国创作歌手"]
  born: "2003"
  birthplace: [California]
  nationality: [United States]
  genre: [pop]
Lana Del Rey:
  zh: 拉娜·德雷
  aliases: [打雷姐]
  type: musician
  about: ["an American singer of slow, cinematic songs", "曲风复古忧郁的美国歌手"]
  born: "1985"
  birthplace: [New York City]
  nationality: [United States]
  genre: [pop, indie]
Shakira:
  zh: 夏奇拉
  type: musician
  about: ["a Colombian singer and dancer", "哥伦比亚歌手"]
  born: "1977"
  birthplace: [Barranquilla, Colombia]
  nationality: [Colombia]
  genre: [pop]
  birthplace_in_words: ["Shakira was born in Barranquilla, Colombia.", "夏奇拉出生在哥伦比亚的巴兰基亚。"]
Mariah Carey:
  zh: 玛丽亚·凯莉
  type: musician
  about: ["an American singer famous for her high notes", "以海豚音著称的美国歌手"]
  born: "1969"
  nationality: [United States]
  genre: [pop, "R&B"]
Britney Spears:
  zh: 布兰妮
  type: musician
  about: ["an American pop singer", "美国流行歌手"]
  born: "1981"
  birthplace: [Mississippi]
  nationality: [United States]
  genre: [pop]
Amy Winehouse:
  zh: 艾米·怀恩豪斯
  type: musician
  about: ["an English soul and jazz singer", "英国灵魂乐和爵士歌手"]
  born: "1983"
  died: "2011"
  birthplace: [London]
  nationality: [United Kingdom]
  genre: [soul music, jazz]
Frank Sinatra:
  zh: 弗兰克·辛纳屈
  aliases: [Sinatra]
  type: musician
  about: ["an American singer and actor", "美国歌手、演员"]
  born: "1915"
  died: "1998"
  birthplace: [Hoboken, New Jersey, United States]
  nationality: [United States]
  genre: [jazz, pop]
  birthplace_in_words: ["Frank Sinatra was born in Hoboken, New Jersey.", "弗兰克·辛纳屈出生在新泽西州的霍博肯。"]
Bruce Springsteen:
  zh: 布鲁斯·斯普林斯汀
  aliases: [Springsteen]
  type: musician
  about: ["an American rock singer nicknamed the Boss", "绰号“老板”的美国摇滚歌手"]
  born: "1949"
  birthplace: [New Jersey]
  nationality: [United States]
  genre: [rock]
Joker Xue:
  zh: 薛之谦
  aliases: [Xue Zhiqian]
  type: musician
  about: ["a Chinese singer-songwriter known for ballads", "以情歌见长的创作歌手"]
  born: "1983"
  birthplace: [Shanghai]
  nationality: [China]
  genre: [Mandopop]
Li Ronghao:
  zh: 李荣浩
  type: musician
  about: ["a Chinese singer-songwriter and producer", "创作歌手、音乐制作人"]
  born: "1985"
  birthplace: [Bengbu, Anhui, China]
  nationality: [China]
  genre: [Mandopop]
  plays: [guitar]
  birthplace_in_words: ["Li Ronghao was born in Bengbu, Anhui, China.", "李荣浩出生在安徽的蚌埠。"]
Zhou Shen:
  zh: 周深
  type: musician
  about: ["a Chinese singer with a high, clear voice", "嗓音空灵的歌手"]
  born: "1992"
  birthplace: [Hunan]
  nationality: [China]
  genre: [Mandopop]
Mao Buyi:
  zh: 毛不易
  type: musician
  about: ["a Chinese singer-songwriter who trained as a nurse", "学护理出身的创作歌手"]
  born: "1994"
  birthplace: [Heilongjiang]
  nationality: [China]
  genre: [Mandopop]
Jolin Tsai:
  zh: 蔡依林
  type: musician
  about: ["a pop singer and dancer from Taiwan", "来自台湾的唱跳歌手"]
  born: "1980"
  genre: [Mandopop]
Wang Leehom:
  zh: 王力宏
  type: musician
  about: ["an American-born Mandopop singer-songwriter", "出生于美国的华语创作歌手"]
  born: "1976"
  birthplace: [New York (state)]
  genre: [Mandopop, "R&B"]
Fish Leong:
  zh: 梁静茹
  type: musician
  about: ["a Malaysian singer of love songs", "来自马来西亚的情歌歌手"]
  born: "1978"
  nationality: [Malaysia]
  genre: [Mandopop]
Pu Shu:
  zh: 朴树
  type: musician
  about: ["a Chinese folk-rock singer-songwriter", "唱过《平凡之路》的创作歌手"]
  born: "1973"
  birthplace: [Nanjing]
  nationality: [China]
  genre: [folk music, rock]
One Direction:
  zh: 单向组合
  type: band
  plural: yes
  ambiguous: yes
  about: ["a boy band formed on a British talent show", "从英国选秀节目走出的男子组合"]
  founded: "2010"
  country: [United Kingdom]
  genre: [pop]
Imagine Dragons:
  zh: 梦龙乐队
  aliases: [梦龙]
  type: band
  plural: yes
  about: ["a pop-rock band from Las Vegas", "来自拉斯维加斯的摇滚乐队"]
  founded: "2008"
  country: [United States]
  genre: [rock, pop]
Maroon 5:
  zh: 魔力红
  type: band
  plural: yes
  about: ["a pop band from Los Angeles", "来自洛杉矶的流行乐队"]
  country: [United States]
  genre: [pop]
Fleetwood Mac:
  zh: 佛利伍麦克
  type: band
  plural: yes
  about: ["a British and American rock band", "一支英美混合的摇滚乐队"]
  founded: "1967"
  genre: [rock]
AC/DC:
  zh: AC/DC乐队
  aliases: [ACDC]
  type: band
  plural: yes
  about: ["an Australian hard rock band", "澳大利亚的硬摇滚乐队"]
  founded: "1973"
  country: [Australia]
  genre: [rock]
U2:
  zh: U2乐队
  type: band
  plural: yes
  about: ["a rock band from Dublin", "来自都柏林的摇滚乐队"]
  founded: "1976"
  country: [Ireland]
  genre: [rock]
Shape of You:
  zh: Shape of You
  type: song
  ambiguous: yes
  about: ["a pop hit with a marimba-like beat", "一首节奏轻快的流行热单"]
  performer: [Ed Sheeran]
  released: "2017"
  genre: [pop]
Blinding Lights:
  zh: Blinding Lights
  type: song
  ambiguous: yes
  about: ["a synth-pop hit with an eighties sound", "一首八十年代风格的合成器流行曲"]
  performer: [The Weeknd]
  released: "2019"
  genre: [pop]
Wonderwall:
  zh: Wonderwall
  type: song
  about: ["a Britpop singalong", "一首英伦摇滚名曲"]
  performer: [Oasis]
  released: "1995"
  genre: [rock]
Common Jasmine Orange:
  zh: 七里香
  aliases: [Qi Li Xiang]
  type: song
  about: ["a summery love song", "一首充满夏日气息的情歌"]
  performer: [Jay Chou]
  released: "2004"
  genre: [Mandopop]
Glorious Years:
  zh: 光辉岁月
  type: song
  ambiguous: yes
  about: ["a Cantonese rock song written for Nelson Mandela", "一首献给曼德拉的粤语摇滚歌曲"]
  performer: [Beyond]
  released: "1990"
  genre: [Cantopop, rock]
Emma (novel):
  zh: 爱玛
  type: book
  ambiguous: yes
  about: ["a novel about a young woman who fancies herself a matchmaker", "一部讲富家小姐乱点鸳鸯谱的小说"]
  author: [Jane Austen]
  released: "1815"
  genre: [classic literature, romance]
Sense and Sensibility:
  zh: 理智与情感
  type: book
  about: ["a novel about two very different sisters in love", "一部讲两姐妹不同爱情观的小说"]
  author: [Jane Austen]
  released: "1811"
  genre: [classic literature, romance]
Great Expectations:
  zh: 远大前程
  type: book
  ambiguous: yes
  about: ["a novel about an orphan with a secret benefactor", "一部讲孤儿得到神秘资助的小说"]
  author: [Charles Dickens]
  released: "1861"
  genre: [classic literature]
A Tale of Two Cities:
  zh: 双城记
  type: book
  about: ["a novel of London and Paris during the French Revolution", "一部以法国大革命为背景的小说"]
  author: [Charles Dickens]
  released: "1859"
  genre: [classic literature, historical fiction]
Little Women:
  zh: 小妇人
  type: book
  ambiguous: yes
  about: ["a novel about four sisters growing up", "一部讲四姐妹成长的小说"]
  author: [Louisa May Alcott]
  released: "1868"
  genre: [classic literature]
Gone with the Wind:
  zh: 飘
  aliases: [乱世佳人]
  type: book
  ambiguous: yes
  about: ["a novel about a headstrong woman in the American Civil War", "一部以美国南北战争为背景的小说"]
  author: [Margaret Mitchell]
  released: "1936"
  genre: [historical fiction, romance]
The Hunger Games:
  zh: 饥饿游戏
  type: book
  about: ["a novel about a girl forced into a televised fight for survival", "一部讲少女被迫参加生存竞赛的小说"]
  author: [Suzanne Collins]
  released: "2008"
  genre: [dystopian fiction]
The Chronicles of Narnia:
  zh: 纳尼亚传奇
  aliases: [Narnia]
  type: book
  about: ["a series of seven books about a magical land", "一套讲魔法王国的七部童话"]
  author: [C. S. Lewis]
  released: "1950"
  genre: [fantasy, children's fiction]
The Da Vinci Code:
  zh: 达·芬奇密码
  aliases: [达芬奇密码]
  type: book
  about: ["a thriller about clues hidden in famous art", "一部在名画里解谜的悬疑小说"]
  author: [Dan Brown]
  released: "2003"
  genre: [thriller, mystery]
The Alchemist:
  zh: 牧羊少年奇幻之旅
  type: book
  ambiguous: yes
  about: ["a fable about a shepherd who follows a dream of treasure", "一部讲牧羊少年寻宝的寓言小说"]
  author: [Paulo Coelho]
  released: "1988"
Lord of the Flies:
  zh: 蝇王
  type: book
  about: ["a novel about schoolboys stranded on an island", "一部讲一群男孩流落荒岛的小说"]
  author: [William Golding]
  released: "1954"
  genre: [classic literature]
Fahrenheit 451:
  zh: 华氏451
  type: book
  about: ["a novel about a future in which books are burned", "一部讲焚书社会的小说"]
  author: [Ray Bradbury]
  released: "1953"
  genre: [dystopian fiction, science fiction]
The Count of Monte Cristo:
  zh: 基督山伯爵
  aliases: [基督山恩仇记]
  type: book
  about: ["a novel about a wronged sailor's long revenge", "一部讲蒙冤水手复仇的小说"]
  author: [Alexandre Dumas]
  genre: [adventure, classic literature]
The Metamorphosis:
  zh: 变形记
  type: book
  ambiguous: yes
  about: ["a story about a man who wakes up as an insect", "一篇讲推销员变成甲虫的小说"]
  author: [Franz Kafka]
  released: "1915"
  genre: [literary fiction]
Robinson Crusoe:
  zh: 鲁滨逊漂流记
  aliases: [鲁滨孙漂流记]
  type: book
  about: ["a novel about a castaway on a desert island", "一部讲荒岛求生的小说"]
  author: [Daniel Defoe]
  released: "1719"
  genre: [adventure, classic literature]
Winnie-the-Pooh:
  zh: 小熊维尼
  type: book
  about: ["a book of stories about a bear who loves honey", "一本讲爱吃蜂蜜的小熊的童话"]
  author: [A. A. Milne]
  released: "1926"
  genre: [children's fiction]
Project Hail Mary:
  zh: 挽救计划
  type: book
  about: ["a novel about a teacher who wakes alone on a spaceship", "一部讲中学老师在飞船上独自醒来的科幻小说"]
  author: [Andy Weir]
  released: "2021"
  genre: [science fiction]
Atomic Habits:
  zh: 掌控习惯
  aliases: [原子习惯]
  type: book
  about: ["a guide to building habits in small steps", "一本教人从小处养成习惯的书"]
  author: [James Clear]
  released: "2018"
  genre: [non-fiction]
The Moon and Sixpence:
  zh: 月亮与六便士
  aliases: [月亮和六便士]
  type: book
  about: ["a novel about a stockbroker who leaves everything to paint", "一部讲证券经纪人抛下一切去画画的小说"]
  author: [W. Somerset Maugham]
  released: "1919"
  genre: [literary fiction]
The Miracles of the Namiya General Store:
  zh: 解忧杂货店
  type: book
  about: ["a novel about letters of advice that cross time", "一部讲咨询信穿越时空的小说"]
  author: [Keigo Higashino]
  released: "2012"
  genre: [fantasy]
Border Town:
  zh: 边城
  type: book
  ambiguous: yes
  about: ["a novel about a ferryman's granddaughter in western Hunan", "一部讲湘西少女翠翠的小说"]
  author: [Shen Congwen]
  released: "1934"
  genre: [literary fiction]
  set_in: [Hunan]
Records of the Grand Historian:
  zh: 史记
  aliases: [Shiji]
  type: book
  about: ["a history of China from legendary times to the Han dynasty", "中国第一部纪传体通史"]
  author: [Sima Qian]
  genre: [non-fiction]
Strange Tales from a Chinese Studio:
  zh: 聊斋志异
  aliases: [聊斋]
  type: book
  about: ["a collection of tales about ghosts and fox spirits", "一部写花妖狐鬼的文言小说集"]
  author: [Pu Songling]
  genre: [classic literature, fantasy]
The Return of the Condor Heroes:
  zh: 神雕侠侣
  type: book
  about: ["a martial arts novel about a pupil in love with his teacher", "一部讲杨过和小龙女的武侠小说"]
  author: [Jin Yong]
  released: "1959"
  genre: [martial arts fiction]
The Smiling, Proud Wanderer:
  zh: 笑傲江湖
  type: book
  about: ["a martial arts novel about a carefree swordsman", "一部以令狐冲为主角的武侠小说"]
  author: [Jin Yong]
  released: "1967"
  genre: [martial arts fiction]
Mickey Mouse:
  zh: 米老鼠
  aliases: [米奇]
  type: character
  about: ["Disney's cartoon mouse", "迪士尼的招牌卡通形象"]
  released: "1928"
Superman:
  zh: 超人
  type: character
  ambiguous: yes
  about: ["a superhero from the planet Krypton", "来自氪星的超级英雄"]
  released: "1938"
James Bond:
  zh: 詹姆斯·邦德
  aliases: [邦德]
  type: character
  about: ["a fictional British spy, code number 007", "代号007的虚构英国特工"]
Pikachu:
  zh: 皮卡丘
  type: character
  about: ["a yellow electric Pokémon", "一只会放电的黄色宝可梦"]
Santa Claus:
  zh: 圣诞老人
  aliases: [Father Christmas]
  type: character
  about: ["the red-coated bringer of Christmas presents", "传说中在圣诞节送礼物的老人"]
steak:
  zh: 牛排
  type: dish
  about: ["a thick slice of beef, grilled or fried", "煎或烤的厚切牛肉"]
  ingredient: [beef]
fried chicken:
  zh: 炸鸡
  type: dish
  about: ["chicken fried in a crisp coating", "裹粉炸得酥脆的鸡肉"]
  ingredient: [chicken, flour]
French fries:
  zh: 薯条
  aliases: [fries]
  type: dish
  plural: yes
  about: ["deep-fried strips of potato", "油炸的土豆条"]
  ingredient: [potato, salt]
sandwich:
  en: a sandwich
  zh: 三明治
  type: dish
  about: ["a filling between slices of bread", "两片面包夹着馅料的简餐"]
  note: ["The sandwich is named after an eighteenth-century English earl.", "三明治得名于十八世纪的一位英国伯爵。"]
hot dog:
  en: a hot dog
  zh: 热狗
  type: dish
  about: ["a sausage in a long bun", "夹着香肠的长面包"]
  origin: [United States, Germany]
burrito:
  en: a burrito
  zh: 墨西哥卷
  type: dish
  about: ["a flour tortilla rolled round a filling", "用面饼卷上馅料的墨西哥食物"]
  origin: [Mexico]
macaroni cheese:
  zh: 芝士通心粉
  aliases: [mac and cheese, macaroni and cheese]
  type: dish
  about: ["pasta baked in cheese sauce", "拌着奶酪酱焗的通心粉"]
  ingredient: [pasta, cheese, milk]
shepherd's pie:
  zh: 牧羊人派
  type: dish
  about: ["minced lamb baked under mashed potato", "肉末上铺土豆泥烤成的菜"]
  origin: [United Kingdom, Ireland]
  ingredient: [lamb, potato, onion]
omelette:
  en: an omelette
  zh: 煎蛋卷
  aliases: [omelet, 欧姆蛋]
  type: dish
  about: ["beaten eggs cooked in a pan", "蛋液摊熟后卷起的菜"]
  ingredient: [egg, butter]
Caesar salad:
  zh: 凯撒沙拉
  type: dish
  about: ["a lettuce salad with croutons and parmesan", "加面包丁和奶酪的生菜沙拉"]
  origin: [Mexico]
  note: ["Caesar salad is named after a restaurant owner in Tijuana, not the Roman.", "凯撒沙拉得名于墨西哥一位餐馆老板，和凯撒大帝没关系。"]
butter chicken:
  zh: 黄油鸡
  type: dish
  about: ["chicken in a creamy tomato sauce", "用番茄奶油酱汁烧的印度鸡肉菜"]
  origin: [India]
  ingredient: [chicken, tomato, butter, yoghurt]
kebab:
  en: a kebab
  zh: 土耳其烤肉
  type: dish
  about: ["meat grilled on a skewer or spit", "串起来或叠起来烤的肉"]
  origin: [Middle East]
cheesecake:
  zh: 芝士蛋糕
  type: dish
  about: ["a dessert of soft cheese on a biscuit base", "用奶油奶酪做的甜点"]
  ingredient: [cheese, sugar, egg]
brownies:
  zh: 布朗尼
  type: dish
  plural: yes
  about: ["dense squares of chocolate cake", "口感扎实的巧克力蛋糕"]
  origin: [United States]
  ingredient: [chocolate, butter, sugar, egg, flour]
apple pie:
  zh: 苹果派
  type: dish
  about: ["apples baked in pastry", "酥皮包着苹果烤成的甜点"]
  ingredient: [apple, flour, butter, sugar]
doughnuts:
  zh: 甜甜圈
  aliases: [donut]
  type: dish
  plural: yes
  about: ["sweet rings or balls of fried dough", "油炸的环形甜点"]
  ingredient: [flour, sugar, yeast]
sashimi:
  zh: 刺身
  aliases: [生鱼片]
  type: dish
  about: ["thin slices of raw fish", "切片生吃的鱼鲜"]
  origin: [Japan]
  ingredient: [fish]
udon:
  zh: 乌冬面
  type: dish
  about: ["a thick, chewy wheat noodle", "一种粗而筋道的日式面条"]
  origin: [Japan]
  ingredient: [flour, salt]
tteokbokki:
  zh: 辣炒年糕
  type: dish
  about: ["rice cakes in a sweet, hot sauce", "用甜辣酱炒的韩式年糕"]
  origin: [South Korea]
  ingredient: [rice, chilli]
baozi:
  zh: 包子
  aliases: [steamed bun]
  type: dish
  about: ["a steamed bun with a filling", "带馅的发面蒸食"]
  origin: [China]
  ingredient: [flour, yeast, pork]
congee:
  zh: 粥
  aliases: [稀饭]
  type: dish
  about: ["a soft rice porridge", "用米熬成的稀软主食"]
  ingredient: [rice, water]
youtiao:
  zh: 油条
  type: dish
  about: ["a stick of fried dough eaten at breakfast", "早餐常吃的油炸面食"]
  origin: [China]
  ingredient: [flour, salt]
malatang:
  zh: 麻辣烫
  type: dish
  about: ["a pick-your-own bowl cooked in spicy broth", "自选食材在麻辣汤里烫熟的小吃"]
  origin: [Sichuan, China]
  origin_in_words: ["Malatang comes from Sichuan, in China.", "麻辣烫源自四川。"]
twice-cooked pork:
  zh: 回锅肉
  type: dish
  about: ["pork that is simmered and then stir-fried with bean paste", "先煮后炒的经典川菜"]
  origin: [Sichuan, China]
  origin_in_words: ["Twice-cooked pork is a Chinese dish from Sichuan.", "回锅肉是四川的家常名菜。"]
  ingredient: [pork, chilli]
yuxiang shredded pork:
  zh: 鱼香肉丝
  type: dish
  about: ["shredded pork in a sweet, sour and spicy sauce", "咸甜酸辣兼备的炒肉丝"]
  origin: [Sichuan, China]
  origin_in_words: ["Yuxiang shredded pork belongs to China's Sichuan cooking.", "鱼香肉丝是一道川菜。"]
  ingredient: [pork, chilli, vinegar, sugar]
  note: ["Yuxiang shredded pork is named fish-fragrant, but has no fish in it.", "鱼香肉丝里其实没有鱼。"]
dan dan noodles:
  zh: 担担面
  type: dish
  plural: yes
  about: ["noodles with minced pork and chilli oil", "拌着肉末和红油的面条"]
  origin: [Sichuan, China]
  origin_in_words: ["Dan dan noodles come from Sichuan, in south-west China.", "担担面是四川的小吃。"]
  ingredient: [noodles, pork, chilli, Sichuan pepper]
pickled cabbage fish:
  zh: 酸菜鱼
  aliases: [suancai yu]
  type: dish
  about: ["sliced fish in a sour, spicy broth", "用酸菜煮鱼片的菜"]
  origin: [Chongqing, China]
  origin_in_words: ["Pickled cabbage fish comes from Chongqing, in China.", "酸菜鱼源自重庆。"]
hot dry noodles:
  zh: 热干面
  aliases: [reganmian]
  type: dish
  plural: yes
  about: ["noodles tossed in sesame paste", "拌芝麻酱吃的碱水面"]
  origin: [Wuhan, Hubei, China]
  origin_in_words: ["Hot dry noodles come from Wuhan, in central China.", "热干面是湖北武汉的招牌早点。"]
  ingredient: [noodles, sesame]
zhajiangmian:
  zh: 炸酱面
  type: dish
  about: ["noodles with a fried pork and bean sauce", "拌肉丁炸酱吃的面条"]
  origin: [Beijing, Shandong, China]
  origin_in_words: ["Zhajiangmian comes from northern China, and is a Beijing favourite.", "炸酱面是北方面食，以老北京的最有名。"]
  ingredient: [noodles, pork, soya bean, cucumber]
crossing-the-bridge noodles:
  zh: 过桥米线
  type: dish
  plural: yes
  about: ["rice noodles cooked at the table in scalding broth", "用滚烫高汤现烫的米线"]
  origin: [Yunnan, China]
  origin_in_words: ["Crossing-the-bridge noodles come from Yunnan, in China.", "过桥米线源自云南。"]
  ingredient: [rice noodles, chicken]
liangpi:
  zh: 凉皮
  type: dish
  about: ["a dish of cold, slippery noodles with chilli oil", "拌辣椒油吃的凉面皮"]
  origin: [Shaanxi, Xi'an, China]
  origin_in_words: ["Liangpi comes from Shaanxi, in north-west China.", "凉皮是陕西的特色小吃。"]
  ingredient: [flour, cucumber, chilli, vinegar]
Dongpo pork:
  zh: 东坡肉
  type: dish
  about: ["squares of pork belly braised in wine and soy sauce", "用黄酒和酱油慢炖的五花肉"]
  origin: [Hangzhou, Zhejiang, China]
  origin_in_words: ["Dongpo pork is a speciality of Hangzhou, in China.", "东坡肉是浙江杭州的名菜。"]
  ingredient: [pork, soy sauce, sugar]
guobaorou:
  zh: 锅包肉
  type: dish
  about: ["crisp slices of pork in a sweet and sour glaze", "外酥里嫩的酸甜炸肉片"]
  origin: [Harbin, Heilongjiang, China]
  origin_in_words: ["Guobaorou comes from Harbin, in north-east China.", "锅包肉是东北菜，源自哈尔滨。"]
  ingredient: [pork, sugar, vinegar]
cheung fun:
  zh: 肠粉
  aliases: [rice noodle roll]
  type: dish
  about: ["a steamed roll of thin rice batter", "米浆蒸成薄皮卷起的小吃"]
  origin: [Guangdong, Guangzhou, China]
  origin_in_words: ["Cheung fun comes from Guangdong, in southern China.", "肠粉是广东的小吃。"]
  ingredient: [rice, soy sauce]
big plate chicken:
  zh: 大盘鸡
  aliases: [dapanji]
  type: dish
  about: ["a spicy stew of chicken and potatoes over wide noodles", "鸡块和土豆同炖、配宽面吃的菜"]
  origin: [Xinjiang, China]
  origin_in_words: ["Big plate chicken comes from Xinjiang, in north-west China.", "大盘鸡是新疆的名菜。"]
  ingredient: [chicken, potato, chilli]
stinky tofu:
  zh: 臭豆腐
  type: dish
  about: ["fermented tofu with a powerful smell", "闻着臭、吃着香的发酵豆腐"]
  origin: [Changsha, Shaoxing, China]
  origin_in_words: ["Stinky tofu comes from China, where Changsha and Shaoxing are famous for it.", "臭豆腐各地都有，以长沙和绍兴的最出名。"]
  ingredient: [tofu]
latte:
  en: a latte
  zh: 拿铁
  type: drink
  about: ["espresso with plenty of steamed milk", "浓缩咖啡加大量热牛奶的饮品"]
  ingredient: [espresso, milk]
cola:
  zh: 可乐
  type: drink
  about: ["a sweet, dark fizzy drink", "一种深色的甜味汽水"]
  origin: [United States]
green tea:
  zh: 绿茶
  type: drink
  about: ["tea whose leaves are not left to oxidise", "不经发酵的茶"]
  origin: [China]
soya milk:
  zh: 豆浆
  aliases: [soy milk]
  type: drink
  about: ["a drink of ground soya beans", "黄豆磨成的饮品"]
  origin: [China]
  ingredient: [soya bean, water]
cherry:
  en: the cherry
  zh: 樱桃
  aliases: [车厘子]
  type: fruit
  ambiguous: yes
  about: ["a small, red stone fruit", "一种小巧的红色核果"]
blueberry:
  en: the blueberry
  zh: 蓝莓
  type: fruit
  about: ["a small, dark blue berry", "一种深蓝色的小浆果"]
  origin: [North America]
pear:
  en: the pear
  zh: 梨
  aliases: [梨子]
  type: fruit
  about: ["a juicy relative of the apple", "一种清甜多汁的水果"]
coconut:
  en: the coconut
  zh: 椰子
  type: fruit
  about: ["the hard-shelled fruit of a tropical palm", "热带棕榈树结的硬壳果实"]
carrot:
  en: the carrot
  zh: 胡萝卜
  type: ingredient
  about: ["a sweet orange root vegetable", "一种橙色的根菜"]
broccoli:
  zh: 西兰花
  type: ingredient
  about: ["a green vegetable of the cabbage family", "一种吃花蕾的绿色蔬菜"]
coriander:
  zh: 香菜
  aliases: [cilantro]
  type: ingredient
  about: ["a herb that people tend to love or hate", "一种有人爱有人恨的香草"]
sticky rice:
  zh: 糯米
  aliases: [glutinous rice]
  type: ingredient
  about: ["a kind of rice that clings together when cooked", "煮熟后很黏的一种米"]
rice noodles:
  zh: 米粉
  aliases: [米线]
  type: ingredient
  plural: yes
  about: ["noodles made from rice flour", "用大米做成的条状主食"]
bamboo shoots:
  zh: 竹笋
  type: ingredient
  plural: yes
  about: ["the tender young stems of bamboo", "竹子的嫩芽"]
river snails:
  zh: 螺蛳
  type: ingredient
  plural: yes
  about: ["small freshwater snails", "一种淡水螺"]
beetroot:
  zh: 甜菜根
  type: ingredient
  about: ["a sweet, deep red root vegetable", "一种紫红色的根菜"]
coffee beans:
  zh: 咖啡豆
  type: ingredient
  plural: yes
  about: ["the seeds of the coffee plant", "咖啡树果实里的种子"]
golden retriever:
  en: the golden retriever
  zh: 金毛
  aliases: [金毛犬, 金毛寻回犬]
  type: animal
  about: ["a friendly, golden-coated breed of dog", "一种性情温顺的金色大型犬"]
  origin: [Scotland]
  lifespan: ["about 10 to 12 years", "约10到12年"]
  weight: ["about 25 to 34 kilograms", "约25到34公斤"]
Labrador:
  en: the Labrador
  zh: 拉布拉多
  aliases: [Labrador retriever]
  type: animal
  about: ["a good-natured breed often trained as a guide dog", "一种常被训练成导盲犬的狗"]
  lifespan: ["about 10 to 13 years", "约10到13年"]
  weight: ["about 25 to 36 kilograms", "约25到36公斤"]
  note: ["The Labrador's ancestors helped fishermen in Newfoundland.", "拉布拉多的祖先曾在纽芬兰给渔民当帮手。"]
German shepherd:
  en: the German shepherd
  zh: 德国牧羊犬
  aliases: [德牧, Alsatian]
  type: animal
  about: ["a clever working dog much used by police", "一种常当警犬的工作犬"]
  origin: [Germany]
  lifespan: ["about 9 to 13 years", "约9到13年"]
husky:
  en: the husky
  zh: 哈士奇
  aliases: [Siberian husky, 二哈]
  type: animal
  ambiguous: yes
  about: ["an energetic, thick-coated sled dog", "一种精力旺盛的雪橇犬"]
  origin: [Siberia]
  lifespan: ["about 12 to 14 years", "约12到14年"]
  note: ["A husky can have one blue eye and one brown.", "有的哈士奇一只眼睛蓝、一只眼睛棕。"]
corgi:
  en: the corgi
  zh: 柯基
  aliases: [柯基犬]
  type: animal
  about: ["a short-legged herding dog", "一种短腿的牧牛犬"]
  origin: [Wales]
  lifespan: ["about 12 to 14 years", "约12到14年"]
  note: ["The corgi was bred to herd cattle.", "别看腿短，柯基原本是用来赶牛的。"]
poodle:
  en: the poodle
  zh: 贵宾犬
  aliases: [泰迪犬]
  type: animal
  about: ["a clever, curly-coated breed of dog", "一种聪明的卷毛犬"]
  lifespan: ["about 12 to 15 years", "约12到15年"]
  note: ["The poodle was bred to fetch ducks from water.", "贵宾犬最早是下水叼野鸭的猎犬。"]
border collie:
  en: the border collie
  zh: 边境牧羊犬
  aliases: [边牧]
  type: animal
  about: ["a tireless sheepdog, often called the cleverest breed", "一种以聪明著称的牧羊犬"]
  origin: [United Kingdom]
  lifespan: ["about 12 to 15 years", "约12到15年"]
Shiba Inu:
  en: the Shiba Inu
  zh: 柴犬
  aliases: [shiba]
  type: animal
  about: ["a small, fox-faced Japanese dog", "一种脸像狐狸的日本犬"]
  origin: [Japan]
  lifespan: ["about 13 to 16 years", "约13到16年"]
beagle:
  en: the beagle
  zh: 比格犬
  type: animal
  about: ["a small hound with a superb nose", "一种嗅觉灵敏的小猎犬"]
  origin: [United Kingdom]
  lifespan: ["about 10 to 15 years", "约10到15年"]
  note: ["Snoopy is a beagle.", "史努比就是一只比格犬。"]
dachshund:
  en: the dachshund
  zh: 腊肠犬
  aliases: [sausage dog]
  type: animal
  about: ["a long, low dog bred to hunt badgers", "一种身长腿短的猎獾犬"]
  origin: [Germany]
  lifespan: ["about 12 to 16 years", "约12到16年"]
pug:
  en: the pug
  zh: 巴哥犬
  type: animal
  about: ["a small dog with a wrinkled, flat face", "一种满脸褶子的小型犬"]
  origin: [China]
French bulldog:
  en: the French bulldog
  zh: 法国斗牛犬
  aliases: [法斗]
  type: animal
  about: ["a small, stocky dog with bat-like ears", "一种长着蝙蝠耳的小型犬"]
chihuahua:
  en: the chihuahua
  zh: 吉娃娃
  type: animal
  about: ["the smallest breed of dog", "体型最小的犬种"]
  origin: [Mexico]
  lifespan: ["about 14 to 16 years", "约14到16年"]
Samoyed:
  en: the Samoyed
  zh: 萨摩耶
  type: animal
  about: ["a fluffy white dog that seems to smile", "一种看起来总在微笑的白色犬"]
  origin: [Siberia]
  lifespan: ["about 12 to 14 years", "约12到14年"]
British Shorthair:
  en: the British Shorthair
  zh: 英国短毛猫
  aliases: [英短]
  type: animal
  about: ["a calm, round-faced breed of cat", "一种圆脸、性格沉稳的猫"]
  origin: [United Kingdom]
ragdoll:
  en: the ragdoll
  zh: 布偶猫
  aliases: [ragdoll cat]
  type: animal
  ambiguous: yes
  about: ["a large, gentle cat with blue eyes", "一种蓝眼睛、性情温顺的大型猫"]
  origin: [United States]
  note: ["The ragdoll is named for going limp when picked up.", "布偶猫被抱起来时软得像布娃娃，因此得名。"]
Siamese cat:
  en: the Siamese cat
  zh: 暹罗猫
  type: animal
  about: ["a slender, talkative cat with a dark face", "一种脸色深、爱叫的猫"]
  origin: [Thailand]
  note: ["A Siamese cat's fur grows darker on the coolest parts of its body.", "暹罗猫身上越凉的地方，毛色越深。"]
Maine Coon:
  en: the Maine Coon
  zh: 缅因猫
  type: animal
  about: ["a very large, shaggy breed of cat", "一种体型很大的长毛猫"]
  origin: [United States]
Persian cat:
  en: the Persian cat
  zh: 波斯猫
  type: animal
  about: ["a long-haired cat with a flat face", "一种扁脸的长毛猫"]
guinea pig:
  en: the guinea pig
  zh: 豚鼠
  aliases: [荷兰猪]
  type: animal
  about: ["a sociable little rodent kept as a pet", "一种常被当作宠物的啮齿动物"]
  origin: [South America]
  diet: ["hay, grass and fresh vegetables", "干草和新鲜蔬菜"]
  lifespan: ["about 5 to 7 years", "约5到7年"]
budgerigar:
  en: the budgerigar
  zh: 虎皮鹦鹉
  aliases: [budgie]
  type: animal
  about: ["a small, chatty parrot", "一种爱叫的小型鹦鹉"]
  habitat: [Australia]
  diet: ["seeds and greens", "种子和青菜"]
  lifespan: ["about 5 to 10 years", "约5到10年"]
tortoise:
  en: the tortoise
  zh: 陆龟
  type: animal
  about: ["a slow land reptile with a domed shell", "一种背壳高高隆起的陆生爬行动物"]
  diet: ["grass, leaves and flowers", "草、叶子和花"]
  lifespan: ["50 years or more, and some well over 100", "常在50年以上，有的超过100年"]
duck:
  en: the duck
  zh: 鸭子
  type: animal
  ambiguous: yes
  about: ["a water bird with webbed feet", "一种脚上有蹼的水禽"]
  diet: ["water plants, seeds and insects", "水草、种子和昆虫"]
goat:
  en: the goat
  zh: 山羊
  type: animal
  ambiguous: yes
  about: ["a sure-footed, curious farm animal", "一种善于攀爬的家畜"]
  diet: ["leaves, shrubs and grass", "树叶、灌木和草"]
  note: ["A goat has rectangular pupils.", "山羊的瞳孔是长方形的。"]
deer:
  en: the deer
  zh: 鹿
  type: animal
  about: ["a hoofed animal whose males mostly grow antlers", "一类雄性大多长角的食草动物"]
  diet: ["leaves, grass and shoots", "树叶、草和嫩芽"]
raccoon:
  en: the raccoon
  zh: 浣熊
  type: animal
  about: ["a masked mammal with nimble paws", "一种像戴着眼罩、前爪灵巧的动物"]
  habitat: [North America]
  diet: ["almost anything, from fruit to frogs", "果子、昆虫、青蛙等各种东西"]
eagle:
  en: the eagle
  zh: 鹰
  aliases: [老鹰]
  type: animal
  ambiguous: yes
  about: ["a large bird of prey with very sharp eyes", "一类视力极好的猛禽"]
  diet: ["fish, birds and small mammals", "鱼、鸟和小型哺乳动物"]
peacock:
  en: the peacock
  zh: 孔雀
  type: animal
  about: ["a bird whose male fans out a dazzling train", "一种雄鸟会开屏的大型鸟"]
  diet: ["seeds, fruit and insects", "种子、果实和昆虫"]
leopard:
  en: the leopard
  zh: 豹
  aliases: [豹子, 花豹]
  type: animal
  about: ["a spotted big cat that climbs well", "一种善于爬树的大型猫科动物"]
  habitat: [Africa, Asia]
  diet: ["antelope, deer and other animals", "羚羊、鹿等动物"]
axolotl:
  en: the axolotl
  zh: 美西螈
  aliases: [六角恐龙]
  type: animal
  about: ["a salamander that keeps its feathery gills for life", "一种终生保留外鳃的蝾螈"]
  habitat: [Mexico]
  note: ["The axolotl can regrow a lost leg.", "美西螈断了腿还能再长出来。"]
mosquito:
  en: the mosquito
  zh: 蚊子
  type: animal
  about: ["a small biting fly", "一种会叮人的小飞虫"]
  diet: ["nectar, and the female also drinks blood", "花蜜和植物汁液，雌蚊还会吸血"]
  note: ["Only the female mosquito bites.", "只有雌蚊子才叮人。"]
Tyrannosaurus rex:
  zh: 霸王龙
  aliases: [T. rex, Tyrannosaurus]
  type: animal
  about: ["a huge meat-eating dinosaur", "一种巨大的肉食恐龙"]
  about_in_words: ["Tyrannosaurus rex was a huge meat-eating dinosaur that died out 66 million years ago.", "霸王龙是一种巨大的肉食恐龙，6600万年前灭绝。"]
Zhangjiajie:
  zh: 张家界
  type: landmark
  about: ["a forest park of towering sandstone pillars", "以砂岩峰林著称的风景区"]
  located_in: [Hunan]
  country: [China]
Shaolin Temple:
  en: the Shaolin Temple
  zh: 少林寺
  type: landmark
  about: ["a Buddhist monastery famous for kung fu", "以武术闻名的佛教寺院"]
  located_in: [Henan]
  country: [China]
  founded: "495"
Leshan Giant Buddha:
  en: the Leshan Giant Buddha
  zh: 乐山大佛
  type: landmark
  about: ["a huge Buddha carved into a riverside cliff", "依山临江凿成的巨大佛像"]
  located_in: [Sichuan]
  country: [China]
  height: ["71 metres", "71米"]
  built: "803"
Oriental Pearl Tower:
  en: the Oriental Pearl Tower
  zh: 东方明珠
  aliases: [东方明珠塔]
  type: landmark
  about: ["a television tower beside the Huangpu River", "黄浦江畔的广播电视塔"]
  located_in: [Shanghai]
  country: [China]
  height: ["468 metres", "468米"]
  built: "1994"
Tiananmen Square:
  zh: 天安门广场
  type: landmark
  about: ["a vast square in the centre of Beijing", "北京市中心的大广场"]
  located_in: [Beijing]
  country: [China]
Yellow Crane Tower:
  en: the Yellow Crane Tower
  zh: 黄鹤楼
  type: landmark
  about: ["a tower above the Yangtze, celebrated in Tang poetry", "因唐诗而闻名的江南名楼"]
  located_in: [Wuhan]
  country: [China]
Canton Tower:
  en: the Canton Tower
  zh: 广州塔
  type: landmark
  about: ["a slender, twisting tower by the Pearl River", "珠江边的高塔，昵称小蛮腰"]
  located_in: [Guangzhou]
  country: [China]
  height: ["about 600 metres", "约600米"]
Gulangyu:
  zh: 鼓浪屿
  type: landmark
  about: ["a car-free islet full of old villas", "遍布老别墅的步行小岛"]
  located_in: [Xiamen]
  country: [China]
Longmen Grottoes:
  en: the Longmen Grottoes
  zh: 龙门石窟
  type: landmark
  plural: yes
  about: ["cliffs carved with tens of thousands of Buddhist figures", "伊河两岸的佛教石窟群"]
  located_in: [Luoyang]
  country: [China]
Humble Administrator's Garden:
  en: the Humble Administrator's Garden
  zh: 拙政园
  type: landmark
  about: ["a classical garden laid out in the Ming dynasty", "始建于明代的江南园林"]
  located_in: [Suzhou]
  country: [China]
Giant Wild Goose Pagoda:
  en: the Giant Wild Goose Pagoda
  zh: 大雁塔
  type: landmark
  about: ["a Tang pagoda built to hold Buddhist scriptures", "唐代为存放佛经而建的砖塔"]
  located_in: [Xi'an]
  country: [China]
Hongya Cave:
  zh: 洪崖洞
  aliases: [Hongyadong]
  type: landmark
  about: ["a cliffside stack of stilt houses, lit up at night", "依山而建、夜景出名的吊脚楼群"]
  located_in: [Chongqing]
  country: [China]
Taipei 101:
  zh: 台北101
  type: landmark
  about: ["a skyscraper shaped like a stalk of bamboo", "形似竹节的摩天大楼"]
  located_in: [Taipei]
  height: ["508 metres", "508米"]
  built: "2004"
Tokyo Tower:
  zh: 东京塔
  aliases: [东京铁塔]
  type: landmark
  about: ["an orange and white broadcasting tower", "一座橙白相间的电波塔"]
  located_in: [Tokyo]
  country: [Japan]
  height: ["333 metres", "333米"]
  built: "1958"
Times Square:
  zh: 时代广场
  aliases: [时报广场]
  type: landmark
  about: ["a Manhattan crossroads ablaze with signs", "曼哈顿布满广告屏的街区"]
  located_in: [New York City]
  country: [United States]
Central Park:
  zh: 中央公园
  type: landmark
  about: ["a large park in the middle of Manhattan", "曼哈顿中心的大公园"]
  located_in: [New York City]
  country: [United States]
Mount Rushmore:
  zh: 拉什莫尔山
  aliases: [总统山]
  type: landmark
  about: ["a cliff carved with the faces of four presidents", "刻着四位美国总统头像的山崖"]
  located_in: [South Dakota]
  country: [United States]
  built: "1941"
Yosemite:
  zh: 优胜美地
  aliases: [约塞米蒂]
  type: landmark
  about: ["a national park of granite cliffs and waterfalls", "以花岗岩峭壁和瀑布著称的国家公园"]
  located_in: [California]
  country: [United States]
London Eye:
  en: the London Eye
  zh: 伦敦眼
  type: landmark
  about: ["a giant observation wheel beside the Thames", "泰晤士河畔的巨型摩天轮"]
  located_in: [London]
  country: [United Kingdom]
  height: ["135 metres", "135米"]
Tower of London:
  en: the Tower of London
  zh: 伦敦塔
  type: landmark
  about: ["the old fortress that guards the Crown Jewels", "收藏英国王室珠宝的古堡"]
  located_in: [London]
  country: [United Kingdom]
St Paul's Cathedral:
  zh: 圣保罗大教堂
  type: landmark
  about: ["a great domed church in London", "伦敦的圆顶大教堂"]
  located_in: [London]
  country: [United Kingdom]
  architect: [Christopher Wren]
  built: "1710"
Arc de Triomphe:
  en: the Arc de Triomphe
  zh: 凯旋门
  type: landmark
  about: ["a triumphal arch ordered by Napoleon", "拿破仑下令修建的纪念拱门"]
  located_in: [Paris]
  country: [France]
  built: "1836"
  height: ["50 metres", "50米"]
Acropolis:
  en: the Acropolis
  zh: 雅典卫城
  type: landmark
  about: ["a rocky hill crowned with ancient temples", "矗立着古代神庙的山丘"]
  located_in: [Athens]
  country: [Greece]
Brandenburg Gate:
  en: the Brandenburg Gate
  zh: 勃兰登堡门
  type: landmark
  about: ["an eighteenth-century city gate", "一座十八世纪的城门"]
  located_in: [Berlin]
  country: [Germany]
  built: "1791"
Kremlin:
  en: the Kremlin
  zh: 克里姆林宫
  type: landmark
  about: ["a walled fortress at the heart of Moscow", "莫斯科市中心的宫殿城堡"]
  located_in: [Moscow]
  country: [Russia]
Hagia Sophia:
  zh: 圣索菲亚大教堂
  type: landmark
  about: ["a vast domed mosque, built as a Byzantine cathedral", "拜占庭时期建成的圆顶建筑，现为清真寺"]
  located_in: [Istanbul]
  country: [Turkey]
  built: "537"
Chichen Itza:
  zh: 奇琴伊察
  type: landmark
  about: ["a ruined Maya city with a stepped pyramid", "有阶梯金字塔的玛雅古城遗址"]
  country: [Mexico]
Mount Hua:
  zh: 华山
  aliases: [Huashan]
  type: mountain
  about: ["a sacred mountain known for its sheer paths", "五岳中以险著称的西岳"]
  located_in: [Shaanxi]
  country: [China]
  height: ["about 2,155 metres", "约2155米"]
Mount Emei:
  zh: 峨眉山
  type: mountain
  about: ["a sacred Buddhist mountain", "中国四大佛教名山之一"]
  located_in: [Sichuan]
  country: [China]
  height: ["3,099 metres", "3099米"]
Qinghai Lake:
  zh: 青海湖
  type: lake
  about: ["the largest lake in China", "中国最大的湖泊"]
  located_in: [Qinghai]
  country: [China]
Loch Ness:
  zh: 尼斯湖
  type: lake
  about: ["a deep Scottish lake with a legendary monster", "因水怪传说出名的苏格兰湖泊"]
  located_in: [Scotland]
  country: [United Kingdom]
lightning:
  zh: 闪电
  type: concept
  about: ["a giant electric spark from a storm cloud", "雷雨云里的强烈放电现象"]
  note: ["Lightning heats the air to several times the temperature of the Sun's surface.", "闪电能把空气加热到太阳表面温度的好几倍。"]
thunder:
  zh: 雷声
  type: concept
  ambiguous: yes
  about: ["the sound of air expanding around a lightning bolt", "闪电使空气急剧膨胀发出的声音"]
tide:
  en: the tide
  zh: 潮汐
  type: concept
  ambiguous: yes
  about: ["the rise and fall of the sea, caused mainly by the Moon", "主要由月球引力造成的海水涨落"]
solar eclipse:
  en: a solar eclipse
  zh: 日食
  type: concept
  about: ["what happens when the Moon passes in front of the Sun", "月球挡住太阳的天文现象"]
lunar eclipse:
  en: a lunar eclipse
  zh: 月食
  type: concept
  about: ["what happens when the Earth's shadow falls on the Moon", "月球进入地球影子的天文现象"]
comet:
  en: a comet
  zh: 彗星
  type: concept
  about: ["a ball of ice and dust that grows a tail near the Sun", "靠近太阳时会拖出尾巴的冰质天体"]
tsunami:
  en: a tsunami
  zh: 海啸
  type: concept
  about: ["a series of huge waves, usually set off by an undersea earthquake", "多由海底地震引发的巨浪"]
electricity:
  zh: 电能
  type: concept
  about: ["energy carried by electric charge", "由电荷携带的能量"]
greenhouse effect:
  en: the greenhouse effect
  zh: 温室效应
  type: concept
  about: ["the trapping of heat by gases in the atmosphere", "大气中的气体留住热量的现象"]
molecule:
  en: a molecule
  zh: 分子
  type: concept
  ambiguous: yes
  about: ["a group of atoms bonded together", "由原子结合而成的微粒"]
electron:
  en: an electron
  zh: 电子
  type: concept
  ambiguous: yes
  about: ["a tiny particle with a negative charge", "一种带负电的基本粒子"]
gene:
  en: a gene
  zh: 基因
  type: concept
  ambiguous: yes
  about: ["a stretch of DNA that carries an inherited instruction", "携带遗传信息的DNA片段"]
bacteria:
  zh: 细菌
  type: concept
  plural: yes
  about: ["living things made of a single cell with no nucleus", "没有细胞核的单细胞生物"]
virus:
  en: a virus
  zh: 病毒
  type: concept
  about: ["a tiny germ that can multiply only inside living cells", "只能在活细胞里繁殖的微小病原体"]
vaccine:
  en: a vaccine
  zh: 疫苗
  type: concept
  about: ["a medicine that trains the immune system to recognise a germ", "训练免疫系统识别病原体的制剂"]
human brain:
  en: the human brain
  zh: 大脑
  aliases: [人脑]
  type: concept
  about: ["the organ with which we think, feel and remember", "负责思考、感觉和记忆的器官"]
  note: ["The human brain uses about a fifth of the body's energy.", "大脑要消耗全身大约五分之一的能量。"]
human heart:
  en: the human heart
  zh: 心脏
  type: concept
  about: ["the muscle that pumps blood round the body", "把血液泵往全身的器官"]
  note: ["The human heart beats about 100,000 times a day.", "人的心脏一天大约跳十万次。"]
caffeine:
  zh: 咖啡因
  type: substance
  about: ["the stimulant in coffee and tea", "咖啡和茶里让人提神的物质"]
  formula: C8H10N4O2
vitamin C:
  zh: 维生素C
  type: substance
  about: ["a nutrient found in fruit and vegetables", "蔬菜水果里富含的一种营养素"]
  formula: C6H8O6
protein:
  zh: 蛋白质
  type: substance
  about: ["a nutrient that the body uses to build and repair itself", "构成和修复身体组织的营养物质"]
ozone:
  zh: 臭氧
  type: substance
  about: ["a form of oxygen that screens out ultraviolet light", "能吸收紫外线的一种气体"]
  formula: O3
Tencent:
  zh: 腾讯
  type: company
  about: ["the Chinese technology company behind WeChat", "推出微信和QQ的科技公司"]
  country: [China]
  founded: "1998"
  founder: [Ma Huateng]
  located_in: [Shenzhen]
Amazon.com:
  zh: 亚马逊公司
  aliases: [Amazon, 亚马逊]
  type: company
  about: ["an American online retailer", "美国的电商和云计算公司"]
  country: [United States]
  founded: "1994"
  founder: [Jeff Bezos]
Facebook:
  zh: 脸书
  type: company
  about: ["a social network started at Harvard", "诞生于哈佛大学的社交网站"]
  country: [United States]
  founded: "2004"
  founder: [Mark Zuckerberg]
SpaceX:
  zh: 太空探索技术公司
  type: company
  about: ["an American rocket company", "美国的火箭公司"]
  country: [United States]
  founded: "2002"
  founder: [Elon Musk]
Disney:
  zh: 迪士尼
  type: company
  about: ["an American film and theme park company", "美国的影视和主题乐园公司"]
  country: [United States]
  founded: "1923"
  founder: [Walt Disney, Roy O. Disney]
Pixar:
  zh: 皮克斯
  type: company
  about: ["the animation studio that made Toy Story", "制作《玩具总动员》的动画工作室"]
  country: [United States]
  founded: "1986"
Netflix:
  zh: 奈飞
  aliases: [网飞]
  type: company
  about: ["an American streaming service", "美国的流媒体平台"]
  country: [United States]
  founded: "1997"
  note: ["Netflix started out renting DVDs by post.", "奈飞最早是靠邮寄出租DVD起家的。"]
Lego:
  zh: 乐高
  type: company
  about: ["a Danish maker of toy bricks", "丹麦的积木玩具公司"]
  country: [Denmark]
  founded: "1932"
Epic Games:
  zh: Epic游戏
  type: company
  about: ["the American studio behind Fortnite", "开发《堡垒之夜》的美国公司"]
  country: [United States]
Rockstar Games:
  zh: R星
  type: company
  about: ["the American company that publishes Grand Theft Auto", "发行《侠盗猎车手》的美国游戏公司"]
  country: [United States]
Rockstar North:
  zh: Rockstar North
  type: company
  about: ["the Scottish studio that makes Grand Theft Auto", "开发《侠盗猎车手》的苏格兰工作室"]
  country: [United Kingdom]
FromSoftware:
  zh: FromSoftware
  type: company
  about: ["a Japanese studio known for hard games", "以高难度游戏著称的日本公司"]
  country: [Japan]
CD Projekt Red:
  zh: CD Projekt Red
  type: company
  about: ["a Polish game studio", "波兰的游戏工作室"]
  country: [Poland]
Blizzard Entertainment:
  zh: 暴雪娱乐
  type: company
  about: ["the American studio behind Warcraft", "开发《魔兽争霸》的美国公司"]
  country: [United States]
Valve:
  zh: 维尔福
  aliases: [Valve Corporation, V社]
  type: company
  ambiguous: yes
  about: ["the American game company that runs Steam", "运营Steam平台的美国游戏公司"]
  country: [United States]
Game Freak:
  zh: Game Freak
  type: company
  about: ["the Japanese studio that makes Pokémon games", "开发宝可梦游戏的日本公司"]
  country: [Japan]
Elon Musk:
  zh: 埃隆·马斯克
  aliases: [马斯克]
  type: figure
  about: ["a businessman known for Tesla and SpaceX", "因特斯拉和SpaceX闻名的企业家"]
  born: "1971"
  birthplace: [Pretoria]
Jeff Bezos:
  zh: 杰夫·贝索斯
  aliases: [Bezos, 贝索斯]
  type: figure
  about: ["the founder of Amazon", "亚马逊的创始人"]
  born: "1964"
  birthplace: [New Mexico]
  nationality: [United States]
Mark Zuckerberg:
  zh: 马克·扎克伯格
  aliases: [Zuckerberg, 扎克伯格]
  type: figure
  about: ["the best-known founder of Facebook", "脸书的主要创始人"]
  born: "1984"
  nationality: [United States]
Ma Huateng:
  zh: 马化腾
  aliases: [Pony Ma]
  type: figure
  about: ["the best-known founder of Tencent", "腾讯的主要创始人"]
  born: "1971"
  nationality: [China]
Roy O. Disney:
  zh: 罗伊·迪士尼
  type: figure
  about: ["Walt Disney's brother and business partner", "华特·迪士尼的哥哥兼合伙人"]
  died: "1971"
Fusajiro Yamauchi:
  zh: 山内房治郎
  type: figure
  about: ["the playing-card maker who founded Nintendo", "靠做花札纸牌创办任天堂的商人"]
  died: "1940"
  nationality: [Japan]
Toshio Suzuki:
  zh: 铃木敏夫
  type: figure
  about: ["a film producer at Studio Ghibli", "吉卜力工作室的制片人"]
  nationality: [Japan]
Alexey Pajitnov:
  zh: 阿列克谢·帕基特诺夫
  type: figure
  about: ["the programmer who created Tetris", "发明俄罗斯方块的程序员"]
  birthplace: [Moscow]
Eric Barone:
  zh: 埃里克·巴隆
  aliases: [ConcernedApe]
  type: figure
  about: ["the developer who made Stardew Valley on his own", "独自做出《星露谷物语》的开发者"]
  nationality: [United States]
Gustave Eiffel:
  zh: 古斯塔夫·埃菲尔
  type: figure
  about: ["a French engineer of bridges and towers", "擅长建造桥梁和铁塔的法国工程师"]
  born: "1832"
  died: "1923"
  birthplace: [Dijon, France]
  nationality: [France]
  note: ["Gustave Eiffel also designed the frame inside the Statue of Liberty.", "自由女神像内部的骨架也是古斯塔夫·埃菲尔设计的。"]
  birthplace_in_words: ["Gustave Eiffel was born in Dijon, France.", "古斯塔夫·埃菲尔出生在法国的第戎。"]
Stephen Sauvestre:
  zh: 斯蒂芬·索韦斯特
  type: figure
  about: ["the architect who gave the Eiffel Tower its arches", "为埃菲尔铁塔设计拱门的建筑师"]
  died: "1919"
  nationality: [France]
Frédéric Auguste Bartholdi:
  zh: 巴托尔迪
  aliases: [Bartholdi]
  type: figure
  about: ["the French sculptor of the Statue of Liberty", "创作自由女神像的法国雕塑家"]
  born: "1834"
  died: "1904"
  nationality: [France]
Ustad Ahmad Lahori:
  zh: 乌斯塔德·艾哈迈德·拉合里
  type: figure
  about: ["the Mughal architect credited with the Taj Mahal", "相传主持设计泰姬陵的建筑师"]
  died: "1649"
Augustus Pugin:
  zh: 奥古斯都·普金
  type: figure
  about: ["an English architect of the Gothic Revival", "英国哥特复兴式建筑师"]
  born: "1812"
  died: "1852"
  nationality: [United Kingdom]
Christopher Wren:
  zh: 克里斯托弗·雷恩
  type: figure
  about: ["the architect who rebuilt London's churches after the Great Fire", "伦敦大火后重建众多教堂的建筑师"]
  born: "1632"
  died: "1723"
  nationality: [England]
Adrian Smith:
  zh: 阿德里安·史密斯
  type: figure
  about: ["an American architect of very tall buildings", "擅长超高层建筑的美国建筑师"]
  nationality: [United States]
William F. Lamb:
  zh: 威廉·兰姆
  type: figure
  about: ["an American architect of skyscrapers", "设计摩天楼的美国建筑师"]
  died: "1952"
  nationality: [United States]
James Hoban:
  zh: 詹姆斯·霍本
  type: figure
  about: ["the Irish-born architect of the White House", "设计白宫的爱尔兰裔建筑师"]
  died: "1831"
Horace Jones:
  zh: 霍勒斯·琼斯
  type: figure
  about: ["a Victorian architect in London", "维多利亚时代的伦敦建筑师"]
  died: "1887"
  nationality: [United Kingdom]
Ictinus:
  zh: 伊克提诺斯
  type: figure
Callicrates:
  zh: 卡利克拉特
  type: figure
Tom Cruise:
  zh: 汤姆·克鲁斯
  aliases: [阿汤哥]
  type: actor
  about: ["an American actor known for doing his own stunts", "以亲自上阵做特技闻名的美国演员"]
  born: "1962"
  nationality: [United States]
Brad Pitt:
  zh: 布拉德·皮特
  type: actor
  about: ["an American actor and producer", "美国演员、制片人"]
  born: "1963"
  birthplace: [Oklahoma]
  nationality: [United States]
Johnny Depp:
  zh: 约翰尼·德普
  type: actor
  about: ["the American actor who played Jack Sparrow", "饰演杰克船长的美国演员"]
  born: "1963"
  birthplace: [Kentucky]
  nationality: [United States]
Robert Downey Jr.:
  zh: 小罗伯特·唐尼
  type: actor
  about: ["the American actor who played Iron Man", "饰演钢铁侠的美国演员"]
  born: "1965"
  birthplace: [New York City]
  nationality: [United States]
Scarlett Johansson:
  zh: 斯嘉丽·约翰逊
  type: actor
  about: ["the American actor who played Black Widow", "饰演黑寡妇的美国演员"]
  born: "1984"
  birthplace: [New York City]
  nationality: [United States]
Marilyn Monroe:
  zh: 玛丽莲·梦露
  aliases: [梦露]
  type: actor
  about: ["a Hollywood star of the 1950s", "上世纪五十年代的好莱坞巨星"]
  born: "1926"
  died: "1962"
  birthplace: [Los Angeles]
  nationality: [United States]
Arnold Schwarzenegger:
  zh: 阿诺德·施瓦辛格
  aliases: [Schwarzenegger, 施瓦辛格]
  type: actor
  about: ["an Austrian-born bodybuilder, actor and politician", "出生于奥地利的健美运动员、演员"]
  born: "1947"
Jim Carrey:
  zh: 金·凯瑞
  type: actor
  about: ["a rubber-faced comic actor from Canada", "表情丰富的加拿大裔喜剧演员"]
  born: "1962"
  nationality: [Canada]
Julia Roberts:
  zh: 朱莉娅·罗伯茨
  type: actor
  about: ["the American star of Pretty Woman", "主演《风月俏佳人》的美国演员"]
  born: "1967"
  nationality: [United States]
Emma Stone:
  zh: 艾玛·斯通
  aliases: [石头姐]
  type: actor
  about: ["an Oscar-winning American actor", "得过奥斯卡奖的美国演员"]
  born: "1988"
  birthplace: [Arizona]
  nationality: [United States]
Ryan Gosling:
  zh: 瑞恩·高斯林
  aliases: [高司令]
  type: actor
  about: ["a Canadian actor", "加拿大演员"]
  born: "1980"
  nationality: [Canada]
Cillian Murphy:
  zh: 基里安·墨菲
  type: actor
  about: ["an Irish actor", "爱尔兰演员"]
  born: "1976"
  birthplace: [Cork]
  nationality: [Ireland]
Wu Jing:
  zh: 吴京
  type: actor
  about: ["a Chinese action star and director", "武术出身的演员、导演"]
  born: "1974"
  birthplace: [Beijing]
  nationality: [China]
Shen Teng:
  zh: 沈腾
  type: actor
  about: ["a Chinese comic actor", "出身开心麻花的喜剧演员"]
  born: "1979"
  birthplace: [Heilongjiang]
  nationality: [China]
Jia Ling:
  zh: 贾玲
  type: actor
  about: ["a Chinese comedian and director", "喜剧演员、导演"]
  born: "1982"
  birthplace: [Hubei]
  nationality: [China]
Xu Zheng:
  zh: 徐峥
  type: actor
  about: ["a Chinese actor and director", "拍过《泰囧》的演员、导演"]
  born: "1972"
  birthplace: [Shanghai]
  nationality: [China]
Debbie Reynolds:
  zh: 黛比·雷诺斯
  type: actor
  died: "2016"
Christian Bale:
  zh: 克里斯蒂安·贝尔
  type: actor
Heath Ledger:
  zh: 希斯·莱杰
  type: actor
  died: "2008"
Sam Worthington:
  zh: 萨姆·沃辛顿
  type: actor
Zoe Saldaña:
  zh: 佐伊·索尔达娜
  type: actor
Sam Neill:
  zh: 山姆·尼尔
  type: actor
Laura Dern:
  zh: 劳拉·邓恩
  type: actor
Jeff Goldblum:
  zh: 杰夫·高布伦
  type: actor
Liam Neeson:
  zh: 连姆·尼森
  type: actor
Michael J. Fox:
  zh: 迈克尔·J·福克斯
  type: actor
Christopher Lloyd:
  zh: 克里斯托弗·洛伊德
  type: actor
John Travolta:
  zh: 约翰·特拉沃尔塔
  type: actor
Samuel L. Jackson:
  zh: 塞缪尔·杰克逊
  type: actor
Uma Thurman:
  zh: 乌玛·瑟曼
  type: actor
Humphrey Bogart:
  zh: 亨弗莱·鲍嘉
  type: actor
  died: "1957"
Ingrid Bergman:
  zh: 英格丽·褒曼
  type: actor
  died: "1982"
Hugh Grant:
  zh: 休·格兰特
  type: actor
Audrey Tautou:
  zh: 奥黛丽·塔图
  type: actor
Julie Andrews:
  zh: 朱莉·安德鲁斯
  type: actor
Gene Kelly:
  zh: 吉恩·凯利
  type: actor
  died: "1996"
Jack Nicholson:
  zh: 杰克·尼科尔森
  type: actor
Sigourney Weaver:
  zh: 西格妮·韦弗
  type: actor
Timothée Chalamet:
  zh: 提莫西·查拉梅
  type: actor
Elijah Wood:
  zh: 伊利亚·伍德
  type: actor
Ian McKellen:
  zh: 伊恩·麦克莱恩
  type: actor
Daniel Craig:
  zh: 丹尼尔·克雷格
  type: actor
Song Kang-ho:
  zh: 宋康昊
  type: actor
Toshiro Mifune:
  zh: 三船敏郎
  type: actor
  died: "1997"
Aamir Khan:
  zh: 阿米尔·汗
  type: actor
Margot Robbie:
  zh: 玛格特·罗比
  type: actor
Macaulay Culkin:
  zh: 麦考利·卡尔金
  type: actor
Edward Norton:
  zh: 爱德华·诺顿
  type: actor
Russell Crowe:
  zh: 罗素·克劳
  type: actor
Judy Garland:
  zh: 朱迪·嘉兰
  type: actor
  died: "1969"
Matt Damon:
  zh: 马特·达蒙
  type: actor
Jean Reno:
  zh: 让·雷诺
  type: actor
Natalie Portman:
  zh: 娜塔莉·波特曼
  type: actor
Makoto Shinkai:
  zh: 新海诚
  type: director
  about: ["a Japanese animator known for luminous skies", "以唯美画面著称的日本动画导演"]
  born: "1973"
  nationality: [Japan]
Roger Michell:
  zh: 罗杰·米歇尔
  type: director
  died: "2021"
Jean-Pierre Jeunet:
  zh: 让-皮埃尔·热内
  type: director
Robert Wise:
  zh: 罗伯特·怀斯
  type: director
  died: "2005"
Stanley Donen:
  zh: 斯坦利·多南
  type: director
  died: "2019"
Joss Whedon:
  zh: 乔斯·韦登
  type: director
Roger Allers:
  zh: 罗杰·阿勒斯
  type: director
Rob Minkoff:
  zh: 罗伯·明可夫
  type: director
Chris Buck:
  zh: 克里斯·巴克
  type: director
Jennifer Lee:
  zh: 珍妮弗·李
  type: director
Lee Unkrich:
  zh: 李·昂克里奇
  type: director
Byron Howard:
  zh: 拜伦·霍华德
  type: director
Rich Moore:
  zh: 瑞奇·摩尔
  type: director
Rajkumar Hirani:
  zh: 拉库马·希拉尼
  type: director
Andrew Lau:
  zh: 刘伟强
  type: director
Alan Mak:
  zh: 麦兆辉
  type: director
Jeffrey Lau:
  zh: 刘镇伟
  type: director
Yang Yu:
  zh: 杨宇（饺子）
  type: director
Isao Takahata:
  zh: 高畑勋
  type: director
  died: "2018"
Anthony Russo:
  zh: 安东尼·罗素
  type: director
Joe Russo:
  zh: 乔·罗素
  type: director
Jon Favreau:
  zh: 乔恩·费儒
  type: director
Greta Gerwig:
  zh: 格蕾塔·葛韦格
  type: director
Andrew Stanton:
  zh: 安德鲁·斯坦顿
  type: director
Pete Docter:
  zh: 彼特·道格特
  type: director
Brad Bird:
  zh: 布拉德·伯德
  type: director
Chris Columbus:
  zh: 克里斯·哥伦布
  type: director
David Fincher:
  zh: 大卫·芬奇
  type: director
Peter Weir:
  zh: 彼得·威尔
  type: director
Tony Scott:
  zh: 托尼·斯科特
  type: director
  died: "2012"
Victor Fleming:
  zh: 维克多·弗莱明
  type: director
  died: "1949"
Luc Besson:
  zh: 吕克·贝松
  type: director
Giuseppe Tornatore:
  zh: 朱塞佩·托纳多雷
  type: director
Wen Muye:
  zh: 文牧野
  type: director
Mick Jagger:
  zh: 米克·贾格尔
  type: musician
Keith Richards:
  zh: 基思·理查兹
  type: musician
Charlie Watts:
  zh: 查理·沃茨
  type: musician
  died: "2021"
Roger Waters:
  zh: 罗杰·沃特斯
  type: musician
David Gilmour:
  zh: 大卫·吉尔摩
  type: musician
Syd Barrett:
  zh: 西德·巴雷特
  type: musician
  died: "2006"
Robert Plant:
  zh: 罗伯特·普兰特
  type: musician
Jimmy Page:
  zh: 吉米·佩奇
  type: musician
John Paul Jones:
  zh: 约翰·保罗·琼斯
  type: musician
John Bonham:
  zh: 约翰·博纳姆
  type: musician
  died: "1980"
Agnetha Fältskog:
  zh: 昂内塔·费尔特斯科格
  type: musician
Björn Ulvaeus:
  zh: 比约恩·奥瓦尔斯
  type: musician
Benny Andersson:
  zh: 班尼·安德森
  type: musician
Anni-Frid Lyngstad:
  zh: 安妮-弗瑞德·林斯塔德
  type: musician
Chris Martin:
  zh: 克里斯·马汀
  type: musician
Jonny Buckland:
  zh: 强尼·巴克兰
  type: musician
Guy Berryman:
  zh: 盖伊·贝里曼
  type: musician
Will Champion:
  zh: 威尔·查平
  type: musician
Kurt Cobain:
  zh: 科特·柯本
  type: musician
  died: "1994"
Krist Novoselic:
  zh: 克里斯特·诺沃塞利奇
  type: musician
Dave Grohl:
  zh: 戴夫·格罗尔
  type: musician
Liam Gallagher:
  zh: 连姆·盖勒格
  type: musician
Noel Gallagher:
  zh: 诺尔·盖勒格
  type: musician
Franz Kafka:
  zh: 卡夫卡
  aliases: [Kafka]
  type: writer
  about: ["a German-language writer from Prague", "生于布拉格的德语作家"]
  born: "1883"
  died: "1924"
  birthplace: [Prague]
C. S. Lewis:
  zh: C·S·刘易斯
  aliases: [CS Lewis]
  type: writer
  about: ["a British writer and scholar", "英国作家、学者"]
  born: "1898"
  died: "1963"
  birthplace: [Belfast]
  nationality: [United Kingdom]
Alexandre Dumas:
  zh: 大仲马
  aliases: [Dumas]
  type: writer
  about: ["a French writer of adventure novels", "法国通俗小说大师"]
  born: "1802"
  died: "1870"
  nationality: [France]
W. Somerset Maugham:
  zh: 毛姆
  aliases: [Somerset Maugham, Maugham]
  type: writer
  about: ["an English novelist and playwright", "英国小说家、剧作家"]
  born: "1874"
  died: "1965"
  birthplace: [Paris]
  nationality: [United Kingdom]
Shen Congwen:
  zh: 沈从文
  type: writer
  about: ["a Chinese writer who wrote about western Hunan", "以书写湘西闻名的作家"]
  born: "1902"
  died: "1988"
  birthplace: [Hunan]
  nationality: [China]
Pu Songling:
  zh: 蒲松龄
  type: writer
  about: ["a Qing dynasty writer of ghost stories", "清代小说家"]
  born: "1640"
  died: "1715"
  birthplace: [Zibo, Shandong, China]
  nationality: [China]
  birthplace_in_words: ["Pu Songling was born in Zibo, Shandong, China.", "蒲松龄出生在山东的淄博。"]
Akira Toriyama:
  zh: 鸟山明
  type: writer
  about: ["a Japanese manga artist", "日本漫画家"]
  born: "1955"
  died: "2024"
  nationality: [Japan]
Louisa May Alcott:
  zh: 路易莎·梅·奥尔科特
  type: writer
  died: "1888"
Margaret Mitchell:
  zh: 玛格丽特·米切尔
  type: writer
  died: "1949"
Suzanne Collins:
  zh: 苏珊·柯林斯
  type: writer
Dan Brown:
  zh: 丹·布朗
  type: writer
Paulo Coelho:
  zh: 保罗·柯艾略
  type: writer
William Golding:
  zh: 威廉·戈尔丁
  type: writer
  died: "1993"
Ray Bradbury:
  zh: 雷·布拉德伯里
  type: writer
  died: "2012"
Daniel Defoe:
  zh: 丹尼尔·笛福
  type: writer
  died: "1731"
A. A. Milne:
  zh: A·A·米尔恩
  type: writer
  died: "1956"
Andy Weir:
  zh: 安迪·威尔
  type: writer
James Clear:
  zh: 詹姆斯·克利尔
  type: writer
Hajime Isayama:
  zh: 谏山创
  type: writer
Koyoharu Gotouge:
  zh: 吾峠呼世晴
  type: writer
Gosho Aoyama:
  zh: 青山刚昌
  type: writer
Takehiko Inoue:
  zh: 井上雄彦
  type: writer
Gege Akutami:
  zh: 芥见下下
  type: writer
Hiromu Arakawa:
  zh: 荒川弘
  type: writer
Naoko Takeuchi:
  zh: 武内直子
  type: writer
