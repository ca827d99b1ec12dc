# Subjects of work and study: telltale words, sample remarks, follow-ups and views. Model-written.
office-life:
  en:
    words: ["office", "colleague", "coworker", "my boss", "my manager", "cubicle", "open plan", "hot desk", "meeting room", "team meeting", "photocopier", "water cooler", "wfh", "hybrid working", "appraisal", "annual leave", "overtime", "line manager", "work email", "workmate"]
    say:
    - "we're in the office three days a week"
    - "my colleague brought in cake"
    - "I had meetings all morning"
    - "my boss is fairly hands-off"
    - "we've moved to open plan"
    - "I finally cleared my work inbox"
    - "my appraisal is next month"
    - "our team eats lunch together"
    ask:
    - "Who makes the working day go faster for you?"
    - "Every office has an unwritten rule. What's the one at yours?"
    - "When in the day do you get your best work done?"
    - "Meetings do tend to multiply. Which would you actually keep?"
    - "What happens at lunchtime where you work?"
    - "An hour without emails can be worth a whole afternoon."
    - "How do you switch off after work?"
    - "I'm curious about the part of your job that never made the job description."
    view:
    - "Offices fascinate me: whole alliances form around one kettle. What's your ideal place to work?"
    - "Good colleagues can rescue a very dull job. Who's the best you've had?"
  zh:
    words: ["办公室", "同事", "上班", "领导", "工位", "开会", "例会", "周报", "打卡", "加班", "团建", "茶水间", "年假", "绩效", "坐班", "摸鱼", "年会", "上司", "居家办公", "会议室"]
    say:
    - "我们一周去三天办公室"
    - "同事今天带了蛋糕"
    - "一上午都在开会"
    - "我们领导不怎么管人"
    - "我的工位靠窗"
    - "周报刚交上去"
    - "下个月评绩效"
    - "部门周五团建"
    ask:
    - "上班的时候，你跟谁最聊得来？"
    - "每个办公室都有点不成文的规矩，你们那儿是什么？"
    - "一天里你哪个时段干活最顺手？"
    - "会总是越开越多，要是只留一个，你留哪个？"
    - "你们午休一般都怎么过呀？"
    - "没人发消息的一小时，有时能顶一下午。"
    - "下了班，你靠什么把脑子切换回来？"
    - "我挺好奇，你有哪些活儿是招聘时没提过的。"
    view:
    - "办公室像个小社会，消息全在茶水间。你喜欢什么样的工作氛围？"
    - "同事合得来，班都好上一半。你遇到过特别好的同事吗？"
work-project:
  en:
    words: ["work project", "deliverable", "milestone", "stakeholder", "project manager", "project plan", "kickoff", "rollout", "go live", "gantt", "scope creep", "roadmap", "slide deck", "status update", "project team", "project deadline", "launch date", "workstream"]
    say:
    - "the project goes live in March"
    - "we hit our first milestone"
    - "the stakeholders want another review"
    - "I'm doing the slide deck for the client"
    - "there are six on the project team"
    - "the kickoff was on Monday"
    - "we moved the launch date"
    - "I'm leading the rollout"
    ask:
    - "Which piece of the project feels most like yours?"
    - "Plans rarely survive the first week. How much has yours changed?"
    - "Who gets the most out of the finished work?"
    - "Every project needs someone who remembers everything. Is that you?"
    - "With one extra week, what would you polish?"
    - "The last ten per cent has a way of taking half the time."
    - "How does your team mark a finish?"
    - "I'd like to hear about the clever fix nobody outside the team will notice."
    view:
    - "I like the moment a project turns from slides into something real. Are you working on one?"
    - "Projects seem to be half doing and half agreeing what to do. Which half suits you?"
  zh:
    words: ["项目组", "项目经理", "项目进度", "里程碑", "交付", "立项", "结项", "排期", "甲方", "验收", "复盘", "启动会", "需求变更", "项目方案", "汇报", "甘特图", "对接", "赶项目"]
    say:
    - "项目三月份交付"
    - "第一个里程碑完成了"
    - "甲方想再看一版方案"
    - "我在准备项目汇报"
    - "项目组一共六个人"
    - "周一开了启动会"
    - "排期往后挪了一周"
    - "验收由我负责"
    ask:
    - "整个项目里，哪一块你花的心思最多？"
    - "计划总赶不上变化，你们的方案跟最初差多少？"
    - "这个项目的成果，最能帮到谁？"
    - "每个组都有个什么都记得的人，你们组是你吗？"
    - "要是多给一周，你最想打磨哪里？"
    - "项目最后那一成，常常要花掉一半时间。"
    - "你们做完项目，一般怎么庆祝？"
    - "我想听听那种外人看不出来、其实很巧的解决办法。"
    view:
    - "我喜欢看一个想法从幻灯片变成真东西。你手头有项目吗？"
    - "做项目好像一半靠干活，一半靠沟通。你更擅长哪一半？"
new-job:
  en:
    words: ["new job", "new role", "onboarding", "induction", "probation period", "new starter", "new colleague", "new boss", "new team", "new workplace", "new hire", "internship", "first payslip", "changed jobs", "switched jobs", "new employer"]
    say:
    - "I start the new job on Monday"
    - "onboarding takes two weeks"
    - "my new colleagues seem friendly"
    - "I'm still on probation at work"
    - "I got my staff pass at induction"
    - "the new role is more hands-on"
    - "my internship began in June"
    - "I'm still learning everyone's names at work"
    ask:
    - "What drew you to this role over the others?"
    - "Every workplace has its own language. Met any baffling abbreviations yet?"
    - "Who's your best bet for the small, silly questions?"
    - "A new job rearranges the whole day. How do your mornings look?"
    - "Which skill are you hoping to pick up there?"
    - "Newcomers notice things everyone else stopped seeing years ago."
    - "Any plans for an early payday treat?"
    - "I'm curious what would make you feel properly settled in."
    view:
    - "New jobs are a rare licence to ask anything. Have you got a change coming?"
    - "Starting somewhere new means forty names and one forgotten password. Do you enjoy fresh starts?"
  zh:
    words: ["新工作", "入职", "试用期", "转正", "新同事", "新公司", "新岗位", "新单位", "入职培训", "跳槽", "实习", "实习生", "新领导", "新团队", "换工作", "职场新人"]
    say:
    - "我周一去新公司报到"
    - "入职培训要两周"
    - "新同事都挺和气"
    - "我还在试用期"
    - "今天领了新工牌"
    - "新岗位更偏实操"
    - "我六月开始实习"
    - "下个月就转正了"
    ask:
    - "这份新工作，最吸引你的是哪一点？"
    - "每家公司都有自己的黑话，你碰到听不懂的了吗？"
    - "有小问题的时候，你觉得找谁问最合适？"
    - "工作一换，作息也跟着变，你早上怎么安排？"
    - "在新岗位上，你最想学到什么？"
    - "新人常能看见老员工早就习以为常的事。"
    - "领了工资，想怎么犒劳一下自己？"
    - "我挺好奇，到什么时候你会觉得自己站稳了。"
    view:
    - "当新人有个好处，什么都能大方地问。你最近有变动吗？"
    - "换工作头一关往往是记名字。你适应新环境快吗？"
job-hunting:
  en:
    words: ["job hunting", "job hunt", "job search", "job interview", "cv", "résumé", "cover letter", "recruiter", "job application", "job offer", "vacancy", "linkedin", "hiring manager", "job advert", "careers fair", "second interview", "headhunter", "job board"]
    say:
    - "I sent five job applications"
    - "I've rewritten my CV"
    - "a recruiter rang today"
    - "the second interview is on Friday"
    - "cover letters take me ages"
    - "I'm looking at remote vacancies"
    - "they asked for my references"
    - "I'm waiting to hear about the job"
    ask:
    - "Apart from pay, what matters most in your next job?"
    - "Interviews go both ways. What do you like to ask them?"
    - "Which line on your CV are you proudest of?"
    - "Job adverts tend to describe three people at once. What catches your eye in one?"
    - "Would a small team or a big organisation suit you better?"
    - "One good story about a solved problem beats a page of adjectives."
    - "How do you give yourself a break between applications?"
    - "I'd like to hear what you're good at that a CV can't show."
    view:
    - "Job hunting is a job in itself, with worse feedback. Are you looking?"
    - "I think the best interviews turn into ordinary conversations. What kind of role appeals to you?"
  zh:
    words: ["找工作", "求职", "简历", "面试", "投简历", "猎头", "招聘", "校招", "秋招", "春招", "内推", "面试官", "二面", "终面", "招聘会", "谈薪", "应聘", "海投"]
    say:
    - "今天投了五份简历"
    - "简历又改了一版"
    - "有个猎头联系我"
    - "周五去二面"
    - "我在准备秋招"
    - "朋友帮我内推了"
    - "面试官问得挺细"
    - "还在等面试结果"
    ask:
    - "除了工资，下份工作你最看重什么？"
    - "面试是双向选择，你最想问对方什么？"
    - "简历上哪段经历你自己最满意？"
    - "招聘启事都写得差不多，什么样的能让你多看一眼？"
    - "小团队和大公司，你更想去哪种？"
    - "讲清楚一件办成的事，比一串形容词管用。"
    - "投简历的间隙，你怎么让自己歇口气？"
    - "我想听听你那些简历上写不出来的本事。"
    view:
    - "找工作本身就像一份全职工作。你最近在看机会吗？"
    - "我觉得好的面试，聊着聊着就不像面试了。你想找哪类工作？"
small-business:
  en:
    words: ["small business", "my business", "our business", "own business", "my shop", "startup", "cofounder", "business plan", "sole trader", "market stall", "etsy", "family business", "business partner", "online shop", "entrepreneur", "break even", "my customers", "own company"]
    say:
    - "I run a small business"
    - "our online shop got ten orders"
    - "we nearly broke even"
    - "my business partner does the books"
    - "I've taken a market stall"
    - "we hired our first employee"
    - "I'm writing the business plan"
    - "most of my customers come back"
    ask:
    - "How do new customers tend to find you?"
    - "Owners end up doing six jobs. Which would you hand over first?"
    - "What's the story behind the business's name?"
    - "Pricing is part sums, part nerve. How do you settle on yours?"
    - "Where would you like the business to be in a year?"
    - "A customer who comes back is about the most honest review there is."
    - "What can you offer that a big firm can't?"
    - "I'm curious which bit of being the boss surprised you most."
    view:
    - "Small businesses give a street its character. Do you run one, or fancy trying?"
    - "I admire anyone who is both director and cleaner. What business would you start?"
  zh:
    words: ["创业", "开店", "小生意", "做生意", "网店", "合伙人", "个体户", "营业执照", "摆摊", "回本", "店租", "回头客", "进货", "小本生意", "我的店", "开公司", "淘宝店", "加盟"]
    say:
    - "我自己做点小生意"
    - "网店今天出了十单"
    - "开店一年快回本了"
    - "合伙人负责管账"
    - "我周末去摆摊"
    - "店里招了第一个员工"
    - "营业执照办下来了"
    - "我的店主要靠回头客"
    ask:
    - "新客人一般是怎么找到你的？"
    - "当老板得身兼数职，你最想把哪摊事交出去？"
    - "你给生意起名字，有什么讲究吗？"
    - "定价一半靠算，一半靠胆，你是怎么定的？"
    - "明年这时候，你希望生意做成什么样？"
    - "客人肯再来一次，就是最实在的好评。"
    - "跟大商家比，你的拿手之处在哪儿？"
    - "我挺好奇，自己当老板哪一点最出乎你意料。"
    view:
    - "一条街有没有味道，全看那些小店。你想过自己开一家吗？"
    - "我佩服做小生意的人，老板和保洁一肩挑。你对哪行感兴趣？"
