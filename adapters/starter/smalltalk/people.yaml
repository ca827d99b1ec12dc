# Small talk scenes about family, friends, love and neighbours, in English and Chinese. Model-written.
family-close:
  mood: happy
  act: like
  en:
    say: ["I'm really close to my family", "i love my parents so much", "My family is wonderful.", "I'm lucky to have such a supportive family", "my mum and dad are the best", "my family means everything to me"]
    reply:
    - "That's a lovely thing to be able to say. What do you enjoy doing together?"
    - "What's something they do that always makes you feel at home?"
    - "Tell them some time, if you haven't lately. People rarely tire of hearing it."
  zh:
    say: ["我和家人感情很好", "好爱我的爸爸妈妈", "我的家人特别好。", "有这么支持我的家人真幸运", "我爸妈是天下最好的", "家人对我来说最重要"]
    reply:
    - "能这么说真幸福。你们在一起最爱做什么？"
    - "他们做的哪件小事最让你觉得暖？"
    - "这话也说给他们听听，嘴上嫌肉麻，心里准高兴。"
family-visiting:
  mood: neutral
  act: plan
  en:
    say: ["I'm visiting my parents this weekend", "going home to see my family", "My parents are coming to stay.", "we've got a family get-together soon", "i'm spending a few days with my folks", "having dinner with my family later"]
    reply:
    - "How long has it been since you were all together?"
    - "What usually happens when your family gets together?"
    - "It's funny how quickly everyone slips back into their old roles."
  zh:
    say: ["周末回去看爸妈", "我要回老家看家人", "我爸妈要来住几天。", "过几天有家庭聚会", "回家陪父母待几天", "待会儿跟家里人吃饭"]
    reply:
    - "你们上次聚在一起是什么时候？"
    - "你们家聚到一块儿一般干点什么？"
    - "不管多大，一到家人跟前好像又变回小孩了。"
family-phone-call:
  mood: neutral
  act: did
  en:
    say: ["I just called my mum", "was on the phone with my dad", "I had a video call with my parents.", "i ring home every week", "my mom phoned earlier", "just been catching up with my family on the phone"]
    reply:
    - "What's the news from home?"
    - "Are your family quick callers, or does goodbye take twenty minutes?"
    - "Those calls are often about nothing much, and still they matter."
  zh:
    say: ["刚给我妈打了电话", "刚和我爸通完话", "我跟爸妈视频了。", "我每周都给家里打电话", "我妈刚才来电话了", "刚跟家里人电话聊了会儿"]
    reply:
    - "家里最近有什么新鲜事？"
    - "你们是三两句就挂，还是一聊就停不下来？"
    - "说来说去多半是吃了没、冷不冷，可听听声音就是不一样。"
family-miss-them:
  mood: sad
  act: lonely
  en:
    say: ["I miss my family", "i miss my mum, she lives so far away", "I haven't seen my parents in ages.", "feeling really homesick", "I wish I lived closer to my family", "it's hard being so far from home"]
    reply:
    - "Distance is hardest on the ordinary days. What do you miss most?"
    - "When did you last get to talk to anyone from home?"
    - "Missing them says a lot about what you have there. Even a short message can shrink the distance a little."
  zh:
    say: ["我想家了", "好想我妈，她离我太远了", "好久没见到爸妈了。", "一个人在外地，特别想家", "要是离家近点就好了", "离家这么远真难受"]
    reply:
    - "离得远，平常的日子里最容易想。你最想念什么？"
    - "上次跟家里说话是什么时候？"
    - "想了就发条消息吧，哪怕只说两句，心里也能近一点。"
parents-row:
  mood: angry
  act: conflict
  en:
    say: ["I had a fight with my mum", "argued with my dad again", "My parents and I had a huge row.", "i just had a shouting match with my mother", "me and my parents keep arguing", "I'm so angry with my father"]
    reply:
    - "Family know exactly where the sore spots are. What set it off?"
    - "What do you wish they'd understood?"
    - "It needn't be settled straight away. These talks usually go better once everyone has cooled down."
  zh:
    say: ["我跟我妈吵架了", "又和我爸吵起来了", "我和父母大吵了一架。", "刚跟我妈吼了一通", "跟爸妈总是吵", "我爸把我气坏了"]
    reply:
    - "越是家里人，越知道哪句话戳人。因为什么吵的？"
    - "你最希望家里明白的是哪一点？"
    - "不用急着争出结果，等气消了再说，更容易听进去。"
parents-controlling:
  mood: angry
  act: conflict
  en:
    say: ["my parents are so controlling", "my mum won't stop nagging me", "My parents treat me like a child.", "my dad interferes in everything", "i'm sick of my parents' rules", "my parents never let me decide anything"]
    reply:
    - "Even when it comes from worry, it can feel stifling. What would you most like a say in?"
    - "Wanting some room is reasonable. What happens when you tell them?"
    - "Picking one small area to handle yourself often works better than arguing about all of it."
  zh:
    say: ["我爸妈管得太多了", "我妈唠叨个没完", "父母总把我当小孩。", "我爸什么都要插手", "受够了家里的规矩", "爸妈从不让我自己做主"]
    reply:
    - "就算是出于关心，管太紧也憋得慌。你最想自己决定什么？"
    - "想要点空间很正常。你跟他们说过吗？"
    - "先挑一件小事争取自己做主，往往比全面开战管用。"
parents-expectations:
  mood: sad
  act: overwhelmed
  en:
    say: ["my parents expect too much of me", "I'm never good enough for my parents", "My mum always compares me to other people.", "i feel like a disappointment to my family", "my parents don't understand me", "my dad never seems proud of me"]
    reply:
    - "That hurts more from the people you most want on your side. What do you wish they'd say?"
    - "I'm sorry. Is there someone who does see you as you are?"
    - "Their hopes aren't the only measure of your life. What you want for yourself counts too."
  zh:
    say: ["爸妈对我期望太高了", "在父母眼里我永远不够好", "我妈总拿我跟别人比。", "觉得自己让家里失望了", "父母一点都不理解我", "我爸从来没肯定过我"]
    reply:
    - "越是在乎的人，这样越伤心。你最想听他们说什么？"
    - "这滋味不好受。身边有真正懂你的人吗？"
    - "他们的期待不是唯一的尺子，你自己想要什么也很重要。"
parents-marriage-pressure:
  mood: angry
  act: annoyed
  en:
    say: ["my parents keep pressuring me to get married", "my family won't stop asking when I'll settle down", "My mum keeps nagging me about grandchildren.", "sick of relatives asking why i'm single", "my parents keep trying to marry me off", "everyone in my family is on at me to have kids"]
    reply:
    - "It's tiring having your life treated as overdue. What do you want for yourself?"
    - "That gets old fast. How do you usually answer?"
    - "One calm line, repeated every time, can help: I'll tell you when there's news."
  zh:
    say: ["爸妈又催婚了", "家里天天问我什么时候结婚", "我妈一直催我生孩子。", "亲戚老问我怎么还单着，烦", "父母逼我去相亲", "全家都在催生"]
    reply:
    - "自己的人生老被人催进度，是烦。你自己怎么想？"
    - "次次都问，谁受得了。你一般怎么回？"
    - "备一句固定的话：“有消息一定先告诉你们。”每次都这么答，少费口舌。"
parents-ageing:
  mood: fearful
  act: worry
  en:
    say: ["my parents are getting old and it scares me", "I worry about my elderly mum", "My dad is getting frail.", "i'm worried about who will look after my parents", "I've noticed my parents slowing down", "anxious about my ageing parents living alone"]
    reply:
    - "It's unsettling when the worrying changes direction. What have you noticed?"
    - "That comes from love, and it's still heavy. Is there anyone to share it with?"
    - "A gentle talk about what they'd want, before anything is urgent, can ease things for everyone."
  zh:
    say: ["爸妈老了，我好担心", "放心不下年迈的妈妈", "我爸身体一年不如一年。", "发愁以后父母养老的事", "突然发现父母老了好多", "老人自己住，我总不放心"]
    reply:
    - "轮到自己操心父母了，心里难免发紧。你注意到什么变化了？"
    - "这份牵挂不轻。有人能跟你一起分担吗？"
    - "趁着不急，慢慢问问老人自己的想法，大家心里都会踏实些。"
parents-splitting:
  mood: sad
  en:
    say: ["my parents are getting divorced", "my mum and dad keep fighting", "My parents are splitting up.", "i hate hearing my parents argue", "my parents' marriage is falling apart", "things are awful between my mom and dad"]
    reply:
    - "That shakes things at any age. How are you coping?"
    - "I'm sorry. Do you have someone outside it to talk to?"
    - "It isn't your fault or your job to fix, and you don't have to pick a side."
  zh:
    say: ["我爸妈要离婚了", "父母总是吵架", "我爸妈要分开了。", "听到爸妈吵架就难受", "父母的婚姻快走不下去了", "我爸妈关系特别僵"]
    reply:
    - "不管多大，碰上这事都难受。你自己还好吗？"
    - "夹在中间很辛苦。有别的人能听你说说吗？"
    - "这不是你的错，也不该由你来解决，你不用选边站。"
