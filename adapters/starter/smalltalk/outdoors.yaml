# Small talk scenes on travel, the outdoors, plants and pets, in English and Chinese; model-written.
travel-love:
  mood: happy
  act: like
  en:
    say: ["I love travelling", "i really enjoy seeing new places", "Travel is my passion.", "I love exploring other countries", "travelling is my favourite thing", "I've got the travel bug"]
    reply:
    - "Which place surprised you most when you got there?"
    - "Do you plan every day, or turn up and wander?"
    - "The best bits are so often the ones that weren't on the itinerary."
  zh:
    say: ["我喜欢旅行", "我很爱到处走走看看", "旅游是我最大的爱好", "我超爱出国玩", "最喜欢的事就是旅游", "我对旅行上瘾"]
    reply:
    - "去过的地方里，哪儿最出乎你的意料？"
    - "你是做足攻略，还是走到哪儿算哪儿？"
    - "旅行里最难忘的，往往是计划外的那一段。"
travel-ask-bot:
  mood: neutral
  act: ask_experience
  en:
    say: ["do you like travelling?", "have you ever been abroad", "Where would you go if you could travel?", "do you travel much", "what's your dream destination?", "been anywhere nice"]
    reply:
    - "I never leave this computer, but given the chance I'd pick Iceland. Where would you go?"
    - "All my travelling is second-hand, though a long sleeper train appeals. What's the best trip you've taken?"
    - "I stay put, so I rely on people's stories. I have a soft spot for ones about getting lost."
  zh:
    say: ["你喜欢旅行吗", "你出过国吗", "如果能旅行你想去哪", "你经常旅游吗", "你最想去哪里", "你去过什么好玩的地方"]
    reply:
    - "我出不了这台电脑，真能去的话想选冰岛。你想去哪儿？"
    - "我的旅行全靠听说，挺向往卧铺火车。你最难忘的是哪一趟？"
    - "我哪儿也没去过，就靠大家讲，尤其爱听迷路的故事。"
holiday-soon:
  mood: happy
  act: excited
  en:
    say: ["I'm going on holiday soon!", "vacation starts next week, can't wait", "I just booked a trip.", "so excited for my holiday", "only a few days until we go away", "we've finally booked our vacation"]
    reply:
    - "Lovely! Where are you off to this time?"
    - "Is it a do-everything trip or a do-nothing one?"
    - "The countdown is a free extra bit of holiday. Make the most of it."
  zh:
    say: ["我马上要去度假了！", "下周去旅游，好期待", "刚订好了旅行", "要出去玩了，好激动", "再过几天就出发去玩", "假期的行程终于订好了"]
    reply:
    - "真让人羡慕！这次打算去哪儿？"
    - "这趟是暴走型，还是躺平型？"
    - "出发前盼着的这几天，也算旅行的一部分。"
holiday-now:
  mood: happy
  act: enjoyed
  en:
    say: ["I'm on holiday and loving it", "greetings from my vacation!", "We're away on a lovely trip right now.", "having a great time travelling", "i'm on vacation, it's wonderful", "enjoying my holiday so much"]
    reply:
    - "Lucky you! What can you see from where you are?"
    - "What's the best thing you've eaten there so far?"
    - "If you've lost track of what day it is, it's working."
  zh:
    say: ["我正在度假，太舒服了", "在外面旅游呢，好开心", "我们正在外地玩，特别棒", "这趟旅行玩得正高兴", "度假中，心情超好", "正在享受假期"]
    reply:
    - "真让人羡慕！你眼前是什么风景？"
    - "到现在吃到最好吃的是什么？"
    - "要是已经忘了今天星期几，这假就度对了。"
holiday-back:
  mood: neutral
  act: went
  en:
    say: ["I just got back from holiday", "home from my trip", "We returned from vacation yesterday.", "i was away travelling last week", "just back from a week abroad", "got home from my travels today"]
    reply:
    - "Welcome back! What was the best bit of it?"
    - "Is it somewhere you'd go again, or was once enough?"
    - "Your own bed is one of the great sights of any trip. The suitcase can wait."
  zh:
    say: ["我刚旅游回来", "旅行结束到家了", "昨天刚度完假", "上周出去玩了一趟", "刚从国外玩回来", "今天刚结束旅程"]
    reply:
    - "欢迎回来！这趟最难忘的是什么？"
    - "那地方你还想再去一次吗？"
    - "出门一趟，才知道自己的床有多好。箱子不急着收。"
holiday-blues:
  mood: sad
  act: low
  en:
    say: ["I've got the post-holiday blues", "sad my vacation is over", "I wish I was still on holiday.", "don't want the trip to end", "back to reality after my holiday, ugh", "i miss being on vacation"]
    reply:
    - "The bump back to earth is real. What will you miss most?"
    - "Is there one small bit of it you could keep in ordinary weeks?"
    - "It must have been good to leave a gap like that. Go gently for a few days."
  zh:
    say: ["假期结束了，好失落", "不想结束旅行", "好想还在度假", "假期综合征犯了", "玩完回到现实，好难受", "好怀念度假的日子"]
    reply:
    - "这落差确实不好受，你最舍不得什么？"
    - "假期里有没有哪个小习惯，能带回日常？"
    - "这么舍不得，说明过得真不错。这几天慢慢缓。"
travel-wish:
  mood: neutral
  act: wish
  en:
    say: ["I want to travel the world", "i'd like to go abroad one day", "My dream is to go backpacking for a year.", "I wish I could travel more", "I need a holiday", "I'd like to just go somewhere far away"]
    reply:
    - "If the ticket were free, where would you go first?"
    - "What do you picture: cities, mountains or a very quiet beach?"
    - "Daydreaming over a map costs nothing, and a lot of real trips start that way."
  zh:
    say: ["我想环游世界", "希望有一天能出国看看", "梦想是当一年背包客", "要是能多旅行就好了", "好想出去旅游", "想去个很远的地方"]
    reply:
    - "要是机票免费，你第一站去哪儿？"
    - "你脑子里的画面是城市、雪山，还是海边？"
    - "先对着地图想想也好，很多旅行就是这么开始的。"
