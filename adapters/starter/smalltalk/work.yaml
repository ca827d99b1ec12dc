# Small talk scenes about jobs and working life, in English and Chinese. Model-written.
job-teacher:
  mood: neutral
  act: job
  en:
    say: ["I'm a teacher", "i teach at a school", "I work as a schoolteacher.", "teaching is my day job", "I've been a classroom teacher for years", "I teach kids for a living"]
    reply:
    - "A whole room to keep interested, every single day. What's your favourite thing to teach?"
    - "People remember a good teacher for decades. What drew you to it?"
    - "I suspect the lessons are the fun part and the marking is the price of admission."
  zh:
    say: ["我是老师", "我在学校教书", "本人教师一枚", "我的职业是教师。", "当老师好些年了", "我是教书的，天天跟学生打交道"]
    reply:
    - "能让一屋子学生听进去可是真本事。你最喜欢讲什么内容？"
    - "好老师能让人记一辈子。你当初怎么想到教书的？"
    - "外人光看见寒暑假，备课改作业的工夫可都在后头呢。"
job-nurse:
  mood: neutral
  act: job
  en:
    say: ["I'm a nurse", "i work in nursing", "I'm a registered nurse at a hospital.", "nurse here", "I've been working as a nurse for a while", "I do nursing for a living"]
    reply:
    - "Nurses are often the people patients remember best. What kind of patients do you look after?"
    - "That takes a clear head and very good shoes. How are your shifts?"
    - "So much of that job is noticing the small change before anyone else does."
  zh:
    say: ["我是护士", "我在医院做护理", "我是一名注册护士。", "干护理这行的", "当护士好几年了", "我的工作是护士"]
    reply:
    - "病人见得最多的就是你们了。你在哪个科室？"
    - "这活儿既要心细又要腿勤。你们夜班多吗？"
    - "病人有点什么变化，往往是护士第一个发现，责任可不小。"
job-doctor:
  mood: neutral
  act: job
  en:
    say: ["I'm a doctor", "i work as a physician", "I practise medicine.", "doctor here, I work at a hospital", "I'm a medical doctor by profession", "been a doctor for some years now"]
    reply:
    - "That's a lot of years of training behind one short sentence. What's your specialty?"
    - "Part science, part detective work, part listening. Which part do you enjoy most?"
    - "I imagine you can't get through a party without someone showing you a rash."
  zh:
    say: ["我是医生", "我在医院当大夫", "我是一名临床医生。", "做医生好多年了", "我的职业是医师", "我是给人看病的"]
    reply:
    - "这一路读书考试可不容易。你是哪个科的？"
    - "既要懂医术又要会沟通。你觉得哪样更难？"
    - "那亲戚朋友的体检报告，估计都先发到你这儿了。"
job-programmer:
  mood: neutral
  act: job
  en:
    say: ["I'm a software engineer", "i'm a programmer", "I write code for a living.", "I work as a developer", "software dev here", "my job is building software"]
    reply:
    - "Then you'll have theories about how I work. What sort of things do you build?"
    - "Hours of hunting, and the fix is one line. Which language do you mostly use?"
    - "Naming things and finding bugs: I hear the rest is mostly meetings."
  zh:
    say: ["我是程序员", "我是做软件开发的", "码农一个", "我靠写代码吃饭", "我是一名软件工程师。", "在公司搞开发的"]
    reply:
    - "那你看我大概一眼就看穿了。你主要做哪个方向？"
    - "查半天问题，最后只改一行。你平时用什么语言？"
    - "听说写代码不难，难的是让需求别再变。"
job-accountant:
  mood: neutral
  act: job
  en:
    say: ["I'm an accountant", "i work in accounting", "I do the books for a company.", "I'm a bookkeeper", "accountancy is my line of work", "I work in the accounts department"]
    reply:
    - "You get to see how a business really works. Is month end as hectic as people say?"
    - "There must be real satisfaction when it all balances. How did you get into it?"
    - "Everyone else has opinions about the business, and you have the receipts."
  zh:
    say: ["我是会计", "我是做财务的", "我在公司管账", "我在财务部上班。", "干会计好几年了", "我的工作就是做账报税"]
    reply:
    - "公司到底怎么样，你们最清楚。月底是不是特别忙？"
    - "账一次就对平的时候肯定很舒坦。你怎么入的这行？"
    - "差一分钱都得找半天，这份耐心不是谁都有的。"
job-lawyer:
  mood: neutral
  act: job
  en:
    say: ["I'm a lawyer", "i work as a solicitor", "I practise law.", "I'm an attorney", "I'm a lawyer at a small firm", "been in legal practice for years"]
    reply:
    - "I'll choose my words carefully, then. What area of law are you in?"
    - "Far more reading than the dramas let on, I gather. What do you like about it?"
    - "You may be the one person here who actually reads the terms and conditions."
  zh:
    say: ["我是律师", "我在律所工作", "我是一名执业律师。", "做律师好几年了", "我是帮人打官司的", "我的职业是律师"]
    reply:
    - "那我说话可得严谨点了。你主要做哪类案子？"
    - "电视里全是法庭辩论，现实中是不是看材料更多？"
    - "别人遇上最头疼的事才来找你，这工作很考验定力。"
job-chef:
  mood: neutral
  act: job
  en:
    say: ["I'm a chef", "i cook in a restaurant", "I work in a professional kitchen.", "I'm a line cook", "I cook for a living", "been a chef for years"]
    reply:
    - "Heat, speed and timing, all at once. What's the dish you're proudest of?"
    - "I always wonder this about chefs: what do you make for yourself after a shift?"
    - "You work hardest just when everyone else is relaxing. That takes stamina."
  zh:
    say: ["我是厨师", "我在饭店后厨炒菜", "我是个厨子", "我在餐厅掌勺。", "做厨师好多年了", "我靠做菜吃饭"]
    reply:
    - "火候和速度都得在线。你最拿手的是哪道菜？"
    - "我一直好奇，厨师下了班回家还愿意做饭吗？"
    - "别人的饭点就是你最忙的时候，自己吃饭怕是没个准点。"
job-sales:
  mood: neutral
  act: job
  en:
    say: ["I work in sales", "i'm a salesperson", "I'm a sales rep.", "my job is selling to clients", "I'm an account executive", "I've been doing sales for years"]
    reply:
    - "The good ones seem to listen more than they talk. What do you sell?"
    - "Hearing no all day and picking up the phone again is a skill. What keeps you going?"
    - "Closing a deal must feel great, right up until the target resets."
  zh:
    say: ["我是做销售的", "我是跑业务的", "我在公司当业务员。", "干销售好几年了", "我是销售顾问", "我的工作就是谈客户拿单子"]
    reply:
    - "厉害的销售往往特别会听。你是卖什么的？"
    - "被拒绝了还能接着谈，这心态就是本事。你怎么练出来的？"
    - "签单那一刻肯定痛快，就是到了下个月业绩又得从头算。"
job-retail:
  mood: neutral
  act: job
  en:
    say: ["I work in retail", "i'm a shop assistant", "I work on the till in a store.", "I'm a cashier", "I work in a shop", "my job's on the shop floor"]
    reply:
    - "You must meet every kind of person there is. What's the oddest thing a customer has asked?"
    - "On your feet and polite all day is harder than it looks. Do you get regulars?"
    - "I think everyone would be nicer after a month behind a counter."
  zh:
    say: ["我在店里当店员", "我是收银员", "我在商场做导购。", "我是做零售的", "我在门店上班", "我是营业员"]
    reply:
    - "那你什么样的人都见过了。碰到过特别有意思的顾客吗？"
    - "站一天还得笑脸迎人，不轻松。你们熟客多吗？"
    - "别人放假逛街的时候，估计正是你最忙的时候。"
