# Model-written examples of the acts in which the user tells something; [brackets] mark the topic.
like:
  mood: happy
  en: ["I'm really into [jazz]", "honestly nothing beats [a long bike ride]", "my favourite food is [ramen]", "i love [cats]", "I like [swimming]", "big fan of [Terry Pratchett]",
    "yeah, I've always loved [old maps]", "I adore [Studio Ghibli films]", "lately I've been obsessed with [sourdough]", "[autumn] is my favourite season", "I enjoy [cooking for friends]", "can't get enough of [true crime podcasts]",
    "well I do like [a good thunderstorm]", "I have a soft spot for [steam trains]", "im a huge [Arsenal] fan", "[Nina Simone] is my all-time favourite singer", "I love it", "i really like them",
    "my favorite color is [green]", "I'm crazy about [Formula 1]", "not sure why, but I find [fungi] fascinating", "I could eat [mangoes] every single day", "[astronomy] has been a passion of mine for years", "I'm quite fond of [crosswords]",
    "no, but I do love [Thai food]", "i like [minecraft] a lot", "I'm a sucker for [romantic comedies]", "the thing I enjoy most is [walking by the sea]", "I'm interested in [Roman history]", "love [coffee]",
    "oh I'm mad about [horses]", "I've really got into [bouldering] this year", "my fave band is [the Cure]", "[chess] is my thing", "I prefer [tea], always have", "give me [a ghost story] and I'm happy",
    "I like [reading], especially on rainy afternoons when nobody needs me for anything", "absolutely love [the smell of rain]", "I'm passionate about [wildlife conservation]", "actually I kind of like [ironing]", "best game ever has to be [Hollow Knight]", "I never get tired of [Bach]",
    "we both love [camping]", "i luv [kpop]", "[otters] are my favourite animals", "I'm keen on [photography]", "my guilty pleasure is [reality TV]", "people think it's odd but I love [brutalist architecture]",
    "that one's my favourite", "I really enjoy [playing the drums]", "hmm, I like [spicy food]", "I'm a bit of a nerd about [fountain pens]", "I live for [live music]", "[Kyoto] is my favourite city in the world",
    "I like [dogs] more than most people", "totally hooked on [Wordle]", "I've grown to love [early mornings]", "Personally I am very partial to [blue cheese].", "I just love [dancing], it makes me feel free", "my favourite book is [Jane Eyre]"]
  zh: ["我特别喜欢[爬山]", "我喜欢[猫]", "我最爱吃[火锅]", "最近迷上了[手冲咖啡]", "我是[周杰伦]的铁粉", "对，我一直很喜欢[古典音乐]",
    "[秋天]是我最喜欢的季节", "我对[天文]很感兴趣", "超爱[螺蛳粉]", "我就爱[吃辣]", "我挺喜欢的", "我可太爱了",
    "我最喜欢的颜色是[蓝色]", "没什么比[骑车兜风]更让我开心的了", "我从小就爱[画画]", "嗯我比较喜欢[悬疑小说]", "[宫崎骏的电影]我百看不厌", "最近特别上头[拼豆]",
    "我对[毛茸茸的小动物]毫无抵抗力", "我爱[游泳]", "其实我还蛮喜欢[下雨天]的", "[芒果]我天天吃都不腻", "我最喜欢的作家是[汪曾祺]", "本人酷爱[钓鱼]",
    "我是个[足球]迷", "入坑[汉服]以后就出不来了", "不是，我更喜欢[喝茶]", "我很享受[一个人散步]", "[京剧]是我的心头好", "喜欢[看书]",
    "我特爱听[相声]", "说出来你别笑，我喜欢[做家务]", "我最喜欢的城市是[成都]", "我对[老建筑]特别着迷", "[五月天]是我最爱的乐队", "我超级喜欢[玩塞尔达]",
    "我们俩都爱[露营]", "要说最爱，那还得是[小龙虾]", "我这人就喜欢[逛菜市场]，看着那些新鲜的菜心情就好", "越来越喜欢[爵士乐]了", "我钟爱[胶片摄影]", "我蛮中意[粤语老歌]",
    "[熊猫]是我最喜欢的动物", "我的最爱是[草莓蛋糕]", "我热爱[跳舞]", "那个我也很喜欢", "我对[明朝历史]很有兴趣", "哈哈我就爱看[甜宠剧]",
    "好喜欢[海边]啊", "我沉迷[围棋]无法自拔", "个人偏爱[清淡的菜]", "[羽毛球]是我最喜欢的运动", "我很欣赏[苏东坡]", "一直都挺迷[科幻]的",
    "我喜欢[桂花的香味]", "最喜欢的电影是[《大话西游》]", "我是[脱口秀]爱好者", "呃，我喜欢[打游戏]", "真的好爱[逛博物馆]", "别人觉得无聊，可我就是喜欢[观鸟]"]
dislike:
  mood: neutral
  en: ["I can't stand [olives]", "I don't like [running]", "not a fan of [horror films]", "i hate [coriander]", "[jazz] isn't really my thing", "I've never liked [big parties]",
    "no, I don't much care for [golf]", "I'm not keen on [seafood]", "honestly I find [opera] boring", "never got into [anime]", "I don't like it", "i dont enjoy [cooking]",
    "[maths] was always my least favourite subject", "I really dislike [small talk]", "well, I'm not big on [camping]", "[sweet wine] does nothing for me", "I've gone off [coffee]", "can't bear [hot weather]",
    "everyone loves [Harry Potter] but I just don't", "I'm not into [sports]", "I avoid [shopping centres] if I can", "not my cup of tea", "i don't really like [dogs] tbh", "I loathe [ironing]",
    "I could do without [winter]", "[poetry] leaves me cold", "I don't see the appeal of [cruises]", "my least favourite food is [liver]", "yeah I never cared for them", "I have no interest in [cars]", "I tried, but I just don't enjoy [yoga]", "I hate [getting up early]"]
  zh: ["我不喜欢[跑步]", "我受不了[香菜]", "[恐怖片]不是我的菜", "我讨厌[下雨天]", "我不爱吃[苦瓜]", "对[足球]没什么兴趣",
    "我一直欣赏不来[摇滚]", "不太喜欢", "说实话我对[动漫]无感", "我最不喜欢[洗碗]", "嗯，我不怎么爱[逛街]", "[榴莲]我是真的接受不了",
    "我从小就不喜欢[数学]", "大家都爱[奶茶]，我就不爱喝", "我不是很喜欢[人多的地方]", "[甜粽子]我吃不惯", "我对那个不感冒", "不喜欢[冬天]",
    "我觉得[钓鱼]挺没意思的", "我最讨厌[早起]", "[古装剧]我看不进去", "不，我不爱[喝酒]", "我不大喜欢[拍照]", "现在不怎么喜欢[打游戏]了",
    "我get不到[盲盒]的乐趣", "[内脏]我是一口都不碰", "我挺排斥[应酬]的", "试过几次，还是不喜欢[瑜伽]", "我不喜欢[狗]", "对[诗歌]提不起兴趣", "那种我不爱看", "我向来不爱[打电话]"]
did:
  mood: neutral
  en: ["I cleaned the garage yesterday", "did the laundry this morning", "just got back from a run", "I mowed the lawn", "had a haircut today", "well, I sorted out my wardrobe",
    "i washed the car and then took a nap", "spent the afternoon answering emails", "I took the recycling out", "we moved the sofa to the other wall", "not much, just did some shopping", "I changed the tyres on my bike",
    "I worked all day", "stayed in and tidied up", "I rang the bank at lunchtime", "finally defrosted the freezer", "I walked to work today", "yeah I repotted a few plants earlier",
    "had a couple of meetings and came home", "I slept till ten", "just had a shower", "I dropped off a parcel and picked up the dry cleaning", "we played cards after dinner", "I did my homework",
    "renewed my passport last week", "I went for a swim before breakfast", "put up some curtains at the weekend", "i backed up my laptop last night", "This morning I swept the yard and cleared the gutters.", "got up early and did some stretching", "I filled in my tax return", "ran a few errands"]
  zh: ["我昨天把车库收拾了", "早上洗了衣服", "刚跑完步回来", "今天剪了个头发", "下午一直在回邮件", "没干啥，就打扫了一下卫生",
    "我把衣柜整理了一遍", "刚洗完澡", "今天上了一天班", "周末在家睡了个懒觉", "嗯，刚取了个快递", "我给花换了盆",
    "上午开了两个会", "昨晚把作业写完了", "我今天走路去上班的", "把车洗了，顺便加了油", "吃完饭下楼遛了一圈", "刚把垃圾倒了",
    "中午眯了一会儿", "今天把被子晒了", "上周换了身份证", "我们晚上打了会儿牌", "对，早上游了个泳", "给家里打了个电话",
    "把冰箱清理了一下", "今天交了水电费", "我把沙发挪到窗边了", "昨天备份了一下手机照片", "出门办了点事", "一上午就拖了地、擦了窗户，别的什么也没干", "刚换了个灯泡", "下班后做了会儿拉伸"]
