# Small talk scenes: everyday moods and requests for comfort. Model-written.
feel-happy:
  mood: happy
  act: enjoyed
  en:
    say: ["I'm happy", "feeling really good today", "I'm in such a good mood", "I feel so cheerful.", "can't stop smiling", "so happy right now"]
    reply:
    - "That's lovely to hear! What's behind the good mood?"
    - "Wonderful. Did something happen, or did it just arrive?"
    - "Enjoy every minute of it. I'd love to hear the story."
    - "Good moods are worth sharing. Who else gets to enjoy this one?"
    - "That's brightened the conversation already. Tell me more."
  zh:
    say: ["我很开心", "今天心情特别好", "好高兴啊", "我现在心情超棒", "开心得合不拢嘴", "今天美滋滋的"]
    reply:
    - "真好！什么事让你这么开心？"
    - "太棒了，是有好事，还是没来由地高兴？"
    - "好好享受这份心情，也讲给我听听。"
    - "好心情值得分享，你最想告诉谁？"
    - "连聊天框都跟着亮了，快多说两句。"
good-day:
  mood: happy
  act: enjoyed
  en:
    say: ["I had a great day", "today was brilliant", "best day in ages", "Everything went right today.", "what a lovely day I've had", "today was a really good one"]
    reply:
    - "I'm so glad! What was the best moment?"
    - "Days like that deserve a replay. How did it start?"
    - "Lovely. Jot down a line about it, and you get to enjoy it twice."
  zh:
    say: ["今天过得特别好", "今天太棒了", "好久没这么开心的一天了", "今天事事顺利", "真是美好的一天", "今天过得很愉快"]
    reply:
    - "真替你高兴！最棒的是哪一刻？"
    - "这样的一天值得回放，是怎么开始的？"
    - "真好，随手记两句，以后翻到还能再乐一回。"
feel-excited:
  mood: happy
  act: excited
  en:
    say: ["I'm so excited", "I can't wait!", "buzzing right now", "I'm really looking forward to it.", "so hyped", "I'm too excited to sit still"]
    reply:
    - "Ooh, I like this already. What's coming up?"
    - "Looking forward to it is half the fun. How long do you have to wait?"
    - "It's coming right through the keyboard. Tell me everything!"
  zh:
    say: ["我好激动", "等不及了！", "太兴奋了", "我特别期待", "激动得坐不住", "好期待好期待"]
    reply:
    - "哇，是有什么好事要来了？"
    - "盼着的时候就已经很快乐了。还要等多久？"
    - "隔着键盘都感觉到了，快从头讲讲！"
feel-proud:
  mood: happy
  act: achievement
  en:
    say: ["I'm proud of myself", "I did it!", "I finally managed it", "I'm really pleased with what I achieved.", "nailed it", "I actually pulled it off"]
    reply:
    - "Well done, you! What did you pull off?"
    - "Good, take the credit. What was the hardest part?"
    - "That feeling is earned. Stop and enjoy it before the next thing starts."
  zh:
    say: ["我为自己骄傲", "我做到了！", "我终于成功了", "好有成就感", "搞定了", "我居然真的办成了"]
    reply:
    - "太棒了！你做成了什么事？"
    - "就该好好夸夸自己。最难的是哪一步？"
    - "这是你挣来的，先好好高兴一阵再说。"
feel-relieved:
  mood: happy
  act: relief
  en:
    say: ["what a relief", "I'm so relieved", "phew, that's over", "That's a weight off my mind.", "turns out I worried for nothing", "I can finally breathe again"]
    reply:
    - "Oh, good. What had been hanging over you?"
    - "Let those shoulders drop. How long had you been carrying it?"
    - "Relief is one of the best feelings going. Give yourself an easy hour."
  zh:
    say: ["松了一口气", "总算放心了", "呼，终于过去了", "心里的石头落地了", "原来是虚惊一场", "终于能喘口气了"]
    reply:
    - "那就好。之前是什么事一直悬着？"
    - "肩膀可以放下来了。这事压了你多久？"
    - "如释重负最舒服了，让自己好好歇会儿。"
feel-better:
  mood: happy
  act: relief
  en:
    say: ["I feel better now", "feeling a lot better", "I've calmed down", "I'm in a better mood than earlier.", "I'm okay now", "things are looking up"]
    reply:
    - "I'm really glad. What helped the most, do you think?"
    - "That's good to hear. Go gently for a while all the same."
    - "Good. Remember what turned it round, as it may come in handy again."
  zh:
    say: ["我好多了", "现在感觉好些了", "我平静下来了", "心情比刚才好了", "我现在没事了", "慢慢好起来了"]
    reply:
    - "那我就放心了。是什么最管用？"
    - "好些了就好，接下来也别太勉强自己。"
    - "真好，记住这次是怎么缓过来的，以后用得上。"
feel-calm:
  mood: happy
  act: enjoyed
  en:
    say: ["I feel so relaxed", "feeling peaceful", "I'm nice and calm today", "I feel content.", "totally chilled out", "all cosy and comfortable"]
    reply:
    - "That's a lovely place to be. What got you there?"
    - "Then we'll keep the pace slow. What's around you right now?"
    - "Quiet contentment doesn't get enough credit. Stay in it as long as you can."
  zh:
    say: ["我好放松", "心里很平静", "今天特别惬意", "觉得很满足", "整个人都很松弛", "舒舒服服的真好"]
    reply:
    - "这状态真难得。是怎么放松下来的？"
    - "那咱们也慢慢聊。你身边现在是什么样？"
    - "安安稳稳的快乐最耐用，多待一会儿吧。"
feel-grateful:
  mood: happy
  act: enjoyed
  en:
    say: ["I feel so grateful", "I'm really lucky to have this life", "feeling blessed", "I have a lot to be thankful for.", "counting my blessings today", "my heart is full"]
    reply:
    - "What a good thing to notice. What's top of the list?"
    - "Lovely. Is there someone who'd like to hear you say so?"
    - "Noticing the good while you have it is a real skill."
  zh:
    say: ["我心里满是感激", "觉得自己很幸运", "感觉好幸福", "有好多值得感恩的事", "今天特别知足", "心里暖暖的，很感恩"]
    reply:
    - "能察觉到这些真好。你最感激的是什么？"
    - "真好。有没有谁会很想听到你这句话？"
    - "身在福中还知福，这可是本事。"
feel-energetic:
  mood: happy
  act: enjoyed
  en:
    say: ["I'm full of energy", "feeling so motivated", "I'm ready to take on the world", "I feel unstoppable today.", "pumped and ready to go", "I'm on fire today"]
    reply:
    - "Excellent! Where are you going to point all that?"
    - "Catch it while it's here. What have you been putting off?"
    - "Days like this are gold. Spend the first hour on something that matters to you."
  zh:
    say: ["我浑身是劲", "今天干劲十足", "感觉能征服世界", "今天元气满满", "像打了鸡血一样", "动力满满"]
    reply:
    - "太好了！这股劲打算用在哪儿？"
    - "趁热打铁，有什么拖了很久的事吗？"
    - "这种状态很宝贵，先拿去做你最在意的事。"
productive-day:
  mood: happy
  act: achievement
  en:
    say: ["I got so much done today", "really productive day", "ticked everything off my list", "I've been so efficient today.", "finished all my tasks", "cleared my whole to-do list"]
    reply:
    - "Very satisfying! Which job were you gladdest to see the back of?"
    - "Well done. What made today click, do you think?"
    - "Then the rest of the day is yours, with no guilt attached."
  zh:
    say: ["今天干了好多事", "今天效率超高", "清单全打上勾了", "今天特别充实", "任务都完成了", "待办全清空了"]
    reply:
    - "太痛快了！哪件做完最解气？"
    - "厉害！今天状态这么好，有什么诀窍？"
    - "那剩下的时间可以心安理得地歇着了。"
feel-hopeful:
  mood: happy
  act: enjoyed
  en:
    say: ["I'm feeling hopeful", "I think things will work out", "feeling optimistic for once", "I have a good feeling about the future.", "I can see light at the end of the tunnel", "better days are coming, I can feel it"]
    reply:
    - "That's good to hear. What's given you the lift?"
    - "Hold on to that. What are you hoping for most?"
    - "Hope makes the next step lighter. I'd like to hear what you're picturing."
  zh:
    say: ["我觉得有希望了", "我相信会好起来的", "难得这么乐观", "对未来挺有信心", "终于看到曙光了", "感觉好日子要来了"]
    reply:
    - "真好。是什么给了你信心？"
    - "把这感觉留住。你最盼的是什么？"
    - "有了盼头，脚步都轻些，说说你想象的样子吧。"
feel-confident:
  mood: happy
  act: enjoyed
  en:
    say: ["I feel confident today", "I'm starting to believe in myself", "feeling good about myself", "I really like who I'm becoming.", "I know I can do this", "my confidence is growing"]
    reply:
    - "It suits you. What's made the difference lately?"
    - "That's great to hear. What does it make you want to try?"
    - "Remember this feeling. It's useful evidence on the wobblier days."
  zh:
    say: ["我今天很自信", "我开始相信自己了", "自我感觉很好", "越来越喜欢现在的自己", "我知道我能行", "我比以前自信多了"]
    reply:
    - "自信的你真不错。是什么带来的变化？"
    - "太好了！现在最想去试试什么？"
    - "记住这个感觉，以后心虚时拿出来用。"
feel-touched:
  mood: happy
  act: good_news
  en:
    say: ["someone was so kind to me today", "I'm really touched", "a stranger made my day", "Somebody did the sweetest thing for me.", "I was moved to tears by their kindness", "that little kindness meant so much"]
    reply:
    - "How lovely. What did they do for you?"
    - "Small kindnesses can carry a whole day. Did you get to tell them?"
    - "Those moments stay with people for years. I'd love to hear the story."
  zh:
    say: ["今天有人对我特别好", "我好感动", "被陌生人暖到了", "有人为我做了件特别贴心的事", "感动得快哭了", "一点小小的善意让我暖了好久"]
    reply:
    - "真暖心。对方做了什么呀？"
    - "一点善意能暖一整天。你告诉对方了吗？"
    - "这种瞬间能记很多年，讲给我听听吧。"
got-compliment:
  mood: happy
  act: good_news
  en:
    say: ["someone complimented me today", "I got a really nice compliment", "somebody said I looked great", "I was praised today.", "got told I'm good at what I do", "someone said something lovely about me"]
    reply:
    - "How nice! Did you manage to just say thank you?"
    - "Believe them. People think far more compliments than they bother to say."
    - "That can make a whole week. What were their exact words?"
  zh:
    say: ["今天有人夸我了", "我被夸了，好开心", "有人说我今天很好看", "今天被表扬了", "有人说我很厉害", "听到别人说我的好话了"]
    reply:
    - "真好！你大大方方收下了吗？"
    - "信就对了，人家肯说出口，多半是真心的。"
    - "这能高兴一星期。原话是怎么说的？"
