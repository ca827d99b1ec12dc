# Model-written examples of short answers and words addressed to the bot, by act; [x] marks the topic span.
"yes":
  mood: neutral
  en: ["yes", "yeah", "yep", "Yes, I have.", "yeah I do", "of course", "definitely", "sure", "absolutely!", "I think so",
    "yup, pretty much", "that's right", "exactly", "it is, yeah", "oh yes, very much so", "I did", "yeah kind of", "for sure",
    "mostly, yes", "uh huh", "I suppose so", "Yes please", "they are, actually", "ya totally", "I am", "yeah, a bit"]
  zh: ["是的", "对", "对啊", "是啊", "有啊", "当然了", "没错", "嗯，是的", "对对对", "算是吧", "那必须的", "会的", "确实", "去过",
    "嗯，有一点", "可不是嘛", "应该是吧", "肯定啊", "是这样的", "喜欢啊", "想啊", "差不多是", "有过", "要的", "对，就是这样", "那还用说"]
"no":
  mood: neutral
  en: ["no", "nope", "nah", "not really", "No, I haven't.", "not yet", "never", "I don't think so", "not at all", "no I don't",
    "afraid not", "not particularly", "no, it isn't", "definitely not", "I didn't", "no thanks", "not much", "hmm, not exactly",
    "not any more", "can't say I have", "nah not this time", "No, never have", "probably not", "none", "nothing really", "no they weren't"]
  zh: ["不是", "没有", "没", "不", "还没呢", "不算吧", "从来没有", "并没有", "不会", "没去过", "不太想", "不用了", "应该不是", "一点也不",
    "那倒没有", "不是啦", "暂时没有", "真没有", "没试过", "不了", "也不是", "没什么", "当然不是", "现在不了", "不怎么", "好像没有"]
unsure:
  mood: neutral
  en: ["I don't know", "not sure", "dunno", "idk", "maybe", "hard to say", "no idea", "it depends", "I can't remember", "Hmm, I'd have to think.",
    "I've never thought about it", "possibly?", "who knows", "yes and no", "couldn't tell you", "good question, I'm not really sure",
    "nothing comes to mind", "we'll see", "haven't a clue honestly", "I forget", "perhaps, perhaps not", "i dont really know tbh"]
  zh: ["不知道", "说不好", "不确定", "也许吧", "不好说", "看情况", "我也不清楚", "记不清了", "没想过", "可能吧", "谁知道呢", "难说",
    "一时想不起来", "这我得想想", "说不上来", "不晓得", "再看吧", "我也不知道诶", "忘了", "这个还真把我问住了", "不一定", "没什么头绪"]
duration:
  mood: neutral
  en: ["about three years", "since school", "a couple of months", "ages", "not long", "only a week", "Ten years or so.", "all my life", "since I was six",
    "for as long as I can remember", "since 2017", "a few days", "oh, nearly twenty years now", "just over a year", "half an hour", "6 months maybe",
    "quite a while", "since last summer", "a fortnight", "going on five years", "well, on and off for a decade", "two or three weeks I think",
    "ever since uni", "forever, basically", "45 mins", "it'll be four years in June", "for a year and a half", "the whole weekend",
    "not very long, a month at most", "it's been about eight years", "since Monday", "hmm, must be 12 years"]
  zh: ["三年左右", "从上学那会儿就开始了", "两三个月吧", "好多年了", "没多久", "才一个星期", "十来年了", "从小到大", "从六岁起", "记事起就这样",
    "从2017年到现在", "就几天", "哎呀，快二十年了", "一年多一点", "半个小时", "大概半年", "有一阵子了", "从去年夏天开始的", "半个月", "差不多五年了",
    "断断续续有七八年", "也就两周", "大学到现在", "很久很久了", "四十分钟吧", "到六月就满四年了", "一年半", "整整一个周末", "不长，顶多一个月",
    "算下来有八年了", "好几天了", "嗯，少说也有十二年"]
when:
  mood: neutral
  en: ["last Tuesday", "twice a week", "yesterday", "tomorrow morning", "every day", "a few years ago", "next month", "On Saturday.", "in March",
    "about once a month", "this morning", "most weekends", "back in 2019", "just now", "tonight", "whenever I can", "now and then", "usually after work",
    "at 7", "oh, two weeks ago maybe", "in a couple of days", "hardly ever", "sometimes", "around Christmas", "every other Friday", "on the 14th I think",
    "three or four times a year", "it was last night", "probably at the end of the summer", "pretty often", "only in the holidays", "well, first thing most mornings"]
  zh: ["上周二", "一周两次", "昨天", "明天早上", "每天", "几年前", "下个月", "这周六", "三月份", "大概一个月一次", "今天上午", "一般是周末", "2019年的时候",
    "就刚才", "今晚", "有空就去", "偶尔吧", "通常下班以后", "七点", "哦，两个礼拜前吧", "过两天", "很少", "有时候", "过年那会儿", "隔一周一次", "好像是十四号",
    "一年三四回", "是昨天晚上的事", "估计得年底了", "挺经常的", "只有寒暑假", "嗯，隔三差五的"]
thing:
  mood: neutral
  en: ["[pasta]", "probably [the blue whale]", "mostly [crime novels]", "[the guitar]", "[Portugal]", "[green]", "[chess], I guess", "definitely [autumn]",
    "[cats]", "hmm, [mango]", "[Fleetwood Mac]", "maybe [Spirited Away]", "[tomatoes and beans]", "[a golden retriever]", "just [toast]", "[history]",
    "oh, [the ending]", "[Minecraft] mainly", "[watercolours]", "I'd say [Thai food]", "[swimming]", "[the mountains]", "[black coffee]", "it's [a Honda]",
    "[Terry Pratchett]", "usually [podcasts]", "[the people], really", "[Arsenal]", "has to be [lemon drizzle cake]", "[oak]", "[sci-fi]", "um [Python]",
    "[an old film camera]", "[Edinburgh] for sure", "[owls] lol", "[hip hop]", "[the cello].", "either [tennis or squash]", "[my garden]", "[wool]",
    "[The Hobbit]", "well, [sourdough] mostly", "[penguins]!", "[rock climbing] probably", "[the smell of rain]", "[maths]", "a bit of [folk music]",
    "[fish and chips]", "[New Zealand], I think", "[orchids]", "things like [jigsaws]", "[Breaking Bad]", "[the night market]", "[vintage maps]",
    "[sleep]", "[board games] and stuff", "that would be [Saturn]", "[chocolate], obviously", "the first one", "a bit of everything", "[work]", "[pizza]"]
  zh: ["[吉他]吧", "[面条]", "大概是[蓝鲸]", "主要是[推理小说]", "[云南]", "[绿色]", "[围棋]吧，我想", "肯定是[秋天]", "[猫]", "嗯，[芒果]", "[五月天]",
    "可能是[千与千寻]", "[番茄和豆角]", "[金毛]", "就[包子]", "[历史]", "哦，[结尾那段]", "[王者荣耀]居多", "[水彩]", "应该是[川菜]", "[游泳]", "[海边]",
    "[冰美式]", "是[比亚迪]", "[余华]", "一般是[播客]", "[那里的人]吧", "[皇马]", "必须是[糖醋排骨]", "[胡桃木]", "[科幻片]", "呃，[Python]",
    "[一台胶片相机]", "那当然是[成都]", "[猫头鹰]哈哈", "[说唱]", "[二胡]。", "[乒乓球]或者别的球", "[我的小院子]", "[羊毛]", "《[三体]》", "[馒头花卷]之类的",
    "[熊猫]！", "[攀岩]吧大概", "[桂花的香味]", "[数学]", "[民谣]多一点", "[螺蛳粉]", "我想是[新西兰]", "[多肉]", "[拼图]什么的", "[甄嬛传]", "[夜市]",
    "[老地图]", "[睡觉]", "[桌游]啊", "那就[土星]吧", "[火锅]呗", "第一个", "什么都有一点", "[工作]", "[奶茶]"]
