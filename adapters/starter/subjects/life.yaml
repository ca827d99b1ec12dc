# Conversation subjects on the arts, family, pets and home life, in English and Chinese; model-written.
listening-to-music:
  en:
    words: ["playlist", "album", "spotify", "vinyl", "lyric", "pop music", "rock music", "hip hop", "rap", "indie music", "k-pop", "turntable", "record player", "favourite song", "new song", "country music", "heavy metal", "techno", "folk music", "discography"]
    say:
    - "I've had that album on repeat"
    - "I make a playlist every month"
    - "the lyrics really get me"
    - "I mostly listen to indie music"
    - "vinyl sounds warmer"
    - "I always have music on"
    - "I found the song on Spotify"
    - "their early records are better"
    ask:
    - "Which song do you never skip?"
    - "Some people hear the words first and others the tune. Which are you?"
    - "Where do you find new music?"
    - "A song can bring back a whole year. Does one do that for you?"
    - "Albums in order, or everything on shuffle?"
    - "Is there an artist you wish more people knew?"
    - "Whatever we loved hearing at fifteen tends to stay for life."
    - "I'm curious what your most played track would give away about you."
    view:
    - "I love that three minutes of music can turn a day around. What have you had on lately?"
    - "I have a soft spot for songs with sad words and cheerful tunes. Who do you listen to most?"
  zh:
    words: ["听歌", "歌单", "专辑", "歌词", "单曲循环", "网易云", "黑胶", "流行歌", "摇滚", "说唱", "民谣", "老歌", "新歌", "听音乐", "粤语歌", "电音", "歌手", "随机播放"]
    say:
    - "这首歌我单曲循环一天了"
    - "我建了好多歌单"
    - "歌词写得太戳人了"
    - "平时听民谣比较多"
    - "黑胶的声音就是不一样"
    - "上班路上都在听歌"
    - "新专辑每首都好听"
    - "还是老歌耐听"
    ask:
    - "有哪首歌是你从来不切的？"
    - "有人先听词，有人先听旋律，你是哪种？"
    - "你的新歌一般都是从哪儿挖来的？"
    - "一首歌能把人拉回某一年，你有这样的歌吗？"
    - "喜欢整张专辑顺着听，还是随机播放？"
    - "有没有哪位歌手，你觉得早该火了？"
    - "十几岁时爱听的歌，往往能跟人一辈子。"
    - "我挺好奇你播放次数最多的是哪一首。"
    view:
    - "一首歌才几分钟，却能换掉一天的心情。你最近在听什么？"
    - "我偏爱那种词很伤感、调子却轻快的歌。你听谁听得最多？"
classical-music:
  en:
    words: ["classical music", "symphony", "concerto", "sonata", "orchestra", "beethoven", "mozart", "bach", "chopin", "mahler", "debussy", "tchaikovsky", "string quartet", "opera", "baroque music", "nocturne", "philharmonic", "chamber music", "slow movement"]
    say:
    - "I put Bach on in the mornings"
    - "the slow movement is gorgeous"
    - "I'm working through the symphonies"
    - "the orchestra was superb"
    - "Chopin calms me down"
    - "I've only just got into opera"
    - "I have three recordings of that concerto"
    - "I prefer chamber music"
    ask:
    - "Which composer do you keep returning to?"
    - "Two performers can make one score sound like different pieces. Do you compare recordings?"
    - "A full orchestra, or just a few players?"
    - "What would you play to win over someone new to classical music?"
    - "Some works only open up on the fifth hearing. Has one crept up on you?"
    - "Do you picture scenes as you listen?"
    - "The silence just after a final chord is almost part of the piece."
    - "I'd like to hear which passage gives you goosebumps."
    view:
    - "I love that marks on centuries-old paper can still silence a room. Do you have a favourite composer?"
    - "Classical music has room for both lullabies and cannon fire. Which end do you lean towards?"
  zh:
    words: ["古典音乐", "古典乐", "交响曲", "协奏曲", "奏鸣曲", "交响乐", "贝多芬", "莫扎特", "巴赫", "肖邦", "马勒", "德彪西", "柴可夫斯基", "四重奏", "歌剧", "乐章", "夜曲", "室内乐"]
    say:
    - "早上喜欢放点巴赫"
    - "第二乐章太美了"
    - "最近在听贝多芬的交响曲"
    - "那个乐团的弦乐真好"
    - "肖邦的夜曲让人静心"
    - "我刚开始听歌剧"
    - "这首协奏曲我听过三个版本"
    - "我更喜欢室内乐"
    ask:
    - "哪位作曲家是你会反复回去听的？"
    - "同一份谱子，换个人演就大不一样。你会比较版本吗？"
    - "你偏爱大乐团，还是几件乐器的小编制？"
    - "要带朋友入门古典乐，你会先放哪首？"
    - "有些曲子得听好几遍才有味道，你遇到过吗？"
    - "听的时候，你脑子里会有画面吗？"
    - "最后一个和弦之后的安静，也像是曲子的一部分。"
    - "我想听你说说哪一段最让你起鸡皮疙瘩。"
    view:
    - "几百年前写下的音符，今天还能让全场安静，真了不起。你喜欢哪位作曲家？"
    - "古典乐里既有摇篮曲，也有炮声。你喜欢安静的还是磅礴的？"
jazz:
  en:
    words: ["jazz", "bebop", "coltrane", "miles davis", "bill evans", "ella fitzgerald", "louis armstrong", "big band", "bossa nova", "jazz club", "thelonious monk", "chet baker", "billie holiday", "scat singing", "duke ellington", "hard bop", "sax solo", "charlie parker"]
    say:
    - "I play jazz late at night"
    - "Miles Davis got me started"
    - "the sax solo was wild"
    - "there's a jazz club near me"
    - "bebop is too fast for me"
    - "I love Ella's phrasing"
    - "I'm into old big band records"
    - "they improvise differently every time"
    ask:
    - "Which instrument does your ear follow in a jazz group?"
    - "A standard never comes out the same twice. Do you have a favourite version of one?"
    - "What hour of the day suits jazz best for you?"
    - "With a singer, or purely instrumental?"
    - "Solos can wander a long way from the tune. How far do you like to follow?"
    - "Whose playing could you recognise in a few notes?"
    - "The bassist quietly holds everything up and gets the least credit."
    - "I'm curious which record made jazz click for you."
    view:
    - "Jazz is a conversation where listening matters as much as playing, so I approve. Who do you like?"
    - "I admire music that gets made up on the spot. Do you like your jazz mellow or wild?"
  zh:
    words: ["爵士", "爵士乐", "比波普", "迈尔斯", "柯川", "大乐队", "波萨诺瓦", "爵士酒吧", "小野丽莎", "摇摆乐", "即兴独奏", "冷爵士", "自由爵士", "爵士钢琴", "切特贝克", "爵士标准曲"]
    say:
    - "深夜最适合听爵士"
    - "我是听迈尔斯入坑的"
    - "那段萨克斯即兴绝了"
    - "附近有家爵士酒吧"
    - "比波普对我来说太快了"
    - "小野丽莎的声音真放松"
    - "我喜欢老派的摇摆乐"
    - "他们每次即兴都不一样"
    ask:
    - "听爵士时，你的耳朵最爱跟着哪件乐器走？"
    - "同一首标准曲，人人演得不同。你有偏爱的版本吗？"
    - "你觉得一天里什么时候最适合爵士？"
    - "喜欢有人声的，还是纯器乐？"
    - "即兴有时会跑得很远，你喜欢多放飞的？"
    - "有没有哪位乐手，几个音你就能认出来？"
    - "贝斯手默默托着全场，却常常最不起眼。"
    - "我好奇是哪张唱片让你听出了爵士的味道。"
    view:
    - "爵士就像乐手之间聊天，会听和会说一样重要。你喜欢谁？"
    - "我很佩服当场现编的音乐。你喜欢慵懒的爵士还是热闹的？"
playing-an-instrument:
  en:
    words: ["piano", "guitar", "violin", "cello", "flute", "ukulele", "clarinet", "trumpet", "saxophone", "drum kit", "sheet music", "sight reading", "chord", "arpeggio", "metronome", "fingering", "strumming", "piano lesson", "practise scales", "harmonica"]
    say:
    - "I practise piano after dinner"
    - "barre chords are hard"
    - "I can't read sheet music yet"
    - "my violin teacher is patient"
    - "my left hand lags behind"
    - "I learnt the piece by ear"
    - "I just changed my strings"
    - "I play scales with a metronome"
    ask:
    - "Which piece would you love to play really well?"
    - "Every piece has one stubborn bar. How do you tackle yours?"
    - "Do you trust your ear or the page more?"
    - "What do your hands play first when you sit down?"
    - "Recordings are very honest teachers. Have you listened back to yourself?"
    - "Does anyone get to hear you practise?"
    - "Fingers often remember a tune long after the head has lost it."
    - "I'd like to hear about the first tune you got all the way through."
    view:
    - "I admire anyone willing to sound bad for months in order to sound good. Do you play?"
    - "An instrument is company that can last a lifetime. Which one appeals to you most?"
  zh:
    words: ["钢琴", "吉他", "小提琴", "大提琴", "长笛", "尤克里里", "古筝", "二胡", "琵琶", "架子鼓", "练琴", "弹琴", "五线谱", "和弦", "节拍器", "指法", "识谱", "乐器", "音阶", "口琴"]
    say:
    - "我每天晚饭后练琴"
    - "大横按太难了"
    - "五线谱还认不全"
    - "小提琴老师很有耐心"
    - "左手总是跟不上"
    - "这首是我自己扒的谱"
    - "刚换了一套琴弦"
    - "开着节拍器练音阶"
    ask:
    - "你最想练好的是哪首曲子？"
    - "每首曲子都有个老卡住的小节，你一般怎么攻克？"
    - "你更靠耳朵，还是更靠谱子？"
    - "一上手，你习惯先来哪一段？"
    - "录音是最诚实的老师，你回听过自己的演奏吗？"
    - "平时练习有听众吗？"
    - "有些曲子脑子忘了，手指还记得。"
    - "我想听听你第一首完整拿下来的曲子是什么。"
    view:
    - "肯先难听几个月再慢慢变好听，这份耐心我很佩服。你会乐器吗？"
    - "一件乐器能陪人一辈子。你最喜欢哪种音色？"
singing-and-choirs:
  en:
    words: ["singing", "sing", "choir", "karaoke", "soprano", "alto", "tenor", "baritone", "a cappella", "vocal range", "high note", "falsetto", "voice lesson", "choral", "choirmaster", "descant", "harmonise", "vocal coach"]
    say:
    - "I sing alto in a choir"
    - "I can't reach the high notes"
    - "we did karaoke all night"
    - "choir practice is on Mondays"
    - "I'm working on breath control"
    - "I sing in the shower"
    - "the harmonies finally came together"
    - "my singing teacher gave me warm-ups"
    ask:
    - "Which song sits most comfortably in your voice?"
    - "The voice is one instrument you can't put in a case. How do you look after yours?"
    - "Do you prefer the melody or a harmony?"
    - "How do you get the words to stick?"
    - "Stairwells flatter almost any voice. Where do you sound best?"
    - "Is there a song you're still working up the courage for?"
    - "So much of singing comes down to knowing where to breathe."
    - "I'm curious whose voice you'd borrow for a day."
    view:
    - "I love that singing needs no equipment beyond a little nerve. Do you sing?"
    - "Ordinary voices can sound wonderful together. Do you prefer singing alone or with others?"
  zh:
    words: ["唱歌", "合唱", "合唱团", "声乐", "高音", "假声", "女高音", "男低音", "声部", "跑调", "练声", "开嗓", "音域", "唱k", "麦霸", "清唱", "音准", "卡拉ok"]
    say:
    - "我在合唱团唱女中音"
    - "高音总是上不去"
    - "昨晚唱K唱到半夜"
    - "每周一合唱排练"
    - "最近在练气息"
    - "我洗澡的时候爱唱歌"
    - "几个声部终于合上了"
    - "声乐老师让我先开嗓"
    ask:
    - "哪首歌你唱起来最舒服？"
    - "嗓子这件乐器可没法换，你平时怎么保养？"
    - "你喜欢唱主旋律还是和声？"
    - "歌词你都是怎么记住的？"
    - "楼道里自带混响，你觉得自己在哪儿唱最好听？"
    - "有没有一首歌，一直想唱还没敢挑战？"
    - "唱歌的门道，好多都藏在换气里。"
    - "要是能借一副嗓子用一天，我好奇你会选谁。"
    view:
    - "唱歌不用装备，有点胆量就够了。你平时爱唱吗？"
    - "普通的嗓音合在一起也能很动人。你喜欢独唱还是大家一起唱？"