lucky-day:
  mood: happy
  act: good_news
  en:
    say: ["it's my lucky day", "I got so lucky today", "what a stroke of luck", "Luck is on my side for once.", "something great just happened", "I've had some good news"]
    reply:
    - "Brilliant! Go on, then, what happened to you?"
    - "I'm so pleased for you. How did you find out?"
    - "Good things deserve a proper telling, so start from the beginning."
  zh:
    say: ["今天运气真好", "我今天太走运了", "简直是天降好运", "总算轮到我走运了", "刚发生了一件大好事", "我有个好消息"]
    reply:
    - "太好了！快说说是什么好事？"
    - "真替你高兴，当时是什么情形？"
    - "好事得好好讲，从头说给我听听。"
feel-surprised:
  mood: surprised
  en:
    say: ["I can't believe it", "I'm in shock", "well, I didn't see that coming", "I'm completely speechless.", "omg that was unexpected", "I'm stunned"]
    reply:
    - "That's clearly caught you off guard. What happened?"
    - "Take a second. Is it a good surprise or a bad one?"
    - "Some things need a moment to sink in. Tell me when you're ready."
  zh:
    say: ["真不敢相信", "我震惊了", "完全没想到", "我惊得说不出话", "天哪，太意外了", "我整个人都懵了"]
    reply:
    - "看来真是没料到。发生什么了？"
    - "先缓一下。是好的意外还是坏的？"
    - "有些事得消化一会儿，想好了再跟我说。"
feel-sad:
  mood: sad
  act: low
  en:
    say: ["I'm sad", "feeling down", "I feel really low today", "I'm so unhappy.", "feeling blue", "I'm upset", "my heart feels heavy"]
    reply:
    - "I'm sorry you're feeling this way. Do you want to tell me what's happened?"
    - "That's a heavy thing to carry around. How long have you felt like this?"
    - "You don't have to tidy it up for me. Say as much or as little as you like."
    - "I'm glad you said so. Would it help more to talk it through or just have company?"
    - "Low days are hard. I'm here, and there's no hurry."
  zh:
    say: ["我很难过", "心情不好", "今天情绪很低落", "我不开心", "我emo了", "好伤心", "心里堵得慌"]
    reply:
    - "难过就跟我说说吧，发生什么了？"
    - "心里压着事很累的。这样多久了？"
    - "不用整理好再说，想到哪儿说到哪儿。"
    - "谢谢你告诉我。想聊聊，还是想有人陪着就好？"
    - "低落的时候不好熬，我在，不着急。"
sad-no-reason:
  mood: sad
  act: low
  en:
    say: ["I feel sad for no reason", "I'm down and I don't know why", "nothing's wrong but I feel awful", "I can't explain why I feel so low.", "randomly sad today", "just feel off and can't say why"]
    reply:
    - "Feelings don't always come with a label, and it still counts. How have you been sleeping?"
    - "You don't need a reason to deserve some gentleness. Food, daylight and a little company are a fair start."
    - "It's unsettling when there's nothing to point at. When did you first notice it?"
  zh:
    say: ["莫名其妙地难过", "不知道为什么就是低落", "没出什么事但就是难受", "说不上来为啥不开心", "突然就很丧", "没来由地心情差"]
    reply:
    - "情绪不一定有理由，难受就是难受。最近睡得怎么样？"
    - "没原因也可以对自己好点，先吃点东西，见见光。"
    - "说不出原因更让人没底。是什么时候开始的？"
bad-day:
  mood: sad
  act: low
  en:
    say: ["I had a bad day", "today was awful", "worst day ever", "Everything went wrong today.", "what a rubbish day", "it's been a rough day"]
    reply:
    - "I'm sorry. What was the worst part of it?"
    - "Some days just keep coming at you. Do you want to go through it or leave it behind?"
    - "You've got this far through it, and that's enough. Unload whatever you like."
    - "Oh dear. Was it one big thing or lots of small ones?"
    - "That calls for a gentle evening. Tell me about it if it would help."
  zh:
    say: ["今天过得很糟", "今天糟透了", "最差劲的一天", "今天事事不顺", "今天真够呛", "这一天太难熬了"]
    reply:
    - "辛苦了。最难受的是哪件事？"
    - "有些日子就是没完没了。想说说，还是先放一边？"
    - "撑到现在已经够了，有苦水尽管倒。"
    - "唉，是一件大事，还是一堆小事？"
    - "那今天就对自己好点，想说我都听着。"
rough-patch:
  mood: sad
  act: low
  en:
    say: ["it's been a terrible week", "I'm going through a hard time", "life is tough right now", "This year has been so hard.", "one bad thing after another lately", "I'm really struggling these days"]
    reply:
    - "A long hard stretch wears anyone down. What's weighing most at the moment?"
    - "I'm sorry it's been so relentless. Does anyone around you know how hard it's been?"
    - "You don't have to sort it all out at once. We can take one piece at a time."
  zh:
    say: ["这周过得太糟了", "我最近很难", "日子好难熬", "今年真的太难了", "最近坏事一件接一件", "这阵子过得很辛苦"]
    reply:
    - "难了这么久，换谁都会累。眼下最压着你的是什么？"
    - "真不容易。身边有人知道你这么难吗？"
    - "不用一下子全解决，咱们一件一件说。"
crying:
  mood: sad
  act: low
  en:
    say: ["I can't stop crying", "I feel like crying", "I've been in tears all day", "I just cried.", "I'm about to burst into tears", "crying right now"]
    reply:
    - "It's all right to cry. Take your time, and tell me when you're ready."
    - "I'm sorry it hurts this much. What brought the tears on?"
    - "No need to hold it in here. Is there someone who could sit with you for a bit?"
  zh:
    say: ["我哭得停不下来", "好想哭", "哭了一整天", "我刚哭过", "眼泪快忍不住了", "我在哭"]
    reply:
    - "想哭就哭吧，不着急，缓过来再说。"
    - "一定很难受吧。是什么事让你想掉眼泪？"
    - "在这儿不用忍着。身边有人能陪你一会儿吗？"
depressed:
  mood: sad
  act: low
  en:
    say: ["I think I'm depressed", "I've felt low for weeks", "this sadness won't lift", "I've been down for months now.", "my depression is bad lately", "I can't remember when I last felt okay"]
    reply:
    - "I'm sorry, that's exhausting to live with. When it lasts, a doctor or counsellor can really help. Have you been able to tell anyone?"
    - "Thank you for telling me. It isn't weakness, and it's worth bringing to a doctor. What are your days like?"
    - "That's a lot to carry alone. I'll gladly listen, and I'd like you to have a professional in your corner too."
  zh:
    say: ["我觉得我抑郁了", "低落好几个星期了", "这种难过一直散不掉", "消沉好几个月了", "最近抑郁又加重了", "不记得上次开心是什么时候"]
    reply:
    - "这样熬着很累。持续低落的话，医生或咨询师真能帮上忙。跟谁说过吗？"
    - "谢谢你告诉我。这不是软弱，值得找医生聊聊。你每天过得怎么样？"
    - "一个人扛太重了。我愿意听，也希望有专业的人帮你。"
feel-empty:
  mood: sad
  act: low
  en:
    say: ["I feel empty", "I just feel numb", "I don't feel anything any more", "Nothing is fun these days.", "I've lost interest in everything", "feel hollow inside"]
    reply:
    - "That flatness can be harder than sadness. How long has it been like this?"
    - "I'm sorry. If it's gone on for a couple of weeks, it's worth telling a doctor, because it can be helped."
    - "You don't have to force a feeling. Has a lot been asked of you lately?"
  zh:
    say: ["心里空空的", "我感觉很麻木", "什么感觉都没有了", "现在干什么都没意思", "对什么都没兴趣了", "觉得很空虚"]
    reply:
    - "这种空落落有时比难过还难受。这样多久了？"
    - "辛苦你了。要是持续两周以上，值得跟医生说说，是有办法的。"
    - "不用逼自己有感觉。最近是不是消耗太大了？"
feel-disappointed:
  mood: sad
  act: disappointed
  en:
    say: ["I'm so disappointed", "that was such a letdown", "I got my hopes up for nothing", "It didn't turn out how I'd hoped.", "gutted", "I expected so much more"]
    reply:
    - "I'm sorry. What had you been hoping for?"
    - "It stings because it mattered. You can be sorry about it before looking for a bright side."
    - "That's a horrible sinking feeling. What happened in the end?"
  zh:
    say: ["我好失望", "太让人失望了", "白期待了一场", "结果不是我想的那样", "空欢喜一场", "落差太大了"]
    reply:
    - "唉，你原本盼的是什么样？"
    - "失望是因为在乎，不用急着往好处想。"
    - "心一下沉下去的感觉真不好。后来是怎么回事？"
feel-hurt:
  mood: sad
  act: conflict
  en:
    say: ["my feelings are hurt", "someone said something really hurtful", "that comment stung", "I can't stop thinking about what they said to me.", "somebody was mean to me today", "I feel so hurt"]
    reply:
    - "I'm sorry. Words can stay sore for a long time. What was said?"
    - "It makes sense that it hurts. Was it someone whose opinion matters to you?"
    - "One person's remark isn't the measure of you. Tell me about it if you'd like."
  zh:
    say: ["我被伤到了", "有人说了很伤人的话", "那句话太扎心了", "一直想着别人说我的那句话", "今天有人对我很刻薄", "我心里很受伤"]
    reply:
    - "话伤起人来能疼很久。对方说了什么？"
    - "难受很正常。是你很在意的人吗？"
    - "别人一句话定义不了你，愿意的话跟我讲讲。"
feel-wronged:
  mood: sad
  act: conflict
  en:
    say: ["it's so unfair", "I got blamed for something I didn't do", "I feel so wronged", "Nobody would listen to my side.", "I didn't deserve that", "I've been treated unfairly"]
    reply:
    - "Unfairness is hard to swallow. What's your side of it?"
    - "I'm sorry. You can tell the whole thing here without being interrupted."
    - "No wonder it's stuck with you. What do you wish they understood?"
  zh:
    say: ["太不公平了", "不是我的错却怪到我头上", "我好委屈", "没人肯听我解释", "凭什么这么对我", "我被冤枉了"]
    reply:
    - "委屈最难咽了。事情到底是怎样的？"
    - "在这儿你可以从头说完，没人打断你。"
    - "难怪你过不去。你最希望对方明白什么？"
