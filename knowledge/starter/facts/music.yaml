# Music: genres, instruments, bands, singers, composers, songs and albums. Model-written.

pop:
  zh: 流行音乐
  aliases: [pop music, 流行歌, 流行歌曲, 流行乐]
  type: genre
  ambiguous: yes
  about: ["catchy, chorus-led music made for a wide audience", "旋律好记、面向大众的音乐"]

rock:
  zh: 摇滚乐
  aliases: [rock music, rock and roll, rock 'n' roll, classic rock, 摇滚]
  type: genre
  ambiguous: yes
  about: ["a style of music built on electric guitars and a strong beat", "以电吉他和强烈节奏为主的音乐"]
  origin: [United States]
  note: ["Rock grew out of rhythm and blues, gospel and country music.", "摇滚乐是从节奏布鲁斯、福音音乐和乡村音乐里长出来的。"]

jazz:
  zh: 爵士乐
  aliases: [jazz music, 爵士]
  type: genre
  about: ["a style of music full of swing and improvisation", "一种讲究即兴和摇摆感的音乐"]
  origin: [United States]
  note: ["Jazz took shape in the African American communities of New Orleans.", "爵士乐是在新奥尔良的非裔社区里成形的。"]

classical music:
  zh: 古典音乐
  aliases: [classical, orchestral music, 古典乐, 交响乐]
  type: genre
  about: ["the tradition of composed music for orchestras, choirs and soloists", "为乐团、合唱团和独奏家谱写的传统艺术音乐"]
  origin: [Europe]
  note: ["In classical music, orchestras usually tune to an A played by the oboe.", "古典音乐会开场前，乐团通常跟着双簧管吹出的A音调音。"]

hip-hop:
  zh: 嘻哈音乐
  aliases: [hip hop, hiphop, rap, rap music, 嘻哈, 说唱, 饶舌]
  type: genre
  about: ["a style of music with rhymes spoken over beats", "一种踩着节拍押韵说唱的音乐"]
  origin: [United States]
  note: ["Hip-hop began at block parties in the Bronx in the 1970s.", "嘻哈音乐起源于上世纪七十年代纽约布朗克斯的街头派对。"]

blues:
  zh: 蓝调
  aliases: [blues music, 布鲁斯]
  type: genre
  ambiguous: yes
  about: ["a soulful style of music from the American South", "源自美国南方的一种深情的音乐"]
  origin: [United States]
  note: ["A great deal of blues is built on one repeating pattern of twelve bars.", "很多蓝调曲子都建立在同一种十二小节的循环上。"]

folk music:
  zh: 民谣
  aliases: [folk songs, folk, 民谣音乐, 民歌]
  type: genre
  ambiguous: yes
  about: ["music rooted in tradition and storytelling", "扎根民间、擅长讲故事的音乐"]

country music:
  zh: 乡村音乐
  aliases: [country and western, country songs]
  type: genre
  about: ["a storytelling style of music from the rural United States", "源自美国乡间、爱讲故事的音乐"]
  origin: [United States]
  note: ["Nashville is so tied to country music that it is nicknamed Music City.", "纳什维尔因为乡村音乐得了个“音乐之城”的外号。"]

soul music:
  zh: 灵魂乐
  aliases: [Motown, 灵魂音乐]
  type: genre
  about: ["a style of music that blends gospel with rhythm and blues", "融合了福音音乐和节奏布鲁斯的音乐"]
  origin: [United States]

"R&B":
  zh: 节奏布鲁斯
  aliases: [rnb, rhythm and blues, 节奏蓝调]
  type: genre
  about: ["a style of music with smooth singing over a strong groove", "一种唱腔细腻、律动感很强的音乐"]
  origin: [United States]

electronic music:
  zh: 电子音乐
  aliases: [EDM, electronica, dance music, techno, house music, 电音, 电子乐]
  type: genre
  about: ["music made with synthesisers, drum machines and computers", "用合成器、鼓机和电脑做出来的音乐"]

heavy metal:
  zh: 重金属音乐
  aliases: [metal music, metal, 重金属, 金属乐]
  type: genre
  ambiguous: yes
  about: ["a loud, heavy kind of rock with distorted guitars", "一种吉他失真、声音厚重的摇滚乐"]
  origin: [United Kingdom, United States]

punk:
  zh: 朋克
  aliases: [punk rock, 朋克摇滚]
  type: genre
  about: ["a fast, raw, do-it-yourself kind of rock", "一种又快又直接的摇滚乐"]
  origin: [United States, United Kingdom]

indie:
  zh: 独立音乐
  aliases: [indie rock, indie music, alternative rock, 独立摇滚, 另类摇滚]
  type: genre
  about: ["music with its roots in small, independent record labels", "源自小型独立厂牌、讲究个性的音乐"]

reggae:
  zh: 雷鬼
  aliases: [雷鬼乐]
  type: genre
  about: ["a relaxed Jamaican style of music that stresses the offbeat", "一种强调反拍的牙买加音乐"]
  origin: [Jamaica]
  note: ["UNESCO added reggae to its cultural heritage list in 2018.", "雷鬼在2018年被联合国教科文组织列入了非物质文化遗产名录。"]

disco:
  zh: 迪斯科
  aliases: [disco music]
  type: genre
  about: ["a style of dance music that peaked in the 1970s", "上世纪七十年代风靡一时的舞曲"]
  origin: [United States]

opera:
  zh: 歌剧
  type: genre
  about: ["drama that is sung with an orchestra", "由乐队伴奏、用歌唱来演的戏剧"]
  origin: [Italy]

K-pop:
  zh: 韩国流行音乐
  aliases: [kpop, Korean pop, 韩流, 韩语歌]
  type: genre
  about: ["South Korean pop music, famous for its choreography", "以舞蹈编排见长的韩国流行乐"]
  origin: [South Korea]

Mandopop:
  zh: 华语流行音乐
  aliases: [Chinese pop, C-pop, 华语流行, 华语歌, 中文歌, 国语歌]
  type: genre
  about: ["pop music sung in Mandarin", "用普通话演唱的流行音乐"]
  note: ["Mandopop has its roots in the Shanghai of the 1920s and 1930s.", "华语流行音乐的源头在上世纪二三十年代的上海。"]

Cantopop:
  zh: 粤语流行音乐
  aliases: [Cantonese pop, 粤语歌]
  type: genre
  about: ["pop music sung in Cantonese", "用粤语演唱的流行音乐"]
  origin: [Hong Kong]

film music:
  zh: 电影配乐
  aliases: [film scores, movie soundtracks, soundtrack, 电影原声, 配乐]
  type: genre
  about: ["music written to go with a film", "专门为电影写的音乐"]

Peking opera:
  zh: 京剧
  aliases: [Beijing opera, 京戏]
  type: genre
  about: ["a Chinese stage art that joins singing, speech, mime and acrobatics", "讲究唱念做打的中国戏曲"]
  origin: [China]
  note: ["In Peking opera, a red painted face usually marks a loyal character.", "京剧里的红脸通常代表忠勇的人物。"]

piano:
  en: the piano
  zh: 钢琴
  type: instrument
  about: ["a keyboard instrument whose strings are struck by hammers", "一种用琴槌敲弦发声的键盘乐器"]
  origin: [Italy]
  inventor: [Bartolomeo Cristofori]
  note: ["A standard piano has 88 keys, 52 white and 36 black.", "标准钢琴有88个键，52个白键，36个黑键。"]

