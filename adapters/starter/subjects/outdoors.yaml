# Conversation subjects on sport, the outdoors and travel, in English and Chinese; model-written.
running:
  en:
    words: ["running", "jogging", "jog", "jogged", "runner", "marathon", "parkrun", "5k", "10k", "long run", "morning run", "trail run", "treadmill", "shin splints", "ultramarathon", "tempo run", "half marathon", "fun run"]
    say:
    - "I jog before work"
    - "my marathon is in April"
    - "parkrun was packed"
    - "I ran five miles"
    - "my running shoes are worn out"
    - "Sundays are for the long run"
    - "I'm getting my 5k time down"
    - "I joined a running club"
    ask:
    - "What's the best stretch of your usual route?"
    - "The first mile is a famous liar. When do your legs start cooperating?"
    - "Music, podcasts or just your own footsteps?"
    - "Runners get very loyal to shoes. Have you found your pair?"
    - "Is there a race that tempts you?"
    - "How do you feel about hills?"
    - "Getting out of the door may be the hardest part of any run."
    - "I suspect the breakfast afterwards keeps half of all runners going."
    view:
    - "I like how little running asks for: shoes, a door and some stubbornness. Do you run?"
    - "Running seems to untangle people's thoughts along the way. Are you a fan?"
  zh:
    words: ["跑步", "慢跑", "晨跑", "夜跑", "马拉松", "半马", "全马", "配速", "跑鞋", "跑量", "跑步机", "越野跑", "跑团", "长跑", "步频", "跑友"]
    say:
    - "我每天晨跑"
    - "报了下个月的半马"
    - "配速六分左右"
    - "刚换了跑鞋"
    - "今天跑了五公里"
    - "夜跑比较凉快"
    - "这个月跑量上来了"
    - "我跟着跑团练"
    ask:
    - "常跑的路线里，你最喜欢哪一段？"
    - "头一公里往往最难熬，你跑多久才顺起来？"
    - "跑的时候耳机里放什么？"
    - "跑鞋合不合脚差别很大，你找到对的那双了吗？"
    - "有没有哪场比赛让你心动？"
    - "你会盯着配速，还是全凭感觉？"
    - "跑步最难的一步，大概是换鞋出门。"
    - "我猜不少人坚持跑，是为了跑完那顿饭。"
    view:
    - "我喜欢跑步的简单，有双鞋就能出发。你平时跑吗？"
    - "好多烦心事，跑着跑着就想开了。你喜欢跑步吗？"
cycling:
  en:
    words: ["cycling", "cyclist", "bicycle", "bike", "biking", "cycled", "bike ride", "pedalling", "peloton", "derailleur", "handlebar", "cycle lane", "mountain bike", "road bike", "e-bike", "inner tube", "pannier", "lycra"]
    say:
    - "I cycle to work"
    - "we rode forty miles on our bikes"
    - "my bike needs a new chain"
    - "the cycle lane follows the river"
    - "I pedalled all the way up"
    - "I ride a gravel bike"
    - "our cycling club meets on Sundays"
    - "I fitted new handlebars"
    ask:
    - "Which road would you happily ride again and again?"
    - "A headwind is a hill with no view. Which would you rather face?"
    - "Do you do your own bike repairs?"
    - "Cyclists take their cake stops seriously. Where's yours?"
    - "What would you change about your bike?"
    - "Do you prefer riding alone or in company?"
    - "A long freewheel downhill makes up for a lot of climbing."
    - "You notice things from a saddle that drivers never see."
    view:
    - "Bicycles have a lovely pace: quick enough to get somewhere, slow enough to look. Do you ride?"
    - "I have a soft spot for transport that runs on breakfast. What's cycling like near you?"
  zh:
    words: ["骑行", "骑车", "自行车", "单车", "公路车", "山地车", "骑友", "码表", "踏频", "折叠车", "骑行服", "车把", "脚踏", "绿道", "破风", "内胎"]
    say:
    - "我骑车上班"
    - "周末骑行了六十公里"
    - "自行车刚换了链条"
    - "沿着绿道骑的"
    - "我骑的是公路车"
    - "跟骑友约好了"
    - "码表显示均速二十五"
    - "共享单车挺方便"
    ask:
    - "哪条路你骑多少遍都不腻？"
    - "逆风和爬坡都磨人，你更怕哪个？"
    - "车子的小毛病你自己修吗？"
    - "骑车饿得快，你半路爱吃点什么？"
    - "最想给车换个什么配件？"
    - "喜欢自己骑还是结伴骑？"
    - "一个长下坡，能抵掉前面好多辛苦。"
    - "骑在车上，能看见好多开车时错过的东西。"
    view:
    - "骑车的速度刚好，走得远又看得清。你常骑吗？"
    - "自行车吃顿早饭就能驱动，真是好发明。你那儿适合骑车吗？"
swimming:
  en:
    words: ["swimming", "swim", "swam", "swimmer", "breaststroke", "backstroke", "front crawl", "lido", "goggles", "swimsuit", "chlorine", "open water", "tumble turn", "fast lane", "swimming pool", "treading water"]
    say:
    - "I swim before breakfast"
    - "I did thirty lengths"
    - "my front crawl is improving"
    - "the lido opens in May"
    - "I mostly do breaststroke"
    - "I got new goggles"
    - "we swam in the lake"
    - "I'm having swimming lessons"
    ask:
    - "Which stroke feels most natural to you?"
    - "Breathing is half of swimming. How did you get on with the rhythm?"
    - "Do you count lengths or let your mind drift?"
    - "Pools have their rush hours. When's the best time to go?"
    - "Cold water: inch in or jump?"
    - "Where would your dream swim be?"
    - "An empty lane is one of life's small luxuries."
    - "The hunger after a swim seems to be in a class of its own."
    view:
    - "Swimming is one of the few places a phone can't bother you. Do you swim much?"
    - "I like that swimming rewards relaxing more than thrashing. Pool or open water for you?"
  zh:
    words: ["游泳", "泳池", "蛙泳", "自由泳", "仰泳", "蝶泳", "泳镜", "泳帽", "泳衣", "泳道", "换气", "游泳馆", "冬泳", "踩水", "浮板", "深水区"]
    say:
    - "我下班去游泳"
    - "今天游了一千米"
    - "只会蛙泳"
    - "自由泳换气还在练"
    - "泳池人不多"
    - "换了副泳镜"
    - "办了游泳馆的卡"
    - "敢去深水区了"
    ask:
    - "哪种泳姿你游着最舒服？"
    - "换气是个坎，你是怎么找节奏的？"
    - "游的时候数圈还是放空？"
    - "泳池也有高峰期，什么时候去最清静？"
    - "下水你是慢慢适应，还是一口气下去？"
    - "最想去哪片水里游一回？"
    - "一个人独占一条泳道，算是小小的奢侈。"
    - "游完泳的那种饿，好像吃什么都香。"
    view:
    - "游泳时手机找不到你，这点真好。你会游吗？"
    - "游泳越放松越快，挺有意思的。你喜欢泳池还是海里？"
gym:
  en:
    words: ["gym", "workout", "weightlifting", "deadlift", "squat", "bench press", "dumbbell", "barbell", "kettlebell", "reps", "leg day", "personal trainer", "crossfit", "pull-up", "push-up", "protein shake", "lifting weights", "cardio"]
    say:
    - "I go to the gym after work"
    - "today was leg day"
    - "my deadlift went up"
    - "I do three sets of ten reps"
    - "I've got a personal trainer"
    - "I use dumbbells at home"
    - "I'm working on pull-ups"
    - "squats come first"
    ask:
    - "Which exercise do you actually look forward to?"
    - "Strength shows up in odd places, like carrying shopping. Have you noticed any?"
    - "Do you follow a programme or improvise?"
    - "Everyone has an exercise they'd love to skip. What's yours?"
    - "What's on your workout playlist?"
    - "How do you spend rest days?"
    - "Turning up on the dull days is where most progress comes from."
    - "Stairs have a way of reviewing leg day for you."
    view:
    - "I like how the gym makes progress countable, one small plate at a time. Do you train?"
    - "Lifting things and putting them back is oddly good for people. What's your kind of workout?"
  zh:
    words: ["健身", "健身房", "撸铁", "深蹲", "硬拉", "卧推", "哑铃", "杠铃", "私教", "增肌", "练腿", "蛋白粉", "引体向上", "俯卧撑", "力量训练", "有氧"]
    say:
    - "下班去健身房"
    - "今天练腿"
    - "卧推加了五公斤"
    - "请了个私教"
    - "在家练哑铃"
    - "最近在增肌"
    - "引体向上能做五个"
    - "先力量再有氧"
    ask:
    - "哪个动作你练着最来劲？"
    - "力气涨了，拎东西都知道。你感觉到变化了吗？"
    - "你是照计划练，还是看当天状态？"
    - "人人都有个想逃的动作，你的是哪个？"
    - "训练时爱听什么歌？"
    - "休息日你一般怎么过？"
    - "不想练还是去了的那几天，最见功夫。"
    - "腿练得到不到位，第二天楼梯会告诉你。"
    view:
    - "健身的进步看得见，一片一片往上加。你平时练吗？"
    - "把铁举起来再放回去，居然这么解压。你喜欢练什么？"
yoga:
  en:
    words: ["yoga", "pilates", "vinyasa", "downward dog", "sun salutation", "savasana", "asana", "ashtanga", "hatha", "yoga mat", "headstand", "reformer", "child's pose", "tree pose", "yogi", "yin yoga"]
    say:
    - "I do yoga every morning"
    - "my vinyasa class is tonight"
    - "I held a headstand"
    - "pilates works my core"
    - "I got a thicker yoga mat"
    - "we start with sun salutations"
    - "tree pose makes me wobble"
    - "I nearly slept in savasana"
    ask:
    - "Which pose or stretch feels best to you?"
    - "Balance changes from day to day. Do you have a wobblier side?"
    - "Do you like a slow session or a sweaty one?"
    - "A teacher's voice can make a class. What style suits you?"
    - "Does your mind go quiet on the mat?"
    - "Is there a move you're working towards?"
    - "The slowest movements are so often the hardest."
    - "Lying still at the end may be the best idea exercise ever had."
    view:
    - "I like any exercise that ends with an official lie-down. Have you tried yoga?"
    - "Mat work looks peaceful until you have to hold still. What draws you in?"
  zh:
    words: ["瑜伽", "普拉提", "瑜伽垫", "下犬式", "拜日式", "体式", "瑜伽砖", "阴瑜伽", "流瑜伽", "头倒立", "开肩", "开髋", "空中瑜伽", "核心床", "婴儿式", "瑜伽馆"]
    say:
    - "每天早上练瑜伽"
    - "今晚有普拉提课"
    - "下犬式脚跟能落地了"
    - "换了张瑜伽垫"
    - "这个体式要保持一分钟"
    - "最近在练开肩"
    - "先做几遍拜日式"
    - "瑜伽馆就在楼下"
    ask:
    - "哪个动作做完最舒展？"
    - "身体两边常常不一样，你哪边更稳？"
    - "喜欢舒缓的，还是出汗多的？"
    - "老师的口令很重要，你喜欢什么风格？"
    - "上了垫子，脑子静得下来吗？"
    - "有没有想解锁的动作？"
    - "越慢的动作，往往越吃功夫。"
    - "最后躺平那几分钟，大概是最受欢迎的环节。"
    view:
    - "能名正言顺躺着收尾的运动，我很欣赏。你练过瑜伽吗？"
    - "垫上的动作看着安静，其实很费劲。你对哪种感兴趣？"
