# Small talk scenes about health, money, home and everyday errands, in English and Chinese. Model-written.
health-common-cold:
  mood: sad
  act: unwell
  en:
    say: ["I've got a cold", "i have a sore throat and a runny nose", "I think I'm coming down with something.", "can't stop coughing and sneezing", "I'm all bunged up", "caught a nasty cold"]
    reply:
    - "Poor you, that makes everything an effort. Can you take it easy today?"
    - "That's miserable. How long have you had it?"
    - "Rest and warm drinks are the dull, reliable answer. See a doctor if it's getting worse or you're short of breath."
  zh:
    say: ["我感冒了", "嗓子疼还流鼻涕", "好像要感冒了。", "一直咳嗽打喷嚏", "鼻子堵得难受", "得了重感冒"]
    reply:
    - "这一病干什么都没劲。今天能歇歇吗？"
    - "真遭罪。这样几天了？"
    - "多休息，喝点热的。要是越来越重或者喘不上气，就去看医生。"
health-fever:
  mood: sad
  act: unwell
  en:
    say: ["I have a fever", "i've got the flu", "I'm in bed with a temperature.", "shivering and aching all over", "tested positive for covid", "I'm burning up and feel awful"]
    reply:
    - "That really flattens you. Is there anyone who can check on you?"
    - "I'm sorry. Are you managing to drink enough?"
    - "Rest and keep sipping fluids. Call a doctor if it's very high or lasts days, and get urgent help for breathlessness, confusion or a stiff neck."
  zh:
    say: ["我发烧了", "得流感了", "烧得躺在床上起不来。", "浑身发冷酸痛", "我阳了", "烧得好难受"]
    reply:
    - "发烧太难受了。有人能照看你一下吗？"
    - "辛苦了。量过体温吗，喝得下水吗？"
    - "多休息多补水。高烧不退要看医生，喘不上气或意识模糊就马上急诊。"
health-headache:
  mood: sad
  act: unwell
  en:
    say: ["I have a headache", "my head is pounding", "I've got a migraine.", "this headache won't go away", "my head hurts", "woke up with a sore head"]
    reply:
    - "It's hard to think through that. Have you had water and something to eat?"
    - "I'm sorry. Do you get them often?"
    - "A dark, quiet room may help more than this screen. If it's sudden and severe, or unlike any you've had, get urgent help."
  zh:
    say: ["我头疼", "头一跳一跳地疼", "偏头痛又犯了。", "头痛一直不见好", "脑袋好疼", "一起床就头疼"]
    reply:
    - "头一疼什么都干不了。今天吃饭喝水了吗？"
    - "真难受。你经常这样疼吗？"
    - "先别看屏幕，找个安静的地方躺会儿。要是突然剧痛或跟平时不一样，马上就医。"
health-stomach:
  mood: sad
  act: unwell
  en:
    say: ["I have a stomach ache", "my tummy hurts", "I think I've got food poisoning.", "feeling sick and keep throwing up", "i have an upset stomach", "got a stomach bug"]
    reply:
    - "Oh, that's wretched. Can you keep water down?"
    - "Poor you. When did it start?"
    - "Small, frequent sips are best. Severe pain, any blood or not keeping fluids down means seeing a doctor promptly."
  zh:
    say: ["我肚子疼", "胃好难受", "好像吃坏肚子了。", "恶心，一直想吐", "我拉肚子了", "肠胃炎犯了"]
    reply:
    - "这太折腾人了。喝得下水吗？"
    - "真遭罪。什么时候开始的？"
    - "小口多次补水。要是疼得厉害、带血或者喝什么吐什么，赶紧去医院。"
health-back-pain:
  mood: sad
  act: unwell
  en:
    say: ["my back hurts", "i've got a stiff neck", "My lower back is killing me.", "my shoulders ache from sitting all day", "I've put my back out", "back pain again"]
    reply:
    - "That gets into every movement. Did it come on suddenly or build up?"
    - "I'm sorry. Is there any position that eases it?"
    - "Warmth and gentle movement often help. Get it checked if it lingers, and urgently if there's numbness, weakness or bladder trouble."
  zh:
    say: ["我腰疼", "脖子好僵", "腰酸背痛得受不了。", "坐了一天肩膀疼", "我把腰闪了", "颈椎又不舒服了"]
    reply:
    - "这一疼，怎么待着都别扭。是突然的还是慢慢来的？"
    - "辛苦了。换个姿势会好点吗？"
    - "轻轻活动一下，别久坐。一直不好就去看看，手脚发麻无力要尽快就医。"
health-injury:
  mood: sad
  act: unwell
  en:
    say: ["I sprained my ankle", "i hurt my knee", "I've broken my arm.", "fell over and hurt myself", "I pulled a muscle", "I've injured my wrist"]
    reply:
    - "Ouch, I'm sorry. Has anyone had a look at it?"
    - "That's painful and a nuisance at once. How did it happen?"
    - "Go easy on it. If it's badly swollen or you can't use it, it needs a professional, if one hasn't seen it already."
  zh:
    say: ["我脚崴了", "膝盖受伤了", "我胳膊骨折了。", "摔了一跤，好疼", "肌肉拉伤了", "手腕扭到了"]
    reply:
    - "哎哟，肯定很疼。让医生看过了吗？"
    - "又疼又不方便。怎么弄的？"
    - "先别逞强用力。肿得厉害或者动不了，一定要让医生看看。"
health-toothache:
  mood: sad
  act: unwell
  en:
    say: ["I have toothache", "my tooth is killing me", "My wisdom tooth hurts.", "i've got a really sore tooth", "my gum is swollen and painful", "it hurts to chew"]
    reply:
    - "Tooth pain is impossible to ignore. Can you get a dental appointment soon?"
    - "Poor you. How long has it been hurting?"
    - "It's worth seeing a dentist early. Fever or swelling in your face needs care the same day."
  zh:
    say: ["我牙疼", "牙疼得要命", "智齿发炎了。", "有颗牙特别疼", "牙龈肿痛", "一嚼东西就疼"]
    reply:
    - "牙疼起来真是躲都没处躲。能尽快约个牙医吗？"
    - "太遭罪了。疼了几天了？"
    - "牙的问题越早看越省事，要是脸肿或发烧，当天就得去。"
health-allergies:
  mood: sad
  act: unwell
  en:
    say: ["my hay fever is terrible", "my allergies are acting up", "The pollen is getting to me.", "itchy eyes and sneezing from allergies", "allergy season is miserable", "my dust allergy has flared up"]
    reply:
    - "All the misery of a cold and half the sympathy. Does anything usually help?"
    - "That's wearing. Is it worse indoors or out?"
    - "A saline nose spray and a shower before bed can help, and a pharmacist can suggest something stronger."
  zh:
    say: ["花粉过敏好难受", "过敏性鼻炎又犯了", "一到换季就过敏。", "过敏了，眼睛痒还打喷嚏", "过敏季太难熬了", "尘螨过敏又发作了"]
    reply:
    - "这毛病真磨人。平时用什么办法能缓解？"
    - "够难受的。在屋里严重还是在外面严重？"
    - "戴口罩、用生理盐水洗鼻能好些，用药可以问问医生或药师。"