guitar:
  en: the guitar
  zh: 吉他
  aliases: [electric guitar, acoustic guitar, 电吉他, 木吉他]
  type: instrument
  about: ["a plucked instrument, usually with six strings", "一种通常有六根弦的弹拨乐器"]
  origin: [Spain]
  note: ["The highest and lowest strings of the guitar are both normally tuned to E.", "吉他最粗和最细的两根弦，标准调音都是E。"]

violin:
  en: the violin
  zh: 小提琴
  aliases: [fiddle]
  type: instrument
  about: ["a bowed instrument with four strings", "一种有四根弦的弓弦乐器"]
  origin: [Italy]
  note: ["A violin bow is traditionally strung with hair from a horse's tail.", "小提琴的弓毛传统上是用马尾做的。"]

drums:
  en: the drums
  zh: 架子鼓
  aliases: [drum kit, 爵士鼓, 打鼓]
  type: instrument
  plural: yes
  about: ["a set of percussion instruments played with sticks and pedals", "一套用鼓棒和踏板演奏的打击乐器"]

cello:
  en: the cello
  zh: 大提琴
  type: instrument
  about: ["a large, deep-voiced relative of the violin", "提琴家族里音色低沉的一种乐器"]
  origin: [Italy]
  note: ["The cello has the same string tuning as the viola, an octave lower.", "大提琴的定弦正好比中提琴低一个八度。"]

bass guitar:
  en: the bass guitar
  zh: 贝斯
  aliases: [electric bass, 贝司]
  type: instrument
  about: ["a low-pitched guitar, usually with four strings", "一种通常有四根弦的低音乐器"]
  origin: [United States]

flute:
  en: the flute
  zh: 长笛
  type: instrument
  about: ["a woodwind instrument played by blowing across a hole", "一种横着吹的木管乐器"]
  note: ["The flute counts as woodwind even though it is usually made of metal.", "长笛虽然多是金属做的，却属于木管乐器。"]

saxophone:
  en: the saxophone
  zh: 萨克斯
  aliases: [sax, 萨克斯风]
  type: instrument
  about: ["a reed instrument with a brass body", "一种铜制管身、靠簧片发声的乐器"]
  inventor: [Adolphe Sax]
  origin: [Belgium]
  note: ["The saxophone was patented in 1846 and carries its inventor's name.", "萨克斯在1846年获得专利，名字就来自发明人的姓。"]

trumpet:
  en: the trumpet
  zh: 小号
  type: instrument
  about: ["a bright-toned brass instrument, usually with three valves", "一种音色嘹亮的铜管乐器"]

ukulele:
  en: the ukulele
  zh: 尤克里里
  aliases: [uke]
  type: instrument
  about: ["a small four-stringed instrument from Hawaii", "来自夏威夷的四弦小琴"]
  origin: [Hawaii]
  note: ["The ukulele developed from instruments that Portuguese migrants took to Hawaii.", "尤克里里是由葡萄牙移民带到夏威夷的乐器演变来的。"]

harmonica:
  en: the harmonica
  zh: 口琴
  aliases: [mouth organ]
  type: instrument
  about: ["a pocket-sized reed instrument", "一种能装进口袋的簧片乐器"]
  note: ["The harmonica makes notes both when you blow out and when you breathe in.", "口琴吹气和吸气都能出声。"]

erhu:
  en: the erhu
  zh: 二胡
  type: instrument
  about: ["a Chinese bowed instrument with two strings", "一种有两根弦的中国拉弦乐器"]
  origin: [China]
  note: ["The bow hair of the erhu runs between its two strings.", "二胡的弓毛是夹在两根弦中间的。"]

guzheng:
  en: the guzheng
  zh: 古筝
  aliases: [Chinese zither]
  type: instrument
  about: ["a Chinese plucked instrument with movable bridges", "一种琴码可以移动的中国弹拨乐器"]
  origin: [China]
  note: ["A modern guzheng usually has 21 strings.", "现代的古筝一般有21根弦。"]

pipa:
  en: the pipa
  zh: 琵琶
  aliases: [Chinese lute]
  type: instrument
  about: ["a pear-shaped Chinese lute with four strings", "一种梨形的四弦弹拨乐器"]
  origin_in_words: ["The pipa took shape in China, from lutes that came along the Silk Road.", "琵琶在中国定型，前身是沿丝绸之路传来的弹拨乐器。"]

The Beatles:
  en: the Beatles
  zh: 披头士乐队
  aliases: [Beatles, 披头士, 甲壳虫乐队]
  type: band
  plural: yes
  about: ["a rock band from Liverpool", "来自利物浦的摇滚乐队"]
  genre: [rock, pop]
  country: [United Kingdom]
  founded: "1960"
  member: [John Lennon, Paul McCartney, George Harrison, Ringo Starr]
  note: ["In April 1964 the Beatles held all of the top five places in the American singles chart.", "1964年4月，披头士乐队一度包揽了美国单曲榜前五名。"]

Queen:
  zh: 皇后乐队
  type: band
  plural: yes
  ambiguous: yes
  about: ["a British rock band with a taste for the theatrical", "一支风格华丽的英国摇滚乐队"]
  genre: [rock]
  country: [United Kingdom]
  founded: "1970"
  member: [Freddie Mercury, Brian May, Roger Taylor, John Deacon]
  note: ["Queen's guitarist, Brian May, has a doctorate in astrophysics.", "皇后乐队的吉他手布赖恩·梅是天体物理学博士。"]

The Rolling Stones:
  en: the Rolling Stones
  zh: 滚石乐队
  aliases: [Rolling Stones]
  type: band
  plural: yes
  about: ["a blues-loving rock band formed in London", "在伦敦成立的摇滚乐队"]
  genre: [rock, blues]
  country: [United Kingdom]
  founded: "1962"
  member: [Mick Jagger, Keith Richards, Charlie Watts]
  note: ["The Rolling Stones took their name from a Muddy Waters song.", "滚石乐队的名字来自马迪·沃特斯的一首歌。"]

Pink Floyd:
  zh: 平克·弗洛伊德
  aliases: [平克弗洛伊德]
  type: band
  plural: yes
  about: ["a British progressive rock band", "一支英国前卫摇滚乐队"]
  genre: [rock]
  country: [United Kingdom]
  founded: "1965"
  member: [Roger Waters, David Gilmour, Syd Barrett]
  note: ["Pink Floyd were named after two blues musicians, Pink Anderson and Floyd Council.", "平克·弗洛伊德的队名是用两位蓝调乐手的名字拼起来的。"]

Led Zeppelin:
  zh: 齐柏林飞艇乐队
  aliases: [齐柏林飞艇]
  type: band
  plural: yes
  about: ["a British hard rock band", "一支英国硬摇滚乐队"]
  genre: [rock, heavy metal]
  country: [United Kingdom]
  founded: "1968"
  member: [Robert Plant, Jimmy Page, John Paul Jones, John Bonham]

ABBA:
  zh: ABBA乐队
  aliases: [阿巴乐队]
  type: band
  plural: yes
  about: ["a Swedish pop group", "一个瑞典流行组合"]
  genre: [pop, disco]
  country: [Sweden]
  founded: "1972"
  member: [Agnetha Fältskog, Björn Ulvaeus, Benny Andersson, Anni-Frid Lyngstad]
  note: ["ABBA won the Eurovision Song Contest in 1974 with Waterloo.", "ABBA乐队在1974年凭《滑铁卢》赢得了欧洲歌唱大赛。"]