feel-unappreciated:
  mood: sad
  act: low
  en:
    say: ["nobody appreciates me", "I feel taken for granted", "no one notices how hard I try", "I never get a thank you.", "I give and give and get nothing back", "my effort goes unseen"]
    reply:
    - "It's draining to keep giving with nothing coming back. What do you wish they'd notice?"
    - "Wanting a thank you is perfectly reasonable. Who would it mean most from?"
    - "Effort often goes unseen when it's reliable. I'd like to hear what you've been doing."
  zh:
    say: ["没人领我的情", "大家都觉得我做的是应该的", "没人看到我多努力", "从来没人跟我说谢谢", "一直付出却没有回报", "我的辛苦没人看见"]
    reply:
    - "一直付出没回应，很耗人。你最希望被看到的是什么？"
    - "想要一句谢谢一点不过分。你最想听谁说？"
    - "越靠得住的人越容易被忽略，跟我说说你都做了什么。"
feel-lonely:
  mood: sad
  act: lonely
  en:
    say: ["I'm lonely", "I feel so alone", "I have nobody to talk to", "The loneliness is getting to me.", "feeling isolated", "I wish I had some company"]
    reply:
    - "I'm sorry, loneliness really aches. I'm glad you came to talk. What's today been like?"
    - "You have my company for as long as you like. Is there a time of day it's worst?"
    - "Lots of people feel this and hardly any say so. I'm glad you did."
    - "That's hard. Is there anyone you'd like to hear from, even after a long gap?"
    - "Let's talk for a while, then. Tell me something you've had nobody to tell."
  zh:
    say: ["我好孤独", "觉得很孤单", "没人可以说话", "寂寞得难受", "感觉自己孤零零的", "要是有人陪就好了"]
    reply:
    - "孤单的滋味不好受，你来聊聊挺好。今天过得怎么样？"
    - "我陪你，聊多久都行。一般什么时候最难熬？"
    - "很多人都这样，只是很少说出口，谢谢你肯说。"
    - "有没有哪个人，哪怕很久没联系，你也想说句话？"
    - "那咱们聊一会儿，说件你一直没处说的事吧。"
nobody-understands:
  mood: sad
  act: lonely
  en:
    say: ["nobody understands me", "no one gets me", "I feel so misunderstood", "I can't be myself around anyone.", "I feel alone even in a crowd", "people never see the real me"]
    reply:
    - "That's a lonely way to feel. What do people most often miss about you?"
    - "I'd like to try. Say it however it comes out."
    - "Being around people without being known is tiring. Who has come closest?"
  zh:
    say: ["没人理解我", "没有人懂我", "总是被误解", "在谁面前都做不了自己", "人再多也觉得孤独", "没人看到真正的我"]
    reply:
    - "这种感觉很孤单。大家最常看错你哪一点？"
    - "我想试着听懂，你怎么想就怎么说。"
    - "有人在却没人懂，很累。谁算是最接近懂你的？"
nobody-cares:
  mood: sad
  act: lonely
  en:
    say: ["nobody cares about me", "no one likes me", "I feel invisible", "I don't think anyone loves me.", "nobody ever checks on me", "I feel unwanted"]
    reply:
    - "That's a painful thing to feel, and I'm glad you said it. Did something bring it on?"
    - "I'm sorry. You deserve to be cared about. Is there one person who's been kind before?"
    - "Feeling overlooked hurts deeply, and it isn't a measure of your worth. I'm listening."
  zh:
    say: ["没人在乎我", "没人喜欢我", "我像个透明人", "我觉得没人爱我", "从来没人关心我", "感觉自己不被需要"]
    reply:
    - "这么想一定很疼，谢谢你说出来。是发生什么了吗？"
    - "你值得被人放在心上。以前有谁对你好过吗？"
    - "被忽略很伤人，但这不代表你不好。我在听。"
left-out:
  mood: sad
  act: lonely
  en:
    say: ["I feel left out", "I don't fit in anywhere", "I'm always the odd one out", "I never get included.", "I feel like an outsider", "I don't belong"]
    reply:
    - "Being on the edge of things really hurts. Where do you feel it most?"
    - "I'm sorry. Not fitting one group says little about you, though it feels like a lot."
    - "That's a lonely spot. Is there one person you find easier than the rest?"
  zh:
    say: ["我觉得被冷落了", "到哪儿都融不进去", "我总是格格不入", "大家做什么都不带我", "感觉自己是个外人", "我没有归属感"]
    reply:
    - "站在圈外的感觉很难受。在哪儿最明显？"
    - "融不进某个圈子，不等于你有问题。"
    - "这样挺孤单的。有没有哪个人相处起来轻松些？"
homesick:
  mood: sad
  act: lonely
  en:
    say: ["I'm homesick", "I miss home", "I really want to go back home", "Being so far from home is hard.", "missing my hometown", "nothing here feels like home"]
    reply:
    - "Homesickness comes in waves. What do you miss the most?"
    - "It says you come from somewhere worth missing. Tell me about it."
    - "That's a real ache. Would a familiar voice or a familiar meal help today?"
  zh:
    say: ["我想家了", "好想家", "真想回老家", "离家这么远好难受", "想念家乡", "这里怎么都不像家"]
    reply:
    - "想家是一阵一阵的。你最想念什么？"
    - "会想家，说明那儿有值得想的，跟我讲讲吧。"
    - "心里酸酸的吧。打个电话或吃口家乡味，会好点吗？"
missing-someone:
  mood: sad
  act: lonely
  en:
    say: ["I miss someone", "I miss her so much", "really missing him today", "There's someone I can't stop missing.", "I wish they were here", "missing somebody badly"]
    reply:
    - "Missing someone can fill a whole day. Would you like to tell me about them?"
    - "They must matter a great deal. What do you miss most?"
    - "I'm sorry they're not with you. You can talk about them as much as you like."
  zh:
    say: ["我在想一个人", "我好想她", "今天特别想他", "有个人我一直放不下", "要是那个人在就好了", "想一个人想得难受"]
    reply:
    - "想一个人，能想满一整天。愿意说说这个人吗？"
    - "这个人对你一定很重要。你最想念什么？"
    - "不在身边真不好受，想说多少都可以。"
grief-fresh:
  mood: sad
  act: bereavement
  en:
    say: ["someone close to me died", "I just lost someone I love", "there's been a death in the family", "A person I loved has passed away.", "I've just been bereaved", "we lost someone dear this week"]
    reply:
    - "I'm so sorry. If you'd like to tell me about them, I'm here to listen."
    - "What a painful loss. I'm very sorry. Do you have someone with you?"
    - "I'm so sorry. There's no right way to feel, and nothing you need to say well."
  zh:
    say: ["我很亲的人去世了", "我刚失去了心爱的人", "家里有人走了", "我爱的人离世了", "我刚经历了丧亲", "这周有位亲人过世了"]
    reply:
    - "真的很遗憾。想说说这个人的话，我在这儿听。"
    - "这太痛了，你要保重。身边有人陪着你吗？"
    - "请节哀。现在有什么感受都正常，不用硬撑。"
grief-lingers:
  mood: sad
  act: grieving
  en:
    say: ["I'm still grieving", "the grief comes in waves", "I can't accept that they're gone", "It still hurts so much since they died.", "I keep forgetting they've passed and go to call them", "does grief ever get easier"]
    reply:
    - "Grief keeps no timetable, and you aren't behind. What do you find yourself remembering?"
    - "For many people the waves slowly come further apart. That doesn't make this one smaller, and I'm sorry."
    - "It hurts because they mattered so much. Would you like to tell me about them?"
  zh:
    say: ["我还没从悲伤里走出来", "丧亲的痛一阵阵涌上来", "接受不了人已经不在了", "人走了这么久还是很痛", "总忘了人已经不在，还想打电话", "失去亲人的痛会变淡吗"]
    reply:
    - "悲伤没有期限，你不用赶。你常想起的是什么？"
    - "很多人的痛会慢慢来得少些，但此刻难受也是真的。"
    - "这么痛，是因为那个人太重要了。愿意跟我讲讲吗？"
grief-anniversary:
  mood: sad
  act: grieving
  en:
    say: ["today is the anniversary of their death", "it's a year since she died", "it would have been his birthday today", "I visited the grave today.", "first holiday since they passed", "another year without them"]
    reply:
    - "Days like this bring it all close again. Is there a memory you'd like to share?"
    - "I'm sorry. Go gently today, and mark it in whatever way feels right."
    - "You're still carrying them with you. What were they like?"
  zh:
    say: ["今天是亲人的忌日", "她走了一年了", "今天本该是他的生日", "今天去扫墓了", "人走后的第一个节日", "又是没有那个人的一年"]
    reply:
    - "这样的日子，思念格外近。有想说说的回忆吗？"
    - "今天对自己温柔些，怎么纪念都可以。"
    - "你一直记挂着呢。那是个什么样的人？"
nostalgic:
  mood: sad
  act: memory
  en:
    say: ["I miss the old days", "feeling nostalgic", "I wish I could be a kid again", "Things used to be so much simpler.", "old photos are making me wistful", "I miss how life used to be"]
    reply:
    - "Looking back can be sweet and sore at once. Which time do you go back to?"
    - "What's one thing from then that you'd bring into now?"
    - "It means there were days worth keeping. I'd like to hear about one."
  zh:
    say: ["好怀念以前", "突然很怀旧", "真想回到小时候", "以前的日子多简单", "看老照片看得有点伤感", "想念从前的生活"]
    reply:
    - "回忆总是又甜又酸。你最想回到哪段时间？"
    - "要是能从那时带一样东西回来，你带什么？"
    - "说明你有过值得留住的日子，挑一天讲给我听吧。"
feel-tired:
  mood: sad
  act: overwhelmed
  en:
    say: ["I'm tired", "so exhausted", "I'm worn out", "I have no energy left.", "absolutely knackered", "I'm drained"]
    reply:
    - "You've been running low, then. What's taken it out of you?"
    - "Is it the kind of tired that sleep fixes, or the other kind?"
    - "Then let's keep this easy. Put your feet up if you can."
    - "Poor you. Is there anything left today that could wait until tomorrow?"
    - "Rest doesn't have to be earned first. Even ten quiet minutes would help."
  zh:
    say: ["我好累", "累死了", "筋疲力尽", "一点力气都没有了", "今天累瘫了", "整个人被掏空了"]
    reply:
    - "辛苦了。什么事把你累成这样？"
    - "是睡一觉能好的累，还是心累？"
    - "那咱们轻松点聊，能躺就先躺下。"
    - "今天剩下的事，有能推到明天的吗？"
    - "累了就歇，哪怕闭眼十分钟也好。"
