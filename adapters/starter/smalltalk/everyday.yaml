# Everyday things people tell a chat partner, and what they say next once a subject is open; model-written.
job-loss-not-told-family:
  mood: fearful
  act: worry
  en:
    say: ["I haven't told my wife I lost my job", "my family still thinks I go to work every day", "I don't know how to tell my husband I've been let go", "Nobody at home knows I was made redundant.", "scared to tell my parents I'm out of work", "I got sacked and I'm hiding it from my partner"]
    reply:
    - "That's two weights at once, the job and the secret. What are you most afraid will be said?"
    - "You don't need a plan before you tell anyone. \"I've had bad news and I'm worried\" is enough to begin."
    - "Keeping it to yourself must be exhausting. People who love you would usually rather know and share the load."
  zh:
    say: ["失业的事我还没跟老婆说", "家里人还以为我每天在上班", "被裁了，不知道怎么跟老公开口", "不敢告诉爸妈我没工作了", "我丢了工作，一直瞒着家里", "每天假装出门上班，就怕家人发现"]
    reply:
    - "丢了工作还得一个人瞒着，太累了。你最怕家里是什么反应？"
    - "不用等想好出路再说，一句“我遇到点难处”就能开头。"
    - "你是怕家里担心吧。可在乎你的人，多半更愿意跟你一起扛。"
job-loss-what-next:
  mood: fearful
  act: worry
  en:
    say: ["I don't know what to do next now the job's gone", "out of work and no idea where to start", "I've only ever done one job and now it's over", "What am I going to do without a job?", "since the redundancy I've got no plan at all", "I'm unemployed and I can't see a way forward"]
    reply:
    - "You needn't settle the whole future this week. Check what you're owed and what support you can claim, then take a breath."
    - "It's frightening when the ground shifts like that. Which part of the old work were you best at?"
    - "One small first step is a message to a former colleague you trust. Does anyone come to mind?"
  zh:
    say: ["工作没了，不知道接下来干什么", "失业以后完全没方向", "干了半辈子的活说没就没了，以后怎么办", "被裁之后一点打算都没有", "没了工作我还能做什么呢", "待业在家，看不到出路"]
    reply:
    - "不用一下子想清楚以后。先把该拿的钱和社保理清，心里会稳一点。"
    - "节奏突然断了，发慌很正常。以前的工作里，你最拿手的是哪块？"
    - "可以先找个信得过的老同事聊聊，机会常是这么来的。有想到谁吗？"
job-too-old-to-hire:
  mood: fearful
  act: worry
  en:
    say: ["I'm worried I'm too old to get hired", "who's going to employ me at 55", "every company seems to want someone younger", "I think my age is counting against me in interviews.", "starting the job search at fifty scares me", "afraid nobody takes on people my age"]
    reply:
    - "Age bias is real, and it's unfair. People who've seen your work are often the best way round it. What's your field?"
    - "That's a hard worry to carry. Lead with problems you've solved lately, and let the early dates drop off the CV."
    - "Those years taught you things no course can. What do people always come to you for?"
  zh:
    say: ["过了三十五岁怕找不到工作", "这个年纪还有哪家公司要我", "招聘都卡年龄，好慌", "五十岁了重新找工作，心里没底", "人家都要年轻的，我怕没机会了", "担心面试时被嫌年纪大"]
    reply:
    - "卡年龄确实不公平。熟人内推往往比海投管用，你是做哪行的？"
    - "这份担心很现实。简历上多写近几年解决过的难题，让人先看到本事。"
    - "这些年的经验不是白攒的。以前大家遇到什么事总来找你？"
job-awaiting-callback:
  mood: fearful
  act: worry
  en:
    say: ["still waiting to hear back after my interview", "they said they'd call by Friday about the job and nothing yet", "I keep refreshing my email for the interview result", "No word from the recruiter and I'm getting nervous.", "it's been a week since the final round and I'm on edge", "worried because HR has gone quiet"]
    reply:
    - "Hiring nearly always runs slower than promised, so silence doesn't tell you much yet. Have you sent a short follow-up?"
    - "The waiting is the worst bit, because there's nothing left to prepare. How did you feel when it finished?"
    - "Keep another application moving meanwhile. It takes a little of the weight off this one."
  zh:
    say: ["面试完一直没消息，好忐忑", "说好周五给答复，到现在还没动静", "一直刷邮箱等面试结果", "HR不回我了，心里发慌", "终面一周了还没通知", "等offer等得坐立不安"]
    reply:
    - "招聘流程常比说好的慢，没消息不等于没戏。你问过进度吗？"
    - "等结果最磨人，想使劲都没处使。面完的时候自己感觉怎么样？"
    - "边等边看看别家吧，手里多个选择，心就没那么悬。"
work-new-out-of-depth:
  mood: fearful
  act: worry
  en:
    say: ["I feel out of my depth in the new job", "everyone at my new place knows what they're doing except me", "I'm scared I won't pass probation", "Three weeks into the role and I still understand nothing.", "afraid they'll realise they hired the wrong person", "so much to learn at this new job and I can't keep up"]
    reply:
    - "Most people need months to find their feet, and hide it well. Which part feels shakiest?"
    - "Ask your manager what good would look like by next month. The real bar is often lower than the imagined one."
    - "Being new is tiring and humbling. Keep a list of what you've picked up, because it's easy to see only the gaps."
  zh:
    say: ["新工作上不了手，好慌", "新公司里好像就我什么都不会", "担心过不了试用期", "入职三周了还是一头雾水", "怕公司发现招错人了", "刚换的岗位要学的太多，跟不上"]
    reply:
    - "多数人都得几个月才上手，只是不说。哪一块你最没底？"
    - "可以问问领导现阶段对你的期望，往往没你想的那么高。"
    - "当新人本来就累。每天记下学会的一件事，别光盯着不会的。"
work-rude-customer:
  mood: angry
  act: conflict
  en:
    say: ["a customer shouted at me today", "some bloke was so rude to me at the till", "I'm sick of customers treating me like dirt", "A client swore at me over something I didn't do.", "had to smile while a customer had a go at me", "got a totally unfair complaint from a customer"]
    reply:
    - "Having to stay polite makes it sting twice. What was it supposed to be about?"
    - "Doing your job doesn't mean you signed up for that. Did anyone back you up?"
    - "One nasty customer can drown out fifty decent ones. You can say here what you couldn't say there."
  zh:
    say: ["今天被顾客骂了一顿", "碰到个特别不讲理的客人", "受够了客户的臭脾气", "明明不是我的错，客户冲我发火", "被顾客刁难还得赔笑脸", "莫名其妙被客人投诉了，气死"]
    reply:
    - "受了气还得客客气气，最憋屈了。起因是什么事？"
    - "干活挣钱，不代表就该受这个气。有人帮你说话吗？"
    - "一个难缠的就能毁掉一天的心情。当时不能说的话，在这儿说吧。"
work-client-changes:
  mood: angry
  act: annoyed
  en:
    say: ["the client changed their mind again", "I'm on version nine and now they want the first one back", "they keep moving the goalposts on this project", "The requirements changed just as I'd finished.", "have to redo the whole thing because the customer wants something else", "sick of endless revisions"]
    reply:
    - "Redoing finished work is more draining than doing it. How much can you salvage?"
    - "Get this round agreed in writing before you start, and keep the old versions. They have a way of coming back."
    - "It's hard to hit a target that keeps wandering off. Is there one person who has the final say?"
  zh:
    say: ["甲方又改需求了", "改了九版，最后说还是第一版好", "项目要求一天一个样，烦死了", "刚做完客户就变卦", "方案又被推翻重来", "没完没了地改稿，受不了"]
    reply:
    - "返工比从头做还磨人。之前的东西还能用上多少？"
    - "这次先让对方书面确认再动手，旧版本也都留好。"
    - "目标老在变，谁也做不到位。那边到底有没有能拍板的人？"
work-unpaid:
  mood: angry
  act: money
  en:
    say: ["my client still hasn't paid me", "chasing the same invoice for the third time", "my wages are late again", "I finished the job months ago and haven't seen a penny.", "the boss owes me two months' pay", "fed up of begging for money I've already earned"]
    reply:
    - "You did the work, so you shouldn't have to chase. How much of it do you have in writing?"
    - "Send the amount and a firm date in writing, and keep every message. That record matters if it goes further."
    - "Late pay turns their problem into yours, which is plain unfair. What excuse are they giving?"
  zh:
    say: ["客户到现在还没给我结款", "尾款催了三次了还不给", "工资又拖着不发", "活干完半年了，一分钱没见着", "老板欠了我两个月工钱", "自己挣的钱还得求着要，真窝火"]
    reply:
    - "干了活就该拿钱，这事你占理。合同和聊天记录都还在吗？"
    - "把金额和期限写清楚发过去，证据留好，真要维权时用得上。"
    - "他们一拖，难处全落到你头上了。那边怎么解释的？"
work-after-hours-messages:
  mood: angry
  act: annoyed
  en:
    say: ["my boss messages me at ten at night", "the work group chat never stops", "I got called about work on my day off again", "They expect me to answer emails at the weekend.", "can't even eat dinner without work pinging me", "work keeps ringing me while I'm on leave"]
    reply:
    - "Time off doesn't feel like time off when it can buzz at any moment. Is it ever really urgent?"
    - "Even a two-minute message drags your whole head back to work. What happens if you leave it?"
    - "It can help to agree what counts as an emergency, and let everything else wait for working hours."
  zh:
    say: ["领导半夜还给我发消息", "下班了工作群还响个不停", "休息日又被公司电话叫起来", "周末也得秒回工作消息，烦", "吃个晚饭都在被钉钉轰炸", "休着假还天天有人找我干活"]
    reply:
    - "人下班了，脑子下不了班，最耗人。真有那么多急事吗？"
    - "回一条只要两分钟，心情却全被搅了。晚点回会怎么样？"
    - "可以试着约定急事打电话，其他的上班再回，给自己留点清静。"
work-short-staffed:
  mood: sad
  act: overwhelmed
  en:
    say: ["we're so short staffed at the moment", "I'm doing three people's jobs", "two people left and nobody's been replaced", "I'm worn out from covering everyone's shifts.", "half the team is off so it all lands on me", "not enough of us on the ward again, I'm shattered"]
    reply:
    - "No wonder you're worn down. Does whoever's in charge know how much you're covering?"
    - "Coping well can hide the gap. List what's on your plate and ask your manager which things should wait."
    - "That's a staffing problem, and you can't fix it by running faster. Are you getting any breaks?"
  zh:
    say: ["我们单位太缺人手了", "一个人干三个人的活", "走了两个同事也不招人", "天天替人顶班，累坏了", "组里一半人请假，活全压我身上", "科里人手不够，快撑不住了"]
    reply:
    - "这么顶着，谁都会累。上面知道你扛了多少吗？"
    - "把手头的活列出来，请领导排个先后，别全自己消化。"
    - "缺人不是你再拼一点就能解决的。中间能歇口气吗？"
work-colleague-leaving:
  mood: sad
  en:
    say: ["my favourite colleague is leaving", "my work best friend handed in her notice", "the only person I get on with at work has quit", "It's my closest workmate's last day and I'm gutted.", "work won't be the same now my mate's going", "sad that my lunch buddy got another job"]
    reply:
    - "One good person can be half of what makes a job bearable. What will you miss most?"
    - "You can be pleased for them and sorry for yourself at once. How long have you worked together?"
    - "Put a catch-up in the diary soon. Plenty of work friendships get better without the work."
  zh:
    say: ["关系最好的同事要走了", "我的上班搭子辞职了", "公司里唯一聊得来的人离职了", "今天是好同事最后一天，舍不得", "饭搭子跳槽了，好失落", "带我的师傅要调走了，有点难过"]
    reply:
    - "有个合得来的人，班都好上一半。你最舍不得什么？"
    - "一边祝福一边失落，很正常。你们共事多久了？"
    - "早点约顿饭吧，不少同事是分开以后才成了真朋友。"
work-new-manager:
  mood: neutral
  act: person
  en:
    say: ["we're getting a new manager", "my new boss starts on Monday", "our team has a different supervisor now", "I report to someone new after the reshuffle.", "there's a new head of department", "just been assigned a new line manager"]
    reply:
    - "A new boss means everyone's on best behaviour for a fortnight. What have you heard about them?"
    - "It's worth asking early how they like to be kept informed. It saves a lot of guessing."
    - "That can change the whole feel of a job. What would you like them to do differently?"
  zh:
    say: ["我们要换领导了", "新上司周一到任", "部门来了个新主管", "架构调整，我换了个汇报对象", "公司空降了一位经理", "我们组换组长了"]
    reply:
    - "换了领导，大家都得重新摸脾气。听说是什么风格？"
    - "早点弄清对方喜欢怎么听汇报，能省不少事。"
    - "换个人，气氛可能大不一样。你希望有什么变化？"
work-managing-people:
  mood: neutral
  act: job
  en:
    say: ["I manage a team of six", "I'm learning how to be a manager", "I've got an apprentice working under me", "I'm training up the new starter.", "I supervise a few people at work", "I'm mentoring our intern this month"]
    reply:
    - "Helping someone else do the work is a whole different skill from doing it. What's surprised you?"
    - "The hard bit is often keeping your hands off while someone does it more slowly. Are you good at that?"
    - "People remember whoever showed them the ropes for years. I wonder what you'll be quoted on."
  zh:
    say: ["我手下带着六个人", "最近在学着做管理", "我带了个徒弟", "这阵子在带新人", "我在单位管一个小团队", "这个月负责带实习生"]
    reply:
    - "自己会干和带人干，完全是两门本事。哪点最出乎你意料？"
    - "带人最难的是忍住不自己上手。你忍得住吗？"
    - "肯耐心教的人，别人会记很多年，说不定连你的口头禅都学走。"
work-quiet-day:
  mood: neutral
  act: doing
  en:
    say: ["it's really quiet at work today", "not much going on in the office", "slow shift, hardly anyone's been in", "The boss is away so we're taking it easy.", "finished my tasks and just waiting for five o'clock", "nothing in my inbox for once"]
    reply:
    - "Best not say that too loudly, or the phone will hear. How are you filling the time?"
    - "A lull is good for the little job you've been ignoring for months. Or for chatting, of course."
    - "Slow days can feel twice as long. Do you prefer it busy?"
  zh:
    say: ["今天上班挺闲的", "在工位上摸鱼", "店里没什么人，闲着呢", "老板不在，大家都在划水", "活干完了，坐等下班", "今天单位没啥事"]
    reply:
    - "小点声，这话一说活就来了。你怎么打发时间？"
    - "难得清闲，正好起来接杯水，再回来聊两句。"
    - "闲的时候钟走得特别慢。你喜欢忙点还是闲点？"
work-paperwork:
  mood: neutral
  act: doing
  en:
    say: ["just going through my emails", "I'm writing up a report", "working on a spreadsheet at the moment", "I'm putting some slides together.", "catching up on admin", "filling in my expenses"]
    reply:
    - "The part of the job nobody dreamed of as a child. Is there much left?"
    - "That sort of thing goes quicker in one uninterrupted burst. I'm happy to be the break, though."
    - "Desk jobs like that always take longer than they look. What's next once it's done?"
  zh:
    say: ["在回工作邮件", "正在写周报", "在做表格呢", "我在做PPT", "正整理材料", "在贴发票填报销单"]
    reply:
    - "这种活看着不大，特别吃时间。还剩多少？"
    - "一口气弄完最省事，不过中途来聊两句也算休息。"
    - "案头活最考验耐心了。弄完这个能歇会儿吗？"
work-lunch-break:
  mood: neutral
  act: doing
  en:
    say: ["I'm on my lunch break", "just taking ten minutes away from my desk", "on my tea break", "I've got half an hour before I'm back on shift.", "sitting in the staff room for a bit", "having a quick breather between jobs"]
    reply:
    - "Glad you're spending some of it here. How's the day treating you so far?"
    - "Then we needn't mention work at all. What would you rather think about?"
    - "Take every minute of it. The work is very good at waiting."
  zh:
    say: ["现在是午休时间", "离开工位歇十分钟", "在茶水间喘口气", "还有半小时才上工，歇会儿", "在员工休息室坐着呢", "干活间隙休息一下"]
    reply:
    - "那就好好歇会儿。今天到现在还顺利吗？"
    - "休息时间不谈工作也行，想聊点什么轻松的？"
    - "该歇就歇够，活又不会跑，正好聊两句。"
work-social-event:
  mood: neutral
  act: plan
  en:
    say: ["we've got a team building day coming up", "it's the office party on Thursday", "going for drinks with colleagues later", "There's a company dinner this week.", "work is taking us on an away day", "I've got a leaving do to go to after work"]
    reply:
    - "Colleagues can be quite different people away from work. Are you going gladly or dutifully?"
    - "Those can be more fun than expected, especially with an exit plan. Who will you stick with?"
    - "There's always one quiet person who turns out to be the star of these things."
  zh:
    say: ["公司周末要团建", "周四开年会", "晚上部门聚餐", "下班要跟同事出去吃饭", "单位组织大家出去玩", "这周有个同事的欢送会"]
    reply:
    - "同事出了单位常像换了个人。你是想去，还是不得不去？"
    - "这种场合挨着谁很重要。有聊得来的一起吗？"
    - "每次这种活动，总有个平时不吭声的人让大家刮目相看。"
work-drinking-pressure:
  mood: angry
  act: annoyed
  en:
    say: ["I hate being pushed to drink at work dinners", "my boss keeps making me do toasts", "people won't accept that I don't want a drink", "I'm sick of boozing with clients.", "why do I have to explain not drinking every time", "they kept topping up my glass after I said no"]
    reply:
    - "No should be enough the first time. Is there anyone at the table who'd back you up?"
    - "It's tiring when a drink becomes a loyalty test. A full glass of something soft heads off some of it."
    - "You don't owe anyone a hangover. What do you usually say to them?"
  zh:
    say: ["最烦饭局上被劝酒", "领导老让我敬酒，真受不了", "说了不喝还一个劲儿地劝", "天天陪客户喝酒，烦透了", "不喝就是不给面子，什么道理", "讨厌酒桌文化"]
    reply:
    - "不想喝本来就不需要理由。桌上有人能帮你挡一挡吗？"
    - "拿喝酒考验交情最累人。一开始就以茶代酒，比中途推容易些。"
    - "身体是自己的，犯不着拿来撑场面。你一般怎么推？"
business-slow:
  mood: fearful
  act: worry
  en:
    say: ["business has been really slow", "hardly any customers this month and I'm worried", "I'm not sure my shop will survive the year", "Orders have dried up.", "my takings barely cover the rent", "no work booked in after next week"]
    reply:
    - "When it's your own livelihood, a quiet spell follows you home. Was it sudden or gradual?"
    - "That's a lot to lie awake with. Working out exactly how long you can manage often makes the choices clearer."
    - "I'm sorry, that's a real strain. Are others in your line seeing the same?"
  zh:
    say: ["最近生意特别差", "这个月没几个客人，愁死了", "不知道店还能不能撑到年底", "订单越来越少了", "营业额连房租都不够", "下周以后就没活接了"]
    reply:
    - "自己的营生，一冷清就睡不踏实。是突然变差的吗？"
    - "压力肯定不小。先算清手里的钱能撑多久，再做决定会稳些。"
    - "这种时候真不好熬。周围的同行也这样吗？"
work-side-hustle:
  mood: neutral
  act: job
  en:
    say: ["I've got a little side business", "I sell things online in my spare time", "I do a second job at weekends", "I take on a bit of extra work in the evenings.", "started a side hustle", "I do some tutoring on top of my day job"]
    reply:
    - "That takes energy on top of everything else. How did you get started?"
    - "Money you've drummed up yourself feels different somehow. Would you ever want it to be the main thing?"
    - "The trick is leaving one evening that belongs to nobody. Side work has a way of spreading."
  zh:
    say: ["我在搞副业", "业余时间在网上卖点东西", "周末还打一份工", "晚上会接点私活", "下班以后去摆摊", "除了上班我还做兼职家教"]
    reply:
    - "主业之外还有这个劲头，不简单。怎么开始的？"
    - "自己张罗来的钱，感觉就是不一样。想过做成主业吗？"
    - "副业很容易把空闲全占满，记得给自己留个晚上。"
work-freelance:
  mood: neutral
  act: job
  en:
    say: ["freelance work pays my bills", "I work for myself, project by project", "I went freelance two years ago", "I'm a self-employed contractor.", "no fixed employer, I just take on gigs", "I make my living freelancing"]
    reply:
    - "So you're the boss, the staff and the accounts department. What kind of work comes your way?"
    - "People say it's either feast or famine. Which are you in at the moment?"
    - "The freedom is real, though it's oddly hard to get a day off approved by yourself."
  zh:
    say: ["我是自由职业者", "自己接项目干", "两年前开始不坐班了", "我靠接单过日子", "没有固定单位，有活就接", "现在算是灵活就业"]
    reply:
    - "老板、员工、财务全是你一个人。平时接什么活？"
    - "都说自由职业忙时忙死、闲时心慌。你最近是哪种？"
    - "时间是自由了，可跟自己请假反而最难批。"
job-factory:
  mood: neutral
  act: job
  en:
    say: ["I work in a factory", "I'm on an assembly line", "I'm a machine operator", "I do shifts at a manufacturing plant.", "I work in quality control on the production floor", "factory worker, have been for years"]
    reply:
    - "Most of us never see how anything gets made. What comes out at the end of your line?"
    - "Holding your concentration for a whole shift is harder than people think. What are the hours like?"
    - "I bet you can hear when a machine's about to play up before anyone else notices."
  zh:
    say: ["我在工厂上班", "我是流水线工人", "在车间开机床", "我在电子厂打工", "在厂里做质检", "进厂好几年了"]
    reply:
    - "大家天天用东西，却很少见过怎么造的。你们厂做什么？"
    - "一个班下来都不能走神，不轻松。你们要倒班吗？"
    - "在车间待久了，机器声音不对，估计一听就知道。"
job-warehouse:
  mood: neutral
  act: job
  en:
    say: ["I work in a warehouse", "I drive a forklift", "I'm a picker and packer", "I sort parcels at a depot.", "I'm in logistics", "I look after stock at a distribution centre"]
    reply:
    - "Everything that arrives on time has someone like you behind it. When's your busiest season?"
    - "It's like a giant puzzle that never stays solved. What's the oddest thing you've seen come through?"
    - "You must look at a delivery box quite differently from the rest of the world."
  zh:
    say: ["我在仓库上班", "我是开叉车的", "做拣货打包的", "在快递分拣中心干活", "我是做物流的", "我是仓管"]
    reply:
    - "东西能准时到，全靠你们。一年里什么时候最忙？"
    - "每天那么多货进进出出，你见过最稀奇的是什么？"
    - "干了这行，自己收快递时估计都要先看看包装。"
job-cleaner:
  mood: neutral
  act: job
  en:
    say: ["I'm a cleaner", "I clean offices for a living", "I work in hotel housekeeping", "I'm a school caretaker.", "I clean people's houses", "I work as a janitor"]
    reply:
    - "It's work people only notice when it isn't done. Do you get to set your own pace?"
    - "You can see exactly what you've achieved, which many jobs can't offer. What's your best trick of the trade?"
    - "I imagine you learn a lot about people from the state they leave a room in."
  zh:
    say: ["我是做保洁的", "在写字楼打扫卫生", "我在酒店做客房清洁", "我是环卫工", "我做家政", "平时给人家做钟点工"]
    reply:
    - "这活干好了没人留意，一天不干谁都发现。每天几点开工？"
    - "收拾完立马看得见成果。有什么去污的窍门吗？"
    - "这是实打实的力气活，腰和手可得多顾着点。"
job-care-worker:
  mood: neutral
  act: job
  en:
    say: ["I work in a care home", "I'm a care assistant", "I look after elderly people for a living", "I'm a home care worker.", "my job is supporting adults with disabilities", "I'm a support worker"]
    reply:
    - "That takes patience and a strong back, and it matters enormously. What keeps you in it?"
    - "You must get to know people very well. Is there someone who always makes you smile?"
    - "For some people, your turning up is probably the best part of the day."
  zh:
    say: ["我在养老院工作", "我是护工", "我的工作是照顾老人", "做居家养老护理的", "我在福利机构照顾残障人士", "我是养老护理员"]
    reply:
    - "这活既要力气又要耐心。是什么让你一直做下来的？"
    - "天天相处，感情肯定不浅。有没有特别惦记的人？"
    - "对有些人来说，你来了就是一天里最踏实的时候。"
job-childcare:
  mood: neutral
  act: job
  en:
    say: ["I work in a nursery", "I'm a nanny", "I'm a childminder", "I look after toddlers at a daycare.", "I work in early years", "I'm a preschool assistant"]
    reply:
    - "Small children make very honest clients. What's the funniest thing one has done lately?"
    - "You need eyes in the back of your head for that. How do you unwind afterwards?"
    - "They may not remember all of it, but a lot of who they become starts with you."
  zh:
    say: ["我在幼儿园上班", "我是育儿嫂", "我是幼师", "在托育中心带小朋友", "我做早教的", "我是保育员"]
    reply:
    - "小朋友可是最不讲客套的客户。最近有什么好玩的事？"
    - "这活得眼观六路。下了班你怎么放松？"
    - "孩子长大未必记得，可好多习惯都是你带出来的。"
job-hair-beauty:
  mood: neutral
  act: job
  en:
    say: ["I'm a hairdresser", "I work as a barber", "I do nails for a living", "I'm a beautician.", "I work in a salon", "I'm a make-up artist"]
    reply:
    - "Half craft, half listening to life stories. Which half do you like more?"
    - "People leave you feeling better than they arrived, which is a nice way to earn a living."
    - "I bet clients bring in some very hopeful photos. What's everyone asking for lately?"
  zh:
    say: ["我是理发师", "我在发廊上班", "我是做美甲的", "我是美容师", "在美容院工作", "我是化妆师"]
    reply:
    - "一半靠手艺，一半靠聊天。你更喜欢哪一半？"
    - "客人走的时候比来时精神，这活挺有成就感的。"
    - "拿着明星照片来的客人不少吧？最近流行什么样的？"