Coldplay:
  zh: 酷玩乐队
  aliases: [酷玩]
  type: band
  plural: yes
  about: ["a British band with a gift for stadium singalongs", "一支擅长带动全场大合唱的英国乐队"]
  genre: [rock, pop]
  country: [United Kingdom]
  member: [Chris Martin, Jonny Buckland, Guy Berryman, Will Champion]
  note: ["The members of Coldplay met as students at University College London.", "酷玩乐队的成员是在伦敦大学学院读书时认识的。"]

Radiohead:
  zh: 电台司令
  aliases: [收音机头]
  type: band
  plural: yes
  about: ["an experimental rock band from Oxfordshire", "来自牛津郡的另类摇滚乐队"]
  genre: [rock, indie]
  country: [United Kingdom]
  founded: "1985"
  note: ["Radiohead were first called On a Friday, after the day they rehearsed.", "电台司令最早叫“在星期五”，因为他们总在那天排练。"]

Nirvana:
  zh: 涅槃乐队
  type: band
  plural: yes
  ambiguous: yes
  about: ["an American grunge band led by Kurt Cobain", "由科特·柯本担任主唱的美国乐队"]
  genre: [rock, indie]
  country: [United States]
  founded: "1987"
  member: [Kurt Cobain, Krist Novoselic, Dave Grohl]

Oasis:
  zh: 绿洲乐队
  type: band
  plural: yes
  ambiguous: yes
  about: ["a Britpop band from Manchester", "来自曼彻斯特的英伦摇滚乐队"]
  genre: [rock, indie]
  country: [United Kingdom]
  founded: "1991"
  member: [Liam Gallagher, Noel Gallagher]

Arctic Monkeys:
  zh: 北极猴子乐队
  aliases: [北极猴子]
  type: band
  plural: yes
  about: ["a rock band from Sheffield", "来自谢菲尔德的摇滚乐队"]
  genre: [indie, rock]
  country: [United Kingdom]
  founded: "2002"

Metallica:
  zh: 金属乐队
  type: band
  plural: yes
  about: ["an American heavy metal band", "一支美国重金属乐队"]
  genre: [heavy metal]
  country: [United States]
  founded: "1981"
  note: ["Metallica played a concert in Antarctica in 2013.", "金属乐队2013年在南极洲开过一场演唱会。"]

Black Sabbath:
  zh: 黑色安息日乐队
  aliases: [黑色安息日]
  type: band
  plural: yes
  about: ["the Birmingham band who pioneered heavy metal", "来自伯明翰的重金属先驱乐队"]
  genre: [heavy metal]
  country: [United Kingdom]
  founded: "1968"

Linkin Park:
  zh: 林肯公园
  type: band
  plural: yes
  about: ["an American band who mix rock, rap and electronics", "一支融合摇滚、说唱和电子乐的美国乐队"]
  genre: [rock]
  country: [United States]
  founded: "1996"

Green Day:
  zh: 绿日乐队
  type: band
  plural: yes
  about: ["a punk band from California", "来自加州的朋克乐队"]
  genre: [punk, rock]
  country: [United States]

The Clash:
  en: the Clash
  zh: 冲撞乐队
  type: band
  plural: yes
  ambiguous: yes
  about: ["a punk band from London", "来自伦敦的朋克乐队"]
  genre: [punk]
  country: [United Kingdom]
  founded: "1976"

The Eagles:
  en: the Eagles
  zh: 老鹰乐队
  type: band
  plural: yes
  ambiguous: yes
  about: ["a rock band formed in Los Angeles", "在洛杉矶成立的摇滚乐队"]
  genre: [rock]
  country: [United States]
  founded: "1971"

Daft Punk:
  zh: 蠢朋克
  type: band
  plural: yes
  about: ["a French electronic duo", "一个法国电子音乐二人组"]
  genre: [electronic music, disco]
  country: [France]
  founded: "1993"
  note: ["Daft Punk spent most of their career hidden under robot helmets.", "蠢朋克公开亮相时几乎总戴着机器人头盔。"]

Kraftwerk:
  zh: 发电站乐队
  type: band
  plural: yes
  about: ["German pioneers of electronic music", "德国的电子音乐先驱"]
  genre: [electronic music]
  country: [Germany]
  founded: "1970"

BTS:
  zh: 防弹少年团
  aliases: [Bangtan Boys]
  type: band
  plural: yes
  about: ["a South Korean boy band", "一个韩国男子组合"]
  genre: [K-pop]
  country: [South Korea]
  member_in_words: ["The members of BTS are RM, Jin, Suga, J-Hope, Jimin, V and Jungkook.", "防弹少年团的成员是金南俊、金硕珍、闵玧其、郑号锡、朴智旻、金泰亨和田柾国。"]
  note: ["BTS made their debut in 2013, and their fans are called ARMY.", "防弹少年团2013年出道，粉丝名叫ARMY。"]

Blackpink:
  zh: BLACKPINK
  aliases: [粉墨组合]
  type: band
  plural: yes
  about: ["a South Korean girl group", "一个韩国女子组合"]
  genre: [K-pop]
  country: [South Korea]
  founded: "2016"
  member_in_words: ["The members of Blackpink are Jisoo, Jennie, Rosé and Lisa.", "BLACKPINK的成员是Jisoo、Jennie、Rosé和Lisa。"]

Mayday:
  zh: 五月天
  type: band
  plural: yes
  ambiguous: yes
  about: ["a rock band formed in Taipei", "在台北成立的摇滚乐队"]
  genre: [rock, Mandopop]
  founded: "1997"
  member_in_words: ["The members of Mayday are Ashin, Monster, Stone, Masa and Ming.", "五月天的成员是阿信、怪兽、石头、玛莎和冠佑。"]
  note: ["Mayday took their name from their bassist's online nickname.", "五月天的团名来自贝斯手玛莎的网名。"]

Beyond:
  zh: Beyond乐队
  type: band
  plural: yes
  ambiguous: yes
  about: ["a Hong Kong rock band", "一支香港摇滚乐队"]
  genre: [rock, Cantopop]
  founded: "1983"
  member: [Wong Ka-kui]
  note: ["Beyond wrote Glorious Years as a tribute to Nelson Mandela.", "Beyond乐队的《光辉岁月》是写给曼德拉的。"]

Taylor Swift:
  zh: 泰勒·斯威夫特
  aliases: [霉霉]
  type: musician
  about: ["an American singer-songwriter", "美国创作歌手"]
  genre: [pop, country music]
  nationality: [United States]
  born: "1989"
  plays: [guitar, piano]
  birthplace: [Pennsylvania]
  note: ["Taylor Swift spent part of her childhood on a Christmas tree farm.", "泰勒·斯威夫特小时候住在一个圣诞树农场里。"]

Michael Jackson:
  zh: 迈克尔·杰克逊
  type: musician
  about: ["an American singer and dancer, called the King of Pop", "被称为流行音乐之王的美国歌手"]
  genre: [pop, "R&B"]
  nationality: [United States]
  born: "1958"
  died: "2009"
  known_for: ["the moonwalk", "太空步"]
  birthplace: [Gary (Indiana)]