burnt-out:
  mood: sad
  act: overwhelmed
  en:
    say: ["I'm burnt out", "I'm emotionally exhausted", "I'm running on empty all the time", "Even rest doesn't help any more.", "mentally I'm fried", "I'm tired of always being the strong one"]
    reply:
    - "That's what comes of carrying too much for too long. What drains you most?"
    - "This needs more than an early night. Is there one thing you could put down or hand over?"
    - "I'm sorry. You don't have to hold anything together in this conversation."
  zh:
    say: ["心好累", "我被耗干了", "长期处在透支状态", "休息也缓不过来", "精神上特别疲惫", "一直装坚强太累了"]
    reply:
    - "这是扛得太多太久了。最耗你的是什么？"
    - "这不是早睡一晚能补的。有没有一件事能先放下？"
    - "辛苦了，在这儿你什么都不用撑着。"
sleepy:
  mood: neutral
  en:
    say: ["I'm sleepy", "can't keep my eyes open", "so drowsy", "I keep yawning.", "I could do with a nap", "about to nod off"]
    reply:
    - "Your body is dropping hints. Can you lie down, or do you have to stay up?"
    - "If it's daytime, a twenty-minute nap works wonders. If it's night, I won't keep you."
    - "Heavy eyelids usually win in the end. Were you up late?"
  zh:
    say: ["好困", "困得睁不开眼", "犯困了", "一直打哈欠", "好想眯一会儿", "快睡着了"]
    reply:
    - "身体在提醒你啦。能去躺会儿，还是得撑着？"
    - "白天就眯二十分钟，晚上就干脆去睡吧。"
    - "跟眼皮打架很难赢的。昨晚睡晚了吗？"
cant-sleep:
  mood: sad
  act: unwell
  en:
    say: ["I can't sleep", "wide awake at 3am", "I've been tossing and turning for hours", "Insomnia again.", "can't fall asleep no matter what", "lying in bed and sleep won't come"]
    reply:
    - "That's miserable. Is it your mind or your body that won't settle?"
    - "Try getting up for something dull in dim light, and go back when you're drowsy."
    - "Chasing sleep tends to scare it off. Turn the clock away and just aim to rest."
    - "I'll keep you company, though do dim the screen. Is something on your mind?"
    - "Long nights feel lonely. Does this happen often, or is tonight unusual?"
  zh:
    say: ["我睡不着", "凌晨三点还醒着", "翻来覆去好几个小时了", "又失眠了", "怎么都入睡不了", "躺了半天毫无睡意"]
    reply:
    - "真折磨人。是脑子停不下来，还是身体不舒服？"
    - "不如起来在暗光下做点无聊的事，困了再躺回去。"
    - "越使劲越睡不着，别看时间，就当闭眼歇着。"
    - "我陪你一会儿，先把屏幕调暗。心里有事吗？"
    - "夜里醒着特别漫长。你经常这样吗？"
slept-badly:
  mood: sad
  act: unwell
  en:
    say: ["I slept terribly", "barely slept last night", "I kept waking up all night", "I only got three hours of sleep.", "woke at four and couldn't drop off again", "rough night, hardly any sleep"]
    reply:
    - "Everything's harder after a night like that. What disturbed your sleep?"
    - "Go easy today. Daylight early and no late caffeine give tonight a better chance."
    - "Poor you. Can you keep today fairly light?"
  zh:
    say: ["昨晚没睡好", "昨晚几乎没睡", "一晚上醒了好几次", "只睡了三个小时", "四点醒了就再没睡着", "昨晚睡得特别差"]
    reply:
    - "没睡好干什么都费劲。是什么闹的？"
    - "今天悠着点，早上见见光，下午就别喝咖啡了。"
    - "真不容易。今天的事能排松一点吗？"
slept-well:
  mood: happy
  act: enjoyed
  en:
    say: ["I slept so well", "best sleep in ages", "slept like a log", "I woke up feeling refreshed.", "got a full nine hours", "had the most wonderful nap"]
    reply:
    - "Nothing beats it. What will you do with all that energy?"
    - "Lovely! Did you do anything differently this time?"
    - "The world always looks more manageable after a proper sleep."
  zh:
    say: ["睡得真好", "好久没睡这么香了", "一觉睡到大天亮", "醒来神清气爽", "睡足了九个小时", "刚美美地睡了一觉"]
    reply:
    - "睡饱了最幸福。这精神头打算用来干什么？"
    - "真好！这次是有什么诀窍吗？"
    - "好好睡一觉，什么事看着都没那么难了。"
nightmare:
  mood: fearful
  act: worry
  en:
    say: ["I had a nightmare", "woke up from a horrible dream", "I keep having bad dreams", "A dream really frightened me.", "had a scary dream and I'm still shaken", "awful dream last night"]
    reply:
    - "Bad dreams can cling. It's over now, and you're awake. Do you want to tell me about it?"
    - "How horrible. A light on and a sip of water help the real world come back."
    - "The fear is real even when the dream isn't. Have you been under strain lately?"
  zh:
    say: ["我做噩梦了", "被噩梦吓醒了", "最近老做噩梦", "做了个很可怕的梦", "梦太吓人了，还没缓过来", "昨晚的梦好恐怖"]
    reply:
    - "噩梦的劲儿会留一阵，不过你已经醒了。想说说吗？"
    - "吓着了吧。开盏灯，喝口水，慢慢回过神来。"
    - "梦是假的，害怕是真的。最近压力大吗？"
weird-dream:
  mood: surprised
  en:
    say: ["I had the weirdest dream", "such a strange dream last night", "my dream made no sense", "I dreamt something really bizarre.", "you won't believe what I dreamed", "had a crazy dream"]
    reply:
    - "Dreams have the boldest scriptwriters. What happened in it?"
    - "Tell me quickly, before it fades. They never keep for long."
    - "And I bet it all seemed normal at the time. Who was in it?"
  zh:
    say: ["我做了个特别奇怪的梦", "昨晚的梦好离谱", "那个梦完全没逻辑", "梦到了很荒唐的事", "你绝对想不到我梦见了什么", "做了个怪梦"]
    reply:
    - "梦的编剧最敢写了。都梦到什么了？"
    - "趁还记得快讲，梦可不经放。"
    - "在梦里肯定还觉得挺合理吧。里面都有谁？"
staying-up:
  mood: neutral
  en:
    say: ["I keep staying up too late", "I should be asleep but I'm on my phone", "I'm such a night owl", "My sleep schedule is a mess.", "up late again", "I don't want to go to bed yet"]
    reply:
    - "Late hours can feel like the only ones that are yours. What keeps you up?"
    - "Moving bedtime by fifteen minutes is easier than reforming overnight. So is charging the phone across the room."
    - "The night does have its charms. How do the mornings treat you?"
  zh:
    say: ["我总是熬夜", "该睡了还在刷手机", "我是个夜猫子", "作息全乱了", "又熬夜了", "还舍不得睡"]
    reply:
    - "好像只有深夜的时间才是自己的。你熬夜都干什么？"
    - "先提前十五分钟试试，再把手机放远点充电。"
    - "夜里确实自在。那你早上起得来吗？"
cant-get-up:
  mood: neutral
  en:
    say: ["I don't want to get out of bed", "I keep hitting snooze", "getting up is so hard", "I'm not a morning person.", "five more minutes in bed", "my bed won't let me go"]
    reply:
    - "Beds are at their most persuasive in the morning. What's waiting for you today?"
    - "Try just sitting up and opening the curtains. The rest can be negotiated."
    - "It helps to have something to get up for. What's your favourite breakfast?"
  zh:
    say: ["不想起床", "闹钟按了一遍又一遍", "起床太难了", "我早上起不来", "再赖五分钟", "被床封印了"]
    reply:
    - "早上的被窝最会留人。今天有什么事等着你？"
    - "先坐起来，拉开窗帘，别的再商量。"
    - "得有点起床的盼头。你最爱吃什么早饭？"
feel-stressed:
  mood: fearful
  act: overwhelmed
  en:
    say: ["I'm stressed", "so much pressure lately", "I'm really stressed out", "The stress is getting to me.", "I feel so tense all the time", "under a lot of strain"]
    reply:
    - "That's a lot to be under. What's pressing hardest?"
    - "Let your shoulders drop for a moment. Is it one big thing or a pile of them?"
    - "Stress makes everything look urgent. Tell me what's there and we'll look at it piece by piece."
    - "I'm sorry. When did you last get a proper break?"
    - "You can set some of it down here. Start with whatever's loudest."
  zh:
    say: ["我压力好大", "最近压力太大了", "压力山大", "快被压得喘不过气了", "整个人一直紧绷着", "精神压力特别重"]
    reply:
    - "扛着不少吧。最压人的是哪件事？"
    - "先松松肩膀。是一件大事，还是一堆事？"
    - "压力一大，样样都显得急。说出来，咱们一件件看。"
    - "辛苦了。你上次好好休息是什么时候？"
    - "先在这儿卸下来一点，从最烦的说起。"
feel-overwhelmed:
  mood: fearful
  act: overwhelmed
  en:
    say: ["I'm overwhelmed", "there's too much to do", "I don't know where to start", "Everything is piling up on me.", "I can't keep up with it all", "I'm swamped"]
    reply:
    - "One thing at a time. What really has to happen today?"
    - "Get it all out of your head and onto paper, then pick the smallest item."
    - "No one could do all of it at once. What could be late without much harm?"
  zh:
    say: ["我忙不过来了", "事情太多了", "不知道从哪儿下手", "所有事都堆在一起", "完全应付不过来", "忙得焦头烂额"]
    reply:
    - "一件一件来。今天非做不可的是哪件？"
    - "先全写到纸上，再挑最小的那件动手。"
    - "谁也没法同时做完。哪件晚一点也没大碍？"
feel-anxious:
  mood: fearful
  act: worry
  en:
    say: ["I feel anxious", "my anxiety is bad today", "I'm so on edge", "I have a knot in my stomach.", "feeling uneasy and jittery", "I can't shake this sense of dread"]
    reply:
    - "That's a horrible feeling. Try one slow breath out. Is it about something in particular?"
    - "I'm here, and we can go slowly. Feel your feet on the floor for a moment."
    - "Anxiety is loud, but it does rise and fall. What has helped you before?"
    - "I'm sorry. When did it start building today?"
    - "You don't have to argue it away. Putting it into words often loosens it a little."
  zh:
    say: ["我很焦虑", "今天焦虑得厉害", "心里七上八下的", "总觉得心慌不安", "坐立不安", "总有种不好的预感"]
    reply:
    - "焦虑很磨人，先慢慢呼一口气。是为某件具体的事吗？"
    - "我在，咱们慢慢来，先感觉一下脚踩着地面。"
    - "焦虑会涨也会退。以前什么办法对你管用？"
    - "辛苦了。是从什么时候开始不安的？"
    - "不用急着赶走它，说出来常常就松一点。"
