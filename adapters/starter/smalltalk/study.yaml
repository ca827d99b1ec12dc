# Small talk scenes about school, university and learning, in English and Chinese. Model-written.
study-at-university:
  mood: neutral
  act: study
  en:
    say: ["I'm a university student", "i'm in college", "I'm at uni.", "I'm doing my degree at the moment", "second year undergrad here", "I'm a full-time student at university"]
    reply:
    - "What are you studying, and is it what you expected?"
    - "What's been the best class so far?"
    - "So much of university happens between the lectures. I'd like to hear how you're finding it."
  zh:
    say: ["我是大学生", "我在上大学", "我在读本科。", "目前大学在读", "我今年大二", "我还在念大学呢"]
    reply:
    - "学的什么专业，跟当初想的一样吗？"
    - "到现在为止，哪门课最有意思？"
    - "大学里好多收获都在课堂外，说说你的大学生活吧。"
study-at-school:
  mood: neutral
  act: study
  en:
    say: ["I'm in high school", "i'm still at school", "I'm a secondary school student.", "I'm in tenth grade", "i'm in middle school", "I'm in sixth form"]
    reply:
    - "Which subject do you look forward to most?"
    - "What's the best part of your school day?"
    - "Switching subjects every hour is more than most adults could manage."
  zh:
    say: ["我是高中生", "我还在上中学", "我是一名初中生。", "我今年高一", "我读初二", "我在念高中"]
    reply:
    - "这么多科目里，你最喜欢哪一门？"
    - "在学校的一天，你最盼着什么时候？"
    - "一天换着学那么多门课，好多大人都未必扛得住。"
study-postgraduate:
  mood: neutral
  act: study
  en:
    say: ["I'm doing a PhD", "i'm a grad student", "I'm studying for a master's.", "I'm a doctoral researcher", "in graduate school at the moment", "I'm a postgrad"]
    reply:
    - "How would you explain your topic to someone at a bus stop?"
    - "What made you want to go deeper into your subject?"
    - "That's the stage where you find out how much nobody knows yet."
  zh:
    say: ["我在读博", "我是研究生", "我在读硕士。", "博士在读", "目前在读研", "我今年研二"]
    reply:
    - "要是用一句话讲给外行听，你研究的是什么？"
    - "当初是什么让你想继续深造的？"
    - "读到这一步才会发现，没人知道答案的问题原来这么多。"
study-computing:
  mood: neutral
  act: study
  en:
    say: ["I study computer science", "i'm a CS major", "I'm doing a degree in software engineering.", "studying computing at uni", "my major is IT", "I'm a computer science student"]
    reply:
    - "So I'm more or less your homework. Which part do you enjoy most?"
    - "Do you prefer the theory or building things?"
    - "A small project of your own often teaches what the lectures can't."
  zh:
    say: ["我是学计算机的", "我的专业是计算机科学", "我在读软件工程。", "大学学的计算机", "我读信息技术专业", "计算机系学生一枚"]
    reply:
    - "那我差不多算你的课后作业了。你最喜欢哪个方向？"
    - "你更喜欢理论，还是动手写东西？"
    - "自己做个小项目，常常能学到课上学不到的东西。"
study-medicine:
  mood: neutral
  act: study
  en:
    say: ["I'm studying medicine", "i'm a med student", "I'm at medical school.", "training to be a doctor", "I'm doing a nursing degree", "my degree is in clinical medicine"]
    reply:
    - "That's an enormous amount to hold in one head. What drew you to it?"
    - "Have you had much time with patients yet?"
    - "I hear the traditional side effect is suspecting you have everything in the textbook."
  zh:
    say: ["我是学医的", "医学生一枚", "我在读医学院。", "我在学医，以后当医生", "我读护理专业", "我的专业是临床医学"]
    reply:
    - "要背的书摞起来可不矮。你当初为什么想学这个？"
    - "你们开始接触病人了吗？"
    - "听说学医的都有个阶段，学到什么病就怀疑自己有什么病。"
study-law:
  mood: neutral
  act: study
  en:
    say: ["I'm studying law", "i'm a law student", "I'm at law school.", "doing a law degree", "my major is law", "studying to become a lawyer"]
    reply:
    - "Which area has caught your interest so far?"
    - "Has it made you harder to argue with?"
    - "Few subjects can hang so much on a single comma."
  zh:
    say: ["我是学法律的", "我是法学生", "我在读法学院。", "我的专业是法学", "大学念的法律", "我在学法，想当律师"]
    reply:
    - "学到现在，你对哪个部门法最感兴趣？"
    - "学了法以后，跟人讲道理是不是更有底气了？"
    - "一字之差结果就不同，这专业最练严谨。"
study-business:
  mood: neutral
  act: study
  en:
    say: ["I'm studying business", "i study economics", "I'm a finance major.", "doing a degree in management", "I'm at business school", "I'm an accounting student"]
    reply:
    - "Has it changed how you look at everyday prices?"
    - "Are you more drawn to the numbers or the people side?"
    - "Once you've learnt about opportunity cost, even a lie-in comes with a price tag."
  zh:
    say: ["我是学经济的", "我读工商管理", "我的专业是金融。", "我在读商科", "我在商学院念书", "我是会计专业的学生"]
    reply:
    - "学了这个，平时买东西会不会多想一层？"
    - "你更喜欢跟数字打交道，还是跟人？"
    - "学过机会成本以后，连睡个懒觉都像有了价格。"