job-waiting-staff:
  mood: neutral
  act: job
  en:
    say: ["I'm a waiter", "i'm a waitress", "I wait tables.", "I work as a server in a restaurant", "I do front of house at a cafe", "I serve customers at a little bistro"]
    reply:
    - "Memory, balance and diplomacy in one job. What's your busiest time?"
    - "You must get very good at reading people. Can you spot a tricky table straight away?"
    - "Making a rush look calm is a proper performance."
  zh:
    say: ["我是服务员", "我在餐厅端盘子", "我在饭店做前厅。", "我在咖啡馆当服务生", "我在餐馆负责点单上菜", "做餐饮服务的"]
    reply:
    - "记性、腿脚、眼力见儿，一样都不能少。你们几点最忙？"
    - "天天招呼客人，是不是一眼就能看出谁好说话？"
    - "高峰期还能忙而不乱，那可是真功夫。"
job-driver:
  mood: neutral
  act: job
  en:
    say: ["I drive for a living", "i'm a lorry driver", "I'm a taxi driver.", "I work as a bus driver", "I'm a professional driver", "i'm a trucker"]
    reply:
    - "You must know roads the map has barely heard of. Do you have a favourite stretch?"
    - "That's a lot of hours of concentration. How do you unwind afterwards?"
    - "I expect you can predict another driver's bad decision before they've made it."
  zh:
    say: ["我是司机", "我是开货车的", "我开出租。", "我是跑网约车的", "我是公交车司机", "我靠开车挣钱"]
    reply:
    - "那你认路怕是比导航还准。最喜欢跑哪一段？"
    - "一开就是好几个小时，挺费神的。收车后怎么放松？"
    - "天天在路上，什么样的开法你估计都见识过了。"
job-delivery:
  mood: neutral
  act: job
  en:
    say: ["I'm a courier", "i deliver parcels", "I do food delivery.", "I work as a delivery rider", "I'm a postman", "doing deliveries is my job"]
    reply:
    - "People are nearly always pleased to see you, at least. How many stops do you do in a day?"
    - "You must know every shortcut and broken doorbell. What's your patch like?"
    - "Out in all weathers so the rest of the town can stay in. That's real work."
  zh:
    say: ["我是送外卖的", "我是快递员", "我在跑外卖。", "我是骑手", "我的工作是送快递", "我是做配送的"]
    reply:
    - "风里来雨里去的，不容易。你一天大概送多少单？"
    - "附近的近道你肯定门儿清。最怕送哪种地方？"
    - "大家能不出门全靠你们，赶时间也要注意安全啊。"
job-engineer:
  mood: neutral
  act: job
  en:
    say: ["I'm an engineer", "i work in engineering", "I'm a mechanical engineer.", "I work as a civil engineer", "electrical engineer here", "engineering is my profession"]
    reply:
    - "When you do it well, nobody notices a thing. What are you working on?"
    - "Were you the sort of child who took things apart?"
    - "The gap between the drawing and the real thing must be where all the stories are."
  zh:
    say: ["我是工程师", "我是搞工程的", "我是机械工程师。", "我做土木工程", "我是电气工程师", "我在单位做工程技术"]
    reply:
    - "东西稳稳当当不出事，就是你们的功劳。最近在做什么项目？"
    - "你小时候是不是就爱拆东西研究？"
    - "从图纸到实物，中间的故事肯定不少。"
job-designer:
  mood: neutral
  act: job
  en:
    say: ["I'm a designer", "i do graphic design", "I work as a UX designer.", "I design things for a living", "I'm a designer at an agency", "my job is visual design"]
    reply:
    - "Making something look effortless takes ages. What kind of project do you enjoy most?"
    - "Can you still read a menu without judging the font?"
    - "I hope nobody has asked you to make the logo bigger this week."
  zh:
    say: ["我是设计师", "我是做平面设计的", "我做UI设计。", "我在公司当美工", "干设计好几年了", "我的工作是视觉设计"]
    reply:
    - "看着简单的东西往往最费工夫。你最喜欢做哪类项目？"
    - "你走在街上会不会忍不住挑招牌的字体？"
    - "但愿你最近没听到那句“还是用第一版吧”。"
job-trades:
  mood: neutral
  act: job
  en:
    say: ["I'm an electrician", "i'm a plumber", "I work in construction.", "I'm a builder", "I'm a carpenter by trade", "I'm a tradesman, I work on houses"]
    reply:
    - "You finish the day with something to point at. How did you learn the trade?"
    - "What's the worst bit of DIY you've been called in to fix?"
    - "Skilled hands are something everyone needs sooner or later, usually urgently."
  zh:
    say: ["我是电工", "我是做水电的", "我在工地干活。", "我是搞装修的", "我是木工", "我是建筑工人"]
    reply:
    - "干完活成果看得见摸得着。你这手艺是跟谁学的？"
    - "这行靠的是真本事。你碰到过最棘手的活是什么？"
    - "活儿细不细，住上几年就知道，好师傅到哪儿都抢手。"
job-civil-servant:
  mood: neutral
  act: job
  en:
    say: ["I'm a civil servant", "i work for the government", "I work for the local council.", "I have a public sector job", "I'm in public administration", "I work in a government department"]
    reply:
    - "Much of that work only gets noticed when it stops. What area do you deal with?"
    - "What do people get most wrong about your job?"
    - "Somebody has to turn the big announcements into things that actually work."
  zh:
    say: ["我是公务员", "我在体制内工作", "我在政府部门上班。", "我在事业单位", "我在机关工作", "我在街道办上班"]
    reply:
    - "外人都说稳定，忙不忙只有自己知道。你主要负责哪一块？"
    - "你觉得大家对这份工作最大的误解是什么？"
    - "很多事看着琐碎，可件件都连着别人的日子。"
job-police:
  mood: neutral
  act: job
  en:
    say: ["I'm a police officer", "i'm a cop", "I work for the police.", "I'm in law enforcement", "I've been on the police force for years", "I'm a policewoman"]
    reply:
    - "You often meet people on their hardest day. What made you join?"
    - "Is there as much paperwork as I suspect?"
    - "Staying calm when nobody else is must be half the job."
  zh:
    say: ["我是警察", "我在派出所工作", "我是一名民警。", "我在公安系统上班", "当警察好几年了", "我是干警察这行的"]
    reply:
    - "大家一有急事就想到你们。你当初为什么选这行？"
    - "真实的工作跟电视剧里差别大吗？"
    - "别人越慌你越得稳，这份定力不简单。"
job-farmer:
  mood: neutral
  act: job
  en:
    say: ["I'm a farmer", "i work on a farm", "I run a small farm.", "farming is my living", "I farm with my family", "I work in agriculture"]
    reply:
    - "The weather is your boss, and it never explains itself. What do you grow or raise?"
    - "Which season keeps you busiest on the farm?"
    - "Grower, mechanic and accountant in one. People underestimate how much farmers have to know."
  zh:
    say: ["我是农民", "我在家务农", "我经营一个小农场。", "我是搞农业的", "我在农场干活", "我们家靠种地为生"]
    reply:
    - "这行得看老天爷的脸色。你那儿主要种什么、养什么？"
    - "一年里头你哪个季节最忙？"
    - "懂天气、懂土地还得懂行情，这里面学问大着呢。"
job-marketing:
  mood: neutral
  act: job
  en:
    say: ["I work in marketing", "i'm in advertising", "I'm a marketing manager.", "I do social media for a brand", "I run ad campaigns for a living", "my job is digital marketing"]
    reply:
    - "Getting anyone's attention is hard these days. What are you promoting?"
    - "Do adverts still work on you, now you know the tricks?"
    - "Half psychology, half spreadsheets, and everybody thinks they could write the slogan."
  zh:
    say: ["我是做市场营销的", "我在广告公司上班", "我做新媒体运营。", "我在市场部工作", "我是做品牌推广的", "我是搞营销策划的"]
    reply:
    - "现在想让人多看一眼可太难了。你推的是什么产品？"
    - "懂了套路以后，你自己还会被种草吗？"
    - "既要有点子又要盯数据，热点还专挑下班时间来。"