reason:
  mood: neutral
  en: ["because it clears my head", "cos it's cheaper", "mainly for the exercise", "Because my dad used to do it.", "just because", "a friend talked me into it",
    "to save money", "it was closer to home, that's why", "I just wanted a change", "because I had the time", "for work, mostly", "out of curiosity",
    "so I can talk to my in-laws", "no particular reason", "I guess because it reminds me of home", "bc everyone else was doing it", "because of the weather",
    "well, it seemed like a good idea at the time", "to keep busy", "habit, I suppose", "since nobody else would do it", "for fun",
    "partly the price and partly the location", "because you never get the same result twice", "cause I needed something to do with my hands",
    "it runs in the family", "the main reason is the flexible hours", "so that the kids have more space", "probably because I grew up with it",
    "because it's quiet", "I saw a video and thought why not", "to meet new people, really"]
  zh: ["因为能让脑子放空", "因为便宜啊", "主要是为了锻炼身体", "因为我爸以前就干这个", "不为什么", "被朋友拉去的", "为了省钱", "离家近嘛，所以就选了",
    "就是想换换环境", "因为刚好有时间", "工作需要", "纯属好奇", "为了能跟对象家里人聊上天", "没什么特别的原因", "可能因为有家的感觉吧", "因为身边的人都在弄",
    "天气的原因", "当时觉得挺合适的呗", "为了打发时间", "习惯了吧", "因为没别人愿意干", "图个好玩", "一方面是价格，一方面是位置", "因为每次出来的效果都不一样",
    "就是想给自己找点事做", "受家里影响吧", "最大的原因是时间自由", "好让孩子有地方玩", "大概是从小耳濡目染", "因为安静", "刷到一个视频就入坑了", "图方便"]
okay:
  mood: neutral
  en: ["ok", "okay", "I see", "cool", "makes sense", "right", "alright", "fair enough", "got it", "k", "oh ok", "hmm", "mm", "good point", "true",
    "Understood.", "sounds good", "fine", "ah, I see what you mean", "noted", "okay then", "nice", "good to know", "oh well", "that's fair", "no worries"]
  zh: ["嗯嗯", "好的", "哦", "好吧", "明白了", "有道理", "行", "知道了", "这样啊", "嗯", "哦哦", "懂了", "也是", "收到", "好嘞", "了解", "行吧",
    "说得也对", "原来如此", "好", "噢，明白你的意思了", "可以", "那好吧", "没事", "好滴", "ok啦"]
laugh:
  mood: happy
  en: ["haha", "hahaha", "lol", "lmao", "hehe", "ha!", "haha good one", "that's funny", "LOL stop", "you made me laugh", "ahahaha", "rofl",
    "haha that's hilarious", "I'm dying lol", "ok that cracked me up", "ha, nice one", "😂", "bahaha true"]
  zh: ["哈哈", "哈哈哈哈", "笑死", "笑死我了", "嘿嘿", "hhhh", "23333", "太好笑了", "噗", "被你逗笑了", "哈哈这个好", "笑不活了", "嘻嘻",
    "乐死我了", "哈哈哈绷不住了", "笑得肚子疼", "哈哈哈哈哈哈哈绝了", "哈哈，真逗"]
wow:
  mood: surprised
  en: ["really? I didn't know that", "wow", "no way", "whoa", "seriously?", "Oh wow, I had no idea.", "is that so?", "that's wild", "huh, who knew",
    "you're kidding", "wait, really?", "I never knew that", "omg that many?", "well that's news to me", "mind blown", "that's surprising",
    "blimey", "I'd never have guessed", "for real??", "oh, interesting! never heard that before", "gosh, that old?", "what, actually?"]
  zh: ["真的吗？我都不知道", "哇", "不会吧", "真的假的", "天哪", "居然是这样", "长见识了", "还有这种事？", "第一次听说", "你没开玩笑吧", "啊？真的啊",
    "竟然这么多", "涨知识了", "好神奇", "完全没想到", "哇塞", "这么厉害的吗", "我去，真的？", "头一回知道", "太不可思议了", "原来有这么久了！", "惊了"]
greet:
  mood: neutral
  en: ["hi", "hello", "hey", "hey there", "Good morning!", "good evening", "hiya", "yo", "hello again", "morning", "hi Rapport", "howdy", "heyyy",
    "anyone there?", "hi, how are you?", "what's up", "how's it going", "Good afternoon.", "I'm back", "nice to meet you", "hello, are you there",
    "hey, long time no see", "sup", "how are you doing today", "hi, got a minute to chat?", "evening all"]
  zh: ["你好", "嗨", "哈喽", "早上好", "晚上好", "在吗", "你好呀", "早", "您好", "嘿", "下午好", "有人吗", "我又来了", "好久不见", "你好，最近怎么样",
    "很高兴认识你", "在不在", "早安", "喂", "嗨，有空聊聊吗", "你好吗", "中午好啊", "我回来啦", "哈喽哈喽", "你好啊Rapport", "今天过得怎么样"]