study-humanities:
  mood: neutral
  act: study
  en:
    say: ["I'm studying history", "i'm an English major", "I study philosophy.", "doing a literature degree", "I'm a humanities student", "my degree is in the liberal arts"]
    reply:
    - "What's something you've read for it that stayed with you?"
    - "Is there a period or a writer you keep going back to?"
    - "Learning to read closely and argue well is useful nearly everywhere."
  zh:
    say: ["我是学历史的", "我读中文系", "我的专业是哲学。", "我在读文学专业", "我是文科生", "我学的是人文学科"]
    reply:
    - "读过的东西里，哪一本让你印象最深？"
    - "有没有哪个时代或哪位作者你特别着迷？"
    - "读得细、想得深、写得清楚，这本事到哪儿都用得上。"
study-science:
  mood: neutral
  act: study
  en:
    say: ["I'm studying physics", "i study chemistry", "I'm a biology major.", "doing an engineering degree", "I'm a science student", "my degree is in maths"]
    reply:
    - "What's the most surprising thing you've learnt so far?"
    - "Do you prefer the theory or putting it to work?"
    - "Long stretches of confusion, then one lovely click. That seems to be how those subjects go."
  zh:
    say: ["我是学物理的", "我读化学专业", "我的专业是生物。", "我是工科生", "我学理科", "我在数学系念书"]
    reply:
    - "学到现在，哪个知识最让你意外？"
    - "你更喜欢推理论，还是拿来解决实际问题？"
    - "琢磨半天突然想通的那一下，大概就是理工科的乐趣。"
study-psychology:
  mood: neutral
  act: study
  en:
    say: ["I'm studying psychology", "i'm a psych major", "I'm doing a psychology degree.", "psychology student here", "my subject at uni is psychology", "studying to be a psychologist"]
    reply:
    - "How often do people ask if you can read their minds?"
    - "Which finding has changed how you see people?"
    - "People arrive for the mysteries of the mind and get handed a statistics textbook."
  zh:
    say: ["我是学心理学的", "我的专业是心理学", "我在读应用心理。", "心理系学生一枚", "大学念的心理学", "我在学心理，想当咨询师"]
    reply:
    - "是不是总有人问你“猜猜我在想什么”？"
    - "哪个理论最改变你看人的方式？"
    - "好多人冲着人心去学，结果先迎来一本统计学。"
study-love-subject:
  mood: happy
  act: like
  en:
    say: ["I love my course", "i'm really enjoying my classes", "My lectures are fascinating this term.", "I really like what I'm studying", "had such an interesting lesson today", "school is actually fun at the moment"]
    reply:
    - "That makes the work so much lighter. What's caught your interest?"
    - "Wonderful! What's one thing you could teach me from it?"
    - "Being curious about what you have to learn anyway is a very good deal."
  zh:
    say: ["我很喜欢我的专业", "最近上课特别有意思", "这学期的课太精彩了。", "我真喜欢现在学的东西", "今天那节课听得好过瘾", "最近觉得上学挺好玩"]
    reply:
    - "有兴趣，学起来就轻松多了。哪部分最吸引你？"
    - "真好！挑一个有意思的讲给我听听？"
    - "要学的正好是喜欢的，这可太划算了。"
study-hate-school:
  mood: angry
  act: annoyed
  en:
    say: ["I hate school", "school sucks", "I'm so fed up with my classes.", "i can't stand going to school", "my lessons are so boring and pointless", "sick of studying"]
    reply:
    - "That's hard when you have to keep turning up. Is it the work or the people?"
    - "What's the part you'd scrap first?"
    - "You're allowed to be fed up with it. Tell me what a bad day there looks like."
  zh:
    say: ["我讨厌上学", "上学烦死了", "这些课我真是上够了。", "一点都不想去学校", "上课又无聊又没用", "学习学得好烦"]
    reply:
    - "不喜欢还得天天面对，是难熬。是功课烦，还是人的事？"
    - "要是能去掉一样，你最想去掉什么？"
    - "有烦的时候很正常，跟我说说最难熬的是哪一段。"
study-maths-struggle:
  mood: sad
  act: difficulty
  en:
    say: ["I'm bad at maths", "i just don't get math", "Maths makes me feel stupid.", "I'm really struggling with calculus", "algebra makes no sense to me", "my maths marks are terrible"]
    reply:
    - "Maths stacks up, so one missed step can make everything above it wobble. Where did it stop making sense?"
    - "Being stuck doesn't make you stupid. Which kind of problem trips you up most?"
    - "Try following a worked example, covering it and redoing it. The line where you stall is the thing to ask about."
  zh:
    say: ["我数学很差", "数学怎么都学不会", "一学数学就觉得自己笨。", "高数学得好吃力", "代数完全搞不懂", "我的数学成绩惨不忍睹"]
    reply:
    - "数学一环扣一环，漏一步后面就难。你从哪儿开始跟不上的？"
    - "卡住不等于笨。哪类题最让你头疼？"
    - "看懂例题后盖住答案重做，卡在哪一步，就专门去问那一步。"
study-falling-behind:
  mood: fearful
  act: worry
  en:
    say: ["I'm falling behind in class", "i can't keep up with my course", "Everyone else understands the lectures except me.", "worried about my grades slipping", "I'm lost in most of my lessons", "my coursework is piling up and I'm scared"]
    reply:
    - "More people feel that way than let on. Which subject is most pressing?"
    - "You don't have to catch up all at once. What's the first thing you got stuck on?"
    - "Tell a teacher now, with one specific question. They can usually point out what matters and what can wait."
  zh:
    say: ["我跟不上课了", "学习进度落下好多，好慌", "好像只有我听不懂课。", "成绩一直下滑，很担心", "上课像听天书", "功课越欠越多，怕补不上"]
    reply:
    - "有这种感觉的人比你想的多。哪一门最急？"
    - "不用一口气全补上。最先卡住的是哪儿？"
    - "带一个具体问题去找老师，顺便问问哪些是重点，能少走不少弯路。"
