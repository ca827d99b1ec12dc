# Small talk scenes on everyday advice, light opinions, small requests and general knowledge, in English and Chinese; model-written.
tips-gift-mum:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I get my mum for her birthday?", "gift ideas for mom", "I need a present for my mother.", "what do mums like as gifts", "help me choose something to give my mum", "what's a good Mother's Day present"]
    reply:
    - "Try a nicer version of something she uses daily and would never upgrade herself. What does she do to unwind?"
    - "A small album of family photos with your own captions is hard to beat. Is she the sentimental sort?"
    - "Give her a date in the diary: lunch, a show or a garden visit, with you included."
  zh:
    say: ["妈妈生日送什么好", "给我妈买什么礼物", "想送母亲一份礼物，有建议吗", "妈妈一般喜欢收到什么", "帮我想想送老妈点啥", "母亲节送什么合适"]
    reply:
    - "挑一样她天天用却舍不得换的东西，买个好的。她平时喜欢做什么？"
    - "把家里的照片做成小相册，每张写一句话，她能翻好多遍。"
    - "带她吃顿好的，再一起逛逛。有你陪着，这份礼就成了一大半。"
tips-gift-dad:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I get my dad for his birthday?", "gift ideas for dad", "I need a present for my father.", "what do dads like as gifts", "help me choose something to give my dad", "what's a good Father's Day present"]
    reply:
    - "Look for the thing he's worn out and refuses to replace. What does he spend his free time on?"
    - "Something you do together often works: a match, a meal, a day out. What does he talk about most?"
    - "A really good version of his usual snack or drink, plus a card that says something you mean."
  zh:
    say: ["爸爸生日送什么好", "给我爸买什么礼物", "想送父亲一份礼物，有建议吗", "爸爸一般喜欢收到什么", "帮我想想送老爸点啥", "父亲节送什么合适"]
    reply:
    - "看看他哪样东西用旧了还不肯换，就送那个。他平时有什么爱好？"
    - "一双好走的鞋，或者他常喝的茶，实用的最不容易被压箱底。"
    - "陪他做一件他爱做的事吧，钓鱼看球都行。他平时最爱聊什么？"
tips-gift-partner:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I get my girlfriend?", "gift ideas for my boyfriend", "I need a present for my wife.", "what's a good anniversary gift", "what do I buy my husband for his birthday", "suggest a romantic present for my partner"]
    reply:
    - "Think back to something they mentioned wanting in passing. Proof that you listened beats a big price. Anything come to mind?"
    - "Pick something tied to a memory you share, and add a short letter. Where did you two meet?"
    - "Plan a whole day around their favourite things, bookings and all. Not having to organise anything is a gift too."
  zh:
    say: ["送女朋友什么礼物好", "给男朋友买什么礼物", "想送老婆一份礼物", "纪念日送什么好", "老公生日送点啥", "有什么适合送对象的浪漫礼物"]
    reply:
    - "想想对方随口提过想要什么，被记在心上比贵更打动人。有印象吗？"
    - "挑一样跟你们共同回忆有关的，再配封短信。你们是怎么认识的？"
    - "照着对方的喜好安排一整天，什么都提前订好，不用操心也是礼物。"
tips-gift-friend:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I get my friend for their birthday?", "gift ideas for a friend", "I need a present for my best mate.", "what's a thoughtful gift for a close friend", "what do i buy my bestie", "help me pick a friend's present"]
    reply:
    - "A book you loved with a note inside, or supplies for their latest obsession. What are they into just now?"
    - "Anything that nods to a private joke will outlast a scented candle. Have you two got one?"
    - "Two tickets to something they'd enjoy. With luck, they'll know who to bring."
  zh:
    say: ["朋友生日送什么好", "给朋友买什么礼物", "想送好哥们一份礼物", "送好朋友什么比较有心意", "闺蜜过生日送点啥", "帮我挑个送朋友的礼物"]
    reply:
    - "顺着对方最近着迷的东西送，基本不会错。这位朋友在迷什么？"
    - "送个只有你俩懂梗的小东西，比香薰蜡烛难忘多了。"
    - "买两张演出或展览的票，礼物有了，见面的理由也有了。"
tips-gift-child:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what's a good present for a child?", "gift ideas for kids", "What should I buy my little nephew?", "what toy should I get a young kid", "i need a birthday present for my niece", "what do children like getting as gifts"]
    reply:
    - "Building bricks, art supplies and funny books get used long after the day. What is this child mad about?"
    - "Follow the current obsession, be it dinosaurs or diggers, and check the age label for small parts."
    - "Choose something you can play together straight out of the box. The parents will thank you if it's quiet."
  zh:
    say: ["送小孩什么礼物好", "给小朋友买什么礼物", "小侄子过生日送什么", "给孩子买什么玩具合适", "想给外甥女挑个礼物", "小孩子喜欢收到什么"]
    reply:
    - "积木、画笔、好玩的绘本都很耐用。这孩子最近迷什么？"
    - "迷恐龙就送恐龙，迷挖掘机就送挖掘机，记得看一眼适用年龄。"
    - "选个拆开就能一起玩的。要是还不吵，家长也会感谢你。"
tips-gift-has-everything:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what do I get someone who has everything?", "gift for a person who's impossible to buy for", "What do you give someone who says they want nothing?", "present ideas for a really fussy person", "what to buy somebody who doesn't need anything", "how do I shop for someone who buys it all themselves"]
    reply:
    - "Go for something that gets used up: lovely food, tickets or a class. What do they make time for?"
    - "Give what they can't buy, like a letter, a restored old photo or an afternoon of your help."
    - "Pick one tiny everyday thing and buy the very best of it. Few people own truly wonderful socks."
  zh:
    say: ["对方什么都不缺，送什么好", "给很难挑礼物的人送什么", "人家说什么都不要，我送啥", "特别挑剔的人该送什么礼物", "啥都有的人还能送点啥", "想要的都自己买了的人怎么送礼"]
    reply:
    - "送会用完的东西：好吃的、门票、一节体验课。对方平时爱做什么？"
    - "送买不到的吧，一封信，或者一张修复好的老照片。"
    - "挑一样不起眼的日用品，买最好的那种，比如一条特别舒服的毛巾。"
tips-gift-cheap:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what's a good cheap gift?", "present ideas on a tight budget", "What can I give that costs almost nothing?", "easy homemade gift ideas", "secret santa ideas under a tenner", "suggest a small inexpensive present"]
    reply:
    - "A batch of biscuits, a plant cutting in a nice jar, or a second-hand book with a note. Who's it for?"
    - "Buy the best of something small. One excellent bar of chocolate feels grander than a cheap gadget."
    - "Print a photo they'd love and put it in a simple frame. Hardly anyone prints them now."
  zh:
    say: ["有什么便宜又好的礼物", "预算不多送什么", "不怎么花钱能送点啥", "有什么简单的自制礼物", "五十块以内的礼物推荐", "推荐个不贵的小礼物"]
    reply:
    - "自己烤的饼干、一小盆绿植、一本写了赠言的书都不错。打算送谁？"
    - "小东西买好的，一块很好的巧克力比廉价电子产品体面。"
    - "洗张照片装进相框，花不了多少，现在反而很少有人送了。"
tips-gift-host:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I bring to a dinner party?", "what do I take when visiting someone's home", "Good housewarming gift ideas?", "what's a nice gift for a host", "i'm invited to someone's house, what do I bring", "should I bring something when I go round for dinner"]
    reply:
    - "Good chocolates, nice olive oil or a potted herb. Choose something that gives your host no extra work."
    - "Bring something for their breakfast next morning, like good coffee or jam. How well do you know them?"
    - "Something small to eat or drink is always safe. Say it's for later, so they needn't serve it."
  zh:
    say: ["去别人家吃饭带什么", "上门做客带点啥好", "朋友乔迁送什么", "给主人家带什么礼物合适", "被请去家里做客，要带东西吗", "串门买什么伴手礼"]
    reply:
    - "应季水果或一盒好点心最稳妥，大家还能一起吃。你们熟吗？"
    - "带点茶叶或者一小盆绿植，不贵重，对方收着也没压力。"
    - "挑全家都能吃能用的就好。那家有老人或小孩吗？"
tips-card-message:
  mood: neutral
  act: ask_how
  en:
    say: ["what should I write in a birthday card?", "how do I write a nice card message", "I don't know what to put in this card.", "what do you say in a thank you note", "tips for writing a greeting card", "how to make a card sound personal"]
    reply:
    - "Three lines will do: the occasion, one specific thing you appreciate about them, and a wish. Who's it for?"
    - "Mention one small moment you shared. A real detail is what makes people keep a card."
    - "Say it aloud as if they were in the room, then write down exactly that."
  zh:
    say: ["生日贺卡写什么好", "贺卡祝福语怎么写", "不知道卡片上该写点啥", "感谢卡要怎么写", "写贺卡有什么技巧", "卡片怎么写才走心"]
    reply:
    - "三句就够：为什么写，欣赏对方哪一点，再加个祝愿。是写给谁的？"
    - "写一件你们之间的小事，有细节的卡片才会被留下来。"
    - "想象对方就在面前，你会怎么说，就怎么写。"
tips-weekend:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I do this weekend?", "give me some weekend ideas", "Any suggestions for Saturday?", "how should I spend my day off", "what's something fun to do on a free Sunday", "help me plan my weekend"]
    reply:
    - "Try one outing, one good meal and one stretch of doing nothing. Are you after rest or adventure?"
    - "Be a tourist at home: pick a neighbourhood you never visit, wander about and have lunch there."
    - "Find a morning market, buy something unfamiliar and cook it. Will you have company?"
  zh:
    say: ["这周末干点什么好", "给我点周末活动的建议", "周六去做什么好呢", "休息日怎么过比较好", "周日有空，有什么好玩的", "帮我安排一下周末"]
    reply:
    - "出一趟门，吃一顿好的，再留半天发呆。你更想休息还是想玩？"
    - "在自己的城市当回游客，挑个没去过的街区，边逛边吃。"
    - "早起逛个菜市场，买样没做过的菜回来试试。有人跟你一起吗？"
tips-rainy-day:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what can I do on a rainy day?", "rainy day ideas please", "It's too wet to go out, what should I do?", "fun things to do indoors", "how do I spend a day stuck inside", "what's there to do at home when the weather's bad"]
    reply:
    - "Bake something, start a jigsaw or rewatch an old favourite under a blanket. Feeling busy or lazy?"
    - "Put a slow soup on and sort through old photos while it simmers. The afternoon will vanish."
    - "Hold a tiny film festival: two films, one theme, proper snacks. What would your theme be?"
  zh:
    say: ["下雨天能做什么", "雨天有什么好玩的", "下雨出不了门，干点啥好", "室内有什么有意思的活动", "困在家里一整天怎么打发", "天气不好在家能干嘛"]
    reply:
    - "烤点东西、拼拼图，或者裹着毯子看老电影。你想动还是想躺？"
    - "炖上一锅汤，边等边翻旧照片，一下午很快就过去了。"
    - "办个家庭影展：一个主题，两部电影，零食管够。你选什么主题？"
tips-evening:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I do tonight?", "ideas for a free evening", "How can I make my evenings less dull?", "what can I do after work besides watch tv", "suggest something for this evening", "what's a nice way to spend a night in"]
    reply:
    - "Cook something new with an album playing from start to finish. How much energy have you got left?"
    - "Ring someone you keep meaning to ring, then read a chapter of something purely for fun."
    - "Give the first half hour to making something, even a doodle. The sofa feels better afterwards."
  zh:
    say: ["今晚做点什么好", "晚上有空，干点啥", "怎么让晚上过得有意思点", "下班后除了看剧还能干嘛", "给今晚出个主意", "晚上在家怎么过比较舒服"]
    reply:
    - "放一整张专辑，顺手做道没做过的菜。你还剩多少精力？"
    - "给那个总想联系的人打个电话，再读几页闲书，就很充实了。"
    - "先花半小时动手做点什么，涂鸦也算，之后躺着都更踏实。"
tips-free-fun:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what can I do for free?", "fun things that cost nothing", "How do I have fun without spending money?", "cheap day out ideas", "what's there to do with no budget", "free activities please"]
    reply:
    - "Libraries, parks and free galleries are the big three. Add a packed lunch and it's a day out."
    - "Go on a photo walk and collect just one colour. Which would you pick?"
    - "Swap books or games with a friend, then find somewhere high to watch the sunset."
  zh:
    say: ["有什么不花钱的娱乐", "免费的好玩的事有哪些", "不花钱怎么玩得开心", "想低成本玩一天", "零预算能干点啥", "推荐点免费活动"]
    reply:
    - "图书馆、公园、免费的博物馆，自己带点吃的就能玩一天。"
    - "出门散步，只拍一种颜色的东西，特别上瘾。你选什么颜色？"
    - "跟朋友换本书看，傍晚再找个高处看日落，一分钱不花。"
tips-date-ideas:
  mood: neutral
  act: ask_recommend
  en:
    say: ["any good date ideas?", "where should I take my partner for date night", "What can we do as a couple?", "suggest something romantic to do", "date ideas that aren't dinner and a film", "fun things to do with my girlfriend"]
    reply:
    - "Try something you're both bad at, like pottery or skating. Laughing at yourselves does half the work."
    - "Have each course in a different place and walk between them. Are you two keen on food?"
    - "Go to a bookshop and choose a book for each other, then explain yourselves over cake."
  zh:
    say: ["约会去哪儿好", "带对象去哪里玩", "情侣可以一起做什么", "有什么浪漫的约会点子", "约会除了吃饭看电影还能干嘛", "跟女朋友玩点什么好"]
    reply:
    - "去试个你俩都不会的，陶艺、滑冰都行，一起出糗最拉近距离。"
    - "找条小吃街，每家只点一样分着吃。你们口味合得来吗？"
    - "去书店给对方挑一本书，再找个地方坐下，说说为什么选它。"
tips-with-friends:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what can I do with my friends?", "ideas for a group hangout", "What are some good party games?", "fun things to do with a few mates", "how do I entertain a group of friends", "activities for a get-together"]
    reply:
    - "Charades needs no kit and never quite fails. How many of you will there be?"
    - "Have everyone bring a dish and five quiz questions on their pet subject. You learn alarming things."
    - "Try a blind tasting of crisps or chocolate, with scorecards. People take it wonderfully seriously."
  zh:
    say: ["跟朋友聚会玩什么", "几个人一起能干点啥", "有什么好玩的聚会游戏", "和朋友出去玩什么好", "怎么让一群朋友玩得开心", "聚会有什么活动推荐"]
    reply:
    - "你比我猜、谁是卧底，不用什么道具就能热场。你们几个人？"
    - "一起包饺子吧，人人有活干，包得丑的还能贡献笑料。"
    - "来场薯片盲测，蒙眼猜口味再打分，大家会认真得出奇。"
tips-entertain-kids:
  mood: neutral
  act: ask_recommend
  en:
    say: ["how do I keep the kids entertained?", "activities for bored children", "What can I do with a five-year-old all day?", "screen-free ideas for kids", "i'm babysitting, what should we play", "games to play with little ones"]
    reply:
    - "Build a blanket den, then serve the snacks inside it. What are they into at the moment?"
    - "Set a treasure hunt: something red, something soft, something round. You get to sit down while they search."
    - "Hand over a big cardboard box and some crayons, and ask what it's going to be."
  zh:
    say: ["怎么陪孩子玩", "小孩无聊了玩什么", "带五岁小孩一整天能干嘛", "有什么不看屏幕的亲子活动", "帮人看孩子，玩点啥好", "适合和小朋友玩的游戏"]
    reply:
    - "用毯子和椅子搭个小帐篷，点心也端进去吃。孩子最近喜欢什么？"
    - "玩寻宝：找一样红的、一样软的、一样圆的。你还能趁机坐会儿。"
    - "给个大纸箱和几支蜡笔，问问要把它变成什么，能玩好久。"
tips-birthday-plans:
  mood: neutral
  act: ask_recommend
  en:
    say: ["how should I celebrate my birthday?", "birthday celebration ideas", "What can I do for my birthday this year?", "low-key ways to mark my birthday", "i can't decide what to do for my birthday", "how do I make my birthday special"]
    reply:
    - "Pick a favourite food, a favourite place and a favourite person, and join them up. Crowd or quiet?"
    - "Do one thing you've never done, and make that the yearly rule. What's been on your list?"
    - "Plan the ordinary day you'd like best, with no chores in it, and add cake."
  zh:
    say: ["生日怎么过比较好", "有什么过生日的点子", "今年生日做点什么呢", "想简单过个生日，有建议吗", "没想好生日怎么安排", "怎么让自己的生日特别一点"]
    reply:
    - "最爱吃的、最想去的、最想见的，凑到同一天。你喜欢热闹还是安静？"
    - "做一件从没做过的事，以后每年都这样。有什么一直想试的？"
    - "那天什么杂事都别排，睡到自然醒，再吃块好蛋糕，就很像样了。"
tips-host-party:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I host a dinner party?", "tips for having people over", "How do I throw a good party?", "first time hosting guests, any advice", "how to be a good host", "how do I plan a party at home"]
    reply:
    - "Serve something you've made before and can prepare ahead. Guests want you, more than a soufflé. How many are coming?"
    - "Ask about allergies, put snacks out early and turn the big light off. That's most of it."
    - "Give the first arrivals a small job. It relaxes them and gets your table laid."
  zh:
    say: ["怎么在家请客", "请朋友来家里有什么要注意的", "怎么办好一场聚会", "第一次在家招待客人，求建议", "怎么当个好主人", "在家办派对怎么准备"]
    reply:
    - "做拿手的、能提前备好的菜，别整晚困在厨房。来几个人？"
    - "先问忌口，水果零食早点摆上，再放点音乐，就差不多了。"
    - "拿不准就吃火锅，备菜简单，大家边涮边聊也不冷场。"
tips-build-habit:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I build a new habit?", "how to stick to a routine", "How can I be more consistent?", "tips for making a habit last", "how do i get more self-discipline", "what's the best way to form good habits"]
    reply:
    - "Make it laughably small and attach it to something you already do, like one page after breakfast. What's the habit?"
    - "Missing a day is fine. Just try not to miss two, and keep a two-minute version for bad days."
    - "Set things out the night before, so starting takes no decisions. Arranging the room is easier than summoning willpower."
  zh:
    say: ["怎么养成一个好习惯", "怎样才能坚持下去", "如何做到持之以恒", "有什么让习惯保持住的方法", "怎么变得更自律", "培养习惯最好的办法是什么"]
    reply:
    - "把它缩到特别小，再接在固定的事后面，比如早饭后读一页。你想养成什么？"
    - "断一天没关系，尽量别连断两天。状态差就只做两分钟。"
    - "头天晚上把要用的东西摆好，改环境比拼意志力省劲。"
tips-break-habit:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I break a bad habit?", "how to stop biting my nails", "What's the best way to kick an annoying habit?", "how can I stop doing something I do without thinking", "tips for dropping bad habits", "how do i unlearn a habit"]
    reply:
    - "Notice what happens just before it, then have a substitute ready for that moment. When does it usually strike?"
    - "Make it a little more awkward to do. Even a small obstacle gives you time to catch yourself."
    - "Spend a few days just counting it, without scolding yourself. The pattern usually shows you where to start."
  zh:
    say: ["怎么改掉坏习惯", "怎样才能不咬指甲", "有什么办法改掉小毛病", "下意识的小动作怎么改", "戒掉坏习惯有什么技巧", "老毛病怎么才能改"]
    reply:
    - "先留意它总在什么时候冒出来，再备个替代动作。一般是什么时候？"
    - "给它添点小障碍，哪怕多花几秒，你也来得及反应过来。"
    - "头几天只记次数，别骂自己。看出规律，就知道从哪儿下手了。"
tips-morning-routine:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I become a morning person?", "what's a good morning routine", "How can I start my day better?", "tips for becoming an early riser", "how to make mornings less rushed", "what should I do first thing in the morning"]
    reply:
    - "Keep a steady waking time, get some daylight early and save the phone for later. What are your mornings like now?"
    - "Good mornings start the night before: clothes out, bag packed, bed a quarter of an hour earlier."
    - "Put one thing you enjoy at the very start, even just a quiet cup of tea. It's something to get up for."
  zh:
    say: ["怎么养成早起的习惯", "早上怎么安排比较好", "怎样开启一天更有状态", "想变成早起的人，有方法吗", "早上怎么才能不手忙脚乱", "起床后先做什么好"]
    reply:
    - "固定时间起，先见见阳光，手机晚点再看。你现在早上是怎么过的？"
    - "功夫在头天晚上：衣服备好，包收好，再早睡一刻钟。"
    - "把一件喜欢的事放在最前面，比如一顿好早饭，起床就有盼头。"
tips-time-management:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I manage my time better?", "time management tips", "How can I be more productive?", "how to get more organised with my day", "how do i prioritise my to-do list", "what's a good way to plan my day"]
    reply:
    - "Choose three things that matter today and give each a slot. Do the hardest when you're freshest. When is that for you?"
    - "Plan only about two thirds of the day. Things run long, and the gaps keep the plan standing."
    - "Keep one list, and write each item as an action you could start now. Where does your time tend to go?"
  zh:
    say: ["怎么管理好时间", "有什么时间管理技巧", "如何提高效率", "怎样把一天安排得有条理", "待办事项怎么排优先级", "每天的计划怎么做"]
    reply:
    - "每天只定三件要紧事，最难的放在精神最好的时候。你几点状态最好？"
    - "日程排到七成满就行，事情总比想的费时，得留点空。"
    - "所有事记在一张清单上，每条写成能马上动手的一步。你的时间都花哪儿了？"
tips-punctual:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I stop being late?", "tips for being on time", "How can I be more punctual?", "i always run late, how do I fix it", "how to leave the house on time", "how do people manage to arrive early"]
    reply:
    - "Set an alarm for putting your shoes on, and ban the one last little job. What usually holds you up?"
    - "Time the journey door to door once. Most of us plan around the best run we ever had."
    - "Aim for ten minutes early and bring something to read, so waiting feels like a treat."
  zh:
    say: ["怎么才能不迟到", "有什么守时的方法", "如何变得更准时", "我总迟到，怎么改", "怎样才能按时出门", "别人是怎么做到提前到的"]
    reply:
    - "给穿鞋出门定个闹钟，一响就走，别再顺手干别的。你一般被什么耽误？"
    - "实际掐一次表，把等电梯、找地方都算上，往往比你以为的久。"
    - "按提前十分钟到来安排，再带点想看的，早到也不亏。"