hiking:
  en:
    words: ["hiking", "hike", "hiked", "hiker", "trek", "trekking", "hillwalking", "rambling", "trailhead", "munro", "walking boots", "walking poles", "ridge walk", "trig point", "fell walking", "scree"]
    say:
    - "we hiked up to the ridge"
    - "the trail was steep"
    - "I'm breaking in walking boots"
    - "we reached the summit by noon"
    - "it's a three-day trek"
    - "I go hillwalking most weekends"
    - "we followed the cairns down"
    - "I always hike with a map"
    ask:
    - "Which view has been most worth the climb?"
    - "Downhill is often harder on the knees. Which direction do you prefer?"
    - "What snack always goes in your rucksack?"
    - "Mountain weather changes fast. Have you ever been caught out?"
    - "Paper map or phone on the trail?"
    - "Is there a long trail you daydream about?"
    - "An ordinary sandwich improves enormously with altitude."
    - "False summits must be the hills' favourite joke."
    view:
    - "I like that hiking makes you earn the view. Do you have a favourite trail?"
    - "A day in the hills shrinks life to weather, feet and lunch. Do you get out much?"
  zh:
    words: ["徒步", "爬山", "登山", "登顶", "山顶", "登山杖", "登山鞋", "驴友", "山路", "半山腰", "下山", "爬升", "垭口", "冲锋衣", "野山", "山脊"]
    say:
    - "周末去爬山了"
    - "徒步了十五公里"
    - "中午到的山顶"
    - "带了两根登山杖"
    - "山路挺陡"
    - "爬升有一千米"
    - "跟驴友一起走的"
    - "下山用了两小时"
    ask:
    - "哪一次的风景让你觉得最值？"
    - "都说上山容易下山难，你觉得呢？"
    - "背包里必带什么吃的？"
    - "山里天气变得快，你遇上过吗？"
    - "喜欢石阶还是土路？"
    - "有没有一直想走的线路？"
    - "再普通的干粮，到了山顶都好吃。"
    - "山上那句“快到了”，可信度一向不高。"
    view:
    - "我喜欢爬山这一点：风景得自己走出来。你有喜欢的山吗？"
    - "进了山，要操心的就只剩脚下和午饭。你常去徒步吗？"
climbing:
  en:
    words: ["rock climbing", "bouldering", "climber", "belay", "belaying", "crag", "climbing wall", "top rope", "lead climbing", "carabiner", "quickdraw", "crimp", "abseil", "abseiling", "chalk bag", "dyno", "climbing shoes"]
    say:
    - "I go bouldering twice a week"
    - "I sent my first V4"
    - "my friend belays me"
    - "the crag was dry"
    - "my climbing shoes are tight"
    - "I'm starting lead climbing"
    - "the crux is a tiny crimp"
    - "the climbing wall reset its routes"
    ask:
    - "Slabs or overhangs: which suit you?"
    - "Climbing is half puzzle. Do you plan your moves from the ground?"
    - "Is there a route you keep thinking about?"
    - "Footwork often beats strength. Do you trust your feet?"
    - "How are you with heights?"
    - "Do you like being given tips, or solving routes yourself?"
    - "Forearms always seem to resign before the rest of a climber."
    - "I like how strangers at a wall end up cheering for each other."
    view:
    - "Climbing is a puzzle you solve with your whole body, which appeals to me. Have you tried?"
    - "Climbers treat falling off as research, and I admire that. Indoors or real rock for you?"
  zh:
    words: ["攀岩", "抱石", "岩馆", "岩壁", "岩点", "先锋攀", "顶绳", "攀岩鞋", "镁粉", "野攀", "岩友", "保护员", "快挂", "指力", "完攀", "难度线"]
    say:
    - "每周去两次岩馆"
    - "我主要玩抱石"
    - "那条线终于完攀了"
    - "攀岩鞋特别挤"
    - "岩点太小了"
    - "在学先锋攀"
    - "想去阳朔野攀"
    - "指力还得练"
    ask:
    - "平衡线和力量线，你偏爱哪种？"
    - "攀岩一半靠脑子，你上墙前会先读线吗？"
    - "有没有哪条线让你一直惦记？"
    - "脚法常比臂力管用，你敢信自己的脚吗？"
    - "爬高了你会往下看吗？"
    - "卡住时想听提示，还是自己琢磨？"
    - "每次先罢工的，好像总是小臂。"
    - "岩壁下不认识的人也互相加油，这点真好。"
    view:
    - "攀岩像用全身解谜，我觉得很妙。你试过吗？"
    - "掉下来再上去，在攀岩里再正常不过。你喜欢室内还是野外？"
camping:
  en:
    words: ["camping", "camped", "campsite", "tent", "campfire", "sleeping bag", "campervan", "caravan", "glamping", "bivvy", "camp stove", "tent peg", "groundsheet", "campground", "wild camping", "tarp"]
    say:
    - "we camped by a lake"
    - "the tent goes up quickly"
    - "our campsite had showers"
    - "we cooked on the campfire"
    - "my sleeping bag is warm"
    - "we take the campervan"
    - "I love wild camping"
    - "I packed the camp stove"
    ask:
    - "What's your ideal camp dinner?"
    - "Everyone forgets one thing. What's top of your packing list?"
    - "How well do you sleep outdoors?"
    - "A good pitch makes a trip. Water, woods or a view?"
    - "Which comfort would you never camp without?"
    - "Who's in charge of setting up camp?"
    - "No tent has ever gone willingly back into its bag."
    - "The first hot drink of a camp morning takes some beating."
    view:
    - "Camping turns boiling water into an achievement, which I find charming. Do you camp?"
    - "I like the idea of a bedroom with a new view each night. Are you for comfort or roughing it?"
  zh:
    words: ["露营", "帐篷", "营地", "睡袋", "天幕", "篝火", "野营", "扎营", "房车", "防潮垫", "卡式炉", "地钉", "露营车", "营地灯", "蛋卷桌", "野炊"]
    say:
    - "周末去湖边露营"
    - "帐篷十分钟就搭好"
    - "营地有热水"
    - "晚上点了篝火"
    - "睡袋挺暖和"
    - "新买了天幕"
    - "用卡式炉煮面"
    - "我们在河边扎营"
    ask:
    - "露营时最想吃什么？"
    - "出门总会漏带一样，你最怕忘什么？"
    - "在户外你睡得着吗？"
    - "位置选好就成了一半，你爱靠水还是靠林子？"
    - "哪件装备你觉得最值？"
    - "搭营的活儿一般归谁？"
    - "帐篷拿出来容易，塞回袋子就是另一回事了。"
    - "营地清早的第一杯热饮，想想就舒服。"
    view:
    - "露营时烧开一壶水都有成就感，挺可爱的。你去过吗？"
    - "把卧室搬到风景里，这主意真好。你喜欢精致的还是简单的？"
fishing:
  en:
    words: ["fishing", "angling", "angler", "fished", "fishing rod", "bait", "tackle box", "fly fishing", "carp", "pike", "fisherman", "landing net", "waders", "groundbait", "spinning reel", "caught trout"]
    say:
    - "I go fishing at dawn"
    - "I landed a big carp"
    - "worms are the best bait"
    - "I got a new fishing rod"
    - "the trout weren't biting"
    - "I'm learning fly fishing"
    - "we fished off the pier"
    - "I put the pike back"
    ask:
    - "Which catch do you remember best?"
    - "Fish keep odd hours. Are you a dawn or dusk person?"
    - "What bait or lure do you trust most?"
    - "Every angler has one that got away. How big is yours by now?"
    - "Do you keep your best spots secret?"
    - "Which fish would you love to land?"
    - "Even a blank day comes with hours beside the water."
    - "One last cast rarely seems to mean one."
    view:
    - "Fishing may be the most respectable way to sit quietly by water. Do you fish?"
    - "I admire the optimism of anglers: every cast could be the one. What would you hope to catch?"
  zh:
    words: ["钓鱼", "鱼竿", "鱼饵", "打窝", "浮漂", "路亚", "钓友", "野钓", "海钓", "夜钓", "鱼钩", "钓点", "上鱼", "爆护", "咬钩", "垂钓"]
    say:
    - "一早去钓鱼"
    - "钓了几条鲫鱼"
    - "先打窝再等"
    - "换了根鱼竿"
    - "最近在玩路亚"
    - "浮漂半天不动"
    - "找到个新钓点"
    - "跟钓友去夜钓"
    ask:
    - "印象最深的是哪条鱼？"
    - "鱼开口也挑时候，你爱赶早还是守晚？"
    - "你最信得过什么饵？"
    - "跑掉的鱼总是最大的，你跑过多大的？"
    - "好钓点你会告诉别人吗？"
    - "最想钓到什么鱼？"
    - "就算空手回家，也赚了半天水边的清静。"
    - "钓鱼人说的最后一竿，通常不止一竿。"
    view:
    - "钓鱼大概是最正当的发呆方式。你钓吗？"
    - "我佩服钓鱼人的乐观，总信下一竿有戏。你喜欢在哪儿钓？"
skiing:
  en:
    words: ["skiing", "ski", "skied", "skier", "snowboard", "snowboarding", "piste", "chairlift", "ski resort", "black run", "red run", "lift pass", "ski boots", "moguls", "apres ski", "off-piste", "nursery slope"]
    say:
    - "we ski every February"
    - "I did my first red run"
    - "I prefer snowboarding"
    - "the chairlift queue was short"
    - "the pistes were empty"
    - "I rent ski boots"
    - "my parallel turns are improving"
    - "we skied in fresh powder"
    ask:
    - "What's your perfect kind of slope?"
    - "Morning snow is often best. Are you a first-lift person?"
    - "Speed or tidy turns?"
    - "Everyone falls in the snow eventually. Any memorable tumbles?"
    - "What's the right lunch on a mountain?"
    - "Which mountains would you love to try?"
    - "Taking the boots off may be the finest moment in winter sport."
    - "A quiet lift ride over snowy trees is half the appeal."
    view:
    - "Sliding down a mountain just to go back up is splendidly pointless. Skis or snowboard?"
    - "Snow sports get some of the best scenery going. Have you been on the slopes?"
  zh:
    words: ["滑雪", "雪场", "单板", "双板", "雪道", "雪板", "雪鞋", "雪季", "粉雪", "初级道", "中级道", "高级道", "换刃", "雪镜", "雪票", "雪友"]
    say:
    - "每年冬天去滑雪"
    - "我滑单板"
    - "敢上中级道了"
    - "雪场人不多"
    - "还在练换刃"
    - "雪鞋是租的"
    - "赶上了粉雪"
    - "这个雪季去了五次"
    ask:
    - "你最喜欢什么样的雪道？"
    - "早上的雪往往最好，你会赶头班缆车吗？"
    - "你追求速度还是动作漂亮？"
    - "滑雪难免摔，有没有特别难忘的一跤？"
    - "滑完最想吃什么？"
    - "最想去哪个雪场？"
    - "脱下雪鞋那一刻，大概是全天最舒服的。"
    - "坐缆车看雪景，也是乐趣的一半。"
    view:
    - "上山就为了滑下来，这快乐真纯粹。你喜欢单板还是双板？"
    - "滑雪能让人盼着冬天来，挺厉害的。你滑过吗？"