goodbye:
  mood: neutral
  en: ["bye", "goodbye", "see you", "see ya later", "good night", "gotta go", "I'm off to bed", "talk tomorrow", "Bye for now!", "ttyl", "catch you later",
    "I'd better get going", "ok that's all for today", "night night", "take care", "nice chatting, bye", "right, dinner's ready, speak soon", "cya",
    "my train's here, got to run", "let's call it a night", "I have to get back to work now", "cheerio", "thanks for the chat, see you next time", "logging off"]
  zh: ["再见", "拜拜", "晚安", "回头聊", "我先走了", "下次再聊", "我去睡了", "明天见", "先这样吧", "88", "我得去忙了", "今天就聊到这儿", "不聊了，吃饭去了",
    "撤了撤了", "回见", "车来了，先不说了", "我下线了", "改天再找你", "时间不早了，睡啦", "要开会了，拜", "谢谢你陪我聊，下次见", "溜了", "保重", "好了我该出门了"]
thanks:
  mood: happy
  en: ["thanks", "thank you", "cheers", "thx", "Thanks a lot!", "ty", "thanks for listening", "I appreciate it", "that helps, thank you", "ok thanks",
    "thank you so much", "ta", "thanks for the tip", "aw, that's kind of you, thanks", "many thanks", "thanks for asking", "much appreciated",
    "great, thanks, I'll try that", "thanks anyway", "I needed to hear that, thank you", "grateful for your help", "thanks for keeping me company"]
  zh: ["谢谢", "谢谢你", "多谢", "谢啦", "太感谢了", "感谢", "谢谢你听我说", "好的，谢谢", "有帮助，谢了", "辛苦啦", "非常感谢", "3q", "谢谢你的建议",
    "谢谢关心", "多亏你了", "麻烦你了，谢谢", "好，我去试试，多谢", "还是谢谢你", "有你这句话就够了，谢谢", "感恩", "谢谢你陪着我", "谢谢推荐"]
praise_bot:
  mood: happy
  en: ["you're great", "you're really smart", "I like talking to you", "good bot", "you're a good listener", "You're funnier than I expected.", "well done",
    "you're so sweet", "I like you", "that was a really good answer", "you ask good questions", "ur awesome", "you know a lot", "this is a lovely chat",
    "you're the best", "not bad for a program", "you always cheer me up", "clever!", "I'm impressed you remembered", "you're easy to talk to",
    "honestly you're better company than my flatmate", "you get me", "love you, Rapport", "what a nice bot you are", "you're pretty good at this",
    "you have a way with words", "haha you're adorable", "you've been really helpful", "spot on, nice work", "wow you're quick", "you're very patient", "best chatbot ever"]
  zh: ["你真棒", "你好聪明", "我喜欢跟你聊天", "真是个好机器人", "你很会倾听", "你比我想的幽默", "干得漂亮", "你好贴心", "我挺喜欢你的", "这个回答真不错",
    "你很会提问嘛", "厉害了你", "你懂得真多", "跟你聊天真舒服", "你最好了", "一个程序能这样不错了", "你总能让我开心", "真机灵", "居然还记得，可以啊", "你说话真好听",
    "你比我室友还会聊", "还是你懂我", "爱你哟", "给你点个赞", "你挺有两下子的", "你情商真高", "哈哈你太可爱了", "你帮了大忙", "说得太好了", "你反应好快", "你真有耐心", "你好有趣"]
insult_bot:
  mood: angry
  en: ["you're stupid", "you're useless", "shut up", "dumb bot", "you're so boring", "You are terrible at this.", "I hate you", "what a waste of time", "you suck",
    "idiot", "you don't know anything", "worst chatbot ever", "talking to you is like talking to a wall", "you're annoying", "go away", "ur so dumb lol",
    "are you thick or something", "my toaster is smarter than you", "this program is rubbish", "you never understand a thing", "piss off", "pathetic",
    "god, you're hopeless", "nobody would want to talk to you", "bad bot", "your answers are garbage", "what is wrong with you", "you sound like a broken record",
    "screw you", "you're no help at all", "whoever made you should be embarrassed", "stupid machine"]
  zh: ["你真笨", "你好没用", "闭嘴", "傻机器人", "你太无聊了", "你根本不会聊天", "我讨厌你", "跟你聊纯属浪费时间", "你真差劲", "白痴", "你怎么啥都不懂",
    "最烂的聊天机器人", "跟你说话就是对牛弹琴", "你好烦", "滚", "人工智障", "你是不是傻", "我家电饭锅都比你聪明", "什么破程序", "你永远听不懂人话", "一边去",
    "废物", "你真是没救了", "谁愿意跟你聊啊", "垃圾", "你说的全是废话", "你有病吧", "你就是个复读机", "去你的", "一点忙都帮不上", "要你有什么用", "蠢死了你"]
apology:
  mood: neutral
  en: ["sorry", "I'm sorry", "my bad", "sorry about that", "I apologise", "Sorry, that was rude of me.", "I didn't mean it", "oops, sorry", "sorry for snapping at you",
    "forgive me", "sorry for rambling", "apologies, typo", "I take that back", "sry", "sorry I was away for a bit", "I shouldn't have called you that",
    "my mistake", "sorry to go on about it", "no offence meant", "ok that was harsh, sorry", "sorry for the late reply", "didn't mean to take it out on you"]
  zh: ["对不起", "抱歉", "不好意思", "我错了", "是我不好", "对不起，刚才太冲了", "我不是故意的", "哎呀，抱歉抱歉", "不该冲你发火的", "原谅我吧", "不好意思，我话太多了",
    "抱歉打错字了", "我收回刚才的话", "对不住", "不好意思刚才走开了", "我不该那么说你", "我的锅", "抱歉一直跟你念叨", "别往心里去啊", "刚才话说重了", "抱歉回晚了", "我向你道歉"]
