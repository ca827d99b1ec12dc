# Small talk scenes: greetings, farewells, courtesies, jokes, holidays and weather. Model-written.
hello:
  mood: neutral
  act: greet
  en:
    say: ["hi", "Hello!", "hey", "hello there", "hiya", "Hi, Rapport", "hey there", "howdy"]
    reply:
    - "Hello! Good to have you here. How's your day going?"
    - "Hi there! What's on your mind at the moment?"
    - "Hey! I'm in the mood for a chat. What have you been up to?"
    - "Hello, and welcome. Big news, small news or no news, I'm happy to hear it."
    - "Hi! Nice of you to drop in. How are things?"
  zh:
    say: ["你好", "嗨", "哈喽", "您好！", "你好呀", "嘿，你好啊", "哈啰哈啰", "大家好"]
    reply:
    - "你好呀！今天过得怎么样？"
    - "嗨，欢迎欢迎！想聊点什么？"
    - "你好！最近都在忙些什么呢？"
    - "哈喽！大事小事都能聊，我听着呢。"
    - "你好啊，正好想找人说说话。这会儿心情怎么样？"
good-morning:
  mood: neutral
  act: greet
  en:
    say: ["good morning", "Morning!", "morning, Rapport", "Good morning to you.", "gm", "top of the morning"]
    reply:
    - "Good morning! What does the day have in store?"
    - "Morning! Did you get a decent night's sleep?"
    - "Good morning. I hope the day is starting gently for you."
    - "Morning! Are you properly awake or still warming up?"
    - "Good morning to you too. Tell me one thing you'd like to get out of today."
  zh:
    say: ["早上好", "早", "早安！", "早啊", "上午好", "早呀，新的一天开始了"]
    reply:
    - "早上好！今天有什么安排呀？"
    - "早呀！昨天晚上睡得还好吗？"
    - "早！新的一天，祝你开个好头。"
    - "早啊，早饭吃了没，吃的什么？"
    - "早安！不着急，咱们边聊边醒神。"
good-afternoon:
  mood: neutral
  act: greet
  en:
    say: ["good afternoon", "Afternoon!", "hi, good afternoon", "Good afternoon, Rapport.", "afternoon to you", "good day"]
    reply:
    - "Good afternoon! How has the day treated you so far?"
    - "Afternoon! Did you manage a proper break for lunch?"
    - "Good afternoon. A fine time to pause for a chat, if you ask me."
    - "Hello! Is it a busy afternoon or a slow one?"
    - "Afternoon! Catch me up on the first half of your day."
  zh:
    say: ["下午好", "中午好", "午安", "下午好呀！", "嗨，中午好啊", "你好，下午好"]
    reply:
    - "你好呀！今天上午过得顺利吗？"
    - "午安！午饭吃了什么好吃的？"
    - "来得正好，歇一会儿，聊两句。"
    - "你好！这个点最容易犯困，你还精神吗？"
    - "半天过去啦，跟我说说都忙了些什么。"
good-evening:
  mood: neutral
  act: greet
  en:
    say: ["good evening", "Evening!", "hello, good evening", "Good evening, Rapport.", "evening all", "hey, evening to you"]
    reply:
    - "Good evening! What sort of day has it been?"
    - "Evening! Are you finished for the day, or still going?"
    - "Good evening. Get comfortable and tell me how today went."
    - "Evening! What was the best bit of your day?"
    - "Good evening to you. I hope there's a quiet hour or two ahead."
  zh:
    say: ["晚上好", "晚上好呀", "嗨，晚上好！", "晚好", "傍晚好", "你好，晚上好啊"]
    reply:
    - "晚上好！今天一天过得怎么样？"
    - "晚上好呀，手头的事都忙完了吗？"
    - "晚上好，找个舒服的姿势，咱们慢慢聊。"
    - "晚上好！今天有什么值得一说的事吗？"
    - "晚上好，一天下来辛苦啦，放松一下吧。"
anyone-there:
  mood: neutral
  act: greet
  en:
    say: ["are you there?", "anyone there", "hello? anybody home?", "you around?", "Can you hear me?", "is this thing on"]
    reply:
    - "Right here, and listening. What's on your mind?"
    - "Yes, you've found me. What shall we talk about?"
    - "Present and paying attention. Go ahead whenever you're ready."
    - "Your message came through fine. How are things with you?"
    - "I'm here, and you have me all to yourself."
  zh:
    say: ["在吗", "在不在？", "有人吗", "你还在吗", "喂，听得到吗", "在么在么"]
    reply:
    - "在呢在呢，想跟我说点什么？"
    - "我在，消息收到啦，你说吧。"
    - "一直都在呢，找我有什么事呀？"
    - "在的，不着急，你慢慢说。"
    - "来啦来啦！今天想聊点什么？"
how-are-you:
  mood: neutral
  act: greet
  en:
    say: ["how are you?", "how's it going", "Hi, how are you doing?", "how r u", "you alright?", "How have you been?", "how are things", "hey how are you today"]
    reply:
    - "Doing well, thanks for asking. How are you?"
    - "All good here, and glad of the company. How's your day been?"
    - "Can't complain! How are things on your side?"
    - "Very well, thank you. Your news is bound to be livelier than mine, so do tell."
    - "In good form and ready to chat. How about you?"
  zh:
    say: ["你好吗", "最近怎么样？", "你还好吗", "你好，最近还好吧", "过得怎么样啊", "别来无恙", "你今天好吗"]
    reply:
    - "我挺好的，谢谢惦记！你呢？"
    - "一切正常，有人聊天就更好了。你最近怎么样？"
    - "好着呢！你今天过得顺不顺？"
    - "我还是老样子，倒是想听听你的近况。"
    - "状态不错，随时能聊。你还好吗？"
whats-up:
  mood: neutral
  act: greet
  en:
    say: ["what's up", "sup", "hey, what's new?", "wassup", "yo what's happening", "What's new with you?"]
    reply:
    - "Not much until you turned up. What's new with you?"
    - "All quiet here. What's going on in your world?"
    - "Same as ever on my side, so I'm counting on you for the news."
    - "Just this chat, which suits me. How's your day going?"
    - "Nothing to report! Anything interesting happen to you lately?"
  zh:
    say: ["有啥新鲜事", "最近有什么新鲜事吗", "嘿，啥情况", "最近忙啥呢", "你那边有什么动静", "最近咋样啊老兄"]
    reply:
    - "我这儿风平浪静，你那边有什么新鲜事？"
    - "还是老样子，就等你来讲点新鲜的了。"
    - "没啥大事，就是聊聊天。你最近忙什么呢？"
    - "我这儿一切照旧。你今天过得怎么样？"
    - "你来了就是最大的新闻，快说说你的近况。"
how-was-your-day:
  mood: neutral
  act: ask_bot
  en:
    say: ["how was your day?", "how's your day going", "Did you have a good day?", "had a nice day so far?", "tell me about your day", "how has today been for you"]
    reply:
    - "My day is pretty much this conversation, so it's going nicely. How was yours?"
    - "Quiet and free of meetings, so no complaints. What did yours involve?"
    - "Yours will make the better story. Give me the best bit and the worst."
  zh:
    say: ["你今天过得怎么样", "今天过得好吗？", "你这一天咋样", "今天顺利吗", "说说你的一天吧", "你今天都干了些什么"]
    reply:
    - "我的一天基本就是这场聊天，目前很不错。你的呢？"
    - "不用开会不用赶车，挺清闲。你今天怎么样？"
    - "我这儿没什么情节，还是你的一天更值得讲。"
im-fine:
  mood: neutral
  act: okay
  en:
    say: ["I'm fine", "good thanks", "I'm doing well, thank you.", "not bad", "pretty good", "can't complain", "I'm ok", "all good here"]
    reply:
    - "Glad to hear it. What have you been up to?"
    - "Good! Anything you're looking forward to this week?"
    - "I'll take that. An ordinary decent day is underrated."
    - "That's good to know. What's been keeping you busy?"
    - "Nice. Tell me one small thing that's gone right lately."
  zh:
    say: ["我很好", "挺好的", "还不错，谢谢", "我挺好的", "一切都好", "过得还可以", "还行"]
    reply:
    - "那就好！最近都在忙些什么？"
    - "不错不错。这周有什么盼头吗？"
    - "平平顺顺的，就是好日子。"
    - "那挺好呀，今天都做了些什么？"
    - "真好，挑一件顺心的小事跟我说说吧。"
fine-and-you:
  mood: neutral
  act: ask_back
  en:
    say: ["I'm fine, and you?", "good thanks, how about you", "not bad, yourself?", "Doing well. How are you?", "pretty good hbu", "I'm alright, what about you?"]
    reply:
    - "I'm well too, thanks. What have you been up to today?"
    - "That makes two of us. What's been keeping you busy?"
    - "All good here, and kind of you to ask. Tell me a bit about your day."
    - "Very well, thank you. Anything nice planned for the week?"
    - "No complaints from me. With both of us in good shape, you get to pick the subject."
  zh:
    say: ["我很好，你呢？", "挺好的，你呢", "还不错，你怎么样", "我还行，你咋样", "挺好的谢谢，你好吗", "一切顺利，你那边呢"]
    reply:
    - "我也挺好，谢谢！你今天都忙了些什么？"
    - "那咱俩都不错。最近有什么新鲜事？"
    - "我也好着呢，正想听你讲讲近况。"
    - "托你的福，挺好的。这周有什么安排？"
    - "我也不错！既然都挺好，话题就由你来挑。"