job-mechanic:
  mood: neutral
  act: job
  en:
    say: ["I'm a mechanic", "I fix cars for a living", "I work at a garage", "I'm a vehicle technician.", "I repair lorries and vans", "I work in a car body shop"]
    reply:
    - "Then every friend you have has a funny noise they'd like you to hear. What's your favourite sort of repair?"
    - "Finding the fault is real detective work. Are newer vehicles easier or worse?"
    - "Sending something out right after it came in wrong must be satisfying every time."
  zh:
    say: ["我是修车的", "在汽修厂上班", "我是汽修工", "在4S店做维修", "我专门修货车", "我做汽车钣金喷漆"]
    reply:
    - "那亲戚朋友的车一有毛病准找你。你最爱修哪类活？"
    - "找故障跟破案差不多。现在的新车是好修还是难修？"
    - "坏着进来、好着出去，这手艺到哪儿都吃得开。"
job-call-centre:
  mood: neutral
  act: job
  en:
    say: ["I work in a call centre", "I'm in customer service", "I answer support calls all day", "I work on a helpdesk.", "I handle complaints for a living", "I do live chat support"]
    reply:
    - "Nobody gets in touch to say everything's fine, do they? How do you stay patient?"
    - "Calming a stranger with words alone is a real skill. What's the question you get most?"
    - "After a day of that, you've earned a conversation where nobody needs anything fixed."
  zh:
    say: ["我是做客服的", "在呼叫中心上班", "每天的工作就是接电话", "我做售后支持", "专门处理客户投诉的", "我是电商客服"]
    reply:
    - "来找你的多半都带着问题。你是怎么保持耐心的？"
    - "光靠说话就把人安抚好，是真本事。被问最多的是什么？"
    - "回了一天别人的问题，在这儿你想说什么就说什么。"
job-office-admin:
  mood: neutral
  act: job
  en:
    say: ["I'm a receptionist", "I work in admin", "I'm a personal assistant", "I'm the office manager.", "I do clerical work", "I'm a secretary"]
    reply:
    - "So you're the one who knows how the place really runs. What's a typical day?"
    - "It's a hundred small jobs, and everyone thinks theirs is the only one. How do you keep track?"
    - "I suspect people find out how much you do the moment you take a week off."
  zh:
    say: ["我是做前台的", "我在公司做行政", "我是总经理助理", "我管办公室后勤", "我是文员", "我做秘书工作"]
    reply:
    - "那单位里大事小事你最清楚了。一天一般怎么过？"
    - "事情又多又碎，人人都说自己的急。你怎么排得过来？"
    - "估计你一休假，大家才知道你平时干了多少。"
job-hr:
  mood: neutral
  act: job
  en:
    say: ["I work in HR", "I'm a recruiter", "I'm in human resources", "I hire people for a living.", "I'm a headhunter", "I do talent acquisition"]
    reply:
    - "You see working life from the other side of the table. What makes a candidate stand out?"
    - "You must keep a lot of secrets. What do people get wrong about the job?"
    - "Telling someone they've got the job has to be one of the nicer calls to make."
  zh:
    say: ["我是做HR的", "我负责招聘", "在人力资源部上班", "我做人事", "我是猎头", "我的工作是筛简历和面试别人"]
    reply:
    - "你是坐在桌子另一边的人。什么样的候选人让你眼前一亮？"
    - "两头都得顾，不容易。大家对这行最大的误会是什么？"
    - "通知别人被录用的那一刻，应该是这行最开心的时候。"
job-researcher:
  mood: neutral
  act: job
  en:
    say: ["I'm a scientist", "I work in a lab", "I do research at a university", "I'm a postdoc.", "I'm a lab technician", "I work at a research institute"]
    reply:
    - "Lots of patient work for the occasional wonderful afternoon. What are you working on?"
    - "How would you explain your corner of it to a curious ten-year-old?"
    - "I have a soft spot for jobs where \"we don't know yet\" is a respectable answer."
  zh:
    say: ["我是搞科研的", "我在实验室工作", "在大学做研究", "我在做博士后", "我是实验员", "我在研究所上班"]
    reply:
    - "这行得坐得住冷板凳。你在做什么方向？"
    - "要是讲给十岁小孩听，你会怎么介绍自己的工作？"
    - "能理直气壮说“还不知道”的工作不多，我挺喜欢这一点。"
job-journalist:
  mood: neutral
  act: job
  en:
    say: ["I'm a journalist", "I work for a newspaper", "I'm a reporter", "I write for a magazine.", "I'm a news editor", "I work in a newsroom"]
    reply:
    - "Then it must feel odd being asked the questions. What do you cover?"
    - "A licence to be curious, with deadlines attached. Which story has stayed with you?"
    - "I'd guess the best line often arrives just after the notebook closes."
  zh:
    say: ["我是记者", "我在报社工作", "我是跑新闻的", "给杂志写稿的", "我是新闻编辑", "在电视台做采编"]
    reply:
    - "平时都是你问别人，今天轮到我了。你主要做哪个领域？"
    - "能名正言顺地好奇，就是总被截稿追。哪篇报道你最难忘？"
    - "我猜最精彩的话，常常是采访结束后才说出来的。"
job-translator:
  mood: neutral
  act: job
  en:
    say: ["I'm a translator", "I work as an interpreter", "I translate documents for a living", "I do subtitle translation.", "I interpret at conferences", "my job is translating books"]
    reply:
    - "Done well, nobody notices you were there. Which languages do you work between?"
    - "Jokes must be the worst. Is there a word that defeats you every time?"
    - "People think knowing two languages is enough, and that's only where the job begins."
  zh:
    say: ["我是做翻译的", "我是口译员", "靠笔译吃饭", "我做字幕翻译", "我做同声传译", "我的工作是译书"]
    reply:
    - "译得越好，别人越感觉不到你。你做哪个语种？"
    - "笑话和双关最难办吧。有没有哪个词总让你头疼？"
    - "都以为会两门语言就能翻译，其实那才刚入门。"
job-firefighter-paramedic:
  mood: neutral
  act: job
  en:
    say: ["I'm a firefighter", "I work as a paramedic", "I'm on an ambulance crew", "I'm in the fire service.", "I work in search and rescue", "I'm an emergency responder"]
    reply:
    - "You meet people on the worst day of their year. What drew you to it?"
    - "That takes a steady head and a crew you trust. How do you switch off afterwards?"
    - "I imagine there's far more training and kit checking than television lets on."
  zh:
    say: ["我是消防员", "我是急救员", "我跟救护车出诊", "在消防队工作", "我是救援队的", "我在120急救中心上班"]
    reply:
    - "别人最慌的时候，正是你们赶到的时候。当初怎么入的行？"
    - "这得胆大心细，还得信得过队友。下了班怎么缓过来？"
    - "大家只看到出任务，平时的训练和待命才是大头吧。"
job-military:
  mood: neutral
  act: job
  en:
    say: ["I'm in the army", "I serve in the navy", "I'm a soldier", "I'm in the air force.", "I spent twelve years in the military", "I'm a veteran"]
    reply:
    - "That's a whole way of life as well as a job. What made you join?"
    - "People often say the friendships are like no others. Is that true for you?"
    - "Some of those habits stay for good, I hear, starting with being early for everything."
  zh:
    say: ["我是当兵的", "我在海军服役", "我是军人", "我在部队", "我当过十二年兵", "我是退伍军人"]
    reply:
    - "当兵不只是工作，更是一种活法。当初为什么入伍？"
    - "都说战友情跟别的不一样，你也这么觉得吗？"
    - "听说部队养成的习惯能跟一辈子，比如干什么都提前到。"
job-pharmacist:
  mood: neutral
  act: job
  en:
    say: ["I'm a pharmacist", "I work in a pharmacy", "I dispense prescriptions for a living", "I'm a pharmacy technician.", "I work behind the counter at a chemist's", "I'm a hospital pharmacist"]
    reply:
    - "You're the last check before the medicine reaches someone. What do you wish everyone knew?"
    - "So many names that look almost alike. How long did they take to learn?"
    - "You probably catch more mistakes in a week than anyone ever hears about."
  zh:
    say: ["我是药剂师", "我在药店上班", "我的工作是配药发药", "我是执业药师", "在药房工作", "我在医院药剂科"]
    reply:
    - "药到病人手里之前，你是最后一关。最想提醒大家什么？"
    - "那么多长得差不多的药名，你花了多久才记熟？"
    - "这活一点都马虎不得，好多差错都是你们悄悄拦下的。"
job-vet:
  mood: neutral
  act: job
  en:
    say: ["I'm a veterinarian", "I work at an animal hospital", "I'm a vet nurse", "I treat animals for a living.", "I work in a veterinary surgery", "I'm a farm vet"]
    reply:
    - "Patients who can't say where it hurts, and sometimes bite. Which are the most cooperative?"
    - "I suspect looking after the owners is half the job. Did you always want to do it?"
    - "There must be hard days, but seeing an animal start eating again has to be a good one."
  zh:
    say: ["我是兽医", "我在宠物医院上班", "我是宠物医生助理", "我的工作是给动物看病", "在兽医站工作", "我是宠物医生"]
    reply:
    - "病号不会说哪儿疼，还可能咬人。哪种动物最配合？"
    - "安抚主人估计占了一半工作。你从小就想干这行吗？"
    - "看着蔫蔫的动物重新肯吃东西，肯定特别欣慰。"
job-counsellor:
  mood: neutral
  act: job
  en:
    say: ["I'm a social worker", "I work as a counsellor", "I'm a therapist", "I'm a clinical psychologist.", "I work with families who are struggling", "I'm a youth worker"]
    reply:
    - "You spend your days listening, so have a turn at being listened to. How are you?"
    - "Progress in that work can be slow and very quiet. What does a good day look like?"
    - "Caring about people without carrying it all home must be a skill in itself."
  zh:
    say: ["我是社工", "我是心理咨询师", "我做心理治疗的", "我在学校做心理辅导", "我的工作是帮扶困难家庭", "我做青少年社会工作"]
    reply:
    - "平时都是你听别人说，这回换你说。最近还好吗？"
    - "这行的进展常常又慢又不起眼。什么时候你会觉得值？"
    - "既要用心，又不能把事全带回家，这分寸不好拿。"
job-estate-agent:
  mood: neutral
  act: job
  en:
    say: ["I'm an estate agent", "I sell houses", "I work in real estate", "I'm a letting agent.", "I'm a realtor", "I show people round flats for a living"]
    reply:
    - "You get to see behind a lot of front doors. What's the strangest place you've shown?"
    - "Do people really decide in the first minute, or is that a myth?"
    - "I bet people arrive with a strict list and fall for somewhere that matches none of it."
  zh:
    say: ["我是房产中介", "我是卖房子的", "在售楼处上班", "我做租房中介", "我是置业顾问", "每天带客户看房"]
    reply:
    - "那你见过的房子可多了。最特别的是哪一套？"
    - "听说看房进门一分钟就有答案了，真是这样吗？"
    - "我猜不少客户列了一堆条件，最后看中的完全是另一种。"
job-security:
  mood: neutral
  act: job
  en:
    say: ["I'm a security guard", "I work in security at a shopping centre", "I'm a night watchman", "I work the door at a club.", "I guard an office building", "I do security checks at the airport"]
    reply:
    - "A job where a good day is one when nothing happens. How do you stay alert?"
    - "You must be an expert people-watcher by now. What do you notice that others miss?"
    - "I'd guess a calm word settles far more than people imagine."
  zh:
    say: ["我是保安", "在商场做安保", "我是看大门的", "我在小区当门卫", "在写字楼站岗巡逻", "我是安检员"]
    reply:
    - "这行是没事发生就算好日子。值班时怎么提神？"
    - "每天看那么多人来来往往，眼力练出来了吧？"
    - "好多麻烦，估计都是你们几句好话就化解了的。"
job-airline:
  mood: neutral
  act: job
  en:
    say: ["I'm a flight attendant", "I work as cabin crew", "I'm a pilot", "I fly for an airline.", "I'm an air steward on long haul", "I'm a first officer on passenger jets"]
    reply:
    - "Your office has the best view going. Do you have a favourite route?"
    - "People picture the glamour and forget the alarm clocks. How do you manage your sleep?"
    - "You must be able to pack a bag in about four minutes by now."
  zh:
    say: ["我是空姐", "我是空乘", "我是飞行员", "我在航空公司飞国际线", "我是民航机长", "我在飞机上做乘务"]
    reply:
    - "你的办公室风景最好了。最喜欢飞哪条线？"
    - "别人只看到光鲜，看不到几点起床。作息怎么调？"
    - "干这行，收拾箱子估计几分钟就搞定了。"
job-librarian:
  mood: neutral
  act: job
  en:
    say: ["I'm a librarian", "I work in a library", "I work in a bookshop", "I'm a bookseller.", "I run the school library", "I'm a library assistant"]
    reply:
    - "I have a soft spot for that line of work. Which book do you keep pressing on people?"
    - "Do people really ask for \"the one with the blue cover\"?"
    - "Everyone assumes you read all day, and I suspect there's much more lifting than that."
  zh:
    say: ["我是图书管理员", "我在图书馆工作", "我在书店上班", "我是书店店员", "我管学校的图书室", "在市图书馆负责借还书"]
    reply:
    - "我对这份工作很有好感。你最常推荐哪本书？"
    - "真有人来找“那本蓝色封面的书”吗？"
    - "都以为你们整天看书，其实搬书的时候更多吧。"
job-content-creator:
  mood: neutral
  act: job
  en:
    say: ["I make YouTube videos", "I'm a streamer", "I run a small channel online", "I'm a content creator.", "I post short videos and have a few followers", "I host my own podcast"]
    reply:
    - "A few good minutes can take a whole day to make. What's yours about?"
    - "Is the one you worked hardest on ever the one that takes off?"
    - "Putting something out for strangers takes nerve. The first regular who comes back must feel great."
  zh:
    say: ["我是做自媒体的", "我是主播", "我在B站当UP主", "平时拍短视频发抖音", "我是小红书博主", "我自己做了一档播客"]
    reply:
    - "别人看几分钟，你得忙大半天。你做什么内容？"
    - "是不是用心做的没人看，随手发的反而火？"
    - "敢把东西拿给陌生人看就不简单，有了老观众更有劲。"
job-stay-home-parent:
  mood: neutral
  act: job
  en:
    say: ["I'm a stay at home mum", "I'm a full-time dad", "I gave up work to look after the kids", "I'm a housewife with two children.", "I'm at home with the little one full time", "my job is raising my kids"]
    reply:
    - "Long hours and very demanding management. What's the best bit of your day?"
    - "That's real work, with no clocking off. Do you get any time that's just yours?"
    - "So much of it only shows when it isn't done. Tell me something you got through today."
  zh:
    say: ["我是全职妈妈", "我是全职奶爸", "辞了职在家带孩子", "我是家庭主妇，带两个娃", "现在全天在家带娃", "我是宝妈，没上班"]
    reply:
    - "这份工全年无休，小领导还难伺候。一天里你最喜欢什么时候？"
    - "带孩子是实打实的工作。你有属于自己的时间吗？"
    - "好多活做了也没人看见，跟我说说今天都忙了啥。"
job-away-from-family:
  mood: sad
  act: lonely
  en:
    say: ["I work away and only see my kids a few times a year", "I'm on site all month, miles from my family", "my children are growing up while I'm away working", "Working away from home is getting to me.", "another night in digs instead of with my family", "I send money home but I miss everything"]
    reply:
    - "You're away for their sake and missing them for the same reason. When do you next get home?"
    - "That's a high price for a wage. What do you miss most about an ordinary day there?"
    - "Small, regular calls count for more than they seem to, even when nobody has much news."
  zh:
    say: ["在外打工，一年见不了孩子几次", "常年在工地，离家太远了", "孩子留在老家，我都没陪着长大", "一个人在外地挣钱，想老婆孩子", "为了工作跟家人两地分居，不好受", "钱是寄回去了，家里的事全错过了"]
    reply:
    - "为了家才出来，偏偏又顾不上家，真难。下次什么时候回？"
    - "这钱挣得不容易。你最想念家里的什么？"
    - "哪怕没什么事，常打个视频，家里也知道你惦记着。"
trade-on-site:
  mood: neutral
  act: doing
  en:
    say: ["I'm fitting a kitchen for a customer today", "we're pouring concrete this morning", "on a rewire this week", "I'm up on a roof job at the moment.", "tiling a client's bathroom today", "we're on site putting up scaffolding"]
    reply:
    - "Work you can point at when it's done. Is it going to plan?"
    - "Every job seems to hide one surprise. Has this one shown its hand yet?"
    - "I bet the preparation takes longer than the bit anyone notices."
  zh:
    say: ["今天在给客户装橱柜", "工地上午浇混凝土", "这周在给业主改水电", "正在给人家做屋顶防水", "今天在东家那儿贴瓷砖", "我们在工地搭脚手架"]
    reply:
    - "这是干完就看得见的活。进展还顺利吗？"
    - "每个工地总有点想不到的状况，这回碰上了吗？"
    - "外行只看最后的样子，功夫其实都在前头。"
farm-harvest:
  mood: neutral
  act: doing
  en:
    say: ["we're in the middle of harvest", "getting the wheat in this week", "it's picking season on the farm", "We start combining tomorrow.", "been bringing in the hay all day", "the maize is ready to cut"]
    reply:
    - "A whole season's work coming down to a few days. How's the crop looking?"
    - "I hope the weather holds for you. Have you got enough hands?"
    - "Long days, then. The last load in must be one of the best feelings of the year."
  zh:
    say: ["这几天正忙着秋收", "家里在收麦子", "果园到采摘的时候了", "明天开始割稻子", "掰了一天玉米", "地里的庄稼该收了"]
    reply:
    - "忙了一季就看这几天了。今年收成怎么样？"
    - "但愿天公作美。人手够不够？"
    - "抢收最熬人，等最后一车拉回家，心里就踏实了。"
farm-sowing:
  mood: neutral
  act: doing
  en:
    say: ["we're sowing this week", "been ploughing all morning", "I'm putting the potatoes in", "It's planting time on the farm.", "just got my seedlings into the ground", "getting the fields ready for spring"]
    reply:
    - "The hopeful end of the year's work. How's the soil looking?"
    - "Now for the right rain at the right time. Trying anything new this season?"
    - "The first green showing in the rows can't ever get old."
  zh:
    say: ["这周开始播种", "犁了一上午地", "正在种土豆", "到插秧的时候了", "刚把苗栽到地里", "在忙春耕"]
    reply:
    - "一季的盼头就从这会儿开始。地里墒情怎么样？"
    - "接下来就盼风调雨顺了。今年试新品种了吗？"
    - "等苗齐刷刷长起来，看着就舒坦。"
farm-weather-damage:
  mood: fearful
  act: worry
  en:
    say: ["the drought is killing my crops", "our fields are under water", "hail flattened half the crop and I don't know how we'll manage", "A late frost got the blossom and I fear for the harvest.", "if this weather goes on we'll lose the harvest", "worried the storm has ruined this year's yield"]
    reply:
    - "All that work, at the mercy of something you can't control. How much might be saved?"
    - "I'm sorry, that's your living out there. Take dated photos, in case there's insurance or relief to claim."
    - "You can do everything right and still be hit like that. Are the neighbours in the same position?"
  zh:
    say: ["天太旱，庄稼快不行了", "地全给淹了", "一场冰雹打坏了一半庄稼，愁人", "倒春寒把果树的花冻了", "再这样的天气今年就要绝收了", "大风把玉米刮倒了，怕是要减产"]
    reply:
    - "辛苦那么久，偏偏天不由人。还能保住多少？"
    - "这可是一家的生计。先拍照留底，报保险或申请补助用得上。"
    - "该做的都做了还摊上这事，真揪心。附近的地也这样吗？"
farm-livestock:
  mood: neutral
  act: habit
  en:
    say: ["I keep sheep", "just been out to feed the cattle", "we milk eighty cows", "We raise pigs.", "I've got a few goats on the land", "it's lambing season here"]
    reply:
    - "Animals have never heard of weekends. What time does your day start?"
    - "People think they're all alike, but there's always one troublemaker. Which is yours?"
    - "I expect you can tell from the gate when one of them isn't right."
  zh:
    say: ["我养了一群羊", "刚喂完牛回来", "家里养了八十头奶牛", "我们家是养猪的", "每天上山放羊", "这阵子母羊在下羔"]
    reply:
    - "牲口可不管周末不周末。你每天几点起？"
    - "外人看着都一样，其实各有脾气。有特别不省心的吗？"
    - "养久了，哪只不对劲，估计远远一看就知道。"
keep-chickens:
  mood: neutral
  act: pet
  en:
    say: ["I keep chickens", "we've got six hens in the garden", "just collected the eggs from the coop", "My hens have started laying.", "we have a few ducks and chickens out the back", "I raise a few hens for eggs"]
    reply:
    - "Small, opinionated dinosaurs that pay rent in eggs. Who's top of the pecking order?"
    - "Home-laid eggs spoil you for shop ones. Do you end up giving them away?"
    - "They're better entertainment than people expect, especially when one finds something tasty."
  zh:
    say: ["我养了几只鸡", "院子里有六只母鸡", "刚去鸡窝捡了蛋", "家里的鸡开始下蛋了", "后院养着鸡和鸭", "自己养鸡吃土鸡蛋"]
    reply:
    - "鸡群里也论资排辈呢。你家哪只最厉害？"
    - "吃惯自家的蛋，就看不上买的了。平时吃得完吗？"
    - "看它们满地刨食、抢虫子，其实挺解闷的。"
garden-pests:
  mood: angry
  act: annoyed
  en:
    say: ["slugs have eaten all my lettuces", "my roses are covered in aphids", "the birds got my strawberries again", "Something keeps chewing my seedlings.", "caterpillars have wrecked the cabbages", "fed up with pests in my veg patch"]
    reply:
    - "All that care, and somebody else gets the meal. How much is left?"
    - "Maddening. Checking under the leaves early and often catches a lot, and netting keeps the bigger thieves off."
    - "Plants often come back better than you'd expect. What have you tried so far?"
  zh:
    say: ["种的菜全被蜗牛啃了", "月季上爬满了蚜虫，烦死", "草莓又被鸟吃了", "小苗老是被虫子咬", "青虫把白菜吃得全是洞", "菜园里的虫子怎么都除不完"]
    reply:
    - "辛辛苦苦种的，倒让它们先吃上了。还剩多少？"
    - "是够气人的。勤翻翻叶子背面，再罩层网，能少遭不少殃。"
    - "只要根和芯还好，多半能缓过来。你试过什么办法？"
garden-chores:
  mood: neutral
  act: did
  en:
    say: ["I mowed the lawn", "spent the morning weeding", "just trimmed the hedge", "I've been raking leaves.", "pruned the apple tree today", "did a bit of tidying in the garden"]
    reply:
    - "Now for the important part, standing back and looking at it. Is there much more to do?"
    - "A garden always has one more job in it. Do you find it restful or a chore?"
    - "It'll all need doing again, of course, but for now you're winning."
  zh:
    say: ["刚把草坪修了", "拔了一上午草", "把院里的树篱剪了剪", "扫了半天落叶", "今天给果树剪了枝", "收拾了一下小院"]
    reply:
    - "干完站远点看一眼，最舒坦了。还有别的要弄吗？"
    - "院子里的活永远干不完。你觉得是放松还是负担？"
    - "过阵子还得再来一遍，不过眼下是你赢了。"
garden-glut:
  mood: happy
  en:
    say: ["I've got more courgettes than I can eat", "picked my first tomatoes today!", "our plum tree is loaded this year", "We ate beans from our own garden tonight.", "bumper crop on the allotment", "so pleased with my homegrown cucumbers"]
    reply:
    - "Nothing from a shop tastes quite like that. What's your favourite way to eat them?"
    - "All that watering has paid off! Do the neighbours get a share?"
    - "From plant to plate in a few steps. You've every right to be a little smug."
  zh:
    say: ["自己种的丝瓜多得吃不完", "今天摘了第一批番茄！", "院里的李子今年结得特别多", "晚上吃的是自家种的豆角", "小菜园大丰收", "自己种的黄瓜真好吃"]
    reply:
    - "自己种的就是比买的香。你最爱怎么吃？"
    - "那些水没白浇！邻居有没有跟着沾光？"
    - "现摘现吃，这份得意是应该的。"
run-knee-pain:
  mood: sad
  act: unwell
  en:
    say: ["my knee hurts when I run", "I get shin splints every time I jog", "my ankle aches after running", "Running has started to hurt my hip.", "had to stop mid run because of my knee", "my heel is sore whenever I go for a run"]
    reply:
    - "Ease off for now, since running through pain tends to prolong it. Have you changed distance or shoes lately?"
    - "How frustrating. If it's swollen, changes how you walk or doesn't settle with rest, get it looked at."
    - "It's hard to rest when you want to be out there. How long has it been going on?"
  zh:
    say: ["我一跑步膝盖就疼", "每次慢跑小腿骨都疼", "跑完步脚踝不舒服", "最近跑步胯疼", "跑到一半膝盖疼得停下了", "一跑脚后跟就痛"]
    reply:
    - "先缓一缓，忍痛跑容易拖得更久。最近加量或换鞋了吗？"
    - "真扫兴。要是肿了、影响走路，或者歇了也不好，就去看看。"
    - "想跑又不能跑最难受。这样多久了？"
exercise-sore:
  mood: neutral
  act: unwell
  en:
    say: ["my legs are stiff from yesterday's workout", "can feel every squat I did", "I'm aching a bit after the gym", "Stairs are interesting after leg day.", "my arms are like jelly from training", "muscles are sore from exercising"]
    reply:
    - "It often peaks a day or two afterwards. A gentle walk usually feels better than sitting still."
    - "Your muscles have filed their report. Was it something new, or just more of it?"
    - "The same session usually hurts much less the second time. Are you taking an easy day?"
  zh:
    say: ["昨天练完今天腿好酸", "深蹲的后劲上来了", "健完身浑身酸", "练完腿下楼梯都得扶着", "撸完铁胳膊抬不起来", "运动完肌肉酸痛"]
    reply:
    - "一般练后一两天最酸，慢慢走走比干坐着舒服。"
    - "肌肉来交作业了。是练了新动作，还是加量了？"
    - "同样的量，下回就没这么酸了。今天歇一歇吗？"
exercise-personal-best:
  mood: happy
  act: achievement
  en:
    say: ["I got a new personal best", "ran 5k without stopping for the first time", "finally did a proper pull-up", "I deadlifted a hundred kilos today!", "knocked two minutes off my best time", "swam my first full mile"]
    reply:
    - "Well done! That's a lot of ordinary sessions paying off at once. Did you know it was coming?"
    - "There was a time you couldn't do that, and now you can. How did it feel?"
    - "Brilliant. Enjoy it for a day before you move the target."
  zh:
    say: ["我刷新个人纪录了", "今天配速创了新高", "终于能做一个引体向上了", "今天硬拉破一百公斤！", "最好成绩又快了两分钟", "头一回连续游了一千米"]
    reply:
    - "厉害！平时一次次练的都算数了。之前有预感吗？"
    - "以前做不到的，现在做到了。那一刻什么感觉？"
    - "真棒，先得意一天，再定下个目标。"