went:
  en: ["we went to [Lisbon] last spring", "I was at [the zoo]", "just got back from [Vietnam]", "I visited [the British Museum] on Saturday", "i went to [a concert] last night", "I've been to [Iceland] twice",
    "we spent a week in [Cornwall]", "yeah, I was in [Chicago] in June", "popped into [the farmers' market] this morning", "I went to [a wedding] at the weekend", "we drove up to [the Lake District]", "took the kids to [the aquarium]",
    "I've been there once", "last year I travelled around [Morocco]", "went to [the beach] today", "I attended [a book fair] last month", "we stopped off in [Bruges] on the way home", "well I did go to [Glastonbury] once",
    "I was at [a football match] yesterday", "we toured [a whisky distillery]", "spent the day at [the botanical garden]", "I backpacked through [Laos] after finishing my course", "our last holiday was in [Crete]", "I checked out [the new library]",
    "we hiked up [Mount Fuji] in August", "ive been to [new york]", "came home from [Nairobi] on Tuesday", "we went there last summer", "I went along to [a quiz night] with some people from work", "we had a day out at [Windsor Castle]", "I saw [the Grand Canyon] on a road trip", "made it to [the flower show] this year"]
  zh: ["我们去年春天去了[杭州]", "今天去了[动物园]", "刚从[云南]回来", "周六逛了[故宫]", "昨晚去看了[演唱会]", "我去过[日本]两次",
    "我们在[青岛]待了一周", "对，我上个月去了趟[西安]", "早上去了[花鸟市场]", "周末参加了[一场婚礼]", "国庆自驾去了[川西]", "带孩子去了[海洋馆]",
    "那里我去过一次", "去年在[新疆]玩了半个月", "下午去[海边]转了转", "前几天去了[漫展]", "回来路上顺便去了[苏州]", "嗯，我去过[草莓音乐节]",
    "上周爬了[泰山]", "我们参观了[一家酒厂]", "在[植物园]逛了一天", "毕业旅行去的[厦门]", "上次度假去的是[清迈]", "去[新开的图书馆]看了看",
    "暑假去了[敦煌]", "[哈尔滨]我去过", "前天刚从[伦敦]飞回来", "我们去年夏天去的", "过年跟家里人一起去逛了[庙会]", "昨天去[迪士尼]了", "出差去了趟[深圳]", "今天打卡了[省博物馆]"]
ate:
  en: ["I had [dumplings] for lunch", "just ate [a bacon sandwich]", "we made [pancakes] this morning", "i cooked [a curry] last night", "had [two coffees] already", "dinner was [fish and chips]",
    "I tried [kimchi] for the first time", "yeah I grabbed [a burrito] on the way home", "baked [banana bread] today", "we ordered [pizza]", "I've just eaten", "breakfast was just [toast]",
    "I drank [a mango lassi]", "well, I had [leftover pasta]", "roasted [a chicken] on Sunday", "just finished [a bowl of pho]", "I whipped up [an omelette]", "we had [sushi] for tea",
    "ate [an apple] and that's about it", "I made [lentil soup] with whatever was left in the fridge", "had [a glass of red wine] with dinner", "we grilled [some sardines]", "i had [cereal]", "I snacked on [popcorn] all evening",
    "lunch today was [jollof rice]", "we shared [a tiramisu]", "I fried up [some mushrooms]", "already had dinner, thanks", "I ended up having [instant noodles]", "tried [oysters] at the weekend", "I brewed [a pot of oolong] earlier", "Tonight I ate [shepherd's pie]."]
  zh: ["我中午吃了[饺子]", "刚吃了[一碗牛肉面]", "早上做了[鸡蛋饼]", "昨晚炖了[排骨]", "刚喝了[一杯美式]", "晚饭吃的[麻辣烫]",
    "今天第一次吃[榴莲]", "对，路上买了[煎饼果子]吃", "下午烤了[蛋挞]", "我们点了[披萨]", "我刚吃过了", "早饭就啃了个[馒头]",
    "喝了杯[杨枝甘露]", "嗯，吃的[昨天的剩菜]", "周末包了[馄饨]", "刚干完一碗[螺蛳粉]", "随便炒了个[番茄炒蛋]", "晚上跟同事吃了[烤肉]",
    "就吃了个[苹果]", "用冰箱里剩的东西做了[蛋炒饭]", "昨天喝了点[黄酒]", "我煮了[小米粥]", "吃了[汉堡]", "夜宵吃的[烧烤]",
    "今天食堂吃的[黄焖鸡]", "我蒸了条[鲈鱼]", "中午叫的外卖，[酸菜鱼]", "吃完饭了", "最后还是吃了[泡面]", "尝了一下[豆汁]", "刚泡了壶[普洱]喝", "今晚做了[红烧肉]"]
watched:
  en: ["I'm reading [Dune]", "we watched [Paddington 2] last night", "just finished [Breaking Bad]", "i've been playing [Stardew Valley]", "I listened to [the new Adele album]", "saw [Oppenheimer] at the cinema",
    "I'm halfway through [Middlemarch]", "yeah, I read [1984] last year", "binged [The Bear] over the weekend", "I watched [a documentary about octopuses]", "started [a new crime series] yesterday", "I've seen it",
    "currently rereading [The Hobbit]", "I'm on season three of [The Crown]", "been listening to [a history podcast]", "well I just played [Portal] again", "we saw [Hamlet] on Friday", "I read [an article about sleep] this morning",
    "caught [an old western] on telly", "im watching [one piece]", "I've got two chapters left of [Wolf Hall]", "rewatched [Spirited Away] with my niece", "I put [Kind of Blue] on last night", "the last book I read was [Half of a Yellow Sun]",
    "I finally got round to seeing [Parasite]", "about twenty hours into [Elden Ring]", "I read that one ages ago", "I watched [the cup final]", "working my way through [the Poirot novels]", "just heard [a radio play] on the drive home", "we streamed [some Danish thriller]", "I watched [a movie]"]
  zh: ["我在看[《三体》]", "昨晚看了[《流浪地球》]", "刚追完[《狂飙》]", "最近在玩[星露谷]", "听了[陈奕迅的新专辑]", "在电影院看了[哪吒]",
    "[《红楼梦》]我读到一半了", "对，我去年读过[《活着》]", "周末一口气刷完了[漫长的季节]", "看了[一部讲章鱼的纪录片]", "昨天开始追[一部韩剧]", "那部我看过",
    "正在重读[《围城》]", "[老友记]看到第三季了", "最近一直在听[一个历史播客]", "嗯，刚玩了会儿[原神]", "周五看了[话剧《茶馆》]", "早上读了[一篇讲睡眠的文章]",
    "又把[甄嬛传]看了一遍", "在追[海贼王]", "[《百年孤独》]还剩两章", "陪侄女看了[千与千寻]", "今天一直在循环[《晴天》]", "最近读的一本书是[《额尔古纳河右岸》]",
    "终于把[星际穿越]补了", "[黑神话]玩到第三章了", "那本很早以前读过", "昨天看了[欧冠决赛]", "这阵子在读[东野圭吾的小说]", "开车的时候听完了[一段评书]", "刚看了[一期综艺]", "我看了[一部电影]"]
got:
  en: ["I just got [a new bike]", "bought [a pair of boots] today", "my aunt gave me [a teapot]", "i ordered [a mechanical keyboard]", "picked up [a second-hand guitar]", "we bought [a sofa]",
    "treated myself to [some headphones]", "I got [a telescope] for my birthday", "[my new phone] arrived this morning", "yeah, I finally bought [an air fryer]", "I bought it yesterday", "someone at work gave me [a cactus]",
    "found [a wool coat] in a charity shop and took it home", "I splashed out on [a decent camera]", "got [three books] in the sale", "well I just purchased [a tent]", "I was given [a watch]", "we've got [a new fridge]",
    "snagged [a record player] for twenty quid", "I received [a box of chocolates] in the post", "just upgraded to [a bigger monitor]", "i got [lego] for christmas", "my partner bought me [a scarf]", "I came home with [a rug]",
    "I've bought [a used car]", "got one last week", "I invested in [a proper chef's knife]", "the neighbours passed on [their old piano] to us", "ordered [some tulip bulbs] online", "I got myself [a Kindle]", "[the desk I ordered] came today", "bought [flowers]"]
  zh: ["我刚买了[一辆自行车]", "今天买了[一双靴子]", "姑姑送了我[一套茶具]", "下单了[一把机械键盘]", "淘到[一把二手吉他]", "我们家买了[新沙发]",
    "给自己买了[一副耳机]", "生日收到了[一台望远镜]", "[新手机]今天到了", "对，终于入手了[空气炸锅]", "昨天刚买的", "同事给了我[一盆多肉]",
    "双十一囤了[一堆纸巾]", "咬牙买了[一台相机]", "趁打折买了[三本书]", "嗯，刚入了[一顶帐篷]", "别人送了我[一块手表]", "家里添了[一台洗碗机]",
    "在闲鱼上收了[一个唱片机]", "朋友寄来了[一箱橙子]", "刚换了[新电脑]", "我买了[乐高]", "对象给我买了[一条围巾]", "逛街带回来[一块地毯]",
    "上周提了[新车]", "我也买了一个", "新买了[一口铁锅]", "邻居把[他们的旧钢琴]送给我们了", "网购了[几包花种子]", "我入手了[一个电子书阅读器]", "[我订的书桌]到货了", "买了[一束花]"]
making:
  en: ["I'm building [a bookshelf]", "I'm writing [a novel]", "working on [a patchwork quilt]", "i'm knitting [a jumper] for my dad", "we're renovating [the bathroom]", "I've been restoring [an old motorbike]",
    "I'm coding [a little puzzle game]", "yeah, I'm putting together [a photo album]", "my current project is [a garden pond]", "I'm halfway through painting [a mural]", "been recording [an album] in my bedroom", "I'm making it from scratch",
    "I'm designing [a board game]", "sewing [a costume] at the moment", "well, I'm trying to build [a robot]", "I've started writing [a screenplay]", "we're converting [a van]", "I'm carving [a chess set] out of lime wood",
    "im making [a website]", "I'm editing [a short film]", "slowly assembling [a model ship]", "I've got [a crochet blanket] on the go", "I'm composing [a piece for two cellos]", "a friend and I are developing [an app]",
    "I'm drawing [a comic]", "I'm in the middle of [a mosaic]", "I've been working on it since March", "I'm compiling [a family cookbook]", "fixing up [a dolls' house] in the evenings", "we're setting up [a podcast]", "I am drafting [my thesis]", "I'm welding [a gate] for the allotment"]
  zh: ["我在做[一个书架]", "我在写[一本小说]", "最近在缝[一床拼布被]", "在给我爸织[毛衣]", "我们正在装修[新房]", "一直在修复[一辆老摩托]",
    "我在开发[一个小游戏]", "对，在做[一本相册]", "手头的项目是[一个小鱼池]", "[那幅油画]我画到一半了", "在家录[一张专辑]", "我是从零开始自己做的",
    "我在设计[一款桌游]", "正在做[一套cos服]", "嗯，在捣鼓[一个机器人]", "开始动笔写[剧本]了", "我们在改装[一辆房车]", "我在雕[一个木头摆件]",
    "在搭[个人网站]", "我在剪[一个短片]", "正慢慢拼[一艘船模]", "最近在钩[一条毯子]", "我在写[一首歌]", "跟朋友一起做[一个小程序]",
    "我在画[漫画]", "在绣[一幅十字绣]", "从三月一直做到现在，还没做完", "我在整理[一本家庭菜谱]", "每天晚上做一点[微缩小屋]", "我们在筹备[一档播客]", "正在写[毕业论文]", "我在改造[阳台]"]