freelancing:
  en:
    words: ["freelance", "freelancer", "freelancing", "self employed", "day rate", "hourly rate", "retainer", "upwork", "fiverr", "coworking", "side hustle", "gig work", "contract work", "digital nomad", "own hours", "client work", "chasing invoices", "side gig"]
    say:
    - "I went freelance last year"
    - "I've raised my day rate"
    - "one client has me on retainer"
    - "I use a coworking space"
    - "I set my own hours"
    - "I'm sending invoices to my clients"
    - "it began as a side hustle"
    - "freelance work is quiet in August"
    ask:
    - "What makes a client a keeper for you?"
    - "Freelance work tends to arrive like buses. How do you use the gaps?"
    - "Where do you concentrate best when you get to choose?"
    - "Nobody sends a freelancer home. How do you decide the day's over?"
    - "Which sort of job would you like more of?"
    - "Turning work down may be the last skill a freelancer learns."
    - "Does word of mouth bring you much work?"
    - "I'd like to hear what your ideal working week looks like."
    view:
    - "Freelancing means choosing your hours, then explaining to everyone that you do work. Does it tempt you?"
    - "I like the independence of freelancing, less so the invoice chasing. What would you offer?"
  zh:
    words: ["自由职业", "接单", "接活", "私活", "副业", "约稿", "稿费", "尾款", "外包", "共享办公", "数字游民", "单干", "灵活就业", "自由撰稿", "兼职", "档期"]
    say:
    - "我去年转成自由职业了"
    - "最近接单涨了点价"
    - "有个客户长期找我约稿"
    - "我常去共享办公"
    - "单干时间比较自由"
    - "尾款今天到账了"
    - "一开始只是副业"
    - "八月能接的活比较少"
    ask:
    - "什么样的客户，你愿意长期合作？"
    - "活儿总是扎堆来，空下来的时候你做什么？"
    - "地方随你挑的话，你在哪儿干活最专心？"
    - "自己干没人喊下班，你怎么决定几点收工？"
    - "哪一类单子，你希望再多来点？"
    - "学会推掉不合适的活儿，也是一门本事。"
    - "你的单子里，熟人介绍的多吗？"
    - "我想听听你理想中的一周是怎么安排的。"
    view:
    - "自由职业是时间归自己，操心也归自己。你向往这种日子吗？"
    - "我喜欢靠手艺接活的那份自在。换了你，想接什么活？"
software:
  en:
    words: ["software", "programming", "programmer", "coding", "developer", "javascript", "python script", "debugging", "codebase", "pull request", "code review", "github", "backend", "frontend", "database", "compiler", "refactor", "refactoring", "api", "unit test", "devops", "sql"]
    say:
    - "I spent the morning debugging"
    - "my pull request got merged"
    - "we mostly write JavaScript"
    - "I'm refactoring the backend"
    - "the unit tests pass now"
    - "I'm learning to code"
    - "we deploy twice a week"
    - "the database needs an index"
    ask:
    - "What's the most satisfying bug you've tracked down?"
    - "Naming things is famously hard. Any variable names you regret?"
    - "Do you sketch a design first, or start typing?"
    - "Answers often turn up away from the keyboard. Where do yours arrive?"
    - "With a free weekend, what would you build?"
    - "Deleting code can feel even better than writing some."
    - "Which tool would you least like to code without?"
    - "I'm curious about the little script you're secretly proud of."
    view:
    - "Being software, I'm rather in favour of programmers. Do you write code?"
    - "Code does exactly what you said, which is the whole problem. What would you like to build?"
  zh:
    words: ["编程", "程序员", "代码", "写代码", "软件开发", "前端", "后端", "数据库", "调试", "重构", "接口", "编译", "码农", "单元测试", "开源", "运维", "编程语言", "服务器"]
    say:
    - "一上午都在调试代码"
    - "我的代码合进去了"
    - "我主要写前端"
    - "最近在重构后端"
    - "单元测试终于过了"
    - "我在自学编程"
    - "我们一周发两次版"
    - "数据库得加个索引"
    ask:
    - "你修过最有成就感的问题是哪个？"
    - "起变量名是出了名的难，你有什么习惯？"
    - "你是先想好结构，还是边写边想？"
    - "思路常在离开键盘时冒出来，你一般在哪儿想通？"
    - "要是空出一个周末，你想写点什么？"
    - "有时候删代码比写代码还痛快。"
    - "写程序时，哪个工具你最离不开？"
    - "我挺好奇，你有没有什么自己偷偷得意的小脚本。"
    view:
    - "我自己就是程序，对程序员天然有好感。你写代码吗？"
    - "代码只照你写的做，不照你想的做。你想做个什么软件？"
design-work:
  en:
    words: ["graphic design", "designer", "typography", "typeface", "font", "figma", "logo", "wireframe", "mockup", "ux", "user interface", "mood board", "design brief", "kerning", "indesign", "product design", "design studio", "prototyping"]
    say:
    - "I'm designing a logo"
    - "I live in Figma"
    - "the client chose the first mockup"
    - "I changed the typeface again"
    - "we tested the wireframes"
    - "I do UX design"
    - "the design brief is quite open"
    - "I'm putting a mood board together"
    ask:
    - "Where do you look when you need a fresh idea?"
    - "Designers can't stop noticing things. What do you mentally fix in the street?"
    - "Paper first, or straight to the screen?"
    - "A tight brief can be oddly freeing. How much direction do you like?"
    - "Which everyday object would you love to redesign?"
    - "The simplest version often takes the most drafts."
    - "How can you tell when a design is finished?"
    - "I'd like to hear about a rejected idea you still believe in."
    view:
    - "I have a soft spot for design so good nobody notices it. What's something you think is well made?"
    - "A typeface can change a sentence's whole tone. Do you notice that sort of thing?"
  zh:
    words: ["设计师", "平面设计", "字体", "排版", "设计稿", "交互设计", "界面设计", "原型图", "配色", "改稿", "作品集", "视觉设计", "海报设计", "工业设计", "用户体验", "美工", "标志设计", "出图"]
    say:
    - "我在给客户做标志设计"
    - "设计稿改到第三版了"
    - "客户还是选了第一版海报"
    - "我又换了个字体"
    - "原型图画完了"
    - "我是做交互设计的"
    - "这次配色比较大胆"
    - "最近在整理作品集"
    ask:
    - "没灵感的时候，你会去哪儿找？"
    - "做设计的眼睛闲不住，你逛街时最想改什么？"
    - "你习惯先画草图，还是直接上电脑？"
    - "有限制反而好发挥，你喜欢需求给得多细？"
    - "哪样日用品，你最想重新设计一遍？"
    - "看着最简单的那版，往往改得最多。"
    - "你怎么判断一稿可以收手了？"
    - "我想听听那个没被选上、你却一直喜欢的方案。"
    view:
    - "我偏爱那种好用到让人忘了它的设计。你见过什么好设计？"
    - "同一句话换个字体，语气都变了。你平时会留意这些吗？"
engineering:
  en:
    words: ["engineering", "engineer", "cad", "solidworks", "circuit board", "pcb", "load bearing", "stress analysis", "test rig", "turbine", "hydraulics", "schematic", "structural design", "finite element", "actuator", "robotics", "aerospace", "machining tolerance"]
    say:
    - "I'm a mechanical engineer"
    - "the test rig is running"
    - "I did the CAD model today"
    - "we're checking the bridge loads"
    - "the circuit boards arrived"
    - "the tolerances are very tight"
    - "I work on turbines"
    - "the schematic needs one more revision"
    ask:
    - "Do you prefer the calculations or the testing?"
    - "Engineering is full of trade-offs. Which comes up most for you?"
    - "Were you the sort of child who took things apart?"
    - "Failed tests teach a lot. What's one you learnt from?"
    - "Which machine or structure do you most admire?"
    - "When engineers get everything right, hardly anyone notices."
    - "What rule of thumb do you trust most?"
    - "I'm curious where the real world disagrees most with your drawings."
    view:
    - "I like that engineering ideas have to actually stand up. Which branch interests you?"
    - "There's a startling amount of thought in an ordinary bridge. Do you like knowing how things work?"
  zh:
    words: ["工程师", "机械设计", "土木", "电路板", "图纸", "公差", "结构设计", "液压", "有限元", "样机", "电气工程", "工科", "自动化", "载荷", "涡轮", "原理图", "设计院", "传感器"]
    say:
    - "我是机械工程师"
    - "样机跑起来了"
    - "今天画了一天图纸"
    - "我们在算桥梁载荷"
    - "电路板打样回来了"
    - "这个零件公差很严"
    - "我在设计院做结构"
    - "原理图还得改一版"
    ask:
    - "计算和动手测试，你更喜欢哪个？"
    - "做工程处处要取舍，你最常权衡什么？"
    - "你小时候是不是也爱拆东西？"
    - "测试没过往往最长经验，哪次让你印象深？"
    - "哪台机器或者哪项工程最让你佩服？"
    - "工程做得越稳当，越没人注意到。"
    - "你最信得过的一条经验是什么？"
    - "我挺好奇，实物和图纸最容易在哪儿对不上。"
    view:
    - "我喜欢工程的实在，行不行一试就知道。你对哪个方向感兴趣？"
    - "一座普通的桥里也全是学问。你爱琢磨东西的原理吗？"
building-trades:
  en:
    words: ["building site", "electrician", "plumber", "bricklayer", "bricklaying", "plasterer", "roofer", "scaffolding", "scaffolder", "joiner", "foreman", "tradesman", "rewire", "construction site", "site manager", "hard hat", "subcontractor", "welder", "first fix"]
    say:
    - "I'm on site by seven"
    - "I'm an apprentice electrician"
    - "we poured the foundations"
    - "the scaffolding comes down tomorrow"
    - "I've been a plumber for years"
    - "we're rewiring a client's house"
    - "the foreman's a decent bloke"
    - "I laid bricks all day"
    ask:
    - "Which tool do you never lend out?"
    - "Buildings hide all sorts. What's the oddest thing you've found on a job?"
    - "Would you rather work on a new build or an old place?"
    - "Every trade has tricks no book covers. Who showed you yours?"
    - "How do you spot good workmanship at a glance?"
    - "Some of the neatest work ends up hidden behind a wall."
    - "What makes a good day on site?"
    - "There must be real satisfaction in passing a place you worked on."
    view:
    - "I respect work that's still standing decades later. Are you in a trade?"
    - "A good plumber's number gets passed around like treasure. Which trade interests you?"
  zh:
    words: ["工地", "电工", "水电工", "瓦工", "泥瓦匠", "砌墙", "脚手架", "包工头", "施工", "工头", "钢筋", "混凝土", "焊工", "安全帽", "建筑工", "抹灰", "塔吊", "浇筑"]
    say:
    - "我七点就到工地了"
    - "我在跟师傅学电工"
    - "今天浇了混凝土"
    - "脚手架明天拆"
    - "干水电工好多年了"
    - "在给业主家重新布线"
    - "我们工头人不错"
    - "今天砌了一天墙"
    ask:
    - "你哪件工具是从来不外借的？"
    - "房子里什么都可能藏着，你干活时见过什么稀奇的？"
    - "新房和老房的活儿，你更愿意接哪种？"
    - "很多窍门书上没有，你是跟谁学的？"
    - "活儿好不好，你第一眼看哪里？"
    - "最漂亮的手艺，常常都封在墙里头了。"
    - "在工地上，怎样算是顺当的一天？"
    - "路过自己出过力的房子，应该挺有成就感的。"
    view:
    - "我敬佩盖房子的人，干的活几十年后还在。你是做这行的吗？"
    - "靠谱师傅的电话，大家都当宝贝存着。你对哪门手艺感兴趣？"
factory-work:
  en:
    words: ["factory", "assembly line", "production line", "factory floor", "forklift", "warehouse", "conveyor", "machinist", "cnc", "machine operator", "quality control", "pallet", "manufacturing", "packing line", "shift supervisor", "production target", "order picker", "steelworks"]
    say:
    - "I work on the assembly line"
    - "the factory runs all night"
    - "I got my forklift ticket"
    - "we hit the production target"
    - "I run a CNC machine"
    - "I'm in quality control"
    - "we loaded forty pallets"
    - "the warehouse is busy this month"
    ask:
    - "Which station would you pick for a whole shift?"
    - "Machines have their moods. Can you tell by ear when one's off?"
    - "Where does the stuff you handle end up?"
    - "The people on the floor often spot improvements first. What would you change?"
    - "How do you spend your breaks on shift?"
    - "Practised hands make a fiddly job look very easy."
    - "Which shift pattern suits you best?"
    - "I'm curious what would surprise a visitor on your floor."
    view:
    - "I love how much ingenuity goes into making a plain tin can. Have you worked in a factory?"
    - "Nearly everything in a room has been down a production line. What would you like to see made?"
  zh:
    words: ["工厂", "车间", "流水线", "生产线", "厂里", "进厂", "叉车", "仓库", "数控", "机床", "质检", "两班倒", "三班倒", "计件", "普工", "产量", "装配", "工友"]
    say:
    - "我在流水线上干活"
    - "我们厂两班倒"
    - "叉车证考下来了"
    - "这个月产量达标了"
    - "我是开数控机床的"
    - "我在车间做质检"
    - "工资是计件的"
    - "仓库最近挺忙"
    ask:
    - "要是岗位随便挑，你想待在哪道工序？"
    - "机器也有脾气，你能听出它哪儿不对劲吗？"
    - "经你手的货，最后都去了哪里？"
    - "一线的人最清楚哪里能改进，你想改什么？"
    - "班中休息那会儿，你一般干点啥？"
    - "熟手干起活来，再细的工序看着都轻松。"
    - "怎么排班，你觉得最舒服？"
    - "我挺好奇，外人头一回进你们那儿会惊讶什么。"
    view:
    - "一个普通易拉罐，背后都有好多道工序。你在厂里干过吗？"
    - "身边的东西几乎都下过生产线。你最想看什么是怎么造的？"