job-banking:
  mood: neutral
  act: job
  en:
    say: ["I work at a bank", "i'm in banking", "I work in finance.", "I'm a financial analyst", "I'm a bank teller", "my job's in financial services"]
    reply:
    - "Money shows you a lot about people. What does a normal day look like for you?"
    - "Has the job changed how you handle your own money?"
    - "I bet friends ask you for investment tips, whatever your actual role is."
  zh:
    say: ["我在银行上班", "我是做金融的", "我是银行柜员。", "我是金融分析师", "我在金融行业工作", "我是银行的客户经理"]
    reply:
    - "天天跟钱打交道，一点都马虎不得。你一天一般怎么过？"
    - "干了这行，你自己花钱的习惯变了吗？"
    - "不管你具体做什么，亲戚大概都爱问你该买什么理财。"
job-own-business:
  mood: neutral
  act: job
  en:
    say: ["I run my own business", "i'm self-employed", "I'm a freelancer.", "I work for myself", "I own a small company", "I'm my own boss"]
    reply:
    - "So you're the boss and the entire support staff. What line of work is it?"
    - "What made you decide to go it alone?"
    - "The freedom is real, and so is chasing the invoices."
  zh:
    say: ["我自己做生意", "我是自由职业", "我自己开了家小公司。", "我是个体户", "我在自己创业", "我给自己打工"]
    reply:
    - "那就是老板员工一肩挑了。你做的是哪一行？"
    - "当初是什么让你下决心自己干的？"
    - "自由是真自由，操心也是真操心。"
work-love-job:
  mood: happy
  act: like
  en:
    say: ["I love my job", "i really enjoy my work", "My job is honestly great.", "I actually look forward to going to work", "work's been so rewarding lately", "I'm so happy in this job"]
    reply:
    - "That's worth a lot, given how many hours it takes up. What's the best part?"
    - "Lovely to hear. Is it the work itself or the people?"
    - "Plenty of people search for years for that. I'd like to hear what a really good day looks like."
  zh:
    say: ["我很喜欢我的工作", "上班还挺开心的", "这份工作我特别满意。", "我每天都挺期待去上班", "最近工作特别有成就感", "我太爱现在这份工作了"]
    reply:
    - "能喜欢自己的工作太难得了。最喜欢哪一点？"
    - "真好！是事情有意思，还是同事合得来？"
    - "一天那么多时间都在工作，干得开心可是赚到了。"
work-hate-job:
  mood: angry
  act: annoyed
  en:
    say: ["I hate my job", "my job sucks", "I can't stand working here any more.", "so fed up with this job", "I'm sick of my work", "this job is driving me mad"]
    reply:
    - "That's a lot of your week to spend fed up. What's the worst part?"
    - "Has it always been this bad, or did something change?"
    - "Go ahead and vent. Sometimes it helps to work out whether it's the work, the people or the place."
  zh:
    say: ["我讨厌我的工作", "这破班一天都不想上了", "这份工作我真是受够了。", "上班烦死了", "越来越厌恶这份工作", "这工作快把我逼疯了"]
    reply:
    - "天天耗在不喜欢的事上，确实憋屈。最烦的是哪一点？"
    - "是一直都这样，还是最近有什么变化？"
    - "想吐槽就说吧，咱们也理一理，到底是事烦还是人烦。"
work-boring:
  mood: sad
  en:
    say: ["my job is so boring", "I feel stuck in a dead-end job", "Work is the same thing every day.", "i'm not learning anything at work", "my work feels pointless", "my career is going nowhere"]
    reply:
    - "Too little challenge can drain you as much as too much. What would you rather be doing?"
    - "When did work last hold your interest?"
    - "Feeling stuck can mean you've outgrown the role. It's worth noticing which tasks still wake you up."
  zh:
    say: ["工作好无聊", "感觉这份工作没前途", "每天上班都在重复。", "在公司学不到东西", "觉得自己的工作没意义", "事业一直原地踏步"]
    reply:
    - "没盼头的重复也很消耗人。你更想做点什么？"
    - "上一次觉得工作有意思，是在做什么？"
    - "也可能是你已经比这个岗位走得远了，留意一下还有什么事能让你来劲。"
work-good-day:
  mood: happy
  act: enjoyed
  en:
    say: ["I had a great day at work", "work went really well today", "Such a productive day at the office!", "got loads done at work today", "good shift today", "everything went smoothly at work for once"]
    reply:
    - "Those days are worth savouring. What went right?"
    - "Good to hear! What are you most pleased to have done?"
    - "Finishing work with that feeling makes the rest of the day better too."
  zh:
    say: ["今天工作特别顺", "今天上班效率超高", "今天在公司过得很开心。", "今天的活儿干得真漂亮", "难得上班这么顺利", "今天搞定了好多工作"]
    reply:
    - "这种日子值得回味一下。哪件事最顺？"
    - "真不错！打算怎么犒劳自己？"
    - "带着这种心情下班，路都显得短一些。"
work-bad-day:
  mood: sad
  act: low
  en:
    say: ["I had a bad day at work", "work was awful today", "Rough shift.", "everything went wrong at work today", "what a horrible day at the office", "today at work really got me down"]
    reply:
    - "I'm sorry, those days follow you home. What happened?"
    - "Was it one big thing or a pile of small ones?"
    - "You can put some of it down here. Start with whichever bit is still bothering you."
  zh:
    say: ["今天上班太不顺了", "今天工作糟透了", "今天在公司过得很难受。", "上了一天班，事事不顺", "今天这班上得真丧", "今天工作搞得我心情很差"]
    reply:
    - "辛苦了，这种日子最磨人。出什么事了？"
    - "是碰上一件大事，还是小事全赶一块儿了？"
    - "在这儿倒倒苦水吧，从最堵心的那件说起。"
work-at-work-now:
  mood: neutral
  act: doing
  en:
    say: ["I'm at work", "at the office right now", "I'm on my break at work.", "just sitting at my desk at work", "im working at the moment", "chatting to you in the middle of my shift"]
    reply:
    - "I'll keep it brief and look professional. How's the day going?"
    - "What's on the list for today?"
    - "A few minutes away from a task often helps it along. That's our story, anyway."
  zh:
    say: ["我在上班", "正在公司呢", "上班摸鱼中", "我现在在工位上。", "工作间隙歇一会儿", "趁上班有空来聊两句"]
    reply:
    - "那咱们低调点聊。今天忙不忙？"
    - "今天手头都有些什么活儿？"
    - "歇几分钟换换脑子，也算是为了工作嘛。"
work-finished-for-day:
  mood: neutral
  act: did
  en:
    say: ["just finished work", "I just got home from work", "I've clocked off for the day.", "done with work for today", "leaving the office now", "my shift just ended"]
    reply:
    - "The rest of the day is yours. How did it go?"
    - "What's the first thing you do to switch off?"
    - "Work can look after itself until next time. Go and get comfortable."
  zh:
    say: ["刚下班", "我下班到家了", "今天的班上完了。", "收工了", "正准备从公司走", "刚交完班"]
    reply:
    - "辛苦啦，剩下的时间归你了。今天过得怎么样？"
    - "下班后你一般先干点什么？"
    - "工作先放一边，好好缓口气吧。"
work-dread-going:
  mood: sad
  act: overwhelmed
  en:
    say: ["I don't want to go to work", "ugh, work tomorrow", "I've got the Monday blues.", "can't face going in to work", "wish i didn't have to go back to work", "the thought of work makes my heart sink"]
    reply:
    - "The run-up can feel worse than the day. Is it something in particular, or just wanting more rest?"
    - "I don't blame you. What small thing could you look forward to afterwards?"
    - "You needn't be brilliant every day. Turning up and doing one thing at a time counts."
  zh:
    say: ["不想上班", "唉，明天又要上班", "周一综合征犯了", "一想到上班就没劲。", "真不想回去上班啊", "完全提不起精神去公司"]
    reply:
    - "太能理解了。是没歇够，还是有不想面对的事？"
    - "给下班后留个小盼头吧。你想安排点什么？"
    - "不用天天都状态满分，人到了，一件件做就行。"
