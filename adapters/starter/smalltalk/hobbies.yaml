# Small talk scenes on hobbies, sports and instruments, in English and Chinese; model-written.
hobby-running:
  mood: neutral
  act: habit
  en:
    say: ["I go running most mornings", "i'm a runner", "I jog a few times a week.", "running is my main hobby", "I usually go for a run after work", "I do a bit of jogging"]
    reply:
    - "The first ten minutes always seem to be the hardest. How far do you usually go?"
    - "Do you run with music, or just your own thoughts?"
    - "Getting out of the door is half the sport. I bet you have a favourite route."
  zh:
    say: ["我平时喜欢跑步", "我每天早上都晨跑", "我一周跑三四次步", "下班后我一般去夜跑", "我的爱好是跑步", "没事就去慢跑"]
    reply:
    - "能坚持跑步不容易，你一般一次跑几公里？"
    - "你跑的时候是听歌，还是纯放空？"
    - "最难的其实是换鞋出门那一下，跑起来反而好了。"
hobby-cycling:
  mood: neutral
  act: habit
  en:
    say: ["I go cycling at weekends", "i ride my bike a lot", "I'm a cyclist.", "cycling is my thing", "I do long bike rides in my spare time", "I cycle for fun"]
    reply:
    - "A bike is just the right speed for seeing a place. What's your longest ride so far?"
    - "Do you go looking for hills, or plan your way round them?"
    - "Somehow the wind is against you in both directions. A good café stop makes up for it."
  zh:
    say: ["我周末经常去骑行", "平时爱骑自行车", "我是骑行爱好者", "有空就骑车出去转", "我玩公路车", "我的爱好是骑车"]
    reply:
    - "骑车看风景，速度刚刚好。你最远骑过多少公里？"
    - "你是专找坡爬，还是见坡就绕？"
    - "骑车有个怪事，去的时候逆风，回来还是逆风。"
hobby-swimming:
  mood: neutral
  act: habit
  en:
    say: ["I swim twice a week", "i go swimming a lot", "I'm a swimmer", "I do lengths at the local pool.", "swimming is how I keep fit", "I swim in my free time"]
    reply:
    - "One of the few places a phone can't follow you. Which stroke do you like best?"
    - "Do you count your lengths, or lose track and guess?"
    - "Easy on the joints, and nothing else makes people quite so hungry afterwards."
  zh:
    say: ["我每周游两次泳", "平时经常去游泳", "我的爱好是游泳", "有空就去泳池游几圈", "我靠游泳锻炼", "我游泳好多年了"]
    reply:
    - "一下水谁都找不着你，多清净。你最拿手哪种泳姿？"
    - "你下一次水，大概能游多少米？"
    - "游泳对关节友好，就是上岸以后特别饿。"
hobby-football:
  mood: neutral
  act: habit
  en:
    say: ["I play football", "i play soccer on sundays", "I'm in a five-a-side team.", "I have a kickabout with friends every week", "I play for a local football club", "football is the sport I play"]
    reply:
    - "Everyone has a spot on the pitch where they feel at home. What's your position?"
    - "Is it properly competitive, or mostly an excuse to see everyone?"
    - "One good goal can keep a person going for a whole season."
  zh:
    say: ["我平时踢足球", "周末经常跟朋友踢球", "我在一个业余足球队", "每周踢一场五人制", "我从小就踢球", "我的爱好是踢足球"]
    reply:
    - "能凑齐人踢一场就不容易，你踢什么位置？"
    - "你们是认真比输赢，还是主要图个开心？"
    - "进一个漂亮球，够回味一整个月的。"
hobby-basketball:
  mood: neutral
  act: habit
  en:
    say: ["I play basketball", "i shoot hoops after work", "I'm on a basketball team.", "I play pickup basketball most weekends", "basketball is my sport", "I've played basketball for years"]
    reply:
    - "Are you more of a shooter, or do you drive to the basket?"
    - "Few sounds beat a clean swish. How's your three-pointer?"
    - "The rule seems to be that nobody goes home on a miss."
  zh:
    say: ["我平时打篮球", "下班常去投投篮", "我是篮球队的", "周末一般去打野球", "我的爱好是篮球", "篮球我打了好多年"]
    reply:
    - "你在场上是爱投篮，还是爱突破？"
    - "空心入网那一声太好听了，你三分准不准？"
    - "球场有条不成文的规矩：最后一个不投进不回家。"
hobby-tennis:
  mood: neutral
  act: habit
  en:
    say: ["I play tennis", "i'm in a tennis club", "I have a game of tennis every Saturday.", "tennis is my sport", "I play a bit of tennis with friends", "I've been taking tennis lessons"]
    reply:
    - "Half of that game is played in your head. What's your best shot?"
    - "Do you prefer singles, or having a partner to blame?"
    - "One clean hit off the middle of the strings makes up for ten in the net."
  zh:
    say: ["我平时打网球", "我在上网球课", "每周六打一场网球", "我的爱好是网球", "经常约朋友打网球", "网球我打了几年了"]
    reply:
    - "网球一半靠技术，一半靠心态。你正手好还是反手好？"
    - "你平时单打多，还是双打多？"
    - "打中甜区那一下，前面捡的球都值了。"
hobby-badminton:
  mood: neutral
  act: habit
  en:
    say: ["I play badminton", "i play badminton on tuesdays", "I'm in a badminton club.", "badminton is my main exercise", "I book a badminton court every week", "I play a bit of badminton with colleagues"]
    reply:
    - "It looks gentle until you try it. Do you play singles or doubles?"
    - "Are you a smasher, or one for sneaky drop shots?"
    - "A whole hour of lunging, disguised as a game. Your legs must know all about it."
  zh:
    say: ["我平时打羽毛球", "每周二都去打羽毛球", "我加入了羽毛球俱乐部", "经常跟同事约羽毛球", "我的爱好是羽毛球", "我主要的运动就是羽毛球"]
    reply:
    - "看着轻巧，打起来真累人。你打单打还是双打？"
    - "你是爱杀球，还是爱放网前小球？"
    - "打羽毛球最难的，有时候是抢场地。"
hobby-table-tennis:
  mood: neutral
  act: habit
  en:
    say: ["I play table tennis", "i play ping pong a lot", "I'm in a table tennis league.", "we play ping pong at lunch every day", "table tennis is my sport", "I've played table tennis since school"]
    reply:
    - "So much of it is reading the spin. Do you have a tricky serve?"
    - "Do you attack, or keep returning until they crack?"
    - "Such a small table, and still everyone ends up out of breath."
  zh:
    say: ["我平时打乒乓球", "午休经常打乒乓", "我从小打乒乓球", "我的爱好是乒乓球", "每周都去打几局乒乓球", "我是乒乓球队的"]
    reply:
    - "乒乓球的门道全在旋转上，你打直板还是横板？"
    - "你有没有一个别人接不住的发球？"
    - "这项目藏龙卧虎，公园里的大爷都不能小看。"
hobby-volleyball:
  mood: neutral
  act: habit
  en:
    say: ["I play volleyball", "i'm on a volleyball team", "I play beach volleyball in summer.", "volleyball is my sport", "I have volleyball practice every week", "I play volleyball with friends"]
    reply:
    - "Which feels better, a big spike or an impossible save?"
    - "Nobody can win that game alone. What's your team like?"
    - "Your forearms must have toughened up by now. Beginners always go home bruised."
  zh:
    say: ["我平时打排球", "我是排球队的", "每周都有排球训练", "经常和朋友打排球", "我的爱好是排球", "我打气排球"]
    reply:
    - "扣死一个球和救起一个球，你觉得哪个更爽？"
    - "排球特别讲配合，你打什么位置？"
    - "刚学垫球时胳膊都得青一阵，看来你熬过来了。"
hobby-golf:
  mood: neutral
  act: habit
  en:
    say: ["I play golf", "i'm a golfer", "I get a round of golf in most weekends.", "I go to the driving range a lot", "golf is my hobby", "I've been golfing for years"]
    reply:
    - "Which is behaving better lately, your driving or your putting?"
    - "The ball just sits there, and somehow that makes it harder. What got you started?"
    - "Golf hands out one perfect shot a day, just to make sure you come back."
  zh:
    say: ["我平时打高尔夫", "周末常去打高尔夫球", "我经常去高尔夫练习场", "我的爱好是高尔夫", "高尔夫打了几年了", "我在学高尔夫"]
    reply:
    - "你是开球更有把握，还是推杆更稳？"
    - "球明明不动，却偏偏那么难打。你是怎么入坑的？"
    - "高尔夫总会赏你一杆好球，让你下次还想来。"