learning:
  en: ["I've started learning [pottery]", "I'm learning [Spanish]", "taking [piano] lessons", "i'm teaching myself [python]", "I just took up [archery]", "trying to learn [juggling]",
    "I signed up for a class in [calligraphy]", "yeah I'm a beginner at [salsa]", "been picking up [a bit of Korean]", "I'm having lessons in [driving]", "I'm learning it online", "I recently began [tai chi]",
    "getting the hang of [touch typing]", "I'm doing an evening course in [bookbinding]", "well, I'm new to [knitting]", "my neighbour is teaching me [chess]", "I'm learning to play [the ukulele]", "started [swimming] lessons at forty",
    "im practising [sign language]", "I've been brushing up on [my French]", "I'm three weeks into learning [the violin]", "I'm learning how to cook", "had my first [surfing] lesson", "I'm trying my hand at [watercolours]",
    "currently learning [Welsh] with an app", "I thought I'd give [fencing] a go, so I joined the beginners' group", "just started out with [woodturning]", "I'm still learning the basics", "I've been following tutorials on [3D modelling]", "learning [guitar]", "I am training in [first aid]", "we're both learning [the tango]"]
  zh: ["我开始学[陶艺]了", "我在学[西班牙语]", "最近在上[钢琴]课", "在自学[编程]", "刚开始练[射箭]", "正试着学[滑板]",
    "报了个[书法]班", "对，我是[拉丁舞]新手", "最近学了点[韩语]", "我在学[开车]", "我是跟着网课学的", "前阵子开始学[太极]",
    "在练[盲打]", "晚上在学[烘焙]", "嗯，[织毛衣]我刚入门", "邻居在教我[下象棋]", "我在学弹[尤克里里]", "四十岁了才开始学[游泳]",
    "在学[手语]", "最近在重新捡[英语]", "[小提琴]学了三个星期了", "我正在学[做饭]", "今天上了第一节[网球]课", "在尝试学[水彩]",
    "每天用软件学[日语]", "想着多门手艺，就去学了[插花]", "刚接触[木工]", "还在学基础", "跟着视频学[剪辑]呢", "学[吉他]中", "我在跟老师学[古筝]", "我们俩一起在学[滑雪]"]
plan:
  mood: neutral
  en: ["I'm going to repaint the kitchen on Sunday", "gonna go for a run later", "I'll probably just stay in tonight", "planning to clear out the loft", "I'm meeting a friend for lunch tomorrow", "we're having people over on Friday",
    "i think i'll bake something", "yeah, I'll call them in the morning", "I've decided to join a gym", "tomorrow I need to do the shopping", "I'm getting my hair cut next week", "the plan is to finish the report and then nap",
    "we're moving house next month", "I intend to read more this year", "well I'm going to give it a try", "I might wash the car this afternoon", "I'm cooking for everyone tonight", "going to the cinema later",
    "I'll start on Monday", "next up is planting the potatoes", "I have a meeting at three tomorrow", "I'm about to sort out my photos", "we're going to look at a flat on Saturday", "im going to sell my old bike",
    "I plan on applying in the autumn", "After work I'll pick up some paint and make a start on the fence.", "I'm cutting out sugar from next week", "this weekend I'm doing absolutely nothing", "I've booked the car in for a service", "I'll ask my manager about it", "tonight I'll watch a film", "we'll be putting up the decorations soon"]
  zh: ["我周日打算把厨房重新刷一遍", "待会儿去跑个步", "今晚大概就待在家里", "准备把储藏室清一清", "明天约了朋友吃午饭", "周五要请人来家里",
    "我想等下烤点东西", "对，我明早给他们打电话", "我决定去办张健身卡", "明天得去买菜", "下周去剪头发", "计划是先写完报告再睡一觉",
    "我们下个月搬家", "今年打算多读点书", "嗯，我准备试试", "下午可能去洗车", "今晚我来做饭", "晚点去看电影",
    "我下周一开始", "接下来要种土豆了", "明天下午三点有个会", "正准备整理一下照片", "周六要去看房", "我打算把旧自行车卖了",
    "准备秋天报名", "下班以后先去买漆，回来把栏杆刷了", "从下周起戒糖", "这周末打算在家躺着", "约了后天去保养车", "回头我问问领导", "晚上准备看个剧", "过两天要大扫除"]
trip:
  en: ["we're off to [Peru] in May", "I'm going to [Japan] next month", "flying to [Berlin] tomorrow", "i've booked a week in [Malta]", "planning a trip to [Scotland]", "we're driving down to [the coast] this weekend",
    "heading to [Toronto] for work on Monday", "yeah, I'm visiting [Seoul] in the autumn", "I'm going on holiday next week", "our honeymoon will be in [Bali]", "I leave for [Ghana] in ten days", "we'll be spending Christmas in [Vienna]",
    "taking the night train to [Prague] on Friday", "well, next stop is [Istanbul]", "I'm travelling around [South America] this summer", "got flights to [Athens] for Easter", "we're going camping in [Snowdonia]", "im going to [paris] soon",
    "I have a trip to [Mumbai] coming up", "we sail for [Norway] on the ninth", "packing for [Sicily], we go in the morning", "I'm going abroad in June", "we're taking the kids to [Florida] in the holidays", "I'll be in [Dublin] next weekend",
    "doing a road trip through [New Zealand] next year", "I'm due to fly out to [Singapore] for a conference", "our next vacation is [Hawaii]", "we're going away for a few days", "going skiing in [the Alps] in January", "My sister and I are going to walk across [northern Spain] in September.", "about to set off for [Cairo]", "this year we're going to [Croatia]"]
  zh: ["我们五月要去[秘鲁]", "下个月去[日本]", "明天飞[北京]", "订了去[三亚]的机票", "在计划去[西藏]的行程", "这周末开车去[海边]玩",
    "周一要去[广州]出差", "对，秋天准备去[首尔]", "我下周要去旅游", "蜜月打算去[巴厘岛]", "还有十天就出发去[新西兰]", "今年春节我们去[大理]过",
    "周五坐高铁去[长沙]", "嗯，下一站是[重庆]", "暑假要去[欧洲]转一圈", "五一准备去[洛阳]", "我们要去[莫干山]住两晚", "马上要去[香港]了",
    "过几天有趟去[武汉]的行程", "下月九号坐邮轮去[冲绳]", "在收拾行李，明早去[桂林]", "六月要出国一趟", "放假带孩子去[珠海]", "下周末我会去[南京]玩",
    "明年打算自驾去[内蒙古]", "过阵子要飞[新加坡]开会", "下次旅行定了[泰国]", "我们准备出去玩几天", "一月去[长白山]滑雪", "我和姐姐约好九月一起去[贵州]徒步", "这就动身去[拉萨]", "国庆打算去[泉州]"]
wish:
  en: ["I'd love to see the northern lights one day", "someday I want to open a bakery", "my dream is to live by the sea", "i wish i could play the piano", "I've always wanted to go to Japan", "one day I'll write a book",
    "it would be nice to have a garden", "if I won the lottery I'd buy a boat", "skydiving is on my bucket list", "yeah, I'd like to have a dog eventually", "I hope to run a marathon some day", "I want to be a pilot when I grow up",
    "I dream of retiring to a little farm", "wish I could speak five languages", "ideally I'd work three days a week", "well, I'd quite like to try scuba diving", "I fantasise about having my own library", "maybe someday I'll go back to university",
    "I really want to travel the world", "my ambition is to design my own house", "if only I could fly", "I'd give anything to see Earth from space", "i wanna be a singer", "I've long dreamt of crossing Canada by train",
    "would love to keep chickens at some point", "in a perfect world I'd paint all day", "I'd like to meet a whale up close", "before I'm fifty I want to see Antarctica", "I hope I have a big family one day", "If I ever had the time, I would walk the entire coast.", "owning a campervan is the dream", "I'd love to, one day"]
  zh: ["好想有一天能去看极光", "以后想开一家面包店", "我的梦想是住在海边", "要是我会弹钢琴就好了", "一直想去冰岛看看", "总有一天我要写本书",
    "有个小院子就好了", "中了彩票我就买条船", "跳伞在我的愿望清单上", "对，将来想养条狗", "希望有朝一日能跑个全马", "我长大想当飞行员",
    "梦想着退休后回乡下种地", "真希望自己会说五门外语", "理想状态是一周只上三天班", "嗯，有机会想试试潜水", "老幻想有间自己的书房", "也许哪天我会再回学校读书",
    "我想环游世界", "我的心愿是自己设计一栋房子", "要是能飞该多好", "这辈子想上一次太空", "我想当歌手", "一直梦想坐火车横穿西伯利亚",
    "等以后有条件了想养几只鸡", "如果不用上班，我就天天画画", "好想亲眼看一次鲸鱼", "五十岁之前想去一趟南极", "希望以后能有自己的家", "哪天有时间了，真想沿着海岸线一直走下去", "做梦都想有辆房车", "有生之年想体验一次"]