siblings-have:
  mood: neutral
  act: person
  en:
    say: ["I have a sister", "i've got two brothers", "I'm the eldest of three.", "I have an older brother and a younger sister", "I'm the youngest in my family", "I grew up with lots of siblings"]
    reply:
    - "Are you much alike, or complete opposites?"
    - "Did you get on when you were little?"
    - "Nobody else remembers your childhood so well, or so differently."
  zh:
    say: ["我有个姐姐", "我有两个弟弟", "我是家里三个孩子的老大。", "我有一个哥哥一个妹妹", "我在家排行最小", "我家兄弟姐妹挺多"]
    reply:
    - "你们性格像吗，还是完全相反？"
    - "小时候你们是玩得多，还是打得多？"
    - "一起长大的人，手里都攥着对方不少黑历史。"
siblings-only-child:
  mood: neutral
  act: person
  en:
    say: ["I'm an only child", "i don't have any siblings", "I have no brothers or sisters.", "it was just me growing up", "my parents only had me", "only child here"]
    reply:
    - "Did you like it that way, or wish for company?"
    - "Who did you play with most when you were small?"
    - "All the attention, and nobody to blame for the broken vase."
  zh:
    say: ["我是独生子", "我是独生女", "我没有兄弟姐妹。", "家里就我一个孩子", "爸妈只生了我一个", "我从小就是家里的独苗"]
    reply:
    - "你觉得这样挺好，还是想过有个伴？"
    - "那你小时候跟谁玩得最多？"
    - "好吃的没人抢，闯了祸也没人可赖。"
siblings-row:
  mood: angry
  act: conflict
  en:
    say: ["my brother is so annoying", "I had a fight with my sister", "My siblings drive me mad.", "my little sister keeps winding me up", "fell out with my brother again", "i'm furious with my sister"]
    reply:
    - "Siblings have had years of practice at it. What happened this time?"
    - "Is this a new quarrel or an old one in new clothes?"
    - "You can love someone and still need a good long break from them."
  zh:
    say: ["我弟太烦人了", "我跟我姐吵架了", "快被我哥气死了。", "我妹老是惹我", "又跟我哥闹翻了", "我真生我姐的气"]
    reply:
    - "一起长大的，最知道怎么惹你。这回是什么事？"
    - "是新矛盾，还是老问题又来了？"
    - "亲归亲，气归气，先各自待一会儿也挺好。"
family-new-baby-relative:
  mood: happy
  act: their_good_news
  en:
    say: ["my sister had a baby", "I'm going to be an uncle!", "I've just become an aunt.", "my best friend just gave birth", "my brother and his wife are expecting", "there's a new baby in our extended family"]
    reply:
    - "What lovely news! How is everyone doing?"
    - "Congratulations all round! What are you looking forward to most?"
    - "You get the cuddles without the night shifts. A meal for the parents is always a welcome gift."
  zh:
    say: ["我姐生宝宝了", "我要当舅舅了！", "我当姑姑啦。", "我最好的朋友刚生了孩子", "我哥和嫂子有喜了", "亲戚家添了个小宝宝"]
    reply:
    - "真是喜事！大人孩子都好吧？"
    - "恭喜恭喜！想好送什么见面礼了吗？"
    - "只管逗娃不用起夜，你这个位置最幸福了。"
baby-expecting:
  mood: happy
  act: good_news
  en:
    say: ["I'm pregnant and so happy", "we're expecting a baby!", "I'm going to be a dad!", "i'm going to be a mum", "our baby is due in the spring", "we just found out we're having a baby"]
    reply:
    - "Congratulations! How are you feeling?"
    - "What wonderful news! Has it sunk in yet?"
    - "I'm so glad for you. Advice will now arrive from every direction, and you may ignore most of it."
  zh:
    say: ["我怀孕了，好开心", "我们要有宝宝了！", "我要当爸爸了！", "我要当妈妈啦", "宝宝明年春天出生", "刚知道我们有孩子了"]
    reply:
    - "恭喜恭喜！现在感觉怎么样？"
    - "天大的好消息！有真实感了吗？"
    - "真替你高兴。接下来各路经验都会涌来，挑着听就行。"
baby-born:
  mood: happy
  act: good_news
  en:
    say: ["our baby was born!", "I just had a baby", "I became a father this week.", "my daughter was born yesterday", "we've welcomed a little boy", "i'm a new mum and so in love"]
    reply:
    - "Congratulations! How are you all doing?"
    - "A whole new person! Have you settled on a name?"
    - "Wonderful news. Accept every offer of help, especially the ones involving food."
  zh:
    say: ["我家宝宝出生了！", "我刚生完宝宝", "这周我当爸爸了。", "我女儿昨天出生了", "我们家添了个儿子", "升级当妈了，好幸福"]
    reply:
    - "恭喜！大人和宝宝都好吗？"
    - "欢迎小家伙！名字起好了吗？"
    - "太好了！有人搭把手就别客气，能歇就歇。"
baby-no-sleep:
  mood: sad
  act: overwhelmed
  en:
    say: ["my baby won't sleep", "up all night with the baby again", "The newborn has me exhausted.", "my baby keeps crying and I'm shattered", "i haven't slept properly since the baby came", "night feeds are wearing me out"]
    reply:
    - "Broken sleep makes everything harder. Can anyone take a turn so you get a few hours?"
    - "That's exhausting, and it doesn't mean you're doing it wrong. How old is your little one?"
    - "If you reach your limit, lay the baby on their back in the cot and take a few minutes. Call a doctor if anything seems unusual."
  zh:
    say: ["宝宝就是不睡觉", "又哄了一夜的娃", "带新生儿累垮了。", "宝宝一直哭，我快撑不住了", "有了孩子就没睡过整觉", "天天喂夜奶好累"]
    reply:
    - "睡不了整觉太熬人了。有人能替你几个小时吗？"
    - "辛苦了，这不是你带得不好。宝宝多大了？"
    - "撑不住就让宝宝仰躺在小床上，自己缓几分钟。觉得不对劲就问医生。"
children-have:
  mood: neutral
  act: person
  en:
    say: ["I have two kids", "i've got a daughter", "I'm a mum of three.", "I have a little boy", "I'm a dad", "we have children"]
    reply:
    - "What's the big interest in your house at the moment?"
    - "What has surprised you most about being a parent?"
    - "So you're a cook, a referee and a lost property office as well."
  zh:
    say: ["我有两个孩子", "我有个女儿", "我是三个孩子的妈妈。", "我有个儿子", "我是个当爸的", "我们家有小孩"]
    reply:
    - "孩子最近迷上什么了？"
    - "当了家长以后，最出乎你意料的是什么？"
    - "那你还兼着厨师、裁判和失物招领处呢。"
children-proud:
  mood: happy
  act: their_good_news
  en:
    say: ["I'm so proud of my daughter", "my son won a prize at school", "My kid did brilliantly today.", "my child got a glowing report", "i'm one proud parent", "my kids make me so proud"]
    reply:
    - "That's a lovely feeling. What pleased you most?"
    - "Wonderful! Have you told them how proud you are?"
    - "Go on, boast a little. I'm a very willing audience."
  zh:
    say: ["真为我女儿骄傲", "我儿子在学校得奖了", "我家孩子今天表现特别棒。", "老师把我家娃好一顿夸", "当家长的今天太自豪了", "孩子们真给我争气"]
    reply:
    - "这比自己得了夸还高兴吧。最让你欣慰的是哪一点？"
    - "真棒！你当面夸孩子了吗？"
    - "尽管晒，我可爱听这个了。"
children-milestone:
  mood: happy
  act: their_good_news
  en:
    say: ["my baby took her first steps", "my son said his first word", "Our baby smiled for the first time!", "my little one has started crawling", "my daughter learned to ride a bike", "my toddler just learnt something new"]
    reply:
    - "Oh, that's one to remember! Were you there to see it?"
    - "How lovely! How did you react?"
    - "Write down the date and a line about it. You'll love finding that later."
  zh:
    say: ["宝宝会走路了", "我儿子会叫妈妈了", "宝宝第一次冲我笑了！", "我家娃会爬了", "女儿学会骑车了", "孩子又解锁了新技能"]
    reply:
    - "这可是值得记住的一刻！拍下来了吗？"
    - "太好了！你当时什么反应？"
    - "把日子记下来吧，以后翻到会特别开心。"