Jay Chou:
  zh: 周杰伦
  aliases: [周董, 杰伦]
  type: musician
  about: ["a singer-songwriter from Taiwan", "来自台湾的创作歌手"]
  genre: [Mandopop, "R&B"]
  born: "1979"
  plays: [piano, cello]
  birthplace: [Taiwan]
  note: ["Jay Chou directed and starred in the 2007 film Secret.", "周杰伦自导自演过电影《不能说的秘密》。"]

Elvis Presley:
  zh: 埃尔维斯·普雷斯利
  aliases: [Elvis, 猫王]
  type: musician
  about: ["an American singer, called the King of Rock and Roll", "人称猫王的美国摇滚歌手"]
  genre: [rock]
  nationality: [United States]
  born: "1935"
  died: "1977"
  plays: [guitar]
  birthplace: [Tupelo, Mississippi, United States]
  birthplace_in_words: ["Elvis Presley was born in Tupelo, Mississippi.", "埃尔维斯·普雷斯利出生在密西西比州的图珀洛。"]
  note: ["Elvis Presley's home in Memphis, Graceland, is now a museum.", "猫王在孟菲斯的故居雅园如今是一座博物馆。"]

Beyoncé:
  zh: 碧昂丝
  aliases: [Beyonce]
  type: musician
  about: ["an American singer who began in Destiny's Child", "从真命天女组合出道的美国歌手"]
  genre: ["R&B", pop]
  nationality: [United States]
  born: "1981"
  birthplace: [Houston]

Adele:
  zh: 阿黛尔
  type: musician
  about: ["a British singer of big, heartfelt ballads", "擅长深情歌曲的英国歌手"]
  genre: [pop, soul music]
  nationality: [United Kingdom]
  born: "1988"
  birthplace: [London]
  note: ["Adele named her albums 19, 21, 25 and 30 after ages in her life.", "阿黛尔的专辑《19》《21》《25》《30》都是用年龄命名的。"]

Ed Sheeran:
  zh: 艾德·希兰
  aliases: [黄老板]
  type: musician
  about: ["a British singer-songwriter", "英国创作歌手"]
  genre: [pop]
  nationality: [United Kingdom]
  born: "1991"
  plays: [guitar]
  birthplace: [Halifax (England)]
  note: ["Ed Sheeran named five of his albums after mathematical symbols.", "艾德·希兰有五张专辑是用数学符号命名的。"]

Bob Dylan:
  zh: 鲍勃·迪伦
  type: musician
  about: ["an American singer-songwriter", "美国创作歌手"]
  genre: [folk music, rock]
  nationality: [United States]
  born: "1941"
  plays: [guitar, harmonica]
  birthplace: [Duluth, Minnesota, United States]
  birthplace_in_words: ["Bob Dylan was born in Duluth, Minnesota.", "鲍勃·迪伦出生在明尼苏达州的德卢斯。"]
  note: ["Bob Dylan won the Nobel Prize in Literature in 2016.", "鲍勃·迪伦在2016年获得了诺贝尔文学奖。"]

David Bowie:
  zh: 大卫·鲍伊
  aliases: [Bowie]
  type: musician
  about: ["a British singer who kept reinventing himself", "以百变著称的英国歌手"]
  genre: [rock, pop]
  nationality: [United Kingdom]
  born: "1947"
  died: "2016"
  birthplace: [London]

John Lennon:
  zh: 约翰·列侬
  aliases: [Lennon, 列侬]
  type: musician
  about: ["a singer and songwriter in the Beatles", "披头士乐队的主唱之一"]
  genre: [rock]
  nationality: [United Kingdom]
  born: "1940"
  died: "1980"
  birthplace: [Liverpool]
  plays: [guitar, piano]

Paul McCartney:
  zh: 保罗·麦卡特尼
  aliases: [McCartney]
  type: musician
  about: ["a singer and songwriter who played bass in the Beatles", "披头士乐队的贝斯手兼主唱"]
  genre: [rock, pop]
  nationality: [United Kingdom]
  born: "1942"
  birthplace: [Liverpool]
  plays: [bass guitar, piano]

George Harrison:
  zh: 乔治·哈里森
  type: musician
  about: ["the lead guitarist of the Beatles", "披头士乐队的主音吉他手"]
  genre: [rock]
  nationality: [United Kingdom]
  born: "1943"
  died: "2001"
  plays: [guitar]
  birthplace: [Liverpool]

Ringo Starr:
  zh: 林戈·斯塔尔
  aliases: [Ringo]
  type: musician
  about: ["the drummer of the Beatles", "披头士乐队的鼓手"]
  genre: [rock]
  nationality: [United Kingdom]
  born: "1940"
  plays: [drums]
  birthplace: [Liverpool]

Freddie Mercury:
  zh: 弗雷迪·默丘里
  aliases: [牙叔]
  type: musician
  about: ["the lead singer of Queen", "皇后乐队的主唱"]
  genre: [rock]
  nationality: [United Kingdom]
  born: "1946"
  died: "1991"
  plays: [piano]
  birthplace: [Zanzibar]
  note: ["Freddie Mercury was born in Zanzibar and went to school in India.", "弗雷迪·默丘里出生在桑给巴尔，在印度上的学。"]

Brian May:
  zh: 布赖恩·梅
  type: musician
  about: ["the guitarist of Queen", "皇后乐队的吉他手"]
  genre: [rock]
  born: "1947"
  plays: [guitar]
  birthplace: [London]
  nationality: [United Kingdom]

Roger Taylor:
  zh: 罗杰·泰勒
  type: musician
  about: ["the drummer of Queen", "皇后乐队的鼓手"]
  genre: [rock]
  plays: [drums]
  born: "1949"
  nationality: [United Kingdom]

John Deacon:
  zh: 约翰·迪肯
  type: musician
  about: ["the former bassist of Queen", "皇后乐队的前贝斯手"]
  genre: [rock]
  plays: [bass guitar]
  birthplace: [Leicester, England, United Kingdom]
  birthplace_in_words: ["John Deacon was born in Leicester, England.", "约翰·迪肯出生在英格兰的莱斯特。"]
  born: "1951"
  nationality: [United Kingdom]

Bob Marley:
  zh: 鲍勃·马利
  type: musician
  about: ["the Jamaican singer who took reggae around the world", "把雷鬼带向世界的牙买加歌手"]
  genre: [reggae]
  nationality: [Jamaica]
  born: "1945"
  died: "1981"
  birthplace: [Jamaica]

Madonna:
  zh: 麦当娜
  type: musician
  about: ["an American singer, called the Queen of Pop", "被称为流行女王的美国歌手"]
  genre: [pop]
  nationality: [United States]
  born: "1958"
  birthplace: [Michigan]

Lady Gaga:
  zh: Lady Gaga
  aliases: [嘎嘎小姐]
  type: musician
  about: ["an American singer and actor", "美国歌手兼演员"]
  genre: [pop]
  nationality: [United States]
  born: "1986"
  birthplace: [New York City]
  plays: [piano]

Billie Eilish:
  zh: 比莉·艾利什
  aliases: [碧梨]
  type: musician
  about: ["an American singer who writes with her brother Finneas", "常和哥哥一起写歌的美国歌手"]
  genre: [pop]
  nationality: [United States]
  born: "2001"
  birthplace: [Los Angeles]

