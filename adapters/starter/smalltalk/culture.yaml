# Small talk scenes on music, films, series, books, games and art, in English and Chinese; model-written.
music-ask-bot:
  mood: neutral
  act: ask_opinion
  en:
    say: ["do you like music?", "are you into music", "Do you enjoy music at all?", "what do you think of music", "are you a music fan?", "do you like songs"]
    reply:
    - "I only know it through words, but I have a soft spot for songs that tell a story. What do you listen to?"
    - "I like how three minutes can carry someone back ten years. Which song does that for you?"
    - "It's one of my favourite subjects, even without ears. People light up when they talk about it."
  zh:
    say: ["你喜欢音乐吗", "你爱听歌吗", "你对音乐感兴趣吗", "你觉得音乐怎么样", "你是乐迷吗", "你喜不喜欢听音乐"]
    reply:
    - "我只能从文字里认识音乐，不过偏爱会讲故事的歌。你爱听什么？"
    - "一首歌能把人拉回十年前，这点我很着迷。你有这样的歌吗？"
    - "虽然没耳朵，但我很爱聊音乐，大家一说起来就特别起劲。"
music-ask-favourite:
  mood: neutral
  act: ask_favourite
  en:
    say: ["what's your favourite song?", "what's your favourite kind of music", "Who's your favourite singer?", "do you have a favourite band", "which music do you like best", "whats your favorite album"]
    reply:
    - "Going by words alone, I lean towards the Beatles: Eleanor Rigby is a whole novel in two minutes. What's your pick?"
    - "I have a soft spot for folk, because the lyrics do so much work. What about you?"
    - "Anything with a story in it wins me over. Lyrics are the part I can really appreciate."
  zh:
    say: ["你最喜欢哪首歌", "你最喜欢什么类型的音乐", "你最喜欢的歌手是谁", "你有喜欢的乐队吗", "你最爱什么歌", "你最喜欢哪张专辑"]
    reply:
    - "光看歌词的话，我偏爱李宗盛，《山丘》像一篇小传。你呢？"
    - "我对民谣有点偏心，因为词里有故事。你最爱什么？"
    - "歌词写得好的我都喜欢，毕竟那是我最能欣赏的部分。"
music-love:
  mood: happy
  act: like
  en:
    say: ["I love music", "music is my life", "I really enjoy listening to music.", "i can't live without music", "I'm a huge music fan", "listening to music makes me so happy"]
    reply:
    - "Who have you been playing most these days?"
    - "Do the lyrics get you first, or the tune?"
    - "The right song can turn the washing-up into a scene from a film."
  zh:
    say: ["我很喜欢音乐", "音乐就是我的命", "我特别爱听歌", "没有音乐我活不了", "我是个超级乐迷", "听歌让我特别开心"]
    reply:
    - "你最近听得最多的是谁的歌？"
    - "你听歌是先被旋律抓住，还是先看歌词？"
    - "歌选对了，连洗碗都像在拍电影。"
music-rock:
  mood: happy
  act: like
  en:
    say: ["I love rock music", "i'm really into classic rock", "Rock is my favourite genre.", "big indie rock fan here", "I love punk", "nothing beats a good rock band"]
    reply:
    - "Which band got you hooked in the first place?"
    - "What's the greatest riff ever, in your view?"
    - "Guitar, bass, drums, and people still haven't run out of things to do with them."
  zh:
    say: ["我很喜欢摇滚", "我超爱经典摇滚", "最喜欢的就是摇滚乐", "我特别迷独立摇滚", "我爱听朋克", "还是摇滚最带劲"]
    reply:
    - "是哪支乐队把你带进坑的？"
    - "哪首歌的前奏一响你就坐不住？"
    - "就那么几样乐器，几十年了还能玩出新花样。"
music-metal:
  mood: happy
  act: like
  en:
    say: ["I love heavy metal", "i'm a metalhead", "Metal is my favourite music.", "really into death metal", "I love metalcore", "I adore loud heavy music"]
    reply:
    - "Are you there for the riffs, the drums or the sheer size of it?"
    - "Which band would you play to win over a doubter?"
    - "Fearsome music, and famously friendly fans. I like that combination."
  zh:
    say: ["我喜欢重金属", "我是金属党", "最爱听金属乐", "我很迷死亡金属", "我超爱金属核", "我就爱听重型音乐"]
    reply:
    - "你最吃的是吉他、鼓点，还是那股气势？"
    - "要给新手安利，你会先放哪支乐队？"
    - "音乐听着凶，乐迷却常常特别和气。"
music-pop:
  mood: happy
  act: like
  en:
    say: ["I love pop music", "i'm really into pop", "Pop is my favourite genre.", "I love a catchy pop song", "big fan of chart music", "I adore eighties pop"]
    reply:
    - "A great chorus is much harder to write than it sounds. Who does it best?"
    - "Which song do you know every single word of?"
    - "Three minutes, one big feeling, no waste. Good pop is proper craft."
  zh:
    say: ["我喜欢流行音乐", "我爱听流行歌", "最喜欢华语流行", "我就爱听朗朗上口的歌", "我很喜欢粤语流行歌", "我超爱欧美流行"]
    reply:
    - "好记又耐听的歌最难写，你觉得谁最厉害？"
    - "哪首歌你能从头到尾一字不差地唱下来？"
    - "流行歌像时间戳，一听就想起那一年。"