children-acting-up:
  mood: angry
  act: annoyed
  en:
    say: ["my kids are driving me crazy", "my toddler keeps having tantrums", "My son won't listen to me.", "my daughter argues about everything", "homework with my kid is a daily battle", "i'm losing patience with my children"]
    reply:
    - "Loving them doesn't make it less maddening. What's the main battle?"
    - "That takes a lot of patience. Do you get any time to yourself?"
    - "A minute to breathe before you respond is allowed. Good parents run out of patience too."
  zh:
    say: ["快被孩子气疯了", "我家娃动不动就撒泼", "儿子根本不听话。", "女儿什么都要顶嘴", "辅导作业天天鸡飞狗跳", "我对孩子快没耐心了"]
    reply:
    - "再爱也有被气到的时候。主要是为什么事？"
    - "这太考验耐心了。你有自己喘口气的时间吗？"
    - "火上来先缓一分钟再开口，再好的家长也有没电的时候。"
children-teen-distant:
  mood: sad
  act: conflict
  en:
    say: ["my teenager won't talk to me", "my teenage son shuts me out", "I feel like I'm losing touch with my daughter.", "my teen just stays in their room", "my kid has grown so distant", "i miss when my child told me things"]
    reply:
    - "It hurts to be kept outside. When do you two get on best?"
    - "That's hard when you care so much. Did it come on slowly or suddenly?"
    - "Side-by-side time, like a drive or cooking, often gets more words than questions do. Keep offering it."
  zh:
    say: ["青春期的孩子不理我", "儿子什么都不跟我说", "感觉和女儿越来越远了。", "孩子一回家就关房门", "孩子跟我越来越生分", "怀念孩子什么都跟我讲的时候"]
    reply:
    - "被挡在门外，心里肯定不是滋味。你们什么时候相处最轻松？"
    - "越在乎越难受。是慢慢变的，还是突然这样？"
    - "一起散步、做饭时随口聊，常比面对面追问管用。"
children-left-home:
  mood: sad
  act: lonely
  en:
    say: ["my kids have all left home", "the house is so empty since my son moved out", "My daughter's gone to university and I miss her.", "empty nest is hitting me hard", "i hardly see my grown-up children", "I miss having the kids around"]
    reply:
    - "You spend years preparing them to go, and it still aches. What do you miss most?"
    - "That's a big change to your days. How do you keep in touch?"
    - "You can be proud and sad at once. It takes a while to find a new rhythm."
  zh:
    say: ["孩子们都离开家了", "儿子搬走后家里空荡荡的", "女儿去上大学了，好想她。", "成了空巢老人，心里空落落的", "孩子大了，难得见一面", "怀念孩子在身边的日子"]
    reply:
    - "盼着孩子长大，真走了又舍不得。你最想念什么？"
    - "日子一下子变样了。你们平时怎么联系？"
    - "又欣慰又失落很正常，新的节奏得慢慢找。"
advice-parenting:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I get my child to listen", "how should i handle tantrums", "Any parenting tips?", "how do I stop shouting at my kids", "what do I do when my kid misbehaves", "how can I be a more patient parent"]
    reply:
    - "Get down to their level, name the feeling and hold the limit in a few words. Explanations work better afterwards. How old is your child?"
    - "Offer two choices you're happy with, and praise the exact behaviour you want more of."
    - "Keep rules few and consistent, and watch for hunger and tiredness, yours included. When does it usually go wrong?"
  zh:
    say: ["怎么让孩子听话", "孩子发脾气该怎么处理", "有什么育儿建议吗？", "怎么才能不吼孩子", "孩子不守规矩怎么办", "怎样做个有耐心的家长"]
    reply:
    - "先说出孩子的感受，再简短讲规矩，道理等平静了再说。孩子多大了？"
    - "给两个你都能接受的选项，做得好时马上具体地夸。"
    - "规矩要少而且前后一致，饿了困了最容易闹，大人也是。一般什么时候最难？"
grandparents-time:
  mood: neutral
  act: did
  en:
    say: ["I visited my grandma", "spent the day with my grandad", "I'm going to see my grandparents.", "my grandmother lives with us", "i was brought up by my grandparents", "I often chat with my grandpa"]
    reply:
    - "Have they told you much about when they were young?"
    - "What's something you've picked up from them?"
    - "Grandparents often have astonishing stories that nobody has thought to ask for."
  zh:
    say: ["我去看奶奶了", "陪爷爷待了一天", "我要去看外公外婆。", "姥姥跟我们一起住", "我是爷爷奶奶带大的", "我常跟外公聊天"]
    reply:
    - "老人家给你讲过什么以前的故事吗？"
    - "你从老人那儿学到过什么？"
    - "老一辈肚子里故事可多了，常常只是没人问起。"
grandchildren:
  mood: happy
  act: like
  en:
    say: ["I love spending time with my grandchildren", "my grandson came to visit", "I've become a grandmother!", "had a lovely day with my granddaughter", "i'm a proud grandad", "the grandkids are such a joy"]
    reply:
    - "How lovely! What's the best thing about being a grandparent?"
    - "Is it very different from the first time round?"
    - "A little spoiling is in the job description, I believe."
  zh:
    say: ["我特别喜欢陪孙子", "外孙来看我了", "我当奶奶了！", "跟孙女玩了一天，真开心", "我当爷爷了，可高兴了", "孙子孙女太招人疼了"]
    reply:
    - "真有福气！有了孙辈，最开心的是什么？"
    - "跟当年带自己孩子比，感觉很不一样吧？"
    - "都说隔辈亲，多疼一点也是应该的。"
family-in-hospital:
  mood: sad
  act: their_trouble
  en:
    say: ["my mum is in hospital", "my dad's been taken into hospital", "My grandmother is very ill.", "someone in my family is seriously unwell", "my husband has been admitted to hospital", "my grandpa is in intensive care"]
    reply:
    - "I'm so sorry. What have the doctors said so far?"
    - "That's a lot to carry. Is anyone looking after you in all this?"
    - "It's hard to think about anything else at a time like this. Tell me as much or as little as you like."
  zh:
    say: ["我妈住院了", "我爸被送进医院了", "我奶奶病得很重。", "家里有人得了重病", "我老公住院了", "爷爷进了重症监护室"]
    reply:
    - "你一定很揪心。医生目前怎么说？"
    - "这时候最熬人了。有人跟你轮换着照应吗？"
    - "家人病着，别的事都顾不上想。想说多少都行，我听着。"
family-serious-diagnosis:
  mood: sad
  act: their_trouble
  en:
    say: ["my dad has cancer", "my mum was diagnosed with cancer", "My grandma has dementia.", "we found out my sister has a tumour", "my father's been diagnosed with Alzheimer's", "someone I love just got a terrible diagnosis"]
    reply:
    - "I'm so sorry. News like that changes everything at once. How are you doing?"
    - "That's very hard. Do you have people around you to lean on?"
    - "You don't need the right words or all the answers. Being beside them counts for a great deal."
  zh:
    say: ["我爸得了癌症", "我妈查出癌症了", "我奶奶得了老年痴呆。", "我姐查出了肿瘤", "父亲确诊了阿尔茨海默病", "我最亲的人查出了大病"]
    reply:
    - "这样的消息太沉重了。你自己还撑得住吗？"
    - "真替你难过。身边有能商量、能依靠的人吗？"
    - "不用逼自己马上坚强起来，你陪在身边就已经很重要了。"
family-operation:
  mood: fearful
  act: their_trouble
  en:
    say: ["my mum is having surgery tomorrow", "my dad's in the operating theatre", "I'm worried about my wife's operation.", "my son needs an operation", "waiting for my grandma to come out of surgery", "someone in my family is having an op and I'm scared"]
    reply:
    - "Waiting while someone you love is in other hands is so hard. Is anyone with you?"
    - "Of course you're worried. What has the team told you to expect?"
    - "Take it an hour at a time, and write down questions as they come. I hope it goes smoothly."
  zh:
    say: ["我妈明天做手术", "我爸正在手术室里", "很担心我老婆的手术。", "我儿子得动手术", "在等奶奶做完手术", "家人要开刀，我好害怕"]
    reply:
    - "只能等着的时候最难熬。有人陪着你吗？"
    - "担心是肯定的。医生是怎么跟你们交代的？"
    - "想到什么问题就记下来问医生，希望一切顺利。"
children-ill:
  mood: fearful
  act: their_trouble
  en:
    say: ["my child has a fever", "my son is sick", "My little girl has been ill all night.", "my kid's come down with something", "the baby has a temperature", "worried about my daughter's cough"]
    reply:
    - "It's worrying when they're poorly. Are they drinking and responding as usual?"
    - "Trust your instincts and ring a doctor if you're uneasy. How long has it been?"
    - "Get urgent help for hard breathing, unusual drowsiness, a fit, a rash that won't fade when pressed, or any fever under three months old."
  zh:
    say: ["孩子发烧了", "我儿子生病了", "女儿难受了一整夜。", "我家娃病了", "宝宝有点发热", "孩子一直咳，好担心"]
    reply:
    - "孩子一病，大人最揪心。精神怎么样，喝得下水吗？"
    - "觉得不对劲就去看医生，别怕白跑。这样多久了？"
    - "要是呼吸费力、叫不醒、抽搐，或者不满三个月就发烧，马上去医院。"