boss-annoying:
  mood: angry
  act: annoyed
  en:
    say: ["my boss is so annoying", "I can't stand my manager", "My boss is a nightmare.", "i have a terrible boss", "my supervisor is driving me up the wall", "my manager is completely unreasonable"]
    reply:
    - "A bad boss can sour a perfectly good job. What have they been doing?"
    - "It's extra wearing when you can't say what you think. Are they like this with everyone?"
    - "Say it here, where it can't end up in your appraisal."
  zh:
    say: ["我老板太烦人了", "受不了我们领导", "我的上司简直是噩梦。", "摊上个奇葩领导", "主管快把我气死了", "我们经理根本不讲理"]
    reply:
    - "领导不省心，好工作也变难熬。对方干什么了？"
    - "有气还不能当面说，最憋屈了。对别人也这样吗？"
    - "在公司不方便说的，就在这儿说个痛快。"
boss-micromanages:
  mood: angry
  act: annoyed
  en:
    say: ["my boss micromanages everything", "my manager checks every little thing I do", "My boss is always looking over my shoulder.", "i'm sick of being micromanaged", "my manager wants updates every hour", "my boss won't trust me to do my own job"]
    reply:
    - "It's hard to do good work while being watched doing it. Has it always been like this?"
    - "That would wear anyone down. What would you most like to be left to handle?"
    - "A short update before they ask sometimes buys breathing room. Annoying, but it puts the timing in your hands."
  zh:
    say: ["领导什么都要管", "老板天天盯着我干活", "一点小事上司都要过问，烦。", "领导管得太细了", "经理一会儿就来问一次进度", "老板根本不放手让我做事"]
    reply:
    - "被人盯着，会做的事都做不顺。一直都这样吗？"
    - "不被信任确实窝火。你最希望哪块能自己做主？"
    - "可以试试固定时间主动报进度，对方心里有底，可能就问得少了。"
boss-told-off:
  mood: sad
  act: conflict
  en:
    say: ["my boss told me off", "I got yelled at by my manager", "My boss criticised me in front of everyone.", "got a dressing-down at work", "my manager tore my work apart", "i feel awful, my boss had a go at me"]
    reply:
    - "That stings, and it tends to replay for hours. What was it about?"
    - "I'm sorry. Did any of it feel fair to you?"
    - "Even when there's a point to make, you deserve to hear it respectfully. Give yourself time before you respond."
  zh:
    say: ["被领导骂了", "今天挨老板批了", "领导当着大家的面说我。", "被上司训了一顿，好难受", "我做的东西被经理批得一文不值", "又被主管数落了"]
    reply:
    - "挨了说，心里肯定不好受。是因为什么事？"
    - "委屈你了。你觉得那些话说得公道吗？"
    - "有问题也该好好说。先缓一缓，不用急着回应。"
boss-praised-me:
  mood: happy
  act: good_news
  en:
    say: ["my boss praised my work", "I got great feedback from my manager", "My performance review went really well.", "boss said i did a brilliant job", "I got a shout-out at work", "my manager told me how much they value me"]
    reply:
    - "It's good when the effort gets seen. What did they pick out?"
    - "Well earned, I'm sure. Did you see it coming?"
    - "Write down what they said. It's handy on bad days and in pay talks."
  zh:
    say: ["领导夸我了", "今天被老板表扬了", "我的绩效评价特别好。", "上司说我干得漂亮", "在公司被点名表扬了", "经理很认可我的工作"]
    reply:
    - "努力被看见的感觉真好。夸你哪一点了？"
    - "真棒！听到的时候是不是得忍着笑？"
    - "把这次记下来，写总结、谈加薪都用得上。"
colleagues-lovely:
  mood: happy
  act: praise_thing
  en:
    say: ["my colleagues are lovely", "I work with a great team", "I get on really well with my coworkers.", "the people at my work are the best", "love my teammates at the office", "everyone at work is so supportive"]
    reply:
    - "Good people make even dull work bearable. What do you like most about them?"
    - "That's luck worth having. Who makes you laugh the most?"
    - "It never appears in the job advert, yet it's often why people stay."
  zh:
    say: ["我同事人都很好", "我们团队氛围特别棒", "我和同事很合得来。", "公司里的人都超好", "好喜欢我的同事们", "同事都特别照顾我"]
    reply:
    - "同事好，上班就轻松一半。你最喜欢他们哪一点？"
    - "这可是好运气。你们组谁最逗？"
    - "这种福利招聘启事上不写，却最能留住人。"
colleague-annoying:
  mood: angry
  act: annoyed
  en:
    say: ["my coworker is so annoying", "I can't stand one of my colleagues", "A colleague keeps getting on my nerves.", "someone at work is driving me crazy", "i have to work with a really rude person", "the person at the next desk is unbearable"]
    reply:
    - "And you don't even get to choose them. What do they do?"
    - "Small things get big when it's every day. How closely do you have to work together?"
    - "You don't owe them friendship. Polite and brief is a perfectly good working relationship."
  zh:
    say: ["我同事好烦", "有个同事我真受不了", "办公室有个人老惹我。", "被同事气死了", "天天得跟一个没礼貌的人共事", "隔壁工位的人太讨厌了"]
    reply:
    - "同事没法挑，还得天天见。对方怎么招你了？"
    - "小事天天来也够受的。你们工作上交集多吗？"
    - "不用勉强做朋友，客客气气把事办完就够了。"
colleague-not-pulling-weight:
  mood: angry
  act: annoyed
  en:
    say: ["my coworker never does their share", "I keep doing other people's work", "My colleague dumps everything on me.", "i'm carrying the whole team", "sick of covering for a lazy colleague", "people at work keep passing their tasks to me"]
    reply:
    - "Being reliable shouldn't be punished with extra work. Does your manager know who's doing what?"
    - "No wonder you're cross. What happens if you say no?"
    - "Try putting who owns each task in writing. Gaps are much harder to hide on a list."
  zh:
    say: ["同事老把活推给我", "我总在替别人干活", "同事天天划水，事全是我做。", "整个组就我一个人在干", "受够了给同事收拾烂摊子", "同事又甩活儿给我了"]
    reply:
    - "靠谱不该变成多干活的理由。领导知道实际分工吗？"
    - "换谁都有气。你试过直接说手头排满了吗？"
    - "把谁负责什么写清楚发到群里，再想推就没那么容易了。"
colleague-took-credit:
  mood: angry
  act: conflict
  en:
    say: ["my colleague took credit for my work", "someone at work stole my idea", "My boss presented my work as their own.", "i did the work and a coworker got the praise", "they left my name off my own project", "a teammate passed my idea off as theirs"]
    reply:
    - "That's galling after the effort you put in. Who else knows it was yours?"
    - "You've every reason to be cross. Has it happened before?"
    - "Keep your drafts and messages. A calm follow-up saying what you contributed can set the record straight."
  zh:
    say: ["同事抢了我的功劳", "我的点子被同事偷了", "领导把我的成果说成自己的。", "活是我干的，受表扬的是别人", "我做的项目居然没署我的名", "同事拿我的方案去邀功"]
    reply:
    - "辛苦半天成了别人的，太气人了。还有谁知道是你做的？"
    - "这事生气很正常。以前也发生过吗？"
    - "草稿和聊天记录先留好，找机会平静地把你做的部分讲清楚。"
meetings-too-many:
  mood: angry
  act: annoyed
  en:
    say: ["I have too many meetings", "stuck in pointless meetings all day", "That meeting could have been an email.", "back to back calls again, ugh", "i can't get anything done for all the meetings", "I'm so sick of meetings"]
    reply:
    - "And the real work waits politely until they're over. How many actually need you?"
    - "Does anything ever get decided in them?"
    - "Try booking a block in your own calendar. People respect a fake meeting more than real work."
  zh:
    say: ["会太多了", "开了一天没用的会", "一句话的事非要开个会。", "一个会接一个会，烦", "光开会了，活都没空干", "真是受够开会了"]
    reply:
    - "会开完了，活还原封不动等着。有几个是真需要你的？"
    - "耗这么多时间，最后有结论吗？"
    - "试试在日历上先占一段干活的时间，能挡一个是一个。"