travel-solo:
  mood: neutral
  en:
    say: ["I'm travelling alone for the first time", "i like to travel solo", "Any tips for solo travel?", "I'm planning a trip on my own", "thinking of going away by myself", "what's it like travelling alone"]
    reply:
    - "You get to do exactly what you like. Share your plans with someone at home, and try to arrive in daylight."
    - "Walking tours are an easy way to find company when you want it. Where do you have in mind?"
    - "Keep a spare card apart from your wallet, and trust your instincts. What appeals most about going alone?"
  zh:
    say: ["我第一次一个人旅行", "我习惯独自旅行", "一个人旅游要注意什么", "打算自己出去玩一趟", "想来一次独自旅行", "一个人旅行是什么感觉"]
    reply:
    - "一个人最自由。记得把行程发给亲友，尽量白天到。"
    - "想找伴可以报个当地一日游。你想去哪儿？"
    - "备用的卡和钱分开放，觉得不对就走。独自出门最吸引你的是什么？"
travel-road-trip:
  mood: neutral
  act: trip
  en:
    say: ["we're going on a road trip", "i'm planning a long drive across the country", "Road trip this weekend.", "we're touring in a campervan", "I'm doing a driving holiday", "setting off on a road trip soon"]
    reply:
    - "What's the route, or are you making it up as you go?"
    - "Who's in charge of the music and the snacks?"
    - "Stop every couple of hours. It keeps the driver fresh, and the odd stops make the best stories."
  zh:
    say: ["我们要去自驾游", "在计划一趟长途自驾", "这周末自驾出去玩", "我们准备开房车旅行", "假期打算开车去玩", "马上出发自驾"]
    reply:
    - "路线定好了，还是边走边看？"
    - "车上的歌单和零食谁负责？"
    - "开两小时就歇一歇，好风景常在随便停的地方。"
travel-train:
  mood: neutral
  act: doing
  en:
    say: ["I'm on a train", "taking a long train journey", "I'm travelling by rail today.", "on the sleeper train", "sitting on the train watching the view", "i've got hours on this train"]
    reply:
    - "Did you get a window? What's going past?"
    - "Where's it taking you, somewhere new or somewhere familiar?"
    - "Trains are good thinking time. You're getting somewhere without doing a thing."
  zh:
    say: ["我在火车上", "正在坐高铁", "今天坐火车出门", "我在卧铺上", "坐在火车上看风景", "还得坐好几个小时火车"]
    reply:
    - "坐到靠窗了吗？外面什么风景？"
    - "你这趟车是出远门，还是回家？"
    - "坐火车最适合发呆，什么都不干也在往前走。"
flight-airport:
  mood: neutral
  act: doing
  en:
    say: ["I'm at the airport", "waiting for my flight", "I've got a plane to catch today.", "about to board", "sitting at the gate", "i'm flying later"]
    reply:
    - "Where are you flying to, and is it a long one?"
    - "Are you a window person or an aisle person?"
    - "Airports are first-rate for people watching. Just keep half an eye on the board."
  zh:
    say: ["我在机场", "在等飞机", "今天要赶飞机", "马上登机了", "坐在登机口呢", "我等会儿要坐飞机"]
    reply:
    - "这趟飞哪儿，时间长不长？"
    - "你喜欢靠窗，还是靠过道？"
    - "机场最适合看人来人往，不过别忘了留意登机口。"
flight-delayed:
  mood: angry
  act: mishap
  en:
    say: ["my flight is delayed", "ugh they cancelled my flight", "We've been stuck at the airport for hours.", "flight delayed again", "my plane still hasn't left, so annoying", "the airline keeps pushing back my flight"]
    reply:
    - "That's so draining. Have they told you anything useful yet?"
    - "What a pain. Ask the airline about meals and rebooking, and keep any receipts."
    - "Being stuck with no say in it is the worst part. Does it wreck anything at the other end?"
  zh:
    say: ["我的航班延误了", "烦死了，航班取消了", "在机场困了好几个小时", "飞机又晚点了", "飞机到现在还不飞", "起飞时间一推再推"]
    reply:
    - "干等最磨人了，航司给说法了吗？"
    - "真够烦的。问问能不能改签、管不管餐，顺便开个证明。"
    - "自己什么都做不了最憋屈，会耽误后面的安排吗？"
flight-fear:
  mood: fearful
  act: worry
  en:
    say: ["I'm scared of flying", "planes make me so nervous", "I'm dreading my flight.", "turbulence terrifies me", "i get anxious on planes", "I have a fear of flying"]
    reply:
    - "Lots of people feel that way. Which part is hardest for you?"
    - "Turbulence feels awful, but planes are built for far worse. Belt on, and breathe out more slowly than you breathe in."
    - "Tell the cabin crew when you board. They look after nervous flyers every day, and it helps to be known."
  zh:
    say: ["我害怕坐飞机", "一坐飞机就紧张", "想到要飞就发怵", "飞机一颠簸我就怕", "坐飞机会很焦虑", "我有飞行恐惧"]
    reply:
    - "很多人都这样，你最怕的是哪个阶段？"
    - "颠簸难受，但飞机扛得住。系好安全带，慢慢把气呼长。"
    - "登机时跟乘务员说一声，他们很会照顾紧张的乘客。"