study-doing-homework:
  mood: neutral
  act: doing
  en:
    say: ["I'm doing my homework", "working on an assignment", "I'm studying at the library.", "just going over my notes", "i'm in the middle of some coursework", "taking a break from studying"]
    reply:
    - "What subject is it today?"
    - "Is it going smoothly or putting up a fight?"
    - "I'm happy to be the break, as long as I don't become the excuse."
  zh:
    say: ["我在写作业", "正在做功课", "我在图书馆自习。", "在看课堂笔记", "正写课程作业呢", "学习中途歇一会儿"]
    reply:
    - "今天在跟哪一科较劲？"
    - "进展顺利吗，有没有卡住的地方？"
    - "陪你歇会儿没问题，可别让我成了拖延的借口。"
study-too-much-homework:
  mood: sad
  act: overwhelmed
  en:
    say: ["I have so much homework", "drowning in assignments", "The homework never ends.", "i've got three essays due this week", "I'm exhausted from all this schoolwork", "up late again finishing homework"]
    reply:
    - "That's a lot to have hanging over you. What's due first?"
    - "No wonder you're worn down. Is there a quick one you could clear?"
    - "List it by deadline and look only at the top item. Some of it can just be good enough."
  zh:
    say: ["作业太多了", "快被作业淹没了", "作业怎么写都写不完。", "这周要交三篇作业", "功课多得累死了", "又得熬夜赶作业"]
    reply:
    - "一堆事压着，真够累的。哪个最先交？"
    - "辛苦了。有没有哪样能很快做完，先划掉一个？"
    - "按截止时间排一排，只盯最上面那个，不用样样都完美。"
study-exam-coming:
  mood: neutral
  act: worry
  en:
    say: ["I have an exam tomorrow", "got a test next week", "My finals are coming up.", "i'm revising for my exams", "it's exam season", "I'm sitting an exam soon"]
    reply:
    - "Good luck! What subject is up first?"
    - "How ready are you feeling?"
    - "Test yourself with the book shut, and get a proper sleep beforehand. Both beat one more reread."
  zh:
    say: ["我明天考试", "下周有个测验", "快期末考了。", "我在复习备考", "考试周到了", "马上要考试了"]
    reply:
    - "祝你顺利！先考哪一门？"
    - "复习得怎么样，心里有底吗？"
    - "合上书自测一遍，考前睡个好觉，比多翻一遍书管用。"
study-exam-nerves:
  mood: fearful
  act: worry
  en:
    say: ["I'm so stressed about my exams", "i'm scared I'll fail the test", "I'm not ready for this exam at all.", "exam anxiety is getting to me", "what if my mind goes blank in the exam", "panicking about finals"]
    reply:
    - "One slow breath, then one topic. Which part worries you most?"
    - "Nerves make it feel as if you know nothing, which is rarely true. What are you surest of?"
    - "You don't need to know everything. Start with a question you can answer, and let that settle you."
  zh:
    say: ["考试压力好大", "我好怕考不过", "这次考试完全没准备好。", "考前特别焦虑", "万一考场上脑子空白怎么办", "快期末了，慌得要命"]
    reply:
    - "先慢慢呼口气，一块一块来。你最担心哪部分？"
    - "一紧张就觉得什么都不会，其实未必。哪块你最有把握？"
    - "不用每道题都会，先做有把握的，心就慢慢定下来了。"
study-exams-over:
  mood: happy
  act: relief
  en:
    say: ["my exams are over!", "just finished my last exam", "Finals are finally done.", "no more exams, I'm free", "i survived exam week", "so glad that test is behind me"]
    reply:
    - "Freedom! What's the first thing you're going to do?"
    - "Well done for getting through. Sleep first or celebrate first?"
    - "Enjoy that odd feeling of having nothing you ought to be revising."
  zh:
    say: ["考完啦！", "刚考完最后一门", "期末终于结束了。", "考试全结束，解放了", "总算熬过考试周", "可算把试考完了"]
    reply:
    - "解放啦！第一件事想干什么？"
    - "辛苦了！先补觉还是先庆祝？"
    - "好好享受一下玩起来不心虚的感觉。"
study-exam-passed:
  mood: happy
  act: achievement
  en:
    say: ["I passed my exam!", "i got an A", "I did really well on my test.", "got my results and they're great", "I came top of the class", "aced my finals"]
    reply:
    - "Well done! Which subject are you proudest of?"
    - "That's the work paying off. How will you celebrate?"
    - "Congratulations! Give yourself the credit before you start calling it luck."
  zh:
    say: ["我考试过了！", "我考了高分", "这次考得特别好。", "成绩出来了，很不错", "我考了全班第一", "期末全都高分通过"]
    reply:
    - "太棒了！看到成绩那一刻什么感觉？"
    - "功夫没白下。打算怎么奖励自己？"
    - "恭喜！可别说是运气，这是你自己挣来的。"