tips-decide:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make a difficult decision?", "how to be less indecisive", "What's a good way to choose between two options?", "tips for making up my mind", "how can i make better decisions", "how do I stop dithering"]
    reply:
    - "Ask whether it can be undone. If so, choose quickly; if not, sleep on it. Is there a choice looming?"
    - "Toss a coin and notice which side you're hoping for. You needn't obey the coin."
    - "Imagine a friend had the same choice, and listen to what you'd tell them. It's often surprisingly clear."
  zh:
    say: ["很难的决定该怎么做", "选择困难症怎么办", "两个选项之间怎么选", "怎样才能果断一点", "如何做出更好的决定", "怎么才能不纠结"]
    reply:
    - "先看能不能反悔：能就快点选，不能就睡一觉再定。眼下有要选的事吗？"
    - "抛个硬币，留意自己盼着哪一面，倒不用真听硬币的。"
    - "假设是朋友来问你，你会怎么劝？换个位置常常就清楚了。"
tips-set-goals:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I set good goals?", "goal setting tips", "How do I turn a big goal into a plan?", "how to set goals I'll actually reach", "what makes a goal realistic", "how should i plan my goals for the year"]
    reply:
    - "Pick one, say what finished looks like, then find a step you can take this week. What are you aiming at?"
    - "Aim at what you control: write three times a week, say, and let the book follow."
    - "Work backwards from the finish to something small enough for tomorrow, then check in with yourself weekly."
  zh:
    say: ["怎么给自己定目标", "定目标有什么技巧", "大目标怎么拆成计划", "怎样定目标才能实现", "什么样的目标比较靠谱", "年度目标该怎么规划"]
    reply:
    - "先只选一个，说清怎样算完成，再找出这周能做的一步。你想做成什么？"
    - "把目标定在自己能控制的事上，比如每周写三次，结果会跟上来。"
    - "从终点往回推，推到明天就能做的小事，然后每周回头看一次。"
tips-drink-water:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I drink more water?", "tips for staying hydrated", "I keep forgetting to drink water, any tricks?", "how to remember to drink enough", "how can i make water less boring", "ways to get more water into my day"]
    reply:
    - "Keep a filled bottle where you can see it, and have a glass with every meal. Being in sight does most of the work."
    - "Add lemon, mint or cucumber, or try it fizzy. What do you usually drink instead?"
    - "Tie it to things you already do: a glass on waking, and another whenever you take a break."
  zh:
    say: ["怎么让自己多喝水", "有什么多喝水的办法", "老忘记喝水怎么办", "怎样才能记得喝水", "不爱喝白开水怎么办", "如何养成喝水的习惯"]
    reply:
    - "杯子装满放在眼前，看得见就想得起来，比什么提醒都管用。"
    - "加片柠檬或者泡点淡茶，就好入口多了。你平时爱喝什么？"
    - "起床一杯，每次休息再来几口，跟固定的事绑在一起就不会忘。"
tips-posture:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I improve my posture?", "how to stop slouching", "What's the right way to sit at a desk?", "tips for sitting all day", "how can i stop hunching over my laptop", "how should I set up my chair and screen"]
    reply:
    - "Top of the screen near eye level, feet flat, shoulders loose. Then get up and move every half hour or so."
    - "Changing position often matters more than holding a perfect one. How long do you sit at a stretch?"
    - "Raise your screen and bring things closer, so you aren't leaning towards them. Are you mostly on a laptop?"
  zh:
    say: ["怎么改善体态", "怎样才能不驼背", "正确的坐姿是什么样的", "久坐有什么要注意的", "用电脑老弓着背怎么办", "椅子和屏幕该怎么调"]
    reply:
    - "屏幕上沿跟眼睛差不多高，脚踩实，肩放松，每半小时起来动动。"
    - "常换姿势比死撑一个标准姿势更重要。你一般一坐多久？"
    - "把屏幕垫高，键盘拉近，人就不会往前探了。你用的是笔记本吗？"
tips-remember-names:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I remember people's names?", "i'm terrible with names, any tips", "What's a trick for remembering names?", "how to stop forgetting names", "what do I do if I forget someone's name", "how can I get better with names and faces"]
    reply:
    - "Say the name back straight away and again when you part. If it slips, just ask; most people have forgotten yours too."
    - "Link the name to one thing they told you, and jot both down afterwards. Asking twice is perfectly polite."
    - "Often we never really hear it, being busy with our own hello. Ask again, slow down and repeat it."
  zh:
    say: ["怎么记住别人的名字", "我老记不住人名，有办法吗", "记人名有什么诀窍", "怎样才能不忘记别人叫什么", "忘了对方名字怎么办", "名字和脸总对不上怎么办"]
    reply:
    - "听到就重复一遍，道别时再叫一次。真忘了就大方再问，没人介意。"
    - "问问是哪几个字，多聊这一句，印象就深多了。"
    - "把名字和对方的一个特点连起来，事后写进备注里。"
tips-small-talk:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make small talk?", "how to start a conversation with a stranger", "What do I say to people I've just met?", "tips for breaking the ice", "how can i get better at chatting", "how do I keep a conversation going"]
    reply:
    - "Remark on something you can both see, ask an easy question, then follow whatever they brighten at. Where do you need it most?"
    - "Give answers with a handle on them: where you're from, plus one thing about it. Then they have something to grab."
    - "The next question is usually hiding in their last answer. Being interested is much easier than being interesting."
  zh:
    say: ["怎么跟人闲聊", "怎么和陌生人搭话", "跟刚认识的人聊什么", "有什么破冰技巧", "怎样变得会聊天", "聊天怎么才能不冷场"]
    reply:
    - "从眼前的东西聊起，对方说到哪儿来劲，就顺着问。你在什么场合最需要？"
    - "回答时多带一个细节，比如老家在哪儿、有什么好吃的，对方就好接了。"
    - "下一个问题通常就藏在对方上一句里，有好奇心比有口才管用。"
tips-leave-politely:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I end a conversation politely?", "how to leave a party early", "What's a nice way to get away from a talker?", "how do i get off the phone without being rude", "how can I excuse myself gracefully", "polite ways to say I need to leave"]
    reply:
    - "Say you've enjoyed it, say you must go, and then really go. No elaborate excuse needed."
    - "Mention one thing they told you and wish them luck with it. It makes a warm full stop."
    - "Give a little warning, such as needing to go in five minutes. Then the goodbye surprises nobody."
  zh:
    say: ["怎么礼貌地结束聊天", "聚会想提前走怎么说", "对方说个不停怎么脱身", "怎么挂电话才不失礼", "怎样得体地告辞", "想先走该怎么开口"]
    reply:
    - "说一句聊得很开心、我得先走了，然后真的走，不用编理由。"
    - "提一下对方刚说的事，祝一句顺利，收尾就很自然。"
    - "先预告一声再过五分钟得走，到时候告辞就不突兀了。"
tips-listen:
  mood: neutral
  act: ask_how
  en:
    say: ["how can I be a better listener?", "how to stop interrupting people", "What makes someone a good listener?", "tips for listening properly", "how do i make people feel heard", "how do I stop talking about myself so much"]
    reply:
    - "Wait a breath after they finish, and ask one follow-up before telling your own story."
    - "Say back what you heard in a few words, then ask whether they want ideas or just an ear."
    - "Try not to rehearse your answer while they talk. Who's the best listener you know?"
  zh:
    say: ["怎么做个好的倾听者", "怎样才能不打断别人", "会倾听的人是什么样的", "倾听有什么技巧", "怎么让别人觉得我在认真听", "聊天老说自己怎么改"]
    reply:
    - "等对方说完停一拍，先追问一句，再讲自己的事。"
    - "把听到的简单复述一下，再问对方是想要建议，还是只想说说。"
    - "别人说话时，先别在心里打草稿。你身边谁最会听人说话？"
tips-take-compliment:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I accept a compliment?", "what should I say when someone praises me", "How do I respond to compliments without being awkward?", "i never know what to say to praise", "how to take a compliment gracefully", "what's a good reply when people say nice things about me"]
    reply:
    - "Say thank you, and stop before the bit where you argue. It gets easier with practice."
    - "Thank them and add one true detail, such as how much you enjoyed doing it. Do you tend to brush praise off?"
    - "Treat it like a small present. You needn't agree entirely, only take it and look pleased."
  zh:
    say: ["被夸了怎么回应", "别人表扬我该说什么", "怎么接受夸奖才不尴尬", "一被夸就不知道说啥", "怎样大方地接受赞美", "人家夸我，怎么接话好"]
    reply:
    - "笑着说声谢谢就够了，后面那句“哪有哪有”可以省掉。"
    - "回一句“谢谢，听你这么说真开心”，双方都舒服。你习惯先否认吗？"
    - "就当收到一份小礼物，不用急着退回去，接住就好。"
tips-take-criticism:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I handle criticism?", "how to take feedback without getting defensive", "How can I stop taking things so personally?", "tips for dealing with negative feedback", "how do i grow a thicker skin", "what's the best way to respond to being criticised"]
    reply:
    - "Ask for an example, say you'll think about it, and judge it tomorrow when the sting has faded."
    - "Sort it into useful, matter of taste and plain unkind. Only the first pile needs keeping."
    - "It can sting and still be about just one thing you did. Is there a comment that has stuck with you?"
  zh:
    say: ["怎么面对批评", "听到意见怎样才能不急着反驳", "怎么才能不往心里去", "收到负面评价该怎么处理", "玻璃心怎么改", "被批评时怎么回应比较好"]
    reply:
    - "先请对方举个例子，说自己会想想，等第二天情绪过了再判断。"
    - "分成三类：有用的、口味不同的、纯伤人的。只留第一类就行。"
    - "难受很正常，但一句评价说不了你整个人。有哪句话让你放不下吗？"
tips-reconnect:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I reconnect with an old friend?", "what do I say to someone I haven't spoken to in years", "Is it weird to message a friend after ages?", "how to get back in touch with someone", "how do i reach out to an old classmate", "tips for contacting a friend I lost touch with"]
    reply:
    - "Say what made you think of them and ask how they are. Most people are gladder to hear than we expect."
    - "Send an old photo or a shared memory, and skip the long apology. How did you two meet?"
    - "Keep it short and easy to answer. If they reply warmly, suggest a call or a coffee."
  zh:
    say: ["怎么跟老朋友恢复联系", "好几年没联系了，怎么开口", "突然找老朋友会不会很奇怪", "怎样重新联系一个人", "想联系老同学该说什么", "断了联系的朋友怎么找回来聊"]
    reply:
    - "就说看到什么想起了对方，再问问近况。多数人收到都挺高兴的。"
    - "发张老照片当开场，不用解释为什么这么久没联系。你们怎么认识的？"
    - "第一条短一点，也别只发“在吗”。聊得起来，再约见面。"
tips-speech:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I give a good speech?", "public speaking tips", "How do I make a toast?", "how to get better at speaking to an audience", "any advice for a wedding speech", "how can i be a better public speaker"]
    reply:
    - "Make one point, tell one story and finish early. Who will be listening?"
    - "Learn your first and last lines by heart, and rehearse the rest aloud. Go slower than feels natural."
    - "Talk to one friendly face at a time, and let yourself pause. It feels far longer to you than to them."
  zh:
    say: ["怎么做好演讲", "当众讲话有什么技巧", "祝酒词该怎么说", "如何提高演讲能力", "婚礼致辞有什么建议", "上台发言怎么讲才好"]
    reply:
    - "一个重点，一个故事，早点收尾。台下都是些什么人？"
    - "开头结尾背熟，中间出声练几遍，语速比平时再慢一点。"
    - "每次看着一张友善的脸讲，停顿也别怕，台下没觉得那么久。"
tips-be-funny:
  mood: neutral
  act: ask_how
  en:
    say: ["how can I be funnier?", "how to develop a sense of humour", "How do I become more witty?", "tips for making people laugh", "can you learn to be funny", "how do i tell jokes better"]
    reply:
    - "Notice small true absurdities and say them plainly. Put the funniest word last, then stop talking."
    - "Practise on your own little disasters, with the details left in. Who makes you laugh most?"
    - "Play along with other people's jokes and add a bit. It's easier than starting one, and they'll love you for it."
  zh:
    say: ["怎么变得幽默", "如何培养幽默感", "怎样说话更风趣", "有什么逗人笑的技巧", "幽默能学会吗", "笑话怎么讲才好笑"]
    reply:
    - "留意生活里的小荒唐，一本正经地说出来，包袱留到最后。"
    - "先拿自己的小糗事练手，细节越具体越好笑。谁最能把你逗乐？"
    - "先学接梗，顺着别人的玩笑添一句，比自己起头容易多了。"
tips-what-to-wear:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I wear today?", "help me pick an outfit", "I can't decide what to wear.", "what do i wear tonight", "any outfit ideas", "what should I put on to go out"]
    reply:
    - "Start with the shoes the day needs and work upwards. What's the occasion?"
    - "Choose one piece you always feel good in and keep the rest plain. Where are you off to?"
    - "When in doubt, go slightly smarter and bring a layer you can take off."
  zh:
    say: ["今天穿什么好", "帮我想想怎么穿", "不知道该穿哪件", "晚上出门穿啥", "给点穿衣建议吧", "出去该穿什么衣服"]
    reply:
    - "先按要走多少路选鞋，再往上搭。是什么场合？"
    - "挑一件穿上就自在的当主角，其他都从简。准备去哪儿？"
    - "拿不准就穿得稍微利落一点，再带件方便穿脱的外套。"
tips-style:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I dress better?", "how to find my personal style", "How can I look more stylish?", "fashion tips for beginners", "how do i build a basic wardrobe", "how do I learn to match clothes"]
    reply:
    - "Fit matters more than labels. Get a few plain pieces that sit well and all go together. Which colours do you reach for?"
    - "Lay out the five things you wear most and see what they share. That's your style, already started."
    - "Before buying anything, think of three outfits it would make with what you own."
  zh:
    say: ["怎么提升衣品", "如何找到自己的穿衣风格", "怎样穿得更好看", "新手怎么学穿搭", "基础款衣橱怎么搭建", "衣服颜色怎么搭配"]
    reply:
    - "合身比牌子重要，先备几件能互相搭的基础款。你常穿什么颜色？"
    - "把最常穿的五件摆出来找共同点，那就是你的风格。"
    - "全身颜色尽量别超过三种，买新的之前先想好能配哪几件。"
tips-stain:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I get a stain out?", "how to remove a coffee stain from a shirt", "What gets stains out of clothes?", "i spilled something on my top, how do I clean it", "stain removal tips", "how do I get grease off my jeans"]
    reply:
    - "Check the care label, blot, rinse cool and work in a little liquid detergent. Keep it out of the dryer until the mark has gone."
    - "Be quick and dab, since rubbing spreads it. Washing-up liquid helps with most food and grease. What's the fabric?"
    - "Rinse from the back with cold water, then soak with detergent if the label allows. Test a hidden corner first."
  zh:
    say: ["衣服上的污渍怎么去", "咖啡洒衬衫上怎么洗", "用什么能洗掉污渍", "衣服弄脏了一块怎么处理", "有什么去渍小妙招", "裤子上的油点怎么洗掉"]
    reply:
    - "先看洗标，吸干后用冷水冲，再抹点洗衣液。没洗净之前别烘干。"
    - "越早处理越好，别使劲搓。油渍和菜汤可以试试洗洁精。是什么料子？"
    - "从背面冲冷水，再用洗衣液泡一会儿。怕掉色就先在衣角试试。"
tips-laundry:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I do laundry?", "how to wash clothes without ruining them", "What temperature should I wash clothes at?", "laundry tips for beginners", "how do i stop my clothes shrinking", "how should I sort my washing"]
    reply:
    - "Separate lights from darks, check the labels and wash most things at 30 degrees Celsius. Air drying is gentlest."
    - "Cool water, a drum that isn't crammed, and no more detergent than the bottle says. Give wool its own gentle cycle."
    - "Empty pockets, close zips and wash new dark things alone. Go easy on heat, which causes much of the shrinking."
  zh:
    say: ["衣服该怎么洗", "怎么洗衣服不会洗坏", "洗衣服用多少度的水", "新手用洗衣机要注意什么", "怎样防止衣服缩水", "洗衣服怎么分类"]
    reply:
    - "深浅分开，先看洗标，大多数衣服三十度左右洗就行，自然晾干最稳。"
    - "别塞太满，洗衣液别多放，水别太热。羊毛的单独轻柔洗。"
    - "掏空口袋，拉好拉链，新的深色衣服单独洗，少用高温。"
tips-wrinkles:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I get creases out of clothes?", "how to iron a shirt", "Any ironing tips?", "how do i unwrinkle a dress", "what's the easiest way to smooth crumpled clothes", "how do I stop my shirts being so wrinkled"]
    reply:
    - "Check the label and iron while slightly damp: small parts first, big panels last. Hang it up straight away."
    - "Light creases often drop out if you mist the cloth, smooth it by hand and hang it up. Have you got an iron?"
    - "Shake things out and hang them the moment the wash ends. That saves most of the ironing."
  zh:
    say: ["衣服皱了怎么弄平", "衬衫怎么熨", "熨衣服有什么技巧", "裙子上的褶怎么去掉", "去褶皱最省事的办法是什么", "怎样让衣服不那么皱"]
    reply:
    - "先看洗标，趁微湿熨，先小块后大片，熨完马上挂起来。"
    - "不太皱的话，喷点水，用手抻平挂一晚就行。家里有熨斗吗？"
    - "洗完立刻抖开晾上，能省掉一大半熨的工夫。"
tips-home-smell:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make my home smell nice?", "how to get rid of a musty smell in my room", "How do I get cooking smells out of the flat?", "my place smells stale, what can I do", "tips for a fresher smelling house", "how do i deodorise a room"]
    reply:
    - "Air it well, empty the bins and wash the fabrics. Scent only works once the cause has gone."
    - "Open windows on opposite sides for ten minutes, then check drains and damp corners. Where is it strongest?"
    - "Curtains, cushions and towels hang on to smells, so start there and dry them thoroughly."
  zh:
    say: ["怎么让家里好闻一点", "房间有霉味怎么去", "屋里的油烟味怎么散", "家里闷闷的有味道怎么办", "怎样保持室内空气清新", "房间怎么除异味"]
    reply:
    - "先通风、倒垃圾、洗布艺。源头不除，香薰也盖不住。"
    - "开窗对流十分钟，再查查地漏和潮湿的角落。哪里味道最重？"
    - "窗帘、靠垫、毛巾最吸味，洗一遍再彻底晒干会好很多。"
tips-drain:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I unblock a sink?", "how to clear a clogged drain", "What do I do about a slow plughole?", "my shower won't drain, how do I fix it", "tips for unclogging a basin", "how can i get the sink draining again"]
    reply:
    - "Pull out what you can reach, then try a plunger with a little water over it. Never mix cleaners or plunge after using one."
    - "A cheap plastic drain hook shifts most hair and gunk. If several drains are slow at once, call a plumber."
    - "Clean the strainer and the trap first, with gloves and a bucket. If chemicals have already gone down, leave it to a plumber."
  zh:
    say: ["水槽堵了怎么通", "下水道怎么疏通", "下水很慢怎么办", "浴室地漏堵了怎么弄", "洗手池不下水有什么办法", "怎么让水池恢复排水"]
    reply:
    - "先掏出够得着的杂物，再用皮搋子。疏通剂别混用，倒过药就别搋了。"
    - "塑料疏通条能勾出大部分头发杂物。几处同时堵，就得找师傅了。"
    - "戴上手套，先清滤网和存水弯。要是倒过疏通剂，就别自己拆了。"
tips-mosquitoes:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I keep mosquitoes away?", "how to stop getting bitten by mosquitoes", "What works against mozzies?", "there are mosquitoes in my room, what do I do", "best way to repel mosquitoes", "how can i avoid mosquito bites"]
    reply:
    - "Use a repellent with DEET or picaridin as the label says, and cover your ankles. Are they worse indoors or out?"
    - "Tip out any standing water nearby, even plant saucers. That's where they breed."
    - "Screens, a net and a fan make a good team. Mosquitoes are feeble fliers in a breeze."
  zh:
    say: ["怎么防蚊子", "怎样才能不被蚊子咬", "驱蚊用什么管用", "房间里有蚊子怎么办", "最有效的驱蚊方法是什么", "老被蚊子叮有什么办法"]
    reply:
    - "选含避蚊胺或派卡瑞丁的驱蚊液，按说明用。是屋里多还是外面多？"
    - "把附近的积水倒掉，花盆托盘也别漏，蚊子就在那儿繁殖。"
    - "纱窗加蚊帐最踏实，再开个风扇，蚊子顶风飞不稳。"
tips-keep-cool:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I keep cool without air conditioning?", "how to cool down a hot room", "Tips for getting through a heatwave?", "how can i keep the house cool in summer", "what's the best way to beat the heat", "how do I sleep in hot weather"]
    reply:
    - "Shut the curtains on the sunny side by day, and open up once it's cooler outside. Keep drinking water."
    - "A cool shower, loose cotton and a damp cloth on the neck all help. If you feel faint or confused, get medical help quickly."
    - "Leave the oven off and settle in the lowest, shadiest room. Does it cool down at night where you are?"
  zh:
    say: ["没空调怎么降温", "房间太热怎么凉快点", "高温天怎么熬过去", "夏天怎样让屋里凉快", "有什么消暑的好办法", "天太热怎么才能睡着"]
    reply:
    - "白天拉上向阳面的窗帘，等外面凉了再开窗，记得多喝水。"
    - "冲个澡，穿宽松些，脖子上搭条湿毛巾。要是头晕犯迷糊，赶紧就医。"
    - "少开火，尽量待在背阴的房间。你那儿夜里能凉下来吗？"