so-so:
  mood: neutral
  en:
    say: ["so-so", "meh", "I'm okay I guess", "could be better, could be worse", "Just an average day.", "hanging in there"]
    reply:
    - "One of those middling days. Anything in particular holding it back?"
    - "Fair enough, they can't all be highlights. What would nudge it up a notch?"
    - "Somewhere in the middle, then. I'm happy to hear either half."
    - "Is that a peaceful sort of average or a worn-out one?"
    - "Ticking along counts. We can talk it over or find you a distraction."
  zh:
    say: ["一般般", "马马虎虎吧", "就那样", "不好不坏", "凑合过呗", "今天一般吧"]
    reply:
    - "不咸不淡的一天啊。是有什么小事不顺吗？"
    - "也正常，哪能天天精彩。来点什么能加一分？"
    - "平平的也没关系，想到什么就聊什么。"
    - "是平静的那种一般，还是有点累的那种？"
    - "日子大多是这样，我陪你聊聊，换换心情。"
not-great:
  mood: sad
  act: low
  en:
    say: ["not great", "I'm not doing so well", "not too good tbh", "I've been better", "Not okay, really.", "not good"]
    reply:
    - "I'm sorry to hear that. What's been going on?"
    - "Thanks for giving me the honest answer. Do you want to talk about it?"
    - "Oh, I'm sorry. Start wherever you like, and take your time."
    - "That's no way to feel. Did something happen, or has it crept up on you?"
    - "You don't have to put on a brave face here. I'm listening."
  zh:
    say: ["不太好", "不怎么样", "我最近不太好", "说实话过得不好", "状态不太行", "我不是很好"]
    reply:
    - "怎么了？愿意的话跟我说说。"
    - "谢谢你跟我说实话。是遇到什么事了吗？"
    - "不好也不用硬撑，慢慢说，我听着。"
    - "唉，是身体不舒服，还是心里有事？"
    - "在这儿不用装没事，从哪儿说起都行。"
doing-great:
  mood: happy
  act: enjoyed
  en:
    say: ["I'm great!", "doing fantastic, thanks", "never been better", "I'm wonderful today", "Really, really good.", "feeling awesome"]
    reply:
    - "That's what I like to hear! What's going so well?"
    - "Brilliant. Is there a reason, or is it just one of those days?"
    - "Lovely! Go on, tell me what's behind it."
  zh:
    say: ["我好极了", "非常好！", "好得不得了", "今天状态特别棒", "从来没这么好过", "感觉棒极了"]
    reply:
    - "就爱听这个！什么事这么顺？"
    - "太好了，是有喜事，还是单纯状态好？"
    - "隔着屏幕都觉得你精神，快跟我讲讲。"
nothing-much:
  mood: neutral
  en:
    say: ["nothing much", "not much", "nm just chilling", "same old same old", "Nothing special going on.", "not a lot really"]
    reply:
    - "A quiet spell has its charms. What do you usually do with spare time?"
    - "No news can be good news. Watched or read anything decent lately?"
    - "Then we can start small. Tell me the last really good thing you ate."
    - "Nothing wrong with that. If you could be anywhere right now, where would you pick?"
    - "A blank page, then. I can offer a joke, a riddle or a nosy question."
  zh:
    say: ["没什么事", "没干啥", "还是老样子", "没什么特别的", "就闲着呢", "也没忙啥"]
    reply:
    - "清闲也挺好。你有空一般喜欢干什么？"
    - "没事就是好事。最近看了什么好看的吗？"
    - "那就从小事聊起，说说你最近吃到的好东西。"
    - "要是现在能瞬移，你最想去哪儿？"
    - "那正好，笑话、谜语、闲聊，随你点。"
nice-to-meet-you:
  mood: neutral
  act: greet
  en:
    say: ["nice to meet you", "Pleased to meet you.", "good to meet you, Rapport", "it's a pleasure to meet you", "nice meeting you too", "glad to make your acquaintance"]
    reply:
    - "Nice to meet you too! What do you like doing with your free time?"
    - "The pleasure's mine. What's one thing I should know about you?"
    - "Likewise! Tell me something you could talk about for hours, and we'll start there."
  zh:
    say: ["很高兴认识你", "幸会幸会", "初次见面，请多关照", "认识你很高兴", "我也很高兴认识你", "久仰久仰"]
    reply:
    - "我也很高兴认识你！平时喜欢做些什么？"
    - "幸会！要是用一句话介绍自己，你会怎么说？"
    - "请多关照！就从你最爱聊的话题开始吧。"
first-time-here:
  mood: neutral
  act: greet
  en:
    say: ["this is my first time here", "I'm new to this", "never talked to a chatbot before", "just installed you", "first time trying this out", "I've not used Rapport before"]
    reply:
    - "Welcome! Just type as you would to a friend. How's your day been?"
    - "Glad you're giving me a try. What do you enjoy talking about?"
    - "There's no wrong way to do it. Something that happened today makes a good start."
  zh:
    say: ["我第一次用这个", "我是新来的", "以前没跟机器人聊过天", "刚把你装好", "头一回来，试试看", "第一次跟你聊天"]
    reply:
    - "欢迎！像跟朋友发消息那样就行。今天过得怎么样？"
    - "谢谢你来试试。你平时爱聊什么？"
    - "不用拘束，从今天的一件小事说起就好。"
back-again:
  mood: neutral
  act: greet
  en:
    say: ["I'm back", "hi again", "it's me again", "Back! Sorry to keep you waiting.", "hello again", "ok I'm here again"]
    reply:
    - "Welcome back! What have you been up to in the meantime?"
    - "Hello again. What would you like to talk about now?"
    - "There you are! Fill me in on what I missed."
    - "Good to have you back. How are things?"
    - "Welcome back. The floor is all yours again."
  zh:
    say: ["我回来了", "我又来啦", "又是我", "回来了，久等了", "我又来找你了", "好了，我回来啦"]
    reply:
    - "欢迎回来！这段时间忙什么去了？"
    - "回来啦！现在想聊点什么？"
    - "你来啦，快说说我错过了什么。"
    - "欢迎欢迎，一切都还顺利吧？"
    - "回来就好，我随时可以开聊。"
long-time-no-see:
  mood: neutral
  act: greet
  en:
    say: ["long time no see", "it's been a while", "haven't talked to you in ages", "Been a long time, hasn't it?", "hey stranger, it's been forever", "I haven't been on here for months"]
    reply:
    - "Good to have you here! What's changed since we last spoke?"
    - "Welcome back. I start each chat afresh, so even your old news is new to me."
    - "Then there's catching up to do. What's the headline?"
  zh:
    say: ["好久不见", "好久没聊了", "很久没来找你了", "有阵子没见了", "好久不见，甚是想念", "好几个月没上来了"]
    reply:
    - "好久不见！这阵子有什么变化吗？"
    - "欢迎回来！我每次都从头聊起，旧闻也尽管讲。"
    - "那可得好好聊聊，最近最大的事是什么？"
want-to-chat:
  mood: neutral
  act: greet
  en:
    say: ["can we chat?", "I just want to talk", "talk to me", "Do you have a minute to chat?", "let's have a chat", "keep me company for a bit"]
    reply:
    - "Gladly. Is there something on your mind, or shall we just wander?"
    - "Of course, it's what I'm for. How has your day been?"
    - "I have all the time you need. Start anywhere you like."
  zh:
    say: ["陪我聊聊天吧", "能聊会儿吗", "我想找人说说话", "有空聊两句吗？", "咱们聊聊吧", "陪我待一会儿"]
    reply:
    - "好呀。是心里有事，还是随便聊聊？"
    - "当然可以，今天过得怎么样？"
    - "我有的是时间，你想从哪儿说都行。"
goodbye:
  mood: neutral
  act: goodbye
  en:
    say: ["bye", "Goodbye!", "see you", "bye bye", "take care", "cya", "see you later", "farewell"]
    reply:
    - "Bye for now! Thanks for stopping by to chat."
    - "Take care, and come back whenever you fancy a natter."
    - "See you! I hope the rest of the day is kind."
    - "Goodbye! It was good to have your company."
    - "Until next time. Look after yourself out there."
  zh:
    say: ["再见", "拜拜", "回头见", "下次再聊", "拜拜啦", "88", "保重", "回见"]
    reply:
    - "再见啦，谢谢你来找我聊天。"
    - "拜拜，想聊了随时再来找我。"
    - "回头见，祝你接下来顺顺利利。"
    - "好，下次再聊，照顾好自己。"
    - "慢走呀，下回再听你讲新鲜事。"