study-exam-failed:
  mood: sad
  act: setback
  en:
    say: ["I failed my exam", "i flunked the test", "I got a really bad grade.", "my results were awful", "I have to resit a module", "studied hard and still failed"]
    reply:
    - "I'm sorry, that's a horrible thing to see on the page. How are you feeling?"
    - "That hurts. Do you know yet what your options are?"
    - "It's one result, and it doesn't measure all you can do. Working out what went wrong can wait until it stings less."
  zh:
    say: ["我考砸了", "挂科了", "这次成绩特别差。", "考试没及格", "我得补考了", "复习那么久还是没考过"]
    reply:
    - "看到成绩那一下肯定很难受。你现在还好吗？"
    - "唉，真不好受。是哪一门没考好？"
    - "一次成绩说明不了你的全部，等心情缓过来再找原因也不迟。"
study-awaiting-results:
  mood: fearful
  act: worry
  en:
    say: ["I'm waiting for my exam results", "results come out tomorrow and I'm nervous", "I'm scared to check my grades.", "still no marks and it's making me anxious", "dreading results day", "i keep refreshing the results page"]
    reply:
    - "Waiting is hard because there's nothing left to do. What usually takes your mind off things?"
    - "Would you rather look alone or have someone with you?"
    - "Whatever the page says, there'll be a next step. For now, your part is done."
  zh:
    say: ["在等考试成绩，好忐忑", "明天出分，好紧张", "我不敢查成绩。", "成绩还没出，急死了", "好怕出成绩那天", "一直在刷查分页面"]
    reply:
    - "使不上劲的等待最熬人。平时做什么能让你分分心？"
    - "查分的时候，你想自己看还是有人陪着？"
    - "不管多少分都有下一步可走，你该做的已经做完了。"
study-got-in:
  mood: happy
  act: achievement
  en:
    say: ["I got into university!", "i got accepted to my dream school", "My college acceptance letter came.", "I've been offered a place on the course", "got into grad school", "I got my first choice uni"]
    reply:
    - "Congratulations! What will you be studying?"
    - "What a message to get! Who did you tell first?"
    - "Brilliant news. Read it again as many times as you like, it'll still say yes."
  zh:
    say: ["我考上大学了！", "被理想的学校录取了", "录取通知书到了。", "我拿到学校的offer了", "考研上岸了", "第一志愿录上了"]
    reply:
    - "恭喜你！要去读什么专业？"
    - "太好了！你第一个告诉的是谁？"
    - "真替你高兴，这个消息值得翻来覆去多看几遍。"
study-not-admitted:
  mood: sad
  act: setback
  en:
    say: ["I didn't get into the university I wanted", "my dream school rejected me", "My college application was turned down.", "i missed the grades for my course", "didn't get into grad school", "I got rejected by every uni"]
    reply:
    - "I'm sorry. You'd put a lot of hope into that. How are you doing?"
    - "That's a painful answer after so much work. Is anyone with you?"
    - "It's fine to be sad about the plan you had. Other routes will still be there when you're ready to look."
  zh:
    say: ["没考上想去的大学", "被梦校拒了", "我的入学申请没通过。", "分数不够，没录上", "考研没上岸", "我落榜了"]
    reply:
    - "盼了那么久，肯定很难受。你现在还好吗？"
    - "付出那么多却是这个结果，真心疼。身边有人陪你吗？"
    - "先允许自己难过一阵，别的路等你缓过来再看也不晚。"
study-applying:
  mood: neutral
  act: plan
  en:
    say: ["I'm applying to universities", "working on my college applications", "I'm writing my personal statement.", "i'm applying for a master's", "putting together grad school applications", "I'm shortlisting unis"]
    reply:
    - "What are you hoping to study?"
    - "What matters most to you: the course, the place or the cost?"
    - "In an application, one real example of your interest does more than a paragraph about passion."
  zh:
    say: ["我在申请大学", "最近在准备学校申请材料", "我在写个人陈述。", "正在申请硕士", "申请季，在弄文书", "我在挑要报的学校"]
    reply:
    - "你想读的是什么方向？"
    - "专业、城市和费用，你最看重哪个？"
    - "写材料时，一个具体的例子比一整段“我很热爱”有用。"
study-gaokao:
  mood: fearful
  act: worry
  zh:
    say: ["快高考了，压力好大", "我是高三的，好焦虑", "离高考没多少天了，心里没底。", "好怕高考考不好", "高三压得我喘不过气", "一想到高考就睡不着"]
    reply:
    - "这么大的考试，紧张很正常。你最担心哪一科？"
    - "高三真的辛苦。最近睡得还好吗？"
    - "别老想着整场高考，今天弄懂几道错题，就是实实在在往前走了。"
study-kaoyan:
  mood: neutral
  act: study
  zh:
    say: ["我在准备考研", "打算考研", "最近在备考研究生。", "考研党一枚", "我决定二战考研", "每天泡图书馆复习考研"]
    reply:
    - "这是场持久战。你想考什么方向？"
    - "几门课里，哪一门最花你的时间？"
    - "少跟别人比进度，把真题吃透，每周也留半天歇歇。"
study-civil-service-exam:
  mood: neutral
  act: study
  zh:
    say: ["我在考公", "准备考公务员", "最近在备考国考。", "在刷行测和申论", "我打算考编", "正在准备省考"]
    reply:
    - "备考挺考验耐心的。你想报什么样的岗位？"
    - "复习到现在，哪类题最费劲？"
    - "真题掐着时间做，学会放弃个别难题也是得分的本事。"
study-writing-thesis:
  mood: neutral
  act: making
  en:
    say: ["I'm writing my thesis", "working on my dissertation", "I've started my final-year paper.", "i'm writing up my research", "my thesis is due this term", "I'm drafting a research paper"]
    reply:
    - "What's the question you're trying to answer?"
    - "Which stage are you at: reading, writing or rearranging the same paragraph?"
    - "Record your references as you go. Your future self will be very grateful."
  zh:
    say: ["我在写毕业论文", "最近在弄论文", "我的毕业设计开题了。", "正在把研究写成文章", "这学期要交论文", "在写学位论文初稿"]
    reply:
    - "你的论文想解决什么问题？"
    - "现在到哪一步了，看文献还是动笔了？"
    - "参考文献边写边记，到最后你会感谢自己的。"