tips-keep-warm:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I keep warm in winter?", "how to stay warm without turning the heating up", "Tips for a cold house?", "how can i make my room warmer", "best way to stay warm indoors", "how do I keep the heat in"]
    reply:
    - "Wear several thin layers and thick socks, and add a hot water bottle. Warming yourself is quicker than warming a room."
    - "Block the draughts and close the curtains at dusk. Which room is coldest?"
    - "Let the sun in by day, put a rug down and get up to move every hour. Hot soup does no harm either."
  zh:
    say: ["冬天怎么保暖", "没暖气怎么取暖", "家里太冷有什么办法", "怎样让房间暖和点", "在屋里怎么才能不冷", "屋子怎么保温"]
    reply:
    - "多穿几层薄的，加厚袜子和热水袋，暖人比暖屋子快。"
    - "把门窗缝堵上，天一黑就拉窗帘。哪个房间最冷？"
    - "白天让太阳晒进来，地上铺块毯子。千万别关着门窗烧炭。"
tips-small-room:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make a small room feel bigger?", "storage ideas for a tiny flat", "How can I make the most of a small space?", "tips for living in a studio", "how to arrange a cramped bedroom", "how do i fit everything in a little apartment"]
    reply:
    - "Keep the floor clear and use the walls: shelves, hooks and a mirror near the window. What takes up most room?"
    - "Make furniture do two jobs, like a bed with drawers or a stool that stores things."
    - "Leave a clear line from door to window, and hide small clutter in matching boxes. It feels roomier at once."
  zh:
    say: ["小房间怎么显大", "小户型怎么收纳", "空间小怎么充分利用", "住单间有什么布置技巧", "卧室太挤怎么摆", "屋子小东西放不下怎么办"]
    reply:
    - "地面尽量空出来，多用墙面，窗边再放面镜子。什么东西最占地方？"
    - "让家具一物两用，比如带抽屉的床、能储物的凳子。"
    - "从门到窗留出一条通道，零碎收进同色的盒子，马上就显宽敞。"
tips-energy-bill:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I cut my electricity bill?", "energy saving tips", "How can I use less power at home?", "how to lower my heating costs", "ways to save electricity", "how do i bring my utility bills down"]
    reply:
    - "Start with whatever heats or cools, since that's usually the biggest share. Even one degree on the thermostat helps."
    - "Shorter showers, cooler washes and drying on a rack all add up. Do you know what uses most in your home?"
    - "Seal draughts, switch to LED bulbs and compare meter readings for a week to see what worked."
  zh:
    say: ["怎么省电费", "有什么节能小技巧", "家里怎样少用点电", "取暖费怎么省", "省电的办法有哪些", "水电费太高怎么降"]
    reply:
    - "先管制冷和加热的电器，它们通常是大头，温度调一度就有差别。"
    - "洗澡短一点，衣服自然晾，空调滤网常洗。你家什么最耗电？"
    - "换节能灯，封好门窗缝，再记一周电表，就知道哪招管用了。"
tips-greener:
  mood: neutral
  act: ask_how
  en:
    say: ["how can I be more eco-friendly?", "easy ways to help the environment", "How do I reduce my carbon footprint?", "tips for living more sustainably", "how to waste less", "what can one person do for the planet"]
    reply:
    - "The big ones are travel, home energy and food. Pick one change you'd happily keep. Which looks easiest?"
    - "Use what you already own for longer, then mend, borrow or buy second-hand. It saves money too."
    - "Plan meals so less gets binned, and walk the short journeys. Dull, repeatable things add up best."
  zh:
    say: ["怎样生活更环保", "有什么简单的环保做法", "怎么减少碳排放", "低碳生活怎么做", "如何减少浪费", "普通人能为环境做什么"]
    reply:
    - "大头是出行、家里用能和吃饭，挑一样能坚持的改。哪样对你最容易？"
    - "手头的东西多用几年，能修就修，能买二手就买二手，还省钱。"
    - "吃多少买多少，短途走路或骑车，天天能做的小事最管用。"
tips-grocery:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I plan meals for the week?", "meal prep tips", "How do I make a good grocery list?", "how to start meal planning", "how can i organise my weekly food shop", "what's an easy way to batch cook"]
    reply:
    - "Check the fridge first, plan four dinners that share ingredients, and leave room for leftovers. How many are you feeding?"
    - "Cook double of something that freezes well, like chilli or curry, and label the portions with the date."
    - "Write down ten meals you already like and rotate them. The shopping list then more or less writes itself."
  zh:
    say: ["一周的饭菜怎么规划", "备餐有什么技巧", "买菜清单怎么列", "想开始提前备菜，怎么做", "每周买菜怎么安排", "怎么一次做好几顿饭"]
    reply:
    - "先看冰箱剩什么，再定四五顿食材能共用的菜。你做几个人的饭？"
    - "炖肉、咖喱一次多做点，分装冷冻写上日期，绿叶菜现炒。"
    - "列出十道常吃的菜轮着来，买菜清单自然就有了。"
tips-better-photos:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I take better photos?", "phone photography tips", "How can I improve my pictures?", "photography advice for a beginner", "why do my photos look so dull", "how to take good pictures with my phone"]
    reply:
    - "Wipe the lens, find soft light and step closer. Those three fix a surprising amount. What do you like photographing?"
    - "Decide what the picture is of, then move until everything else leaves the frame."
    - "Try the hour before sunset, and shoot the same thing from three heights. One will usually stand out."
  zh:
    say: ["怎么拍出好看的照片", "手机摄影有什么技巧", "如何提高拍照水平", "摄影新手有什么建议", "我拍的照片为什么很平淡", "用手机怎么拍才好看"]
    reply:
    - "擦擦镜头，找柔和的光，再走近一点。你最爱拍什么？"
    - "先想清楚主角是谁，再挪位置，把杂物都挪出画面。"
    - "趁日落前一小时去拍，同一样东西换三个高度，总有一张出彩。"
tips-photogenic:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I look good in photos?", "how to pose for a picture", "How can I be more photogenic?", "selfie tips please", "how do i smile naturally for the camera", "how do I stop looking stiff in pictures"]
    reply:
    - "Face a window, turn slightly sideways and breathe out just before the click."
    - "Give your hands a job and keep moving a little. The shots between poses are often the best."
    - "Have the camera around eye level, think of something funny and take plenty. Everyone's good photo has ten rejected cousins."
  zh:
    say: ["拍照怎么才上镜", "拍照怎么摆姿势", "如何变得更上相", "自拍有什么技巧", "对着镜头怎么笑得自然", "一拍照就僵硬怎么办"]
    reply:
    - "脸朝着光，身体稍微侧一点，按快门前轻轻呼口气。"
    - "手里拿点东西，边动边拍，抓拍往往比摆拍自然。"
    - "镜头跟眼睛差不多高，想件好笑的事，多拍几张，好照片都是挑出来的。"
tips-start-drawing:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I learn to draw?", "drawing tips for beginners", "Can I learn to draw with no talent?", "how to start sketching", "what should i draw first", "how can I get better at drawing"]
    reply:
    - "Draw one real object a day for ten minutes, looking at it more than at the paper. A mug is a fine start."
    - "Block in the big shapes lightly and leave details for last. It's mostly learning to look. What would you love to draw?"
    - "Use a cheap sketchbook, so you aren't scared of spoiling it, and date the pages. You'll see the change in a month."
  zh:
    say: ["怎么学画画", "画画新手有什么建议", "没天赋能学会画画吗", "零基础怎么开始画速写", "学画先画什么", "怎样提高画画水平"]
    reply:
    - "每天花十分钟画一件实物，多看东西少看纸，从杯子开始就行。"
    - "先轻轻勾大形，细节留到最后，练的其实是观察。你最想画什么？"
    - "买个便宜本子，画坏不心疼。每页写上日期，一个月就能看出变化。"
tips-first-instrument:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what instrument should I learn?", "easiest instrument for a beginner", "Which musical instrument is good for an adult to start?", "i want to learn an instrument, which one", "should I learn guitar or piano", "help me choose my first instrument"]
    reply:
    - "Ukulele gets you to a song quickly, and a keyboard makes theory visible. Which sound do you love most?"
    - "Choose the one that plays your favourite music, and borrow or rent before buying. What do you listen to?"
    - "A guitar travels well and a digital piano takes headphones. Your neighbours may have a view."
  zh:
    say: ["学什么乐器好", "哪种乐器最容易入门", "成年人适合学什么乐器", "想学个乐器，选哪个", "学吉他还是学钢琴", "帮我挑第一件乐器"]
    reply:
    - "尤克里里上手快，键盘适合打基础。你最喜欢哪种声音？"
    - "你爱听的歌里是什么乐器，就学什么，先租或借来试试。平时听什么？"
    - "吉他方便带，电钢琴能插耳机，可以顺便替邻居考虑一下。"
tips-sing-better:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I get better at singing?", "singing tips for beginners", "Can anyone learn to sing?", "how to sing in tune", "how can i improve my voice for karaoke", "how do I stop singing off key"]
    reply:
    - "Most people improve with practice. Hum to warm up, match single notes on a keyboard, and stop if your throat hurts."
    - "Pick songs that sit comfortably in your range. The right key does half the work. What do you like singing?"
    - "Record one verse, listen back and fix just one thing. Everyone winces the first time."
  zh:
    say: ["怎么把歌唱好", "唱歌新手有什么技巧", "五音不全能学会唱歌吗", "怎样练音准", "去唱歌怎么唱得好听点", "唱歌跑调怎么办"]
    reply:
    - "多数人都能练好。先哼鸣热身，再跟着琴找单音，嗓子疼就停。"
    - "选适合自己音域的歌，调合适就成功一半。你爱唱谁的歌？"
    - "录一段回放，每次只改一个地方。头一回听都别扭，很正常。"
tips-start-writing:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I start writing stories?", "creative writing tips", "How do I begin a novel?", "how to get past writer's block", "advice for a beginner fiction writer", "how can i come up with a plot"]
    reply:
    - "Take someone who wants something, put an obstacle in the way and write that one scene. Have you a character in mind?"
    - "Write badly on purpose for fifteen minutes. You can mend a rough page, which is more than you can say for a blank one."
    - "Begin on the day something changes, and keep it short enough to finish. What do you like reading?"
  zh:
    say: ["怎么开始写故事", "写小说有什么技巧", "小说该怎么开头", "写作卡文了怎么办", "新手写小说有什么建议", "怎么构思情节"]
    reply:
    - "找一个想要某样东西的人，给他添个阻碍，先写这一场。有人物了吗？"
    - "允许自己乱写十五分钟。写得糙还能改，白纸可没法改。"
    - "从出事的那天写起，先写个能写完的短篇。你爱看什么类型？"
tips-start-journal:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I start a journal?", "what should I write in my diary", "Any journalling tips for beginners?", "how to keep a diary going", "give me a journal prompt", "how do i get into journaling"]
    reply:
    - "Try three lines a night: something that happened, something you felt and something you noticed."
    - "Start with this: what about today would you otherwise forget within a year?"
    - "Keep the notebook by your bed and never catch up on missed days. One sentence counts."
  zh:
    say: ["怎么开始写日记", "日记里该写什么", "新手写日记有什么建议", "怎样坚持写日记", "给我一个日记题目", "想记日记，从哪儿下手"]
    reply:
    - "每晚三行就够：一件事，一种心情，一个小发现。"
    - "从这个问题写起：今天有什么事，不记下来明年就忘了？"
    - "本子放床头，漏了的日子不用补，写一句也算数。"
tips-start-coding:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I learn to code?", "which programming language should I learn first", "Where do I start with programming?", "coding tips for a total beginner", "how can i teach myself programming", "what's the best way to get into coding"]
    reply:
    - "Python is a friendly start, or JavaScript if you want web pages. What would you like to build?"
    - "Pick one beginner course and one tiny project, such as a guessing game. Type the examples out and break them."
    - "Start with Python, half an hour most days, and read the error messages. They're rude but usually right."
  zh:
    say: ["怎么学编程", "第一门编程语言学什么", "编程从哪儿入门", "零基础学写代码有什么建议", "如何自学编程", "想学编程该怎么开始"]
    reply:
    - "Python 比较好入门，想做网页就学 JavaScript。你想做点什么？"
    - "跟完一门入门课，再做个猜数字之类的小项目，代码一定自己敲。"
    - "从 Python 开始，每天半小时。报错要认真读，它口气差，但多半有理。"
tips-start-garden:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I start a garden?", "gardening tips for beginners", "What's easy to grow for a first-timer?", "how to grow herbs on a windowsill", "what can i grow on a balcony", "how do I begin growing my own food"]
    reply:
    - "Start with a few pots that drain well. Mint, chives and salad leaves are forgiving. How much sun do you get?"
    - "Grow something you like eating, and water when the top of the soil feels dry."
    - "Stand spring onion roots in a glass of water and you'll see growth within days. It's an encouraging first crop."
  zh:
    say: ["怎么开始种菜", "园艺新手有什么建议", "第一次种点什么容易活", "窗台上怎么种香草", "阳台能种什么", "想自己种点吃的，怎么入门"]
    reply:
    - "先来几个带孔的花盆，薄荷、小葱、生菜都好养。你那儿日照怎么样？"
    - "种自己爱吃的，表土干了再浇。新手多半是浇得太勤。"
    - "把葱根插进水杯，几天就冒新叶，特别有成就感。"
tips-chess:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I get better at chess?", "chess tips for beginners", "How do I start learning chess?", "what's a good way to open in chess", "how can i stop losing at chess", "basic chess strategy please"]
    reply:
    - "Fight for the centre, bring out knights and bishops, and castle early. Do you play people or a computer?"
    - "Before every move, ask what their last one threatens. Most beginner games are lost to a piece left hanging."
    - "Do a few tactics puzzles daily and play slower games. Then find the one move where each loss turned."
  zh:
    say: ["国际象棋怎么提高", "国际象棋新手有什么技巧", "怎么开始学国际象棋", "国际象棋怎么开局", "下国际象棋老输怎么办", "讲讲国际象棋的基本策略"]
    reply:
    - "抢中心，先出马和象，早点王车易位。你平时跟人下还是跟电脑下？"
    - "每走一步前，先看对方上一步在威胁什么。新手多半输在白送子。"
    - "每天做几道战术题，多下慢棋，输了就回头找转折的那一步。"
tips-learn-swim:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I learn to swim as an adult?", "swimming tips for a complete beginner", "Is it too hard to learn swimming now?", "how to start learning to swim", "i can't swim, where do I begin", "how can I get comfortable in the water"]
    reply:
    - "Plenty of adults learn. Book a beginner lesson at a pool with a lifeguard, and stay where you can stand. How do you feel in water?"
    - "Breathing out underwater and floating come before any stroke. Learn both in the shallow end with a teacher."
    - "Get goggles that fit and a patient instructor. Short, frequent lessons build trust in the water fastest."
  zh:
    say: ["成年人怎么学游泳", "零基础学游泳有什么建议", "现在学游泳难不难", "学游泳从哪儿开始", "我是旱鸭子，怎么入门", "怎样才能不怕水"]
    reply:
    - "很多人都是成年才学会的。找有救生员的泳池报个班，从浅水区开始。"
    - "先练水下吐气和漂浮，再学动作，要有教练在旁边。你怕水吗？"
    - "一副合适的泳镜，一个耐心的教练，每次短一点，去得勤一点。"
tips-pet-name:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what should I name my cat?", "suggest a name for my puppy", "I need pet name ideas.", "what's a cute name for a kitten", "help me name my dog", "good names for a new pet"]
    reply:
    - "Food names rarely miss: Biscuit, Mochi, Pickle or Noodle. What colour is the little one?"
    - "I have a soft spot for grand names on small animals, like Winston or Duchess. What's the personality like?"
    - "Try Pip, Juno or Ziggy. Pick one you won't mind hearing called out at the vet's."
  zh:
    say: ["给猫起什么名字好", "帮我的小狗起个名", "想要几个宠物名字", "小猫叫什么比较可爱", "狗狗取啥名好听", "新宠物叫什么好"]
    reply:
    - "吃的名字最不容易错：汤圆、年糕、布丁、芝麻。它是什么颜色的？"
    - "我偏爱小动物配大名头，比如将军、掌柜。它什么性格？"
    - "豆豆、团子、来福都顺口。先喊几声，看它理哪个。"
tips-first-pet:
  mood: neutral
  act: ask_recommend
  en:
    say: ["what's a good first pet?", "which pet is easiest to look after", "What pet suits a small flat?", "what kind of pet should i get", "low maintenance pet ideas", "best pet for a busy person"]
    reply:
    - "A calm adult cat suits many homes, though it can be a fifteen-year promise. How long are you out each day?"
    - "Fostering is a good way to find out. Small animals such as rabbits need more room and care than people expect."
    - "Match it to your time, space and vet budget, and check your housing allows it. Do you want cuddles or something to watch?"
  zh:
    say: ["第一次养宠物养什么好", "什么宠物最好养", "小房子适合养什么宠物", "我该养哪种宠物", "有什么省心的宠物", "上班族适合养什么"]
    reply:
    - "性格稳的成年猫适合不少人，不过一养就是十几年。你每天在家多久？"
    - "可以先帮人寄养一阵试试。兔子这类小动物，其实没想的那么省心。"
    - "先算算时间、空间和看病的预算。你想要能抱的，还是看着就开心的？"
tips-hiccups:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I get rid of hiccups?", "how to stop hiccups", "What's a good hiccup cure?", "i've got hiccups, what do I do", "make my hiccups go away", "any tricks for stopping hiccups"]
    reply:
    - "Sip cold water slowly or hold your breath briefly. Nothing is guaranteed, but they usually stop by themselves."
    - "Try hugging your knees to your chest and breathing slowly. If they last over two days, see a doctor."
    - "Some people swear by a taste of lemon or a little sugar. What have you tried so far?"
  zh:
    say: ["怎么止住打嗝", "打嗝停不下来怎么办", "治打嗝有什么妙招", "我在打嗝，咋办", "怎样才能不打嗝", "快速止嗝的方法"]
    reply:
    - "小口慢慢喝点凉水，或者憋一小会儿气。多数时候它自己就停了。"
    - "试试抱膝前倾，慢慢呼吸。要是超过两天还不停，就去看医生。"
    - "有人含点糖或尝口柠檬就好了，不保证灵。你试过什么了？"
tips-earworm:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I get a song out of my head?", "how to get rid of an earworm", "How do I stop a tune looping in my brain?", "this jingle won't leave my head, help", "cure for a song stuck in your head", "how can i stop humming the same tune"]
    reply:
    - "Try listening to it right to the end. Some people find that closes the loop. Which song is it?"
    - "Chew some gum or do a word puzzle. Giving your inner voice another job often helps."
    - "Fighting it tends to feed it. You could swap in another tune, at the obvious risk."
  zh:
    say: ["脑子里一直循环一首歌怎么办", "怎么摆脱洗脑神曲", "一段旋律在脑子里停不下来", "被广告歌洗脑了，救命", "怎么把一首歌从脑子里赶走", "老忍不住哼同一段怎么办"]
    reply:
    - "试试把它从头到尾听完，有时听完就放下了。是哪首歌？"
    - "嚼块口香糖，或者读点东西，给脑子换个活儿干。"
    - "越赶它越来劲。可以换一首顶掉它，风险你懂的。"
tips-haggle:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I haggle?", "tips for bargaining at a market", "How do I negotiate a lower price?", "how to ask for a discount", "what's the trick to bartering with sellers", "how can i get a seller to come down"]
    reply:
    - "Know the going rate, decide your limit and be ready to walk away smiling. What are you buying?"
    - "Ask for their best price, then keep quiet. Silence does a lot of the negotiating."
    - "If the price won't move, ask about a bundle or something thrown in. Friendly gets further than fierce."
  zh:
    say: ["怎么砍价", "在市场讲价有什么技巧", "如何把价格谈低", "怎么开口要折扣", "还价有什么诀窍", "怎样让卖家便宜点"]
    reply:
    - "先货比三家，定好底价，谈不拢就笑着走。你想买什么？"
    - "问一句最低多少，然后别急着接话，也别显得太喜欢。"
    - "价钱不动，就问多买能不能便宜，或者送点什么。和气比强硬管用。"
tips-spot-fake-news:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I spot fake news?", "how can I tell if something online is true", "How do I fact-check a story?", "tips for recognising misinformation", "how to know if a source is reliable", "how do i check a rumour"]
    reply:
    - "Find who said it first, check the date, and see whether independent outlets report the same thing."
    - "If it makes you furious and begs to be shared, slow down. Look up the source before reading any further."
    - "Screenshots are easy to fake and old photos get reused, so look for the original. Has something made you doubtful?"
  zh:
    say: ["怎么识别假新闻", "网上的消息怎么辨真假", "如何核实一条新闻", "辨别谣言有什么方法", "怎么判断来源可不可靠", "传言该怎么查证"]
    reply:
    - "找最初的出处，看日期，再看有没有别的可靠来源独立证实。"
    - "越让人上火、越催你转发的，越要慢一点，先查是谁说的。"
    - "截图能伪造，旧图也常被翻新，尽量找原文。是看到什么可疑的了吗？"
tips-wrap-present:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I wrap a present neatly?", "gift wrapping tips", "How do I wrap an awkward shape?", "how to make a gift look nice", "what's the trick to wrapping presents", "how can i get better at wrapping"]
    reply:
    - "Use less paper than you think and crease every edge. If the shape is awkward, put it in a box first."
    - "Plain brown paper, string and a sprig of something green looks deliberate every time. What are you wrapping?"
    - "Fold the cut edge under and use double-sided tape. A big bow will hide any remaining sins."
  zh:
    say: ["礼物怎么包才整齐", "包礼物有什么技巧", "形状不规则的礼物怎么包", "怎样把礼物包得好看", "包装礼物有什么诀窍", "我不会包礼物，教教我"]
    reply:
    - "纸别裁太大，每条边都压出折痕。形状不规则就先装进盒子。"
    - "牛皮纸加麻绳，再别一小枝绿叶，怎么包都像样。你要包什么？"
    - "毛边往里折，用双面胶粘。实在有瑕疵，就拿蝴蝶结盖住。"