work-overtime:
  mood: sad
  act: overwhelmed
  en:
    say: ["I have to work late again", "so much overtime lately", "I've been working twelve-hour days.", "working through the weekend again", "i never leave the office on time", "these long hours are wearing me out"]
    reply:
    - "That leaves very little of the week for you. Is there an end in sight?"
    - "Long hours add up. Have you managed to eat properly?"
    - "If it's become normal, that's a workload problem, and no failing of yours. Guard your sleep where you can."
  zh:
    say: ["又要加班", "最近天天加班", "每天工作十二个小时，好累。", "周末还得加班", "从来没准点下过班", "996快熬不住了"]
    reply:
    - "自己的时间都被挤没了。这阵子什么时候能忙完？"
    - "辛苦了，忙成这样，顾得上好好吃饭吗？"
    - "老加班多半是活排得太多，不是你不行。能睡的时候尽量多睡会儿。"
work-burnout:
  mood: sad
  act: overwhelmed
  en:
    say: ["I'm burnt out from work", "work has completely drained me", "I think I have burnout.", "i have nothing left to give at my job", "even weekends don't recharge me for work any more", "my job is exhausting me"]
    reply:
    - "Running on empty is miserable. How long has it been like this?"
    - "I'm sorry. Is there any chance of some real time off?"
    - "Burnout seldom eases through trying harder. Something needs to come off your plate, and a doctor is worth seeing if it lingers."
  zh:
    say: ["工作把我掏空了", "我好像职业倦怠了", "上班上得身心俱疲。", "对工作一点力气都没有了", "休完周末还是累得不想工作", "这份工作太耗人了"]
    reply:
    - "一直硬撑着，太辛苦了。这样多久了？"
    - "你是真的需要歇歇了。有可能请几天假吗？"
    - "倦怠靠咬牙很难扛过去，得减点负担。一直缓不过来的话，也去看看医生。"
work-deadline:
  mood: fearful
  act: overwhelmed
  en:
    say: ["I have a huge deadline at work", "I'm not going to finish this project in time", "My work deadline is stressing me out.", "so behind on a report for my boss", "the client needs it soon and i'm nowhere near done", "too many work deadlines at once"]
    reply:
    - "Let's shrink it. What's the one part that absolutely has to be done?"
    - "Pressure makes everything look equally urgent. How much is left?"
    - "If it might slip, say so early and offer a new date. People take that far better than a surprise."
  zh:
    say: ["项目快到截止日期了，好慌", "工作要来不及交了", "被工作的deadline压得喘不过气。", "给老板的报告还差好多", "客户催得急，我还没做完", "好几个活同时要交，急死了"]
    reply:
    - "先别慌，哪一部分是非交不可的？"
    - "一着急就觉得样样都急。现在还剩多少？"
    - "真赶不上就早点说，顺便给个新时间，比拖到最后强得多。"
work-mistake:
  mood: sad
  act: regret
  en:
    say: ["I made a big mistake at work", "i messed up at work today", "I feel terrible about an error I made on the job.", "I screwed up an important task for my boss", "my mistake caused trouble for the whole team", "really dropped the ball at work"]
    reply:
    - "That sinking feeling is horrible. Can any of it still be put right?"
    - "Everyone who does real work has a day like this. What happened?"
    - "Own it early and bring a fix if you can. People tend to remember how you handled it."
  zh:
    say: ["我工作上犯了个大错", "今天上班搞砸了", "工作出了差错，很自责。", "把领导交代的事办砸了", "我的失误连累了整个组", "在公司捅娄子了"]
    reply:
    - "那种心里一沉的感觉真不好受。现在还能补救吗？"
    - "干活的人都有失手的时候。是怎么回事？"
    - "早点说明，再带上补救办法，大家更看重的往往是你怎么处理。"
work-presentation-nerves:
  mood: fearful
  act: worry
  en:
    say: ["I'm nervous about my presentation", "i have to give a talk and I'm terrified", "Public speaking scares me.", "dreading presenting to the whole team", "I'm scared I'll freeze during my speech", "got to present at work and my stomach's in knots"]
    reply:
    - "Nerves show far less than they feel. What do you have to talk about?"
    - "Which worries you more, the speaking or the questions?"
    - "Rehearse your first minute aloud until it's automatic. Once you're through that, it usually gets easier."
  zh:
    say: ["要做汇报了，好紧张", "得上台讲话，我好怕", "我特别怕当众发言。", "一想到要给全组做演示就慌", "怕演讲的时候脑子一片空白", "马上要述职，心里直打鼓"]
    reply:
    - "你心里的紧张，台下其实看不出多少。要讲什么内容？"
    - "你更怕自己讲的部分，还是别人提问？"
    - "把开头一分钟出声练熟，开头顺了，后面一般就稳了。"
job-hunting:
  mood: neutral
  act: doing
  en:
    say: ["I'm looking for a job", "job hunting at the moment", "I've started applying for new roles.", "i'm on the lookout for work", "been sending out my CV", "I'm searching for a new position"]
    reply:
    - "That's a job in itself. What sort of role are you after?"
    - "What matters most to you in the next one?"
    - "Tell people you know that you're looking. An introduction often gets further than a form."
  zh:
    say: ["我在找工作", "最近在求职", "我开始投简历了。", "正在看新的工作机会", "这几天在刷招聘网站", "我在物色下一份工作"]
    reply:
    - "找工作本身就像上班。你想找什么方向的？"
    - "下一份工作你最看重什么？"
    - "也跟熟人说一声，有人内推往往比海投管用。"
job-hunt-no-luck:
  mood: sad
  act: setback
  en:
    say: ["I can't find a job", "nobody replies to my applications", "I've been unemployed for months.", "applied to so many jobs and heard nothing", "the job search is getting me down", "i'm losing hope of ever getting hired"]
    reply:
    - "All that effort with so little back is hard on anyone. What kind of work are you trying for?"
    - "I'm sorry, it's a grinding process. How are you holding up?"
    - "A slow search isn't a measure of your worth. Give it set hours, and let yourself stop when they're done."
  zh:
    say: ["找不到工作", "投的简历都石沉大海", "我已经待业好几个月了。", "投了好多家都没回音", "找工作找得好灰心", "感觉没有公司会要我"]
    reply:
    - "一直使劲却没结果，太磨人了。你在找哪类工作？"
    - "这段日子不好熬，你自己状态还好吗？"
    - "一时没找到不代表你不行。每天定个时间投，其余时候让自己喘口气。"
job-interview-soon:
  mood: neutral
  act: plan
  en:
    say: ["I have a job interview tomorrow", "got an interview coming up", "I'm interviewing for a new role on Friday.", "a company has asked me in for an interview", "i'm preparing for a job interview", "my interview is next week"]
    reply:
    - "Good luck! What's the role?"
    - "They already like you on paper. Which question do you most want to be ready for?"
    - "Have one story ready about a problem you solved. It fits half the questions they ask."
  zh:
    say: ["我明天有个面试", "马上要去面试了", "周五要去一家公司面试。", "有公司约我面试", "我在准备求职面试", "面试安排在下周"]
    reply:
    - "祝你顺利！面的是什么岗位？"
    - "简历这关已经过了。你最想提前准备哪个问题？"
    - "备好一个你解决难题的例子，好多问题都能用上。"