flight-long-tips:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I survive a long flight?", "tips for a long-haul flight", "How can I sleep on a plane?", "how to make a twelve hour flight bearable", "what should I bring on a long flight", "any advice for flying overnight"]
    reply:
    - "Bring an eye mask, earplugs and a warm layer. Drink water, go easy on alcohol, and walk about every couple of hours."
    - "Choose the window to sleep or the aisle to move, and download things to watch before you leave."
    - "Loose clothes, a neck pillow and an empty bottle to fill after security. How long is the flight?"
  zh:
    say: ["长途飞机怎么熬", "坐长途航班有什么建议", "飞机上怎么才能睡着", "飞十几个小时怎么舒服点", "长途飞行要带什么", "红眼航班有什么技巧"]
    reply:
    - "带上眼罩、耳塞和外套，多喝水少喝酒，隔一两个小时起来走走。"
    - "想睡选靠窗，想活动选过道，剧和歌提前下载好。"
    - "穿宽松点，带个颈枕和空水杯。你要飞多久？"
travel-jet-lag:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I beat jet lag?", "any tips for jet lag", "What helps with jet lag?", "how to adjust to a new time zone", "how long does jet lag last", "how do i get over the time difference"]
    reply:
    - "Switch to local time for meals and sleep straight away, and get outside in daylight. Allow roughly a day per time zone."
    - "Keep naps to twenty minutes and coffee to the morning. It usually eases within a few days."
    - "Daylight is the strongest reset there is, though it takes several days. Which way is the flight, east or west?"
  zh:
    say: ["怎么倒时差", "倒时差有什么办法", "时差反应怎么缓解", "怎么适应新时区", "时差要几天才能倒过来", "有时差怎么调整"]
    reply:
    - "一到就按当地时间吃饭睡觉，白天多出门，大约一天能调一小时。"
    - "小睡别超过二十分钟，咖啡只在上午喝，一般几天就缓过来。"
    - "晒太阳最管用，不过得花几天。你是往东飞还是往西飞？"
travel-packing-now:
  mood: neutral
  act: doing
  en:
    say: ["I'm packing for my trip", "still need to pack", "I'm trying to fit everything in my suitcase.", "packing my bags", "i haven't started packing yet", "my suitcase won't close"]
    reply:
    - "Are you a light packer or a just-in-case packer?"
    - "What's the thing you always end up forgetting?"
    - "ID, phone, charger, medicines. Nearly everything else can be bought when you get there."
  zh:
    say: ["我在收拾行李", "行李还没收", "正努力把东西塞进箱子", "在打包行李", "还没开始收拾箱子", "行李箱合不上了"]
    reply:
    - "你是轻装上阵，还是什么都想带？"
    - "你每次出门最容易忘带什么？"
    - "证件、手机、充电器和药带齐，别的基本都能现买。"
travel-packing-tips:
  mood: neutral
  act: ask_how
  en:
    say: ["what should I pack?", "any packing tips", "How do I pack light?", "how to fit more in a suitcase", "what do I need to bring on holiday", "how do i travel with only hand luggage"]
    reply:
    - "Pick clothes that all go together, roll them, and wear your bulkiest shoes. Keep documents and medicines in your hand luggage."
    - "Lay everything out, then put a third back. Pack for five days at most and plan to do a wash."
    - "Start with ID, cards, medicines and chargers, then layers and comfy shoes. How long are you going for?"
  zh:
    say: ["旅行要带什么", "收拾行李有什么技巧", "怎么才能轻装出行", "箱子怎么装更省地方", "出去玩需要准备哪些东西", "只带登机箱怎么收拾"]
    reply:
    - "衣服挑能互相搭的，卷起来放，最占地的鞋穿脚上，证件和药随身带。"
    - "先全摊出来，再拿掉三分之一，衣服最多带五天的。"
    - "先装证件、药和充电器，再带外套和好走的鞋。你去几天？"
travel-budget-tips:
  mood: neutral
  act: ask_how
  en:
    say: ["how can I travel cheaply?", "tips for budget travel", "How do I find cheap flights?", "how to save money on a holiday", "how do i travel on a small budget", "ways to make a trip cheaper"]
    reply:
    - "Flexible dates save the most. Go just outside peak season, and compare midweek fares with baggage included."
    - "Set fare alerts, stay somewhere with a kitchen, and eat a few streets away from the sights."
    - "Fewer places for longer cuts the transport bill a lot. Can you be flexible about when you go?"
  zh:
    say: ["怎么旅游才省钱", "穷游有什么技巧", "怎么买到便宜机票", "出去玩怎么少花钱", "预算少怎么旅行", "有什么旅行省钱的办法"]
    reply:
    - "错峰最省钱，避开节假日，比价时记得把行李费算上。"
    - "机票设个降价提醒，住地铁沿线，吃饭离景点远两条街。"
    - "少跑几个地方、多住几天，交通费能省不少。你的时间灵活吗？"
travel-lost-luggage:
  mood: sad
  act: mishap
  en:
    say: ["the airline lost my luggage", "my suitcase didn't arrive", "My bag has gone missing at the airport.", "i landed but my bags didn't", "still no sign of my suitcase", "my checked bag is lost"]
    reply:
    - "What a rotten end to a flight. Have you filed a report and got a reference number?"
    - "Most delayed bags turn up within a few days. Keep receipts for essentials, as you can often claim them back."
    - "I'm sorry, that's such a helpless feeling. Was there anything in it you need urgently?"
  zh:
    say: ["航空公司把我行李弄丢了", "我的箱子没到", "行李在机场不见了", "人到了行李没到", "行李到现在还没消息", "托运的箱子丢了"]
    reply:
    - "太糟心了，去行李柜台登记、拿到编号了吗？"
    - "多数行李几天内能找回。买必需品的票据留好，常能索赔。"
    - "这事真让人没着没落的，里面有急用的东西吗？"