family-recovering:
  mood: happy
  act: relief
  en:
    say: ["my mum is out of hospital", "my dad's operation went well", "My grandma is getting better.", "my son has recovered, thank goodness", "my wife got the all-clear", "my father's finally home from hospital"]
    reply:
    - "Oh, what a relief! How are they feeling?"
    - "I'm so glad. Have you had a chance to rest yourself?"
    - "That's the best kind of news. You can let out that breath now."
  zh:
    say: ["我妈出院了", "我爸手术很成功", "奶奶的病好多了。", "孩子总算康复了", "我老婆复查一切正常", "父亲终于出院回家了"]
    reply:
    - "太好了，总算能松口气！现在精神怎么样？"
    - "真替你们高兴。你自己缓过来了吗？"
    - "没有比这更好的消息了，心里的石头可以放下了。"
family-carer:
  mood: sad
  act: overwhelmed
  en:
    say: ["I'm caring for my elderly mother and I'm exhausted", "looking after my sick dad is so hard", "Being a carer is wearing me down.", "i look after my ill husband all on my own", "I never get a break from caregiving", "juggling work and caring for a parent is too much"]
    reply:
    - "That's a job with no clocking off. Does anyone ever take over for you?"
    - "Being worn out doesn't mean you love them less. What's the hardest part of the day?"
    - "Ask for one specific thing, like an afternoon covered. Their doctor may know of respite care nearby, too."
  zh:
    say: ["照顾年迈的妈妈好累", "伺候生病的爸爸太难了", "长期陪护快把我拖垮了。", "我一个人照顾生病的老伴", "照顾病人一天都歇不了", "又上班又照顾老人，撑不住了"]
    reply:
    - "这是份没有下班的活儿。有人能替替你吗？"
    - "觉得累不代表你不爱家人。一天里最难的是什么时候？"
    - "求助时说具体点，比如替你一个下午，也可以问问社区有没有照护服务。"
death-parent:
  mood: sad
  act: bereavement
  en:
    say: ["my mum died", "my dad passed away", "I lost my mother last week.", "my father died this morning", "my mom has passed", "we've just lost my dad"]
    reply:
    - "I'm so sorry. Losing a parent is enormous. Do you have someone with you?"
    - "I'm very sorry. Would you like to tell me about them?"
    - "There's no right way to feel now. Take it as slowly as you need, and say whatever you want to here."
  zh:
    say: ["我妈妈去世了", "我爸走了，再也见不到了", "上周我失去了母亲。", "父亲今天早上过世了", "我没有妈妈了", "我爸爸刚刚离世"]
    reply:
    - "真的很替你难过，这太痛了。现在有人陪着你吗？"
    - "失去至亲，说什么都显得轻。你愿意跟我讲讲吗？"
    - "想哭就哭，哭不出来也没关系。慢慢来，我听着。"
death-grandparent:
  mood: sad
  act: bereavement
  en:
    say: ["my grandma died", "my grandfather passed away", "I lost my nan this week.", "my grandpa has died", "my grandmother passed last night", "we just lost my grandad"]
    reply:
    - "I'm so sorry. Were you close?"
    - "I'm sorry for your loss. Is there a memory of them you'd like to share?"
    - "However long a life is, the goodbye can feel too soon. Go gently with yourself."
  zh:
    say: ["我奶奶去世了", "爷爷过世了", "外婆这周走了。", "我外公不在了", "姥姥昨晚离世了", "刚送走了我爷爷"]
    reply:
    - "真替你难过。你和老人家很亲吧？"
    - "心里一定很不好受。愿意说说你记得最深的事吗？"
    - "不管老人多大年纪，告别总是来得太早。这几天照顾好自己。"
death-partner:
  mood: sad
  act: bereavement
  en:
    say: ["my husband died", "my wife passed away", "I lost my partner this year.", "i've recently been widowed", "my boyfriend died", "the love of my life has passed away"]
    reply:
    - "I'm so very sorry. That loss reaches into every part of the day. Who is around for you?"
    - "I'm so sorry. Would you like to tell me about them?"
    - "Nobody gets to set a timetable for this. Getting through today is enough."
  zh:
    say: ["我丈夫去世了", "我妻子过世了", "今年我失去了爱人。", "老伴走了，就剩我一个", "我男朋友去世了", "我最爱的人离世了"]
    reply:
    - "真的很难过，生活里处处都是那个人的影子吧。身边有人陪你吗？"
    - "这太痛了。你愿意跟我讲讲你们的事吗？"
    - "没有人能规定你多久走出来，把今天过完就已经很不容易了。"
death-someone-close:
  mood: sad
  act: bereavement
  en:
    say: ["my friend died", "there's been a death in the family", "My uncle passed away.", "i lost my brother", "someone close to me has died", "I've just been to a relative's funeral"]
    reply:
    - "I'm so sorry. How are you holding up?"
    - "What a painful loss. Would it help to talk about them?"
    - "Numb, sad, angry or all three: any of it is natural. You don't have to make sense of it yet."
  zh:
    say: ["我的朋友去世了", "家里有亲人过世了", "我叔叔去世了。", "我哥哥不在人世了", "一个很亲近的人离世了", "刚参加完亲戚的葬礼"]
    reply:
    - "听到这个真难过。你现在还好吗？"
    - "这样的告别太难了。想跟我说说这个人吗？"
    - "发懵也好，难过也好，都很正常，不用急着让自己接受。"
death-still-missing:
  mood: sad
  act: grieving
  en:
    say: ["I still miss my late mother", "it's the anniversary of my dad's death", "I keep wanting to ring my grandma, then I remember.", "i dreamt about my late husband", "it would have been her birthday today", "years after the funeral it still hurts"]
    reply:
    - "Grief comes back round, however long it's been. What's been on your mind about them?"
    - "They still matter, so of course it still hurts. What would you want to tell them?"
    - "You don't have to stop missing someone. If you'd like to share a memory, I'd be glad to hear it."
  zh:
    say: ["还是很想念去世的妈妈", "今天是我爸的忌日", "总想给奶奶打电话，才想起她不在了。", "梦见过世的老伴了", "她要是还在，今天该过生日了", "人走了好几年，想起来还是疼"]
    reply:
    - "不管过了多久，想念都会突然涌上来。你想起什么了？"
    - "因为一直放在心里，才会这么疼。你最想说的一句话是什么？"
    - "不用逼自己放下。想讲讲以前的事，我很愿意听。"
baby-miscarriage:
  mood: sad
  act: bereavement
  en:
    say: ["I had a miscarriage", "we lost the baby", "My wife miscarried.", "i lost my pregnancy", "there was no heartbeat at the scan", "our baby was stillborn"]
    reply:
    - "I'm so very sorry. It's a real loss, and you can grieve it however you need. Is someone with you?"
    - "I'm so sorry. How are you being looked after?"
    - "Please be gentle with yourself. You can talk about it here, or not find any words at all."
  zh:
    say: ["我流产了", "我们的宝宝没保住", "我老婆流产了。", "肚子里的孩子没了", "产检发现胎停了", "孩子没能平安出生"]
    reply:
    - "真的很替你难过，怎么伤心都不为过。有人陪着你吗？"
    - "这太让人心疼了。这些天有人照应你们吗？"
    - "请别责怪自己。想说就说，说不出来也没关系。"
friends-met-up:
  mood: happy
  act: enjoyed
  en:
    say: ["I had a great time with my friends", "caught up with an old friend today", "I had a lovely evening with my mates.", "saw my best friend and we talked for hours", "had such a fun reunion", "hung out with friends and laughed so much"]
    reply:
    - "That does a person good. What did you end up talking about?"
    - "Lovely! How far back do you go?"
    - "Good company makes hours vanish. Get the next one in the diary while you're all keen."
  zh:
    say: ["跟朋友玩得特别开心", "今天见了个老朋友", "和朋友们聚了一晚上，真好。", "跟闺蜜聊了好几个小时", "同学聚会太开心了", "和哥们儿聚了聚，笑了一天"]
    reply:
    - "见见朋友最回血了。你们都聊了些什么？"
    - "真好！你们认识多久了？"
    - "跟合得来的人在一起，时间过得特别快，趁热把下次也约上。"