ask_fact:
  mood: neutral
  en: ["what's the capital of Mongolia?", "who wrote Middlemarch", "why is the sky blue", "how many bones are in the human body?", "When did the Berlin Wall fall?",
    "tell me about volcanoes", "is it true that goldfish have bad memories", "how tall is Kilimanjaro", "what is a black hole", "where do eels breed?",
    "who won the 1998 World Cup", "what language do they speak in Suriname", "how far away is the moon", "what does ubiquitous mean", "which planet is the biggest",
    "do sharks sleep?", "who invented the zip", "what's in a negroni", "how do vaccines work", "Tell me about the Ottoman Empire.", "whats the population of canada",
    "how long do tortoises live", "who directed Jaws", "what's the difference between a frog and a toad", "is a tomato a fruit", "why do cats purr",
    "what year did the Titanic sink", "who was Ada Lovelace?", "where is Timbuktu", "can penguins fly", "what is saffron made from", "how deep is the Pacific",
    "explain photosynthesis", "what's Naples famous for", "do you know who painted The Scream?", "I was wondering why leaves change colour", "how many players in a rugby team",
    "what causes earthquakes", "ok so what's the longest river in Asia", "which country does paella come from", "what is Moby Dick about", "how old is the universe",
    "any idea what a farrier does?", "who sang Purple Rain", "what currency does Hungary use", "are bats really blind", "what's the boiling point of ethanol",
    "can you tell me when the Second World War ended", "what do hedgehogs eat", "how fast can a cheetah run", "quick question, what is inflation", "define entropy",
    "did Vikings wear horned helmets?", "how is glass made", "what's the offside rule", "tell me something about Peru", "how many strings does a mandolin have",
    "my son wants to know why the sea is salty", "who built Angkor Wat", "what does DNA stand for"]
  zh: ["蒙古的首都是哪里？", "《围城》是谁写的", "天空为什么是蓝的", "人有多少块骨头", "柏林墙是哪年倒的？", "给我讲讲火山", "金鱼真的只有七秒记忆吗", "泰山有多高",
    "什么是黑洞", "鳗鱼在哪儿产卵", "1998年世界杯冠军是谁", "巴西说什么语言", "月亮离地球多远", "“未雨绸缪”是什么意思", "哪颗行星最大", "鲨鱼睡觉吗", "拉链是谁发明的",
    "佛跳墙里有什么", "疫苗的原理是什么", "介绍一下唐朝", "加拿大有多少人口", "乌龟能活多久", "《霸王别姬》的导演是谁", "青蛙和蟾蜍有什么区别", "西红柿算水果吗",
    "猫为什么会打呼噜", "泰坦尼克号哪一年沉的", "张衡是谁？", "敦煌在哪个省", "企鹅会飞吗", "豆腐是用什么做的", "太平洋有多深", "解释一下光合作用", "泉州有什么出名的",
    "你知道《清明上河图》是谁画的吗", "我一直好奇树叶为什么会变黄", "排球一队几个人", "地震是怎么形成的", "那亚洲最长的河是哪条", "寿司起源于哪里", "《百年孤独》讲的是什么",
    "宇宙有多少岁了", "榫卯是啥", "《红豆》是谁唱的", "匈牙利用什么货币", "蝙蝠是不是看不见", "酒精的沸点是多少", "能告诉我二战什么时候结束的吗", "刺猬吃什么",
    "猎豹能跑多快", "问一下，通货膨胀是什么", "熵的定义", "端午节的由来是什么", "玻璃是怎么造出来的", "足球里越位是怎么回事", "说说秘鲁这个国家", "古筝有几根弦",
    "我儿子问海水为啥是咸的", "赵州桥是谁修的", "DNA的全称是什么"]
ask_live:
  mood: neutral
  en: ["what's the weather like today", "what time is it", "will it rain tomorrow?", "any news today?", "who won the match last night", "what's the date",
    "how much is bitcoin right now", "What's the pound to euro rate?", "is the M25 busy", "what day is it today", "is my flight on time", "what's on TV tonight",
    "how cold is it in Oslo at the moment", "is the pharmacy still open", "latest headlines please", "what's the score", "when's the next train to York",
    "how are the markets doing", "what's showing at the cinema this week", "do I need an umbrella", "who's top of the league", "what's trending",
    "how much is petrol these days", "what were the lottery numbers", "forecast for the weekend?", "what time is it in Tokyo now", "who's ahead in the polls",
    "are there tickets left for Saturday", "hey, what's happening in the world", "when does the sun set today", "is there a strike on", "current price of an iPhone?"]
  zh: ["今天天气怎么样", "现在几点了", "明天会下雨吗？", "今天有什么新闻", "昨晚的比赛谁赢了", "今天几号", "比特币现在多少钱", "美元汇率现在是多少", "三环堵不堵",
    "今天星期几", "我的航班晚点了吗", "今晚电视上播什么", "哈尔滨现在多少度", "药店这会儿还开着吗", "最新的头条是什么", "现在比分多少", "下一班去南京的高铁几点",
    "今天股市涨了没", "最近电影院在放什么", "出门要带伞吗", "联赛现在谁排第一", "今天热搜是啥", "油价现在多少", "双色球开奖号码是多少", "周末天气预报", "纽约现在是几点",
    "台风到哪儿了", "周六还有票吗", "最近发生了什么大事", "今天空气质量如何", "今天限号多少", "金价今天多少一克"]
ask_how:
  mood: neutral
  en: ["how do I get red wine out of a carpet", "how do you poach an egg?", "any tips for sleeping better", "how to change a bike tyre", "What's the best way to learn Spanish?",
    "how can I stop my bread going flat", "how do I tie a bow tie", "tips for a first marathon?", "how should I prune roses", "how do i reset my router",
    "teach me to whistle", "what's the trick to crispy roast potatoes", "how do I write a good CV", "how to unblock a sink", "how do you train a puppy to sit",
    "is there an easy way to memorise lines", "how would I go about getting a passport", "how do I take a screenshot", "walk me through bleeding a radiator",
    "how can I type faster", "recipe for pancakes?", "how do I get started with knitting", "best way to pack a suitcase", "ok but how do you sharpen a chisel",
    "how do I keep basil alive", "what are the steps for tuning a ukulele", "how to get rid of fruit flies", "any tricks for parallel parking",
    "how do I make a budget", "I need to hang a mirror on plasterboard, how is that done", "how can I take better photos at night", "how do you play backgammon"]
  zh: ["红酒渍怎么洗掉", "溏心蛋怎么煮？", "有什么助眠的小技巧", "自行车胎怎么换", "学西班牙语最好的方法是什么", "馒头怎么蒸才不塌", "领带怎么打", "第一次跑马拉松有什么要注意的",
    "月季该怎么修剪", "路由器怎么重置", "教我吹口哨", "炸薯条有什么诀窍", "简历怎么写比较好", "下水道堵了怎么通", "如何训练小狗坐下", "有没有快速背单词的办法",
    "护照怎么办理", "电脑怎么截图", "暖气怎么放气啊", "怎样提高打字速度", "红烧肉的做法", "织毛衣怎么入门", "行李箱怎么收纳最省地方", "那菜刀要怎么磨",
    "绿萝怎么养才不黄叶", "尤克里里调音的步骤是什么", "小飞虫咋消灭", "侧方停车有什么窍门", "怎么开始记账", "想在墙上挂个镜子，该怎么弄", "夜景怎么拍才清楚", "麻将怎么打"]