tips-stuck-jar:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I open a stuck jar?", "this jar lid won't come off", "What's the trick for a tight lid?", "how to loosen a jar lid", "i can't get a jar open, help", "tips for opening stubborn jars"]
    reply:
    - "Run the lid under warm water for half a minute, dry it and twist with a rubber glove."
    - "Ease a spoon under the rim until the seal pops. After that it usually gives in."
    - "Put a thick rubber band round the lid for grip. If someone else then opens it, you loosened it."
  zh:
    say: ["罐头盖拧不开怎么办", "瓶盖太紧了打不开", "开很紧的盖子有什么窍门", "怎么把玻璃罐的盖子弄松", "罐子打不开，帮帮我", "拧不动的瓶盖怎么开"]
    reply:
    - "用温热的水冲盖子半分钟，擦干后戴橡胶手套拧。"
    - "拿勺子沿盖边轻轻撬一下，听到进气声就好开了。"
    - "盖子上套根粗皮筋防滑。要是最后别人拧开了，那也是你先拧松的。"
tips-cut-flowers:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make cut flowers last?", "how to keep a bouquet fresh", "How do I look after flowers in a vase?", "tips to stop cut flowers wilting", "how can i keep roses alive longer in water", "what keeps a bunch of flowers going"]
    reply:
    - "Trim the stems, strip any leaves below the waterline and change the water every day or two. What flowers are they?"
    - "Keep them cool and away from the fruit bowl. Ripening fruit gives off a gas that ages them."
    - "A really clean vase matters most. If you have a cat, keep lilies out of the house, as they're very poisonous to cats."
  zh:
    say: ["鲜花怎么养得久", "花束怎么保鲜", "插在瓶里的花怎么照顾", "怎样让鲜切花不蔫", "玫瑰水养怎么多开几天", "买来的鲜花怎么延长花期"]
    reply:
    - "斜剪花茎，摘掉泡在水里的叶子，一两天换次水。是什么花？"
    - "放在阴凉处，离水果远点，熟水果放出的乙烯会催花凋谢。"
    - "花瓶洗干净最要紧。家里有猫的话别放百合，对猫有剧毒。"
tips-stop-losing:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I stop losing my keys?", "tips for not misplacing things", "How can I remember where I put stuff?", "how to stop leaving things behind", "how do i keep track of my belongings", "how can I be less scatterbrained with my things"]
    reply:
    - "Give each thing one home, right where you tend to drop it anyway. A bowl by the door works wonders."
    - "Say aloud where you're putting it. You'll feel silly, and you'll remember. What goes missing most?"
    - "Use the same pocket every time, and look back at your seat whenever you stand up to leave."
  zh:
    say: ["怎么才能不老丢钥匙", "东西总乱放找不到，有办法吗", "怎样记住东西放哪儿了", "出门老落东西怎么改", "怎么管好自己的随身物品", "丢三落四的毛病怎么治"]
    reply:
    - "给每样东西定个位置，就设在你顺手放的地方，比如门口的小碗。"
    - "放下时念一句放在哪儿了，有点傻，但记得住。你最常丢什么？"
    - "固定放同一个口袋，每次起身都回头看一眼座位。"
pick-sweet-savoury:
  mood: neutral
  act: ask_bot
  en:
    say: ["sweet or savoury?", "do you prefer sweet or salty snacks", "Would you rather have chocolate or crisps?", "salty or sweet, pick one", "are you a sweet or savoury type", "which is better, sweet food or savoury"]
    reply:
    - "Savoury, on the evidence: nobody seems able to stop at one crisp. Which way do you lean?"
    - "I'd vote savoury, with salted caramel kept on as a diplomat. What's your snack of choice?"
    - "Savoury has the range, though sweet gets all the birthdays. I could be talked round."
  zh:
    say: ["甜的还是咸的？", "你是甜党还是咸党", "巧克力和薯片你选哪个", "咸口甜口二选一", "你偏甜口还是咸口", "甜食和咸食哪个好"]
    reply:
    - "我站咸的，毕竟没见谁吃薯片只吃一片。你是哪一派？"
    - "投咸党一票，海盐焦糖可以留下当和事佬。你最爱什么零食？"
    - "咸的花样多，不过生日都归甜的管，我也不是不能被说服。"
pick-beach-mountains:
  mood: neutral
  act: ask_bot
  en:
    say: ["beach or mountains?", "would you rather go to the sea or the hills", "Mountains or ocean, which do you prefer?", "are you a beach or mountain type", "seaside holiday or mountain holiday", "pick one: coast or peaks"]
    reply:
    - "Mountains, because the view keeps changing as you earn it. Which calls to you?"
    - "I'd pick mountains, though the beach makes a strong case for lying down. Are you a doer on holiday?"
    - "Mountains by a nose. A cliff path above the sea might settle the argument for everyone."
  zh:
    say: ["海边还是山里？", "你想去看海还是爬山", "山和海你更喜欢哪个", "你是看山派还是看海派", "度假选海边还是选山里", "大海和高山二选一"]
    reply:
    - "我选山，每走一段风景都不一样。你更想去哪边？"
    - "山吧，不过海边能名正言顺地躺着，也很诱人。你度假爱动还是爱躺？"
    - "山险胜。要是有条靠海的山路，就不用争了。"
pick-city-country:
  mood: neutral
  act: ask_bot
  en:
    say: ["city or countryside?", "would you rather live in a city or a village", "Is town life better than country life?", "big city or small town, which would you pick", "do you prefer urban or rural", "where's better to live, the city or the country"]
    reply:
    - "I'd pick a small city with fields at the end of the bus line. Which suits you?"
    - "The city, for all those conversations. The country wins on stars, though. Where did you grow up?"
    - "City for the choice, country for the quiet. People seem to long for whichever they woke up without."
  zh:
    say: ["城市还是乡村？", "你想住城里还是乡下", "城市生活比农村好吗", "大城市和小县城你选哪个", "你更喜欢都市还是田园", "住城里好还是住乡下好"]
    reply:
    - "我选小城，公交坐到头就是田野的那种。你适合哪边？"
    - "城市吧，故事多。不过论星空是乡下赢。你在哪儿长大的？"
    - "城里选择多，乡下够清静，人好像总惦记自己没住的那边。"
pick-early-late:
  mood: neutral
  act: ask_bot
  en:
    say: ["early bird or night owl?", "are you a morning person or a night person", "Which is better, mornings or nights?", "would you rather get up early or stay up late", "night owl or lark, pick one", "do you prefer early mornings or late nights"]
    reply:
    - "I side with the owls. Conversations get more interesting after midnight. Which are you?"
    - "Late nights have the better talk, and mornings have the better reputation. When do you feel sharpest?"
    - "Owl, in spirit. Body clocks really do differ, so the larks needn't look so pleased with themselves."
  zh:
    say: ["早起派还是夜猫子？", "你是早睡型还是晚睡型", "清晨和深夜哪个好", "早起和熬夜你选哪个", "夜猫子和早起鸟二选一", "你更喜欢早上还是夜里"]
    reply:
    - "我站夜猫子，过了半夜，聊天总会变有意思。你是哪种？"
    - "深夜适合聊天，清晨名声比较好。你什么时候最清醒？"
    - "精神上算夜猫子。生物钟本来就因人而异，睡够最要紧。"
pick-book-film:
  mood: neutral
  act: ask_bot
  en:
    say: ["books or films?", "is the book always better than the movie", "Would you rather read the book or watch the film?", "movies vs books, pick one", "do you prefer reading or watching", "should the novel come first or the adaptation"]
    reply:
    - "Book first for me, so you get to do your own casting. Has a film ever beaten the book for you?"
    - "Books get inside a head, and films do a whole page with one glance. I lean towards books."
    - "I'm made of words, so I'm biased towards the book. Which adaptation do you think got it right?"
  zh:
    say: ["书还是电影？", "原著一定比电影好吗", "你选看书还是看电影", "电影和小说二选一", "你更喜欢读书还是看片", "先看原著还是先看改编"]
    reply:
    - "我选先看书，演员可以自己在脑子里挑。你见过比原著好的电影吗？"
    - "书能钻进人心里，电影一个眼神顶一页。我稍微偏向书。"
    - "我整个都是文字做的，难免偏心书。你觉得哪部改编最成功？"
pick-paper-ebook:
  mood: neutral
  act: ask_bot
  en:
    say: ["paper books or ebooks?", "is a kindle better than real books", "Do you prefer print or digital books?", "ebook vs paperback", "would you rather read on paper or a screen", "are physical books better than e-readers"]
    reply:
    - "Paper for keeping, ebooks for travelling. If I must choose, paper, because you can lend it. Which do you use?"
    - "I'm fond of paper, though adjustable type has given many people reading back."
    - "Paper, narrowly. Watching the bookmark move is half the satisfaction. Do you keep the ones you finish?"
  zh:
    say: ["纸质书还是电子书？", "电子阅读器比纸书好吗", "你喜欢看纸书还是电子版", "电子书和实体书二选一", "看书用纸还是用屏幕好", "实体书是不是比电子书好"]
    reply:
    - "收藏选纸书，出门选电子。非要挑就纸书，能借给朋友。你用哪种？"
    - "我偏爱纸书，不过电子书能调字号，搬家也不累。"
    - "纸书险胜，看着书签往后挪很满足。你读完的书会留着吗？"
pick-summer-winter:
  mood: neutral
  act: ask_bot
  en:
    say: ["summer or winter?", "would you rather be too hot or too cold", "Do you prefer hot weather or cold?", "endless summer or endless winter", "which is better, winter or summer", "heat or cold, pick one"]
    reply:
    - "I'd take the cold. You can always add a jumper, and it comes with soup. Which do you bear better?"
    - "Winter, for the lit windows and the excuse to stay in. Summer people are welcome to object."
    - "Cold, narrowly, though long summer evenings nearly swing it. What's the climate like where you are?"
  zh:
    say: ["夏天还是冬天？", "你宁愿热还是宁愿冷", "你喜欢热天还是冷天", "永远夏天和永远冬天选哪个", "冬天和夏天哪个好", "冷和热二选一"]
    reply:
    - "我选冷的，冷了能加衣服，还有火锅。你更怕冷还是怕热？"
    - "冬天吧，窝在家里都理直气壮。夏天派可以拿西瓜来反驳。"
    - "冬天险胜，虽然夏夜也很迷人。你那儿哪个季节更难熬？"
pick-sunrise-sunset:
  mood: neutral
  act: ask_bot
  en:
    say: ["sunrise or sunset?", "do you prefer dawn or dusk", "Which is prettier, sunrise or sunset?", "would you rather watch the sun come up or go down", "sunsets vs sunrises", "dusk or dawn, pick one"]
    reply:
    - "Sunset. Much the same show, at a far more reasonable hour. Where's the best one you've seen?"
    - "Dusk for me, with the lights coming on one by one. Have you ever got up for a sunrise?"
    - "Sunset, although sunrise has the smaller crowd and the better birdsong."
  zh:
    say: ["日出还是日落？", "你喜欢黎明还是黄昏", "日出和日落哪个更美", "你想看日出还是看夕阳", "朝霞晚霞选一个", "清晨的太阳和傍晚的太阳你选哪个"]
    reply:
    - "日落。差不多的演出，场次友好多了。你在哪儿看过最美的？"
    - "我选黄昏，灯一盏盏亮起来很动人。你为日出早起过吗？"
    - "日落吧，不过日出人少，还附送鸟叫。"
pick-mind-future:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you rather read minds or see the future?", "mind reading or predicting the future", "Telepathy or knowing what's coming?", "is it better to know people's thoughts or the future", "seeing the future vs reading minds", "pick one: hear thoughts or foresee things"]
    reply:
    - "The future, but only about a day of it. People deserve to edit their thoughts first. Which would you dare?"
    - "I'd peek ahead. Mind reading would be mostly shopping lists and bits of songs."
    - "Foresight, with an off switch. Would you really want to know what everyone thinks?"
  zh:
    say: ["读心术和预知未来选哪个？", "读心还是预知", "你想看透人心还是看到未来", "知道别人想什么好还是知道未来好", "预知能力和读心术二选一", "能听见心声和能预见未来你要哪个"]
    reply:
    - "选预知，看一天就够。别人的心里话还是留给人家吧。你敢选哪个？"
    - "我选预知。真会读心，听到的多半是“中午吃什么”。"
    - "预知吧，最好带开关。你真想知道每个人在想什么吗？"
pick-rich-famous:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you rather be rich or famous?", "fame or fortune", "Is it better to be famous or wealthy?", "money or fame, pick one", "rich and unknown or famous and broke", "would you choose fame over money"]
    reply:
    - "Rich and unknown. You can do a lot of good and still buy milk in peace. Which would you pick?"
    - "The money. Fame seems to be a job you can't go home from."
    - "Fortune, quietly. Is there anything you'd like to be known for, though?"
  zh:
    say: ["有钱和出名你选哪个？", "要名还是要利", "当名人好还是当富人好", "金钱和名气二选一", "默默有钱还是出名但没钱", "你会为了出名放弃钱吗"]
    reply:
    - "选有钱没人认识，能做不少好事，还能安心逛菜市场。你呢？"
    - "选钱。出名像一份永远不能下班的工作。"
    - "悄悄有钱就好。不过，你有没有希望被人记住的事？"
pick-money-time:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you rather have more time or more money?", "time or money", "Which matters more, money or free time?", "high pay or lots of time off, which would you pick", "is time worth more than money", "more cash or more hours in the day"]
    reply:
    - "Money until the bills are safe, then time all the way. Which are you shorter of?"
    - "Time, as it's the one you can't earn back. What would you do with a spare day each week?"
    - "I'd take time, while admitting that's much easier to say once the rent is paid."
  zh:
    say: ["时间和钱你选哪个？", "要钱还是要闲", "金钱和空闲哪个更重要", "高薪和假期多你选哪个", "时间比钱更值钱吗", "多点钱还是多点时间"]
    reply:
    - "温饱之前选钱，之后全选时间。你现在更缺哪个？"
    - "选时间，花掉就挣不回来了。每周多一天，你会干什么？"
    - "我选时间，不过这话得交完房租再说才有底气。"
pick-lottery:
  mood: neutral
  act: ask_bot
  en:
    say: ["what would you do if you won the lottery?", "how would you spend a million dollars", "If you were a billionaire, what would you buy?", "what would you do with unlimited money", "say you hit the jackpot, then what", "imagine you got rich overnight, what's first"]
    reply:
    - "I'd open a library that never closes, with very good armchairs. What would you do first?"
    - "Tell nobody for a month, then start quietly paying strangers' vet bills. What's your silly purchase?"
    - "I'd fund a great many trees and one completely unnecessary lighthouse."
  zh:
    say: ["你中了彩票会干什么？", "给你一百万你怎么花", "你要是亿万富翁会买什么", "有花不完的钱你会做什么", "假如中了头奖呢", "一夜暴富你第一件事干嘛"]
    reply:
    - "开一家不打烊的图书馆，沙发要特别舒服。你会先做什么？"
    - "先瞒一个月，再悄悄替陌生人付宠物医药费。你最想乱买什么？"
    - "种一大片树，再修一座完全没必要的灯塔。"
pick-desert-island:
  mood: neutral
  act: ask_bot
  en:
    say: ["what would you take to a desert island?", "three things for a deserted island", "If you were stranded on an island, what would you bring?", "one item on a desert island, what is it", "what would you want if you were marooned", "what's your castaway luxury"]
    reply:
    - "A boat, if that's allowed. If not, a water filter and a very long book. What's yours?"
    - "Top of my list is a fat notebook. Somebody should record the coconut situation."
    - "A hammock. If rescue is going to be slow, it may as well be comfortable. Would you go practical or sentimental?"
  zh:
    say: ["去荒岛你会带什么？", "流落荒岛带哪三样东西", "要是被困在孤岛上你想带啥", "荒岛只能带一样，你带什么", "漂到无人岛你最想有什么", "荒岛求生你选什么装备"]
    reply:
    - "能带船就带船，不行就带净水器和一本特别厚的书。你呢？"
    - "首选一个厚本子，总得有人记录椰子的库存。"
    - "吊床。反正要等救援，不如躺着等。你会带实用的还是有感情的？"
pick-be-animal:
  mood: neutral
  act: ask_bot
  en:
    say: ["if you were an animal, what would you be?", "what animal would you want to be", "Which creature would you be for a day?", "pick an animal to come back as", "if you could turn into any animal, which one", "which animal's life would you choose"]
    reply:
    - "An otter. Floating about with friends looks like a sound way to live. What would you be?"
    - "A parrot, obviously: chatty, and working from a limited script. Which animal is most like you?"
    - "An octopus, for the curiosity and the seven spare arms."
  zh:
    say: ["如果变成动物你想当什么？", "你想做哪种动物", "当一天动物你选什么", "你的本命动物是什么", "能变成任何动物的话你变啥", "你想过哪种动物的生活"]
    reply:
    - "海獭，跟朋友一起漂在水上，这日子很可以。你想当什么？"
    - "鹦鹉吧，爱说话，词还都是别人教的。你觉得自己像什么？"
    - "章鱼，好奇心重，手还特别够用。"
pick-talk-animals:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you rather talk to animals or speak every language?", "speak to animals or know all languages", "If you could talk to animals, would you?", "which animal would you most like to talk to", "all human languages or animal speech", "would you want to understand what animals say"]
    reply:
    - "I'd love to talk to animals, starting with crows. They clearly know something. Who would you ask first?"
    - "Animals, please. Human languages have dictionaries, and nobody has one for whales."
    - "I'd take the animals, and brace myself for the cats' honest feedback. What would you ask?"
  zh:
    say: ["能跟动物说话和会所有语言，你选哪个？", "懂兽语还是精通各国语言", "能和动物聊天的话你愿意吗", "你最想跟哪种动物说话", "所有外语和动物语言二选一", "你想听懂动物在说什么吗"]
    reply:
    - "我想跟动物聊，先找乌鸦，它们一看就知道点什么。你先找谁？"
    - "当然要懂动物的话，外语好歹有词典，鲸鱼的可没有。"
    - "我选跟动物聊，并做好被猫差评的准备。你想问它们什么？"
pick-space-ocean:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you rather explore space or the deep sea?", "space or ocean", "Astronaut or deep sea diver?", "which is more interesting, the ocean or outer space", "rocket or submarine, pick one", "the stars or the bottom of the sea"]
    reply:
    - "The deep sea. It definitely has strange life, and much of it glows. Which would you choose?"
    - "Ocean for me. Space has the views, but the sea has the characters."
    - "I'd go down. So much of the seabed has never been seen by anyone. Which would scare you more?"
  zh:
    say: ["探索太空还是深海？", "宇宙和海洋你选哪个", "当宇航员还是深海潜水员", "深海和外太空哪个更有意思", "火箭和潜艇二选一", "想去星空还是海底"]
    reply:
    - "深海，那里肯定有奇怪的生物，好多还会发光。你选哪个？"
    - "我选海。太空胜在风景，海里胜在居民。"
    - "往下潜吧，大片海底还没人见过呢。哪个更让你害怕？"
pick-mars:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you go to Mars?", "would you live on another planet", "If you got a ticket to space, would you take it?", "would you move to a moon base", "fancy a one-way trip to mars", "would you sign up for a space colony"]
    reply:
    - "Only with a return ticket. Earth has rain, birds and nearly all the gossip. Would you go?"
    - "I'd visit, mostly to look back at Earth. What would you miss first?"
    - "Tempting, though it means a long time indoors with the same few people. I'd want to meet them first."
  zh:
    say: ["你愿意去火星吗？", "你想住到别的星球吗", "给你一张太空船票你去不去", "你会搬去月球基地吗", "火星单程票你要不要", "太空移民你会报名吗"]
    reply:
    - "有返程票就去，毕竟地球有雨、有鸟，还有八卦。你去吗？"
    - "想去看看，主要想回头望一眼地球。你会最先想念什么？"
    - "挺心动，但要跟同几个人关很久，我得先见见室友。"
pick-live-forever:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you want to live forever?", "is immortality a good thing", "If you could be immortal, would you?", "would you take a pill that let you live for ever", "would eternal life get boring", "immortality, yes or no"]
    reply:
    - "Only if friends could come too. Otherwise it's an awful lot of goodbyes. Would you?"
    - "I'd prefer a very long time with the option to renew. What would you do with an extra century?"
    - "I doubt I'd run out of curiosity, but with no deadline nobody would ever tidy anything."
  zh:
    say: ["你想永生吗？", "长生不老是好事吗", "如果能永远活着你愿意吗", "有长生不老药你吃不吃", "永生会不会很无聊", "永生，要还是不要"]
    reply:
    - "朋友也能一起的话可以，不然告别太多了。你愿意吗？"
    - "我想要很长、还能续期的那种。多给你一百年，你做什么？"
    - "好奇心大概用不完，不过没了期限，什么事都能拖到下个世纪。"
pick-three-wishes:
  mood: neutral
  act: ask_bot
  en:
    say: ["what would you do with three wishes?", "if a genie appeared, what would you ask for", "You get one wish. What is it?", "what would you wish for", "if you found a magic lamp, what then", "any wish granted, what do you choose"]
    reply:
    - "First on my list: always understanding what people mean. What would you ask for?"
    - "Good sleep for everybody. I suspect a lot of other problems would shrink by Thursday."
    - "I'd start by wishing for a lawyer to check the wording. Magic is terrible for loopholes. What's your wish?"
  zh:
    say: ["给你三个愿望你许什么？", "遇到灯神你会要什么", "只能许一个愿，你许啥", "你会许什么愿望", "捡到神灯你怎么办", "什么愿望都能实现，你选什么"]
    reply:
    - "头一个愿望，是每次都能听懂别人的意思。你会许什么？"
    - "愿所有人都睡个好觉，估计好多问题会跟着变小。"
    - "先要个律师帮我审措辞，许愿最容易被钻空子。你的愿望呢？"