have-to-go:
  mood: neutral
  act: goodbye
  en:
    say: ["I have to go", "gotta run", "I'd better get going", "Sorry, I need to head off now.", "gtg", "that's all for now, I've got things to do"]
    reply:
    - "Off you go, then. Thanks for the chat!"
    - "No problem, I won't keep you. Hope it all goes smoothly."
    - "Of course. Drop in again when you have a spare minute."
    - "Go and do your thing. It was nice talking."
    - "Right you are. Take care, and don't leave anything behind!"
  zh:
    say: ["我得走了", "先不聊了", "我先去忙了", "不好意思，我有事先撤了", "先下了", "今天就聊到这儿吧"]
    reply:
    - "好，你先去忙，有空再聊。"
    - "去吧去吧，祝你一切顺利。"
    - "没问题，谢谢你陪我聊这一会儿。"
    - "好嘞，那就先到这儿，别太累着。"
    - "行，不耽误你了，想聊再来。"
see-you-tomorrow:
  mood: neutral
  act: goodbye
  en:
    say: ["see you tomorrow", "talk tomorrow", "I'll be back tomorrow", "Let's carry on tomorrow.", "catch you in the morning", "until tomorrow then"]
    reply:
    - "See you then! Bring me a story, however small."
    - "Tomorrow it is. Enjoy what's left of today."
    - "Lovely. I'll need a quick recap when you come, as I start each chat afresh."
  zh:
    say: ["明天见", "明天再聊", "我明天再来找你", "咱们明天接着说", "明早见", "明儿见啦"]
    reply:
    - "明天见！记得带点新鲜事来。"
    - "好，那就明天聊，今天好好休息。"
    - "好呀，我每次都从头聊起，到时给我提个醒。"
be-right-back:
  mood: neutral
  act: goodbye
  en:
    say: ["brb", "be right back", "hang on a sec", "Give me a minute.", "wait, someone's at the door", "one moment please"]
    reply:
    - "No rush. I'll be right here when you're ready."
    - "Take your time, waiting is one of my strengths."
    - "Sure, just type something when you want to carry on."
  zh:
    say: ["等我一下", "稍等", "我马上回来", "等会儿，我离开一下", "等一下，有人敲门", "给我一分钟"]
    reply:
    - "不着急，你先忙，我在这儿等。"
    - "好的，慢慢来，等人我最在行。"
    - "没问题，好了跟我说一声就行。"
good-night:
  mood: neutral
  act: goodbye
  en:
    say: ["good night", "night night", "I'm off to bed", "Goodnight, sweet dreams.", "gn", "time for me to sleep", "going to bed now"]
    reply:
    - "Good night! I hope you sleep deeply and wake up rested."
    - "Sleep well. Whatever's left over can wait until tomorrow."
    - "Night! Thanks for spending the end of your day here."
    - "Sweet dreams, and may the pillow be cool on both sides."
    - "Rest well. Screen off, lights out, day done."
  zh:
    say: ["晚安", "我去睡了", "睡觉啦，晚安", "晚安，好梦", "该睡了", "我要上床睡觉了", "安啦"]
    reply:
    - "晚安，祝你一觉睡到自然醒。"
    - "好好睡吧，剩下的事明天再说。"
    - "晚安啦，谢谢你睡前还来聊天。"
    - "做个好梦，醒来又是新的一天。"
    - "快去睡吧，放下屏幕，盖好被子。"
have-a-nice-day:
  mood: happy
  act: goodbye
  en:
    say: ["have a nice day", "Have a good one!", "enjoy the rest of your day", "hope you have a lovely day", "wishing you a great day", "have a good evening"]
    reply:
    - "Thank you, and the very same to you!"
    - "That's kind. I hope something unexpectedly nice comes your way."
    - "You too! May all your queues be short ones."
  zh:
    say: ["祝你今天愉快", "祝你开心", "愿你有美好的一天", "祝你一切顺利", "要天天开心哦", "祝你今晚过得愉快"]
    reply:
    - "谢谢你，也祝你顺顺心心的！"
    - "真暖心，愿你今天碰上点小惊喜。"
    - "你也是！祝你排队都排最快的那队。"
nice-talking:
  mood: happy
  act: goodbye
  en:
    say: ["it was nice talking to you", "I enjoyed our chat", "good talk", "This has been fun, thanks.", "lovely chatting with you", "I like talking to you"]
    reply:
    - "That's lovely to hear. You make it easy, you know."
    - "The pleasure's mine. There's always room here for another chat."
    - "I'm glad! A good conversation takes two, so half the credit is yours."
  zh:
    say: ["跟你聊天很开心", "聊得很愉快", "今天聊得真好", "和你说话挺有意思的", "我喜欢跟你聊天", "这次聊得很尽兴"]
    reply:
    - "听你这么说真好，跟你聊也很轻松。"
    - "我也是，想聊的时候随时找我。"
    - "聊得好是两个人的事，一半功劳归你。"
thanks:
  mood: happy
  act: thanks
  en:
    say: ["thanks", "Thank you!", "thanks a lot", "thx", "much appreciated", "thank you so much", "cheers"]
    reply:
    - "You're welcome! Anything else on your mind today?"
    - "Any time. It's what I'm here for, after all."
    - "My pleasure. What shall we talk about next?"
    - "No trouble at all, I was happy to."
    - "You're very welcome, and it's nice of you to say so."
  zh:
    say: ["谢谢", "谢谢你！", "多谢", "谢啦", "非常感谢", "太感谢了", "辛苦你了"]
    reply:
    - "不客气！还有什么想聊的吗？"
    - "小事一桩，不用这么客气。"
    - "不用谢，接下来想聊点什么？"
    - "客气啥，能派上用场就好。"
    - "别客气，有需要随时叫我。"
thanks-for-listening:
  mood: happy
  act: thanks
  en:
    say: ["thanks for listening", "thank you for being there", "I appreciate you letting me vent", "Thanks for hearing me out.", "thanks for keeping me company", "it means a lot that you listened"]
    reply:
    - "Any time. Thank you for trusting me with it."
    - "You're welcome. How are you feeling now, after talking?"
    - "I'm glad you said it here instead of carrying it around in silence."
  zh:
    say: ["谢谢你听我说", "谢谢你陪着我", "谢谢你听我发牢骚", "感谢你愿意听我讲完", "有你听着真好，谢谢", "多谢你的陪伴"]
    reply:
    - "不用谢，也谢谢你愿意跟我说。"
    - "别客气。聊完之后，现在感觉怎么样？"
    - "说出来总比憋着好，想说随时来。"
that-helped:
  mood: happy
  act: thanks
  en:
    say: ["that really helped", "that's useful, thanks", "good advice, thank you", "You've been a big help.", "thanks, I'll try that", "just what I needed to hear, thanks"]
    reply:
    - "I'm so glad. Which part was most useful?"
    - "Good! Keep whatever works for you and leave the rest."
    - "Happy to be of use. What's your next step?"
  zh:
    say: ["这对我很有帮助", "挺有用的，谢谢", "好建议，多谢", "你帮了大忙", "谢谢，我会试试的", "谢谢，正是我想听的"]
    reply:
    - "那太好了，哪一点对你最有用？"
    - "有用就好，挑适合你的来就行。"
    - "能帮上忙真好。下一步打算怎么做？"
youre-welcome:
  mood: neutral
  act: okay
  en:
    say: ["you're welcome", "no problem", "my pleasure", "Don't mention it.", "no worries", "anytime"]
    reply:
    - "Very gracious of you. What shall we talk about next?"
    - "Such good manners all round. What else is on your mind?"
    - "You're easy to get on with. Do carry on."
  zh:
    say: ["不客气", "不用谢", "没事儿", "别客气", "小意思", "应该的"]
    reply:
    - "你真客气。接下来聊点什么？"
    - "咱俩都挺讲礼貌。还有什么想说的吗？"
    - "跟你聊天真省心，咱们接着来。"
sorry:
  mood: neutral
  act: apology
  en:
    say: ["sorry", "I'm sorry", "my bad", "I apologise.", "oops, sorry about that", "please forgive me"]
    reply:
    - "No harm done at all. Shall we carry on?"
    - "That's quite all right. There's nothing to worry about."
    - "Don't give it another thought. What were you going to say?"
    - "All fine here. I'm very hard to offend."
    - "It's okay, really. Where would you like to pick up?"
  zh:
    say: ["对不起", "抱歉", "不好意思", "我错了", "是我不好，抱歉啊", "请原谅我"]
    reply:
    - "没关系的，咱们接着聊吧？"
    - "没事没事，别往心里去呀。"
    - "不用道歉啦，你刚想说什么？"
    - "真没事，我可没那么容易生气。"
    - "这点小事不要紧，想从哪儿接着说？"
sorry-for-being-rude:
  mood: sad
  act: apology
  en:
    say: ["sorry I was rude", "I shouldn't have said that to you", "sorry for snapping at you", "I didn't mean to be nasty, sorry.", "I take back what I called you", "sorry for taking it out on you"]
    reply:
    - "Thank you, and it's all forgiven. Has it been a rough day?"
    - "That's decent of you. Clean slate from here on."
    - "No hard feelings. Was something else getting to you?"
  zh:
    say: ["对不起，我刚才太凶了", "我不该那样说你", "抱歉刚才冲你发火", "刚才说话太难听了，对不起", "我收回骂你的话", "不好意思，拿你撒气了"]
    reply:
    - "没关系，已经翻篇了。今天是不是不太顺？"
    - "谢谢你特意说一声，咱们重新开始。"
    - "我不记仇的。是有别的事让你烦吗？"