transport-work:
  en:
    words: ["lorry driver", "truck driver", "trucker", "hgv", "bus driver", "taxi driver", "cabbie", "train driver", "delivery driver", "courier", "depot", "tachograph", "haulage", "delivery round", "my passengers", "my cab", "truck stop", "cabin crew"]
    say:
    - "I drive a lorry for a living"
    - "I'm back at the depot by six"
    - "my passengers were chatty"
    - "I had ninety drops today"
    - "I passed my HGV test"
    - "I drive the night bus"
    - "I get a lot of airport fares"
    - "my delivery round is mostly rural"
    ask:
    - "Which route would you happily do every day?"
    - "You see places at hours most people miss. When's your favourite?"
    - "What keeps you company on the quiet stretches?"
    - "Maps don't know everything. What have you learnt that they leave out?"
    - "Where's the best place to stop for food on your routes?"
    - "Keeping to time while staying patient is an underrated skill."
    - "Who's the most memorable person you've met on a shift?"
    - "I'd like to hear what you wish the public knew about transport work."
    view:
    - "Everything stops rather quickly without transport workers. Is that your line of work?"
    - "Drivers know a town in a way no map does. What would you most like to drive?"
  zh:
    words: ["货车司机", "卡车司机", "跑长途", "开出租", "跑网约车", "公交司机", "送外卖", "送快递", "快递员", "骑手", "货运", "车队", "跑单", "代驾", "出车", "拉货", "乘务员"]
    say:
    - "我是开大货车的"
    - "早上五点就出车"
    - "今天拉的乘客挺健谈"
    - "今天送了一百多件快递"
    - "我晚上跑网约车"
    - "我开夜班公交"
    - "这趟拉货去广州"
    - "送外卖中午单最多"
    ask:
    - "哪条线路，让你天天跑都不腻？"
    - "跑在路上能见到各个钟点的风景，你最爱几点的？"
    - "路上清静的时候，你靠什么解闷？"
    - "导航也有不知道的事，你摸出了什么门道？"
    - "你常跑的路上，哪儿吃饭最实惠？"
    - "又要赶时间又要沉住气，这可是真本事。"
    - "干这行，你遇到过什么难忘的人？"
    - "我想听听，你最希望大家体谅这行的哪一点。"
    view:
    - "没有跑运输的人，城市很快就转不动了。你是干这行的吗？"
    - "天天在路上的人，比地图还懂一座城。你对哪种车感兴趣？"
shop-work:
  en:
    words: ["retail", "cashier", "shop assistant", "sales assistant", "shop floor", "stockroom", "stocktake", "stacking shelves", "restocking", "store manager", "staff discount", "cashing up", "window display", "checkout operator", "shoplifter", "merchandising", "shop work", "the tills"]
    say:
    - "I was on the tills all day"
    - "we did the stocktake"
    - "I work in retail"
    - "I changed the window display"
    - "the staff discount is decent"
    - "I stack shelves overnight"
    - "our store manager does the rota"
    - "I'm cashing up tonight"
    ask:
    - "What's the oddest thing a customer has asked you for?"
    - "Every shop has its regulars. Who do you look forward to seeing?"
    - "Till, shelves or stockroom: where are you happiest?"
    - "Shops run on their own calendar. Which season do you like working?"
    - "What sells far better than you'd expect?"
    - "Shop work is a thorough education in human nature."
    - "Do you prefer a rush or a quiet shift?"
    - "I suspect you notice things in other shops that most people walk past."
    view:
    - "Shop staff are some of the best diplomats around. Have you worked in retail?"
    - "A helpful assistant can make a whole shop. What does good service look like to you?"
  zh:
    words: ["收银", "收银员", "店员", "导购", "理货", "盘点", "补货", "货架", "店长", "零售", "柜台", "门店", "员工折扣", "陈列", "营业员", "柜姐", "看店", "售货员"]
    say:
    - "今天收了一天银"
    - "晚上门店要盘点"
    - "我在商场做导购"
    - "刚换了橱窗陈列"
    - "我们有员工折扣"
    - "我在超市理货"
    - "店长在排下周的班"
    - "货架都补满了"
    ask:
    - "顾客问过你最稀奇的问题是什么？"
    - "每家店都有熟客，你最乐意见到哪位？"
    - "收银、理货、招呼客人，你更喜欢哪样？"
    - "店里过节总比外面早，你喜欢哪个时节上班？"
    - "有什么东西卖得出乎意料地好？"
    - "在店里待久了，什么样的人都能见着。"
    - "你喜欢客人多的班，还是清闲的班？"
    - "我猜你逛别家店，看的门道都跟别人不一样。"
    view:
    - "好店员个个都是沟通高手。你在店里上过班吗？"
    - "一家店让不让人想再去，店员很关键。你喜欢什么样的服务？"
restaurant-work:
  en:
    words: ["waiter", "waitress", "waiting tables", "barista", "bartender", "bartending", "sous chef", "head chef", "line cook", "kitchen porter", "front of house", "dinner service", "lunch rush", "split shift", "hospitality", "catering", "staff meal", "pot wash"]
    say:
    - "we did ninety covers"
    - "I wait tables at weekends"
    - "the head chef changed the menu"
    - "I'm a barista"
    - "the lunch rush was steady"
    - "I'm on a split shift"
    - "we share the tips"
    - "I prep before dinner service"
    ask:
    - "What would you order from your own menu?"
    - "A good service has a rhythm. When do you know you've found yours?"
    - "How do the staff eat at your place?"
    - "Customers get inventive. What's the strangest order you've had?"
    - "Would you ever want a place of your own?"
    - "Few things bond a team like getting through a packed Saturday."
    - "How do you wind down after closing?"
    - "I'm curious what you notice first when you're the customer."
    view:
    - "A busy restaurant is like theatre with hotter props. Have you worked in one?"
    - "I admire anyone who can remember six orders and still smile. Kitchen or front of house for you?"
  zh:
    words: ["服务员", "后厨", "厨师长", "传菜", "翻台", "咖啡师", "调酒师", "餐饮", "出餐", "备菜", "员工餐", "前厅", "帮厨", "洗碗工", "领班", "掌勺", "端盘子", "打烊"]
    say:
    - "今晚翻了三次台"
    - "我周末在餐厅当服务员"
    - "厨师长换了菜单"
    - "我是咖啡师"
    - "中午出餐特别快"
    - "我在后厨帮忙"
    - "我们员工餐不错"
    - "下午都在店里备菜"
    ask:
    - "你们自家的单子上，你最爱点什么？"
    - "高峰期全靠配合，你跟谁搭班最顺？"
    - "你们平时的员工餐都吃些什么？"
    - "客人的点子可多了，你接过最怪的单是什么？"
    - "你想过以后自己开一家店吗？"
    - "一起扛过满座的周末，交情都不一样了。"
    - "打烊以后，你一般怎么放松？"
    - "我挺好奇，你自己出去吃饭会先留意什么。"
    view:
    - "饭点的餐厅像一台戏，前后都不能掉链子。你干过餐饮吗？"
    - "能同时记住好几桌的单，我很佩服。前厅和后厨你选哪个？"
farming:
  en:
    words: ["farm", "farming", "farmer", "tractor", "livestock", "lambing", "calving", "cattle", "milking", "silage", "combine harvester", "ploughing", "arable", "smallholding", "pasture", "baling", "irrigation", "dairy herd", "shearing", "farmland"]
    say:
    - "we start lambing in March"
    - "I milk at five"
    - "the wheat harvest is in"
    - "I was on the tractor all day"
    - "we farm two hundred acres"
    - "the cattle are out on grass"
    - "we're baling tomorrow"
    - "it's been a family farm for generations"
    ask:
    - "Which part of the farming year do you like best?"
    - "Farmers read weather better than most. What signs do you trust?"
    - "Is there a corner of the land you're fondest of?"
    - "Farm jobs never quite run out. Which is the most satisfying?"
    - "What would you like to try next season?"
    - "A farmer seems to be mechanic, forecaster and accountant before breakfast."
    - "Which piece of kit really earns its keep?"
    - "I'd like to hear what townspeople get wrong about farming."
    view:
    - "Farming takes nerve, with the weather as a business partner. Do you have a link to the land?"
    - "Almost every meal begins with somebody's early start. Are you more interested in crops or animals?"
  zh:
    words: ["种地", "务农", "农场", "农民", "庄稼", "拖拉机", "收割机", "秋收", "春耕", "插秧", "养殖", "大棚", "收成", "农活", "化肥", "灌溉", "养猪", "放牛", "农忙", "麦收"]
    say:
    - "家里种了二十亩地"
    - "这几天忙着插秧"
    - "麦子收完了"
    - "开了一天拖拉机"
    - "今年收成还行"
    - "我们家搞养殖"
    - "大棚里的菜快上市了"
    - "农忙时全家都下地"
    ask:
    - "一年的农活里，你最喜欢哪个时节？"
    - "干农活的人最会看天，你信哪些兆头？"
    - "你们那片地，你最喜欢待在哪个角落？"
    - "农活总也干不完，哪样干完最舒坦？"
    - "下一季有什么想试试的新品种吗？"
    - "务农的人得会看天、会修机器，还得会算账。"
    - "哪样农具或者机器最给你省力？"
    - "我想听听，城里人对农活最大的误会是什么。"
    view:
    - "务农等于跟老天爷合伙，挺需要胆量。你家里有人种地吗？"
    - "每顿饭背后都有人起了个大早。种植和养殖，你对哪个感兴趣？"
health-care-work:
  en:
    words: ["nurse", "nursing", "my patients", "ward round", "junior doctor", "midwife", "midwifery", "scrubs", "medical school", "clinical placement", "pharmacist", "radiographer", "healthcare assistant", "triage", "ward sister", "medical student", "our patients", "nursing shift"]
    say:
    - "I'm a nurse on a children's ward"
    - "ward round starts at eight"
    - "my patients were lovely today"
    - "I'm on clinical placement"
    - "I've got three nights at the hospital"
    - "I'm training as a midwife"
    - "we saw thirty patients in clinic"
    - "I live in scrubs"
    ask:
    - "What helps you put a nervous patient at ease?"
    - "Health care runs on teamwork. Who's the unsung hero where you are?"
    - "How do you look after yourself after a long shift?"
    - "Some lessons only come from patients. Which has stayed with you?"
    - "Is there a speciality you're curious to try?"
    - "People remember a kind explanation long after they've forgotten the medical words."
    - "What do hospital dramas get most wrong?"
    - "I'd like to hear about the small wins in your working day."
    view:
    - "I admire how health workers combine science and kindness at speed. Is that your field?"
    - "Medicine relies on far more people than the ones on television. Which role interests you?"
  zh:
    words: ["护士", "医护", "查房", "病历", "科室", "规培", "护理", "学医", "医学生", "助产士", "药师", "白大褂", "出门诊", "管床", "护士长", "临床", "住院医", "接诊"]
    say:
    - "我是儿科护士"
    - "早上八点查房"
    - "今天我管的病人出院了"
    - "我在医院规培"
    - "刚写完病历"
    - "我在学助产"
    - "上午接诊了三十个人"
    - "我们科室气氛不错"
    ask:
    - "碰上紧张的病人，你一般怎么安抚？"
    - "医疗靠的是配合，你们那儿谁是幕后功臣？"
    - "下了一个长班，你怎么照顾自己？"
    - "有些东西只有病人能教，你印象最深的是什么？"
    - "有没有哪个科室，你一直想去看看？"
    - "术语记不住，可一句耐心的解释病人能记很久。"
    - "医疗剧里哪种情节最让你出戏？"
    - "我想听听你工作里那些小小的成就感。"
    view:
    - "医护既要专业又要耐心，我很敬佩。你是这一行的吗？"
    - "医院里的岗位比电视上演的多得多。你对哪个感兴趣？"