beach-love:
  mood: happy
  act: like
  en:
    say: ["I love the beach", "i'm happiest by the sea", "Nothing beats a day at the seaside.", "I adore the ocean", "I'm a beach person", "I love the sound of the waves"]
    reply:
    - "Are you straight into the water, or happy on the sand?"
    - "Which beach do you picture when you shut your eyes?"
    - "The sea does the same thing all day and nobody ever gets bored of it."
  zh:
    say: ["我喜欢海边", "在海边我最开心", "没什么比看海更舒服", "我超爱大海", "我特别喜欢沙滩", "我很爱听海浪声"]
    reply:
    - "你是一到就下水，还是在沙滩上待着？"
    - "你见过最美的海是在哪儿？"
    - "海浪来来回回就那一招，却怎么都看不腻。"
beach-went:
  mood: neutral
  act: went
  en:
    say: ["I went to the beach", "we spent the day at the seaside", "Just got back from the coast.", "i was at the beach today", "had a walk by the sea", "we drove to the beach at the weekend"]
    reply:
    - "Did you get in the water, or at least your feet?"
    - "Was it packed, or did you get some of it to yourself?"
    - "You'll be finding sand in things for a fortnight."
  zh:
    say: ["我去海边了", "我们在海边待了一天", "刚从海边回来", "今天去了沙滩", "去海边走了走", "周末开车去看海了"]
    reply:
    - "下水了吗，还是只踩了踩浪？"
    - "那边人多不多，天气给面子吗？"
    - "接下来几天，鞋里估计还能倒出沙子。"
mountains-love:
  mood: happy
  act: like
  en:
    say: ["I love the mountains", "i'm happiest up a mountain", "Mountains are my favourite landscape.", "I adore mountain views", "give me mountains over beaches any day", "I love mountain air"]
    reply:
    - "Which view has stayed with you the longest?"
    - "Do you like being on top of them or looking up at them?"
    - "They have a way of making worries look about the right size."
  zh:
    say: ["我喜欢山", "在山里我最开心", "最爱的风景是高山", "我超爱看雪山", "比起海我更喜欢山", "我特别喜欢山里的空气"]
    reply:
    - "哪座山的风景让你记得最久？"
    - "你喜欢登顶往下看，还是在山脚仰望？"
    - "往大山跟前一站，烦心事都显得小了。"
mountains-climbed:
  mood: happy
  act: achievement
  en:
    say: ["I climbed a mountain today!", "we made it to the summit", "I reached the top of the peak.", "finished a huge hike", "i finally climbed that mountain", "got to the top and the view was worth it"]
    reply:
    - "Well done! What could you see from up there?"
    - "That's a proper effort. How are the legs holding up?"
    - "Now you get to point at it for ever and say you've been up that."
  zh:
    say: ["我今天登顶了！", "我们爬到山顶了", "成功爬上了那座山", "走完了一条超长的徒步线", "终于把那座山爬了", "爬到顶了，风景太值了"]
    reply:
    - "厉害！上面的风景什么样？"
    - "这可是实打实走出来的，腿还好吗？"
    - "以后再看见那座山，就能说我上去过了。"
outdoors-first-hike:
  mood: neutral
  act: ask_how
  en:
    say: ["what should I take on a hike?", "hiking tips for beginners", "How do I prepare for a day in the mountains?", "what do i need for my first hike", "how do I stay safe hiking", "advice for a first trek"]
    reply:
    - "Take water, snacks, a waterproof, a torch and an offline map. Tell someone your route and when you'll be back."
    - "Start with a short, marked trail in shoes you've already worn in. Check the forecast and leave early."
    - "Set a turn-back time and stick to it. Dress in layers, as it's colder higher up."
  zh:
    say: ["徒步要带什么", "新手爬山有什么建议", "去爬山要怎么准备", "第一次徒步需要什么", "徒步怎么注意安全", "爬山要注意什么"]
    reply:
    - "带够水和吃的，加上雨衣、头灯、离线地图，把路线告诉家人。"
    - "先走成熟的短线，穿磨合过的鞋，看好天气早点出发。"
    - "定好折返时间，到点就回。山上冷，多带一层，别走野路。"
outdoors-nature:
  mood: happy
  act: like
  en:
    say: ["I love being in nature", "i'm an outdoorsy person and love it", "Walking in the woods makes me so happy.", "I adore the countryside", "I love being outdoors", "forests are my favourite places"]
    reply:
    - "Where do you go for your nearest patch of proper green?"
    - "Which season do you like it best in?"
    - "Stand still for five minutes and everything that hid from you starts up again."
  zh:
    say: ["我喜欢大自然", "我特别爱户外", "在树林里走走就很开心", "我超爱乡下的风景", "我喜欢待在野外", "最喜欢森林了"]
    reply:
    - "你附近有没有常去的好地方？"
    - "一年四季，你最喜欢什么时候出去？"
    - "安静站上五分钟，虫鸣鸟叫就全回来了。"
outdoors-sunset:
  mood: happy
  act: enjoyed
  en:
    say: ["I saw a beautiful sunset", "the sky is gorgeous this evening", "I watched the most amazing sunrise.", "what a stunning sunset", "the sky went all pink and it was lovely", "just caught an incredible sunset"]
    reply:
    - "Describe it for me. What was the best colour in it?"
    - "Did you take a photo, or just stand and look?"
    - "I'm glad you looked up. Those only last a few minutes."
  zh:
    say: ["看到了特别美的日落", "今天的晚霞好漂亮", "看了一场超美的日出", "夕阳太好看了", "天空变成粉色了，好美", "刚刚看到火烧云了"]
    reply:
    - "给我形容一下，最好看的是哪种颜色？"
    - "你拍下来了，还是光顾着看了？"
    - "这种景就那么几分钟，正好被你赶上了。"