exercise-lapsed:
  mood: sad
  act: difficulty
  en:
    say: ["I haven't been to the gym in months", "I pay for a membership and never go", "I've let my exercise slide", "I keep skipping my workouts and feel bad.", "lost all my fitness since I stopped training", "I used to be so fit"]
    reply:
    - "It happens to nearly everyone, and it comes back quicker than it first came. What got in the way?"
    - "Make the first one almost silly: ten minutes, then stop. Starting is the part that's rusty."
    - "You don't have to make up for the missed ones. What kind did you actually enjoy?"
  zh:
    say: ["好几个月没去健身房了", "办了健身卡一直没去", "锻炼又荒废了", "老是偷懒不运动，挺内疚的", "停练以后体力全没了", "以前身体多好，现在都不动了"]
    reply:
    - "谁都有断的时候，捡起来比从零开始快。是被什么耽误了？"
    - "头一回就动十分钟，先把开头这关过了。"
    - "落下的不用补，从今天算就行。你原来喜欢哪种运动？"
weight-lost:
  mood: happy
  act: achievement
  en:
    say: ["I've lost five kilos", "down a stone since January", "my old jeans fit again", "I finally reached my target weight.", "the diet is actually working", "two notches down on my belt and I'm chuffed"]
    reply:
    - "That's a lot of small daily choices adding up. How are you feeling in yourself?"
    - "Well done for sticking with it. Which change turned out easiest to keep?"
    - "I'm glad it's paying off. I hope the things you enjoy still get a place on the plate."
  zh:
    say: ["我瘦了十斤", "今年减肥成功了", "以前的牛仔裤又能穿了", "终于到目标体重了", "减脂总算见效了", "皮带紧了两个扣，开心"]
    reply:
    - "都是一天天坚持出来的。现在身体感觉怎么样？"
    - "真有毅力。哪个改变最容易坚持？"
    - "替你高兴，往后也要好好吃饭，稳稳当当的。"
weight-gained:
  mood: sad
  en:
    say: ["I've put on weight", "none of my trousers fit any more", "the scales have gone up again", "I've gained back everything I lost.", "I'm eating less and the weight won't shift", "got heavier over the winter and feel rubbish"]
    reply:
    - "That's disheartening, and it's no verdict on you. Has much changed lately, like sleep or stress?"
    - "Bodies shift for all sorts of reasons. One small habit you can keep beats a punishing fortnight."
    - "Go gently on yourself. Is it the number that bothers you, or how you feel?"
  zh:
    say: ["我又胖了", "裤子都穿不上了", "一上秤又重了好几斤", "减下去的全反弹了", "吃得很少体重就是不掉", "过个年胖了一圈，郁闷"]
    reply:
    - "是挺泄气的，但别因此否定自己。最近睡眠和压力怎么样？"
    - "体重起伏的原因很多，一个能坚持的小习惯比猛饿几天管用。"
    - "别对自己太狠。你在意的是数字，还是身体的感觉？"
cat-wakes-me:
  mood: neutral
  act: pet
  en:
    say: ["my cat wakes me at five", "she sits on my face and miaows for breakfast", "the cat starts yowling before dawn", "My cat is my alarm clock.", "the kitten does zoomies at 4am", "every morning the cat paws me awake"]
    reply:
    - "Cats are liveliest around dawn, and see no reason you shouldn't be. Do you give in?"
    - "A good play and a meal just before bed can buy you an extra hour. So can a timed feeder."
    - "An alarm with no snooze button. It seems your training is coming along nicely."
  zh:
    say: ["我家猫每天五点叫我起床", "猫一大早就踩我脸要吃的", "天没亮猫就开始叫", "我的猫比闹钟还准", "小猫凌晨四点跑酷", "每天早上都被猫拍醒"]
    reply:
    - "猫天快亮时最精神，还觉得你也该这样。你会起来吗？"
    - "睡前陪它玩累再喂一顿，说不定能多睡一小时。"
    - "这闹钟还关不掉，看来它把你训练得不错。"
pet-cuddling:
  mood: happy
  act: pet
  en:
    say: ["my cat is asleep on my lap", "the dog's curled up next to me", "can't move, there's a cat on me", "My puppy has dozed off on my feet.", "got a purring cat on my chest", "cuddling my dog on the sofa"]
    reply:
    - "Then you're not going anywhere, those are the rules. Is that the usual spot?"
    - "Being chosen as furniture is a high honour. I hope you've got a drink within reach."
    - "That's about as good as sitting still gets. Any snoring?"
  zh:
    say: ["猫在我腿上睡着了", "狗狗正窝在我旁边", "身上趴了只猫，动不了", "小狗枕着我的脚睡了", "猫趴在我胸口打呼噜", "在沙发上抱着狗，好幸福"]
    reply:
    - "那你哪儿也别想去了。这是它的老位置吗？"
    - "被选中当垫子是很高的待遇，但愿水杯够得着。"
    - "这么信任你，腿麻了也值。它平时也这么黏人吗？"
pet-fussy-eater:
  mood: neutral
  act: pet
  en:
    say: ["my cat is such a fussy eater", "the dog turns his nose up at kibble", "my cat will only eat one brand", "I bought expensive pet food and she prefers the cheap stuff.", "my dog holds out for treats instead of dinner", "the cat licks the gravy and leaves the rest"]
    reply:
    - "A food critic who never pays the bill. What does meet with approval?"
    - "Mixing a new food in slowly often helps. If the appetite really drops, though, ring the vet promptly."
    - "They have a gift for going off something the day you buy it in bulk."
  zh:
    say: ["我家猫特别挑食", "狗子不爱吃狗粮", "猫只认一个牌子的粮", "买了贵的猫粮它偏爱便宜的", "我家狗光等零食不吃饭", "猫把罐头汤舔完，肉全剩下"]
    reply:
    - "家里住了位不买单的美食家。什么才入得了它的口？"
    - "换粮可以一点点掺。要是真的不吃东西了，得尽快看兽医。"
    - "它们总能在你刚囤完货那天变口味。"
pet-shedding:
  mood: neutral
  act: pet
  en:
    say: ["there's cat hair on everything I own", "my dog is moulting like mad", "I hoover up fur every day", "All my black clothes are covered in dog hair.", "it's shedding season for my cat", "brushed the dog and got a whole bag of fluff"]
    reply:
    - "And somehow there's just as much left on the animal. How does brushing go down?"
    - "A damp rubber glove lifts fur off a sofa surprisingly well."
    - "Think of it as taking a bit of them everywhere you go. Have you given up on dark clothes?"
  zh:
    say: ["家里到处都是猫毛", "我家狗掉毛掉疯了", "每天都在吸毛", "黑衣服上全是狗毛", "猫又到换毛季了", "给狗梳下来一大袋毛"]
    reply:
    - "掉了这么多，它身上居然一点不见少。它配合梳毛吗？"
    - "戴上沾湿的橡胶手套抹沙发，除毛挺好用。"
    - "这叫出门也带着它。深色衣服还敢买吗？"
pet-routine-vet:
  mood: neutral
  act: pet
  en:
    say: ["taking the cat for her jabs", "the dog has his annual check-up today", "my kitten is getting neutered next week", "We're off to the vet for vaccinations.", "booked the puppy in for a microchip", "routine vet visit for the dog tomorrow"]
    reply:
    - "Sensible of you, though don't expect thanks. How does the journey usually go?"
    - "A blanket that smells of home can make the waiting room easier."
    - "You may get a wounded look for a while afterwards. What's the usual price of forgiveness?"
  zh:
    say: ["要带猫去打疫苗", "今天带狗去体检", "小猫下周做绝育", "带毛孩子去医院打针", "约了给小狗做驱虫", "明天带狗去做常规检查"]
    reply:
    - "是为它好，不过别指望它领情。它出门配合吗？"
    - "带条有家里味道的小毯子，它会安心些。"
    - "回来可能要给你脸色看。一般怎么才哄得好？"
pet-anxious:
  mood: fearful
  act: pet
  en:
    say: ["my dog is terrified of fireworks", "the dog howls whenever I leave and it worries me", "my rescue cat won't come out from under the bed", "My dog shakes during thunderstorms.", "I think my puppy has separation anxiety", "our cat is scared of everything, poor thing"]
    reply:
    - "It's hard when you can't explain that they're safe. What seems to settle them, even a little?"
    - "A quiet den and no forcing is a good start. If it carries on, a vet can really help."
    - "Poor thing. Confidence comes in very small steps, and your being calm is part of it."
  zh:
    say: ["我家狗特别怕鞭炮", "我一出门狗就哀嚎，好担心", "领养的猫躲在床底不出来", "一打雷狗就发抖", "小狗好像有分离焦虑", "我家猫胆子太小，总是吓得不行"]
    reply:
    - "没法告诉它其实很安全，最让人心疼。什么能让它放松点？"
    - "给它留个安静的小窝，别勉强它。一直不好转就问问兽医。"
    - "胆子得一点点养，你稳稳的，它也会安心些。"
pet-rescue-story:
  mood: neutral
  act: pet
  en:
    say: ["my dog is a rescue", "we got our cat from a shelter", "my cat was a stray who just moved in", "I found my dog on the street years ago.", "both our pets are adopted", "she was abandoned as a kitten and we took her in"]
    reply:
    - "Then somebody's luck really turned. How long did settling in take?"
    - "It's lovely when the real personality starts to come out. What was the first sign?"
    - "There's usually some dispute in these cases about who chose whom."
  zh:
    say: ["我家狗是领养的", "猫是从救助站带回来的", "我的猫原来是流浪猫", "这只狗是几年前路边捡的", "家里的宠物都是收养的", "它小时候被遗弃，我就抱回来了"]
    reply:
    - "遇到你算是转运了。花了多久才适应？"
    - "放下戒心以后，本性就慢慢露出来了。跟刚来时差别大吗？"
    - "这种缘分，还真说不清是谁挑中了谁。"
wildlife-spotted:
  mood: happy
  act: enjoyed
  en:
    say: ["I saw a fox in the garden", "there's a hedgehog on our lawn!", "a deer walked right past me this morning", "A squirrel keeps visiting my balcony.", "birds are nesting outside my window", "spotted an otter by the river"]
    reply:
    - "What a treat! How close did you get?"
    - "It's nice being reminded who else lives round there. Did you manage a photo?"
    - "Moments like that can make a whole day. Keep still and quiet and you may get another."
  zh:
    say: ["我在院子里看到一只狐狸", "小区里居然有刺猬！", "早上有只鹿从我旁边走过", "有只松鼠老来我家阳台", "燕子在我家屋檐下做窝了", "在河边看见白鹭了"]
    reply:
    - "运气真好！离得有多近？"
    - "原来附近还住着这样的邻居。拍到照片了吗？"
    - "碰上这么一回，能高兴一整天。别惊动它，说不定还能见着。"
stray-feeding:
  mood: neutral
  act: habit
  en:
    say: ["I've been feeding a stray cat", "a stray keeps turning up at my door", "there's a homeless cat living near our building", "I leave food out for the street cats.", "a stray dog follows me on my way to work", "the local stray waits for me every evening"]
    reply:
    - "I think you may be part of somebody's routine now. Have any names been given out?"
    - "A local rescue can often help with a chip check and neutering. Do you get allowed close?"
    - "This is how a great many people end up with a pet they never planned."
  zh:
    say: ["我最近在喂一只流浪猫", "有只流浪猫老来我家门口", "楼下住着一只没人要的猫", "我常给小区的野猫放点粮", "有只流浪狗天天跟着我", "那只小流浪每晚都等我"]
    reply:
    - "看来你已经被记住了。起名字了吗？"
    - "本地救助组织常能帮忙做绝育、找领养。它让你靠近吗？"
    - "好多人家里的毛孩子，就是这么开始的。"
child-picky-eater:
  mood: angry
  act: annoyed
  en:
    say: ["my son won't eat vegetables", "every mealtime with my toddler is a battle", "my daughter only eats plain pasta", "I cook and the kids refuse to touch it.", "my kid is so picky it drives me mad", "sick of begging my child to eat"]
    reply:
    - "It's wearing when you've made the effort. What's on the approved list at the moment?"
    - "Children can need ten or more tries to accept a food. A tiny bit beside a favourite, with no fuss, helps."
    - "It's very common, and no review of your cooking. Sometimes helping to make it earns a bite."
  zh:
    say: ["我儿子一口青菜都不吃", "每次喂孩子吃饭都像打仗", "女儿只肯吃白米饭", "辛苦做的饭娃碰都不碰", "孩子太挑食，气死我了", "天天追着孩子喂饭，烦"]
    reply:
    - "费心做了还不吃，是挺窝火的。现在肯吃的有哪些？"
    - "孩子接受一样东西常要试十来次，每次放一点，别催。"
    - "这很常见，不是你手艺的问题。让孩子帮着做，有时就肯尝了。"
child-homework-battle:
  mood: angry
  act: annoyed
  en:
    say: ["helping my son with homework drives me up the wall", "my daughter takes three hours over one worksheet", "we fight about homework every night", "I explained the same sum five times and my kid still didn't get it.", "my child won't start homework unless I nag", "lost my patience over the kids' homework again"]
    reply:
    - "Teaching your own child is harder than teaching anyone else's. Where does it usually go wrong?"
    - "When voices rise, nobody's learning, so five minutes apart isn't wasted. Short bursts often go better."
    - "You're both tired by then, which doesn't help. Is the work too hard, or just unwelcome?"
  zh:
    say: ["辅导孩子作业快气疯了", "女儿一张卷子能磨三个小时", "每晚都为作业跟娃吵", "一道题讲五遍孩子还是不会", "不催儿子就不写作业", "陪写作业又没忍住吼了孩子"]
    reply:
    - "教自己的孩子最难了。一般卡在哪一步？"
    - "火一上来谁都学不进去，先各自歇五分钟，再分小段写。"
    - "到那个点大人孩子都累了。是真不会，还是不想写？"
child-screen-time:
  mood: fearful
  act: worry
  en:
    say: ["my son is glued to his phone", "I worry my kids spend too long on screens", "my daughter does nothing but watch videos", "My teenager games until two in the morning.", "can't get my child off the tablet", "I think my boy is addicted to video games"]
    reply:
    - "Those things are built to be hard to put down, so it isn't just your child. What's it crowding out?"
    - "Rules agreed at a calm moment hold best. Charging everyone's devices outside the bedrooms is a good first one."
    - "Lots of parents share that worry. Asking to be shown what's so good about it can open a door."
  zh:
    say: ["我儿子整天抱着手机", "担心孩子看屏幕太久", "女儿一天到晚刷短视频", "孩子打游戏打到半夜", "娃拿着平板就不撒手", "孩子好像沉迷游戏了"]
    reply:
    - "这些东西本来就设计得让人放不下。现在影响到睡觉了吗？"
    - "规矩趁心平气和时一起定，比如全家手机都不进卧室。"
    - "好多家长都愁这个。先问问孩子喜欢里面的什么，话会好说些。"
child-starting-school:
  mood: neutral
  act: person
  en:
    say: ["my daughter starts school next week", "it's my son's first day at nursery", "our youngest is starting kindergarten", "My little one begins primary school in September.", "just dropped my kid off for the first day of school", "getting the uniform ready for my child's first term"]
    reply:
    - "A big step for both of you. Who's more nervous?"
    - "A short, cheerful goodbye usually works best, and expect a very tired child for a few weeks."
    - "The bag always looks bigger than the child. How are you feeling about it?"
  zh:
    say: ["女儿下周就上学了", "今天儿子第一天上幼儿园", "老二要入园了", "孩子九月上一年级", "刚送娃去学校报到，头一天", "在给孩子准备入学的东西"]
    reply:
    - "对大人孩子都是一大步。你们俩谁更紧张？"
    - "道别时干脆点、笑着走，孩子反而适应得快。"
    - "小小的人背个大书包，一下就长大了。你心里什么滋味？"
child-school-run:
  mood: neutral
  act: doing
  en:
    say: ["I'm about to do the school run", "waiting at the school gate", "need to pick the kids up at three", "Just dropped the children at school.", "off to collect my son from nursery", "I take my daughter to school every morning"]
    reply:
    - "The whole day gets built around those times. Is it far?"
    - "The journey is often when the real news slips out. Do you get much chat?"
    - "Getting a child, a bag and both shoes to the same place is underrated work."
  zh:
    say: ["准备去接孩子放学", "在校门口等娃", "三点得去接孩子", "刚把孩子送到学校", "去幼儿园接儿子", "每天早上我送女儿上学"]
    reply:
    - "一天的安排都得围着接送转。路远吗？"
    - "孩子的心里话常是路上说出来的。你家的爱聊吗？"
    - "天天准点接送，看着平常，其实挺不容易。"
child-activities:
  mood: neutral
  act: habit
  en:
    say: ["I spend my weekends driving the kids to clubs", "my daughter has ballet on Saturdays", "taking my son to football practice", "The kids have swimming lessons tonight.", "waiting outside my child's piano lesson", "signed my little one up for art class"]
    reply:
    - "Children's diaries are fuller than most adults'. Whose idea was it?"
    - "Parents put in a lot of waiting hours for that. What do you do with yours?"
    - "If they come out chattering about it, it's probably worth the running around."
  zh:
    say: ["周末都在送孩子上兴趣班", "女儿周六有舞蹈课", "带儿子去踢球训练", "今晚孩子有游泳课", "在琴行外面等娃下课", "给孩子报了个画画班"]
    reply:
    - "现在孩子的日程比大人还满。是孩子自己想学的吗？"
    - "家长也得搭上不少时间。等的时候你都干点啥？"
    - "要是下了课还兴冲冲说个不停，这来回跑就值了。"
child-grades-worry:
  mood: fearful
  act: worry
  en:
    say: ["I'm worried about my son's grades", "my daughter is falling behind at school", "the teacher called me in about my child's marks", "My kid has big exams this year and I'm more nervous than he is.", "my child's report was bad and I don't know how to help", "afraid my kids won't get into a good school"]
    reply:
    - "It's hard caring so much about something you can't do for them. How does your child feel about it?"
    - "A teacher can often name the one or two things that would help most. That's easier to tackle than everything."
    - "School results rarely run in a straight line. Knowing you're on their side counts for a lot."
  zh:
    say: ["儿子的成绩让我发愁", "女儿学习跟不上了", "老师为孩子的成绩找我谈话", "孩子今年中考，我比他还紧张", "娃这次考得很差，不知道怎么帮", "担心孩子上不了好学校"]
    reply:
    - "这事再急也替不了，最磨人。孩子自己怎么想？"
    - "可以问问老师最该补哪一两处，比样样都抓容易。"
    - "成绩有起伏很正常，让孩子知道你站在同一边很重要。"
child-bullied:
  mood: fearful
  act: their_trouble
  en:
    say: ["my son is being bullied at school", "I think the other girls are picking on my daughter", "my child says nobody will play with him", "Some kids keep hurting my little one at school.", "my daughter cries before school because of her classmates", "found out my kid is getting nasty messages from classmates"]
    reply:
    - "That's so painful for a parent. Let your child know it isn't their fault. Has the school been told?"
    - "Note what happened and when, then ask the school for a plan and a date to review it."
    - "I'm sorry. Having you listen and believe them matters a great deal. How are they doing at home?"
  zh:
    say: ["我儿子在学校被欺负了", "女儿好像被同学孤立了", "孩子说没人跟他玩", "娃在学校老被别的孩子打", "女儿因为同学哭着不肯上学", "发现同学在网上骂我家孩子"]
    reply:
    - "当家长的听了最揪心。先告诉孩子这不是自己的错。学校知道了吗？"
    - "把时间和经过记下来，找老师要个具体的处理办法。"
    - "你肯听、肯相信，对孩子特别重要。在家状态怎么样？"
child-said-funny:
  mood: happy
  act: funny
  en:
    say: ["my four year old said the funniest thing", "my son asked if I had dinosaurs when I was little", "my daughter told the whole bus my age", "My toddler calls the moon his balloon.", "the things my kids come out with crack me up", "my little girl informed me she's the boss now"]
    reply:
    - "Write it down! You think you'll remember these, and they slip away."
    - "Small children have perfect timing and no mercy. Did you keep a straight face?"
    - "You've got a comedian in the house. Is there a family favourite that still gets quoted?"
  zh:
    say: ["我家四岁的娃说话太逗了", "儿子问我小时候有没有恐龙", "女儿在公交车上大声报我的年龄，笑死", "宝宝说月亮是他的气球", "孩子的童言童语笑死我了", "闺女宣布以后家里她说了算"]
    reply:
    - "快记下来！总以为忘不了，过两年就想不起了。"
    - "小孩一本正经的时候最好笑。你憋住了吗？"
    - "家里出了个小段子手。还有什么经典语录？"
child-finally-asleep:
  mood: happy
  act: relief
  en:
    say: ["the kids are finally asleep", "baby's down at last", "just got my toddler to bed, peace at last", "The children are in bed and the house is quiet.", "three stories later my son has finally dropped off", "little one's napping so I get a minute to myself"]
    reply:
    - "Then we'll whisper. What are you doing with your freedom?"
    - "Well earned. The tidying can wait ten minutes while you sit."
    - "Ah, the quiet. Are you the sort who then looks at photos of them?"
  zh:
    say: ["孩子终于睡着了", "总算把宝宝哄睡了", "娃睡了，世界清静了", "神兽睡了，终于有自己的时间", "讲了三个故事儿子才睡，解放了", "趁宝宝午睡歇口气"]
    reply:
    - "那咱们小声点。这点自由时间打算干啥？"
    - "辛苦啦，家务先放一放，坐下歇十分钟。"
    - "总算清静了。你会不会转头又翻起孩子的照片？"
parent-guilt:
  mood: sad
  act: regret
  en:
    say: ["I feel like a bad mum", "I don't spend enough time with my kids", "I missed my son's play because of work", "I feel guilty leaving my daughter at nursery.", "I'm failing as a dad", "my child asked why I'm never home and it broke my heart"]
    reply:
    - "It hurts because they matter so much to you. What do you wish you could do more of?"
    - "Children don't need a perfect parent. Ten unhurried minutes together goes further than you'd think."
    - "Guilt keeps a list of what you missed and none of what you did. What was a good moment lately?"
  zh:
    say: ["觉得自己不是个好妈妈", "陪孩子的时间太少了，很愧疚", "因为上班错过了儿子的演出", "把女儿丢在托班，心里过意不去", "我这个爸爸当得真失败", "孩子问我为什么总不在家，好心酸"]
    reply:
    - "这么难受，是因为你真的在乎。你最想多陪孩子做什么？"
    - "孩子不需要满分的父母，专心陪十分钟也很有分量。"
    - "人一愧疚就只记得没做到的。最近有没有一起开心的时候？"
child-growing-fast:
  mood: neutral
  act: person
  en:
    say: ["my kids are growing up so fast", "my son is taller than me now", "my daughter has outgrown her shoes again", "I can't believe my baby is turning ten.", "seems like yesterday my boy was in nappies", "my eldest is suddenly so grown up"]
    reply:
    - "The days are long and the years vanish. What's the nicest thing about this age?"
    - "It happens right in front of you and still comes as a surprise. Anything you miss from earlier?"
    - "Take a few photos of perfectly ordinary days. They're the ones you'll want later."
  zh:
    say: ["孩子长得太快了", "儿子都比我高了", "女儿的鞋又小了", "一转眼娃都十岁了", "感觉孩子昨天还在穿尿不湿", "老大突然就像个大人了"]
    reply:
    - "一天天过得慢，一年年过得快。现在这个年纪哪点最可爱？"
    - "天天在眼前，还是会吓一跳。你怀念小时候的哪一段？"
    - "平常日子也多拍几张，以后最爱翻的就是这些。"
baby-trying:
  mood: sad
  act: disappointed
  en:
    say: ["we've been trying for a baby for two years", "another negative pregnancy test", "our IVF round didn't work", "Everyone's getting pregnant except me.", "we're struggling to conceive", "I want a child so much and it isn't happening"]
    reply:
    - "I'm so sorry. Hoping and being let down takes a great deal out of you. How are you holding up?"
    - "It's a grief other people often can't see. You don't have to be brave about it here."
    - "That's very hard, and it's not your fault. Is there someone who knows what you're going through?"
  zh:
    say: ["备孕两年了还没怀上", "验孕棒又是一条杠", "这次试管没成功", "身边的人都怀了，就我没动静", "我们一直要不上孩子", "特别想要个孩子，就是怀不上"]
    reply:
    - "盼了又落空，太耗人了。你现在还撑得住吗？"
    - "这种难过别人常常看不见，在这儿不用装没事。"
    - "这不是你的错。身边有能说说这事的人吗？"
pregnancy-discomfort:
  mood: sad
  act: unwell
  en:
    say: ["my morning sickness is awful", "I'm eight months pregnant and can't get comfortable", "pregnancy is exhausting me", "Being pregnant, every smell makes me queasy.", "can't sleep with this bump", "so tired and sick in this first trimester"]
    reply:
    - "Growing a person is hard work, and you're allowed not to enjoy it. What helps, even slightly?"
    - "I'm sorry it's so rough. Do tell your midwife or doctor, straight away if you can't keep fluids down or something feels wrong."
    - "Your body's on duty round the clock. Can anyone take a few jobs off you?"
  zh:
    say: ["孕吐太难受了", "怀孕八个月，怎么躺都不舒服", "怀孕好累啊", "怀孕以后闻什么都恶心", "肚子大了晚上睡不好", "孕早期又困又想吐"]
    reply:
    - "怀孕本来就辛苦，觉得难熬很正常。怎么样能舒服一点？"
    - "难受就跟医生说，要是水都喝不下或感觉不对，马上去医院。"
    - "身体全天都在加班呢。有人能帮你分担点吗？"
children-dont-want:
  mood: neutral
  en:
    say: ["I don't want children", "we've decided not to have kids", "I'm childfree by choice", "Parenthood isn't for me.", "my partner and I aren't planning on babies", "I've never wanted to be a parent"]
    reply:
    - "That's yours to decide, and there are many ways to have a full life. Do people accept it?"
    - "It's good to know your own mind on something so big. What do you want plenty of room for?"
    - "No explanation needed here. I expect you get asked for one often enough."
  zh:
    say: ["我不想要孩子", "我们决定丁克", "我不打算生小孩", "当父母这事不适合我", "我和对象都没有生娃的计划", "从来没想过要当妈"]
    reply:
    - "这本来就该自己说了算。身边的人理解吗？"
    - "大事上清楚自己的想法挺好。你想把精力多放在哪儿？"
    - "在我这儿不用解释，估计平时被问得够多了。"