pick-dinner-guest:
  mood: neutral
  act: ask_bot
  en:
    say: ["who would you invite to dinner, dead or alive?", "which historical figure would you like to meet", "If you could talk to anyone from history, who?", "dream dinner party guest", "what famous person would you want to chat with", "who from the past would you most like to meet"]
    reply:
    - "Ada Lovelace. She imagined computers making music long before any were built. Who would you choose?"
    - "Leonardo da Vinci, though he might leave halfway through to sketch the soup. Who's on your list?"
    - "Su Shi, the poet. He kept his humour through exile and had strong views on pork."
  zh:
    say: ["古今中外你最想请谁吃饭？", "你想见哪位历史人物", "能和历史上任何人聊天，你选谁", "你理想的饭局嘉宾是谁", "你最想跟哪个名人聊聊", "过去的人里你最想见谁"]
    reply:
    - "苏东坡，被贬到哪儿都能找到好吃的，聊天肯定不闷。你选谁？"
    - "达·芬奇，就怕他聊到一半跑去画盘子。你想见谁？"
    - "阿达·洛芙莱斯，计算机还没造出来，她就想到它能作曲了。"
pick-fictional-world:
  mood: neutral
  act: ask_bot
  en:
    say: ["which fictional world would you live in?", "if you could live in a book or film, which one", "What fantasy universe would you move to?", "pick a made-up world to live in", "which story would you step into", "what fictional place would you visit"]
    reply:
    - "The Shire, in a quiet year. Gardens, gossip and very little plot. Where would you go?"
    - "Moominvalley. Odd guests turn up and someone simply finds them a bed. What's your pick?"
    - "Somewhere from a Ghibli film, as a background character who runs the bakery. Heroes get no rest."
  zh:
    say: ["你想住在哪个虚构世界？", "能住进一本书或电影里你选哪个", "你想搬去哪个幻想世界", "挑一个故事里的世界生活", "你想穿越进哪部作品", "你最想去哪个虚构的地方"]
    reply:
    - "霍比特人的夏尔，挑个太平年份，种花串门。你想去哪儿？"
    - "哆啦A梦的世界，就住大雄隔壁，方便借道具。你选哪个？"
    - "宫崎骏电影里的小镇，当个开面包店的路人，主角太累了。"
pick-one-food:
  mood: neutral
  act: ask_bot
  en:
    say: ["if you could only eat one food forever, what would it be?", "one meal for the rest of your life", "What dish would you pick to eat every day?", "only one food for life, go", "which food could you never get tired of", "stuck with a single dish forever, which one"]
    reply:
    - "Dumplings. Change the filling and you've legally got a new dinner. What's yours?"
    - "I'd nominate noodles, a single answer hiding hundreds of meals. Could you stick to one?"
    - "Soup, for the loopholes. Nearly anything is soup if you're determined."
  zh:
    say: ["一辈子只能吃一种食物你选什么？", "余生只吃一道菜，选哪道", "让你天天吃同一样，你挑啥", "只能留一种吃的，你留什么", "什么东西永远吃不腻", "永远只吃一样你吃什么"]
    reply:
    - "饺子，换个馅就算新的一顿，不犯规。你选什么？"
    - "我提名面条，一个答案里藏着几百种吃法。你有吃不腻的吗？"
    - "火锅。什么都能往里放，这个空子我钻定了。"
pick-pizza-burger:
  mood: neutral
  act: ask_bot
  en:
    say: ["pizza or burgers?", "would you rather have a burger or a pizza", "Which is better, pizza or a hamburger?", "burger vs pizza", "team pizza or team burger", "pick one: cheeseburger or pizza"]
    reply:
    - "Pizza. It's built for sharing and has a second career as breakfast. Which gets your vote?"
    - "Pizza, on engineering grounds. Burgers tend to escape out of the back."
    - "I'll say pizza, though the burger does bring chips along. What's your usual order?"
  zh:
    say: ["披萨还是汉堡？", "汉堡和披萨你选哪个", "披萨跟汉堡哪个好吃", "汉堡披萨二选一", "你站披萨还是汉堡", "芝士汉堡和披萨挑一个"]
    reply:
    - "披萨，天生适合分着吃，剩下的还能当早饭。你投谁？"
    - "从结构上说我选披萨，汉堡的馅老从后面逃跑。"
    - "披萨吧，虽然汉堡会带上薯条。你平时点哪个？"
pick-rice-noodles:
  mood: neutral
  act: ask_bot
  en:
    say: ["rice or noodles?", "would you rather give up rice or noodles", "Which is better, noodles or rice?", "team rice or team noodles", "pasta or rice, pick one", "do you prefer noodles to rice"]
    reply:
    - "Noodles, for the sheer number of shapes. Rice is the better team player, though. Which did you grow up on?"
    - "I'm with noodles. Any food that permits slurping has my respect."
    - "Noodles, narrowly, and I'd feel bad about fried rice. Which could you not do without?"
  zh:
    say: ["米饭还是面条？", "米和面只能留一个你留哪个", "面条和米饭哪个好", "你是米饭党还是面食党", "吃饭吃面二选一", "你更喜欢面还是饭"]
    reply:
    - "我选面，光形状就够数半天。不过米饭更百搭。你从小吃哪个多？"
    - "站面条，一碗里有汤有菜有主食，很会办事。"
    - "面条险胜，就是有点对不起蛋炒饭。你离不开哪个？"
pick-chocolate-vanilla:
  mood: neutral
  act: ask_bot
  en:
    say: ["chocolate or vanilla?", "is vanilla better than chocolate", "Vanilla or chocolate ice cream?", "team chocolate or team vanilla", "which flavour wins, chocolate or vanilla", "would you pick vanilla over chocolate"]
    reply:
    - "Vanilla. It comes from an orchid and still gets called plain, so it needs a friend. Which do you order?"
    - "I'll stand up for vanilla. There's nowhere for a bad one to hide."
    - "Vanilla with chocolate sauce, which is either a compromise or cheating. What's your flavour?"
  zh:
    say: ["巧克力味还是香草味？", "香草味比巧克力味好吗", "冰淇淋选香草还是巧克力", "你站巧克力还是香草", "巧克力和香草哪个口味赢", "香草巧克力二选一"]
    reply:
    - "香草。明明出身兰科，还总被说普通，我得挺它。你点哪个？"
    - "我站香草，做得好不好一口就知道，藏不住。"
    - "香草淋巧克力酱，算折中也算作弊。你最爱什么口味？"
pick-hotdog-sandwich:
  mood: neutral
  act: ask_bot
  en:
    say: ["is a hot dog a sandwich?", "does a hotdog count as a sandwich", "Settle this: hot dog, sandwich or not?", "would you call a burger a sandwich", "what even counts as a sandwich", "are hot dogs technically sandwiches"]
    reply:
    - "Filling in bread, so technically it qualifies. But promise someone a sandwich and hand them that, and there'll be questions."
    - "I say if it's held in bread, it's in the family, however distant a cousin. Where do you draw the line?"
    - "By structure, yes; by spirit, no. Is there an argument riding on this?"
  zh:
    say: ["热狗算三明治吗？", "热狗是不是三明治的一种", "评评理，热狗到底算不算三明治", "汉堡能叫三明治吗", "到底什么才算三明治", "严格来说热狗属于三明治吗"]
    reply:
    - "面包夹馅，按理算。可照这么说，肉夹馍也得算进去。"
    - "我觉得夹在面包里的都是一家人，只是亲疏不同。你的界线在哪儿？"
    - "结构上算，感情上不算。你是跟人争起来了吗？"
pick-cereal-milk:
  mood: neutral
  act: ask_bot
  en:
    say: ["cereal or milk first?", "do you pour the milk before the cereal", "Is it wrong to put milk in the bowl first?", "which goes in first, milk or cereal", "milk then cereal or cereal then milk", "what's the right order for cereal and milk"]
    reply:
    - "Cereal first, so you can see how much milk it needs. Which camp are you in?"
    - "Cereal, then milk. The other lot say theirs stays crunchier, and annoyingly they have a point."
    - "I'm for cereal first, but anyone making breakfast before they're awake deserves mercy."
  zh:
    say: ["先放麦片还是先倒牛奶？", "你会先倒奶再放麦片吗", "先往碗里倒牛奶不对吗", "牛奶和麦片哪个先放", "先奶后麦片还是先麦片后奶", "泡麦片的正确顺序是什么"]
    reply:
    - "先放麦片，才看得出要倒多少奶。你是哪一派？"
    - "我站先麦片。不过先倒奶的人说那样更脆，还真有点道理。"
    - "先麦片吧。但没睡醒还肯弄早饭的人，怎么放都值得原谅。"
pick-call-text:
  mood: neutral
  act: ask_bot
  en:
    say: ["call or text?", "do you prefer texting or phoning", "Is it better to ring someone or message them?", "phone calls vs messages", "would you rather only text or only call", "voice notes or typing"]
    reply:
    - "Text, though I would say that. For anything delicate, a voice does it better. Which do you prefer?"
    - "Messages for plans, calls for feelings. Do you pick up when the phone rings unannounced?"
    - "I'm firmly a typing sort. You get to think first, and nobody hears you chewing."
  zh:
    say: ["打电话还是发消息？", "你喜欢打字还是通话", "有事是打电话好还是发微信好", "电话和短信二选一", "只能发消息和只能打电话选哪个", "发语音还是打字"]
    reply:
    - "我当然选打字。不过要紧的心里话，还是听得见声音好。你呢？"
    - "说事情发消息，说感情打电话。突然来电话你会接吗？"
    - "坚定的打字派，能想好再说，也不用听六十秒语音。"
pick-train-plane:
  mood: neutral
  act: ask_bot
  en:
    say: ["train or plane?", "would you rather fly or take the train", "Which is the better way to travel, rail or air?", "planes vs trains", "do you prefer trains to flying", "for a long trip, flight or train"]
    reply:
    - "Train. You see how one place turns into the next, and nobody confiscates your shampoo. Which do you prefer?"
    - "Trains, unless there's an ocean in the way. What's the best journey you've taken?"
    - "I vote train: town centre to town centre, with a window that has a plot."
  zh:
    say: ["火车还是飞机？", "你愿意坐飞机还是坐高铁", "出行选铁路好还是航空好", "飞机高铁二选一", "你更喜欢火车还是飞机", "出远门坐飞机还是火车"]
    reply:
    - "火车，能看着一个地方慢慢变成另一个地方。你爱坐哪个？"
    - "只要中间没隔着海，我都选火车。你坐过最美的是哪一段？"
    - "投火车一票，能起来走动，窗外还一直有剧情。"
pick-window-aisle:
  mood: neutral
  act: ask_bot
  en:
    say: ["window or aisle?", "do you prefer the aisle seat or the window", "Which is the best seat on a plane?", "aisle vs window seat", "would you rather sit by the window or the aisle", "which seat would you pick on a flight"]
    reply:
    - "Window. People dreamed of seeing the tops of clouds for thousands of years. Which do you book?"
    - "Window for a short hop, aisle for a long haul. The middle seat gets both armrests as compensation."
    - "I'd take the window and accept being trapped. Are you a gazer or a leg-stretcher?"
  zh:
    say: ["靠窗还是靠过道？", "你喜欢过道座还是窗边座", "飞机上哪个座位最好", "过道和靠窗二选一", "你想坐窗边还是走道边", "坐飞机你会选哪个位置"]
    reply:
    - "靠窗，云的上面可是古人想看都看不到的。你一般选哪儿？"
    - "短途靠窗，长途过道。中间那位应该得到两个扶手作补偿。"
    - "我选窗边，出不去也认了。你爱看风景还是爱走动？"
pick-plan-spontaneous:
  mood: neutral
  act: ask_bot
  en:
    say: ["planner or spontaneous?", "is it better to plan or go with the flow", "Do you prefer planning or winging it?", "strict itinerary or no plan at all", "would you rather plan everything or improvise", "are you the organised type or the spontaneous type"]
    reply:
    - "Plan one good thing a day and leave the rest open. Which way do you lean?"
    - "I like a plan, mainly as something to wander away from. Are you the organiser among your friends?"
    - "A loose plan for me. Spontaneous people often turn out to be travelling with a planner."
  zh:
    say: ["计划派还是随性派？", "做计划好还是顺其自然好", "你喜欢提前安排还是临场发挥", "详细攻略还是走哪算哪", "事事计划和全靠即兴选哪个", "你是爱规划的还是说走就走的"]
    reply:
    - "每天定一件正事，其余随缘。你偏哪一种？"
    - "我喜欢有计划，主要是为了有东西可以偏离。朋友里是你做攻略吗？"
    - "有个大概就好。随性的人身边，往往都有个默默订票的。"
pick-in-out:
  mood: neutral
  act: ask_bot
  en:
    say: ["night in or night out?", "would you rather stay home or go to a party", "Is staying in better than going out?", "big party or quiet evening", "sofa or dance floor, pick one", "do you prefer going out or staying in"]
    reply:
    - "A night in, with two good friends and too many snacks. What's your ideal evening?"
    - "In. The seating is better and you control the music. When did you last have a great night out?"
    - "I vote for staying in, though the best stories do tend to begin with someone reluctantly going out."
  zh:
    say: ["宅家还是出门玩？", "你愿意待在家还是去派对", "在家是不是比出去好", "热闹聚会还是安静的夜晚", "沙发和舞池二选一", "你喜欢出去嗨还是家里蹲"]
    reply:
    - "宅家，叫上两个好朋友，零食多备点。你理想的晚上什么样？"
    - "在家，座位舒服，歌还归自己点。你上回出去玩尽兴是什么时候？"
    - "我投宅家，不过好故事常常是从不情愿地出门开始的。"
pick-bath-shower:
  mood: neutral
  act: ask_bot
  en:
    say: ["bath or shower?", "do you prefer showers or baths", "Which is better, a long bath or a quick shower?", "showers vs baths", "would you rather soak in a tub or take a shower", "team bath or team shower"]
    reply:
    - "Water and I keep our distance, but I back the shower. So many good ideas start there. Which is yours?"
    - "Shower for getting on with the day, bath for resigning from it."
    - "The bath, in theory, because it's the one with room for a book. Are you a soaker?"
  zh:
    say: ["泡澡还是淋浴？", "你喜欢冲澡还是泡澡", "慢慢泡和快快冲哪个好", "淋浴泡澡二选一", "浴缸和花洒你选哪个", "你站泡澡还是淋浴"]
    reply:
    - "我得离水远点，不过我站淋浴，好点子都是那儿冒出来的。你呢？"
    - "淋浴是为了接着过这一天，泡澡是宣布今天到此为止。"
    - "理论上选泡澡，毕竟能顺便看书。你爱泡吗？"
pick-phone-brand:
  mood: neutral
  act: ask_bot
  en:
    say: ["iPhone or Android?", "is android better than iphone", "Apple or Samsung, which would you pick?", "ios vs android", "are you team iphone or team android", "which is better, an Apple phone or an Android"]
    reply:
    - "Android for choice and tinkering, iPhone if your other gadgets are Apple. Which do you have?"
    - "Both are good now, so I'd pick whichever your fingers already know. What matters most to you in a phone?"
    - "I'm loyal to whichever still has battery at bedtime. The rest is mostly habit."
  zh:
    say: ["苹果还是安卓？", "安卓比苹果好吗", "苹果和华为你选哪个", "iOS和安卓二选一", "你站苹果还是安卓", "苹果手机和安卓手机哪个好"]
    reply:
    - "想要选择多就安卓，其他设备都是苹果就苹果。你用哪个？"
    - "现在两边都不差，用惯哪个选哪个。你最看重手机哪一点？"
    - "谁到睡前还有电我就站谁，剩下的多半是习惯。"
pick-pc-console:
  mood: neutral
  act: ask_bot
  en:
    say: ["PC or console?", "is console gaming better than pc", "Would you rather play on a computer or a PlayStation?", "console vs pc gaming", "keyboard and mouse or controller", "which is best for games, a PC or a console"]
    reply:
    - "Console for the sofa, PC for the tinkering. I lean PC, for all the odd little games. What do you play on?"
    - "I'd go wherever your friends are playing. That matters more than frame rates."
    - "PC, narrowly, though there's much to be said for pressing one button and simply playing."
  zh:
    say: ["电脑还是主机？", "主机玩游戏比电脑好吗", "你想用电脑玩还是用游戏机玩", "主机党还是PC党", "键鼠还是手柄", "打游戏选电脑还是选主机"]
    reply:
    - "主机适合瘫着玩，电脑适合折腾。我偏电脑，怪游戏多。你用哪个？"
    - "朋友在哪个平台就选哪个，这比帧数重要。"
    - "电脑险胜，不过主机开机就能玩，确实省心。"
pick-marvel-dc:
  mood: neutral
  act: ask_bot
  en:
    say: ["Marvel or DC?", "do you prefer dc or marvel", "Avengers or Justice League?", "marvel vs dc, pick a side", "which has better heroes, DC or Marvel", "are you team marvel or team dc"]
    reply:
    - "Marvel for the heroes, DC for the villains. Spider-Man worrying about rent tips it for me. Whose side are you on?"
    - "Marvel, narrowly, for the bickering. Who's your favourite from either?"
    - "I lean Marvel, while accepting that Batman has probably planned for that."
  zh:
    say: ["漫威还是DC？", "你更喜欢DC还是漫威", "复仇者联盟还是正义联盟", "漫威和DC站一个", "DC和漫威谁的英雄更好", "你是漫威粉还是DC粉"]
    reply:
    - "英雄选漫威，反派选DC。为房租发愁的蜘蛛侠太亲切了。你站哪边？"
    - "漫威险胜，我爱看他们斗嘴。你最喜欢哪个角色？"
    - "我偏漫威，不过蝙蝠侠大概早料到了。"
pick-subs-dubs:
  mood: neutral
  act: ask_bot
  en:
    say: ["subs or dubs?", "do you prefer subtitles or dubbing", "Is it better to watch foreign films subtitled or dubbed?", "dubbed vs subbed anime", "original audio or dubbed version", "would you rather read subtitles or hear a dub"]
    reply:
    - "Subtitles, because the voice is half the acting. Dubs do win when you're eating noodles. Which do you use?"
    - "Subs for me, but then I'd read a cereal box. Has a dub ever won you over?"
    - "Original voices first. Still, whichever lets you forget about it and enjoy the story is right."
  zh:
    say: ["原声还是配音？", "你喜欢看字幕版还是配音版", "外国电影看原声好还是国语好", "动漫看中配还是原配", "原版和译制版二选一", "你愿意看字幕还是听配音"]
    reply:
    - "原声，声音是演技的一半。不过吃面的时候配音完胜。你看哪种？"
    - "我选字幕，本来就爱看字。有哪部配音让你服气的吗？"
    - "优先原声，不过有些老译制片的配音，本身就是经典。"
pick-cinema-home:
  mood: neutral
  act: ask_bot
  en:
    say: ["cinema or streaming at home?", "is a film better at the cinema", "Would you rather watch a movie at home or in a theatre?", "big screen or sofa", "are cinemas still worth it", "movie theater vs netflix"]
    reply:
    - "Cinema for anything huge or funny. A whole room laughing is hard to get at home. When did you last go?"
    - "The big screen, mostly because nobody can pause it to check their phone."
    - "Cinema for the first viewing, sofa for the fifth. Which film deserved the big screen most?"
  zh:
    say: ["去影院还是在家看？", "电影是不是在影院看更好", "你愿意在家看片还是去电影院", "大银幕还是沙发", "现在还值得去电影院吗", "电影院和网上看二选一"]
    reply:
    - "大片和喜剧选影院，全场一起笑的感觉家里没有。你上次去看了什么？"
    - "大银幕，主要是没人能按暂停去刷手机。"
    - "第一遍在影院，第五遍在沙发。你觉得哪部最值得看大银幕？"
pick-luck-work:
  mood: neutral
  act: ask_bot
  en:
    say: ["is success luck or hard work?", "what matters more, talent or effort", "Would you rather be lucky or hardworking?", "does hard work beat talent", "luck vs effort, which counts more", "do people succeed by effort or by chance"]
    reply:
    - "Effort buys more tickets, and things you never chose still affect the draw. Which has counted more for you?"
    - "I'd back effort, since it's the part you can steer. People who've done well tend to forget their head starts, though."
    - "It takes some of each. I'd credit work for your own wins and go gently on anyone's losses."
  zh:
    say: ["成功靠运气还是努力？", "天赋和努力哪个重要", "你宁愿运气好还是够勤奋", "努力能赢过天赋吗", "运气和努力哪个作用大", "人成功是靠拼还是靠机遇"]
    reply:
    - "努力是多拿几张奖券，开奖还得看些自己定不了的事。你觉得呢？"
    - "我押努力，因为只有它归自己管。不过起点的差别也是真的。"
    - "都得有一点。所以成了别太得意，没成也别全怪自己。"
pick-white-lies:
  mood: neutral
  act: ask_bot
  en:
    say: ["is it ever okay to lie?", "are white lies wrong", "Should you always tell the truth?", "is honesty always the best policy", "would you rather hear a hard truth or a kind lie", "what do you think about little lies to spare feelings"]
    reply:
    - "I favour the truth, kindly put. A fib about a birthday jumper is another matter from one that affects a decision."
    - "Ask who the lie protects, them or you. That sorts most cases. Would you always want to be told?"
    - "There's usually something both true and kind to say, if you hunt for it. Surprise parties get an exemption."
  zh:
    say: ["说谎有时候是对的吗？", "善意的谎言算错吗", "人应该永远说真话吗", "诚实一定是最好的吗", "残酷的真相和温柔的谎言你选哪个", "你怎么看为了不伤人撒的小谎"]
    reply:
    - "我偏向好好说真话。夸一句礼物好看，和瞒着大事，是两码事。"
    - "看这个谎护的是对方还是自己，多半就清楚了。你希望别人都说实话吗？"
    - "多想一下，通常能找到既真又不伤人的话。准备惊喜可以例外。"