health-period-pain:
  mood: sad
  act: unwell
  en:
    say: ["I have period cramps", "my period pain is awful", "I'm on my period and feel terrible.", "cramps are killing me today", "that time of the month and it hurts", "bad menstrual cramps again"]
    reply:
    - "I'm sorry, that can take over a whole day. Can you curl up with something warm?"
    - "That's rotten. Is it worse than usual?"
    - "Heat often helps. If it regularly stops you doing things, that's worth taking to a doctor."
  zh:
    say: ["我痛经", "来例假肚子好疼", "生理期好难受。", "大姨妈来了，疼死了", "每个月这几天都疼", "又痛经了"]
    reply:
    - "疼起来真的什么都做不了。能抱个热水袋歇会儿吗？"
    - "辛苦了。这次比平时更疼吗？"
    - "热敷通常能缓解些。要是总疼到影响生活，别硬忍，去看看医生。"
health-chronic:
  mood: sad
  act: unwell
  en:
    say: ["I have a chronic illness", "living with constant pain is hard", "I've been diagnosed with diabetes.", "my condition has flared up again", "i'm tired of always being ill", "I found out I have a long-term condition"]
    reply:
    - "That's a lot to manage, and much of it nobody sees. How is today?"
    - "I'm sorry. Do you feel well supported by your doctors?"
    - "You don't have to be upbeat about it here. It's fair to be tired of something that takes no days off."
  zh:
    say: ["我有慢性病", "长期疼痛太难熬了", "我查出了糖尿病。", "老毛病又犯了", "总是生病，真的累了", "医生说我这病得长期吃药"]
    reply:
    - "这份辛苦别人多半看不见。今天感觉怎么样？"
    - "真不容易。有信得过的医生在帮你吗？"
    - "在这儿不用强装乐观，天天跟病打交道，累了很正常。"
health-better:
  mood: happy
  act: relief
  en:
    say: ["I'm feeling much better now", "my cold has finally gone", "I've recovered from the flu.", "my fever's broken", "back on my feet after being ill", "the pain has gone at last"]
    reply:
    - "I'm so glad! What have you missed doing?"
    - "Good news. Is your energy back too?"
    - "Feeling normal is wonderful after a spell without it. Ease back in gently."
  zh:
    say: ["我身体好多了", "感冒终于好了", "我的病好了。", "烧退了", "病了一场，总算恢复了", "终于不疼了"]
    reply:
    - "太好了！这几天最想做却没做成的是什么？"
    - "那就好。胃口和精神都回来了吗？"
    - "病一场才知道不难受有多舒服，刚好先别太累。"
health-cant-sleep:
  mood: sad
  act: unwell
  en:
    say: ["I can't sleep", "i've got insomnia", "I keep waking up in the night.", "lying awake again", "barely slept last night", "I've been sleeping terribly"]
    reply:
    - "Nights are long when sleep won't come. Is it your mind or your body that won't settle?"
    - "That wears you down. Has it been going on long?"
    - "When you've been awake a while, getting up for something quiet in dim light often works better than trying harder."
  zh:
    say: ["我睡不着", "又失眠了", "半夜总是醒。", "躺了半天还是很清醒", "昨晚几乎没睡", "最近睡眠特别差"]
    reply:
    - "睡不着的夜特别长。是心里有事，还是身体不舒服？"
    - "这很耗人。持续多久了？"
    - "躺久了睡不着就起来，在暗一点的灯下坐会儿，困了再回床上。"
advice-sleep:
  mood: neutral
  act: ask_how
  en:
    say: ["how can I sleep better", "any tips for falling asleep", "How do I fix my sleep schedule?", "what helps with insomnia", "how do i stop staying up so late", "how to get a good night's sleep"]
    reply:
    - "Get up at the same time daily, get morning light and stop caffeine after lunch. What's your evening usually like?"
    - "Keep the room cool and dark, and charge your phone out of reach. Writing tomorrow's list first can quieten your head."
    - "Go to bed when you're sleepy and keep naps short. If it's been bad for weeks, ask a doctor about CBT for insomnia."
  zh:
    say: ["怎么才能睡得好", "有什么快速入睡的办法", "作息怎么调整？", "失眠怎么改善", "怎么改掉熬夜的习惯", "如何提高睡眠质量"]
    reply:
    - "固定时间起床，早上晒晒太阳，午后别碰咖啡和茶。你睡前一般干什么？"
    - "房间凉一点暗一点，手机放远，惦记的事先写在纸上。"
    - "困了再上床，午觉别太长。连着几周都不好，可以去看睡眠门诊。"
doctor-appointment:
  mood: neutral
  act: plan
  en:
    say: ["I have a doctor's appointment", "going for a check-up tomorrow", "I'm seeing my GP later.", "i'm in the waiting room at the clinic", "booked a medical for next week", "I've got a hospital appointment"]
    reply:
    - "I hope it goes smoothly. How are you feeling about it?"
    - "Is there anything you particularly want to ask them?"
    - "Jot down your questions and any medicines you take. They're easy to forget once you're in the room."
  zh:
    say: ["我约了医生", "明天去体检", "待会儿去看门诊。", "我在医院候诊", "预约了下周的检查", "挂了个号要去医院"]
    reply:
    - "希望一切顺利。你心里还踏实吗？"
    - "有什么特别想问医生的吗？"
    - "把想问的和在吃的药先记下来，一进诊室特别容易忘。"
doctor-dentist-fear:
  mood: fearful
  act: worry
  en:
    say: ["I'm scared of the dentist", "dreading my dental appointment", "I have to get a tooth out and I'm nervous.", "i need a root canal, help", "nervous about getting a filling", "dentists terrify me"]
    reply:
    - "You're in large company there. Which part bothers you most?"
    - "Would it help to have music in your ears while they work?"
    - "Tell them you're nervous and agree a hand signal for stop. Having that control helps a lot."
  zh:
    say: ["我怕看牙医", "一想到看牙就发怵", "要拔牙了，好紧张。", "得做根管治疗，好怕", "要去补牙，心里慌", "听到牙钻声就害怕"]
    reply:
    - "怕看牙的人可多了。你最怕哪个环节？"
    - "要不要试试戴着耳机听歌，分散一下注意力？"
    - "先告诉医生你紧张，约好举手就停，心里会有底得多。"
doctor-results-worry:
  mood: fearful
  act: worry
  en:
    say: ["I'm waiting for medical test results", "worried about my scan", "The doctor wants to run more tests and I'm scared.", "my blood test showed something abnormal", "i'm anxious about my biopsy", "afraid something's seriously wrong with my health"]
    reply:
    - "Not knowing leaves so much room for the worst ideas. When should you learn more?"
    - "Of course that's frightening. Is there someone who could go to appointments with you?"
    - "Write your questions down for the doctor, and go easy on searching. The internet doesn't know your case."
  zh:
    say: ["在等检查结果，好怕", "担心我的CT结果", "医生让我进一步检查，心里很慌。", "体检有指标不正常", "活检结果还没出，好焦虑", "怕自己得了什么大病"]
    reply:
    - "没有定论的时候最容易往坏处想。什么时候能有消息？"
    - "害怕很正常。有人能陪你去见医生吗？"
    - "把疑问记下来问医生，少上网对号入座，网上不了解你的情况。"