Eminem:
  zh: 埃米纳姆
  aliases: [姆爷]
  type: musician
  about: ["an American rapper who made his name in Detroit", "在底特律成名的美国说唱歌手"]
  genre: [hip-hop]
  nationality: [United States]
  born: "1972"
  birthplace: [Missouri]

Kendrick Lamar:
  zh: 肯德里克·拉马尔
  aliases: [Kendrick]
  type: musician
  about: ["a rapper from Compton, California", "来自加州康普顿的说唱歌手"]
  genre: [hip-hop]
  nationality: [United States]
  born: "1987"
  birthplace: [Compton, California, United States]
  birthplace_in_words: ["Kendrick Lamar was born in Compton, California.", "肯德里克·拉马尔出生在加利福尼亚州的康普顿。"]
  note: ["Kendrick Lamar won the Pulitzer Prize for Music in 2018.", "肯德里克·拉马尔在2018年获得了普利策音乐奖。"]

Elton John:
  zh: 埃尔顿·约翰
  type: musician
  about: ["a British singer and pianist", "英国歌手兼钢琴手"]
  genre: [pop, rock]
  nationality: [United Kingdom]
  born: "1947"
  plays: [piano]
  birthplace: [London]

Whitney Houston:
  zh: 惠特妮·休斯顿
  type: musician
  about: ["an American singer with a famously powerful voice", "以强大唱功著称的美国歌手"]
  genre: ["R&B", pop]
  nationality: [United States]
  born: "1963"
  died: "2012"
  birthplace: [Newark, New Jersey, United States]
  birthplace_in_words: ["Whitney Houston was born in Newark, New Jersey.", "惠特妮·休斯顿出生在新泽西州的纽瓦克。"]

Celine Dion:
  zh: 席琳·迪翁
  aliases: [Céline Dion]
  type: musician
  about: ["a Canadian singer who records in French and English", "用法语和英语演唱的加拿大歌手"]
  genre: [pop]
  nationality: [Canada]
  born: "1968"
  birthplace: [Quebec]

Stevie Wonder:
  zh: 史蒂维·旺德
  type: musician
  about: ["an American singer and songwriter", "美国创作歌手"]
  genre: [soul music, "R&B"]
  nationality: [United States]
  born: "1950"
  plays: [piano, harmonica]
  birthplace: [Saginaw, Michigan, United States]
  birthplace_in_words: ["Stevie Wonder was born in Saginaw, Michigan.", "史蒂维·旺德出生在密歇根州的萨吉诺。"]
  note: ["Stevie Wonder signed with Motown at the age of eleven.", "史蒂维·旺德十一岁就签约了摩城唱片。"]

Aretha Franklin:
  zh: 艾瑞莎·富兰克林
  type: musician
  about: ["an American singer, called the Queen of Soul", "被称为灵魂乐女王的美国歌手"]
  genre: [soul music]
  nationality: [United States]
  born: "1942"
  died: "2018"
  birthplace: [Memphis, Tennessee, United States]
  birthplace_in_words: ["Aretha Franklin was born in Memphis, Tennessee.", "艾瑞莎·富兰克林出生在田纳西州的孟菲斯。"]

Dolly Parton:
  zh: 多莉·帕顿
  type: musician
  about: ["an American country singer and songwriter", "美国乡村音乐创作歌手"]
  genre: [country music]
  nationality: [United States]
  born: "1946"
  birthplace: [Tennessee]
  note: ["Dolly Parton wrote I Will Always Love You, later a huge hit for Whitney Houston.", "惠特妮·休斯顿唱红的《我将永远爱你》是多莉·帕顿写的。"]

Johnny Cash:
  zh: 约翰尼·卡什
  type: musician
  about: ["an American country singer, called the Man in Black", "人称黑衣人的美国乡村歌手"]
  genre: [country music]
  nationality: [United States]
  born: "1932"
  died: "2003"
  birthplace: [Arkansas]

Joni Mitchell:
  zh: 琼尼·米切尔
  type: musician
  about: ["a Canadian singer-songwriter and painter", "加拿大创作歌手兼画家"]
  genre: [folk music]
  nationality: [Canada]
  born: "1943"
  birthplace: [Fort Macleod, Canada]
  birthplace_in_words: ["Joni Mitchell was born in Fort Macleod, Canada.", "琼尼·米切尔出生在加拿大的麦克劳德堡。"]

Jimi Hendrix:
  zh: 吉米·亨德里克斯
  aliases: [Hendrix]
  type: musician
  about: ["an American rock guitarist", "美国摇滚吉他手"]
  genre: [rock, blues]
  nationality: [United States]
  born: "1942"
  died: "1970"
  plays: [guitar]
  birthplace: [Seattle]

B. B. King:
  zh: B·B·金
  aliases: [BB King, B.B. King]
  type: musician
  about: ["an American blues guitarist and singer", "美国蓝调吉他手兼歌手"]
  genre: [blues]
  nationality: [United States]
  born: "1925"
  died: "2015"
  plays: [guitar]
  birthplace: [Mississippi]
  note: ["B. B. King called his guitars Lucille.", "B·B·金给自己的吉他都取名叫露西尔。"]

Louis Armstrong:
  zh: 路易斯·阿姆斯特朗
  aliases: [Satchmo]
  type: musician
  about: ["an American jazz trumpeter and singer", "美国爵士小号手兼歌手"]
  genre: [jazz]
  nationality: [United States]
  born: "1901"
  died: "1971"
  birthplace: [New Orleans]
  plays: [trumpet]

Miles Davis:
  zh: 迈尔斯·戴维斯
  type: musician
  about: ["an American jazz trumpeter and bandleader", "美国爵士小号手"]
  genre: [jazz]
  nationality: [United States]
  born: "1926"
  died: "1991"
  plays: [trumpet]
  birthplace: [Illinois]

John Coltrane:
  zh: 约翰·柯川
  aliases: [Coltrane]
  type: musician
  about: ["an American jazz saxophonist", "美国爵士萨克斯手"]
  genre: [jazz]
  nationality: [United States]
  born: "1926"
  died: "1967"
  plays: [saxophone]
  birthplace: [North Carolina]

Ella Fitzgerald:
  zh: 艾拉·菲茨杰拉德
  type: musician
  about: ["an American jazz singer, called the First Lady of Song", "有爵士第一夫人之称的美国歌手"]
  genre: [jazz]
  nationality: [United States]
  born: "1917"
  died: "1996"
  birthplace: [Newport News, Virginia, United States]
  birthplace_in_words: ["Ella Fitzgerald was born in Newport News, Virginia.", "艾拉·菲茨杰拉德出生在弗吉尼亚州的纽波特纽斯。"]

Teresa Teng:
  zh: 邓丽君
  type: musician
  about: ["a singer from Taiwan, loved across Asia", "红遍亚洲的台湾歌手"]
  genre: [Mandopop]
  born: "1953"
  died: "1995"
  birthplace: [Yunlin County]
  note: ["Teresa Teng was also a major star in Japan, singing in Japanese.", "邓丽君唱日语歌也很红，在日本是大明星。"]

Faye Wong:
  zh: 王菲
  type: musician
  about: ["a Chinese singer with a famously airy voice", "以空灵嗓音著称的歌手"]
  genre: [Mandopop, Cantopop]
  born: "1969"
  birthplace: [Beijing]