friends-best-friend:
  mood: happy
  act: praise_thing
  en:
    say: ["my best friend is amazing", "I have the best friends", "My friend is always there for me.", "so grateful for my mates", "my friend did something really kind for me", "i love my best friend"]
    reply:
    - "Friendship like that is worth a great deal. How did you meet?"
    - "What's the kindest thing they've done for you?"
    - "I suspect they'd say something similar about you."
  zh:
    say: ["我最好的朋友特别棒", "我有一群超好的朋友", "我朋友总是陪着我。", "有这些朋友真感恩", "朋友为我做了件特别暖的事", "太爱我闺蜜了"]
    reply:
    - "这样的友情很难得。你们怎么认识的？"
    - "最让你感动的是哪一次？"
    - "能交到这样的朋友，你对人家肯定也不差。"
friends-made-new:
  mood: happy
  act: good_news
  en:
    say: ["I made a new friend", "met someone really nice and we're friends now", "I think I've finally found my people.", "i clicked with someone at my class", "I've been making friends here", "got a new mate"]
    reply:
    - "That's no small thing! How did you get talking?"
    - "Lovely. What do you have in common?"
    - "Be the one who suggests the next meet-up. People are usually glad somebody did."
  zh:
    say: ["我交了个新朋友", "认识了个很聊得来的朋友", "终于找到合得来的圈子了。", "上课时跟一个同学特别投缘", "我在这边交到朋友了", "多了个新伙伴"]
    reply:
    - "这可是件好事！你们怎么聊起来的？"
    - "真好，你们有什么共同爱好？"
    - "下次可以你先开口约，对方多半也正等着呢。"
friends-row:
  mood: sad
  act: conflict
  en:
    say: ["I fell out with my best friend", "had an argument with a friend", "My friend isn't speaking to me.", "me and my mate had a big fight", "my friend said something that really hurt", "i think I've lost a friend over a row"]
    reply:
    - "Falling out with a friend can hurt as much as a break-up. What happened?"
    - "I'm sorry. Do you want to mend it, or is it too soon to say?"
    - "Many friendships survive a bad moment. It's fine to let things settle before you talk."
  zh:
    say: ["我和最好的朋友闹翻了", "跟朋友吵架了", "朋友不理我了。", "和闺蜜大吵了一架", "朋友说的话很伤我", "吵完这一架，怕是做不成朋友了"]
    reply:
    - "跟朋友闹别扭，难受起来不比失恋轻。怎么回事？"
    - "心里堵得慌吧。你想和好，还是想先静静？"
    - "很多友情都经得起一次不愉快，等情绪过去再聊也不迟。"
friends-drifting:
  mood: sad
  act: lonely
  en:
    say: ["my friends and I are drifting apart", "I'm always the one who texts first", "My friends went out without me.", "i feel left out of my friend group", "my best friend has no time for me now", "my friends never invite me any more"]
    reply:
    - "That's a quiet sort of hurt. When did you start noticing it?"
    - "It's painful to feel you care more. Is there one of them you could be honest with?"
    - "Wanting to be thought of isn't needy. One-to-one is often the easiest way to find out where you stand."
  zh:
    say: ["和朋友渐渐疏远了", "每次都是我主动联系朋友", "朋友们出去玩没叫我。", "在朋友圈子里像个外人", "好朋友现在顾不上我了", "朋友都不约我了"]
    reply:
    - "这种失落说不出口，却很扎人。什么时候开始的？"
    - "觉得只有自己在乎，真不好受。有能说心里话的那一个吗？"
    - "想被人惦记很正常。单独约一次，往往比自己猜更清楚。"
friends-betrayed:
  mood: angry
  act: breakup
  en:
    say: ["my friend talked about me behind my back", "my best friend lied to me", "A friend told everyone my secret.", "i found out my friend has been using me", "my mate stabbed me in the back", "I trusted my friend and got betrayed"]
    reply:
    - "That cuts deep because you trusted them. How did you find out?"
    - "No wonder you're angry. Do they know that you know?"
    - "You needn't decide about the friendship today. It's fair to keep some distance while you think."
  zh:
    say: ["朋友在背后说我坏话", "最好的朋友骗了我", "朋友把我的秘密说出去了。", "发现朋友一直在利用我", "被兄弟背后捅了一刀", "那么信任的朋友居然出卖我"]
    reply:
    - "正因为信任过，才这么伤人。你是怎么知道的？"
    - "难怪你生气。对方知道你已经发现了吗？"
    - "不用今天就决定还做不做朋友，先保持点距离也可以。"
advice-make-friends:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I make friends", "how do adults make new friends", "What's a good way to meet people in a new city?", "i'm shy, how can I make friends", "how do I widen my social circle", "tips for turning acquaintances into friends"]
    reply:
    - "Go to the same small group every week. Familiar faces turn into friends far more easily than strangers do. What would you enjoy doing?"
    - "Make a small, specific invitation, like coffee after class. Most people are waiting for someone else to go first."
    - "Choose something with a shared task, like volunteering, so the talk comes by itself. Is there anyone you'd like to know better?"
  zh:
    say: ["怎么交朋友", "成年人怎么认识新朋友", "到了新城市怎么结识人？", "我比较内向，怎么交到朋友", "怎么扩大社交圈", "怎么把熟人变成朋友"]
    reply:
    - "找个每周都去的小活动，脸熟了自然就聊开了。你喜欢做什么？"
    - "邀请要小而具体，比如下课一起喝杯东西，多数人都在等别人先开口。"
    - "选有事可做的场合，比如志愿活动，不愁没话说。有想多了解的人吗？"
advice-apologise:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I apologise to someone", "how can i make up with my friend", "What's the best way to say sorry?", "how do I patch things up after an argument", "my partner's upset with me, how do I fix it", "should I apologise first"]
    reply:
    - "Name what you did, say how it affected them and what you'll change. Leave out the word but. What happened?"
    - "Going first doesn't mean taking all the blame. Own your part, then listen without defending yourself."
    - "Keep it simple: I'm sorry for my part, you matter to me, and I'd like to talk when you're ready. Then give them time."
  zh:
    say: ["怎么跟人道歉", "怎么和朋友和好", "怎样说对不起才有诚意？", "吵完架怎么缓和关系", "对象生我气了，怎么哄", "我该先道歉吗"]
    reply:
    - "说清自己错在哪、以后怎么改，后面别接“但是”。你们是因为什么事？"
    - "先开口不等于全是你的错。认下自己那部分，再好好听对方说。"
    - "简单点就好：“那天是我不好，我很在乎你，想聊随时找我。”然后给点时间。"
advice-support-friend:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I comfort a friend", "what should I say to someone who's grieving", "How can I help a friend going through a hard time?", "my friend is upset, what do i say", "how do I support someone after a break-up", "how to be there for someone"]
    reply:
    - "Listen more than you fix, and skip anything starting with at least. What are they going through?"
    - "Offer something specific, like a meal or a walk. Then check in again in a few weeks, when others have stopped."
    - "You can simply say you don't know what to say but you're there. Then ask if they'd like to talk or be distracted."
  zh:
    say: ["怎么安慰朋友", "朋友家人去世了，我该说什么", "朋友遇到难处，我能怎么帮？", "朋友很难过，我该怎么开口", "怎么陪失恋的朋友", "不会安慰人怎么办"]
    reply:
    - "多听，少讲道理，别急着劝“想开点”。对方现在状态怎么样？"
    - "帮点具体的，送顿饭、陪着走走，过几周再问候一次。"
    - "直说“我不知道说什么，但我在”就很好，再问问对方想聊还是想静静。"
advice-say-no:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I say no to people", "how can i stop being a people pleaser", "How do I set boundaries with my family?", "how to turn someone down politely", "I always agree to things I don't want, what can I do", "how do I refuse a favour without feeling guilty"]
    reply:
    - "Be kind and brief: sorry, I can't do that. Long reasons invite negotiation. Who is hardest to refuse?"
    - "Say you'll get back to them. That small pause lets you find out what you really want."
    - "Start with something low-stakes. Feeling guilty afterwards usually means it's unfamiliar, and it fades with practice."
  zh:
    say: ["怎么拒绝别人", "讨好型人格怎么改", "怎么跟家人设立边界？", "如何委婉地说不", "总答应不想做的事，怎么办", "怎么拒绝才不内疚"]
    reply:
    - "客气但简短：“不好意思，这个我不行。”理由越多越好被说动。你最难拒绝谁？"
    - "先说“我想想再答复你”，留点时间问问自己愿不愿意。"
    - "从小事练起。拒绝完有点内疚，多半只是不习惯，不是你做错了。"
dating-crush:
  mood: happy
  en:
    say: ["I have a crush on someone", "i think I like someone", "There's someone I can't stop thinking about.", "I really fancy a person in my class", "I've got feelings for a friend", "I think I'm falling for somebody"]
    reply:
    - "Ooh. What is it about them?"
    - "That makes ordinary days more interesting. Do you think they know?"
    - "Suddenly every message deserves a close reading. Tell me how it started."
  zh:
    say: ["我喜欢上一个人", "我好像心动了", "有个人我总是忍不住想。", "我暗恋班上一个同学", "我对一个朋友有感觉", "我有喜欢的人了"]
    reply:
    - "哟，是哪一点打动你了？"
    - "那每天都多了点盼头。你觉得对方知道吗？"
    - "这下每条消息都得做阅读理解了，快说说怎么开始的。"