habit:
  en: ["I play [badminton] on Tuesdays", "I keep [bees]", "I collect [stamps]", "i do [yoga] every morning", "I go [fishing] most weekends", "I usually do [the crossword] over breakfast",
    "I sing in [a choir]", "yeah, I grow [tomatoes] every year", "my hobby is [metal detecting]", "I volunteer at [a food bank] once a week", "I run three times a week", "we have [a board game night] every month",
    "I keep [a diary]", "in my spare time I do [embroidery]", "I play [bass] in a band", "well I go [birdwatching] quite a lot", "I've been doing [karate] for ten years", "I always take [a walk] after dinner",
    "i play [dnd] with friends on fridays", "I brew [my own beer]", "I cycle to work every day", "I practise [meditation] before bed", "Sundays are for [baking] in our house", "I'm in [a book club]",
    "I lift [weights]", "I tend to get up at six", "every winter I go [ice skating]", "I spend most evenings [sketching]", "I regularly do [parkrun]", "To unwind after a shift I usually do [jigsaws] at the kitchen table.", "I ride [horses] on the side", "I play [tennis]"]
  zh: ["我每周二打[羽毛球]", "我平时养[兰花]", "我收集[邮票]", "每天早上练[瑜伽]", "周末一般去[钓鱼]", "吃早饭时习惯做[数独]",
    "我常年参加[合唱团]", "对，我每年都种[番茄]", "我的爱好是[篆刻]", "每周做一次[志愿者]", "我一周跑三次", "我们每个月玩一次[剧本杀]",
    "我有[写日记]的习惯", "闲下来就做[刺绣]", "我业余在乐队弹[贝斯]", "嗯，我经常去[观鸟]", "[跆拳道]我练了十年了", "晚饭后总要去[散步]",
    "每周五跟朋友打[麻将]", "我平时自己酿[米酒]", "我天天骑车上班", "睡前都会[冥想]", "我们家周日固定[包饺子]", "我定期参加[读书会]",
    "我平常会[健身]", "我一般六点起床", "每年冬天都去[滑冰]", "晚上大多在[练字]", "我一直坚持[夜跑]", "下了班我通常玩会儿[拼图]放松一下", "每晚都去跳[广场舞]", "我常打[乒乓球]"]
doing:
  mood: neutral
  en: ["just waiting for the bus", "I'm lying on the sofa", "having my lunch right now", "im at work", "sitting in the garden", "not much, just chilling",
    "I'm on the train home", "folding laundry at the moment", "just scrolling on my phone", "I'm in a queue at the post office", "taking a quick break", "right now I'm chatting to you",
    "waiting for the kettle to boil", "I'm doing my homework", "well, I'm supposed to be working", "currently in bed", "I'm out for a walk", "killing time before a meeting",
    "I'm cooking dinner while we talk", "just looking out of the window", "sat in a cafe", "I'm getting ready for work", "oh just pottering about", "I'm babysitting right now",
    "on my way to class", "I'm tidying my desk", "at the airport waiting to board", "drinking tea and doing nothing", "I am sitting in the car until the rain stops.", "just woke up, still under the covers", "in the middle of the washing up", "nothing really, relaxing"]
  zh: ["在等公交", "我在沙发上躺着呢", "正吃午饭呢", "在上班", "在院子里坐着", "没干嘛，发呆呢",
    "在回家的地铁上", "正在叠衣服", "刷手机呢", "我在银行排队", "歇一会儿", "在跟你聊天啊",
    "等水烧开", "我在写作业", "嗯，上班摸鱼中", "现在窝在床上", "在外面溜达呢", "开会前打发一下时间",
    "一边做饭一边跟你聊", "看着窗外呢", "在咖啡馆坐着", "正收拾东西准备出门", "在家闲着呢", "这会儿在带娃",
    "在去上课的路上", "正在收拾桌子", "在机场候机", "喝着茶晒太阳", "我坐在车里等雨停", "刚醒，还没起", "洗碗呢", "在等外卖"]
job:
  mood: neutral
  en: ["I'm a nurse", "I work at a bank", "i teach primary school", "I'm a software engineer", "I drive a lorry for a living", "I run a small cafe",
    "I work in marketing", "yeah, I'm an electrician", "I'm a freelance translator", "my job is fixing lifts", "I'm in insurance", "I do night shifts at a warehouse",
    "I work for the council", "im a barista", "I've been a midwife for twelve years", "well, I'm self-employed, mostly plastering", "I manage a shoe shop", "I'm an accountant by trade",
    "I sell farm machinery", "I work as a court interpreter", "I'm a chef", "I design packaging at a small agency", "I'm with the fire service", "I work part time in a library",
    "I'm a vet", "I look after the IT for a chain of dentists", "by day I'm a tax lawyer", "I'm Head of Sales at a furniture company", "I make my living tuning pianos", "I'm a dairy farmer", "I work from home doing customer support", "I'm an apprentice welder"]
  zh: ["我是护士", "我在银行上班", "我教小学", "我是程序员", "我是开货车的", "我开了一家小咖啡馆",
    "我做市场营销的", "对，我是电工", "我是自由译者", "我的工作是修电梯", "干保险的", "我在仓库上夜班",
    "我是公务员", "我在奶茶店打工", "当了十二年助产士", "嗯，自己干，做装修", "我是一家鞋店的店长", "我是做会计的",
    "我卖农机的", "我从事外贸行业", "我是厨师", "在一家小公司做设计", "我是消防员", "我在图书馆做兼职",
    "本人兽医", "我在互联网公司当产品经理", "我的职业是律师", "我在厂里做质检", "靠给钢琴调音吃饭", "我送外卖", "我在家办公，做客服", "我是高中老师"]
study:
  mood: neutral
  en: ["I'm studying [chemistry]", "I'm doing a degree in [history]", "my major is [economics]", "i study [law]", "I'm a second-year [medicine] student", "doing a PhD in [marine biology]",
    "I'm at uni for [graphic design]", "yeah, I'm reading [philosophy] at Durham", "I'm majoring in [computer science]", "my course is [civil engineering]", "I'm a student", "I'm taking [psychology] at A level",
    "I'm doing a master's in [public health]", "I go to college for [catering]", "well, my subject is [linguistics]", "final year of [architecture]", "I'm in grad school for [statistics]", "im studying [nursing]",
    "my thesis is on [medieval trade]", "I'm still at school", "I'm enrolled on a diploma in [horticulture]", "I switched my major to [geology]", "I study [music] at a conservatoire", "I'm a [physics] undergrad",
    "we're covering [genetics] in class this term", "I'm minoring in [German]", "I'm in my first year at university", "my degree is in [accounting]", "I went back to college to study [social work]", "I am studying [international relations] part time.", "my field is [astrophysics]", "studying [maths]"]
  zh: ["我是学[化学]的", "我在读[历史]专业", "我的专业是[经济学]", "我学[法律]", "[临床医学]大二在读", "在读[海洋生物学]博士",
    "大学读的是[平面设计]", "对，我在武大念[哲学]", "我主修[计算机]", "我是[土木工程]专业的", "我是学生", "高中选的[物理]",
    "在读[公共卫生]的硕士", "在职校学[烹饪]", "嗯，我的方向是[语言学]", "[建筑学]最后一年了", "研究生读的[统计]", "我读[护理]",
    "我的研究课题是[宋代贸易]", "我还在上高中", "大专学的[园艺]", "我转专业去了[地质学]", "在音乐学院学[作曲]", "我是[数学]系的",
    "这学期在上[遗传学]", "我辅修[德语]", "我今年大一", "本科是[会计]", "工作几年后又回学校读[社会工作]了", "我在读在职的[工商管理]", "我念的是[汉语言文学]", "专业是[金融]"]
home:
  mood: neutral
  en: ["I live in [Leeds]", "I'm from [Brazil]", "I'm Irish", "i grew up in [Lagos]", "based in [Melbourne]", "I come from [a small village in Wales]",
    "my hometown is [Pune]", "yeah, we live just outside [Boston]", "originally from [Poland]", "I moved to [Amsterdam] three years ago", "born and raised in [Texas]", "I'm Canadian",
    "home is [Glasgow]", "I live in [the countryside]", "well, I'm living in [Seoul] these days", "im from [manila]", "we're in [the north of Sweden]", "I'm a Londoner",
    "I've lived in [Cape Town] all my life", "I was born in [Tehran]", "I live near [the coast]", "I'm Chinese", "we settled in [Auckland]", "I call [Montreal] home",
    "I've got a flat in [central Madrid]", "I live on [the Isle of Skye]", "from [Ohio]", "I'm Nigerian, actually", "My family and I live in [a suburb of Santiago].", "I live round here", "I hail from [Yorkshire]", "I live in [China]"]
  zh: ["我住在[上海]", "我来自[山东]", "我是[四川]人", "我在[兰州]长大", "坐标[深圳]", "我老家在[湖南的一个小镇]",
    "我的家乡是[潮州]", "对，我们住在[北京郊区]", "老家[河南]的", "三年前搬到了[杭州]", "土生土长的[天津]人", "我是[东北]的",
    "家在[昆明]", "我住[乡下]", "嗯，现在定居在[温哥华]", "我[广东]人", "我们家在[内蒙古]", "我是本地人",
    "在[武汉]生活了一辈子", "我出生在[台南]", "我家住在[海边]", "我是[中国]人", "后来在[苏州]安了家", "目前常住[东京]",
    "我在[成都]租房住", "我家在[舟山的一个岛上]", "[江西]的", "其实我是南方人", "我们一家人都住在[西安]", "我就住这附近", "祖籍[福建]", "我是从[马来西亚]来的"]