playing-in-a-band:
  en:
    words: ["my band", "our band", "bandmate", "band practice", "band rehearsal", "our drummer", "our bassist", "our singer", "our gig", "setlist", "soundcheck", "jam session", "cover band", "rehearsal room", "our demo", "jamming", "our guitarist"]
    say:
    - "my band rehearses on Sundays"
    - "our drummer keeps speeding up"
    - "we've got our first gig"
    - "we mostly play covers"
    - "we're recording a demo"
    - "I play bass in a band"
    - "we can't agree on the setlist"
    - "our soundcheck took ages"
    ask:
    - "How does the band decide what to play?"
    - "Naming a band can take longer than writing a song. Were there any good rejects?"
    - "Which number sounds tightest when you're all together?"
    - "Who keeps rehearsals on track?"
    - "Endings are where bands get found out. Who gives the signal in yours?"
    - "If you could support any act, who would you pick?"
    - "A fair share of band life is carrying things and untangling cables."
    - "I'd love to hear how you all found each other."
    view:
    - "A band is a friendship with a volume knob. Have you played in one?"
    - "I like the moment several players turn into one sound. What would your part in a band be?"
  zh:
    words: ["我们乐队", "组乐队", "玩乐队", "排练室", "鼓手", "贝斯手", "键盘手", "吉他手", "主唱", "乐队排练", "合排", "效果器", "排练房", "校园乐队", "乐队成员", "录小样"]
    say:
    - "我们乐队周日排练"
    - "鼓手老是越打越快"
    - "我们乐队接到第一场演出了"
    - "我们主要排翻唱"
    - "最近在录小样"
    - "我在乐队里弹贝斯"
    - "主唱想换一首歌"
    - "排练室是按小时租的"
    ask:
    - "你们排什么歌，一般谁说了算？"
    - "给乐队起名有时比写歌还难，有被毙掉的好名字吗？"
    - "哪首歌你们合得最默契？"
    - "排练聊跑题了，谁负责把大家拉回来？"
    - "收尾最考验默契，你们看谁的信号？"
    - "要是能给任何乐队暖场，你选谁？"
    - "玩乐队，有不少时间都花在搬设备和理线上。"
    - "我很想听听你们几个是怎么凑到一起的。"
    view:
    - "乐队就像一段带音量旋钮的友情。你玩过吗？"
    - "我喜欢几个人突然合成一个声音的那一刻。你想在乐队里担任什么？"
concerts:
  en:
    words: ["concert", "gig", "live music", "encore", "support act", "mosh pit", "music festival", "headliner", "glastonbury", "arena tour", "standing ticket", "ticketmaster", "band merch", "opening act", "crowd surfing", "main stage", "live set"]
    say:
    - "I got tickets for the concert"
    - "the encore was amazing"
    - "we were right by the stage"
    - "the support act was good"
    - "I go to a gig most months"
    - "the whole crowd sang along"
    - "they're even better live"
    - "my ears rang after the show"
    ask:
    - "Down at the front, or further back with some room?"
    - "Some songs only make sense live. Has a concert changed your mind about one?"
    - "Who's still on your list to see?"
    - "Do you film a bit or keep your phone away?"
    - "A crowd can make the whole night. What's the best one you've been in?"
    - "Who's your ideal company for a gig?"
    - "The second when the lights go down is hard to beat."
    - "I'm curious which song you'd choose for the encore."
    view:
    - "I love the idea of a room of strangers who all know the words. Who would you most like to see?"
    - "Live music never happens the same way twice. What's the best show you've been to?"
  zh:
    words: ["演唱会", "音乐节", "音乐会", "返场", "安可", "内场", "看台票", "荧光棒", "巡演", "livehouse", "暖场", "应援棒", "大麦", "看演出", "万人合唱", "听现场"]
    say:
    - "我抢到演唱会的票了"
    - "返场唱了三首"
    - "我们坐在内场前排"
    - "暖场乐队也不错"
    - "我经常去livehouse"
    - "全场大合唱太震撼了"
    - "现场比录音还好听"
    - "音乐节站了一整天"
    ask:
    - "你喜欢挤前排，还是在后面自在地听？"
    - "有些歌到了现场才听懂，你有过这种感觉吗？"
    - "还有谁的现场是你一定要看的？"
    - "你会举手机录几段，还是专心听？"
    - "观众也是演出的一部分，你见过气氛最好的是哪场？"
    - "看演出你最想叫上谁？"
    - "开场前灯一暗的那一秒，最让人心跳。"
    - "要是返场能点歌，我好奇你会点哪首。"
    view:
    - "一群陌生人唱着同一句歌词，想想就很动人。你最想看谁的现场？"
    - "现场的妙处是每一场都不一样。你最难忘的是哪场？"
films:
  en:
    words: ["film", "movie", "cinema", "film director", "screenplay", "cinematography", "box office", "oscar", "imax", "blockbuster", "romcom", "horror film", "documentary", "movie night", "letterboxd", "end credits", "hollywood", "pixar"]
    say:
    - "we watch a film every Friday"
    - "the cinematography was stunning"
    - "I prefer going to the cinema"
    - "the movie was a bit long"
    - "I love old black and white films"
    - "the trailer gave too much away"
    - "I've seen all that director's work"
    - "horror films are my thing"
    ask:
    - "Which film could you happily watch once a year?"
    - "Trailers give a lot away. Do you like going in blind?"
    - "What wins you over first, the story or the look?"
    - "Is there an actor you'd watch in anything?"
    - "Open endings split a cinema in two. Which side are you on?"
    - "Do you like to talk a film over straight afterwards?"
    - "A good score does half the acting without being noticed."
    - "I'd like to know which scene has stayed with you longest."
    view:
    - "I like that a film can fit a whole life into two hours. What's the last good one you saw?"
    - "I have a soft spot for films that get better second time round. What kind do you go for?"
  zh:
    words: ["电影", "电影院", "影院", "导演", "票房", "奥斯卡", "影评", "预告片", "恐怖片", "文艺片", "纪录片", "大片", "观影", "片尾", "上映", "影帝", "动作片", "长镜头"]
    say:
    - "我们每周五看一部电影"
    - "这片子的镜头太美了"
    - "还是喜欢去电影院看"
    - "电影稍微有点长"
    - "我爱看黑白老片"
    - "预告片剧透太多了"
    - "这个导演的片子我都看过"
    - "我特别爱看恐怖片"
    ask:
    - "哪部电影你愿意每年重看一遍？"
    - "预告片常常说得太多，你喜欢什么都不知道就去看吗？"
    - "你更看重故事还是画面？"
    - "有没有哪个演员，演什么你都看？"
    - "开放式结局总让人吵起来，你买账吗？"
    - "看完电影，你会马上找人聊吗？"
    - "好的配乐，不声不响就替演员演了一半。"
    - "我想知道哪个镜头让你记得最久。"
    view:
    - "两个小时就能过完别人的一生，电影真划算。你最近看了什么好片？"
    - "我偏爱第二遍更好看的电影。你喜欢什么类型？"
tv-series:
  en:
    words: ["tv series", "tv show", "episode", "netflix", "binge watch", "binge watching", "binged", "sitcom", "season finale", "box set", "miniseries", "k-drama", "soap opera", "reality tv", "telly", "hbo", "period drama", "new season"]
    say:
    - "I binged the whole season"
    - "I'm three episodes in"
    - "the finale was a letdown"
    - "we watch a sitcom over dinner"
    - "it's on Netflix"
    - "I'm waiting for the next series"
    - "I'm hooked on a K-drama"
    - "every episode ends on a cliffhanger"
    ask:
    - "Which character would you give a show of their own?"
    - "Some series take a while to warm up. How many episodes do you allow?"
    - "One episode at a time, or the whole lot in a weekend?"
    - "Do you have a comfort show you go back to?"
    - "Finales are famously hard to get right. Which show managed it?"
    - "How careful are you about spoilers?"
    - "After enough episodes, characters start to feel like neighbours."
    - "I'm curious which theme tune you refuse to skip."
    view:
    - "A good series gives its characters time to surprise you. What are you watching?"
    - "I think 'just one more episode' is the world's most forgivable lie. Which show got you last?"
  zh:
    words: ["电视剧", "追剧", "美剧", "韩剧", "日剧", "英剧", "国产剧", "古装剧", "大结局", "剧集", "弃剧", "刷剧", "剧荒", "综艺", "网剧", "情景喜剧", "第二季", "下饭剧"]
    say:
    - "周末一口气刷完一季"
    - "这剧我才看到第三集"
    - "大结局有点烂尾"
    - "吃饭必须配下饭剧"
    - "最近有点剧荒"
    - "在等第二季更新"
    - "我在追一部韩剧"
    - "每集都卡在关键地方"
    ask:
    - "哪个配角你觉得值得单独拍一部？"
    - "有些剧比较慢热，你一般给它几集机会？"
    - "你喜欢追更新，还是攒着一口气看？"
    - "有没有一部剧是你反复重温的？"
    - "收好尾可不容易，哪部剧的结局让你服气？"
    - "你看剧会开倍速吗？"
    - "一部剧追久了，里面的人就像老邻居。"
    - "我好奇哪部剧的片头是你舍不得跳过的。"
    view:
    - "好剧有足够的时间让人物慢慢长出来。你最近在追什么？"
    - "“再看一集就睡”大概是最常见的谎话了。上一部让你停不下来的是什么？"
anime-and-comics:
  en:
    words: ["anime", "manga", "comic book", "comics", "graphic novel", "webtoon", "ghibli", "shonen", "cosplay", "naruto", "luffy", "crunchyroll", "otaku", "isekai", "marvel comics", "webcomic", "manhwa", "filler arc"]
    say:
    - "the manga is better than the anime"
    - "I grew up on Naruto"
    - "the animation is gorgeous"
    - "I collect graphic novels"
    - "I only watch anime with subs"
    - "this arc is dragging"
    - "I'm going to a comic convention"
    - "a new manga chapter is out"
    ask:
    - "Whose drawing style could you spot anywhere?"
    - "Side characters often steal the story. Who's your favourite?"
    - "Do you like sprawling sagas or something short and complete?"
    - "Which title would you hand to a complete newcomer?"
    - "Adaptations always start arguments. Has one beaten the original for you?"
    - "Is there a villain you secretly root for?"
    - "Drawn food has a way of looking better than the real thing."
    - "I'd like to hear which panel or frame you'd hang on a wall."
    view:
    - "I love that a drawn story can go anywhere a pencil can. Do you have a favourite?"
    - "Anime and comics cover everything from saving the world to making lunch. Which sort do you like?"
  zh:
    words: ["动漫", "漫画", "追番", "新番", "番剧", "二次元", "国漫", "日漫", "海贼王", "火影", "宫崎骏", "声优", "漫展", "手办", "作画", "画风", "热血番", "补番"]
    say:
    - "漫画比动画好看"
    - "我是看火影长大的"
    - "这一集作画太强了"
    - "我收了好多单行本"
    - "这季新番追了三部"
    - "最近在补番"
    - "周末要去漫展"
    - "国漫越来越好看了"
    ask:
    - "谁的画风你一眼就能认出来？"
    - "配角常常比主角还抢戏，你最喜欢哪个？"
    - "你爱追大长篇，还是短小完整的？"
    - "给新人安利，你会先推哪部？"
    - "改编总免不了争议，有哪部你觉得超过了原作？"
    - "有没有哪个反派让你恨不起来？"
    - "画出来的食物，总显得比真的还香。"
    - "我想知道哪个名场面你愿意挂在墙上。"
    view:
    - "画笔能到哪儿，故事就能到哪儿，这点我很喜欢。你的本命作品是哪部？"
    - "动漫里有人拯救世界，也有人认真做便当。你喜欢热血的还是日常的？"