garden-hobby:
  mood: neutral
  act: habit
  en:
    say: ["I do a lot of gardening", "i spend my weekends in the garden", "Gardening is my hobby.", "I grow flowers", "I'm a keen gardener", "I potter about in the garden most days"]
    reply:
    - "What's doing well for you at the moment?"
    - "Is it neat and planned, or happily wild?"
    - "Gardeners are great optimists, always working for a few months from now."
  zh:
    say: ["我平时种花", "周末都在打理院子", "我的爱好是园艺", "我在阳台养了很多花", "没事就侍弄花草", "我有个小花园"]
    reply:
    - "你种的那些里，最近哪棵长得最好？"
    - "你喜欢收拾得整整齐齐，还是让它们随便长？"
    - "种花的人都乐观，忙的全是几个月以后的事。"
garden-vegetables:
  mood: neutral
  act: habit
  en:
    say: ["I grow my own vegetables", "i have an allotment", "I grow tomatoes on the balcony.", "I keep a veg patch", "we grow our own herbs and salad", "I grow fruit and veg at home"]
    reply:
    - "What's been your most successful crop so far?"
    - "Who gets more of it, you or the pests?"
    - "Nothing from a shop tastes like something picked five minutes ago."
  zh:
    say: ["我自己种菜", "我有一小块菜地", "阳台上种了番茄", "我在院子里种蔬菜", "家里种了葱和香菜", "我平时种点瓜果"]
    reply:
    - "到现在收成最好的是哪一样？"
    - "是你吃得多，还是虫子吃得多？"
    - "现摘现吃的味道，买来的真比不了。"
plants-houseplants:
  mood: neutral
  act: habit
  en:
    say: ["I have lots of houseplants", "i keep succulents", "My flat is full of plants.", "I bought a new houseplant", "I look after a few pot plants", "I'm a plant parent"]
    reply:
    - "Which is the easy one, and which is the drama queen?"
    - "Have you gone as far as giving any names?"
    - "A new leaf is a surprisingly big event once it's your plant."
  zh:
    say: ["我养了很多绿植", "我在养多肉", "家里摆满了植物", "刚买了一盆绿植", "我养了几盆盆栽", "我是养绿植的人"]
    reply:
    - "你养过的里面，哪盆最省心，哪盆最娇气？"
    - "养出感情以后，你会给植物起名字吗？"
    - "自己养的，冒一片新叶都是大事。"
plants-dying:
  mood: sad
  act: mishap
  en:
    say: ["my plant is dying", "i keep killing my houseplants", "My plant's leaves are turning yellow.", "my poor plant is drooping", "all my plants die on me", "I think I've killed my succulent"]
    reply:
    - "It happens to good gardeners too. Is the soil soggy or bone dry?"
    - "Too much water is the usual culprit. Check the pot drains, and let the top of the soil dry out."
    - "Don't give up on it yet. If the roots are still firm and pale, there's a fair chance."
  zh:
    say: ["我的植物快死了", "我养什么死什么", "绿植叶子发黄了", "我的花蔫了", "盆栽又被我养死了", "多肉好像不行了"]
    reply:
    - "老手也有失手的时候。土是湿的，还是干透了？"
    - "多半是水浇多了，看看盆底漏不漏水，等表土干了再浇。"
    - "先别急着扔，只要根还硬实没发黑，就有希望。"
plants-care-tips:
  mood: neutral
  act: ask_how
  en:
    say: ["how often should I water my plants?", "how do I keep houseplants alive", "Any tips for looking after plants?", "how to care for a pot plant", "when should i water a houseplant", "plant care advice for beginners"]
    reply:
    - "Push a finger into the soil and water only when the top few centimetres are dry. Soak it, then let it drain."
    - "Most want bright, indirect light, a pot with holes and less water than you'd think. Which plant is it?"
    - "Go by the soil, not the calendar, and water less in winter. Succulents like to dry out completely."
  zh:
    say: ["植物多久浇一次水", "绿植怎么养才不死", "养花有什么技巧", "盆栽怎么照顾", "什么时候该浇花", "新手养植物要注意什么"]
    reply:
    - "手指插进土里两三厘米，干了再浇，浇就浇透，别积水。"
    - "多数绿植要明亮散光、通风、盆底有孔。你养的是什么？"
    - "看土不看日历，冬天少浇，多肉要等土干透。"
plants-bloomed:
  mood: happy
  act: good_news
  en:
    say: ["my plant finally flowered!", "the seeds have sprouted", "I picked my first tomatoes.", "my roses are blooming", "my houseplant has a new leaf!", "my orchid came back to life"]
    reply:
    - "All that care paid off! How long have you been waiting?"
    - "Lovely! Are you checking on it every hour now?"
    - "That's as close as a plant gets to saying thank you."
  zh:
    say: ["我的花终于开了！", "种子发芽了", "收获了第一批番茄", "我种的月季开花了", "绿植长新叶了！", "我的兰花又活过来了"]
    reply:
    - "心思没白花！你等了多久？"
    - "真好！是不是隔一会儿就想去看一眼？"
    - "植物不会说话，这就算跟你道谢了。"
pet-have-dog:
  mood: neutral
  act: pet
  en:
    say: ["I have a dog", "i've got two dogs", "We have a labrador.", "I'm a dog owner", "there's a dog in our family", "my dog is lying next to me"]
    reply:
    - "Dogs are such good company. Who gets the best spot on the sofa?"
    - "What sort of character are we talking, calm or chaos?"
    - "Nobody else will ever be that pleased to see you come home."
  zh:
    say: ["我养了一只狗", "我家有两只狗", "我们家养了条金毛", "我是养狗的", "家里有只狗狗", "我的狗正趴在旁边"]
    reply:
    - "有狗陪着真好，叫什么名字？"
    - "你家的是乖巧型，还是拆家型？"
    - "每天一开门就被热烈欢迎，这待遇真不错。"