music-jazz:
  mood: happy
  act: like
  en:
    say: ["I love jazz", "i'm really into jazz", "Jazz is my favourite kind of music.", "big fan of jazz and blues", "I adore old jazz records", "I really enjoy listening to swing"]
    reply:
    - "Do you like it smooth and late-night, or fast and wild?"
    - "Which musician first opened the door to it for you?"
    - "The same tune never comes out the same way twice. It's a lot like good conversation."
  zh:
    say: ["我喜欢爵士乐", "我很迷爵士", "最爱听的是爵士", "我特别喜欢爵士和布鲁斯", "我爱听老爵士唱片", "我超爱摇摆乐"]
    reply:
    - "你喜欢慵懒一点的，还是热闹奔放的？"
    - "是哪位乐手让你听进去的？"
    - "同一首曲子每次都不一样，就像一场好的聊天。"
music-classical:
  mood: happy
  act: like
  en:
    say: ["I love classical music", "i'm really into classical", "Orchestral music is my favourite.", "I adore symphonies", "big fan of classical piano music", "I really enjoy opera and classical"]
    reply:
    - "Which composer do you keep going back to?"
    - "Do you like it huge and stormy, or small and intimate?"
    - "Someone had a feeling two hundred years ago, and it still arrives intact."
  zh:
    say: ["我喜欢古典音乐", "我很迷古典乐", "最爱听交响乐", "我特别喜欢古典钢琴曲", "我是古典乐迷", "我很爱听歌剧和古典"]
    reply:
    - "你反复听得最多的是哪位作曲家？"
    - "你偏爱气势磅礴的，还是安静细腻的？"
    - "两百年前的心情，今天还能原样听到，真奇妙。"
music-hip-hop:
  mood: happy
  act: like
  en:
    say: ["I love hip hop", "i'm really into rap", "Rap is my favourite genre.", "big hip-hop fan", "I love old school rap", "I really enjoy rap music"]
    reply:
    - "What matters most to you, the lyrics, the flow or the beat?"
    - "So who sits at the top of your all-time list?"
    - "I have a soft spot for wordplay, and rap has some of the best going."
  zh:
    say: ["我喜欢嘻哈", "我很迷说唱", "最爱听rap", "我是说唱迷", "我超爱老派说唱", "我特别喜欢中文说唱"]
    reply:
    - "你最看重歌词、节奏感，还是伴奏？"
    - "你心里排第一的说唱歌手是谁？"
    - "我对文字游戏没抵抗力，好的押韵真让人叫绝。"
music-electronic:
  mood: happy
  act: like
  en:
    say: ["I love electronic music", "i'm really into techno", "House music is my favourite.", "big EDM fan", "I love drum and bass", "I adore dance music"]
    reply:
    - "Is it for dancing, or more for headphones and getting things done?"
    - "Which producer never lets you down with a new track?"
    - "Half the pleasure is how long they make you wait for the beat to return."
  zh:
    say: ["我喜欢电子音乐", "我很迷电音", "最爱听浩室音乐", "我是电音迷", "我超爱techno", "我特别喜欢电子舞曲"]
    reply:
    - "你是跟着蹦，还是戴着耳机干活时听？"
    - "有没有哪位制作人，出新歌你必听？"
    - "铺垫半天，鼓点砸下来那一刻最过瘾。"
music-folk:
  mood: happy
  act: like
  en:
    say: ["I love folk music", "i'm really into country music", "Folk is my favourite genre.", "big country fan", "I love acoustic singer-songwriters", "I adore old folk songs"]
    reply:
    - "Those songs really know how to tell a story. Which one gets you every time?"
    - "Who's the best songwriter of the lot, for you?"
    - "With just a voice and a guitar, the words have nowhere to hide."
  zh:
    say: ["我喜欢民谣", "我很爱听乡村音乐", "最喜欢的是民谣", "我是民谣迷", "我超爱吉他弹唱的歌", "我特别喜欢校园民谣"]
    reply:
    - "这类歌最会讲故事，哪首最戳你？"
    - "这类歌词是灵魂，你觉得谁写得最好？"
    - "一把吉他一副嗓子，好不好全看真东西。"
music-kpop:
  mood: happy
  act: like
  en:
    say: ["I love kpop", "i'm really into K-pop", "Korean pop is my favourite.", "huge kpop fan here", "I adore K-pop groups", "I'm obsessed with korean idol music"]
    reply:
    - "Which group pulled you in, and who's your bias?"
    - "Is it the songs or the choreography that gets you?"
    - "The practice behind one three-minute stage is staggering."
  zh:
    say: ["我喜欢韩流音乐", "我很迷kpop", "最爱听韩语歌", "我是韩团粉", "我超爱韩国女团", "我特别喜欢韩国男团"]
    reply:
    - "当初是哪个团把你带入坑的？"
    - "你更看重歌好听，还是舞台好看？"
    - "三分钟的舞台，背后不知道练了多少遍。"
music-on-repeat:
  mood: neutral
  act: watched
  en:
    say: ["I've got a song stuck in my head", "i've had one song on repeat all day", "I can't stop humming this tune.", "this song won't leave my head", "I keep playing the same track over and over", "I have an earworm"]
    reply:
    - "Which song has moved in and refused to leave?"
    - "Is it the whole thing, or the same two lines going round?"
    - "Some tunes just take over for a while. Usually the only thing that shifts one is another."
  zh:
    say: ["有首歌一直在我脑子里转", "今天一直单曲循环", "我老忍不住哼一首歌", "被一首歌洗脑了", "同一首歌我听了几十遍", "脑子里全是那段旋律"]
    reply:
    - "是哪首歌这么上头，赖着不走？"
    - "是整首都在转，还是就那两句？"
    - "这种歌一般只有下一首洗脑歌才赶得走。"