skating:
  en:
    words: ["skating", "skate", "skated", "skater", "skateboard", "skateboarding", "skatepark", "ollie", "kickflip", "rollerblading", "roller skates", "ice rink", "longboard", "ice skating", "halfpipe", "inline skates"]
    say:
    - "I landed an ollie"
    - "the skatepark was quiet"
    - "I go ice skating on Fridays"
    - "my roller skates arrived"
    - "I can skate backwards"
    - "kickflips take ages"
    - "I ride a longboard to class"
    - "the rink had fresh ice"
    ask:
    - "Which move would you love to master?"
    - "Stopping is an underrated skill. What's your method?"
    - "Where's the smoothest place you've skated?"
    - "Falling well takes practice too. Do you wear pads?"
    - "Cruising or tricks?"
    - "Do you ever film your skating?"
    - "One clean attempt seems to erase fifty failed ones."
    - "Good skaters hide an awful lot of practice in one easy glide."
    view:
    - "Skating of any kind looks like a friendly argument with gravity. Wheels or ice for you?"
    - "I admire how often skaters get back up. Have you had a go?"
  zh:
    words: ["滑板", "滑冰", "溜冰", "轮滑", "冰场", "冰刀", "旱冰", "长板", "陆冲", "豚跳", "板场", "花样滑冰", "倒滑", "冰鞋", "刷街", "轮滑鞋"]
    say:
    - "最近在玩滑板"
    - "豚跳终于过了"
    - "周末去滑冰"
    - "学会倒滑了"
    - "买了双轮滑鞋"
    - "晚上出去刷街"
    - "冰场刚浇过冰"
    - "陆冲挺好上手"
    ask:
    - "最想练成哪个动作？"
    - "会停比会滑还重要，你怎么刹？"
    - "你滑过最顺的场地在哪儿？"
    - "摔跤也有技巧，你护具戴得全吗？"
    - "喜欢随便滑滑，还是练花样？"
    - "会把自己滑的样子拍下来吗？"
    - "成功一次，前面摔的好像就都忘了。"
    - "滑得越轻松的人，背后练得越多。"
    view:
    - "滑起来那种轻快劲儿真迷人。你喜欢轮子还是冰刀？"
    - "我佩服摔了拍拍就起来的人。你试过滑板或者滑冰吗？"
surfing:
  en:
    words: ["surfing", "surf", "surfed", "surfer", "surfboard", "bodyboard", "bodyboarding", "kitesurfing", "windsurfing", "point break", "beach break", "surf lesson", "shortboard", "surf spot", "catch waves", "reef break"]
    say:
    - "I surf at weekends"
    - "I caught my first wave"
    - "the swell was clean"
    - "I waxed my surfboard"
    - "we had a surf lesson"
    - "paddling out takes ages"
    - "it's a gentle beach break"
    - "I've taken up kitesurfing"
    ask:
    - "Is there one wave you still think about?"
    - "The sea sets the timetable. How closely do you watch the forecast?"
    - "What's your board like?"
    - "Reading waves takes ages to learn. What do you look for?"
    - "How cold is too cold to go in?"
    - "Which coast would you love to surf?"
    - "A few good seconds on a wave seem to pay for a whole morning."
    - "Bobbing about between sets looks like a pleasure of its own."
    view:
    - "Surfers wait ages for a few perfect seconds, and I respect that. Have you tried?"
    - "No two waves are alike, so surfing never quite repeats. What appeals to you?"
  zh:
    words: ["冲浪板", "去冲浪", "学冲浪", "浪点", "抓浪", "浪板", "起乘", "浪况", "风筝冲浪", "帆板", "冲浪课", "白浪", "绿浪", "等浪", "浪人", "冲浪店"]
    say:
    - "去万宁学冲浪"
    - "终于抓到浪了"
    - "今天浪况不错"
    - "租了块冲浪板"
    - "起乘还不太稳"
    - "在海上等浪"
    - "这个浪点适合新手"
    - "上了两节冲浪课"
    ask:
    - "有没有哪道浪让你一直记得？"
    - "冲浪得看海的脸色，你常看浪报吗？"
    - "你用的板子什么样？"
    - "看浪是门学问，你怎么挑？"
    - "水多凉你就不下了？"
    - "最想去哪片海冲一回？"
    - "站上浪的那几秒，好像能抵一上午的累。"
    - "漂在海上等浪，本身也挺惬意。"
    view:
    - "等那么久就为几秒钟，冲浪真浪漫。你试过吗？"
    - "没有两道浪是一样的，这点很吸引我。你喜欢冲浪哪一点？"
sailing-and-paddling:
  en:
    words: ["sailing", "sailed", "sailboat", "dinghy", "yacht", "kayak", "kayaking", "canoe", "canoeing", "paddleboard", "paddleboarding", "rowing club", "regatta", "capsized", "mooring", "rafting", "mainsail", "marina"]
    say:
    - "we sailed round the bay"
    - "I keep a kayak in the shed"
    - "the dinghy capsized"
    - "I go paddleboarding"
    - "we canoed down the river"
    - "the regatta is on Saturday"
    - "our boat is at the marina"
    - "my rowing club trains early"
    ask:
    - "What's your favourite stretch of water?"
    - "Wind changes everything afloat. What are your ideal conditions?"
    - "Have you ever had an unplanned swim?"
    - "Wildlife often lets a quiet boat come close. What have you seen?"
    - "Do you like going out alone or with others?"
    - "Where would you go with a whole week afloat?"
    - "Familiar places look quite new from the water."
    - "Getting on and off seems to supply most of boating's comedy."
    view:
    - "I have a soft spot for boats without engines. Do you get out on the water?"
    - "Wind, water and a bit of effort make a fine way to travel. Sail or paddle for you?"
  zh:
    words: ["帆船", "皮划艇", "桨板", "划船", "赛艇", "独木舟", "龙舟", "漂流", "划桨", "船桨", "游艇", "升帆", "掌舵", "航海", "帆船赛", "船帆"]
    say:
    - "周末去划皮划艇"
    - "在学开帆船"
    - "桨板上能站稳了"
    - "我们在湖上划船"
    - "参加了龙舟队"
    - "今天轮到我掌舵"
    - "划桨挺费腰"
    - "夏天去漂流了"
    ask:
    - "你最喜欢哪片水域？"
    - "水上很看风，什么天气你觉得最合适？"
    - "有没有不小心下过水？"
    - "船安静，鸟就不躲人。你在水上见过什么？"
    - "喜欢自己下水还是跟人搭伴？"
    - "要是能在水上走一周，你想去哪儿？"
    - "再熟的地方，从水上看都是新的。"
    - "最容易出洋相的，好像总是上下船那一下。"
    view:
    - "我偏爱没有马达的船，安安静静的。你玩过吗？"
    - "靠风靠桨往前走，挺自在的。你喜欢帆船还是划艇？"
diving:
  en:
    words: ["scuba", "scuba diving", "snorkel", "snorkelling", "freediving", "diver", "dive site", "padi", "dive buddy", "wreck dive", "night dive", "buoyancy", "coral reef", "liveaboard", "divemaster", "dive boat"]
    say:
    - "I got my PADI card"
    - "we snorkelled over the reef"
    - "I saw a turtle on the dive"
    - "my buoyancy is improving"
    - "we did a wreck dive"
    - "I'm learning freediving"
    - "my dive buddy spotted a ray"
    - "we went scuba diving in Egypt"
    ask:
    - "What's the best thing you've seen underwater?"
    - "Reefs are surprisingly noisy. What do you notice down there?"
    - "Big creatures or tiny ones?"
    - "Ears can be stubborn at depth. How do yours behave?"
    - "Which sea is on your wish list?"
    - "Do you take a camera down or just look?"
    - "Weightlessness without leaving the planet is a pretty good deal."
    - "Fish seem wonderfully unimpressed by visitors."
    view:
    - "Diving may be the nearest thing to visiting another planet. Have you been under?"
    - "I like that the best divers are the least hurried. What would you want to see?"
  zh:
    words: ["潜水证", "浮潜", "水肺", "自由潜", "深潜", "潜点", "潜伴", "潜导", "气瓶", "脚蹼", "耳压", "中性浮力", "夜潜", "船宿", "去潜水", "学潜水"]
    say:
    - "刚考了潜水证"
    - "浮潜看到了海龟"
    - "在学自由潜"
    - "耳压总做不好"
    - "那个潜点珊瑚很多"
    - "潜导带我们看沉船"
    - "中性浮力还在练"
    - "第一次夜潜"
    ask:
    - "你在水下见过最美的是什么？"
    - "海里其实挺热闹，你留意过水下的声音吗？"
    - "喜欢看大家伙还是小生物？"
    - "往下潜耳朵先有感觉，你适应得快吗？"
    - "最想去哪片海？"
    - "下水会带相机吗？"
    - "不用上太空就能体验失重，真划算。"
    - "鱼对来串门的人，好像总是爱搭不理。"
    view:
    - "潜水大概最像去另一个星球。你下去看过吗？"
    - "潜水讲究越慢越好，我很喜欢这点。你最想看到什么？"
horse-riding:
  en:
    words: ["horse riding", "horseback", "riding lesson", "pony", "canter", "cantering", "dressage", "showjumping", "stirrup", "bridle", "mucking out", "equestrian", "livery", "gelding", "mare", "farrier", "riding school"]
    say:
    - "I have a riding lesson on Saturday"
    - "we cantered along the beach"
    - "the mare is very gentle"
    - "I do dressage"
    - "I was mucking out all morning"
    - "the pony knows the way"
    - "I'm learning rising trot"
    - "the farrier came today"
    ask:
    - "Which horse has taught you the most?"
    - "Horses notice everything. Do they pick up on your mood?"
    - "Arena or open country?"
    - "Every horse has a quirk. What's the funniest you've met?"
    - "Do you enjoy the grooming side too?"
    - "Where would your dream ride be?"
    - "A horse's ears give a running commentary on everything."
    - "Sitting still on a horse takes a surprising number of muscles."
    view:
    - "Riding is a sport where your teammate has strong views on plastic bags. Do you ride?"
    - "I like how much passes between horse and rider without a word. Have you spent time with horses?"
  zh:
    words: ["骑马", "马术", "马场", "马鞍", "缰绳", "马背", "马房", "马镫", "马靴", "马厩", "盛装舞步", "场地障碍", "打浪", "野骑", "刷马", "鞍时"]
    say:
    - "周末去马场"
    - "在草原上骑马"
    - "上了十节马术课"
    - "刚学会打浪"
    - "缰绳不能拉太紧"
    - "下课自己刷马"
    - "马鞍有点硬"
    - "想试试野骑"
    ask:
    - "哪匹马让你印象最深？"
    - "马很敏感，你觉得它懂你的情绪吗？"
    - "喜欢在场地里骑还是去野外？"
    - "每匹马都有脾气，你遇过什么有趣的？"
    - "你喜欢给马刷毛喂食吗？"
    - "最想去哪儿骑一回？"
    - "马的心思，好多都写在耳朵上。"
    - "看着只是坐在马上，其实全身都在使劲。"
    view:
    - "骑马的搭档有自己的主意，这点很有趣。你骑过吗？"
    - "人和马不说话也能配合，真奇妙。你喜欢马吗？"
martial-arts:
  en:
    words: ["martial arts", "karate", "judo", "taekwondo", "jiu jitsu", "bjj", "boxing", "kickboxing", "muay thai", "kung fu", "tai chi", "sparring", "dojo", "black belt", "aikido", "sensei", "kata", "mma"]
    say:
    - "I train judo twice a week"
    - "we did sparring tonight"
    - "my karate grading is soon"
    - "boxing keeps me fit"
    - "I got my blue belt"
    - "I do tai chi in the park"
    - "our sensei is strict"
    - "I started muay thai"
    ask:
    - "Which technique feels most like your own?"
    - "Staying relaxed is oddly hard. Does your teacher keep reminding you?"
    - "Do you prefer drills or working with a partner?"
    - "Footwork hides behind nearly everything. How's yours coming along?"
    - "Has training changed how you carry yourself?"
    - "What's the atmosphere like where you train?"
    - "Even the experts keep going back to the first lesson's basics."
    - "People who practise fighting are so often the gentlest in the room."
    view:
    - "I like how much courtesy is built into martial arts. Do you train?"
    - "Martial arts seem to be mostly patience in disguise. Which style interests you?"
  zh:
    words: ["武术", "跆拳道", "空手道", "柔道", "柔术", "拳击", "散打", "泰拳", "太极拳", "咏春", "道馆", "拳馆", "黑带", "搏击", "扎马步", "练拳"]
    say:
    - "我在练拳击"
    - "跆拳道考到蓝带了"
    - "早上打太极拳"
    - "拳馆今晚打实战"
    - "柔术很费体力"
    - "小时候学过武术"
    - "先扎马步"
    - "散打练了两年"
    ask:
    - "哪一招你用着最顺？"
    - "放松比用力还难，教练常提醒你吗？"
    - "喜欢自己练动作还是对练？"
    - "步法是根基，你练得怎么样？"
    - "练了以后，心态有变化吗？"
    - "一起练的人都什么风格？"
    - "再厉害的高手，也天天磨基本功。"
    - "真练过的人，脾气反倒常常很温和。"
    view:
    - "先行礼再过招，我喜欢这份讲究。你练过吗？"
    - "练功夫说到底是练耐心。你对哪一种感兴趣？"