care-work:
  en:
    words: ["care worker", "social worker", "social work", "care home", "carer", "caregiver", "support worker", "home care", "caseload", "safeguarding", "youth worker", "care plan", "service user", "respite care", "key worker", "outreach", "care assistant", "domiciliary"]
    say:
    - "I work in a care home"
    - "my caseload is about twenty"
    - "I did four home care visits"
    - "we updated her care plan"
    - "I'm a youth worker"
    - "the residents had a singalong"
    - "I'm training in social work"
    - "I support adults with learning disabilities"
    ask:
    - "How do you go about earning someone's trust?"
    - "Progress in care can be very quiet. What counts as a win for you?"
    - "Who looks out for you while you're looking out for others?"
    - "Small routines can mean a lot. Is there one you're fond of?"
    - "With a spare hour at work, what would you do?"
    - "Remembering how someone takes their tea is a skill no form records."
    - "What has caring taught you about people?"
    - "I'm curious about the moments that make you laugh in care work."
    view:
    - "Care work is far more skilled than it gets credit for. Is it part of your life?"
    - "I admire people who help others keep their independence. What draws you to the subject?"
  zh:
    words: ["护工", "社工", "养老院", "照护", "护理员", "社会工作", "个案", "敬老院", "居家养老", "福利院", "服务对象", "陪护", "上门探访", "月嫂", "助老", "帮扶", "照料老人", "社区服务"]
    say:
    - "我在养老院上班"
    - "手上有二十个个案"
    - "今天上门探访了四户"
    - "刚更新了照护计划"
    - "我是青少年社工"
    - "院里的老人今天唱歌了"
    - "我在考社工证"
    - "我做护工三年了"
    ask:
    - "你一般怎么让对方慢慢信任你？"
    - "照顾人的成效来得慢，什么变化最让你高兴？"
    - "你总在照顾别人，平时谁来关心你？"
    - "小习惯往往很要紧，你会特别记着哪些？"
    - "要是每天多出一小时，你想陪他们做什么？"
    - "记得每个人的口味和脾气，这本事表格里可写不下。"
    - "做这一行，你对人有什么新的认识？"
    - "我挺好奇，工作里有哪些时候会把你逗笑。"
    view:
    - "照顾人是门专业，常常被低估了。你接触过这一行吗？"
    - "能帮人把日子过得有尊严，很了不起。你怎么关注到这行的？"
teaching:
  en:
    words: ["teaching", "my pupils", "my students", "lesson plan", "lesson planning", "marking essays", "staffroom", "parents evening", "teacher training", "pgce", "ofsted", "teaching assistant", "supply teacher", "tutoring", "curriculum", "classroom management", "grading papers", "i teach"]
    say:
    - "I teach year five"
    - "I've got thirty books to mark"
    - "my students asked great questions"
    - "I'm planning next week's lessons"
    - "parents' evening is on Thursday"
    - "I'm doing teacher training"
    - "the curriculum changed again"
    - "I tutor in the evenings"
    ask:
    - "Which topic do you most look forward to teaching?"
    - "Students ask wonderful things. What question has stumped you?"
    - "How can you tell when an idea has landed?"
    - "No two classes take a lesson the same way. How much do you improvise?"
    - "Did one of your own teachers shape how you teach?"
    - "Teachers often never hear which stray remark changed somebody's mind."
    - "What's your trick for waking up a sleepy class?"
    - "I'd like to hear about a student who surprised you."
    view:
    - "Teaching is explaining one thing five ways and meaning it each time. Do you teach?"
    - "Most people can name a teacher who mattered. Who's yours?"
  zh:
    words: ["教书", "备课", "教案", "批改作业", "改卷", "我的学生", "当老师", "教师", "教研", "公开课", "教资", "师范", "讲课", "带班", "家教", "教学", "代课", "支教"]
    say:
    - "我教五年级"
    - "还有三十本作业要批"
    - "我的学生特别爱提问"
    - "在备下周的课"
    - "周四我要上公开课"
    - "我在考教资"
    - "今年带毕业班"
    - "晚上给人做家教"
    ask:
    - "哪一部分内容，你讲起来最带劲？"
    - "学生什么都敢问，你被什么问题问住过？"
    - "你怎么看出学生是真听懂了？"
    - "同一节课换批学生就不一样，你临场发挥多吗？"
    - "你的教法，受过哪位老师的影响？"
    - "老师随口的一句话，学生可能记好多年。"
    - "学生犯困的时候，你有什么招？"
    - "我想听听哪个学生曾经让你刮目相看。"
    view:
    - "教书就是一件事能换五种讲法。你是老师吗？"
    - "几乎人人都有一位忘不了的老师。你的是哪位？"
law:
  en:
    words: ["lawyer", "solicitor", "barrister", "attorney", "paralegal", "law firm", "law school", "litigation", "courtroom", "bar exam", "case law", "contract law", "tort", "conveyancing", "pupillage", "legal brief", "cross examination", "law degree"]
    say:
    - "I work at a law firm"
    - "I'm in court with a client tomorrow"
    - "I drafted contracts all day"
    - "the bar exam is in July"
    - "I'm a paralegal"
    - "we're studying tort"
    - "the case settled before trial"
    - "I mostly do employment law"
    ask:
    - "Do you prefer the research or the argument?"
    - "Cases can turn on a single word. Has law changed how you read?"
    - "Which legal myth would you like to retire?"
    - "Law reaches into everything. Which corner of it surprised you by being interesting?"
    - "Can you still enjoy a courtroom drama?"
    - "Putting a legal point in plain words is an art of its own."
    - "If you could rewrite one rule, which would you pick?"
    - "I'm curious which famous case has stuck with you."
    view:
    - "I like that a landmark legal case began with a snail and a ginger beer. What draws you to law?"
    - "Law is full of human stories in very formal clothes. Which area interests you?"
  zh:
    words: ["律师", "律所", "法学", "法考", "法务", "诉讼", "开庭", "法条", "判例", "民法", "刑法", "卷宗", "辩护", "法官", "起诉状", "审合同", "仲裁", "法学院"]
    say:
    - "我在律所工作"
    - "明天要去开庭"
    - "审了一天合同"
    - "我在准备法考"
    - "我是公司法务"
    - "这学期学民法"
    - "那个案子调解了"
    - "我主要做劳动仲裁"
    ask:
    - "查资料和当面辩论，你更喜欢哪个？"
    - "一字之差就能改变结果，学法后你看东西更较真了吗？"
    - "大家对法律的哪个误解，你最想纠正？"
    - "法律什么都管，哪个领域比你想的有意思？"
    - "你现在看律政剧，还看得进去吗？"
    - "能把法条讲成大白话，是很见功力的。"
    - "要是能改一条规定，你会改哪条？"
    - "我挺好奇，哪个经典案例让你一直记着。"
    view:
    - "法条看着冷，背后全是人的故事。你对哪个领域感兴趣？"
    - "我喜欢法律讲证据、讲道理的那股劲。你是学这个的吗？"
accounting:
  en:
    words: ["accountant", "accounting", "accountancy", "bookkeeping", "bookkeeper", "audit", "auditor", "ledger", "balance sheet", "payroll", "month end", "reconciliation", "accounts payable", "tax return", "acca", "accrual", "depreciation", "finance team", "vat return"]
    say:
    - "it's month end in accounts"
    - "the ledger finally balanced"
    - "the auditors are in"
    - "I run payroll"
    - "I'm taking my ACCA exams"
    - "I do tax returns for clients"
    - "I'm on bank reconciliations"
    - "our finance team is tiny"
    ask:
    - "What's the smallest discrepancy you've ever hunted down?"
    - "Accounts tell a story. Where do you look first?"
    - "Which spreadsheet trick saves you the most time?"
    - "Finance has its own seasons. When do you get to breathe?"
    - "Are your own finances as tidy as the ones you work on?"
    - "Two totals finally agreeing is a very particular pleasure."
    - "Which task would you gladly automate tomorrow?"
    - "I'd like to hear what you wish everyone understood about the numbers."
    view:
    - "Double-entry bookkeeping has lasted over five centuries, which I find rather elegant. Do you work with accounts?"
    - "Accounting is detective work with tidier evidence. Are you a numbers person?"
  zh:
    words: ["会计", "财务", "审计", "做账", "对账", "报表", "月结", "凭证", "出纳", "报税", "注会", "资产负债表", "折旧", "年审", "税务", "账目", "财务部", "平账"]
    say:
    - "月底财务要结账"
    - "账终于对平了"
    - "审计这周进场"
    - "我是做出纳的"
    - "我在考注会"
    - "这几天忙着报税"
    - "凭证还没录完"
    - "我们财务部就三个人"
    ask:
    - "你为最小多少钱的差额查过账？"
    - "报表是会讲故事的，你习惯先看哪一项？"
    - "哪个表格技巧最给你省时间？"
    - "财务有自己的淡旺季，你什么时候能喘口气？"
    - "你自己的账，也记得那么清楚吗？"
    - "两边数字终于对上的那一下，是真舒坦。"
    - "哪样活儿你最想交给电脑自动做？"
    - "我想听听，你最希望别人懂点什么财务常识。"
    view:
    - "有借必有贷，借贷必相等，我觉得挺美的。你是做财务的吗？"
    - "查账有点像破案，线索全在数字里。你对数字敏感吗？"
sales-marketing:
  en:
    words: ["marketing", "sales target", "sales rep", "salesperson", "cold call", "cold calling", "sales pitch", "ad campaign", "advertising", "copywriting", "seo", "conversion rate", "crm", "sales lead", "account manager", "branding", "market research", "sales team"]
    say:
    - "I hit my sales target"
    - "our ad campaign launches Monday"
    - "I made forty cold calls"
    - "I work in marketing"
    - "the conversion rate went up"
    - "I'm polishing my sales pitch"
    - "we closed a big deal"
    - "I handle the SEO"
    ask:
    - "How do you work out what a customer really wants?"
    - "Audiences are unpredictable. What's worked that you thought wouldn't?"
    - "Which advert do you wish you'd thought of?"
    - "Everyone in the business hears plenty of noes. How do you reset?"
    - "Do you lean more on figures or instinct?"
    - "The best pitches seem to involve a lot of listening."
    - "Are you harder to sell to these days?"
    - "I'm curious what you'd promote if you could pick anything."
    view:
    - "I like a slogan that does a page's work in three words. Which has stuck with you?"
    - "Good selling looks a lot like good listening. Are you in that line?"
  zh:
    words: ["销售", "营销", "市场部", "业绩", "提成", "签单", "拜访客户", "推广", "广告投放", "转化率", "文案", "品牌策划", "电销", "获客", "客户经理", "销冠", "带货", "市场调研"]
    say:
    - "这个月业绩达标了"
    - "新广告周一开始投放"
    - "今天打了四十个销售电话"
    - "我在市场部"
    - "转化率涨了一点"
    - "我在改推广文案"
    - "刚签了个大单"
    - "下午去拜访客户"
    ask:
    - "你怎么摸清客户真正想要什么？"
    - "市场很难猜，有什么招是你没想到会管用的？"
    - "哪个广告让你觉得，要是自己想的就好了？"
    - "做这行少不了被拒绝，你怎么调整状态？"
    - "做判断时，你更信数据还是直觉？"
    - "真正会卖东西的人，往往听得比说得多。"
    - "现在别人向你推销，是不是更难了？"
    - "我挺好奇，产品随你挑的话，你最想推什么。"
    view:
    - "好的广告语几个字就能让人记十年。你记得最牢的是哪句？"
    - "我觉得销售的功夫一大半在听。你是做这行的吗？"