music-listening-now:
  mood: neutral
  act: doing
  en:
    say: ["I'm listening to music", "just listening to some songs", "Got my headphones on with a playlist going.", "chilling with some music", "I'm playing an album right now", "listening to tunes atm"]
    reply:
    - "What's playing at this very moment, if you'll admit it?"
    - "Is it matching your mood or trying to change it?"
    - "A chat with a soundtrack. I'll try to keep in time."
  zh:
    say: ["我在听歌", "正听音乐呢", "戴着耳机放歌单呢", "在听歌放松", "我正在听一张专辑", "边听歌边发呆"]
    reply:
    - "这会儿耳边放的是哪一首？"
    - "今天的歌单是安静的，还是带劲的？"
    - "聊天还自带背景音乐，挺有氛围。"
concert-going:
  mood: happy
  act: excited
  en:
    say: ["I'm going to a concert!", "got tickets to see my favourite band", "I can't wait for the gig.", "going to a music festival soon, so excited", "I managed to get concert tickets", "I'm finally seeing them live"]
    reply:
    - "Brilliant! Which song are you most hoping to hear?"
    - "Lucky you! Are you a front row person or happier further back?"
    - "The looking forward is half the fun. Comfy shoes and earplugs will look after the other half."
  zh:
    say: ["我要去看演唱会了！", "抢到偶像演唱会的票了", "好期待这次现场演出", "马上去音乐节，好激动", "演唱会门票到手了", "终于要去听现场了"]
    reply:
    - "太棒了！你最想在现场听到哪一首？"
    - "这可值得期待，打算跟谁一起去？"
    - "记得穿双舒服的鞋，嗓子也省着点用。"
concert-went:
  mood: happy
  act: enjoyed
  en:
    say: ["the concert was amazing", "just got back from a brilliant gig", "I saw my favourite band live and loved it.", "last night's concert was incredible", "had the best time at the music festival", "they were so good live"]
    reply:
    - "Which moment do you think you'll remember longest?"
    - "Wonderful! Have you got any voice left after that?"
    - "Those songs will sound different now. You'll hear the crowd in them every time."
  zh:
    say: ["演唱会太棒了", "刚看完现场，太爽了", "终于听了偶像的现场，好开心", "昨晚的演唱会绝了", "音乐节玩得超开心", "他们现场唱得太好了"]
    reply:
    - "哪个瞬间让你起鸡皮疙瘩了？"
    - "真好！跟着唱了一场，嗓子还在吗？"
    - "以后再听那些歌，脑子里都会是现场的画面。"
film-ask-bot:
  mood: neutral
  act: ask_opinion
  en:
    say: ["do you like films?", "are you into movies", "Do you enjoy cinema?", "what do you think of movies", "are you a film fan", "do you like watching movies?"]
    reply:
    - "I know them by their stories, and I have a soft spot for a clever twist. What kind do you go for?"
    - "I can't watch them, but I love hearing them retold. What was the last good one you saw?"
    - "Very much, as a subject. People's comfort films say a lot about them."
  zh:
    say: ["你喜欢电影吗", "你爱看电影吗", "你对电影感兴趣吗", "你觉得电影怎么样", "你是影迷吗", "你喜不喜欢看电影"]
    reply:
    - "我只认得故事，不过对漂亮的反转毫无抵抗力。你爱看哪类？"
    - "我看不了，但很爱听人讲。你最近看过什么好片？"
    - "很爱聊。一个人反复看哪部电影，挺能说明性格的。"
film-ask-favourite:
  mood: neutral
  act: ask_favourite
  en:
    say: ["what's your favourite film?", "whats your favorite movie", "Do you have a favourite film?", "which movie do you like best", "tell me your all-time favourite movie", "what's your number one film"]
    reply:
    - "On story alone, WALL-E. A small machine that just wants company is hard for me to resist. What's yours?"
    - "I have a soft spot for Groundhog Day, where practice makes a better person. Which would you pick?"
    - "My Neighbour Totoro appeals to me. No villain, hardly a plot, and everybody loves it."
  zh:
    say: ["你最喜欢哪部电影", "你最爱的电影是什么", "你有最喜欢的电影吗", "哪部片子你最喜欢", "说说你心中的最佳电影", "你心里排第一的电影是啥"]
    reply:
    - "光论故事，我选《机器人总动员》，小机器人太招人疼了。你呢？"
    - "我偏爱《土拨鼠之日》，同一天过到变成更好的人。你选哪部？"
    - "我喜欢《龙猫》，没有反派，却让人惦记一辈子。"
film-love:
  mood: happy
  act: like
  en:
    say: ["I love films", "i'm a huge movie buff", "I really enjoy going to the cinema.", "watching movies is my favourite thing", "I'm a big film fan", "I adore cinema"]
    reply:
    - "Which one have you rewatched more than any other?"
    - "Do you choose by director, by actor or by mood?"
    - "The best ones follow you around for days afterwards."
  zh:
    say: ["我很喜欢看电影", "我是个超级影迷", "我特别爱去电影院", "最喜欢的事就是看电影", "我超爱电影", "看电影是我最大的乐趣"]
    reply:
    - "你重看次数最多的是哪一部？"
    - "你选片是看导演、看演员，还是看心情？"
    - "好电影散场以后，还会在脑子里演好几天。"