doctor-all-clear:
  mood: happy
  act: relief
  en:
    say: ["my test results came back clear", "the doctor says I'm fine", "My check-up was all normal.", "it turned out to be benign", "i got the all-clear", "my scan showed nothing wrong"]
    reply:
    - "What a relief! Had it been on your mind for long?"
    - "I'm so glad. Who have you told?"
    - "Normal must be the loveliest word in medicine. Enjoy the lighter feeling."
  zh:
    say: ["检查结果没问题", "医生说我没事", "体检一切正常。", "结果是良性的", "虚惊一场，身体没毛病", "片子出来了，都好"]
    reply:
    - "太好了！之前担心了很久吧？"
    - "真替你高兴。告诉家里人了吗？"
    - "“未见异常”真是最好听的四个字，可以安心了。"
doctor-my-operation:
  mood: fearful
  act: worry
  en:
    say: ["I'm having surgery next week", "nervous about my operation", "I need an operation and I'm scared.", "i'm frightened of the anaesthetic", "going into hospital for a procedure", "my surgery is tomorrow"]
    reply:
    - "It's natural to feel uneasy. Which part is most on your mind?"
    - "I hope it goes smoothly. Who will be with you afterwards?"
    - "Tell the team about any worries. They hear them every day, and knowing each step can help."
  zh:
    say: ["我下周要做手术", "要手术了，好紧张", "得开刀，我很害怕。", "我怕打全麻", "要住院做个手术", "明天就上手术台了"]
    reply:
    - "心里打鼓很正常。你最担心哪一点？"
    - "希望一切顺利。术后有人照顾你吗？"
    - "有顾虑尽管问医生，知道每一步会怎样，心里会稳一些。"
advice-see-doctor:
  mood: neutral
  act: ask_advice
  en:
    say: ["should I see a doctor", "do you think I need to go to hospital", "What medicine should I take?", "can you tell me what's wrong with me from my symptoms", "is this symptom serious", "should i get this checked out"]
    reply:
    - "I can't judge symptoms safely. If it's new, worsening or worrying you, ask a doctor or pharmacist. Could you ring one today?"
    - "That needs a doctor or pharmacist. For chest pain, trouble breathing, sudden weakness or heavy bleeding, call emergency services now."
    - "If you're wondering, it's worth asking a professional. Note when it began and what you've taken, as they'll want to know."
  zh:
    say: ["我要不要去看医生", "你觉得我需要去医院吗", "我该吃什么药？", "能根据症状看看我得了什么病吗", "这个症状严重吗", "我这情况要不要查一下"]
    reply:
    - "病情我判断不了。新出现、在加重或让你不安，就该问医生。今天方便去吗？"
    - "这得问医生或药师。如果胸痛、喘不上气、突然无力或大出血，马上打急救电话。"
    - "拿不准就去问问医生，记好什么时候开始、吃过什么药。"
health-getting-fit:
  mood: neutral
  act: plan
  en:
    say: ["I'm trying to lose weight", "i'm on a diet", "I'm trying to get healthier.", "working on getting in shape", "I've been cutting down on junk food", "trying to eat better and move more"]
    reply:
    - "What change have you found easiest so far?"
    - "What made you decide to start?"
    - "The version you can keep up on a bad day is usually the one that works."
  zh:
    say: ["我在减肥", "最近在控制饮食", "我想活得健康一点。", "正在努力恢复身材", "最近在戒垃圾食品", "在试着管住嘴迈开腿"]
    reply:
    - "到现在为止，哪个改变最容易坚持？"
    - "是什么让你下决心开始的？"
    - "状态不好的日子也做得到的计划，才最管用。"
advice-lose-weight:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I lose weight", "what's a healthy way to slim down", "How can I get healthier?", "any tips for eating better", "how do i get in shape", "how to lose belly fat"]
    reply:
    - "Start small: fewer sugary drinks, vegetables on half the plate and a daily walk. Which would be easiest?"
    - "Regular meals with protein and fibre, enough sleep and exercise you enjoy beat any crash diet."
    - "Change one habit at a time and judge it over weeks. If you have a health condition or food feels fraught, talk to a doctor first."
  zh:
    say: ["怎么减肥", "怎样健康地瘦下来", "怎么让身体更健康？", "饮食上有什么建议", "怎么把身材练好", "肚子上的肉怎么减"]
    reply:
    - "从小处来：少喝甜饮料，蔬菜占半盘，每天走走路。哪样对你最容易？"
    - "三餐规律，蛋白质和蔬菜吃够，睡好觉，比饿肚子管用得多。"
    - "一次改一个习惯，按周看变化。有基础病或吃饭让你很焦虑，先问医生。"
health-quitting-smoking:
  mood: neutral
  act: plan
  en:
    say: ["I'm trying to quit smoking", "i'm giving up cigarettes", "How do I stop smoking?", "I want to quit vaping", "working on kicking nicotine", "any tips for quitting cigarettes"]
    reply:
    - "It's one of the best things you can do. Cravings usually pass in minutes, so plan a distraction. When are yours strongest?"
    - "Nicotine replacement plus some support works better than willpower alone. A pharmacist or doctor can set you up."
    - "Many people need several goes, so a slip isn't the end. What's your main reason for stopping?"
  zh:
    say: ["我在戒烟", "打算把烟戒了", "怎么才能戒烟？", "我想戒电子烟", "正在跟烟瘾作斗争", "戒烟有什么好办法"]
    reply:
    - "这决定很值。烟瘾一般几分钟就过去，先找点事顶住。你什么时候最想抽？"
    - "别光靠硬扛，戒烟门诊加上尼古丁替代，成功率更高。"
    - "很多人戒好几次才成，破一次戒不算完。你最主要是为了什么戒？"
money-broke:
  mood: sad
  act: money
  en:
    say: ["I'm broke", "i have no money left this month", "Money is really tight.", "I can't afford my bills", "living paycheck to paycheck", "I'm struggling to make ends meet"]
    reply:
    - "That takes up so much headspace. What's the most pressing cost?"
    - "I'm sorry, it's tiring having to count everything. Is this a rough patch or a longer squeeze?"
    - "Put housing, food and power first. If a bill will be late, tell them early, as many will agree a plan."
  zh:
    say: ["我没钱了", "这个月钱花光了", "最近手头特别紧。", "账单快付不起了", "每个月工资都不够花", "日子过得紧巴巴的"]
    reply:
    - "钱一紧，干什么都不踏实。眼下最急的是哪一笔？"
    - "样样都得算着花，很累吧。是一时的，还是有一阵了？"
    - "先保住吃和住。有账要晚交就早点跟对方说，常常有商量的余地。"
money-debt:
  mood: fearful
  act: money
  en:
    say: ["I'm in debt", "my credit card debt is scaring me", "I can't keep up with my loan payments.", "i owe a lot of money", "the mortgage is stressing me out", "worried I'll never pay off my loans"]
    reply:
    - "That's a heavy thing to carry, and nothing to be ashamed of. Does anyone else know?"
    - "One step at a time. Have you been able to list what's owed and at what rates?"
    - "Speak to the lender early, and try a free, non-profit debt adviser. Avoid taking costly new loans to cover old ones."
  zh:
    say: ["我欠了债", "信用卡欠款让我害怕", "贷款快还不上了。", "我欠了好多钱", "房贷压力太大了", "担心这些债永远还不完"]
    reply:
    - "背着债很沉，但这不丢人。有人知道你的情况吗？"
    - "一步步来。每笔欠多少、利息多高，列出来过吗？"
    - "尽早找银行或平台协商，别以贷养贷，也别信收费帮你清债的。"