job-interview-nerves:
  mood: fearful
  act: worry
  en:
    say: ["I'm so nervous about my interview", "job interviews terrify me", "I'm scared I'll go blank in the interview.", "panicking about this job interview", "what if i mess up my interview", "my interview is soon and I feel sick with nerves"]
    reply:
    - "Interviewers expect nerves, and they're hoping you'll be good. Which part worries you most?"
    - "It matters to you, so of course you're tense. Could you rehearse aloud with someone?"
    - "You're allowed to pause and say you'd like a moment to think. It comes across as thoughtful."
  zh:
    say: ["面试好紧张", "我特别怕面试", "担心面试的时候卡壳。", "快面试了，慌得不行", "万一面试搞砸了怎么办", "一想到面试就手心冒汗"]
    reply:
    - "面试官见惯了紧张的人，不要紧的。你最担心哪个环节？"
    - "在乎才会紧张。能找个人陪你模拟一遍吗？"
    - "卡住了就说“我想一下”，停几秒完全没问题。"
job-interview-went-well:
  mood: happy
  act: achievement
  en:
    say: ["my interview went really well", "I think I nailed the interview", "The job interview was great!", "i got through to the next round of interviews", "the interviewers seemed to like me", "came out of my interview feeling good"]
    reply:
    - "That's a good feeling to walk out with. When do you hear more?"
    - "Well done! Which answer were you happiest with?"
    - "Note down what they asked while it's fresh. It'll help with whatever comes next."
  zh:
    say: ["面试很顺利", "感觉这次面试稳了", "今天面试发挥得特别好！", "我进下一轮面试了", "面试官好像挺喜欢我", "面完感觉很不错"]
    reply:
    - "太好了！说什么时候给下一步消息了吗？"
    - "不错呀！哪个问题你答得最满意？"
    - "趁还记得，把问过的题记下来，后面用得上。"
job-interview-went-badly:
  mood: sad
  act: setback
  en:
    say: ["I bombed my interview", "the interview went badly", "I think I blew the job interview.", "i froze in my interview", "couldn't answer half the interview questions", "that was my worst interview ever"]
    reply:
    - "Oh, that's a rotten feeling. Which bit keeps replaying?"
    - "I'm sorry. What do you wish you'd had the chance to say?"
    - "You noticed every stumble, and they may not have. Either way, one interview is a tiny sample of you."
  zh:
    say: ["面试搞砸了", "今天面试表现很差", "感觉这次面试凉了。", "面试的时候脑子一片空白", "面试好多题都没答上来", "从没面得这么烂过"]
    reply:
    - "唉，这滋味不好受。哪一段让你最放不下？"
    - "先别太怪自己。有什么是你想说却没说出来的？"
    - "自己回想总会放大失误，一场面试也说明不了你的全部。"
job-rejected:
  mood: sad
  act: setback
  en:
    say: ["I didn't get the job", "got a rejection email from the company", "They gave the job to someone else.", "i was turned down after the interview", "my job application was rejected", "no offer in the end"]
    reply:
    - "I'm sorry. It hurts when you've started picturing yourself there. Was it one you really wanted?"
    - "That's a hard message to get. How are you taking it?"
    - "Be disappointed for a bit. When you're ready, asking for feedback can get you something useful out of it."
  zh:
    say: ["我没被录用", "收到公司的拒信了", "那个岗位给了别人。", "面试没通过", "应聘被刷了", "最后还是没拿到offer"]
    reply:
    - "花了心思却没成，肯定失落。是很想去的那家吗？"
    - "收到这种消息真难受。你现在还好吗？"
    - "难过一会儿没关系，等缓过来，可以问问对方有什么反馈。"
job-got-offer:
  mood: happy
  act: achievement
  en:
    say: ["I got the job!", "i got a job offer", "They hired me.", "just landed a new job", "I've been offered the position", "finally found a job"]
    reply:
    - "Congratulations! What will you be doing?"
    - "They picked you! Who did you tell first?"
    - "Wonderful news. Enjoy the part where you can close all those job tabs."
  zh:
    say: ["我拿到offer了！", "我被录用了", "我找到工作了。", "新工作定下来了", "公司通知我入职了", "终于有工作啦"]
    reply:
    - "恭喜恭喜！是做什么的岗位？"
    - "太棒了！这个好消息你第一个告诉了谁？"
    - "真替你高兴，招聘软件总算可以先放一边了。"
job-starting-new:
  mood: neutral
  act: plan
  en:
    say: ["I'm starting a new job", "first day at my new job on Monday", "I've just joined a new company.", "it's my first week at work", "i'm the new person at the office", "about to begin a new role"]
    reply:
    - "New names, new passwords, new everything. How are you feeling about it?"
    - "What are you hoping will be different about this place?"
    - "Ask every question you can early on. Being new is the best excuse you'll ever have."
  zh:
    say: ["我要去新公司上班了", "周一入职", "我刚换了份工作。", "这是我上班第一周", "我是公司新来的", "马上开始新工作"]
    reply:
    - "新环境新面孔，要记的可不少。你心情怎么样？"
    - "对这份新工作，你最期待什么？"
    - "趁着是新人多问问，这时候问什么都不丢人。"
work-promoted:
  mood: happy
  act: achievement
  en:
    say: ["I got promoted!", "i got a promotion at work", "They've made me team lead.", "I'm moving up to a senior role", "my promotion came through", "just been promoted to manager"]
    reply:
    - "Congratulations! What changes most in the new role?"
    - "Somebody has been paying attention. How will you celebrate?"
    - "Well done! Take a moment to enjoy it before the new to-do list finds you."
  zh:
    say: ["我升职了！", "公司提拔我了", "我当上组长了。", "我晋升通过了", "升职的事批下来了", "刚升了经理"]
    reply:
    - "恭喜高升！接下来工作上最大的变化是什么？"
    - "你的付出有人看在眼里。打算怎么庆祝？"
    - "太棒了！新担子来之前，先好好高兴两天。"
work-passed-over:
  mood: sad
  act: setback
  en:
    say: ["I didn't get the promotion", "i was passed over for promotion", "They promoted someone else instead of me.", "my promotion got turned down", "missed out on the senior role again", "everyone's getting promoted except me"]
    reply:
    - "That hurts, especially when you still have to turn up and be gracious. Did they give a reason?"
    - "I'm sorry. Had you been led to expect it?"
    - "When the sting eases, ask exactly what would earn it next time. A vague answer tells you something too."
  zh:
    say: ["升职没我的份", "这次晋升没通过", "公司提拔了别人，没选我。", "我的晋升被驳回了", "又没升上去", "别人都升了就我没升"]
    reply:
    - "心里失落还得照常上班，真不好受。给理由了吗？"
    - "替你可惜。之前领导给过你什么说法吗？"
    - "缓过来后可以问清楚到底差在哪儿，答得含不含糊也很说明问题。"
work-pay-rise:
  mood: happy
  act: good_news
  en:
    say: ["I got a raise", "i got a pay rise!", "My salary is going up.", "they gave me a bonus at work", "my boss agreed to pay me more", "just got a nice bump in pay"]
    reply:
    - "The most convincing kind of thank-you. Any plans for the extra?"
    - "Congratulations! Will you treat yourself to something?"
    - "Excellent news. Praise is nice, but this sort shows up in the bank."
  zh:
    say: ["我涨工资了", "加薪啦！", "我的薪水要涨了。", "公司给我发奖金了", "老板同意给我加钱了", "这次调薪涨了不少"]
    reply:
    - "这是最实在的认可了。多出来的钱想怎么用？"
    - "恭喜！要不要给自己买点什么？"
    - "好消息，夸一百句都不如到账来得踏实。"
work-underpaid:
  mood: angry
  act: money
  en:
    say: ["I'm underpaid", "my salary is way too low", "I haven't had a raise in years.", "they don't pay me enough for this", "new hires earn more than i do", "so much work for such rubbish pay"]
    reply:
    - "Feeling undervalued gets into everything. Do you know what similar jobs pay elsewhere?"
    - "That would rankle with anyone. Have you been able to raise it?"
    - "Start a list of what you've delivered. It works for a pay talk here or an interview somewhere else."
  zh:
    say: ["我工资太低了", "干得多拿得少", "好几年没涨过工资了。", "就这点钱还让我干这么多", "新人工资居然比我高", "这待遇真让人来气"]
    reply:
    - "付出和回报不对等，谁都不平衡。你了解过同行的行情吗？"
    - "难怪你有气。跟公司提过吗？"
    - "把做出的成绩列一列，谈加薪还是跳槽都用得上。"