hobby-cricket:
  mood: neutral
  act: habit
  en:
    say: ["I play cricket", "i'm in a cricket team", "I play village cricket in summer.", "cricket is my sport", "I have cricket nets every week", "I've played cricket since I was little"]
    reply:
    - "Do you bat, bowl, or do a bit of both?"
    - "Where do they put you in the field?"
    - "I have a soft spot for any sport that stops for tea."
  zh:
    say: ["我打板球", "我是板球队的", "夏天我常打板球", "我的爱好是板球", "每周都练板球", "我从小打板球"]
    reply:
    - "你是击球更拿手，还是投球更拿手？"
    - "板球规则可不好懂，你是怎么接触上的？"
    - "打到一半还能停下来喝茶，这运动挺讲究。"
hobby-rugby:
  mood: neutral
  act: habit
  en:
    say: ["I play rugby", "i'm in a rugby team", "I have rugby training twice a week.", "rugby is my sport", "I play for the local rugby club", "I've played rugby since school"]
    reply:
    - "Are you in the forwards or out with the backs?"
    - "How long does it take to stop aching after a match?"
    - "Flatten each other all afternoon, then shake hands. It seems to make firm friends."
  zh:
    say: ["我打橄榄球", "我是橄榄球队的", "每周练两次橄榄球", "我的爱好是橄榄球", "我在俱乐部打橄榄球", "上学时就开始打橄榄球了"]
    reply:
    - "这项目可够硬核的，你打什么位置？"
    - "打完一场，身上得酸几天？"
    - "一起摔过撞过的队友，交情往往特别铁。"
hobby-baseball:
  mood: neutral
  act: habit
  en:
    say: ["I play baseball", "i'm on a softball team", "I play in a baseball league.", "baseball is my sport", "I play softball after work", "I have baseball practice every week"]
    reply:
    - "Are you happier at bat or out in the field?"
    - "There's nothing like the sound of a clean hit. What position do you play?"
    - "A game where hitting three in ten makes you a star. I find that encouraging."
  zh:
    say: ["我平时打棒球", "我是垒球队的", "每周都有棒球训练", "我的爱好是棒球", "下班会去打垒球", "棒球我打了几年了"]
    reply:
    - "你更喜欢上场击球，还是防守？"
    - "击中球那一声特别脆。你守哪个位置？"
    - "十次打出三次安打就算高手，这运动挺安慰人的。"
hobby-hockey:
  mood: neutral
  act: habit
  en:
    say: ["I play hockey", "i'm on a hockey team", "I play ice hockey in winter.", "I play field hockey for a club", "hockey is my sport", "I have hockey practice every week"]
    reply:
    - "Fast, and hard on the shins. What position do you play?"
    - "Would you rather score the goal or set it up?"
    - "Anyone who volunteers to go in goal has my full respect."
  zh:
    say: ["我打冰球", "我是曲棍球队的", "每周都练冰球", "我平时打曲棍球", "我的爱好是冰球", "我从小打冰球"]
    reply:
    - "这项目节奏可真快，你打什么位置？"
    - "你更喜欢自己进球，还是给队友助攻？"
    - "敢去当守门员的人，我都特别佩服。"
hobby-yoga:
  mood: neutral
  act: habit
  en:
    say: ["I do yoga", "i go to a yoga class every week", "I practise yoga each morning.", "yoga is how I unwind", "I do a bit of yoga at home", "I've been doing yoga for a while"]
    reply:
    - "Do you go for the slow, stretchy kind or the sweaty kind?"
    - "Is there a pose you're still negotiating with?"
    - "I suspect the lying down at the end is everyone's secret favourite."
  zh:
    say: ["我平时练瑜伽", "每周都去上瑜伽课", "早上起来会做瑜伽", "我靠瑜伽放松", "我在家跟着视频练瑜伽", "瑜伽练了一阵子了"]
    reply:
    - "你喜欢舒缓拉伸的，还是练到出汗的？"
    - "有没有哪个体式你到现在还在较劲？"
    - "我猜不少人最爱的，是最后躺平那几分钟。"
hobby-pilates:
  mood: neutral
  act: habit
  en:
    say: ["I do pilates", "i go to pilates every week", "I take reformer pilates classes.", "pilates is my workout", "I do pilates at home", "I've been going to pilates for a while"]
    reply:
    - "Tiny movements, enormous consequences the next morning. Have you noticed a difference?"
    - "Which exercise do you dread when it comes round?"
    - "It has a way of finding muscles people never knew they owned."
  zh:
    say: ["我在练普拉提", "每周上两节普拉提", "我平时做普拉提", "我的运动是普拉提", "我在家练普拉提", "普拉提练了一段时间了"]
    reply:
    - "动作看着小，练完可真酸。你感觉有变化吗？"
    - "哪个动作最让你抖得停不下来？"
    - "普拉提总能找到你从没用过的那块肌肉。"
hobby-hiking:
  mood: neutral
  act: habit
  en:
    say: ["I go hiking", "i hike most weekends", "I do a lot of hill walking.", "hiking is my hobby", "I'm in a hiking group", "I get out on the trails whenever I can"]
    reply:
    - "What's the best trail you've walked so far?"
    - "Are you in it for the summit, or the walk itself?"
    - "Even a squashed sandwich tastes wonderful after a long climb."
  zh:
    say: ["我周末经常去徒步", "平时爱爬山", "我的爱好是徒步", "有空就去山里走走", "我参加了一个徒步群", "每个月都要爬一次山"]
    reply:
    - "你走过的路线里，哪条最值得再去？"
    - "你是非登顶不可，还是更享受沿路的风景？"
    - "走累了坐下来，连面包都格外香。"
hobby-walking:
  mood: neutral
  act: habit
  en:
    say: ["I go for a walk every day", "i take long walks", "I walk round the park each evening.", "walking is my exercise", "I try to get ten thousand steps a day", "I always have a stroll after dinner"]
    reply:
    - "Do you stick to one route, or wander wherever looks good?"
    - "What do you tend to notice along the way?"
    - "A lot of problems get quietly solved at walking pace."
  zh:
    say: ["我每天都去散步", "晚饭后我会出去遛弯", "平时爱到处走走", "我的运动就是走路", "我每天走一万步", "经常去公园散步"]
    reply:
    - "你有固定的路线，还是走到哪儿算哪儿？"
    - "慢慢走的时候，你最爱看些什么？"
    - "很多想不通的事，走着走着就顺了。"
hobby-climbing:
  mood: neutral
  act: habit
  en:
    say: ["I go rock climbing", "i boulder twice a week", "I'm a climber.", "I spend my evenings at the climbing wall", "bouldering is my hobby", "I do a bit of indoor climbing"]
    reply:
    - "It's puzzle solving with your whole body. Is there a route you're working on?"
    - "Do you prefer delicate slabs or big overhangs?"
    - "Everyone thinks it's about arms, and then it turns out to be feet."
  zh:
    say: ["我平时玩攀岩", "每周去抱石两次", "我的爱好是攀岩", "下班常泡在岩馆", "我在练室内攀岩", "攀岩玩了一年多了"]
    reply:
    - "攀岩就像用全身解题，你最近在磕哪条线？"
    - "你更喜欢平衡线，还是力量线？"
    - "外行以为全靠胳膊，其实脚法才是关键。"
hobby-camping:
  mood: neutral
  act: habit
  en:
    say: ["I go camping a lot", "we camp every summer", "I spend my weekends in a tent.", "camping is my hobby", "i do a bit of wild camping", "we take the tent out whenever we can"]
    reply:
    - "Do you pack light, or bring half the kitchen?"
    - "What's the best spot you've ever woken up in?"
    - "Rain on a tent is a lovely sound, as long as it stays on the outside."
  zh:
    say: ["我经常去露营", "我们每年夏天都露营", "周末常带着帐篷出去", "我的爱好是露营", "有空就去野营", "我是露营爱好者"]
    reply:
    - "你是轻装派，还是恨不得把厨房都搬去？"
    - "你扎过营的地方，哪儿风景最好？"
    - "躺在帐篷里听雨很舒服，前提是别漏。"
hobby-fishing:
  mood: neutral
  act: habit
  en:
    say: ["I go fishing", "i fish most weekends", "I'm an angler.", "fishing is how I relax", "I do a bit of fly fishing", "I spend my days off with a fishing rod"]
    reply:
    - "What's your best catch? I'll believe whatever size you say."
    - "Is it more about the fish, or the peace and quiet?"
    - "It may be the most respectable way ever invented to sit still all day."
  zh:
    say: ["我平时爱钓鱼", "周末一般去钓鱼", "我是个钓鱼佬", "我靠钓鱼放松", "我玩路亚", "一休息就去河边甩两竿"]
    reply:
    - "你钓过最大的有几斤？你说多少我都信。"
    - "你是图鱼获，还是图那份清净？"
    - "就算空军，在水边待上半天也不亏。"