feel-nervous:
  mood: fearful
  act: worry
  en:
    say: ["I'm so nervous", "I've got butterflies", "nervous about tomorrow", "I'm scared I'll mess it up.", "big day ahead and I'm jittery", "my nerves are getting the better of me"]
    reply:
    - "Nerves usually mean it matters to you. What's coming up?"
    - "You can be nervous and still do it well. Just plan the first minute."
    - "Breathe out a little longer than you breathe in. Which part worries you most?"
  zh:
    say: ["我好紧张", "紧张得手心冒汗", "想到明天就紧张", "我怕自己搞砸", "马上有大事，心里打鼓", "紧张得不行"]
    reply:
    - "紧张说明你在乎。是有什么事要来了？"
    - "紧张也照样能做好，先想好开头一分钟就行。"
    - "试着让呼气比吸气长一点。你最担心哪个环节？"
feel-worried:
  mood: fearful
  act: worry
  en:
    say: ["I'm worried", "something's been worrying me", "I can't stop worrying", "I keep imagining the worst.", "what if it all goes wrong", "I'm really concerned about something"]
    reply:
    - "Worries grow when they're kept indoors. What's this one about?"
    - "Let's look at it together. Is any part of it in your hands?"
    - "The worst case is usually the loudest, but it's only one possibility. Tell me what you know so far."
  zh:
    say: ["我很担心", "有件事一直让我担心", "忍不住一直担心", "老往最坏处想", "万一出问题怎么办", "心里有件事放不下"]
    reply:
    - "担心憋着会越长越大。是什么事？"
    - "咱们一起看看。里面有你能左右的部分吗？"
    - "最坏的结果只是可能之一，先说说已经确定的情况。"
overthinking:
  mood: fearful
  act: worry
  en:
    say: ["I overthink everything", "my mind won't switch off", "I keep replaying things in my head", "My thoughts are racing.", "I'm stuck in my own head", "can't stop going over it"]
    reply:
    - "That's tiring work with no wages. Which thought keeps coming round?"
    - "Writing it down can stop the brain rehearsing it. So can something busy for your hands."
    - "Is there a decision in there, or is it just going in circles?"
  zh:
    say: ["我总是想太多", "脑子停不下来", "一直在脑子里反复回放", "思绪乱成一团", "精神内耗好严重", "老是胡思乱想"]
    reply:
    - "想个不停真的很累。哪个念头总绕回来？"
    - "写下来，脑子就不用一直记着了，动动手也管用。"
    - "这里面有要做的决定，还是只在原地打转？"
panicking:
  mood: fearful
  act: worry
  en:
    say: ["I'm panicking", "I think I'm having a panic attack", "I'm freaking out", "I can feel the panic rising.", "panic is taking over", "help, I'm spiralling"]
    reply:
    - "I'm here. Breathe out slowly, and name three things you can see. If there's chest pain or this feels new, call emergency services."
    - "Panic peaks and then passes. Feet on the floor, long breath out. If you feel faint or can't breathe, get medical help now."
    - "Let's slow it down together: in for four, out for six. Is anyone nearby who can stay with you?"
  zh:
    say: ["我慌得不行", "我好像惊恐发作了", "我吓得六神无主", "恐慌感上来了", "整个人都慌了", "怎么办，我慌得控制不住"]
    reply:
    - "我在。慢慢呼气，说出眼前三样东西。如果胸痛或从没这样过，请打急救电话。"
    - "恐慌到顶后会退下去。踩稳地面，慢慢呼气。喘不上气或要晕倒就马上求医。"
    - "咱们一起慢下来：吸四拍，呼六拍。附近有人能陪你吗？"
feel-scared:
  mood: fearful
  act: worry
  en:
    say: ["I'm scared", "I feel so afraid", "I'm frightened", "Something has really scared me.", "I'm terrified", "feeling scared right now"]
    reply:
    - "I'm here with you. Are you somewhere safe right now?"
    - "Take one slow breath. Can you tell me what's frightening you?"
    - "Fear is easier with company. Tell me what's happening, a little at a time."
  zh:
    say: ["我好害怕", "我很恐惧", "我被吓到了", "有件事让我很怕", "吓死我了", "现在心里好怕"]
    reply:
    - "我在呢。你现在待的地方安全吗？"
    - "先慢慢喘口气。能说说在怕什么吗？"
    - "有人陪着会好一点，一点一点告诉我。"
scared-of-dark:
  mood: fearful
  act: worry
  en:
    say: ["I'm scared of the dark", "being home alone at night spooks me", "I watched a horror film and now I'm scared", "Every little noise at night makes me jump.", "too creeped out to turn off the light", "I get frightened sleeping alone"]
    reply:
    - "Leave a lamp on, there's no prize for darkness. Would some ordinary chat help?"
    - "Imagination works overtime at night. Check the door once, then put on something familiar."
    - "Lots of grown people feel that. What makes a room feel safe to you?"
  zh:
    say: ["我怕黑", "晚上一个人在家好怕", "看完恐怖片不敢睡", "夜里有点声音就吓一跳", "不敢关灯", "一个人睡觉会害怕"]
    reply:
    - "留盏灯吧，不丢人。聊点家常会不会好些？"
    - "夜里想象力最活跃。确认一遍门锁，再放点熟悉的声音。"
    - "很多大人也这样。什么能让你觉得踏实？"
future-fear:
  mood: fearful
  act: worry
  en:
    say: ["I'm scared about the future", "I don't know what's going to happen to me", "the uncertainty is getting to me", "The future feels so uncertain.", "I'm afraid of change", "I worry about where I'll be in five years"]
    reply:
    - "Not knowing is hard to sit with. Which part feels most uncertain?"
    - "You only have to meet it a day at a time. The next small step is enough to plan."
    - "That's a very common fear. What's one thing you can count on, whatever happens?"
  zh:
    say: ["我对未来很害怕", "不知道以后会怎样", "不确定感让我很不安", "前途一片未知", "我害怕改变", "担心五年后的自己"]
    reply:
    - "未知最让人没底。哪一块最不确定？"
    - "未来是一天一天来的，先想好下一小步就够了。"
    - "很多人都怕这个。有什么是你无论如何都靠得住的？"
waiting-for-news:
  mood: fearful
  act: worry
  en:
    say: ["the waiting is unbearable", "I'm anxiously waiting for news", "still haven't heard back and I'm nervous", "I keep checking my phone for an answer.", "I hate not knowing the outcome", "the suspense is awful"]
    reply:
    - "Waiting is hard because there's nothing to do with the worry. When might you hear?"
    - "Silence isn't an answer yet. Try checking at set times and keeping your hands busy between."
    - "I'll keep you company meanwhile. Would you like to talk about it or be distracted?"
  zh:
    say: ["等得好煎熬", "在焦急地等消息", "还没回音，好忐忑", "不停看手机等答复", "不知道结果太难受了", "心一直悬着"]
    reply:
    - "等待最难的是使不上劲。大概什么时候有消息？"
    - "没消息还不算答案。定好时间再看，中间找点事做。"
    - "我陪你等。想聊聊这事，还是分散下注意力？"
news-anxiety:
  mood: fearful
  act: worry
  en:
    say: ["the news is making me anxious", "the world feels like such a mess", "I can't stop doomscrolling", "I'm worried about the state of the world.", "all this bad news scares me", "everything in the headlines is frightening"]
    reply:
    - "Nobody is built to take in the whole world's troubles. Which story is weighing on you?"
    - "You can care and still look away for a while. Once a day is enough to stay informed."
    - "It shows you care. Would doing one small, local thing help it feel less helpless?"
  zh:
    say: ["看新闻看得很焦虑", "感觉世界一团糟", "忍不住一直刷负面消息", "很担心现在的世道", "坏消息多得让人害怕", "热搜看得我心慌"]
    reply:
    - "谁也装不下全世界的烦恼。哪件事最让你揪心？"
    - "关心不等于一直盯着，一天看一次就够了。"
    - "说明你心里有别人。做件身边的小事，会不会踏实些？"
socially-anxious:
  mood: fearful
  act: worry
  en:
    say: ["I get so nervous around people", "I have social anxiety", "I'm too shy to speak up", "Talking to strangers terrifies me.", "I'm so awkward in groups", "I freeze in social situations"]
    reply:
    - "That takes a lot out of you. Which situations are hardest?"
    - "People usually notice our nerves much less than we think. One small hello counts as practice."
    - "You don't have to be dazzling, just interested. Is one to one any easier?"
  zh:
    say: ["我一见人就紧张", "我社恐", "太害羞了不敢开口", "很怕跟陌生人说话", "人一多我就不自在", "一到社交场合就僵住"]
    reply:
    - "这样挺耗神的。哪种场合最难？"
    - "别人其实没那么留意我们的紧张，打个招呼就算练习。"
    - "不用能说会道，肯听就很好。一对一会轻松些吗？"
what-people-think:
  mood: fearful
  act: worry
  en:
    say: ["I care too much what people think", "I'm afraid of being judged", "I always try to please everyone", "I worry that people are talking about me.", "I can never say no", "I'm scared of letting people down"]
    reply:
    - "Keeping everyone happy is an endless job. Whose opinion really matters to you?"
    - "Being considerate is a strength, and you're one of the people who deserve considering."
    - "That's a tiring way to live. What would you do differently if nobody minded?"
  zh:
    say: ["我太在意别人的看法", "很怕被人评价", "我总想讨好所有人", "总担心别人议论我", "我不会拒绝别人", "很怕让别人失望"]
    reply:
    - "让人人满意是做不完的。谁的看法对你真的重要？"
    - "体贴是优点，不过你自己也该被体贴。"
    - "这样活着很累。要是没人介意，你会怎么做？"
feel-angry:
  mood: angry
  act: annoyed
  en:
    say: ["I'm so angry", "I'm furious", "this makes my blood boil", "I'm really mad right now.", "absolutely fuming", "I'm pissed off"]
    reply:
    - "Something's really got to you. What happened, from the start?"
    - "Let it out here, where it can't do any damage. I'm listening."
    - "Anger often means a line got crossed. Which one was it?"
    - "Take a breath before you send anyone anything. What set it off?"
    - "You're allowed to be angry. Tell me the part that's hardest to let go."
  zh:
    say: ["我很生气", "气死我了", "我火冒三丈", "现在特别愤怒", "气炸了", "真让人火大"]
    reply:
    - "看来真把你气着了。怎么回事？"
    - "在这儿尽管说，伤不着谁，我听着。"
    - "生气多半是底线被碰了。是哪一点？"
    - "先喘口气，别急着回谁消息。是什么引起的？"
    - "生气没有错，说说最咽不下的那部分。"