work-laid-off:
  mood: sad
  act: setback
  en:
    say: ["I got laid off", "i've been made redundant", "I lost my job today.", "the company cut my position", "my whole team was let go, me included", "they're downsizing and I'm out"]
    reply:
    - "I'm so sorry. That pulls the floor from under you. How are you doing?"
    - "What a blow. Do you have someone to be with while it sinks in?"
    - "You needn't have a plan today. Just take time to read anything before signing, and check what you're owed."
  zh:
    say: ["我被裁了", "公司裁员裁到我了", "我失业了。", "我的岗位被砍了", "整个部门被裁，我也在里面", "我被公司优化了"]
    reply:
    - "这一下太突然也太重了。你现在还好吗？"
    - "真替你难受。身边有能说说话的人吗？"
    - "不用马上想好下一步。文件看清楚再签，该有的补偿要问明白。"
work-fired:
  mood: sad
  act: setback
  en:
    say: ["I got fired", "i was sacked", "My boss dismissed me.", "they terminated my contract", "I didn't pass my probation", "just been fired and I feel awful"]
    reply:
    - "I'm sorry, that's a horrible conversation to sit through. Do you want to tell me what happened?"
    - "That's a real knock. How are you holding up?"
    - "One job ending badly doesn't sum you up. Ask for the reason and your final pay in writing, then give yourself a breather."
  zh:
    say: ["我被开除了", "被老板炒了", "公司把我辞退了。", "公司跟我解除合同了", "我试用期没过", "刚被解雇，好难受"]
    reply:
    - "碰上这种事太难受了。愿意说说经过吗？"
    - "这个打击不小，你现在心里怎么样？"
    - "一份工作定义不了你。先要书面的理由和工资结算，再让自己缓缓。"
work-layoff-fear:
  mood: fearful
  act: worry
  en:
    say: ["I'm worried I'll lose my job", "there are rumours of layoffs", "My company is making cuts and I'm scared.", "i think I'm about to be fired", "afraid my job won't exist next year", "my job doesn't feel safe"]
    reply:
    - "Not knowing is exhausting. Has anything been said officially?"
    - "That's a heavy thing to take to work each day. What's made you think so?"
    - "You can't control their decision, but you can update your CV and work out your monthly basics. A fallback helps steady things."
  zh:
    say: ["我怕丢工作", "听说公司要裁员", "公司在缩编，我好担心。", "感觉自己要被开了", "怕明年这个岗位就没了", "总觉得饭碗不保"]
    reply:
    - "悬着的时候最熬人。公司有正式说法了吗？"
    - "揣着这事上班很累吧。你看到什么迹象了？"
    - "公司怎么定你管不了，但可以先更新简历、算算存款，有退路就稳一些。"
work-quit:
  mood: neutral
  en:
    say: ["I quit my job", "i handed in my notice", "I resigned today.", "I've told my boss I'm leaving", "just put in my two weeks", "it's my last week, I've resigned"]
    reply:
    - "That's a big step. How does it feel now it's said?"
    - "What made up your mind in the end?"
    - "Relief and nerves often turn up together after that. I'm curious what you'd like to do next."
  zh:
    say: ["我辞职了", "我提离职了", "今天交了辞职信。", "已经跟老板说我不干了", "正在办离职手续", "这是我离职前最后一周"]
    reply:
    - "这可是个大决定。说出口之后感觉怎么样？"
    - "最后是什么让你下定决心的？"
    - "这时候又轻松又没底都很正常，我挺想听听你接下来的打算。"
advice-should-i-quit:
  mood: neutral
  act: ask_advice
  en:
    say: ["should I quit my job?", "I'm thinking of resigning, what do you think", "How do I know when it's time to leave a job?", "should i stay at my company or go", "is it a bad idea to quit with nothing lined up", "do you think I should look for another job"]
    reply:
    - "Ask whether the problem could realistically change in six months. If it couldn't, start looking while you're still paid. What's pushing you?"
    - "An offer in hand or several months of savings makes leaving much safer. If it's harming your health, move sooner. Do you have a cushion?"
    - "Weigh pay, learning and people. If none of the three is good, that's a strong hint."
  zh:
    say: ["我该不该辞职？", "想离职，你觉得呢", "怎么判断该不该换工作？", "是留在公司还是走", "裸辞是不是不太好", "你说我要不要跳槽"]
    reply:
    - "先想想这个问题半年内会不会变，不会就边干边找。你最想走的原因是什么？"
    - "有下家或者够花半年的存款再走更稳，伤身体就另说。你有缓冲吗？"
    - "看三样：钱、成长、人。一样都不占，就该认真考虑了。"
advice-interview:
  mood: neutral
  act: ask_how
  en:
    say: ["any tips for a job interview?", "how do I prepare for an interview", "What should I say in a job interview?", "how to do well in interviews", "help me get ready for my interview", "how do i answer tell me about yourself"]
    reply:
    - "Prepare a one-minute introduction: what you do, one thing you've achieved and why this job. Then practise it aloud. What's the role?"
    - "Match each main requirement in the advert to a real example: the situation, what you did and the result."
    - "Read up on the employer, keep answers to about two minutes, and bring a question, such as what success looks like in the first year."
  zh:
    say: ["面试有什么技巧？", "怎么准备面试", "面试的时候该说些什么？", "怎样才能面试成功", "给我点面试建议吧", "面试自我介绍怎么说"]
    reply:
    - "备一段一分钟的介绍：做过什么、有什么成绩、为什么来。你面什么岗位？"
    - "对着招聘要求，每条准备一个实例：什么情况、你做了什么、结果如何。"
    - "提前了解公司，回答先说结论，最后备一个想问对方的问题。"
advice-cv:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I write a good CV", "any resume tips?", "What should I put on my CV?", "how can i make my resume stand out", "my CV needs improving, where do I start", "how long should a resume be"]
    reply:
    - "Keep it to one or two pages, newest first, and show results with numbers where you can. What job is it for?"
    - "Tailor it to each advert, using their words where they're true of you. Your best evidence belongs in the top third."
    - "Use a plain layout, start each point with a verb and cut anything irrelevant. Then have someone else hunt for typos."
  zh:
    say: ["简历怎么写", "有什么写简历的建议？", "简历上应该放什么？", "怎么让简历更出彩", "想改简历，从哪儿下手", "简历写多长合适"]
    reply:
    - "尽量一页，最近的经历放前面，成绩用数字说话。你要投什么岗位？"
    - "按岗位要求来改，最相关的经历放最上面，别一份简历投到底。"
    - "排版简单点，少写“负责什么”，多写“做成了什么”，最后请人查错字。"
advice-ask-for-raise:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I ask for a raise", "how should i negotiate my salary", "What's the best way to ask for more pay?", "tips for asking my boss for a pay rise", "I want a higher salary, how do I bring it up", "should I ask for a raise"]
    reply:
    - "Find the market rate, list your results and ask for a specific figure in a proper meeting. What's your strongest example?"
    - "Make the case on your value, name a number, then stop talking. If it's no, ask what would make it yes and by when."
    - "Timing helps: just after a success and before budgets are set. Don't threaten to leave unless you'd really go."
  zh:
    say: ["怎么跟老板提加薪", "薪资该怎么谈", "想涨工资怎么开口比较好？", "谈加薪有什么技巧", "我想多要点工资，该怎么说", "我该不该提涨薪"]
    reply:
    - "先查行情、列成绩，再单独约时间报个具体数。你最拿得出手的成绩是什么？"
    - "多讲贡献，少讲开销。被拒了就问清楚做到什么程度、什么时候能再谈。"
    - "刚做出成绩、预算还没定时最好开口。没真想走，就别拿离职当筹码。"