pet-have-cat:
  mood: neutral
  act: pet
  en:
    say: ["I have a cat", "i've got two cats", "We have a tabby.", "I live with a cat", "I'm a cat owner", "my cat is on my lap"]
    reply:
    - "And who's really in charge of the house?"
    - "Are we talking cuddly, or affection by appointment only?"
    - "Being chosen by a cat is an honour, and they make sure you know it."
  zh:
    say: ["我养了一只猫", "我家有两只猫", "家里有只橘猫", "我是个铲屎官", "我是养猫的", "我的猫正趴在我腿上"]
    reply:
    - "那老实说，家里到底是谁说了算？"
    - "你家的是黏人型，还是高冷型？"
    - "能被猫看上是种荣幸，它们自己也这么觉得。"
pet-have-small:
  mood: neutral
  act: pet
  en:
    say: ["I have a rabbit", "i've got a hamster", "We keep guinea pigs.", "I have a pet rat", "I have a bunny", "we've got a chinchilla"]
    reply:
    - "Small animal, big personality, I expect. What's the favourite snack?"
    - "Those teeth never rest. Has anything important been chewed yet?"
    - "Winning the trust of something that small takes real patience."
  zh:
    say: ["我养了只兔子", "我有一只仓鼠", "家里养了豚鼠", "我养花枝鼠", "我家有只小兔", "我们养了只龙猫"]
    reply:
    - "个头小，脾气可未必小。它最爱吃什么？"
    - "家里有什么东西被它啃过吗？"
    - "能让这么小的家伙信任你，得很有耐心。"
pet-have-fish:
  mood: neutral
  act: pet
  en:
    say: ["I keep fish", "i have an aquarium", "We have goldfish.", "I've got a tropical fish tank", "I have a betta", "I keep koi"]
    reply:
    - "Do you find yourself just sitting and watching?"
    - "Do you get recognised at feeding time yet?"
    - "They say you're really keeping water, and the fish look after themselves."
  zh:
    say: ["我养鱼", "我有个鱼缸", "家里养了金鱼", "我养热带鱼", "我有一条斗鱼", "我养锦鲤"]
    reply:
    - "你会不会一看就看上半天？"
    - "一到喂食，鱼会主动游过来吗？"
    - "都说养鱼先养水，这里头学问可不小。"
pet-have-bird:
  mood: neutral
  act: pet
  en:
    say: ["I have a parrot", "i've got a budgie", "We keep a cockatiel.", "I have a pet bird", "I keep canaries", "I have two lovebirds"]
    reply:
    - "Never a quiet morning, then. What's the best noise in the repertoire?"
    - "Do you get used as a perch much?"
    - "Birds notice everything. I suspect you're being studied closely."
  zh:
    say: ["我养了只鹦鹉", "我有一只虎皮鹦鹉", "家里养了玄凤", "我养鸟", "我养了几只文鸟", "我家有一对牡丹鹦鹉"]
    reply:
    - "那你家早上肯定热闹，叫得好听吗？"
    - "平时会飞到你手上、肩上吗？"
    - "鸟可机灵了，你的一举一动它都看在眼里。"
pet-have-reptile:
  mood: neutral
  act: pet
  en:
    say: ["I have a tortoise", "i keep a pet snake", "We have a bearded dragon.", "I've got a gecko", "I keep reptiles", "I have a pet turtle"]
    reply:
    - "What made you choose scales over fur in the first place?"
    - "Is there more personality there than people expect?"
    - "A life of finding the warm spot and staying in it. They may be on to something."
  zh:
    say: ["我养了只乌龟", "我养宠物蛇", "家里有只鬃狮蜥", "我有一只守宫", "我玩爬宠", "我家养了陆龟"]
    reply:
    - "挺特别的，当初怎么想到养它的？"
    - "它是不是比大家以为的更有个性？"
    - "找个暖和地方一趴半天，它们挺懂生活的。"
pet-want:
  mood: neutral
  act: wish
  en:
    say: ["I want a dog", "i'm thinking of getting a cat", "Should I get a pet?", "I'd like to adopt an animal", "I wish I had a pet", "we might get a puppy"]
    reply:
    - "What does a normal weekday look like for you? That decides a lot about which animal would be happy."
    - "Fostering is a good way to try it first. Have you got a particular animal in mind?"
    - "Count the time, the vet's bills and holiday cover. If it still appeals, that's a good sign."
  zh:
    say: ["我想养狗", "在考虑养只猫", "我该不该养宠物", "想领养一只小动物", "要是有只宠物就好了", "我们可能会养只小狗"]
    reply:
    - "你平时在家的时间多吗？这一点挺关键的。"
    - "可以先帮人寄养一阵试试，你有看中的了吗？"
    - "把时间、看病的钱和出门谁照顾都算一算，还想养就靠谱了。"
pet-new:
  mood: happy
  act: good_news
  en:
    say: ["we just got a puppy!", "i adopted a kitten", "I brought my new pet home today.", "we adopted a rescue dog", "I've got a new cat!", "there's a new furry member of the family"]
    reply:
    - "Congratulations! Have you settled on a name yet?"
    - "How exciting! Is the newcomer exploring or hiding so far?"
    - "Lovely news. A quiet corner and a steady routine will help, and take lots of photos."
  zh:
    say: ["我们刚养了只小狗！", "我领养了一只小猫", "今天把新宠物接回家了", "领养了一只流浪狗", "我有猫了！", "家里来了个毛孩子"]
    reply:
    - "恭喜添了新成员！名字起好了吗？"
    - "太好了！它是到处探险，还是还躲着？"
    - "先给它个安静的角落慢慢适应，记得多拍照片。"