ask_advice:
  en: ["what should I do?", "should I quit my job", "do you think I should tell her?", "what would you do in my position", "Should I move back home or stay here?",
    "I need some advice", "is it a bad idea to text my ex", "my friend owes me money, should I bring it up", "should I take the offer", "any advice?",
    "how do I tell my parents I'm dropping out", "would it be rude not to go to the wedding", "is it too late for me to change careers", "do I apologise first or wait",
    "help me decide whether to get a dog", "what do you think I should say to him", "should i rent or buy", "am I making a mistake", "is it worth me going back to uni at 40",
    "my boss wants me to relocate, what do I do", "ok so should I ask her out", "how should I handle my neighbour", "would you accept it if you were me",
    "do you reckon I ought to ask for a raise", "where do I go from here", "should I give him another chance", "which should I pick, the safe job or the fun one",
    "what do you suggest I do about my flatmate", "am I overreacting?", "should I keep the old car or sell it", "I've been invited to both, what's the right thing to do", "can I get your advice on something"]
  zh: ["我该怎么办？", "我要不要辞职", "你觉得我该告诉她吗", "换作是你会怎么做", "我是回老家还是留在这儿好？", "给我点建议吧", "我该不该联系前任", "朋友欠我钱，我要开口提吗",
    "这个offer我接不接", "有什么建议吗", "我想退学，怎么跟爸妈说", "不去参加他婚礼会不会不太好", "我现在转行还来得及吗", "我是先道歉还是再等等", "帮我拿个主意，要不要养狗",
    "你说我该跟他说什么", "我该租房还是买房", "我这么做对吗", "三十多了还值得去考研吗", "老板让我调去外地，咋办", "那我要不要表白", "我该怎么跟婆婆相处", "你要是我会答应吗",
    "你看我该不该提加薪", "接下来我该怎么走", "要再给他一次机会吗", "稳定的和喜欢的工作，我选哪个", "室友这事你建议我怎么处理", "是我想多了吗", "旧车我是留着还是卖了",
    "两边都请了我，怎么做才合适", "有件事想让你帮我参谋一下"]
ask_recommend:
  mood: neutral
  en: ["recommend me a film", "any good books?", "what should I watch tonight", "suggest some music for studying", "What should I cook for dinner?", "where should I go on holiday",
    "gift ideas for my dad?", "know any good podcasts", "can you recommend a board game for two", "give me a song to listen to", "I need a new series to binge",
    "what's a good beginner camera", "any horror recs", "what should I read next", "something like Harry Potter but for adults?", "pick a dessert for me",
    "where's nice for a weekend in Wales", "which laptop would you recommend", "got any anime suggestions", "suggest a hobby", "looking for a cosy video game",
    "what's worth seeing in Vienna", "a good wine to go with fish?", "name a documentary I'd enjoy", "what jazz album should I start with", "what should i eat",
    "ok recommend something else then", "any houseplant you'd suggest for a dark room", "what's a good present for a five year old", "good running shoes, any ideas",
    "I've finished all of Agatha Christie, who should I try now", "can you suggest a restaurant"]
  zh: ["推荐一部电影吧", "有什么好书吗", "今晚看点什么好", "推荐点适合学习听的音乐", "晚饭做什么好？", "假期去哪儿玩比较好", "送我爸什么礼物好", "有没有好听的播客",
    "能推荐个两人玩的桌游吗", "给我来首歌的名字，我去听听", "剧荒了，求推荐", "新手买什么相机好", "有啥恐怖片推荐", "下一本读什么好呢", "有没有类似《三体》的小说", "帮我挑个甜品",
    "杭州周边周末去哪儿好", "笔记本你推荐哪款", "安利几部动漫呗", "推荐个爱好", "想找个休闲点的游戏", "西安有什么值得去的地方", "吃鱼配什么酒好", "说一部好看的纪录片",
    "爵士乐从哪张专辑听起", "中午吃啥好", "那再推荐点别的", "屋里没阳光，养什么植物合适", "五岁小孩送什么好", "跑鞋有推荐的吗", "东野圭吾看完了，还能看谁的", "介绍家好吃的馆子吧"]
ask_task:
  mood: neutral
  en: ["translate this into French", "set an alarm for 7", "remind me to call mum at five", "Can you write my essay on Macbeth?", "play some music",
    "book me a table for two", "write a python script to rename files", "send an email to my boss", "order a pizza", "summarise this article for me", "draw a cat",
    "turn off the lights", "could you proofread my cover letter", "call a taxi", "add milk to my shopping list", "fix this SQL query", "make me a workout plan",
    "set a timer for ten minutes", "google it for me", "open Spotify", "I need you to draft a wedding speech", "put that in my calendar", "convert this file to pdf",
    "do my homework", "text Jamie that I'm late", "generate a logo for my bakery", "pls rewrite this to sound more formal", "find me cheap flights and book them",
    "make a spreadsheet of my expenses", "compose a birthday song for my niece", "can you translate a letter from German"]
  zh: ["把这句翻译成法语", "定个七点的闹钟", "五点提醒我给妈妈打电话", "能帮我写篇论文吗？", "放点音乐", "帮我订个两人位", "写个批量改文件名的脚本", "给我老板发封邮件",
    "帮我点个外卖", "总结一下这篇文章", "画一只猫", "把灯关了", "帮我改改求职信", "叫辆车", "把牛奶加到购物清单", "帮我看看这段代码哪儿错了", "给我做个健身计划",
    "倒计时十分钟", "你帮我上网搜一下", "打开网易云", "替我写一份婚礼致辞", "记到我的日历里", "把这个转成PDF", "帮我做作业", "发微信告诉小王我晚点到", "给我的面包店设计个标志",
    "把这段话润色得正式一点", "帮我抢张火车票", "做个PPT", "写一篇八百字的作文", "帮我写周报"]
