# Model-written chat sentences by mood (negation, contrast, charged but neutral wording, flat news), for training the emotion classifier.
neutral:
  en: [
    "Who wrote Les Misérables?", "When did Mozart die?", "What is the Great Depression?", "Sharks kill few people.", "Where is the Dead Sea?", "How hot does Death Valley get?", "who directed Raging Bull", "What is Angry Birds?", "Who painted The Scream?", "What's Crime and Punishment about?",
    "How did the dinosaurs die out?", "When did the Titanic sink?", "What caused the Black Death?", "are killer whales dolphins", "Who was Ivan the Terrible?", "Who sang Happy?", "Who composed Ode to Joy?", "Where is the Cape of Good Hope?", "What comes in a Happy Meal?", "Who starred in It's a Wonderful Life?",
    "why do onions make you cry", "What is the fear of spiders called?", "How do vaccines prevent disease?", "When did the Second World War end?", "Who killed Julius Caesar?", "Is Hamlet a tragedy?", "What's a weeping willow?", "Tell me about the Day of the Dead", "What is a Tasmanian devil?", "How long do mayflies live before they die?",
    "Who wrote The Grapes of Wrath?", "what is the Surprise Symphony", "Who wrote Amazing Grace?", "What are the seven wonders of the world?", "How do dung beetles navigate?", "What is a slime mould?", "Why does durian smell?", "What is Rotten Tomatoes?", "What does gross domestic product mean?", "How do sewers work?",
    "Who wrote One Hundred Years of Solitude?", "Who publishes Lonely Planet?", "When was Heartbreak Hotel released?", "Is Tears for Fears a British band?", "What kind of music do the Killers play?", "Who was in the Grateful Dead?", "How many Fast and Furious films are there?", "what year did Love Actually come out", "Who wrote The Importance of Being Earnest?", "Where is the Bridge of Sighs?",
    "What causes earthquakes?", "Which snake is the most venomous?", "How do hurricanes get their names?", "What destroyed Pompeii?", "Why did Rome fall?", "What is a tropical depression?", "What does sudden death mean in golf?", "What's a stress test in engineering?", "What is metal fatigue?", "how does a shock absorber work",
    "Who won the 1998 World Cup?", "Who lost the Battle of Waterloo?", "Which film won best picture in 1994?", "Why is seven considered lucky?", "How do people celebrate Diwali?", "What is the happiest country in the world?", "Do elephants grieve?", "Can dogs feel guilt?", "What part of the brain controls anger?", "How do you say sad in French?",
    "What's another word for furious?", "How do you spell embarrassed?", "Define melancholy", "What does disgust mean?", "Is anxiety a noun?", "Why do people wear black at funerals?", "How many wives did Henry VIII divorce?", "How do painkillers work?", "What is a broken chord?", "Who wrote Paradise Lost?",
    "Tell me about the Reign of Terror", "Recommend a horror film", "Can you suggest a sad song?", "Name a good murder mystery", "Know any books about war?", "Do you ever get angry?", "Are you afraid of anything?", "Do you like scary stories?", "What makes people happy?", "Can a program feel lonely?",
    "Beethoven died in 1827.", "Macbeth is a tragedy.", "The Dead Sea is very salty.", "Lions kill their prey by biting the neck.", "Bees die after they sting.", "Stephen King wrote Misery.", "The Great Fire of London was in 1666.", "Vultures feed on dead animals.", "Blue cheese is made with mould.", "Soap kills some germs.",
    "The blues is often about heartbreak.", "Fear is a basic emotion.", "Venus was the goddess of love.", "The Lakers are a team with many titles.", "Hair is made of dead cells.", "The Hundred Years' War lasted 116 years.", "Trees lose their leaves in autumn.", "Some frogs are poisonous.", "Stars explode when they die, if they're big enough.", "Worms break down rotting leaves.",
    "I'm reading Death on the Nile", "we're studying the plague in history", "I work in a hospital", "My uncle is a funeral director.", "I'm a divorce lawyer", "She researches cancer cells.", "I sell accident insurance", "I'm watching Breaking Bad", "the pub is called the Jolly Sailor", "I'm just killing time",
    "My essay is on grief in Victorian poetry.", "I did deadlifts this morning", "Our street is a dead end.", "I teach a class on conflict resolution", "He works in pest control.", "The film is called The Pursuit of Happyness.", "my neighbour's name is Joy", "I'm listening to Panic! at the Disco", "We use the emergency exit for deliveries.", "I'm deadheading the roses",
    "I'm not angry", "I'm not angry, just asking", "I'm not upset, I was only wondering", "not sad, just quiet", "I'm not scared of dogs", "I'm not surprised", "It didn't shock me.", "I'm not annoyed with you", "it doesn't bother me", "I don't mind either way",
    "I'm neither happy nor sad", "no strong feelings about it", "It wasn't good or bad, just ordinary.", "I'm not worried about it either way", "I don't find it disgusting", "Spiders don't frighten me.", "I'm not complaining, just describing it", "I don't hate it, I don't love it", "nothing's wrong, I was just thinking", "I'm not crying, it's the onions",
    "I'm not in a hurry", "I haven't had lunch yet", "I don't drive", "I didn't go out today", "We don't have a television.", "I've never been to Spain", "it's not far from here", "I don't take sugar", "The shop isn't open on Sundays.", "I can't remember the title",
    "No, not yet", "not really", "I haven't decided", "I don't know much about opera", "Tomatoes aren't vegetables.", "Penguins can't fly.", "He isn't my brother, he's my cousin.", "I no longer use that email address", "It's not Tuesday, it's Wednesday.", "nothing much happened",
    "I thought it was at three but it's at four", "I was going to walk but I took the bus", "I used to drink tea but now it's coffee", "It looks blue but it's really green.", "I'm not tired yet", "I'm not ill, it's a routine appointment", "nobody died, it's just the name of the band", "We weren't arguing, just comparing notes.", "I wasn't fired, I moved desks", "I didn't lose it, it's in my bag",
    "I don't like olives", "not a big fan of jazz", "I'm not into football", "Running isn't really my thing.", "I don't care for liquorice", "the tones are the hardest bit", "it's a bit pricey", "The glaze can be tricky.", "I wouldn't say I'm excited or nervous", "No offence taken.",
    "My exam is on Thursday.", "The results come out in June.", "I have an interview at ten", "The pass mark is sixty.", "I passed the post office on the way", "I passed him the salt", "My sister lives abroad.", "my dog is a beagle", "My grandad was a train driver.", "I get paid monthly",
    "The rent is due on the first.", "My girlfriend works in a library.", "The wedding venue is near the station.", "My boss is called Helen.", "The flight leaves at noon.", "I left work at five", "We broke the journey in York.", "I dropped the kids at school", "The pots get fired on Fridays.", "We split the bill.",
    "hello", "good morning", "Good night", "see you later", "ok", "I see", "how are you?", "what's your name", "tell me more", "let's talk about something else",
    "I had toast for breakfast", "just waiting for the bus", "I cleaned the garage yesterday", "I'm going to repaint the kitchen", "I live in Leeds", "about three years", "twice a week", "It takes about two hours.", "mostly crime novels", "I'm studying chemistry",
    "What's the capital of Peru?", "how do I boil an egg", "What is 12 times 14?", "Is it going to rain tomorrow?", "How do I get rid of weeds?", "How do I kill a process on Linux?", "What's the best way to store bread?", "Why isn't Pluto a planet?", "Don't cats see in the dark?", "Isn't Canberra the capital?",
    "Who wrote Great Expectations?", "What is Bleak House about?", "How old was Keats when he died?", "What was the Wall Street Crash?", "Tell me about the Irish famine", "Who was Alexander the Great?", "What's a Bloody Mary made of?", "What is laughing gas?", "Where are the Badlands?", "Is Despicable Me a cartoon?",
    ]
  zh: [
    "《悲惨世界》是谁写的", "莫扎特是哪年去世的？", "什么是大萧条？", "鲨鱼其实很少咬死人。", "死海在哪里", "死亡谷有多热？", "《愤怒的葡萄》讲的是什么", "愤怒的小鸟是什么游戏", "《呐喊》是谁画的", "《罪与罚》的作者是谁？",
    "恐龙是怎么灭绝的", "泰坦尼克号哪年沉没的？", "黑死病是什么引起的", "杀人鲸是海豚吗", "伊凡雷帝是谁", "《快乐崇拜》是谁唱的", "《欢乐颂》是谁作曲的？", "好望角在哪个国家", "开心果产自哪里", "《美丽人生》是谁演的",
    "切洋葱为什么会流泪", "恐高症英语怎么说", "疫苗是怎么预防疾病的？", "二战是什么时候结束的", "凯撒是被谁杀死的", "莎士比亚四大悲剧是哪几部？", "孟姜女哭长城是什么故事", "介绍一下墨西哥亡灵节", "魔鬼鱼是什么鱼", "蜉蝣多久就会死？",
    "《伤逝》是鲁迅写的吗", "《惊愕交响曲》是谁的作品", "惊蛰是几月几号", "世界七大奇迹有哪些？", "屎壳郎怎么辨别方向", "黏菌是什么", "臭豆腐是怎么做的", "烂番茄是什么网站", "毛豆腐上的霉是什么菌", "下水道是怎么工作的？",
    "《百年孤独》是谁写的", "《孤独星球》是什么书", "《伤心太平洋》是哪年的歌", "痛仰乐队是哪里的", "《这个杀手不太冷》的导演是谁", "《少年维特的烦恼》讲什么", "《速度与激情》一共几部？", "《真爱至上》哪年上映的", "《夏洛特烦恼》是谁主演的", "叹息桥在哪儿",
    "地震是怎么形成的？", "最毒的蛇是哪种", "台风的名字是怎么起的", "庞贝城是怎么毁灭的", "罗马帝国为什么灭亡", "什么是低气压", "比赛里的突然死亡法是什么意思", "压力单位有哪些", "什么叫金属疲劳", "减震器的原理是什么",
    "1998年世界杯谁赢了", "赤壁之战是谁输了？", "哪部电影拿了1994年的奥斯卡", "为什么八是幸运数字", "印度人怎么庆祝排灯节", "世界上最幸福的国家是哪个", "大象会悲伤吗", "狗会内疚吗？", "大脑哪个部位控制愤怒", "难过用法语怎么说",
    "生气的近义词有哪些", "尴尬两个字怎么写", "忧郁是什么意思", "厌恶的恶读第几声", "杞人忧天出自哪里", "葬礼上为什么穿黑色", "亨利八世离过几次婚", "止痛药是怎么起作用的", "乐极生悲是什么意思", "《失乐园》是谁写的",
    "讲讲安史之乱", "推荐一部恐怖片", "有没有伤感一点的歌？", "推荐一本写谋杀案的小说", "有什么关于战争的书", "你会生气吗", "你有害怕的东西吗？", "你喜欢鬼故事吗", "人为什么会快乐", "程序会觉得孤独吗",
    "贝多芬死于1827年。", "《雷雨》是一部悲剧。", "死海的盐度很高", "狮子靠咬住脖子杀死猎物。", "蜜蜂蜇人以后会死", "《活着》是余华写的。", "伦敦大火发生在1666年。", "秃鹫吃动物尸体", "腐乳是用霉菌发酵的。", "酒精可以杀菌",
    "很多宋词写的是离愁。", "恐惧是一种基本情绪。", "维纳斯是爱神", "喜鹊属于鸦科。", "头发是由死细胞构成的", "百年战争打了一百一十六年。", "苦瓜是葫芦科的", "有些青蛙有毒。", "恒星也有死亡的一天", "蚯蚓会分解腐烂的叶子。",
    "我在看《尼罗河上的惨案》", "历史课正在讲鼠疫", "我在医院上班", "我叔叔在殡仪馆工作。", "我是打离婚官司的律师", "她研究癌细胞", "我是卖意外险的", "我在看《绝命毒师》", "那家店叫喜茶", "我就是打发一下时间",
    "我的论文写的是悼亡诗。", "我骑的是死飞", "我们这条路是死胡同", "我教危机管理这门课", "他是做灭蟑螂这行的。", "那部电影叫《当幸福来敲门》", "我邻居叫乐乐", "我住在幸福路", "送货走的是紧急通道", "午饭点了份伤心凉粉",
    "我没生气", "我没生气，就是问问", "我没有不高兴，只是好奇", "不是难过，就是话少", "我不怕狗", "我并不意外", "这没什么好吃惊的。", "我没嫌你烦", "我不介意", "我都行，无所谓",
    "说不上开心，也说不上难过", "没什么特别的感觉", "不好不坏，就那样。", "谈不上担心", "我不觉得恶心", "蜘蛛吓不到我", "我不是抱怨，就是说一下情况", "不讨厌，也谈不上喜欢", "没事，我刚才在想事情", "我没哭，是在切洋葱",
    "我不着急", "还没吃午饭", "我不开车", "今天没出门", "我们家没有电视。", "我没去过西班牙", "离这儿不远", "我喝咖啡不加糖", "那家店周日不开门。", "想不起来叫什么了",
    "还没有", "不一定", "还没想好", "我不太懂京剧", "鲸鱼不是鱼。", "企鹅不会飞", "他不是我亲哥，是表哥", "那个邮箱我不用了", "今天不是周二，是周三。", "没发生什么事",
    "我以为是三点，其实是四点", "本来想走路，后来坐了公交", "以前喝茶，现在喝咖啡", "看着是蓝的，其实是绿的。", "我还不困", "我没生病，就是例行体检", "没人去世，那只是歌名", "我们没吵架，是在对答案", "我没被开除，只是换了工位", "没丢，在我包里",
    "我不喜欢香菜", "不太爱听爵士", "我对足球不感兴趣", "跑步不太适合我。", "我不爱吃甜的", "声调是最难的部分", "稍微有点贵", "上釉不太好掌握。", "既不兴奋也不紧张", "我没往心里去",
    "我周四考试。", "成绩六月份出", "十点有个面试", "及格线是六十分。", "我路过了邮局", "我把衣服挂了起来", "我姐住在国外。", "我家狗是比格", "我爷爷以前是火车司机。", "工资是按月发的",
    "房租每月一号交。", "我女朋友在图书馆工作", "办婚礼的酒店在车站旁边", "我们老板姓何。", "航班中午起飞", "我五点就走了", "我们中途在武汉换车", "我刚把孩子送到学校", "电话我先挂了", "饭钱我们分了一下",
    "你好", "早上好", "晚安", "回头聊", "嗯嗯", "知道了", "你好吗？", "你叫什么名字", "接着说", "换个话题吧",
    "早饭吃的包子", "在等公交", "昨天收拾了一下车库", "我打算把厨房重新刷一遍", "我住在合肥", "三年左右", "一周两次", "大概要两个小时。", "主要是犯罪小说", "我是学化学的",
    "秘鲁的首都是哪里？", "鸡蛋要煮几分钟", "12乘14等于多少", "明天会下雨吗", "怎么除杂草", "怎么杀掉一个进程", "面包怎么保存最好", "冥王星为什么不算行星？", "猫不是能在夜里看见东西吗", "首都不是堪培拉吗",
    "《长恨歌》是谁写的", "《窦娥冤》讲的是什么", "李贺死的时候多大", "什么是金融危机", "屈原是怎么死的", "《笑傲江湖》的主角是谁", "血腥玛丽是用什么调的", "笑气是什么", "莫愁湖在哪个城市", "四喜丸子是哪里的菜",
    ]