pet:
  en: ["I have a cat", "my dog sleeps on my feet", "we've got two rabbits", "my parrot copies the microwave", "i have a golden retriever", "our cat sits in every box she finds",
    "I own a tortoise", "yeah, I've got a rescue greyhound", "my hamster runs on his wheel all night", "we adopted a kitten last month", "my puppy follows me everywhere", "I keep a corn snake",
    "my cat is on my lap right now", "our spaniel loves the river", "well, I have three goldfish", "my guinea pigs squeak when the fridge opens", "she's a tabby, about four years old", "my horse will do anything for a mint",
    "ive got a bearded dragon", "the dog waits by the door at five every day", "my budgie sings along to the radio", "we have an old labrador and a very bossy cat", "my kitten chases her own tail", "he's a beagle cross",
    "my ferret hides socks under the bed", "I've had my cat since she was tiny", "my dog knows how to shake hands", "there are two cats in our house", "Our collie tries to herd the children whenever they play outside.", "my cat wakes me up for breakfast", "I've got a pet rat", "my dog is a poodle"]
  zh: ["我养了一只猫", "我家狗喜欢趴在我脚上睡", "家里有两只兔子", "我的鹦鹉会学微波炉叫", "我有一只金毛", "我家猫见纸箱就钻",
    "我养了只乌龟", "对，我家有条领养的土狗", "我的仓鼠整晚跑轮子", "上个月领养了一只小猫", "我家小狗走哪跟哪", "我养了一条玉米蛇",
    "猫正趴在我腿上", "我们家柯基特别爱玩水", "嗯，养了三条金鱼", "我家豚鼠一听开冰箱就叫", "它是只狸花，四岁了", "我家主子只吃罐头",
    "我有一只守宫", "狗子每天五点准时在门口等", "我家八哥会说你好", "家里一猫一狗", "我的小猫老追自己尾巴", "它是柴犬",
    "我家狗总把袜子藏床底下", "这只猫是我从小养大的", "我家狗会握手", "我家有两只布偶", "我们家边牧一看见小孩乱跑就想把他们赶到一块儿", "我家猫每天早上叫我起床", "我养了只龙猫", "我家毛孩子是只泰迪"]
person:
  mood: neutral
  en: ["[my sister] lives abroad", "[my dad] is a carpenter", "[my flatmate] studies medicine", "I have [two brothers]", "[my best friend] plays the cello", "[my mum] grows her own vegetables",
    "yeah, [my husband] works nights", "[my son] is seven", "[our neighbour] used to be a pilot", "[my boss] is from Denmark", "she works in a hospital", "[my grandma] still does the crossword every day",
    "[my cousin] is staying with us this week", "well, [my wife] does most of the driving", "[my daughter] is into dinosaurs", "[a friend of mine] restores clocks", "[my uncle] has a farm in Kenya", "[my girlfriend] is vegetarian",
    "[my colleague] cycles in from the next town", "he's a bit older than me", "[my teacher] speaks four languages", "[my brother] is learning to drive", "I've got [a twin sister]", "[my aunt] went to Egypt last year",
    "[my boyfriend] likes football", "[my niece] starts school in September", "[my grandad] doesn't own a mobile", "[my mother-in-law] calls every Sunday", "[My oldest friend] moved to Leeds and now teaches geography there.", "[my partner] is quite quiet", "[my landlord] lives downstairs", "[my friend Aisha] has three cats"]
  zh: ["[我室友]是学医的", "[我姐]住在国外", "[我爸]是木匠", "我有[一个弟弟]", "[我闺蜜]会拉大提琴", "[我妈]自己种菜",
    "对，[我老公]上夜班", "[我儿子]七岁", "[我们邻居]以前是飞行员", "[我老板]是温州人", "她在医院工作", "[我奶奶]每天都去公园",
    "[我表哥]这周住我家", "嗯，平时都是[我老婆]开车", "[我女儿]喜欢恐龙", "[我一个朋友]是修钟表的", "[我舅舅]在老家有个果园", "[我女朋友]吃素",
    "[我同事]每天骑车来上班", "他比我大几岁", "[我们老师]会四门外语", "[我哥]在学车", "我有[一个双胞胎妹妹]", "[我小姨]去年去了埃及",
    "[我男朋友]爱看球", "[我侄女]九月上小学", "[我爷爷]不用手机", "[我婆婆]每周日都打电话来", "[我发小]搬去了合肥，现在在那边教地理", "[我对象]话不多", "[房东]就住楼下", "[我同学]养了三只猫"]
memory:
  en: ["we used to spend summers on a farm", "when I was little I slept in a bunk bed", "as a kid I collected snails", "i remember my first day at school", "my gran used to make us toffee", "back in the eighties we had one phone for the whole street",
    "I used to play the recorder", "yeah, growing up we never had a TV", "when I was ten we built a treehouse", "that reminds me of my childhood", "at school we played marbles every break", "my dad would take us fishing at dawn",
    "years ago I had a paper round", "I still remember the smell of my grandad's shed", "well, in my student days I hitchhiked everywhere", "we'd ride our bikes until it got dark", "my earliest memory is a red balloon", "as a teenager I dyed my hair blue",
    "when i was young we went to the seaside every august", "I learnt to swim in a river as a child", "we had a tiny black and white telly back then", "I used to think the moon followed our car", "Mum read to us every night when we were small", "in the old days you could get sweets for a penny",
    "I was a really shy child", "I can still picture our old kitchen", "my brother and I used to make dens", "a long time ago I worked a summer on a ferry", "Every Christmas when I was small, the whole family squeezed round one table.", "I grew up on Saturday morning cartoons", "we used to walk two miles to school", "I had an imaginary friend when I was five"]
  zh: ["小时候暑假都在乡下过", "我小时候睡上下铺", "小时候爱捉蜗牛", "还记得第一天上学的样子", "以前外婆常给我们做麦芽糖", "八十年代整条街就一部电话",
    "我以前吹过竖笛", "对，小时候家里没电视", "十岁那年我们搭了个树屋", "这让我想起了童年", "上小学时一下课就弹玻璃球", "那时候我爸天不亮就带我去钓鱼",
    "很多年前我送过报纸", "到现在还记得老屋的味道", "嗯，上大学那会儿老坐绿皮火车", "那会儿我们骑车骑到天黑", "我最早的记忆是一个红气球", "十几岁时我染过蓝头发",
    "小的时候每年都去赶集", "我小时候是在河里学会游泳的", "当年家里只有一台黑白电视", "小时候以为月亮跟着我走", "儿时妈妈每晚给我讲故事", "从前一毛钱就能买根冰棍",
    "我小时候特别害羞", "老家的灶台我还记得清清楚楚", "以前常和哥哥去掏鸟窝", "年轻的时候我在船上干过一个夏天", "记得小时候过年，一大家子挤在一张桌上吃饭", "我是看葫芦娃长大的", "那时上学要走好几里路", "想当年我们天天跳皮筋"]
opinion:
  mood: neutral
  en: ["I think cities should ban cars", "in my opinion books are better than films", "homework is pointless if you ask me", "i reckon people work too much", "everyone should learn to cook", "I believe luck matters more than talent",
    "honestly, remote work is the future", "social media does more harm than good", "I feel like films are too long these days", "well, money isn't everything", "schools ought to teach budgeting", "to me, kindness counts for more than brains",
    "museums should be free", "I'd say trains beat planes", "yeah but tipping is a strange system", "I don't think exams measure much", "pineapple belongs on pizza", "imo sequels are rarely needed",
    "it seems to me that nobody repairs things any more", "cats are smarter than dogs", "my view is that we need more trees", "I doubt robots will replace teachers", "breakfast is overrated", "a four-day week makes sense",
    "I don't believe in fate", "people are mostly decent", "art doesn't have to mean anything", "kids need more time outdoors", "Personally I think we would all be better off with fewer choices.", "the old ways aren't always best", "hot take: summer is the worst season", "I think it depends on how you were raised"]
  zh: ["我觉得市中心应该禁止开车", "在我看来原著比电影好", "要我说作业没什么用", "我觉得大家工作时间太长了", "每个人都该学会做饭", "我认为运气比天赋重要",
    "说实话，远程办公是趋势", "社交媒体弊大于利", "感觉现在的电影都太长了", "嗯，钱不是万能的", "学校应该教理财", "对我来说善良比聪明重要",
    "博物馆就该免费", "我看高铁比飞机方便", "对，不过彩礼这事没必要", "我不觉得考试能说明什么", "豆腐脑就应该是咸的", "个人认为续集大多没必要拍",
    "我发现现在的人都不修东西了", "猫比狗聪明", "我的看法是城里该多种树", "我不认为机器人能取代老师", "学历没那么重要", "四天工作制挺合理的",
    "我不相信命运", "大多数人还是善良的", "艺术不一定非得有意义", "小孩应该多在户外玩", "我个人觉得选择少一点，人反而过得更轻松", "老办法未必就好", "依我看买房不如租房", "我觉得这跟成长环境有关"]