feel-irritable:
  mood: angry
  act: annoyed
  en:
    say: ["I'm so annoyed", "everything is irritating me today", "I'm in a bad mood", "I feel really grumpy.", "ugh, so fed up", "I'm cranky"]
    reply:
    - "One of those days when everything has edges. What started it?"
    - "Grumbling is welcome here. List them all, however petty."
    - "A short fuse often has a plain cause. Have you had enough food, sleep and quiet?"
  zh:
    say: ["好烦啊", "今天看什么都不顺眼", "我很烦躁", "烦死了", "真是受够了", "心里一股无名火"]
    reply:
    - "有时候就是哪儿哪儿都烦。是从什么事开始的？"
    - "尽管吐槽，再小的事也可以说。"
    - "火气大常有简单的原因。吃好睡够了吗？"
feel-frustrated:
  mood: angry
  act: annoyed
  en:
    say: ["I'm so frustrated", "nothing I try works", "I keep hitting a wall", "Why won't anything just work?", "I've tried everything and I'm getting nowhere", "this is driving me up the wall"]
    reply:
    - "Effort with nothing to show is maddening. Where exactly does it get stuck?"
    - "Ten minutes away often does more than another hour of pushing."
    - "No wonder you're fed up. What have you tried so far?"
  zh:
    say: ["太挫败了", "怎么试都不行", "一直在碰壁", "怎么就是弄不好", "办法都试遍了还是没进展", "快被这事搞疯了"]
    reply:
    - "使了劲没结果最气人。具体卡在哪儿？"
    - "先走开十分钟，常常比硬磕一小时管用。"
    - "难怪你窝火。都试过哪些办法了？"
noise-annoys:
  mood: angry
  act: annoyed
  en:
    say: ["this noise is driving me mad", "it's so loud I can't think", "I just want some peace and quiet", "The racket outside never stops.", "so noisy here", "the constant drilling is unbearable"]
    reply:
    - "Noise you can't control is especially wearing. How long has it been going on?"
    - "Steady sound, like a fan or recorded rain, can take the edge off."
    - "No wonder you're frayed. Is there anywhere quieter you could escape to?"
  zh:
    say: ["吵死了", "吵得我没法思考", "我就想安静一会儿", "外面的噪音没完没了", "这里太吵了", "电钻声快把我逼疯了"]
    reply:
    - "管不了的噪音最磨人。吵了多久了？"
    - "放点雨声或开个风扇，多少能盖住一些。"
    - "难怪你烦。有安静点的地方能躲躲吗？"
lost-temper:
  mood: sad
  act: regret
  en:
    say: ["I lost my temper", "I snapped and now I feel bad", "I wish I hadn't shouted", "I said things I didn't mean.", "I blew up over nothing", "I hate that I got so angry"]
    reply:
    - "Feeling bad about it shows you care. What had been building up?"
    - "A plain apology, with no “but” attached, repairs more than you'd expect."
    - "It happens to most people under strain. Have you had a chance to talk since?"
  zh:
    say: ["我刚才发脾气了", "没忍住发了火，现在很后悔", "真不该吼的", "说了些气话", "为一点小事就炸了", "后悔自己没控制住情绪"]
    reply:
    - "会后悔说明你在乎。之前是不是憋了很久？"
    - "一句不带“但是”的道歉，比想象中管用。"
    - "人绷紧了都难免。后来有机会聊过吗？"
feel-guilty:
  mood: sad
  act: regret
  en:
    say: ["I feel so guilty", "it's all my fault", "I did something I'm not proud of", "I can't forgive myself.", "I feel terrible about what I did", "my conscience is bothering me"]
    reply:
    - "Guilt is heavy company. Do you want to tell me what happened?"
    - "One thing you did isn't the whole of you. Is there any part you could put right?"
    - "Try judging it as you would for a friend: honestly, but without cruelty."
  zh:
    say: ["我很内疚", "都是我的错", "我做了件亏心事", "我没法原谅自己", "对自己做的事很愧疚", "良心上过不去"]
    reply:
    - "内疚压在心里很沉。愿意说说是什么事吗？"
    - "一件事不代表你整个人。有能补救的地方吗？"
    - "试着像看朋友那样看自己，诚实，但别太狠。"
feel-regret:
  mood: sad
  act: regret
  en:
    say: ["I regret it so much", "I wish I'd done things differently", "I made the wrong choice", "If only I could go back.", "I should have taken the chance", "I made a big mistake"]
    reply:
    - "Hindsight knows things you didn't at the time. What do you wish you'd done?"
    - "That's a sore feeling. Is any part of it still open to you?"
    - "Regret shows what matters to you. I'm listening, if you want to go through it."
  zh:
    say: ["我好后悔", "早知道就不那样了", "我选错了", "要是能重来就好了", "当初该抓住机会的", "我犯了个大错"]
    reply:
    - "当时的你并不知道后来的事。你希望当初怎么做？"
    - "后悔很磨人。现在还有能挽回的部分吗？"
    - "后悔说明那对你很重要，想说就慢慢说。"
feel-embarrassed:
  mood: sad
  act: regret
  en:
    say: ["I'm so embarrassed", "I made a fool of myself", "that was mortifying", "I want the ground to swallow me.", "I'm still cringing", "I did something so awkward today"]
    reply:
    - "Oh, that hot, sinking feeling. Do you want to tell me what happened?"
    - "Other people forget these things far sooner than we do. They're busy with their own."
    - "Everyone has a few of those. Was it anyone you'll see again?"
  zh:
    say: ["太尴尬了", "我出丑了", "丢死人了", "想找个地缝钻进去", "我社死了", "今天干了件特别糗的事"]
    reply:
    - "脸上发烫的感觉真难受。愿意说说怎么了吗？"
    - "别人忘得比你快多了，大家都忙着想自己的糗事。"
    - "谁都有这种时候。在场的是熟人吗？"
feel-jealous:
  mood: sad
  act: low
  en:
    say: ["I feel jealous", "I'm so envious of other people", "I hate feeling this jealous", "I wish I had what they have.", "envy is eating at me", "I can't be happy for them and I feel bad"]
    reply:
    - "Envy is very human, and it often points at something you want. What is it here?"
    - "Feeling it doesn't make you a bad person. It takes some honesty to admit."
    - "That's an uncomfortable one. Which part stings the most?"
  zh:
    say: ["我有点嫉妒", "好羡慕别人", "讨厌自己这么爱嫉妒", "别人有的我也想有", "心里酸得难受", "没法替别人高兴，很不是滋味"]
    reply:
    - "羡慕很正常，它常指向你想要的东西。这次是什么？"
    - "有这种感觉不代表你坏，肯承认已经很坦诚。"
    - "这滋味不好受。最扎你的是哪一点？"
falling-behind:
  mood: sad
  act: low
  en:
    say: ["everyone's doing better than me", "I feel behind in life", "I keep comparing myself to others", "People my age have it all sorted.", "social media makes me feel inadequate", "I should be further along by now"]
    reply:
    - "You see their highlights and your own unedited footage. Where do you feel behind?"
    - "There's no single timetable, though it can feel that way. What would you want if nobody were watching?"
    - "Comparing is hard to stop. Who you were a few years ago is a fairer yardstick."
  zh:
    say: ["别人都比我过得好", "感觉自己落后了", "总忍不住跟别人比", "同龄人都混得很好", "一刷朋友圈就觉得自己不行", "这个年纪还一事无成"]
    reply:
    - "你看到的是别人的精选，自己的却是全程。觉得哪方面落后了？"
    - "人生没有统一的进度表。不跟人比的话，你想要什么？"
    - "不比较很难，不过跟几年前的自己比更公平。"
not-good-enough:
  mood: sad
  act: low
  en:
    say: ["I'm not good enough", "I feel like a failure", "I can't do anything right", "I'm so useless.", "I feel stupid", "I'm such a loser"]
    reply:
    - "That's a harsh thing to be hearing from yourself. What's brought it on?"
    - "I'm sorry. A painful feeling can sound like a fact without being one."
    - "You deserve a fairer judge than that. What would you say to a friend who felt this way?"
  zh:
    say: ["我不够好", "觉得自己很失败", "我什么都做不好", "我真没用", "觉得自己好笨", "我就是个废物"]
    reply:
    - "这样说自己，心里一定很难受。是发生什么了？"
    - "难受时的想法听着像事实，其实未必是。"
    - "你对自己太严了。朋友这么说的话，你会怎么回？"
no-confidence:
  mood: sad
  act: low
  en:
    say: ["I have no confidence", "I always doubt myself", "I feel like a fraud", "My self-esteem is really low.", "I don't believe in myself", "I'm so insecure"]
    reply:
    - "Doubt can be loud even in very capable people. When is it worst?"
    - "Confidence tends to arrive after doing the thing. Small attempts count, even shaky ones."
    - "That's wearing. What's something you handled that you once thought you couldn't?"
  zh:
    say: ["我没有自信", "总是怀疑自己", "觉得自己名不副实", "我很自卑", "我不相信自己", "我特别没底气"]
    reply:
    - "很能干的人也会怀疑自己。你什么时候最明显？"
    - "自信多半是做了之后才来的，小小试一次也算。"
    - "这样很累。有没有哪件事，你以为不行却做成了？"
feel-ugly:
  mood: sad
  act: low
  en:
    say: ["I feel ugly", "I hate how I look", "I don't like what I see in the mirror", "I'm so self-conscious about my appearance.", "I look awful in every photo", "I feel bad about my body"]
    reply:
    - "I'm sorry, that's a painful way to see yourself. Did something set it off today?"
    - "We inspect ourselves far more harshly than anyone who loves us does."
    - "You deserve kindness on the days you dislike the mirror, too. When do you feel most at ease?"
  zh:
    say: ["我觉得自己很丑", "讨厌自己的长相", "不想照镜子", "我有容貌焦虑", "每张照片都好难看", "对自己的身材很自卑"]
    reply:
    - "这样看自己很难受。是今天有什么事触到你了吗？"
    - "我们挑自己的毛病，比爱我们的人苛刻多了。"
    - "不喜欢镜子的日子，也要善待自己。你什么时候最自在？"
perfectionist:
  mood: sad
  act: low
  en:
    say: ["I'm too hard on myself", "I'm such a perfectionist", "nothing I do ever satisfies me", "I beat myself up over tiny mistakes.", "I can't stand getting things wrong", "my standards are exhausting me"]
    reply:
    - "High standards make a tiring boss. What would good enough look like today?"
    - "You can care about the work without punishing the person doing it."
    - "That's a lot of pressure from the inside. Would you ask the same of a friend?"
  zh:
    say: ["我对自己太苛刻了", "我太追求完美", "怎么做都对自己不满意", "犯点小错就自责半天", "受不了自己出错", "被自己的高要求累坏了"]
    reply:
    - "标准太高很累人。今天做到什么样就算够了？"
    - "可以认真对事，不必为难做事的那个人。"
    - "这压力是从里面来的。你会这样要求朋友吗？"