happy:
  en: [
    "not bad at all", "can't complain", "couldn't be happier", "I'm no longer worried", "I thought I'd fail but I passed", "I've never been so happy", "I'm not sad any more", "it wasn't boring at all, I had fun", "I didn't fail!", "nothing to worry about after all",
    "it couldn't have gone better", "I can't stop smiling", "I'm not scared now, it's such a relief", "I wasn't disappointed one bit", "not too shabby", "I've never felt better", "my back doesn't hurt any more", "I don't feel lonely these days", "it isn't cancer", "I didn't lose my job after all",
    "we're not fighting any more", "I can't wait", "I can't thank you enough", "you're not bad at this", "I don't regret it for a second", "the food wasn't half bad", "I was dreading it but it was lovely", "tired but happy", "it rained all day but we had a brilliant time", "I thought I'd lost my ring but I found it",
    "I was sad this morning but I'm much better now", "started badly, ended really well", "I expected to hate it and I loved it", "they said she wouldn't recover but she has", "no more debt", "nobody was hurt, thank goodness", "I've stopped feeling anxious", "nothing went wrong for once", "I couldn't ask for better friends", "never had so much fun",
    "I can't get enough of this album", "it doesn't get better than this", "I'm not angry now, we made up", "the flight wasn't cancelled in the end", "I haven't had a migraine in months", "I didn't think I'd get in, but I did", "it was hard but so worth it", "we didn't lose a single match", "no complaints, life's good", "I was nervous but it went fine",
    "I'm happy", "I'm feeling good today", "that was fun", "the interview went well", "I slept well", "things are getting better", "they liked my work", "Oh great, the parcel came early!", "I cried with joy", "that cake was to die for",
    "I passed", "I got the job", "We got the keys to the house today.", "my sister had her baby", "The scan came back clear.", "I got a raise", "she said yes", "my visa was approved", "Dad's home from hospital.", "we won the league",
    "I paid off the mortgage", "my paper got accepted", "The cat came back.", "I graduate with a first on Friday", "they made me team leader", "someone handed in my wallet", "I finished my first marathon", "My son took his first steps.", "I'm one year sober today", "I got the scholarship",
    "sold my first painting", "My brother got engaged.", "the operation worked", "I've been given Friday off", "The landlord lowered the rent.", "I got my driving licence", "my best friend is moving back to town", "Mum's in remission.", "we got upgraded to business class", "my leave got approved",
    "I came top of the class", "The shop turned a profit this month.", "I made the team", "he remembered my birthday", "the cast comes off tomorrow", "Our adoption went through.", "they offered me a permanent contract", "I got tickets for the final", "My tax refund arrived.", "the baby slept through the night",
    ]
  zh: [
    "还不错", "没什么可抱怨的，挺好", "再开心不过了", "我不担心了", "本以为会挂，结果过了", "从来没这么开心过", "不难过了", "一点都不无聊，可好玩了", "我没挂科！", "没什么好担心的了",
    "不能更顺利了", "笑得合不拢嘴", "现在不怕了，踏实多了", "果然没让我失望", "真不赖", "状态从来没这么好过", "腰不疼了", "现在一点也不孤单了", "不是癌症", "裁员名单里没有我",
    "我们不吵了，和好了", "我都等不及了", "真不知道怎么感谢你才好", "你还真不差", "一点都不后悔，太值了", "味道真不错", "去之前挺怕的，结果特别愉快", "累是累，但很开心", "虽然下了一天雨，还是玩得很尽兴", "以为戒指丢了，结果找到了",
    "早上还难过，现在好多了", "开头不顺，结局很圆满", "本以为会讨厌，结果超喜欢", "都说她好不了，可她康复了", "再也不用还债了", "幸好没人受伤", "终于不焦虑了", "这次一点岔子都没出", "没有比他们更好的朋友了", "从没玩得这么痛快",
    "这张专辑百听不厌", "别提多高兴了", "气消了，现在心情很好", "还好航班没取消", "好几个月没头疼了", "原来没抱希望，居然考上了", "虽然难，但特别值得", "我们一场都没输", "日子过得不要太舒服", "虚惊一场",
    "我很开心", "今天心情很好", "挺好玩的", "面试很顺利", "昨晚睡得很香", "情况在好转", "他们很满意我的方案", "太好了，快递提前到了！", "开心死了", "这蛋糕好吃到哭",
    "我考上了", "我被录用了", "今天拿到新房钥匙了。", "我姐生了，母女平安", "复查结果一切正常。", "涨工资了", "她答应我了", "签证下来了", "我爸出院了。", "我们拿了冠军",
    "房贷还清了", "论文被接收了", "走丢的猫回来了。", "答辩通过了", "我升组长了", "有人把我的钱包送回来了", "跑完了第一个全马", "儿子会走路了。", "戒烟满一年了", "拿到奖学金了",
    "卖出了第一幅画", "我哥订婚了。", "手术很成功", "周五多放一天假", "房东给我降房租了。", "驾照到手了", "最好的朋友要搬回来了", "我妈的肿瘤变小了。", "被免费升舱了", "年假批下来了",
    "考了全班第一", "店里这个月开始赚钱了。", "我选上校队了", "他记得我的生日", "明天就能拆石膏了", "我脱单了", "我转正了", "抢到决赛的票了", "退税到账了。", "宝宝终于睡整觉了",
    ]