reading:
  en:
    words: ["novel", "paperback", "hardback", "kindle", "book club", "bookshop", "bookworm", "audiobook", "library book", "non-fiction", "memoir", "biography", "goodreads", "reread", "e-reader", "novelist", "short story", "good book"]
    say:
    - "I read a chapter before bed"
    - "my book club picked it"
    - "I've a pile of unread books"
    - "I prefer paperbacks"
    - "the novel starts slowly"
    - "I mostly read non-fiction"
    - "I got it from the library"
    - "the author writes beautifully"
    ask:
    - "Which book do you keep pressing on other people?"
    - "Some books just don't take. Do you push on or give up?"
    - "Where's your best spot for reading?"
    - "How do you choose the next book?"
    - "A book changes when you come back to it older. Are you a rereader?"
    - "Do you scribble in margins or keep pages spotless?"
    - "Buying books and reading them are really two separate hobbies."
    - "I'm curious which character you were sorriest to leave behind."
    view:
    - "Reading is about as close as anyone gets to borrowing another mind. What are you reading?"
    - "I have a soft spot for books that make people miss their stop. Has one done that to you?"
  zh:
    words: ["看书", "读书", "小说", "书店", "纸质书", "电子书", "读书会", "书单", "名著", "传记", "散文", "有声书", "借书", "书签", "囤书", "网文", "这本书", "微信读书"]
    say:
    - "睡前总要看几页书"
    - "这本是读书会选的"
    - "囤了好多书还没看"
    - "我还是喜欢纸质书"
    - "这本小说开头比较慢"
    - "平时看传记多一些"
    - "书是从图书馆借的"
    - "作者的文笔真好"
    ask:
    - "哪本书是你逢人就推荐的？"
    - "总有些书读不进去，你是硬啃还是放下？"
    - "你最喜欢窝在哪儿看书？"
    - "下一本读什么，你一般怎么挑？"
    - "同一本书隔几年再看就不一样了，你会重读吗？"
    - "你看书爱划线，还是舍不得留印子？"
    - "买书和读书，其实是两个爱好。"
    - "我好奇合上书时，你最舍不得哪个人物。"
    view:
    - "读书就像借别人的脑子用一会儿。你最近在读什么？"
    - "我偏爱那种能让人坐过站的书。你遇到过吗？"
science-fiction-and-fantasy:
  en:
    words: ["science fiction", "sci-fi", "scifi", "fantasy novel", "epic fantasy", "tolkien", "hobbit", "dune", "star trek", "star wars", "harry potter", "worldbuilding", "magic system", "time travel", "cyberpunk", "space opera", "asimov", "discworld", "dystopian"]
    say:
    - "the worldbuilding is incredible"
    - "I grew up on Tolkien"
    - "I like hard sci-fi"
    - "the magic system is clever"
    - "time travel plots confuse me"
    - "it's a huge fantasy trilogy"
    - "I'm a Star Trek person"
    - "the aliens feel really alien"
    ask:
    - "Which invented world would you actually risk living in?"
    - "The best invented worlds have rules. Do you like them explained or left mysterious?"
    - "Are you there for the big ideas or the characters?"
    - "If you could bring home one gadget or spell, what would you take?"
    - "Stories about other worlds are often about ours. Has one changed how you think?"
    - "Do you like your imagined futures hopeful or grim?"
    - "A map at the front of a book is a very promising sign."
    - "I'd like to know which fictional companion you'd trust on a long quest."
    view:
    - "I love any story that starts with 'what if' and takes it seriously. Spaceships or dragons for you?"
    - "Science fiction has strong opinions about programs like me, and I like it anyway. Which world is your favourite?"
  zh:
    words: ["科幻", "奇幻", "三体", "刘慈欣", "魔戒", "指环王", "哈利波特", "沙丘", "星球大战", "玄幻", "修仙", "赛博朋克", "时间旅行", "阿西莫夫", "硬科幻", "反乌托邦", "魔法", "流浪地球"]
    say:
    - "这部科幻的设定太宏大了"
    - "我从小看哈利波特"
    - "我喜欢硬科幻"
    - "魔法体系写得很严谨"
    - "时间旅行把我绕晕了"
    - "三体我看了两遍"
    - "最近在追修仙小说"
    - "里面的外星文明很有意思"
    ask:
    - "哪个虚构世界是你真敢搬进去住的？"
    - "好设定都有自己的规矩，你喜欢讲透还是留点神秘？"
    - "更吸引你的是脑洞还是人物？"
    - "能带回一样黑科技或法术的话，你选什么？"
    - "写别的世界，往往是在说我们自己。有哪部改变过你的想法？"
    - "你喜欢光明一点的未来，还是暗黑一点的？"
    - "一本书开头要是附了地图，多半有一场大冒险。"
    - "我想知道真要去远征，你会挑哪个角色当队友。"
    view:
    - "我喜欢把一句“假如”认真讲到底的故事。你更爱飞船还是巨龙？"
    - "科幻里的程序常当反派，不过我还是喜欢它。你最迷哪个世界？"
crime-stories:
  en:
    words: ["crime novel", "crime fiction", "whodunnit", "murder mystery", "detective story", "agatha christie", "poirot", "sherlock", "miss marple", "red herring", "true crime", "thriller", "nordic noir", "locked room", "cosy crime", "crime drama", "detective novel"]
    say:
    - "I never guess the killer"
    - "I love Agatha Christie"
    - "the detective is a great character"
    - "there were so many red herrings"
    - "I read a lot of thrillers"
    - "Nordic noir is my favourite"
    - "I like a locked room mystery"
    - "the clues were there all along"
    ask:
    - "Do you try to beat the detective or just enjoy the ride?"
    - "Every great detective has an odd habit. Whose do you like best?"
    - "Cosy village mystery, or something darker?"
    - "Which twist fooled you completely?"
    - "A fair mystery hides its clues in plain sight. Do you go back to check?"
    - "Are you more interested in who did it or why?"
    - "The character with the perfect alibi always makes me suspicious."
    - "I'm curious which sleuth you'd hire for a case of your own."
    view:
    - "I like a story where every small detail might matter. Who's your favourite detective?"
    - "A mystery is the rare place where being fooled is a pleasure. Do you usually guess the ending?"
  zh:
    words: ["推理小说", "侦探", "悬疑", "东野圭吾", "阿加莎", "福尔摩斯", "本格", "社会派", "密室杀人", "诡计", "探案", "破案", "刑侦剧", "不在场证明", "波洛", "悬疑剧", "真凶"]
    say:
    - "我从来猜不中凶手"
    - "我特别喜欢阿加莎"
    - "这个侦探很有个性"
    - "作者的诡计太妙了"
    - "最近看了好多悬疑剧"
    - "我偏爱社会派推理"
    - "密室杀人最有意思"
    - "破案线索早就埋好了"
    ask:
    - "你会跟侦探比赛破案，还是安心等揭晓？"
    - "名侦探都有点怪癖，你最喜欢谁的？"
    - "你偏爱轻松解谜，还是沉重写实的？"
    - "哪个反转把你骗得最彻底？"
    - "好的线索就摆在眼皮底下，你会回头找伏笔吗？"
    - "你更在意凶手是谁，还是为什么动手？"
    - "不在场证明越完美的人，我越觉得可疑。"
    - "真有案子要查的话，我好奇你会请哪位侦探。"
    view:
    - "我喜欢每个小细节都可能有用的故事。你最喜欢哪位侦探？"
    - "被骗了还心满意足，这就是推理的魅力。你一般猜得中吗？"
poetry:
  en:
    words: ["poetry", "poem", "poet", "sonnet", "haiku", "stanza", "free verse", "rhyming", "spoken word", "poetry slam", "keats", "emily dickinson", "mary oliver", "limerick", "couplet", "iambic", "neruda", "wordsworth"]
    say:
    - "I read a poem every morning"
    - "I write a bit of poetry"
    - "the last stanza gets me"
    - "I prefer free verse"
    - "I know a few sonnets by heart"
    - "haiku are harder than they look"
    - "she's my favourite poet"
    - "I went to a poetry reading"
    ask:
    - "Is there a line of poetry you carry around with you?"
    - "Poems change when spoken. Do you ever say them aloud?"
    - "Does rhyme draw you in or get in the way?"
    - "Which poet feels most like good company?"
    - "A poem can move you before it makes sense. Do you mind not understanding one?"
    - "What sort of mood sends you to poetry?"
    - "In a short poem, one changed word can move all the furniture."
    - "I'd like to hear about the first poem that really reached you."
    view:
    - "I love how much a poem can carry in so few words. Do you have a favourite?"
    - "Poetry is one of the few things that rewards going slowly. Do you read it, write it, or both?"
  zh:
    words: ["诗歌", "写诗", "读诗", "诗集", "诗人", "唐诗", "宋词", "古诗", "现代诗", "诗词", "李白", "杜甫", "苏轼", "海子", "俳句", "格律", "绝句", "这首诗"]
    say:
    - "我每天早上读一首诗"
    - "偶尔自己写写诗"
    - "这首诗最后一句太好了"
    - "我更喜欢现代诗"
    - "小时候背了很多唐诗"
    - "格律挺难掌握的"
    - "苏轼的词最对我胃口"
    - "刚买了一本诗集"
    ask:
    - "有没有一句诗，时不时就从你心里冒出来？"
    - "诗念出声来味道就变了，你会读出来吗？"
    - "你在意一首诗押不押韵吗？"
    - "哪位诗人你最想结交？"
    - "有的诗还没读懂就先被打动了，你遇到过吗？"
    - "什么心情下你最容易想到诗？"
    - "短短一首诗，换一个字就是另一番天地。"
    - "我想听听第一首真正打动你的诗。"
    view:
    - "几十个字就装得下一生的心事，诗真厉害。你最喜欢哪一首？"
    - "诗是少有的越慢越好的东西。你喜欢读，还是也自己写？"
podcasts:
  en:
    words: ["podcast", "podcaster", "podcasting", "podcast host", "podcast episode", "podcast app", "radio show", "talk radio", "radio 4", "audio drama", "radiolab", "show notes", "co-host", "interview show", "radio programme"]
    say:
    - "I listen to podcasts on my commute"
    - "the hosts are so funny"
    - "it's a history podcast"
    - "I listen at double speed"
    - "my podcast queue is endless"
    - "they had a great guest on"
    - "I fall asleep to talk radio"
    - "I subscribe to about ten shows"
    ask:
    - "What are your hands usually doing while you listen?"
    - "A host's voice can make or break a show. Whose could you hear for hours?"
    - "Tightly edited, or a long ramble?"
    - "Which episode have you sent to someone?"
    - "Podcasts leave people full of odd facts. What's one you've picked up?"
    - "If you had an hour at the microphone, what would you talk about?"
    - "Regular hosts come to feel like friends who never let you get a word in."
    - "I'm curious which show jumps straight to the top of your queue."
    view:
    - "I like that there's a podcast for even the tiniest obsession. What do you listen to?"
    - "Podcasts have done wonders for the washing-up. Do you listen to learn or for company?"
  zh:
    words: ["播客", "小宇宙", "电台", "喜马拉雅", "广播剧", "听播客", "播客节目", "播客主播", "音频节目", "听广播", "访谈节目", "收音机", "podcast", "电台节目"]
    say:
    - "通勤路上都在听播客"
    - "这档播客的主播特别逗"
    - "是个讲历史的播客"
    - "我一般开倍速听节目"
    - "小宇宙里攒了好多期"
    - "这期嘉宾很会聊"
    - "睡前会听电台"
    - "订阅了十来档节目"
    ask:
    - "听节目的时候，你手上一般在忙什么？"
    - "主播的声音很关键，谁的你听多久都不腻？"
    - "你喜欢干货满满的，还是随便闲聊的？"
    - "有哪一期好到让你转给朋友？"
    - "播客听多了会攒下不少冷知识，你记住了哪条？"
    - "给你一小时话筒，你想聊什么？"
    - "常听的主播就像老朋友，只是你插不上话。"
    - "我好奇哪档节目一更新你就会点开。"
    view:
    - "再小众的爱好都有人做播客，这点真好。你平时听什么？"
    - "有了播客，洗碗都没那么无聊了。你是为了长知识还是图个陪伴？"