dancing:
  en:
    words: ["dancing", "dance", "danced", "dancer", "salsa class", "ballet", "tango", "ballroom", "waltz", "choreography", "tap dance", "lindy hop", "bachata", "zumba", "pirouette", "dance floor", "breakdancing"]
    say:
    - "I go salsa dancing"
    - "ballet class is on Mondays"
    - "we learnt new choreography"
    - "I danced all night"
    - "my dance partner is patient"
    - "tango is all in the walk"
    - "I do zumba"
    - "we're practising the waltz"
    ask:
    - "Which song always gets you moving?"
    - "Steps eventually move from head to feet. How do you remember yours?"
    - "Do you prefer a routine or making things up?"
    - "Studio mirrors are very honest. Friend or enemy?"
    - "Which other dance style tempts you?"
    - "How do you feel about an audience?"
    - "The moment the counting stops and the music takes over must be lovely."
    - "Carrying on after a wrong step is a dance skill of its own."
    view:
    - "Dancing is exercise that forgot to be a chore. Do you dance?"
    - "I love that people everywhere hear a beat and start moving. Which style catches your eye?"
  zh:
    words: ["跳舞", "舞蹈", "街舞", "芭蕾", "拉丁舞", "广场舞", "爵士舞", "民族舞", "古典舞", "舞伴", "编舞", "舞步", "舞室", "探戈", "练舞", "交谊舞"]
    say:
    - "我在学街舞"
    - "晚上去跳广场舞"
    - "芭蕾课要压腿"
    - "新学了一支爵士舞"
    - "舞伴很有耐心"
    - "舞步还没记熟"
    - "在舞室练了两小时"
    - "从小学民族舞"
    ask:
    - "哪首歌一响你就想跳？"
    - "动作练多了身体自己会记，你是怎么记的？"
    - "喜欢跳编好的还是即兴？"
    - "镜子最诚实了，你爱对着镜子练吗？"
    - "还想试试什么舞种？"
    - "有人看着，你会更来劲吗？"
    - "不用数拍子的那一刻，应该特别痛快。"
    - "跳错了还能面不改色，也是一门本事。"
    view:
    - "跳舞是最不像锻炼的锻炼。你喜欢跳吗？"
    - "音乐一响人就想动，真有意思。你爱看什么舞？"
football:
  en:
    words: ["football", "soccer", "five-a-side", "goalkeeper", "goalie", "striker", "midfielder", "midfield", "offside", "free kick", "penalty shootout", "kickabout", "sunday league", "hat-trick", "centre back", "football boots"]
    say:
    - "I play five-a-side"
    - "I scored from a free kick"
    - "I'm usually in midfield"
    - "our goalkeeper was brilliant"
    - "we had a kickabout"
    - "it was clearly offside"
    - "Sunday league starts soon"
    - "I need new football boots"
    ask:
    - "Which goal do you still replay in your head?"
    - "A perfect pass can beat a goal. Which pleases you more?"
    - "Would you volunteer for a penalty?"
    - "Every side has one who never stops shouting. Who's yours?"
    - "Whose skills would you borrow for one match?"
    - "All-out attack or a tidy defence?"
    - "A scruffy goal counts just the same, which seems only fair."
    - "The analysis afterwards often outlasts the match."
    view:
    - "Football needs only a ball and two jumpers, which explains a lot. Do you play or watch?"
    - "I like how one goal can turn ninety minutes upside down. Who do you enjoy watching?"
  zh:
    words: ["足球", "踢球", "守门员", "门将", "越位", "点球", "任意球", "角球", "射门", "五人制", "后腰", "边锋", "中后卫", "帽子戏法", "足球场", "世界杯"]
    say:
    - "每周踢一次球"
    - "我踢后腰"
    - "进了个任意球"
    - "我们门将很稳"
    - "那球越位了"
    - "一般踢五人制"
    - "最后点球赢的"
    - "足球场要提前订"
    ask:
    - "哪个进球你到现在还会回味？"
    - "好助攻不输进球，你更享受哪个？"
    - "罚点球你敢第一个上吗？"
    - "每个队都有个大嗓门，你们那儿是谁？"
    - "最想拥有哪位球星的脚法？"
    - "喜欢对攻还是防守反击？"
    - "进得再难看也算一个，足球这点很公平。"
    - "赛后复盘，常常比比赛还长。"
    view:
    - "有个球有块空地就能踢，难怪足球这么火。你踢还是看？"
    - "一个球就能改写整场，这是足球的魅力。你喜欢谁？"
basketball:
  en:
    words: ["basketball", "nba", "dunk", "dunked", "three-pointer", "layup", "free throw", "point guard", "jump shot", "shooting hoops", "pickup game", "slam dunk", "buzzer beater", "backboard", "alley-oop", "wnba"]
    say:
    - "I play basketball after class"
    - "I hit a three-pointer"
    - "I'm a point guard"
    - "we were shooting hoops"
    - "my layups are better now"
    - "he can actually dunk"
    - "I practise free throws"
    - "there's a pickup game tonight"
    ask:
    - "Where's your favourite spot to shoot from?"
    - "Defence rarely makes the highlights. Do you enjoy that end?"
    - "Whose game would you most like to copy?"
    - "Free throws look easy until they matter. Do you have a routine?"
    - "Half court or full?"
    - "Would you want the last shot?"
    - "Few sounds in sport beat a clean swish."
    - "Nobody ever wants to leave the court on a miss."
    view:
    - "Basketball can fit a whole drama into three seconds. Do you play?"
    - "I like that one person and a hoop is already an afternoon. Who's your favourite player?"
  zh:
    words: ["篮球", "投篮", "三分球", "扣篮", "灌篮", "上篮", "篮板", "罚球", "控卫", "得分后卫", "篮球场", "盖帽", "运球", "打半场", "中投", "篮筐"]
    say:
    - "下课去打篮球"
    - "投进好几个三分球"
    - "我打控卫"
    - "左手上篮还不行"
    - "抢了十个篮板"
    - "我们一般打半场"
    - "最近在练运球"
    - "今天投篮手感好"
    ask:
    - "你在哪个位置出手最有把握？"
    - "防守很少上集锦，你喜欢防人吗？"
    - "最想学谁的打法？"
    - "罚球很考验心态，你有固定的小动作吗？"
    - "半场和全场，你更爱哪个？"
    - "最后一投，你想自己来吗？"
    - "空心入网那一声，真是听不腻。"
    - "不投进最后一个，好像谁都不肯回家。"
    view:
    - "篮球最后三秒都能翻盘，太刺激了。你打吗？"
    - "一个人一个筐就能玩一下午。你最喜欢哪个球员？"
racket-sports:
  en:
    words: ["tennis", "badminton", "table tennis", "ping pong", "padel", "pickleball", "racket", "racquet", "backhand", "forehand", "shuttlecock", "squash court", "topspin", "tiebreak", "drop shot", "mixed doubles", "wimbledon"]
    say:
    - "I play badminton on Tuesdays"
    - "my backhand is improving"
    - "we booked a tennis court"
    - "I had my racket restrung"
    - "padel is easy to pick up"
    - "we won the tiebreak"
    - "we play ping pong at lunch"
    - "I like mixed doubles"
    ask:
    - "Which shot do you trust most?"
    - "Backhands divide people. How are you and yours getting on?"
    - "Singles or doubles, given the choice?"
    - "Regular opponents learn all your tricks. Who knows yours?"
    - "Do you attack or wait for a mistake?"
    - "How fussy are you about your racket?"
    - "A really long rally makes both sides forget the score."
    - "Nobody apologising for a lucky net shot has ever been truly sorry."
    view:
    - "Racket sports are like a conversation where both people want the last word. Which do you play?"
    - "I like how placement can beat power across a net. Do you have a favourite shot?"
  zh:
    words: ["羽毛球", "乒乓球", "网球", "球拍", "反手", "正手", "杀球", "高远球", "双打", "单打", "壁球", "匹克球", "胶皮", "弧圈球", "挥拍", "混双"]
    say:
    - "每周打羽毛球"
    - "反手还比较弱"
    - "刚学网球"
    - "球拍重新穿了线"
    - "午休打乒乓球"
    - "我们常打双打"
    - "高远球打不到位"
    - "正手稳多了"
    ask:
    - "你最拿手的是哪一拍？"
    - "反手难倒不少人，你的怎么样？"
    - "更喜欢单打还是双打？"
    - "老对手最懂你的球路，你有这样的球友吗？"
    - "你是进攻型还是稳稳地磨？"
    - "挑拍子你讲究吗？"
    - "一个长回合打下来，谁得分都痛快。"
    - "擦网得分举手道歉，心里多半在偷乐。"
    view:
    - "隔着网你来我往，挺像聊天的。你打哪种球？"
    - "落点好能赢过力气大，我喜欢这点。你常打吗？"
golf:
  en:
    words: ["golf", "golfing", "golfer", "putter", "putt", "fairway", "birdie", "bogey", "tee time", "driving range", "golf course", "eighteen holes", "nine holes", "caddie", "sand wedge", "back nine"]
    say:
    - "I played nine holes"
    - "I made a birdie"
    - "my putting is better"
    - "we have an early tee time"
    - "I go to the driving range"
    - "I missed every fairway"
    - "I'm having golf lessons"
    - "the back nine is harder"
    ask:
    - "Which club do you trust most?"
    - "Short putts test everyone's nerve. How's yours?"
    - "Is there a hole you'd love another go at?"
    - "Swing advice is never in short supply. Has any helped?"
    - "Which course would you love to play?"
    - "Do you care more about the score or the walk?"
    - "One sweet shot seems enough to bring any golfer back."
    - "Water has a mysterious pull on new golf balls."
    view:
    - "The ball sits perfectly still and golf is still that hard. Do you play?"
    - "Golf looks like a long walk with a running test of character. What do you enjoy about it?"
  zh:
    words: ["高尔夫", "果岭", "推杆", "挥杆", "球道", "小鸟球", "沙坑球", "球童", "一号木", "铁杆", "差点指数", "十八洞", "开球木", "切杆", "标准杆", "杆数"]
    say:
    - "周末打高尔夫"
    - "抓了个小鸟球"
    - "推杆进步了"
    - "在练挥杆"
    - "果岭很快"
    - "打完十八洞"
    - "一号木总打偏"
    - "杆数降到九十了"
    ask:
    - "哪支杆你用着最放心？"
    - "短推最考验心态，你稳得住吗？"
    - "有没有哪个洞特别想重打？"
    - "挥杆建议人人都有，哪条真帮到你了？"
    - "最想去哪个球场？"
    - "你更在乎成绩还是那份悠闲？"
    - "只要有一杆打得漂亮，下回就还想来。"
    - "水池对新球，好像总有特别的吸引力。"
    view:
    - "球明明不动，却那么难打，高尔夫真有意思。你打吗？"
    - "高尔夫说到底是跟自己较劲。你试过吗？"