sad:
  en: [
    "I'm not happy", "I didn't pass", "never been so miserable", "it wasn't fun", "not good at all", "I thought I'd pass but I failed", "couldn't feel worse", "I can't stop crying", "I'm not okay", "I don't feel good today",
    "the interview didn't go well", "I didn't sleep well", "things aren't getting better", "they didn't like my work", "I didn't get the job", "I'm no longer happy here", "she doesn't love me any more", "I don't enjoy anything now", "nothing makes me smile", "it couldn't have gone worse",
    "I've never felt so alone", "not great, honestly", "I've been better", "I'm not proud of what I did", "I wish I could say I was glad", "nobody said happy birthday", "I'm not excited about anything", "the operation didn't work", "I haven't laughed in weeks", "we didn't win a single match",
    "I was looking forward to it but it was a letdown", "I was fine this morning but now I feel awful", "started well, ended terribly", "everyone's celebrating but I feel empty", "they said she'd recover but she didn't", "I should be happy but I'm not", "I'm not angry, just hurt", "lovely weather, but I've no one to share it with", "I tried my best and it wasn't enough", "we used to be so happy",
    "my back still hurts", "I'm still sad about it", "he didn't remember my birthday", "no luck again", "I don't have any good news", "I didn't make the team", "it was hard and not even worth it", "I smile but I don't mean it", "the cat never came back", "I'm far from fine",
    "Another birthday alone, lucky me.", "rejected again, what a surprise", "Great, failed again. Story of my life.", "living the dream, crying in the car park", "just what I needed, the flu", "hardly the best day of my life", "I'm anything but cheerful", "I didn't enjoy the holiday", "I can't forgive myself", "I don't feel loved",
    "My grandad died.", "I failed", "we put the dog down today", "she said no", "my visa was refused", "Dad's back in hospital.", "we lost the final", "I was laid off this morning", "my paper got rejected", "He moved out on Sunday.",
    "The funeral is on Friday.", "we're closing the shop", "my best friend is moving to Australia", "Mum's cancer is back.", "nobody came", "I came bottom of the class", "My parents are getting divorced.", "I broke my leg", "they aren't renewing my contract", "the IVF didn't take",
    "Gran doesn't recognise me now.", "I ate Christmas dinner on my own", "we had to sell the house", "I've had a fever for three days", "The scholarship went to someone else.", "my girlfriend left", "I have to resit the year", "The vet says there's nothing more to do.", "I can't go home this year", "all my photos of him are gone",
    "I've been up since four and worked a double", "They went without me.", "the doctor says I can't play again", "I missed my daughter's first steps", "Our trip is off.", "my savings are gone", "I forgot her birthday", "The flood took everything.", "my brother hasn't called in two years", "I was dropped from the band",
    ]
  zh: [
    "不开心", "没考上", "从来没这么难受过", "一点都不好玩", "一点也不好", "本以为能过，结果挂了", "心情不能更差了", "眼泪止不住", "我不太好", "今天心情不好",
    "面试不太顺利", "昨晚没睡好", "情况一直没有好转", "他们不满意我的方案", "我没被录用", "在这里再也快乐不起来了", "她不爱我了", "做什么都不觉得有意思", "怎么都高兴不起来", "没有比这更糟的了",
    "从没觉得这么孤单", "说实话，不怎么样", "最近过得不如意", "我对自己一点都不满意", "我也想开心，可是做不到", "没有一个人祝我生日快乐", "对什么都不期待了", "手术没成功", "好几个星期没笑过了", "我们一场都没赢",
    "期待了好久，结果很失望", "早上还好好的，现在特别难受", "开头挺顺，最后全砸了", "大家都在庆祝，我却笑不出来", "都说她会好的，可她没挺过来", "按理说该高兴，可我没有", "我不是生气，是心寒", "天气再好也没人陪我", "尽力了，还是不行", "我们以前多幸福啊",
    "腰还是疼", "我还是很难过", "他不记得我的生日", "这次又没戏了", "一个好消息都没有", "校队没选上我", "那么辛苦，一点都不值", "脸上在笑，心里不是滋味", "猫再也没回来", "别提多伤心了",
    "又是一个人过生日，真好啊。", "又被拒了，意料之中，呵呵", "真棒，又挂了，我就这命", "躲在车里哭，这就是我的美好生活", "偏偏这时候病了，我可真走运", "今天实在算不上愉快", "好不难过", "这个假期过得并不开心", "我没法原谅自己", "感觉不到有人爱我",
    "我爷爷走了。", "我挂科了", "今天送狗去安乐了", "她拒绝了我", "签证没下来", "我爸又住院了。", "决赛输了", "今天早上被裁了", "论文被拒了", "他周日搬走了。",
    "葬礼定在周五。", "店要关了", "最好的朋友要移民了", "我妈的癌症复发了。", "一个人都没来", "考了全班倒数第一", "我爸妈要离婚了。", "腿摔断了", "公司不续签了", "试管又没成",
    "奶奶已经认不出我了。", "年夜饭是一个人吃的", "房子只能卖了", "烧了三天了", "奖学金给了别人。", "我们分手了", "我得留级了", "兽医说没办法了。", "今年回不了家", "他的照片全没了",
    "四点起床，连上了两个班", "他们没带我就走了。", "医生说我以后不能打球了", "女儿第一次走路我没在身边", "旅行泡汤了。", "积蓄全没了", "我把她的生日忘了", "洪水把家冲没了。", "我哥两年没联系我了", "乐队把我换掉了",
    ]
