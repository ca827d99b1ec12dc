# Books, plays, writers, characters, paintings and artists. Model-written.

Harry Potter:
  zh: 哈利·波特
  aliases: [哈利波特]
  type: book
  about: ["a series of seven novels about a young wizard", "一套讲少年巫师的七部小说"]
  author: [J. K. Rowling]
  released: "1997"
  genre: [fantasy, children's fiction]
  character: [Hermione Granger]
  note: ["The idea for Harry Potter came to its author on a delayed train.", "《哈利·波特》的灵感是作者在一趟晚点的火车上想到的。"]

The Lord of the Rings:
  zh: 魔戒
  aliases: [Lord of the Rings, LOTR, 指环王]
  type: book
  about: ["an epic about a quest to destroy a ring", "一部讲远征销毁魔戒的史诗"]
  author: [J. R. R. Tolkien]
  released: "1954"
  genre: [fantasy, adventure]
  character: [Frodo Baggins, Gandalf]
  note: ["Tolkien was inventing Elvish languages long before he wrote The Lord of the Rings.", "托尔金早在写《魔戒》之前就开始创造精灵语了。"]

The Hobbit:
  zh: 霍比特人
  type: book
  about: ["a tale of a homebody, thirteen dwarves and a dragon", "一个讲比尔博随矮人远征的故事"]
  author: [J. R. R. Tolkien]
  released: "1937"
  genre: [fantasy, adventure, children's fiction]
  character: [Gandalf]

Pride and Prejudice:
  zh: 傲慢与偏见
  type: book
  about: ["a witty novel about first impressions and love", "一部讲第一印象与爱情的小说"]
  author: [Jane Austen]
  released: "1813"
  genre: [romance, classic literature]
  character: [Elizabeth Bennet, Mr Darcy]
  note: ["Pride and Prejudice was first called First Impressions.", "《傲慢与偏见》最初的书名叫《第一印象》。"]

Nineteen Eighty-Four:
  zh: 一九八四
  aliases: ["1984"]
  type: book
  ambiguous: yes
  about: ["a novel about a state that watches everyone", "一部讲人人都被监视的小说"]
  author: [George Orwell]
  released: "1949"
  genre: [dystopian fiction, science fiction, classic literature]
  set_in: [London]
  note: ["Nineteen Eighty-Four gave us the phrase Big Brother.", "“老大哥在看着你”这句话就出自《一九八四》。"]

Animal Farm:
  zh: 动物农场
  aliases: [动物庄园]
  type: book
  about: ["a fable about a farmyard revolution", "一部讲农场动物闹革命的寓言"]
  author: [George Orwell]
  released: "1945"
  genre: [dystopian fiction, classic literature]

Dream of the Red Chamber:
  zh: 红楼梦
  aliases: [The Story of the Stone, Dream of Red Mansions, 石头记]
  type: book
  about: ["a novel about the rise and fall of a great Chinese family", "一部写贾府兴衰的古典小说"]
  author: [Cao Xueqin]
  genre: [classic literature, romance]
  character: [Jia Baoyu, Lin Daiyu]
  released_in_words: ["Dream of the Red Chamber was written in the mid-eighteenth century and first printed in 1791.", "《红楼梦》写于十八世纪中叶，1791年首次刊印。"]
  note: ["Dream of the Red Chamber has its own field of study, called Redology.", "研究《红楼梦》是一门专门的学问，叫红学。"]

Journey to the West:
  zh: 西游记
  type: book
  about: ["a novel about a monk's pilgrimage with the Monkey King", "一部讲唐僧师徒西天取经的小说"]
  author: [Wu Cheng'en]
  genre: [classic literature, fantasy, adventure]
  character: [Sun Wukong, Zhu Bajie]
  released_in_words: ["Journey to the West dates from the sixteenth century.", "《西游记》成书于十六世纪的明代。"]
  note: ["Journey to the West was inspired by the real monk Xuanzang's travels to India.", "《西游记》的原型是玄奘去印度取经的真事。"]

Romance of the Three Kingdoms:
  zh: 三国演义
  aliases: [Three Kingdoms]
  type: book
  about: ["a novel of war and strategy at the fall of the Han dynasty", "一部写汉末群雄争霸的历史小说"]
  author: [Luo Guanzhong]
  genre: [classic literature, historical fiction, war fiction]
  character: [Zhuge Liang]
  set_in: [China]

Water Margin:
  zh: 水浒传
  aliases: [Outlaws of the Marsh, 水浒]
  type: book
  about: ["a novel about 108 outlaws", "一部写梁山一百零八好汉的小说"]
  author: [Shi Nai'an]
  genre: [classic literature, adventure]
  set_in: [China]

The Three-Body Problem:
  zh: 三体
  aliases: [Three-Body Problem, Three Body Problem]
  type: book
  about: ["a novel about first contact with an alien civilisation", "一部讲人类接触外星文明的小说"]
  author: [Liu Cixin]
  genre: [science fiction]
  released_in_words: ["The Three-Body Problem was serialised in 2006 and came out as a book in 2008.", "《三体》2006年开始连载，2008年出版单行本。"]
  note: ["The Three-Body Problem won the Hugo Award for Best Novel in 2015.", "《三体》在2015年获得了雨果奖最佳长篇小说奖。"]

To Live:
  zh: 活着
  type: book
  ambiguous: yes
  about: ["a novel about one man enduring decades of loss", "一部写福贵一生苦难的小说"]
  author: [Yu Hua]
  genre: [literary fiction, historical fiction]
  set_in: [China]

The Little Prince:
  zh: 小王子
  aliases: [Little Prince]
  type: book
  about: ["a fable about a boy from a tiny asteroid", "一个讲小行星上来的男孩的童话"]
  author: [Antoine de Saint-Exupéry]
  released: "1943"
  genre: [children's fiction, classic literature]
  note: ["The author of The Little Prince painted its pictures himself.", "《小王子》的插图是作者自己画的。"]

The Great Gatsby:
  zh: 了不起的盖茨比
  aliases: [Great Gatsby, Gatsby]
  type: book
  about: ["a novel about a millionaire chasing a lost love", "一部讲富豪追逐旧爱的小说"]
  author: [F. Scott Fitzgerald]
  released: "1925"
  genre: [classic literature, literary fiction]
  set_in: [New York City]

To Kill a Mockingbird:
  zh: 杀死一只知更鸟
  type: book
  about: ["a novel about childhood and injustice in Alabama", "一部透过孩子的眼睛写种族不公的小说"]
  author: [Harper Lee]
  released: "1960"
  genre: [classic literature, literary fiction]
  set_in: [United States]

One Hundred Years of Solitude:
  zh: 百年孤独
  aliases: ["100 Years of Solitude"]
  type: book
  about: ["a novel about seven generations of the Buendía family", "一部写布恩迪亚家族七代人的小说"]
  author: [Gabriel García Márquez]
  released: "1967"
  genre: [literary fiction, classic literature]

War and Peace:
  zh: 战争与和平
  type: book
  about: ["a novel about Russian families in the Napoleonic Wars", "一部写拿破仑战争中俄国家族的小说"]
  author: [Leo Tolstoy]
  released: "1869"
  genre: [classic literature, historical fiction, war fiction]
  set_in: [Russia]

Anna Karenina:
  zh: 安娜·卡列尼娜
  type: book
  about: ["a novel about a love affair that defies society", "一部写不容于世俗的爱情的小说"]
  author: [Leo Tolstoy]
  released: "1878"
  genre: [classic literature, romance]
  set_in: [Russia]

Crime and Punishment:
  zh: 罪与罚
  type: book
  about: ["a novel about a murderer and his conscience", "一部写凶手与良心较量的小说"]
  author: [Fyodor Dostoevsky]
  released: "1866"
  genre: [classic literature, crime]
  set_in: [Russia]

Jane Eyre:
  zh: 简·爱
  aliases: [简爱]
  type: book
  about: ["a novel about a governess with a mind of her own", "一部讲自尊独立的家庭教师的小说"]
  author: [Charlotte Brontë]
  released: "1847"
  genre: [romance, classic literature]
  note: ["Jane Eyre first appeared under the pen name Currer Bell.", "《简·爱》最初是用笔名柯勒·贝尔发表的。"]

Wuthering Heights:
  zh: 呼啸山庄
  type: book
  about: ["a novel of love and revenge on the Yorkshire moors", "一部写荒原上爱与复仇的小说"]
  author: [Emily Brontë]
  released: "1847"
  genre: [romance, classic literature]

A Christmas Carol:
  zh: 圣诞颂歌
  type: book
  about: ["a story about a miser visited by ghosts", "一个讲吝啬鬼被幽灵点醒的故事"]
  author: [Charles Dickens]
  released: "1843"
  genre: [classic literature, fantasy]
  set_in: [London]

Oliver Twist:
  zh: 雾都孤儿
  type: book
  about: ["a novel about an orphan among pickpockets", "一部讲孤儿流落贼窝的小说"]
  author: [Charles Dickens]
  released: "1838"
  genre: [classic literature]
  set_in: [London]

Les Misérables:
  zh: 悲惨世界
  aliases: [Les Miserables, Les Mis]
  type: book
  about: ["a novel about a former convict seeking redemption", "一部讲冉·阿让自我救赎的小说"]
  author: [Victor Hugo]
  released: "1862"
  genre: [classic literature, historical fiction]
  set_in: [France]

Don Quixote:
  zh: 堂吉诃德
  aliases: [唐吉诃德]
  type: book
  about: ["a novel about a man who believes he is a knight", "一部讲乡绅自以为是骑士的小说"]
  author: [Miguel de Cervantes]
  released: "1605"
  genre: [classic literature, comedy, adventure]
  set_in: [Spain]

The Old Man and the Sea:
  zh: 老人与海
  type: book
  about: ["a short novel about a fisherman and a giant marlin", "一部讲老渔夫与大马林鱼搏斗的小说"]
  author: [Ernest Hemingway]
  released: "1952"
  genre: [classic literature]
  set_in: [Cuba]

Moby-Dick:
  zh: 白鲸记
  aliases: [Moby Dick]
  type: book
  about: ["a novel about a captain hunting a white whale", "一部讲船长追猎白鲸的小说"]
  author: [Herman Melville]
  released: "1851"
  genre: [classic literature, adventure]

The Catcher in the Rye:
  zh: 麦田里的守望者
  aliases: [Catcher in the Rye]
  type: book
  about: ["a novel about a teenager adrift in New York", "一部讲少年在纽约游荡的小说"]
  author: [J. D. Salinger]
  released: "1951"
  genre: [literary fiction, classic literature]
  set_in: [New York City]

Frankenstein:
  zh: 弗兰肯斯坦
  aliases: [科学怪人]
  type: book
  about: ["a novel about a scientist who creates a living being", "一部讲科学家造出生命的小说"]
  author: [Mary Shelley]
  released: "1818"
  genre: [horror, science fiction, classic literature]
  note: ["Frankenstein is the name of the scientist, not the creature.", "弗兰肯斯坦其实是那位科学家的名字，不是怪物的。"]

Dracula:
  zh: 德古拉
  type: book
  about: ["a vampire novel told in letters and diaries", "一部用书信和日记写成的吸血鬼小说"]
  author: [Bram Stoker]
  released: "1897"
  genre: [horror, classic literature]

The Shining (book):
  zh: 闪灵
  type: book
  about: ["a novel about a family wintering in a haunted hotel", "一部讲一家人在闹鬼酒店过冬的小说"]
  author: [Stephen King]
  released: "1977"
  genre: [horror, thriller]

Dune:
  zh: 沙丘
  type: book
  ambiguous: yes
  about: ["a novel about power and survival on a desert planet", "一部写沙漠星球上权力与生存的小说"]
  author: [Frank Herbert]
  released: "1965"
  genre: [science fiction]
  note: ["Dune was first published as a book by a firm known for car repair manuals.", "《沙丘》的单行本最早是一家以汽修手册闻名的出版社出的。"]

The Hitchhiker's Guide to the Galaxy:
  zh: 银河系漫游指南
  aliases: [Hitchhiker's Guide, 银河系搭车客指南]
  type: book
  about: ["a comic novel about a man who outlives the Earth", "一部讲地球被拆后漫游太空的幽默小说"]
  author: [Douglas Adams]
  released: "1979"
  genre: [science fiction, comedy]
  note: ["The Hitchhiker's Guide to the Galaxy began as a radio comedy.", "《银河系漫游指南》最早是一部广播剧。"]

Brave New World:
  zh: 美丽新世界
  type: book
  about: ["a novel about a society engineered to be content", "一部写快乐被设计好的社会的小说"]
  author: [Aldous Huxley]
  released: "1932"
  genre: [dystopian fiction, science fiction]

The Handmaid's Tale:
  zh: 使女的故事
  aliases: [Handmaid's Tale]
  type: book
  about: ["a novel about a regime that enslaves women", "一部写女性被政权奴役的小说"]
  author: [Margaret Atwood]
  released: "1985"
  genre: [dystopian fiction, literary fiction]

A Song of Ice and Fire:
  zh: 冰与火之歌
  type: book
  about: ["the series of novels behind Game of Thrones", "《权力的游戏》的原著小说"]
  author: [George R. R. Martin]
  released: "1996"
  genre: [fantasy]

Alice's Adventures in Wonderland:
  zh: 爱丽丝梦游仙境
  aliases: [Alice in Wonderland, 爱丽丝漫游奇境]
  type: book
  about: ["a story about a girl who falls down a rabbit hole", "一个讲女孩掉进兔子洞的故事"]
  author: [Lewis Carroll]
  released: "1865"
  genre: [children's fiction, fantasy]

Charlie and the Chocolate Factory:
  zh: 查理和巧克力工厂
  type: book
  about: ["a story about a poor boy with a golden ticket", "一个讲穷孩子得到金奖券的故事"]
  author: [Roald Dahl]
  released: "1964"
  genre: [children's fiction, comedy]

The Little Mermaid:
  zh: 海的女儿
  aliases: [Little Mermaid, 小美人鱼]
  type: book
  about: ["a fairy tale about a mermaid who longs to be human", "一个讲人鱼想变成人的童话"]
  author: [Hans Christian Andersen]
  released: "1837"
  genre: [children's fiction, fantasy]

The Adventures of Tom Sawyer:
  zh: 汤姆·索亚历险记
  aliases: [Tom Sawyer]
  type: book
  about: ["a novel about a mischievous boy on the Mississippi", "一部讲密西西比河边淘气男孩的小说"]
  author: [Mark Twain]
  released: "1876"
  genre: [adventure, children's fiction]

The Hound of the Baskervilles:
  zh: 巴斯克维尔的猎犬
  aliases: [Hound of the Baskervilles]
  type: book
  about: ["a Sherlock Holmes mystery set on Dartmoor", "一部发生在荒原上的福尔摩斯探案小说"]
  author: [Arthur Conan Doyle]
  released: "1902"
  genre: [mystery, crime]
  character: [Sherlock Holmes]

Murder on the Orient Express:
  zh: 东方快车谋杀案
  type: book
  about: ["a whodunnit set on a snowbound train", "一部发生在被雪困住的列车上的推理小说"]
  author: [Agatha Christie]
  released: "1934"
  genre: [mystery, crime]
  character: [Hercule Poirot]

And Then There Were None:
  zh: 无人生还
  type: book
  about: ["a mystery about ten people trapped on an island", "一部讲十个人被困孤岛的推理小说"]
  author: [Agatha Christie]
  released: "1939"
  genre: [mystery, thriller, crime]

The Devotion of Suspect X:
  zh: 嫌疑人X的献身
  type: book
  about: ["a mystery that pits a physicist against a mathematician", "一部物理学家对决数学天才的推理小说"]
  author: [Keigo Higashino]
  released: "2005"
  genre: [mystery, crime]
  set_in: [Tokyo]

Journey Under the Midnight Sun:
  zh: 白夜行
  type: book
  about: ["a mystery that follows two children for nearly twenty years", "一部跨越近二十年的悬疑小说"]
  author: [Keigo Higashino]
  released: "1999"
  genre: [mystery, thriller]

Norwegian Wood:
  zh: 挪威的森林
  type: book
  about: ["a novel about love and loss in student Tokyo", "一部写青春、爱与失去的小说"]
  author: [Haruki Murakami]
  released: "1987"
  genre: [literary fiction, romance]
  set_in: [Tokyo]
  note: ["Norwegian Wood takes its title from a Beatles song.", "《挪威的森林》的书名来自披头士的一首歌。"]

The Kite Runner:
  zh: 追风筝的人
  aliases: [Kite Runner]
  type: book
  about: ["a novel about friendship, betrayal and making amends", "一部写友情、背叛与赎罪的小说"]
  author: [Khaled Hosseini]
  released: "2003"
  genre: [literary fiction]
  set_in: [Afghanistan]

The Legend of the Condor Heroes:
  zh: 射雕英雄传
  aliases: [Condor Heroes]
  type: book
  about: ["a martial arts novel about the honest Guo Jing", "一部讲郭靖成长为大侠的武侠小说"]
  author: [Jin Yong]
  released: "1957"
  genre: [martial arts fiction, historical fiction]

Demi-Gods and Semi-Devils:
  zh: 天龙八部
  type: book
  about: ["a martial arts novel about three sworn brothers", "一部写乔峰、段誉和虚竹的武侠小说"]
  author: [Jin Yong]
  released: "1963"
  genre: [martial arts fiction]

The True Story of Ah Q:
  zh: 阿Q正传
  type: book
  about: ["a satire about a man who calls every defeat a victory", "一部讽刺精神胜利法的小说"]
  author: [Lu Xun]
  released: "1921"
  genre: [classic literature, literary fiction]

Rickshaw Boy:
  zh: 骆驼祥子
  type: book
  about: ["a novel about a rickshaw puller's dashed hopes", "一部写人力车夫命运的小说"]
  author: [Lao She]
  genre: [classic literature, literary fiction]
  set_in: [Beijing]

Fortress Besieged:
  zh: 围城
  type: book
  about: ["a satirical novel about marriage and scholars", "一部调侃婚姻和知识分子的小说"]
  author: [Qian Zhongshu]
  released: "1947"
  genre: [comedy, literary fiction]

Ordinary World:
  zh: 平凡的世界
  type: book
  ambiguous: yes
  about: ["a novel about two brothers from rural Shaanxi", "一部写孙少安、孙少平兄弟奋斗的小说"]
  author: [Lu Yao]
  genre: [literary fiction]

Love in a Fallen City:
  zh: 倾城之恋
  type: book
  about: ["a wary love story set in Shanghai and Hong Kong", "一个发生在上海和香港的爱情故事"]
  author: [Eileen Chang]
  released: "1943"
  genre: [romance, literary fiction]

Red Sorghum:
  zh: 红高粱家族
  aliases: [红高粱]
  type: book
  about: ["a family saga set in wartime Shandong", "一部以山东高密为背景的家族小说"]
  author: [Mo Yan]
  genre: [literary fiction, historical fiction]

The Art of War:
  zh: 孙子兵法
  aliases: [Art of War]
  type: book
  about: ["an ancient Chinese book of strategy in thirteen chapters", "一部共十三篇的古代兵书"]
  author: [Sun Tzu]
  genre: [philosophy, non-fiction]

The Analects:
  zh: 论语
  aliases: [Analects]
  type: book
  about: ["the sayings of Confucius, gathered by his followers", "孔子弟子及后学记录孔子言行的书"]
  genre: [philosophy, classic literature]
  author_in_words: ["The Analects were compiled by the followers of Confucius.", "《论语》是孔子的弟子和再传弟子编成的。"]

Tao Te Ching:
  en: the Tao Te Ching
  zh: 道德经
  aliases: [Daodejing]
  type: book
  about: ["the founding text of Taoism", "道家最重要的经典"]
  author: [Laozi]
  genre: [philosophy, classic literature]

Three Hundred Tang Poems:
  zh: 唐诗三百首
  type: book
  about: ["a much-loved anthology of Tang dynasty verse", "一部流传极广的唐诗选集"]
  genre: [poetry, classic literature]

The Odyssey:
  zh: 奥德赛
  type: book
  about: ["an epic poem about a ten-year voyage home", "一部讲十年返乡路的史诗"]
  author: [Homer]
  genre: [poetry, adventure, classic literature]

Stray Birds:
  zh: 飞鸟集
  type: book
  about: ["a collection of very short poems", "一部短诗集"]
  author: [Rabindranath Tagore]
  released: "1916"
  genre: [poetry]

Sapiens:
  zh: 人类简史
  type: book
  about: ["a sweeping history of humankind", "一本纵览人类历史的书"]
  author: [Yuval Noah Harari]
  released: "2011"
  genre: [non-fiction, popular science]

A Brief History of Time:
  zh: 时间简史
  type: book
  about: ["a guide to black holes and the Big Bang", "一本讲黑洞和大爆炸的科普书"]
  author: [Stephen Hawking]
  released: "1988"
  genre: [non-fiction, popular science]

A Short History of Nearly Everything:
  zh: 万物简史
  type: book
  about: ["a cheerful tour of how we know what we know", "一本风趣的科学发现史"]
  author: [Bill Bryson]
  released: "2003"
  genre: [non-fiction, popular science]

Hamlet:
  zh: 哈姆雷特
  type: play
  ambiguous: yes
  about: ["a tragedy about a Danish prince seeking revenge", "一部讲丹麦王子复仇的悲剧"]
  author: [William Shakespeare]
  genre: [tragedy]
  set_in: [Denmark]
  note: ["Hamlet is the source of the line 'To be, or not to be'.", "“生存还是毁灭”这句台词就出自《哈姆雷特》。"]

Romeo and Juliet:
  zh: 罗密欧与朱丽叶
  type: play
  about: ["a tragedy about lovers from feuding families", "一部讲世仇之家的恋人的悲剧"]
  author: [William Shakespeare]
  genre: [tragedy, romance]
  set_in: [Verona]

Macbeth:
  zh: 麦克白
  type: play
  about: ["a tragedy about a Scottish lord's ambition", "一部讲苏格兰贵族野心的悲剧"]
  author: [William Shakespeare]
  genre: [tragedy]
  note: ["Superstitious actors call Macbeth the Scottish play.", "迷信的演员不直呼《麦克白》，只叫它“那部苏格兰戏”。"]

A Midsummer Night's Dream:
  zh: 仲夏夜之梦
  type: play
  about: ["a comedy of lovers and fairies in a wood", "一部讲恋人和精灵的喜剧"]
  author: [William Shakespeare]
  genre: [comedy, fantasy]

The Importance of Being Earnest:
  zh: 不可儿戏
  type: play
  about: ["a comedy about two men with invented identities", "一部讲两位绅士冒名恋爱的喜剧"]
  author: [Oscar Wilde]
  released: "1895"
  genre: [comedy]

Waiting for Godot:
  zh: 等待戈多
  type: play
  about: ["a play about two men waiting for someone who never comes", "一部讲两个人苦等一个不来的人的戏"]
  author: [Samuel Beckett]
  genre: [drama]

Teahouse:
  zh: 茶馆
  type: play
  ambiguous: yes
  about: ["a play that follows one teahouse through fifty years", "一部借一家茶馆写五十年变迁的话剧"]
  author: [Lao She]
  released: "1957"
  genre: [drama]
  set_in: [Beijing]

The Peony Pavilion:
  zh: 牡丹亭
  aliases: [Peony Pavilion]
  type: play
  about: ["a Ming dynasty play about a love that begins in a dream", "一部写因梦生情的明代戏曲"]
  author: [Tang Xianzu]
  released: "1598"
  genre: [romance]

William Shakespeare:
  zh: 莎士比亚
  aliases: [Shakespeare, 莎翁]
  type: writer
  about: ["an English playwright and poet", "英国剧作家、诗人"]
  born: "1564"
  died: "1616"
  birthplace: [Stratford-upon-Avon]
  genre: [tragedy, comedy, poetry]
  nationality: [England]
  note: ["Most of the moons of Uranus are named after Shakespeare's characters.", "天王星的卫星大多是用莎士比亚笔下的人物命名的。"]

J. K. Rowling:
  zh: J·K·罗琳
  aliases: [JK Rowling, J.K. Rowling, Rowling, 罗琳]
  type: writer
  about: ["the British author of Harry Potter", "写《哈利·波特》的英国作家"]
  nationality: [United Kingdom]
  born: "1965"
  genre: [fantasy]
  birthplace: [Yate, England, United Kingdom]
  birthplace_in_words: ["J. K. Rowling was born in Yate, England.", "J·K·罗琳出生在英格兰的耶特。"]

J. R. R. Tolkien:
  zh: 托尔金
  aliases: [Tolkien, JRR Tolkien]
  type: writer
  about: ["a British author and Oxford professor", "英国作家、牛津大学教授"]
  nationality: [United Kingdom]
  born: "1892"
  died: "1973"
  genre: [fantasy]
  birthplace: [Bloemfontein]

Jane Austen:
  zh: 简·奥斯汀
  aliases: [Austen, 奥斯汀]
  type: writer
  about: ["an English novelist of love and manners", "擅写爱情与世态的英国小说家"]
  nationality: [United Kingdom]
  born: "1775"
  died: "1817"
  genre: [romance]
  birthplace: [Steventon, England, United Kingdom]
  birthplace_in_words: ["Jane Austen was born in Steventon, England.", "简·奥斯汀出生在英格兰的史蒂文顿。"]

Charles Dickens:
  zh: 狄更斯
  aliases: [Dickens]
  type: writer
  about: ["a Victorian novelist", "维多利亚时代的英国小说家"]
  nationality: [United Kingdom]
  born: "1812"
  died: "1870"
  birthplace: [Portsmouth, England, United Kingdom]
  birthplace_in_words: ["Charles Dickens was born in Portsmouth, England.", "狄更斯出生在英格兰的朴次茅斯。"]

George Orwell:
  zh: 乔治·奥威尔
  aliases: [Orwell, 奥威尔]
  type: writer
  about: ["a British novelist and essayist", "英国小说家、随笔作家"]
  nationality: [United Kingdom]
  born: "1903"
  died: "1950"
  birthplace: [Motihari, India]
  birthplace_in_words: ["George Orwell was born in Motihari, India.", "乔治·奥威尔出生在印度的莫蒂哈里。"]
  note: ["George Orwell's real name was Eric Blair.", "乔治·奥威尔的本名是埃里克·布莱尔。"]

Agatha Christie:
  zh: 阿加莎·克里斯蒂
  aliases: [阿加莎]
  type: writer
  about: ["a British writer of detective novels", "英国侦探小说家"]
  nationality: [United Kingdom]
  born: "1890"
  died: "1976"
  genre: [mystery]
  birthplace: [Torquay, England, United Kingdom]
  birthplace_in_words: ["Agatha Christie was born in Torquay, England.", "阿加莎·克里斯蒂出生在英格兰的托基。"]
  note: ["Agatha Christie learnt about poisons while working in a hospital dispensary.", "阿加莎·克里斯蒂的毒药知识是在医院药房工作时学的。"]

Arthur Conan Doyle:
  zh: 柯南·道尔
  aliases: [Conan Doyle]
  type: writer
  about: ["the Scottish doctor who created Sherlock Holmes", "创造了福尔摩斯的英国作家"]
  nationality: [United Kingdom]
  born: "1859"
  died: "1930"
  birthplace: [Edinburgh]
  genre: [mystery]

Stephen King:
  zh: 斯蒂芬·金
  type: writer
  about: ["an American writer of horror and suspense", "美国恐怖悬疑小说家"]
  nationality: [United States]
  born: "1947"
  genre: [horror]
  birthplace: [Portland (Maine)]

Leo Tolstoy:
  zh: 列夫·托尔斯泰
  aliases: [Tolstoy, 托尔斯泰]
  type: writer
  about: ["a Russian novelist", "俄国小说家"]
  nationality: [Russia]
  born: "1828"
  died: "1910"
  birthplace: [Yasnaya Polyana, Russia]
  birthplace_in_words: ["Leo Tolstoy was born in Yasnaya Polyana, Russia.", "列夫·托尔斯泰出生在俄罗斯的亚斯纳亚波利亚纳。"]

Fyodor Dostoevsky:
  zh: 陀思妥耶夫斯基
  aliases: [Dostoevsky, Dostoyevsky]
  type: writer
  about: ["a Russian novelist of guilt and faith", "擅写罪与信仰的俄国小说家"]
  nationality: [Russia]
  born: "1821"
  died: "1881"
  birthplace: [Moscow]

Ernest Hemingway:
  zh: 海明威
  aliases: [Hemingway]
  type: writer
  about: ["an American novelist with a spare style", "文风简洁的美国小说家"]
  nationality: [United States]
  born: "1899"
  died: "1961"
  birthplace: [Oak Park, Illinois, United States]
  birthplace_in_words: ["Ernest Hemingway was born in Oak Park, Illinois.", "海明威出生在伊利诺伊州的奥克帕克。"]
  note: ["Hemingway won the Nobel Prize in Literature in 1954.", "海明威在1954年获得了诺贝尔文学奖。"]

Mark Twain:
  zh: 马克·吐温
  type: writer
  about: ["an American humorist and novelist", "美国幽默作家"]
  nationality: [United States]
  born: "1835"
  died: "1910"
  birthplace: [Missouri]
  note: ["Mark Twain took his pen name from a riverboat call for two fathoms of water.", "马克·吐温的笔名来自水手测水深时喊的号子。"]

Victor Hugo:
  zh: 雨果
  type: writer
  about: ["a French novelist and poet", "法国小说家、诗人"]
  nationality: [France]
  born: "1802"
  died: "1885"
  birthplace: [Besançon, France]
  birthplace_in_words: ["Victor Hugo was born in Besançon, France.", "雨果出生在法国的贝桑松。"]

Gabriel García Márquez:
  zh: 加西亚·马尔克斯
  aliases: [Garcia Marquez, 马尔克斯]
  type: writer
  about: ["a Colombian master of magical realism", "哥伦比亚的魔幻现实主义大师"]
  nationality: [Colombia]
  born: "1927"
  died: "2014"
  birthplace: [Aracataca, Colombia]
  birthplace_in_words: ["Gabriel García Márquez was born in Aracataca, Colombia.", "加西亚·马尔克斯出生在哥伦比亚的阿拉卡塔卡。"]

Haruki Murakami:
  zh: 村上春树
  aliases: [Murakami]
  type: writer
  about: ["a Japanese novelist", "日本小说家"]
  nationality: [Japan]
  born: "1949"
  birthplace: [Kyoto]
  note: ["Haruki Murakami ran a jazz bar before he became a writer.", "村上春树当作家之前开过爵士酒吧。"]

Keigo Higashino:
  zh: 东野圭吾
  aliases: [Higashino]
  type: writer
  about: ["a Japanese mystery writer", "日本推理小说家"]
  nationality: [Japan]
  born: "1958"
  genre: [mystery]
  birthplace: [Osaka]

Lu Xun:
  zh: 鲁迅
  aliases: [周树人]
  type: writer
  about: ["a founder of modern Chinese literature", "中国现代文学的奠基人之一"]
  nationality: [China]
  born: "1881"
  died: "1936"
  birthplace: [Shaoxing]
  note: ["Lu Xun studied medicine in Japan before turning to writing.", "鲁迅在日本学过医，后来弃医从文。"]

Jin Yong:
  zh: 金庸
  aliases: [Louis Cha, 查良镛]
  type: writer
  about: ["a Hong Kong writer of martial arts novels", "香港武侠小说家"]
  born: "1924"
  died: "2018"
  genre: [martial arts fiction]
  birthplace: [Haining, Zhejiang, China]
  birthplace_in_words: ["Jin Yong was born in Haining, Zhejiang, China.", "金庸出生在浙江的海宁。"]
  nationality: [China]

Liu Cixin:
  zh: 刘慈欣
  aliases: [Cixin Liu]
  type: writer
  about: ["a Chinese science fiction writer", "中国科幻作家"]
  nationality: [China]
  born: "1963"
  genre: [science fiction]
  note: ["Liu Cixin wrote for years while working as an engineer at a power plant.", "刘慈欣有很多年是一边在电厂当工程师一边写作的。"]

Yu Hua:
  zh: 余华
  type: writer
  about: ["a Chinese novelist", "中国小说家"]
  nationality: [China]
  born: "1960"
  birthplace: [Hangzhou]
  note: ["Yu Hua worked as a dentist before he became a writer.", "余华当作家之前是个牙医。"]

Mo Yan:
  zh: 莫言
  type: writer
  about: ["a Chinese novelist from Shandong", "来自山东的小说家"]
  nationality: [China]
  born: "1955"
  birthplace: [Gaomi, Shandong, China]
  birthplace_in_words: ["Mo Yan was born in Gaomi, Shandong, China.", "莫言出生在山东的高密。"]
  note: ["Mo Yan won the Nobel Prize in Literature in 2012.", "莫言在2012年获得了诺贝尔文学奖。"]

Lao She:
  zh: 老舍
  type: writer
  about: ["a novelist and playwright of Beijing life", "擅写北京生活的作家"]
  nationality: [China]
  born: "1899"
  died: "1966"
  birthplace: [Beijing]

Eileen Chang:
  zh: 张爱玲
  type: writer
  about: ["a writer of sharp-eyed stories about love", "擅写都市男女的作家"]
  born: "1920"
  died: "1995"
  birthplace: [Shanghai]

Qian Zhongshu:
  zh: 钱锺书
  aliases: [钱钟书]
  type: writer
  about: ["a Chinese scholar and novelist", "中国学者、作家"]
  nationality: [China]
  born: "1910"
  died: "1998"
  birthplace: [Wuxi]

Lu Yao:
  zh: 路遥
  type: writer
  about: ["a Chinese novelist from Shaanxi", "来自陕西的小说家"]
  nationality: [China]
  born: "1949"
  died: "1992"
  birthplace: [Shaanxi]

Li Bai:
  zh: 李白
  aliases: [Li Po, 诗仙]
  type: writer
  about: ["a Tang dynasty poet of wine and moonlight", "被称为诗仙的唐代诗人"]
  nationality: [China]
  born: "701"
  died: "762"
  genre: [poetry]

Du Fu:
  zh: 杜甫
  aliases: [诗圣]
  type: writer
  about: ["a Tang dynasty poet of troubled times", "被称为诗圣的唐代诗人"]
  nationality: [China]
  born: "712"
  died: "770"
  genre: [poetry]
  birthplace: [Gongyi, Henan, China]
  birthplace_in_words: ["Du Fu was born in Gongyi, Henan, China.", "杜甫出生在河南的巩义。"]

Su Shi:
  zh: 苏轼
  aliases: [Su Dongpo, 苏东坡]
  type: writer
  about: ["a Song dynasty poet and statesman", "北宋文学家"]
  nationality: [China]
  born: "1037"
  died: "1101"
  genre: [poetry]
  birthplace: [Meishan, Sichuan, China]
  birthplace_in_words: ["Su Shi was born in Meishan, Sichuan, China.", "苏轼出生在四川的眉山。"]
  note: ["Dongpo pork is named after the poet Su Shi.", "东坡肉就是因苏轼得名的。"]

Cao Xueqin:
  zh: 曹雪芹
  type: writer
  about: ["a Qing dynasty novelist", "清代小说家"]
  nationality: [China]

Wu Cheng'en:
  zh: 吴承恩
  type: writer
  about: ["the Ming dynasty writer credited with Journey to the West", "一般认为写了《西游记》的明代作家"]
  nationality: [China]
  birthplace: [Huai'an, Jiangsu, China]
  birthplace_in_words: ["Wu Cheng'en was born in Huai'an, Jiangsu, China.", "吴承恩出生在江苏的淮安。"]

Luo Guanzhong:
  zh: 罗贯中
  type: writer
  about: ["a Chinese novelist of the fourteenth century", "元末明初的小说家"]
  nationality: [China]

Shi Nai'an:
  zh: 施耐庵
  type: writer
  about: ["the writer credited with Water Margin", "一般认为写了《水浒传》的作家"]
  nationality: [China]

Tang Xianzu:
  zh: 汤显祖
  type: writer
  about: ["a Ming dynasty playwright", "明代戏曲家"]
  nationality: [China]
  born: "1550"
  died: "1616"
  birthplace: [Jiangxi]

Sun Tzu:
  zh: 孙武
  aliases: [Sunzi]
  type: writer
  about: ["an ancient Chinese strategist", "春秋时期的军事家"]
  nationality: [China]

Laozi:
  zh: 老子
  aliases: [Lao Tzu]
  type: writer
  ambiguous: yes
  about: ["the sage traditionally seen as the founder of Taoism", "相传为道家创始人的思想家"]
  nationality: [China]

Homer:
  zh: 荷马
  type: writer
  about: ["the poet credited with the Iliad and the Odyssey", "相传创作了两大史诗的古希腊诗人"]
  genre: [poetry]

Rabindranath Tagore:
  zh: 泰戈尔
  aliases: [Tagore]
  type: writer
  about: ["a Bengali poet and Nobel laureate", "获得诺贝尔文学奖的印度诗人"]
  nationality: [India]
  born: "1861"
  died: "1941"
  genre: [poetry]
  birthplace: [Kolkata]

Hans Christian Andersen:
  zh: 安徒生
  type: writer
  about: ["a Danish writer of fairy tales", "丹麦童话作家"]
  nationality: [Denmark]
  born: "1805"
  died: "1875"
  birthplace: [Odense, Denmark]
  birthplace_in_words: ["Hans Christian Andersen was born in Odense, Denmark.", "安徒生出生在丹麦的欧登塞。"]

Oscar Wilde:
  zh: 王尔德
  type: writer
  about: ["an Irish playwright and wit", "以机智著称的爱尔兰作家"]
  nationality: [Ireland]
  born: "1854"
  died: "1900"
  birthplace: [Dublin]

Samuel Beckett:
  zh: 贝克特
  type: writer
  about: ["an Irish playwright", "爱尔兰剧作家"]
  nationality: [Ireland]
  born: "1906"
  died: "1989"
  birthplace: [Dublin]

Antoine de Saint-Exupéry:
  zh: 圣埃克苏佩里
  aliases: [Saint-Exupery]
  type: writer
  about: ["a French writer and pilot", "法国作家、飞行员"]
  nationality: [France]
  born: "1900"
  died: "1944"
  birthplace: [Lyon]

F. Scott Fitzgerald:
  zh: 菲茨杰拉德
  aliases: [Scott Fitzgerald]
  type: writer
  about: ["an American novelist of the Jazz Age", "爵士时代的美国小说家"]
  nationality: [United States]
  born: "1896"
  died: "1940"
  birthplace: [Saint Paul (Minnesota)]

Harper Lee:
  zh: 哈珀·李
  type: writer
  about: ["an American novelist", "美国小说家"]
  nationality: [United States]
  born: "1926"
  died: "2016"
  birthplace: [Monroeville, Alabama, United States]
  birthplace_in_words: ["Harper Lee was born in Monroeville, Alabama.", "哈珀·李出生在亚拉巴马州的门罗维尔。"]

Charlotte Brontë:
  zh: 夏洛蒂·勃朗特
  aliases: [Charlotte Bronte]
  type: writer
  about: ["an English novelist", "英国小说家"]
  nationality: [United Kingdom]
  born: "1816"
  died: "1855"
  birthplace: [Thornton, England, United Kingdom]
  birthplace_in_words: ["Charlotte Brontë was born in Thornton, England.", "夏洛蒂·勃朗特出生在英格兰的桑顿。"]

Emily Brontë:
  zh: 艾米莉·勃朗特
  aliases: [Emily Bronte]
  type: writer
  about: ["an English novelist and poet", "英国小说家、诗人"]
  nationality: [United Kingdom]
  born: "1818"
  died: "1848"
  birthplace: [Thornton, England, United Kingdom]
  birthplace_in_words: ["Emily Brontë was born in Thornton, England.", "艾米莉·勃朗特出生在英格兰的桑顿。"]

Miguel de Cervantes:
  zh: 塞万提斯
  aliases: [Cervantes]
  type: writer
  about: ["a Spanish novelist", "西班牙小说家"]
  nationality: [Spain]
  born: "1547"
  died: "1616"
  birthplace: [Alcalá de Henares, Spain]
  birthplace_in_words: ["Miguel de Cervantes was born in Alcalá de Henares, Spain.", "塞万提斯出生在西班牙的埃纳雷斯堡。"]

Herman Melville:
  zh: 梅尔维尔
  type: writer
  about: ["an American novelist and former whaler", "当过捕鲸水手的美国小说家"]
  nationality: [United States]
  born: "1819"
  died: "1891"
  birthplace: [New York City]

J. D. Salinger:
  zh: 塞林格
  aliases: [Salinger]
  type: writer
  about: ["a reclusive American writer", "长年隐居的美国作家"]
  nationality: [United States]
  born: "1919"
  died: "2010"
  birthplace: [New York City]

Mary Shelley:
  zh: 玛丽·雪莱
  type: writer
  about: ["an English pioneer of science fiction", "英国作家、科幻小说的先驱"]
  nationality: [United Kingdom]
  born: "1797"
  died: "1851"
  birthplace: [London]

Bram Stoker:
  zh: 布莱姆·斯托克
  type: writer
  about: ["an Irish novelist", "爱尔兰小说家"]
  nationality: [Ireland]
  born: "1847"
  died: "1912"
  birthplace: [Dublin]

Frank Herbert:
  zh: 弗兰克·赫伯特
  type: writer
  about: ["an American science fiction writer", "美国科幻作家"]
  nationality: [United States]
  born: "1920"
  died: "1986"
  birthplace: [Tacoma, Washington (state), United States]
  birthplace_in_words: ["Frank Herbert was born in Tacoma, Washington State.", "弗兰克·赫伯特出生在华盛顿州的塔科马。"]

Douglas Adams:
  zh: 道格拉斯·亚当斯
  type: writer
  about: ["a British comic writer", "英国幽默作家"]
  nationality: [United Kingdom]
  born: "1952"
  died: "2001"
  birthplace: [Cambridge]

Aldous Huxley:
  zh: 阿道司·赫胥黎
  type: writer
  about: ["a British novelist", "英国小说家"]
  nationality: [United Kingdom]
  born: "1894"
  died: "1963"
  birthplace: [Godalming, England, United Kingdom]
  birthplace_in_words: ["Aldous Huxley was born in Godalming, England.", "阿道司·赫胥黎出生在英格兰的戈德尔明。"]

Margaret Atwood:
  zh: 玛格丽特·阿特伍德
  aliases: [Atwood]
  type: writer
  about: ["a Canadian novelist and poet", "加拿大小说家、诗人"]
  nationality: [Canada]
  born: "1939"
  birthplace: [Ottawa]

George R. R. Martin:
  zh: 乔治·R·R·马丁
  aliases: [George RR Martin]
  type: writer
  about: ["an American fantasy writer", "美国奇幻作家"]
  nationality: [United States]
  born: "1948"
  birthplace: [New Jersey]

Lewis Carroll:
  zh: 刘易斯·卡罗尔
  type: writer
  about: ["an English writer and mathematician", "英国作家、数学家"]
  nationality: [United Kingdom]
  born: "1832"
  died: "1898"
  birthplace: [Daresbury, England, United Kingdom]
  birthplace_in_words: ["Lewis Carroll was born in Daresbury, England.", "刘易斯·卡罗尔出生在英格兰的达斯伯里。"]

Roald Dahl:
  zh: 罗尔德·达尔
  type: writer
  about: ["a British children's author", "英国儿童文学作家"]
  nationality: [United Kingdom]
  born: "1916"
  died: "1990"
  birthplace: [Cardiff]

Khaled Hosseini:
  zh: 卡勒德·胡赛尼
  type: writer
  about: ["an Afghan-American novelist", "美籍阿富汗裔小说家"]
  born: "1965"
  birthplace: [Kabul]

Yuval Noah Harari:
  zh: 尤瓦尔·赫拉利
  aliases: [Harari]
  type: writer
  about: ["an Israeli historian", "以色列历史学家"]
  nationality: [Israel]
  born: "1976"

Bill Bryson:
  zh: 比尔·布莱森
  type: writer
  about: ["an American-born writer on travel and science", "出生于美国的游记和科普作家"]
  born: "1951"
  birthplace: [Des Moines]

Stephen Hawking:
  zh: 斯蒂芬·霍金
  type: scientist
  nationality: [United Kingdom]
  born: "1942"
  died: "2018"

Sherlock Holmes:
  zh: 福尔摩斯
  aliases: [夏洛克·福尔摩斯]
  type: character
  about: ["a fictional detective who lives at 221B Baker Street", "住在贝克街221B的虚构侦探"]
  author: [Arthur Conan Doyle]
  note: ["Sherlock Holmes was partly modelled on an Edinburgh surgeon, Joseph Bell.", "福尔摩斯的原型之一是爱丁堡的外科医生约瑟夫·贝尔。"]

Sun Wukong:
  zh: 孙悟空
  aliases: [Monkey King, 美猴王, 齐天大圣]
  type: character
  about: ["the Monkey King of Journey to the West", "《西游记》里的美猴王"]
  known_for: ["his magic staff and 72 transformations", "金箍棒和七十二变"]

Zhu Bajie:
  zh: 猪八戒
  aliases: [Pigsy]
  type: character
  about: ["the greedy pig spirit in Journey to the West", "《西游记》里贪吃的二师兄"]

Jia Baoyu:
  zh: 贾宝玉
  type: character
  about: ["the young hero of Dream of the Red Chamber", "《红楼梦》的男主角"]

Lin Daiyu:
  zh: 林黛玉
  type: character
  about: ["the gifted, delicate heroine of Dream of the Red Chamber", "《红楼梦》里多愁善感的才女"]

Hermione Granger:
  zh: 赫敏
  aliases: [Hermione]
  type: character
  about: ["Harry Potter's cleverest friend", "哈利·波特最聪明的朋友"]
  author: [J. K. Rowling]

Frodo Baggins:
  zh: 弗罗多
  aliases: [Frodo, 佛罗多]
  type: character
  about: ["the hobbit who carries the One Ring", "护送至尊魔戒的霍比特人"]
  author: [J. R. R. Tolkien]

Gandalf:
  zh: 甘道夫
  type: character
  about: ["a wandering wizard of Middle-earth", "中土世界里四处奔走的巫师"]
  author: [J. R. R. Tolkien]

Elizabeth Bennet:
  zh: 伊丽莎白·班纳特
  type: character
  about: ["the quick-witted heroine of Pride and Prejudice", "《傲慢与偏见》里机敏的女主角"]
  author: [Jane Austen]

Mr Darcy:
  zh: 达西先生
  aliases: [Mr. Darcy]
  type: character
  about: ["the proud hero of Pride and Prejudice", "《傲慢与偏见》里高傲的男主角"]
  author: [Jane Austen]

Hercule Poirot:
  zh: 波洛
  aliases: [Poirot]
  type: character
  about: ["a fictional Belgian detective with a fine moustache", "留着精致小胡子的虚构比利时侦探"]
  author: [Agatha Christie]

Batman:
  zh: 蝙蝠侠
  type: character
  about: ["the masked protector of Gotham City", "守护哥谭市的蒙面英雄"]
  note: ["Batman's real name is Bruce Wayne.", "蝙蝠侠的真名是布鲁斯·韦恩。"]

Spider-Man:
  zh: 蜘蛛侠
  aliases: [Spiderman]
  type: character
  about: ["a web-slinging Marvel superhero", "会射蛛丝的漫威超级英雄"]
  note: ["Spider-Man first appeared in a comic in 1962.", "蜘蛛侠1962年第一次在漫画里登场。"]

Darth Vader:
  zh: 达斯·维达
  aliases: [黑武士]
  type: character
  about: ["the black-armoured villain of Star Wars", "《星球大战》里身穿黑甲的反派"]

Zhuge Liang:
  zh: 诸葛亮
  aliases: [孔明]
  type: figure
  about: ["a statesman and strategist of the Three Kingdoms period", "三国时期蜀汉的丞相"]
  nationality: [China]
  born: "181"
  died: "234"
  birthplace: [Shandong]

Mona Lisa:
  en: the Mona Lisa
  zh: 蒙娜丽莎
  type: painting
  about: ["a portrait famous for its smile", "一幅以微笑闻名的肖像画"]
  artist: [Leonardo da Vinci]
  located_in: [Paris]
  note: ["The Mona Lisa, which hangs in the Louvre, is painted on poplar wood.", "卢浮宫里的《蒙娜丽莎》是画在杨木板上的。"]

The Last Supper:
  zh: 最后的晚餐
  aliases: [Last Supper]
  type: painting
  about: ["a mural of Jesus at table with his apostles", "一幅描绘耶稣与门徒用餐的壁画"]
  artist: [Leonardo da Vinci]
  located_in: [Milan]

The Starry Night:
  zh: 星月夜
  aliases: [Starry Night]
  type: painting
  ambiguous: yes
  about: ["a painting of a swirling night sky", "一幅描绘旋涡般夜空的画"]
  artist: [Vincent van Gogh]
  released: "1889"
  located_in: [New York City]

Sunflowers (painting):
  zh: 向日葵
  type: painting
  ambiguous: yes
  about: ["a series of still lifes in blazing yellow", "一组金黄色调的静物画"]
  artist: [Vincent van Gogh]

Water Lilies:
  zh: 睡莲
  type: painting
  ambiguous: yes
  about: ["a series of paintings of a pond at Giverny", "一组描绘吉维尼池塘的画"]
  artist: [Claude Monet]

The Scream:
  zh: 呐喊
  type: painting
  ambiguous: yes
  about: ["a painting of an anguished figure under a red sky", "一幅描绘红色天空下惊恐人影的画"]
  artist: [Edvard Munch]
  released: "1893"
  located_in: [Oslo]

Girl with a Pearl Earring:
  zh: 戴珍珠耳环的少女
  type: painting
  about: ["a painting of a girl in a blue and yellow headscarf", "一幅描绘少女回眸的画"]
  artist: [Johannes Vermeer]
  located_in: [The Hague]

Guernica:
  zh: 格尔尼卡
  type: painting
  about: ["a huge anti-war painting in black, white and grey", "一幅黑白灰的巨幅反战画"]
  artist: [Pablo Picasso]
  released: "1937"
  located_in: [Madrid]

The Great Wave off Kanagawa:
  zh: 神奈川冲浪里
  aliases: [The Great Wave]
  type: painting
  about: ["a woodblock print of a wave towering over Mount Fuji", "一幅描绘巨浪和富士山的浮世绘"]
  artist: [Hokusai]

Along the River During the Qingming Festival:
  zh: 清明上河图
  aliases: [Qingming Scroll]
  type: painting
  about: ["a five-metre scroll of city life in the Song dynasty", "一幅描绘北宋市井生活的长卷"]
  artist: [Zhang Zeduan]
  located_in: [Beijing]

Sistine Chapel ceiling:
  en: the Sistine Chapel ceiling
  zh: 西斯廷教堂天顶画
  aliases: [The Creation of Adam, 创造亚当]
  type: painting
  about: ["a vast fresco of scenes from Genesis", "一组描绘创世故事的巨型壁画"]
  artist: [Michelangelo]
  located_in: [Vatican City]

Leonardo da Vinci:
  zh: 达·芬奇
  aliases: [da Vinci, 达芬奇]
  type: artist
  about: ["an Italian Renaissance painter and inventor", "文艺复兴时期的意大利画家、发明家"]
  nationality: [Italy]
  born: "1452"
  died: "1519"
  birthplace: [Tuscany]
  note: ["Leonardo da Vinci filled his notebooks with mirror writing.", "达·芬奇的笔记大多是用镜像字写的。"]

Vincent van Gogh:
  zh: 梵高
  aliases: [van Gogh, 凡·高]
  type: artist
  about: ["a Dutch painter of vivid colour", "用色浓烈的荷兰画家"]
  nationality: [Netherlands]
  born: "1853"
  died: "1890"
  birthplace: [Zundert, Netherlands]
  birthplace_in_words: ["Vincent van Gogh was born in Zundert, in the Netherlands.", "梵高出生在荷兰的津德尔特。"]
  note: ["Van Gogh did not take up art seriously until he was 27.", "梵高二十七岁才正式开始学画。"]

Pablo Picasso:
  zh: 毕加索
  aliases: [Picasso]
  type: artist
  about: ["a Spanish painter and co-founder of Cubism", "西班牙画家、立体主义的创始人之一"]
  nationality: [Spain]
  born: "1881"
  died: "1973"
  birthplace: [Málaga]

Claude Monet:
  zh: 莫奈
  aliases: [Monet]
  type: artist
  about: ["a French Impressionist painter", "法国印象派画家"]
  nationality: [France]
  born: "1840"
  died: "1926"
  birthplace: [Paris]
  note: ["Impressionism got its name from Monet's painting Impression, Sunrise.", "印象派的名字来自莫奈的《日出·印象》。"]

Michelangelo:
  zh: 米开朗基罗
  type: artist
  about: ["the Italian sculptor and painter who carved David", "雕出《大卫》的意大利艺术家"]
  nationality: [Italy]
  born: "1475"
  died: "1564"
  birthplace: [Caprese Michelangelo, Italy]
  birthplace_in_words: ["Michelangelo was born in Caprese Michelangelo, Italy.", "米开朗基罗出生在意大利的卡普雷塞。"]

Johannes Vermeer:
  zh: 维米尔
  aliases: [Vermeer]
  type: artist
  about: ["a Dutch painter of quiet, light-filled rooms", "擅画室内光线的荷兰画家"]
  nationality: [Netherlands]
  born: "1632"
  died: "1675"
  birthplace: [Delft, Netherlands]
  birthplace_in_words: ["Johannes Vermeer was born in Delft, in the Netherlands.", "维米尔出生在荷兰的代尔夫特。"]

Edvard Munch:
  zh: 爱德华·蒙克
  aliases: [蒙克]
  type: artist
  about: ["a Norwegian painter", "挪威画家"]
  nationality: [Norway]
  born: "1863"
  died: "1944"
  birthplace: [Løten, Norway]
  birthplace_in_words: ["Edvard Munch was born in Løten, Norway.", "爱德华·蒙克出生在挪威的勒滕。"]

Frida Kahlo:
  zh: 弗里达·卡罗
  aliases: [Kahlo]
  type: artist
  about: ["a Mexican painter of striking self-portraits", "以自画像闻名的墨西哥画家"]
  nationality: [Mexico]
  born: "1907"
  died: "1954"
  birthplace: [Mexico City]

Hokusai:
  zh: 葛饰北斋
  type: artist
  about: ["a Japanese printmaker", "日本浮世绘画家"]
  nationality: [Japan]
  born: "1760"
  died: "1849"
  birthplace: [Tokyo]

Qi Baishi:
  zh: 齐白石
  type: artist
  about: ["a Chinese ink painter", "中国国画大师"]
  nationality: [China]
  born: "1864"
  died: "1957"
  known_for: ["his lively paintings of shrimps", "画虾"]
  birthplace: [Xiangtan, Hunan, China]
  birthplace_in_words: ["Qi Baishi was born in Xiangtan, Hunan, China.", "齐白石出生在湖南的湘潭。"]

Zhang Zeduan:
  zh: 张择端
  type: artist
  about: ["a Song dynasty painter", "北宋画家"]
  nationality: [China]

Four Great Classical Novels:
  en: the four great classical novels of China
  zh: 四大名著
  aliases: [four classic Chinese novels, four great Chinese novels, 中国四大名著]
  type: title
  plural: yes
  holder: [Dream of the Red Chamber, Journey to the West, Romance of the Three Kingdoms, Water Margin]

Stratford-upon-Avon:
  zh: 埃文河畔斯特拉特福
  type: city
  country: [United Kingdom]

Edinburgh:
  zh: 爱丁堡
  type: city
  country: [United Kingdom]

Dublin:
  zh: 都柏林
  type: city
  country: [Ireland]

Verona:
  zh: 维罗纳
  type: city
  country: [Italy]

Milan:
  zh: 米兰
  type: city
  country: [Italy]

Madrid:
  zh: 马德里
  type: city
  country: [Spain]

Kyoto:
  zh: 京都
  type: city
  country: [Japan]

Shaoxing:
  zh: 绍兴
  type: city
  country: [China]
  located_in: [Zhejiang]

Hangzhou:
  zh: 杭州
  type: city
  country: [China]
  aliases: [杭州市]
  located_in: [Zhejiang]