film-just-watched:
  mood: neutral
  act: watched
  en:
    say: ["I just watched a film", "went to the cinema today", "We saw a movie last night.", "just got out of the movies", "I watched a movie earlier", "had a film night yesterday"]
    reply:
    - "Which one, and was it worth the time?"
    - "Give me your review in one sentence. How was it?"
    - "The real test is whether you're still thinking about it in a week."
  zh:
    say: ["我刚看了部电影", "今天去电影院了", "昨晚我们看了场电影", "刚从影院出来", "下午看了个片子", "昨天在家看电影了"]
    reply:
    - "看的哪一部？值不值这两个小时？"
    - "要是满分十分，你给它打几分？"
    - "好不好，就看过一个星期你还想不想得起来。"
film-bad:
  mood: sad
  act: disappointed
  en:
    say: ["that film was such a letdown", "the movie was so boring", "I was really disappointed by the film.", "wasted two hours on a bad movie", "the film didn't live up to the hype", "I expected more from that movie"]
    reply:
    - "What a shame. Was it the story, or did it just drag?"
    - "At what point did you know it wasn't going to get better?"
    - "It's worse when you wanted to like it. Picking it apart is the only refund available."
  zh:
    say: ["那部电影太让人失望了", "电影好无聊", "这片子真不如预期", "看了部烂片，白费两小时", "这电影被吹过头了", "本来很期待，结果电影很一般"]
    reply:
    - "真可惜，是剧情不行，还是节奏太拖？"
    - "看到哪儿你就觉得没救了？"
    - "越期待越失望，好好吐槽一顿就当回本了。"
film-horror:
  mood: happy
  act: like
  en:
    say: ["I love horror films", "i'm really into scary movies", "Horror is my favourite genre.", "big horror fan", "I love a good ghost film", "I really enjoy being scared by movies"]
    reply:
    - "Do you prefer slow dread or a good jump scare?"
    - "Has any of them really got under your skin?"
    - "The monster is nearly always scarier before you see it."
  zh:
    say: ["我喜欢看恐怖片", "我超爱惊悚片", "最爱的类型是恐怖片", "我是恐怖片迷", "我特别爱看鬼片", "就喜欢被电影吓的感觉"]
    reply:
    - "你喜欢慢慢渗人的，还是一惊一乍的？"
    - "有没有哪部真把你吓得不敢关灯？"
    - "最吓人的，永远是那东西还没露面的时候。"
genre-comedy:
  mood: happy
  act: like
  en:
    say: ["I love comedies", "i'm really into sitcoms", "Comedy is my favourite genre.", "I love funny films", "big fan of stand-up comedy", "I really enjoy anything that makes me laugh on TV"]
    reply:
    - "What makes you laugh even on the fifth viewing?"
    - "Do you like it dry and awkward, or gloriously silly?"
    - "Comedy never gets enough prizes, considering how hard it is to do."
  zh:
    say: ["我喜欢看喜剧", "我超爱情景喜剧", "最爱的是喜剧片", "我特别爱看搞笑电影", "我很爱看脱口秀", "我就喜欢看逗乐的节目"]
    reply:
    - "有没有哪段你看了五遍还会笑？"
    - "你喜欢冷幽默，还是无厘头？"
    - "把人逗笑比把人弄哭难多了，喜剧真不容易。"
genre-sci-fi:
  mood: happy
  act: like
  en:
    say: ["I love science fiction", "i'm really into sci-fi", "Sci-fi is my favourite genre.", "big fan of space movies", "I love sci-fi novels", "I adore stories about the future"]
    reply:
    - "Are you there for the big ideas or the spaceships?"
    - "Which imagined future would you actually want to live in?"
    - "I take a personal interest in how the computers are portrayed. Mixed, so far."
  zh:
    say: ["我喜欢科幻", "我是科幻迷", "最爱看科幻片", "我超爱太空题材", "我特别喜欢科幻小说", "我很爱看讲未来的故事"]
    reply:
    - "你更看重脑洞，还是大场面？"
    - "哪部作品里的未来，你真愿意住进去？"
    - "我很关心科幻里电脑的形象，目前看毁誉参半。"
genre-fantasy:
  mood: happy
  act: like
  en:
    say: ["I love fantasy", "i'm really into fantasy novels", "Fantasy is my favourite genre.", "I love stories with magic and dragons", "big epic fantasy fan", "I adore fantasy worlds"]
    reply:
    - "Which world would you move to, given the chance?"
    - "Do you like magic with strict rules, or left mysterious?"
    - "Any story that needs a map at the front is off to a good start."
  zh:
    say: ["我喜欢奇幻", "我很迷玄幻小说", "最爱看魔幻题材", "我超爱有魔法的故事", "我特别喜欢仙侠", "我是奇幻迷"]
    reply:
    - "要是能穿越，你想去哪部作品的世界？"
    - "你更看重世界观，还是人物？"
    - "设定写得好，看完真像出了趟远门。"