public-service:
  en:
    words: ["civil service", "civil servant", "public sector", "local government", "council officer", "town hall", "policy officer", "government department", "public consultation", "ministry", "planning officer", "public servant", "councillor", "constituent", "policy paper", "diplomat"]
    say:
    - "I'm a civil servant"
    - "I work for the council"
    - "the public consultation closes Friday"
    - "I'm drafting a policy paper"
    - "our department has a new minister"
    - "I handle planning applications"
    - "I moved to the public sector"
    - "residents come to our desk at the town hall"
    ask:
    - "Where do you see your work show up in everyday life?"
    - "Public services get noticed when they stop. What quietly goes right in yours?"
    - "Which form would you most like to simplify?"
    - "Change in government takes patience. What's been worth the wait?"
    - "Do you prefer policy or dealing with people directly?"
    - "Behind one plain public notice there's often a small mountain of drafts."
    - "What drew you towards public service?"
    - "I'd like to hear what outsiders get wrong about your department."
    view:
    - "I have a soft spot for the unglamorous work that keeps a town running. Are you involved?"
    - "Public service means having everybody as your customer. Which part interests you?"
  zh:
    words: ["公务员", "体制内", "事业单位", "考公", "编制", "机关", "街道办", "基层", "公文", "写材料", "政务", "窗口单位", "选调生", "居委会", "村官", "借调", "国考", "省考"]
    say:
    - "我是基层公务员"
    - "我在街道办上班"
    - "今天写了一天材料"
    - "最近被借调到市里"
    - "我在准备考公"
    - "我在政务大厅窗口"
    - "我们是事业单位"
    - "下午去社区走访群众"
    ask:
    - "你的工作，跟大家的生活哪里最相关？"
    - "公共服务顺的时候没人注意，哪件事你觉得值得一提？"
    - "哪道手续，你最想把它简化掉？"
    - "公家的事急不来，你是怎么练出耐心的？"
    - "写材料和跟人打交道，你更喜欢哪样？"
    - "短短一则通知，背后常常改了好多稿。"
    - "当初是什么让你想走这条路的？"
    - "我想听听，外人对体制内最大的误会是什么。"
    view:
    - "一座城能正常运转，靠很多不起眼的工作。你在体制内吗？"
    - "公共服务面对的是所有人，挺考验耐心。你关心哪一块？"
emergency-armed-services:
  en:
    words: ["firefighter", "fire station", "fire crew", "paramedic", "ambulance crew", "police officer", "police academy", "army", "navy", "air force", "barracks", "regiment", "platoon", "basic training", "reservist", "coastguard", "military", "on patrol", "dispatcher"]
    say:
    - "I'm a firefighter"
    - "we had drills at the station"
    - "I served in the navy"
    - "basic training lasts ten weeks"
    - "I'm on patrol tonight"
    - "I work on an ambulance crew"
    - "I'm back at barracks on Sunday"
    - "I joined the army reserves"
    ask:
    - "Which bit of training has proved most useful?"
    - "Crews get to know each other very well. What makes a good teammate?"
    - "How do you unwind once you're off duty?"
    - "Uniformed life leaves habits. Which follow you home?"
    - "What do films get wrong about the service?"
    - "Looking calm usually takes an enormous amount of practice."
    - "Who taught you the most when you were new?"
    - "I'm curious about the ordinary hours, the ones that never make the news."
    view:
    - "I respect people who train for everyone else's worst day. Do you have a link to the services?"
    - "So much of service life is practice and teamwork. Which service interests you?"
  zh:
    words: ["消防员", "消防队", "警察", "民警", "辅警", "出警", "当兵", "部队", "军人", "退伍", "战友", "新兵", "军营", "警校", "急救员", "巡逻", "执勤", "服役", "入伍"]
    say:
    - "我是消防员"
    - "今天队里搞消防演练"
    - "我在海军服过役"
    - "新兵训练三个月"
    - "今晚轮到我巡逻"
    - "我跟救护车出任务"
    - "周日回部队"
    - "周末跟战友聚了聚"
    ask:
    - "训练里学的哪样东西最用得上？"
    - "队友之间全靠信任，你觉得什么样的搭档最好？"
    - "不执勤的时候，你怎么放松？"
    - "穿制服的人习惯都很深，哪些被你带回了家？"
    - "影视剧演你们这行，哪里最不像？"
    - "关键时刻的镇定，都是平时一遍遍练出来的。"
    - "刚入队那会儿，谁教你的最多？"
    - "我挺好奇那些上不了新闻的平常日子。"
    view:
    - "别人往外跑，他们往里冲，我很敬佩。你身边有这样的人吗？"
    - "穿制服的日子，很大一部分是训练和配合。你想聊哪一行？"
media-work:
  en:
    words: ["journalist", "journalism", "reporter", "newsroom", "subeditor", "byline", "news desk", "broadcasting", "radio producer", "press conference", "my podcast", "my channel", "content creator", "youtuber", "interviewee", "publishing house", "feature article", "news editor"]
    say:
    - "I'm a reporter on a local paper"
    - "I filed my story"
    - "I got my first byline"
    - "I'm editing my podcast"
    - "the newsroom was busy"
    - "I produce a radio show"
    - "my channel has a thousand subscribers"
    - "I'm covering a press conference"
    ask:
    - "How do you know when you've found a good story?"
    - "Good material always gets cut. What were you sorry to lose?"
    - "Who would be your dream interview?"
    - "Openings do a lot of work. Do you make yours first or last?"
    - "Which audience response has stayed with you?"
    - "People often say the best thing just after the recording stops."
    - "Does a deadline sharpen you or just hurry you?"
    - "I'd like to hear about a story you think deserves more attention."
    view:
    - "Journalism turns nosiness into a public service, which I like. Do you work in media?"
    - "A few good minutes can take days to make. What kind of stories hold your attention?"
  zh:
    words: ["记者", "采访", "新闻稿", "编辑部", "报社", "电视台", "选题", "自媒体", "公众号", "播客", "截稿", "传媒", "编导", "发稿", "出版社", "博主", "涨粉", "新媒体"]
    say:
    - "我在报社当记者"
    - "采访稿刚交"
    - "这个选题过了"
    - "我在剪自己的播客"
    - "编辑部今天挺忙"
    - "我在电视台做编导"
    - "公众号涨粉了"
    - "下午去跑发布会"
    ask:
    - "你怎么判断一个选题值得做？"
    - "好素材总得删一些，哪段你最舍不得？"
    - "要是谁都能采访，你最想找谁？"
    - "开头最费心思，你是先做还是留到最后？"
    - "哪条读者或观众的反馈让你一直记着？"
    - "最精彩的话，常常是关了录音才说的。"
    - "快截稿的时候，你效率会变高吗？"
    - "我想听听，你觉得哪类故事该被更多人看见。"
    view:
    - "做媒体能把好奇心当饭吃，挺让人羡慕。你是这行的吗？"
    - "几分钟的好内容，背后可能忙好几天。你爱看哪类报道？"
libraries-museums:
  en:
    words: ["librarian", "archivist", "archive", "curator", "curating", "cataloguing", "library work", "museum work", "conservator", "docent", "special collections", "interlibrary loan", "reference desk", "dewey", "gallery attendant", "accession", "reshelving", "museum volunteer"]
    say:
    - "I'm a librarian"
    - "we're cataloguing a donation"
    - "I volunteer at the museum"
    - "I'm curating a small exhibition"
    - "the archive goes back centuries"
    - "I was on the reference desk"
    - "we run story time at the library"
    - "I'm writing the exhibit labels"
    ask:
    - "Which item in the collection would you show me first?"
    - "Visitors ask marvellous things. What's a question you remember?"
    - "Do you prefer the public side or behind the scenes?"
    - "Every collection has overlooked treasures. What deserves more attention in yours?"
    - "What's the building like before the doors open?"
    - "A good catalogue is a kindness to people not yet born."
    - "Given the budget, what would you add?"
    - "I'm curious about the oddest thing to turn up on your shelves."
    view:
    - "I have a soft spot for places that keep things safe for strangers. Have you a favourite library or museum?"
    - "Many museums show only a fraction of what they hold. Which storeroom would you explore?"
  zh:
    words: ["图书管理员", "馆员", "档案馆", "策展", "策展人", "编目", "馆藏", "讲解员", "文物修复", "布展", "古籍", "借阅", "文博", "藏品", "档案员", "馆际互借", "展陈", "我们馆"]
    say:
    - "我是图书管理员"
    - "在给捐赠的书编目"
    - "我在博物馆当讲解员"
    - "这周忙着布展"
    - "馆里有不少古籍"
    - "今天在借阅台值班"
    - "我学的是文物修复"
    - "我在写藏品说明"
    ask:
    - "馆里的东西，你最想先给我介绍哪件？"
    - "来馆里的人什么都问，你记得哪个问题？"
    - "接待和幕后整理，你更喜欢哪样？"
    - "每个馆都有被冷落的宝贝，你们的是什么？"
    - "开门之前，馆里是什么样子？"
    - "目录编得好，几十年后的人都跟着受益。"
    - "要是经费管够，你最想添点什么？"
    - "我挺好奇，你在架子上翻到过什么意外的东西。"
    view:
    - "我偏爱替后人保管东西的地方。你有喜欢的图书馆或博物馆吗？"
    - "很多博物馆展出的只是一小部分。你最想逛哪家的库房？"
retirement:
  en:
    words: ["retirement", "retired", "retire", "retiring", "retiree", "pension", "pensioner", "semi retired", "early retirement", "state pension", "u3a", "bus pass", "retirement party", "stopped working", "pension pot"]
    say:
    - "I retired last spring"
    - "my pension starts in May"
    - "I'm busier since retiring"
    - "I'm semi-retired now"
    - "they threw me a retirement party"
    - "I joined the U3A"
    - "I'm thinking about early retirement"
    - "I don't miss work since I retired"
    ask:
    - "What does a perfect weekday without work look like?"
    - "Work crowds things out. What have you been saving for later?"
    - "Do you like a routine, or taking days as they come?"
    - "Work habits can outlast the job. Which would you keep?"
    - "Who would you like to see more of?"
    - "An unhurried Tuesday morning is one of retirement's great luxuries."
    - "Is there something you fancy learning from scratch?"
    - "I'd like to hear what you'd tell someone just starting their working life."
    view:
    - "Retired people often seem to have the fullest diaries. Is retirement near for you, or already here?"
    - "I like the idea of time that belongs entirely to you. How would you spend it?"
  zh:
    words: ["退休", "退休金", "养老金", "退休生活", "提前退休", "老年大学", "返聘", "退休后", "退休人员", "内退", "退休手续", "延迟退休", "退休年龄", "老同事", "退下来", "养老保险"]
    say:
    - "我去年退休了"
    - "五月开始领养老金"
    - "退休后反而更忙"
    - "单位想返聘我"
    - "退休手续办好了"
    - "我报了老年大学"
    - "我在考虑提前退休"
    - "退下来以后起得还是早"
    ask:
    - "不用上班的一天，你觉得怎么过最舒服？"
    - "上班时总有事顾不上，你最想补上哪一件？"
    - "你喜欢把日子排好，还是随性一点？"
    - "工作养成的习惯很难改，哪个你想留着？"
    - "时间宽裕了，你最想多陪陪谁？"
    - "工作日早上慢慢吃顿早饭，是退休的一大享受。"
    - "有没有什么想从头学起的东西？"
    - "我想听听，你有什么话想送给刚工作的年轻人。"
    view:
    - "不少人退休后比上班还忙。你是已经退了，还是在盼着？"
    - "时间全归自己，想想就不错。你理想的退休生活什么样？"