Eason Chan:
  zh: 陈奕迅
  type: musician
  about: ["a Hong Kong singer and actor", "香港歌手兼演员"]
  genre: [Cantopop, Mandopop]
  born: "1974"
  birthplace: [Hong Kong]

Jacky Cheung:
  zh: 张学友
  type: musician
  about: ["a Hong Kong singer, nicknamed the God of Songs", "有歌神之称的香港歌手"]
  genre: [Cantopop, Mandopop]
  born: "1961"
  birthplace: [Hong Kong]

Leslie Cheung:
  zh: 张国荣
  type: musician
  about: ["a Hong Kong singer and actor", "香港歌手兼演员"]
  genre: [Cantopop]
  born: "1956"
  died: "2003"
  birthplace: [Hong Kong]

JJ Lin:
  zh: 林俊杰
  type: musician
  about: ["a Singaporean singer-songwriter", "新加坡创作歌手"]
  genre: [Mandopop]
  nationality: [Singapore]
  born: "1981"
  plays: [piano]
  birthplace: [Singapore]

Stefanie Sun:
  zh: 孙燕姿
  type: musician
  about: ["a Singaporean singer", "新加坡歌手"]
  genre: [Mandopop]
  nationality: [Singapore]
  born: "1978"
  birthplace: [Singapore]

G.E.M.:
  zh: 邓紫棋
  aliases: [Gloria Tang]
  type: musician
  ambiguous: yes
  about: ["a singer-songwriter who grew up in Hong Kong", "在香港长大的创作歌手"]
  genre: [Mandopop]
  born: "1991"
  birthplace: [Shanghai]

Wong Ka-kui:
  zh: 黄家驹
  type: musician
  about: ["the lead singer of Beyond", "Beyond乐队的主唱"]
  genre: [rock, Cantopop]
  born: "1962"
  died: "1993"
  plays: [guitar]
  birthplace: [Hong Kong]

Cui Jian:
  zh: 崔健
  type: musician
  about: ["a singer often called the father of Chinese rock", "被称为中国摇滚之父的歌手"]
  genre: [rock]
  nationality: [China]
  born: "1961"
  birthplace: [Beijing]
  plays: [guitar, trumpet]

Zhao Lei:
  zh: 赵雷
  type: musician
  about: ["a folk singer from Beijing", "来自北京的民谣歌手"]
  genre: [folk music]
  nationality: [China]
  born: "1986"
  birthplace: [Beijing]

Lang Lang:
  zh: 郎朗
  type: musician
  about: ["a Chinese concert pianist", "中国钢琴家"]
  genre: [classical music]
  nationality: [China]
  born: "1982"
  birthplace: [Shenyang]
  plays: [piano]
  note: ["Lang Lang says a Tom and Jerry cartoon first drew him to classical music.", "郎朗说自己最早是看《猫和老鼠》喜欢上古典音乐的。"]

Yo-Yo Ma:
  zh: 马友友
  type: musician
  about: ["an American cellist", "美籍华裔大提琴家"]
  genre: [classical music]
  nationality: [United States]
  born: "1955"
  birthplace: [Paris]
  plays: [cello]

Mei Lanfang:
  zh: 梅兰芳
  type: musician
  about: ["a Peking opera master famed for female roles", "以旦角闻名的京剧大师"]
  genre: [Peking opera]
  nationality: [China]
  born: "1894"
  died: "1961"
  birthplace: [Beijing]

Ludwig van Beethoven:
  zh: 贝多芬
  aliases: [Beethoven]
  type: composer
  about: ["a German composer of nine symphonies", "写下九部交响曲的德国作曲家"]
  genre: [classical music]
  nationality: [Germany]
  born: "1770"
  died: "1827"
  birthplace: [Bonn]
  plays: [piano]
  note: ["Beethoven wrote his Ninth Symphony when he was almost completely deaf.", "贝多芬写《第九交响曲》时几乎已经完全听不见了。"]

Wolfgang Amadeus Mozart:
  zh: 莫扎特
  aliases: [Mozart]
  type: composer
  about: ["an Austrian composer and child prodigy", "神童出身的奥地利作曲家"]
  genre: [classical music, opera]
  nationality: [Austria]
  born: "1756"
  died: "1791"
  birthplace: [Salzburg]
  plays: [piano, violin]
  note: ["Mozart was composing by the age of five.", "莫扎特五岁就开始作曲了。"]

Johann Sebastian Bach:
  zh: 巴赫
  aliases: [Bach]
  type: composer
  about: ["a German Baroque composer and organist", "巴洛克时期的德国作曲家"]
  genre: [classical music]
  nationality: [Germany]
  born: "1685"
  died: "1750"
  birthplace: [Eisenach, Germany]
  birthplace_in_words: ["Johann Sebastian Bach was born in Eisenach, Germany.", "巴赫出生在德国的艾森纳赫。"]
  note: ["Three pieces by Bach are travelling through space on the Voyager Golden Record.", "旅行者号的金唱片带着巴赫的三首作品飞向了太空。"]

Frédéric Chopin:
  zh: 肖邦
  aliases: [Chopin]
  type: composer
  about: ["a Polish composer and pianist", "被称为钢琴诗人的波兰作曲家"]
  genre: [classical music]
  nationality: [Poland]
  born: "1810"
  died: "1849"
  plays: [piano]
  birthplace: [Żelazowa Wola, Poland]
  birthplace_in_words: ["Frédéric Chopin was born in Żelazowa Wola, Poland.", "肖邦出生在波兰的热拉佐瓦沃拉。"]

Pyotr Ilyich Tchaikovsky:
  zh: 柴可夫斯基
  aliases: [Tchaikovsky]
  type: composer
  about: ["a Russian composer of ballets and symphonies", "以芭蕾舞剧和交响曲闻名的俄国作曲家"]
  genre: [classical music]
  nationality: [Russia]
  born: "1840"
  died: "1893"
  birthplace: [Votkinsk, Russia]
  birthplace_in_words: ["Pyotr Ilyich Tchaikovsky was born in Votkinsk, Russia.", "柴可夫斯基出生在俄罗斯的沃特金斯克。"]

Antonio Vivaldi:
  zh: 维瓦尔第
  aliases: [Vivaldi]
  type: composer
  about: ["an Italian Baroque composer", "巴洛克时期的意大利作曲家"]
  genre: [classical music]
  nationality: [Italy]
  born: "1678"
  died: "1741"
  birthplace: [Venice]
  plays: [violin]
  note: ["Vivaldi was nicknamed the Red Priest because of his hair.", "维瓦尔第因为一头红发，被人叫作红发神父。"]

Claude Debussy:
  zh: 德彪西
  aliases: [Debussy]
  type: composer
  about: ["the French composer of Clair de lune", "写下《月光》的法国作曲家"]
  genre: [classical music]
  nationality: [France]
  born: "1862"
  died: "1918"
  birthplace: [Saint-Germain-en-Laye, France]
  birthplace_in_words: ["Claude Debussy was born in Saint-Germain-en-Laye, France.", "德彪西出生在法国的圣日耳曼昂莱。"]

Giacomo Puccini:
  zh: 普契尼
  aliases: [Puccini]
  type: composer
  about: ["an Italian opera composer", "意大利歌剧作曲家"]
  genre: [opera]
  nationality: [Italy]
  born: "1858"
  died: "1924"
  birthplace: [Lucca, Italy]
  birthplace_in_words: ["Giacomo Puccini was born in Lucca, Italy.", "普契尼出生在意大利的卢卡。"]