single-parent:
  mood: sad
  act: overwhelmed
  en:
    say: ["being a single mum is so hard", "I'm raising two kids on my own and I'm exhausted", "there's nobody to take over with the children", "It's all on me as a single dad.", "solo parenting is wearing me out", "I do everything for the kids alone"]
    reply:
    - "Every job and every decision landing on you is a lot. When did you last get a break?"
    - "Of course you're tired. On some days, fed and loved is the whole list."
    - "I'm sorry it's so relentless. Is there anyone you could ask for one specific hour of help?"
  zh:
    say: ["单亲妈妈太难了", "一个人带两个孩子，累垮了", "带娃连个搭把手的人都没有", "又当爹又当妈，真累", "独自带孩子快撑不住了", "孩子的事全靠我一个人"]
    reply:
    - "大事小事都落在你身上，太不容易了。上次歇口气是什么时候？"
    - "累是当然的。有些日子，孩子吃饱了、平平安安就够了。"
    - "一直没人换班最熬人。有谁能替你哪怕一个小时吗？"
partner-no-housework:
  mood: angry
  act: annoyed
  en:
    say: ["my husband never helps around the house", "I do all the chores while my partner sits there", "my boyfriend leaves his stuff everywhere for me to pick up", "My wife never does her share of the housework.", "we both work but I'm the only one who cleans", "sick of having to ask my other half to wash up"]
    reply:
    - "Noticing and asking is a job too, on top of the doing. What happens when you bring it up?"
    - "It often works better to hand over whole jobs, remembering included, than to ask for help each time."
    - "That wears away at you, because it's about fairness. Which job would you most like to be rid of?"
  zh:
    say: ["我老公从来不做家务", "活全是我干，对象就躺着", "男朋友东西乱扔，都等我收", "老婆一点家务都不分担", "两个人都上班，凭什么就我收拾", "让他洗个碗得说八遍"]
    reply:
    - "又要干又要催，等于两份活。你提的时候对方怎么说？"
    - "与其每次喊帮忙，不如把几样活整个分出去，连操心一起。"
    - "气的不只是活，是不公平。你最想甩掉哪一样？"
partner-snores:
  mood: angry
  act: annoyed
  en:
    say: ["my husband snores so loudly", "my wife's snoring keeps me up", "my partner snores like a tractor", "I ended up on the sofa because of the snoring.", "my roommate snores all night", "kept awake by snoring again"]
    reply:
    - "And the snorer wakes up perfectly refreshed, which is the unfair part. Have you tried earplugs?"
    - "Side sleeping often helps. If there are gasps or pauses in the breathing, it's worth a doctor's visit."
    - "Broken sleep would make anyone cross. Does the culprit believe you?"
  zh:
    say: ["我老公打呼噜太响了", "老婆的呼噜吵得我睡不着", "对象打呼跟拖拉机似的", "被呼噜声逼到沙发上去了", "室友整晚打鼾", "又被呼噜吵了一夜"]
    reply:
    - "最气的是打呼的人自己睡得特香。试过耳塞吗？"
    - "侧着睡常能好些。要是中间有憋气、停顿，最好去医院查查。"
    - "老睡不好谁都有火。当事人承认吗？"
partner-sweet-gesture:
  mood: happy
  act: good_news
  en:
    say: ["my husband brought me flowers for no reason", "my girlfriend made me breakfast in bed", "my wife left a note in my lunchbox", "My partner planned a surprise for me.", "my boyfriend came to meet me with an umbrella", "came home and my other half had cooked my favourite"]
    reply:
    - "That's being thought of when you're not in the room. What did you say?"
    - "How lovely. Is that typical, or did it catch you off guard?"
    - "Those are the things you remember years later. Do tell them how much it pleased you."
  zh:
    say: ["老公今天突然送了我一束花", "女朋友给我做了早餐", "老婆在我饭盒里放了张小纸条", "对象给我准备了惊喜", "男朋友特意带伞来接我", "一回家爱人做好了我最爱吃的菜"]
    reply:
    - "被人放在心上的感觉真好。你当时说什么了？"
    - "真甜。平时就这样，还是难得一回？"
    - "这种小事能记好多年，记得告诉对方你有多高兴。"
partner-forgot:
  mood: sad
  act: disappointed
  en:
    say: ["my husband forgot our anniversary", "my boyfriend didn't get me anything", "my wife forgot the dinner we'd planned", "My partner didn't remember our special day.", "I made an effort for Valentine's and got nothing back", "my girlfriend forgot something really important to me"]
    reply:
    - "That stings, because what you wanted was to be thought of. Have you said anything?"
    - "It's fair to be hurt. \"It mattered to me\" usually gets further than waiting for them to notice."
    - "I'm sorry. Is it a one-off, or part of a longer feeling?"
  zh:
    say: ["老公把结婚纪念日忘了", "过节男朋友什么表示都没有", "老婆忘了我们约好的晚饭", "对象不记得我们的纪念日", "七夕我用心准备了，他却没当回事", "女朋友把对我很重要的事忘了"]
    reply:
    - "你要的是被放在心上，难怪失落。跟对方说了吗？"
    - "难过很正常。直说“这对我很重要”，比等对方自己发现管用。"
    - "真让人心凉。是偶尔一次，还是这感觉有一阵了？"
partner-how-we-met:
  mood: neutral
  act: memory
  en:
    say: ["I met my wife at university", "my husband and I met online", "we met through friends and started dating", "My partner and I were colleagues first.", "I met my girlfriend on a train", "my boyfriend and I were at school together"]
    reply:
    - "I do like a how-we-met story. Who made the first move?"
    - "Funny how much can hang on one ordinary day. What was your first impression?"
    - "I wonder whether you both tell it the same way. Couples rarely do."
  zh:
    say: ["我和老婆是大学认识的", "我跟老公是网上认识的", "我们俩是朋友介绍在一起的", "我和对象原来是同事", "我跟女朋友是在火车上认识的", "我和爱人是相亲认识的"]
    reply:
    - "我就爱听这种故事。是谁先主动的？"
    - "缘分真奇妙。第一印象怎么样？"
    - "这段要是让你们俩分别讲，估计是两个版本。"
partner-moving-in:
  mood: neutral
  act: plan
  en:
    say: ["I'm moving in with my boyfriend", "my girlfriend and I are getting a place together", "we're going to start living together", "My partner moves in next month.", "about to share a flat with my other half", "we've decided to move in together"]
    reply:
    - "A big step! Whose furniture is going to survive?"
    - "Talk about money and washing-up before the boxes arrive. It's unromantic and it works."
    - "You're about to learn some surprising things about each other. What are you looking forward to?"
  zh:
    say: ["我要搬去和男朋友住了", "准备跟女朋友一起租房", "我们打算同居了", "对象下个月搬过来", "马上要和另一半住一起", "我俩决定搬到一块儿"]
    reply:
    - "这可是一大步！东西合到一起放得下吗？"
    - "钱和家务最好提前聊，不浪漫，但很管用。"
    - "住到一起会发现好多新习惯。你最期待什么？"
partner-meet-parents:
  mood: fearful
  act: worry
  en:
    say: ["I'm meeting my girlfriend's parents and I'm nervous", "first dinner with his family this weekend, help", "what if my partner's mum doesn't like me", "I'm anxious about meeting the future in-laws.", "scared to meet my boyfriend's family", "taking my partner home to my parents for the first time and I'm on edge"]
    reply:
    - "Everyone there will probably be a bit nervous too. What has your partner said about it?"
    - "Nobody has to dazzle. A small gift, a few questions and an offer to help go a long way."
    - "Nerves just mean it matters. Agree a couple of safe subjects with your partner beforehand."
  zh:
    say: ["要见女朋友父母了，好紧张", "周末第一次去男朋友家，有点慌", "万一对象的妈妈不喜欢我怎么办", "马上见家长，心里没底", "第一次上门怕说错话", "头一回带对象回家，挺忐忑"]
    reply:
    - "其实在场的人多半都紧张。对象是怎么跟你说的？"
    - "不用多出彩，带点心意、多听多问，就很加分。"
    - "紧张说明你看重。提前和对象通个气，哪些能聊、哪些别提。"
dating-set-up:
  mood: neutral
  act: plan
  en:
    say: ["I'm being set up on a blind date", "my aunt has arranged for me to meet someone", "a friend is fixing me up with her colleague", "I'm going to a matchmaking event.", "my parents found someone for me to meet", "trying speed dating on Saturday"]
    reply:
    - "At worst, you come home with a story. Are you curious or just being obliging?"
    - "Keep it short and easy, and just see whether you'd like a second conversation."
    - "Meeting someone that way at least saves the guessing. What would win you over?"
  zh:
    say: ["我周末要去相亲", "姑姑给我介绍了个对象", "朋友要把同事介绍给我", "报名了一个联谊活动", "爸妈又安排了一场相亲", "明天去见相亲对象"]
    reply:
    - "就当认识个新朋友。你是自己想去，还是给人面子？"
    - "头一回简单点就好，只看还想不想再聊一次。"
    - "这样认识倒是省得猜来意。你最看重对方哪一点？"
ex-got-in-touch:
  mood: surprised
  en:
    say: ["my ex just texted me", "I bumped into my ex today", "my ex-girlfriend called out of the blue", "My ex wants to meet up.", "got a message from my ex after a year of silence", "my ex-husband suddenly turned up"]
    reply:
    - "That can stir up a lot in a second. What was your first feeling?"
    - "You don't have to do anything about it quickly. What would you want, if it were only up to you?"
    - "Well, that would knock anyone off their stride. Give it a night before deciding what it means."
  zh:
    say: ["前任突然给我发消息了", "今天居然碰到前任了", "前女友忽然打电话来", "前男友说想见一面", "一年没联系的前任来加我", "前夫突然来找我"]
    reply:
    - "这一下心里肯定不平静。你第一反应是什么？"
    - "不用急着做什么。只问你自己的话，你想怎么样？"
    - "换谁都得愣一下。先放一晚，再想这意味着什么。"
ex-moved-on:
  mood: sad
  act: breakup
  en:
    say: ["my ex is seeing someone new", "just found out my ex is getting married", "saw photos of my ex with someone else", "She's already got a new boyfriend.", "he moved on so quickly after we split", "my ex looks happy without me"]
    reply:
    - "That can feel like the break-up all over again. How did you find out?"
    - "Their pace says nothing about your worth, or what you had. It's fine to stop looking for a while."
    - "I'm sorry. It can hurt even if you wouldn't go back. Who's good company on a day like this?"
  zh:
    say: ["前任有新对象了", "刚知道前任要结婚了", "看到前任和别人的合照", "她这么快就有新男朋友了", "分手没多久他就找了别人", "前任没有我好像过得很好"]
    reply:
    - "这感觉像又分了一次手。你是怎么知道的？"
    - "对方走得快，不代表你不值得。这阵子先别去看动态了。"
    - "就算不想回头，也还是会疼。今天有人能陪陪你吗？"
breakup-reminders:
  mood: sad
  act: breakup
  en:
    say: ["her things are still in my flat since the split", "everything reminds me of my ex", "I keep rereading our old messages since we broke up", "I can't delete the photos of me and my ex.", "I still go to text him and then remember we're over", "can't walk past our old cafe since the break-up"]
    reply:
    - "Habits take longer to get the news than you do. Which moments catch you most?"
    - "You needn't get rid of anything yet. Putting reminders out of easy reach is enough for now."
    - "Someone was woven into your days, so of course they keep turning up. It does slowly get quieter."
  zh:
    say: ["分手了她的东西还在我家", "看什么都想起前任", "分手后老翻以前的聊天记录", "和前任的照片舍不得删", "总想给他发消息，才想起已经分了", "分开以后不敢路过常去的那家店"]
    reply:
    - "人分开了，习惯还没反应过来。什么时候最难受？"
    - "不用逼自己马上清空，先放到不容易看见的地方就好。"
    - "一起过了那么多日子，处处有影子很正常，会慢慢淡的。"
grief-belongings:
  mood: sad
  act: grieving
  en:
    say: ["I can't bring myself to clear out mum's things", "we're emptying dad's house since he died", "my late wife's coat is still on the hook", "I found my grandmother's handwriting after she passed.", "I still have his voicemail from before he died", "sorting through my late brother's belongings"]
    reply:
    - "Ordinary things can hold so much of a person. Is there one that means the most?"
    - "Go as slowly as you can afford to. Anything you're unsure about can simply be kept for now."
    - "I'm so sorry. If you'd like to tell me what it brings back, I'd like to hear."
  zh:
    say: ["妈妈的遗物我一直不忍心收拾", "爸走后我们在清理他的屋子", "老伴走了，外套还挂在门口", "翻到去世的奶奶写的字", "他生前发的语音我还留着", "在整理哥哥的遗物"]
    reply:
    - "越是平常的东西，越装着那个人。哪一样你最舍不得？"
    - "慢慢来，拿不定主意的就先留着，不着急。"
    - "心里一定很不好受。想起了什么，愿意的话跟我说说。"
grief-funeral:
  mood: sad
  act: grieving
  en:
    say: ["the funeral is tomorrow", "I've just come back from the funeral", "I'm arranging my father's funeral", "We buried her today.", "I have to speak at the memorial service", "so much to organise for the cremation"]
    reply:
    - "I'm so sorry. There's no right way to feel around a funeral, numb included. Is someone with you?"
    - "Days like these ask so much when you have so little left. Try to eat something, and let people help."
    - "Saying goodbye is very hard. What would you most like people to know about them?"
  zh:
    say: ["明天就是葬礼了", "刚参加完葬礼回来", "在给父亲办后事", "今天她下葬了", "我要在追悼会上致辞", "这几天一直在忙丧事"]
    reply:
    - "节哀。这种时候哭得出、哭不出都正常。有人陪着你吗？"
    - "最难受的时候偏偏事最多。尽量吃点东西，能让人帮就让人帮。"
    - "送别太难了。你最希望大家记住这个人的什么？"
parent-dementia:
  mood: sad
  act: their_trouble
  en:
    say: ["my mum has dementia", "dad didn't recognise me today", "my grandmother's Alzheimer's is getting worse", "My husband's memory is going and he asks the same thing all day.", "my father keeps forgetting who we are", "it's so hard watching mum lose her memory"]
    reply:
    - "I'm so sorry. Missing someone who's still here is its own kind of grief. Who's supporting you?"
    - "Feeling safe with you can last even when the details go. Is there anything that still brings a smile?"
    - "That's heartbreaking, and tiring too. Old songs or photos can sometimes give you a good moment together."
  zh:
    say: ["我妈得了老年痴呆", "爸爸今天没认出我", "奶奶的阿尔茨海默病越来越重", "老伴记性不行了，一句话问一整天", "我爸慢慢不记得我们了", "看着妈妈一点点忘事，太难受了"]
    reply:
    - "人还在身边却一点点走远，太难受了。有人帮你分担吗？"
    - "事情会忘，有你在的安心常常还在。现在什么还能让老人家笑？"
    - "又心疼又累吧。老歌、老照片有时能换来一会儿好时光。"
parent-wont-see-doctor:
  mood: fearful
  act: worry
  en:
    say: ["my dad refuses to see a doctor", "mum won't take her tablets", "my husband keeps ignoring his symptoms", "I can't persuade my parents to get a check-up.", "my grandad says he's fine but he clearly isn't", "my mother won't go to hospital however much I ask"]
    reply:
    - "Stubbornness is often fear with its arms folded. What do you think is behind it?"
    - "Try \"it would put my mind at rest\" and offer to go along. If anything sudden or severe happens, call for emergency help."
    - "It's frightening when you can't make the choice for them. Is there someone they do listen to?"
  zh:
    say: ["我爸死活不肯去医院", "妈妈不肯按时吃药", "老公不舒服还一直硬扛", "怎么劝爸妈都不去体检", "爷爷总说没事，可明明不对劲", "我妈有病老拖着不看"]
    reply:
    - "嘴硬的背后常是害怕，或者心疼钱。你觉得是哪种？"
    - "试试说“就当让我安心”。要是突然加重，别犹豫，马上叫急救。"
    - "干着急又替不了，最难受。家里谁的话比较管用？"
parent-tech-help:
  mood: neutral
  act: did
  en:
    say: ["I'm teaching my mum to use her smartphone", "spent an hour fixing dad's computer over the phone", "I'm the family tech support", "I showed my gran how to video call.", "my parents need help with their apps again", "setting up a tablet for my grandad"]
    reply:
    - "An unpaid post, held for life. How's your patience holding up?"
    - "Let them do the tapping, and leave a few written steps. It sticks far better than watching."
    - "Somebody once taught you to use a spoon, so it all evens out."
  zh:
    say: ["在教我妈用智能手机", "电话里教我爸弄电脑弄了一小时", "我是全家的技术支持", "教会了奶奶打视频", "爸妈又来问我软件怎么用", "在给爷爷设置平板"]
    reply:
    - "这岗位没工资，还是终身制。耐心还够用吗？"
    - "让长辈自己点一遍，再把步骤写下来，比光看记得牢。"
    - "小时候人家教你用筷子，现在轮到你了。"
parent-sent-food:
  mood: happy
  act: got
  en:
    say: ["my mum sent me a parcel of food", "dad filled my car with vegetables from his garden", "my gran made my favourite when I visited", "My parents sent me home with a week of leftovers.", "got a care package from home", "mum cooked all my favourites for me"]
    reply:
    - "That's love in its most edible form. What's the best of it?"
    - "Some families say it with words and some with far too much food. Does anything else taste the same?"
    - "Lucky you. Tell them how good it was, though you'll get double next time."
  zh:
    say: ["我妈给我寄了一箱吃的", "我爸把后备箱塞满了自家的菜", "奶奶做了我最爱吃的", "从家里带回来一堆好吃的", "收到老家寄来的特产了", "妈妈给我做了一桌爱吃的菜"]
    reply:
    - "家里人的惦记都在吃的里了。你最馋哪一样？"
    - "嘴上不说，全靠投喂。这味道外面买不到吧？"
    - "真有口福。记得说声好吃，不过下回分量可能翻倍。"
family-living-with-parents:
  mood: neutral
  act: home
  en:
    say: ["I still live with my parents", "I've moved back in with mum and dad", "living at home to save money", "I live with my mother.", "three generations of us share one house", "I'm staying at my parents' for now"]
    reply:
    - "Plenty of people do, and it has its comforts. How do you all get on?"
    - "It's funny how quickly everyone slips into old roles. Do you get enough space of your own?"
    - "You get the small everyday moments that visits miss, along with the opinions."
  zh:
    say: ["我还跟爸妈住一起", "我搬回父母家了", "为了省钱住在家里", "我和我妈一起住", "我们家三代同堂", "暂时住在爸妈那儿"]
    reply:
    - "住家里有住家里的好。你们处得怎么样？"
    - "在父母跟前，多大都是孩子。有自己的空间吗？"
    - "热乎饭和唠叨一般是配套供应的。"
family-favouritism:
  mood: sad
  act: conflict
  en:
    say: ["my parents always favoured my brother", "mum likes my sister more than me", "I'm always compared to my cousin", "Whatever I do, my sibling is the golden child.", "my family treats sons better than daughters", "I've always come second to my sister at home"]
    reply:
    - "That hurts at any age, and it was never a measure of your worth. Has something brought it up lately?"
    - "It's tiring to be in a contest you never entered. Who does see you properly?"
    - "I'm sorry. Wanting to be valued as yourself isn't asking too much."
  zh:
    say: ["爸妈一直偏心弟弟", "我妈更喜欢我姐", "家里总拿我跟别人家孩子比", "我做得再好也比不上哥哥受宠", "我们家重男轻女", "在家里我永远排在妹妹后面"]
    reply:
    - "这种委屈多大了都疼，但不是你不够好。最近又有什么事吗？"
    - "总被放在秤上比，太累了。身边有真正看重你的人吗？"
    - "想被公平地疼爱，这个要求一点都不过分。"
family-estranged:
  mood: sad
  act: conflict
  en:
    say: ["I haven't spoken to my father in years", "my sister and I don't talk any more", "I've cut contact with my mum", "My son won't answer my calls.", "I'm estranged from my family", "my daughter stopped speaking to me"]
    reply:
    - "That's a heavy thing to carry, and people rarely ask about it. How is it sitting with you today?"
    - "Distance in a family can hurt whoever chose it. Tell me as much or as little as you like."
    - "I'm sorry. There's usually a long story behind that, and room for more than one feeling."
  zh:
    say: ["我和我爸好几年没说话了", "跟姐姐已经不来往了", "我和我妈断了联系", "儿子不接我电话了", "我跟家里闹僵很久了", "女儿再也不理我了"]
    reply:
    - "这事压在心里，平时又很难跟人提。你现在是什么感受？"
    - "不管是谁先走远的，亲人之间这样都不好受。想说多少都行。"
    - "背后一定有很长的故事，心里五味杂陈也正常。"
family-nosy-relatives:
  mood: angry
  act: annoyed
  en:
    say: ["my relatives keep asking how much I earn", "my aunt has an opinion on everything I do", "family gatherings are one long interrogation", "I'm sick of nosy relatives.", "my uncle lectures me every time we meet", "why do my relations have to pry into my life"]
    reply:
    - "They may call it interest, but it feels like an inspection. Which remark do you dread most?"
    - "A vague answer and a question straight back works well. Most people prefer talking about themselves."
    - "Being related doesn't entitle anyone to a full report. Have you got an ally in the room?"
  zh:
    say: ["亲戚老问我挣多少钱", "我姑什么事都要指点两句", "家庭聚会跟审问一样", "烦死七大姑八大姨了", "舅舅一见面就教育我", "亲戚怎么那么爱打听"]
    reply:
    - "说是关心，听着像查户口。你最烦哪一句？"
    - "含糊答一句，再反问回去，多数人更爱聊自己。"
    - "是亲戚也不用样样汇报。家里有人帮你打圆场吗？"
friend-owes-money:
  mood: angry
  act: conflict
  en:
    say: ["my friend still hasn't paid me back", "I lent my cousin money and he's gone quiet", "my mate owes me two hundred and keeps dodging it", "She borrowed money from me and now she's on holiday.", "tired of reminding my friend about the loan", "lent money to someone and they act like it never happened"]
    reply:
    - "You did the favour, and somehow you get the awkwardness. What was agreed at the time?"
    - "Name the sum and ask for a date, in a friendly message. Instalments beat more silence."
    - "It's the trust as much as the money. Do you think they can't pay, or won't?"
  zh:
    say: ["朋友借了钱一直不还", "借钱给表哥以后他就没声了", "哥们欠我两千老躲着我", "她欠着我的钱还到处旅游", "催朋友还钱催得心烦", "借出去的钱人家跟没这回事一样"]
    reply:
    - "帮忙的是你，为难的倒也成了你。当时说好什么时候还了吗？"
    - "把数目说清，问个具体日子，分期也比一直拖着强。"
    - "伤的不光是钱，还有信任。你觉得是没钱还是不想还？"
friend-cancelled:
  mood: sad
  act: disappointed
  en:
    say: ["my friend cancelled on me again", "got stood up by my mate", "our plans fell through at the last minute", "I was all ready to go out and they bailed.", "everyone dropped out of tonight", "my friend flaked an hour before"]
    reply:
    - "That's deflating when you'd kept the time free. Did you get a proper reason?"
    - "It's fair to mind. Could you rescue a bit of the plan just for yourself?"
    - "What a let-down. You might leave the next date for them to suggest."
  zh:
    say: ["朋友又放我鸽子", "被哥们爽约了", "约好的事临时取消了", "都收拾好要出门了，人家说不来了", "今晚的局大家都不来了", "闺蜜提前一小时说有事"]
    reply:
    - "时间都空出来了，真扫兴。有说是什么原因吗？"
    - "失落很正常。要不自己去做点原本想做的？"
    - "白期待一场最难受，下回让对方来定时间吧。"
friend-reconnected:
  mood: happy
  act: good_news
  en:
    say: ["an old school friend got in touch", "I found my childhood friend online", "heard from a mate I haven't seen in twenty years", "I reconnected with my old roommate.", "had a long call with a friend I'd lost touch with", "an old friend messaged out of nowhere and it made my day"]
    reply:
    - "How lovely! Did it feel like picking up where you left off?"
    - "Old friends remember versions of you that nobody else does. What's changed most?"
    - "Someone had to be brave enough to say hello, and I'm glad they were."
  zh:
    say: ["有个老同学联系我了", "在网上找到了小时候的玩伴", "二十年没见的朋友有消息了", "和以前的室友又联系上了", "跟失联很久的朋友聊了好久", "老朋友突然发来消息，好开心"]
    reply:
    - "真好！聊起来还是当年的感觉吗？"
    - "老朋友记得你别人没见过的样子。对方变化大吗？"
    - "隔了这么久还惦记着，这份交情不浅。"
school-reunion:
  mood: neutral
  act: plan
  en:
    say: ["I've got a school reunion coming up", "my old class is getting together", "been invited to a twenty year reunion", "There's a university reunion next month.", "my old classmates are organising a dinner", "thinking about going to my class reunion"]
    reply:
    - "Everyone will look different and laugh exactly the same. Who would you most like to see?"
    - "Most people arrive wondering how they measure up, then forget once the stories start."
    - "A room full of people who remember your old haircut. How do you feel about it?"
  zh:
    say: ["马上有个同学聚会", "我们老同学要聚一聚", "收到毕业二十周年聚会的邀请", "下个月大学同学会", "高中班长在张罗聚餐", "在考虑去不去同学会"]
    reply:
    - "样子都变了，一笑估计还是当年那样。你最想见谁？"
    - "去之前难免想比一比，聊起往事就都忘了。"
    - "一屋子人都记得你当年的发型。你想去吗？"
friend-moving-away:
  mood: sad
  act: lonely
  en:
    say: ["my best friend is moving abroad", "my closest friend is leaving town", "all my friends have moved away", "My friend is changing schools and I'll miss her.", "just said goodbye to a mate who's emigrating", "my good friend won't live nearby any more"]
    reply:
    - "It's the easy, everyday company that's hard to lose. What did you usually do together?"
    - "Distance changes a friendship without having to end it. A regular call helps more than grand plans."
    - "I'm sorry. Being the one who stays is hard too, with all the same places and a gap in them."
  zh:
    say: ["最好的朋友要出国了", "闺蜜要离开这座城市了", "朋友们一个个都搬走了", "好朋友要转学，舍不得", "刚送走去外地发展的哥们", "以后好朋友就不在身边了"]
    reply:
    - "最舍不得的是随叫随到的日子吧。你们平时爱一起干什么？"
    - "远了不等于散了，定个时间常聊，比说“改天见”管用。"
    - "留下的人也不好受，地方都没变，就是少了人。"