advice-ask-out:
  mood: neutral
  act: ask_advice
  en:
    say: ["how do I ask someone out", "should I tell my crush how I feel", "How do I tell someone I like them?", "what do i say to my crush", "should I make the first move", "how do I find out if they like me back"]
    reply:
    - "Keep it light and clear: I like talking to you, fancy a coffee on Saturday? Make it easy to say no. How well do you know them?"
    - "A simple invitation tells you more than weeks of reading signs. If they're busy and suggest another day, that's encouraging."
    - "Pick a private, relaxed moment and skip the grand gesture. Whatever they answer, take it kindly, and you'll be glad to know."
  zh:
    say: ["怎么约喜欢的人", "我该不该表白", "怎么告诉对方我的心意？", "跟暗恋的人说什么好", "我要不要主动一点", "怎么知道对方喜不喜欢我"]
    reply:
    - "轻松又具体地约一次，比如周六喝杯咖啡，也给对方留余地。你们熟吗？"
    - "约一次比猜一个月管用。对方没空却主动改时间，就是好信号。"
    - "挑个自在的私下场合，别搞大阵仗。不管答案是什么，都大方接受。"
dating-date-soon:
  mood: neutral
  act: plan
  en:
    say: ["I have a date tonight", "going on a first date", "I've got a blind date this weekend.", "i'm meeting someone from a dating app", "I have a date coming up", "someone's taking me out on a date on Friday"]
    reply:
    - "Ooh! What's the plan?"
    - "How are you feeling: excited, nervous or both?"
    - "Remember you're also finding out whether you like them. That takes some pressure off."
  zh:
    say: ["我今晚有约会", "要去第一次约会了", "这周末去相亲。", "要跟交友软件上认识的人见面", "过两天有个约会", "周五有人约我出去"]
    reply:
    - "哟，你们打算去哪儿？"
    - "现在是期待多一点，还是紧张多一点？"
    - "别光想着表现，你也是去看看自己喜不喜欢对方的。"
advice-first-date:
  mood: neutral
  act: ask_how
  en:
    say: ["any first date tips?", "what should I talk about on a date", "Where should I go for a first date?", "how do i make a good impression on a date", "how to avoid awkward silences on a date", "what do I do on a blind date"]
    reply:
    - "Keep it short and public, like coffee and a stroll. Ask about what they enjoy, then follow up on the answer. What do you know about them?"
    - "Pick somewhere with things to look at, like a market, so there's always something to talk about."
    - "Be on time, put your phone away and share as much as you ask. Tell a friend where you'll be, too."
  zh:
    say: ["第一次约会要注意什么？", "约会聊什么好", "初次约会去哪儿合适？", "约会怎么留个好印象", "约会怎么避免冷场", "相亲的时候该怎么表现"]
    reply:
    - "选人多的地方喝杯东西，时间别太长，顺着对方的兴趣聊。你对对方了解多少？"
    - "去有东西可看的地方，比如展览或集市，话题自己就来了。"
    - "准时到，少看手机，别像查户口。去哪儿也跟朋友说一声。"
dating-went-well:
  mood: happy
  act: enjoyed
  en:
    say: ["my date went really well", "I had an amazing first date", "We really clicked on our date.", "best date i've had in ages", "the date was lovely and we're meeting again", "just got back from a great date"]
    reply:
    - "Oh, good! When did you know it was going well?"
    - "Lovely! What did you like most about them?"
    - "Tell them you had a good time. Playing it cool is overrated."
  zh:
    say: ["约会特别顺利", "第一次约会感觉超好", "这次相亲我们很聊得来。", "好久没有这么开心的约会了", "约会很愉快，还约了下次", "刚约会回来，好开心"]
    reply:
    - "太好了！哪个瞬间让你觉得有戏？"
    - "真不错！你最喜欢对方哪一点？"
    - "开心就告诉对方，不用故作矜持。"
dating-rejected:
  mood: sad
  act: setback
  en:
    say: ["my crush doesn't like me back", "I asked someone out and they said no", "I got turned down by the person I like.", "she just wants to be friends", "he doesn't feel the same way", "the person i love likes someone else"]
    reply:
    - "Ouch, I'm sorry. That's a lot of hope to put down. How are you doing?"
    - "That really hurts. Do you have to see them often?"
    - "Their feelings aren't a verdict on you. A bit of distance for a while is allowed."
  zh:
    say: ["我喜欢的人不喜欢我", "表白被拒了", "我被喜欢的人拒绝了。", "她说只想做朋友", "他对我没那个意思", "我喜欢的人心里有别人"]
    reply:
    - "满心的期待落了空，肯定难受。你还好吗？"
    - "这滋味真不好受。你们平时还会常见面吗？"
    - "没被选择不代表你不好，想先离远一点也可以。"
dating-ghosted:
  mood: sad
  act: breakup
  en:
    say: ["I got ghosted", "the person I was seeing stopped replying", "My date never texted back.", "he's left me on read for days", "she just vanished after our dates", "we were talking every day and now nothing"]
    reply:
    - "Silence is hard because it leaves you guessing. How long had you been talking?"
    - "That stings, and a few words would have been kinder. How are you feeling about it?"
    - "One friendly message is plenty. After that, save your energy for people who answer."
  zh:
    say: ["暧昧对象突然不理我了", "在接触的人不回消息了", "约会完对方就没音信了。", "他好几天已读不回", "见了几次她就消失了", "之前天天聊，现在突然断联"]
    reply:
    - "没个说法，最让人胡思乱想。你们之前聊了多久？"
    - "哪怕说一句也好过这样。你现在心里怎么样？"
    - "问过一次就够了，剩下的心力留给愿意回应你的人。"
dating-single:
  mood: neutral
  en:
    say: ["I'm single", "i'm not seeing anyone", "I don't have a partner.", "been single for a while", "no boyfriend or girlfriend at the moment", "I'm not in a relationship"]
    reply:
    - "Happily so, or keeping an eye out?"
    - "What do you like best about having your time to yourself?"
    - "Full control of the weekend and the remote has its points."
  zh:
    say: ["我单身", "目前没对象", "我没有男朋友。", "单身有一阵子了", "我还没有女朋友", "现在没在谈恋爱"]
    reply:
    - "是乐在其中，还是也在留意合适的人？"
    - "一个人过，你最喜欢哪一点？"
    - "周末怎么过全由自己说了算，也挺自在。"
dating-discouraged:
  mood: sad
  act: low
  en:
    say: ["I'll never find love", "dating apps are so depressing", "I'm tired of being single.", "everyone's in a couple except me", "another disappointing date", "i can't seem to meet the right person"]
    reply:
    - "Hoping and being let down is tiring. What's been the hardest part?"
    - "Wanting someone is nothing to be embarrassed about. What sort of person are you hoping for?"
    - "So much of it is timing and luck. Taking a break from looking doesn't mean giving up."
  zh:
    say: ["感觉自己找不到对象了", "交友软件越刷越灰心", "单身太久，有点难过。", "身边都成双成对，就剩我", "又是一次失望的相亲", "怎么就遇不到对的人"]
    reply:
    - "一次次期待又落空，是挺累的。最让你灰心的是什么？"
    - "想有人陪很正常。你希望遇到什么样的人？"
    - "这事很看时机和运气，累了就歇一阵，不算放弃。"
love-new-relationship:
  mood: happy
  act: good_news
  en:
    say: ["I have a new girlfriend", "i've got a boyfriend now!", "We've made it official.", "I've started seeing someone and I'm so happy", "my crush said yes", "I'm in a new relationship"]
    reply:
    - "That's lovely! How did you two meet?"
    - "I'm glad for you! Who made the first move?"
    - "Enjoy the stage where even a trip to the supermarket counts as an outing."
  zh:
    say: ["我有女朋友了", "我有男朋友啦！", "我们正式在一起了。", "我恋爱了，好开心", "表白成功了", "我脱单了"]
    reply:
    - "恭喜呀！你们怎么认识的？"
    - "真替你高兴！是什么时候开始心动的？"
    - "好好享受吧，这时候连一起逛超市都像约会。"