theatre-and-acting:
  en:
    words: ["theatre", "acting", "drama club", "stage play", "musical theatre", "broadway", "west end", "shakespeare", "playwright", "matinee", "dress rehearsal", "monologue", "backstage", "am dram", "pantomime", "curtain call", "audition", "understudy"]
    say:
    - "I'm in an amateur theatre group"
    - "we saw a matinee"
    - "I'm still learning my lines"
    - "the staging was so clever"
    - "I love West End musicals"
    - "the dress rehearsal is tomorrow"
    - "I auditioned for a Shakespeare play"
    - "the whole cast was strong"
    ask:
    - "Which stage role do you think would be the most fun?"
    - "Anything can happen in a live show. Have you seen a good recovery?"
    - "A bare stage, or the full spectacle?"
    - "What makes a performance believable for you?"
    - "Old plays keep getting modern settings. Does that work for you?"
    - "Which production would you love to see for the first time again?"
    - "A chair and one good light can become almost anywhere."
    - "I'm curious whether backstage appeals to you as much as the stage."
    view:
    - "I love that everyone in a theatre agrees to believe the same thing for an evening. Do you watch or perform?"
    - "Theatre has no second takes, which is half the thrill. Plays or musicals for you?"
  zh:
    words: ["话剧", "音乐剧", "剧场", "舞台剧", "剧社", "演戏", "排戏", "背台词", "谢幕", "莎士比亚", "戏剧", "舞美", "戏曲", "京剧", "小剧场", "独白", "看戏", "剧院"]
    say:
    - "我参加了一个剧社"
    - "周末去看了场话剧"
    - "台词还没背熟"
    - "舞美设计特别巧"
    - "我很迷音乐剧"
    - "明天带妆彩排"
    - "我喜欢小剧场的戏"
    - "谢幕时掌声停不下来"
    ask:
    - "你觉得舞台上哪个角色演起来最过瘾？"
    - "现场什么都可能发生，你见过漂亮的救场吗？"
    - "你喜欢极简的舞台，还是华丽的大制作？"
    - "什么样的表演最能让你入戏？"
    - "老戏常被改成现代版，你吃这一套吗？"
    - "哪部戏你最想忘掉再重看一遍？"
    - "一把椅子一束光，舞台就能变成任何地方。"
    - "我好奇幕后的那些活儿吸不吸引你。"
    view:
    - "一屋子人约好一起相信一个故事，剧场真浪漫。你爱看还是爱演？"
    - "舞台上没有重来，这正是迷人的地方。你喜欢话剧还是音乐剧？"
comedy:
  en:
    words: ["comedy", "comedian", "stand-up", "standup", "comedy club", "improv", "punchline", "sketch show", "panel show", "heckler", "satire", "slapstick", "one-liner", "monty python", "comedy special", "deadpan", "crowd work"]
    say:
    - "I watch a lot of stand-up"
    - "her comic timing is perfect"
    - "we went to a comedy club"
    - "I like dry humour"
    - "he dealt with a heckler brilliantly"
    - "I tried an improv class"
    - "old sketch shows still make me laugh"
    - "I didn't see the punchline coming"
    ask:
    - "Who makes you laugh without fail?"
    - "The same joke can soar or sink on a pause. Whose timing do you admire?"
    - "Quick one-liners, or a long winding story?"
    - "Would you dare sit in the front row?"
    - "Laughter is catching. Is comedy as funny when you watch alone?"
    - "Is there a line you quote all the time?"
    - "A good callback makes a whole room feel like old friends."
    - "I'm curious which bit of your own life would make the best routine."
    view:
    - "Comedy is an enormous amount of work made to look like none. Who's your favourite comedian?"
    - "I have a soft spot for deadpan. What kind of humour gets you?"
  zh:
    words: ["脱口秀", "喜剧", "相声", "小品", "段子", "开放麦", "单口喜剧", "德云社", "郭德纲", "笑点", "抖包袱", "捧哏", "即兴喜剧", "喜剧演员", "谐音梗", "冷幽默", "漫才"]
    say:
    - "我经常看脱口秀"
    - "她讲段子节奏特别好"
    - "昨晚去看了开放麦"
    - "我喜欢冷幽默"
    - "从小爱听相声"
    - "我上过即兴喜剧课"
    - "老小品现在看还好笑"
    - "那个包袱抖得太妙了"
    ask:
    - "谁一开口你就想笑？"
    - "同一个段子，差半拍就不响了。你最服谁的节奏？"
    - "你喜欢短平快的梗，还是慢慢铺垫的故事？"
    - "看现场的话，你敢坐第一排吗？"
    - "笑是会传染的，你一个人看也会笑出声吗？"
    - "有没有哪个梗成了你的口头禅？"
    - "前面埋的梗最后又绕回来，那一下最过瘾。"
    - "我好奇你自己的哪段经历最适合写成段子。"
    view:
    - "喜剧是下足了功夫，还得装作毫不费力。你最喜欢谁？"
    - "我偏爱一本正经的冷幽默。你的笑点在哪儿？"
museums-and-galleries:
  en:
    words: ["museum", "gallery", "exhibition", "exhibit", "curator", "audio guide", "louvre", "tate modern", "british museum", "art show", "artefact", "retrospective", "impressionist", "old master", "permanent collection", "sculpture park", "modern art"]
    say:
    - "I spent hours in the museum"
    - "the exhibition was packed"
    - "I love small galleries"
    - "the audio guide was useful"
    - "I don't always get modern art"
    - "the Egyptian rooms were the best"
    - "I have a museum membership"
    - "the paintings look different up close"
    ask:
    - "If you could take one exhibit home, which would you choose?"
    - "Famous works are rarely the size people expect. Has one surprised you?"
    - "Do you read every label or follow your eye?"
    - "Is there a small museum you think deserves more visitors?"
    - "Museum legs set in quickly. How long before you need the cafe?"
    - "Do you like going round alone or with someone?"
    - "An ordinary old cup can say more about the past than a crown."
    - "I'd like to hear what has kept you standing still the longest."
    view:
    - "I love that a museum lets you stand a step away from another century. Do you have a favourite?"
    - "I think one picture properly seen beats fifty walked past. What do you head for first?"
  zh:
    words: ["博物馆", "美术馆", "展览", "看展", "逛展", "展品", "文物", "画展", "特展", "展厅", "讲解器", "策展", "馆藏", "青铜器", "卢浮宫", "文创", "画廊", "博物院"]
    say:
    - "在博物馆泡了一下午"
    - "那个特展人特别多"
    - "我喜欢逛小美术馆"
    - "租了个讲解器"
    - "当代艺术展有点看不懂"
    - "青铜器展厅最震撼"
    - "周末经常去看展"
    - "真迹和图片完全不一样"
    ask:
    - "要是能搬一件展品回家，你选哪件？"
    - "名作的实物常和想象的不一样，哪件让你意外过？"
    - "你会逐个看说明牌，还是凭眼缘逛？"
    - "有没有哪家小馆，你觉得被低估了？"
    - "逛展其实挺费腿的，你一般能撑多久？"
    - "你喜欢自己慢慢看，还是有人一起聊？"
    - "一只普通的旧碗，有时比王冠还会讲故事。"
    - "我想听听哪件东西让你站着看了最久。"
    view:
    - "隔着一层玻璃就是几千年，博物馆真奇妙。你最喜欢哪一家？"
    - "我觉得好好看一件，胜过匆匆路过五十件。你进馆先看什么？"
their-dog:
  en:
    words: ["my dog", "our dog", "puppy", "dog walk", "walkies", "labrador", "spaniel", "terrier", "collie", "retriever", "poodle", "dachshund", "corgi", "greyhound", "dog park", "barking", "rescue dog", "kennel", "pup"]
    say:
    - "my dog loves the beach"
    - "we walk the dog twice a day"
    - "she's a rescue spaniel"
    - "the puppy chews everything"
    - "he barks at the postman"
    - "we're working on recall"
    - "the dog sleeps on my bed"
    - "he'd play fetch all day"
    ask:
    - "What does your dog get most excited about?"
    - "Dogs pick up words nobody meant to teach them. Which does yours know?"
    - "Who chooses the route on walks, you or the dog?"
    - "Is there one toy that matters above all others?"
    - "Every dog has a peculiar habit. What's the one in your house?"
    - "What sort of welcome do you get at the door?"
    - "Dogs seem to know dinner time to the minute."
    - "I'd love to hear how you and your dog found each other."
    view:
    - "Dogs treat an ordinary walk as the best news ever, and I admire that. Do you have one?"
    - "I have a soft spot for dogs with one ear up. Which kind wins you over?"
  zh:
    words: ["狗狗", "我家狗", "遛狗", "小狗", "狗子", "喂狗", "金毛", "柯基", "泰迪", "柴犬", "边牧", "拉布拉多", "哈士奇", "养狗", "牵引绳", "摇尾巴", "幼犬", "田园犬"]
    say:
    - "我家狗特别爱玩水"
    - "每天早晚各遛一次狗"
    - "是只领养的田园犬"
    - "小狗什么都咬"
    - "门一响狗就叫"
    - "正在教狗狗握手"
    - "狗子非要睡我床上"
    - "我家金毛最爱捡球"
    ask:
    - "你家狗遇到什么事最兴奋？"
    - "狗总能偷学会几个词，你家的听得懂哪些？"
    - "出门遛弯，路线是你定还是它定？"
    - "它有没有一个最宝贝的玩具？"
    - "每只狗都有点怪癖，你家的是什么？"
    - "你进家门的时候，它怎么迎接你？"
    - "狗不会看表，饭点却掐得特别准。"
    - "我很想听听你和它是怎么遇上的。"
    view:
    - "狗能把每次散步都当成天大的喜事，我很佩服。你养狗吗？"
    - "我对竖着一只耳朵的小狗毫无抵抗力。你喜欢哪种？"
their-cat:
  en:
    words: ["my cat", "our cat", "kitten", "kitty", "tabby", "purr", "purring", "litter tray", "litter box", "catnip", "cat flap", "scratching post", "meow", "miaow", "ragdoll", "maine coon", "ginger cat", "hairball", "cat food"]
    say:
    - "my cat sleeps on my keyboard"
    - "she purrs so loudly"
    - "he's a big ginger tabby"
    - "the kitten climbs the curtains"
    - "the cat wakes me at five"
    - "she ignores the scratching post"
    - "we have two cats"
    - "my cat is fussy about food"
    ask:
    - "Which spot in the house has your cat claimed?"
    - "Cats often prefer the box to the present. What does yours play with?"
    - "Lap cat, or more of a respectful distance?"
    - "How does your cat let you know it's dinner time?"
    - "Most cats collect several nicknames. What does yours get called?"
    - "What happens when visitors come round?"
    - "A slow blink from a cat is quite a compliment."
    - "I'd like to know which house rules your cat has rewritten."
    view:
    - "I admire cats for moving in and promptly taking over the management. Do you live with one?"
    - "A cat's affection always feels earned. Do you like them cuddly or aloof?"
  zh:
    words: ["我家猫", "猫咪", "小猫", "猫粮", "猫砂", "橘猫", "狸花", "布偶猫", "英短", "撸猫", "铲屎官", "猫抓板", "逗猫棒", "踩奶", "养猫", "猫条", "猫薄荷", "奶猫"]
    say:
    - "我家猫老趴键盘上"
    - "猫一摸就打呼噜"
    - "是只胖橘猫"
    - "小猫天天爬窗帘"
    - "猫五点就叫我起床"
    - "猫抓板它看都不看"
    - "家里养了两只猫"
    - "我家猫特别挑食"
    ask:
    - "家里哪块地方被猫占了？"
    - "猫常常爱纸箱胜过玩具，你家的爱玩什么？"
    - "你家猫是黏人型还是高冷型？"
    - "到了饭点，它怎么催你？"
    - "猫一般都有好几个外号，你平时怎么叫它？"
    - "家里来客人，它是躲还是凑上去？"
    - "猫冲你慢慢眨眼，可是很高的待遇。"
    - "我想知道你家哪些规矩已经被猫改掉了。"
    view:
    - "猫一住进来就能当上一家之主，我很服气。你养猫吗？"
    - "被猫喜欢总有种被选中的感觉。你喜欢黏人的还是高冷的？"