message-no-reply:
  mood: fearful
  act: worry
  en:
    say: ["my friend hasn't replied to my message", "I've been left on read all day", "no answer to my text and I think I've upset her", "I sent a long message and got nothing back.", "he's online but not replying to me", "worried I said something wrong because nobody answered in the group chat"]
    reply:
    - "Silence is easy to fill with the worst explanation. Is a slow answer unusual here?"
    - "People often read, mean to answer properly and get pulled away. Give it a little longer than feels comfortable."
    - "Waiting like that is horrible. What did the message say?"
  zh:
    say: ["朋友一直没回我消息", "发的消息一整天已读不回", "她不回我，是不是生气了", "发了一大段话，一点回音都没有", "他发了朋友圈却不回我", "群里没人接我的话，是不是说错了"]
    reply:
    - "没回音的时候最容易往坏处想。平时回得快吗？"
    - "好多人是看了想认真回，转头就忙忘了，再等等看。"
    - "这么悬着确实难受。你发的是什么内容？"
guests-coming:
  mood: neutral
  act: plan
  en:
    say: ["we've got people coming for dinner", "friends are staying this weekend", "I'm hosting on Saturday", "I have guests arriving later.", "having a few people round tonight", "getting the place ready for visitors"]
    reply:
    - "Nothing gets a home tidied faster. What are you feeding them?"
    - "Make something ahead, so you get to enjoy the company too. Who's coming?"
    - "People remember the welcome, and nobody checks the skirting boards."
  zh:
    say: ["晚上家里有客人来吃饭", "周末朋友来家里住", "周六我在家请客", "一会儿有客人到", "今晚叫了几个人来家里", "在收拾屋子准备招待客人"]
    reply:
    - "一来客人，收拾屋子的效率最高。打算吃点什么？"
    - "能提前做的先做好，自己也能坐下聊。都有谁来？"
    - "客人记住的是热乎劲儿，没人会检查角落的灰。"
gift-received:
  mood: happy
  act: got
  en:
    say: ["my friend gave me a lovely present", "I got a surprise gift in the post", "my colleagues clubbed together and bought me something", "My daughter made me a card.", "someone gave me exactly what I wanted", "got the most thoughtful gift today"]
    reply:
    - "Somebody's been paying attention to you. Were you expecting anything?"
    - "How nice! What did you like most about it?"
    - "The best part is knowing someone thought of you while you weren't there."
  zh:
    say: ["朋友送了我一份特别好的礼物", "收到一个惊喜包裹", "同事们凑钱给我买了礼物", "女儿给我做了张贺卡", "有人送的正好是我想要的", "今天收到一份很用心的礼物"]
    reply:
    - "看来有人把你放在心上了。事先猜到了吗？"
    - "真好！哪一点最打动你？"
    - "比东西更难得的，是有人悄悄惦记着你。"
gift-money-burden:
  mood: sad
  act: money
  en:
    say: ["so many weddings this year, it's costing a fortune", "I can't afford all these presents", "another invitation, another gift to pay for", "Being a wedding guest is bankrupting me.", "Christmas presents have wiped me out", "half my pay went on other people's celebrations"]
    reply:
    - "Other people's happy days can be very hard on a budget. Are there any you could sit out?"
    - "Pick a total you can manage and share it out. People who care about you wouldn't want you short."
    - "It's awkward, because it feels mean to mind. It isn't mean, it's arithmetic."
  zh:
    say: ["这个月随份子随穷了", "份子钱真的出不起了", "又收到请帖，又得掏钱", "国庆四场婚礼，钱包空了", "过年发红包发得心疼", "半个月工资都随礼了"]
    reply:
    - "别人的喜事，自己的账单。有没有可以不去的？"
    - "先定个承受得起的总数，真朋友不会拿红包厚薄衡量你。"
    - "心疼钱又不好意思说，人情往来就难在这儿。"
stranger-kind:
  mood: happy
  act: good_news
  en:
    say: ["a stranger was so kind to me today", "someone handed in my wallet", "a man helped me carry my pram up the stairs", "The person in front paid for my coffee.", "a passer-by stopped to help me", "a lady ran after me with the phone I'd dropped"]
    reply:
    - "People can be lovely. Did you get a chance to thank them?"
    - "A minute of their day, and you'll probably remember it for years."
    - "I like hearing that. Did it change the rest of your day?"
  zh:
    say: ["今天遇到一个好心的陌生人", "有人捡到我的钱包还回来了", "有位大哥帮我把婴儿车抬上楼梯", "前面的人帮我付了车费", "路人主动停下来帮我", "一个阿姨追上来还我掉的手机"]
    reply:
    - "还是好人多。来得及道谢吗？"
    - "对人家是举手之劳，你却可能记好多年。"
    - "听着心里就暖。后来一整天心情都不错吧？"
stranger-rude:
  mood: angry
  act: annoyed
  en:
    say: ["someone pushed in front of me in the queue", "a guy on the train was playing videos out loud", "a stranger was really rude to me", "Some woman barged past and didn't apologise.", "a driver cut me up and then swore at me", "people have no manners in public"]
    reply:
    - "A small thing, and it can rankle for hours. Did you say anything?"
    - "It's the not caring that gets you. The perfect comeback usually arrives about bedtime."
    - "That would annoy anyone. They've had enough of your day, so leave the rest of it here."
  zh:
    say: ["排队被人插队了", "地铁上有人外放视频，烦死", "被一个路人凶了一顿", "有人撞了我连句道歉都没有", "被人别车还挨了骂", "有些人在公共场合真没素质"]
    reply:
    - "事不大，却能堵心半天。你当时说什么了吗？"
    - "最气的是对方还不当回事，而该怎么回嘴总是事后才想到。"
    - "换谁都来气。在这儿说出来，别让这种人占你一整天。"
helped-someone:
  mood: happy
  act: did
  en:
    say: ["I helped an old lady with her shopping", "I gave blood today", "I returned a lost wallet and it felt great", "I did a good deed this morning.", "helped a lost tourist find the station", "I fixed my neighbour's tap for nothing and she was so pleased"]
    reply:
    - "Good for you. Someone's day went better because you were in it."
    - "That sort of thing leaves a nice glow. What made you step up?"
    - "It's easy to leave it to someone else, and you didn't. How did it feel?"
  zh:
    say: ["今天帮一位老奶奶拎了东西", "我今天去献血了", "捡到钱包还给了失主，挺开心", "早上做了件好事", "给迷路的游客带了路", "帮邻居修好了水龙头，她可高兴了"]
    reply:
    - "好样的，有人因为你，今天顺了不少。"
    - "帮完人自己心里也亮堂。当时怎么想的？"
    - "这种事很容易等别人去做，你却做了。感觉不错吧？"
volunteering:
  mood: neutral
  act: habit
  en:
    say: ["I volunteer at a food bank", "I help out at an animal shelter on Sundays", "I do charity work in my spare time", "I'm a volunteer at the community centre.", "I coach kids for free at weekends", "I've been volunteering for a few years"]
    reply:
    - "Time is a generous thing to give. How did you get involved?"
    - "You must meet people you'd never come across otherwise. What keeps you going back?"
    - "A surprising amount of the world runs on people who simply turn up."
  zh:
    say: ["我在做志愿者", "周日去动物救助站帮忙", "业余时间做公益", "我是社区义工", "周末义务给孩子们上课", "做志愿服务好几年了"]
    reply:
    - "肯花时间最难得。你是怎么加入的？"
    - "能遇到不少平时碰不到的人吧。是什么让你坚持的？"
    - "好多事能转起来，靠的就是你们这些肯来的人。"
faith-practice:
  mood: neutral
  act: habit
  en:
    say: ["I go to church on Sundays", "just got back from the mosque", "I went to the temple this morning", "My faith is a big part of my life.", "I pray every day", "we go to synagogue most weeks"]
    reply:
    - "That can give life a steady rhythm. What does it mean to you?"
    - "Did you grow up with it, or find your own way there?"
    - "For many people it's the quiet, and for others the company. I'd be glad to hear your side."
  zh:
    say: ["我每周日去教堂", "刚从清真寺回来", "早上去庙里上香了", "信仰对我很重要", "我每天都祷告", "初一十五我都去拜佛"]
    reply:
    - "心里有个寄托，日子也有节奏。它对你意味着什么？"
    - "是从小受家里影响，还是后来自己接触的？"
    - "有人图那份安静，有人喜欢那份归属，想听听你的感受。"
retired-days-empty:
  mood: sad
  act: lonely
  en:
    say: ["the days feel long since I retired", "I don't know what to do with myself without work now I'm retired", "I miss my job since retiring", "Retirement is duller than I expected.", "nobody needs me now I've retired", "every day's the same on a pension"]
    reply:
    - "Work gives you company and a shape to the week, and it all stops at once. Which do you miss more?"
    - "It's a bigger change than people admit. One fixed thing a week, where you're expected, can help a lot."
    - "What you know didn't retire when you did. What were you always good at?"
  zh:
    say: ["退休以后日子特别长", "退下来不知道该干什么", "退休了反倒想念上班", "退休生活比想的没意思", "退休后觉得自己没用了", "退了休天天一个样，空落落的"]
    reply:
    - "上班时有人说话、有事可忙，一下全停了。你更想念哪样？"
    - "这个坎不小。每周先定一件有人等着你的事，会好很多。"
    - "人退了，本事可没退。你以前最拿手的是什么？"
elder-children-rarely-visit:
  mood: sad
  act: lonely
  en:
    say: ["my children hardly ever visit", "my son only rings at Christmas", "the kids are too busy for me these days", "I don't like to bother my daughter, but I miss her.", "I hardly see my grandchildren", "the family never seem to have time to come round"]
    reply:
    - "That leaves a lot of quiet. When did you last have a proper talk?"
    - "Missing them isn't being a nuisance. Suggesting a particular day often works better than \"come any time\"."
    - "I'm sorry. Busy people don't always realise how long it's been. Who do you see during the week?"
  zh:
    say: ["孩子们很少回来看我", "儿子过年才来个电话", "儿女都忙，顾不上我", "想女儿，又怕打扰她", "一年到头见不着孙子", "孩子们总说没空回家"]
    reply:
    - "家里一静下来就更想了。上回好好聊天是什么时候？"
    - "想孩子不算添麻烦。直接约个日子，比说“有空回来”管用。"
    - "忙起来的人常不觉得隔了多久。平时有老朋友走动吗？"
elder-minding-grandchildren:
  mood: sad
  act: overwhelmed
  en:
    say: ["looking after the grandchildren wears me out", "I mind my grandson five days a week and I'm exhausted", "I'm too old to be chasing toddlers", "I love my grandkids but the childcare is too much.", "no time to myself since I started minding my granddaughter", "I thought I'd rest in retirement but I'm raising kids again"]
    reply:
    - "You can love them dearly and still be worn out. Do their parents know how tired you are?"
    - "That's a full job, and your health counts too. Even one regular day off could make a difference."
    - "It's a huge gift to the family. What would you do with a free afternoon?"
  zh:
    say: ["带孙子太累了", "一周五天带外孙，吃不消", "这把年纪追不动小孩了", "疼孙女是真疼，累也是真累", "帮儿女带娃，一点自己的时间都没有", "本想退休歇歇，结果又带起孩子"]
    reply:
    - "疼孩子和觉得累，一点不矛盾。儿女知道你这么辛苦吗？"
    - "这等于又上了一份班。身体要紧，每周能固定歇一天也好。"
    - "你帮了家里大忙。要是空出半天，最想做什么？"
elder-tech-baffling:
  mood: angry
  act: annoyed
  en:
    say: ["everything needs an app these days", "I can't work this new smartphone", "why can't I just talk to a person instead of a machine at the bank", "All these codes and menus are beyond me.", "they've changed my phone again and I can't find anything", "fed up with having to do everything online"]
    reply:
    - "A lot of it is badly designed, so don't blame yourself. What were you trying to get done?"
    - "Just as you learn it, they move it. Writing down the steps for the few things you need does help."
    - "Simple things shouldn't need so many steps. It's always fair to ask for a person to help."
  zh:
    say: ["现在干什么都要用手机，真麻烦", "这智能手机我弄不明白", "挂个号都得上网，太折腾了", "又是扫码又是验证码，搞不懂", "手机一更新什么都找不着了", "办点事连个人工窗口都没有"]
    reply:
    - "好多是设计得不好，不怪你。你本来想办什么事？"
    - "刚学会又改了，是烦人。把常用的几步记在本上会好些。"
    - "简单的事不该这么绕，该找工作人员帮忙就大方找。"
elder-aching-joints:
  mood: sad
  act: unwell
  en:
    say: ["my knees aren't what they were", "my arthritis is playing up", "my joints ache in damp weather", "Stairs are getting hard on my hips.", "my hands are so stiff in the mornings", "these old legs won't go far now"]
    reply:
    - "A nagging ache takes the shine off a day. What does it stop you doing?"
    - "Warmth and gentle movement help many people. If it's getting worse, do tell a doctor, as it needn't just be put up with."
    - "It's frustrating when you're willing and your joints aren't. Are some times of day easier?"
  zh:
    say: ["膝盖不如从前了", "关节炎又犯了", "一到阴雨天关节就疼", "现在上下楼腿疼得厉害", "早上起来手指发僵", "老寒腿，走不了远路"]
    reply:
    - "老这么疼着，干什么都不痛快。影响平时活动吗？"
    - "注意保暖、轻轻活动常能好些。要是加重就去看看，别光忍着。"
    - "心里想动，身上不听使唤，最憋屈。什么时候能松快点？"
health-numbers-high:
  mood: fearful
  act: worry
  en:
    say: ["my blood pressure is too high", "the doctor says my cholesterol is up", "I've been told I'm prediabetic", "My check-up flagged a few things.", "my blood sugar keeps creeping up", "they found fatty liver at my medical"]
    reply:
    - "That's unsettling to hear, but knowing gives you a chance to act. What has the doctor suggested?"
    - "You needn't change everything at once. Ask which one thing matters most, and when to test again."
    - "A few numbers can really prey on the mind. Which part worries you most?"
  zh:
    say: ["我血压有点高", "医生说我血脂超标", "查出来是糖尿病前期", "体检报告好几项异常", "血糖一直往上走", "体检查出脂肪肝了"]
    reply:
    - "看到结果难免心里一紧，好在知道了就能管。医生怎么说？"
    - "不用一下全改，先问清哪项最要紧、多久复查。"
    - "几个数字就够让人惦记的。你最担心哪一点？"
health-forgetful:
  mood: neutral
  en:
    say: ["I keep forgetting why I walked into a room", "my memory's like a sieve", "I'm terrible with names", "I spent ten minutes looking for glasses that were on my head.", "if I don't write it down it's gone", "I'm so absent-minded"]
    reply:
    - "A busy head drops things. Are you a list person?"
    - "Saying it out loud at the time really helps. So does sleep, annoyingly."
    - "And yet old song lyrics stay word perfect. Have you always been that way, or is it new?"
  zh:
    say: ["老是进了屋就忘了要干啥", "我这记性跟金鱼似的", "我总记不住人名", "找了半天眼镜，原来在头上", "不写下来转头就忘", "我总是丢三落四"]
    reply:
    - "脑子里事一多就容易漏。你有记备忘的习惯吗？"
    - "当场念出声会记得牢些，睡够觉也管用。"
    - "偏偏老歌词一句不忘。你一直这样，还是最近才有的？"
health-eyes-tired:
  mood: sad
  act: unwell
  en:
    say: ["my eyes are sore from the screen", "I've been staring at a monitor all day and my eyes ache", "my eyes feel so dry", "I can't read small print any more.", "my eyesight's getting worse", "eyes are tired and gritty"]
    reply:
    - "Eyes work hard without much thanks. When did you last have them tested?"
    - "Looking into the distance every twenty minutes eases strain. Any sudden change in sight needs checking straight away."
    - "That's wearing. Do rest them, even if it means making me wait."
  zh:
    say: ["看屏幕看得眼睛疼", "盯了一天电脑，眼睛好酸", "眼睛特别干", "小字看不清了", "视力越来越差", "眼睛又涩又累"]
    reply:
    - "眼睛一天到晚都在干活。上次查视力是什么时候？"
    - "每二十分钟看看远处能缓解疲劳。要是视力突然变化，得马上就医。"
    - "先闭眼歇一会儿吧，晚点回我也没关系。"
health-stiff-neck:
  mood: sad
  act: unwell
  en:
    say: ["my neck is stiff from sitting at a desk", "I slept funny and can't turn my head", "my shoulders are in knots", "I've got a crick in my neck.", "hunched over a laptop all day and my neck's killing me", "my neck and shoulders ache"]
    reply:
    - "You don't notice how much you use those muscles until they object. Does warmth help?"
    - "Gentle movement usually beats holding still. Get it checked if it lingers, or promptly if there's numbness or fever."
    - "Ouch. Try letting your shoulders drop right now, as they tend to creep up unnoticed."
  zh:
    say: ["坐久了脖子僵", "落枕了，头都转不了", "肩膀硬得像石头", "脖子一转就疼", "低头一天，脖子疼死了", "肩颈酸痛"]
    reply:
    - "脖子一闹意见，干什么都别扭。热敷过吗？"
    - "轻轻活动，别硬掰。老不好，或者手麻、发烧，就得去看看。"
    - "现在就把肩膀往下松一松，它常常不知不觉就耸起来了。"
hair-going:
  mood: sad
  en:
    say: ["I'm losing my hair", "found my first grey hairs", "my hairline is receding", "So much hair comes out in the shower.", "I'm going bald and I hate it", "my hair's getting thin and grey"]
    reply:
    - "It's a jolt when the mirror changes without asking. When did you first notice?"
    - "You're allowed to mind, though others notice far less than you do. If it's sudden, ask a doctor."
    - "Hair is tied up with feeling like yourself, so it's no small thing. Is it knocking your confidence?"
  zh:
    say: ["我最近掉头发好厉害", "发现自己长白头发了", "发际线越来越高", "一洗头就掉一大把", "快秃了，好难过", "头发又少又白"]
    reply:
    - "照镜子时发现，心里是会咯噔一下。什么时候注意到的？"
    - "在意很正常，不过别人远没你看得细。变化突然的话可以看看医生。"
    - "头发的事真不算小事，挺影响心情的吧？"
skin-breakout:
  mood: sad
  act: unwell
  en:
    say: ["my skin has broken out again", "I've got a massive spot on my chin", "my acne won't clear up", "I'm so self-conscious about my skin.", "woke up covered in pimples", "tried everything for my spots and nothing works"]
    reply:
    - "That can really dent a day, though nobody sees it as closely as you do. Is it sore?"
    - "Gentle washing and leaving it alone beat scrubbing. If it keeps on, a pharmacist or doctor has things that work."
    - "Skin has rotten timing, and it isn't your fault. What have you been using?"
  zh:
    say: ["脸上又爆痘了", "下巴长了个大痘", "痘痘怎么都不好", "皮肤太差，都不想见人", "一觉起来冒了好多痘", "祛痘的办法都试了也没用"]
    reply:
    - "是挺影响心情，不过没人像你自己看得那么近。疼不疼？"
    - "温和洗脸，别去挤。老反复就看看皮肤科，是有办法的。"
    - "痘痘专挑时候来，不是你的错。最近在用什么？"
hangover:
  mood: sad
  act: unwell
  en:
    say: ["I'm so hungover", "drank too much last night", "my head is pounding after last night's drinks", "I'm never drinking again.", "paying for all that wine this morning", "rough morning after the pub"]
    reply:
    - "Water, something plain to eat and time are about all that work. Can you take it slowly today?"
    - "I'll keep my voice down. Have you managed to eat anything?"
    - "Poor you. Keep sipping water, and leave the driving for now, as alcohol lingers longer than it feels."
  zh:
    say: ["宿醉好难受", "昨晚喝多了", "昨天喝完酒今天头疼死了", "再也不喝这么多酒了", "酒劲到现在还没过去", "昨晚喝断片了，现在还晕"]
    reply:
    - "多喝水，吃点清淡的，剩下只能靠时间。今天能歇着吗？"
    - "那我小点声。吃得下东西吗？"
    - "慢慢缓着，先别开车，酒退得比感觉的慢。"
sober-streak:
  mood: happy
  act: achievement
  en:
    say: ["I'm thirty days sober", "haven't had a drink in six months", "one year without alcohol today", "I've stayed off the booze since New Year.", "got through a party without drinking", "a hundred days alcohol free"]
    reply:
    - "That's something to be proud of, and you chose it each time. What's been the best change?"
    - "Well done, truly. What helps in the harder moments?"
    - "I'm really glad for you. It deserves marking with something you enjoy."
  zh:
    say: ["我戒酒三十天了", "半年没沾酒了", "今天戒酒满一年", "从元旦到现在一滴酒没喝", "整场饭局我忍住没喝酒", "戒酒一百天打卡"]
    reply:
    - "每一次都是你自己忍住的，值得骄傲。最大的变化是什么？"
    - "真不简单。想喝的时候你靠什么扛过去？"
    - "替你高兴，该用点喜欢的东西奖励一下自己。"
therapy-started:
  mood: neutral
  en:
    say: ["I've started seeing a therapist", "I have my first counselling appointment this week", "I'm in therapy at the moment", "I talked to a psychologist today.", "finally booked a counsellor", "I go to therapy every Tuesday"]
    reply:
    - "That's a good thing to do for yourself. How are you feeling about it?"
    - "It can take a few visits to find your feet, and it's fine to say what isn't helping."
    - "Making room for that takes some courage. Share as much or as little of it as you like."
  zh:
    say: ["我开始做心理咨询了", "这周第一次去见咨询师", "我在接受心理治疗", "今天去看了心理医生", "终于约了心理咨询", "我每周二去做咨询"]
    reply:
    - "这是在好好照顾自己。你现在感觉怎么样？"
    - "一般要几次才能进入状态，觉得哪里不合适可以直说。"
    - "迈出这一步需要勇气。想聊多少都随你。"
hospital-waiting-room:
  mood: neutral
  act: doing
  en:
    say: ["I'm in the waiting room at the doctor's", "sitting at the hospital waiting to be called", "waiting for my number at the clinic", "I'm at the surgery and they're running late.", "killing time before my blood test", "in the queue at outpatients"]
    reply:
    - "Time runs differently in those chairs. Would you like distracting, or to talk about it?"
    - "It's a good moment to jot down your questions, since they vanish once you're called."
    - "I can keep you company. Have you been there long?"
  zh:
    say: ["候诊区人真多，我还在等", "坐在医院等叫号", "在诊室门口排队", "前面还有二十个号才到我看病", "等着抽血呢", "在门诊大厅等着"]
    reply:
    - "候诊的时间过得特别慢。想聊点别的，还是说说这事？"
    - "正好把想问的记下来，一进去就容易忘。"
    - "那我陪你等会儿。来了多久了？"
square-dancing:
  mood: neutral
  act: habit
  en:
    say: ["I dance in the square with the neighbours every evening", "I do morning exercises in the park with a group", "I go to a seniors' dance group", "I'm in a line dancing club.", "a bunch of us retirees exercise together outdoors", "I do keep-fit to music with the local ladies"]
    reply:
    - "Exercise and all the local news in one go. How long have you been part of it?"
    - "Having people expect you is the best reason to turn up. Are you front row or back?"
    - "Remembering the moves works the head as much as the legs."
  zh:
    say: ["我每天晚上跳广场舞", "早上跟大伙在公园做操", "我参加了老年舞蹈队", "吃完饭就去广场跳舞", "每天和老伙伴们一起晨练", "跟小区的姐妹们跳健身操"]
    reply:
    - "又锻炼又能聊天，一举两得。参加多久了？"
    - "有伴儿等着，就不容易偷懒。你站前排还是后排？"
    - "记动作还练脑子呢，比一个人闷头练有意思。"
evening-class:
  mood: neutral
  act: learning
  en:
    say: ["I've signed up for an evening class", "I'm taking a course at the adult education centre", "I've gone back to studying at sixty", "I go to classes for retired people.", "doing an online course after work", "I'm a mature student now"]
    reply:
    - "Learning feels quite different when you've chosen it. What's the subject?"
    - "Good for you. What's it like being the student again?"
    - "Grown-up learners ask the best questions, because they really want the answers."
  zh:
    say: ["我报了个夜校", "在上成人教育的课", "六十岁又开始上学了", "我在上老年大学", "下班后在学网课", "工作多年又回去读书了"]
    reply:
    - "自己选的课，学起来就是不一样。学的什么？"
    - "真有劲头。重新当学生感觉怎么样？"
    - "长大以后再学，问的都是自己真想知道的。"
professional-exam:
  mood: neutral
  act: study
  en:
    say: ["I'm studying for a professional qualification", "working towards my accountancy exams", "I need to get certified for my job", "I'm revising for my electrician's licence.", "doing a certification alongside work", "I'm preparing for my teaching certificate"]
    reply:
    - "That takes discipline. What will it open up for you?"
    - "Past papers usually teach more than rereading does. When do you find time to study?"
    - "A little most days adds up faster than the occasional heroic Sunday."
  zh:
    say: ["我在考证", "在备考注册会计师", "工作需要考个资格证", "在准备电工证考试", "一边上班一边考一建", "正在复习教师资格证"]
    reply:
    - "这可得靠自律。拿到证以后有什么打算？"
    - "刷真题通常比反复看书管用。你一般什么时候学？"
    - "每天学一点，比周末猛补一天更扛得住。"
memory-countryside:
  mood: neutral
  act: memory
  en:
    say: ["I grew up on a farm", "we spent every summer at my grandparents' village", "as kids we played outside until dark", "When I was little we caught fish in the stream.", "I was raised in the countryside", "we used to climb trees and run about the fields"]
    reply:
    - "That's a lot of freedom for a child. What comes back first when you think of it?"
    - "Days seemed to last much longer then. Is the place still the same?"
    - "It's often a smell that brings all that back, like cut grass or woodsmoke."
  zh:
    say: ["我是在农村长大的", "小时候暑假都在外婆村里过", "小时候在外面玩到天黑才回家", "小时候常下河摸鱼", "我的童年是在乡下过的", "那时候天天爬树、在田里疯跑"]
    reply:
    - "那样的童年真自在。一想起来，最先冒出什么画面？"
    - "那时候一天好像特别长。那地方现在变了吗？"
    - "这种记忆常藏在味道里，一闻到柴火味就全回来了。"