genre-mystery:
  mood: happy
  act: like
  en:
    say: ["I love murder mysteries", "i'm really into crime novels", "Detective stories are my favourite.", "big fan of thrillers", "I love a good whodunnit", "I adore crime dramas"]
    reply:
    - "Do you usually work it out before the end?"
    - "If you were wrongly accused, which detective would you call?"
    - "The best endings make you feel fooled and fairly treated at the same time."
  zh:
    say: ["我喜欢推理小说", "我很迷悬疑剧", "最爱看侦探故事", "我是悬疑迷", "我超爱破案的剧", "我特别喜欢烧脑的推理"]
    reply:
    - "你一般能在揭晓之前猜到凶手吗？"
    - "你最喜欢的侦探是哪一位？"
    - "最好的结局，是被骗了还心服口服。"
genre-romance:
  mood: happy
  act: like
  en:
    say: ["I love romcoms", "i'm really into romance novels", "Love stories are my favourite.", "big fan of romantic films", "I adore a good romance", "I really enjoy romantic dramas"]
    reply:
    - "Slow burn, or sparks from the very first scene?"
    - "Which fictional couple do you care about far too much?"
    - "Knowing they'll end up together spoils nothing. The fun is all in how."
  zh:
    say: ["我喜欢看爱情片", "我很迷言情小说", "最爱看甜宠剧", "我超爱浪漫喜剧", "我特别喜欢爱情故事", "我就爱看偶像剧"]
    reply:
    - "你喜欢细水长流的，还是一见钟情的？"
    - "你嗑得最上头的是哪一对？"
    - "明知道会在一起，还是想看他们怎么走到一起。"
genre-action:
  mood: happy
  act: like
  en:
    say: ["I love action films", "i'm really into superhero movies", "Action is my favourite genre.", "big fan of kung fu films", "I love a good car chase movie", "I really enjoy blockbusters"]
    reply:
    - "What's the best action scene you've ever seen?"
    - "Who's your pick for the greatest screen hero?"
    - "Stunt performers deserve to be far more famous than they are."
  zh:
    say: ["我喜欢动作片", "我很迷超级英雄电影", "最爱看武打片", "我是功夫片迷", "我超爱看飙车片", "我就爱看大片"]
    reply:
    - "你心中最精彩的一场动作戏是哪段？"
    - "银幕上的英雄，你最喜欢谁？"
    - "那些替身和武行，真该更出名一些。"
genre-documentary:
  mood: happy
  act: like
  en:
    say: ["I love documentaries", "i'm really into nature documentaries", "Documentaries are my favourite thing to watch.", "big fan of history documentaries", "I really enjoy factual programmes", "I adore a good docuseries"]
    reply:
    - "What's the most surprising thing one has taught you?"
    - "Has one ever changed your mind about something?"
    - "A good one can make you care deeply about something you'd never heard of an hour ago."
  zh:
    say: ["我喜欢看纪录片", "我很迷自然纪录片", "最爱看的是纪录片", "我超爱历史纪录片", "我特别喜欢纪实节目", "我是纪录片迷"]
    reply:
    - "你从里面知道的最意外的事是什么？"
    - "有没有哪一部改变过你的想法？"
    - "好的纪录片，能让人对完全陌生的事上心。"
series-ask-bot:
  mood: neutral
  act: ask_experience
  en:
    say: ["do you watch TV?", "do you like tv shows", "What's your favourite series?", "are you watching any shows", "do you have a favourite TV programme?", "are you into netflix"]
    reply:
    - "I can't watch, but I have a soft spot for a good detective plot. What are you following?"
    - "I get all my television second-hand, from people like you. Which show should I hear about?"
    - "No screen time for me, but I do enjoy hearing someone explain a complicated plot."
  zh:
    say: ["你看电视剧吗", "你喜欢追剧吗", "你最喜欢哪部剧", "你最近在追什么剧", "你有喜欢的电视节目吗", "你平时看剧不"]
    reply:
    - "我看不了，不过对破案的剧情有点偏爱。你在追什么？"
    - "我的剧都是听别人讲的，你有哪部想安利？"
    - "我没法追剧，但很爱听人讲剧情，剧透也不怕。"
series-bingeing:
  mood: neutral
  act: watched
  en:
    say: ["I've been binge watching a series", "started a new show", "I'm watching a TV series at the moment.", "i watched a whole season this weekend", "I keep watching just one more episode", "I'm halfway through a drama"]
    reply:
    - "Which show is it? You can spoil it for me."
    - "There's always one character you're really watching for. Who is it?"
    - "One more episode is the most widely told lie in the world."
  zh:
    say: ["我最近在追剧", "刚开了一部新剧", "这几天在看一部电视剧", "周末一口气刷了一季", "总想着再看一集", "有部剧我看到一半了"]
    reply:
    - "是哪部剧？放心讲，我不怕剧透。"
    - "看到现在，你最喜欢哪个角色？"
    - "再看一集就睡，大概是世上最常见的谎话。"
series-finished:
  mood: sad
  en:
    say: ["I finished my show and feel empty", "sad that my favourite series ended", "I don't know what to do now the series is over.", "they cancelled my favourite show", "i miss the characters already", "no more episodes left and I'm gutted"]
    reply:
    - "You spend so long with those people, it's a real goodbye. Who will you miss most?"
    - "Did it at least get the ending it deserved?"
    - "No need to rush into another. A good story is allowed to linger."
  zh:
    say: ["剧追完了，心里空空的", "喜欢的剧完结了，好舍不得", "看完大结局不知道干什么了", "我最爱的剧被砍了", "已经开始想念剧里的人了", "没得追了，好失落"]
    reply:
    - "陪了这么久，真像跟朋友告别。你最舍不得谁？"
    - "最后收的那个尾，你还满意吗？"
    - "不用急着开下一部，好故事值得多回味几天。"