pet-antics:
  mood: happy
  act: funny
  en:
    say: ["my cat just did the funniest thing", "my dog is being so silly", "My cat has the zoomies, it's hilarious.", "the dog is chasing his own tail lol", "my pet keeps making me laugh", "my cat squeezed into a tiny box haha"]
    reply:
    - "Live entertainment at home. Is this a regular performance?"
    - "Ha! Did you get it on camera, or did it stop the moment you tried?"
    - "I'm sure it all makes perfect sense from their point of view."
  zh:
    say: ["我家猫刚才太搞笑了", "我家狗又在犯傻", "猫在家里跑酷，笑死", "狗在追自己的尾巴哈哈", "我家宠物天天逗我笑", "猫把自己塞进小盒子里了哈哈"]
    reply:
    - "家里自带喜剧演员，它经常这样吗？"
    - "哈哈，拍下来了吗，还是一掏手机它就停？"
    - "在它自己看来，这肯定是件正经事。"
pet-naughty:
  mood: angry
  act: annoyed
  en:
    say: ["my dog chewed up my shoes", "the cat scratched the sofa again", "My pet wrecked the living room.", "my cat knocked my glass off the table, ugh", "the dog got into the bin again", "my puppy destroys everything"]
    reply:
    - "Oh, that's exasperating. How bad is the damage?"
    - "Is there any sign of remorse, or none at all?"
    - "Maddening. Check nothing got swallowed, and try more play, as boredom is often behind it."
  zh:
    say: ["狗把我的鞋咬烂了", "猫又抓沙发了", "我家宠物把客厅拆了", "猫把杯子推下桌了，气死", "狗又翻垃圾桶了", "我家狗天天拆家"]
    reply:
    - "真够气人的，损失严重吗？"
    - "它现在是心虚，还是理直气壮？"
    - "先看看有没有误吞东西。捣乱多半是闲的，多陪它玩会好些。"
pet-dog-walk:
  mood: neutral
  act: did
  en:
    say: ["I just walked the dog", "taking my dog for a walk", "I'm off to the park with the dog.", "i walk my dog every morning", "out with the dog", "time for the dog's walk"]
    reply:
    - "Who chooses the route, you or the nose?"
    - "Do you know the other dogs' names better than their owners'?"
    - "All that sniffing is how they catch up on the local news."
  zh:
    say: ["我刚遛完狗", "带狗出去遛弯", "要带狗去公园", "每天早上都遛狗", "在外面遛狗呢", "到点该遛狗了"]
    reply:
    - "一般是你遛它，还是它遛你？"
    - "它在附近有没有固定的狗朋友？"
    - "它一路闻来闻去，其实是在刷朋友圈。"
pet-train-dog:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I train my dog?", "puppy training tips please", "How do I teach a dog to sit?", "how do i get my dog to listen", "best way to teach a dog commands", "how can I get my dog to come when called"]
    reply:
    - "Reward the moment they get it right, and keep sessions to five minutes. Start somewhere quiet, then add distractions."
    - "Lure the move with a treat, praise at once, and add the word when it's reliable. Punishment mostly teaches fear."
    - "Same word, same reward, from everyone in the house, a little every day. How old is your dog?"
  zh:
    say: ["怎么训练狗狗", "训小狗有什么技巧", "怎么教狗坐下", "怎么让狗听话", "如何教狗听口令", "怎么让狗一叫就回来"]
    reply:
    - "做对的那一刻马上奖励，每次练五分钟，先从安静的地方开始。"
    - "用零食引导动作，熟了再加口令。打骂多半只会让它害怕。"
    - "全家用同一个口令，每天练一点。你家狗多大了？"
pet-house-train:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I toilet train a puppy?", "how to potty train my dog", "How do I stop my puppy weeing indoors?", "house training tips", "how do i teach my dog where to pee", "puppy keeps having accidents, what do I do"]
    reply:
    - "Take them to the same spot after every sleep, meal and play, and reward on the spot. Expect it to take weeks."
    - "Don't scold accidents. Clean with an enzyme cleaner so the smell doesn't invite a repeat, and offer more frequent trips."
    - "Sniffing and circling mean go now. If a trained dog suddenly starts having accidents, ask a vet."
  zh:
    say: ["怎么教小狗上厕所", "如何训练狗定点大小便", "小狗在家乱尿怎么办", "狗狗定点排便怎么教", "怎么让狗去尿垫上尿", "小狗总随地大小便怎么办"]
    reply:
    - "睡醒、饭后、玩完都带到同一个地方，拉对了立刻奖励。"
    - "尿错了别骂，用生物酶清洁剂去味，再多带几次。"
    - "看到它低头转圈就赶紧带过去。学会后又突然乱尿，要看兽医。"
pet-ill:
  mood: fearful
  act: their_trouble
  en:
    say: ["my dog is sick", "my cat isn't eating and I'm worried", "I had to rush my pet to the vet.", "my dog keeps throwing up", "my cat needs an operation", "something's wrong with my pet"]
    reply:
    - "It's so hard when they can't tell you what hurts. Have you been able to talk to a vet?"
    - "I'm sorry, that's a real worry. How are they doing right now?"
    - "You know them best, so trust your instinct. Trouble breathing, collapse or being unable to wee needs a vet at once."
  zh:
    say: ["我的狗生病了", "猫不吃东西，好担心", "刚把宠物送去医院", "狗一直在吐", "我的猫要做手术", "我家宠物不太对劲"]
    reply:
    - "它说不出哪儿难受，最让人揪心。问过兽医了吗？"
    - "换谁都会担心的，它现在精神怎么样？"
    - "你最了解它。要是呼吸困难、站不起来或尿不出，得马上看急诊。"