money-prices:
  mood: angry
  act: annoyed
  en:
    say: ["everything is so expensive now", "prices keep going up", "The cost of living is ridiculous.", "groceries cost a fortune these days", "my energy bill has shot up", "i can't believe how much things cost"]
    reply:
    - "Paying more for exactly the same life is galling. Where do you notice it most?"
    - "Has it made you give anything up?"
    - "It's maddening when you're careful and the total climbs anyway."
  zh:
    say: ["现在什么都好贵", "物价一直在涨", "生活成本高得离谱。", "买个菜都这么贵", "水电费又涨了", "钱越来越不经花了"]
    reply:
    - "日子没变，钱却花得更多，是来气。哪样涨得最明显？"
    - "有什么东西你已经舍不得买了吗？"
    - "明明没乱花，一算账还是超了，最让人郁闷。"
money-payday:
  mood: happy
  act: good_news
  en:
    say: ["it's payday!", "just got paid", "My wages came in today.", "got my first paycheck", "salary's landed, finally", "i love payday"]
    reply:
    - "The bank balance at its most handsome. Any treat planned?"
    - "Well earned! What's the first thing it goes on?"
    - "Tuck a little away now, and you can enjoy the rest with a clear conscience."
  zh:
    say: ["发工资啦！", "工资刚到账", "今天发薪水了。", "领到第一份工资了", "工资终于发了", "最喜欢发薪日了"]
    reply:
    - "余额最好看的一天。打算犒劳自己点什么？"
    - "辛苦挣来的！第一笔准备花在哪儿？"
    - "先存下一点，剩下的花起来就心安理得了。"
money-saving-up:
  mood: neutral
  act: plan
  en:
    say: ["I'm saving up", "i'm trying to save money", "I'm putting money aside for a house.", "I've started a budget", "cutting back on spending this month", "building up my savings"]
    reply:
    - "How's it going so far?"
    - "What's been the easiest thing to cut back on?"
    - "Watching the number creep up can become oddly satisfying."
  zh:
    say: ["我在攒钱", "最近想多存点钱", "我在存首付。", "我开始记账了", "这个月在省着花", "正在慢慢攒积蓄"]
    reply:
    - "到现在为止，攒得还顺利吗？"
    - "哪项开销省起来最不心疼？"
    - "看着数字一点点变大，是会上瘾的。"
money-debt-cleared:
  mood: happy
  act: achievement
  en:
    say: ["I paid off my debt!", "i'm finally debt free", "I made my last loan payment.", "the mortgage is paid off", "cleared my credit card at last", "my student loans are gone"]
    reply:
    - "Congratulations, that took real persistence! How does it feel?"
    - "What a weight off! What will you do with that money each month now?"
    - "Brilliant. Next month's pay is going to feel very different."
  zh:
    say: ["我把债还清了！", "终于无债一身轻", "最后一期贷款还完了。", "房贷结清了", "信用卡总算还清了", "助学贷款还完啦"]
    reply:
    - "恭喜，能坚持下来太不容易了！现在什么感觉？"
    - "大石头落地了！以后每月多出的钱想怎么安排？"
    - "太棒了，下个月的工资总算全是自己的了。"
advice-save-money:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I save money", "any budgeting tips?", "How can I stop overspending?", "how do i make a budget", "what's the best way to manage my money", "how to stop impulse buying"]
    reply:
    - "Move a set amount into savings on payday, before you can miss it. Even a small one builds the habit. What's your biggest leak?"
    - "Go through last month's statement and sort it into needs, wants and forgotten subscriptions. Then set a weekly limit for the wants."
    - "Wait two days before any unplanned purchase, and remove saved cards from shopping apps. Are you saving for something?"
  zh:
    say: ["怎么才能存下钱", "有什么省钱的办法？", "总是乱花钱怎么办？", "怎么做预算", "工资该怎么规划", "怎么控制冲动消费"]
    reply:
    - "工资一到先转一笔去存，少点也行，剩下的再花。你钱主要花在哪儿？"
    - "翻翻上月账单，分成必需和想要，关掉自动续费，再给每周定个额度。"
    - "想买的先放两天再说，顺手关掉免密支付。你有攒钱的目标吗？"
advice-investing:
  mood: neutral
  act: ask_advice
  en:
    say: ["how should I invest my money", "should i buy stocks", "Is crypto a good investment?", "what should I do with my savings", "how do I start investing", "which shares should I buy"]
    reply:
    - "I can't pick investments, but the usual order is costly debts, an emergency fund, then money you can leave for years. When might you need it?"
    - "Spread the risk, keep fees low and never borrow to invest. Anything promising high returns with no risk is a warning sign."
    - "Only buy what you understand and could bear to see fall. For big sums, a regulated, independent adviser is worth seeing."
  zh:
    say: ["我该怎么理财", "要不要买股票", "虚拟货币值得投吗？", "存款该怎么打理", "新手怎么开始投资", "买什么基金好"]
    reply:
    - "具体产品我推荐不了。一般先还高息债、留应急钱，再用闲钱投。这钱多久不用？"
    - "分散风险，留意费用，别借钱投资。说高收益还保本的，都要警惕。"
    - "只买自己看得懂、跌了也扛得住的，金额大就问持牌的专业人士。"
money-scammed:
  mood: sad
  act: mishap
  en:
    say: ["I got scammed", "i think I've been conned out of money", "Someone used my bank card.", "I fell for a phishing message", "lost money to a fraudster", "I paid a fake seller"]
    reply:
    - "I'm sorry. Ring your bank now on its official number, as speed matters. Have you been able to reach them?"
    - "It happens to careful people too. Tell your bank, change affected passwords and report it to the police."
    - "Contact your bank first and keep every message. Beware anyone offering to recover the money for a fee, as that's often a second scam."
  zh:
    say: ["我被骗钱了", "好像遇到诈骗了", "我的银行卡被盗刷了。", "点了钓鱼链接，钱没了", "被骗子骗走一笔钱", "付了款才发现卖家是假的"]
    reply:
    - "先别自责，马上报警并联系银行止付，越快越好。打过电话了吗？"
    - "再小心的人也可能中招。赶紧联系银行、改密码、报警。"
    - "留好聊天和转账记录去报警。说交钱就能帮你追回的，多半还是骗子。"
home-moving-soon:
  mood: neutral
  act: plan
  en:
    say: ["I'm moving house", "we move next week", "I'm packing to move to a new flat.", "moving to a new city soon", "i'm surrounded by moving boxes", "I'm relocating next month"]
    reply:
    - "That's a big job. What's prompting the move?"
    - "What are you looking forward to about the new place?"
    - "Pack one box for the first night: bedding, chargers, loo roll and a mug. You'll be glad of it."
  zh:
    say: ["我要搬家了", "下周搬家", "正在打包准备搬走。", "快要搬去另一个城市了", "屋里全是搬家的箱子", "下个月换地方住"]
    reply:
    - "这可是个大工程。怎么想到要搬的？"
    - "对新住处，你最期待什么？"
    - "单独装一箱当晚要用的，床单、充电器、洗漱用品，到时候省大事。"