study-thesis-stuck:
  mood: sad
  act: difficulty
  en:
    say: ["I'm stuck on my thesis", "my dissertation is going nowhere", "I can't write a word of this paper.", "my research isn't working and I feel hopeless", "i have to rewrite my whole thesis", "this dissertation is wearing me down"]
    reply:
    - "Long projects nearly all have a stretch like this, and it's miserable. Where exactly is it snagging?"
    - "That's draining. Could you tell me the main idea in one rough sentence?"
    - "Aim for one bad paragraph today. It's far easier to mend than a blank page."
  zh:
    say: ["论文写不下去了", "毕业论文毫无进展", "论文一个字都憋不出来。", "实验一直没结果，好绝望", "论文被要求推倒重写", "快被论文折磨垮了"]
    reply:
    - "写论文卡住真的很磨人。具体卡在哪一块？"
    - "先不管措辞，用大白话说说你想讲什么？"
    - "今天只求写出一段烂的，有东西可改就比空白强。"
study-thesis-done:
  mood: happy
  act: achievement
  en:
    say: ["I submitted my thesis!", "i passed my viva", "My dissertation is finally finished.", "I defended my thesis successfully", "handed in my final paper", "my paper got accepted"]
    reply:
    - "Congratulations, that's a huge piece of work! What was it about?"
    - "You did it! How are you going to celebrate?"
    - "Wonderful. You may now close all forty browser tabs."
  zh:
    say: ["论文交上去了！", "我答辩通过了", "毕业论文终于写完了。", "顺利通过论文答辩", "论文定稿啦", "我的文章被期刊录用了"]
    reply:
    - "恭喜，这可是个大工程！写的什么题目？"
    - "总算拿下了！准备怎么庆祝？"
    - "太好了，那一排“最终版”文件终于可以歇歇了。"
study-supervisor-trouble:
  mood: angry
  act: conflict
  en:
    say: ["my supervisor never replies about my thesis", "my professor is so unfair", "My teacher keeps picking on me.", "i can't stand my lecturer", "my academic advisor is useless", "so annoyed with my teacher"]
    reply:
    - "It's hard when the same person marks your work. What happened most recently?"
    - "That would get to anyone. Do other students have the same trouble?"
    - "Keep a note of specifics. If a calm word doesn't help, another tutor or the head of the course is the next stop."
  zh:
    say: ["导师总不回我消息", "我们教授太不公平了", "老师老是针对我。", "真受不了这个老师", "我导师什么都不管", "被老师气死了"]
    reply:
    - "偏偏成绩还在人家手里，是憋屈。最近一次是怎么回事？"
    - "难怪你生气。别的同学也遇到过吗？"
    - "把具体的事记下来，沟通不成的话，可以找别的老师或院系反映。"
study-great-teacher:
  mood: happy
  act: praise_thing
  en:
    say: ["I have an amazing teacher", "my professor is brilliant", "My tutor explains things so well.", "i love my teacher this year", "my supervisor is really supportive", "our lecturer makes everything interesting"]
    reply:
    - "A good teacher can change a whole subject. What do they do differently?"
    - "Lucky you! What's the best thing you've learnt from them?"
    - "Tell them some time. Teachers hold on to those remarks for years."
  zh:
    say: ["我的老师特别好", "我们教授讲课太棒了", "老师讲得特别明白。", "好喜欢今年的老师", "我导师对我很照顾", "这个老师什么都能讲得有意思"]
    reply:
    - "碰上好老师，整门课都不一样了。最特别的是哪一点？"
    - "真幸运！你从老师那儿学到最有用的是什么？"
    - "有机会当面说一声吧，这种话老师能记很多年。"
study-group-project:
  mood: angry
  act: annoyed
  en:
    say: ["nobody in my group project does anything", "I hate group assignments", "I'm doing the whole group project myself.", "my project partner at uni has vanished", "my classmates aren't doing their part", "group coursework is driving me mad"]
    reply:
    - "Shared mark, unshared work. No wonder you're cross. When is it due?"
    - "That's unfair on you. Has everyone been given a specific piece?"
    - "Put names and dates against each task in the group chat. If nothing moves, show the teacher before the deadline."
  zh:
    say: ["小组作业没人干活", "我讨厌小组作业", "整个小组作业都是我一个人做。", "作业搭档直接失联了", "组员全在划水", "被小组作业气疯了"]
    reply:
    - "分数大家拿，活你一个人干，是气人。什么时候交？"
    - "这对你不公平。任务具体分到人了吗？"
    - "在群里写清谁做什么、几号交，还不动就提前跟老师说明。"
study-graduated:
  mood: happy
  act: achievement
  en:
    say: ["I graduated!", "it's my graduation today", "I've finished my degree.", "i'm officially a graduate", "just got my diploma", "we had our graduation ceremony"]
    reply:
    - "Congratulations! What will you remember most?"
    - "Years of work, and you saw it through. How are you celebrating?"
    - "Well done! Enjoy it properly before anyone asks what's next."
  zh:
    say: ["我毕业啦！", "今天是我的毕业典礼", "我顺利完成学业了。", "正式成为毕业生了", "刚拿到毕业证", "我们今天拨穗了"]
    reply:
    - "毕业快乐！这几年最难忘的是什么？"
    - "一路坚持下来真不容易。打算怎么庆祝？"
    - "恭喜！先好好高兴，“接下来干什么”可以晚点再答。"