love-happy-couple:
  mood: happy
  act: like
  en:
    say: ["I love my wife so much", "my husband is wonderful", "My partner did something so sweet.", "my boyfriend makes me really happy", "i'm so lucky to have my girlfriend", "things are great with my other half"]
    reply:
    - "That's good to hear. What's a small thing they do that you love?"
    - "Lovely. What first drew you to them?"
    - "Say it to them as well. It would probably make their day."
  zh:
    say: ["我好爱我老婆", "我老公特别好", "对象做了件特别暖心的事。", "和男朋友在一起很幸福", "有这样的女朋友真幸运", "我和另一半感情特别好"]
    reply:
    - "真甜。对方哪个小举动最打动你？"
    - "真好，当初是什么吸引了你？"
    - "这话也当面说一遍吧，对方能高兴一整天。"
love-anniversary:
  mood: happy
  act: good_news
  en:
    say: ["it's our anniversary", "we've been married ten years today", "Our wedding anniversary is this week.", "celebrating three years together", "me and my partner have our anniversary soon", "i'm planning our anniversary celebration"]
    reply:
    - "Happy anniversary! How are you marking it?"
    - "Congratulations! What's a favourite memory of the two of you?"
    - "That's a lot of ordinary days done well. Worth celebrating properly."
  zh:
    say: ["今天是我们的纪念日", "我们结婚十周年了", "这周是结婚纪念日。", "在一起三周年啦", "我和对象的纪念日快到了", "在准备我们的周年庆祝"]
    reply:
    - "纪念日快乐！打算怎么过？"
    - "恭喜！这一路你最难忘的是哪件事？"
    - "把那么多平常日子一起过好，值得认真庆祝。"
love-row:
  mood: angry
  act: conflict
  en:
    say: ["I had a fight with my boyfriend", "my wife and I argued", "My partner and I keep rowing.", "i'm so mad at my husband", "had a huge argument with my girlfriend", "me and my partner aren't speaking after a fight"]
    reply:
    - "It's horrible being at odds with your own person. What started it?"
    - "What did you most want them to hear?"
    - "Take some time to cool off if you need it. The real subject is often easier to see afterwards."
  zh:
    say: ["我和男朋友吵架了", "跟老婆吵了一架", "我和对象老是吵。", "被我老公气死了", "和女朋友大吵一架", "我们俩吵完在冷战"]
    reply:
    - "跟最亲近的人吵，最堵心了。因为什么起的头？"
    - "你最想让对方听进去的是哪句话？"
    - "先消消气，冷静下来，往往才看得清到底在争什么。"
love-growing-apart:
  mood: sad
  act: lonely
  en:
    say: ["my partner and I are growing apart", "my husband barely notices me", "I feel lonely in my relationship.", "the spark has gone from our marriage", "i don't think my girlfriend loves me any more", "we're more like flatmates than a couple"]
    reply:
    - "Feeling alone beside someone is its own kind of ache. When did it begin to change?"
    - "I'm sorry. Do they know you feel this way?"
    - "If you talk about it, starting with what you miss can be easier to hear than what's wrong."
  zh:
    say: ["和对象越来越没话说", "老公根本不在意我", "在这段感情里觉得很孤单。", "我们的婚姻没感觉了", "觉得女朋友不爱我了", "我们俩过得像室友"]
    reply:
    - "身边有人却觉得孤单，特别难受。什么时候开始变的？"
    - "这些感受，对方知道吗？"
    - "想谈的话，从“我想念我们以前……”说起，对方更容易听进去。"
love-long-distance:
  mood: neutral
  en:
    say: ["I'm in a long-distance relationship", "my girlfriend lives in another country", "My partner and I live in different cities.", "we're doing long distance", "my boyfriend lives hours away", "my husband works away so we live apart"]
    reply:
    - "That takes effort from both ends. When do you next see each other?"
    - "What helps you two feel close?"
    - "Having the next visit in the diary seems to make the miles easier."
  zh:
    say: ["我在异地恋", "女朋友在国外", "我和对象不在一个城市。", "我们是异国恋", "男朋友离我好几个小时车程", "老公在外地工作，我们两地分居"]
    reply:
    - "这得两头都用心。你们下次什么时候见？"
    - "隔这么远，你们平时怎么陪对方？"
    - "定好下次见面的日子，等起来就有盼头了。"
love-engaged:
  mood: happy
  act: good_news
  en:
    say: ["I got engaged!", "i proposed and she said yes", "He asked me to marry him!", "we're getting married", "I'm engaged", "my partner and I have decided to marry"]
    reply:
    - "Congratulations! How did it happen?"
    - "What happy news! Who did you tell first?"
    - "Wonderful! Enjoy it for a while before anyone mentions seating plans."
  zh:
    say: ["我订婚了！", "我求婚成功了", "他向我求婚了！", "我们要结婚了", "婚事定下来啦", "我和对象决定结婚了"]
    reply:
    - "恭喜恭喜！快说说是怎么定下来的？"
    - "大喜事呀！你第一个告诉了谁？"
    - "太好了！先甜几天，婚礼的事慢慢再操心。"
love-just-married:
  mood: happy
  act: good_news
  en:
    say: ["I got married!", "we just had our wedding", "I'm a newlywed.", "we tied the knot last weekend", "just married", "our wedding day was perfect"]
    reply:
    - "Congratulations to you both! What was your favourite moment?"
    - "How wonderful! Has it sunk in yet?"
    - "I wish you years of good ordinary days. Jot down the little moments before they blur."
  zh:
    say: ["我结婚啦！", "我们刚办完婚礼", "我新婚。", "上周末我们领证了", "正式成为已婚人士", "我们的婚礼特别圆满"]
    reply:
    - "新婚快乐！那天最难忘的是哪一刻？"
    - "恭喜你们！现在有真实感了吗？"
    - "祝你们往后的平常日子都过得有滋有味。"
wedding-planning-stress:
  mood: fearful
  act: overwhelmed
  en:
    say: ["wedding planning is so stressful", "our wedding costs are out of control", "I'm overwhelmed organising the wedding.", "both families have opinions about our wedding and I'm stressed", "so much still to do before the wedding", "i'm worried our wedding will go wrong"]
    reply:
    - "It's a huge event to run in your spare time. What's weighing on you most?"
    - "Which three things matter most to the two of you? The rest can be simple."
    - "Hand whole jobs to people who offer. Guests remember the mood long after they've forgotten the details."
  zh:
    say: ["备婚压力好大", "婚礼预算快失控了", "筹备婚礼忙得焦头烂额。", "两家对婚礼意见不一，愁死了", "婚礼前还有一堆事没弄", "好怕婚礼出岔子"]
    reply:
    - "这等于下了班再做个大项目。眼下最愁哪件事？"
    - "你们俩最在意的是哪三样？其余的可以从简。"
    - "有人愿意帮就整件事交出去，宾客记住的是气氛，不是细节。"
wedding-guest:
  mood: neutral
  act: plan
  en:
    say: ["I'm going to a wedding", "got a friend's wedding this weekend", "I've been invited to my cousin's wedding.", "i'm a bridesmaid next month", "I'm going to be best man", "my sister's wedding is coming up"]
    reply:
    - "How well do you know the other half of the couple?"
    - "Which part do you like best: the ceremony, the food or the party?"
    - "Comfortable shoes and a spare tissue cover most wedding emergencies."
  zh:
    say: ["我要去参加婚礼", "周末朋友结婚，我去喝喜酒", "表哥请我去他的婚礼。", "下个月我要当伴娘", "我要去当伴郎", "我姐的婚礼快到了"]
    reply:
    - "去沾沾喜气。两位新人你都熟吗？"
    - "婚礼上你最喜欢仪式，还是开席？"
    - "穿双舒服的鞋，再带包纸巾，基本就万无一失了。"
love-break-up:
  mood: sad
  act: breakup
  en:
    say: ["we broke up", "my girlfriend dumped me", "My boyfriend left me.", "i just ended my relationship and it hurts", "going through a breakup", "my partner and I have split up"]
    reply:
    - "I'm so sorry. That leaves a big gap in the day. How are you doing?"
    - "That's painful, whoever ends it. Do you want to talk about what happened?"
    - "You don't have to be fine yet. Eat something, and let a friend know, so you aren't alone with it."
  zh:
    say: ["我分手了", "女朋友把我甩了", "男朋友离开我了。", "刚结束一段感情，好痛", "我失恋了", "我和对象分开了"]
    reply:
    - "心里一下空了一块吧。你现在还好吗？"
    - "不管是谁提的都会疼。想说说怎么回事吗？"
    - "不用急着好起来。先好好吃饭，也跟朋友说一声，别一个人扛。"
love-cheated-on:
  mood: sad
  act: breakup
  en:
    say: ["my boyfriend cheated on me", "I found out my wife is having an affair", "My partner has been unfaithful.", "my girlfriend's been seeing someone else", "i caught my husband cheating", "I've been cheated on"]
    reply:
    - "I'm so sorry. That's a deep breach of trust. Is there someone you can be with?"
    - "What a painful thing to learn. How are you holding up?"
    - "That was their choice, and you aren't to blame for it. You don't have to decide anything today."
  zh:
    say: ["男朋友出轨了", "发现老婆有外遇", "对象背叛了我。", "女朋友劈腿了", "我撞见老公出轨", "我被绿了"]
    reply:
    - "被最信任的人伤害，太痛了。有人能陪陪你吗？"
    - "知道这种事，整个人都会懵。你现在还好吗？"
    - "这是对方的选择，不是你的错。今天不用急着做任何决定。"