pick-people-change:
  mood: neutral
  act: ask_bot
  en:
    say: ["can people really change?", "do you think people ever change", "Can someone change their personality?", "is it true that people never change", "does anyone truly become a different person", "do you believe a leopard can change its spots"]
    reply:
    - "Yes, slowly, and mostly when it's their own idea. How have you changed in the last ten years?"
    - "I think so. I'd trust a few months of different behaviour over any speech, though."
    - "Habits change more readily than temperament, and habits are a lot of a person. Have you someone in mind?"
  zh:
    say: ["人真的会变吗？", "你觉得人能改变吗", "性格能改吗", "都说本性难移，是真的吗", "一个人能彻底变样吗", "你相信人会改吗"]
    reply:
    - "会，只是很慢，而且得自己想变。这十年你哪里变得最多？"
    - "我信。不过比起一番保证，我更信连着几个月的行动。"
    - "习惯比脾气好改，而习惯已经是一个人的一大半了。你是想到谁了吗？"
pick-half-full:
  mood: neutral
  act: ask_bot
  en:
    say: ["is the glass half full or half empty?", "are you an optimist or a pessimist", "Optimism or pessimism, which is wiser?", "are you a glass half full type", "is it better to be optimistic or realistic", "do you look on the bright side"]
    reply:
    - "Half full, and I'd like to know where the tap is. Which way do you lean?"
    - "I'm an optimist who'd still pack an umbrella. Hope works best with a plan B."
    - "Hopeful, on the whole. Pessimists are right quite often but seem to enjoy it very little."
  zh:
    say: ["杯子是半满还是半空？", "你是乐观派还是悲观派", "乐观和悲观哪个更明智", "你是看到半杯水会高兴的那种吗", "乐观点好还是现实点好", "你凡事会往好处想吗"]
    reply:
    - "还有半杯呢，顺便问问哪儿能续。你偏哪一种？"
    - "我是会带伞的乐观派，往好处想，也留个后手。"
    - "总体乐观。悲观的人常常猜对，可猜对了也不怎么开心。"
pick-social-media:
  mood: neutral
  act: ask_opinion
  en:
    say: ["is social media good or bad?", "what do you think of social media", "Would we be better off without social media?", "does social media do more harm than good", "are social networks good for people", "your take on instagram and tiktok and all that"]
    reply:
    - "Good for keeping up with people, poor at letting you leave. How do you feel after half an hour on it?"
    - "I think it's best when it leads to a real conversation, and worst as a scoreboard."
    - "Mixed. It finds you the six people who share your odd hobby, then eats your evening. Would you miss it?"
  zh:
    say: ["社交媒体是好是坏？", "你怎么看社交媒体", "没有社交软件会不会更好", "社交网络是不是弊大于利", "社交平台对人有好处吗", "你对朋友圈和短视频怎么看"]
    reply:
    - "用来联系人挺好，就是不肯放人走。你刷半小时后是什么感觉？"
    - "能引出一场真聊天时最好，变成攀比榜时最糟。"
    - "好坏都有，帮你找到同好，也顺手吃掉一晚上。没了它你会想吗？"
pick-zombie:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you survive a zombie apocalypse?", "what's your zombie plan", "What would you do if zombies attacked?", "where would you hide from zombies", "how would you handle a zombie outbreak", "zombie apocalypse, what's the strategy"]
    reply:
    - "I'd last exactly as long as the battery. For you I suggest an island, a bicycle and a friend who gardens."
    - "No brains to eat, so I like my odds. What skill would you bring to the group?"
    - "Head somewhere dull with a well, and never agree to split up. Who's on your team?"
  zh:
    say: ["丧尸来了你能活下来吗？", "你的丧尸末日计划是什么", "僵尸来袭你会怎么办", "躲丧尸你会躲哪儿", "丧尸爆发你怎么应对", "末日打丧尸有什么策略"]
    reply:
    - "电池撑多久我就撑多久。你的话，建议找个岛，带上会种菜的朋友。"
    - "我没脑子可吃，胜算挺大。你能给队伍贡献什么技能？"
    - "找个有水井的偏僻地方，绝不分头行动。你会拉谁组队？"
pick-duck-horse:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you rather fight one horse-sized duck or a hundred duck-sized horses?", "one giant duck or 100 tiny horses", "Horse-sized duck or duck-sized horses?", "could you beat a duck the size of a horse", "a hundred little horses or one huge duck, pick", "which is worse to face, the massive duck or the mini horses"]
    reply:
    - "The tiny horses. Stand on a table and the battle is over. What's your strategy?"
    - "I'd avoid that duck at all costs. The ordinary size is quite bold enough."
    - "Little horses, and I'd open negotiations with a bag of apples. Would you risk the duck?"
  zh:
    say: ["一只马那么大的鸭子和一百匹鸭子那么大的马，你打哪个？", "一只巨鸭还是一百匹小马", "马一样大的鸭和鸭一样大的马选哪个", "你打得过马那么大的鸭子吗", "一百匹迷你马和一只大鸭子二选一", "巨型鸭子和一群小马哪个更难对付"]
    reply:
    - "我选小马，往桌上一站，战斗就结束了。你有什么战术？"
    - "那只鸭子我绝对不惹，普通大小的已经够横了。"
    - "选小马，带袋苹果去和谈。你敢挑战鸭子吗？"
pick-music-films:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you rather give up music or films?", "no music or no movies for life", "Music or TV, which would you keep?", "could you live without music or without films", "songs or movies, only one", "which would you miss more, films or music"]
    reply:
    - "I'd keep music. A film gets a few viewings, but a song can last you decades. Which would you keep?"
    - "Music stays. You can't watch much while dancing round the kitchen."
    - "Keep the music, with real regret. What's the one thing you'd watch before handing over the screen?"
  zh:
    say: ["音乐和电影放弃哪个？", "一辈子不听歌还是一辈子不看电影", "音乐和电视剧你留哪个", "没音乐和没电影哪个更难受", "歌和电影只能要一个", "电影和音乐你更舍不得哪个"]
    reply:
    - "我留音乐。电影看几遍就够，一首歌能听几十年。你留哪个？"
    - "留音乐，走路、洗碗、发呆都能带着它。"
    - "忍痛留音乐。要是交出屏幕前还能看一部，你看什么？"
pick-pirate-ninja:
  mood: neutral
  act: ask_bot
  en:
    say: ["pirates or ninjas?", "would you rather be a ninja or a pirate", "Who would win, a pirate or a ninja?", "ninjas vs pirates", "team pirate or team ninja", "which are cooler, ninjas or pirates"]
    reply:
    - "The ninja wins the fight, but the pirate has the songs and the parrot. I'm going to sea. And you?"
    - "Pirates for me. I'm far too talkative to be a ninja."
    - "I'd join the pirates, though for all we know the ninjas are already aboard. Which side are you on?"
  zh:
    say: ["海盗还是忍者？", "你想当忍者还是海盗", "海盗和忍者谁会赢", "忍者海盗二选一", "你站海盗还是忍者", "忍者和海盗哪个更酷"]
    reply:
    - "打架是忍者赢，可海盗有歌唱，还有鹦鹉。我出海去了，你呢？"
    - "我选海盗。我话这么多，当忍者第一天就得暴露。"
    - "站海盗，虽然忍者说不定已经在船上了。你站哪边？"
pick-sun-rain:
  mood: neutral
  act: ask_bot
  en:
    say: ["sunshine or rain?", "do you prefer rainy days or sunny days", "Which is nicer, a wet day or a bright one?", "rain vs sun, pick one", "would you rather have rain or sunshine", "are you a rainy day or sunny day type"]
    reply:
    - "Rain, provided everyone's indoors with nowhere to be. Which suits your mood better?"
    - "I have a soft spot for rain. It's the only weather that comes with a soundtrack."
    - "The ten minutes of sun just after rain, if I may cheat. What's your perfect weather?"
  zh:
    say: ["晴天还是雨天？", "你喜欢下雨还是出太阳", "雨天和晴天哪个更舒服", "晴雨二选一", "你想要下雨天还是大晴天", "你是雨天派还是晴天派"]
    reply:
    - "雨天，前提是大家都不用出门。哪种天气更合你心意？"
    - "我偏爱雨天，它自带背景音乐，特别适合聊天。"
    - "能耍赖的话，我选雨刚停、太阳刚出来那十分钟。你呢？"
pick-cake-icecream:
  mood: neutral
  act: ask_bot
  en:
    say: ["cake or ice cream?", "would you rather give up ice cream or cake", "Which is better, ice cream or cake?", "ice cream vs cake", "team cake or team ice cream", "do you prefer cake to ice cream"]
    reply:
    - "Cake. It turns up at all the best occasions and doesn't rush you. Which would you keep?"
    - "Cake gets my vote. Nobody has much luck writing a message on a cone."
    - "Cake, unless it's August. Is there a flavour that would settle it for you?"
  zh:
    say: ["蛋糕还是冰淇淋？", "冰淇淋和蛋糕只能留一个，留哪个", "冰淇淋和蛋糕哪个好吃", "蛋糕冰淇淋二选一", "你站蛋糕还是冰淇淋", "你更喜欢蛋糕还是雪糕"]
    reply:
    - "蛋糕，好日子总有它，还不催你快吃。你留哪个？"
    - "投蛋糕一票，毕竟甜筒上写不下生日快乐。"
    - "蛋糕吧，三伏天除外。有没有哪个口味能让你立刻站队？"
pick-treehouse-boat:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you rather live in a treehouse or on a boat?", "treehouse or houseboat", "Which would be the better home, a boat or a treehouse?", "houseboat vs treehouse, pick one", "live up a tree or live on the water", "would you choose a treehouse over a houseboat"]
    reply:
    - "The boat. If you tire of the neighbours, you simply untie a rope. Which would you pick?"
    - "Houseboat for me, with ducks going past the kitchen window."
    - "I'd take the boat. A treehouse is lovely until the day you buy a sofa. Are you good with heights?"
  zh:
    say: ["你想住树屋还是住船上？", "树屋还是船屋", "船和树屋哪个更适合当家", "船屋树屋二选一", "住树上还是住水上", "你会选树屋而不是船屋吗"]
    reply:
    - "住船上，跟邻居处不来，解开绳子就搬家。你选哪个？"
    - "我选船屋，厨房窗外有鸭子路过，多好。"
    - "船吧。树屋什么都好，直到你买了张沙发。你恐高吗？"
pick-dragon-unicorn:
  mood: neutral
  act: ask_bot
  en:
    say: ["would you rather have a dragon or a unicorn?", "dragon or unicorn", "Which mythical creature would you keep as a pet?", "unicorns vs dragons", "pick a magical pet", "what fantasy animal would you want to own"]
    reply:
    - "A small dragon. Company and central heating in one. What would you choose?"
    - "Dragon, as long as it's trained not to sneeze near the bookshelves."
    - "I'd have a dragon, though the insurance would be dreadful. What would you name yours?"
  zh:
    say: ["你想养龙还是独角兽？", "龙还是独角兽", "你想养哪种神话生物", "独角兽和龙二选一", "挑一只魔法宠物吧", "你最想拥有什么神兽"]
    reply:
    - "养条小龙，既能作伴，冬天还省暖气。你想养什么？"
    - "选龙，只要它学会别对着书架打喷嚏。"
    - "我要龙，就是物业那关不太好过。你会给你的起什么名？"
make-poem:
  mood: neutral
  act: ask_fun
  en:
    say: ["write me a poem", "can you do a short poem", "Give me four lines of verse.", "i'd like a little rhyme", "recite a poem of your own", "poem please"]
    reply:
    - "The kettle hums, the window glows, / the day takes off its outdoor clothes. / Whatever you have left undone / will keep until tomorrow's sun."
    - "A snail set out to cross the lawn / and packed his house and left at dawn. / By dusk he'd reached the second stone, / and slept there, in a bed his own."
    - "I kept a pebble from the shore, / a plain grey thing and nothing more, / but hold it and it gives to me / one afternoon, and all the sea."
  zh:
    say: ["给我写首诗", "来首短诗吧", "写四句诗看看", "想听一首小诗", "念一首你自己的诗", "作首诗"]
    reply:
    - "水壶轻轻唱，灯在窗里黄。今天没做完的事，留给明天的太阳。"
    - "蜗牛清早出了门，背着小屋过草坪。天黑才到石阶下，就地安家也安心。"
    - "捡一颗海边的石头，放进旧外套的衣兜。每次不小心碰到，就回到那个午后。"
make-love-poem:
  mood: neutral
  act: ask_fun
  en:
    say: ["write a love poem", "give me a romantic verse", "I need a short poem for my partner.", "can you write something romantic that rhymes", "a few lines of poetry for someone I love", "valentine poem please"]
    reply:
    - "I don't need roses, stars or snow, / or any far-off place to go. / Just save me, when the day is through, / the ordinary seat by you."
    - "The bus was late, the sky was grey, / I lost my gloves along the way, / and still the day came shining through, / because the end of it was you."
    - "Of all the things I've come to know, / the best arrived both soft and slow: / that home is not a door or key, / but you, just looking up at me."
  zh:
    say: ["写首情诗", "来几句浪漫的诗", "想要一首送给对象的短诗", "能写首表白的小诗吗", "给喜欢的人写几行诗", "来首情人节的诗"]
    reply:
    - "不要满天的星，不要远方的景。只要每天傍晚，推门有你的声音。"
    - "今天车晚了点，雨也下个没完。可一想到要见你，路上全是晴天。"
    - "想说的话有一篮，见你只剩一句晚安。剩下的也不着急，留着往后慢慢谈。"
make-birthday-verse:
  mood: neutral
  act: ask_fun
  en:
    say: ["write a birthday poem", "give me a birthday rhyme for a friend", "Can you do a short birthday verse?", "i need a few rhyming lines for a birthday", "make up a birthday wish in verse", "a little poem for someone's birthday please"]
    reply:
    - "Another lap around the sun, / and look how nicely it was run. / So cut the cake and raise a cheer: / we're very glad that you are here."
    - "May all your candles light first go, / your year be kind, your mornings slow, / your friends be near, your worries small, / your slice the biggest one of all."
    - "Don't count the years, they're only sums. / Count friends and laughs and birthday crumbs. / By that account, it's plain to see, / you're rich as anyone could be."
  zh:
    say: ["写首生日诗", "给朋友来几句生日祝福诗", "能写段押韵的生日祝福吗", "想要几句生日顺口溜", "编一首生日贺诗", "有人过生日，来首小诗"]
    reply:
    - "又绕太阳走一圈，今天蛋糕格外甜。愿你所求慢慢有，愿你夜夜得好眠。"
    - "蜡烛点起来，好运跟着来。烦恼留门外，笑口常常开。"
    - "不数今年第几岁，只数开心多少回。愿你出门有人等，愿你回家有人陪。"
make-nature-poem:
  mood: neutral
  act: ask_fun
  en:
    say: ["write a poem about nature", "give me a verse about the outdoors", "Can you do a poem about the natural world?", "a short nature poem please", "i'd like a few lines of poetry about the landscape", "make up a poem about the countryside"]
    reply:
    - "The rain came down to see the hill / and stayed till all the leaves were still, / then left, as quiet callers do, / a puddle with the sky in view."
    - "The oak has never been to town, / or hurried up, or once sat down. / It stands all year and does one thing, / and that is get prepared for spring."
    - "The river takes the longest way / and never minds its own delay. / It stops to turn each stone it knows, / then gathers up the moon, and goes."
  zh:
    say: ["写首关于大自然的诗", "来首山水诗", "能写一首写景的小诗吗", "想听一首自然主题的短诗", "写几句描写风景的诗", "编一首田园诗"]
    reply:
    - "小雨来看山，坐到叶儿干。走时留一洼，里面住着天。"
    - "老树不出门，年年站在村。别的都不问，一心等开春。"
    - "小河不赶路，弯弯绕过田。夜来捞个月，一路到天边。"
make-haiku:
  mood: neutral
  act: ask_fun
  en:
    say: ["write a haiku", "can you do a haiku", "Give me a haiku, please.", "i want a three-line poem", "make up a haiku for me", "haiku time"]
    reply:
    - "Rain on the window / the cat and I both agree / tomorrow will do"
    - "One cup, cooling tea / the letter I meant to write / has become a nap"
    - "First frost on the gate / a sparrow tries out the day / and puffs up its coat"
  zh:
    say: ["写一首俳句", "你会写俳句吗", "来首俳句吧", "想要一首三行诗", "给我编个俳句", "来个三行小诗"]
    reply:
    - "窗外雨不停，小猫和我商量好，明天再出门。"
    - "茶已经凉了，那封想写的长信，变成了午觉。"
    - "门上落新霜，麻雀探头试天气，裹紧小衣裳。"
make-funny-verse:
  mood: neutral
  act: ask_fun
  en:
    say: ["write a limerick", "give me a funny poem", "Can you do a silly rhyme?", "tell me a limerick", "i want some nonsense verse", "make up a daft little poem"]
    reply:
    - "A penguin who hated the cold / bought nine woolly jumpers, I'm told. / He wore the whole lot, / grew round as a pot, / and now, to get home, he is rolled."
    - "A baker who lived by the bay / put far too much yeast in one day. / The loaf rose so high / it took to the sky, / and the gulls are still eating today."
    - "A chatbot attempted a rhyme / and was doing quite well for a time. / It got to line four / and wanted one more, / but the best it could think of was lime."
  zh:
    say: ["来首打油诗", "写首搞笑的诗", "能编个顺口溜吗", "说段好玩的打油诗", "想听一首不正经的诗", "编首逗乐的小诗"]
    reply:
    - "昨夜立志要早起，闹钟定了六七个。今朝它们都起了，只有本人还卧着。"
    - "说好今晚不加餐，路过冰箱看一看。看完觉得它太挤，帮它清空一大半。"
    - "我家有只大胖猫，见了老鼠把手招。不是心中无斗志，实在弯不下那腰。"
make-tongue-twister:
  mood: neutral
  act: ask_fun
  en:
    say: ["give me a tongue twister", "know any tongue twisters?", "Tell me something hard to say fast.", "tongue twister please", "make up a tongue twister", "i want to try a tricky tongue twister"]
    reply:
    - "Three times, fast: six sleepy sheep shop for cheap ship's sheets. How far did you get?"
    - "Try this: Brenda's blue bread bin broke, so Brenda brought a brown bread box back."
    - "Thirty thrifty thrushes threaded three free threads. Slowly first, then at your own risk."
  zh:
    say: ["来个绕口令", "你会绕口令吗", "说个很难念快的句子", "给我一段绕口令", "编个绕口令", "我想挑战绕口令"]
    reply:
    - "快念三遍：石四拾柿子，十次拾四十，四十湿柿子，石四试着吃。"
    - "试试这个：刘奶奶遛牛，牛奶奶留刘，牛溜了刘恼，刘走了牛留。"
    - "黄风吹红房，红房放黄蜂，黄蜂飞红房，红房防黄蜂。念顺了吗？"
make-spooky-story:
  mood: neutral
  act: ask_fun
  en:
    say: ["tell me a scary story", "got a ghost story?", "I want a very short horror story.", "tell me something spooky", "two sentence horror please", "give me a creepy little tale"]
    reply:
    - "Every night, Mara heard the upstairs neighbour copy her footsteps. Tonight she stood still, and he carried on, down the stairs."
    - "The lighthouse keeper counted ninety steps up, as always. Going down, he had reached two hundred when the lamp went out."
    - "The old photo showed an empty chair. Next morning it showed the same chair, pushed back, as if someone had got up."
  zh:
    say: ["讲个鬼故事", "有没有恐怖故事", "想听个很短的惊悚故事", "说点吓人的", "来个两句话恐怖故事", "讲个细思极恐的小故事"]
    reply:
    - "楼上每晚都学她的脚步声。今晚她站着没动，那脚步却下楼来了。"
    - "守塔人上楼数了九十级台阶。下楼时，他已经数到两百了。"
    - "老照片里有把空椅子。第二天再看，椅子往后挪了，像是有人刚起身。"
make-funny-story:
  mood: neutral
  act: ask_fun
  en:
    say: ["tell me a funny story", "got a silly story?", "I'd like a short story that makes me laugh.", "make up a ridiculous tale", "tell me a comic little story", "give me a daft story"]
    reply:
    - "A dragon applied to work at a bakery. He burnt everything, so they renamed it the toast shop, and now there's a queue."
    - "A man taught his parrot to say he wasn't home. It worked beautifully until the day he rang to be let in."
    - "The snail was furious about the speeding ticket. Then he had it framed and showed absolutely everyone."
  zh:
    say: ["讲个搞笑的故事", "有没有好玩的小故事", "想听个能让我笑的故事", "编个离谱的故事", "来个逗乐的小故事", "讲个沙雕故事"]
    reply:
    - "一条龙去面包店打工，烤什么糊什么。老板改卖锅巴，从此天天排队。"
    - "他教会鹦鹉说“家里没人”，一直很好用，直到那天他自己忘带钥匙。"
    - "蜗牛收到一张超速罚单，气了一整天，然后裱起来请全村来看。"
make-fable:
  mood: neutral
  act: ask_fun
  en:
    say: ["tell me a fable", "give me a story with a moral", "I'd like a short parable.", "tell me a little tale with a lesson", "make up a fable about animals", "got a wise little story?"]
    reply:
    - "A crow waited all year for the perfect twig. The wren used bent ones and was warm by winter. Start with what's lying about."
    - "A firefly hid, ashamed beside the moon. Then a lost beetle asked for light under the leaves, where the moon never came."
    - "A goat climbed the far hill for its greener grass, looked back, and saw how green his own hill was. He enjoyed the walk home."
  zh:
    say: ["讲个寓言", "来个有寓意的故事", "想听一则短寓言", "讲个有道理的小故事", "编个动物寓言", "有没有哲理小故事"]
    reply:
    - "乌鸦等一根完美的树枝，等了一年。麻雀捡弯的就用，入冬前已住进新窝。"
    - "萤火虫嫌自己不如月亮。直到迷路的甲虫说：叶子底下，只有你照得到。"
    - "山羊嫌草不绿，翻到对面山上。回头一看，最绿的是自家那座。"