angry:
  en: [
    "I'm not amused", "I've never been so angry", "I couldn't be more annoyed", "this is not acceptable", "I'm not sad, I'm furious", "I can't stand it any longer", "that's not fair", "he didn't even apologise", "I'm still angry", "no, I will not calm down",
    "it's not funny", "I'm not putting up with this", "they never listen", "I said I wasn't mad but I'm fuming", "I asked nicely but they ignored me", "she promised to pay me back but she hasn't", "I'm not impressed with this service", "you're not helping at all", "I don't appreciate being lied to", "he had no right",
    "I thought they'd fixed it but it's broken again", "I was calm until he started shouting", "not one of them lifted a finger", "I can't believe the nerve of that man", "won't they ever shut up", "I'm not scared of him, I'm sick of him", "nothing in this stupid flat works", "I don't want an excuse, I want a refund", "I'm less than thrilled about being overcharged", "don't tell me to cheer up",
    "Oh great, another delay.", "thanks a lot for nothing", "Brilliant, the printer's jammed again.", "I just love being on hold for an hour", "Wonderful, he's eaten my lunch.", "oh perfect, more unpaid overtime", "Nice of them to tell me at the last minute.", "wow, so helpful, you didn't even read it", "Sure, blame me, why not.", "Lovely, drilling at seven on a Sunday.",
    "My colleague put his name on my report.", "they charged me twice and won't refund it", "someone keyed my car", "The landlord is keeping my deposit for no reason.", "the bus drove straight past me", "my flatmate used my card without asking", "This is the third time they've cancelled on me.", "he read my messages behind my back", "A man pushed in front of me in the queue.", "the builder took the money and vanished",
    "next door played music until four again", "My boss cancelled my leave the day before.", "somebody stole my bike", "she told everyone my secret", "They hung up on me twice.", "the wifi has dropped nine times today", "he blamed me for his mistake", "I got a ticket while parked legally", "The courier threw my parcel over the fence.", "they gave the job to the boss's nephew",
    ]
  zh: [
    "我可没觉得好笑", "从来没这么生气过", "不能更烦了", "这我没法接受", "我不是难过，我是火大", "实在忍不了了", "这不公平", "他连句道歉都没有", "我气还没消", "别劝我，我冷静不了",
    "一点都不好笑", "这事我不会就这么算了", "他们从来不听人说话", "嘴上说没生气，其实气炸了", "我好声好气地说，他们理都不理", "说好还钱，到现在都不还", "这服务我很不满意", "你根本没帮上忙", "我最受不了别人骗我", "他凭什么啊",
    "以为修好了，结果又坏了，真来气", "本来没事，他一吼我就火了", "没一个人肯搭把手", "没见过这么不讲理的", "他们就不能闭嘴吗", "我不是怕他，是烦他", "这破房子没一样东西好用", "我不要解释，我要退款", "被多收了钱，很不爽", "少跟我说什么想开点",
    "好极了，又晚点。", "我真是谢谢你啊", "真棒，打印机又卡纸了。", "等客服一个小时，我可太喜欢了", "行啊，又把我的饭吃了。", "太好了，又可以免费加班了呢", "最后一分钟才通知，可真贴心。", "你可真行，看都没看", "对对对，都是我的错，行了吧", "周日七点就装修，真有素质。",
    "同事在我的报告上署了他的名。", "扣了两次钱还不给退", "车被人划了", "房东无缘无故扣我押金。", "公交车看见我也不停", "室友没问我就刷了我的卡", "这是他第三次放我鸽子了。", "他背着我翻我聊天记录", "有人直接插到我前面。", "装修队拿了钱就跑了",
    "隔壁又唱歌唱到凌晨四点", "老板提前一天把我的假取消了。", "自行车让人偷了", "她把我的秘密到处说", "客服挂了我两次电话。", "今天网断了九次", "他自己出错却赖到我头上", "停在车位里还被贴了条", "快递员把我的包裹往地上扔。", "那个职位给了老板的侄子",
    ]