team-sports:
  en:
    words: ["rugby", "cricket", "volleyball", "netball", "hockey", "baseball", "softball", "handball", "lacrosse", "ultimate frisbee", "scrum", "wicket", "batting", "rounders", "water polo", "dodgeball", "home run"]
    say:
    - "I play netball on Mondays"
    - "rugby training was muddy"
    - "I took two wickets"
    - "our volleyball team won"
    - "I'm in a hockey league"
    - "we play softball in summer"
    - "I opened the batting"
    - "ultimate frisbee is all running"
    ask:
    - "What do your teammates count on you for?"
    - "Every team has its characters. Who keeps yours laughing?"
    - "Which match would you happily relive?"
    - "Rules can baffle outsiders. Which one takes the most explaining?"
    - "Do you have any rituals before a game?"
    - "Is there another position you'd like to try?"
    - "A move from training finally working in a match must feel wonderful."
    - "Somebody organising the group chat is every team's real hero."
    view:
    - "Team sports are a clever way to see your friends every week. Which is yours?"
    - "I like watching a group start to think as one. Have you been on a team?"
  zh:
    words: ["排球", "橄榄球", "棒球", "垒球", "冰球", "曲棍球", "手球", "飞盘", "板球", "气排球", "二传", "扣球", "垫球", "本垒打", "水球", "拦网"]
    say:
    - "我在排球队"
    - "周末玩飞盘"
    - "我打二传"
    - "棒球训练挺累"
    - "在学橄榄球"
    - "垫球垫得胳膊红"
    - "单位组织气排球"
    - "冰球装备很重"
    ask:
    - "队友最指望你做什么？"
    - "每个队都有开心果，你们队是谁？"
    - "哪场比赛你最想再来一遍？"
    - "外行常看不懂规则，哪条最难解释？"
    - "上场前有什么小习惯？"
    - "想不想换个位置试试？"
    - "练了很久的配合在场上打成，肯定很痛快。"
    - "每次张罗着凑人的那位，才是全队的功臣。"
    view:
    - "团队运动能让朋友每周见一面，真好。你玩哪种？"
    - "我喜欢一群人慢慢有了默契的样子。你参加过球队吗？"
following-a-team:
  en:
    words: ["season ticket", "supporter", "my club", "relegation", "relegated", "premier league", "champions league", "transfer window", "away game", "home game", "playoffs", "arsenal", "derby day", "league table", "new signing", "match day", "cup final"]
    say:
    - "I've got a season ticket"
    - "we're top of the league"
    - "I've supported them since school"
    - "our new signing looks good"
    - "I go to away games"
    - "we avoided relegation"
    - "the derby is on Sunday"
    - "we made the playoffs"
    ask:
    - "How did you end up with your team?"
    - "Fans remember certain games for life. Which is yours?"
    - "Who's your all-time favourite player?"
    - "Sport makes sensible people superstitious. Any lucky habits?"
    - "Who do you like watching games with?"
    - "What would count as a good season?"
    - "Hope somehow grows back before every new season."
    - "A whole crowd holding its breath is quite a thing."
    view:
    - "Following a team is a long story with no last chapter. Who do you support?"
    - "I admire the loyalty of fans, especially the unrewarded kind. Do you have a team?"
  zh:
    words: ["主队", "球迷", "看球", "英超", "欧冠", "中超", "西甲", "季后赛", "转会", "保级", "主场", "客场", "德比", "积分榜", "季票", "夺冠"]
    say:
    - "我的主队赢了"
    - "昨晚熬夜看球"
    - "我是十年老球迷"
    - "这赛季能保级"
    - "去主场看了德比"
    - "我们进季后赛了"
    - "积分榜排第二"
    - "今年转会买得不错"
    ask:
    - "你当初是怎么认定这支队的？"
    - "有些比赛能记一辈子，你的是哪场？"
    - "队史上你最喜欢谁？"
    - "看球容易让人迷信，你有什么讲究吗？"
    - "一般跟谁一起看比赛？"
    - "这赛季打成什么样你就满意？"
    - "每到新赛季，球迷的希望就又长出来了。"
    - "全场一起屏住呼吸的那一刻，真的很特别。"
    view:
    - "追一支球队，像追一部不完结的剧。你支持哪队？"
    - "我佩服球迷的长情，输了也不走。你有主队吗？"
motorsport:
  en:
    words: ["motorsport", "formula one", "formula 1", "f1", "grand prix", "pit stop", "pole position", "karting", "go-kart", "nascar", "motogp", "le mans", "rally driver", "track day", "safety car", "silverstone", "lap time"]
    say:
    - "I watch every grand prix"
    - "that pit stop won the race"
    - "he took pole position"
    - "we went karting"
    - "I've booked a track day"
    - "the safety car changed everything"
    - "I follow F1"
    - "my lap times are dropping"
    ask:
    - "Which circuit do you like best?"
    - "Rain scrambles a race. Do you hope for a wet one?"
    - "Whose driving do you most admire?"
    - "Tyres decide a lot of races. Do you enjoy the strategy side?"
    - "Is there an overtake you still remember?"
    - "Which racing machine would you borrow for a lap?"
    - "So much work goes into finding a tenth of a second."
    - "A good pit crew is practically a dance company."
    view:
    - "Motorsport is an engineering contest with nerves attached. Which series do you follow?"
    - "I like how races can turn on the tiniest decisions. Do you have a favourite driver?"
  zh:
    words: ["赛车", "一级方程式", "大奖赛", "排位赛", "杆位", "进站策略", "卡丁车", "车手", "拉力赛", "圈速", "安全车", "勒芒", "维修区", "赛道日", "正赛", "发车格"]
    say:
    - "每站大奖赛都看"
    - "他拿了杆位"
    - "周末去开卡丁车"
    - "排位赛很精彩"
    - "圈速快了一秒"
    - "安全车出来了"
    - "我喜欢看拉力赛"
    - "那个车手超车真果断"
    ask:
    - "你最喜欢哪条赛道？"
    - "一下雨比赛就乱了，你盼雨战吗？"
    - "最欣赏哪位车手？"
    - "轮胎常常决定胜负，你爱研究策略吗？"
    - "有没有哪次超车让你忘不了？"
    - "要是能试一圈，你想开哪辆赛车？"
    - "为了零点一秒，背后得下那么多功夫。"
    - "配合好的换胎组，简直像在跳舞。"
    view:
    - "赛车比的是技术，也是胆量。你看哪项赛事？"
    - "一个小决定就能改变整场比赛，很过瘾。你有喜欢的车手吗？"
motorbikes:
  en:
    words: ["motorbike", "motorcycle", "motorcycling", "biker", "moped", "scooter", "harley", "ducati", "kawasaki", "vespa", "pillion", "leathers", "motocross", "125cc", "sidecar", "superbike"]
    say:
    - "I ride my motorbike to work"
    - "I passed my motorcycle test"
    - "it's an old Harley"
    - "my wife rides pillion"
    - "I got new leathers"
    - "I started on a 125cc"
    - "my Vespa is great in town"
    - "we toured Wales by motorbike"
    ask:
    - "What's your favourite road on two wheels?"
    - "Riders feel every change in the air. Which season suits you?"
    - "Do you do your own maintenance?"
    - "Good gear matters on a bike. Which piece was most worth buying?"
    - "Solo rides or a group?"
    - "What would be in your dream garage?"
    - "I like the little nod riders give each other."
    - "The long way home seems to be the usual way on a motorbike."
    view:
    - "Motorbikes seem to turn an errand into an outing. Do you ride?"
    - "I have a soft spot for machines with all their workings on show. Which bikes do you like?"
  zh:
    words: ["摩托", "摩托车", "机车", "摩旅", "摩友", "踏板车", "哈雷", "杜卡迪", "川崎", "跑山", "压弯", "摩托驾照", "仿赛", "全盔", "小电驴", "电瓶车"]
    say:
    - "我骑摩托上班"
    - "刚拿了摩托驾照"
    - "周末去跑山"
    - "想去西藏摩旅"
    - "买了顶全盔"
    - "踏板车在城里方便"
    - "跟摩友约好了"
    - "一直想要辆哈雷"
    ask:
    - "哪条路你骑着最舒服？"
    - "骑车对冷热最敏感，你喜欢哪个季节？"
    - "保养你会自己动手吗？"
    - "护具不能省，你哪件买得最值？"
    - "爱独行还是跟车队？"
    - "你的梦中情车是哪辆？"
    - "骑士路上碰见互相打个招呼，挺暖的。"
    - "骑上摩托，回家的路好像总会绕远一点。"
    view:
    - "骑上摩托，出门办事都像兜风。你骑吗？"
    - "我喜欢摩托那种机械感。你中意什么车型？"
cars-and-driving:
  en:
    words: ["driving", "my car", "driving lesson", "driving test", "motorway", "parallel parking", "gearbox", "hatchback", "electric car", "road trip", "petrol", "mileage", "dashboard", "satnav", "new car", "classic car", "steering wheel"]
    say:
    - "I drive an old hatchback"
    - "my driving test is next week"
    - "the motorway was clear"
    - "we got an electric car"
    - "I'm practising parallel parking"
    - "my car has done 90,000 miles"
    - "I prefer a manual gearbox"
    - "I like driving at night"
    ask:
    - "What do you listen to in the car?"
    - "Parking humbles everyone eventually. How do you get on?"
    - "Which road would you drive just for pleasure?"
    - "Cars tend to acquire personalities. Have you ever named one?"
    - "Do you obey the satnav or argue?"
    - "Who's your ideal passenger?"
    - "Some of the best conversations happen with both people facing the road."
    - "A run of green lights can improve a whole day."
    view:
    - "A car is a small private room with changing scenery. Do you enjoy driving?"
    - "I like how attached people get to quite ordinary cars. Do you have a favourite?"
  zh:
    words: ["开车", "驾照", "驾校", "科目二", "科目三", "倒车入库", "侧方停车", "自驾", "电动汽车", "油耗", "手动挡", "自动挡", "提车", "方向盘", "练车", "买车"]
    say:
    - "我每天开车上班"
    - "下周考科目二"
    - "倒车入库练熟了"
    - "上个月刚提车"
    - "这车油耗不高"
    - "我学的手动挡"
    - "喜欢晚上开车"
    - "打算自驾去青海"
    ask:
    - "车上一般放什么听？"
    - "停车难倒过不少人，你觉得怎么样？"
    - "哪条路你愿意专门去兜一圈？"
    - "车开久了有感情，你会给车起名吗？"
    - "你听导航的还是信自己？"
    - "最喜欢谁坐副驾？"
    - "好多心里话，都是在车上聊出来的。"
    - "一路绿灯，能让人高兴半天。"
    view:
    - "车像个会移动的小房间，挺自在的。你喜欢开车吗？"
    - "再普通的车，开久了也像老伙计。你喜欢什么车？"