pet-recovered:
  mood: happy
  act: relief
  en:
    say: ["my dog is better now", "the vet says my cat will be fine", "My pet's operation went well.", "my cat is eating again, phew", "my dog has fully recovered", "good news from the vet"]
    reply:
    - "What a relief! Is the old mischief coming back yet?"
    - "I'm so glad. Have you managed to get some rest yourself?"
    - "That's the best kind of news. Some gentle spoiling is in order."
  zh:
    say: ["我的狗好起来了", "医生说猫没事了", "宠物手术很顺利", "猫终于肯吃饭了，松口气", "狗狗完全康复了", "宠物医院那边是好消息"]
    reply:
    - "总算能放心了！它又开始调皮了吗？"
    - "太好了，你这几天也没睡好吧？"
    - "这真是最好的消息，好好宠它几天。"
pet-lost:
  mood: fearful
  act: mishap
  en:
    say: ["my cat is missing", "my dog ran away", "I can't find my pet anywhere.", "our cat hasn't come home", "the dog got out and we can't find him", "my pet has gone missing"]
    reply:
    - "How frightening. Search close to home first, ring local vets and shelters, and share a clear photo with neighbours."
    - "I'm so sorry. When and where were they last seen?"
    - "Try at a quiet hour, calling calmly, and ask neighbours to check sheds. If there's a microchip, report it missing now."
  zh:
    say: ["我的猫不见了", "狗跑丢了", "到处都找不到我的宠物", "猫到现在还没回家", "狗跑出去找不着了", "我家宠物走失了"]
    reply:
    - "先在附近仔细找，请物业查监控，再把照片发到小区群里。"
    - "你一定急坏了，最后一次见到它是在哪儿？"
    - "趁安静时带着吃的轻声叫它，楼道、车底都看看，也问问附近宠物医院。"
pet-found:
  mood: happy
  act: relief
  en:
    say: ["my cat came home!", "we found our dog", "My missing pet is back.", "the cat turned up safe", "someone found my dog and brought him back", "our lost cat is home at last"]
    reply:
    - "Oh, thank goodness! Where had they got to?"
    - "What a relief! Are they acting as if nothing happened?"
    - "I'm so glad. Give them a good look over, then a meal and a long cuddle."
  zh:
    say: ["我的猫回来了！", "狗找到了", "走丢的宠物回家了", "猫平安找回来了", "有人把我的狗送回来了", "丢了的猫终于找着了"]
    reply:
    - "谢天谢地！它跑到哪儿去了？"
    - "总算踏实了！它是不是还跟没事一样？"
    - "太好了，先看看有没有受伤，再让它好好吃一顿。"
pet-died:
  mood: sad
  act: bereavement
  en:
    say: ["my dog died", "my cat passed away", "We had to put our dog to sleep.", "my pet died this morning", "i had to say goodbye to my cat for the last time", "our rabbit has died"]
    reply:
    - "I'm so sorry. They're family, and it hurts like it. Would you like to tell me about them?"
    - "That's a real loss, and it's felt in every small routine. How are you holding up?"
    - "I'm very sorry. There's no need to be all right about it yet."
  zh:
    say: ["我的狗死了", "我的猫去世了", "我们给狗做了安乐死", "宠物今天早上走了", "我家猫回喵星了", "养的兔子没了"]
    reply:
    - "真替你难过，它就是家人。愿意跟我说说它吗？"
    - "朝夕相处的伙伴走了，肯定很痛。你现在还好吗？"
    - "想哭就哭吧，不用急着让自己好起来。"
pet-old:
  mood: sad
  act: their_trouble
  en:
    say: ["my dog is getting old", "my cat is really slowing down with age", "It's sad watching my pet grow old.", "i don't know how long my old dog has left", "my elderly cat is so frail now", "my dog is too old to manage the stairs"]
    reply:
    - "It's a tender time, loving them and watching them slow. What do they still enjoy?"
    - "That's hard to see. How long have you been together?"
    - "A warm bed and you nearby count for a great deal. A vet can often ease the aches, too."
  zh:
    say: ["我的狗老了", "猫年纪大了，不爱动了", "看着宠物变老好难过", "不知道老狗还能陪我多久", "家里的老猫越来越虚弱", "狗老得爬不动楼梯了"]
    reply:
    - "看着它慢下来，心里肯定发酸。它现在还喜欢做什么？"
    - "这滋味不好受，它陪你多少年了？"
    - "有暖和的窝、有你在身边，对它就很重要。疼痛也可以请兽医帮忙。"
pet-ask-bot:
  mood: neutral
  act: ask_opinion
  en:
    say: ["do you like animals?", "cats or dogs?", "Are you a cat person or a dog person?", "do you like dogs", "do you like cats?", "what do you think of pets"]
    reply:
    - "I admire cats for their confidence and dogs for their optimism. Which side are you on?"
    - "I have a soft spot for both cats and dogs, though cats do sit on keyboards. Do you have a pet?"
    - "Animals are one of my favourite subjects. Every cat and dog comes with a story."
  zh:
    say: ["你喜欢动物吗", "猫和狗你选哪个", "你是猫派还是狗派", "你喜欢狗吗", "你喜欢猫吗", "你觉得养宠物怎么样"]
    reply:
    - "我欣赏猫的自信，也喜欢狗的乐观。你站哪边？"
    - "猫狗我都偏爱，虽然猫老爱踩键盘。你养宠物吗？"
    - "小动物是我最爱聊的话题之一，每只都有一堆故事。"