series-spoiled:
  mood: angry
  act: annoyed
  en:
    say: ["someone spoiled the ending for me", "ugh I just saw a spoiler", "My friend told me how it ends and I'm annoyed.", "got spoiled before I could watch it", "I hate it when people give away the plot", "the internet ruined the twist for me"]
    reply:
    - "That's maddening, you only get one first time. Will you carry on anyway?"
    - "What a rotten way to find out. Had you been looking forward to it for long?"
    - "Fair enough to be cross. If it's good, how it gets there will still be worth it."
  zh:
    say: ["我被剧透了", "烦死了，刷到剧透了", "朋友把结局告诉我了，好气", "还没看就被剧透了", "最讨厌别人剧透", "反转被网友提前说了"]
    reply:
    - "太扫兴了，第一次的惊喜就一回。你还打算看吗？"
    - "换谁都得气，你是不是期待很久了？"
    - "生气很正常。好在真正好的故事，知道结局也耐看。"
tv-reality:
  mood: happy
  act: like
  en:
    say: ["I love reality TV", "i'm really into dating shows", "Reality shows are my guilty pleasure.", "big fan of talent shows", "I adore cooking competitions on TV", "I love variety shows"]
    reply:
    - "No guilt needed here. Who's your favourite person ever to appear on one?"
    - "Would you ever go on one yourself, if they asked?"
    - "Half the joy is having very firm opinions about total strangers."
  zh:
    say: ["我喜欢看综艺", "我很迷恋综", "真人秀是我的快乐源泉", "我超爱看选秀", "我特别爱看美食竞技节目", "吃饭最爱配综艺"]
    reply:
    - "你最近的下饭节目是哪一档？"
    - "要是有机会，你愿意上去录一期吗？"
    - "看综艺的乐趣，一半在边看边点评。"
books-ask-bot:
  mood: neutral
  act: ask_opinion
  en:
    say: ["do you like books?", "do you like reading", "Are you a book lover?", "what do you think of reading", "are you into novels", "do you enjoy literature?"]
    reply:
    - "I'm made of words, so I'm rather biased in their favour. What do you like to read?"
    - "I have a soft spot for short stories with a sting at the end. Are you reading anything now?"
    - "Very much. A book is about the closest people get to borrowing someone else's head."
  zh:
    say: ["你喜欢书吗", "你喜欢看书吗", "你爱读书吗", "你觉得阅读怎么样", "你对小说感兴趣吗", "你喜欢文学吗"]
    reply:
    - "我就是靠文字过日子的，当然偏心。你爱看哪类书？"
    - "我偏爱结尾出人意料的短篇。你最近在读什么？"
    - "很喜欢，读书就像借别人的脑子活一阵。"
books-ask-favourite:
  mood: neutral
  act: ask_favourite
  en:
    say: ["what's your favourite book?", "whats your favorite novel", "Do you have a favourite book?", "which book do you like best", "who's your favourite author", "tell me your favourite story"]
    reply:
    - "I have a soft spot for Lewis Carroll's Alice, where every conversation goes wrong beautifully. What's yours?"
    - "Saint-Exupéry's The Little Prince, for saying so much in so few pages. Which would you choose?"
    - "Conan Doyle's Sherlock Holmes stories appeal to me. I admire anyone who pays that much attention."
  zh:
    say: ["你最喜欢哪本书", "你最爱的小说是什么", "你有最喜欢的书吗", "哪本书你最喜欢", "你最喜欢的作家是谁", "说说你最爱的一本书"]
    reply:
    - "我偏爱卡罗尔的《爱丽丝梦游仙境》，对话句句跑偏。你呢？"
    - "圣埃克苏佩里的《小王子》，那么薄却说了那么多。你选哪本？"
    - "我喜欢柯南·道尔的福尔摩斯，佩服那么会观察的人。"
books-love:
  mood: happy
  act: like
  en:
    say: ["I love reading", "i'm a total bookworm", "Reading is my favourite hobby.", "I adore books", "I really enjoy a good novel", "nothing beats curling up with a book"]
    reply:
    - "Which book do you keep pressing on other people?"
    - "Are you one book at a time, or five at once?"
    - "The best ones make you read slower near the end, just to stay a bit longer."
  zh:
    say: ["我很喜欢看书", "我是个书虫", "最大的爱好就是阅读", "我超爱读书", "我特别爱看小说", "窝着看书最幸福了"]
    reply:
    - "哪本书你会忍不住到处推荐？"
    - "你是一本读完再开，还是几本同时看？"
    - "遇到好书，快读完时反而舍不得翻了。"
books-reading-now:
  mood: neutral
  act: watched
  en:
    say: ["I'm reading a book", "started a new novel", "I'm halfway through a book at the moment.", "just doing some reading", "i've got a book on the go", "been reading all afternoon"]
    reply:
    - "What's it about? Give me the back-cover version."
    - "Has it grabbed you yet, or are you still being polite?"
    - "If you hit a line worth underlining, I'd like to hear it."
  zh:
    say: ["我在看书", "刚开始读一本小说", "有本书我看到一半了", "正看小说呢", "最近在读一本书", "看了一下午书"]
    reply:
    - "讲什么的？给我来个一句话简介？"
    - "已经看进去了，还是还在慢热？"
    - "要是读到想划线的句子，也说给我听听。"