hobby-skiing:
  mood: neutral
  act: habit
  en:
    say: ["I ski every winter", "i'm a skier", "I go snowboarding whenever I can.", "skiing is my sport", "I snowboard", "I spend my winters on the slopes"]
    reply:
    - "Do you chase the steep runs or cruise the long ones?"
    - "Where did you find the best snow you've ever had?"
    - "First tracks on a fresh morning must be worth every early alarm."
  zh:
    say: ["我每年冬天都滑雪", "我玩单板", "我的爱好是滑雪", "一到雪季就泡在雪场", "我滑双板", "滑雪滑了好几年了"]
    reply:
    - "你爱冲陡坡，还是在长雪道上慢慢滑？"
    - "你去过的雪场里，哪个雪最好？"
    - "都说滑雪上瘾，一到夏天就开始盼冬天。"
hobby-surfing:
  mood: neutral
  act: habit
  en:
    say: ["I surf", "i go surfing at weekends", "I'm a surfer.", "surfing is my hobby", "I take my board out whenever there are waves", "I've been surfing for a few years"]
    reply:
    - "Do you remember the first wave you properly caught?"
    - "What are the waves like where you go?"
    - "So much paddling for a few seconds of flying, and nobody ever seems to regret it."
  zh:
    say: ["我平时玩冲浪", "周末常去冲浪", "我的爱好是冲浪", "有浪我就抱着板下海", "冲浪玩了几年了", "我每年都去海边冲浪"]
    reply:
    - "还记得第一次站上板的感觉吗？"
    - "你常去的那片海，浪大不大？"
    - "划半天水就为那几秒，可玩过的都说值。"
hobby-skateboarding:
  mood: neutral
  act: habit
  en:
    say: ["I skateboard", "i'm at the skate park most days", "I ride a longboard.", "skateboarding is my hobby", "I've been skateboarding since I was a kid", "I go out on my skateboard after work"]
    reply:
    - "Are you into tricks, or mostly cruising around?"
    - "What took you longest to get the hang of?"
    - "Skaters may be the world's experts in getting back up."
  zh:
    say: ["我玩滑板", "经常去滑板场", "我平时玩长板", "我的爱好是滑板", "我从小玩滑板", "下班会去滑一会儿板"]
    reply:
    - "你是爱练动作，还是爱刷街？"
    - "到现在为止，哪个动作你练得最久？"
    - "玩滑板的人，最擅长的就是摔了再爬起来。"
hobby-skating:
  mood: neutral
  act: habit
  en:
    say: ["I go ice skating", "i do figure skating", "I roller skate at weekends.", "I'm at the rink every week", "rollerblading is my hobby", "I've been ice skating for years"]
    reply:
    - "Gliding looks so effortless once it clicks. Can you go backwards?"
    - "Once you get going, are you more about speed or style?"
    - "Going is the easy part. Stopping gracefully is what earns my respect."
  zh:
    say: ["我经常去滑冰", "我在练花样滑冰", "周末会去玩轮滑", "每周都去冰场", "我的爱好是溜冰", "轮滑玩了好多年"]
    reply:
    - "滑顺了就跟飞一样，你会倒滑吗？"
    - "你更喜欢追速度，还是练花样？"
    - "滑起来不算难，能稳稳停住才是本事。"
hobby-boating:
  mood: neutral
  act: habit
  en:
    say: ["I go kayaking", "i sail at weekends", "I'm in a rowing club.", "I go paddleboarding a lot", "canoeing is my hobby", "I spend my free time out on a boat"]
    reply:
    - "Everything looks different from the water. Where do you usually go out?"
    - "Be honest, have you ever had an unplanned swim?"
    - "You must have learnt to read the wind better than most forecasters."
  zh:
    say: ["我平时玩皮划艇", "周末常去玩帆船", "我在赛艇俱乐部", "我经常玩桨板", "我的爱好是划船", "我是龙舟队的"]
    reply:
    - "从水上看风景完全不一样，你一般在哪儿下水？"
    - "老实说，你有没有掉进过水里？"
    - "常在水上的人，看风看天都有一套。"
hobby-diving:
  mood: neutral
  act: habit
  en:
    say: ["I scuba dive", "i'm a diver", "I go diving on every holiday.", "I do a lot of snorkelling", "freediving is my hobby", "I dive whenever I get the chance"]
    reply:
    - "What's the best thing you've met down there?"
    - "Where's the clearest water you've ever been in?"
    - "Most of the planet is sea, so you're seeing more of it than most people do."
  zh:
    say: ["我平时玩潜水", "每次度假都去潜水", "我的爱好是自由潜", "我经常去浮潜", "我是潜水爱好者", "有机会就去水肺潜水"]
    reply:
    - "你在水下见过最难忘的是什么？"
    - "你潜过的地方，哪里水最清？"
    - "地球大半是海，你比别人多逛了一个世界。"
hobby-horse-riding:
  mood: neutral
  act: habit
  en:
    say: ["I ride horses", "i go horse riding every week", "I take riding lessons at the stables.", "horse riding is my hobby", "I do showjumping", "I've been around horses all my life"]
    reply:
    - "A sport where your teammate has opinions. What's your usual horse like?"
    - "Do you prefer the arena or riding out in the open?"
    - "Horses notice everything, so it must teach you to stay calm."
  zh:
    say: ["我平时骑马", "每周都去马场", "我在上马术课", "我的爱好是骑马", "我练马术障碍", "我从小就骑马"]
    reply:
    - "这项运动的搭档可是有脾气的，你常骑的马乖吗？"
    - "你喜欢在场地里练，还是出去野骑？"
    - "马特别敏感，骑久了人也会跟着沉稳。"
hobby-martial-arts:
  mood: neutral
  act: habit
  en:
    say: ["I do karate", "i train in jiu jitsu", "I practise martial arts.", "I go to judo twice a week", "taekwondo is my sport", "I've done kung fu for years"]
    reply:
    - "What drew you in, the fitness, the discipline or the self-defence?"
    - "Which technique are you working on at the moment?"
    - "The most skilled people in the room so often turn out to be the gentlest."
  zh:
    say: ["我练空手道", "我在练巴西柔术", "我平时练武术", "每周练两次柔道", "我练跆拳道", "我从小习武"]
    reply:
    - "你当初是为了健身，还是为了防身？"
    - "基本功最磨人，你最近在练哪个动作？"
    - "真正练得好的人，往往脾气反而最温和。"
hobby-boxing:
  mood: neutral
  act: habit
  en:
    say: ["I box", "i go to boxing classes", "I do kickboxing twice a week.", "I train muay thai", "boxing is my workout", "I train at a boxing gym"]
    reply:
    - "Three minutes never felt so long, I bet. Do you spar?"
    - "Which was harder to learn, the footwork or the defence?"
    - "It must be hard to stay cross about anything after a session on the bag."
  zh:
    say: ["我练拳击", "我在上拳击课", "每周练两次搏击", "我平时练泰拳", "我靠打拳锻炼", "下班常去拳馆"]
    reply:
    - "一回合三分钟，打起来可真漫长。你打实战吗？"
    - "你觉得步法和防守哪个更难练？"
    - "对着沙袋打一通，什么火气都没了。"
hobby-tai-chi:
  mood: neutral
  act: habit
  en:
    say: ["I do tai chi", "i practise qigong", "I do tai chi in the park each morning.", "I go to a tai chi class", "tai chi is my exercise", "I've practised tai chi for years"]
    reply:
    - "Moving slowly is much harder than it looks. How do you feel afterwards?"
    - "How long did it take to remember a whole sequence?"
    - "I like an exercise where hurrying counts as doing it wrong."
  zh:
    say: ["我平时打太极", "我每天练八段锦", "早上会去公园打太极拳", "我在上太极课", "我靠太极养生", "太极练了好几年"]
    reply:
    - "慢动作其实最吃功夫，练完你感觉怎么样？"
    - "一整套动作，你多久才记下来的？"
    - "难得有一项运动，是越不着急越好。"
hobby-dancing:
  mood: neutral
  act: habit
  en:
    say: ["I dance", "i go to salsa classes", "I do ballet in my spare time.", "dancing is my hobby", "I do street dance", "I go ballroom dancing every week"]
    reply:
    - "Exercise that forgets it's exercise. What music gets you moving fastest?"
    - "Do you ever perform, or is it just for you?"
    - "The best moment must be when you stop counting and your feet just know."
  zh:
    say: ["我平时跳舞", "我在上爵士舞课", "业余时间跳芭蕾", "我的爱好是跳舞", "我跳街舞", "每天晚上去跳广场舞"]
    reply:
    - "又锻炼又开心，你最爱跟着什么曲子跳？"
    - "你会上台表演，还是跳给自己高兴？"
    - "不用数拍子、身体自己会动的时候最过瘾。"