fearful:
  en: [
    "I'm still worried", "I can't stop worrying", "I've never been so scared", "I don't feel safe", "I'm not ready for tomorrow", "I couldn't be more nervous", "I'm not confident about this at all", "I can't relax", "what if it doesn't work out", "I'm not sure I'll pass and it's keeping me up",
    "they say there's nothing to worry about but I'm terrified", "I thought I was calm but my hands are shaking", "I'm not excited, I'm petrified", "I don't dare open the email", "I'm not angry, I'm frightened", "it's a great opportunity but I'm panicking", "I was fine until I saw the needle", "I can't shake this bad feeling", "I don't know if she'll be okay", "I'm not looking forward to the operation",
    "I hope it's not something serious", "I won't be able to rest until he's home", "the stress isn't letting up", "I'm happy about the baby but scared of the birth", "I can't face going on stage", "not exactly calm about the results", "I don't think I can finish in time", "I'm no less anxious than yesterday", "I daren't look down", "no news yet and I'm on edge",
    "Exam in an hour and I know nothing, this is fine.", "no pressure, only my whole future", "Oh good, the pilot says brace for turbulence.", "totally relaxed, only checked my phone ninety times", "I never feel at ease in this house at night",
    "The doctor wants me to come in about my results.", "I found a lump", "my daughter isn't home and her phone's off", "They announce the layoffs tomorrow.", "there are footsteps downstairs and I live alone", "the fire is two miles from our house", "My biopsy is on Monday.", "rent's due Friday and I have forty pounds", "HR has asked to see me first thing", "a car has been following me since the station",
    "my visa runs out in nine days and I've heard nothing", "Dad's been in surgery for six hours.", "the brakes felt soft on the hill", "I present to three hundred people in ten minutes", "The river is nearly at our door.", "someone just tried the door handle", "the baby's temperature keeps going up", "My thesis is due tomorrow and I have two chapters left.", "somebody has logged into my bank account", "the lift has stopped between floors",
    ]
  zh: [
    "我还是很担心", "没法不担心", "从来没这么害怕过", "我没有安全感", "明天的事我还没准备好", "紧张得不行", "一点把握都没有", "怎么都放松不下来", "万一不成怎么办", "不知道能不能过，愁得睡不着",
    "都说没什么好担心的，可我还是怕", "以为自己很镇定，手却一直在抖", "我不是兴奋，是害怕", "不敢点开那封邮件", "我不是生气，是被吓到了", "机会是好，可我慌得很", "本来没事，一看到针头就腿软", "心里总是不踏实", "不知道她能不能挺过去", "一想到手术就坐立不安",
    "但愿不是什么大病", "他不到家我就放心不下", "压力一点都没小", "怀孕是高兴，可我怕生孩子", "我不敢上台", "等结果等得心神不宁", "恐怕来不及了", "焦虑一点也没减轻", "都不敢往下看", "还没有消息，心一直悬着",
    "还有一小时考试，啥也不会，真刺激。", "没压力，也就决定我一辈子而已", "好家伙，机长说前面有强气流", "我一点都不慌，也就看了九十次手机", "晚上在这屋里总是不安心",
    "医生让我去一趟，说要当面谈结果。", "我摸到一个肿块", "女儿还没回家，手机也关机了", "明天公布裁员名单。", "我一个人住，客厅却有脚步声", "山火离我家只有三公里", "周一要做穿刺。", "周五交房租，卡里只剩两百", "人事让我明天一早去一趟", "有辆车从车站一直跟着我",
    "签证还有九天到期，续签没动静", "我爸进手术室六个小时了。", "下坡的时候刹车有点失灵", "十分钟后要对着三百人讲话", "河水快漫到门口了。", "刚才有人在拧我的门把手", "宝宝的体温一直往上升", "论文明天交，还差两章。", "有人登录了我的银行账户", "电梯卡在两层中间了",
    ]