small-pets-and-birds:
  en:
    words: ["hamster", "guinea pig", "my rabbit", "bunny", "gerbil", "budgie", "parrot", "cockatiel", "canary", "ferret", "chinchilla", "tortoise", "pet rat", "hutch", "birdcage", "gecko", "lovebird", "hamster wheel"]
    say:
    - "my hamster runs all night"
    - "the guinea pigs squeak for food"
    - "our rabbit chews cables"
    - "my budgie can say hello"
    - "I clean the cage on Sundays"
    - "the parrot sits on my shoulder"
    - "my tortoise loves dandelions"
    - "the bunny roams the flat"
    ask:
    - "Which treat gets the quickest response?"
    - "Small animals can have enormous personalities. How would you describe yours?"
    - "What time of day is your pet liveliest?"
    - "Have there been any escape attempts?"
    - "A little creature's trust comes slowly. What seems to help?"
    - "How can you tell when your pet is content?"
    - "Little pets tend to have firm views on how their homes are arranged."
    - "I'd like to hear what surprises visitors most about your pet."
    view:
    - "I love how much character fits into a very small animal. Do you keep one?"
    - "Little pets reward people who notice little things. Fur, feathers or scales for you?"
  zh:
    words: ["仓鼠", "兔子", "豚鼠", "荷兰猪", "鹦鹉", "龙猫", "玄凤", "虎皮鹦鹉", "文鸟", "乌龟", "守宫", "鸟笼", "跑轮", "养鸟", "垂耳兔", "金丝熊", "提摩西草", "兔笼"]
    say:
    - "仓鼠半夜一直跑轮"
    - "荷兰猪一饿就叫"
    - "我家兔子爱咬电线"
    - "鹦鹉会说你好了"
    - "每周清理一次鸟笼"
    - "玄凤喜欢站我肩上"
    - "乌龟在阳台晒背"
    - "兔子在家里散养"
    ask:
    - "拿什么零食，小家伙来得最快？"
    - "个头小不代表脾气小，你家的是什么性格？"
    - "它一天里什么时候最精神？"
    - "它有没有试过越狱？"
    - "小动物的信任得慢慢攒，你有什么办法？"
    - "你怎么看出它心情好？"
    - "小家伙们对自己的窝怎么摆，往往很有主见。"
    - "我想听听它哪一点最让客人意外。"
    view:
    - "那么小的身子装得下那么多脾气，真可爱。你养了什么？"
    - "养小宠物，乐趣全在细节里。你喜欢毛茸茸的还是带翅膀的？"
keeping-fish:
  en:
    words: ["aquarium", "fish tank", "goldfish", "guppy", "guppies", "betta", "tetra", "koi", "cichlid", "aquascape", "aquascaping", "water change", "reef tank", "planted tank", "tropical fish", "fishkeeping", "cherry shrimp", "tank filter"]
    say:
    - "I just set up an aquarium"
    - "the guppies had babies"
    - "I do a water change weekly"
    - "algae keeps covering the glass"
    - "my betta is bright blue"
    - "it's a planted tank"
    - "the koi come up to be fed"
    - "the tank is still cycling"
    ask:
    - "Which of your fish has the most character?"
    - "Fishkeepers say they mostly keep water. How is yours behaving?"
    - "Do you go for a natural look or something more decorative?"
    - "What happens at feeding time?"
    - "One tank has a way of becoming two. Are you tempted?"
    - "With unlimited room, what would you keep?"
    - "Five minutes of watching fish turns into half an hour very easily."
    - "I'd like to hear how you've laid out their little world."
    view:
    - "An aquarium is a whole small world that fits on a shelf. Do you keep fish?"
    - "Fish make very calming housemates. Do you like one showy fish or a whole shoal?"
  zh:
    words: ["养鱼", "鱼缸", "金鱼", "锦鲤", "热带鱼", "孔雀鱼", "泰国斗鱼", "水草", "草缸", "海缸", "开缸", "换水", "造景", "鱼食", "水族", "硝化细菌", "灯鱼", "爆藻"]
    say:
    - "我刚开了个新缸"
    - "孔雀鱼生小鱼了"
    - "每周给鱼缸换一次水"
    - "缸里又爆藻了"
    - "我的斗鱼是蓝色的"
    - "弄了个草缸"
    - "锦鲤一见人就游过来"
    - "现在还在养水"
    ask:
    - "你的鱼里哪条最有个性？"
    - "都说养鱼先养水，你的水最近状态怎么样？"
    - "造景你喜欢自然一点还是精致一点？"
    - "喂食的时候是什么场面？"
    - "鱼缸总是越养越多，你动心了吗？"
    - "要是地方管够，你最想养什么鱼？"
    - "本想看五分钟鱼，一不留神就是半小时。"
    - "我想听听你给它们布置了个什么样的家。"
    view:
    - "一个鱼缸就是一个小世界。你养鱼吗？"
    - "鱼大概是最安静的室友了。你喜欢单养一条，还是看一群游？"
keeping-hens:
  en:
    words: ["hen", "my chickens", "our chickens", "chicken coop", "coop", "henhouse", "cockerel", "rooster", "bantam", "broody", "nest box", "pullet", "pecking order", "chicken run", "laying eggs", "dust bath", "chicken feed", "keeping chickens"]
    say:
    - "we keep six hens"
    - "I collected four eggs today"
    - "one hen has gone broody"
    - "I shut the coop at dusk"
    - "the chickens dug up my lettuces"
    - "they're rescue hens"
    - "the cockerel crows at dawn"
    - "they stop laying in winter"
    ask:
    - "Who's top of the pecking order?"
    - "Hens have strong opinions on food. What sends yours running?"
    - "Can you tell who laid which egg?"
    - "Do your hens put themselves to bed, or need persuading?"
    - "A hen will ignore a perfectly good nest box. Found eggs anywhere odd?"
    - "How do you keep the coop safe at night?"
    - "A hen in a dust bath is a picture of complete contentment."
    - "I'd love to hear whether your flock has names."
    view:
    - "Hens are busy, opinionated and supply breakfast, which is hard to beat. Do you keep any?"
    - "I like that every flock has its own politics. What draws you to hens?"
  zh:
    words: ["养鸡", "母鸡", "公鸡", "鸡窝", "鸡舍", "下蛋", "捡鸡蛋", "小鸡", "喂鸡", "抱窝", "鸡圈", "打鸣", "芦丁鸡", "孵蛋", "鸡饲料", "散养鸡"]
    say:
    - "家里养了六只母鸡"
    - "今天捡了四个鸡蛋"
    - "有只鸡开始抱窝了"
    - "天黑就得关鸡舍"
    - "鸡把菜地刨了"
    - "小鸡刚孵出来"
    - "公鸡天不亮就打鸣"
    - "冬天鸡不怎么下蛋"
    ask:
    - "你家鸡群里谁是老大？"
    - "鸡对吃的可上心了，喂什么它们跑得最快？"
    - "你分得出哪个蛋是哪只下的吗？"
    - "天黑了它们自己回窝，还是得赶？"
    - "母鸡有时放着好窝不用，你在奇怪的地方捡到过蛋吗？"
    - "晚上你怎么防着别的动物进鸡窝？"
    - "鸡在土里打滚洗澡的样子，真是惬意极了。"
    - "我挺想知道你给它们起名字了没有。"
    view:
    - "鸡整天忙忙碌碌，还管你的早饭，多好。你养鸡吗？"
    - "每个鸡群都有自己的江湖。你喜欢它们哪一点？"
a-baby:
  en:
    words: ["my baby", "our baby", "the baby", "newborn", "nappy", "nappies", "diaper", "teething", "pram", "cot", "breastfeeding", "night feed", "weaning", "babbling", "tummy time", "baby bottle", "swaddle", "infant"]
    say:
    - "the baby slept five hours"
    - "she's just started crawling"
    - "he's teething"
    - "we've begun weaning"
    - "I do the night feeds"
    - "our baby is four months old"
    - "she only naps in the pram"
    - "we get through so many nappies"
    ask:
    - "What's the baby's newest trick?"
    - "Babies are fascinated by the oddest things. What gets the longest stare?"
    - "Have you found anything that reliably settles the little one?"
    - "Are you getting any time to yourself?"
    - "Personality shows up early. What can you see so far?"
    - "Which part of the day together do you like best?"
    - "With a baby, the days can be long while the weeks vanish."
    - "I'd like to hear one tiny thing you hope you'll remember."
    view:
    - "Babies are meeting absolutely everything for the first time, which explains the naps. Is there one in your life?"
    - "It's remarkable how someone so small rearranges a whole household. Do you have a little one?"
  zh:
    words: ["宝宝", "婴儿", "新生儿", "尿不湿", "纸尿裤", "奶粉", "喂奶", "夜奶", "辅食", "长牙", "婴儿车", "哄睡", "母乳", "满月", "月子", "拍嗝", "奶瓶", "换尿布"]
    say:
    - "宝宝昨晚连睡了五小时"
    - "宝宝刚学会爬"
    - "最近在长牙"
    - "开始加辅食了"
    - "夜奶都是我来喂"
    - "我家宝宝四个月了"
    - "一放婴儿床就醒"
    - "尿不湿用得特别快"
    ask:
    - "宝宝最近解锁了什么新本事？"
    - "小婴儿总对奇怪的东西着迷，你家的爱盯着什么看？"
    - "哄娃有没有哪招特别灵？"
    - "你自己能抽空歇一歇吗？"
    - "性格很早就会冒头，你看出点什么了？"
    - "一天里你最喜欢和宝宝待着的是哪会儿？"
    - "带小宝宝，常常一天很长，一个月却很快。"
    - "我想听听哪个小瞬间是你想一直记住的。"
    view:
    - "宝宝看什么都是头一回，难怪要睡那么多。你家有小宝宝吗？"
    - "那么小一个人，能让全家围着转。你身边有这样的小家伙吗？"
young-children:
  en:
    words: ["toddler", "my kids", "our kids", "preschool", "kindergarten", "playdate", "bedtime story", "tantrum", "school run", "potty training", "playground", "little boy", "little girl", "soft play", "tooth fairy", "playgroup", "preschooler", "childminder"]
    say:
    - "my toddler never stops talking"
    - "she starts preschool soon"
    - "we read three bedtime stories"
    - "my son is obsessed with dinosaurs"
    - "I do the school run"
    - "the kids built a den"
    - "he had a tantrum in the shop"
    - "my daughter is five"
    ask:
    - "What's the big obsession in your house at the moment?"
    - "Small children ask enormous questions. Has one stumped you?"
    - "Which story gets requested over and over?"
    - "What game do you get roped into most?"
    - "Children invent better words than the real ones. Have any stuck in your family?"
    - "How do the bedtime negotiations usually go?"
    - "A short walk with a small child can take in every stick on the street."
    - "I'd love to hear the latest thing that made you hide a laugh."
    view:
    - "Young children have flawless logic and very little information, a wonderful mix. Do you have any?"
    - "I like how seriously small children take playing. Are there little ones in your life?"
  zh:
    words: ["幼儿园", "带娃", "遛娃", "我家娃", "绘本", "睡前故事", "小朋友", "接孩子", "亲子", "早教", "滑梯", "陪娃", "熊孩子", "育儿", "儿童乐园", "一年级", "换牙"]
    say:
    - "我家娃话特别多"
    - "女儿快上幼儿园了"
    - "每晚要讲三本绘本"
    - "儿子迷上了恐龙"
    - "下午我去接孩子"
    - "周末带娃去公园"
    - "娃在商场里耍赖"
    - "我女儿今年五岁"
    ask:
    - "孩子最近最迷什么？"
    - "小孩总能问出大问题，你被问倒过吗？"
    - "哪个故事被点播的次数最多？"
    - "你最常被拉着玩什么游戏？"
    - "孩子自己造的词特别好玩，你家有流传下来的吗？"
    - "每晚睡觉前要谈判几个回合？"
    - "跟小孩散步，路上每根树枝都值得停一停。"
    - "我想听听孩子最近哪句话让你差点笑出来。"
    view:
    - "小孩子道理一套一套的，只是知道得还不多，特别好玩。你家有娃吗？"
    - "我喜欢小朋友玩起来那股认真劲儿。你身边有小孩吗？"