home-moved-in:
  mood: happy
  act: good_news
  en:
    say: ["I've moved into my new place", "just got the keys to my new flat", "We're finally in our new home!", "i love my new apartment", "first night in my own place", "all moved in and so pleased"]
    reply:
    - "Happy new home! What's your favourite corner so far?"
    - "Congratulations! What will make it feel like yours?"
    - "Make the bed first. The other boxes can wait, and one of them will wait for years."
  zh:
    say: ["我搬进新家了", "刚拿到新家的钥匙", "终于住进新房了！", "好喜欢我的新住处", "在自己小窝的第一晚", "搬完家了，特别满意"]
    reply:
    - "乔迁快乐！最喜欢哪个角落？"
    - "恭喜！最想给新家添点什么？"
    - "先把床铺好，别的箱子不急，反正总有一箱会放到明年。"
home-bought:
  mood: happy
  act: good_news
  en:
    say: ["I bought a house!", "we've bought our first flat", "Our offer on the house was accepted.", "i'm a homeowner now", "just completed on my apartment", "we finally got our own home"]
    reply:
    - "Congratulations, that's huge! What sold you on it?"
    - "Wonderful news! What's the first thing you'd like to change?"
    - "Well done. You can soon put a nail in any wall you please."
  zh:
    say: ["我买房了！", "我们买了第一套房", "看中的房子谈下来了。", "我也是有房的人了", "刚签完购房合同", "终于有自己的房子了"]
    reply:
    - "恭喜，这可是大事！最看中它哪一点？"
    - "太好了！想好怎么布置了吗？"
    - "真替你高兴，以后墙上想钉什么就钉什么。"
home-hunting:
  mood: neutral
  act: doing
  en:
    say: ["I'm looking for a flat", "we're house hunting", "I need to find a new place to live.", "viewing apartments this week", "i'm searching for somewhere to rent", "been looking at houses"]
    reply:
    - "What's the one thing you won't compromise on?"
    - "Seen anything promising yet?"
    - "Visit at a second time of day, run the taps and look for damp. Photos leave all that out."
  zh:
    say: ["我在找房子", "最近在看房", "我得找个新住处。", "这周约了几套房看", "正在找地方租", "在到处看房源"]
    reply:
    - "你最不能妥协的条件是什么？"
    - "有看着还不错的吗？"
    - "白天晚上各去一次，试试水压、听听隔音，这些照片里都看不出来。"
advice-rent-or-buy:
  mood: neutral
  act: ask_advice
  en:
    say: ["should I rent or buy", "is it worth buying a house", "Should I get a mortgage?", "is renting a waste of money", "should i buy a flat now or wait", "am I ready to buy a home"]
    reply:
    - "Buying tends to suit people staying many years with savings left after the deposit. How settled do you feel?"
    - "Compare rent with interest, fees, taxes and repairs together. Renting buys flexibility, which has real value."
    - "Nobody can time prices reliably. A better test is whether you could keep paying through a few months without income."
  zh:
    say: ["租房还是买房好", "买房值得吗", "我该不该贷款买房？", "租房是不是浪费钱", "现在买房还是再等等", "我这情况适合买房吗"]
    reply:
    - "打算长住、付完首付还有余钱，才比较适合买。你会在那儿待很多年吗？"
    - "把利息、税费、物业和维修都算上再跟租金比，租房的灵活也是价值。"
    - "房价谁都说不准，不如问问自己：几个月没收入，月供还扛得住吗？"
home-landlord:
  mood: angry
  act: annoyed
  en:
    say: ["my landlord is useless", "my landlord put the rent up again", "The landlord won't fix anything.", "my landlord won't return my deposit", "so fed up with my letting agent", "i'm in a dispute with my landlord"]
    reply:
    - "That's infuriating when it's your home at stake. What does your contract say?"
    - "No wonder you're cross. Have you got any of it in writing?"
    - "Keep messages, photos and receipts. Rules vary by place, so a local tenants' advice service is worth asking."
  zh:
    say: ["我房东太不靠谱了", "房东又涨房租", "东西坏了房东不给修。", "房东不退我押金", "被租房中介气死了", "我跟房东闹纠纷了"]
    reply:
    - "住的地方不省心，最烦人了。合同上怎么写的？"
    - "难怪你生气。沟通记录都留着吗？"
    - "合同、照片和转账记录先存好，谈不拢可以找社区调解或者投诉。"
home-something-broke:
  mood: angry
  act: mishap
  en:
    say: ["my washing machine broke", "the boiler's stopped working", "There's a leak in my kitchen.", "the toilet is blocked again", "my fridge has died", "ugh, no hot water at home"]
    reply:
    - "These things never pick a good day. Have you got someone who can look at it?"
    - "What a nuisance. When did it start playing up?"
    - "Take a few photos for whoever repairs it. If water or wiring is involved, shut off the supply if you safely can."
  zh:
    say: ["洗衣机坏了", "热水器不工作了", "厨房漏水了。", "马桶又堵了", "冰箱罢工了", "烦，家里空调坏了"]
    reply:
    - "这种事从来不挑时候。找到人来修了吗？"
    - "真添乱。什么时候开始出毛病的？"
    - "先拍个视频给师傅看。涉及水电的话，在安全的前提下先关阀断电。"
home-decorating:
  mood: neutral
  act: making
  en:
    say: ["I'm redecorating", "we're renovating the house", "I'm painting my bedroom.", "doing up the kitchen", "i'm rearranging my living room", "we're in the middle of home improvements"]
    reply:
    - "What sort of look are you going for?"
    - "Which change do you think will make the biggest difference?"
    - "It always looks worst just before it comes together."
  zh:
    say: ["我家在装修", "最近在翻新房子", "我在给卧室刷墙。", "正在改造厨房", "在重新布置客厅", "家里装修到一半"]
    reply:
    - "你想弄成什么风格？"
    - "你最期待哪一处的变化？"
    - "完工前总是最乱的，熬过去就好看了。"
home-live-alone:
  mood: neutral
  act: home
  en:
    say: ["I live alone", "i live by myself", "I have a place of my own, just me.", "I've been living on my own for a while", "no flatmates, it's just me", "living solo these days"]
    reply:
    - "How do you find it: peaceful, too quiet or a bit of both?"
    - "What's your favourite thing about having the place to yourself?"
    - "Everything stays exactly where you left it, including the washing-up."
  zh:
    say: ["我一个人住", "我是独居", "家里就我自己。", "自己住有一阵子了", "没有室友，就我一个", "现在过着独居生活"]
    reply:
    - "你觉得是自在多一点，还是冷清多一点？"
    - "一个人住，你最喜欢哪一点？"
    - "东西放哪儿就在哪儿，没洗的碗也是。"
chores-doing:
  mood: neutral
  act: doing
  en:
    say: ["I'm cleaning the house", "doing the laundry", "I've got housework to do.", "just washing the dishes", "it's chore day", "i need to hoover and tidy up"]
    reply:
    - "Which job do you mind least?"
    - "Do you put something on to listen to while you work?"
    - "Housework is only ever noticed when it isn't done, so consider it noticed."
  zh:
    say: ["我在打扫卫生", "正在洗衣服", "还有家务要做。", "在洗碗呢", "今天是家务日", "我得拖地收拾屋子"]
    reply:
    - "家务里你最不讨厌哪一样？"
    - "干活的时候会放点什么听吗？"
    - "家务总是不做才有人发现，今天我先替你记一功。"