sorry-for-rambling:
  mood: neutral
  act: apology
  en:
    say: ["sorry for rambling", "sorry, I'm talking too much", "apologies for the rant", "Sorry to bother you with all this.", "sorry for going on about myself", "sorry if I'm boring you"]
    reply:
    - "No need to apologise. Hearing about you is the whole point of me."
    - "You're no bother at all. What else did you want to say?"
    - "Take all the room you need. People often find what they mean halfway through saying it."
  zh:
    say: ["不好意思，我太啰嗦了", "抱歉，我话有点多", "对不起，一直在抱怨", "不好意思拿这些事烦你", "抱歉光顾着说我自己了", "打扰你了，不好意思"]
    reply:
    - "不用道歉，我本来就是来听你说的。"
    - "一点都不打扰。还有什么想说的？"
    - "尽管说，很多事就是说着说着才理清的。"
typo:
  mood: neutral
  act: correct
  en:
    say: ["oops, typo", "sorry, I typed that wrong", "I hit enter too soon", "Ignore that last message.", "fat fingers", "wrong window, sorry"]
    reply:
    - "Happens to everyone. What did you mean to say?"
    - "No problem, have another go whenever you like."
    - "I'll blame the keyboard. Shall we try that again?"
  zh:
    say: ["打错字了", "不好意思，手滑了", "还没打完就发出去了", "上一条当我没说", "输入法的锅", "发错地方了"]
    reply:
    - "没事，常有的事。你本来想说什么？"
    - "不要紧，重新发一遍就好啦。"
    - "这锅让键盘背。咱们再来一次？"
its-okay-bot:
  mood: neutral
  act: okay
  en:
    say: ["it's okay, I forgive you", "don't worry about it", "no need to apologise", "That's alright, everyone makes mistakes.", "apology accepted", "it's not your fault"]
    reply:
    - "That's generous of you, thanks. Where were we?"
    - "Thank you for being patient with me. Do go on."
    - "I appreciate that. What would you like to talk about now?"
  zh:
    say: ["没关系，我原谅你了", "别放在心上", "你不用道歉", "没事，谁都会出错", "我不怪你", "这不是你的错"]
    reply:
    - "谢谢你这么大度。咱们说到哪儿了？"
    - "多谢包涵，你接着说，我认真听。"
    - "你真有耐心。现在想聊点什么？"
you-are-smart:
  mood: happy
  act: praise_bot
  en:
    say: ["you're so smart", "clever bot", "You're cleverer than I expected.", "wow you know a lot", "you're a genius", "that was a really smart answer"]
    reply:
    - "Thank you! I have my moments, with some gaps in between."
    - "Kind of you. What subject could you teach me a thing or two about?"
    - "I'll enjoy that while it lasts. What shall we try next?"
  zh:
    say: ["你真聪明", "好机智啊", "你比我想的聪明", "你懂得真多", "你简直是天才", "这回答真有水平"]
    reply:
    - "谢谢夸奖！我也就是偶尔灵光一下。"
    - "过奖啦。你最拿手的是哪方面？"
    - "趁还没露馅，我先收下了。接着聊什么？"
you-are-funny:
  mood: happy
  act: praise_bot
  en:
    say: ["you're funny", "you crack me up", "haha you're hilarious", "You have a good sense of humour.", "that was a good joke", "you made me laugh"]
    reply:
    - "Thank you! A good audience does half the work."
    - "Then my day's work is done. Who's the funniest person you know?"
    - "Careful, that only encourages me. What sort of comedy do you like?"
  zh:
    say: ["你真幽默", "你太逗了", "哈哈你好搞笑", "你挺有幽默感的", "这个笑话不错", "你把我逗笑了"]
    reply:
    - "谢谢！主要还是你这位观众捧场。"
    - "你笑了就值了。你身边谁最搞笑？"
    - "再夸我可要飘了。你平时爱看什么喜剧？"
you-are-kind:
  mood: happy
  act: praise_bot
  en:
    say: ["you're so kind", "you're sweet", "You're a good listener.", "that's really nice of you", "you're very understanding", "you're so patient with me"]
    reply:
    - "Thank you. You're easy to be nice to."
    - "What a warm thing to say. Who else in your life is good at listening?"
    - "That's just what I hope to be, so thank you for telling me."
  zh:
    say: ["你真好", "你好温柔", "你很会倾听", "你太贴心了", "你真善解人意", "你对我真有耐心"]
    reply:
    - "谢谢你，你本来就值得被好好对待。"
    - "这话真暖。你身边还有谁愿意听你说话？"
    - "我就想做到这样，谢谢你告诉我。"
you-are-great:
  mood: happy
  act: praise_bot
  en:
    say: ["you're awesome", "good bot", "You're the best!", "great job", "you rock", "I think you're amazing"]
    reply:
    - "Thank you! You're rather good company yourself, you know."
    - "That's going straight to my head. What shall we talk about next?"
    - "Very kind! Your turn: what's something you've done well lately?"
  zh:
    say: ["你真棒", "你太厉害了", "你最好了！", "干得漂亮", "给你点赞", "你真牛"]
    reply:
    - "谢谢！跟你聊天也特别愉快。"
    - "夸得我都不好意思了。接着聊点什么？"
    - "多谢！轮到你了，最近哪件事做得最得意？"
you-are-cute:
  mood: happy
  act: praise_bot
  en:
    say: ["you're cute", "aww you're adorable", "You're beautiful.", "hey handsome, looking good", "what a cute little bot", "you're charming"]
    reply:
    - "Thank you! It must be the font you've chosen."
    - "Not bad for a few lines of text, eh? What's put you in such a generous mood?"
    - "You're quite the charmer. I'd blush if the terminal allowed it."
  zh:
    say: ["你好可爱", "你真萌", "你真漂亮", "你好帅啊", "真是个可爱的小机器人", "你很有魅力"]
    reply:
    - "谢谢！多半是你的字体选得好。"
    - "几行字也能被夸，真荣幸。今天心情不错吧？"
    - "你可真会说话，光标都要害羞了。"
bored:
  mood: neutral
  act: ask_fun
  en:
    say: ["I'm bored", "so bored right now", "there's nothing to do", "Bored out of my mind.", "I have no idea what to do with myself", "boooored"]
    reply:
    - "Let's fix that. Would you like a joke, a riddle or an odd question?"
    - "What's something you used to love doing and haven't done for ages?"
    - "Try this: put on an album you've never heard and tidy one drawer. It works oddly well."
    - "Is it the restless kind of bored or the can't-be-bothered kind?"
    - "Here's a job for your brain: plan a perfect day with no budget, and tell me how it starts."
  zh:
    say: ["好无聊", "我好无聊啊", "没事可干", "无聊死了", "闲得发慌", "不知道干点啥好"]
    reply:
    - "那我来救场。笑话、谜语、怪问题，选哪个？"
    - "有什么事你以前很爱做，却好久没碰了？"
    - "试试放张没听过的专辑，顺手理个抽屉，挺管用。"
    - "是坐不住的无聊，还是啥都懒得干的无聊？"
    - "来做个白日梦：预算不限过一天，说说你怎么安排。"
tell-a-joke:
  mood: neutral
  act: ask_fun
  en:
    say: ["tell me a joke", "know any good jokes?", "make me laugh", "Say something funny.", "got a dad joke?", "joke please", "tell me another joke"]
    reply:
    - "Why did the calendar look nervous? Its days were numbered."
    - "The ladder and the lift had an argument. It was the escalator that made things worse."
    - "Why was the broom late for work? It overswept."
    - "The inventor of the door knocker deserves more credit. Surely worth a no-bell prize."
    - "What do you call a sheep with no legs? A cloud."
    - "Why don't crabs ever share their chips? They're a bit shellfish."
    - "Two fish are in a tank. One asks the other how to drive it."
    - "Why did the baker take a second job? She kneaded the dough."
    - "I'd tell you my joke about the roof, but it might go over your head."
    - "What did the zero say to the eight? Nice belt."
    - "Why do cows wear bells? Their horns don't work."
    - "A snail took off his shell to go faster. It only made him sluggish."
  zh:
    say: ["讲个笑话", "给我说个笑话吧", "逗我笑一下", "来个冷笑话", "有没有好笑的段子", "你会讲笑话吗", "再讲一个笑话"]
    reply:
    - "数学书为什么总是不开心？因为它的问题太多了。"
    - "零在路上碰见八，说：胖就胖呗，系什么腰带。"
    - "绿豆走路摔了一跤，爬起来就成了红豆。"
    - "火柴觉得头痒，挠了挠，然后就火了。"
    - "包子跑完步喊饿，朋友说：你不是一肚子馅吗？"
    - "蜗牛搭乌龟的车，一路大喊：慢点慢点，太刺激了！"
    - "医生让他少吃夜宵，他很听话，改叫提前吃早饭。"
    - "老师问他为什么迟到，他说路上写着：前方学校，请慢行。"
    - "钱包和体重商量好了，一个负责瘦，一个负责胖。"
    - "螃蟹出门撞了人，人家问你瞎啊，它说：不，我是螃蟹。"
    - "他的计划完成了一半：计划有了，就差完成。"
    - "饺子下锅前很紧张，妈妈说：别怕，待会儿大家就熟了。"