study-after-graduation-worry:
  mood: fearful
  act: worry
  en:
    say: ["I don't know what to do after graduation", "graduating soon and I have no plan", "I'm scared of life after university.", "everyone in my year has a job lined up but me", "i feel lost about what comes after college", "worried my degree won't lead anywhere"]
    reply:
    - "It's the first time there's no timetable, so of course it's unsettling. Is there anything you'd like to try?"
    - "Plenty of your classmates are less sure than they look. What worries you most?"
    - "You only have to choose the next year or so. First jobs are rarely final answers."
  zh:
    say: ["不知道毕业后干什么", "快毕业了还没方向", "我很怕走出校园。", "同学都有着落了，就我没有", "对毕业以后特别迷茫", "担心这个专业毕业没出路"]
    reply:
    - "头一回没人给排课表，慌很正常。有什么想试试的吗？"
    - "很多同学只是看着笃定。你最担心的是什么？"
    - "先想好接下来一年就够了，第一份工作定不了一辈子。"
study-term-starting:
  mood: neutral
  act: plan
  en:
    say: ["school starts next week", "I'm going back to uni soon", "The new term has begun.", "first day of classes tomorrow", "i'm starting at a new school", "new semester is about to start"]
    reply:
    - "Fresh notebooks and good intentions. How are you feeling about it?"
    - "Which class are you most curious about?"
    - "The first week is the easiest time to talk to someone new, while nobody has a usual seat."
  zh:
    say: ["下周开学", "快要返校了", "新学期开始了。", "明天第一天上课", "我要去新学校报到了", "马上就开学了"]
    reply:
    - "新本子新计划都该登场了。你心情怎么样？"
    - "这学期你对哪门课最好奇？"
    - "刚开学最容易认识新朋友，大家都还没固定座位呢。"
study-school-holidays:
  mood: happy
  act: excited
  en:
    say: ["school's out!", "summer break has started", "Term is finally over.", "no classes for weeks, yay", "i'm on school holidays", "the semester's finished and I'm free"]
    reply:
    - "Lovely! What's first on the list?"
    - "Is this a break for adventures or for sleeping?"
    - "May you soon lose track of what day it is."
  zh:
    say: ["放假啦，不用上学了！", "暑假开始了", "这学期终于结束了。", "好几周不用上课，开心", "我放寒假了", "学校放假，自由了"]
    reply:
    - "太好啦！假期第一件事想干什么？"
    - "这个假期是想出去玩，还是先睡个够？"
    - "祝你很快就过到不知道今天星期几。"
study-abroad:
  mood: neutral
  act: study
  en:
    say: ["I'm going to study abroad", "i'm an international student", "I'm doing an exchange semester.", "I study overseas", "planning to do my degree in another country", "I'm on a year abroad"]
    reply:
    - "That's two educations at once. Which country?"
    - "What made you want to study in another country?"
    - "Joining one weekly club is about the quickest way to make a new place feel like yours."
  zh:
    say: ["我要出国留学了", "我是留学生", "我在国外做交换生。", "我在海外读书", "打算去国外念学位", "这一年在国外上学"]
    reply:
    - "读书和生活等于一起学了。是哪个国家？"
    - "当初为什么想到出去读书？"
    - "参加一个每周都有活动的社团，融入起来会快很多。"
study-bullied:
  mood: sad
  act: conflict
  en:
    say: ["I'm being bullied at school", "kids in my class keep making fun of me", "My classmates are cruel to me.", "people at school pick on me every day", "everyone in class leaves me out on purpose", "some students keep spreading nasty things about me"]
    reply:
    - "I'm sorry. You don't deserve that, and it isn't your fault. Is there an adult or a member of staff you trust?"
    - "That's a lot to face alone, and I'm glad you said it. Do you feel safe there?"
    - "Save any messages and note what happens, then show someone you trust. If the first person doesn't act, tell another."
  zh:
    say: ["我在学校被欺负", "班里同学总嘲笑我", "同学对我很不好。", "学校里天天有人找我麻烦", "全班都故意孤立我", "有同学一直造我的谣"]
    reply:
    - "这不是你的错，你不该被这样对待。有信得过的老师或家人吗？"
    - "一个人扛太难了，还好你说了出来。你在学校安全吗？"
    - "把消息和经过留好，告诉信任的大人。一个人不管，就再找下一个。"
study-learning-english:
  mood: neutral
  act: learning
  en:
    say: ["I'm learning English", "i'm trying to improve my English", "I'm practising my spoken English.", "English isn't my first language, I'm still studying it", "taking English classes", "I study English every day"]
    reply:
    - "You're practising right now. Which is hardest for you: speaking, listening or writing?"
    - "Good for you! What would you like to use it for?"
    - "Don't worry about mistakes with me. Try telling me about your day."
  zh:
    say: ["我在学英语", "想把英语提高一下", "最近在练英语口语。", "我在补英文", "报了个英语班", "我每天都学一会儿英语"]
    reply:
    - "听说读写里，你觉得哪样最难？"
    - "挺好！学好了最想用来做什么？"
    - "想练的话可以直接用英文跟我聊，说错也没关系。"