walking:
  en:
    words: ["stroll", "strolled", "strolling", "daily walk", "evening walk", "morning walk", "long walk", "step count", "pedometer", "footpath", "towpath", "brisk walk", "lunchtime walk", "short walk", "thousand steps", "power walking"]
    say:
    - "I take a walk after dinner"
    - "I did ten thousand steps"
    - "we strolled round the park"
    - "my morning walk clears my head"
    - "I follow the towpath"
    - "I walk to work"
    - "I found a new footpath"
    - "we had a long walk by the river"
    ask:
    - "What do you always stop to look at on a walk?"
    - "The same route changes with the seasons. What's different lately?"
    - "Brisk march or gentle wander?"
    - "Regular walkers start recognising each other. Any familiar faces?"
    - "Do you take headphones or listen to the street?"
    - "Is there a turning you've never taken?"
    - "Ideas seem to arrive more easily at walking pace."
    - "A well-placed bench can make a whole route."
    view:
    - "Walking is underrated, probably because it's free. Where do you like to wander?"
    - "I like that a walk needs no reason at all. Do you have a usual route?"
  zh:
    words: ["散步", "遛弯", "溜达", "步数", "一万步", "健走", "快走", "饭后走走", "压马路", "逛公园", "散散步", "步道", "暴走", "走路上班", "计步", "遛遛"]
    say:
    - "晚饭后去散步"
    - "今天走了一万步"
    - "在河边溜达"
    - "我走路上班"
    - "每天下楼遛弯"
    - "喜欢逛公园"
    - "发现一条新步道"
    - "快走了半小时"
    ask:
    - "路上有什么会让你停下来看？"
    - "同一条路四季都不一样，最近有什么变化？"
    - "你是快走派还是慢悠悠派？"
    - "常走就有熟面孔，你碰到过吗？"
    - "走路时戴耳机吗？"
    - "附近还有没拐进去过的小路吗？"
    - "好多主意，都是走着走着冒出来的。"
    - "半路有张位置正好的长椅，整条路都加分。"
    view:
    - "散步不花钱又养心情，真是被低估了。你爱去哪儿走？"
    - "我喜欢散步不需要理由这一点。你有常走的路线吗？"
coming-trip:
  en:
    words: ["itinerary", "packing", "booked flights", "next holiday", "upcoming trip", "travel plans", "guidebook", "travel insurance", "tourist visa", "going abroad", "planning trip", "booked hotel", "suitcase", "holiday plans", "going travelling", "next trip"]
    say:
    - "we've booked the hotel"
    - "I'm planning the itinerary"
    - "we fly out next week"
    - "I haven't started packing"
    - "our holiday is in June"
    - "I bought a guidebook"
    - "we'll be away ten days"
    - "my tourist visa came through"
    ask:
    - "What's the one thing you don't want to miss?"
    - "Some people plan by the hour. How much do you leave to chance?"
    - "Is there a dish you're hoping to try?"
    - "Suitcases fill themselves. Are you a light packer?"
    - "What would a perfect first day look like?"
    - "Are you after rest or adventure?"
    - "Looking forward to a trip is a good part of the trip."
    - "One empty afternoon in the plan often turns out the best."
    view:
    - "I like the planning stage, when every day is still sunny. Where are you thinking of going?"
    - "A trip in the diary improves the weeks before it. Have you got one coming?"
  zh:
    words: ["做攻略", "行程", "订酒店", "订机票", "收拾行李", "旅游签", "出游计划", "准备出发", "打算去玩", "订民宿", "行李箱", "旅行计划", "自由行", "旅游攻略", "要去旅游", "报团"]
    say:
    - "酒店已经订好了"
    - "正在做攻略"
    - "下周就出发去玩"
    - "还没收拾行李"
    - "行程排了七天"
    - "旅游签下来了"
    - "这次打算自由行"
    - "订了间民宿"
    ask:
    - "这趟最不想错过什么？"
    - "有人攻略精确到小时，你会留多少空白？"
    - "有没有惦记着要吃的？"
    - "箱子总是越装越满，你行李多吗？"
    - "到的第一天想怎么过？"
    - "这回想好好歇着，还是多跑几个地方？"
    - "出发前的盼头，本身就是旅行的一部分。"
    - "行程里空出的那个下午，常常最有惊喜。"
    view:
    - "我喜欢做计划的阶段，想象里天天是晴天。你想去哪儿？"
    - "有趟旅行等着，日子都好过些。你最近有打算吗？"
past-trip:
  en:
    words: ["souvenir", "sightseeing", "last holiday", "holiday photos", "last trip", "travelled", "backpacked", "backpacking", "hostel", "tour guide", "guided tour", "went abroad", "postcard", "honeymoon", "city break", "toured"]
    say:
    - "we got back from Italy on Sunday"
    - "we did loads of sightseeing"
    - "I brought back souvenirs"
    - "our tour guide was great"
    - "I backpacked round Asia"
    - "we stayed in a hostel"
    - "I'm sorting the holiday photos"
    - "it was our best trip yet"
    ask:
    - "Which moment from the trip comes back first?"
    - "The unplanned bits often stick. Did you stumble on anything?"
    - "What was the best thing you ate there?"
    - "Places rarely match their photos. What surprised you?"
    - "Did you bring anything home?"
    - "What would you do with one more day there?"
    - "Small things, like a local supermarket, often outlast the landmarks in memory."
    - "Your own bed is never better than after a trip."
    view:
    - "I love travel stories, especially the bits that went off plan. What's your most memorable trip?"
    - "Travel makes even buying bread interesting. Where would you go back to?"
  zh:
    words: ["旅游回来", "纪念品", "景点", "导游", "跟团", "青旅", "伴手礼", "那次旅行", "上次旅游", "蜜月", "穷游", "特产", "景区", "游记", "玩了一圈", "旅行照片"]
    say:
    - "刚从云南旅游回来"
    - "逛了好多景点"
    - "带了些特产"
    - "导游讲得很好"
    - "那次是穷游"
    - "住的青旅"
    - "在整理旅行照片"
    - "去日本玩了一圈"
    ask:
    - "想起那趟，最先冒出来的是什么画面？"
    - "计划外的事最难忘，你碰上什么了吗？"
    - "在那儿吃得最好的是哪顿？"
    - "实地和照片常不一样，哪点让你意外？"
    - "带了什么回来？"
    - "要是能多待一天，你会干什么？"
    - "过后记得最清的，往往是路边的小事。"
    - "出门一趟，才知道自己的床有多好。"
    view:
    - "我爱听旅行故事，尤其是计划外的那段。你哪趟最难忘？"
    - "到了外地，连逛菜场都新鲜。哪儿你还想再去？"
living-abroad:
  en:
    words: ["living abroad", "live abroad", "moved abroad", "expat", "emigrated", "emigrate", "immigrant", "culture shock", "work visa", "residence permit", "overseas", "home country", "citizenship", "year abroad", "green card", "lived abroad"]
    say:
    - "I moved abroad five years ago"
    - "my residence permit came through"
    - "the culture shock has faded"
    - "most of my friends are expats"
    - "I visit my home country yearly"
    - "we emigrated to Canada"
    - "I'm on a work visa"
    - "I spent a year overseas"
    ask:
    - "Which local habit have you picked up?"
    - "Supermarkets are where a country feels most foreign. What puzzled you?"
    - "Which food from home is hardest to replace?"
    - "Humour is slow to cross borders. How did you find the jokes?"
    - "Who helped you find your feet?"
    - "What would you tell someone just arriving?"
    - "Giving a stranger directions is a quiet milestone in a new country."
    - "Living elsewhere shows you how odd your own customs were all along."
    view:
    - "Living abroad makes everyday errands into small adventures. Have you done it?"
    - "I admire anyone who builds a life in a new country. Where would you choose?"
  zh:
    words: ["国外生活", "移民", "海外", "华人", "绿卡", "工签", "永居", "文化差异", "在国外", "回国", "唐人街", "华人超市", "异国", "外派", "居留", "侨居"]
    say:
    - "我在国外生活五年了"
    - "永居刚批下来"
    - "这边华人不少"
    - "一年回国一次"
    - "文化差异挺大"
    - "公司外派过来的"
    - "拿的是工签"
    - "全家移民了"
    ask:
    - "你不知不觉学会了哪些当地习惯？"
    - "逛超市最能看出差别，什么让你纳闷过？"
    - "家乡哪样吃的最难替代？"
    - "笑点最难翻译，当地的玩笑你接得住吗？"
    - "刚到时谁帮你最多？"
    - "给初来的人一句建议，你会说什么？"
    - "头一回给别人指路，就算在异乡站住脚了。"
    - "在外面住过，回头看家乡也会有新发现。"
    view:
    - "在国外，办件小事都像闯关。你在外面住过吗？"
    - "我佩服能在异国把日子过起来的人。你想住哪儿？"
trains-and-flights:
  en:
    words: ["flight", "airport", "airline", "plane", "layover", "boarding pass", "window seat", "aisle seat", "sleeper train", "railway", "train journey", "train ride", "jet lag", "long-haul", "departure lounge", "eurostar", "train ticket"]
    say:
    - "my flight is at six"
    - "I got a window seat"
    - "we took the sleeper train"
    - "I have a layover in Doha"
    - "the train journey takes four hours"
    - "I'm at the airport"
    - "it's a long-haul flight"
    - "I booked the train tickets"
    ask:
    - "Window or aisle, given the choice?"
    - "Travel time is oddly free time. How do you fill yours?"
    - "Do you arrive early or cut things fine?"
    - "Strangers get talkative in transit. Met anyone memorable?"
    - "What's the best view you've had from a seat?"
    - "Can you sleep on the move?"
    - "Stations and airports are hard to beat for people-watching."
    - "Snacks seem to follow different rules once a journey starts."
    view:
    - "I have a soft spot for sleeper trains: go to bed, wake somewhere else. Train or plane for you?"
    - "Crossing a country while sitting down still seems marvellous to me. Do you enjoy the journey?"
  zh:
    words: ["高铁", "火车", "飞机", "航班", "机场", "卧铺", "动车", "登机", "转机", "候机", "绿皮车", "靠窗", "倒时差", "火车票", "值机", "候车"]
    say:
    - "我坐高铁去"
    - "航班是早上六点"
    - "买到了卧铺"
    - "要在香港转机"
    - "正在机场候机"
    - "选了靠窗的位子"
    - "火车要坐十小时"
    - "飞机刚落地"
    ask:
    - "你选靠窗还是过道？"
    - "路上的时间难得没人催，你怎么打发？"
    - "你习惯早到还是踩点？"
    - "旅途中容易聊起来，遇到过有趣的邻座吗？"
    - "在窗外见过最好看的是什么？"
    - "路上你睡得着吗？"
    - "车站和机场，是最适合看人来人往的地方。"
    - "泡面一上火车，好像就格外香。"
    view:
    - "我偏爱卧铺，睡一觉就换了个地方。你喜欢火车还是飞机？"
    - "坐着不动就能跨过千里，想想挺神奇。你享受路上的时间吗？"
seaside:
  en:
    words: ["seaside", "beach", "sandcastle", "rock pool", "seashell", "sunbathing", "pier", "promenade", "low tide", "high tide", "coast", "seafront", "deckchair", "sand dune", "sea air", "lighthouse"]
    say:
    - "we spent the day at the beach"
    - "the kids built sandcastles"
    - "we went at low tide"
    - "I collected seashells"
    - "we walked along the pier"
    - "I love the sea air"
    - "the coast is an hour away"
    - "we explored the rock pools"
    ask:
    - "Do you go in the sea or admire from dry land?"
    - "Every tide leaves something behind. What's your best beach find?"
    - "Sand, pebbles or cliffs?"
    - "Sea air makes people hungry. What's the proper seaside food?"
    - "Do you like the coast out of season?"
    - "Which beach would you keep to yourself?"
    - "Waves can be watched for hours without anything needing to happen."
    - "Sand always finds a way of coming home with you."
    view:
    - "I like how the seaside makes doing nothing feel like a plan. Do you have a favourite beach?"
    - "The sea is never the same colour for long. Do you live near the coast?"
  zh:
    words: ["海边", "沙滩", "海滩", "看海", "赶海", "贝壳", "海风", "退潮", "涨潮", "海浪", "海岛", "礁石", "灯塔", "踩沙子", "海岸", "海景"]
    say:
    - "在海边待了一天"
    - "孩子在沙滩上挖沙"
    - "退潮时去赶海"
    - "捡了好多贝壳"
    - "海风很舒服"
    - "想去看海"
    - "住的海景房"
    - "坐在礁石上听浪"
    ask:
    - "到了海边，你下水还是在岸上待着？"
    - "退潮总会留下点什么，你捡到过宝贝吗？"
    - "喜欢沙滩还是礁石？"
    - "吹了海风容易饿，你最想吃什么？"
    - "冬天的海你喜欢吗？"
    - "哪片海你最想再去？"
    - "海浪来来回回，看多久都不腻。"
    - "沙子总有办法跟着人回家。"
    view:
    - "在海边，什么都不干也算正事。你喜欢哪片海？"
    - "海的颜色一天能变好几回。你住得离海近吗？"