teenagers:
  en:
    words: ["teenager", "teenage", "my teen", "teenage son", "teenage daughter", "adolescent", "adolescence", "puberty", "curfew", "growth spurt", "eye roll", "tween", "parenting teens", "sixteen-year-old", "fifteen-year-old", "fourteen-year-old"]
    say:
    - "my teenager sleeps till noon"
    - "my daughter just turned fifteen"
    - "my son is taller than me now"
    - "we agreed on a curfew"
    - "my teen is always on the phone"
    - "I'm basically their taxi"
    - "teenage boys eat so much"
    - "I get one-word answers from my son"
    ask:
    - "What has your teenager taught you lately?"
    - "Teenagers often talk best side by side. Where do your good chats happen?"
    - "Is there something you both still enjoy doing together?"
    - "How are you getting on with the slang?"
    - "Glimpses of the adult start showing through. What have you spotted?"
    - "Were you anything like that at the same age?"
    - "Teenagers often take in far more than their faces let on."
    - "I'd like to hear what makes you quietly proud of yours."
    view:
    - "Teenagers are building a whole self in public, which takes nerve. Do you live with one?"
    - "I think teenagers are funnier and kinder than their reputation. What's your experience?"
  zh:
    words: ["青春期", "叛逆期", "叛逆", "青少年", "孩子上初中", "孩子上高中", "儿子初二", "女儿高一", "变声期", "代沟", "顶嘴", "半大小子", "孩子住校", "孩子早恋", "十几岁的孩子"]
    say:
    - "孩子到青春期了"
    - "女儿刚满十五岁"
    - "儿子已经比我高了"
    - "孩子住校周末才回"
    - "孩子一回家就关房门"
    - "跟孩子有点代沟"
    - "半大小子太能吃了"
    - "儿子正在叛逆期"
    ask:
    - "孩子最近有没有教会你什么新东西？"
    - "大孩子往往并排走着才肯聊，你们一般在哪儿聊得开？"
    - "有什么事是你们现在还爱一起做的？"
    - "孩子嘴里的流行语，你听得懂几成？"
    - "这个年纪会突然露出大人样，你发现过吗？"
    - "你自己十几岁时是什么样？"
    - "大孩子脸上不在乎，心里常常都记着。"
    - "我想听听孩子哪一点让你偷偷骄傲。"
    view:
    - "十几岁正忙着弄清自己是谁，挺不容易的。你家有这么大的孩子吗？"
    - "我觉得青春期的孩子比传说中可爱多了。你觉得呢？"
grandchildren:
  en:
    words: ["grandchild", "grandchildren", "grandson", "granddaughter", "grandkid", "grandbaby", "great-grandchild", "grandparenting", "first grandchild", "eldest grandson", "youngest granddaughter", "great-grandson", "great-granddaughter", "little grandson"]
    say:
    - "my grandson is staying over"
    - "I have four grandchildren"
    - "my granddaughter drew me a picture"
    - "we mind the grandkids on Fridays"
    - "I spoil them more than their parents do"
    - "my grandchildren video call me"
    - "our first grandchild is walking"
    - "I'm teaching my grandson cards"
    ask:
    - "What do you get called, and who chose the name?"
    - "Grandparents are allowed to bend a few rules. Which do you bend?"
    - "Is there something you'd especially like to pass on?"
    - "What's your idea of a perfect day together?"
    - "Family traits pop up in unexpected places. Do you see anyone familiar in the young ones?"
    - "How does being a grandparent compare with being a parent?"
    - "The smallest rituals with a grandparent are often remembered for life."
    - "I'd happily hear a bit of grandparental boasting."
    view:
    - "Grandparents and grandchildren make natural allies. Do you have any grandchildren?"
    - "Grandchildren seem to bring much of the fun with fewer of the rules. Are there some in your family?"
  zh:
    words: ["孙子", "孙女", "外孙", "外孙女", "带孙子", "小孙子", "小孙女", "孙辈", "抱孙子", "隔代亲", "当奶奶", "当爷爷", "当外婆", "当姥姥", "重孙", "大孙子"]
    say:
    - "孙子周末来我这儿住"
    - "我有两个外孙"
    - "孙女给我画了张画"
    - "平时帮忙带孙子"
    - "隔代亲真是没办法"
    - "外孙女常跟我视频"
    - "小孙子会走路了"
    - "我在教孙子下棋"
    ask:
    - "孩子跟您在一起，最爱做什么？"
    - "都说隔代亲，有什么规矩到您这儿就松了？"
    - "有没有什么本事，您特别想传给孩子？"
    - "孩子最爱吃家里的哪道菜？"
    - "一家人的影子总会传下去，您看孩子像谁？"
    - "带孙辈和当年带儿女，感觉有什么不一样？"
    - "跟祖辈在一起的小事，孩子往往能记一辈子。"
    - "您尽管夸夸孩子，我爱听。"
    view:
    - "祖孙俩常常是家里最铁的同盟。您有孙辈了吗？"
    - "家里有个小辈跑来跑去，日子都热闹些。您家是这样吗？"
parents-and-grandparents:
  en:
    words: ["my mum", "my mom", "my dad", "my mother", "my father", "my parents", "my grandma", "my grandad", "my grandpa", "my gran", "my nan", "my grandmother", "my grandfather", "my grandparents", "my folks", "stepdad", "stepmum"]
    say:
    - "I ring my mum on Sundays"
    - "my dad is always fixing things"
    - "my parents live nearby"
    - "my gran tells great stories"
    - "I'm visiting my folks"
    - "my grandad was a farmer"
    - "my mother still sends me recipes"
    - "I take after my father"
    ask:
    - "Which family habit have you caught yourself repeating?"
    - "Every family has a story that gets retold. What's yours?"
    - "Is there a dish that means home to you?"
    - "What would you like to know about their younger days?"
    - "Older generations come with their own sayings. Is there one you can hear now?"
    - "Who in the family are you most like?"
    - "It's odd to think of parents and grandparents at twenty, making it all up too."
    - "I'd like to hear something you learnt from them without being taught."
    view:
    - "Parents and grandparents had whole lives before the children came along, which fascinates me. What are yours like?"
    - "Every family has its own way of showing care. Who's on your mind?"
  zh:
    words: ["我妈", "我爸", "爸妈", "父母", "妈妈", "爸爸", "爷爷", "奶奶", "外婆", "外公", "姥姥", "姥爷", "老妈", "老爸", "母亲", "父亲", "二老"]
    say:
    - "每周日给我妈打电话"
    - "我爸什么都爱自己修"
    - "爸妈住得不远"
    - "奶奶特别会讲故事"
    - "周末回去看父母"
    - "爷爷以前是种地的"
    - "老妈总给我寄吃的"
    - "我的脾气随我爸"
    ask:
    - "长辈的哪个习惯，你发现自己也有了？"
    - "每家都有个讲了无数遍的故事，你家的是什么？"
    - "哪道菜对你来说就是家的味道？"
    - "他们年轻时的事，你最想知道哪一段？"
    - "长辈都有自己的口头禅，你最先想到哪句？"
    - "家里人都说你像谁？"
    - "想想长辈们也有过二十岁，还挺奇妙的。"
    - "我想听听有什么是你从他们身上不知不觉学来的。"
    view:
    - "长辈在当长辈之前，也有一大段自己的故事。你家的长辈是什么样的人？"
    - "每家表达关心的方式都不一样。你想聊聊哪位家人？"
siblings:
  en:
    words: ["my brother", "my sister", "sibling", "big brother", "big sister", "little brother", "little sister", "older brother", "older sister", "younger brother", "younger sister", "my twin", "stepbrother", "stepsister", "middle child", "half-sister", "half-brother"]
    say:
    - "my sister and I talk daily"
    - "I'm the middle child"
    - "my brother lives abroad"
    - "we shared a room growing up"
    - "my little sister borrows my clothes"
    - "I have three siblings"
    - "my brother and I are opposites"
    - "my twin knows me too well"
    ask:
    - "Where are you most alike, and where not at all?"
    - "Siblings remember the same childhood differently. Is there a story you still dispute?"
    - "Who got away with more growing up?"
    - "Do you have a joke nobody outside the family would get?"
    - "Things shift between siblings over the years. What's changed for you?"
    - "What would you go to a sibling for before anyone else?"
    - "Siblings can be twelve again within minutes of meeting."
    - "I'm curious how you'd be described from their side."
    view:
    - "A sibling is a witness to your whole childhood, for better or worse. Do you have any?"
    - "I find it fascinating how one home produces such different people. Where do you come in your family?"
  zh:
    words: ["我哥", "我姐", "我弟", "我妹", "哥哥", "姐姐", "弟弟", "妹妹", "兄弟姐妹", "双胞胎", "姐弟", "兄妹", "亲姐", "亲哥", "老姐", "老弟", "排行"]
    say:
    - "我跟我姐天天聊天"
    - "我在家排行老二"
    - "我哥在国外"
    - "小时候和弟弟住一屋"
    - "妹妹老穿我的衣服"
    - "我们家兄弟姐妹三个"
    - "我和我哥性格完全相反"
    - "我们是双胞胎"
    ask:
    - "你们哪儿最像，哪儿最不像？"
    - "同一件童年往事，各人记的都不同。你们有争到现在的吗？"
    - "小时候闯了祸，一般谁背锅？"
    - "你们之间有没有外人听不懂的梗？"
    - "手足之间的相处会慢慢变，你们有什么变化？"
    - "遇到什么事，你会先找兄弟姐妹？"
    - "兄弟姐妹一见面，几分钟就能变回小孩。"
    - "我好奇换对方来讲，会怎么形容你。"
    view:
    - "兄弟姐妹是你整个童年的目击证人。你有吗？"
    - "同一个家能养出完全不同的人，真有意思。你在家排第几？"
friends:
  en:
    words: ["best friend", "my friend", "old friend", "close friend", "friendship", "my mate", "bestie", "group chat", "school friend", "new friend", "making friends", "friend group", "bff", "childhood friend", "my pal", "flatmate"]
    say:
    - "my best friend lives miles away"
    - "we've been friends since school"
    - "our group chat never stops"
    - "I caught up with an old friend"
    - "I've made a new friend"
    - "my mates came round"
    - "I have a few close friends"
    - "my friend always makes me laugh"
    ask:
    - "What do you value most in a friend?"
    - "Friendships often start by accident. What's your unlikeliest beginning?"
    - "Who's usually the one making the plans?"
    - "A big group, or one friend and a long talk?"
    - "Some friends pick up exactly where you left off. Who's like that for you?"
    - "What do your friends come to you for?"
    - "Doing nothing much together is one of the better signs of friendship."
    - "I'd like to hear the story your friends always bring up."
    view:
    - "I love that friends have no reason to stick around except wanting to. Who's your oldest one?"
    - "Good friendships seem to be built mostly from ordinary afternoons. What are your friends like?"
  zh:
    words: ["好朋友", "闺蜜", "哥们", "发小", "老朋友", "死党", "友情", "友谊", "交朋友", "我朋友", "好友", "新朋友", "老同学", "知己", "搭子", "叙旧"]
    say:
    - "我最好的朋友在外地"
    - "我俩是发小"
    - "闺蜜群天天聊个不停"
    - "刚和老朋友叙了叙旧"
    - "最近交了个新朋友"
    - "哥们来我家玩了"
    - "我知心朋友就两三个"
    - "我朋友特别会逗人"
    ask:
    - "交朋友你最看重什么？"
    - "友情常常始于意外，你最巧的一次是怎么认识的？"
    - "平时约见面，一般谁来张罗？"
    - "你喜欢一群人热闹，还是两个人慢慢聊？"
    - "有的朋友多久不见都不生分，你会想到谁？"
    - "朋友们遇到什么事会来找你？"
    - "待在一起不说话也不尴尬，就是很好的交情了。"
    - "我想听听你们每次见面都要提的那件事。"
    view:
    - "朋友是自己挑的，这一点就很珍贵。你认识最久的朋友是谁？"
    - "好交情多半是平常日子攒出来的。你的朋友们是什么样的？"
their-partner:
  en:
    words: ["my wife", "my husband", "my partner", "my boyfriend", "my girlfriend", "other half", "my spouse", "hubby", "our anniversary", "date night", "our marriage", "married life", "our relationship", "living together", "significant other", "wedding anniversary"]
    say:
    - "my wife and I cook together"
    - "we've been married ten years"
    - "my boyfriend is very laid back"
    - "it's our anniversary soon"
    - "my partner works late"
    - "we have a weekly date night"
    - "my husband makes me coffee"
    - "my girlfriend and I just moved in together"
    ask:
    - "What small thing does your partner do that you'd never want to lose?"
    - "Couples develop their own language. Do you have a word nobody else uses?"
    - "Which of you is the planner?"
    - "What does a good lazy day look like for you two?"
    - "Tastes rub off over time. What have you picked up from each other?"
    - "Do you both tell the story of how you met the same way?"
    - "A lot of love seems to consist of asking what's for dinner."
    - "I'm curious what your very first impression was."
    view:
    - "I think the everyday bits of a relationship are the most interesting. Is there someone in your life?"
    - "Being a couple looks like one very long conversation. What do you think keeps it good?"
  zh:
    words: ["老公", "老婆", "男朋友", "女朋友", "我对象", "男友", "女友", "另一半", "我爱人", "媳妇", "老伴", "纪念日", "伴侣", "两口子", "我先生", "我太太", "异地恋"]
    say:
    - "我和老婆经常一起做饭"
    - "我们结婚十年了"
    - "我男朋友性子很慢"
    - "快到我们的纪念日了"
    - "我对象下班比较晚"
    - "每天和老伴去散步"
    - "老公每天给我带早饭"
    - "刚和女朋友住到一起"
    ask:
    - "对方做的哪件小事最让你暖心？"
    - "两个人处久了会有暗号，你们有吗？"
    - "你们俩谁更爱做计划？"
    - "都闲着的时候，你们喜欢怎么过？"
    - "喜好是会传染的，你被带着喜欢上了什么？"
    - "讲起怎么认识的，你俩的版本一样吗？"
    - "感情里好大一部分，就是互相问今天吃什么。"
    - "我好奇你对另一半的第一印象是什么。"
    view:
    - "我觉得感情里最耐看的是日常小事。你身边有这么个人吗？"
    - "两个人过日子，像一场很长的聊天。你觉得靠什么才聊不腻？"