study-learning-chinese:
  mood: neutral
  act: learning
  en:
    say: ["I'm learning Chinese", "i've started studying Mandarin", "I'm taking Chinese lessons.", "trying to learn Chinese characters", "been practising my Mandarin", "I study Chinese in my spare time"]
    reply:
    - "Tones and characters take time, but the verbs never conjugate. What got you started?"
    - "You can try some on me whenever you like. Do you have a favourite word yet?"
    - "Characters get friendlier once you spot the parts. A person beside a tree means rest."
  zh:
    say: ["我在学中文", "我开始学普通话了", "我在上汉语课。", "我正在学写汉字", "我想练习我的中文", "我有空的时候学习汉语"]
    reply:
    - "你已经在用中文聊天了！为什么想学中文？"
    - "你觉得声调难，还是汉字难？"
    - "我们可以慢慢聊，说错了也没有关系。"
study-learning-language:
  mood: neutral
  act: learning
  en:
    say: ["I'm learning Spanish", "i've started French lessons", "I'm teaching myself Japanese.", "trying to pick up a new language", "I'm studying German in the evenings", "been learning Korean on an app"]
    reply:
    - "What made you choose that language?"
    - "What's the most useful phrase you've picked up so far?"
    - "The first time you understand something without translating it is a lovely moment."
  zh:
    say: ["我在学日语", "开始上法语课了", "我在自学韩语。", "最近在学一门新外语", "晚上在学德语", "在用软件学西班牙语"]
    reply:
    - "怎么想到学这门语言的？"
    - "到现在学会的最实用的一句是什么？"
    - "哪天不用在心里翻译就听懂了，那感觉特别好。"
study-language-test:
  mood: neutral
  act: study
  en:
    say: ["I'm preparing for IELTS", "i'm taking the TOEFL soon", "I'm studying for a language exam.", "got an English proficiency test coming up", "working towards the HSK", "I need to pass a language test"]
    reply:
    - "What score or level are you aiming for?"
    - "Which section needs the most work?"
    - "Do a few full papers against the clock. Knowing the format saves marks you'd otherwise lose to surprise."
  zh:
    say: ["我在备考雅思", "快要考托福了", "我在准备四六级。", "马上有个英语等级考试", "在准备日语能力考", "我得考个语言成绩"]
    reply:
    - "你的目标是多少分，或者哪个级别？"
    - "哪个部分最需要补？"
    - "掐着时间做几套完整的真题，熟悉题型能少丢不少分。"
advice-learn-language:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I learn a language", "what's the best way to improve my English", "Any tips for becoming fluent?", "how can i get better at speaking a foreign language", "how should I practise a new language", "fastest way to learn a language?"]
    reply:
    - "Twenty minutes daily beats a weekly marathon. Listen to things you mostly understand, and speak before you feel ready. What level are you at?"
    - "Learn whole phrases you'd really use, and say them aloud. Describing your day is a good place to start."
    - "Pick a programme you enjoy, replay short bits and copy the speaker. Add a weekly chat with a real person if you can."
  zh:
    say: ["怎么学好一门外语", "英语怎么提高", "怎样才能说得流利？", "口语该怎么练", "学外语有什么好方法", "学语言怎么最快"]
    reply:
    - "每天二十分钟比周末突击强，多听大致能懂的，尽早开口。你现在什么水平？"
    - "整句整句地学，挑自己真用得上的，出声说，从讲自己的一天开始。"
    - "找个喜欢的节目一句句跟读，最好每周再找真人聊一次。"
advice-memorise:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I memorise things", "i keep forgetting what I study, any tips", "What's the best way to learn vocabulary?", "how can I remember more of what I read", "tips for memorizing facts", "do flashcards work"]
    reply:
    - "Recalling beats rereading, which is why flashcards work. Test yourself after a day, a few days, then a week. What are you learning?"
    - "Use small batches, tie each item to an example or picture, and test yourself with the answer hidden."
    - "Close the book and say what you remember, then check the gaps. Sleep helps it stick, so spread it over several days."
  zh:
    say: ["怎么才能记得牢", "学了就忘怎么办", "单词怎么背最有效？", "看过的书怎么记住", "背书有什么技巧", "用卡片记东西有用吗"]
    reply:
    - "主动回想比反复看管用，隔一天、三天、一周各自测一次。你在背什么？"
    - "一次少记点，每条配个例子或画面，再盖住答案考自己。"
    - "合上书讲一遍，讲不出的再看。分几天记，比一晚上硬背牢得多。"
advice-revision:
  mood: neutral
  act: ask_how
  en:
    say: ["how should I revise for exams", "what's the best way to study", "Any study tips?", "how do i get better grades", "how do I make a revision plan", "how can I study more effectively"]
    reply:
    - "Try a past paper first, then spend your time on what you got wrong. How long have you got?"
    - "Study in short blocks, mix your topics and finish each by testing yourself. Highlighting feels useful but does little alone."
    - "List the topics, mark each as solid, shaky or unknown, and start with the shaky ones worth most marks. Which subject is it?"
  zh:
    say: ["考试该怎么复习", "有什么好的学习方法", "给点学习建议吧。", "怎么提高成绩", "复习计划怎么定", "怎样学习效率更高"]
    reply:
    - "先做一套真题，再把时间花在错的地方。你还有多长时间？"
    - "分小段学，每段结束合上书自测。光划重点，容易以为自己会了。"
    - "把知识点分成会、半会、不会，先攻分值高又半会的。你想先抓哪科？"