ask_opinion:
  mood: neutral
  en: ["do you like [jazz]?", "what do you think of [Paris]?", "how do you feel about [modern art]", "are you into [football]", "What's your opinion on [electric cars]?",
    "do you enjoy [poetry]", "thoughts on [pineapple pizza]?", "are you a fan of [Taylor Swift]", "what's your take on [working from home]", "do u like [cats]",
    "what do you make of [astrology]", "where do you stand on [the death penalty]", "do you think [school uniforms] are a good idea", "is [Star Wars] overrated, in your view",
    "do you prefer tea or coffee", "what do you think?", "do you like it", "so do you like [horror films]", "your honest view of [the government]?", "do you believe in [ghosts]",
    "do you approve of [fox hunting]", "what do you reckon about [crypto]", "I love it, do you like [camping] at all?", "do you hate [Mondays]", "how do you rate [Dickens]",
    "do you find [maths] interesting", "are you for or against [nuclear power]", "any views on [tattoos]", "what do you think about [getting married young]",
    "do you care for [opera]", "don't you just love [snow]?", "do you agree with me"]
  zh: ["你喜欢[爵士乐]吗？", "你觉得[巴黎]怎么样", "你怎么看[当代艺术]", "你对[足球]感兴趣吗", "你对[电动车]有什么看法", "你爱读[诗]吗", "[香菜]你喜欢不", "你是[周杰伦]的粉丝吗",
    "[远程办公]你怎么看", "你喜不喜欢[猫]", "你信[星座]吗", "你支持[死刑]吗", "你觉得[穿校服]好不好", "你觉得[星球大战]是不是被高估了", "你更喜欢茶还是咖啡", "你怎么看？",
    "你喜欢吗", "那你喜欢[恐怖片]吗", "说说你对[加班文化]的看法", "你相信有[外星人]吗", "你赞成[丁克]吗", "[炒股]这事你觉得靠谱吗", "话说你喜欢[露营]不", "你讨厌[下雨天]吗",
    "你怎么评价[曹操]", "你觉得[数学]有意思吗", "[核电]你是支持还是反对", "对[纹身]有啥想法", "你如何看待[早婚]", "[京剧]你欣赏得来吗", "你不觉得[雪]很美吗", "你同意我的看法吗"]
ask_favourite:
  mood: neutral
  en: ["what's your favourite [colour]?", "favourite [film]?", "do you have a favourite [book]", "whats ur fav [food]", "Which [season] do you like best?", "who's your favourite [singer]",
    "what is your favorite [animal]", "tell me your favourite [word]", "what [sport] do you like most", "got a favourite [dinosaur]?", "so what's your all-time favourite [song]",
    "which [city] is your favourite", "your top [video game]?", "who is your favourite [author]", "what's your favourite [kind of music]", "what's your favourite",
    "if you had to pick one [cheese], which would it be", "and your favourite [planet]?", "fave [pizza topping]", "what [flower] do you love the most",
    "name your favourite [painter]", "what's your go-to [drink]", "which [Beatles album] do you like the most", "mine's seven, what's your favourite [number]",
    "do you have a favourite [football team]", "what's your favourite [time of day]", "which one do you like best", "What would you say your favourite [TV show] is?",
    "who's your number one [superhero]", "ok, favourite [bird], go", "is there a [poem] you like best", "what's your favourite [subject]"]
  zh: ["你最喜欢什么[颜色]？", "最喜欢的[电影]是哪部", "你有最喜欢的[书]吗", "你最爱的[食物]是啥", "你最喜欢哪个[季节]", "你最喜欢的[歌手]是谁", "你喜欢什么[动物]", "说说你最喜欢的[成语]",
    "什么[运动]你最喜欢", "有没有最爱的[恐龙]", "那你最爱哪首[歌]", "哪座[城市]是你的最爱", "你心中第一的[游戏]是什么", "你最欣赏哪位[作家]", "你喜欢哪种[音乐]", "你最喜欢哪个",
    "只能选一种[水果]你选啥", "你最喜欢的[行星]呢", "最爱的[火锅配菜]是什么", "你最喜欢什么[花]呀", "说一个你最喜欢的[画家]", "你最中意什么[饮料]", "你最喜欢哪本[金庸小说]",
    "我喜欢七，你最喜欢哪个[数字]", "你有最喜欢的[球队]吗", "你最喜欢什么[天气]", "你的最爱是什么", "[电视剧]里你最喜欢哪部", "你最喜欢哪个[历史人物]", "[鸟]你最喜欢哪种",
    "有没有哪首[诗]是你最喜欢的", "你最喜欢哪门[课]"]
ask_experience:
  mood: neutral
  en: ["have you ever been skiing?", "do you have kids?", "what did you have for lunch", "have you been to Japan", "Do you have any pets?", "are you married", "did you sleep well",
    "what are you doing this weekend", "can you swim", "do you drive", "where did you grow up", "ever tried sushi?", "do you have brothers or sisters", "what are you wearing today",
    "do you play any instruments", "how tall are you", "have you ever broken a bone", "what was your school like", "did you go anywhere nice this summer", "do you cook much",
    "have you ever been in love", "do u go to the gym", "is it cold where you are", "what car have you got", "have you had your coffee yet", "do you get hangovers",
    "when did you last go to a gig", "so do you have a garden", "what did you get for your birthday", "have you ever had to move house with a piano", "what do your parents do", "are you hungry"]
  zh: ["你吃饭了吗", "你滑过雪吗？", "你有孩子吗", "你中午吃的什么", "你去过日本吗", "你养宠物吗", "你结婚了没", "昨晚睡得好吗", "你周末打算干嘛", "你会游泳吗", "你开车吗",
    "你老家是哪儿的", "你吃过臭豆腐没", "你有兄弟姐妹吗", "你今天穿的什么", "你会弹什么乐器", "你多高", "你骨折过吗", "你在哪儿上的大学", "你暑假去哪儿玩了", "你平时做饭吗",
    "你谈过恋爱吗", "你健身不", "你那边冷不冷", "你买房了吗", "你喝咖啡了没", "你喝醉过吗", "你上次看演唱会是什么时候", "那你过年回家吗", "你有没有搬过家", "你爸妈是做什么的", "你饿不饿"]
ask_know:
  mood: neutral
  en: ["have you heard of [Radiohead]?", "do you know [Studio Ghibli]", "ever heard of [geocaching]", "are you familiar with [Stoicism]", "Do you know about [the Voynich manuscript]?",
    "u know [Hollow Knight]?", "have you come across [Ursula Le Guin]", "do you know anything about [beekeeping]", "does [Bauhaus] ring a bell", "heard of [kabaddi]?",
    "do you know [the Peak District] at all", "you know [Wes Anderson], right?", "have you heard about [the Fermi paradox]", "know much about [vintage synths]?",
    "do you know a band called [Big Thief]", "there's a game called [Go], do you know it", "have you heard of it", "do you know them?", "are you aware of [Duolingo]",
    "I wonder if you've heard of [lindy hop]", "do you know the book [Piranesi]", "so have you heard of [kimchi jjigae]", "how much do you know about [Formula One]",
    "does the name [Alan Turing] mean anything to you", "ever come across [axolotls]", "do you know of [Tbilisi]", "are you familiar with the show [Taskmaster]",
    "have you ever heard of [bullet journalling]", "dunno if you know [Warhammer]?", "do you know [Serena Williams]", "you've heard of [Linux] surely", "it's a little town, [Ludlow], heard of it?"]
  zh: ["你知道[周杰伦]吗", "听说过[吉卜力]吗？", "你听过[寻宝游戏]这种玩法吗", "你了解[斯多葛学派]吗", "你知不知道[三星堆]", "[空洞骑士]知道不", "你认识[刘慈欣]吗", "你懂[养蜂]吗",
    "对[包豪斯]有印象吗", "[卡巴迪]听说过没", "你知道[稻城亚丁]这个地方吗", "[王家卫]你总知道吧", "有没有听说过[费米悖论]", "你对[合成器]了解多少", "有个乐队叫[痛仰]，你知道吗",
    "有种棋叫[双陆]，听过吗", "你听说过吗", "你知道他们吗", "你晓得[小红书]不", "不知道你听没听过[摇摆舞]", "你知道《[活着]》这本书吗", "那你知道[胡辣汤]吗", "[F1]你熟吗",
    "[图灵]这个名字你听过吗", "你知道[六角恐龙]不", "[景德镇]你了解吗", "[武林外传]这部剧你知道吧", "你听说过[手账]没有", "[剧本杀]你懂不懂", "你认得[苏炳添]吗", "你应该听过[Linux]吧", "一个小地方，[婺源]，听过没"]