hobby-bowling:
  mood: neutral
  act: habit
  en:
    say: ["I go bowling", "i'm in a bowling league", "We bowl every Friday.", "tenpin bowling is my hobby", "I go to the bowling alley a lot", "I bowl with friends"]
    reply:
    - "What's the best score you've ever put up?"
    - "Do you throw it straight or with a hook?"
    - "Leaning sideways after you let go does nothing, and yet it feels essential."
  zh:
    say: ["我常去打保龄球", "我参加保龄球联赛", "每周五打保龄球", "我的爱好是保龄球", "经常泡保龄球馆", "平时跟朋友打保龄"]
    reply:
    - "你最高打过多少分？有没有连着全中过？"
    - "你打直线球，还是弧线球？"
    - "球出手以后歪身子没用，可谁都忍不住。"
hobby-pool:
  mood: neutral
  act: habit
  en:
    say: ["I play pool", "i play snooker every week", "I'm on the pub pool team.", "billiards is my game", "I shoot pool with friends", "I spend a lot of time at the snooker club"]
    reply:
    - "Do you plan three shots ahead, or pot and hope?"
    - "What's the best shot you've ever pulled off?"
    - "The secret is to look as though you meant the lucky ones."
  zh:
    say: ["我平时打台球", "每周都打斯诺克", "经常跟朋友打桌球", "我的爱好是台球", "我常打中式八球", "没事就去台球厅"]
    reply:
    - "你是算好走位再打，还是先进了再说？"
    - "你有没有打出过一杆清台？"
    - "蒙进的球也要一脸淡定，这是基本功。"
hobby-archery:
  mood: neutral
  act: habit
  en:
    say: ["I do archery", "i shoot a recurve bow", "I'm in an archery club.", "archery is my hobby", "I go to the archery range every week", "I've been doing archery for a while"]
    reply:
    - "What distance do you usually shoot at, and how's your grouping?"
    - "Can you tell it's a good shot before it lands?"
    - "A sport about keeping still and letting go. There's something calming in that."
  zh:
    say: ["我平时玩射箭", "我玩反曲弓", "我加入了射箭俱乐部", "我的爱好是射箭", "每周都去箭馆", "射箭练了一阵了"]
    reply:
    - "这可考验稳定性，你一般射多少米的靶？"
    - "箭一离弦，你就知道准不准吗？"
    - "射箭练的其实是心静，一急就偏。"
hobby-racket-social:
  mood: neutral
  act: habit
  en:
    say: ["I play pickleball", "i play padel every week", "I play squash after work.", "padel is my sport", "I'm in a pickleball group", "I have a regular squash game"]
    reply:
    - "Those rallies get quick. Do you win on power or placement?"
    - "Who do you usually play, and who usually wins?"
    - "It seems to be one of those games where one more always turns into three."
  zh:
    say: ["我平时打匹克球", "每周打板式网球", "下班常去打壁球", "我的爱好是壁球", "我加了个匹克球群", "经常约人打匹克球"]
    reply:
    - "这球节奏挺快，你是靠力量还是靠落点？"
    - "你一般跟谁打，输赢怎么样？"
    - "每次说再来一局，最后都会变成三局。"
hobby-guitar:
  mood: neutral
  act: habit
  en:
    say: ["I play the guitar", "i'm a guitarist", "I play a bit of acoustic guitar.", "I mess about on electric guitar", "guitar is my instrument", "I've played guitar for years"]
    reply:
    - "What's the first thing your fingers play when you pick it up?"
    - "Do you learn by ear or from tabs?"
    - "Every guitarist has a story about the F chord. I expect you do too."
  zh:
    say: ["我会弹吉他", "我是吉他手", "平时弹弹民谣吉他", "我玩电吉他", "我的爱好是弹吉他", "吉他弹了好几年"]
    reply:
    - "你一拿起琴，顺手弹的是哪首？"
    - "你是自己扒歌，还是照着谱练？"
    - "弹吉他的人，都跟大横按有过一段恩怨。"
hobby-piano:
  mood: neutral
  act: habit
  en:
    say: ["I play the piano", "i'm a pianist", "I play keyboard in my spare time.", "piano is my instrument", "I practise piano every day", "I've played piano since I was small"]
    reply:
    - "Which piece do you play when nobody's listening?"
    - "Do you stick to the sheet music, or like to improvise?"
    - "Two hands doing different things at once still strikes me as a small miracle."
  zh:
    say: ["我会弹钢琴", "我平时弹钢琴", "业余时间弹电子琴", "我每天练钢琴", "我的爱好是钢琴", "我从小学钢琴"]
    reply:
    - "没人听的时候，你最爱弹哪首？"
    - "你习惯照谱弹，还是喜欢即兴？"
    - "两只手各忙各的还不打架，真挺神奇的。"
hobby-violin:
  mood: neutral
  act: habit
  en:
    say: ["I play the violin", "i'm a violinist", "I play fiddle at weekends.", "violin is my instrument", "I practise violin most days", "I've had violin lessons for years"]
    reply:
    - "No frets and nowhere to hide. What are you playing at the moment?"
    - "Do you play alone or with other people?"
    - "Getting past the squeaky stage takes real patience, from the whole household."
  zh:
    say: ["我会拉小提琴", "我是小提琴手", "周末会练小提琴", "我的爱好是小提琴", "我每天拉小提琴", "小提琴学了好多年"]
    reply:
    - "音准全靠耳朵和手感，不容易。你最近在练什么曲子？"
    - "你是自己拉，还是也跟人合奏？"
    - "能熬过锯木头的阶段，你和邻居都了不起。"
hobby-cello:
  mood: neutral
  act: habit
  en:
    say: ["I play the cello", "i'm a cellist", "I practise cello every evening.", "cello is my instrument", "I take cello lessons", "I've played cello since school"]
    reply:
    - "I have a soft spot for the cello. Which piece do you keep going back to?"
    - "What made you choose it over something easier to carry?"
    - "Its range is so close to a human voice. No wonder it gets to people."
  zh:
    say: ["我会拉大提琴", "我是大提琴手", "每晚都练大提琴", "我的爱好是大提琴", "我在上大提琴课", "从小学大提琴"]
    reply:
    - "我对大提琴有点偏爱，你最常拉哪首？"
    - "背着它出门可不轻松，当初怎么选了它？"
    - "大提琴的音域很像人声，难怪那么动人。"
hobby-drums:
  mood: neutral
  act: habit
  en:
    say: ["I play the drums", "i'm a drummer", "I have a drum kit and play most days.", "drumming is my hobby", "I take drum lessons", "I've been drumming for years"]
    reply:
    - "Four limbs, four jobs. Which song is the most fun to play?"
    - "How are relations with the neighbours these days?"
    - "I bet no table is safe from your fingers."
  zh:
    say: ["我会打架子鼓", "我是鼓手", "平时在家练鼓", "我的爱好是打鼓", "我在上架子鼓课", "打鼓好几年了"]
    reply:
    - "手脚各干各的，真厉害。哪首歌打起来最过瘾？"
    - "你平时练鼓，邻居还好吗？"
    - "我猜你一听到歌，手就开始敲桌子了。"
hobby-bass:
  mood: neutral
  act: habit
  en:
    say: ["I play bass", "i'm a bassist", "I play the bass guitar.", "bass is my instrument", "I practise bass most nights", "I've played bass for a few years"]
    reply:
    - "Which bassline do you wish you'd written yourself?"
    - "Do you play with your fingers or a pick?"
    - "Nobody notices the bass until it stops, and then the whole song falls over."
  zh:
    say: ["我弹贝斯", "我是贝斯手", "平时玩电贝斯", "我的爱好是贝斯", "每晚都练贝斯", "贝斯弹了几年了"]
    reply:
    - "你最喜欢哪首歌的贝斯线？"
    - "你习惯指弹，还是用拨片？"
    - "贝斯平时不显眼，一停下来整首歌就空了。"
hobby-ukulele:
  mood: neutral
  act: habit
  en:
    say: ["I play the ukulele", "i strum a uke", "I'm in a ukulele group.", "ukulele is my instrument", "I play a bit of ukulele", "I practise ukulele in the evenings"]
    reply:
    - "Do you sing along, or let it do the talking?"
    - "Four chords go a long way. What was your first song?"
    - "It's almost impossible to sound gloomy on one of those."
  zh:
    say: ["我会弹尤克里里", "平时玩尤克里里", "我参加了尤克里里社团", "我的爱好是尤克里里", "会一点乌克丽丽", "晚上常练尤克里里"]
    reply:
    - "你是边弹边唱，还是玩指弹？"
    - "四个和弦就能弹好多歌，你第一首学的什么？"
    - "这乐器自带好心情，想弹得悲伤都难。"