detail:
  mood: neutral
  en: ["it takes about two hours", "the clay has to dry first", "mostly the older ones", "there are six of us in the group", "it's just round the corner from my flat", "you add the eggs at the end",
    "yeah, it's made of oak", "we meet in a church hall", "it's set in the nineteen twenties", "the blue one is slightly bigger", "they open at nine", "I use a cheap one from the market",
    "well, it depends on the weather", "it has four strings", "we went by train", "the first part is mostly theory", "it's about a girl who finds a door in her garden", "you have to book in advance",
    "it comes in three sizes", "i do it with a friend", "the teacher shows us and then we copy", "it's on the second floor", "there's a lake in the middle", "they only flower every other year",
    "it was about twenty pounds", "sort of a dark green", "no, it runs on batteries", "each round lasts ten minutes", "we stayed in a small guesthouse", "I keep them in the shed",
    "you soak the beans overnight and then simmer them with onion and a bay leaf", "it's a mix of beginners and regulars", "the rest is done by hand", "usually indoors", "it's the second in the series", "the route follows the canal",
    "and then you sand it down", "most of it is online", "they're originally from South America", "it's similar to tennis but with walls", "I started with the easy ones", "the office is open plan",
    "actually there are two kinds", "we take turns", "it was fairly quiet when we got there", "the main character is a detective", "I follow a pattern", "it's got a little handle on the side",
    "about half of them are local", "the engine is at the back", "you score by hitting the target", "I write it all down in a notebook", "it's not far, maybe five miles", "they serve it with rice",
    "the season runs from April to October", "oh and there's a cafe upstairs", "we split into teams of four", "it used to be a factory", "Normally the frames are checked once before the lid goes back on.", "only the top layer gets painted"]
  zh: ["大概要两个小时", "泥坯得先晾干", "主要是比较老的那些", "我们组一共六个人", "就在我家拐角", "鸡蛋最后再放",
    "对，是橡木做的", "我们在社区活动室碰头", "故事发生在民国", "蓝色那个稍微大一点", "他们九点开门", "我用的是普通的那种",
    "嗯，得看天气", "它有四根弦", "我们是坐火车去的", "前半部分主要是理论", "讲的是一个女孩在花园里发现一扇门", "需要提前预约",
    "有三种尺寸", "我跟朋友一起", "老师先示范，我们再跟着做", "在二楼", "中间有个湖", "隔一年才开一次花",
    "花了两百块左右", "有点偏墨绿色", "不是，是用电池的", "每局十分钟", "我们住的是民宿", "平时都放在阳台上",
    "豆子先泡一晚上，第二天加点葱姜小火慢慢煮", "新手老手都有", "剩下的靠手工", "一般在室内", "这是系列的第二部", "路线是沿着运河走的",
    "然后再打磨一遍", "大部分是线上的", "原产地在南美", "跟网球差不多，不过有墙", "我是从简单的开始的", "办公室是开放式的",
    "其实分两种", "我们轮流来", "到的时候人不算多", "主角是个侦探", "我是照着图纸做的", "侧面有个小把手",
    "差不多一半是本地人", "发动机在后面", "打中靶子就得分", "我都记在本子上", "不远，也就五公里", "一般配米饭",
    "赛季从四月到十月", "哦对，楼上还有个茶室", "四个人一队", "那里原来是个工厂", "通常盖上盖子之前要再检查一遍", "只有最外面一层上色"]
praise_thing:
  mood: happy
  en: ["the view was stunning", "it's so relaxing", "it tasted amazing", "the acting is brilliant", "yeah it's really good", "the people there are so friendly",
    "it's beautifully written", "the soundtrack is gorgeous", "it works like a dream", "such a lovely place", "the ending was perfect", "its super comfy",
    "the colours are incredible", "well worth the money", "it's great fun", "the teacher is wonderful", "honestly it was delicious", "the atmosphere was electric",
    "they're so cute", "it's really satisfying when it all comes together", "the water was crystal clear", "her voice is out of this world", "best one I've ever tried", "the graphics are awesome",
    "it smells divine", "so peaceful up there", "the plot is really clever", "it's light and handles beautifully", "The old town is charming, especially once the lamps come on.", "oh it was fantastic", "the crust was perfectly crisp", "it's a very rewarding job"]
  zh: ["味道特别好", "风景太美了", "特别解压", "演技绝了", "对，真的很不错", "那边的人都好热情",
    "文笔特别好", "配乐太好听了", "用起来很顺手", "那地方真漂亮", "结局很完美", "穿着超舒服",
    "颜色好看极了", "很值这个价", "可好玩了", "老师讲得特别好", "说真的，巨好吃", "现场气氛超棒",
    "它们太可爱了", "做出来特别有成就感", "水清得能看见底", "她的嗓音太惊艳了", "是我吃过最好的一家", "画面做得很精致",
    "闻着好香", "山上又安静又舒服", "剧情设计得很巧妙", "又轻又好骑", "老城区很有味道，晚上灯一亮更好看", "哇那个真的绝绝子", "外酥里嫩的", "这份工作很有意义"]
difficulty:
  mood: neutral
  en: ["the tones are the hardest bit", "it's a bit pricey", "finding the time is tricky", "the grammar takes some getting used to", "yeah, barre chords are tough", "parking can be awkward",
    "it's harder than it looks", "i keep mixing up the left and right steps", "the only downside is the mess", "getting the edges straight is fiddly", "it's quite a long way to go", "the start is a little slow",
    "well, the instructions aren't very clear", "I haven't got the timing right yet", "it does get crowded", "the tricky part is keeping it centred", "there's a lot to memorise", "it's a steep learning curve",
    "the dough sticks a bit", "spare parts are hard to come by", "I struggle slightly with the breathing", "only snag is the battery life", "it takes a lot of patience", "the uphill stretch is a challenge",
    "it's kind of heavy to carry", "keeping track of all the names is hard", "slugs are the main problem", "it's not easy to stay consistent", "Reading is fine, but following people when they talk quickly is another matter.", "a bit too sweet maybe", "I always get stuck on the last step", "space is a little tight"]
  zh: ["声调是最难的", "就是有点贵", "不太好抽时间", "语法得适应一阵", "对，大横按挺难的", "停车不太方便",
    "比看起来难", "我老把左右脚搞混", "唯一的缺点是不好收拾", "边缘很难弄齐", "就是路有点远", "开头节奏有点慢",
    "嗯，说明书写得不太清楚", "火候我还掌握不好", "人稍微有点多", "难就难在找重心", "要背的东西挺多", "上手不太容易",
    "面团有点粘手", "配件不好买", "换气我还不太行", "美中不足是续航一般", "挺考验耐心的", "上坡那段比较费劲",
    "带着有点沉", "人名太多不好记", "主要问题是容易长虫", "难的是坚持", "阅读还行，别人一说快我就跟不上了", "稍微甜了点", "总卡在最后一步", "地方小了点"]
undecided:
  mood: neutral
  en: ["I can't decide between the red one and the blue one", "torn between Spain and Italy", "not sure whether to go or stay home", "maybe pizza, maybe curry", "I'm in two minds about the offer", "i keep going back and forth on it",
    "part of me wants to move and part of me doesn't", "it's either physics or maths, I haven't picked", "still deciding whether to get a cat or a dog", "I'm on the fence about cutting my hair", "well, both options have their points", "I can't make up my mind",
    "debating whether to rent or buy", "could take the train, could drive", "I've narrowed it down to two flats", "yeah I'm still weighing it up", "cant choose which book to start", "I haven't decided if I'll sell it or keep it",
    "it's a toss-up between guitar and piano", "I'm wavering between the two courses", "one is cheaper but the other is closer", "undecided about the party", "I like all three and can only have one", "stuck choosing a paint colour",
    "half tempted to say yes, half not", "I'm dithering over which laptop to get", "gym or nap, that is the question", "I change my mind about it every day", "I've been offered two placements and honestly can't tell which I prefer.", "too many options to choose from", "leaning towards the smaller one but not certain", "I may repair it or I may just replace it"]
  zh: ["红的和蓝的我选不出来", "在纠结去云南还是去海南", "不知道是去还是在家待着", "想吃火锅又想吃烤肉", "这个offer我还在犹豫", "想来想去拿不定主意",
    "一方面想搬，一方面又不想", "物理和数学还没定选哪个", "养猫还是养狗还没想好", "在犹豫要不要剪短发", "嗯，两个各有各的好", "我下不了决心",
    "在考虑租房还是买房", "坐高铁也行，开车也行，还没定", "最后剩两套房二选一", "对，我还在权衡", "不知道先看哪本", "还没决定是卖掉还是留着",
    "吉他和钢琴之间摇摆不定", "两门课不知道选哪门", "一个便宜，一个离得近，难选", "聚会去不去还没想好", "三个都喜欢，可只能挑一个", "选择困难症犯了",
    "有点想答应，又有点不想", "买哪台电脑纠结半天了", "健身还是睡觉，这是个问题", "我一天一个主意", "考研和工作我都想过，到现在也说不上更想选哪个", "选项太多挑花眼了", "有点倾向小的那个，但还没定", "修一修还是换新的，好纠结"]
name:
  mood: neutral
  en: ["I'm [Sam]", "call me [Priya]", "it's [Tom], by the way", "my name is [Olivia]", "my name's [Kwame]", "im [jake]",
    "hi, I'm [Mei]", "you can call me [Nacho]", "the name's [Declan]", "[Fatima] here", "i am [arjun]", "I go by [Jo]",
    "hello, my name is [Hiroshi Tanaka]", "everyone calls me [Bea]", "name's [oleg]", "I'm called [Siobhan]", "this is [Mateo] speaking", "my friends call me [Tolu]",
    "oh, I'm [Ingrid], nice to meet you", "my name is [mohammed]", "just call me [Kit]", "I'm [Anne-Marie]", "hey its [chloe]", "let me introduce myself, I'm [Dmitri]",
    "actually my name is [Yasmin]", "[Thandiwe] is my name", "please call me [Mr Okafor]", "I'm [Min-jun]", "my first name is [Giulia]", "sure, I'm [Rafael]",
    "my name is [Nguyen Thi Lan]", "btw i'm [zoe]", "I prefer to be called [Alex]", "I'm [Hope]", "people know me as [Sunny]", "my nickname is [Bo]",
    "well, I'm [Aroha]", "i'm [wei]", "good morning, I am [Margaret]", "it's [Émile]", "My name is [Ayşe] and I'm new here.", "I'm [Will], and you?",
    "you may call me [Farid]", "my names [liam]", "I should have said, I'm [Noor]", "[Sven], that's me", "I'm [José Luis]", "call me [ade]",
    "no, my name is [Hannah]", "I'm [Tomasz], pleased to meet you", "hiya, [Niamh] here", "my name is [Rose]", "i go by [dani]", "I'm [Chidi]",
    "remember that my name is [Leilani]", "yo im [marcus]", "my full name is [Sarah Cohen]", "I am [Lakshmi]", "they call me [Big Al]", "my name is [sofia] btw"]
  zh: ["我叫[李明]", "叫我[小王]就行", "我是[张伟]", "我的名字是[陈静]", "你可以叫我[阿杰]", "对了，我叫[刘洋]",
    "你好，我叫[王芳]", "大家都叫我[老赵]", "我叫[欧阳娜]", "我是[小雨]", "喊我[豆豆]吧", "本人[周子涵]",
    "我名叫[孙浩然]", "朋友们叫我[大刘]", "我叫[Amy]", "叫我[kevin]就好", "我的英文名是[Grace]", "我小名叫[乐乐]",
    "嗨，我是[林晓]，很高兴认识你", "我叫[买买提]", "就叫我[阿May]吧", "我叫[卓玛]", "我是[思琪]呀", "自我介绍一下，我叫[黄志强]",
    "其实我叫[吴桐]", "[郑凯文]是我的名字", "请叫我[何老师]", "我叫[金敏俊]", "我名字叫[雅婷]", "好啊，我叫[高远]",
    "我叫[阮氏兰]", "顺便说一下我叫[朵朵]", "我喜欢别人叫我[小鱼]", "我叫[田甜]", "别人都管我叫[胖虎]", "我的昵称是[七七]",
    "嗯，我叫[巴特尔]", "我叫[lily]", "早上好，我是[马建国]", "在下[司马青]", "我叫[安娜]，第一次来", "我叫[徐磊]，你呢",
    "称呼我[唐女士]就可以", "我姓宋，叫[宋一凡]", "忘了说，我叫[许诺]", "[小北]，就是我", "我叫[山田太郎]", "叫我[阿珍]",
    "不对，我叫[韩梅]", "我是[罗宇航]，请多关照", "哈喽我是[糖糖]", "我叫[白露]", "以后叫我[木木]", "我叫[穆罕默德]",
    "记住哦，我叫[叶子]", "俺叫[铁柱]", "我全名是[梁嘉欣]", "我是[大卫]", "人称[老猫]", "我的名字叫[伊万]"]