advice-focus-on-study:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I stop procrastinating on my studies", "how can i concentrate when studying", "I keep getting distracted from homework, what should I do?", "how do I motivate myself to study", "tips for focusing on revision", "how to stay off my phone while studying"]
    reply:
    - "Put your phone in another room and commit to just five minutes. Starting is usually the hardest bit. What's the task?"
    - "Try twenty-five minutes on, five off, with one clear goal for each round."
    - "Make the first step tiny, like answering question one, and go somewhere other people are working. What distracts you most?"
  zh:
    say: ["学习总拖延怎么办", "学习时怎么集中注意力", "写作业老走神，有办法吗？", "怎么让自己有动力学习", "复习静不下心怎么办", "学习时怎么忍住不玩手机"]
    reply:
    - "手机放到别的房间，只要求自己先学五分钟。你眼下要做的是什么？"
    - "试试学二十五分钟歇五分钟，每一轮只定一个小目标。"
    - "把第一步缩小到“做第一题”，再换个大家都在学的地方。最让你分心的是什么？"
advice-essay:
  mood: neutral
  act: ask_how
  en:
    say: ["how do I write a good essay", "any tips for writing a thesis", "How should I structure my paper?", "i don't know how to start my essay, any advice", "how to write a dissertation", "how can I improve my academic writing"]
    reply:
    - "Put your main claim in one sentence, then give each section one point that supports it. What's your topic?"
    - "Outline first, draft the easiest section next and write the introduction last."
    - "For each paragraph, make a point, show evidence and say why it matters. Reading it aloud will reveal the muddy parts."
  zh:
    say: ["论文怎么写", "写毕业论文有什么建议", "文章结构该怎么安排？", "论文不知道怎么开头，有办法吗", "怎么写好议论文", "学术写作怎么提高"]
    reply:
    - "先用一句话写出核心观点，每部分只讲一个支撑它的理由。你的题目是什么？"
    - "先列提纲，从最好写的部分动笔，引言留到最后写。"
    - "每段按观点、证据、分析来写，写完读出声，不顺的地方就是要改的。"
advice-choose-major:
  mood: neutral
  act: ask_advice
  en:
    say: ["what should I major in", "how do i choose what to study at university", "Should I pick a subject I love or one that pays?", "I can't decide on a degree, any advice", "should I change my major", "which course should I apply for"]
    reply:
    - "Look for overlap between what you enjoy, what you're good at and where it leads. Which subjects are in the running?"
    - "Read the final-year module list and talk to a current student. Course titles can be very misleading."
    - "Ask which subject's dull parts you could put up with for years, then check what its graduates do. What are you leaning towards?"
  zh:
    say: ["我该选什么专业", "大学专业怎么选", "选喜欢的专业还是好就业的？", "填志愿拿不定主意，给点建议", "我要不要转专业", "报哪个专业比较好"]
    reply:
    - "找兴趣、擅长和出路三者的交集。你在考虑哪几个？"
    - "别光看名字，翻翻课程表，再找在读的学长学姐聊聊。"
    - "想想哪个专业枯燥的部分你也忍得了，再查查毕业去向。你偏向哪个？"
advice-further-study:
  mood: neutral
  act: ask_advice
  en:
    say: ["should I do a master's", "is grad school worth it", "Should I keep studying or get a job?", "should i do a phd", "I'm wondering whether to go back to university", "is another degree a good idea"]
    reply:
    - "It's worth it if the work you want requires it, or you love the subject and can fund it. What would it be for?"
    - "Check adverts for your ideal job, and count lost earnings as well as fees. Do they ask for the degree?"
    - "Ask recent graduates whether they'd do it again. If it's mainly a way to delay deciding, a year of work is cheaper."
  zh:
    say: ["我该不该读研", "读研值得吗", "继续读书还是去工作？", "要不要读博", "在想要不要回学校深造", "再读个学位有必要吗"]
    reply:
    - "想做的工作需要学历，或者真喜欢研究，就值得。你主要是为了什么？"
    - "看看目标岗位的要求，再把学费和少挣的工资都算上。那些岗位卡学历吗？"
    - "找刚毕业的人问问后不后悔。要只是想晚点做决定，先工作一年成本更低。"
study-drop-out-thoughts:
  mood: sad
  en:
    say: ["I feel like dropping out", "i think I chose the wrong degree", "I regret picking this course.", "I don't think university is for me", "I want to give up on my studies", "my major was a mistake"]
    reply:
    - "That's a heavy doubt to carry to class. Is it the subject, or how life is going around it?"
    - "Lots of people reach that point. When did it start feeling wrong?"
    - "Before deciding, ask about switching or taking a break. There are often more choices than staying miserable or leaving."
  zh:
    say: ["我想退学", "感觉自己选错专业了", "后悔读这个专业。", "觉得自己不适合上大学", "书有点读不下去了", "当初就不该报这个专业"]
    reply:
    - "带着这种念头上课很累吧。是专业的问题，还是整体状态不好？"
    - "不少人都有过这个阶段。你从什么时候开始这么想的？"
    - "决定前先问问转专业或休学的政策，往往不止硬撑和放弃两条路。"
study-internship:
  mood: neutral
  act: job
  en:
    say: ["I'm doing an internship", "i start my placement soon", "I'm interning at a company this summer.", "I'm an intern", "on work experience at the moment", "my course includes a work placement"]
    reply:
    - "A good way to try a job on for size. What field is it in?"
    - "What are you hoping to get out of it?"
    - "Keep a list of what you work on. It's much easier than remembering at CV time."
  zh:
    say: ["我在实习", "马上要去实习了", "这个暑假在一家公司实习。", "我是实习生", "最近在单位见习", "学校安排了实习"]
    reply:
    - "正好试试这行合不合适。是什么岗位？"
    - "这段实习你最想学到什么？"
    - "做过的事随手记下来，以后写简历省事多了。"