love-divorce:
  mood: sad
  act: breakup
  en:
    say: ["I'm getting divorced", "my marriage is over", "My wife wants a divorce.", "my husband and I are separating", "just signed the divorce papers", "going through a painful divorce"]
    reply:
    - "I'm sorry. That's heartache and paperwork all at once. How are you managing?"
    - "So much changes with that. Who have you got to lean on?"
    - "It's natural to feel several opposite things. Take the practical parts one at a time, and get advice before big decisions."
  zh:
    say: ["我要离婚了", "我的婚姻走到头了", "老婆提出离婚。", "我和老公分居了", "刚办完离婚手续", "正在经历离婚，很痛苦"]
    reply:
    - "心里难受，还有一堆事要处理，太不容易了。你还好吗？"
    - "生活一下变了很多。身边有能依靠的人吗？"
    - "心情再复杂都正常。事情一件件来，大的决定先问问懂行的人。"
love-miss-ex:
  mood: sad
  act: breakup
  en:
    say: ["I miss my ex", "i can't stop thinking about my ex", "I still love my ex-girlfriend.", "my ex has moved on and it hurts", "I keep checking my ex's profile", "I'm not over my ex-boyfriend"]
    reply:
    - "Feelings don't end on the same day a relationship does. What brought it up?"
    - "That's a hard ache. When does it hit you most?"
    - "Missing someone doesn't mean you're going backwards. It tends to come in waves, and they do get further apart."
  zh:
    say: ["我想前任了", "总是忍不住想起前任", "我还爱着前女友。", "前任有新对象了，好难受", "老是偷偷看前任的动态", "还是放不下前男友"]
    reply:
    - "关系结束了，感情不会当天就停。是什么又勾起来了？"
    - "这种惦记很磨人。一般什么时候最难受？"
    - "还会想不代表你没往前走，它一阵一阵的，间隔会慢慢变长。"
advice-get-over-ex:
  mood: sad
  act: ask_advice
  en:
    say: ["how do I get over a breakup", "how can i move on from my ex", "What helps with a broken heart?", "how do I stop missing my ex", "should I text my ex", "how long does it take to get over someone"]
    reply:
    - "There's no set timetable, but a spell without contact usually helps. Mute them and see friends often. How recent is it?"
    - "When you want to message them, write it in a note and wait a day. Meanwhile, keep meals, sleep and walks going."
    - "Memory plays the highlights, so write down why it ended too. Then plan something for the hours you find hardest."
  zh:
    say: ["怎么走出失恋", "怎么才能放下前任", "失恋了做什么能好受点？", "怎样才能不想前任", "我该不该联系前任", "分手多久才能走出来"]
    reply:
    - "没有固定的时间表，先断联一阵、多见朋友通常有用。分开多久了？"
    - "想发的话先写在备忘录里，放一天再看。饭照吃，觉照睡，多出门。"
    - "回忆总挑好的放，把分开的原因也写下来，再给最难熬的时段排点事。"
advice-should-we-split:
  mood: neutral
  act: ask_advice
  en:
    say: ["should I break up with my boyfriend", "how do I know if I should end my relationship", "Should I stay with my partner or leave?", "i'm thinking of leaving my girlfriend, should I", "is my relationship worth saving", "how do you know when it's over"]
    reply:
    - "Ask whether you feel safe and respected, and whether you're both trying. What's making you wonder?"
    - "If nothing changed for a year, would you still want to be there?"
    - "If it's safe to, say the problem plainly once and watch what happens next. What they do will tell you more than promises."
  zh:
    say: ["我该不该分手", "怎么判断一段感情该不该结束", "是继续还是分开？", "想和女朋友分手，你觉得呢", "这段感情还值得挽回吗", "什么情况下就该分了"]
    reply:
    - "看看你是否安心、被尊重，是不是两个人都在努力。是什么让你动摇了？"
    - "假如一年后一切还是老样子，你还愿意留下吗？"
    - "在安全的前提下把问题明说一次，再看行动，行动比保证更说明问题。"
family-in-laws:
  mood: angry
  act: conflict
  en:
    say: ["my mother-in-law is driving me mad", "I don't get on with my in-laws", "My in-laws keep interfering.", "my partner's parents criticise everything I do", "so fed up with my father-in-law", "i can't stand my husband's family"]
    reply:
    - "That's tricky, with so little room to say what you think. What do they do?"
    - "How does your partner see it?"
    - "Agree the limits with your partner first, and let them do the talking. It usually lands better from their own side."
  zh:
    say: ["我婆婆快把我逼疯了", "和公婆处不来", "岳父岳母总插手我们的事。", "对象的父母什么都挑我毛病", "婆媳关系太烦了", "受不了老公家里人"]
    reply:
    - "话说轻了没用，说重了伤和气，是难。主要是什么事？"
    - "这件事你另一半怎么看？"
    - "你们俩先商量好底线，谁的父母谁去说，通常更顺。"
neighbours-noisy:
  mood: angry
  act: annoyed
  en:
    say: ["my neighbours are so loud", "the people upstairs keep stomping around", "Next door is blasting music again.", "noisy neighbours kept me up", "my neighbour won't stop drilling", "i'm sick of the racket from next door"]
    reply:
    - "Noise is maddening when it's in your own home. How often does it happen?"
    - "That would fray anyone's nerves. Do they know how much carries?"
    - "Try a friendly word at a quiet moment. If that fails, note dates and times for the landlord or council."
  zh:
    say: ["邻居太吵了", "楼上天天咚咚响", "隔壁又在大声放音乐。", "被邻居吵得睡不着", "邻居装修电钻响个不停", "受够隔壁的噪音了"]
    reply:
    - "在自己家都不得清静，真烦人。经常这样吗？"
    - "换谁都上火。对方知道声音这么大吗？"
    - "先挑个平静的时候说一声，没用就记下时间、录好音找物业。"
neighbours-kind:
  mood: happy
  act: praise_thing
  en:
    say: ["my neighbours are lovely", "my neighbour brought me some food", "I have really kind neighbours.", "the lady next door helped me out", "met the new neighbours and they're great", "i get on so well with the people next door"]
    reply:
    - "That makes a place feel like home. How did you get to know each other?"
    - "Lucky you! Is it a friendly area in general?"
    - "A good neighbour is the one feature no property listing can promise."
  zh:
    say: ["我的邻居人特别好", "邻居给我送吃的了", "我有很热心的邻居。", "隔壁阿姨帮了我大忙", "新邻居很好相处", "我和对门关系特别好"]
    reply:
    - "远亲不如近邻，真是这样。你们怎么熟起来的？"
    - "运气真好！你们那儿邻里都这么热络吗？"
    - "房子能挑，好邻居可是可遇不可求。"
flatmate-annoying:
  mood: angry
  act: annoyed
  en:
    say: ["my flatmate never cleans up", "my roommate is so annoying", "My housemate keeps eating my food.", "i'm sick of my roommate's mess", "my flatmate is noisy at all hours", "living with my housemates is driving me mad"]
    reply:
    - "It's hard to relax when the problem lives with you. Have you brought it up?"
    - "Small things grow in a shared home. What's the one change you'd most like?"
    - "Ask for one specific thing, face to face, when you're both calm. Notes on the fridge rarely end well."
  zh:
    say: ["室友从来不打扫", "我室友好烦", "合租的人老吃我的东西。", "受够了室友乱扔东西", "舍友半夜还在吵", "跟室友住得快崩溃了"]
    reply:
    - "回到住处还不能放松，是够烦的。你提过吗？"
    - "住在一起，小事也会越攒越大。你最想让对方改哪一点？"
    - "趁都心平气和，当面提一个具体要求，比生闷气管用。"
flatmate-have:
  mood: neutral
  act: home
  en:
    say: ["I live with flatmates", "i have a roommate", "I share a house with three people.", "I live in a student dorm", "I'm in a flatshare", "a new housemate is moving in"]
    reply:
    - "Are you friends, or more like polite ships in the hallway?"
    - "How do you sort out who cleans what?"
    - "You learn a lot about people from how they treat a shared space."
  zh:
    say: ["我跟人合租", "我有个室友", "我和三个人一起住。", "我住学生宿舍", "我住的是合租房", "有个新室友要搬进来"]
    reply:
    - "你们是处成朋友，还是各过各的？"
    - "住在一起，卫生怎么分工？"
    - "作息合得来，合住就成功一大半了。"