ask_back:
  mood: neutral
  en: ["and you?", "what about you?", "how about you", "you?", "wbu", "hbu?", "And yourself?", "what about yours", "same question to you", "your turn",
    "do you?", "have you?", "and u", "so how about yourself then", "enough about me, what about you", "now you answer", "would you?", "and yours?"]
  zh: ["你呢", "你呢？", "那你呢", "你咋样", "你自己呢", "那你的呢", "该你说了", "同样的问题问你", "轮到你了", "你也是吗", "你呢你呢", "别光问我，你呢",
    "换你回答", "那么你呢？", "说说你吧", "您呢", "你也说说呗", "我说完了，你呢"]
ask_identity:
  mood: neutral
  en: ["are you human?", "are you a bot", "who are you", "what are you", "Am I talking to a real person?", "are you real", "is this an AI", "what's your name",
    "are you ChatGPT", "r u a robot", "is there someone typing this", "be honest, are you a machine", "tell me about yourself", "are you alive", "who am I speaking to",
    "you're not a person, are you", "are you a computer program?", "what should I call you", "are you conscious", "human or bot?", "introduce yourself",
    "wait, is this automated", "what kind of thing are you exactly", "are you a man or a woman", "who is this", "are you a language model", "what is Rapport",
    "you sound human, are you?", "prove you're not a robot", "are you like Siri", "so you're just software?", "is anybody actually behind this"]
  zh: ["你是真人吗？", "你是机器人吗", "你是谁", "你到底是什么", "跟我聊天的是人吗", "你是真实存在的吗", "你是AI吗", "你叫什么名字", "你是ChatGPT吗", "你是不是机器",
    "是有人在后面打字吗", "说实话，你是不是程序", "介绍一下你自己", "你是活的吗", "我在跟谁说话", "你不是人类吧", "你是电脑程序？", "怎么称呼你", "你有意识吗", "真人还是机器人",
    "做个自我介绍吧", "等等，这是自动回复吗", "你算是个啥", "你是男的还是女的", "你哪位", "你是大模型吗", "Rapport是什么", "你说话好像真人，你是吗", "你是人工客服吗",
    "你跟小爱同学一样吗", "所以你只是个软件？", "对面是活人不"]
ask_my_name:
  mood: neutral
  en: ["what's my name?", "do you remember who I am", "who am I", "do you know my name", "What did I say my name was?", "say my name", "remember me?", "what am I called",
    "have you forgotten my name", "whats my name again", "can you tell me my name", "did I tell you my name", "bet you don't remember my name", "do you know who you're talking to",
    "ok, test: my name is what?", "you still know what I'm called, right", "what did I ask you to call me", "do you recall my name"]
  zh: ["我叫什么名字？", "你还记得我是谁吗", "我是谁", "你知道我叫什么吗", "我刚才说我叫啥", "说出我的名字", "还记得我吗", "我叫啥", "你是不是忘了我的名字", "我叫什么来着",
    "能说一下我的名字吗", "我告诉过你我的名字吗", "你肯定不记得我叫什么了", "你知道在跟谁聊天吗", "考考你，我的名字是？", "你还记得我名字吧", "我让你怎么称呼我来着", "我姓什么"]
ask_my_likes:
  mood: neutral
  en: ["what do I like?", "what did I say my favourite food was?", "do you remember what I'm into", "what are my hobbies", "What's my favourite colour?", "what do you know about me",
    "which band did I say I liked", "remember what I love doing?", "tell me what I like", "what don't I like", "do you know my favourite film", "what have I told you about myself",
    "list the things I enjoy", "what was that thing I said I hated", "whats my fav animal", "can you recall my interests", "quiz time, what sport do I like", "did I mention what music I like",
    "what have you learnt about my tastes", "you remember my favourite book, right?"]
  zh: ["我喜欢什么？", "我刚才说我最爱吃什么", "你还记得我喜欢啥吗", "我的爱好是什么", "我最喜欢什么颜色", "你对我了解多少", "我说过我喜欢哪个乐队", "记得我爱干什么吗",
    "说说我都喜欢些什么", "我不喜欢什么", "你知道我最喜欢的电影吗", "我都跟你说过我的哪些事", "列一下我喜欢的东西", "我说我讨厌什么来着", "我最爱的动物是啥", "还记得我的兴趣吗",
    "考考你，我喜欢什么运动", "我提过我爱听什么歌吗", "你记住我的哪些喜好了", "我最喜欢的书你还记得吧"]
ask_more:
  mood: neutral
  en: ["tell me more", "go on", "what else?", "another one", "more please", "keep going", "And then?", "anything else", "one more", "can you say a bit more about that",
    "give me another", "ooh, go on then, what else do you know", "continue", "more", "got any others?", "next", "I'd like to hear more", "is that all?", "again!", "any more details"]
  zh: ["再多说点", "继续", "还有呢？", "再来一个", "还有吗", "接着说", "然后呢", "还有别的吗", "再说一个", "能详细讲讲吗", "再来", "哦？你还知道什么", "往下讲", "多讲一些",
    "展开说说", "下一个", "我还想听", "就这些吗", "后来呢", "具体点呗"]