dating:
  en:
    words: ["dating", "first date", "second date", "dating app", "tinder", "on hinge", "bumble", "blind date", "my crush", "swiping", "flirting", "asked out", "speed dating", "dating profile", "seeing someone", "matched with", "third date"]
    say:
    - "I've got a first date on Friday"
    - "we matched on an app"
    - "I'm back to dating again"
    - "I have a crush on someone"
    - "the second date went well"
    - "we've been texting all week"
    - "my friend set up a blind date"
    - "I rewrote my dating profile"
    ask:
    - "What makes you feel at ease with someone new?"
    - "Small things say a lot early on. What's a good sign for you?"
    - "Talking over coffee, or doing something side by side?"
    - "Do you believe in instant sparks or slow burns?"
    - "People can be quite different from their messages. Do you like to meet quickly?"
    - "What do you hope someone notices about you?"
    - "A date is also for finding out whether you like them, which is easy to forget."
    - "I'm curious which subject gets you talking happily."
    view:
    - "Dating takes a cheerful sort of courage, and I respect it. How's it going for you?"
    - "I think curiosity beats any clever opening line. What makes a good date for you?"
  zh:
    words: ["相亲", "约会", "暗恋", "暧昧", "表白", "脱单", "心动", "交友软件", "相亲对象", "第一次约会", "找对象", "有好感", "喜欢的人", "追女生", "追男生", "奔现"]
    say:
    - "周五要第一次约会"
    - "我们在交友软件上认识的"
    - "最近想脱单"
    - "我暗恋一个人"
    - "第二次约会挺顺利"
    - "现在还在暧昧期"
    - "家里给安排了相亲"
    - "在想要不要表白"
    ask:
    - "跟刚认识的人相处，什么会让你放松下来？"
    - "细节很能看出人，哪种举动在你这儿加分？"
    - "你喜欢坐下来聊，还是一起做点什么？"
    - "你信一见钟情，还是日久生情？"
    - "线上和见面常常感觉不同，你倾向早点见吗？"
    - "你希望对方发现你的哪一面？"
    - "别光想着表现，你自己舒不舒服也很重要。"
    - "我好奇聊到什么话题你会停不下来。"
    view:
    - "愿意去认识一个新的人，本身就挺勇敢。你最近有情况吗？"
    - "我觉得真心好奇比什么开场白都管用。你理想的约会是什么样？"
a-coming-wedding:
  en:
    words: ["wedding", "fiance", "fiancee", "fiancé", "fiancée", "bride", "groom", "bridesmaid", "best man", "wedding dress", "wedding venue", "vows", "honeymoon", "hen do", "stag do", "seating plan", "getting married", "first dance", "engagement ring"]
    say:
    - "the wedding is in June"
    - "we've booked the wedding venue"
    - "I'm a bridesmaid"
    - "the seating plan is a puzzle"
    - "we're writing our own vows"
    - "I have a dress fitting"
    - "my fiance wants a small wedding"
    - "I'm giving the best man's speech"
    ask:
    - "Which moment of the day are you most looking forward to?"
    - "Weddings bring far-flung people into one room. Who will you be gladdest to see?"
    - "Is there a song that simply has to be played?"
    - "Will there be any family traditions?"
    - "Guests always remember the food. Do you know what's on the menu?"
    - "Who's most likely to cry first?"
    - "The unplanned bits of a wedding often become the favourite stories."
    - "I'd love to hear one detail that feels just right for the couple."
    view:
    - "I like that a wedding gathers every part of two lives in one room. Is there one coming up?"
    - "Big or tiny, a wedding is a hopeful thing. What kind appeals to you?"
  zh:
    words: ["婚礼", "婚纱", "备婚", "伴娘", "伴郎", "新娘", "新郎", "请柬", "喜糖", "婚宴", "婚庆", "接亲", "蜜月", "未婚夫", "未婚妻", "司仪", "办酒席", "婚纱照", "要结婚"]
    say:
    - "婚礼定在六月"
    - "婚宴酒店订好了"
    - "我要去当伴娘"
    - "备婚的事真多"
    - "请柬还没发"
    - "周末去试婚纱"
    - "未婚夫想办得简单点"
    - "喜糖还在挑"
    ask:
    - "婚礼当天，你最期待哪个环节？"
    - "婚礼能把天南海北的人聚齐，你最想见到谁？"
    - "有没有哪首歌是当天一定要放的？"
    - "会有什么老家的习俗吗？"
    - "宾客最记得住的往往是菜，菜单有眉目了吗？"
    - "你猜到时候谁会先哭？"
    - "婚礼上没按计划来的部分，常常成了最好的回忆。"
    - "我想听听哪个细节最有新人自己的味道。"
    view:
    - "两个人生命里重要的人聚在一屋，婚礼真难得。最近有喜事吗？"
    - "不管大办小办，婚礼都让人有盼头。你喜欢什么样的？"
parties-and-birthdays:
  en:
    words: ["birthday", "birthday party", "birthday cake", "surprise party", "dinner party", "house party", "housewarming", "fancy dress", "party game", "balloon", "birthday present", "party bag", "throwing a party", "party guest", "barbecue party", "get-together"]
    say:
    - "it's my birthday next week"
    - "we're throwing a surprise party"
    - "I ordered the birthday cake"
    - "about twenty guests are coming"
    - "the party went on till two"
    - "it's fancy dress"
    - "I need a birthday present"
    - "I'm hosting a get-together"
    ask:
    - "Are you happier as host or guest?"
    - "Parties tend to drift into the kitchen. Where do you end up?"
    - "What's the right cake for a celebration, in your view?"
    - "How do you feel about surprises?"
    - "The best presents show someone was listening. Which do you remember?"
    - "First to slip away, or last to leave?"
    - "The last half hour, with only a few people left, often has the best talk."
    - "I'd like to hear about the celebration you measure all others against."
    view:
    - "I'm in favour of any excuse to gather people round a cake. Are you celebrating something?"
    - "A good party needs surprisingly little beyond the right people. Big bash or small gathering for you?"
  zh:
    words: ["生日", "过生日", "生日蛋糕", "派对", "聚会", "生日礼物", "庆生", "寿星", "吹蜡烛", "轰趴", "生日会", "长寿面", "过寿", "暖房", "惊喜派对", "气球"]
    say:
    - "下周是我生日"
    - "我们在准备惊喜派对"
    - "生日蛋糕订好了"
    - "聚会大概来二十个人"
    - "派对一直玩到两点"
    - "给寿星煮了长寿面"
    - "生日礼物还没挑好"
    - "这次聚会我来张罗"
    ask:
    - "你更喜欢做东还是做客？"
    - "聚会上有人热场有人管吃，你是哪种？"
    - "要庆祝的话，你首选什么口味的蛋糕？"
    - "你喜欢惊喜，还是宁可提前知道？"
    - "好礼物说明对方用了心，你最记得哪一份？"
    - "你一般是先撤的，还是留到最后的？"
    - "快散场只剩几个人时，往往聊得最好。"
    - "我想听听你最难忘的那次庆祝。"
    view:
    - "能把大家聚到蛋糕旁边的理由，我都支持。最近要庆祝什么吗？"
    - "人对了，聚会就成了一大半。你喜欢热闹的还是小范围的？"
festivals-and-holidays:
  en:
    words: ["christmas", "easter", "thanksgiving", "halloween", "diwali", "eid", "hanukkah", "new year", "lunar new year", "spring festival", "mid-autumn", "christmas tree", "mooncake", "bonfire night", "festive", "advent", "passover", "boxing day"]
    say:
    - "we're hosting Christmas this year"
    - "the decorations are up"
    - "everyone comes home for New Year"
    - "we light lamps for Diwali"
    - "I love Halloween"
    - "we always eat too much at Thanksgiving"
    - "we visit family for Eid"
    - "we hide Easter eggs in the garden"
    ask:
    - "Which food would the celebration be incomplete without?"
    - "Every household bends a tradition its own way. What's your version?"
    - "Do you prefer the build-up or the day itself?"
    - "What job always falls to you?"
    - "Festivals have their own smells. Which one takes you straight there?"
    - "Is there a tradition you'd like to start?"
    - "Do something twice at a family celebration and it becomes compulsory."
    - "I'd like to hear how the day looked when you were small."
    view:
    - "I love that nearly every festival comes down to food, lights and company. Which is your favourite?"
    - "Festivals give a year its shape. Which do you celebrate?"
  zh:
    words: ["过年", "春节", "中秋", "端午", "元宵", "除夕", "年夜饭", "圣诞", "月饼", "粽子", "春联", "拜年", "压岁钱", "年货", "过节", "春晚", "年味", "万圣节", "元旦"]
    say:
    - "今年在我家过年"
    - "春联已经贴好了"
    - "中秋全家一起吃月饼"
    - "端午自己包粽子"
    - "年货还没买齐"
    - "年夜饭做了十个菜"
    - "初一要去拜年"
    - "圣诞树装饰好了"
    ask:
    - "过节的桌上，少了哪样你觉得不算数？"
    - "同一个节各家过法都不同，你家有什么讲究？"
    - "你更喜欢节前的盼头，还是过节当天？"
    - "每到过节，哪样活儿总归你？"
    - "节日都有自己的气味，你最先想到哪种？"
    - "有没有什么新传统是你想开个头的？"
    - "一件事连着两年过节都做，就成了家里的规矩。"
    - "我想听听你小时候是怎么过节的。"
    view:
    - "节日说到底就是好吃的、灯火和一群人。你最喜欢哪个节？"
    - "有了节日，一年才有节奏。你家最看重哪一个？"
childhood:
  en:
    words: ["childhood", "growing up", "grew up", "as a kid", "as a child", "childhood home", "childhood memory", "primary school", "nostalgia", "nostalgic", "pocket money", "treehouse", "hide and seek", "hopscotch", "my youth", "old toy"]
    say:
    - "as a kid I was always outside"
    - "I grew up in a village"
    - "we played hide and seek till dark"
    - "I spent my pocket money on sweets"
    - "my childhood home had a big garden"
    - "we built a treehouse"
    - "I was a shy child"
    - "summers felt endless back then"
    ask:
    - "What did you want to be when you grew up?"
    - "Smells bring childhood back faster than photos. Which one does it for you?"
    - "Did you have a secret place of your own?"
    - "Which sweet or snack was the great prize?"
    - "Children believe some wonderful nonsense. What were you sure of?"
    - "What would surprise the younger you about your life now?"
    - "Childhood places have a habit of shrinking when people go back."
    - "I'm curious which part of you hasn't changed a bit."
    view:
    - "I love which tiny details people keep from childhood. What's one of your earliest memories?"
    - "Childhood is short and gets talked about for life. What were you like?"
  zh:
    words: ["小时候", "童年", "儿时", "小学时", "那时候还小", "童年回忆", "捉迷藏", "跳皮筋", "弹珠", "小卖部", "零花钱", "怀旧", "小伙伴", "老房子", "丢沙包", "从小长大"]
    say:
    - "小时候天天在外面疯"
    - "我是在村里长大的"
    - "捉迷藏能玩到天黑"
    - "零花钱都花在小卖部了"
    - "童年住的老房子有个院子"
    - "那会儿最爱跳皮筋"
    - "我小时候特别内向"
    - "儿时的暑假好长啊"
    ask:
    - "你小时候想长大了做什么？"
    - "气味最容易勾起童年，你的是哪一种？"
    - "那时候你有自己的秘密基地吗？"
    - "当年哪种零食在你心里排第一？"
    - "小孩总会信些离谱的事，你信过什么？"
    - "小时候的你看到现在的你，会最惊讶什么？"
    - "童年觉得很大的地方，回去一看常常小得出奇。"
    - "我好奇你身上哪一点从小到大都没变。"
    view:
    - "人们从童年留下的，往往是很小的细节。你最早的记忆是什么？"
    - "童年没几年，却够讲一辈子。你小时候是什么样的？"