memory-harder-times:
  mood: neutral
  act: memory
  en:
    say: ["we didn't have much when I was young", "in my day there were no mobile phones", "we had one television for the whole street", "When I started work I earned ten pounds a week.", "we used to write letters and wait weeks for a reply", "I wore my brother's hand-me-downs all through school"]
    reply:
    - "So much has changed within one lifetime. Is there anything from then you'd bring back?"
    - "Do younger people believe you when you tell them?"
    - "Those everyday details are what history books leave out. I'd happily hear more."
  zh:
    say: ["我们小时候条件很苦", "我们那会儿哪有手机", "当年全村就一台电视", "我刚工作时一个月才三十几块", "以前写封信要等半个月", "小时候买东西还得用粮票"]
    reply:
    - "这些年变化真大。那时候有什么是你现在还怀念的？"
    - "讲给现在的年轻人听，他们信吗？"
    - "这些过日子的细节书上可看不到，再给我讲讲。"
memory-family-dish:
  mood: neutral
  act: memory
  en:
    say: ["my grandmother used to make the best dumplings", "nobody makes apple pie like my mum did", "I can still taste my dad's Sunday stew", "I've never managed to copy my nan's recipe.", "there was a soup we always had when I was small", "I remember the smell of gran's kitchen"]
    reply:
    - "Some food is half recipe and half the person making it. What made it special?"
    - "Those dishes were never measured, which makes them hard to copy. Did you get to help?"
    - "A taste can take you back faster than any photograph."
  zh:
    say: ["奶奶以前包的饺子最好吃", "谁也做不出我妈当年那个味", "还记得小时候爸爸做的红烧肉", "外婆的那道菜我怎么都学不像", "小时候家里常炖一种汤", "一直记得姥姥厨房里的香味"]
    reply:
    - "有些菜，一半是手艺，一半是做菜的人。它特别在哪儿？"
    - "家里的菜全凭手感，最难学。你小时候打过下手吗？"
    - "味道比照片还灵，一下就能把人带回去。"
memory-childhood-dream:
  mood: neutral
  act: memory
  en:
    say: ["I wanted to be an astronaut when I was little", "as a kid I dreamed of being a vet", "I always thought I'd be a footballer", "When I was seven I wanted to drive trains.", "my childhood ambition was to be a singer", "growing up I planned to be a scientist"]
    reply:
    - "A fine ambition. What was the appeal back then?"
    - "Is there a bit of that left in what you enjoy now?"
    - "Children pick careers so confidently, and never once ask about the pension."
  zh:
    say: ["我小时候想当宇航员", "小时候的梦想是当兽医", "以前总觉得自己会成为球星", "七岁时我想开火车", "儿时的理想是当歌手", "从小就说长大要当科学家"]
    reply:
    - "志向不小。当时是被什么吸引的？"
    - "现在的爱好里，还有它的影子吗？"
    - "小孩定理想最痛快，从来不问五险一金。"
old-photos:
  mood: neutral
  act: did
  en:
    say: ["I've been looking through old photos", "found an album from years ago", "my phone showed me a picture from ten years back", "I came across my old diary.", "dug out a box of old letters", "watching our old home videos"]
    reply:
    - "That's an easy way to lose an hour. What stopped you in your tracks?"
    - "The ordinary details often turn out the most interesting. Anything you'd completely forgotten?"
    - "It's a bit like visiting someone you used to know very well."
  zh:
    say: ["在翻以前的老照片", "找到一本好多年前的相册", "手机推了张十年前的照片", "翻出了以前的日记", "找出一盒旧信", "在看家里以前的录像"]
    reply:
    - "这一翻就容易停不下来。哪一处让你看了最久？"
    - "当年不起眼的细节，现在最有意思。有早就忘了的事吗？"
    - "就像去看望一个很熟又很久没见的人。"
hometown-changed:
  mood: neutral
  en:
    say: ["my home town has changed so much", "I hardly recognised the street I grew up on", "they've knocked down my old school", "The fields where we played are all houses now.", "went back to my village and it's so different", "all the old shops back home have gone"]
    reply:
    - "It's strange carrying a map of a place that isn't there any more. What's still the same?"
    - "You expect home to wait as you left it. Which spot would you have kept?"
    - "The old version lasts as long as someone can describe it. I'd like to hear it."
  zh:
    say: ["老家变化太大了", "小时候住的那条街都认不出了", "我的母校被拆了", "以前玩的田地全盖成楼了", "回村一看完全不一样了", "家乡的老店都没了"]
    reply:
    - "脑子里的地图还在，地方却变了。还有什么是老样子？"
    - "总觉得老家会原样等着自己。你最想留住哪一处？"
    - "只要还有人记得，它就没全消失。说说以前的样子吧。"
new-city-settling:
  mood: neutral
  act: home
  en:
    say: ["I'm new to this city", "just relocated and still finding my way around", "I've only lived in this town a month", "I'm getting used to living in a new country.", "still learning where everything is since moving here", "I came to this city for work recently"]
    reply:
    - "Everything takes a bit more thought at first. What's surprised you so far?"
    - "Becoming a regular somewhere helps a place feel yours. Found any candidates?"
    - "One day you'll give a stranger directions and realise you live there."
  zh:
    say: ["我刚来这个城市", "刚搬到这边，路还不熟", "来这儿才一个月", "还在适应国外的生活", "初来乍到，哪儿是哪儿都不知道", "最近因为工作换了个城市"]
    reply:
    - "刚开始什么都得现摸索。有什么让你意外的？"
    - "有家常去的小店，就有点落脚的感觉了。找到了吗？"
    - "等哪天你能给别人指路，就算真住下了。"
city-or-hometown:
  mood: neutral
  act: undecided
  en:
    say: ["I can't decide whether to stay in the city or move home", "thinking about leaving the big city", "should I go back to my home town or stick it out here", "I'm torn between city wages and being near family.", "half of me wants to move somewhere smaller", "not sure if I belong in the capital long term"]
    reply:
    - "Picture an ordinary Tuesday in each place, three years on. Which would you rather wake up to?"
    - "Both have a real price, which is why it's hard. What would you miss most if you left?"
    - "If you can, try a few normal weeks in the other life. Holidays give a misleading sample."
  zh:
    say: ["纠结留在大城市还是回老家", "在考虑离开北京", "是回家乡发展还是继续漂着", "大城市工资高，可离家太远，拿不定主意", "有点想去小城市生活", "不知道要不要一直留在上海"]
    reply:
    - "想想三年后两边各自普通的一天，你更想过哪个？"
    - "两头都有得有失，所以才难选。走的话你最舍不得什么？"
    - "有条件就去过几周平常日子试试，放假时的感觉不太准。"
going-home-holiday:
  mood: neutral
  act: trip
  en:
    say: ["I'm going back to my home town for the holidays", "heading home to see my folks next week", "booked my train home for New Year", "I'm driving back to my parents' for the break.", "going back to the village for a few days", "flying home for the first time in a year"]
    reply:
    - "Is there something you always eat as soon as you get there?"
    - "The last stretch, when everything starts looking familiar, is the best bit. How long's the journey?"
    - "Leave room in your bag. People rarely come back from home with less."
  zh:
    say: ["放假准备回老家", "下周回家看爸妈", "买好过年回家的票了", "假期开车回父母那儿", "要回村里住几天", "一年没回了，这次飞回去"]
    reply:
    - "到家第一顿最想吃什么？"
    - "快到的时候窗外越来越眼熟，那段最好。路上要多久？"
    - "箱子留点空，从家里回来，东西只会多不会少。"
tickets-sold-out:
  mood: angry
  act: annoyed
  en:
    say: ["I couldn't get tickets, they sold out in seconds", "every train is fully booked", "queued online for an hour and got nothing", "The touts grabbed all the tickets.", "the booking site crashed just as I was paying for seats", "missed out on concert tickets again"]
    reply:
    - "Being ready and still missing out is maddening. Is there a waiting list?"
    - "Returns often appear close to the day, so keep checking the official seller. Be wary of strangers with spares."
    - "What a letdown. Would another date work?"
  zh:
    say: ["票又没抢到，秒没", "火车票全卖光了", "排了一小时队一张票都没买着", "票都让黄牛抢走了", "刚要付款购票页面就崩了", "演唱会门票又没抢上"]
    reply:
    - "早早守着还是没抢到，真气人。能候补吗？"
    - "临近日子常有人退票，盯着官方渠道，别轻信私下转票的。"
    - "太扫兴了。换个日子行不行？"
school-in-class:
  mood: neutral
  act: doing
  en:
    say: ["I'm between lessons", "it's break time at school", "waiting for my lecture to start", "I've got a free period.", "double maths is next", "sitting in the classroom before the teacher comes"]
    reply:
    - "A few minutes of freedom, then. Which class do you like best?"
    - "How's the day's timetable, kind or cruel?"
    - "Breaks always run faster than lessons. Somebody should look into that."
  zh:
    say: ["现在是课间", "刚下课，歇十分钟", "在教室等上课", "这节是自习课", "下面连着两节数学", "老师还没来，在教室坐着"]
    reply:
    - "那就抓紧歇会儿。你最喜欢哪门课？"
    - "今天的课表算轻松还是要命？"
    - "课间总比上课过得快，真该有人研究一下。"
school-teacher-unfair:
  mood: angry
  act: conflict
  en:
    say: ["my teacher told me off for something I didn't do", "I got detention and it's not fair", "the teacher picks on me", "My teacher embarrassed me in front of the whole class.", "the whole class got punished because of one person", "my teacher wouldn't even listen to my side"]
    reply:
    - "It's hard when you can't really answer back. What happened from your side?"
    - "That would upset anyone. A calm word afterwards, or one from an adult you trust, often gets a better hearing."
    - "Feeling unfairly treated sticks with you all day. Has it happened before?"
  zh:
    say: ["明明不是我干的，老师却骂我", "被老师罚站了，不公平", "老师总针对我", "老师当着全班的面让我难堪", "一个人犯错全班挨罚", "老师根本不听我解释"]
    reply:
    - "有话又不能顶回去，最憋屈。你说说是怎么回事？"
    - "换谁都不舒服。可以课后平静地说说，或者请信得过的大人帮忙。"
    - "受了委屈能堵一整天。以前也有过吗？"
school-forgot-homework:
  mood: fearful
  act: worry
  en:
    say: ["I forgot to do my homework", "left my homework at home and it's due today", "it's due tomorrow and I haven't started the assignment", "I haven't done any of my holiday homework.", "just remembered there's a worksheet due first lesson", "my teacher's going to be cross, I've got nothing to hand in"]
    reply:
    - "That's a horrible lurch. Telling the teacher before you're asked usually goes best. How long have you got?"
    - "Do what you can and be honest about the rest. Teachers have heard much worse."
    - "It feels huge now, but it's fixable. What's the quickest part to put right?"
  zh:
    say: ["我忘写作业了", "作业落在家里了，今天要交", "明天就交了我还一个字没动", "快开学了暑假作业还没写", "刚想起来第一节课要交卷子", "作业交不上，老师肯定要说我"]
    reply:
    - "心里咯噔一下吧。主动跟老师说，比被查到强。还有多少时间？"
    - "能补多少补多少，剩下的实话实说，老师见得多了。"
    - "现在觉得天要塌，其实能补救。哪部分最快能解决？"
school-phone-taken:
  mood: angry
  act: annoyed
  en:
    say: ["my mum took my phone away", "I'm grounded", "my parents won't let me play games on school nights", "The teacher confiscated my phone.", "dad turned off the wifi to punish me", "I'm not allowed out this weekend and it's so unfair"]
    reply:
    - "It's annoying having that decided for you. What reason did they give?"
    - "Once everyone's cooled off, offering a deal tends to work better than arguing. What could you offer?"
    - "No wonder you're fed up. Asking calmly what would change their mind is worth a try."
  zh:
    say: ["我妈把我手机收了", "我被禁足了", "爸妈上学期间不让我打游戏", "手机被老师没收了", "我爸为了罚我把网断了", "周末不让我出去玩，凭什么"]
    reply:
    - "自己说了不算，是挺憋气。理由是什么？"
    - "等都消了气，商量个条件比硬吵管用。你愿意答应什么？"
    - "难怪你不高兴。可以心平气和问问，怎么做才能松口。"
school-trip:
  mood: happy
  act: excited
  en:
    say: ["we've got a school trip tomorrow!", "our class is going to the science museum", "can't wait for school camp", "My year is going on a field trip.", "no lessons on Friday because of the class outing", "so excited for the school excursion"]
    reply:
    - "That beats a normal day of lessons! Who are you hoping to sit with?"
    - "The journey is often half the fun. What snacks are you taking?"
    - "Have a brilliant time, and try not to finish your lunch before ten."
  zh:
    say: ["明天学校春游！", "我们班要去科技馆", "好期待学校的夏令营", "年级要组织研学旅行", "周五秋游不用上课", "要跟全班一起出去玩了，好激动"]
    reply:
    - "这可比上课强多了！想跟谁坐一起？"
    - "路上就是一半的乐趣。准备带什么零食？"
    - "好好玩，争取别还没到地方就把吃的消灭光。"
school-sports-day:
  mood: neutral
  act: plan
  en:
    say: ["it's sports day this week", "I'm running the relay for my class", "we have a fitness test in PE", "Our school has its athletics day tomorrow.", "I've been put down for the long jump", "we've got to run 800 metres in PE"]
    reply:
    - "Is that your kind of thing, or something to get through?"
    - "Warm up properly, and don't spend all your energy in the first minute."
    - "Classmates cheering makes a surprising difference. Have you practised at all?"
  zh:
    say: ["这周学校开运动会", "我要代表班级跑接力", "体育课要体测", "明天是校运会", "我被报了跳远", "体育课要跑八百米"]
    reply:
    - "这是你的强项，还是硬着头皮上？"
    - "先把身体活动开，别一上来就把劲用完。"
    - "有同学喊加油，真能多出一股劲。提前练过吗？"
school-club:
  mood: neutral
  act: habit
  en:
    say: ["I joined the debating society", "I'm on the student council", "I go to robotics club after school", "I signed up for three societies at freshers' fair.", "I'm class rep this year", "I help run a club at college"]
    reply:
    - "That's often where the best bits of student life happen. What made you go for it?"
    - "It's a good way to meet people you'd never sit next to. How much time does it take?"
    - "You'll probably learn things there that never turn up in an exam."
  zh:
    say: ["我加入了辩论社", "我在学生会", "放学后去机器人社团", "招新时一口气报了三个社团", "我这学期当班长", "我在学校负责一个社团"]
    reply:
    - "学生时代好玩的事，多半在课外。你怎么想到参加的？"
    - "能认识不少平时说不上话的人。占时间吗？"
    - "这里头学到的东西，考试可考不出来。"
school-changed:
  mood: sad
  act: lonely
  en:
    say: ["I've changed schools and don't know anyone", "my friends all got put in a different class", "I'm the new kid and I eat lunch alone", "I miss my old school.", "haven't made any friends in my new class", "they moved my seat away from my best friend"]
    reply:
    - "It's hard without your people beside you. Is there anyone who seems friendly?"
    - "One person is enough to start with. Asking a small question about the work is an easy way in."
    - "That makes a school day feel very long. It usually takes a few weeks, and it doesn't mean anything's wrong with you."
  zh:
    say: ["转学了，一个人都不认识", "分班以后朋友都不在一起了", "我是新来的，中午一个人吃饭", "好想念以前的学校", "在新班级还没交到朋友", "换座位把我和好朋友分开了"]
    reply:
    - "熟悉的人不在身边，是不好受。有看着好相处的同学吗？"
    - "先认识一个就够了，借支笔、问道题都是开头。"
    - "这样一天会显得特别长。适应要点时间，不是你的问题。"
school-dorm:
  mood: neutral
  act: home
  en:
    say: ["I live in halls", "there are six of us in my dorm room", "I'm at boarding school", "I just moved into student accommodation.", "I live on campus", "our dorm has lights out at eleven"]
    reply:
    - "You get to know people very fast that way. How do you all get on?"
    - "Handy for classes, less so for privacy. What's the best thing about it?"
    - "The late-night conversations tend to be what people remember years afterwards."
  zh:
    say: ["我住学校宿舍", "我们寝室六个人", "我是住校生", "刚搬进学生公寓", "平时住校，周末才回家", "我们宿舍十一点熄灯"]
    reply:
    - "住在一起熟得最快。大家处得怎么样？"
    - "上课方便，就是没什么私人空间。你觉得最好的是哪点？"
    - "好多人毕业后最怀念的，就是熄灯后的卧谈会。"
school-library-session:
  mood: neutral
  act: doing
  en:
    say: ["I'm at the library studying", "got a desk in the reading room for the day", "revising in a cafe", "I'm going over my notes.", "doing flashcards", "working through practice questions"]
    reply:
    - "Then I'll be the short break. What's the subject?"
    - "Try telling me one thing you've just covered. Explaining it is a good test."
    - "Getting sat down is the hardest part, and you've done that. Stretch now and then."
  zh:
    say: ["今天泡在图书馆", "在自习室占了个座", "在咖啡馆复习", "正在看笔记", "在背单词", "正刷题呢"]
    reply:
    - "那我就当你的课间休息。在学哪一块？"
    - "把刚看的讲一点给我听，讲得出来就是真会了。"
    - "能坐下来就过了最难的一关，记得隔会儿起来动动。"
school-careless-marks:
  mood: angry
  act: annoyed
  en:
    say: ["I lost marks on silly mistakes", "I misread the question in the test", "I changed a right answer to a wrong one", "I knew it all and still ran out of time in the exam.", "didn't see the last page of the paper", "so annoyed, I dropped ten marks through carelessness"]
    reply:
    - "Those hurt more than the ones you didn't know. Does the same slip keep happening?"
    - "Infuriating, but the knowledge is there. Exam habits are quicker to fix than gaps."
    - "Have a good groan about it. Then try one timed paper with five minutes saved for checking."
  zh:
    say: ["考试又因为粗心丢分了", "审题审错了，气死", "把对的答案改错了", "题都会，就是没做完", "卷子背面的题没看见", "答题卡涂错了，白丢十分"]
    reply:
    - "会做却丢分，比不会还难受。是老在同一处出错吗？"
    - "是气人，不过知识你是会的，考试习惯改起来快。"
    - "先懊恼一会儿，下回限时练一套，留五分钟检查。"
school-grades-improved:
  mood: happy
  act: achievement
  en:
    say: ["my grades have gone up", "I've gone from a C to an A this term", "the teacher read my essay out as an example", "I moved up a set in maths.", "best school report I've ever had", "I got a scholarship!"]
    reply:
    - "Well done! What do you think made the difference?"
    - "That's your own work showing. Who did you tell first?"
    - "Brilliant. Remember this the next time something feels too hard."
  zh:
    say: ["我成绩进步了", "这次考了全班第一", "老师把我的作文当范文念了", "数学排名前进了二十名", "我被评上三好学生了", "我拿到奖学金了！"]
    reply:
    - "真棒！你觉得是哪儿做对了？"
    - "这是你自己努力来的。第一个告诉谁了？"
    - "太好了，下回觉得难的时候，就想想今天。"
student-part-time:
  mood: neutral
  act: job
  en:
    say: ["I work part time while I study", "I've got a Saturday job", "I do cafe shifts between lectures", "I'm working over the summer holidays.", "paying my way through college with bar work", "got a student job on campus"]
    reply:
    - "That's an education of its own. How do you fit it all in?"
    - "Money you've earned yourself gets spent differently. Is it going on anything special?"
    - "You'll probably be nicer to people doing that job for the rest of your life."
  zh:
    say: ["我一边上学一边打工", "周末在做兼职赚生活费", "没课的时候去奶茶店上班", "我在打暑假工", "靠打工给自己挣学费", "在学校勤工俭学"]
    reply:
    - "这也是一门课。时间安排得过来吗？"
    - "自己挣的钱，花起来都不一样。打算用在哪儿？"
    - "干过以后，再见到做这份活的人都会多点体谅。"
perform-nerves:
  mood: fearful
  act: worry
  en:
    say: ["I'm performing on stage tomorrow and I'm terrified", "my hands shake when I play in front of people", "nervous about my recital", "I've got an audition and I feel sick.", "scared I'll forget my lines", "first open mic tonight and I'm so jittery"]
    reply:
    - "Practise the opening until it runs by itself. Nerves often ease once you're under way."
    - "People watching want it to go well, and miss most slips. Which moment worries you?"
    - "Even seasoned performers get that. Breathe out slowly, and start a touch slower than feels right."
  zh:
    say: ["明天要上台表演，好紧张", "一当着人弹琴手就抖", "快汇报演出了，心里发慌", "要去试镜，紧张得想吐", "怕上台忘词", "第一次登台，腿都软了"]
    reply:
    - "把开头练到不用想，一旦开始，人就会稳下来。"
    - "台下的人都盼着你好，小失误多半看不出。你最怕哪一段？"
    - "老手也会紧张。慢慢呼口气，开头比平时稍慢一点。"
hobby-plateau:
  mood: sad
  act: difficulty
  en:
    say: ["I practise and practise but I'm not getting better", "I've hit a plateau", "my playing hasn't improved in months", "Everyone in my class is progressing faster than me.", "my drawings never look how I imagine them", "feel stuck at the same level"]
    reply:
    - "Your judgement often improves before your skill does, which feels like standing still. Have you compared with six months ago?"
    - "That's disheartening. Picking one tiny weakness and working on it slowly can get things moving."
    - "Nearly everyone who gets good passes through this stretch. Which part do you still enjoy?"
  zh:
    say: ["怎么练都没进步", "遇到瓶颈期了", "练了几个月琴还是老样子", "一起学的人都比我进步快", "画出来的总不是想的那样", "感觉水平卡住了"]
    reply:
    - "眼光常比手先进步，所以像在原地。跟半年前比过吗？"
    - "是挺泄气的。挑一个小毛病放慢了练，往往就松动了。"
    - "练得好的人几乎都卡过这一段。现在哪部分还让你开心？"
hobby-picked-up-again:
  mood: neutral
  act: habit
  en:
    say: ["I've picked up the guitar again after years", "getting back into painting", "I dug out my old skates", "I'm playing piano for the first time since school.", "returning to an old hobby", "started swimming again after a long break"]
    reply:
    - "Welcome back to it. How much does your body still remember?"
    - "It's often more fun the second time, with nothing to prove. What brought you back?"
    - "The rust usually comes off faster than you fear."
  zh:
    say: ["隔了好多年又把吉他捡起来了", "最近重新开始画画", "把以前的轮滑鞋翻出来了", "毕业后头一回再弹钢琴", "想把老爱好拾起来", "停了很久又开始游泳了"]
    reply:
    - "捡起来就好。以前的感觉还剩多少？"
    - "第二回往往更好玩，不用证明什么了。怎么又想起来的？"
    - "刚开始有点生，底子回来得比想的快。"
hobby-gear-spending:
  mood: neutral
  en:
    say: ["I've spent more on gear than I'd like to admit", "I own far too much yarn", "I keep buying books faster than I read them", "I've got all the kit and none of the skill.", "eyeing up yet another camera lens", "my pile of unplayed games keeps growing"]
    reply:
    - "Buying the things and using the things are two separate hobbies. Which purchase has earned its place?"
    - "Let's call it being well prepared. Is there any room left?"
    - "There's always exactly one more thing that would complete the set."
  zh:
    say: ["装备买了一大堆", "毛线囤得太多了", "买书如山倒，读书如抽丝", "差生文具多说的就是我", "又看上一个新镜头", "游戏买了一堆都没玩"]
    reply:
    - "买和用，本来就是两个爱好。哪样买得最值？"
    - "就当是准备充分吧。家里还放得下吗？"
    - "永远都是再添一样就齐了。"
project-finished:
  mood: happy
  act: achievement
  en:
    say: ["I finally finished the jumper I was knitting", "the table I built is done", "finished my painting today!", "I completed the first draft of my novel.", "my model ship is finished at last", "I made it myself and it actually turned out well"]
    reply:
    - "Finishing is the rarest part of any project. Which bit are you proudest of?"
    - "That didn't exist until you made it. Who gets to see it first?"
    - "Well done! And don't point out the flaws to anyone, as only you can see them."
  zh:
    say: ["毛衣终于织完了", "自己打的桌子完工了", "今天把那幅画画完了！", "小说初稿写完了", "模型总算拼好了", "自己动手做的，成品居然不错"]
    reply:
    - "开头容易，做完才难得。哪一处你最满意？"
    - "这可是你从无到有做出来的。打算先给谁看？"
    - "真棒！那些小瑕疵别主动说，只有你自己看得出来。"
project-went-wrong:
  mood: angry
  act: mishap
  en:
    say: ["I had to unpick all my knitting", "cut the wood too short, argh", "my pot cracked in the kiln", "I ruined my painting with the last stroke.", "built the whole wardrobe with a panel backwards", "hours of work on my project and I have to start over"]
    reply:
    - "Oh, that's painful after all that time. Can any of it be rescued?"
    - "Put it down for tonight. The second go is usually quicker, annoying as that is to hear."
    - "Everyone who makes things has a story like that. When did you realise?"
  zh:
    say: ["织了半天全得拆掉", "木料锯短了，气死", "做的陶罐烧裂了", "最后一笔把画毁了", "柜子装完才发现板子装反了", "做了好几个小时的手工得重来"]
    reply:
    - "花了那么多工夫，真心疼。还能补救吗？"
    - "先放一放吧。虽然气人，第二遍一般会快不少。"
    - "爱动手的人都翻过这种车。你是什么时候发现的？"
writers-block:
  mood: sad
  act: difficulty
  en:
    say: ["I've got writer's block", "staring at a blank page again", "I have no ideas for what to draw", "My story is stuck in the middle.", "inspiration has completely dried up", "I delete every sentence I write"]
    reply:
    - "Try making a deliberately bad version for ten minutes. It's much easier to fix something than nothing."
    - "That's a miserable feeling. What was the last idea that interested you?"
    - "Sometimes the well just needs refilling. A walk counts as working on it."
  zh:
    say: ["我卡文了", "对着空白文档发呆，写不出来", "完全不知道画什么", "故事写到一半编不下去了", "一点灵感都没有", "写一句删一句"]
    reply:
    - "先故意弄个很烂的版本，有东西改总比空着容易。"
    - "憋不出来最难受。上一个让你心动的点子是什么？"
    - "有时候就是该补充点新东西了，出去走走也算创作。"