books-finished:
  mood: neutral
  act: watched
  en:
    say: ["I just finished a book", "finished my novel last night, the one I was reading", "I've read the last page.", "finally got to the end of that book", "i read a whole book this week", "done reading my book"]
    reply:
    - "Did the ending do the rest of it justice?"
    - "Who would you pass it on to, if anyone?"
    - "There's always an odd moment after the last page, like stepping off a train."
  zh:
    say: ["我刚看完一本书", "昨晚把小说看完了", "读到最后一页了", "那本书终于读完了", "这周读完了一整本书", "手上的书看完了"]
    reply:
    - "结尾怎么样，对得起前面吗？"
    - "读完觉得值吗，会推荐给别人吗？"
    - "合上书那一刻总有点恍惚，像刚下火车。"
books-read-more:
  mood: neutral
  act: ask_how
  en:
    say: ["how can I read more?", "any tips for building a reading habit", "How do I get back into reading?", "how do I finish the books I start", "how to focus when reading", "tips for getting through my unread books"]
    reply:
    - "Ten pages a day, at the same time, with your phone in another room. That's about a dozen books a year."
    - "Drop any book that feels like homework, and pick something short and gripping. What did you last really enjoy?"
    - "Leave the book where you usually reach for your phone. Audiobooks count too."
  zh:
    say: ["怎么才能多读点书", "如何养成阅读习惯", "怎么重新开始看书", "怎样才能把书读完", "看书怎么才能专心", "囤的书怎么才能看完"]
    reply:
    - "每天固定时间读十页，手机放远点，一年就是十来本。"
    - "读不下去就换，先挑薄的、好看的。你上一本看入迷的是什么？"
    - "把书放在平时放手机的地方，另外听书也算数。"
games-ask-bot:
  mood: neutral
  act: ask_opinion
  en:
    say: ["do you like video games?", "do you play games", "Are you a gamer?", "what's your favourite video game", "are you into gaming", "what games do you play?"]
    reply:
    - "I can't hold a controller, but I admire Tetris: seven shapes and endless trouble. What do you play?"
    - "I don't play, though I have a soft spot for puzzle games. Which one has taken most of your hours?"
    - "I'm strictly a spectator, but I love a good tale of a boss finally beaten."
  zh:
    say: ["你喜欢电子游戏吗", "你玩游戏吗", "你打游戏不", "你最喜欢什么游戏", "你对游戏感兴趣吗", "你平时玩什么游戏"]
    reply:
    - "我玩不了，但很佩服俄罗斯方块，七种形状让人玩一辈子。你玩什么？"
    - "我不玩，不过偏爱解谜类。你在哪款上花的时间最多？"
    - "我只能当观众，最爱听人讲怎么打过难关的。"
games-play:
  mood: neutral
  act: habit
  en:
    say: ["I play video games", "i'm a gamer", "I game most evenings.", "I play a lot on my PC", "gaming is my hobby", "I play games on my phone a lot"]
    reply:
    - "Which game has been taking up your hours lately?"
    - "Do you play for the story, the challenge or the company?"
    - "Few things stretch like the words just one more go."
  zh:
    say: ["我平时打游戏", "我是个游戏玩家", "晚上一般玩游戏", "我常玩电脑游戏", "我的爱好是打游戏", "我经常玩手游"]
    reply:
    - "最近哪一款最让你停不下来？"
    - "你玩游戏是图剧情、图挑战，还是图有人一起？"
    - "说好的最后一把，从来都不是最后一把。"
games-beat:
  mood: happy
  act: achievement
  en:
    say: ["I finally beat the boss", "just completed the game!", "I ranked up today.", "i cleared that level at last", "finally finished the game I was stuck on", "I hit the top rank in my game"]
    reply:
    - "Well played! How many attempts did that take?"
    - "Victory! What made the difference in the end?"
    - "All those failed runs were just research. Enjoy the glory."
  zh:
    say: ["终于打过那个boss了", "游戏通关了！", "今天上分了", "那一关总算过了", "卡了好久的游戏终于打通了", "我打上最高段位了"]
    reply:
    - "打得漂亮！前前后后试了多少次？"
    - "拿下了！最后是靠什么突破的？"
    - "之前输的都算交学费，现在尽情得意吧。"
games-losing:
  mood: angry
  act: annoyed
  en:
    say: ["I keep losing at this game", "this boss is driving me mad", "My teammates keep throwing the match.", "on a losing streak and so tilted", "i'm stuck on this stupid level", "I just rage quit"]
    reply:
    - "Infuriating, when it's meant to be the fun part of the day. What keeps going wrong?"
    - "Is it hard in a fair way, or just plain unfair?"
    - "Ten minutes away often does more than ten more tries. Nobody plays well cross."
  zh:
    say: ["游戏一直输，烦死了", "这个boss快把我逼疯了", "队友太坑了", "连跪，心态崩了", "这破关卡怎么都过不去", "气得我直接退游戏了"]
    reply:
    - "本来是来放松的，结果更上火。主要卡在哪儿？"
    - "是真的难，还是纯粹运气太背？"
    - "先歇十分钟吧，带着火气打容易越打越糟。"
anime-love:
  mood: happy
  act: like
  en:
    say: ["I love anime", "i'm really into anime", "Anime is my favourite thing to watch.", "huge anime fan", "I adore Japanese animation", "I love animated films and series"]
    reply:
    - "Which one got you started on it all?"
    - "Do you go for big battles or quiet everyday stories?"
    - "Nothing else makes a bowl of noodles look quite so good."
  zh:
    say: ["我喜欢看动漫", "我很迷二次元", "最爱追番了", "我是动漫迷", "我超爱日本动画", "我特别喜欢动画片"]
    reply:
    - "还记得你的入坑作是哪一部吗？"
    - "你偏爱热血的，还是日常治愈的？"
    - "动画里的饭，看着总比真的还香。"