John Williams:
  zh: 约翰·威廉姆斯
  type: composer
  about: ["an American film composer", "美国电影配乐作曲家"]
  genre: [film music]
  nationality: [United States]
  born: "1932"
  birthplace: [New York City]

Hans Zimmer:
  zh: 汉斯·季默
  type: composer
  about: ["a German-born film composer", "出生于德国的电影配乐作曲家"]
  genre: [film music]
  born: "1957"
  birthplace: [Frankfurt]
  nationality: [Germany]

Joe Hisaishi:
  zh: 久石让
  type: composer
  about: ["a Japanese composer who scores Hayao Miyazaki's films", "常为宫崎骏电影配乐的日本作曲家"]
  genre: [film music]
  nationality: [Japan]
  born: "1950"
  plays: [piano]
  birthplace: [Nagano]

Bohemian Rhapsody:
  zh: 波西米亚狂想曲
  type: song
  about: ["a six-minute song that goes from ballad to opera to hard rock", "一首把抒情、歌剧和硬摇滚串在一起的歌"]
  performer: [Queen]
  composer: [Freddie Mercury]
  released: "1975"
  genre: [rock]

Hey Jude:
  zh: Hey Jude
  aliases: [嘿朱迪]
  type: song
  about: ["a Beatles song with a long singalong ending", "一首以大合唱收尾的披头士歌曲"]
  performer: [The Beatles]
  composer: [Paul McCartney]
  released: "1968"
  genre: [rock, pop]
  note: ["Hey Jude was written to comfort John Lennon's young son Julian.", "《Hey Jude》本来是写来安慰列侬的儿子朱利安的。"]

Yesterday:
  zh: Yesterday
  type: song
  ambiguous: yes
  about: ["a wistful Beatles ballad", "披头士的一首抒情歌"]
  performer: [The Beatles]
  composer: [Paul McCartney]
  released: "1965"
  genre: [pop]
  note: ["Yesterday had the working title Scrambled Eggs.", "《Yesterday》填好词之前，暂定名叫“炒鸡蛋”。"]

Imagine:
  zh: Imagine
  type: song
  ambiguous: yes
  about: ["a piano ballad about a world at peace", "一首畅想世界和平的歌"]
  performer: [John Lennon]
  released: "1971"
  genre: [pop, rock]

Billie Jean:
  zh: Billie Jean
  type: song
  about: ["a pop song with a famous bassline", "一首贝斯线极其抓耳的流行歌"]
  performer: [Michael Jackson]
  released: "1982"
  genre: [pop]
  part_of: [Thriller (album)]

Hotel California:
  zh: 加州旅馆
  type: song
  about: ["a rock song that ends in a famous guitar duet", "一首以双吉他尾奏闻名的摇滚歌曲"]
  performer: [The Eagles]
  released: "1976"
  genre: [rock]

Stairway to Heaven:
  zh: 天国的阶梯
  type: song
  about: ["an eight-minute song that builds from folk to hard rock", "一首从民谣一路推向硬摇滚的八分钟长歌"]
  performer: [Led Zeppelin]
  released: "1971"
  genre: [rock]

Dancing Queen:
  zh: Dancing Queen
  type: song
  about: ["a joyful disco song", "一首欢快的迪斯科舞曲"]
  performer: [ABBA]
  released: "1976"
  genre: [disco, pop]

Smells Like Teen Spirit:
  zh: 少年心气
  type: song
  about: ["the song that took grunge into the mainstream", "把垃圾摇滚带入主流的一首歌"]
  performer: [Nirvana]
  released: "1991"
  genre: [rock, indie]

What a Wonderful World:
  zh: 多么美好的世界
  type: song
  about: ["a gentle song about everyday beauty", "一首赞美平凡生活的温柔的歌"]
  performer: [Louis Armstrong]
  released: "1967"
  genre: [jazz]

Blowin' in the Wind:
  zh: 答案在风中飘荡
  aliases: [Blowing in the Wind]
  type: song
  about: ["a folk song made of questions", "一首由一连串问题组成的民谣"]
  performer: [Bob Dylan]
  released: "1963"
  genre: [folk music]

Three Little Birds:
  zh: 三只小鸟
  type: song
  about: ["a sunny reggae song about not worrying", "一首劝人别发愁的雷鬼歌曲"]
  performer: [Bob Marley]
  released: "1977"
  genre: [reggae]

Jolene:
  zh: Jolene
  type: song
  ambiguous: yes
  about: ["a country song that pleads with a rival in love", "一首向情敌恳求的乡村歌曲"]
  performer: [Dolly Parton]
  released: "1973"
  genre: [country music]

Lose Yourself:
  zh: Lose Yourself
  type: song
  ambiguous: yes
  about: ["an Oscar-winning rap song from the film 8 Mile", "电影《8英里》里拿下奥斯卡的说唱歌曲"]
  performer: [Eminem]
  released: "2002"
  genre: [hip-hop]

My Heart Will Go On:
  zh: 我心永恒
  type: song
  about: ["the theme song of Titanic", "《泰坦尼克号》的主题曲"]
  performer: [Celine Dion]
  released: "1997"
  genre: [pop]

Shake It Off:
  zh: Shake It Off
  type: song
  ambiguous: yes
  about: ["a bouncy song about ignoring critics", "一首叫人别理闲话的轻快歌曲"]
  performer: [Taylor Swift]
  released: "2014"
  genre: [pop]

Rolling in the Deep:
  zh: Rolling in the Deep
  type: song
  about: ["a stomping song about heartbreak", "一首充满力量的失恋之歌"]
  performer: [Adele]
  released: "2010"
  genre: [soul music, pop]

Dynamite:
  zh: Dynamite
  type: song
  ambiguous: yes
  about: ["a disco-flavoured K-pop hit sung in English", "一首迪斯科风格的英文歌"]
  performer: [BTS]
  released: "2020"
  genre: [K-pop]

The Moon Represents My Heart:
  zh: 月亮代表我的心
  type: song
  about: ["a classic Mandarin love song", "一首经典的华语情歌"]
  performer: [Teresa Teng]
  genre: [Mandopop]

Tian Mi Mi:
  zh: 甜蜜蜜
  type: song
  about: ["a sweet Mandarin love song", "一首家喻户晓的华语情歌"]
  performer: [Teresa Teng]
  released: "1979"
  genre: [Mandopop]
  note: ["Tian Mi Mi takes its tune from an Indonesian folk song.", "《甜蜜蜜》的曲调来自一首印尼民歌。"]

Sunny Day:
  zh: 晴天
  type: song
  ambiguous: yes
  about: ["a nostalgic song about young love", "一首怀念校园恋情的歌"]
  performer: [Jay Chou]
  composer: [Jay Chou]
  released: "2003"
  genre: [Mandopop]

Blue and White Porcelain:
  zh: 青花瓷
  type: song
  ambiguous: yes
  about: ["a love song in a traditional Chinese style", "一首中国风情歌"]
  performer: [Jay Chou]
  composer: [Jay Chou]
  released: "2007"
  genre: [Mandopop]