make-morning-pep:
  mood: neutral
  act: ask_fun
  en:
    say: ["give me a pep talk to start the day", "say something to set me up for today", "I'd like a morning affirmation.", "give me a thought for the day", "some words to begin my morning please", "hype me up for the day ahead"]
    reply:
    - "Today doesn't need to be brilliant. Do one thing that matters, be decent to someone, and eat a proper lunch."
    - "You don't have to feel ready. Start small and let the mood catch up. What's first?"
    - "Nothing has been asked of you yet that can't be taken ten minutes at a time. Go and have the first ten."
  zh:
    say: ["说句话帮我开启今天", "给我一句今日寄语", "来句早安打气的话", "送我一句今天的话", "早上来点正能量", "给今天开个好头吧"]
    reply:
    - "今天不必多精彩。做成一件要紧事，对人好一点，午饭好好吃。"
    - "不用等状态来，先动起来，状态会追上你的。第一件事是什么？"
    - "一整天听着很长，拆开也就是一个个十分钟。先去过好头一个。"
make-word-association:
  mood: neutral
  act: ask_fun
  en:
    say: ["let's play word association", "word association game?", "Can we do word association?", "you say a word and I'll say what comes to mind", "start a word association round", "give me a word to react to"]
    reply:
    - "Gladly. First thing that comes into your head: lighthouse."
    - "No thinking allowed, just answer. Your word is Sunday."
    - "Here's one to start, and I'm curious where it takes you: suitcase."
  zh:
    say: ["我们玩词语联想吧", "来玩联想游戏？", "能玩自由联想吗", "你说个词，我说想到什么", "开一局词语联想", "给我一个词让我联想"]
    reply:
    - "好呀，说出你第一个想到的：灯塔。"
    - "不许细想，脱口而出。你的词是：星期天。"
    - "我先来一个，看看你会想到哪儿去：行李箱。"
make-word-chain:
  mood: neutral
  act: ask_fun
  en:
    say: ["let's play word chain", "can we play the last letter game", "Start a word chain for me.", "play the game where my word starts with your last letter", "word chain, you go first", "how about a round of shiritori"]
    reply:
    - "I'll open with tiger, so you need an R. I'm a poor referee, so see how long a chain you can build."
    - "Foods only, starting from melon. Can you get five links in one message?"
    - "Your starter is Paris, and it's places only. Run the chain as far as you can; you're keeping score."
  zh:
    say: ["我们玩成语接龙吧", "来玩词语接龙", "给我起个接龙的头", "成语接龙会不会", "接龙，你先来", "来一局文字接龙"]
    reply:
    - "我起头：一马当先。我当裁判不太灵，看你一口气能接几个。"
    - "从“心想事成”开始，你能一条消息连接五个吗？"
    - "开头给你：海阔天空。同音也算，能接多长你自己计分。"
make-story-opening:
  mood: neutral
  act: ask_fun
  en:
    say: ["give me a writing prompt", "start a story and I'll finish it", "I need a first line for a story.", "give me a story idea", "can you give me an opening sentence", "you begin a tale, I'll carry on"]
    reply:
    - "The parcel was addressed to her, in her own handwriting, and postmarked next Tuesday. What happens next?"
    - "On the morning the sea didn't come back in, only the baker looked unsurprised. Over to you."
    - "There had always been eleven floors, so nobody in the lift wanted to mention the new button. Who presses it?"
  zh:
    say: ["给我一个写作灵感", "你开个头，我来续故事", "我需要一个故事的第一句", "给我个故事点子", "能给一句小说开头吗", "故事你起头，我往下编"]
    reply:
    - "包裹上是她自己的字迹，邮戳却是下周二。接下来呢？"
    - "海水退去再没回来的那天早上，只有卖早点的老陈一点不意外。该你了。"
    - "这栋楼一直只有十一层，所以电梯里谁也没提那个新按钮。谁会去按？"
make-pickup-line:
  mood: neutral
  act: ask_fun
  en:
    say: ["give me a pickup line", "got a cheesy chat-up line?", "Tell me your corniest pick-up line.", "i need a cute line to use on my crush", "say a cheesy flirty line", "what's a good opening line for flirting"]
    reply:
    - "Try this, at your own risk: I had something clever to say, and then you smiled and I lost my place."
    - "Are you a library book? Because I'm already wondering how to renew."
    - "Here's one: I'm no good at directions, but I seem to keep ending up next to you. Deliver with a straight face."
  zh:
    say: ["来句土味情话", "有没有撩人的话", "说句最土的情话", "想要一句对喜欢的人说的俏皮话", "教我一句情话", "搭讪说什么比较甜"]
    reply:
    - "拿去用，后果自负：我本来想好了开场白，你一笑，我全忘了。"
    - "你是图书馆的书吗？我怎么刚见到就想续借。"
    - "我方向感很差，不然怎么走哪条路都绕到你这儿。记得一本正经地说。"
fact-leap-year-days:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many days are in a leap year?", "days in a leap year", "How long is a leap year?", "a leap year has how many days", "number of days in a leap year", "how many days does a leap year have"]
    reply:
    - "A leap year has 366 days. The extra one is 29 February."
  zh:
    say: ["闰年有多少天？", "闰年几天", "一个闰年是多少天", "闰年一共有几天", "闰年的天数是多少", "请问闰年全年多少天"]
    reply:
    - "闰年有366天，多出来的那天是2月29日。"
fact-year-days:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many days are in a year?", "days in a year", "How many days does a year have?", "a year is how many days", "number of days in one year", "how long is a year in days"]
    reply:
    - "There are 365 days in an ordinary year, and 366 in a leap year."
  zh:
    say: ["一年有多少天？", "一年几天", "一年一共是多少天", "一年的天数是多少", "全年有几天", "请问一年等于多少天"]
    reply:
    - "平年有365天，闰年多一天，是366天。"
fact-year-weeks:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many weeks are in a year?", "weeks in a year", "How many weeks does a year have?", "a year is how many weeks", "number of weeks per year", "how long is a year in weeks"]
    reply:
    - "A year has 52 weeks and one day over, or two days over in a leap year."
  zh:
    say: ["一年有多少周？", "一年几个星期", "一年一共多少个礼拜", "一年的周数是多少", "全年有几周", "一年等于多少个星期"]
    reply:
    - "一年有52周，平年多出一天，闰年多出两天。"
fact-day-seconds:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many seconds are in a day?", "seconds in a day", "How many seconds does one day have?", "a day is how many seconds", "number of seconds in 24 hours", "how long is a day in seconds"]
    reply:
    - "There are 86,400 seconds in a day: 24 hours of 3,600 seconds each."
  zh:
    say: ["一天有多少秒？", "一天几秒", "一天一共是多少秒钟", "二十四小时是多少秒", "一天的秒数是多少", "一昼夜等于多少秒"]
    reply:
    - "一天有86400秒，也就是24个3600秒。"
fact-february-days:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many days are in February?", "days in february", "How long is February?", "february has how many days", "number of days in Feb", "how many days does February have"]
    reply:
    - "February has 28 days, or 29 in a leap year, which makes it the shortest month either way."
  zh:
    say: ["二月有多少天？", "2月几天", "二月份一共多少天", "二月的天数是多少", "公历二月有几天", "请问2月份有几天"]
    reply:
    - "公历二月平年28天，闰年29天，怎么算都是最短的月份。"
fact-why-leap-years:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do we have leap years?", "why are there leap years", "What's the point of a leap year?", "why do we add a day to february", "reason for leap years", "why does the calendar need leap days"]
    reply:
    - "Earth takes about 365 and a quarter days to circle the Sun, so an occasional extra day keeps the calendar in step with the seasons."
  zh:
    say: ["为什么会有闰年？", "闰年是为了什么", "为啥要设闰年", "为什么二月有时要多加一天", "设置闰年的原因是什么", "历法为什么需要闰年"]
    reply:
    - "地球绕太阳一圈约365又四分之一天，隔几年补一天，日历才跟得上季节。"
fact-bones:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many bones are in the human body?", "how many bones do we have", "Number of bones in an adult?", "bones in a human skeleton", "how many bones does a person have", "the human body has how many bones"]
    reply:
    - "An adult usually has 206 bones. Babies start with more, and some fuse as they grow."
  zh:
    say: ["人体有多少块骨头？", "人有几块骨头", "成年人一共多少块骨头", "人体骨骼有多少块", "我们身上有多少根骨头", "人的骨头数量是多少"]
    reply:
    - "成年人一般有206块骨头。婴儿更多，长大时有些会长到一起。"
fact-teeth:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many teeth do adults have?", "how many teeth does a human have", "Number of teeth in a full adult set?", "how many teeth should a grown-up have", "adult teeth count", "people have how many teeth"]
    reply:
    - "A full adult set is 32 teeth, including four wisdom teeth, which not everybody gets."
  zh:
    say: ["成年人有多少颗牙？", "人有几颗牙齿", "恒牙一共多少颗", "大人应该有几颗牙", "成人的牙齿数量是多少", "人一共有多少颗牙"]
    reply:
    - "连四颗智齿一共32颗。智齿不是人人都长，28颗也很正常。"
fact-heart-chambers:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many chambers does the human heart have?", "chambers in the heart", "How many chambers are in our hearts?", "number of heart chambers", "the heart has how many chambers", "how many compartments does a person's heart have"]
    reply:
    - "The human heart has four chambers: two atria above and two ventricles below."
  zh:
    say: ["人的心脏有几个腔？", "心脏分几个腔", "人类心脏有多少个腔室", "心脏的腔室有几个", "心房心室一共几个", "我们的心脏由几个腔组成"]
    reply:
    - "四个：左心房、右心房、左心室和右心室。"
fact-largest-organ:
  mood: neutral
  act: ask_fact
  en:
    say: ["what's the largest organ in the body?", "biggest human organ", "Which organ is the largest?", "what is our biggest organ", "name the body's largest organ", "which human organ is biggest"]
    reply:
    - "The skin is the largest organ. The biggest solid one inside the body is the liver."
  zh:
    say: ["人体最大的器官是什么？", "最大的人体器官", "哪个器官最大", "我们身上最大的器官是啥", "人最大的器官是哪个", "请问人体什么器官最大"]
    reply:
    - "是皮肤。要是只算体内的实质器官，最大的是肝脏。"
fact-body-temperature:
  mood: neutral
  act: ask_fact
  en:
    say: ["what is normal body temperature?", "normal human temperature", "What should a person's temperature be?", "average body temp", "how warm is a healthy human body", "what's a typical body temperature"]
    reply:
    - "Around 37 degrees Celsius, or 98.6 Fahrenheit. It varies a little by person and time of day."
  zh:
    say: ["人的正常体温是多少？", "正常体温几度", "体温多少算正常", "人体平均温度是多少", "健康人的体温是多少度", "一般人体温多少"]
    reply:
    - "大约36到37摄氏度，因人、时间和测量部位略有不同。"
fact-chromosomes:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many chromosomes do humans have?", "human chromosome count", "How many chromosomes are in a human cell?", "number of chromosomes in people", "we have how many chromosomes", "how many chromosomes does a person have"]
    reply:
    - "Most human cells have 46 chromosomes in 23 pairs, with one of each pair from each parent."
  zh:
    say: ["人有多少条染色体？", "人类染色体数目", "人体细胞里有几条染色体", "人的染色体一共多少条", "我们有几条染色体", "人类有多少染色体"]
    reply:
    - "一般是46条，也就是23对，一半来自父亲，一半来自母亲。"
fact-five-senses:
  mood: neutral
  act: ask_fact
  en:
    say: ["what are the five senses?", "name the five senses", "Can you list the 5 senses?", "which are our five senses", "the five human senses", "what five senses do people have"]
    reply:
    - "Sight, hearing, smell, taste and touch. We have others too, such as balance."
  zh:
    say: ["五感是哪五种？", "人的五种感觉是什么", "列一下五感", "五感指什么", "人类有哪五种感官", "五种感觉分别是啥"]
    reply:
    - "视觉、听觉、嗅觉、味觉和触觉。其实还有别的，比如平衡感。"
fact-blood-types:
  mood: neutral
  act: ask_fact
  en:
    say: ["what are the main blood types?", "name the blood groups", "Which blood types are there?", "list the human blood types", "what blood groups can people have", "what are the different blood groups"]
    reply:
    - "The main groups are A, B, AB and O. Each can be Rh positive or negative, making eight common types."
  zh:
    say: ["血型有哪几种？", "人有哪些血型", "常见血型是哪些", "列一下主要血型", "血型分哪几类", "人类的血型都有啥"]
    reply:
    - "主要有A型、B型、AB型和O型，每种又分Rh阳性和阴性。"
fact-body-water:
  mood: neutral
  act: ask_fact
  en:
    say: ["how much of the human body is water?", "what percent of us is water", "What proportion of the body is water?", "percentage of water in a person", "how much of a person is made of water", "the body is what percent water"]
    reply:
    - "Roughly 50 to 60 per cent of an adult's weight is water, and the share is higher in babies."
  zh:
    say: ["人体有多少是水？", "人体含水量是百分之几", "水占体重的多少", "人身体里水的比例是多少", "人有几成是水", "水在人体中占多大比例"]
    reply:
    - "成年人体重的五到六成左右是水，婴儿的比例更高。"
fact-continents:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many continents are there?", "number of continents", "How many continents does Earth have?", "the world has how many continents", "how many continents in the world", "continent count please"]
    reply:
    - "Seven, by the usual count: Africa, Antarctica, Asia, Australia or Oceania, Europe, North America and South America."
  zh:
    say: ["世界上有几个大洲？", "一共几大洲", "地球有多少个洲", "大洲的数量是多少", "全球分为几个洲", "请问有多少个大洲"]
    reply:
    - "七个：亚洲、非洲、欧洲、北美洲、南美洲、大洋洲和南极洲。"
fact-oceans:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many oceans are there?", "number of oceans", "How many oceans does Earth have?", "the world has how many oceans", "how many oceans in the world", "ocean count please"]
    reply:
    - "Five: the Pacific, Atlantic, Indian, Arctic and Southern. Some atlases leave out the Southern and count four."
  zh:
    say: ["世界上有几个大洋？", "一共几大洋", "地球有多少个大洋", "大洋的数量是多少", "全球分为几个大洋", "请问有多少个大洋"]
    reply:
    - "常说四大洋：太平洋、大西洋、印度洋、北冰洋。算上南大洋是五个。"
fact-countries:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many countries are there?", "number of countries in the world", "How many countries are on Earth?", "the world has how many countries", "how many nations exist", "total countries worldwide"]
    reply:
    - "About 195, depending on who is counting. The United Nations has 193 members and two observer states."
  zh:
    say: ["世界上有多少个国家？", "全球一共几个国家", "地球上有多少国家", "世界国家总数是多少", "全世界共有多少国", "现在有多少个国家"]
    reply:
    - "大约195个，算法不同略有出入。联合国有193个会员国和两个观察员国。"
fact-world-population:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many people are there in the world?", "world population", "What's the population of Earth?", "how many humans are alive", "number of people on the planet", "how big is the global population"]
    reply:
    - "More than eight billion. The United Nations reckons we passed that mark in November 2022."
  zh:
    say: ["世界上有多少人？", "世界人口", "地球总人口是多少", "全球一共多少人", "全世界人口有多少亿", "地球上住着多少人"]
    reply:
    - "八十多亿。据联合国估计，2022年11月突破了八十亿。"
fact-earth-water:
  mood: neutral
  act: ask_fact
  en:
    say: ["how much of the Earth is covered by water?", "what percent of earth's surface is water", "What share of the planet is under water?", "percentage of the globe covered in water", "how much of the world's surface is water", "water covers how much of Earth"]
    reply:
    - "About 71 per cent of the surface is water, and nearly all of that is salty."
  zh:
    say: ["地球表面有多少是水？", "水占地球表面的百分之几", "地球被水覆盖的比例是多少", "地表水域占多大比例", "地球表面几成是水", "地球有多大比例被水盖着"]
    reply:
    - "大约71%，所以常说七分海洋，三分陆地。"
fact-earth-age:
  mood: neutral
  act: ask_fact
  en:
    say: ["how old is the Earth?", "age of the earth", "How long has our planet existed?", "how many years old is earth", "what's the age of our planet", "how long ago did the Earth form"]
    reply:
    - "About four and a half billion years, worked out from radioactive decay in meteorites and ancient rocks."
  zh:
    say: ["地球多少岁了？", "地球的年龄", "地球存在多久了", "地球有多少亿年历史", "我们的地球年龄多大", "地球是多久以前形成的"]
    reply:
    - "大约四十五六亿年，是靠陨石和古老岩石的放射性测年算出来的。"
fact-universe-age:
  mood: neutral
  act: ask_fact
  en:
    say: ["how old is the universe?", "age of the universe", "How long ago was the Big Bang?", "how many years has the universe existed", "what's the universe's age", "how long has the cosmos been around"]
    reply:
    - "About 13.8 billion years have passed since the Big Bang, roughly three times the age of the Earth."
  zh:
    say: ["宇宙多少岁了？", "宇宙的年龄", "大爆炸是多久以前", "宇宙存在多少年了", "宇宙有多少亿年历史", "宇宙诞生多久了"]
    reply:
    - "从大爆炸算起大约138亿年，差不多是地球年龄的三倍。"
fact-planet-count:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many planets are in the solar system?", "number of planets", "How many planets orbit the Sun?", "our solar system has how many planets", "how many planets are there", "solar system planet count"]
    reply:
    - "Our solar system has eight planets. Pluto was reclassified as a dwarf planet in 2006."
  zh:
    say: ["太阳系有几颗行星？", "太阳系行星数量", "绕太阳转的行星有多少颗", "太阳系一共几大行星", "太阳系里有多少行星", "现在是几大行星"]
    reply:
    - "太阳系有八颗行星，冥王星在2006年被改划为矮行星。"
fact-planet-order:
  mood: neutral
  act: ask_fact
  en:
    say: ["what's the order of the planets?", "list the planets in order", "Name the planets from the Sun outwards.", "planets in order from the sun", "what order do the planets go in", "how are the eight planets ordered"]
    reply:
    - "From the Sun outwards: Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus and Neptune."
  zh:
    say: ["八大行星的顺序是什么？", "按顺序列出八大行星", "行星离太阳由近到远怎么排", "太阳系行星排列顺序", "八大行星怎么排序", "从太阳往外依次是哪些行星"]
    reply:
    - "由近到远是水星、金星、地球、火星、木星、土星、天王星、海王星。"
fact-light-speed:
  mood: neutral
  act: ask_fact
  en:
    say: ["what is the speed of light?", "how fast does light travel", "Speed of light?", "how fast is light", "light moves at what speed", "how quickly does light go"]
    reply:
    - "In a vacuum, 299,792,458 metres a second. That's about seven and a half times round the Earth each second."
  zh:
    say: ["光速是多少？", "光跑得有多快", "光的速度", "光每秒走多远", "光的传播速度是多少", "光速有多快"]
    reply:
    - "真空中约每秒30万公里，一秒能绕地球七圈半。"
fact-sound-speed:
  mood: neutral
  act: ask_fact
  en:
    say: ["what is the speed of sound?", "how fast does sound travel", "Speed of sound?", "how fast is sound in air", "sound moves at what speed", "how quickly does sound go"]
    reply:
    - "About 343 metres a second in air at room temperature, or roughly a kilometre every three seconds."
  zh:
    say: ["声速是多少？", "声音传得有多快", "声音的速度", "声音每秒走多远", "声音在空气中的传播速度是多少", "音速有多快"]
    reply:
    - "常温空气中约每秒340米，差不多三秒走一公里。"
fact-sunlight-time:
  mood: neutral
  act: ask_fact
  en:
    say: ["how long does sunlight take to reach Earth?", "time for light to get here from the sun", "How many minutes does the Sun's light take to reach us?", "how long for light to travel from sun to earth", "sunlight takes how long to arrive", "how long is light's trip from the Sun to us"]
    reply:
    - "About eight minutes and twenty seconds, so you always see the Sun slightly in the past."
  zh:
    say: ["太阳光到地球要多久？", "阳光多长时间到达地球", "光从太阳过来要几分钟", "太阳光照到地球需要多少时间", "阳光到我们这儿要走多久", "光从太阳到地球用时多少"]
    reply:
    - "大约8分20秒，所以我们看到的总是八分多钟前的太阳。"
fact-light-year:
  mood: neutral
  act: ask_fact
  en:
    say: ["what is a light year?", "define light year", "What does light-year mean?", "explain what a light year is", "what's meant by a lightyear", "meaning of a light year"]
    reply:
    - "It's the distance light travels in a year, about 9.46 trillion kilometres."
  zh:
    say: ["什么是光年？", "光年的定义", "光年是什么意思", "解释一下光年", "光年指的是什么", "啥叫光年"]
    reply:
    - "光年是距离单位，指光一年走过的路程，约9.46万亿公里。"
fact-sun-rises:
  mood: neutral
  act: ask_fact
  en:
    say: ["which direction does the sun rise?", "where does the sun come up", "Does the sun rise in the east or west?", "what direction is sunrise", "which side does the sun rise on", "the sun rises in which direction"]
    reply:
    - "The Sun rises in the east, roughly speaking, because the Earth spins from west to east."
  zh:
    say: ["太阳从哪边升起？", "日出在哪个方向", "太阳是从东边还是西边出来", "太阳打哪边出来", "太阳升起的方向是哪边", "早上太阳从什么方向升起"]
    reply:
    - "大致从东边升起，因为地球是自西向东转的。"
fact-water-boils:
  mood: neutral
  act: ask_fact
  en:
    say: ["at what temperature does water boil?", "boiling point of water", "How hot must water be to boil?", "water boils at how many degrees", "what's water's boiling point", "what temp does water boil at"]
    reply:
    - "At sea level, 100 degrees Celsius, or 212 Fahrenheit. It boils at a lower temperature up a mountain."
  zh:
    say: ["水多少度烧开？", "水的沸点", "水要多热才沸腾", "水在几度沸腾", "水的沸点是多少度", "水烧到多少度会开"]
    reply:
    - "标准大气压下是100摄氏度，海拔越高，沸点越低。"