surprised:
  en: [
    "I didn't see that coming", "no way!", "I can't believe it, really?", "I never knew that", "I've never been so surprised", "I had no idea", "you're not serious", "that's not what I expected at all", "I wouldn't have guessed in a million years", "wait, it isn't a fish?",
    "I thought he was thirty but he's sixty!", "I'm not upset, just stunned", "I thought they were strangers but they're twins", "you don't say", "never thought I'd see snow in May", "I didn't even recognise her", "it can't be midnight already", "nobody expected that twist", "I don't believe my eyes", "not angry, just amazed it happened",
    "I assumed it was new but it's four hundred years old", "well I never", "huh, so it wasn't him after all", "I couldn't be more astonished", "hang on, you've never heard of it?",
    "Turns out my neighbour used to be a spy.", "there's a peacock in my garden", "I ran into my old teacher in Tokyo of all places", "Apparently I have a cousin in Chile.", "my quiet colleague turns out to be a wrestler", "we found a hidden room behind the wardrobe", "My dad suddenly started speaking Italian.", "a letter posted in 1987 arrived today", "the stranger next to me had my exact name and birthday", "Our tom cat turned out to be a girl.",
    "octopuses have three hearts??", "the boss just turned up with a shaved head", "They got married and told nobody.", "all six eggs had double yolks", "whoa, that was quick",
    ]
  zh: [
    "完全没想到", "不会吧！", "不敢相信，真的吗？", "我从来不知道还有这回事", "从来没这么吃惊过", "我竟然一点都不知道", "你不是在开玩笑吧", "跟我想的完全不一样，好意外", "打死我也猜不到", "等等，它不是鱼？",
    "我以为他三十，结果六十了！", "不是难过，就是愣住了", "以为他俩不认识，原来是双胞胎", "不是吧，还能这样", "没想到五月还会下雪", "我都没认出她来", "不可能吧，都十二点了？", "谁也没料到这个反转", "简直不敢相信自己的眼睛", "倒没生气，就是很震惊",
    "还以为是新的，居然有四百年了", "真是闻所未闻", "咦，原来不是他啊", "太不可思议了", "啊？你没听说过？",
    "原来我邻居以前是特工。", "院子里来了一只孔雀", "在东京街头碰到了小学老师", "我居然有个表哥在智利。", "那个不爱说话的同事竟然是摔跤手", "衣柜后面发现了一间暗室", "我爸突然说起了意大利语。", "今天收到一封1987年寄出的信", "邻座跟我同名同姓还同一天生日", "养了一年的公猫原来是母的。",
    "章鱼有三颗心脏？？", "老板今天突然剃了个光头", "他俩不声不响就领证了。", "六个鸡蛋全是双黄的", "哇，这么快",
    ]