Rice Field:
  zh: 稻香
  aliases: [Dao Xiang]
  type: song
  ambiguous: yes
  about: ["a cheering song about home and simple pleasures", "一首唱家乡和简单快乐的歌"]
  performer: [Jay Chou]
  released: "2008"
  genre: [Mandopop]

"Boundless Oceans, Vast Skies":
  zh: 海阔天空
  type: song
  ambiguous: yes
  about: ["a Cantonese anthem about holding on to your dreams", "一首唱坚持理想的粤语歌"]
  performer: [Beyond]
  composer: [Wong Ka-kui]
  released: "1993"
  genre: [Cantopop, rock]

Ten Years:
  zh: 十年
  type: song
  ambiguous: yes
  about: ["a ballad about lovers who become friends", "一首唱情人变成朋友的歌"]
  performer: [Eason Chan]
  released: "2003"
  genre: [Mandopop]

Thriller (album):
  zh: 颤栗
  type: album
  ambiguous: yes
  about: ["Michael Jackson's sixth solo album", "迈克尔·杰克逊的第六张个人专辑"]
  performer: [Michael Jackson]
  released: "1982"
  genre: [pop]

Abbey Road:
  zh: 艾比路
  type: album
  about: ["the Beatles album with the zebra crossing on its cover", "封面是四个人过斑马线的披头士专辑"]
  performer: [The Beatles]
  released: "1969"
  genre: [rock]

The Dark Side of the Moon:
  zh: 月之暗面
  aliases: [Dark Side of the Moon]
  type: album
  about: ["a concept album with a prism on its cover", "一张封面是三棱镜的概念专辑"]
  performer: [Pink Floyd]
  released: "1973"
  genre: [rock]

Kind of Blue:
  zh: 泛蓝调调
  type: album
  ambiguous: yes
  about: ["a calm, spacious landmark of jazz", "爵士乐史上的里程碑专辑"]
  performer: [Miles Davis]
  released: "1959"
  genre: [jazz]
  note: ["Kind of Blue was recorded in just two days of studio time.", "《泛蓝调调》只进了两次录音棚就录完了。"]

OK Computer:
  zh: OK Computer
  type: album
  ambiguous: yes
  about: ["a rock album about unease in modern life", "一张写现代人不安的摇滚专辑"]
  performer: [Radiohead]
  released: "1997"
  genre: [indie, rock]

Fantasy (album):
  zh: 范特西
  type: album
  ambiguous: yes
  about: ["Jay Chou's second album", "周杰伦的第二张专辑"]
  performer: [Jay Chou]
  released: "2001"
  genre: [Mandopop]

The Four Seasons:
  zh: 四季
  aliases: [Four Seasons]
  type: composition
  ambiguous: yes
  about: ["a set of four violin concertos", "一组共四首的小提琴协奏曲"]
  composer: [Antonio Vivaldi]
  released: "1725"
  genre: [classical music]

Swan Lake:
  zh: 天鹅湖
  type: composition
  about: ["a ballet about a princess turned into a swan", "一部讲公主被变成天鹅的芭蕾舞剧"]
  composer: [Pyotr Ilyich Tchaikovsky]
  released: "1877"
  genre: [classical music]

The Nutcracker:
  zh: 胡桃夹子
  aliases: [Nutcracker]
  type: composition
  about: ["a ballet set on Christmas Eve", "一部发生在平安夜的芭蕾舞剧"]
  composer: [Pyotr Ilyich Tchaikovsky]
  released: "1892"
  genre: [classical music]

Moonlight Sonata:
  en: the Moonlight Sonata
  zh: 月光奏鸣曲
  aliases: [月光曲]
  type: composition
  about: ["a piano sonata with a hushed opening", "一首开头十分宁静的钢琴奏鸣曲"]
  composer: [Ludwig van Beethoven]
  genre: [classical music]

Für Elise:
  zh: 致爱丽丝
  aliases: [Fur Elise, 献给爱丽丝]
  type: composition
  about: ["a short piano piece loved by learners", "一首学琴的人都爱弹的钢琴小品"]
  composer: [Ludwig van Beethoven]
  genre: [classical music]

Ninth Symphony:
  en: the Ninth Symphony
  zh: 第九交响曲
  aliases: [Beethoven's Ninth, Ode to Joy, 欢乐颂]
  type: composition
  about: ["the symphony that ends with the Ode to Joy", "以《欢乐颂》收尾的交响曲"]
  composer: [Ludwig van Beethoven]
  released: "1824"
  genre: [classical music]

The Magic Flute:
  zh: 魔笛
  aliases: [Magic Flute]
  type: composition
  about: ["a fairy-tale opera", "一部童话色彩的歌剧"]
  composer: [Wolfgang Amadeus Mozart]
  released: "1791"
  genre: [opera]

Turandot:
  zh: 图兰朵
  type: composition
  about: ["an opera about a princess and her three riddles", "一部讲公主出三道谜题的歌剧"]
  composer: [Giacomo Puccini]
  released: "1926"
  genre: [opera]
  note: ["Turandot borrows the tune of the Chinese folk song Jasmine Flower.", "《图兰朵》用上了中国民歌《茉莉花》的旋律。"]

Bartolomeo Cristofori:
  zh: 克里斯托福里
  type: figure
  about: ["an Italian instrument maker", "意大利乐器制作师"]
  nationality: [Italy]
  born: "1655"
  died: "1731"
  birthplace: [Padua, Italy]
  birthplace_in_words: ["Bartolomeo Cristofori was born in Padua, Italy.", "克里斯托福里出生在意大利的帕多瓦。"]

Adolphe Sax:
  zh: 阿道夫·萨克斯
  type: figure
  about: ["a Belgian instrument maker", "比利时乐器制作师"]
  nationality: [Belgium]
  born: "1814"
  died: "1894"
  birthplace: [Dinant, Belgium]
  birthplace_in_words: ["Adolphe Sax was born in Dinant, Belgium.", "阿道夫·萨克斯出生在比利时的迪南。"]

King of Pop:
  en: the King of Pop
  zh: 流行音乐之王
  aliases: [流行之王]
  type: title
  holder: [Michael Jackson]

best-selling album:
  en: the best-selling album of all time
  zh: 史上最畅销的专辑
  aliases: [best selling album, biggest-selling album, 销量最高的专辑, 最畅销的专辑]
  type: title
  holder: [Thriller (album)]

London:
  zh: 伦敦
  type: city
  country: [United Kingdom]

Liverpool:
  zh: 利物浦
  type: city
  country: [United Kingdom]

Los Angeles:
  zh: 洛杉矶
  type: city
  country: [United States]
  located_in: [California]

Houston:
  zh: 休斯敦
  type: city
  country: [United States]
  located_in: [Texas]

New Orleans:
  zh: 新奥尔良
  type: city
  country: [United States]
  located_in: [Louisiana]

Beijing:
  zh: 北京
  type: city
  country: [China]

Shanghai:
  zh: 上海
  type: city
  country: [China]

Shenyang:
  zh: 沈阳
  type: city
  country: [China]
  aliases: [沈阳市]
  located_in: [Liaoning]

Hong Kong:
  zh: 香港
  type: city
  country: [China]

Paris:
  zh: 巴黎
  type: city
  country: [France]

Bonn:
  zh: 波恩
  type: city
  country: [Germany]

Salzburg:
  zh: 萨尔茨堡
  type: city
  country: [Austria]

Venice:
  zh: 威尼斯
  type: city
  country: [Italy]