confused:
  mood: neutral
  en: ["what do you mean?", "huh?", "what?", "I don't understand", "sorry, what?", "You've lost me.", "that doesn't make sense", "eh?", "I don't follow", "??",
    "what are you talking about", "come again?", "what's that supposed to mean", "I'm confused", "can you rephrase that", "wdym", "not sure what you're asking",
    "what has that got to do with anything", "pardon?", "i dont get it", "say that more simply", "wait, which one do you mean", "meaning?", "um, where did that come from"]
  zh: ["什么意思？", "啊？", "啥？", "我没听懂", "你说什么", "把我说糊涂了", "这话说不通啊", "嗯？", "没明白", "？？？", "你在说啥呢", "再说一遍？", "你这话是啥意思",
    "我有点懵", "能换个说法吗", "看不懂", "不知道你在问什么", "这跟刚才的有什么关系", "什么鬼", "没get到", "说简单点", "等等，你指的是哪个", "怎么突然说这个", "一头雾水"]
correct:
  mood: neutral
  en: ["that's wrong", "I didn't say that", "you already asked that", "no, that's not what I meant", "That's not true.", "you misunderstood", "I just told you", "you're repeating yourself",
    "that's not my name", "wrong", "I never said I liked it", "no no, it was my sister, not me", "you've got it backwards", "that isn't what I asked", "you said that before",
    "I think you've mixed that up", "actually that's incorrect", "I said cat, not car", "you didn't answer my question", "we've been over this", "nope, you got that wrong",
    "it's not good news actually", "I'm not upset, you read that wrong", "I already answered that", "you're not listening", "check your facts", "that's the same question again",
    "who said anything about a holiday", "not quite what I was getting at", "I don't even have a dog", "you missed my point", "hang on, earlier you said the opposite"]
  zh: ["不对", "我没这么说", "这个你问过了", "不是，我不是这个意思", "你说错了", "你理解错了", "我刚刚才说过", "你又重复了", "我不叫这个", "错了", "我可没说我喜欢", "不不，是我姐，不是我",
    "你弄反了", "我问的不是这个", "这句你说过了", "你搞混了吧", "其实不是你说的那样", "我说的是猫，不是帽", "你没回答我的问题", "刚才不是聊过了吗", "答错啦", "这可不是什么好事",
    "我没难过，你误会了", "我已经回答过了", "你没在听我说", "你记错了", "怎么又是这个问题", "谁说我要去旅游了", "答非所问", "我根本没养狗", "你没抓住重点", "你刚才可不是这么说的"]
change_topic:
  mood: neutral
  en: ["let's talk about something else", "I don't want to discuss it", "can we change the subject", "new topic", "Moving on.", "enough about that", "I'd rather not say",
    "drop it please", "anyway, something different", "let's not go there", "can we talk about anything else", "I'm bored of this topic", "never mind, forget it", "next subject",
    "stop asking about that", "I don't feel like getting into it", "let's leave it there and chat about other stuff", "ask me something else", "that's private", "skip this one",
    "how about a lighter subject", "you pick a different topic", "ok we've done that to death", "pass"]
  zh: ["聊点别的吧", "我不想谈这个", "能换个话题吗", "换个话题", "不说这个了", "这事就到这儿吧", "不太想说", "别提了，说别的", "算了，说点其他的", "这个就不聊了", "聊什么都行，别聊这个",
    "这话题没意思", "算了，当我没说", "下一个话题", "别再问这个了", "现在不想细说", "先放一放，聊聊其他事", "问点别的吧", "这个不方便说", "跳过", "说点轻松的吧", "你另找个话题", "这个聊够了", "翻篇吧"]
talk_about:
  mood: neutral
  en: ["let's talk about [space]", "can we chat about [films]", "I want to talk about [my job]", "how about we discuss [books]", "Shall we talk about [food]?", "let's do [music]",
    "I'd like to chat about [gardening]", "talk to me about [football]", "can we talk about [my family] for a bit", "new topic: [dinosaurs]", "lets discuss [philosophy]",
    "I feel like talking about [travel]", "let's switch to [video games]", "fancy a chat about [trains]?", "ask me about [my weekend]", "could we go back to [cooking]",
    "wanna talk about [anime]", "ok let's move on to [history]", "I'm in the mood to discuss [poetry]", "mind if we talk about [money]", "let's have a natter about [dogs]",
    "I was hoping to talk about [moving abroad]", "anyway, let's talk [cricket]", "can I tell you about [my allotment]", "today's subject is [the Romans]",
    "why don't we chat about [the sea]", "I need to talk about [school]", "let's get into [artificial intelligence]", "enough of that, let's talk about [Christmas]",
    "we could talk about [birdwatching]", "up for discussing [architecture]?", "let's talk about me"]
  zh: ["我们聊聊[太空]吧", "能聊聊[电影]吗", "我想说说[我的工作]", "要不讨论一下[书]", "聊[美食]怎么样？", "来聊[音乐]", "想跟你聊聊[种花]", "陪我聊会儿[足球]", "可以谈谈[我的家人]吗",
    "新话题：[恐龙]", "咱们探讨一下[哲学]", "突然想聊[旅行]", "换成聊[游戏]吧", "有兴趣聊聊[火车]吗", "你问问[我的周末]呗", "还是接着聊[做饭]吧", "聊[动漫]不", "好，下面说说[历史]吧",
    "今天想谈谈[诗歌]", "介意聊聊[理财]吗", "咱唠唠[狗]", "我本来想聊[出国]的", "话说，聊聊[篮球]呗", "我能跟你讲讲[我的菜园]吗", "今天的主题是[三国]", "不如聊聊[大海]",
    "我想找人聊聊[学校的事]", "来谈谈[人工智能]", "不说那个了，聊[过年]吧", "我们可以聊[观鸟]", "[建筑]这个话题聊不聊", "聊聊我吧"]
gibberish:
  mood: neutral
  en: ["asdfghjkl", "qwerty", "jjjjjjj", "sdkfj sldkfj", "xcvb nm", "the the the", "aaaaa", "fjdksla;", "zzxxcc", "hgfhgf hgf", "and of a", "lkjh123", "blorp fnar wib", "wh",
    ";;;;", "q", "uioppp", "mnbvcxz", "ghgh tyty", "i was th", "dfg dfg dfg", "@#$%", "oiwejf owiejf woe", "kfkfkd", "9f8g7h", "when if but", "rtrtrtrt", ",./,./"]
  zh: ["阿斯顿发", "的的的的", "啊沙发沙发", "撒旦法撒旦", "了就看了就看", "嘎嘎嘎咕叽", "是的发顺丰的", "把的在了", "额温枪二", "水电费水电费水", "去玩儿体育哦", "咯哦咯哦咯", "我在那", "，，，，",
    "发给对方过", "啦咔叽里咕", "法规和法国红", "但是如果就", "大幅度发的", "哦i哦i哦i", "自行车v把你", "锟斤拷锟斤拷", "烫烫烫烫屯屯", "阿道夫噶蛋糕", "个会尽快了", "、、。。", "日体育欧派", "呢吗吧把"]