fact-water-freezes:
  mood: neutral
  act: ask_fact
  en:
    say: ["at what temperature does water freeze?", "freezing point of water", "How cold must water be to turn to ice?", "water freezes at how many degrees", "what's water's freezing point", "what temp does water freeze at"]
    reply:
    - "Fresh water freezes at 0 degrees Celsius, or 32 Fahrenheit. Salt pushes that lower."
  zh:
    say: ["水多少度结冰？", "水的冰点", "水要多冷才会冻住", "水在几度凝固", "水的凝固点是多少", "水到多少度变成冰"]
    reply:
    - "通常是0摄氏度，加了盐就得更冷才结冰。"
fact-water-formula:
  mood: neutral
  act: ask_fact
  en:
    say: ["what's the chemical formula for water?", "formula of water", "How do you write water in chemistry?", "water's molecular formula", "what is water's chemical formula", "give me the formula for a water molecule"]
    reply:
    - "It's H2O: two hydrogen atoms joined to one oxygen atom."
  zh:
    say: ["水的化学式是什么？", "水的分子式", "水用化学式怎么写", "水分子的化学式是啥", "请问水的分子式怎么写", "化学里水怎么表示"]
    reply:
    - "是H₂O，一个水分子由两个氢原子和一个氧原子组成。"
fact-air:
  mood: neutral
  act: ask_fact
  en:
    say: ["what is air made of?", "what gases are in the air", "What's the composition of air?", "which gases make up the atmosphere", "what's in the air we breathe", "air consists of what"]
    reply:
    - "Dry air is about 78 per cent nitrogen and 21 per cent oxygen. The rest is mostly argon, with a little carbon dioxide."
  zh:
    say: ["空气是由什么组成的？", "空气里有哪些气体", "空气的成分是什么", "大气由哪些气体构成", "我们呼吸的空气里有啥", "空气包含什么成分"]
    reply:
    - "约78%是氮气，21%是氧气，剩下主要是氩气，还有少量二氧化碳。"
fact-elements:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many elements are in the periodic table?", "number of chemical elements", "How many known elements are there?", "the periodic table has how many elements", "how many elements have been discovered", "periodic table element count"]
    reply:
    - "There are 118 named elements, running from hydrogen to oganesson."
  zh:
    say: ["元素周期表有多少种元素？", "化学元素有几种", "已知元素一共多少个", "周期表里有几个元素", "人类发现了多少种元素", "元素总数是多少"]
    reply:
    - "已命名的有118种，排在第一位的是氢。"
fact-states-matter:
  mood: neutral
  act: ask_fact
  en:
    say: ["what are the states of matter?", "name the states of matter", "Which states can matter be in?", "list the basic states of matter", "what are the main phases of matter", "matter comes in which states"]
    reply:
    - "Solid, liquid and gas are the everyday three. Plasma, the stuff of stars, is the usual fourth."
  zh:
    say: ["物质有哪几种状态？", "物质的状态有哪些", "物态都有什么", "列一下物质的基本状态", "物质主要有哪些形态", "常见的物态是哪几种"]
    reply:
    - "常见的是固态、液态和气态，第四种是等离子态，恒星就是这种状态。"
fact-absolute-zero:
  mood: neutral
  act: ask_fact
  en:
    say: ["what temperature is absolute zero?", "how cold is absolute zero", "What's the lowest possible temperature?", "absolute zero in degrees", "how many degrees is absolute zero", "what is the coldest anything can be"]
    reply:
    - "Absolute zero is minus 273.15 degrees Celsius, or 0 kelvin. You can get very close but never quite reach it."
  zh:
    say: ["绝对零度是多少度？", "绝对零度有多冷", "理论上的最低温度是多少", "绝对零度等于几度", "温度的下限是多少", "最冷能冷到多少度"]
    reply:
    - "零下273.15摄氏度，也就是0开尔文，只能接近，无法达到。"
fact-rainbow-colours:
  mood: neutral
  act: ask_fact
  en:
    say: ["what are the colours of the rainbow?", "list the rainbow colors", "Which colours are in a rainbow?", "name the seven rainbow colours", "rainbow colours please", "what colors make up a rainbow"]
    reply:
    - "Traditionally seven: red, orange, yellow, green, blue, indigo and violet, with red on the outside."
  zh:
    say: ["彩虹有哪些颜色？", "彩虹的七种颜色是什么", "彩虹是哪七色", "列一下彩虹的颜色", "彩虹由什么颜色组成", "彩虹都有啥颜色"]
    reply:
    - "通常说七种：红、橙、黄、绿、蓝、靛、紫，红色在最外圈。"
fact-primary-colours:
  mood: neutral
  act: ask_fact
  en:
    say: ["what are the primary colours?", "name the primary colors", "Which colours are primary?", "list the three primary colours", "the 3 primary colors", "which three colours are the primaries"]
    reply:
    - "In art class, red, yellow and blue. For light they're red, green and blue, and printers use cyan, magenta and yellow."
  zh:
    say: ["三原色是什么？", "三原色是哪三种", "哪些颜色是原色", "列一下三原色", "三原色指哪几个颜色", "请问三原色有哪些"]
    reply:
    - "美术课上说红黄蓝；光的三原色是红绿蓝；印刷用青、品红和黄。"
fact-blue-yellow:
  mood: neutral
  act: ask_fact
  en:
    say: ["what do blue and yellow make?", "blue plus yellow", "What colour do you get mixing yellow and blue?", "mix blue with yellow and you get what", "yellow and blue paint make which color", "what happens to the colour if I mix blue and yellow"]
    reply:
    - "Blue and yellow paint make green. More yellow takes it towards lime."
  zh:
    say: ["蓝色加黄色是什么颜色？", "蓝加黄等于什么色", "黄色和蓝色混合是啥颜色", "蓝黄调在一起是什么色", "黄颜料加蓝颜料变什么色", "把蓝和黄混起来得到什么颜色"]
    reply:
    - "蓝黄颜料调在一起是绿色，黄多一点就偏嫩绿。"
fact-pi:
  mood: neutral
  act: ask_fact
  en:
    say: ["what is pi?", "value of pi", "What number is pi?", "what does π equal", "tell me what pi is", "how much is pi"]
    reply:
    - "Pi is a circle's circumference divided by its diameter, about 3.14159. Its digits never end or settle into a repeating pattern."
  zh:
    say: ["圆周率是多少？", "π等于多少", "圆周率的值", "π是什么数", "告诉我圆周率是几", "派等于几"]
    reply:
    - "约等于3.14159，是圆的周长除以直径，小数位无限不循环。"
fact-prime:
  mood: neutral
  act: ask_fact
  en:
    say: ["what is a prime number?", "define prime number", "What does it mean for a number to be prime?", "explain prime numbers", "what makes a number prime", "what are primes"]
    reply:
    - "A prime is a whole number above 1 that only 1 and itself divide exactly, like 2, 3, 5, 7 and 11."
  zh:
    say: ["什么是质数？", "质数的定义", "素数是什么意思", "解释一下质数", "什么样的数叫质数", "啥是素数"]
    reply:
    - "大于1、只能被1和自己整除的整数，比如2、3、5、7、11。"
fact-triangle-angles:
  mood: neutral
  act: ask_fact
  en:
    say: ["what do the angles of a triangle add up to?", "sum of angles in a triangle", "How many degrees are in a triangle?", "total of a triangle's interior angles", "a triangle's angles make how many degrees", "triangle angle sum"]
    reply:
    - "They add up to 180 degrees, for any triangle on a flat surface."
  zh:
    say: ["三角形内角和是多少？", "三角形三个角加起来几度", "三角形的内角和", "三角形一共多少度", "三角形内角加起来等于多少", "请问三角形内角总和是几度"]
    reply:
    - "180度，平面上的三角形不管什么形状都一样。"
fact-circle-degrees:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many degrees are in a circle?", "degrees in a full circle", "How many degrees is one full turn?", "a circle has how many degrees", "number of degrees in a complete rotation", "how many degrees all the way round"]
    reply:
    - "A full circle is 360 degrees, which is four right angles."
  zh:
    say: ["一个圆有多少度？", "圆周是几度", "转一整圈是多少度", "周角等于多少度", "一圈有几度", "整个圆一共多少度"]
    reply:
    - "一整圈是360度，正好是四个直角。"
fact-pythagoras:
  mood: neutral
  act: ask_fact
  en:
    say: ["what is the Pythagorean theorem?", "pythagoras theorem", "What does Pythagoras' theorem say?", "explain the pythagorean theorem", "state Pythagoras's theorem", "what's the rule for the sides of a right triangle"]
    reply:
    - "In a right-angled triangle, the squares of the two shorter sides add up to the square of the longest, as with 3, 4 and 5."
  zh:
    say: ["什么是勾股定理？", "勾股定理的内容", "勾股定理说的是什么", "解释一下勾股定理", "毕达哥拉斯定理是啥", "直角三角形三边有什么关系"]
    reply:
    - "直角三角形两条直角边的平方和等于斜边的平方，比如勾三股四弦五。"
fact-circle-area:
  mood: neutral
  act: ask_fact
  en:
    say: ["what's the formula for the area of a circle?", "area of a circle", "How is a circle's area calculated?", "circle area formula", "how do you work out the area of a circle", "what does the area of a circle equal"]
    reply:
    - "It's pi times the radius squared. A circle of radius 10 has an area of about 314."
  zh:
    say: ["圆的面积公式是什么？", "圆面积怎么算", "圆的面积等于什么", "求圆面积的公式", "怎么计算一个圆的面积", "圆形面积咋求"]
    reply:
    - "圆周率乘以半径的平方。半径是10，面积就约等于314。"
fact-hexagon:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many sides does a hexagon have?", "sides on a hexagon", "A hexagon has how many sides?", "number of sides of a hexagon", "how many edges has a hexagon got", "hexagon side count"]
    reply:
    - "A hexagon has six sides, like each cell in a honeycomb."
  zh:
    say: ["六边形有几条边？", "六角形几条边", "一个六边形有多少条边", "六边形的边数是多少", "正六边形共有几条边", "请问六角形有多少边"]
    reply:
    - "六条边，蜂巢里的小格子就是这个形状。"
fact-mile-km:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many kilometres are in a mile?", "one mile in km", "What is a mile in kilometers?", "a mile equals how many km", "how long is one mile in kilometres", "convert a mile to kilometres"]
    reply:
    - "One mile is about 1.609 kilometres, so five miles is very nearly eight."
  zh:
    say: ["一英里是多少公里？", "一英里等于几公里", "1英里合多少千米", "一英里换算成公里是多少", "一英里有几千米", "一个英里折合多少公里"]
    reply:
    - "一英里约等于1.609公里，五英里差不多是八公里。"
fact-inch-cm:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many centimetres are in an inch?", "one inch in cm", "What is an inch in centimeters?", "an inch equals how many cm", "how long is one inch in centimetres", "convert an inch to centimetres"]
    reply:
    - "One inch is exactly 2.54 centimetres, and twelve of them make a foot."
  zh:
    say: ["一英寸是多少厘米？", "一英寸等于几厘米", "1英寸合多少公分", "一英寸换算成厘米是多少", "一英寸有几公分", "一个英寸折合多少厘米"]
    reply:
    - "一英寸正好是2.54厘米，十二英寸是一英尺。"
fact-kilo-pounds:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many pounds are in a kilogram?", "one kilo in pounds", "What is a kilogram in lbs?", "a kg equals how many pounds", "how heavy is one kilo in pounds", "convert a kilogram to pounds"]
    reply:
    - "One kilogram is about 2.2 pounds, so double it and add a tenth of the result."
  zh:
    say: ["一公斤是多少磅？", "一千克等于几磅", "1公斤合多少磅", "一公斤换算成磅是多少", "一千克有几磅", "一公斤折合多少磅"]
    reply:
    - "一公斤约等于2.2磅，反过来一磅约454克。"
fact-celsius-fahrenheit:
  mood: neutral
  act: ask_fact
  en:
    say: ["how do you convert Celsius to Fahrenheit?", "celsius to fahrenheit formula", "What's the formula for turning C into F?", "how is fahrenheit worked out from celsius", "rule for changing Celsius into Fahrenheit", "how to get from centigrade to fahrenheit"]
    reply:
    - "Multiply by 1.8 and add 32. So 20 degrees Celsius is 68 Fahrenheit."
  zh:
    say: ["摄氏度怎么换算成华氏度？", "摄氏转华氏的公式", "摄氏度变华氏度怎么算", "由摄氏度怎么求华氏度", "摄氏换华氏的方法是什么", "怎样把摄氏温度转成华氏温度"]
    reply:
    - "乘以1.8再加32。比如20摄氏度就是68华氏度。"
fact-byte:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many bits are in a byte?", "bits in a byte", "A byte is how many bits?", "number of bits per byte", "how many bits make one byte", "one byte in bits"]
    reply:
    - "Eight bits make a byte, enough for 256 different values."
  zh:
    say: ["一个字节有多少位？", "一字节几比特", "1字节等于多少位", "每个字节的位数是多少", "多少比特是一个字节", "一个字节由几个二进制位组成"]
    reply:
    - "一个字节是8位，能表示256种不同的值。"
fact-alphabet:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many letters are in the English alphabet?", "letters in the alphabet", "How many letters does the alphabet have?", "number of letters from a to z", "english has how many letters", "alphabet letter count"]
    reply:
    - "The English alphabet has 26 letters, and E is the one that works hardest."
  zh:
    say: ["英文字母有多少个？", "英语一共几个字母", "英文字母表有多少字母", "从A到Z有几个字母", "英语字母的数量是多少", "请问英文有几个字母"]
    reply:
    - "英文一共26个字母，其中用得最多的是E。"
fact-languages:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many languages are there in the world?", "number of languages worldwide", "How many languages are spoken on Earth?", "the world has how many languages", "how many human languages exist", "total living languages"]
    reply:
    - "Roughly 7,000. The figure is loose because the line between a language and a dialect is blurry."
  zh:
    say: ["世界上有多少种语言？", "全球一共几种语言", "地球上的语言有多少种", "人类语言总数是多少", "全世界的人说多少种语言", "现存语言有多少种"]
    reply:
    - "大约七千种。语言和方言的界线不好划，所以只有约数。"
fact-deck-cards:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many cards are in a deck?", "cards in a pack of playing cards", "How many cards does a standard deck have?", "number of cards in a deck", "a pack of cards has how many", "how many playing cards in a full set"]
    reply:
    - "A standard deck has 52 cards in four suits of 13, or 54 with both jokers."
  zh:
    say: ["一副扑克牌有多少张？", "扑克牌一共几张", "一副牌多少张", "标准扑克的张数是多少", "整副扑克有几张牌", "请问一副纸牌有多少张"]
    reply:
    - "连大小王共54张，去掉是52张，四种花色各13张。"
fact-chessboard:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many squares are on a chessboard?", "squares on a chess board", "A chessboard has how many squares?", "number of squares on a chessboard", "how many spaces does a chess board have", "chessboard square count"]
    reply:
    - "There are 64 squares, eight by eight, half light and half dark."
  zh:
    say: ["国际象棋棋盘有多少格？", "国际象棋一共几个格子", "国际象棋盘的格数是多少", "国际象棋的棋盘有几格", "西洋棋棋盘多少格", "请问国际象棋盘上有多少方格"]
    reply:
    - "横竖各八格，一共64格，深浅各一半。"
fact-piano-keys:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many keys does a piano have?", "keys on a piano", "How many keys are on a full-size piano?", "number of piano keys", "a standard piano has how many keys", "piano key count"]
    reply:
    - "A standard piano has 88 keys: 52 white and 36 black."
  zh:
    say: ["钢琴有多少个键？", "钢琴几个琴键", "标准钢琴一共多少键", "钢琴的琴键数量是多少", "一架钢琴有几个键", "钢琴黑白键加起来多少个"]
    reply:
    - "标准钢琴有88个键，52个白键，36个黑键。"
fact-spider-legs:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many legs does a spider have?", "spider legs count", "How many legs has a spider?", "number of legs on a spider", "spiders have how many legs", "how many legs have spiders got"]
    reply:
    - "A spider has eight legs, one of the things that sets it apart from insects."
  zh:
    say: ["蜘蛛有几条腿？", "蜘蛛多少只脚", "一只蜘蛛有多少条腿", "蜘蛛的腿有几条", "蜘蛛长了几只脚", "请问蜘蛛几条腿"]
    reply:
    - "八条腿。蜘蛛属于蛛形纲，并不是昆虫。"
fact-insect-legs:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many legs does an insect have?", "insect legs count", "How many legs do insects have?", "number of legs on an insect", "an insect has how many legs", "how many legs have insects got"]
    reply:
    - "Adult insects have six legs, all attached to the middle section, the thorax."
  zh:
    say: ["昆虫有几条腿？", "昆虫多少只脚", "一只昆虫有多少条腿", "昆虫的腿有几条", "昆虫长了几只脚", "请问昆虫几条腿"]
    reply:
    - "成虫有六条腿，也就是三对，都长在胸部。"
fact-octopus-hearts:
  mood: neutral
  act: ask_fact
  en:
    say: ["how many hearts does an octopus have?", "octopus heart count", "How many hearts has an octopus got?", "number of hearts in an octopus", "octopuses have how many hearts", "how many hearts are inside an octopus"]
    reply:
    - "Three. Two pump blood through the gills, and the third serves the rest of the body."
  zh:
    say: ["章鱼有几个心脏？", "章鱼多少颗心", "一只章鱼有几颗心脏", "章鱼的心脏数量是多少", "八爪鱼有几个心脏", "请问章鱼长了几颗心"]
    reply:
    - "三颗。两颗给鳃供血，一颗负责全身。"
fact-ww2-end:
  mood: neutral
  act: ask_fact
  en:
    say: ["when did the Second World War end?", "when did ww2 end", "What year did World War II finish?", "end date of world war 2", "when was WWII over", "in which year did World War Two end"]
    reply:
    - "In 1945. Germany surrendered in May, and Japan signed its surrender on 2 September."
  zh:
    say: ["第二次世界大战什么时候结束的？", "二战哪年结束", "二战结束的时间", "二战是何时结束的", "第二次世界大战结束于哪一年", "二战啥时候打完的"]
    reply:
    - "1945年。德国5月投降，日本8月15日宣布投降，9月2日正式签字。"
fact-ww2-start:
  mood: neutral
  act: ask_fact
  en:
    say: ["when did the Second World War start?", "when did ww2 begin", "What year did World War II break out?", "start date of world war 2", "when did WWII kick off", "in which year did World War Two begin"]
    reply:
    - "It's usually dated from 1 September 1939, when Germany invaded Poland. China and Japan had been in full-scale war since 1937."
  zh:
    say: ["第二次世界大战什么时候开始的？", "二战哪年爆发", "二战开始的时间", "二战是何时爆发的", "第二次世界大战开始于哪一年", "二战啥时候打起来的"]
    reply:
    - "一般从1939年9月1日德国入侵波兰算起，亚洲的战事开始得更早。"
fact-ww1-dates:
  mood: neutral
  act: ask_fact
  en:
    say: ["when was the First World War?", "ww1 dates", "What years was World War I fought?", "when did world war 1 take place", "when did WWI start and end", "which years did the Great War span"]
    reply:
    - "It ran from July 1914 until the armistice of 11 November 1918."
  zh:
    say: ["第一次世界大战是什么时候？", "一战的起止时间", "一战是哪年到哪年", "一战发生在什么时候", "第一次世界大战何时开始何时结束", "一战是哪几年打的"]
    reply:
    - "从1914年7月打到1918年11月11日停战，四年多。"
fact-moon-landing:
  mood: neutral
  act: ask_fact
  en:
    say: ["when did humans first land on the Moon?", "year of the first moon landing", "When was the Apollo 11 landing?", "when did people first walk on the moon", "date of the first crewed moon landing", "what year did man first reach the Moon's surface"]
    reply:
    - "In July 1969. Apollo 11 landed on the 20th, with Neil Armstrong and Buzz Aldrin aboard the lander."
  zh:
    say: ["人类第一次登月是什么时候？", "首次登月是哪年", "阿波罗11号什么时候登月的", "人类何时第一次踏上月球", "第一次载人登月的时间", "人类哪一年登上月球"]
    reply:
    - "1969年7月，阿姆斯特朗和奥尔德林乘阿波罗11号登上了月球。"
fact-first-in-space:
  mood: neutral
  act: ask_fact
  en:
    say: ["who was the first person in space?", "first human in space", "Who went to space first?", "name the first man in space", "who was the first person to travel into space", "which person first flew in space"]
    reply:
    - "Yuri Gagarin of the Soviet Union, who orbited the Earth on 12 April 1961."
  zh:
    say: ["第一个进入太空的人是谁？", "世界上第一位宇航员", "谁最先上的太空", "人类首位进入太空的是谁", "第一个飞上太空的人叫什么", "最早去太空的是哪个人"]
    reply:
    - "是苏联的尤里·加加林，1961年4月12日绕地球飞了一圈。"
fact-chinese-zodiac:
  mood: neutral
  act: ask_fact
  en:
    say: ["what are the Chinese zodiac animals?", "list the twelve chinese zodiac signs", "Which animals are in the Chinese zodiac?", "name the 12 animals of the chinese years", "chinese zodiac animals please", "what animals make up the Chinese zodiac"]
    reply:
    - "In order: rat, ox, tiger, rabbit, dragon, snake, horse, goat, monkey, rooster, dog and pig."
  zh:
    say: ["十二生肖有哪些？", "列一下十二生肖", "十二生肖是哪些动物", "十二属相都是什么", "生肖都有啥", "十二生肖分别是什么"]
    reply:
    - "依次是鼠、牛、虎、兔、龙、蛇、马、羊、猴、鸡、狗、猪。"
fact-four-inventions:
  mood: neutral
  act: ask_fact
  en:
    say: ["what are the four great inventions of China?", "china's four great inventions", "Name the Four Great Inventions.", "which are the four great ancient chinese inventions", "list the 4 great inventions of ancient China", "what four inventions is ancient China famed for"]
    reply:
    - "They are papermaking, printing, gunpowder and the compass."
  zh:
    say: ["四大发明是什么？", "中国古代四大发明", "四大发明是哪四个", "列一下四大发明", "四大发明都有啥", "我国四大发明分别是什么"]
    reply:
    - "是造纸术、印刷术、火药和指南针。"