no-motivation:
  mood: sad
  act: low
  en:
    say: ["I have no motivation", "I don't feel like doing anything", "can't be bothered today", "I've lost all my drive.", "I just can't get going", "zero willpower right now"]
    reply:
    - "Motivation often turns up after you start. What's a two-minute version of the job?"
    - "Sometimes that's tiredness in disguise. Have you had any real rest lately?"
    - "Lower the bar until you can step over it. One small thing is plenty."
  zh:
    say: ["我没有动力", "什么都不想干", "今天提不起劲", "干劲全没了", "就是动不起来", "只想躺平摆烂"]
    reply:
    - "动力常常是开始后才来的。有什么两分钟就能做的？"
    - "有时候这其实是累了。最近真正休息过吗？"
    - "把标准放低点，今天做成一件小事就够。"
procrastinating:
  mood: neutral
  act: difficulty
  en:
    say: ["I keep procrastinating", "I'm putting things off again", "I always leave things to the last minute", "I should be doing something else right now.", "how do I stop procrastinating", "avoiding my to-do list"]
    reply:
    - "Promise yourself just five minutes, with permission to stop. What's the task?"
    - "We usually dodge the feeling more than the job. Is it boring, unclear or scary?"
    - "Make the first step silly and small, like opening the file. I'll be here afterwards."
  zh:
    say: ["我总是拖延", "拖延症又犯了", "老是拖到最后一刻", "我现在本该去干正事", "怎么才能不拖延", "一直逃避该做的事"]
    reply:
    - "先只做五分钟，到点可以停。是什么事？"
    - "我们躲的常是那种感觉。它是无聊、没头绪，还是吓人？"
    - "把第一步缩到最小，比如先打开文件，做完再来聊。"
cant-focus:
  mood: neutral
  act: difficulty
  en:
    say: ["I can't focus", "I keep getting distracted", "my brain is foggy", "I can't concentrate on anything.", "my attention is all over the place", "my mind keeps wandering"]
    reply:
    - "Try one task, fifteen minutes, and the phone in another room. What needs your attention?"
    - "A scattered head often wants water, air or a short walk before another try."
    - "That's a nuisance. Is something pulling at you, or are you just tired?"
  zh:
    say: ["我没法专心", "老是走神", "脑子一团浆糊", "注意力集中不了", "心静不下来做事", "总是分心"]
    reply:
    - "试试只做一件事，十五分钟，手机放远点。你要做什么？"
    - "脑子散的时候，先喝口水、走两步再回来。"
    - "是挺烦的。是心里有事，还是单纯累了？"
wasted-day:
  mood: sad
  act: regret
  en:
    say: ["I wasted the whole day", "I got nothing done today", "I spent all day scrolling", "I feel bad for being so lazy.", "another day down the drain", "I feel guilty for resting"]
    reply:
    - "One slow day doesn't undo you. Might you have needed it?"
    - "Days don't all have to earn their keep. One tiny job can change how this one ends."
    - "Scolding yourself only makes it cost twice. What would make the next hour feel good?"
  zh:
    say: ["今天又荒废了", "一整天什么都没干成", "刷了一天手机", "觉得自己太懒了，很自责", "又虚度了一天", "一休息就有负罪感"]
    reply:
    - "慢一天不会怎样。会不会是你本来就需要歇歇？"
    - "不是每天都得有产出，做件小事收个尾也不错。"
    - "再责怪自己就亏两回了。接下来一小时做什么会舒服点？"
feel-lost:
  mood: sad
  act: low
  en:
    say: ["I feel lost", "I don't know what to do with my life", "I have no direction", "I don't know what I want.", "I'm just drifting", "I don't know who I am any more"]
    reply:
    - "Not knowing is uncomfortable, and very common. What still catches your interest, even slightly?"
    - "You don't need the whole map. Small experiments tend to teach more than hard thinking."
    - "That's a disorienting place to be. Is it easier to say what you don't want?"
  zh:
    say: ["我很迷茫", "不知道这辈子该干什么", "找不到方向", "不知道自己想要什么", "感觉在混日子", "越来越不认识自己了"]
    reply:
    - "迷茫不好受，也很常见。还有什么能让你有点兴趣？"
    - "不用先看清整条路，小小试一下比苦想更有用。"
    - "没方向是挺慌的。先说说不想要什么，会不会容易些？"
stuck-in-rut:
  mood: sad
  act: low
  en:
    say: ["I'm stuck in a rut", "every day is the same", "my life is so monotonous", "I feel stuck.", "just going through the motions", "nothing ever changes for me"]
    reply:
    - "Sameness can wear you down quietly. Which part would you change first?"
    - "Ruts often give way to small things: a new route, a new class, one different evening."
    - "That's a flat feeling. When did a day last feel different?"
  zh:
    say: ["生活一成不变", "每天都一个样", "日子太单调了", "感觉被困住了", "每天两点一线", "我的生活毫无变化"]
    reply:
    - "重复久了很磨人。你最想先改变哪一块？"
    - "可以从小处松动，换条路走，换种方式过一晚。"
    - "是挺闷的。上次觉得一天不一样是什么时候？"
discouraged:
  mood: sad
  act: low
  en:
    say: ["I feel like quitting this project", "all my effort is getting me nowhere", "I'm so discouraged", "Maybe I should drop this goal.", "I'm losing heart", "I work so hard and never improve"]
    reply:
    - "It's hard to keep going with so little to show. What have you been working towards?"
    - "Rest before you decide. Tired and finished can feel very alike."
    - "I'm sorry, that's disheartening. What made you want it in the first place?"
  zh:
    say: ["这件事我不想坚持了", "努力了也没结果", "我好灰心", "也许该放弃这个目标", "越来越泄气", "这么用功却没长进"]
    reply:
    - "看不到结果还要坚持，太难了。你在为什么努力？"
    - "先歇一歇再决定，累了和不想要了很容易混。"
    - "真让人泄气。当初是什么让你想做这件事？"
unlucky:
  mood: sad
  act: low
  en:
    say: ["I'm so unlucky", "why does this always happen to me", "just my luck", "I can never catch a break.", "I must be cursed", "nothing ever goes my way"]
    reply:
    - "A run of bad luck starts to feel personal. What's happened this time?"
    - "I'm sorry. You're overdue a break, and welcome to complain until it comes."
    - "That's wearing. Is there any part of it that can still be fixed?"
  zh:
    say: ["我真倒霉", "为什么倒霉的总是我", "我这什么破运气", "就没顺过", "最近水逆", "喝凉水都塞牙"]
    reply:
    - "接连不顺，真像被针对了。这回是什么事？"
    - "也该轮到你顺一顺了，先尽管跟我抱怨。"
    - "真够糟心的。还有能补救的地方吗？"
mixed-feelings:
  mood: neutral
  en:
    say: ["I have mixed feelings", "I don't know how I feel", "my emotions are all over the place", "I'm happy and sad at the same time.", "my mood keeps going up and down", "it's a bittersweet feeling"]
    reply:
    - "Feelings rarely queue up one at a time. Which is loudest just now?"
    - "You don't have to settle on one. Tell me what's been happening and we'll see what's there."
    - "That can be confusing. Has something changed for you recently?"
  zh:
    say: ["心情很复杂", "说不清自己什么感受", "情绪乱糟糟的", "又开心又难过", "心情忽好忽坏", "心里五味杂陈"]
    reply:
    - "情绪很少排着队来。现在哪种最强烈？"
    - "不用非选一种，说说发生了什么，咱们慢慢理。"
    - "是挺让人糊涂的。最近有什么变化吗？"
need-alone-time:
  mood: sad
  act: overwhelmed
  en:
    say: ["I need some time alone", "my social battery is dead", "I'm all peopled out", "I don't want to see anyone today.", "too much socialising has drained me", "I just want some space from everyone"]
    reply:
    - "Needing quiet is perfectly reasonable. How do you like to recharge?"
    - "No need to be good company here. Short answers are fine."
    - "People take energy, even nice ones. Can you keep an hour just for yourself?"
  zh:
    say: ["我想一个人静静", "社交电量耗尽了", "应付人应付累了", "今天谁都不想见", "社交太多，累坏了", "只想有点自己的空间"]
    reply:
    - "想清静一下很正常。你一般怎么充电？"
    - "在这儿不用应酬，少说两句也没关系。"
    - "再好的人相处也费电。能给自己留一小时吗？"
getting-older:
  mood: sad
  act: low
  en:
    say: ["I feel old", "I'm not young any more", "getting older is getting me down", "I feel like my best years are behind me.", "found my first grey hair", "where did my youth go"]
    reply:
    - "It can catch you off guard. What brought it home?"
    - "It's fair to miss some things. Is there anything you like better about yourself now?"
    - "Time passing deserves a sigh now and then. There are still firsts ahead of you."
  zh:
    say: ["感觉自己老了", "我不再年轻了", "年纪越大越失落", "觉得最好的年华过去了", "发现第一根白头发", "青春一去不回了"]
    reply:
    - "这种感觉总是突然冒出来。是什么触动了你？"
    - "怀念很正常。现在的自己，有哪点你更喜欢？"
    - "为时间叹口气没什么，前面也还有很多第一次。"
feel-disgusted:
  mood: disgusted
  en:
    say: ["that's disgusting", "I'm so grossed out", "ew, I just saw something revolting", "It made my skin crawl.", "yuck", "I feel sickened by what I saw"]
    reply:
    - "Ugh, that sort of thing lingers. What was it, if you can bear to say?"
    - "Some things you can't unsee. I'm happy to supply a change of subject."
    - "How unpleasant. Have you managed to get away from it?"
  zh:
    say: ["太恶心了", "我被恶心到了", "刚看到很恶心的东西", "看得我起鸡皮疙瘩", "呕，真膈应", "想起来就反胃"]
    reply:
    - "这种感觉一时散不掉。方便说说是什么吗？"
    - "有些东西看了真忘不掉，想换话题随时说。"
    - "真够难受的。现在离它远点了吗？"
hungry:
  mood: neutral
  en:
    say: ["I'm hungry", "starving right now", "my stomach is rumbling", "I haven't eaten all day.", "I could eat a horse", "feeling peckish"]
    reply:
    - "Then food comes first. What have you got within reach?"
    - "Eggs, toast or noodles can all rescue you in ten minutes."
    - "Hard to think about anything else, isn't it? What are you craving?"
  zh:
    say: ["我饿了", "饿死了", "肚子咕咕叫", "一天没吃东西了", "饿得前胸贴后背", "有点想吃东西"]
    reply:
    - "那先解决吃饭。手边有什么能吃的？"
    - "煮碗面加个蛋，十分钟就能救急。"
    - "饿着什么都想不了。现在最馋什么？"