chores-hate:
  mood: angry
  act: annoyed
  en:
    say: ["I hate doing chores", "the housework never ends", "I'm sick of washing up.", "why is there always more laundry", "my place is a mess and I can't be bothered", "i'm fed up with cleaning"]
    reply:
    - "You finish, and it quietly starts again. Which job is the worst?"
    - "What's the least you could do and still feel better?"
    - "Ten minutes with a timer, then stop with a clear conscience. Good enough is a fine standard."
  zh:
    say: ["我讨厌做家务", "家务永远做不完", "洗碗洗得烦死了。", "怎么总有洗不完的衣服", "家里乱成一团，懒得收拾", "真受够打扫了"]
    reply:
    - "刚做完它又悄悄长出来了。你最烦哪一样？"
    - "只收拾一处的话，弄哪儿最让你舒心？"
    - "定个十分钟，到点就停，差不多就行了。"
chores-done:
  mood: happy
  act: achievement
  en:
    say: ["I finally cleaned my whole flat", "the house is spotless", "I had a big clear-out and it feels great.", "all my chores are done!", "i tidied my room at last", "finished a deep clean, so satisfying"]
    reply:
    - "That's a satisfying feeling. Did anything long lost turn up?"
    - "Well done! How are you rewarding yourself?"
    - "Sit down and admire it. This is the best it'll look all week."
  zh:
    say: ["终于把家里打扫完了", "屋子收拾得干干净净", "断舍离了一波，好爽。", "家务全做完啦！", "总算把房间整理好了", "大扫除结束，太舒服了"]
    reply:
    - "看着就舒坦吧。有没有翻出什么失踪已久的东西？"
    - "真能干！打算怎么犒劳自己？"
    - "快坐下欣赏一会儿，这可是它的巅峰状态。"
advice-tidy:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I keep my home tidy", "any decluttering tips?", "Where do I start cleaning a messy room?", "how can i stay on top of housework", "how do I get rid of clutter", "how to clean the house quickly"]
    reply:
    - "Go in order: rubbish, dishes, laundry, then things that have a home. Which room bothers you most?"
    - "Do one drawer or surface at a time, with a bag for giving away. Owning less is the real shortcut."
    - "Give everyday things a place near where you use them, and do a ten-minute reset each evening."
  zh:
    say: ["怎么保持家里整洁", "断舍离有什么技巧？", "房间太乱从哪儿开始收拾？", "家务怎么做才不会堆着", "东西太多怎么整理", "怎么快速打扫屋子"]
    reply:
    - "按顺序来：扔垃圾、收碗、收衣服，最后归位。哪个房间最让你头疼？"
    - "一次只理一个抽屉，旁边放个袋子装不要的，东西少了自然好收。"
    - "常用的东西就近定个位置，每晚花十分钟放回去。"
commute-on-way:
  mood: neutral
  act: doing
  en:
    say: ["I'm on my way to work", "on the train to the office", "I'm commuting right now.", "sitting on the bus home", "i'm on the subway", "waiting for my bus to work"]
    reply:
    - "How long does the journey take you?"
    - "What do you usually do to pass the time?"
    - "Happy to keep you company. Just don't let me make you miss your stop."
  zh:
    say: ["我在上班路上", "正坐地铁去公司", "通勤中。", "在回家的公交上", "我在地铁上", "在等上班的公交"]
    reply:
    - "你这一趟要多长时间？"
    - "路上一般怎么打发时间？"
    - "我陪你聊一段，别聊得坐过站就行。"
commute-awful:
  mood: angry
  act: annoyed
  en:
    say: ["my commute is awful", "I spend hours getting to work", "The train is packed every morning.", "i hate commuting", "so sick of rush hour", "my journey to work takes forever"]
    reply:
    - "That's a tiring way to start and end a day. Is there any give in your hours?"
    - "Does anything make it more bearable?"
    - "It's like an unpaid extra shift. A good audiobook can at least win some of it back."
  zh:
    say: ["通勤太折磨人了", "每天上班路上好几个小时", "早高峰地铁挤死了。", "我讨厌通勤", "受够了早晚高峰", "公司离家太远了，烦"]
    reply:
    - "还没上班就先累一轮。你们能错峰吗？"
    - "路上有什么能让你好受点的吗？"
    - "简直像多上了一段没工资的班，听本喜欢的书，好歹能赚回来一点。"
commute-traffic:
  mood: angry
  act: annoyed
  en:
    say: ["I'm stuck in traffic", "the traffic is terrible today", "We haven't moved in twenty minutes.", "huge jam on the motorway", "gridlock again", "i sat in traffic for an hour"]
    reply:
    - "Few things waste time so thoroughly. Is that road always bad?"
    - "How maddening. Has it thrown your plans out?"
    - "The other lane only looks faster. If you're at the wheel, save the rest for when you've parked."
  zh:
    say: ["堵车了", "今天路上堵死了", "二十分钟没挪地方。", "高速上大堵车", "又堵得水泄不通", "在路上堵了一个小时"]
    reply:
    - "时间就这么白白耗着，真急人。那条路总堵吗？"
    - "太烦了。耽误你的事了吗？"
    - "旁边那条道只是看着快。要是你在开车，等停好了再聊。"
commute-late:
  mood: angry
  act: mishap
  en:
    say: ["I missed my bus", "my train's been cancelled", "I'm going to be late for work.", "overslept and now i'm late", "the train is delayed again", "just missed my connection"]
    reply:
    - "That throws the whole day off. What's your next best way of getting there?"
    - "How annoying. Is anyone waiting on you?"
    - "Send a quick message with a realistic arrival time. After that, fretting won't get you there sooner."
  zh:
    say: ["没赶上公交", "我的车次取消了", "上班要迟到了。", "睡过头，来不及了", "地铁又延误了", "刚好错过换乘"]
    reply:
    - "节奏一下全乱了。还有别的办法过去吗？"
    - "真闹心。那边有人在等你吗？"
    - "先发个消息说一声大概几点到，路上别太赶，安全要紧。"
car-learning-to-drive:
  mood: neutral
  act: learning
  en:
    say: ["I'm learning to drive", "i've started driving lessons", "My driving test is next week.", "working on getting my licence", "had a driving lesson today", "I'm practising for my road test"]
    reply:
    - "Which manoeuvre is giving you the most trouble?"
    - "Where do you want to drive first once you've passed?"
    - "It feels like ten jobs at once, until one day it's just driving."
  zh:
    say: ["我在学车", "刚报了驾校", "下周考科目二。", "最近在考驾照", "今天去练车了", "在准备路考"]
    reply:
    - "哪个项目最让你头疼？"
    - "拿到驾照最想先开去哪儿？"
    - "一开始手忙脚乱很正常，练着练着就成本能了。"
car-test-passed:
  mood: happy
  act: achievement
  en:
    say: ["I passed my driving test!", "got my driver's license", "I can finally drive legally.", "i passed my road test first time", "just got my full licence", "driving test done and passed"]
    reply:
    - "Congratulations! Where's the first trip?"
    - "Well done! Who gets to be your first passenger?"
    - "Brilliant. Expect to become very popular with people who need lifts."
  zh:
    say: ["我拿到驾照了！", "驾考通过了", "终于可以合法开车了。", "科目三一把过", "驾照到手", "科目二考过啦"]
    reply:
    - "恭喜！以后最想开车去哪儿？"
    - "厉害！考的时候紧张吗？"
    - "太棒了，那些练车的日子总算没白熬。"