hobby-wind-instrument:
  mood: neutral
  act: habit
  en:
    say: ["I play the flute", "i play saxophone", "I'm a clarinet player.", "I play the trumpet", "I play a wind instrument", "I play harmonica in my spare time"]
    reply:
    - "You must have impressive lungs. What sort of music do you play?"
    - "How long did it take to get a sound you liked?"
    - "There's something lovely about an instrument that runs on breath."
  zh:
    say: ["我会吹长笛", "我吹萨克斯", "我是吹单簧管的", "我平时吹小号", "我会吹笛子", "没事就吹吹口琴"]
    reply:
    - "那你气息肯定不错，平时爱吹什么曲子？"
    - "你练了多久，才吹出自己满意的声音？"
    - "一口气变成一段旋律，想想就挺妙的。"
hobby-chinese-strings:
  mood: neutral
  act: habit
  en:
    say: ["I play the guzheng", "i play erhu", "I play the pipa.", "I practise the guqin", "I play a traditional Chinese instrument", "I've had guzheng lessons for years"]
    reply:
    - "So much feeling fits into one bent note. Which piece do you like playing most?"
    - "Do you stick to traditional tunes or try modern songs too?"
    - "Instruments that old come with a story behind nearly every piece."
  zh:
    say: ["我会弹古筝", "我拉二胡", "我平时弹琵琶", "我在练古琴", "我是学民乐的", "古筝学了好多年"]
    reply:
    - "民乐的韵味真是独一份，你最拿手哪首？"
    - "你只练传统曲目，还是也玩流行歌？"
    - "那些老曲子，几乎每首背后都有故事。"
hobby-singing:
  mood: neutral
  act: habit
  en:
    say: ["I sing", "i'm in a choir", "I take singing lessons.", "singing is my hobby", "I sing in my spare time", "I do a lot of karaoke"]
    reply:
    - "The one instrument you can't leave on the bus. What's your best song?"
    - "Are you happier on the high notes or the low ones?"
    - "It's hard to finish a good sing in a worse mood than you started."
  zh:
    say: ["我平时爱唱歌", "我在合唱团", "我在上声乐课", "我的爱好是唱歌", "没事就唱两句", "我经常去KTV"]
    reply:
    - "那你的拿手曲目是哪一首？"
    - "你是高音更稳，还是低音更有味道？"
    - "痛痛快快唱几首，心情总能好不少。"
hobby-band:
  mood: neutral
  act: habit
  en:
    say: ["I'm in a band", "i play in a band with friends", "My band rehearses every week.", "I play in a covers band", "I gig with my band at weekends", "we've got a little band going"]
    reply:
    - "What sort of sound do you go for?"
    - "What are you called? Naming a band is often the hardest part."
    - "Getting everyone free on the same night is the true test of musicianship."
  zh:
    say: ["我在玩乐队", "我跟朋友组了个乐队", "我们乐队每周排练", "我在一个翻唱乐队", "周末跟乐队演出", "我有一支小乐队"]
    reply:
    - "你们乐队主要玩什么风格？"
    - "乐队叫什么？起名字可不比写歌容易。"
    - "玩乐队最难的，大概是把人凑齐排练。"
hobby-making-music:
  mood: neutral
  act: habit
  en:
    say: ["I write songs", "i make beats", "I produce music on my laptop.", "songwriting is my hobby", "I compose in my spare time", "I make my own music"]
    reply:
    - "What usually comes first for you, the tune or the rhythm?"
    - "Do you let anyone hear them, or are they still secret?"
    - "I imagine there's a large folder of promising unfinished ideas somewhere."
  zh:
    say: ["我平时写歌", "我自己做伴奏", "我在电脑上做音乐", "我的爱好是编曲", "业余时间作曲", "我做原创音乐"]
    reply:
    - "你一般是先有旋律，还是先有节奏？"
    - "你的作品会发出来，还是自己留着听？"
    - "我猜你存了一堆只写了开头的小样。"
hobby-painting:
  mood: neutral
  act: habit
  en:
    say: ["I paint", "i do watercolours", "I paint with oils at weekends.", "painting is my hobby", "I do a bit of acrylic painting", "I go to a painting class"]
    reply:
    - "What do you find yourself painting again and again?"
    - "How do you decide when a picture is finished?"
    - "It changes how you look at things. Shadows are never just grey again."
  zh:
    say: ["我平时画水彩", "周末会画油画", "我在画国画", "我的爱好是绘画", "有空就画点丙烯", "我常去画室画画"]
    reply:
    - "风景、人物、花草，你最常画什么？"
    - "一幅画到什么程度，你才舍得停笔？"
    - "画久了看东西都不一样，连影子里都有颜色。"
hobby-drawing:
  mood: neutral
  act: habit
  en:
    say: ["I draw", "i sketch a lot", "I always carry a sketchbook.", "drawing is my hobby", "I do digital illustration", "I doodle in my spare time"]
    reply:
    - "Do you draw from life or out of your head?"
    - "What's your favourite thing to draw, and is it ever hands?"
    - "Drawing something is about the best way there is of really seeing it."
  zh:
    say: ["我平时爱画画", "我经常画速写", "我随身带着速写本", "我的爱好是素描", "我用平板画插画", "没事就涂涂画画"]
    reply:
    - "你是照着实物画，还是凭想象画？"
    - "你最爱画什么？该不会是最难画的手吧？"
    - "一样东西认真画过一遍，才算真的看清了。"
hobby-photography:
  mood: neutral
  act: habit
  en:
    say: ["I do photography", "i take a lot of photos", "I'm an amateur photographer.", "photography is my hobby", "I shoot on film", "I take my camera everywhere"]
    reply:
    - "What do you point the camera at most?"
    - "Is there one shot you're especially proud of?"
    - "You must notice good light everywhere, even when it's inconvenient."
  zh:
    say: ["我平时玩摄影", "我经常出去拍照", "我是业余摄影师", "我的爱好是摄影", "我玩胶片", "走到哪儿都带着相机"]
    reply:
    - "你拍人多，还是拍风景多？"
    - "有没有哪张照片是你特别得意的？"
    - "玩摄影的人，一看见好光线就走不动路。"
hobby-writing:
  mood: neutral
  act: habit
  en:
    say: ["I write stories", "i write fiction in my spare time", "Creative writing is my hobby.", "I write fan fiction", "I do a bit of writing", "I'm in a writing group"]
    reply:
    - "Do you plan it all out, or write to see what happens?"
    - "What comes to you first, a character or a situation?"
    - "A messy page can be fixed, which puts it well ahead of a blank one."
  zh:
    say: ["我平时写小说", "业余时间写点故事", "我的爱好是写作", "我写同人文", "没事就写点东西", "我在网上写文"]
    reply:
    - "你是先列大纲，还是边写边想？"
    - "你一般先想到人物，还是先想到情节？"
    - "初稿再乱也能改，总比空白页强。"
hobby-poetry:
  mood: neutral
  act: habit
  en:
    say: ["I write poetry", "i write poems sometimes", "I jot down a poem most weeks.", "writing poems is my hobby", "I write haiku", "I do spoken word poetry"]
    reply:
    - "What usually sets a poem off for you?"
    - "Do they arrive all at once, or a line at a time?"
    - "A whole afternoon on one word is perfectly reasonable in that line of work."
  zh:
    say: ["我平时写诗", "偶尔写几首小诗", "我写现代诗", "我的爱好是写诗", "我会写点古诗词", "有感触就写首诗"]
    reply:
    - "一般是什么事会让你想动笔？"
    - "你是一气呵成，还是一句一句磨？"
    - "为一个字琢磨半天，写诗的人都懂。"
hobby-journalling:
  mood: neutral
  act: habit
  en:
    say: ["I keep a diary", "i journal every night", "I keep a bullet journal.", "journaling is my hobby", "I write in my journal most days", "I've kept a diary for years"]
    reply:
    - "Do you ever go back and read the old entries?"
    - "Is it more a record of the day or a place to think?"
    - "The dullest details often turn out to be the best bits ten years later."
  zh:
    say: ["我有写日记的习惯", "每晚都写日记", "我平时做手账", "我的爱好是写手账", "我天天记日记", "日记写了好多年了"]
    reply:
    - "你会回头翻以前写的内容吗？"
    - "你主要是记事，还是记心情？"
    - "现在觉得琐碎的小事，十年后看最有意思。"