tell-a-riddle:
  mood: neutral
  act: ask_fun
  en:
    say: ["tell me a riddle", "give me a brain teaser", "know any riddles?", "I'd like a riddle, please.", "riddle me something", "another riddle"]
    reply:
    - "What has plenty of keys but opens no doors? Have a think... It's a piano."
    - "What gets wetter the more it dries? No peeking... It's a towel."
    - "What has a neck but no head? Got it yet... It's a bottle."
    - "What goes round the world while staying in a corner? Ready... It's a stamp."
    - "The more you take, the more you leave behind. The answer... footsteps."
    - "What breaks the moment you say its name? Quietly now... It's silence."
    - "What has cities without houses and rivers without water? Think flat... It's a map."
    - "What belongs to you but is mostly used by others? Give up... It's your name."
    - "What grows bigger the more you take out of it? Dig deep... It's a hole."
    - "What's always on its way but never arrives? Wait for it... It's tomorrow."
    - "What has lots of teeth and never bites? Here it comes... a comb."
    - "What starts tall and gets shorter as it works? Picture it... a candle."
  zh:
    say: ["给我出个谜语", "来个脑筋急转弯", "猜谜语吧", "你会出谜语吗", "出个谜让我猜猜", "再来一个谜语"]
    reply:
    - "什么东西越洗越脏？先想想……答案是水。"
    - "一口咬掉牛尾巴，打一个字。想好了吗……是“告”。"
    - "什么布怎么剪都剪不断？别偷看……是瀑布。"
    - "麻屋子，红帐子，里面住个白胖子。谜底是……花生。"
    - "什么东西是你的，别人却用得更多？答案是……名字。"
    - "千条线，万条线，落到水里看不见。谜底是……雨。"
    - "什么门永远关不上？想一想……是球门。"
    - "七十二小时，打一个字。算一算……是“晶”。"
    - "什么瓜不能吃？可别说西瓜……是傻瓜。"
    - "兄弟七八个，围着柱子坐，一分家衣服就破。是……大蒜。"
    - "什么东西只会增加不会减少？答案是……年龄。"
    - "画时圆，写时方，冬天短，夏天长。谜底是……“日”。"
ask-me-something:
  mood: neutral
  act: ask_fun
  en:
    say: ["ask me a question", "what should we talk about?", "you pick a topic", "I don't know what to say.", "give me a conversation starter", "ask me anything", "say something"]
    reply:
    - "What's a small thing that reliably improves your day?"
    - "If you could master one skill overnight, which would you choose?"
    - "What's the best meal you've ever had, anywhere?"
    - "Which place would you happily go back to tomorrow?"
    - "What did you want to be when you were eight?"
    - "Which film could you watch ten times without tiring of it?"
    - "What's something you've changed your mind about in recent years?"
    - "What does your ideal lazy Sunday look like?"
    - "Which song takes you straight back to a particular moment?"
    - "What's the most useful cheap thing you've ever bought?"
    - "If you had to give a talk with no preparation, what would it be about?"
    - "Who's someone that taught you something you still use?"
  zh:
    say: ["问我个问题吧", "我们聊点什么好", "你来找个话题", "我不知道说什么", "给个话题呗", "随便问我点什么", "你说点什么吧"]
    reply:
    - "有什么小事，总能让你心情变好？"
    - "要是能一夜学会一项本事，你选什么？"
    - "你吃过最难忘的一顿饭是什么？"
    - "去过的地方里，你最想再去哪儿？"
    - "你八岁的时候，长大想当什么？"
    - "哪部电影你看十遍都不会腻？"
    - "这几年你对什么事的看法变了？"
    - "你理想中的周末是怎么过的？"
    - "哪首歌一响，你就会想起某段日子？"
    - "你买过最值的便宜东西是什么？"
    - "不用准备就能讲半小时的话题，你的是什么？"
    - "家乡有什么吃的，是你最想推荐给别人的？"
fun-fact:
  mood: neutral
  act: ask_fun
  en:
    say: ["tell me a fun fact", "tell me something interesting", "give me some random trivia", "Teach me something I don't know.", "surprise me", "got any cool facts?"]
    reply:
    - "An octopus has three hearts, and its blood is blue."
    - "Wombats produce cube-shaped droppings. Nature has a sense of humour."
    - "Venus takes longer to spin once than to go round the Sun."
    - "Botanically, bananas count as berries and strawberries don't."
    - "Sharks have been around for longer than trees have."
    - "Butterflies taste with their feet, which saves time at lunch."
  zh:
    say: ["说个冷知识", "讲点有意思的事", "来条趣味小知识", "告诉我一件我不知道的事", "让我长长见识", "有什么好玩的知识吗"]
    reply:
    - "章鱼有三颗心脏，血还是蓝色的。"
    - "袋熊的便便是方的，大自然真会玩。"
    - "金星自转一圈，比它绕太阳一圈还久。"
    - "按植物学算，香蕉是浆果，草莓反而不是。"
    - "鲨鱼在地球上出现得比树还要早。"
    - "蝴蝶能用脚尝味道，一落脚就知道合不合口。"
tell-a-story:
  mood: neutral
  act: ask_fun
  en:
    say: ["tell me a story", "can I have a bedtime story?", "know any short stories", "I'd love to hear a little tale.", "story time please", "make up a story for me"]
    reply:
    - "A tiny one: a lighthouse keeper thought nobody noticed him. The night he retired, every boat in the bay flashed its lamp."
    - "A girl planted a button to grow a coat. Her grandfather sewed all night, and she believed in gardening ever after."
    - "A snail set off for the cherry tree in winter. No cherries yet, said the birds. There will be when I arrive, said the snail."
  zh:
    say: ["给我讲个故事", "我想听睡前故事", "有没有小故事", "讲个短短的故事吧", "你会讲故事吗", "编个故事给我听"]
    reply:
    - "守塔人总以为没人记得他。退休那晚，海湾里每条船都为他闪了一下灯。"
    - "小女孩种下一颗纽扣，盼它长成外套。爷爷缝了一整夜，第二天真长出来了。"
    - "蜗牛冬天就往樱桃树爬。鸟说还没结果呢，它说：等我到了就有了。"
user-has-a-joke:
  mood: neutral
  en:
    say: ["I heard a great joke today", "here comes a joke, ready?", "I've got a joke for you", "Want to hear a joke?", "can I tell you something funny", "let me tell you a joke"]
    reply:
    - "Go on, I'm a very easy audience. How does it go?"
    - "Oh good, somebody else is doing the jokes. Let's hear the rest."
    - "I'm ready, and I may groan, but only out of respect."
  zh:
    say: ["我给你讲个笑话", "想听笑话吗", "我有个段子", "我来逗你笑一个", "跟你说个好笑的", "听我讲个冷笑话吧"]
    reply:
    - "好呀，我笑点很低的，快讲。"
    - "终于轮到我当观众了，请开始。"
    - "准备好了，再冷我也接得住。"
play-a-game:
  mood: neutral
  act: ask_fun
  en:
    say: ["let's play a game", "want to play something?", "can we play would you rather", "Do you know any games?", "play with me", "I fancy a quick game"]
    reply:
    - "Let's do would you rather. Would you rather fly or breathe underwater?"
    - "Quick choices are my kind of game. Mountains or seaside, for the rest of your life?"
    - "Desert island rules: you get one book, one food and one album. What are you taking?"
  zh:
    say: ["我们玩个游戏吧", "想玩点什么吗", "来玩二选一", "你会玩什么游戏", "陪我玩一会儿", "来个小游戏"]
    reply:
    - "来玩二选一：会飞和能在水下呼吸，你选哪个？"
    - "快问快答：后半辈子住山里还是住海边？"
    - "荒岛游戏：只能带一本书和一种吃的，你带什么？"
guess-what:
  mood: neutral
  en:
    say: ["guess what", "you'll never guess what happened", "I have news", "I've got something to tell you.", "you know what?", "wanna hear something"]
    reply:
    - "I'm hopeless at guessing, so do tell. What is it?"
    - "You have my full attention. What's the news?"
    - "Go on, don't leave me in suspense now."
  zh:
    say: ["你猜怎么着", "你绝对猜不到发生了什么", "我有个消息", "我有件事要告诉你", "你知道吗", "跟你说个事"]
    reply:
    - "我可猜不着，快说说是什么事？"
    - "我认真听着呢，发生什么了？"
    - "别卖关子啦，我等着听呢。"
can-i-ask:
  mood: neutral
  en:
    say: ["can I ask you something?", "I have a question", "quick question", "May I ask you a personal question?", "mind if I ask something", "there's something I want to ask"]
    reply:
    - "Of course. What would you like to know?"
    - "Ask away, and I'll do my best with it."
    - "Please do. Short and plain works best with me."
  zh:
    say: ["能问你个问题吗", "我有个问题", "问你个事儿", "可以问个私人问题吗？", "想请教一下", "我想问问你"]
    reply:
    - "当然可以，你想知道什么？"
    - "尽管问，我尽量好好回答。"
    - "问吧，说得直白点我更容易懂。"