car-test-failed:
  mood: sad
  act: setback
  en:
    say: ["I failed my driving test", "didn't pass my road test", "I failed my driving test again.", "one mistake and i failed the driving exam", "no licence for me, I failed", "I messed up the parking and failed my test"]
    reply:
    - "Oh, that's disappointing. How are you feeling about it?"
    - "I'm sorry. Did nerves play a part?"
    - "Plenty of good drivers needed more than one go. The licence won't say how many."
  zh:
    say: ["驾考没过", "科目二挂了", "科目三又没考过。", "就一个失误，驾照考试挂了", "驾照没考下来", "倒车入库压线，挂了"]
    reply:
    - "练了那么久，肯定失落。你现在心情怎么样？"
    - "真可惜。是不是有点紧张了？"
    - "好多老司机当年也补考过，驾照上可不写考了几次。"
car-new:
  mood: happy
  act: got
  en:
    say: ["I bought a new car", "just got my first car!", "I picked up my car from the dealer today.", "we've got a new motor", "i finally have my own car", "got myself a second-hand car and I love it"]
    reply:
    - "Congratulations! What did you go for?"
    - "Exciting! Where's the first proper drive going to be?"
    - "Enjoy the spell where you park far away from everyone else."
  zh:
    say: ["我买车了", "有了人生第一辆车！", "今天去提车了。", "家里换新车了", "终于有自己的车了", "淘了辆二手车，很喜欢"]
    reply:
    - "恭喜！选的什么车？"
    - "真好！第一趟远门想开去哪儿？"
    - "这阵子停好车，估计都得回头多看两眼。"
car-broke-down:
  mood: angry
  act: mishap
  en:
    say: ["my car broke down", "the car won't start", "I've got a flat tyre.", "my car's in the garage again", "car battery is dead", "something's wrong with my car, ugh"]
    reply:
    - "What a pain. Are you somewhere safe?"
    - "Cars do choose their moments. Have you got help lined up?"
    - "If you're by a road, get well clear of traffic before ringing for help. And ask for a quote before any repair."
  zh:
    say: ["我的车抛锚了", "车打不着火", "车胎爆了。", "车又进修理厂了", "电瓶没电了", "车出毛病了，真烦"]
    reply:
    - "真够添堵的。你人在安全的地方吗？"
    - "车坏总是不挑时候。联系上救援或修理厂了吗？"
    - "要是在路上，开双闪、放警示牌，人先撤到安全处。修之前记得问价。"
car-bump:
  mood: fearful
  act: mishap
  en:
    say: ["I had a minor car accident", "someone hit my car", "I scraped another car.", "got rear-ended today", "i had a prang and I'm a bit shaken", "I bumped the car while parking"]
    reply:
    - "That gives you a real jolt. Is everyone all right?"
    - "I'm sorry. You matter more than the car: are you hurt at all?"
    - "Once you're safe, take photos and tell your insurer. See a doctor about any pain, even if it appears later."
  zh:
    say: ["出了个小车祸", "我的车被撞了", "我把别人的车蹭了。", "今天被追尾了", "出了点剐蹭，有点后怕", "停车时撞了一下"]
    reply:
    - "吓一跳吧。人都没事吧？"
    - "车是小事，你有没有哪里不舒服？"
    - "确保安全后拍照、报保险。之后哪里疼，一定去医院看看。"
car-ticket:
  mood: angry
  act: mishap
  en:
    say: ["I got a parking ticket", "got caught speeding", "I've been fined for parking.", "my car got towed", "a traffic fine came in the post", "just found a ticket on my windscreen"]
    reply:
    - "What an irritating way to spend money. Was it a fair one?"
    - "Ugh. How much is it going to cost you?"
    - "Check the deadline and the evidence. If it's wrong, photos will help you challenge it."
  zh:
    say: ["我被贴条了", "超速被拍了", "违停被罚款了。", "车被拖走了", "收到一条违章通知", "车窗上多了张罚单"]
    reply:
    - "这钱花得真窝火。你觉得罚得冤吗？"
    - "唉，这一下得罚多少？"
    - "先看清处理期限和照片，真有问题可以申请复核。"
shopping-going:
  mood: neutral
  act: plan
  en:
    say: ["I'm going shopping", "off to the supermarket", "I need to get groceries.", "i'm at the shops", "doing some online shopping", "heading to the mall later"]
    reply:
    - "What are you after?"
    - "Are you a list person, or do you see what happens?"
    - "May you come away with the thing you actually went for."
  zh:
    say: ["我要去逛街", "去趟超市", "得去买点菜。", "我在商场呢", "正在网上买东西", "待会儿去购物"]
    reply:
    - "这回打算买点什么？"
    - "你是照着清单买，还是看到什么买什么？"
    - "但愿别买了一堆，偏偏忘了本来要买的那样。"
shopping-bargain:
  mood: happy
  act: got
  en:
    say: ["I got a great bargain", "found it half price!", "I got an amazing deal in the sale.", "saved loads with a discount", "i picked up something really cheap", "snagged a brilliant deal online"]
    reply:
    - "Well hunted! What did you get?"
    - "Nice! Was it patience or pure luck?"
    - "Half the pleasure of a bargain is telling someone, so let's have the details."
  zh:
    say: ["捡了个大便宜", "半价买到了！", "打折买的，超划算。", "用优惠券省了好多", "淘到个特别便宜的好东西", "双十一抢到好价了"]
    reply:
    - "会买！入手了什么？"
    - "不错呀！是蹲了很久，还是碰巧赶上？"
    - "捡了便宜不跟人说，快乐少一半，快讲讲。"
shopping-overspent:
  mood: sad
  act: regret
  en:
    say: ["I spent too much money", "i bought stuff I don't need", "I regret that purchase.", "went overboard shopping again", "another impulse buy, I feel bad", "I blew my budget online"]
    reply:
    - "Shops work very hard to make that happen. Can any of it go back?"
    - "That after-feeling is no fun. What did you buy?"
    - "One splurge doesn't undo you. Check the return window, and go easy on yourself."
  zh:
    say: ["我花太多钱了", "又买了一堆没用的", "买完就后悔了。", "没忍住又剁手了", "冲动消费了，好心疼", "网购又超预算了"]
    reply:
    - "商家就是琢磨着让人忍不住的。还有能退的吗？"
    - "买完那阵心疼真不好受。都买了什么？"
    - "偶尔一次不至于怎样，看看退货期限，别太怪自己。"
shopping-parcel-trouble:
  mood: angry
  act: mishap
  en:
    say: ["my parcel hasn't arrived", "the delivery went missing", "My order came damaged.", "they sent me the wrong item", "the shop won't give me a refund", "i'm still waiting for my package, so annoying"]
    reply:
    - "Annoying, when you've kept your half of the deal. What has the seller said?"
    - "What a hassle. What did you order?"
    - "Save screenshots and ask the seller in writing to fix it by a date. If they don't, try the platform or your card provider."
  zh:
    say: ["快递一直没到", "我的包裹丢了", "收到的东西是坏的。", "商家发错货了", "卖家不给退款", "等快递等得烦死了"]
    reply:
    - "钱都付了还这么折腾，真烦。商家怎么说？"
    - "太闹心了。你买的是什么？"
    - "订单和聊天记录截好图，商家不解决就申请平台介入。"