named:
  mood: neutral
  en: ["her name is [Luna]", "he's called [Biscuit]", "my dog's name is [Max]", "we named her [Amara]", "his name's [Jorge]", "my cat is called [mochi]",
    "she's called [Yuki]", "we call him [Pickle]", "my sister's name is [Leila]", "yeah, his name is [Omar]", "their names are [Salt and Pepper]", "its name is [Sheldon]",
    "I named him [Gandalf]", "my son is called [Theo]", "she goes by [Frankie]", "her names [bella]", "the kids named it [Mr Bubbles]", "my wife's name is [Ananya]",
    "everyone calls her [Nana Jean]", "he answers to [Rufus]", "well, the rabbit's called [Clover]", "my friend is named [Kofi]", "we went with [Isla] for the baby's name", "my boss is called [Henrik]",
    "I call her [Peanut]", "the shelter had already named him [Duke], so we kept it", "his name is [rex]", "my boyfriend's called [Luca]", "our parrot is named [Kiwi]", "they're called [Ziggy and Mabel]", "My teacher's name is [Mrs Adeyemi].", "she's named [Rosa] after my gran"]
  zh: ["她叫[露娜]", "它叫[饼干]", "我家狗叫[旺财]", "我们给她取名叫[安安]", "他的名字是[张强]", "我的猫叫[年糕]",
    "她名字叫[小雪]", "我们都叫它[皮蛋]", "我姐叫[李婷]", "对，他叫[阿亮]", "它们叫[芝麻和汤圆]", "它的名字是[慢慢]",
    "我给它起名叫[将军]", "我儿子叫[子轩]", "她小名叫[果果]", "它叫[lucky]", "孩子们管它叫[泡泡]", "我老婆叫[王丽]",
    "大家都喊她[刘姨]", "它名叫[大黄]", "嗯，兔子叫[团子]", "我朋友叫[陈晨]", "宝宝的名字定了，叫[一诺]", "我们老板叫[老周]",
    "我叫它[花生]", "领养的时候它就叫[公爵]，我们没改", "他叫[Tony]", "我男朋友叫[赵磊]", "我家鹦鹉叫[翠花]", "两只分别叫[可乐和雪碧]", "我们老师叫[孙文华]", "因为是橘色的，所以叫[橘子]"]
age:
  mood: neutral
  en: ["I'm 25", "I am thirty-two years old", "im 14", "I'm in my forties", "just turned 18", "I'll be sixty next month", "I'm 67 years old", "yeah, I'm nineteen",
    "I'm nearly thirty", "my age is 41", "i'm twelve", "I was born in 1990", "I'm in my early twenties", "well, I'm seventy-three", "pushing fifty", "I turned 36 in March",
    "I'm 9 and a half", "28 years old", "I'm only sixteen", "I'm a teenager", "I'm over eighty, you know", "I'm 55 this year", "mid thirties", "actually I'm 22",
    "I'm forty-four, believe it or not", "i am 17 yrs old", "I'm twenty, almost twenty-one", "I'm on the far side of sixty", "I hit thirty last year", "I'm a 38 year old", "For what it's worth, I am 49.", "I'm 31 now"]
  zh: ["我25岁", "我今年三十二", "我14", "我四十多了", "刚满十八", "下个月就六十了", "我67岁了", "对，我十九",
    "我快三十了", "我的年龄是41", "我十二岁", "我是1990年出生的", "我二十出头", "嗯，七十三啦", "奔五的人了", "三月刚过的36岁生日",
    "我九岁半", "28岁", "我才十六", "我是00后", "我都八十多了", "今年55", "三十五六吧，我", "其实我22",
    "你可能不信，我四十四了", "本人17岁", "我虚岁二十一", "我年过六十了", "去年满的三十", "我属虎，今年二十六", "我95年的", "我已经31了"]
achievement:
  mood: happy
  en: ["I passed my driving test", "I finished my first marathon", "got an A in chemistry!", "i finally fixed the bug", "I won the pub quiz", "I graduated today",
    "I handed in my dissertation", "I've gone a whole year without smoking", "managed my first pull-up", "yeah, I nailed the presentation", "I got promoted", "we won the league",
    "I paid off my student loan", "I did it!", "my story got published", "I beat my personal best", "came second in the baking contest", "I got into medical school",
    "finally beat the last boss", "I held a whole conversation in Italian", "well, I earned my black belt", "I reached the summit", "I sold my first painting", "i solved the cube in under a minute",
    "I hit my savings goal", "passed all my exams", "I landed the job", "I swam a full length without stopping", "After three attempts I have finally qualified as an electrician.", "I built the whole wardrobe by myself and it stands up", "we shipped the project on time", "I defended my thesis"]
  zh: ["我驾照考过了", "我跑完了人生第一个马拉松", "化学考了满分！", "终于把那个bug解决了", "我比赛拿了第一", "我今天毕业了",
    "论文终于交了", "我戒烟满一年了", "第一次拉起了引体向上", "对，汇报很成功", "我升职了", "我们队夺冠了",
    "房贷还清了", "我做到了！", "我的小说发表了", "刷新了个人最好成绩", "烘焙比赛得了二等奖", "我考研上岸了",
    "终于通关了", "我能用日语跟人聊天了", "嗯，我考到黑带了", "我成功登顶了", "卖出了我的第一幅画", "魔方进一分钟了",
    "存钱目标达成", "六级过了", "我拿到offer了", "我能一口气游五十米了", "考了三次，总算把注会拿下了", "整个衣柜都是我自己装好的", "项目按时上线了", "答辩通过了"]
good_news:
  mood: happy
  en: ["I'm getting married", "we're having a baby", "I got a pay rise", "i won fifty quid on a scratchcard", "my visa came through", "our offer on the house was accepted",
    "I got upgraded to first class", "guess what, I got engaged", "they gave me Friday off", "I've got some good news", "my landlord lowered the rent", "I got a surprise bonus",
    "an old friend got back in touch", "yeah, she said yes!", "I'm going to be an uncle", "I got a tax refund", "I won tickets in a raffle", "my friends threw me a surprise party",
    "found a twenty in my coat pocket", "we got the flat", "well, my transfer was approved", "a stranger paid for my coffee", "it's my birthday today", "my crush asked me out",
    "I've been invited to an interview", "my contract got renewed", "a spot opened up on the course and it's mine", "i have a new girlfriend", "Something wonderful happened this morning: I became a grandmother.", "my boss said lovely things about me", "they're letting me work from home", "I got the last ticket"]
  zh: ["我要结婚了", "我们有宝宝了", "我涨工资了", "刮刮乐中了五百", "我签证下来了", "我们摇到号了",
    "被免费升舱了", "你猜怎么着，我订婚了", "周五多放一天假", "告诉你一个好消息", "房东给我降房租了", "意外发了一笔奖金",
    "多年没联系的老朋友找到我了", "对，她答应了！", "我要当舅舅了", "退税到账了", "年会抽中了一等奖", "朋友们给我办了惊喜派对",
    "在外套里翻出一百块", "那套房子我们租到了", "嗯，我的调岗申请批了", "有个陌生人请我喝了咖啡", "今天是我生日", "喜欢的人跟我表白了",
    "收到面试通知了", "公司跟我续约了", "候补居然排到我了", "我脱单了", "今天早上有件大喜事，我当奶奶了", "今天被领导夸了", "公司同意我居家办公了", "我抢到票了"]