hobby-calligraphy:
  mood: neutral
  act: habit
  en:
    say: ["I do calligraphy", "i practise brush lettering", "I practise Chinese calligraphy every day.", "calligraphy is my hobby", "I go to a calligraphy class", "I do hand lettering"]
    reply:
    - "Which style of script do you enjoy most?"
    - "Can you see your mood in the strokes afterwards?"
    - "There's no undo with ink, which must be half the thrill."
  zh:
    say: ["我平时练书法", "我每天写毛笔字", "我在练硬笔字", "我的爱好是书法", "每周上书法课", "没事就临帖"]
    reply:
    - "练字最养性子，你最近在临谁的帖？"
    - "心静不静，是不是一落笔就看出来了？"
    - "练字急不得，隔几个月一对比才见进步。"
hobby-knitting:
  mood: neutral
  act: habit
  en:
    say: ["I knit", "i crochet", "I do a lot of knitting in the evenings.", "crochet is my hobby", "I knit scarves and jumpers", "I'm in a knitting group"]
    reply:
    - "What are you making at the moment, and who gets it?"
    - "How big has the yarn stash got, honestly?"
    - "Turning one long string into something useful still seems like magic to me."
  zh:
    say: ["我平时织毛衣", "我玩钩针", "晚上常打毛线", "我的爱好是编织", "我会织围巾", "没事就钩点小东西"]
    reply:
    - "你手上这件在做什么，打算给谁？"
    - "老实说，家里囤了多少毛线？"
    - "一根线能变出那么多花样，真像变魔术。"
hobby-sewing:
  mood: neutral
  act: habit
  en:
    say: ["I sew", "i make my own clothes", "I do a lot of quilting.", "sewing is my hobby", "I do embroidery", "I cross stitch in the evenings"]
    reply:
    - "What's the piece you're proudest of so far?"
    - "Do you follow patterns or make up your own?"
    - "Unpicking is half the craft, though nobody mentions it at the start."
  zh:
    say: ["我平时做缝纫", "我自己做衣服", "我玩拼布", "我的爱好是刺绣", "晚上常绣十字绣", "没事就做点针线活"]
    reply:
    - "做过的里面，你最满意哪一件？"
    - "你是照着图样做，还是自己设计？"
    - "针线活最磨耐心，拆了重来是常有的事。"
hobby-pottery:
  mood: neutral
  act: habit
  en:
    say: ["I do pottery", "i go to a ceramics class", "I make mugs and bowls out of clay.", "pottery is my hobby", "I throw pots at weekends", "I spend my evenings at a pottery studio"]
    reply:
    - "Opening the kiln must be a gamble every time. What's your best piece?"
    - "Which do you like more, the shaping or the glazing?"
    - "Even a wonky mug beats a shop one when you made it yourself."
  zh:
    say: ["我平时做陶艺", "我在上陶艺课", "我自己捏杯子和碗", "我的爱好是陶艺", "周末常去拉坯", "有空就去陶艺工作室"]
    reply:
    - "开窑就像拆盲盒，你最满意哪件作品？"
    - "你更喜欢塑形，还是上釉？"
    - "自己做的杯子，歪一点也用着顺手。"
hobby-woodwork:
  mood: neutral
  act: habit
  en:
    say: ["I do woodworking", "i make furniture as a hobby", "I carve wood.", "woodwork is how I spend my weekends", "I do a bit of carpentry", "I build things out of wood"]
    reply:
    - "What have you got on the workbench at the moment?"
    - "Are you a hand tool person or a power tool person?"
    - "By all accounts it's one part building to three parts sanding."
  zh:
    say: ["我平时做木工", "业余自己打家具", "我玩木雕", "我的爱好是木工", "周末做点木工活", "我常用木头做东西"]
    reply:
    - "你最近手上在做什么物件？"
    - "你爱用手工工具，还是电动的？"
    - "都说木工三分靠做，七分靠打磨。"
hobby-diy:
  mood: neutral
  act: habit
  en:
    say: ["I do a lot of DIY", "i fix things around the house", "I do my own home improvements.", "DIY is my hobby", "I'm always tinkering with something", "I repair old stuff for fun"]
    reply:
    - "What's the most satisfying thing you've fixed so far?"
    - "Has any job ever taken just one trip to the shop?"
    - "You must be a very popular person to know when something breaks."
  zh:
    say: ["家里东西坏了都是我自己修", "我平时爱鼓捣东西", "我常自己改造家里", "我的爱好是DIY", "没事就拆拆修修", "我爱修旧东西"]
    reply:
    - "你修好的东西里，哪件最有成就感？"
    - "有没有装回去以后多出几颗螺丝的时候？"
    - "有这手艺，亲戚朋友肯定没少找你。"
hobby-crafts:
  mood: neutral
  act: habit
  en:
    say: ["I do crafts", "i make jewellery", "I do origami.", "I make candles as a hobby", "I'm always making little handmade things", "crafting is how I relax"]
    reply:
    - "Do you keep what you make or give it away?"
    - "What's the fiddliest thing you've managed so far?"
    - "Busy hands are a good way to get a quiet head."
  zh:
    say: ["我平时做手工", "我自己做首饰", "我会折纸", "我爱做香薰蜡烛", "没事就做点小手作", "我玩拼豆"]
    reply:
    - "做好的东西你是自己留着，还是送人？"
    - "你做过最费功夫的是哪一件？"
    - "手上一忙起来，脑子反而清静了。"
hobby-models:
  mood: neutral
  act: habit
  en:
    say: ["I build lego sets", "i make model kits", "I paint miniatures.", "model making is my hobby", "I build model aeroplanes", "I build gunpla"]
    reply:
    - "What's the biggest project you've finished so far?"
    - "Where do they all go once they're done?"
    - "The smallest piece always knows exactly how to vanish on a floor."
  zh:
    say: ["我平时拼乐高", "我玩模型", "我给微缩模型上色", "我的爱好是拼高达", "我做飞机模型", "没事就拼积木"]
    reply:
    - "你完成过最大的一件是什么？"
    - "做好的都摆哪儿，家里还放得下吗？"
    - "最小的那个零件，一掉地上准消失。"
hobby-chess:
  mood: neutral
  act: habit
  en:
    say: ["I play chess", "i play chess online every day", "I'm in a chess club.", "chess is my hobby", "I play a lot of blitz chess", "I've played chess since I was a kid"]
    reply:
    - "Do you go for the attack, or squeeze people slowly?"
    - "Is there an opening you always come back to?"
    - "The best move has a habit of appearing just after you've played another one."
  zh:
    say: ["我平时下象棋", "每天在网上下棋", "我下国际象棋", "我的爱好是下棋", "没事就找人杀两盘象棋", "我从小学国际象棋"]
    reply:
    - "你的棋风是猛攻型，还是稳扎稳打？"
    - "下了这么多盘，你有最顺手的开局吗？"
    - "好棋总是刚落完子才看见，特别气人。"
hobby-go:
  mood: neutral
  act: habit
  en:
    say: ["I play the board game Go", "i play weiqi", "I'm in a Go club.", "I play baduk online", "the game of Go is my hobby", "I study Go problems every day"]
    reply:
    - "Simple rules and no bottom to it. Do you like fighting or building territory?"
    - "How did you first come across the game?"
    - "I like a game where giving up a few stones can be the winning idea."
  zh:
    say: ["我平时下围棋", "我从小学围棋", "我在围棋社", "常在网上下围棋", "我的爱好是围棋", "每天做几道死活题"]
    reply:
    - "规则简单，变化却没个头。你爱战斗还是爱围空？"
    - "围棋易学难精，你现在大概什么棋力？"
    - "有时候弃掉几个子反而赢了，围棋妙就妙在这儿。"
hobby-board-games:
  mood: neutral
  act: habit
  en:
    say: ["I play board games", "we have a board game night every week", "I collect and play tabletop games.", "board games are my hobby", "i go to a board game cafe a lot", "I play strategy board games with friends"]
    reply:
    - "Which one gets to the table most often?"
    - "Are you the one who has to explain the rules?"
    - "You learn a lot about your friends once there's something to win."
  zh:
    say: ["我平时玩桌游", "我们每周有桌游局", "我买了好多桌游来玩", "我的爱好是桌游", "经常去桌游吧", "周末常跟朋友玩桌游"]
    reply:
    - "玩过的里面，你们最常开哪一款？"
    - "每次负责讲规则的是不是你？"
    - "一局桌游下来，朋友的真面目全看清了。"
hobby-roleplaying:
  mood: neutral
  act: habit
  en:
    say: ["I play Dungeons and Dragons", "i'm in a dnd campaign", "I play tabletop RPGs.", "we have a weekly D&D session", "roleplaying games are my hobby", "I do murder mystery games with friends"]
    reply:
    - "Who's the best character you've played so far?"
    - "Does your group follow the plot, or wander straight off it?"
    - "The plans that go wrong always make the best stories afterwards."
  zh:
    say: ["我平时跑团", "我玩龙与地下城", "我经常玩剧本杀", "每周都有跑团局", "我的爱好是剧本杀", "周末常跟朋友打本"]
    reply:
    - "你演过印象最深的角色是哪个？"
    - "你们那桌是认真走剧情，还是一路跑偏？"
    - "玩到最后，最难忘的往往是翻车那一段。"