life-lost-item:
  mood: fearful
  act: mishap
  en:
    say: ["I lost my wallet", "can't find my keys", "I've lost my phone.", "i think I left my bag on the bus", "my purse has gone missing", "I can't find my ID anywhere"]
    reply:
    - "That's a horrible lurch. Where do you last remember having it?"
    - "Take a breath and retrace your steps. Have you asked at the last place you were?"
    - "Check pockets and ring lost property. If bank cards or payment apps are involved, freeze them while you look."
  zh:
    say: ["我钱包丢了", "钥匙找不到了", "我手机丢了。", "包好像落在公交上了", "钱包不见了，急死了", "身份证怎么都找不着"]
    reply:
    - "心里肯定咯噔一下。最后一次见到是在哪儿？"
    - "先别急，顺着走过的路想一遍。刚去过的地方问了吗？"
    - "再翻翻口袋，问问失物招领。涉及银行卡或支付的，先挂失冻结。"
tech-phone-broken:
  mood: sad
  act: mishap
  en:
    say: ["I broke my phone", "cracked my screen", "My phone won't turn on.", "dropped my phone in water", "my phone has stopped working", "i smashed my phone"]
    reply:
    - "Oh no, so much of life is in there. Is it backed up?"
    - "That's a sickening moment. Have you got another way for people to reach you?"
    - "Get a repair quote before replacing it. If it's wet or swollen, keep it off and don't charge it."
  zh:
    say: ["我手机摔坏了", "屏幕碎了", "手机开不了机。", "手机掉水里了", "我的手机坏了", "手机被我摔得不能用了"]
    reply:
    - "哎呀，那么多东西都在里面。有备份吗？"
    - "真心疼。有备用机能先顶一下吗？"
    - "先问问维修价再考虑换。要是进了水或电池鼓包，千万别充电。"
tech-new-device:
  mood: happy
  act: got
  en:
    say: ["I got a new phone", "just bought a new laptop", "My new computer arrived!", "upgraded my phone at last", "i treated myself to a tablet", "setting up my shiny new phone"]
    reply:
    - "Nice! What did you go for?"
    - "What's the biggest improvement you've noticed?"
    - "Enjoy the battery life. Now for the ceremony of remembering every password."
  zh:
    say: ["我换新手机了", "刚买了台笔记本", "新电脑到了！", "终于把旧手机换了", "给自己买了个平板", "正在折腾新手机，开心"]
    reply:
    - "不错呀！选的哪一款？"
    - "用起来最让你满意的是哪一点？"
    - "好好享受这份流畅，接下来就是回忆各种密码的环节了。"
tech-computer-trouble:
  mood: angry
  act: mishap
  en:
    say: ["my computer is so slow", "my laptop keeps crashing", "The computer froze again.", "my pc is driving me mad", "this laptop takes forever to do anything", "my computer's playing up"]
    reply:
    - "They seem to sense when you're busy. Did it start after an update or a new program?"
    - "How irritating. Does a full restart help at all?"
    - "Back up anything important first. Then check free disk space and what's launching at start-up."
  zh:
    say: ["电脑太卡了", "笔记本老是死机", "电脑又卡住了。", "快被这台电脑气死了", "电脑干什么都慢半拍", "我的电脑又抽风了"]
    reply:
    - "它好像专挑人忙的时候闹。最近装过什么或者更新过吗？"
    - "真烦人。彻底重启一下有用吗？"
    - "先把重要文件备份好，再看看磁盘是不是满了、开机启动项多不多。"
tech-lost-work:
  mood: sad
  act: mishap
  en:
    say: ["I lost all my files", "my computer crashed and I hadn't saved", "I accidentally deleted my document.", "hours of work just vanished from my laptop", "my hard drive died", "all my photos are gone"]
    reply:
    - "Oh, that's sickening. Have you checked the bin, autosave and any cloud backup?"
    - "I'm so sorry. Could there be a copy in an email or on another device?"
    - "Avoid saving anything new to that drive for now. Lost files can sometimes be recovered if they aren't overwritten."
  zh:
    say: ["我的文件全没了", "电脑崩了，还没保存", "不小心把文档删了。", "做了几个小时的东西全丢了", "硬盘坏了", "照片全都不见了"]
    reply:
    - "太心疼了。回收站、自动保存和云端都看过了吗？"
    - "这真让人崩溃。聊天记录或邮箱里会不会有一份？"
    - "先别往那个盘里存新东西，没被覆盖的话，有时还能恢复。"
tech-internet-down:
  mood: angry
  act: mishap
  en:
    say: ["my wifi is down", "the internet is so slow", "My connection keeps dropping.", "no internet again, ugh", "the wifi here is terrible", "i can't get online"]
    reply:
    - "Luckily I don't need it. Is it every device, or just one?"
    - "How annoying. Have you tried unplugging the router for thirty seconds?"
    - "If restarting the router doesn't help, ask the provider about a fault. A phone hotspot can tide you over."
  zh:
    say: ["家里断网了", "网速太慢了", "网络老是掉线。", "又没网了，烦", "这WiFi信号太差了", "我连不上网"]
    reply:
    - "好在跟我聊天不用网。是所有设备都这样，还是就一台？"
    - "真耽误事。试过把路由器断电半分钟再开吗？"
    - "重启路由器还不行就问问运营商，急用可以先开手机热点。"
tech-password:
  mood: angry
  act: mishap
  en:
    say: ["I forgot my password", "i'm locked out of my account", "I can't log in, ugh.", "it keeps saying my password is wrong", "too many passwords to remember", "I can't remember my login"]
    reply:
    - "So tiresome. Have you tried the reset link on the official site?"
    - "Check caps lock and your browser's saved passwords first. Do you still have the recovery email or phone?"
    - "Once you're back in, a password manager will spare you next time. Don't type any passwords here, as chats are logged."
  zh:
    say: ["我忘记密码了", "账号被锁了", "死活登不上去。", "一直提示密码错误", "密码太多根本记不住", "想不起登录密码了"]
    reply:
    - "真折腾人。试过官方的找回密码了吗？"
    - "先看看大小写和浏览器存的密码。绑定的手机或邮箱还能用吗？"
    - "找回后可以用密码管理器。别把密码发在这儿，聊天是有记录的。"
advice-screen-time:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I spend less time on my phone", "how can i stop doomscrolling", "I'm on my phone too much, any tips?", "how to cut down on social media", "how do I stop watching short videos all night", "help me reduce my screen time"]
    reply:
    - "Add friction: log out, turn off notifications and charge it outside the bedroom. Which app gets you most?"
    - "Decide what you'll do instead and leave it within reach. A book on the pillow has a fighting chance."
    - "Start with one phone-free stretch, like meals or the last half hour before bed. When do you scroll most?"
  zh:
    say: ["怎么少玩手机", "一刷手机就停不下来怎么办", "手机瘾太大，有办法吗？", "怎么少刷社交软件", "怎么戒掉熬夜刷短视频", "想减少屏幕时间，该怎么做"]
    reply:
    - "给自己添点麻烦：关通知、退登录、别在床边充电。哪个软件最让你上头？"
    - "先想好不刷手机干什么，把它放在手边，比如枕头上放本书。"
    - "先定一段不碰手机的时间，比如吃饭或睡前半小时。你什么时候刷得最多？"