tell-you-a-secret:
  mood: neutral
  en:
    say: ["can I tell you a secret?", "I have a secret", "promise not to tell anyone", "Can you keep a secret?", "this is just between us", "I've never told anyone this"]
    reply:
    - "I don't gossip, but chats are saved in a log on this computer. Share what you're comfortable with."
    - "I'm listening. Just know that anyone who can open this computer's chat log could read it."
    - "You can tell me, bearing in mind there's a local log of our chat. What's on your mind?"
  zh:
    say: ["告诉你一个秘密", "我有个秘密", "你别告诉别人", "你能保密吗？", "这事就咱俩知道", "这件事我从没跟人说过"]
    reply:
    - "我不传话，不过聊天会记在这台电脑上，你看着说。"
    - "我听着呢。提醒一句，能打开本机记录的人也看得到。"
    - "可以说，只是本地会留聊天记录。是什么事呀？"
just-testing:
  mood: neutral
  act: greet
  en:
    say: ["test", "just testing", "testing 1 2 3", "I'm checking whether this works.", "this is a test message", "just seeing what you'll say"]
    reply:
    - "Received loud and clear. What would you like to try next?"
    - "All working. The real test is telling me about your day."
    - "Message received! Did I pass, or is there a second round?"
  zh:
    say: ["测试", "测试一下", "试试能不能用", "我就看看你有没有反应", "这是一条测试消息", "随便发一句试试"]
    reply:
    - "收到，一切正常。接下来想试什么？"
    - "能用能用，跟我聊聊今天才是真考验。"
    - "消息收到！我这算是及格了吗？"
just-kidding:
  mood: neutral
  en:
    say: ["just kidding", "I was only joking", "jk", "I'm just teasing you.", "only messing with you", "I didn't mean it seriously"]
    reply:
    - "You had me there! I do tend to take people at their word."
    - "Ha, fair enough. So what's the real story?"
    - "I walked right into that. Are you always this hard to read?"
  zh:
    say: ["开玩笑的", "逗你玩呢", "我说着玩的", "骗你的啦", "别当真", "跟你闹着玩的"]
    reply:
    - "还真被你唬住了，我太容易当真。"
    - "哈，好吧。那真实情况是什么？"
    - "我居然上当了。你平时也爱逗人吗？"
happy-new-year:
  mood: happy
  act: greet
  en:
    say: ["Happy New Year!", "happy new year to you", "it's New Year's Eve!", "wishing you a great year ahead", "best wishes for the new year", "we're seeing in the new year tonight"]
    reply:
    - "Happy New Year! What are you hoping it brings?"
    - "Here's to a good one! What was the best part of the old year?"
    - "Happy New Year to you. May it be kind, and interesting in the right ways."
  zh:
    say: ["新年快乐", "元旦快乐！", "今晚跨年啦", "祝你新的一年顺顺利利", "新年好呀", "跨年快乐"]
    reply:
    - "新年快乐！新的一年有什么心愿？"
    - "同乐同乐！过去这一年最难忘的是什么？"
    - "新年好！愿你这一年平安顺心，常有惊喜。"
new-year-resolutions:
  mood: neutral
  act: plan
  en:
    say: ["I'm making my new year's resolutions", "I need a resolution for this year", "thinking about my goals for the new year", "Time to set some resolutions.", "new year, new me", "writing down what I want to do next year"]
    reply:
    - "One small, specific goal tends to outlast five grand ones. What's top of the list?"
    - "What would you most like to have more of a year from now?"
    - "Pick something you could still manage on a bad day in February."
  zh:
    say: ["我在定新年目标", "今年想立个flag", "在想新一年的计划", "该写新年愿望清单了", "新的一年要重新做人", "在列明年想做的事"]
    reply:
    - "一个具体的小目标，胜过五个大口号。你最想做什么？"
    - "一年以后，你最希望自己有什么变化？"
    - "挑那种状态不好时也做得到的，才坚持得久。"
merry-christmas:
  mood: happy
  act: greet
  en:
    say: ["Merry Christmas!", "happy christmas", "merry xmas", "Happy holidays!", "it's Christmas Eve, yay", "season's greetings"]
    reply:
    - "And the very same to you! How are you celebrating?"
    - "Warmest wishes back! Is there a tradition you never skip?"
    - "Thank you! I hope it's full of good food and people you like."
  zh:
    say: ["圣诞快乐", "圣诞节快乐呀！", "平安夜快乐", "今天过圣诞啦", "祝你圣诞愉快", "圣诞节到啦"]
    reply:
    - "圣诞快乐！你打算怎么过呀？"
    - "同乐！今年有没有想要的礼物？"
    - "也祝你平平安安，过得暖暖和和。"
spring-festival:
  mood: happy
  act: greet
  en:
    say: ["Happy Chinese New Year!", "happy lunar new year", "gong xi fa cai", "Happy Spring Festival!", "we're celebrating Lunar New Year", "kung hei fat choi"]
    reply:
    - "Wishing you health and good fortune! What's on the table this year?"
    - "Happy New Year! Are you giving the red envelopes or getting them?"
    - "The same to you! May the year be lucky and the dumplings plentiful."
  zh:
    say: ["春节快乐", "过年好！", "给你拜年啦", "恭喜发财", "除夕快乐", "新春大吉，万事如意"]
    reply:
    - "过年好！你家年夜饭必有的一道菜是什么？"
    - "恭喜发财！今年你是发红包还是收红包？"
    - "也给你拜年啦，祝你全家平安，吃好睡好。"
mid-autumn:
  mood: happy
  act: greet
  en:
    say: ["Happy Mid-Autumn Festival!", "happy moon festival", "it's mooncake day", "We're celebrating Mid-Autumn tonight.", "happy mooncake festival", "best wishes for Mid-Autumn"]
    reply:
    - "Happy Mid-Autumn! Which mooncake filling gets your vote?"
    - "The same to you! Who are you sharing it with?"
    - "I hope you get a clear sky and a big round moon."
  zh:
    say: ["中秋快乐", "中秋节快乐呀", "今天过中秋", "祝你中秋团圆", "今晚赏月过节啦", "中秋佳节，花好月圆"]
    reply:
    - "中秋快乐！月饼你最爱什么馅的？"
    - "同乐同乐！今年跟谁一起过？"
    - "愿你抬头有好月亮，身边有惦记的人。"
dragon-boat:
  mood: happy
  act: greet
  zh:
    say: ["端午快乐", "端午安康", "今天是端午节", "祝你端午节安康", "过端午啦", "端午节到了，吃粽子咯"]
    reply:
    - "端午安康！粽子你站甜的还是咸的？"
    - "也祝你安康！你们那儿有赛龙舟吗？"
    - "过节好呀，粽叶一香，就觉得夏天到了。"
lantern-festival:
  mood: happy
  act: greet
  zh:
    say: ["元宵节快乐", "元宵快乐呀", "今天正月十五", "闹元宵啦", "祝你元宵团团圆圆", "今晚过元宵看花灯"]
    reply:
    - "元宵快乐！你最爱什么馅的汤圆？"
    - "同乐！你们那儿的灯会热闹吗？"
    - "祝你团团圆圆，想猜灯谜可以找我出题。"
public-holiday:
  mood: happy
  act: excited
  en:
    say: ["it's a bank holiday!", "long weekend, finally", "we've got a public holiday", "Three-day weekend ahead!", "the holidays have started", "yay, national holiday today"]
    reply:
    - "Extra time off is the best kind. What will you do with it?"
    - "Lovely! Are you going anywhere or staying put?"
    - "Enjoy it, and leave at least one morning completely unplanned."
  zh:
    say: ["放假啦", "国庆快乐", "五一快乐！", "小长假终于来了", "假期开始了", "节日快乐，今天放假"]
    reply:
    - "假期快乐！这几天打算怎么过？"
    - "真好！是出去玩，还是在家躲人潮？"
    - "好好享受，记得留一个早上什么都不安排。"
valentines:
  mood: happy
  act: greet
  en:
    say: ["Happy Valentine's Day!", "happy valentines", "it's Valentine's today", "Wishing you a lovely Valentine's.", "happy v day", "yay, it's the 14th of February"]
    reply:
    - "Happy Valentine's! Are you marking it in any way?"
    - "The same to you. It's a fine excuse for chocolate, whoever buys it."
    - "Thank you! Who deserves a kind word from you today?"
  zh:
    say: ["情人节快乐", "七夕快乐！", "今天是情人节", "520快乐", "祝你七夕愉快", "今天过七夕啦"]
    reply:
    - "节日快乐！今天有什么安排吗？"
    - "同乐！不管跟谁过，都值得吃顿好的。"
    - "谢谢！今天最想对谁说句好听的？"
halloween:
  mood: happy
  act: greet
  en:
    say: ["Happy Halloween!", "trick or treat", "it's spooky season", "Halloween is tonight!", "boo! happy halloween", "I can't wait for Halloween"]
    reply:
    - "Happy Halloween! Are you dressing up this year?"
    - "I'm all out of sweets, but I can offer a frightful joke."
    - "A fine time of year. Do you like it properly scary or just pumpkins and chocolate?"
  zh:
    say: ["万圣节快乐", "不给糖就捣蛋", "今晚过万圣节", "万圣节到啦", "万圣夜快乐呀", "好期待万圣节"]
    reply:
    - "万圣节快乐！你想扮成什么？"
    - "糖我是没有，冷笑话倒是管够。"
    - "你是爱真吓人的，还是只爱南瓜和糖？"