wildlife:
  en:
    words: ["wildlife", "birdwatching", "birding", "birder", "binoculars", "bird feeder", "nature reserve", "safari", "kingfisher", "heron", "hedgehog", "badger", "otter", "deer", "woodpecker", "migrating birds", "trail camera"]
    say:
    - "I saw a kingfisher"
    - "we go birdwatching"
    - "a hedgehog visits at night"
    - "I filled the bird feeder"
    - "there were deer in the field"
    - "I take binoculars everywhere"
    - "the nature reserve has otters"
    - "a heron stands by the pond"
    ask:
    - "What's been your luckiest sighting?"
    - "Ears often find wildlife before eyes do. Which calls can you recognise?"
    - "Is there a creature you're still hoping to see?"
    - "Common animals have plenty of character. Who's your favourite regular?"
    - "Do you reach for a camera or just watch?"
    - "What time of day brings you the most luck?"
    - "Standing still for five minutes can bring a whole place to life."
    - "The best sightings seem to wait until the camera is packed away."
    view:
    - "I love that wild animals carry on their own affairs right beside ours. What lives near you?"
    - "Watching wildlife is a treasure hunt where the treasure moves. What would you love to spot?"
  zh:
    words: ["观鸟", "野生动物", "望远镜", "候鸟", "湿地", "保护区", "翠鸟", "白鹭", "松鼠", "刺猬", "啄木鸟", "鸟叫", "拍鸟", "野兔", "黄鼠狼", "鸟友"]
    say:
    - "周末去湿地观鸟"
    - "看到一只翠鸟"
    - "小区里有刺猬"
    - "候鸟飞回来了"
    - "带了望远镜"
    - "河边有白鹭"
    - "树上有只松鼠"
    - "保护区里有野生动物"
    ask:
    - "你运气最好的一次看到了什么？"
    - "常常是先听见才看见，你认得哪些叫声？"
    - "还有什么动物一直想亲眼见见？"
    - "常见的小家伙也有性格，你最喜欢谁？"
    - "碰上了你先拍还是先看？"
    - "一天里什么时候最容易有收获？"
    - "安静站上五分钟，周围就热闹起来了。"
    - "最精彩的，好像总在收起相机之后出现。"
    view:
    - "野生动物就在我们旁边过自己的日子，真有趣。你家附近有什么？"
    - "找动物像寻宝，宝贝还会跑。你最想见到哪种？"
weather-and-seasons:
  en:
    words: ["weather", "raining", "rainy", "snowing", "sunshine", "sunny", "thunderstorm", "heatwave", "drizzle", "frost", "foggy", "humid", "windy", "chilly", "springtime", "rainbow", "downpour"]
    say:
    - "it's been raining all day"
    - "we had the first frost"
    - "it's lovely and sunny"
    - "autumn is coming"
    - "there was a thunderstorm"
    - "it's so humid here"
    - "it started snowing"
    - "the evenings are getting lighter"
    ask:
    - "What's your idea of perfect weather?"
    - "Seasons often announce themselves by smell. Which sign do you notice first?"
    - "Do you cope better with heat or cold?"
    - "Weather changes what people cook. What suits a day like this?"
    - "Which month is best where you live?"
    - "Do you trust the forecast or the window?"
    - "Rain sounds much better from the dry side of a window."
    - "Carrying an umbrella does seem to keep the rain away."
    view:
    - "Weather is the one story everybody in town is following. What's yours doing?"
    - "I have a soft spot for autumn and all its colours. Which season is yours?"
  zh:
    words: ["天气", "下雨", "下雪", "晴天", "降温", "雷雨", "梅雨", "闷热", "换季", "刮风", "彩虹", "阴天", "回南天"]
    say:
    - "下了一天雨"
    - "今天降温了"
    - "天气特别好"
    - "秋天到了"
    - "外面在下雪"
    - "这几天很闷热"
    - "又到梅雨季"
    - "刚才看到彩虹"
    ask:
    - "你心里最舒服的天气是什么样？"
    - "换季常常先闻得到，你从哪儿察觉的？"
    - "你更怕冷还是怕热？"
    - "胃口跟着天气走，这种天想吃什么？"
    - "你那儿几月份最舒服？"
    - "出门前会看天气预报吗？"
    - "雨声还是隔着窗户听最好。"
    - "带了伞就不下雨，好像是条定律。"
    view:
    - "天气是全城人一起追的连续剧。你那儿今天怎么样？"
    - "我偏爱秋天，颜色最丰富。你喜欢哪个季节？"
their-town:
  en:
    words: ["my town", "hometown", "my city", "our village", "my neighbourhood", "town centre", "city centre", "high street", "small town", "suburb", "old town", "market town", "my village", "our town", "downtown", "local area"]
    say:
    - "my town is pretty small"
    - "the high street has changed"
    - "our village has one pub"
    - "I live near the city centre"
    - "my hometown is by a river"
    - "the neighbourhood is quiet"
    - "the old town is lovely"
    - "everyone here knows each other"
    ask:
    - "Where would you take a visitor first?"
    - "Locals know things guidebooks don't. What's your town's best secret?"
    - "What should a newcomer eat there?"
    - "Places change a shop at a time. What's different these days?"
    - "What do outsiders get wrong about the place?"
    - "If you could add one thing to the area, what would you pick?"
    - "A place starts to feel like yours once you know the shortcuts."
    - "People tend to grumble about their town and then defend it fiercely."
    view:
    - "I like hearing about towns from the people who know them. What's yours like?"
    - "Every place has something only the locals appreciate. What's that where you live?"
  zh:
    words: ["老家", "家乡", "县城", "小镇", "我们村", "市中心", "老城区", "我们这儿", "小城", "郊区", "街坊", "老街", "故乡", "本地人", "这座城市", "胡同"]
    say:
    - "我老家是个小县城"
    - "我们这儿节奏慢"
    - "住在老城区"
    - "家乡变化很大"
    - "离市中心不远"
    - "镇上有条老街"
    - "街坊都认识"
    - "我是本地人"
    ask:
    - "朋友来了，你先带去哪儿？"
    - "好地方往往只有本地人知道，你有私藏的吗？"
    - "头一回去，必须吃什么？"
    - "街上的店换得快，这几年哪儿变化最大？"
    - "外地人对你们那儿有什么误会？"
    - "要是能给那儿添样东西，你想添什么？"
    - "摸熟了近道，一个地方才算自己的。"
    - "自己的家乡，自己能吐槽，别人可不行。"
    view:
    - "我爱听人讲自己住的地方，比攻略生动。你那儿什么样？"
    - "每个地方都有本地人才懂的好。你们那儿是什么？"
eating-out:
  en:
    words: ["restaurant", "eating out", "ate out", "dining out", "waiter", "waitress", "bistro", "tasting menu", "set menu", "michelin", "buffet", "brunch", "booked table", "dinner out", "pub lunch", "steakhouse", "main course"]
    say:
    - "we tried a new restaurant"
    - "the waiter recommended the fish"
    - "we went out for brunch"
    - "I booked a table for four"
    - "we had the tasting menu"
    - "we eat out on Fridays"
    - "the buffet was huge"
    - "there's a bistro round the corner"
    ask:
    - "Do you order a favourite or gamble on something new?"
    - "Someone else's plate always looks better. Are you a sharer?"
    - "Starter or pudding, if you can only have one?"
    - "Small places often cook best. Have you got a hidden favourite?"
    - "Do you study the menu beforehand?"
    - "What makes you go back to a restaurant?"
    - "Being recognised as a regular is a small, real honour."
    - "A meal with no washing-up starts with an advantage."
    view:
    - "I like a short menu: it suggests somebody has made up their mind. Where do you like eating?"
    - "Restaurants are half food and half company. What's your favourite kind?"
  zh:
    words: ["餐厅", "饭店", "下馆子", "餐馆", "点菜", "菜单", "服务员", "自助餐", "探店", "招牌菜", "等位", "订位", "聚餐", "米其林", "苍蝇馆子", "包间"]
    say:
    - "试了家新餐厅"
    - "周末下馆子"
    - "点了他家招牌菜"
    - "等位等了半小时"
    - "晚上同事聚餐"
    - "去吃自助餐了"
    - "订了个包间"
    - "那家饭店上菜很快"
    ask:
    - "你爱点老几样，还是尝新的？"
    - "点菜是门学问，一般谁来拿主意？"
    - "为一顿饭你最多愿意排多久？"
    - "小馆子常有惊喜，你有私藏的吗？"
    - "找店看评分还是听朋友的？"
    - "什么样的店会让你当回头客？"
    - "老板记得你的口味，是熟客的小荣誉。"
    - "吃完不用洗碗，这顿饭就先赢了一半。"
    view:
    - "我偏爱菜单短的店，感觉心里有数。你常去哪家？"
    - "下馆子一半吃菜，一半吃气氛。你喜欢什么样的店？"
street-food-and-snacks:
  en:
    words: ["street food", "snack", "snacking", "food truck", "night market", "food stall", "crisps", "popcorn", "kebab", "hot dog", "churros", "pretzel", "biscuit", "midnight snack", "food market", "nibbles", "skewers"]
    say:
    - "we ate at the night market"
    - "there's a taco food truck"
    - "I snack all afternoon"
    - "I got through a bag of crisps"
    - "that stall does great churros"
    - "I keep biscuits in my desk"
    - "we got kebabs on the way home"
    - "street food is the best bit"
    ask:
    - "Sweet or salty when you're peckish?"
    - "A queue is a stall's best advert. What would you wait for?"
    - "Which snack takes you back to childhood?"
    - "Every place has its own quick bite. What's the local one?"
    - "What's the oddest snack you've enjoyed?"
    - "Which treat never lasts long around you?"
    - "Some food simply tastes better standing up."
    - "The words sharing bag have always seemed optimistic to me."
    view:
    - "I admire a stall that makes one thing perfectly for years. What's your favourite street food?"
    - "Snacks say a lot about a person. What do you reach for?"
  zh:
    words: ["小吃", "零食", "夜市", "路边摊", "夜宵", "烤串", "煎饼果子", "臭豆腐", "薯片", "辣条", "炸串", "烤冷面", "小吃街", "糖葫芦", "瓜子", "烤红薯"]
    say:
    - "晚上去逛夜市"
    - "买了个煎饼果子"
    - "抽屉里全是零食"
    - "路边摊的烤串真香"
    - "一包薯片吃完了"
    - "夜宵吃的烤冷面"
    - "学校后面有小吃街"
    - "边看剧边嗑瓜子"
    ask:
    - "嘴馋时想吃甜的还是咸的？"
    - "排队就是小摊的招牌，什么值得你等？"
    - "哪样零嘴一吃就想起小时候？"
    - "各地都有看家小吃，你们那儿是什么？"
    - "吃过最奇怪的小吃是什么？"
    - "什么零食到你手里留不过夜？"
    - "有些东西，就得站在路边吃才香。"
    - "所谓分享装，常常一个人就解决了。"
    view:
    - "一个小摊多年只做一样，我很佩服。你最爱什么小吃？"
    - "零食最能看出一个人的口味。你常囤什么？"