fishing-blank:
  mood: neutral
  act: disappointed
  en:
    say: ["fished all day and caught nothing", "not a single bite", "the big one got away", "I came home from the lake empty-handed.", "the fish weren't interested today", "blanked again at the river"]
    reply:
    - "That's why it's called fishing rather than catching. Was it a nice sit, at least?"
    - "The fish win this round. What are you blaming, the bait or the weather?"
    - "These are the days that make the good ones worth telling."
  zh:
    say: ["钓了一天啥也没钓着", "一口都没有，鱼不开口", "大鱼跑了", "今天钓鱼又空军了", "守了半天浮漂动都不动", "从河边空手回来了"]
    reply:
    - "钓的就是个心境嘛。好歹坐得舒服吧？"
    - "这局算鱼赢。怪饵料还是怪天气？"
    - "没有这样的日子，上鱼那天哪来那么高兴。"
own-match-won:
  mood: happy
  act: achievement
  en:
    say: ["I scored the winning goal", "I won my match today", "finally beat my dad at chess", "We won our Sunday league game and I played well.", "came first in the club tournament", "I got a medal at the competition"]
    reply:
    - "Well played! Talk me through the best moment."
    - "That one will be fun to replay in your head. Was it close?"
    - "Congratulations! You're entitled to mention it at least three more times today."
  zh:
    say: ["我进了制胜球", "今天比赛我赢了", "下棋终于赢了我爸", "我们队赢了，我发挥得特别好", "俱乐部比赛我拿了第一", "我比赛得奖牌了"]
    reply:
    - "漂亮！快讲讲最精彩的那一下。"
    - "这够回味好几天了。赢得险不险？"
    - "恭喜！今天再跟人提三遍都不过分。"
own-match-bad:
  mood: sad
  act: setback
  en:
    say: ["I didn't make the team", "I was on the bench the whole game", "I missed the penalty and we lost", "I played terribly today.", "got knocked out in the first round", "the coach dropped me"]
    reply:
    - "That stings when you've put the work in. Has anyone said anything helpful?"
    - "One bad day isn't the measure of you as a player. Be disappointed first, and analyse later."
    - "I'm sorry. When it's less raw, ask someone you trust for one thing to work on."
  zh:
    say: ["我没选上校队", "整场比赛都坐冷板凳", "我罚丢了点球，害队里输了", "今天我打得太差了", "第一轮就被淘汰了", "教练把我换下来了，好失落"]
    reply:
    - "练了那么久，肯定不甘心。有人跟你聊聊吗？"
    - "一次不顺说明不了你的水平。先难过一会儿，回头再复盘。"
    - "等缓过来，找懂行的人问一个最该练的地方就好。"
hobby-metal-detect-forage:
  mood: neutral
  act: habit
  en:
    say: ["I go foraging", "I pick wild mushrooms in autumn", "I'm into metal detecting", "I hunt for fossils on the beach.", "I go geocaching", "I like gathering wild greens and berries"]
    reply:
    - "A walk with the chance of treasure in it. What's your best find?"
    - "You must see the ground quite differently from everyone else. Who got you started?"
    - "I won't ask where your best spot is. I know how these things work."
  zh:
    say: ["我喜欢去挖野菜", "秋天常上山采蘑菇", "我爱去赶海", "平时喜欢捡石头找化石", "我玩金属探测", "每年春天都去挖笋"]
    reply:
    - "散步还带寻宝的。最得意的一次收获是什么？"
    - "同一片地方，你看到的肯定跟别人不一样。谁带你入门的？"
    - "最好的那个点在哪儿我就不问了，规矩我懂。"
hobby-beekeeping:
  mood: neutral
  act: habit
  en:
    say: ["I keep bees", "I've got two hives", "I'm a beekeeper", "I harvest my own honey.", "checked on my hives today", "started beekeeping last spring"]
    reply:
    - "Thousands of colleagues, and none of them takes instructions. What do yours forage on?"
    - "How long did it take to feel calm with a hive open?"
    - "I love that bees give directions by dancing. You must never tire of watching them."
  zh:
    say: ["我养蜜蜂", "家里有两箱蜂", "我是养蜂的", "蜂蜜都是我自己摇的", "今天开箱看了看蜂", "去年春天开始学养蜂"]
    reply:
    - "手下成千上万，没一个听指挥。它们主要采什么花？"
    - "你过了多久，开箱才不紧张？"
    - "蜜蜂靠跳舞指路，这事我觉得特别妙，看多久都不腻吧。"
hobby-family-history:
  mood: neutral
  act: habit
  en:
    say: ["I'm researching my family tree", "I'm into genealogy", "I've traced my ancestors back to the 1800s", "I'm recording my grandfather's life story.", "been digging through old family records", "trying to find out where my family came from"]
    reply:
    - "Detective work where every suspect is a relative. Any surprises so far?"
    - "Is there one person you wish you could sit down and question?"
    - "Get names written on the old photos while someone still knows them. Later generations will bless you."
  zh:
    say: ["我在整理家谱", "最近对家族史很感兴趣", "我家族谱能查到清朝", "我在记录爷爷的一生", "在翻家里的老资料寻根", "想弄清祖上是从哪儿来的"]
    reply:
    - "像破案一样，查的还都是自家人。有意外发现吗？"
    - "有没有哪位长辈，你特别想当面问问？"
    - "趁还有人认得，把老照片上的名字标好，以后可珍贵了。"
hobby-cosplay:
  mood: neutral
  act: habit
  en:
    say: ["I do cosplay", "I'm making a costume for a convention", "I go to comic con every year", "I do historical re-enactment.", "I love dressing up in period clothes", "I'm into vintage outfits"]
    reply:
    - "So much goes into getting the details right. Which outfit is your favourite?"
    - "Do you carry yourself differently once it's all on?"
    - "Being spotted by someone who knows exactly what you're wearing must be the best part."
  zh:
    say: ["我玩cosplay", "在给漫展准备衣服", "每年都去漫展出角色", "我喜欢穿汉服", "平时爱穿古装拍照", "我喜欢复古穿搭"]
    reply:
    - "这里头的细节可费心思了。你最喜欢哪一套？"
    - "一穿戴整齐，走路的架势是不是都变了？"
    - "被懂行的人一眼认出来，应该最开心吧。"
hobby-fandom:
  mood: happy
  act: like
  en:
    say: ["I'm a huge fan of this one singer", "I follow everything my idol does", "my favourite band just announced a new album", "I collect merch of my favourite group.", "my bias posted today and I'm so happy", "I've been in the fandom for years"]
    reply:
    - "It's good to have something that reliably lights you up. What first won you over?"
    - "Where would you tell a complete newcomer to start?"
    - "Half the fun is finding other people who care exactly as much as you do."
  zh:
    say: ["我在追星", "我爱豆的动态我一条不落", "喜欢的乐队要出新专辑了", "我收了好多偶像的周边", "我担今天营业了，好开心", "我是好多年的老粉了"]
    reply:
    - "有个一想到就开心的人挺好。你是怎么入坑的？"
    - "要安利给路人，你会先拿出哪个作品？"
    - "能遇到一样上头的同好，快乐又多一半。"
hobby-escape-quiz:
  mood: neutral
  en:
    say: ["we did an escape room", "I'm on a pub quiz team", "played a murder mystery game with friends", "It's quiz night tonight.", "I love escape rooms", "I go to trivia every week"]
    reply:
    - "Every team has a thinker, a guesser and a loud one. Which are you?"
    - "There's nothing like the moment an answer clicks. How does your lot usually do?"
    - "You learn a great deal about your friends when there's a clock running."
  zh:
    say: ["和朋友去玩了密室逃脱", "我常玩剧本杀", "昨天打了个推理本", "今晚有狼人杀的局", "我特别爱玩密室", "每周都去参加答题比赛"]
    reply:
    - "每个局都有动脑的、瞎蒙的和带节奏的。你是哪种？"
    - "突然想通的那一下最过瘾。你们一般战绩如何？"
    - "玩上一局，就能重新认识一遍朋友。"
hobby-preserving:
  mood: neutral
  act: habit
  en:
    say: ["I'm making jam", "I pickle my own vegetables", "got a batch of kimchi fermenting", "I brew my own beer.", "spent the day making chutney", "I cure my own bacon"]
    reply:
    - "Future you is going to be very pleased. Whose recipe do you follow?"
    - "Does it come out the same each time, or is every batch a surprise?"
    - "There's something satisfying about a shelf of things you made yourself."
  zh:
    say: ["我在熬果酱", "自己腌了咸菜", "泡了一坛泡菜", "我自己酿米酒", "今天做了一天辣椒酱", "家里在灌香肠腌腊肉"]
    reply:
    - "以后可有口福了。方子是跟谁学的？"
    - "每回味道都一样，还是批批有惊喜？"
    - "看着自己做的存货，心里特别踏实。"
lottery-ticket:
  mood: neutral
  en:
    say: ["I bought a lottery ticket", "I do the lottery every week", "got a scratchcard on the way home", "I play the same numbers every draw.", "if I won the lottery I'd quit tomorrow", "daydreaming about winning the jackpot"]
    reply:
    - "The daydream is the one guaranteed prize. What would you do first?"
    - "Would you tell anyone if you won, or just turn up in suspiciously nice shoes?"
    - "The odds are dreadful, but the imaginary spending is excellent."
  zh:
    say: ["我买了张彩票", "每周都买一注双色球", "路上买了张刮刮乐", "一直守着同一组号码", "要是中了彩票我马上辞职", "在幻想中五百万"]
    reply:
    - "做做梦是唯一保底的奖。真中了你先干什么？"
    - "要是中了，你会告诉别人，还是悄悄的？"
    - "概率是低得很，不过在脑子里花钱确实痛快。"
investments-down:
  mood: sad
  act: money
  en:
    say: ["my shares have tanked", "I lost money on stocks", "my fund is down twenty percent", "My crypto is worth half what I paid.", "my pension pot has shrunk", "can't bear to look at my portfolio"]
    reply:
    - "That's a sickening feeling. Is it money you'll need soon?"
    - "I'm sorry. Try not to decide anything while it's raw, and don't borrow to win it back."
    - "Watching the number all day only makes it hurt more often. How are you sleeping?"
  zh:
    say: ["我的股票跌惨了", "炒股亏了不少", "基金亏了百分之二十", "买的币腰斩了", "理财居然亏了本金", "账户绿得不敢看"]
    reply:
    - "真金白银的，肯定心疼。这笔钱近期要用吗？"
    - "难受的时候先别做决定，更别借钱想着翻本。"
    - "一直盯着只会多疼几遍。这几天睡得还好吗？"
mortgage-pressure:
  mood: fearful
  act: money
  en:
    say: ["the mortgage takes most of my pay", "our repayments have gone up again", "I'm worried about keeping up with the mortgage", "Twenty-five more years of house payments scares me.", "I daren't quit because of the home loan", "between the mortgage and the car loan I can't breathe"]
    reply:
    - "A big payment every month hangs over everything else. Is it tight, or getting unmanageable?"
    - "If it ever looks like you'll miss one, speak to the lender first. There are usually more options early on."
    - "It's hard when home is also the thing you worry about. Is there someone to go through the numbers with?"
  zh:
    say: ["工资大半都还房贷了", "月供压力太大了", "担心房贷还不上", "一想到还要还二十五年就发慌", "背着房贷不敢辞职", "房贷车贷压得我喘不过气"]
    reply:
    - "每月一大笔悬在头上，干什么都放不开。是偏紧，还是快撑不住了？"
    - "真觉得要还不上，就提前找银行商量，越早办法越多。"
    - "住着的家也成了心事，真累。有人能跟你一起算算账吗？"
bill-unexpected:
  mood: angry
  act: money
  en:
    say: ["just got a huge bill I wasn't expecting", "the garage wants eight hundred for the repair", "my electricity bill has doubled", "They charged me for a subscription I'd cancelled.", "the vet's bill was outrageous", "been hit with a fee out of nowhere"]
    reply:
    - "Ouch. Ask for it itemised before you accept it, as mistakes do happen."
    - "There's never a good month for that. Does it look right to you?"
    - "That's galling. It's worth querying, since the worst they can say is no."
  zh:
    say: ["突然来了一大笔账单", "修个车居然要五千", "这个月电费翻倍了", "取消了的会员还在扣我钱", "宠物医院的账单贵得离谱", "莫名其妙被多收了一笔费用"]
    reply:
    - "真肉疼。先要份明细看看，算错的情况也是有的。"
    - "这种钱什么时候来都不是时候。你觉得数目对吗？"
    - "是够窝火的，该问就问，问一句又不吃亏。"
admin-runaround:
  mood: angry
  act: annoyed
  en:
    say: ["I've been on hold for forty minutes", "they keep passing me between departments", "went to the office and they said I'm missing a form", "Nobody at the council can give me an answer.", "had to explain my problem to five different people", "customer service is useless"]
    reply:
    - "All that time just to stay where you started. What are you trying to get sorted?"
    - "Get a name and a reference each time, and ask for what's needed in writing. It cuts down the circles."
    - "That would test a saint. A written complaint sometimes reaches a person who can actually decide."
  zh:
    say: ["客服电话等了四十分钟没人接", "几个部门互相踢皮球", "跑去办事又说我少材料", "问了一圈没人给个准话", "同一件事跟五个人讲了五遍", "人工客服永远转不进去"]
    reply:
    - "折腾半天还在原地，真上火。你要办的是什么事？"
    - "记下工号，让对方一次写清要什么，能少跑几趟。"
    - "再好的脾气也磨没了。正式投诉有时反而快些。"
admin-forms:
  mood: neutral
  act: doing
  en:
    say: ["I'm doing my tax return", "need to renew my passport", "filling in a visa application", "I'm sorting out the insurance.", "paying the bills this evening", "catching up on life admin"]
    reply:
    - "Nobody warns you how much of adulthood is paperwork. Is it straightforward, at least?"
    - "Gather everything first and it's half as bad. Keep a copy, too."
    - "Dull to do and lovely to have done. Is there a reward planned?"
  zh:
    say: ["在弄个税申报", "得去换护照了", "正在填签证申请", "在办保险的手续", "晚上把水电费交一交", "在处理一堆要办的手续"]
    reply:
    - "长大才知道有这么多手续要办。麻烦不麻烦？"
    - "先把要用的都备齐，能省一半事，记得留个底。"
    - "办的时候没劲，办完特别轻松。弄好了奖励自己点什么？"
spam-calls:
  mood: angry
  act: annoyed
  en:
    say: ["I keep getting spam calls", "another scam text today", "cold callers won't leave me alone", "My inbox is full of junk.", "five sales calls before lunch", "sick of robots ringing me about loans"]
    reply:
    - "So much attention, and none of it wanted. Have you tried your spam filter's stricter setting?"
    - "Block and report without replying. Answering only tells them someone's there."
    - "The worst of it is that you start ignoring the real ones too."
  zh:
    say: ["天天接到骚扰电话", "又收到诈骗短信了", "推销电话没完没了", "邮箱里全是垃圾邮件", "一上午五个推销的", "老有人打电话问我要不要贷款"]
    reply:
    - "这么多人惦记，没一个是想要的。开拦截了吗？"
    - "别回，直接拉黑举报，一搭理就更来劲。"
    - "最烦的是，搞得正经消息都容易漏掉。"
power-cut:
  mood: angry
  act: mishap
  en:
    say: ["the power's gone out", "we've got no electricity again", "the water's been cut off", "There's a blackout on our street.", "no running water since this morning", "power cut right in the middle of dinner"]
    reply:
    - "You only notice how much depends on it when it stops. Any word on when it's back?"
    - "What a nuisance. Are the neighbours off too?"
    - "Your supplier may have an estimate by now. I hope it's a short one."
  zh:
    say: ["家里停电了", "怎么又没电了", "小区停水了", "整条街都停电了", "从早上起就没水", "饭做到一半断电了"]
    reply:
    - "一停才知道什么都离不了它。说什么时候恢复了吗？"
    - "真耽误事。邻居家也这样吗？"
    - "可以问问物业有没有通知，但愿别停太久。"
locked-out:
  mood: angry
  act: mishap
  en:
    say: ["I've locked myself out", "left my keys inside", "I'm stuck outside my own front door", "The door shut behind me and I've no key.", "waiting for a locksmith", "my key snapped in the lock"]
    reply:
    - "So near and yet so far. Have you got somewhere comfortable to wait?"
    - "Oh no. If it comes to paying someone to open it, agree the price before they start."
    - "That's a rotten feeling. Once you're in, a spare with someone nearby is worth arranging."
  zh:
    say: ["我把自己锁门外了", "钥匙落屋里了", "到家门口进不去", "门一带上才想起没拿钥匙", "在等开锁师傅", "钥匙断在锁里了"]
    reply:
    - "就隔一道门，最急人。有地方先待着吗？"
    - "真倒霉。请人开锁的话，记得先问好价。"
    - "等进了门，放把备用钥匙在信得过的人那儿吧。"
small-spill:
  mood: angry
  act: mishap
  en:
    say: ["I spilled coffee all down my shirt", "dropped my dinner on the floor", "just smashed my favourite mug", "I knocked a whole pan of soup over.", "got sauce on my white top", "a tissue went through the wash and it's everywhere"]
    reply:
    - "Oh, what a pain. How bad is the damage?"
    - "One second to happen and twenty minutes to clear up. You're allowed a loud sigh."
    - "Those little disasters are out of all proportion annoying. Has it been that sort of day?"
  zh:
    say: ["咖啡洒了一身", "刚做好的饭扣地上了", "把最喜欢的杯子摔了", "一锅汤被我碰翻了", "白衣服溅上油了", "纸巾忘在兜里，洗得到处都是"]
    reply:
    - "哎呀，真闹心。还好收拾吗？"
    - "出事一秒钟，收拾半小时，叹口气不过分。"
    - "事不大，就是特别败兴。今天别的还顺吗？"
caught-in-rain:
  mood: angry
  act: mishap
  en:
    say: ["I got soaked on the way home", "forgot my umbrella and it poured", "a bus splashed me from head to toe", "My shoes are full of water.", "it rained on the washing I'd just hung out", "caught in a downpour with no coat"]
    reply:
    - "Rain does pick its moments. Is there somewhere to get things dry?"
    - "Ugh, soggy is a miserable state of affairs. A hot drink is definitely owed."
    - "Typical. Next time you'll be fully prepared, and it won't rain a drop."
  zh:
    say: ["回家路上淋成落汤鸡", "没带伞偏偏下大雨", "被路过的车溅了一身水", "鞋里全是水", "刚晾的衣服全被雨淋了", "半路遇上暴雨，湿透了"]
    reply:
    - "这雨真会挑时候。有地方弄干吗？"
    - "湿答答的最烦人了，喝点热的缓一缓。"
    - "总是这样，等你下回准备齐全，它又不下了。"
house-pests:
  mood: disgusted
  act: mishap
  en:
    say: ["there's a cockroach in my kitchen", "we've got mice", "found ants all over the counter", "There's mould growing on the bathroom ceiling.", "weevils in my rice, yuck", "something's been leaving droppings in the cupboard"]
    reply:
    - "Ugh, nobody wants to find that at home. Is this the first time?"
    - "Horrible, but common and fixable. Finding where it starts matters more than cleaning up what you see."
    - "That makes the skin crawl. If you rent, take a photo and tell the landlord."
  zh:
    say: ["厨房里有蟑螂", "家里进老鼠了", "台面上爬满了蚂蚁", "卫生间天花板发霉了", "米里生虫了，好恶心", "柜子里发现了老鼠屎"]
    reply:
    - "在家看到这个真膈应。是头一回吗？"
    - "恶心归恶心，能治。找到源头比光清理表面管用。"
    - "想想都起鸡皮疙瘩。是租的房子就拍照告诉房东。"
mosquitoes:
  mood: angry
  act: annoyed
  en:
    say: ["there's a mosquito in my room", "I've been bitten all over", "these bites are so itchy", "Mosquitoes always go for me.", "a mozzie kept whining in my ear all night", "got eaten alive by midges"]
    reply:
    - "So small, and so good at ruining things. Have you had any revenge?"
    - "Something cold on a bite helps more than scratching, and a fan makes it harder for them to land."
    - "Some people really do attract them more. It's a rotten kind of popularity."
  zh:
    say: ["屋里有只蚊子", "被咬了一身包", "蚊子包痒死了", "蚊子专门叮我", "蚊子在耳边嗡了一晚上", "出去一趟喂饱了蚊子"]
    reply:
    - "个头不大，真能折腾人。报仇了没有？"
    - "叮了冷敷比挠管用，开着风扇它们也不好靠近。"
    - "有的人确实更招蚊子，这种人气不要也罢。"
parking-trouble:
  mood: angry
  act: annoyed
  en:
    say: ["I can't find anywhere to park", "been circling for a space for twenty minutes", "someone's taken my parking spot", "A van has blocked me in.", "parking round here is a nightmare", "my neighbour keeps parking across my drive"]
    reply:
    - "Parking can take more out of you than the drive. Is it always like that there?"
    - "That's maddening, especially with somewhere to be. Is it making you late?"
    - "Few things fray a temper faster. Have a good grumble once the handbrake's on."
  zh:
    say: ["找不到停车位", "绕了二十分钟没地方停", "我的车位被人占了", "车被别人堵住出不去", "这附近停车太难了", "邻居老把车停我家门口"]
    reply:
    - "停车比开车还累。那边一直这样吗？"
    - "有事的时候碰上最上火。耽误你了吗？"
    - "这事最磨脾气，等车停稳了尽管吐槽。"
air-bad:
  mood: angry
  act: annoyed
  en:
    say: ["the air is awful today", "so smoggy I can't see across the road", "there's a dust storm outside", "The pollution here is getting to me.", "can't open the windows because of the smoke haze", "air quality is terrible again"]
    reply:
    - "It's wearing when even fresh air is off the menu. Can you stay in for the worst of it?"
    - "Keep hard exercise indoors, and a well-fitting N95 or FFP2 mask helps outside."
    - "That makes a whole day feel grimy. Does it get to your throat?"
  zh:
    say: ["今天空气太差了", "雾霾大得看不清对面", "外面刮沙尘暴了", "这边污染真让人受不了", "外面灰蒙蒙的，窗都不敢开", "空气质量又爆表了"]
    reply:
    - "连口好空气都没有，真憋闷。能少出门吗？"
    - "先别在外面剧烈运动，出门戴个贴合的N95。"
    - "这种天整个人都不清爽。嗓子难受吗？"
weather-grey:
  mood: neutral
  en:
    say: ["it's cloudy today", "bit grey out", "it's foggy this morning", "The weather can't make up its mind.", "overcast but dry here", "a mild, dull sort of day"]
    reply:
    - "The sky's keeping its options open. Does that change your plans?"
    - "Not every day can be a postcard. Do you mind that sort of weather?"
    - "It's good weather for getting on with things without feeling you're missing out."
  zh:
    say: ["今天是阴天", "外面天阴阴的", "早上有雾", "这天一会儿阴一会儿晴", "多云，没下雨", "今天不冷不热，就是没太阳"]
    reply:
    - "老天还没拿定主意呢。影响你的安排吗？"
    - "这种天有人嫌闷，有人觉得舒服。你呢？"
    - "正适合安心做点事，不用觉得辜负了好天气。"
weather-turning-cold:
  mood: neutral
  en:
    say: ["it's getting colder here", "had to get my winter coat out", "we put the heating on for the first time", "There was frost this morning.", "the temperature's dropped overnight", "time for the thick duvet"]
    reply:
    - "Soup season, then. Do you welcome it or hold out as long as you can?"
    - "Check last year's coat pockets. There's sometimes a small fortune in there."
    - "The first proper chill always takes people by surprise. What's your way of keeping cosy?"
  zh:
    say: ["这两天降温了", "把羽绒服翻出来了", "家里开始供暖了", "早上地上有霜了", "一夜之间就入冬了", "该穿秋裤了"]
    reply:
    - "到喝热汤的季节了。你怕冷吗？"
    - "翻厚衣服时摸摸口袋，说不定有去年的惊喜。"
    - "天一凉，被窝的吸引力就翻倍了，出门多穿一件。"
errand-groceries:
  mood: neutral
  act: did
  en:
    say: ["just did the weekly food shop", "I picked up some milk and bread", "got back from the supermarket", "I bought vegetables at the market this morning.", "stocked up the fridge", "popped to the corner shop for eggs"]
    reply:
    - "Did you come back with only what you went for? Hardly anyone does."
    - "That's one job off the list. What are you going to make?"
    - "The thing you forgot usually announces itself just as you've unpacked."
  zh:
    say: ["刚买完一周的菜", "顺路买了牛奶和面包", "从超市回来了", "早上去菜市场转了一圈", "把冰箱填满了", "下楼买了点鸡蛋"]
    reply:
    - "只买了打算买的吗？能做到的人可不多。"
    - "又办完一件事。准备做点什么吃？"
    - "忘买的那样，一般都是到家才想起来。"
errand-parcel-waiting:
  mood: neutral
  act: doing
  en:
    say: ["I'm waiting in for a delivery", "my parcel is due today", "off to collect a package", "I ordered something online last night.", "my order's out for delivery", "I keep checking the tracking on my parcel"]
    reply:
    - "A present from your past self. What did you order?"
    - "Is it something exciting or something sensible?"
    - "Half the pleasure of ordering things is knowing they're on the way."
  zh:
    say: ["在家等快递", "我的包裹今天到", "去驿站取个快递", "昨晚在网上下了个单", "快递显示正在派送", "一直在刷物流信息"]
    reply:
    - "这是前几天的自己送的礼物。买的什么？"
    - "是盼了很久的，还是过日子用的？"
    - "网购的快乐，一半都在拆开之前。"
errand-queue:
  mood: neutral
  act: doing
  en:
    say: ["I'm standing in a queue", "waiting my turn at the bank", "in line at the post office", "There are ten people ahead of me.", "queueing for a table", "waiting at the checkout"]
    reply:
    - "I can help with that, at least the boredom part. Is it moving?"
    - "The other line always looks quicker. What's the people-watching like?"
    - "Then we've got a few minutes. Tell me something about your day."
  zh:
    say: ["我在排队", "在银行等叫号", "在邮局排着呢", "前面还有十个人", "在饭店门口等位", "排队等结账"]
    reply:
    - "那我陪你打发会儿时间。队伍动得快吗？"
    - "别的队永远看着更快。周围有什么好玩的？"
    - "正好有几分钟空，说说今天过得怎么样。"