school-life:
  en:
    words: ["homework", "classmate", "secondary school", "high school", "sixth form", "my teacher", "school uniform", "form tutor", "detention", "school assembly", "break time", "school trip", "school club", "head teacher", "school bus", "school canteen", "prefect", "middle school"]
    say:
    - "I've got loads of homework"
    - "my teacher is quite funny"
    - "we had assembly this morning"
    - "I'm in sixth form"
    - "I sit with my friends at break time"
    - "our school trip is next week"
    - "I joined a school club"
    - "we got a new timetable at school"
    ask:
    - "Which lesson goes by fastest for you?"
    - "Every school has one odd rule. What's yours?"
    - "What usually happens at break time?"
    - "A teacher can make a whole subject. Who explains things best?"
    - "If you could add a subject to the timetable, what would you pick?"
    - "Some of the best bits of school happen between lessons."
    - "Homework straight away, or at the last minute?"
    - "I'm curious what makes your whole class laugh."
    view:
    - "School packs a lot into a day: six subjects and all the gossip. What's your favourite part?"
    - "People forget the worksheets and remember the friends. What's school been like for you?"
  zh:
    words: ["作业", "同桌", "班主任", "高中", "初中", "校服", "课间", "晚自习", "早读", "放学", "班长", "同班同学", "运动会", "课程表", "住校", "值日", "班会", "上学"]
    say:
    - "今天作业挺多"
    - "我们班主任很幽默"
    - "早读要背课文"
    - "我上高二"
    - "课间跟同桌聊天"
    - "下周开运动会"
    - "晚自习九点结束"
    - "这学期换了课程表"
    ask:
    - "哪门课你觉得时间过得最快？"
    - "每个学校都有条奇怪的规定，你们的是什么？"
    - "课间十分钟，你们一般干什么？"
    - "老师讲得好，课就有意思，你最爱听谁讲？"
    - "要是能往课表里加一门课，你加什么？"
    - "学校里好玩的事，好多都发生在课间。"
    - "作业你是先写完，还是留到最后？"
    - "我挺好奇，什么事能让你们全班笑起来。"
    view:
    - "上学一天要装下好几门课，还有一堆新鲜事。你最喜欢哪部分？"
    - "题目会忘，同桌倒是能记很久。你的校园生活怎么样？"
university-life:
  en:
    words: ["university", "uni", "campus", "lecture", "seminar", "freshers", "undergraduate", "dorm", "student halls", "student union", "lecturer", "semester", "elective", "student society", "college roommate", "freshman", "coursework", "graduation"]
    say:
    - "I'm in second year at uni"
    - "I had a nine o'clock lecture"
    - "I live in student halls"
    - "the campus is huge"
    - "I'm choosing next semester's modules"
    - "I joined a student society"
    - "our seminar group is small"
    - "graduation is in July"
    ask:
    - "Where's your favourite spot on campus?"
    - "One good lecturer can change your plans. Has anyone come close?"
    - "Which module would you take purely for fun?"
    - "University friendships start in odd ways. How did one of yours begin?"
    - "What's your most reliable student meal?"
    - "A fair share of a degree is learnt outside the lecture hall."
    - "How do you use the gaps between classes?"
    - "I'd like to hear how student life compares with what you imagined."
    view:
    - "I like a place where someone is an expert on nearly anything. Are you at university?"
    - "University teaches big ideas and laundry at the same time. Which side shall we talk about?"
  zh:
    words: ["大学", "大学生", "宿舍", "选课", "学分", "绩点", "辅导员", "社团", "大一", "大二", "大三", "大四", "选修课", "早八", "本科", "校区", "学生会", "专业课"]
    say:
    - "我今年大二"
    - "明天有早八"
    - "我们宿舍四个人"
    - "新校区特别大"
    - "下学期的课选好了"
    - "我加了两个社团"
    - "学分快修够了"
    - "这门选修课挺有意思"
    ask:
    - "校园里你最喜欢待在哪个角落？"
    - "一位好老师能让人改方向，你遇到过吗？"
    - "不考虑学分的话，你最想选什么课？"
    - "大学的朋友常常认识得很偶然，你们是怎么熟的？"
    - "你们食堂哪个窗口最值得排队？"
    - "大学里不少东西，是在教室外面学会的。"
    - "没课的时候，你一般怎么安排？"
    - "我想听听，大学跟你原先想的有什么不一样。"
    view:
    - "大学里再冷门的东西都有人研究，我很喜欢这点。你在读大学吗？"
    - "上大学是一边学知识，一边学过日子。你想聊哪一面？"
exam-revision:
  en:
    words: ["revision", "revising", "revise", "exam", "past paper", "flashcard", "mock exam", "gcse", "a levels", "midterm", "cramming", "study timetable", "practice test", "mark scheme", "exam hall", "study leave", "resit", "study group"]
    say:
    - "I'm revising for my finals"
    - "I did two past papers"
    - "my flashcards are colour-coded"
    - "mocks start next week"
    - "I made a revision timetable"
    - "I've three exams left"
    - "I'm cramming tonight"
    - "my practice test scores are going up"
    ask:
    - "Which topic would you love to see on the paper?"
    - "Testing yourself usually beats rereading. How do you check what's stuck?"
    - "Silence or background noise when you revise?"
    - "Breaks are part of the work. What do you do with yours?"
    - "Got any ridiculous mnemonics that actually work?"
    - "Sleep helps memory settle, so an early night counts as revision."
    - "What's your treat for when exams are over?"
    - "I'm curious which topic makes more sense now than when you started."
    view:
    - "I'm a fan of short sessions and past papers. Have you got exams coming?"
    - "Revision has a way of making tidying look thrilling. What helps you get started?"
  zh:
    words: ["复习", "备考", "刷题", "真题", "模拟考", "期末考", "期中考", "高考", "中考", "考研", "错题本", "背书", "考点", "考试", "自习室", "押题", "考前", "知识点"]
    say:
    - "我在复习期末考"
    - "今天刷了两套真题"
    - "错题本整理完了"
    - "下周模拟考"
    - "我列了个备考计划"
    - "还剩三门考试"
    - "每天去自习室背书"
    - "考研还有两个月"
    ask:
    - "你最希望卷子上考到哪一块？"
    - "自测通常比反复看书管用，你怎么检查记没记住？"
    - "复习时你要安静，还是得有点声音？"
    - "休息也是备考的一部分，你怎么歇？"
    - "你有没有什么好笑又好用的口诀？"
    - "睡觉能帮着巩固记忆，早睡也算复习。"
    - "考完以后，你最想怎么奖励自己？"
    - "我挺好奇，哪个知识点是你后来突然想通的。"
    view:
    - "复习我推崇少量多次，再加真题。你最近有考试吗？"
    - "一到复习，连收拾桌子都变得好玩了。你怎么让自己进入状态？"
research:
  en:
    words: ["thesis", "dissertation", "phd", "postdoc", "viva", "literature review", "peer review", "research paper", "fieldwork", "methodology", "grant proposal", "research question", "doctorate", "journal article", "citation", "lab group", "data collection", "conference paper"]
    say:
    - "I'm writing my thesis"
    - "my supervisor read chapter two"
    - "the paper is in peer review"
    - "I finished data collection"
    - "my viva is in June"
    - "I'm doing the literature review"
    - "I'm in the third year of my PhD"
    - "we submitted the grant proposal"
    ask:
    - "How would you explain your research to a ten-year-old?"
    - "Research questions tend to drift. How has yours changed?"
    - "Reading, gathering evidence or writing: which suits you?"
    - "Surprises are often the interesting part. What haven't you been able to explain?"
    - "Who do you talk half-formed ideas through with?"
    - "One clear paragraph can be a perfectly good day's research."
    - "With unlimited funding, what would you look into?"
    - "I'd like to hear about the tangent you had to leave out."
    view:
    - "I love that research can make you briefly the only person who knows something. What would you investigate?"
    - "A thesis is one question taken very seriously. Are you working on one?"
  zh:
    words: ["论文", "科研", "导师", "读博", "博士", "研究生", "开题", "答辩", "文献", "课题", "组会", "审稿", "查重", "期刊", "博士后", "田野调查", "综述", "盲审"]
    say:
    - "我在写毕业论文"
    - "导师看完第二章了"
    - "文章还在审稿"
    - "课题的数据收完了"
    - "六月份答辩"
    - "最近在写文献综述"
    - "我读博第三年"
    - "明天要开组会"
    ask:
    - "要是讲给小朋友听，你会怎么介绍你的研究？"
    - "题目常常越做越变，你的跟最初差多少？"
    - "读文献、找材料、动笔写，你最喜欢哪步？"
    - "意外的发现往往最有意思，你碰到过吗？"
    - "想法还不成熟时，你会先找谁聊？"
    - "做研究，一天写清楚一段话就不算白过。"
    - "经费不限的话，你最想研究什么？"
    - "我想听听那些有意思、却没能写进论文的东西。"
    view:
    - "做研究的妙处是，有一刻全世界只有你知道答案。你想研究什么？"
    - "论文就是把一个问题认真问到底。你正在写吗？"
language-learning:
  en:
    words: ["duolingo", "vocabulary", "grammar", "pronunciation", "fluent", "fluency", "conjugation", "language exchange", "native speaker", "learning spanish", "learning french", "learning chinese", "learning japanese", "learning english", "kanji", "pinyin", "hsk", "ielts", "subjunctive", "language class"]
    say:
    - "I'm learning Spanish"
    - "my Duolingo streak is at a hundred"
    - "the grammar is starting to click"
    - "I have a language exchange partner"
    - "I learn ten new words a day"
    - "native speakers talk so fast"
    - "I'm working on pronunciation"
    - "I can read some kanji now"
    ask:
    - "What's your favourite word in the language so far?"
    - "Mistakes make the best stories. Had any good mix-ups?"
    - "Which comes more easily, listening or speaking?"
    - "Every language has something untranslatable. What would you like to borrow?"
    - "Who would you most like a proper conversation with?"
    - "Getting a joke in another language is a milestone no test records."
    - "Do songs or programmes help you pick things up?"
    - "I'm curious whether you feel like a different person in another language."
    view:
    - "I love how each language divides up the world a bit differently. Which would you like to speak?"
    - "Even ten words of someone's language can change a conversation. Are you learning one?"
  zh:
    words: ["学外语", "学英语", "学日语", "学法语", "学韩语", "背单词", "语法", "口语", "发音", "词汇量", "听力", "雅思", "托福", "多邻国", "语伴", "外教", "五十音", "四六级", "语感", "外语"]
    say:
    - "我在学西班牙语"
    - "多邻国打卡一百天了"
    - "语法慢慢开窍了"
    - "我找了个语伴"
    - "每天背二十个单词"
    - "听力还是跟不上"
    - "最近在练口语"
    - "五十音背下来了"
    ask:
    - "学到现在，你最喜欢哪个词？"
    - "学外语难免闹笑话，你有过好玩的吗？"
    - "听和说，你觉得哪个更顺一些？"
    - "每种语言都有译不出的说法，你碰到过哪个？"
    - "你最想用这门语言跟谁好好聊一次？"
    - "头一回听懂外语笑话，比考高分还开心。"
    - "你会靠听歌或者看剧来找语感吗？"
    - "我挺好奇，你说外语时性格会不会变。"
    view:
    - "换一种语言，看世界的角度都会变一点。你想学哪门？"
    - "哪怕只会几句对方的话，距离也能近不少。你在学外语吗？"
maths:
  en:
    words: ["maths", "math", "mathematics", "algebra", "calculus", "geometry", "trigonometry", "theorem", "equation", "prime number", "probability", "statistics", "integral", "quadratic", "topology", "number theory", "mathematician", "fractions"]
    say:
    - "we've started calculus"
    - "I finally finished the proof"
    - "I like algebra more than geometry"
    - "I'm solving quadratics"
    - "probability is so counterintuitive"
    - "I'm reading about prime numbers"
    - "statistics is my best module"
    - "the integral took a whole page"
    ask:
    - "Do you think in pictures or in symbols?"
    - "Being stuck is most of maths. What do you try first?"
    - "Which result struck you as really beautiful?"
    - "Some ideas take years to click. Which came late for you?"
    - "Where do you catch yourself using maths outside a textbook?"
    - "A short proof can hide a very full wastepaper basket."
    - "Would you rather have a quick answer or an elegant one?"
    - "I'd like to hear about a problem that followed you around all day."
    view:
    - "I love that Euclid's proof of endless primes still works perfectly. How do you get on with maths?"
    - "Maths is one of the few places an argument can really be settled. Which part interests you?"
  zh:
    words: ["数学", "代数", "几何", "微积分", "高数", "线性代数", "概率", "方程", "函数", "定理", "证明题", "质数", "导数", "奥数", "数列", "统计学", "数论", "辅助线"]
    say:
    - "我们开始学微积分了"
    - "那道证明题做出来了"
    - "比起几何我更喜欢代数"
    - "在解二次方程"
    - "概率挺反直觉的"
    - "我在看质数的书"
    - "高数作业写完了"
    - "加条辅助线就通了"
    ask:
    - "想数学题时，你脑子里是图还是式子？"
    - "学数学卡住是常事，你一般先试什么办法？"
    - "哪个结论让你觉得特别漂亮？"
    - "有些概念要很久才开窍，你有过这种时候吗？"
    - "生活里你会在哪儿不知不觉用上数学？"
    - "短短几行证明，背后常是一沓草稿纸。"
    - "解得快和解得巧，你更在意哪个？"
    - "我想听听哪道题让你惦记了一整天。"
    view:
    - "两千多年前的数学证明今天照样成立，真迷人。你喜欢数学吗？"
    - "数学难得的地方是，对错真能讲清楚。你对哪一块感兴趣？"