hobby-cards:
  mood: neutral
  act: habit
  en:
    say: ["I play cards", "i play poker with friends", "I'm in a bridge club.", "card games are my hobby", "we play rummy every weekend", "I have a regular card night"]
    reply:
    - "Can you keep a straight face with a great hand?"
    - "Are you a careful player or a bold one?"
    - "Half the fun of cards is the talk across the table."
  zh:
    say: ["我平时打牌", "常跟朋友斗地主", "我打桥牌", "我的爱好是打扑克", "周末一般打掼蛋", "我们有固定的牌局"]
    reply:
    - "摸到一手好牌，你脸上藏得住吗？"
    - "你打牌是稳健派，还是敢冲的那种？"
    - "打牌的乐趣，一半在牌桌上的闲聊。"
hobby-mahjong:
  mood: neutral
  act: habit
  en:
    say: ["I play mahjong", "we play mahjong every weekend", "I'm in a mahjong group.", "mahjong is my hobby", "i play mahjong with my family", "I play a few rounds of mahjong most weeks"]
    reply:
    - "Every table has its own rules. Which kind do you play?"
    - "Do you go for quick wins or hold out for a big hand?"
    - "The clatter of shuffling tiles is a wonderfully sociable noise."
  zh:
    say: ["我平时打麻将", "周末常搓麻将", "我有固定的麻友", "我的爱好是麻将", "经常陪家里人打麻将", "没事就搓两圈"]
    reply:
    - "各地规矩都不一样，你打的是哪里的麻将？"
    - "你是能胡就胡，还是爱憋大牌？"
    - "刚打掉的牌下一手准摸回来，麻将就这么气人。"
hobby-puzzles:
  mood: neutral
  act: habit
  en:
    say: ["I do crosswords", "i do sudoku every day", "I do a lot of logic puzzles.", "word puzzles are my hobby", "I solve a puzzle over breakfast", "I do wordle every morning"]
    reply:
    - "When you're stuck, do you push on or walk away for a bit?"
    - "Do you race the clock or take your time?"
    - "That little click when the answer arrives never seems to wear off."
  zh:
    say: ["我平时玩填字游戏", "每天做一道数独", "我常做逻辑题", "我的爱好是解谜", "我玩魔方", "没事就做益智题"]
    reply:
    - "卡住的时候，你是死磕还是先放一放？"
    - "你会计时挑战，还是慢慢琢磨？"
    - "突然想通的那一下，多少次都不会腻。"
hobby-jigsaws:
  mood: neutral
  act: habit
  en:
    say: ["I do jigsaws", "i do jigsaw puzzles to relax", "There's always a jigsaw on my table.", "jigsaws are my hobby", "I do thousand piece puzzles", "I work on a jigsaw most evenings"]
    reply:
    - "Edges first, or are you some kind of rebel?"
    - "When it's finished, do you keep it or break it up?"
    - "It's all very relaxing until there's nothing left but sky."
  zh:
    say: ["我平时玩拼图", "我靠拼图放松", "桌上总摊着一幅拼图", "我的爱好是拼图", "我常拼一千片的拼图", "晚上会拼一会儿拼图"]
    reply:
    - "你是先拼边框，还是先按颜色分？"
    - "拼完你会裱起来，还是拆了收好？"
    - "拼图一直都很治愈，直到只剩下一片天空。"
hobby-birdwatching:
  mood: neutral
  act: habit
  en:
    say: ["I go birdwatching", "i'm a birder", "I watch birds at weekends.", "birding is my hobby", "I keep a list of the birds I spot", "I take my binoculars out to look for birds"]
    reply:
    - "What's the best bird you've spotted so far?"
    - "Can you tell them apart by song yet?"
    - "Once you start noticing birds, no walk is ever quick again."
  zh:
    say: ["我平时观鸟", "我是观鸟爱好者", "周末常去看鸟", "我的爱好是拍鸟", "我会记录见过的鸟", "常带着望远镜去找鸟"]
    reply:
    - "你见过最惊喜的是哪种鸟？"
    - "光听叫声，你能认出几种？"
    - "一旦开始留意鸟，走路就再也快不起来了。"
hobby-stargazing:
  mood: neutral
  act: habit
  en:
    say: ["I go stargazing", "i'm an amateur astronomer", "I look at planets through my telescope.", "astronomy is my hobby", "I do astrophotography", "I watch the stars on clear nights"]
    reply:
    - "What's the best thing you've seen up there?"
    - "How far do you have to go for a properly dark sky?"
    - "Clouds do seem to know when something interesting is due."
  zh:
    say: ["我经常去看星星", "我是天文爱好者", "我常用望远镜看行星", "我的爱好是观星", "我玩星空摄影", "天晴的晚上我就观星"]
    reply:
    - "你看到过最震撼的天象是什么？"
    - "你得跑多远，才能躲开城市灯光？"
    - "每逢重要天象必阴天，观星的人都懂。"
hobby-collecting:
  mood: neutral
  act: habit
  en:
    say: ["I collect stamps", "i collect coins", "I'm a bit of a collector.", "I collect vinyl records", "collecting figures is my hobby", "I collect trading cards"]
    reply:
    - "What's the pride of the collection so far?"
    - "Is there one you're still hunting for after all this time?"
    - "It always starts with just one, and then suddenly you need shelves."
  zh:
    say: ["我集邮", "我收藏钱币", "我平时爱搞收藏", "我收黑胶唱片", "我的爱好是收手办", "我在集卡"]
    reply:
    - "你的藏品里，最宝贝的是哪一件？"
    - "有没有一直想要、还没收到的？"
    - "收藏都是从就买一个开始，到柜子不够用为止。"
hobby-coding:
  mood: neutral
  act: habit
  en:
    say: ["I code for fun", "i do programming as a hobby", "I build little apps in my spare time.", "I tinker with a raspberry pi", "I make small games at weekends", "I always have a coding side project"]
    reply:
    - "As a program, I approve. What are you building at the moment?"
    - "What's the most useful thing you've made for yourself?"
    - "Six hours to automate a five-minute job is a fine old tradition."
  zh:
    say: ["我业余写代码", "编程是我的爱好", "有空就做点小程序", "我平时玩树莓派", "周末自己做小游戏", "我总有个业余编程项目"]
    reply:
    - "作为一个程序，我很支持。你最近在做什么项目？"
    - "你给自己写过最实用的东西是什么？"
    - "花六小时把五分钟的活自动化，这是优良传统。"
hobby-motors:
  mood: neutral
  act: habit
  en:
    say: ["I ride a motorbike", "i work on cars at weekends", "I restore old cars.", "motorcycles are my hobby", "I'm a car person", "I spend my free time tinkering with engines"]
    reply:
    - "What have you got in the garage, or wish you had?"
    - "Which is better for you, the tinkering or the open road?"
    - "There's always just one more part to buy, from what I hear."
  zh:
    say: ["我平时骑摩托", "周末爱捣鼓车", "我玩改装车", "我的爱好是机车", "我是个车迷", "有空就研究汽车"]
    reply:
    - "你心目中的梦想座驾是哪一款？"
    - "你更享受上路，还是自己动手折腾？"
    - "玩车的人，购物车里永远还差一个配件。"
hobby-acting:
  mood: neutral
  act: habit
  en:
    say: ["I do amateur theatre", "i'm in a drama group", "I do improv.", "acting is my hobby", "I perform in local plays", "I do stand-up at open mics"]
    reply:
    - "Do you still get nerves before going on?"
    - "What's the best moment you've had on stage?"
    - "The audience rarely knows when it's gone wrong, which is a great mercy."
  zh:
    say: ["我业余演话剧", "我在戏剧社", "我玩即兴表演", "我的爱好是表演", "我常参加舞台剧演出", "我会去开放麦讲脱口秀"]
    reply:
    - "你现在上台之前还会紧张吗？"
    - "你在台上最难忘的是哪一次？"
    - "台上出点错别慌，观众多半根本看不出来。"
hobby-meditation:
  mood: neutral
  act: habit
  en:
    say: ["I meditate", "i do ten minutes of meditation a day", "I practise mindfulness.", "meditation is part of my routine", "I meditate before bed", "I sit and meditate every morning"]
    reply:
    - "Do you follow a guide or sit in silence?"
    - "Have you noticed it changing the rest of your day?"
    - "The mind wanders, you bring it back. I like that the coming back is the practice."
  zh:
    say: ["我平时会冥想", "每天冥想十分钟", "我在练正念", "我有打坐的习惯", "睡前会冥想一会儿", "每天早上静坐"]
    reply:
    - "你是跟着引导练，还是自己安静坐着？"
    - "坚持下来，你觉得自己有什么变化？"
    - "走神很正常，发现了再拉回来，本身就是练习。"