waiting-for-someone:
  mood: neutral
  act: doing
  en:
    say: ["I'm waiting for my friend to turn up", "got here early so I'm killing time", "my sister's running late so I'm just sitting here", "Waiting for my husband to get ready.", "parked outside waiting to pick someone up", "I'm the first one here"]
    reply:
    - "Somebody has to be the punctual one. Is it usually you?"
    - "A few spare minutes, free of charge. What's the plan once you're all together?"
    - "\"Five minutes away\" is a very flexible unit. I'll keep you company."
  zh:
    say: ["我在等朋友", "到早了，打发下时间", "我姐还没到，我先坐会儿", "在等老婆收拾好出门", "在楼下等着接人", "我是第一个到的"]
    reply:
    - "总得有人先到。平时也是你等别人吗？"
    - "白捡几分钟空闲。人齐了准备干什么？"
    - "“马上到”可是个弹性很大的说法，我陪你等。"
haircut-got:
  mood: neutral
  act: did
  en:
    say: ["I had my hair cut", "just back from the barber", "I dyed my hair", "I've got a new hairstyle.", "had a trim this afternoon", "got a perm at the weekend"]
    reply:
    - "Are you pleased with it, or still getting used to the mirror?"
    - "The real test comes after the first wash. Has anyone noticed yet?"
    - "It's one of the quickest ways to feel like a slightly new person."
  zh:
    say: ["我剪头发了", "刚从理发店回来", "我染了个头发", "换了个新发型", "下午去修了修头发", "周末去烫了头"]
    reply:
    - "满意吗，还是照镜子还有点不习惯？"
    - "洗过一次才见真章。有人发现了吗？"
    - "想换个心情，弄头发是最快的办法。"
haircut-bad:
  mood: sad
  act: disappointed
  en:
    say: ["I hate my new haircut", "the barber took off way too much", "my hair dye came out the wrong colour", "I asked for a trim and got butchered.", "my fringe is a disaster", "don't want to go out with this awful haircut"]
    reply:
    - "Oh no, and you have to wear it everywhere. What had you been hoping for?"
    - "It often looks better after a wash and a week. Many salons will also adjust it if you ask."
    - "That's upsetting. For what it's worth, nobody else has the picture you were comparing it with."
  zh:
    say: ["新发型丑哭了", "理发师给我剪太短了", "头发颜色染翻车了", "说好修一点，结果剪掉一大截", "刘海剪毁了", "头发剪坏了不想出门"]
    reply:
    - "还得天天顶着，真郁闷。你本来想要什么样的？"
    - "洗两次、过一周常会顺眼些，也可以回店里让人调整。"
    - "难受很正常，不过别人不知道你原本想要的样子，没那么明显。"
clothes-new:
  mood: neutral
  act: got
  en:
    say: ["I bought a new coat", "got some new trainers", "picked up a dress for the summer", "I'm wearing my new jumper today.", "treated myself to a pair of boots", "got new glasses"]
    reply:
    - "Nice. Is it your usual style or a bit of a departure?"
    - "Did you go looking, or was it love at first sight?"
    - "Something new to wear can lift a very ordinary Tuesday."
  zh:
    say: ["我买了件新外套", "入手了一双运动鞋", "买了条夏天的裙子", "今天穿了新毛衣", "给自己添了双靴子", "新配了一副眼镜"]
    reply:
    - "不错呀。是平时的风格，还是换了个路子？"
    - "是专门去买的，还是一眼看上的？"
    - "身上有样新东西，普通的一天也精神点。"
clothes-what-to-wear:
  mood: neutral
  act: undecided
  en:
    say: ["I don't know what to wear", "full wardrobe and nothing to put on", "can't choose between two outfits", "I've changed clothes three times already.", "not sure how smart to dress", "trying to pick an outfit for tomorrow"]
    reply:
    - "Start with the shoes you can bear all day and work upwards. What's the occasion?"
    - "Go with whatever you won't have to keep adjusting. Comfortable tends to look confident."
    - "The first thing you thought of is often the winner. What was it?"
  zh:
    say: ["不知道穿什么", "一柜子衣服没一件能穿的", "两套衣服选不出来", "已经换了三身了", "拿不准要不要穿正式点", "在想明天穿哪套"]
    reply:
    - "先定一双走着舒服的鞋，再往上配。是什么场合？"
    - "选不用老去整理的那身，自在就显精神。"
    - "最后赢的往往是最先想到的那套。是哪套？"
decluttering:
  mood: neutral
  act: doing
  en:
    say: ["I'm having a big clear-out", "took three bags to the charity shop", "sorting through the loft", "I'm selling my old stuff online.", "getting rid of clothes I never wear", "trying to own fewer things"]
    reply:
    - "It's amazing what a home quietly collects. What's been hardest to part with?"
    - "Found anything you'd forgotten you owned?"
    - "Get it out of the door quickly, before it talks its way back in."
  zh:
    say: ["我在断舍离", "清出三大袋旧东西", "在清理储藏室", "把闲置挂到闲鱼上了", "在处理不穿的衣服", "想让家里东西少一点"]
    reply:
    - "不收拾不知道家里攒了这么多。哪样最舍不得？"
    - "有没有翻出早忘了的宝贝？"
    - "决定不要的就赶紧送出门，不然又捡回来了。"
routine-shower-bath:
  mood: neutral
  act: did
  en:
    say: ["just got out of the shower", "I'm about to have a bath", "soaking my feet", "I'm drying my hair.", "had a long hot bath", "washed and in my pyjamas"]
    reply:
    - "Warm water fixes a surprising number of things. What's next for you?"
    - "Some people get their best ideas that way. Does it work for you?"
    - "It's one of the cheaper luxuries, and hard to beat."
  zh:
    say: ["刚洗完澡", "准备去泡个澡", "正在泡脚", "在吹头发", "冲了个热水澡", "洗漱完换上睡衣了"]
    reply:
    - "热水能解不少乏。接下来干点啥？"
    - "有人就这会儿灵感最多，你也是吗？"
    - "不花什么钱的享受里，这个得排前几名。"
routine-nap:
  mood: neutral
  act: did
  en:
    say: ["I had a nap", "dozed off on the sofa", "just woke from an afternoon snooze", "I always have forty winks after lunch.", "meant to rest my eyes and slept two hours", "had a quick lie-down"]
    reply:
    - "Do you wake from those refreshed, or unsure what year it is?"
    - "Twenty minutes is said to be ideal, though naps rarely read the instructions."
    - "Sometimes the body just calls a meeting. Does it affect your night?"
  zh:
    say: ["我睡了个午觉", "在沙发上眯着了", "午睡刚醒", "每天吃完午饭都要眯一会儿", "本想闭闭眼，结果睡了两小时", "刚打了个盹"]
    reply:
    - "你醒来是神清气爽，还是不知道今夕何夕？"
    - "都说二十分钟刚好，可一睡着就由不得人了。"
    - "困了就歇，挺好。会影响晚上睡吗？"
routine-early-riser:
  mood: neutral
  act: habit
  en:
    say: ["I get up at five every day", "I'm a morning person", "I'm always up before everyone else", "I wake at six without an alarm.", "early to bed and early to rise, that's me", "I like being up at dawn"]
    reply:
    - "You get the world before it's been used. What do you do with the quiet?"
    - "Were you always like that, or did life train you?"
    - "By the time some people surface, you've had half a day."
  zh:
    say: ["我每天五点起床", "我习惯早起", "家里总是我第一个起", "不用闹钟六点准醒", "我一向早睡早起", "喜欢天刚亮就起来"]
    reply:
    - "一天里最清静的时候归你了。一般拿来做什么？"
    - "是天生的，还是后来练出来的？"
    - "别人刚睁眼，你都过了小半天了。"
routine-radio-news:
  mood: neutral
  act: habit
  en:
    say: ["I always have the radio on", "I read the paper over breakfast", "I watch the evening news every day", "I listen to audiobooks while I potter.", "I keep the telly on in the background", "the radio's been on all morning"]
    reply:
    - "It gives the day a bit of a soundtrack and a shape. Anything caught your attention lately?"
    - "Are you loyal to one favourite, or do you hop about?"
    - "Those small rituals are the ones you miss most when you're away."
  zh:
    say: ["我平时总开着收音机", "每天早饭时看报纸", "天天准时看新闻联播", "干活的时候爱听评书", "电视一直开着当背景音", "听了一上午广播"]
    reply:
    - "有这么个习惯，日子就有节奏。最近有什么有意思的内容？"
    - "你是认准一个，还是换着来？"
    - "这种小习惯平时不觉得，一断就像少了点什么。"
routine-scrolling:
  mood: neutral
  act: doing
  en:
    say: ["just scrolling on my phone", "lying on the sofa watching short videos", "browsing random stuff online", "I've fallen down a Wikipedia hole.", "looking at memes", "flicking through social media"]
    reply:
    - "Found anything worth passing on?"
    - "It starts with one thing and ends somewhere very odd. Where have you got to?"
    - "Well, you've reached the bit of the screen that asks how you are."
  zh:
    say: ["在刷手机", "躺沙发上刷短视频", "在网上随便逛逛", "查个东西结果越看越远", "在看搞笑图", "在翻朋友圈"]
    reply:
    - "刷到什么值得分享的了吗？"
    - "一开始只想看一眼，后来就不知道到哪儿了。现在看到啥了？"
    - "那正好歇歇手指，跟我聊两句。"
routine-evening-stroll:
  mood: neutral
  act: did
  en:
    say: ["went for a stroll after dinner", "I took a walk round the block", "had a wander in the park", "I walked home the long way.", "just been out for some fresh air", "had a little walk by the river"]
    reply:
    - "Did you notice anything you usually miss?"
    - "A short walk sorts out more thoughts than it has any right to. How was it out there?"
    - "Walking with no hurry is one of the better uses of half an hour."
  zh:
    say: ["吃完饭出去溜达了一圈", "在小区里走了走", "去公园转了转", "今天绕远路走回家的", "刚出去透了透气", "沿着河边遛了个弯"]
    reply:
    - "路上有没有看到平时没留意的东西？"
    - "走一走，脑子也跟着松快了。外面舒服吗？"
    - "不赶时间地走走，这半小时花得值。"
sitting-outside:
  mood: neutral
  act: doing
  en:
    say: ["I'm sitting on the balcony", "on a park bench watching the world go by", "sat out in the garden", "I'm just looking out of the window.", "sitting in a cafe people-watching", "out on the porch for a bit"]
    reply:
    - "Lend me your eyes for a second. What can you see?"
    - "That counts as doing something, in my book. What can you hear from there?"
    - "No need to make it productive. I'm happy to sit in."
  zh:
    say: ["我在阳台上坐着", "坐在公园长椅上看人来人往", "在院子里晒太阳", "正看着窗外发呆", "在咖啡馆坐着看街景", "在门口坐会儿乘凉"]
    reply:
    - "借你的眼睛用一下，眼前都有什么？"
    - "这也算正经事。那儿能听到什么声音？"
    - "什么都不干也挺好，我陪你坐会儿。"
home-alone-tonight:
  mood: neutral
  act: doing
  en:
    say: ["I've got the house to myself", "everyone's out tonight", "my wife's away for a few days", "The kids are at their grandparents'.", "my flatmates have all gone home for the weekend", "just me at home today"]
    reply:
    - "So you're in charge of the remote and the menu. Is it peaceful or a bit too quiet?"
    - "What do you do that you only do when nobody's in?"
    - "A home sounds quite different with one person in it."
  zh:
    say: ["今天家里就我一个", "家里人都出去了", "老婆出差几天", "孩子送去奶奶家了", "室友周末都回家了", "今晚我一个人在家"]
    reply:
    - "那吃什么看什么都你说了算。是自在还是有点冷清？"
    - "有什么事是你一个人在家才会干的？"
    - "只剩一个人的时候，屋里的动静都不一样了。"
packed-lunch:
  mood: neutral
  act: habit
  en:
    say: ["I take a packed lunch to work", "I meal prep on Sundays", "making tomorrow's lunchbox", "I batch cook for the week.", "I bring leftovers to the office", "doing the sandwiches for the morning"]
    reply:
    - "That's a kindness to your future self. What's your reliable favourite?"
    - "It saves a small fortune. Do you mind eating the same thing twice?"
    - "The hardest step is remembering to take it out of the fridge."
  zh:
    say: ["我每天带饭上班", "周日会把一周的菜备好", "在准备明天的便当", "一次做好几天的饭", "中午吃自己带的饭", "晚上多炒点明天带"]
    reply:
    - "省钱又合口味。你最常带什么？"
    - "挺会过日子的。连着吃一样的会腻吗？"
    - "最难的一步，是出门时记得从冰箱里拿。"
canteen-meal:
  mood: neutral
  act: habit
  en:
    say: ["I eat in the canteen most days", "heading to the cafeteria", "school dinners are the same every week", "We have a staff canteen.", "had lunch in the dining hall", "seeing what the canteen's got today"]
    reply:
    - "Every canteen has one dish worth queueing for. What's yours?"
    - "No cooking and no washing-up counts for a lot. How's the food?"
    - "Being on good terms with whoever holds the ladle is a valuable life skill."
  zh:
    say: ["我平时都吃食堂", "准备去食堂打饭", "学校食堂每周都是那几样", "我们单位有食堂", "中午在食堂吃的", "去看看食堂今天有什么"]
    reply:
    - "每个食堂都有一道值得排队的菜。你们那儿是什么？"
    - "不用做也不用洗碗，挺省心。味道怎么样？"
    - "跟打菜的师傅处好关系，可是门重要的学问。"
forgot-to-eat:
  mood: neutral
  en:
    say: ["I haven't had lunch yet", "I forgot to eat today", "I usually skip breakfast", "I've only had coffee so far.", "worked straight through dinner", "no time to eat today"]
    reply:
    - "Even something small would help keep you going. What's easy to get?"
    - "Hunger has a way of turning up disguised as a bad mood. Does that happen to you?"
    - "A banana or some nuts within reach can rescue that kind of day."
  zh:
    say: ["我还没吃午饭", "今天忙得忘了吃饭", "我一般不吃早饭", "到现在只喝了杯咖啡", "晚饭没顾上吃", "今天没空吃东西"]
    reply:
    - "多少垫一口也好。手边有什么方便吃的？"
    - "饿过头容易没精神还心烦。你会这样吗？"
    - "身边备点香蕉、坚果，顾不上时能救个急。"
cutting-caffeine-sugar:
  mood: neutral
  act: plan
  en:
    say: ["I'm cutting down on coffee", "trying to give up sugar", "no fizzy drinks for me this month", "I'm trying to drink more water.", "I've stopped snacking at night", "switching to decaf"]
    reply:
    - "Small changes like that add up. What prompted it?"
    - "Swapping tends to be easier than simply stopping. What time of day is hardest?"
    - "The first week or so is usually the awkward bit, and one slip doesn't undo it."
  zh:
    say: ["我在少喝咖啡", "最近在戒糖", "这个月不喝奶茶了", "在努力多喝水", "我把夜宵戒了", "打算把可乐换成白开水"]
    reply:
    - "小改变攒起来也不小。怎么想起来的？"
    - "找个替代的比硬忍容易。一天里什么时候最难坚持？"
    - "头几天最别扭，偶尔破一次功也不算白费。"
personality-introvert:
  mood: neutral
  en:
    say: ["I'm an introvert", "I'm quite a quiet person", "I prefer small groups to parties", "I'm more of a listener than a talker.", "I'm a homebody", "it takes me a while to warm up to people"]
    reply:
    - "Quiet people tend to notice a lot. What's your ideal way to spend an evening?"
    - "No need to be loud here. Is there a subject that gets you talking?"
    - "It's useful knowing what suits you. It saves a lot of evenings spent eyeing the door."
  zh:
    say: ["我比较内向", "我是i人", "比起聚会我更喜欢两三个人", "我平时听得多说得少", "我挺宅的", "我这人比较慢热"]
    reply:
    - "安静的人往往看得细。你理想的晚上怎么过？"
    - "在这儿不用热闹。有什么话题能让你打开话匣子？"
    - "知道什么适合自己挺好，能省下不少硬撑的场合。"
personality-extrovert:
  mood: neutral
  en:
    say: ["I'm an extrovert", "I'll talk to anyone", "I get my energy from being around people", "I'm the chatty one in my family.", "I'm always the one organising get-togethers", "I'm a very sociable person"]
    reply:
    - "Then we should get on. Who's the most interesting person you've met lately?"
    - "Every group needs someone who starts things. How do you do with a day alone?"
    - "People like you are the reason a lot of shy people have friends."
  zh:
    say: ["我性格很外向", "我是e人", "人越多我越来劲", "我跟谁都能聊起来", "每次聚会都是我张罗", "我是个自来熟"]
    reply:
    - "那咱们肯定聊得来。最近认识了什么有意思的人？"
    - "每个圈子都少不了带头的。让你独处一天受得了吗？"
    - "好多内向的人有朋友，全靠你这样的人主动。"
people-pleaser:
  mood: sad
  en:
    say: ["I always put everyone else first", "I'm such a people pleaser", "I said yes again when I didn't want to", "I apologise for everything.", "everyone leans on me and nobody asks how I am", "tired of being the one who keeps everyone happy"]
    reply:
    - "That's a tiring way to be kind. What would you like, if nobody else had to be considered?"
    - "Your needs belong on the list too. \"Let me get back to you\" can buy room to find out what they are."
    - "Well, here's a turn that's just for you. How are you really?"
  zh:
    say: ["我总是先顾别人", "我是讨好型人格", "明明不愿意又答应了", "我动不动就道歉", "大家都找我诉苦，没人问我好不好", "老是照顾所有人的情绪，好累"]
    reply:
    - "这样对人好，太耗自己了。不考虑别人的话，你想要什么？"
    - "你的感受也算数。先说句“我想想”，给自己留点余地。"
    - "那这会儿只说你。你最近到底过得怎么样？"
language-used-it:
  mood: happy
  act: achievement
  en:
    say: ["I had my first real conversation in Spanish", "I ordered in French and they understood me", "watched a whole episode without subtitles", "I understood a joke in my second language!", "I chatted to a native speaker and kept up", "finished my first book in a foreign language"]
    reply:
    - "That's the moment all the practice was for! How did it feel?"
    - "Wonderful. It's stopped being homework and started being a language."
    - "Well done! Was there a word you were surprised to find you knew?"
  zh:
    say: ["我第一次用英语跟人聊下来了", "用日语点菜对方听懂了", "不看字幕看完了一整集", "我居然听懂外语笑话了！", "跟外国人聊天全跟上了", "读完了第一本英文原版书"]
    reply:
    - "学了那么久，等的就是这一刻！什么感觉？"
    - "太棒了，它不再是功课，真成了能用的东西。"
    - "厉害！有没有哪个词，你都没想到自己会？"
language-shy-speaking:
  mood: fearful
  act: worry
  en:
    say: ["I can read English but I'm scared to speak it", "my mind goes blank when I try to talk in French", "I'm embarrassed about my accent", "Native speakers talk too fast and I panic.", "afraid of making mistakes when I speak a foreign language", "I freeze whenever someone answers me in German"]
    reply:
    - "That's very common, and most listeners care about your meaning far more than your mistakes. Where do you need it most?"
    - "Learn \"could you say that more slowly?\" by heart. Having a rescue line takes off a lot of pressure."
    - "Try describing your day aloud when you're alone. Your mouth needs practice without an audience."
  zh:
    say: ["英语能看懂就是不敢说", "一开口说外语脑子就空白", "怕别人笑我的口音", "外国人说太快我就慌", "说外语总怕出错", "学了十几年还是哑巴英语，不敢开口"]
    reply:
    - "很多人都这样，其实对方在意的是意思，不是对错。你最常在哪儿用到？"
    - "先把“请说慢一点”练熟，有句救场的话就不那么慌。"
    - "没人的时候自言自语讲讲今天的事，先让嘴习惯起来。"
driving-new-nervous:
  mood: fearful
  act: worry
  en:
    say: ["I've got my licence but I'm scared to drive", "motorways terrify me", "I panic about parallel parking", "First time driving on my own tomorrow and I'm nervous.", "I haven't driven in years and I've lost my nerve", "I get so tense driving at night"]
    reply:
    - "Confidence comes from lots of dull, easy trips. Could you practise somewhere familiar at a quiet time?"
    - "Plenty of drivers feel that. A refresher lesson on just the scary part can help a lot."
    - "Take the time you need, whoever's behind you. Which moment makes you tense up most?"
  zh:
    say: ["有驾照但不敢上路", "我不敢开高速", "一到侧方停车就慌", "明天第一次自己开车，好紧张", "好几年没摸车，不敢开了", "晚上开车特别紧张"]
    reply:
    - "胆子是一趟趟开出来的。能先挑人少的熟路练练吗？"
    - "不少人都这样，找个陪练专练最怕的那项很管用。"
    - "后车再催也按自己的节奏来。你最怵的是哪一下？"
two-wheel-commute:
  mood: neutral
  act: habit
  en:
    say: ["I cycle to work", "I get around on an e-bike", "I walk to the office every day", "I ride a scooter to college.", "I don't have a car, I bike everywhere", "it's a fifteen minute walk to work"]
    reply:
    - "That's a nice buffer between home and everything else. What's the route like?"
    - "You must know every bump on the way. What do you do when it pours?"
    - "You get to notice the seasons changing, which people in tunnels miss."
  zh:
    say: ["我骑自行车上班", "平时出门骑电动车", "每天走路去单位", "我骑小电驴上学", "没买车，去哪儿都骑共享单车", "走十五分钟就到公司"]
    reply:
    - "路上这一段正好换换脑子。沿途怎么样？"
    - "哪儿有个坑你估计都清楚。下大雨怎么办？"
    - "一路能看到四季变化，这是坐地铁没有的。"
ordinary-day:
  mood: neutral
  act: did
  en:
    say: ["today was pretty ordinary", "same old routine today", "just work, dinner and telly", "Nothing special happened today.", "a normal sort of day really", "went to work, came home, that's about it"]
    reply:
    - "Ordinary days are underrated. What was the best five minutes of it?"
    - "No news can be restful. Did you eat anything good?"
    - "Most of life is made of those. Tell me one small thing you noticed."
  zh:
    say: ["今天过得挺平常", "今天还是老一套", "上班、吃饭、看电视，就这样", "今天没发生什么特别的", "普普通通的一天", "两点一线，又是一天"]
    reply:
    - "平平常常也挺好。今天最舒服的是哪五分钟？"
    - "没事就是好事。吃了什么好吃的没？"
    - "日子大多是这样的，说件你留意到的小事吧。"
busy-day-ahead:
  mood: neutral
  act: plan
  en:
    say: ["I've got a full day tomorrow", "lots of errands to run today", "my diary's packed this week", "I'm writing my to-do list.", "a few things to get through this afternoon", "planning out my week"]
    reply:
    - "What's the one thing that would make the rest feel like a bonus?"
    - "Leave a gap or two, as something always runs over. What's first?"
    - "Put something easy at the top, just for the pleasure of crossing it off."
  zh:
    say: ["明天安排得挺满", "今天有好几件事要跑", "这周日程排满了", "我在列待办清单", "下午还有几件事要办", "在计划这周的安排"]
    reply:
    - "哪一件办完了，你心里就踏实大半？"
    - "中间留点空，总有事会超时。先办哪件？"
    - "开头放件容易的，划掉的时候特别有劲。"
job-architect:
  mood: neutral
  act: job
  en:
    say: ["I'm an architect", "I design buildings", "I work in town planning", "I'm a landscape architect.", "I work at an architecture practice", "I draw up plans for houses"]
    reply:
    - "I don't suppose you can walk down a street without redesigning it. Which place do you wish you'd thought of?"
    - "How much of the first sketch usually survives the budget?"
    - "It must be odd and wonderful to walk through something that began in your head."
  zh:
    say: ["我是建筑师", "我是做建筑设计的", "我做城市规划", "我是景观设计师", "在设计院上班", "我的工作是给房子画图纸"]
    reply:
    - "走在街上都忍不住想改两笔吧。你最欣赏哪儿的设计？"
    - "最初的草图，过完预算一般还剩多少？"
    - "走进自己画出来的地方，那感觉一定很奇妙。"
job-market-stall:
  mood: neutral
  act: job
  en:
    say: ["I run a market stall", "I sell fruit and veg at the market", "I've got a food van", "I'm a street vendor.", "I sell flowers from a stand by the station", "I trade at the night market"]
    reply:
    - "You must be able to read a customer from ten paces. What sells best?"
    - "All that setting up before anyone's bought a thing. Do you have your regulars?"
    - "You probably know more about the neighbourhood than the local paper does."
  zh:
    say: ["我是摆摊的", "在菜市场卖菜", "我有辆小吃车", "我是卖早点的", "在车站边上摆摊卖花", "我在夜市有个摊位"]
    reply:
    - "来的人买不买，你一眼就看得出吧。什么最好卖？"
    - "出摊收摊都是力气活。老主顾多吗？"
    - "这一片的新鲜事，估计数你知道得最早。"
first-pay:
  mood: happy
  act: achievement
  en:
    say: ["I got my first ever pay cheque", "my first wages came in", "made my first sale today!", "I got my first paying customer.", "someone actually paid for my artwork", "earned my own money for the first time"]
    reply:
    - "Congratulations! No later money feels quite like the first. What will you do with it?"
    - "Somebody valued your work enough to pay for it. Who have you told?"
    - "That's a proper milestone. Keep a screenshot, you'll like finding it one day."
  zh:
    say: ["我领到人生第一份工资了", "第一个月的薪水到账了", "今天开了第一单！", "有了第一个付费客户", "居然有人花钱买我的画", "头一回自己挣到钱"]
    reply:
    - "恭喜！第一笔的感觉，以后多少都比不了。打算怎么花？"
    - "你的劳动有人认可了。告诉谁了吗？"
    - "值得纪念，截个图留着，以后翻到还会笑。"
renovation-dragging:
  mood: angry
  act: annoyed
  en:
    say: ["the builders haven't turned up again", "our renovation is months behind", "I'm sick of living in dust with no kitchen", "The contractor did a shoddy job.", "the building work has gone way over budget", "the tiler botched it and won't come back"]
    reply:
    - "It's hard to relax when home is the problem. How much is left to do?"
    - "Photograph everything, and get the outstanding jobs and dates in writing before the final payment."
    - "That wears anyone down. What explanation are you getting?"
  zh:
    say: ["装修师傅今天又没来", "装修拖了好几个月了", "家里装修到处是灰，受够了", "装修公司活干得太糙", "装修预算超了一大截", "瓷砖贴坏了，工人还不肯返工"]
    reply:
    - "家里的事不落定，人就没法安生。还差多少？"
    - "问题都拍下来，整改项和日期写清楚，验收了再付尾款。"
    - "这事最磨人了。对方怎么解释的？"