physics-chemistry:
  en:
    words: ["physics", "chemistry", "quantum", "relativity", "thermodynamics", "electromagnetism", "periodic table", "molecule", "titration", "electron", "chemical reaction", "physicist", "bunsen burner", "entropy", "isotope", "catalyst", "particle physics", "covalent"]
    say:
    - "we did a titration"
    - "I'm studying quantum mechanics"
    - "organic chemistry has so many mechanisms"
    - "I know most of the periodic table"
    - "relativity bends my brain"
    - "the solution turned blue in the lab"
    - "we're on thermodynamics"
    - "I measured gravity with a pendulum"
    ask:
    - "Are you happier with the theory or the experiments?"
    - "Atoms refuse to behave like everyday things. Which idea still feels strange?"
    - "What demonstration would you use to win over a sceptic?"
    - "Kitchens are full of science. What do you see differently now?"
    - "Which scientist would you like an hour with?"
    - "Experiments have a cheerful habit of not reading the textbook."
    - "Is there an equation you're fond of?"
    - "I'm curious which question about matter you'd most like answered."
    view:
    - "I love that diamond and graphite are both just carbon. Are you more physics or chemistry?"
    - "The same gravity drops a spoon and holds the Moon in orbit. What got you curious about science?"
  zh:
    words: ["物理", "化学", "量子", "相对论", "热力学", "电磁", "元素周期表", "分子", "滴定", "化学反应", "有机化学", "力学", "原子", "催化剂", "试管", "牛顿定律", "化学键", "配平"]
    say:
    - "今天做了滴定实验"
    - "我在学量子力学"
    - "有机化学反应真多"
    - "元素周期表背下来了"
    - "相对论挺烧脑"
    - "试管里的溶液变蓝了"
    - "物理讲到电磁感应了"
    - "化学方程式配平了"
    ask:
    - "推理论和做实验，你更喜欢哪个？"
    - "微观世界很不讲常理，哪个概念你到现在还觉得怪？"
    - "要让人爱上理科，你会演示哪个实验？"
    - "厨房里全是物理化学，你留意过什么现象？"
    - "要是能跟一位科学家聊一小时，你选谁？"
    - "实验有个毛病，就是不爱照着课本来。"
    - "有没有哪个公式让你特别喜欢？"
    - "我挺好奇，关于物质你最想弄明白什么。"
    view:
    - "钻石和石墨都是碳，这事我总觉得很妙。物理和化学你偏爱哪个？"
    - "让苹果落地和让月亮绕圈的是同一种力。你对哪部分好奇？"
biology:
  en:
    words: ["biology", "biologist", "genetics", "dna", "evolution", "photosynthesis", "microscope", "microbiology", "ecology", "enzyme", "chromosome", "mitochondria", "cell division", "dissection", "natural selection", "petri dish", "genome", "biochemistry", "organism"]
    say:
    - "we're doing genetics in biology"
    - "I looked at cells under the microscope"
    - "I'm studying ecology"
    - "we extracted DNA from strawberries"
    - "evolution fascinates me"
    - "my bacterial cultures grew"
    - "I'm learning about enzymes"
    - "we had a dissection today"
    ask:
    - "Do you prefer life at the scale of cells or whole ecosystems?"
    - "Biology has an exception to nearly everything. Got a favourite?"
    - "Which organism do you think deserves more admirers?"
    - "Living things solve problems in odd ways. Which adaptation amazes you?"
    - "Lab bench or muddy field, given the choice?"
    - "A drop of pond water can keep a microscope busy all afternoon."
    - "How do you get all the terminology to stick?"
    - "I'd like to hear what biology has changed about how you see your own body."
    view:
    - "I love that people and oak trees are distant relatives. Which part of biology interests you?"
    - "Mitochondria descend from free-living bacteria, which still delights me. Do you have a favourite bit of biology?"
  zh:
    words: ["生物学", "生物课", "基因", "遗传", "细胞", "进化论", "光合作用", "显微镜", "微生物", "生态学", "染色体", "线粒体", "解剖", "自然选择", "培养皿", "生物化学", "基因组", "孟德尔"]
    say:
    - "生物课讲到遗传了"
    - "今天用显微镜看细胞"
    - "我学的是生态学"
    - "我们在做基因测序"
    - "进化论特别有意思"
    - "培养皿里长出菌落了"
    - "在背光合作用的过程"
    - "下午有解剖课"
    ask:
    - "小到细胞，大到生态，你更喜欢哪一头？"
    - "生物学里处处有例外，你最喜欢哪个？"
    - "你觉得哪种生物最被低估了？"
    - "生物为了活下去各有奇招，哪招最让你惊讶？"
    - "实验室和野外，你更想待在哪儿？"
    - "一滴池塘水，就够在显微镜下看一下午。"
    - "那么多名词，你是怎么记住的？"
    - "我想听听，学了生物以后你怎么看自己的身体。"
    view:
    - "往上追得够远，人和大树也是亲戚。你对生物的哪部分感兴趣？"
    - "线粒体的祖先居然是细菌，多奇妙。你喜欢生物吗？"
history:
  en:
    words: ["historian", "history lesson", "history degree", "studying history", "ancient history", "medieval", "middle ages", "roman empire", "tudor", "dynasty", "archaeology", "cold war", "industrial revolution", "primary source", "renaissance", "viking", "ancient egypt", "history book"]
    say:
    - "I'm studying the Tudors"
    - "I love medieval history"
    - "we're doing the Cold War"
    - "I'm reading about the Roman Empire"
    - "the primary sources disagree"
    - "I helped on an archaeology dig"
    - "the Tang dynasty fascinates me"
    - "my history essay is on the Industrial Revolution"
    ask:
    - "Which day in the past would you most like to witness?"
    - "The records leave most people out. Whose diary do you wish we had?"
    - "Are you drawn more to big events or everyday life?"
    - "Reputations shift over centuries. Who deserves another look?"
    - "Has a place ever made the past feel close?"
    - "Nobody in history knew how things would turn out, which is easy to forget."
    - "What popular myth about the past would you correct?"
    - "I'm curious which small detail made a period come alive for you."
    view:
    - "I like history's small survivals, like complaints written on clay tablets. Which period draws you?"
    - "The past is full of people who thought they were terribly modern. Which era would you visit?"
  zh:
    words: ["历史", "历史课", "朝代", "唐朝", "宋朝", "明朝", "清朝", "史记", "考古", "史料", "中世纪", "罗马帝国", "冷战", "工业革命", "近代史", "古代史", "春秋战国", "文艺复兴"]
    say:
    - "我最近在读明朝的历史"
    - "我喜欢中世纪史"
    - "历史课讲到冷战了"
    - "在看罗马帝国的书"
    - "几份史料说法不一样"
    - "我参加过考古发掘"
    - "唐朝特别吸引我"
    - "我在读史记"
    ask:
    - "要是能亲眼看历史上的一天，你选哪天？"
    - "史书很少写普通人，你最想读到谁的日记？"
    - "大事件和古人的日常，你更爱看哪种？"
    - "人物的评价总在变，你觉得谁该被重新认识？"
    - "有没有哪个地方，让你觉得历史特别近？"
    - "身在历史里的人，其实都不知道后来会怎样。"
    - "哪个流传很广的历史说法，你最想纠正？"
    - "我挺好奇，哪个小细节让你觉得古人活了起来。"
    view:
    - "我喜欢历史里的小东西，比如两千年前的家书。你偏爱哪个时代？"
    - "古人也操心房子和饭碗，读着挺亲切。你最想去哪个朝代看看？"
philosophy:
  en:
    words: ["philosophy", "philosopher", "philosophical", "ethics", "stoicism", "stoic", "existentialism", "plato", "aristotle", "socrates", "kant", "nietzsche", "free will", "metaphysics", "epistemology", "utilitarianism", "trolley problem", "thought experiment", "confucius", "descartes"]
    say:
    - "I'm reading Plato"
    - "we debated free will"
    - "Stoicism makes sense to me"
    - "Kant is slow going"
    - "I'm taking an ethics course"
    - "we discussed the trolley problem"
    - "I've got into existentialism"
    - "my philosophy essay is on identity"
    ask:
    - "Which question do you keep coming back to?"
    - "A good argument can be unwelcome. Has one ever changed your mind?"
    - "Which thinker would make the best dinner guest?"
    - "Thought experiments get under the skin. Is there one you can't settle?"
    - "Do you think better alone or in an argument?"
    - "Children ask philosophy's hardest questions, usually at bedtime."
    - "Has any idea changed how you spend an ordinary day?"
    - "I'd like to hear about a philosopher you enjoy disagreeing with."
    view:
    - "I like how philosophy makes an ordinary word suddenly difficult. Which question interests you?"
    - "Socrates made a life's work of awkward follow-up questions, so I'm a fan. Have you a favourite thinker?"
  zh:
    words: ["哲学", "哲学家", "伦理学", "存在主义", "柏拉图", "苏格拉底", "康德", "尼采", "自由意志", "形而上学", "电车难题", "思想实验", "庄子", "儒家", "道家", "斯多葛", "功利主义", "黑格尔"]
    say:
    - "我在读柏拉图"
    - "我们讨论了自由意志"
    - "斯多葛那套挺适合我"
    - "康德读得很慢"
    - "这学期选了伦理学"
    - "课上讲了电车难题"
    - "最近迷上存在主义"
    - "我喜欢庄子的想法"
    ask:
    - "哪个问题，你隔一阵就会再想一遍？"
    - "被说服不太容易，有哪个论证让你改过主意？"
    - "要请一位哲学家吃饭，你会请谁？"
    - "思想实验很磨人，哪个你一直拿不准？"
    - "你喜欢自己琢磨，还是跟人辩一辩？"
    - "最难的哲学问题，常常是小孩子问出来的。"
    - "有没有哪个观点改变了你过日子的方式？"
    - "我想听听那位你不赞同、却很爱读的哲学家。"
    view:
    - "哲学能把最平常的词问得人答不上来。你在想什么问题？"
    - "庄子连鱼快不快乐都能辩一场，我很喜欢。你偏爱哪位思想家？"
psychology:
  en:
    words: ["psychology", "psychologist", "psychological", "cognitive bias", "freud", "jung", "neuroscience", "behaviourism", "conditioning experiment", "attachment theory", "personality test", "mbti", "confirmation bias", "placebo effect", "pavlov", "subconscious", "cognitive science", "working memory"]
    say:
    - "I'm studying psychology"
    - "we covered attachment theory"
    - "cognitive biases fascinate me"
    - "I'm reading about Freud"
    - "we ran a memory experiment"
    - "I took a personality test"
    - "neuroscience is my favourite module"
    - "the placebo effect is so odd"
    ask:
    - "Which finding changed how you see people?"
    - "Biases are easier to spot in others. Caught any of your own?"
    - "Are you more curious about brains or behaviour?"
    - "Some famous studies haven't held up. Which are you sceptical of?"
    - "Do friends expect you to read their minds?"
    - "Memory rebuilds more than it replays, which explains a few family arguments."
    - "What everyday habit would you love to study?"
    - "I'm curious which idea from psychology you actually use."
    view:
    - "Psychology is the mind trying to study itself, which I find wonderfully awkward. What draws you to it?"
    - "I like that knowing about an illusion rarely stops you seeing it. Which part of psychology interests you?"
  zh:
    words: ["心理学", "心理学家", "认知偏差", "弗洛伊德", "荣格", "潜意识", "神经科学", "依恋理论", "人格测试", "行为主义", "安慰剂效应", "巴甫洛夫", "认知科学", "阿德勒", "心理实验", "条件反射", "从众", "精神分析"]
    say:
    - "我在学心理学"
    - "刚讲到依恋理论"
    - "认知偏差特别有意思"
    - "我在读弗洛伊德"
    - "我们做了个记忆的心理实验"
    - "我做了个人格测试"
    - "我最喜欢神经科学"
    - "安慰剂效应真神奇"
    ask:
    - "哪个研究改变了你看人的方式？"
    - "偏见总是别人的好认，你抓到过自己的吗？"
    - "大脑和行为，你对哪个更好奇？"
    - "有些经典实验后来没能重复，你怀疑过哪个？"
    - "朋友会不会以为你能看穿他们的心思？"
    - "回忆每次都是重新拼的，难怪一家人各记各的。"
    - "日常的哪种小习惯，你最想拿来研究？"
    - "我挺好奇，心理学里哪一招你真的用上了。"
    view:
    - "心理学是用脑子研究脑子，想想就有趣。你是怎么感兴趣的？"
    - "明知是错觉还是会看错，人真有意思。你想聊心理学的哪一块？"