stargazing:
  en:
    words: ["stargazing", "telescope", "milky way", "meteor shower", "shooting star", "constellation", "night sky", "northern lights", "aurora", "eclipse", "astrophotography", "dark sky", "orion", "observatory", "full moon", "star trails"]
    say:
    - "we went stargazing"
    - "I saw Saturn through my telescope"
    - "the Milky Way was so clear"
    - "there's a meteor shower tonight"
    - "I can find Orion"
    - "we saw the northern lights"
    - "I watched the eclipse"
    - "the night sky is dark here"
    ask:
    - "What's the best night sky you've seen?"
    - "Eyes take a while to adjust to darkness. Are you patient about waiting?"
    - "Which constellation do you look for first?"
    - "Town lights hide most stars. How far do you go for darkness?"
    - "Moon, planets or faraway galaxies?"
    - "Who would you wake up for a really good sky?"
    - "Clouds seem to know exactly when something rare is due."
    - "Some of that starlight set off long before any of us were around."
    view:
    - "Stargazing is the oldest show there is, and still free. Can you see much where you live?"
    - "I love that looking up is also looking back in time. What would you like to see?"
  zh:
    words: ["观星", "看星星", "银河", "流星雨", "流星", "星空", "极光", "天文望远镜", "月食", "日食", "猎户座", "北斗七星", "星轨", "天文台", "光污染", "赏月"]
    say:
    - "去山里看星星"
    - "看到了银河"
    - "今晚有流星雨"
    - "买了天文望远镜"
    - "能认出猎户座"
    - "想去看极光"
    - "拍了一晚星轨"
    - "城里光污染太重"
    ask:
    - "你见过最美的星空在哪儿？"
    - "眼睛适应黑暗要一阵子，你等得住吗？"
    - "抬头你会先找哪颗星？"
    - "城里灯太亮，你愿意跑多远去看？"
    - "月亮、行星和银河，你最迷哪个？"
    - "遇上好星空，最想叫谁来看？"
    - "一有难得的天象，云好像就准时到场。"
    - "有些星光，在我们出生前很久就上路了。"
    view:
    - "星空是最古老的节目，还不收门票。你那儿看得到吗？"
    - "抬头看星星，其实是在看过去。你最想看到什么？"
theme-parks:
  en:
    words: ["theme park", "amusement park", "roller coaster", "rollercoaster", "disneyland", "disney world", "ferris wheel", "funfair", "water park", "log flume", "dodgems", "carousel", "universal studios", "alton towers", "waterslide", "ghost train"]
    say:
    - "we went to Disneyland"
    - "I rode the roller coaster twice"
    - "the theme park was busy"
    - "we got soaked on the log flume"
    - "the funfair is in town"
    - "I like the Ferris wheel"
    - "the kids loved the water park"
    - "we went on the dodgems"
    ask:
    - "Which ride would you go straight back on?"
    - "Queues are half the day. How do you pass the time?"
    - "Front row, back row or holding the bags?"
    - "Ride photos are rarely flattering. Have you kept any?"
    - "Do you plan a route round the park?"
    - "What's the essential fairground snack?"
    - "The slow climb before the drop may be the cleverest part of a coaster."
    - "Parks seem to turn into different places once the lights come on."
    view:
    - "I like that serious engineers spend years making people scream happily. Do you like big rides?"
    - "Theme parks give adults permission to be nine again. Which is your favourite?"
  zh:
    words: ["游乐园", "游乐场", "迪士尼", "环球影城", "过山车", "摩天轮", "旋转木马", "欢乐谷", "海盗船", "跳楼机", "鬼屋", "水上乐园", "碰碰车", "主题乐园", "花车巡游", "大摆锤"]
    say:
    - "周末去了迪士尼"
    - "过山车坐了两遍"
    - "游乐园人好多"
    - "晚上坐摩天轮"
    - "不敢玩跳楼机"
    - "带孩子去水上乐园"
    - "环球影城玩了一天"
    - "看了花车巡游"
    ask:
    - "哪个项目你下来还想再玩？"
    - "排队占掉小半天，你怎么打发？"
    - "你是坐第一排的，还是负责看包的？"
    - "抓拍的表情都很精彩，你留过吗？"
    - "进园前会规划路线吗？"
    - "园里什么吃的你一定会买？"
    - "过山车最吊人胃口的，是慢慢往上爬那段。"
    - "晚上灯一亮，乐园就像换了个地方。"
    view:
    - "工程师认真研究怎么让人尖叫，想想就好玩。你敢坐过山车吗？"
    - "游乐园能让大人当一天小孩。你最喜欢哪家？"
picnics-and-barbecues:
  en:
    words: ["picnic", "picnicking", "barbecue", "bbq", "barbecued", "charcoal", "cookout", "picnic blanket", "hamper", "cool box", "grilling", "al fresco", "picnic basket", "firepit", "burgers outside", "brisket"]
    say:
    - "we had a picnic in the park"
    - "I lit the barbecue"
    - "I only use charcoal"
    - "we packed a hamper"
    - "the neighbours came for a BBQ"
    - "I brought the picnic blanket"
    - "I was grilling all afternoon"
    - "the drinks are in the cool box"
    ask:
    - "What food has to be there when you eat outdoors?"
    - "Somebody always takes charge of the food. Is that you?"
    - "Where's your ideal spot to spread out?"
    - "Side dishes often steal the show. Which do you go for?"
    - "Big crowd or just a few people?"
    - "What's your plan if the weather turns?"
    - "Nearly everything tastes better under an open sky."
    - "Wasps never need an invitation, and they're always punctual."
    view:
    - "Carrying lunch outside turns it into an occasion. Are you more picnic or barbecue?"
    - "I like meals where nobody minds about crumbs. What would you bring?"
  zh:
    words: ["野餐", "野餐垫", "户外烧烤", "烧烤架", "木炭", "炭火", "烤炉", "野餐篮", "春游", "秋游", "郊游", "踏青", "自助烧烤", "生炭", "保温箱", "围炉煮茶"]
    say:
    - "去公园野餐了"
    - "带了野餐垫"
    - "在院子里支烧烤架"
    - "木炭半天才点着"
    - "周末去郊游"
    - "饮料放保温箱里"
    - "约朋友自助烧烤"
    - "春天适合踏青"
    ask:
    - "在户外吃饭，什么是必带的？"
    - "总得有个人张罗吃的，是你吗？"
    - "你心里最理想的位置在哪儿？"
    - "配角常常最抢手，你们什么最先吃光？"
    - "喜欢一大群人还是三两好友？"
    - "万一变天，你有备用方案吗？"
    - "同样的东西，搬到户外就是更香。"
    - "蚂蚁从来不用请，到得比谁都准时。"
    view:
    - "把午饭搬到户外，就有了过节的感觉。你喜欢野餐还是烧烤？"
    - "草地上吃饭不用讲究，真自在。你会带什么？"
cue-sports-and-bowling:
  en:
    words: ["snooker", "billiards", "pool table", "pool hall", "cue ball", "eight-ball", "darts", "dartboard", "bullseye", "bowling alley", "tenpin", "ten-pin bowling", "lawn bowls", "bowling league", "gutter ball", "trick shot", "potted black", "pool cue", "oche", "skittles", "snookered", "went bowling"]
    say:
    - "I play snooker on Thursdays"
    - "our pub has a pool table"
    - "I'm on the darts team"
    - "we went bowling"
    - "I hit the bullseye"
    - "I bought my own pool cue"
    - "the bowling alley was busy"
    - "I potted the black"
    ask:
    - "What's the best shot you've ever pulled off?"
    - "Aim is a delicate thing. Does an audience help or hurt yours?"
    - "Who's your toughest regular opponent?"
    - "Flukes count too. Do you own up to yours?"
    - "Do you take your time or trust your first look?"
    - "What does the loser usually owe?"
    - "The best shots always seem to come when nobody's watching."
    - "One more game has stretched a great many evenings."
    view:
    - "I like games you can play well in the middle of a chat. Pool, darts or bowling for you?"
    - "Games of aim look so easy until it's your turn. Which do you play?"
  zh:
    words: ["台球", "桌球", "斯诺克", "黑八", "九球", "台球厅", "台球杆", "母球", "清台", "杆法", "保龄球", "保龄球馆", "飞镖", "镖盘", "靶心", "全中", "补中", "中八", "球房", "底袋", "中袋", "低杆"]
    say:
    - "下班去打台球"
    - "一般打黑八"
    - "差点一杆清台"
    - "我爱看斯诺克"
    - "周末去打保龄球"
    - "连着两个全中"
    - "家里挂了个镖盘"
    - "母球走位还得练"
    ask:
    - "你最得意的是哪一次出手？"
    - "准头很看心态，有人围观你会受影响吗？"
    - "常一起玩的人里，谁最难赢？"
    - "蒙中的也算数，你会承认是运气吗？"
    - "你是瞄很久，还是凭第一感觉？"
    - "输的人一般要请点什么？"
    - "最漂亮的那一下，好像总是没人看见。"
    - "一句再来一局，一晚上就过去了。"
    view:
    - "能边聊边玩的运动，我很喜欢。你玩台球还是保龄球？"
    - "比准头的游戏，看别人玩都觉得简单。你擅长哪种？"
spas-and-hot-springs:
  en:
    words: ["spa", "spa day", "sauna", "hot spring", "hot tub", "onsen", "steam room", "thermal bath", "jacuzzi", "plunge pool", "hammam", "bathhouse", "turkish bath", "cold plunge", "spa weekend", "spa hotel", "mud bath", "thermal pool", "mineral bath", "banya", "hot pools", "spa break"]
    say:
    - "we had a spa day"
    - "I go to the sauna every week"
    - "we soaked in a hot spring"
    - "the cabin had a hot tub"
    - "I tried an onsen"
    - "I prefer the steam room"
    - "the plunge pool was icy"
    - "we visited the thermal baths"
    ask:
    - "How hot is just right for you?"
    - "Some people swear by a cold plunge. Are you tempted?"
    - "Do you chat or go completely quiet?"
    - "Bathing customs vary a lot between countries. Which would you like to try?"
    - "What do you fancy eating afterwards?"
    - "Dry heat, steam or a long soak?"
    - "Warm water with cold air above is one of winter's better ideas."
    - "Hurrying is almost impossible in a bathrobe."
    view:
    - "I like that so many cultures decided sitting somewhere hot was important. Are you a fan?"
    - "A long soak is one of the oldest holidays there is. Do you have a favourite place?"
  zh:
    words: ["温泉", "泡温泉", "桑拿", "汗蒸", "泡汤", "汤池", "私汤", "澡堂", "搓澡", "洗浴中心", "水疗", "蒸桑拿", "温泉酒店", "露天汤", "汤泉", "浴场", "冷水池", "蒸汽房", "药浴", "汗蒸房", "温泉蛋", "泡池"]
    say:
    - "周末去泡温泉"
    - "订了带私汤的房间"
    - "每周蒸一次桑拿"
    - "在洗浴中心待了一天"
    - "顺便搓了个澡"
    - "露天汤能看到山"
    - "跟朋友去汗蒸"
    - "每个汤池都泡了一遍"
    ask:
    - "多热的温度你觉得刚刚好？"
    - "有人爱冷热交替，你敢下冷水池吗？"
    - "放松时你爱聊天还是闭目养神？"
    - "各地泡澡的讲究不一样，你最想体验哪儿的？"
    - "出来以后最想吃点什么？"
    - "蒸和泡，你更喜欢哪样？"
    - "外面冷、水里热，是冬天难得的享受。"
    - "一穿上浴袍，人就急不起来了。"
    view:
    - "好多地方的人都爱泡热水，看来快乐是相通的。你喜欢吗？"
    - "泡一泡就像放了个小假。你有常去的地方吗？"