their_good_news:
  mood: happy
  en: ["[my brother] got engaged", "[my sister] had a baby", "[my best friend] passed her bar exam", "[my son] got into university", "[my mum] won a prize for her roses", "[my wife] got promoted",
    "[my daughter] took her first steps today", "yeah, [my cousin] just bought a house", "[my dad] got a new job", "she passed her driving test", "[my flatmate] is getting married", "[my niece] won her swimming race",
    "[a friend of mine] got a book deal", "[my husband] finished his degree", "[my colleague] is expecting twins", "[our neighbour] won the lottery", "[my grandson] made the football team", "well, [my boyfriend] got a raise",
    "[my aunt] opened her own shop", "he got the scholarship!", "[my gran] turned a hundred and had a huge party", "[my girlfriend] ran her first marathon", "[my student] got top marks", "[my uncle] finally got his citizenship",
    "[my friend] got the job", "so proud of [my little brother], he graduated today", "[my partner] had a painting accepted for an exhibition", "they just got married", "After years of auditions, [my oldest friend] has landed a leading role.", "[my nephew] was made head boy", "[my mate] got signed by a label", "[my kid] won the spelling bee"]
  zh: ["[我哥]订婚了", "[我姐]生宝宝了", "[我闺蜜]过了法考", "[我儿子]考上大学了", "[我妈]跳舞比赛拿奖了", "[我老婆]升职了",
    "[我女儿]今天会走路了", "对，[我表姐]刚买了房", "[我爸]找到新工作了", "她驾照考过了", "[我室友]要结婚了", "[我侄女]游泳得了第一",
    "[我一个朋友]要出书了", "[我老公]拿到学位了", "[我同事]怀了双胞胎", "[我们邻居]中奖了", "[我孙子]进校队了", "嗯，[我男朋友]加薪了",
    "[我小姨]的店开业了", "他拿到奖学金了！", "[我奶奶]刚过了百岁大寿", "[我女朋友]跑完了全马", "[我学生]考了全校第一", "[我舅舅]评上教授了",
    "[我朋友]拿到offer了", "真替[我弟]高兴，他今天毕业", "[我对象]的画入选展览了", "他们俩领证了", "试镜了好多年，[我发小]终于演上主角了", "[我外甥]保研了", "[我同学]考公上岸了", "[我家孩子]作文获奖了"]
enjoyed:
  mood: happy
  en: ["I had a great day", "today was lovely", "we had so much fun", "feeling really good", "i had a brilliant weekend", "I'm in a great mood",
    "last night was a blast", "yeah, I really enjoyed myself", "life is good right now", "I'm so happy today", "had a lovely evening with friends", "it's been a good week",
    "I feel fantastic", "best birthday I've had in years", "well, I had a really nice time", "woke up full of energy", "everything went right today", "I'm doing great, thanks",
    "we talked for hours and I loved every minute", "such a cosy afternoon", "I can't stop smiling", "pretty good day actually", "I feel very content", "work was really fun today",
    "had the time of my life", "I'm on top of the world", "slept well and feel wonderful", "feeling cheerful", "We spent the whole day outside and I came home tired and very happy.", "my morning's been perfect", "good vibes all day", "I'm happy"]
  zh: ["今天过得特别开心", "今天真不错", "我们玩得可高兴了", "感觉特别好", "周末过得超棒", "我心情很好",
    "昨晚玩嗨了", "对，我玩得很尽兴", "最近日子过得挺舒心", "今天好开心啊", "晚上和朋友聚得很愉快", "这周过得很顺",
    "我状态好极了", "好多年没过这么开心的生日了", "嗯，度过了很愉快的一天", "一早起来就元气满满", "今天事事顺心", "我挺好的，心情不错",
    "聊了好几个小时，特别畅快", "这个下午太惬意了", "嘴角一直下不来", "今天还挺高兴的", "觉得很满足", "今天上班居然很快乐",
    "从来没玩得这么痛快过", "开心到飞起", "睡了个好觉，神清气爽", "心里美滋滋的", "在外面待了一整天，虽然累但是特别快乐", "今天早上太舒服了", "感觉好幸福", "我很开心"]
excited:
  mood: happy
  en: ["I can't wait for the weekend", "so excited about tomorrow", "really looking forward to the concert", "only three more days until my holiday!", "im so hyped for the new season", "counting down to Christmas",
    "I can't wait to see her", "yeah, I'm buzzing about it", "the tickets are booked and I'm thrilled", "I'm itching to get started", "roll on Friday", "can't wait!",
    "I'm looking forward to meeting the puppy", "one more sleep till the festival", "well, I'm pretty excited to start my new job", "it's going to be amazing", "I'm dying to read the sequel", "so pumped for the match tonight",
    "my best friend arrives on Saturday and I can hardly sit still", "I've been waiting all year for this", "super stoked for ski season", "I'm eager to try it out", "nearly time for the wedding, yay", "I'm really excited",
    "bring on the summer", "looking forward to a lie-in", "the game comes out next week and I can't wait", "I'm so ready for the party", "We get the keys on Monday and I have thought of nothing else all week.", "tomorrow can't come soon enough", "excited to see how it turns out", "not long now, woohoo"]
  zh: ["好期待周末啊", "想到明天就兴奋", "特别期待这场演唱会", "还有三天就放假啦！", "新一季要来了，好激动", "天天数着日子等过年",
    "等不及要见她了", "对，我超期待的", "票订好了，激动死了", "我已经迫不及待想开始了", "周五快点来吧", "等不及了！",
    "好期待见到小狗", "再睡一觉就是音乐节了", "嗯，挺期待新工作的", "到时候肯定特别好玩", "盼着续集赶紧出", "今晚的比赛我太期待了",
    "好朋友周六就到，我都坐不住了", "这一天我盼了一整年", "雪季终于要来了，兴奋", "好想马上试试", "婚礼快到啦，好期待", "我好激动",
    "坐等夏天", "就盼着明天睡个懒觉", "游戏下周发售，已经搓手等了", "我已经准备好去嗨了", "周一就能拿钥匙了，这一周满脑子都是这件事", "真希望明天快点到", "很期待最后的效果", "快了快了，期待住了"]
relief:
  mood: happy
  en: ["phew, the results came back clear", "I feel much better now", "what a relief", "thank goodness that's over", "i found my wallet after all", "turns out it was nothing serious",
    "that's a weight off my mind", "yeah, I've calmed down now", "the cat came home safe", "my headache has finally gone", "we made up, thankfully", "so glad the exams are done",
    "I'm not worried any more", "luckily nobody was hurt", "the deadline got extended, I can breathe again", "well, it wasn't as bad as I feared", "I'm on the mend", "false alarm, everything's fine",
    "talking about it helped", "I made the train with seconds to spare", "my job is safe after all", "mum's operation went well, I'm so relieved", "it's all sorted now", "feeling a lot less anxious today",
    "the files were backed up, thank god", "I can finally relax", "the fever broke overnight", "panic over", "I had been dreading that conversation for weeks, but she was fine about it.", "I'm okay now", "the repair was only minor in the end, phew", "a bit better than yesterday"]
  zh: ["还好，检查结果没问题", "我现在好多了", "总算松了口气", "谢天谢地，终于结束了", "钱包最后找到了", "原来没什么大事",
    "心里的石头落地了", "对，我现在平静下来了", "猫平安回来了", "头终于不疼了", "幸好我们和好了", "可算考完了",
    "我现在不担心了", "幸亏没人受伤", "截止日期延后了，能喘口气了", "嗯，没我想的那么糟", "身体慢慢恢复了", "虚惊一场",
    "说出来舒服多了", "好险，差点没赶上车", "工作保住了", "妈妈手术很顺利，我放心了", "事情都解决了", "今天没那么焦虑了",
    "还好文件有备份", "终于可以放松了", "烧退了", "有惊无险", "担心了好几个星期，结果她一点都没介意", "我已经没事了", "只是小毛病，吓我一跳", "比昨天好一些了"]
funny:
  mood: happy
  en: ["my cat fell off the sofa and pretended it was on purpose lol", "funniest thing happened at work today", "I waved back at a mannequin haha", "my toddler called the vicar a potato", "a goose chased my dad round the park, I was in stitches", "i wore odd shoes all day and nobody noticed lmao",
    "I spent ten minutes looking for the glasses on my head", "our teacher sneezed and the whole class said amen", "autocorrect turned my name into Banana, hilarious", "haha my dog barked at his own reflection", "my gran thought lol meant lots of love", "we all turned up in the same shirt",
    "you'll laugh, I put the remote in the fridge", "a pigeon got on the train and got off at the next stop like a commuter", "my boss did the whole call with a cat filter on", "so my brother tried to unlock the wrong car, too funny", "I said you too when the waiter said enjoy your meal lol", "the parrot answered the door before I could",
    "my kid asked if I had a pet dinosaur growing up", "yeah and then the cake slid right off the plate, we couldn't stop laughing", "I heard the best joke today", "my friend snored so loudly he woke himself up", "a goat ate our map, it was comical", "I thanked the cash machine haha",
    "my husband argued with the satnav and lost", "someone brought a lobster on a lead to the park", "well, funny story, I went to the wrong party and stayed", "the robot vacuum escaped down the street", "My niece solemnly introduced me to her class as her oldest child.", "I laughed so hard tea came out of my nose", "dad's wig blew into the punch, even he cracked up", "my nephew tried to pay with a leaf lol"]
  zh: ["我家猫从沙发上掉下来还装没事，笑死", "今天公司发生了一件特别搞笑的事", "我跟假人模特打了个招呼哈哈", "我儿子管邻居叫土豆叔叔，太逗了", "我爸被大鹅追着满院跑，笑得我肚子疼", "穿了两只不一样的鞋，一天都没人发现哈哈",
    "找了十分钟眼镜，结果在头上", "老师打了个喷嚏，全班一起鼓掌", "输入法把我名字打成了香蕉，笑喷", "哈哈我家狗冲着镜子里的自己叫", "我奶奶跟语音助手唠了半小时家常", "我们几个居然全撞衫了，太好笑了",
    "说出来你别笑，我把遥控器放冰箱了", "有只鸽子上了地铁，坐一站又下去了", "老板顶着猫脸滤镜开完了整场会", "我哥对着别人的车按了半天钥匙，乐死我了", "服务员说请慢用，我回了句你也是哈哈", "鹦鹉抢在我前面喊了声请进",
    "孩子问我小时候是不是养过恐龙", "对，然后蛋糕直接滑下去了，我们笑疯了", "今天听了个特别好笑的段子", "室友打呼噜把自己吵醒了", "地图被羊吃了，太有喜感了", "我跟取款机说了声谢谢哈哈",
    "我老公跟导航吵架还吵输了", "公园里居然有人遛白菜", "说个好玩的，我走错包间还跟人吃了半天", "扫地机器人自己离家出走了", "侄女一本正经地跟同学介绍说我是她家老大", "笑得我把水都喷出来了", "今天闹了个笑话，全家都乐坏了", "小外甥拿树叶去结账，哈哈哈"]