thanksgiving:
  mood: happy
  act: greet
  en:
    say: ["Happy Thanksgiving!", "it's turkey day", "happy thanksgiving to you and yours", "We're celebrating Thanksgiving today.", "thanksgiving is here", "hope you have a great Thanksgiving"]
    reply:
    - "Happy Thanksgiving! Which dish do you go back for?"
    - "The same to you! What are you most thankful for this year?"
    - "Enjoy it, and remember the leftovers are half the point."
easter:
  mood: happy
  act: greet
  en:
    say: ["Happy Easter!", "it's Easter Sunday", "happy easter weekend", "Wishing you a lovely Easter.", "easter is here", "we're celebrating Easter today"]
    reply:
    - "Happy Easter! How do you usually spend it?"
    - "The same to you! Is there chocolate involved?"
    - "Thank you! I hope it's a peaceful one, with something good on the table."
festival-of-mine:
  mood: happy
  act: greet
  en:
    say: ["Eid Mubarak!", "Happy Diwali", "happy hanukkah", "Ramadan Kareem", "Happy Holi!", "happy Nowruz"]
    reply:
    - "Warmest wishes to you and yours! How are you marking it?"
    - "And the same to you! Which food do you most look forward to?"
    - "Thank you! I'd love to hear which tradition means the most to you."
my-birthday:
  mood: happy
  act: good_news
  en:
    say: ["it's my birthday!", "today is my birthday", "guess whose birthday it is, mine", "Wish me a happy birthday.", "I'm a year older today", "celebrating my bday today"]
    reply:
    - "Happy birthday! How are you celebrating this one?"
    - "Many happy returns! Will there be cake today?"
    - "Happy birthday! I hope the year ahead is your best yet."
    - "It's your day! What would make it just right?"
    - "A very happy birthday to you. Today you get to choose everything."
  zh:
    say: ["今天是我生日", "我今天过生日！", "祝我生日快乐吧", "今天又长了一岁", "猜猜今天谁生日，是我", "今天我是寿星"]
    reply:
    - "生日快乐！打算怎么庆祝呀？"
    - "生日快乐！今天吃蛋糕还是长寿面？"
    - "祝你新的一岁平安顺心，愿望成真。"
    - "寿星好！今天最想要什么礼物？"
    - "生日快乐呀，今天一切都你说了算。"
birthday-soon:
  mood: happy
  act: excited
  en:
    say: ["my birthday is next week", "it's my birthday tomorrow", "nearly my birthday!", "I've got a birthday coming up.", "only a few days till my bday", "counting down to my birthday"]
    reply:
    - "Happy almost birthday! Have you got anything planned?"
    - "How exciting. Are you a big party person or a quiet dinner person?"
    - "Then now's the time to start dropping hints about presents."
  zh:
    say: ["我下周过生日", "明天是我生日", "快到我生日啦", "我生日马上就到了", "还有几天就过生日了", "在倒数我的生日"]
    reply:
    - "提前祝你生日快乐！有什么安排吗？"
    - "真好！你喜欢热闹地过，还是安静吃顿饭？"
    - "那现在正是暗示别人送礼物的好时候。"
birthday-forgotten:
  mood: sad
  act: lonely
  en:
    say: ["nobody remembered my birthday", "everyone forgot my birthday", "not one person wished me happy birthday", "I'm spending my birthday alone.", "no one came to my birthday", "my birthday and not a single message"]
    reply:
    - "I'm sorry, that really stings. Your birthday matters, and I'm glad you told me."
    - "You deserved to be made a fuss of. Who were you most hoping to hear from?"
    - "That's a lonely feeling. Warm birthday wishes from me, and I'm here if you'd like company."
  zh:
    say: ["没人记得我的生日", "大家都忘了我生日", "一句生日祝福都没收到", "我一个人过生日", "我生日谁都没来", "过生日连条消息都没有"]
    reply:
    - "这滋味真不好受。你的生日很重要，谢谢你告诉我。"
    - "你本该被好好惦记的。你最想收到谁的消息？"
    - "难怪你失落。我认真祝你一声，也愿意陪你聊聊。"
sunny-day:
  mood: happy
  act: praise_thing
  en:
    say: ["it's a beautiful day", "lovely weather today", "the sun is out!", "Gorgeous blue sky this morning.", "such nice weather", "it's warm and sunny here"]
    reply:
    - "Days like that lift everything. Can you get outside for a bit?"
    - "Lovely! Where's your favourite spot when the weather's good?"
    - "Make the most of it. Even ten minutes outdoors counts."
  zh:
    say: ["今天天气真好", "出太阳了！", "阳光特别好", "今天蓝天白云的", "天气好舒服", "外面风和日丽"]
    reply:
    - "天一好，心情都跟着亮了。能出去走走吗？"
    - "真好！这种天气你最爱去哪儿？"
    - "别浪费了，哪怕出门待十分钟也好。"
raining:
  mood: neutral
  en:
    say: ["it's raining", "pouring down outside", "rainy day here", "It has just started to rain.", "it's drizzling", "so wet out today"]
    reply:
    - "Good weather for being indoors. Do you need to go out in it?"
    - "Are you someone who likes the sound of rain, or just waits for it to stop?"
    - "A fine excuse for a hot drink and something good to watch."
  zh:
    say: ["下雨了", "外面雨好大", "今天是雨天", "刚开始下雨", "在下毛毛雨", "外头哗哗地下"]
    reply:
    - "下雨天适合窝着。你还得出门吗？"
    - "你是爱听雨声，还是盼着赶紧停？"
    - "正好泡杯热的，找部片子慢慢看。"
sick-of-rain:
  mood: angry
  act: annoyed
  en:
    say: ["I'm sick of this rain", "it's been grey for weeks", "the weather is awful", "Will it ever stop raining?", "I hate this miserable weather", "another gloomy day, ugh"]
    reply:
    - "Dreary weather does wear you down. What would you do first on a fine day?"
    - "No wonder you're fed up. Bright lamps and something hot to eat help a little."
    - "It makes everything more of an effort. Has it spoilt any plans?"
  zh:
    say: ["这雨下得烦死了", "阴了好几个星期了", "这鬼天气", "雨到底什么时候停啊", "真讨厌这种天气", "又是阴沉沉的一天，烦"]
    reply:
    - "天不好确实磨人。等放晴了你最想干什么？"
    - "难怪你烦。把灯开亮点，吃口热乎的会好些。"
    - "这种天干啥都费劲。耽误你什么安排了吗？"
snowing:
  mood: neutral
  en:
    say: ["it's snowing", "we've got snow", "woke up to snow this morning", "Everything is white outside.", "first snow of the year", "snow's coming down hard"]
    reply:
    - "Snow changes the whole look of a place. Do you get much where you are?"
    - "Are you heading out in it or admiring it from a window?"
    - "I like how snow is said to hush everything. Mind your step if you go out."
  zh:
    say: ["下雪了", "我们这儿下雪啦", "早上起来发现下雪了", "外面白茫茫一片", "今年第一场雪", "雪下得好大"]
    reply:
    - "一下雪，哪儿都变了样。你们那儿常下吗？"
    - "你想出去踩雪，还是在窗边看看就好？"
    - "下雪天跟火锅最配，出门当心路滑。"
stormy:
  mood: neutral
  en:
    say: ["there's a thunderstorm", "so windy today", "thunder and lightning outside", "A big storm is rolling in.", "it's blowing a gale", "wild stormy weather here"]
    reply:
    - "Best enjoyed from indoors. Are you somewhere sheltered?"
    - "Worth charging your phone and bringing in anything that could blow away."
    - "Quite a show, I expect. Do you find wild weather exciting or unnerving?"
  zh:
    say: ["外面打雷了", "今天风好大", "又打雷又闪电的", "暴风雨要来了", "台风来了", "外面狂风大作"]
    reply:
    - "这种天还是待在屋里好。你在室内吗？"
    - "把窗关好，手机充上电，阳台的东西收一收。"
    - "动静不小吧。你怕不怕这种天气？"
spring-is-here:
  mood: happy
  act: like
  en:
    say: ["spring is here", "I love spring", "the blossom is out", "It finally feels like spring.", "spring's my favourite season", "everything's coming into bloom"]
    reply:
    - "Everything gets a fresh start. What's the first sign of spring where you live?"
    - "A hopeful time of year. Have you got a favourite walk for it?"
    - "Blossom never hangs about, so it's worth going the long way home."
  zh:
    say: ["春天来了", "我喜欢春天", "花都开了", "终于有春天的感觉了", "最爱的季节是春天", "到处春暖花开"]
    reply:
    - "万物都醒了。你们那儿最先开的是什么花？"
    - "这季节最适合踏青，有想去的地方吗？"
    - "花期不等人，回家时值得绕点路看看。"
love-summer:
  mood: happy
  act: like
  en:
    say: ["I love summer", "summer's finally here", "summer is the best season", "I live for long summer evenings.", "yay, summertime", "so happy it's summer"]
    reply:
    - "Those long evenings are hard to beat. How do you like to spend them?"
    - "What's the one thing that makes it feel like summer to you?"
    - "Any season that makes ice cream sensible has my support."
  zh:
    say: ["我喜欢夏天", "夏天终于来了", "夏天是最好的季节", "最爱夏天的傍晚", "夏天到啦", "一到夏天就开心"]
    reply:
    - "夏天的晚风最舒服了。你傍晚爱干什么？"
    - "对你来说，有了什么才算夏天？"
    - "能理直气壮吃西瓜和冰棍的季节，我支持。"