gym-regular:
  mood: neutral
  act: habit
  en:
    say: ["I go to the gym", "i lift weights", "I work out four times a week.", "I do strength training", "I'm at the gym most days", "I do crossfit"]
    reply:
    - "Turning up regularly is the hard part. What are you working towards?"
    - "Which exercise do you look forward to, and which do you dodge?"
    - "Progress creeps up on you, until one day the shopping feels light."
  zh:
    say: ["我平时去健身房", "我经常撸铁", "一周健身四次", "我在做力量训练", "我的爱好是健身", "下班一般去健身"]
    reply:
    - "能规律去练就赢了一半，你现在的目标是什么？"
    - "你最爱练哪个部位，最想逃哪个？"
    - "进步都是悄悄来的，哪天拎东西不费劲，你就知道了。"
gym-just-finished:
  mood: neutral
  act: did
  en:
    say: ["just got back from the gym", "I just finished a workout.", "did leg day today", "I went to the gym this morning", "got my workout done", "I worked out earlier"]
    reply:
    - "That's the hard bit of the day done. How did it go?"
    - "Are you feeling energised or thoroughly flattened after that?"
    - "Water, something to eat and a little smugness are all in order."
  zh:
    say: ["刚从健身房回来", "刚练完", "今天练了腿", "早上去健身了", "今天的训练完成了", "刚做完运动"]
    reply:
    - "今天的任务算完成了，状态怎么样？"
    - "练完是神清气爽，还是只想躺着？"
    - "记得补水吃点东西，顺便夸夸自己。"
gym-starting-tips:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I start going to the gym", "any tips for a gym beginner?", "I'm new to working out, where do I begin?", "what should I do on my first day at the gym", "how do I start lifting weights", "beginner workout tips please"]
    reply:
    - "Two or three full-body sessions a week is plenty: a squat, a push and a pull. Start light and add weight slowly."
    - "Ask the staff to show you a few machines, and write down what you lift. Sharp pain means stop."
    - "Keep the first month easy enough that you want to go back. Are you after strength or general fitness?"
  zh:
    say: ["新手怎么开始健身", "健身小白有什么建议", "第一次去健身房该练什么", "想健身不知道从哪开始", "怎么入门力量训练", "给点健身入门建议"]
    reply:
    - "每周两三次全身训练就够：蹲、推、拉各选一个动作，从轻重量开始。"
    - "先请教练示范器械，把每次的重量记下来。出现刺痛就马上停。"
    - "头一个月别练太狠，先养成习惯。你是想增肌还是减脂？"
running-tips:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I start running", "any tips for a new runner?", "How can I run further without stopping?", "how do I get into jogging", "beginner running advice please", "how do I build up my running stamina"]
    reply:
    - "Go slowly enough to talk in full sentences. Most beginners simply run too fast."
    - "Try one minute running, two walking, for twenty minutes, three times a week. Lengthen the running bits gradually."
    - "Comfortable shoes, rest days and small increases will get you a long way. How far can you go now?"
  zh:
    say: ["新手怎么开始跑步", "跑步有什么技巧", "怎么才能跑得更远", "想跑步该怎么入门", "给点跑步建议", "怎么提高跑步耐力"]
    reply:
    - "速度放慢到能边跑边说话，新手多半是跑太快了。"
    - "先跑一分钟走两分钟，每次二十分钟，一周三次，再慢慢加。"
    - "鞋要合脚，隔天休息，跑量一点点加。你现在能跑多远？"
race-training:
  mood: neutral
  act: plan
  en:
    say: ["I'm training for a marathon", "signed up for a half marathon", "I've got a 10k coming up.", "I'm doing my first triathlon this year", "I entered a race", "I'm preparing for a 5k"]
    reply:
    - "A date in the diary does wonders for motivation. How's the training going?"
    - "Are you chasing a time, or just the finish line?"
    - "The golden rule is nothing new on race day: no new shoes, no new breakfast."
  zh:
    say: ["我在备战马拉松", "报了个半马", "马上要跑十公里比赛", "今年要参加铁人三项", "我报名了跑步比赛", "在准备第一个全马"]
    reply:
    - "报了名就有动力了，训练得怎么样？"
    - "你是想冲成绩，还是安全完赛就好？"
    - "比赛当天别尝试新东西，鞋和早饭都用习惯的。"
race-finished:
  mood: happy
  act: achievement
  en:
    say: ["I finished my first marathon!", "i ran a half marathon today", "I completed the 10k.", "just crossed the finish line", "I got a personal best in my race", "I ran my first 5k without stopping"]
    reply:
    - "Congratulations, you earned every step! How did the last stretch feel?"
    - "Brilliant! What are you eating to celebrate all that effort?"
    - "All that training paid off. You're allowed to mention it to everyone for at least a week."
  zh:
    say: ["我跑完人生第一个马拉松了！", "今天半马完赛了", "十公里比赛跑下来了", "刚冲过终点线", "这次跑出了个人最好成绩", "第一次一口气跑完五公里"]
    reply:
    - "恭喜，每一步都是自己挣的！最后一段什么感觉？"
    - "太厉害了！打算吃点什么犒劳自己？"
    - "之前的汗没白流，这事够你骄傲好一阵。"
team-won:
  mood: happy
  act: good_news
  en:
    say: ["my team won!", "we won the match", "Our team just won the final.", "my club won last night", "the team I support won again", "yes!! we won the game"]
    reply:
    - "Get in! Was it comfortable, or nerves right to the end?"
    - "That'll put a shine on the week. Who was the star?"
    - "Enjoy every minute. Days like this are what all the bad results were for."
  zh:
    say: ["我支持的球队赢了！", "我们队赢球了", "我们拿下决赛了", "昨晚我的主队赢了", "主队又赢了", "太好了，比赛赢了"]
    reply:
    - "痛快！是轻松拿下，还是紧张到最后一刻？"
    - "这下能高兴好几天，谁表现最好？"
    - "好好享受，赢球的集锦看几遍都不嫌多。"
team-lost:
  mood: sad
  act: disappointed
  en:
    say: ["my team lost", "we lost the match", "Our team got knocked out.", "my club lost again", "gutted, we lost the final", "the team I support got beaten"]
    reply:
    - "Ah, that stings. Was it close, or just one of those days?"
    - "Sorry, it really can flatten a day. Where did it go wrong?"
    - "It hurts because you care. Feel free to skip the highlights."
  zh:
    say: ["我支持的球队输了", "我们队输球了", "我们队被淘汰了", "主队又输了", "决赛输了，好难受", "比赛输了"]
    reply:
    - "唉，真让人堵得慌。是惜败，还是整场都不顺？"
    - "输球太影响心情了，你觉得问题出在哪儿？"
    - "在乎才会难受，今天的赛后新闻就先别看了。"
sport-fan:
  mood: neutral
  act: habit
  en:
    say: ["I watch a lot of football", "i follow the NBA", "I'm a big sports fan.", "I watch every match my team plays", "I follow formula one", "I watch sport most weekends"]
    reply:
    - "What's the most memorable finish you've ever watched?"
    - "Are you a quiet watcher, or do you coach from the sofa?"
    - "It's the one kind of drama where nobody knows the ending, even the cast."
  zh:
    say: ["我经常看足球", "我平时看NBA", "我是个体育迷", "主队的比赛我场场都看", "我一直追F1", "周末一般看球"]
    reply:
    - "你看过最难忘的是哪一场？"
    - "你看比赛是安安静静，还是忍不住场外指导？"
    - "比赛好看就好看在，谁都不知道结局。"
hobby-find-one:
  mood: neutral
  act: ask_recommend
  en:
    say: ["I need a new hobby", "what hobby should I try?", "Suggest a hobby for me.", "i don't have any hobbies", "how do I find a hobby", "I want something to do in my free time"]
    reply:
    - "Think about what your days lack: movement, making things or company. Which do you miss most?"
    - "Sketching, walking and cooking are all nearly free to try. Give one three goes before you buy any kit."
    - "What did you happily do for hours when you were ten? That's often a good clue."
  zh:
    say: ["我想培养个爱好", "有什么爱好值得试试", "给我推荐个兴趣爱好", "我没什么爱好", "怎么找到自己的兴趣", "业余时间想找点事做"]
    reply:
    - "想想平时缺什么：活动筋骨、动手做东西，还是有人一起玩？"
    - "画画、散步、做菜都不怎么花钱，先试三次再买装备。"
    - "你小时候做什么能玩一下午？那往往就是线索。"