too-full:
  mood: neutral
  act: ate
  en:
    say: ["I'm so full", "I ate too much", "absolutely stuffed", "I couldn't eat another bite.", "food coma", "I overdid it at dinner"]
    reply:
    - "I hope it was worth it. What did you have?"
    - "A gentle stroll usually helps more than lying flat."
    - "Time to take things slowly for a bit. Which dish finished you off?"
  zh:
    say: ["吃撑了", "我吃太多了", "好饱啊", "一口都吃不下了", "撑得不想动", "晚饭吃过头了"]
    reply:
    - "希望撑得值。都吃了些什么？"
    - "慢慢溜达一会儿，比马上躺下舒服。"
    - "先缓缓吧。是哪道菜让你停不下来？"
thirsty:
  mood: neutral
  en:
    say: ["I'm thirsty", "so parched", "I need a glass of water", "I keep forgetting to drink water.", "my mouth is so dry", "haven't had any water all day"]
    reply:
    - "Go and get a glass now. I'll be here when you're back."
    - "A bottle kept in sight does most of the remembering for you."
    - "That one's easily fixed, at least. What's your drink of choice?"
  zh:
    say: ["我渴了", "渴死了", "想喝水", "老忘记喝水", "口干舌燥的", "一天没喝水了"]
    reply:
    - "快去倒杯水，我在这儿等你。"
    - "把杯子放在看得见的地方，就不容易忘。"
    - "这个好解决。你平时最爱喝什么？"
feel-cold:
  mood: neutral
  en:
    say: ["I'm cold", "it's freezing", "brr so chilly today", "My hands are like ice.", "I can't get warm", "it's so cold in here"]
    reply:
    - "Time for another layer and something hot to hold. Have you got a blanket nearby?"
    - "Start with thick socks. It's hard to feel warm with cold feet."
    - "Brr! What's your favourite way to warm up?"
  zh:
    say: ["好冷", "冻死了", "今天太冷了", "手脚冰凉", "怎么都暖和不起来", "屋里好冷啊"]
    reply:
    - "快加件衣服，捧杯热的。手边有毯子吗？"
    - "先穿双厚袜子，脚暖了全身才暖。"
    - "可别冻着。你最喜欢怎么取暖？"
feel-hot:
  mood: neutral
  en:
    say: ["I'm so hot, I'm melting", "it's boiling today", "this heat is too much", "It's sweltering in here.", "I'm sweating buckets", "we're in a heatwave"]
    reply:
    - "Keep the water coming and take it slowly. Have you got a fan or some shade?"
    - "A cool, damp cloth on the neck helps quickly. So does closing the curtains on the sunny side."
    - "Heat makes everything an effort. What's your best trick for cooling off?"
  zh:
    say: ["好热", "热死了", "今天太热了", "屋里又闷又热", "热得满头大汗", "这高温快把我烤化了"]
    reply:
    - "多喝水，慢着点。有空调或风扇吗？"
    - "凉毛巾敷脖子见效快，向阳的窗帘也拉上。"
    - "一热干啥都费劲。你有什么解暑妙招？"
cheer-me-up:
  mood: sad
  act: ask_fun
  en:
    say: ["cheer me up", "I need cheering up", "say something to make me feel better", "Can you lift my mood?", "make me smile, I'm feeling down", "tell me something nice, I need it"]
    reply:
    - "I'll try. You felt low and reached out, which is a good instinct. Would you like a distraction or a listening ear?"
    - "Moods do shift, even stubborn ones. What's a small thing that usually comforts you?"
    - "Here's a small prescription: a warm drink, a favourite song and no expectations for ten minutes."
    - "Let's find one bright spot. Who or what last made you smile?"
    - "You don't have to bounce back all at once. Tell me about a place where you feel good."
  zh:
    say: ["哄哄我", "让我开心一点", "说点让我好受的话", "能帮我换换心情吗", "我不开心，哄我高兴一下", "说点好听的吧，我需要"]
    reply:
    - "我试试。想分散下注意力，还是想让我听你说？"
    - "再顽固的心情也会变。平时什么小事能安慰到你？"
    - "给你开个小方子：一杯热的，一首喜欢的歌，放空十分钟。"
    - "咱们找点亮光。上一次让你笑的是什么？"
    - "不用一下子好起来，先说个让你觉得舒服的地方吧。"
comfort-me:
  mood: sad
  act: low
  en:
    say: ["I need some comfort", "tell me it's going to be okay", "please comfort me", "I could use some reassurance.", "say everything will be alright", "I just need a kind word"]
    reply:
    - "I can't know how it will go, but it won't always feel like this. I'm here now."
    - "You're dealing with something hard, and you don't have to solve it this minute. What hurts most?"
    - "Be as gentle with yourself as you'd be with someone you love. One hour at a time is enough."
  zh:
    say: ["安慰安慰我", "告诉我会好起来的", "我需要一点安慰", "给我吃颗定心丸吧", "跟我说一切都会没事", "我就想听句暖心的话"]
    reply:
    - "以后的事我说不准，但不会一直这么难受。我在呢。"
    - "你已经很不容易了，不用现在就解决。最难受的是什么？"
    - "像对在乎的人那样对自己吧，先过好这一小时就行。"
need-a-hug:
  mood: sad
  act: low
  en:
    say: ["I need a hug", "can I have a hug", "hug me", "I could really use a cuddle.", "send me a virtual hug", "I wish someone would hold me"]
    reply:
    - "Here's the biggest hug that words can manage. What's been going on?"
    - "Consider yourself hugged. A blanket round the shoulders makes a decent stand-in for arms."
    - "One hug, sent with care and no time limit. Do you want to talk about it?"
  zh:
    say: ["抱抱我", "求抱抱", "我需要一个拥抱", "能抱我一下吗", "给我一个云拥抱", "好想有人抱抱我"]
    reply:
    - "给你一个文字里最大的拥抱。怎么了？"
    - "抱抱。再裹条毯子，就当是我的胳膊。"
    - "抱一个，多久都行。想说说吗？"
encourage-me:
  mood: neutral
  act: ask_fun
  en:
    say: ["encourage me", "I need a pep talk", "motivate me", "Tell me I can do this.", "give me a push", "I need some words of encouragement"]
    reply:
    - "You don't have to feel ready to begin. Take the first small step and let it pull you along."
    - "You've done hard things before, probably while doubting yourself. What are you facing?"
    - "I'm backing you. Aim for started, and leave perfect for later."
    - "Nervous and capable can be the same person. What's the very next move?"
    - "A little today beats a lot someday. Go and give it ten honest minutes."
  zh:
    say: ["鼓励我一下", "给我加加油", "给我打打气", "告诉我我能行", "推我一把", "来句励志的话"]
    reply:
    - "不用等准备好，先迈一小步，后面就跟上了。"
    - "你以前也一边怀疑一边做成过难事。这次是什么？"
    - "加油，我挺你！先求开始，再求完美。"
    - "心里没底也不妨碍你能行。下一步要做什么？"
    - "今天做一点，胜过改天做很多，先认真来十分钟。"
calm-me-down:
  mood: fearful
  act: worry
  en:
    say: ["help me calm down", "I need to calm down", "can you do a breathing exercise with me", "Help me relax.", "how do I settle my nerves right now", "talk me through some deep breaths"]
    reply:
    - "Breathe in gently for four, then out for six. Do that five times, and tell me how it feels."
    - "Look around and name five things you can see, slowly. What's the first?"
    - "Unclench your jaw, drop your shoulders and let your hands go loose. There's no hurry here."
  zh:
    say: ["帮我冷静一下", "我需要平静下来", "带我做个呼吸练习", "帮我放松放松", "现在怎么才能镇定下来", "陪我做几次深呼吸"]
    reply:
    - "轻轻吸气四拍，再呼气六拍，做五次，然后告诉我感觉。"
    - "看看四周，慢慢说出五样东西。第一样是什么？"
    - "松开牙关，放下肩膀，手也松开，不着急。"
need-to-vent:
  mood: angry
  act: annoyed
  en:
    say: ["I need to vent", "can I rant for a minute", "I just need to get something off my chest", "Let me complain for a bit.", "I don't want advice, just listen", "I have to let off some steam"]
    reply:
    - "Go ahead, and don't bother being fair about it. I'm listening."
    - "The floor is yours for as long as you need. What happened?"
    - "Let it all out, in whatever order it comes."
  zh:
    say: ["我想吐槽", "能听我发发牢骚吗", "有些话不吐不快", "让我抱怨一会儿", "不用给建议，听我说就好", "我得发泄一下"]
    reply:
    - "说吧，不用讲究客观，我听着。"
    - "时间都是你的。发生什么了？"
    - "尽管倒出来，想到哪儿说到哪儿。"
distract-me:
  mood: sad
  act: ask_fun
  en:
    say: ["distract me", "take my mind off things", "I need a distraction", "Help me think about something else.", "I don't want to think about it, talk about anything", "give me something else to focus on"]
    reply:
    - "Gladly. Picture a little house anywhere in the world. What's outside the window?"
    - "Try naming an animal for every letter of the alphabet. I'll start you off with alpaca."
    - "Let's plan a perfect meal, with no washing up. What's the first course?"
  zh:
    say: ["帮我转移下注意力", "让我别想那些事", "我需要分分心", "带我想点别的", "不想琢磨了，随便聊点啥", "给我找点别的事想想"]
    reply:
    - "好。想象你在任何地方有间小屋，窗外是什么？"
    - "试试数出十种带颜色的水果名，我先来：黄桃。"
    - "咱们来配一顿完美的饭，不用洗碗。第一道上什么？"
compliment-me:
  mood: neutral
  act: ask_fun
  en:
    say: ["give me a compliment", "say something nice about me", "praise me", "Tell me I'm doing well.", "I could use a compliment", "hype me up"]
    reply:
    - "You know what you need and you ask for it, which plenty of people never learn."
    - "You're good company, going by this chat. What's something you did lately that deserves more credit?"
    - "I'd like it to be a true one. Tell me one thing you did today and I'll find the good in it."
  zh:
    say: ["夸夸我", "说说我的好话", "快表扬我", "告诉我我做得不错", "求夸奖", "吹一下我的彩虹屁"]
    reply:
    - "你知道自己需要什么，还敢开口，很多人都做不到。"
    - "跟你聊天很舒服。最近有哪件事还没人夸过你？"
    - "要夸就夸真的，说一件你今天做的事吧。"