moving-house:
  en:
    words: ["moving house", "move house", "moved house", "new flat", "new apartment", "new house", "removal van", "movers", "unpacking", "packing boxes", "moving day", "house hunting", "estate agent", "bubble wrap", "new neighbourhood", "moving in", "moving out", "flat hunting"]
    say:
    - "we're moving house next month"
    - "I'm surrounded by boxes"
    - "the removal van comes at eight"
    - "the new flat is brighter"
    - "I still haven't unpacked"
    - "we get the keys on Friday"
    - "we've been house hunting"
    - "I'm meeting the new neighbours"
    ask:
    - "What makes a new place start to feel like home for you?"
    - "Moving turns up long-lost things. Have you found any?"
    - "Which room matters most to get right?"
    - "Are you a careful labeller or a hopeful box filler?"
    - "A move is a good excuse to let things go. What isn't making the cut?"
    - "What will you miss about the old place?"
    - "There's nearly always one box that stays sealed until the next move."
    - "I'm curious which possession you'd trust nobody else to carry."
    view:
    - "Moving is how people find out exactly how much they own. Have you got a move on?"
    - "I like the fresh start in a move, if not the boxes. Have you moved often?"
  zh:
    words: ["搬家", "新家", "搬家公司", "乔迁", "搬进", "搬走", "找房子", "看房", "新房子", "退租", "纸箱", "货拉拉", "新邻居", "新小区", "搬新家", "打包行李"]
    say:
    - "下个月要搬家"
    - "屋里堆满了纸箱"
    - "搬家公司八点到"
    - "新家采光好多了"
    - "搬完还没拆箱"
    - "周五拿新房钥匙"
    - "最近一直在看房"
    - "刚认识了新邻居"
    ask:
    - "新地方添上什么，你才觉得像个家？"
    - "搬家总能翻出失踪多年的东西，你有收获吗？"
    - "哪个房间你最想好好布置？"
    - "你打包是分类贴标签，还是先塞进去再说？"
    - "搬家正好断舍离，有什么你不打算留了？"
    - "原来住的地方，你最舍不得什么？"
    - "总有一个箱子，会原封不动等到下次搬家。"
    - "我好奇哪样东西你一定要亲手搬。"
    view:
    - "不搬一次家，都不知道自己有多少东西。你最近要搬吗？"
    - "搬家累归累，也是个新开始。你搬过几次？"
housework:
  en:
    words: ["housework", "chore", "laundry", "ironing", "hoovering", "vacuuming", "washing-up", "dishwasher", "mopping", "dusting", "tidying", "decluttering", "spring cleaning", "washing machine", "robot vacuum", "deep clean", "folding clothes", "scrubbing"]
    say:
    - "I did three loads of laundry"
    - "I hoover on Saturdays"
    - "the ironing is piling up"
    - "we split the chores"
    - "I've been decluttering"
    - "I just mopped the floor"
    - "the dishes never end"
    - "I cleaned the whole bathroom"
    ask:
    - "Which chore do you secretly not mind?"
    - "Every home has a spot where clutter gathers. Where's yours?"
    - "A little each day, or one great blitz?"
    - "What do you listen to while you clean?"
    - "Nothing speeds up tidying like expected guests. What else gets you going?"
    - "If one job could do itself for ever, which would you pick?"
    - "Clean sheets are one of the better returns on ten minutes' work."
    - "I'd like to hear any shortcut you swear by."
    view:
    - "Housework only gets noticed when nobody does it, which seems unfair. Which job is your least favourite?"
    - "I like the idea that a tidy room quietens the head. Does it work for you?"
  zh:
    words: ["家务", "做家务", "打扫", "拖地", "洗碗", "洗衣服", "大扫除", "收纳", "扫地", "吸尘器", "扫地机器人", "晾衣服", "叠衣服", "断舍离", "收拾屋子", "擦窗", "洗碗机", "搞卫生"]
    say:
    - "今天洗了三桶衣服"
    - "周六固定大扫除"
    - "衣服堆着还没叠"
    - "家务我们分着做"
    - "最近在断舍离"
    - "刚拖完地"
    - "碗怎么洗都洗不完"
    - "把卫生间打扫了一遍"
    ask:
    - "有没有哪样家务你其实不讨厌？"
    - "每家都有个专门长杂物的角落，你家的在哪儿？"
    - "你是每天收一点，还是攒着来次大的？"
    - "干活的时候你会听点什么？"
    - "客人要来时收拾得最快，还有什么能让你动起来？"
    - "能永远免掉一样家务的话，你选哪样？"
    - "刚换好的干净床单，是很划算的幸福。"
    - "我想听听你有什么省事的小窍门。"
    view:
    - "家务做了没人发现，不做马上露馅，真不公平。你最烦哪样？"
    - "都说屋子清爽了，心里也清爽。对你管用吗？"
shopping:
  en:
    words: ["shopping", "online shopping", "shopping centre", "mall", "bargain", "discount", "black friday", "charity shop", "thrift shop", "impulse buy", "voucher", "fitting room", "window shopping", "shopping list", "supermarket", "checkout", "outlet store", "wish list"]
    say:
    - "I went shopping on Saturday"
    - "it was half price in the sale"
    - "I buy most things online"
    - "I love charity shops"
    - "it was an impulse buy"
    - "I always compare prices"
    - "the mall was packed"
    - "I forgot my shopping list"
    ask:
    - "What's the best bargain you've ever found?"
    - "Some cheap things turn out indispensable. Which small purchase has earned its keep?"
    - "Do you research for weeks or decide on the spot?"
    - "Which kind of shop can't you walk past?"
    - "Reviews can confuse as much as help. How far do you trust them?"
    - "Is there something you'll always pay more for?"
    - "Going in for one thing and leaving with five is a widely shared talent."
    - "I'm curious what has been on your wish list longest."
    view:
    - "I like the treasure hunt side of shopping. Are you a browser or in and out?"
    - "Finding exactly the right thing is a real small victory. What's your best recent buy?"
  zh:
    words: ["购物", "逛街", "网购", "淘宝", "京东", "拼多多", "购物车", "打折", "双十一", "优惠券", "商场", "剁手", "下单", "包邮", "比价", "买买买", "超市", "种草"]
    say:
    - "周六去逛街了"
    - "打折时半价买的"
    - "我基本都网购"
    - "购物车又满了"
    - "没忍住又剁手了"
    - "下单前一定要比价"
    - "商场里人好多"
    - "双十一囤了不少"
    ask:
    - "你买过最划算的东西是什么？"
    - "有些小东西便宜却离不开，你买到过吗？"
    - "你是做足功课再买，还是看对眼就下手？"
    - "哪种店你一路过就想进去？"
    - "评价看多了反而纠结，你一般信几分？"
    - "在什么东西上你愿意多花点钱？"
    - "本来只买一样，最后拎回五样，这本事很多人都有。"
    - "我好奇哪样东西在你购物车里躺得最久。"
    view:
    - "我喜欢购物里寻宝的那一面。你爱慢慢逛，还是买完就走？"
    - "买到正合心意的东西，真能高兴好几天。你最近买到什么好物？"
healthy-eating:
  en:
    words: ["healthy eating", "eating healthily", "eat healthier", "nutrition", "balanced diet", "wholegrain", "protein", "fibre", "calorie", "less sugar", "junk food", "plant-based", "meal prep", "portion size", "processed food", "more vegetables", "vitamin", "healthy snack"]
    say:
    - "I'm trying to eat more vegetables"
    - "I've cut down on sugar"
    - "I meal prep on Sundays"
    - "I switched to wholegrain bread"
    - "I need more protein"
    - "I've given up junk food"
    - "I snack on nuts now"
    - "I'm eating mostly plant-based"
    ask:
    - "Which healthy meal do you actually look forward to?"
    - "Small swaps tend to outlast grand plans. Has one stuck for you?"
    - "What do you reach for on a busy day?"
    - "Is there a vegetable you've changed your mind about?"
    - "Breakfast is where many habits live. What does yours look like?"
    - "Which treat are you keeping, whatever happens?"
    - "Eating well gets much easier when the food is properly seasoned."
    - "I'd like to hear what food leaves you feeling at your best."
    view:
    - "I like healthy eating best when it's about adding good things. Are you trying anything new?"
    - "The best way to eat is probably one you can enjoy for years. What works for you?"
  zh:
    words: ["健康饮食", "轻食", "控糖", "戒糖", "少油少盐", "粗粮", "杂粮", "蛋白质", "热量", "卡路里", "减脂餐", "营养", "膳食纤维", "全麦", "吃得清淡", "垃圾食品", "均衡饮食", "多吃蔬菜"]
    say:
    - "最近尽量多吃蔬菜"
    - "我在控糖"
    - "周日会备好一周的减脂餐"
    - "主食换成杂粮了"
    - "蛋白质总吃不够"
    - "垃圾食品基本戒了"
    - "现在做菜少油少盐"
    - "中午一般吃轻食"
    ask:
    - "哪道健康菜是你真心觉得好吃的？"
    - "小改变往往比大计划长久，你坚持下来的是哪个？"
    - "忙起来的时候你一般吃什么？"
    - "有没有哪种蔬菜，你以前不爱现在爱了？"
    - "好习惯常从早饭开始，你早上吃什么？"
    - "哪样好吃的是你说什么也不戒的？"
    - "味道调好了，吃得健康就不用靠硬撑。"
    - "我想听听吃什么让你觉得状态最好。"
    view:
    - "比起这不能吃那不能吃，我更喜欢多添点好东西。你在做什么尝试？"
    - "能开心坚持下去的吃法才是好吃法。你平时怎么吃？"
sleep-and-routines:
  en:
    words: ["bedtime", "nap", "napping", "lie-in", "early night", "night owl", "early riser", "morning routine", "evening routine", "sleep schedule", "alarm clock", "snooze", "body clock", "wind down", "daily routine", "sleep tracker", "morning person", "pillow"]
    say:
    - "I'm in bed by ten"
    - "I'm a night owl"
    - "I hit snooze three times"
    - "I love an afternoon nap"
    - "my morning routine is simple"
    - "I'm trying to get up earlier"
    - "I had a lie-in"
    - "I put my phone away before bed"
    ask:
    - "What helps you wind down at night?"
    - "Body clocks really do differ. When would you wake with no alarm?"
    - "Which bit of your day would you never skip?"
    - "Do naps rescue you or ruin you?"
    - "Weekends have a way of undoing routines. Do yours look different?"
    - "Total silence for sleeping, or a bit of sound?"
    - "A good morning often starts with something small done the night before."
    - "I'm curious what your ideal first hour of the day looks like."
    view:
    - "I think sleep is the most underrated way to improve a day. Are you a lark or an owl?"
    - "A good routine saves a hundred tiny decisions. What's the best part of yours?"
  zh:
    words: ["作息", "早睡", "早起", "午睡", "午觉", "熬夜", "夜猫子", "生物钟", "赖床", "闹钟", "睡懒觉", "睡眠", "自然醒", "睡前", "补觉", "枕头", "回笼觉", "早睡早起"]
    say:
    - "我十点就上床睡觉"
    - "我是个夜猫子"
    - "闹钟要按掉三次"
    - "中午必须睡个午觉"
    - "我的作息挺规律"
    - "最近在练习早起"
    - "今天睡到自然醒"
    - "睡前不看手机了"
    ask:
    - "晚上做点什么最能让你放松下来？"
    - "每个人的生物钟都不同，不定闹钟你几点醒？"
    - "一天里哪个小习惯是你雷打不动的？"
    - "午睡对你是充电，还是越睡越困？"
    - "周末最容易打乱作息，你的差别大吗？"
    - "你睡觉要绝对安静，还是有点声音更好？"
    - "舒服的早晨，常常是前一晚就铺垫好的。"
    - "我好奇你理想中起床后的第一个小时是什么样。"
    view:
    - "睡个好觉，大概是最被低估的幸福。你是早起型还是夜猫子？"
    - "作息顺了，能省掉好多小纠结。你一天里最喜欢哪个时段？"