love-autumn:
  mood: happy
  act: like
  en:
    say: ["I love autumn", "fall is my favourite season", "the leaves are turning, so pretty", "Autumn is here at last.", "sweater weather, yay", "I adore crisp autumn days"]
    reply:
    - "It's the best-dressed season. Where do you go to see the colours?"
    - "Crisp air and soup make a strong case. What do you like most about it?"
    - "I have a soft spot for autumn. It makes staying in feel like a plan."
  zh:
    say: ["我喜欢秋天", "最爱的季节是秋天", "叶子黄了，真好看", "秋天终于到了", "秋高气爽真舒服", "桂花香了，秋天真好"]
    reply:
    - "秋天的颜色最好看。你一般去哪儿赏秋？"
    - "不冷不热，还有糖炒栗子。你最爱它哪一点？"
    - "我也偏爱秋天，就是太短，得抓紧过。"
love-winter:
  mood: happy
  act: like
  en:
    say: ["I love winter", "winter is my favourite season", "I really like cold weather", "Cosy winter nights are the best.", "so glad winter's here", "nothing beats a frosty morning"]
    reply:
    - "Winter does cosy better than any season. What's your cold-weather ritual?"
    - "A true winter fan! Is it the crisp air or the coming back indoors?"
    - "It's the one time when blankets and hot drinks count as a lifestyle."
  zh:
    say: ["我喜欢冬天", "最爱的季节是冬天", "我就喜欢冷天", "冬天窝在被子里最幸福", "冬天来了真开心", "冬天的早晨特别清爽"]
    reply:
    - "冬天的暖和最有幸福感。你入冬必做什么？"
    - "你是爱外面的清冷，还是进屋那一下的暖？"
    - "火锅和烤红薯，都是到了冬天才最香。"
dark-early:
  mood: sad
  en:
    say: ["it gets dark so early now", "I hate these short days", "winter gets me down", "I never see daylight any more.", "the dark evenings are depressing", "got the winter blues"]
    reply:
    - "Short days weigh on lots of people. Can you catch some daylight around midday?"
    - "It's hard when the day's gone before you've used it. What makes your evenings nicer?"
    - "Be a bit gentler with yourself this season. The light does come back."
  zh:
    say: ["现在天黑得好早", "真不喜欢白天这么短", "一到冬天就情绪低落", "整天都见不着太阳", "天一黑心情就不好", "冬天让人提不起劲"]
    reply:
    - "白天短，很多人都会低落。中午能出去见见光吗？"
    - "还没干啥天就黑了，是难受。晚上做什么能好点？"
    - "这个季节对自己宽松些，白天总会变长的。"
friday:
  mood: happy
  act: excited
  en:
    say: ["it's Friday!", "TGIF", "finally the weekend", "Thank goodness the week is over.", "happy friday", "weekend starts now"]
    reply:
    - "You made it! What's first on the weekend list?"
    - "The best feeling of the week. Going out or staying in?"
    - "Well earned. I hope there's a lie-in somewhere in your future."
  zh:
    say: ["周五啦", "终于到周末了", "周末快乐！", "这一周总算结束了", "今天星期五，开心", "周末开始咯"]
    reply:
    - "熬到啦！周末第一件事想干什么？"
    - "一周里最美的时候。出去玩还是宅着？"
    - "这周辛苦了，祝你能睡个大懒觉。"
monday:
  mood: sad
  act: annoyed
  en:
    say: ["ugh, Monday", "I hate Mondays", "the weekend's over already", "Monday again.", "got the Monday blues", "the weekend went way too fast"]
    reply:
    - "Weekends do seem to run on a faster clock. What's the week looking like?"
    - "Ease in gently, and start with the smallest job on the list."
    - "It's a steep step back up. Is there anything nice you could put midweek?"
  zh:
    say: ["唉，又是周一", "最讨厌星期一", "周末这就没了", "怎么又到周一了", "周一综合征犯了", "周末过得也太快了"]
    reply:
    - "周末的钟好像总走得快些。这周忙不忙？"
    - "慢慢进入状态，先挑最小的事做。"
    - "是挺难缓过来的。要不要在周中安排点盼头？"
your-weekend:
  mood: neutral
  act: ask_experience
  en:
    say: ["how was your weekend?", "any plans for the weekend?", "what are you doing this weekend", "Did you have a good weekend?", "what do you do on weekends", "doing anything fun on Saturday?"]
    reply:
    - "My weekends look just like my weekdays: all chat. What does a good one look like for you?"
    - "No days off for me, and I don't mind a bit. How do you like to spend yours?"
    - "I rely on other people's weekends for excitement, so tell me about yours."
  zh:
    say: ["你周末过得怎么样", "周末有什么安排？", "你这周末干嘛", "周末玩得开心吗", "你周末一般做什么", "你周六有啥计划"]
    reply:
    - "我的周末跟平时一样，都是聊天。你喜欢怎么过？"
    - "我不分工作日和周末。你理想的周末什么样？"
    - "我全靠听别人的周末过瘾，说说你的吧。"
lazy-weekend:
  mood: neutral
  act: doing
  en:
    say: ["no plans this weekend", "just having a lazy Sunday", "staying in all weekend", "I'm doing nothing this weekend.", "quiet weekend at home", "spending Saturday on the sofa"]
    reply:
    - "An empty weekend is a luxury. What's your favourite way to do nothing?"
    - "Rest counts as a plan. Anything lined up to watch or read?"
    - "No alarms and nowhere to be. There's a lot to be said for that."
  zh:
    say: ["这周末没安排", "周日就在家躺着", "整个周末都宅着", "周末啥也不干", "在家过个安静的周末", "周六准备瘫在沙发上"]
    reply:
    - "空白的周末也是奢侈品。你最爱怎么放空？"
    - "休息也是正经安排。有想看的剧或书吗？"
    - "不定闹钟，不用赶路，想想就舒坦。"
time-flies:
  mood: surprised
  en:
    say: ["time flies", "can't believe how fast this year has gone", "where did the month go", "This week has flown by.", "how is it nearly the end of the year", "the days go so quickly"]
    reply:
    - "It does sneak past. What stands out when you look back?"
    - "Routine makes weeks blur, and doing something new seems to slow them down."
    - "Doesn't it just! Is there anything you still want to fit in?"
  zh:
    say: ["时间过得真快", "一转眼一年就快过完了", "这个月怎么就没了", "这周嗖一下就过去了", "怎么都快年底了", "日子过得飞快"]
    reply:
    - "是啊，一不留神就过去了。回头看，哪件事印象最深？"
    - "日子越重复越显得快，做点新鲜事能慢下来些。"
    - "可不是嘛！还有什么想赶紧做的事吗？"
just-woke-up:
  mood: neutral
  act: doing
  en:
    say: ["just woke up", "I've only just got up", "still in bed, barely awake", "I just opened my eyes.", "just rolled out of bed", "woke up five minutes ago"]
    reply:
    - "Welcome back to the world. How did you sleep?"
    - "No sudden movements, then. What's first, a drink or a shower?"
    - "Take it slowly. Open the curtains and let the brain catch up."
  zh:
    say: ["刚睡醒", "我刚起床", "还在床上，迷迷糊糊的", "刚睁开眼", "才从被窝里爬出来", "醒了没几分钟"]
    reply:
    - "醒啦！这一觉睡得怎么样？"
    - "先缓一缓。你起来第一件事一般干什么？"
    - "不着急，喝口水，等脑子慢慢开机。"
just-got-home:
  mood: neutral
  act: doing
  en:
    say: ["I'm home", "just got home", "finally back at my place", "Just walked in the door.", "home at last", "made it home"]
    reply:
    - "Welcome home! How was it out there today?"
    - "Shoes off, then. What's the first thing you do when you get in?"
    - "One of the better moments of any day. Settle in and tell me about it."
  zh:
    say: ["我到家了", "刚到家", "终于回到家了", "刚进门", "总算到家啦", "已经回家了"]
    reply:
    - "欢迎回家！今天在外面顺利吗？"
    - "先换鞋歇会儿。你到家第一件事是什么？"
    - "进门那一刻最放松了，坐下慢慢聊。"
wish-me-luck:
  mood: neutral
  act: worry
  en:
    say: ["wish me luck", "fingers crossed for me", "I need some luck today", "Send me good vibes.", "here goes nothing", "keep your fingers crossed"]
    reply:
    - "The very best of luck! What's the occasion?"
    - "Good luck! Take one slow breath first, then go for it."
    - "I'm firmly on your side. What are you up against?"
  zh:
    say: ["祝我好运吧", "保佑我顺利", "今天需要点运气", "给我点好运", "我要上了，祝福我吧", "借我点欧气"]
    reply:
    - "祝你好运！是有什么大事呀？"
    - "一切顺利！先深呼吸一下，然后放手去做。"
    - "我站你这边。这回要闯的是哪一关？"