economics-investing:
  en:
    words: ["economics", "economist", "investing", "investor", "stock market", "index fund", "dividend", "inflation", "interest rate", "etf", "gdp", "compound interest", "macroeconomics", "microeconomics", "share price", "bond yield", "crypto", "bitcoin", "opportunity cost"]
    say:
    - "I put a bit into index funds"
    - "I'm studying economics"
    - "the stock market was up"
    - "we covered inflation today"
    - "I reinvest my dividends"
    - "interest rates affect everything"
    - "I started investing last year"
    - "I'm reading about game theory in economics"
    ask:
    - "Which economic idea do you notice most in daily life?"
    - "Markets test temperament as much as arithmetic. How patient are you?"
    - "Are you drawn to the big picture or individual businesses?"
    - "Forecasts miss rather often. How do you decide whom to listen to?"
    - "What do you wish you'd been taught about money earlier?"
    - "Opportunity cost has a way of turning up even in weekend plans."
    - "Has any book changed how you think about risk?"
    - "I'd like to hear about a view on money you've changed."
    view:
    - "I like economics for explaining why a coffee costs what it does. Theory or investing for you?"
    - "Markets are arithmetic mixed with moods, and I can't predict either for you. What got you interested?"
  zh:
    words: ["经济学", "投资", "理财", "股票", "股市", "基金", "定投", "通胀", "利率", "分红", "复利", "宏观经济", "微观经济", "炒股", "债券", "大盘", "机会成本", "比特币"]
    say:
    - "我每月定投指数基金"
    - "我学的是经济学"
    - "今天大盘涨了"
    - "课上讲了通胀"
    - "分红我都再投进去"
    - "利率又调整了"
    - "去年开始学理财"
    - "我在看宏观经济的书"
    ask:
    - "哪个经济学道理，你在生活里最常碰到？"
    - "市场很考验心态，你算沉得住气的人吗？"
    - "大趋势和具体公司，你更爱研究哪个？"
    - "预测经常落空，你怎么决定听谁的？"
    - "关于钱，你最希望早点懂得什么？"
    - "懂了机会成本，连周末怎么过都想算一算。"
    - "有没有哪本书改变了你对风险的看法？"
    - "我想听听，你对钱的想法这些年有什么变化。"
    view:
    - "一杯奶茶的价钱里都有经济学。你更关心理论还是理财？"
    - "市场一半是数字，一半是情绪，我可猜不准。你是怎么感兴趣的？"
ai-gadgets:
  en:
    words: ["artificial intelligence", "machine learning", "chatgpt", "neural network", "language model", "generative ai", "ai tool", "gadget", "smartwatch", "smart home", "smart speaker", "vr headset", "smartphone", "earbuds", "robot vacuum", "e reader", "graphics card", "raspberry pi", "foldable phone"]
    say:
    - "I use AI tools for drafts"
    - "I got a new smartwatch"
    - "I'm setting up a smart home"
    - "I'm learning machine learning"
    - "the VR headset is fun"
    - "my robot vacuum maps the flat"
    - "I'm comparing smartphones"
    - "I trained a small neural network"
    ask:
    - "Which bit of technology has really earned its place in your day?"
    - "New tech promises a lot. What has actually surprised you?"
    - "Do you try things early or wait for version three?"
    - "Some jobs are nicer done by hand. What would you never automate?"
    - "What do you wish someone would invent?"
    - "The best technology tends to be the kind you stop noticing."
    - "Are you a settings explorer or a defaults person?"
    - "I'm curious which old device you still miss."
    view:
    - "I'm a fairly simple program, so clever technology impresses me too. What have you been trying?"
    - "I like gadgets that do one thing properly. Which would you least want to lose?"
  zh:
    words: ["人工智能", "机器学习", "大模型", "神经网络", "深度学习", "数码", "智能手表", "智能家居", "智能音箱", "扫地机器人", "显卡", "折叠屏", "蓝牙耳机", "平板电脑", "电子产品", "树莓派", "提示词", "虚拟现实"]
    say:
    - "我用大模型写初稿"
    - "刚换了智能手表"
    - "在折腾智能家居"
    - "我在学机器学习"
    - "虚拟现实挺好玩"
    - "扫地机器人会自己建图"
    - "我在看折叠屏手机"
    - "训练了一个小神经网络"
    ask:
    - "哪样科技产品，你是真的天天在用？"
    - "新技术宣传得都很神，哪个真让你惊喜过？"
    - "你喜欢尝鲜，还是等成熟了再说？"
    - "有些事还是亲手做好，哪件你不想交给机器？"
    - "你最盼着有人发明个什么东西？"
    - "最好用的技术，往往让人感觉不到它。"
    - "你爱把设置翻个遍，还是默认就行？"
    - "我挺好奇，哪台老设备让你到现在还怀念。"
    view:
    - "我是个挺简单的程序，看到厉害的技术也佩服。你最近在玩什么？"
    - "我偏爱把一件事做好的小设备。你最离不开哪个？"
people-management:
  en:
    words: ["human resources", "hr", "direct report", "one to one", "team leader", "managing people", "people management", "delegating", "delegate", "performance review", "leadership", "mentoring", "mentee", "staff retention", "hiring process", "team morale", "first time manager", "management training"]
    say:
    - "I manage a team of eight"
    - "I have one-to-ones on Monday"
    - "I'm learning to delegate"
    - "I work in HR"
    - "I'm writing performance reviews"
    - "I'm mentoring a graduate"
    - "we're hiring two people for my team"
    - "I went on a leadership course"
    ask:
    - "What did your best boss do that you've borrowed?"
    - "People want very different kinds of help. How do you find out which?"
    - "Which quality do you look for first when hiring?"
    - "Useful feedback takes some thought. How do you like to give yours?"
    - "How can you tell a team is doing well?"
    - "Much of good management shows up as other people's success."
    - "Which task do you find hardest to hand over?"
    - "I'd like to hear about someone you've watched grow into a role."
    view:
    - "Good managers seem to spend a lot of time clearing things out of the way. Do you lead a team?"
    - "People are the part of work with no manual. What makes a good boss for you?"
  zh:
    words: ["带团队", "人力资源", "人事", "下属", "管理层", "团队管理", "带新人", "绩效面谈", "招人", "领导力", "放权", "当主管", "员工培训", "团队建设", "中层", "组员"]
    say:
    - "我带一个八人的团队"
    - "周一跟下属谈话"
    - "我在学着放权"
    - "我是做人力资源的"
    - "这周做绩效面谈"
    - "最近在带新人"
    - "我们组要招两个人"
    - "刚上完领导力课程"
    ask:
    - "你从以前的好领导身上学了哪一招？"
    - "每个人需要的帮助不一样，你怎么摸清楚？"
    - "招人的时候，你最先看哪一点？"
    - "提意见很讲分寸，你习惯怎么开口？"
    - "你从哪儿能看出一个团队状态好？"
    - "管理做得好，成绩多半显在别人身上。"
    - "哪件事你最不放心交给别人？"
    - "我想听听，你看着谁一步步成长起来了。"
    view:
    - "好的管理者，很多时候是在替大家扫清障碍。你带团队吗？"
    - "工作里最没有说明书的就是人。你心里的好领导什么样？"
hair-beauty-work:
  en:
    words: ["hairdresser", "hairdressing", "barber", "barbering", "hair stylist", "beautician", "beauty therapist", "nail technician", "salon work", "my salon", "colourist", "makeup artist", "cosmetology", "salon chair", "lash technician", "beauty school"]
    say:
    - "I'm a hairdresser"
    - "my salon is booked up on Saturday"
    - "I'm training as a barber"
    - "I did three sets of nails for clients"
    - "I'm a makeup artist for weddings"
    - "I rent a salon chair"
    - "I specialise in colour"
    - "my regular came in for her roots"
    ask:
    - "Which look do you most enjoy creating?"
    - "Clients bring ambitious photos. How do you work out what will suit them?"
    - "Do you prefer a chatty appointment or a peaceful one?"
    - "Trends keep coming round. Which would you welcome back?"
    - "Who was brave enough to let you practise on them?"
    - "People often leave a salon standing a little taller."
    - "Which tool is worth paying extra for?"
    - "I'm curious who you trust when you're the one in the chair."
    view:
    - "Salon work is craft and conversation at once, which I admire. Is that your trade?"
    - "People can be more loyal to a barber than to a bank. What makes a good one for you?"
  zh:
    words: ["理发师", "发型师", "美发", "美容师", "美甲师", "化妆师", "美业", "发廊", "美容院", "跟妆", "美睫", "学美发", "造型师", "染发师", "美发店", "洗头工"]
    say:
    - "我是发型师"
    - "我们美发店周六约满了"
    - "我在学理发"
    - "今天给三个客人做了美甲"
    - "我做婚礼跟妆"
    - "我在美容院上班"
    - "我主要给客人做烫染"
    - "老顾客又来找我剪头发"
    ask:
    - "哪种造型，你做起来最过瘾？"
    - "客人常拿着照片来，你怎么判断合不合适？"
    - "干活时你喜欢聊天，还是安安静静的？"
    - "潮流总会转回来，你盼着哪种再流行？"
    - "刚学的时候，是谁大胆让你练手的？"
    - "客人收拾得满意，出门时腰板都直一些。"
    - "哪样工具，你觉得值得多花钱？"
    - "我挺好奇，轮到你自己做造型时会找谁。"
    view:
    - "手上做着细活，嘴上还能聊天，我很佩服。你是做美业的吗？"
    - "遇到合适的理发师，好多人搬了家都不肯换。你有固定的吗？"
customer-support:
  en:
    words: ["call centre", "call center", "customer service", "customer support", "help desk", "helpdesk", "support ticket", "support agent", "contact centre", "caller", "call queue", "live chat", "receptionist", "front desk", "switchboard", "tech support"]
    say:
    - "I work in a call centre"
    - "I closed thirty support tickets"
    - "I'm on live chat today"
    - "a caller thanked me"
    - "I'm on the help desk"
    - "the call queue was short"
    - "I'm a receptionist"
    - "I've done customer service for years"
    ask:
    - "Which question could you answer in your sleep?"
    - "People rarely start with the real problem. How do you get there?"
    - "Would you rather help by phone, in writing or in person?"
    - "Support staff hear about every flaw first. What would you fix?"
    - "How do you reset between conversations?"
    - "Simply hearing that someone is on the case can change a customer's day."
    - "Do you have a special work voice?"
    - "I'd like to hear about the nicest thanks you've had from a customer."
    view:
    - "Staying kind through the fiftieth identical question is a real skill. Have you worked in support?"
    - "One helpful person can redeem a whole company. What's the best service you've had?"
  zh:
    words: ["客服", "呼叫中心", "工单", "售后", "话务员", "接线员", "在线客服", "前台", "客诉", "技术支持", "话术", "热线", "坐席", "回访", "服务台", "接听量"]
    say:
    - "我在呼叫中心上班"
    - "今天处理了三十个工单"
    - "我做在线客服"
    - "回访时客户夸了我"
    - "我负责售后"
    - "今天热线不算忙"
    - "我是公司前台"
    - "我们换了新话术"
    ask:
    - "哪个问题，你闭着眼都能答上来？"
    - "客户往往说不清问题在哪，你怎么问出来？"
    - "电话、打字、当面说，你更喜欢哪种？"
    - "客服最先知道哪里不好用，你最想改什么？"
    - "接待完一位，你怎么让自己缓一缓？"
    - "一句我来帮您处理，就能让人踏实不少。"
    - "你上班时的声音，跟平时一样吗？"
    - "我想听听你收到过最暖心的一句感谢。"
    view:
    - "同一个问题答五十遍还有耐心，是真本事。你做过客服吗？"
    - "一个好客服能挽回整家公司的印象。你遇到过吗？"