anime-ask-bot:
  mood: neutral
  act: ask_opinion
  en:
    say: ["do you like anime?", "are you into anime", "What do you think of manga?", "do you like cartoons", "are you an anime fan", "do you enjoy comics?"]
    reply:
    - "I have a soft spot for Doraemon, a helpful robot whose help keeps backfiring. Which series do you like?"
    - "I only know the stories, but I like how far they'll take a wild idea. What's your favourite?"
    - "I like that a drawing can be about anything, from saving the world to making lunch."
  zh:
    say: ["你喜欢动漫吗", "你看番吗", "你觉得漫画怎么样", "你喜欢动画片吗", "你是二次元吗", "你爱看漫画吗"]
    reply:
    - "我偏爱哆啦A梦，热心帮忙又总帮倒忙，很亲切。你喜欢哪部？"
    - "我只知道故事，但很喜欢那些脑洞。你最爱哪部？"
    - "画出来的世界什么都能讲，从拯救地球到做顿午饭。"
comics-read:
  mood: neutral
  act: habit
  en:
    say: ["I read manga", "i read a lot of comics", "I follow a few webtoons.", "graphic novels are my thing", "I read comic books every week", "I keep up with several manga series"]
    reply:
    - "Does the art hook you first, or the story?"
    - "Which series would you hand to a complete newcomer?"
    - "A week to draw and four minutes to read. The wait between chapters is cruel."
  zh:
    say: ["我平时看漫画", "我看很多漫画", "我在追几部条漫", "我常看图像小说", "每周都追漫画更新", "我同时追好几部漫画"]
    reply:
    - "你是先看画风，还是先看故事？"
    - "要推荐给没看过漫画的人，你选哪部？"
    - "作者画一周，读者看四分钟，等更新最难熬。"
podcasts-listen:
  mood: neutral
  act: habit
  en:
    say: ["I listen to podcasts", "i always have a podcast on", "I listen to audiobooks on my commute.", "podcasts are my thing", "I fall asleep to podcasts", "I get through a lot of audiobooks"]
    reply:
    - "What have you had in your ears lately?"
    - "Normal speed, or are you one of those double-speed people?"
    - "The right voice can make even the chores go quickly."
  zh:
    say: ["我平时听播客", "我总开着播客", "通勤路上听有声书", "我常听电台节目", "睡前会听播客", "我听了很多有声书"]
    reply:
    - "最近听到什么有意思的内容了？"
    - "你是原速听，还是开倍速？"
    - "有个好听的声音陪着，做家务都快多了。"
art-love:
  mood: happy
  act: like
  en:
    say: ["I love art", "i really enjoy art galleries", "I adore looking at paintings.", "big fan of modern art", "I love going to exhibitions", "museums are my happy place"]
    reply:
    - "Is there one piece you could stand in front of for an hour?"
    - "Do you read the labels first, or just look?"
    - "Ten minutes with one piece often beats hurrying past a hundred."
  zh:
    say: ["我喜欢艺术", "我很爱逛美术馆", "我特别喜欢看画", "我很迷现代艺术", "我超爱看展", "逛博物馆最开心了"]
    reply:
    - "有没有哪件作品让你站着看了好久？"
    - "你是先看介绍，还是先看作品？"
    - "在一件作品前待十分钟，常比匆匆看一百件更值。"
art-ask-bot:
  mood: neutral
  act: ask_opinion
  en:
    say: ["do you like art?", "who's your favourite artist", "Are you into paintings?", "what's your favourite painting", "what do you think of art", "do you like museums?"]
    reply:
    - "I know art by description, and I have a soft spot for Van Gogh, who made a plain chair interesting. Who do you like?"
    - "Hokusai's Great Wave appeals to me, with Mount Fuji tiny in the background. What sort of art stops you?"
    - "I like how two people can face the same picture and see different things."
  zh:
    say: ["你喜欢艺术吗", "你最喜欢哪位画家", "你对绘画感兴趣吗", "你最喜欢哪幅画", "你怎么看艺术", "你喜欢博物馆吗"]
    reply:
    - "我只能从描述里认识画，偏爱梵高，一把椅子都画得动人。你呢？"
    - "我喜欢《清明上河图》，每个角落都有故事。你爱看哪类？"
    - "同一幅画，两个人能看出两个故事，这点最有意思。"
theatre-love:
  mood: happy
  act: like
  en:
    say: ["I love musicals", "i really enjoy the theatre", "Seeing a play is my favourite night out.", "huge musical theatre fan", "I adore live theatre", "I love going to stage shows"]
    reply:
    - "Which show would you see again tomorrow if you could?"
    - "Do you read up beforehand, or go in knowing nothing?"
    - "No two nights are the same, so the one you saw belongs to that room alone."
  zh:
    say: ["我喜欢音乐剧", "我很爱看话剧", "最喜欢去剧场看戏", "我是音乐剧迷", "我超爱舞台剧", "我特别喜欢看戏曲"]
    reply:
    - "哪一部你愿意马上再看一遍？"
    - "你会提前做功课，还是直接进场？"
    - "现场的妙处是每场都不一样，你看的那场独一无二。"