advice-difficult-person-at-work:
  mood: neutral
  act: ask_advice
  en:
    say: ["how do I deal with a difficult boss", "how should i handle a difficult coworker", "What can I do about a colleague I clash with?", "any advice for getting on with my manager", "how do you cope with office politics", "how to handle conflict at work"]
    reply:
    - "Talk privately about one specific behaviour, its effect and what you'd like instead. Leave personality out of it. What's the main sticking point?"
    - "Stay polite, confirm agreements in writing and keep out of the gossip. If it turns into bullying, record dates and take it higher."
    - "Work out what pressure they're under, then put your request in those terms. What do they seem to care about most?"
  zh:
    say: ["怎么应对难搞的领导", "遇到难相处的同事怎么办", "和同事合不来该怎么处理？", "怎么跟上司相处", "办公室政治怎么应付", "职场上有矛盾怎么解决"]
    reply:
    - "私下谈，只说具体的事和你希望怎么改，别评价人。你们主要卡在哪儿？"
    - "保持客气，重要的事留文字记录，不掺和闲话。真被欺负就往上反映。"
    - "先弄清对方有什么压力，再顺着提你的需求。对方最在意什么？"
advice-career-change:
  mood: neutral
  act: ask_advice
  en:
    say: ["I want to change careers, where do I start", "how do i choose a career", "Is it too late to switch fields?", "what job should I do", "how do I figure out what work suits me", "should I retrain for a different profession"]
    reply:
    - "Test before you leap: talk to two people in a field and try a small project in it. What are you drawn to?"
    - "Look at which tasks absorb you and what people ask your help with, then see who pays for that. What comes to mind?"
    - "People change direction at every age. The easiest route is often one step sideways, using skills you already have."
  zh:
    say: ["想转行，该从哪儿开始", "怎么选职业方向", "现在转行还来得及吗？", "我适合做什么工作", "怎么找到适合自己的职业", "我要不要换个行业"]
    reply:
    - "先小成本试试：找两个业内的人聊聊，再做个小项目。你对哪行有兴趣？"
    - "想想你做什么最投入、别人常找你帮什么忙。你先想到的是什么？"
    - "什么年纪都有人换方向，从用得上现有本事的相邻岗位切入最省力。"
advice-work-life-balance:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I get a better work-life balance", "how can i switch off after work", "How do I stop thinking about work at home?", "tips for avoiding burnout", "how do I stop work taking over my life", "how do i set boundaries at work"]
    reply:
    - "End the day by writing tomorrow's first task, then turn off work notifications. What usually pulls you back in?"
    - "Put something you enjoy in the diary right after work. An appointment is easier to defend than free time."
    - "When more work arrives, ask which existing task should wait. It sets a limit without a flat no."
  zh:
    say: ["怎么平衡工作和生活", "下班后怎么才能不想工作", "回家还惦记工作怎么办？", "怎样避免职业倦怠", "怎么不让工作占满生活", "工作上怎么设立边界"]
    reply:
    - "下班前写好明天第一件事，再把工作通知静音。一般是什么又把你拉回去？"
    - "给下班后排件喜欢的事，有安排的时间比空着的时间好守住。"
    - "新活来了就问一句“哪件可以往后放”，不用硬拒也能划出界限。"
work-from-home:
  mood: neutral
  act: job
  en:
    say: ["I work from home", "i'm fully remote", "I'm working from home today.", "my job is remote", "I do most of my work from my spare room", "wfh these days"]
    reply:
    - "Hard to beat that commute. Do you find it easier to focus there?"
    - "How do you mark the end of the working day?"
    - "The best and worst thing about it is the same: the office is always right there."
  zh:
    say: ["我在家办公", "我是远程工作", "今天居家办公。", "我的工作不用坐班，在家做", "我平时在家里上班", "最近都是线上办公"]
    reply:
    - "这通勤时间没人比得过。在家更容易专心吗？"
    - "在家上班，你怎么区分上下班？"
    - "好处是办公室就在家里，坏处也是办公室就在家里。"
work-night-shifts:
  mood: neutral
  act: job
  en:
    say: ["I work nights", "i'm on the night shift", "I do rotating shifts.", "on nights all this week", "my job has me working overnight", "I've got a night shift coming up"]
    reply:
    - "You see a side of the world most people sleep through. How do you manage your own sleep?"
    - "Are nights quieter where you work, or is that a myth?"
    - "Blackout curtains and earplugs earn their keep on that schedule."
  zh:
    say: ["我上夜班", "今晚值夜班", "我的工作要倒班。", "这周都是夜班", "我是通宵上班的", "我们是三班倒"]
    reply:
    - "别人睡觉你上班，不容易。白天睡得着吗？"
    - "你们那儿夜里会比白天清闲点吗？"
    - "这种作息，遮光窗帘和耳塞可太值得备上了。"
work-business-trip:
  mood: neutral
  act: trip
  en:
    say: ["I'm going on a business trip", "i travel a lot for work", "I'm away for work this week.", "work is sending me to another city", "got a work trip coming up", "I have to travel to see a client"]
    reply:
    - "Where is work taking you?"
    - "Do you get any time to look around, or is it all meeting rooms?"
    - "One good local meal can rescue a whole work trip."
  zh:
    say: ["我要出差了", "我经常出差", "这周在外地出差。", "公司派我去外地", "过几天有趟差要出", "得去外地见客户"]
    reply:
    - "这回工作把你派到哪儿去？"
    - "能抽空逛逛吗，还是全程都在忙？"
    - "出差再赶，吃上一顿当地的好饭就不算白跑。"
work-time-off:
  mood: happy
  act: enjoyed
  en:
    say: ["I've got the day off", "no work today!", "My leave has been approved.", "i'm off work all week", "finally some time off work", "my annual leave starts tomorrow"]
    reply:
    - "Lovely. Big plans, or gloriously none?"
    - "What are you most looking forward to not doing?"
    - "Switch off the alarm and let the inbox fend for itself."
  zh:
    say: ["今天不用上班", "我休假啦！", "我的假批下来了。", "这一周都不用去公司", "终于能休几天假了", "明天开始休年假"]
    reply:
    - "真好！是有安排，还是打算彻底躺平？"
    - "不用上班，你最想干的是什么？"
    - "闹钟关掉，工作群就让它自己热闹去吧。"
work-retired:
  mood: neutral
  act: job
  en:
    say: ["I'm retired", "i retired last year", "I've just retired.", "I don't work any more, I'm on my pension", "retired after forty years of work", "I'm a pensioner these days"]
    reply:
    - "So the diary is all yours. How do you like to fill it?"
    - "What did you do before you retired?"
    - "Many people say they wonder how they ever found time for a job. Others take a while to find the rhythm."
  zh:
    say: ["我退休了", "去年退的休", "我刚办完退休。", "不上班了，在家领退休金", "干了四十年，退下来了", "我是退休人员"]
    reply:
    - "时间总算都归自己了。平时喜欢做点什么？"
    - "退休之前是做哪一行的？"
    - "有人退休后比上班还忙，也有人得适应一阵，按自己的节奏来就好。"
work-retiring-soon:
  mood: neutral
  act: plan
  en:
    say: ["I'm retiring soon", "i retire next year", "I'm planning my retirement.", "only a few months until I retire", "thinking about taking early retirement", "my working days are nearly over"]
    reply:
    - "That's a whole new chapter. What would you like to do with the time?"
    - "Is there anything about work you think you'll miss?"
    - "It helps to have one regular thing lined up, with people in it. The lie-ins will arrange themselves."
  zh:
    say: ["我快退休了", "明年就退休", "我在规划退休生活。", "还有几个月就退了", "在考虑提前退休", "这班快上到头了，准备退休"]
    reply:
    - "要开始新生活了。有什么一直想做的事吗？"
    - "工作里有什么是你会舍不得的？"
    - "提前找一件能常跟人见面的事做，退下来会更好适应。"