disgusted:
  en: [
    "I've never smelled anything so foul", "I can't even look at it without gagging", "that's not food, that's slime", "it couldn't be more revolting", "I'm not scared of cockroaches, they just gross me out", "it looked tasty but it was rancid", "that toilet was not clean, ugh", "he never washes his hands, yuck", "I can't stomach that smell", "I wouldn't touch it with a bargepole",
    "I thought it was a raisin but it was a fly", "not exactly appetising, it had fur on it", "I'm not angry, I'm repulsed", "nice hotel, but the sheets were crusty", "I couldn't swallow it, it was so vile", "these towels haven't been washed in months, eww", "I can't get the rotten taste out of my mouth", "no thanks, that's gross", "nothing is more sickening than the way he leers", "it doesn't smell fresh, it reeks",
    "Mmm, lovely, someone else's hair in my soup.", "Delightful, the bin's leaking down my leg.", "oh nice, warm chewing gum under the desk", "What a charming smell of drains.", "yum, lumpy milk",
    "There were maggots in the bin.", "I stepped in dog mess barefoot", "the man next to me is clipping his toenails", "I found half a worm in my apple", "Someone was sick on the seat.", "the fridge is full of green fuzz", "he picked his nose and wiped it on the table", "A rat ran over the restaurant counter.", "sewage is coming up through the shower", "the cook sneezed on my sandwich",
    "my flatmate leaves used tissues in the sink", "I pulled a fistful of wet hair out of the drain", "There's a dead mouse in the kettle.", "he spat on the floor of the train", "the chicken had gone grey and sticky",
    ]
  zh: [
    "从没闻过这么臭的东西", "看一眼都忍不住想吐", "这哪是饭，简直是泔水", "不能更恶心了", "我不是怕蟑螂，是觉得恶心", "看着好吃，其实都馊了", "那个厕所一点都不干净，呕", "他上完厕所从来不洗手，噫", "那股味儿我实在受不了", "脏得我碰都不想碰",
    "以为是葡萄干，结果是苍蝇", "都长毛了，一点胃口都没了", "我不是生气，是反胃", "酒店挺漂亮，床单却黏糊糊的", "腥得根本咽不下去", "毛巾几个月没洗了，真膈应", "嘴里那股腐味怎么都去不掉", "不要，太恶心了", "没有比他那副色眯眯的样子更倒胃口的了", "一点都不新鲜，都臭了",
    "真不错，汤里还送了根头发。", "妙啊，垃圾汁流了我一腿。", "桌子底下摸到口香糖，还是热的，绝了", "这下水道味儿可真香啊。", "结块的牛奶，真美味呢",
    "垃圾桶里生蛆了。", "光脚踩到狗屎了", "旁边的人在抠脚", "苹果里吃出半条虫子", "有人吐在座位上了。", "冰箱里全是绿毛", "他挖完鼻孔往桌上抹", "饭店案板上跑过一只老鼠。", "粪水从地漏里冒上来了", "厨师对着我的面打了个喷嚏",
    "室友把擦过鼻涕的纸扔在水池里", "从下水口掏出一大团湿头发", "水壶里有只死蟑螂。", "他往车厢地上吐痰", "鸡肉已经发灰发黏了",
    ]
