# Small talk scenes on common why and how questions on nature and science, in English and Chinese; model-written.
why-sky-blue:
  mood: neutral
  act: ask_fact
  en:
    say: ["why is the sky blue?", "what makes the sky blue", "How come the sky looks blue?", "why's the sky that colour", "explain why the sky is blue", "where does the sky get its colour"]
    reply:
    - "Sunlight holds every colour, and air scatters the short blue waves most, so blue reaches you from all over the sky."
    - "Air molecules bounce blue light about far more than red. On the Moon, with no air, the daytime sky is black."
  zh:
    say: ["天空为什么是蓝色的", "天为什么这么蓝", "为啥天是蓝的", "天空的蓝色是怎么来的", "解释一下天为什么蓝", "蓝天是什么原理"]
    reply:
    - "阳光里各种颜色都有，波长短的蓝光更容易被空气散射，所以满天都是蓝的。"
    - "空气分子把蓝光撒向四面八方。月球上没有空气，白天的天也是黑的。"
why-sunset-red:
  mood: neutral
  act: ask_fact
  en:
    say: ["why are sunsets red?", "what makes a sunset orange", "Why does the sky change colour at dusk?", "how come the sun looks red when it sets", "why is the sunrise pink", "what causes sunset colours"]
    reply:
    - "Low sunlight crosses much more air, which scatters the blue away and leaves the reds and oranges."
    - "It's the blue sky's other half. Near the horizon the light travels so far through air that mostly warm colours get through."
  zh:
    say: ["晚霞为什么是红的", "夕阳为什么是橙色的", "傍晚天空为什么变色", "太阳落山时为啥发红", "朝霞是怎么形成的", "日落的颜色是怎么来的"]
    reply:
    - "太阳低的时候，光要穿过更厚的大气，蓝光被散射掉，就剩下红和橙。"
    - "跟蓝天是同一个道理：光在空气里走得太远，主要剩暖色到你眼里。"
how-rainbows:
  mood: neutral
  act: ask_fact
  en:
    say: ["how do rainbows form?", "what causes a rainbow", "Why do we see rainbows after rain?", "how does a rainbow work", "where do rainbows come from", "why does a rainbow have colours"]
    reply:
    - "Raindrops bend sunlight and reflect it back, and each colour bends by a slightly different amount, so they fan out."
    - "Each raindrop acts like a tiny prism, splitting sunlight into colours. That's why you need the sun behind you and rain ahead."
  zh:
    say: ["彩虹是怎么形成的", "为什么会有彩虹", "雨后为什么出彩虹", "彩虹是什么原理", "彩虹从哪儿来", "彩虹为什么有好多颜色"]
    reply:
    - "阳光在水滴里折射又反射，各种颜色偏折的角度不同，就散成了彩虹。"
    - "每颗雨滴都像小棱镜，把阳光分成各色，所以要背对太阳才看得到。"
why-rain:
  mood: neutral
  act: ask_fact
  en:
    say: ["why does it rain?", "how does rain form", "Where does rain come from?", "what makes it rain", "explain the water cycle", "how do clouds turn into rain"]
    reply:
    - "The sun evaporates water, which rises, cools and condenses into cloud. When the drops grow heavy enough, they fall."
    - "Rising air cools and its vapour becomes droplets or ice, which grow until they drop. Then the water evaporates and goes round again."
  zh:
    say: ["为什么会下雨", "雨是怎么形成的", "雨从哪里来", "下雨是什么原理", "讲讲水循环", "云是怎么变成雨的"]
    reply:
    - "水被晒成水汽升上去，遇冷凝结成云，水滴大到托不住就落下来。"
    - "湿空气上升变冷，结成水滴或冰晶，长大了就掉下来，然后再蒸发循环。"
how-clouds:
  mood: neutral
  act: ask_fact
  en:
    say: ["what are clouds made of?", "how do clouds form", "Why do clouds float?", "how come clouds don't fall", "what exactly is a cloud", "how do clouds stay up"]
    reply:
    - "They're tiny droplets or ice crystals, formed as moist air rises and cools. They sink so slowly that rising air holds them up."
    - "Water vapour condenses on specks of dust as air cools. A cloud can weigh hundreds of tonnes, but each droplet is light enough to drift."
  zh:
    say: ["云是什么做的", "云是怎么形成的", "云为什么能飘着", "云为啥不会掉下来", "云到底是什么", "云怎么浮在天上"]
    reply:
    - "云是湿空气上升遇冷结成的小水滴或冰晶，落得极慢，上升气流就能托住。"
    - "水汽凝结在微尘上就成了云。一朵云能有几百吨，但每颗水滴都轻得能飘。"
why-lightning:
  mood: neutral
  act: ask_fact
  en:
    say: ["what causes lightning?", "why is there thunder", "How do thunder and lightning work?", "what makes the sound of thunder", "why does lightning come before thunder", "how does lightning form"]
    reply:
    - "Colliding ice in a storm cloud builds up charge until it sparks. The heated air bursts outwards as thunder, which travels slower than the flash."
    - "Lightning is a giant electric spark, and thunder is the air it heats expanding. Sound lags light by about three seconds per kilometre."
  zh:
    say: ["闪电是怎么形成的", "为什么会打雷", "雷电是什么原理", "雷声是怎么来的", "为什么先看到闪电后听到雷", "为啥会有闪电"]
    reply:
    - "云里冰粒碰撞积累电荷，放电就是闪电，空气受热猛胀就是雷，而光比声音快。"
    - "闪电是巨大的电火花，雷是空气被它加热炸开的声音，声音三秒才走一公里。"
why-wind:
  mood: neutral
  act: ask_fact
  en:
    say: ["what causes wind?", "why does the wind blow", "Where does wind come from?", "how is wind made", "why is there wind", "what makes air move"]
    reply:
    - "The sun heats the Earth unevenly, creating pressure differences, and air flows from high pressure towards low."
    - "Warm air rises and cooler air moves in to replace it. So wind is really sunshine at one remove."
  zh:
    say: ["风是怎么形成的", "为什么会刮风", "风从哪里来", "风是什么原理", "为啥会有风", "空气为什么会流动"]
    reply:
    - "太阳把地面晒得冷热不均，气压有高有低，空气从高压流向低压就是风。"
    - "热空气上升，冷空气过来补位，就成了风，说到底是太阳在推。"
how-snow:
  mood: neutral
  act: ask_fact
  en:
    say: ["how does snow form?", "why does it snow", "Why do snowflakes have six sides?", "how are snowflakes made", "where does snow come from", "what gives snowflakes their shape"]
    reply:
    - "Water vapour freezes on to tiny ice crystals in cold clouds. Water molecules lock together in hexagons, so flakes grow six sides."
    - "Flakes grow from vapour as six-sided ice crystals, shaped by the air they fall through. If it's cold all the way down, you get snow."
  zh:
    say: ["雪是怎么形成的", "为什么会下雪", "雪花为什么是六角形", "雪花是怎么来的", "雪从哪里来", "雪花的形状是怎么回事"]
    reply:
    - "冷云里的水汽直接凝华在冰晶上，水分子按六边形排列，雪花就有六个角。"
    - "水汽在高空长成六角形冰晶，一路落下来都够冷、没化掉，就是雪。"
why-seasons:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do we have seasons?", "what causes the seasons", "Why is summer hotter than winter?", "why is it cold in winter", "how do seasons work", "why are days longer in summer"]
    reply:
    - "The Earth is tilted by about 23 degrees. When your half leans towards the sun, days are longer and the light is more direct."
    - "It's the tilt of the Earth, which changes day length and the sun's height. We're actually closest to the sun in January."
  zh:
    say: ["为什么会有四季", "四季是怎么形成的", "夏天为什么比冬天热", "冬天为什么冷", "季节变化的原因是什么", "为什么夏天白天长"]
    reply:
    - "地轴倾斜约二十三度，你这半球朝向太阳时，白天长、阳光直，就是夏天。"
    - "是地轴倾斜改变了昼长和太阳高度。其实地球一月份离太阳最近。"
why-day-night:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do we have day and night?", "why does the sun rise and set", "Where does the sun go at night?", "what causes night", "why does the sun rise in the east", "how do day and night work"]
    reply:
    - "The Earth spins eastwards once a day, carrying you into the sunlight and out of it again."
    - "The sun only seems to move. The Earth turns towards the east, and night is your side facing away."
  zh:
    say: ["为什么有白天和黑夜", "太阳为什么会升起落下", "晚上太阳去哪儿了", "为什么会天黑", "太阳为什么从东边升起", "昼夜交替是什么原理"]
    reply:
    - "地球每天自西向东转一圈，转到朝着太阳是白天，背过去就是黑夜。"
    - "太阳东升西落，其实是地球在向东自转。你这儿天黑时，它正照着另一边。"
why-moon-phases:
  mood: neutral
  act: ask_fact
  en:
    say: ["why does the moon change shape?", "what causes the phases of the moon", "Why does the moon shine?", "how come the moon is sometimes a crescent", "how do moon phases work", "why isn't the moon always full"]
    reply:
    - "The moon reflects sunlight, and half of it is always lit. As it orbits us, we see more or less of that half."
    - "It has no light of its own. We see its sunlit side from changing angles, in a cycle of about 29 and a half days."
  zh:
    say: ["月亮为什么有阴晴圆缺", "月相是怎么形成的", "月亮为什么会发光", "月亮为啥有时是弯的", "月亮的形状为什么会变", "月亮为什么不总是圆的"]
    reply:
    - "月亮靠反射阳光，总有一半被照亮。它绕着地球转，我们看到的亮面就时多时少。"
    - "月亮自己不发光，我们看它亮面的角度一直在变，约二十九天半一轮。"
why-tides:
  mood: neutral
  act: ask_fact
  en:
    say: ["what causes tides?", "why does the tide go in and out", "How do tides work?", "how does the moon affect the sea", "why are there high and low tides", "why does the sea rise and fall"]
    reply:
    - "Mostly the moon's gravity, which stretches the oceans into two bulges. As the Earth turns, most coasts get two high tides a day."
    - "The moon pulls more on the near side of the Earth than the far side, shifting the seas. Tides are biggest when the sun lines up too."
  zh:
    say: ["潮汐是怎么形成的", "为什么会涨潮退潮", "潮汐是什么原理", "月亮怎么影响海水", "为啥有高潮和低潮", "海水为什么会涨落"]
    reply:
    - "主要是月球引力把海水拉出两个隆起，地球一转，多数海岸每天就涨落两次。"
    - "月球对地球远近两侧的引力不同，海水就被扯动了。日月连成一线时潮最大。"
how-eclipses:
  mood: neutral
  act: ask_fact
  en:
    say: ["what causes an eclipse?", "how does a solar eclipse work", "Why do lunar eclipses happen?", "what is an eclipse", "difference between a solar and lunar eclipse", "how do eclipses happen"]
    reply:
    - "In a solar eclipse the moon passes between us and the sun. In a lunar one, the moon moves through the Earth's shadow."
    - "The sun, Earth and moon line up, so the moon shades us or we shade the moon. The moon's orbit is tilted, so most months it misses."
  zh:
    say: ["日食是怎么形成的", "为什么会有月食", "日食是什么原理", "什么是日食和月食", "日食和月食有什么区别", "天狗食月是怎么回事"]
    reply:
    - "月亮挡在太阳和地球中间是日食，月亮走进地球的影子是月食。"
    - "日、地、月排成一线，月亮挡太阳是日食，地球挡住照向月亮的光是月食。"
why-stars-twinkle:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do stars twinkle?", "what makes stars flicker", "How come stars sparkle at night?", "why do stars seem to blink", "do stars really twinkle", "why don't planets twinkle like stars"]
    reply:
    - "Moving air keeps bending their light on its way down. Planets are tiny discs rather than points, so they look steadier."
    - "The twinkle comes from our restless atmosphere jiggling those pinpoints of light. Seen from space, stars shine steadily."
  zh:
    say: ["星星为什么会眨眼", "星星为什么一闪一闪", "星光为啥会闪烁", "星星闪烁是什么原理", "星星真的在闪吗", "为什么行星不怎么闪"]
    reply:
    - "大气一直在流动，星光被折来折去就闪了。行星是小圆面，所以看着稳些。"
    - "是大气在晃动那一点点光，到太空里看，星星就不眨眼了。"
how-sun-shines:
  mood: neutral
  act: ask_fact
  en:
    say: ["why does the sun shine?", "how does the sun produce energy", "What makes the sun so hot?", "how does the sun burn without oxygen", "is the sun on fire", "where does the sun get its heat"]
    reply:
    - "Nuclear fusion, rather than fire. Its core squeezes hydrogen into helium, turning a little mass into a great deal of energy."
    - "Gravity makes its core so hot and dense that hydrogen fuses into helium. No oxygen needed, and there's fuel for about five billion more years."
  zh:
    say: ["太阳为什么会发光", "太阳的能量从哪来", "太阳为什么这么热", "没有氧气太阳怎么燃烧", "太阳是一团火吗", "太阳发热是什么原理"]
    reply:
    - "靠的是核聚变：核心把氢聚变成氦，一点点质量就能变成巨大的能量。"
    - "核心又热又密，氢在那里聚变成氦，不需要氧气，还能再亮约五十亿年。"
what-black-hole:
  mood: neutral
  act: ask_fact
  en:
    say: ["what is a black hole?", "how do black holes form", "Why can't light escape a black hole?", "explain black holes", "how do black holes work", "where do black holes come from"]
    reply:
    - "It's a place where so much mass is packed so tightly that even light can't leave. Many form when giant stars collapse."
    - "When a massive star's core collapses, it can bend space so sharply that, past a boundary called the event horizon, every path leads inwards."
  zh:
    say: ["黑洞是什么", "黑洞是怎么形成的", "为什么光逃不出黑洞", "讲讲黑洞", "黑洞是什么原理", "黑洞从哪儿来"]
    reply:
    - "黑洞是质量挤得极密、引力强到光都逃不掉的地方，很多由大恒星坍缩而成。"
    - "大质量恒星的核心坍缩后，时空弯曲得太厉害，越过视界就只能往里走。"
how-gravity:
  mood: neutral
  act: ask_fact
  en:
    say: ["what is gravity?", "why do things fall down", "How does gravity work?", "why don't we fall off the earth", "what causes gravity", "what keeps us on the ground"]
    reply:
    - "Everything with mass attracts everything else. The Earth is so massive that it pulls us all towards its centre, which we call down."
    - "Einstein's answer is that mass curves space and time, and things follow the curve. Near the Earth, that leads towards the ground."
  zh:
    say: ["什么是引力", "东西为什么往下掉", "重力是什么原理", "我们为什么不会从地球上掉下去", "引力是怎么产生的", "人为什么能站在地上"]
    reply:
    - "有质量的东西都互相吸引，地球质量大，就把我们都拉向地心。"
    - "按爱因斯坦的说法，质量让时空弯曲，物体顺着弯曲走，看起来就是往下落。"
why-sea-salty:
  mood: neutral
  act: ask_fact
  en:
    say: ["why is the sea salty?", "what makes the ocean salty", "Where does the salt in the sea come from?", "how come seawater is salty but rivers aren't", "why is there salt in the ocean", "how did the sea get so salty"]
    reply:
    - "Rain dissolves minerals from rocks and rivers carry traces to the sea. Water evaporates but salt stays, so it has built up."
    - "Weathered rock and volcanic activity have been supplying salts for billions of years. Rivers keep being refreshed by rain, while the sea collects it all."
  zh:
    say: ["海水为什么是咸的", "大海为啥这么咸", "海里的盐从哪来", "为什么海水咸河水不咸", "海里为什么有盐", "海水是怎么变咸的"]
    reply:
    - "雨水溶解岩石里的矿物，由河流带进海里，水蒸发了盐留下，就越积越多。"
    - "岩石风化和火山活动送了几十亿年的盐。河水不断更新，大海却一直攒着。"
why-sea-blue:
  mood: neutral
  act: ask_fact
  en:
    say: ["why is the sea blue?", "what makes the ocean blue", "Why does water look blue when it's clear in a glass?", "is the sea blue because of the sky", "how come deep water is blue", "where does the sea get its colour"]
    reply:
    - "Water absorbs red light more than blue. A glassful is too little to show it, but over metres the blue is what's left."
    - "Mostly it's the water itself soaking up the red end of sunlight. Reflected sky adds only a little."
  zh:
    say: ["大海为什么是蓝色的", "海水为啥看着是蓝的", "水是透明的海为什么蓝", "海蓝是因为倒映天空吗", "深水为什么发蓝", "海的颜色是怎么来的"]
    reply:
    - "水吸收红光比蓝光多，一杯看不出来，水一深剩下的就是蓝色。"
    - "主要是海水把阳光里偏红的部分吸收了，天空的倒影只占一小部分。"
why-earthquakes:
  mood: neutral
  act: ask_fact
  en:
    say: ["what causes earthquakes?", "why do earthquakes happen", "How does an earthquake work?", "why does the ground shake in a quake", "how do tectonic plates cause earthquakes", "what sets off an earthquake"]
    reply:
    - "The Earth's plates creep along, but their edges stick. Strain builds until the rock slips suddenly and sends out waves."
    - "Rock along a fault bends under stress for years, then gives way in seconds. The shaking is that stored energy spreading out."
  zh:
    say: ["为什么会地震", "地震是怎么形成的", "地震是什么原理", "地震时地为什么会晃", "板块运动怎么引起地震", "地震的原因是什么"]
    reply:
    - "板块一直在缓慢移动，边缘却卡着，力积到岩层突然错动，就是地震。"
    - "断层的岩石长年受力，几秒内突然滑开，攒下的能量以地震波传出去。"
why-volcanoes:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do volcanoes erupt?", "how do volcanoes work", "What causes a volcanic eruption?", "where does lava come from", "how are volcanoes formed", "what makes a volcano explode"]
    reply:
    - "Molten rock is lighter than the rock around it, so it rises. Its gases expand on the way, like a shaken fizzy drink."
    - "Rock melts deep underground and collects as magma until pressure forces it out. Layers of cooled lava and ash build the mountain."
  zh:
    say: ["火山为什么会喷发", "火山是什么原理", "火山爆发的原因是什么", "岩浆从哪里来", "火山是怎么形成的", "火山为啥会爆炸"]
    reply:
    - "地下熔化的岩石比周围轻，会往上涌，里面的气体一膨胀，就像摇过的汽水。"
    - "深处的岩石熔成岩浆，压力够大就冲出地表，冷却后层层堆成火山。"
why-leaves-green:
  mood: neutral
  act: ask_fact
  en:
    say: ["why are plants green?", "why is grass green", "How does photosynthesis work?", "what makes leaves green", "how do plants make their food", "what does chlorophyll do"]
    reply:
    - "Leaves are full of chlorophyll, which absorbs red and blue light and reflects more green. The captured energy turns water and carbon dioxide into sugar."
    - "Green chlorophyll captures sunlight, which plants use to make sugar from air and water. The oxygen we breathe is the leftover."
  zh:
    say: ["植物为什么是绿色的", "草为什么是绿的", "光合作用是什么原理", "叶子为啥是绿的", "植物怎么制造养分", "叶绿素有什么用"]
    reply:
    - "叶绿素主要吸收红光和蓝光，所以显绿，这些光能把水和二氧化碳变成糖。"
    - "绿色的叶绿素负责捕捉阳光，植物靠它制造养分，顺便放出氧气。"
why-leaves-fall:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do leaves change colour in autumn?", "why do trees lose their leaves", "What makes leaves turn red and yellow?", "how come leaves drop in the fall", "why do trees go bare in winter", "what causes autumn colours"]
    reply:
    - "As days shorten, trees break down their green chlorophyll, revealing yellows, and some make reds. Then they drop the leaves to save water."
    - "Thin leaves are a liability in winter, so the tree takes back the nutrients and lets go. The colours show as the green drains away."
  zh:
    say: ["秋天叶子为什么会变色", "树为什么会落叶", "树叶为啥变红变黄", "秋天为什么掉叶子", "冬天树为什么光秃秃的", "枫叶为什么会红"]
    reply:
    - "白天变短，叶绿素分解，黄色就露出来，有的树还合成红色素，最后落叶保水。"
    - "冬天留着叶子费水又怕冻，树就收回养分再放手，绿色一退，红黄就显出来了。"
how-planes-fly:
  mood: neutral
  act: ask_fact
  en:
    say: ["how do planes fly?", "what keeps an aeroplane in the air", "Why don't planes fall out of the sky?", "how do wings create lift", "how can something as heavy as a jet fly", "explain how airplanes work"]
    reply:
    - "Engines push the plane forwards, and the wings turn the passing air downwards. The air pushes back up, and that's lift."
    - "At speed, a wing's shape and angle make the pressure lower above it than below. Across big wings, that carries the whole weight."
  zh:
    say: ["飞机为什么能飞", "飞机靠什么停在空中", "飞机为啥不会掉下来", "机翼怎么产生升力", "飞机那么重怎么飞起来的", "飞机飞行是什么原理"]
    reply:
    - "发动机推着飞机向前，机翼把空气往下推，空气反过来把飞机往上托。"
    - "速度一快，机翼的形状和角度让上方气压比下方低，这个压力差就是升力。"
why-ships-float:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do ships float?", "how can a steel boat float", "Why don't heavy ships sink?", "how does buoyancy work", "what makes things float", "why do some things float and others sink"]
    reply:
    - "Water pushes up with a force equal to the weight of water displaced. A hollow hull displaces its own weight before it goes under."
    - "Things float if they're less dense overall than water. A steel ship is mostly air inside, so it qualifies."
  zh:
    say: ["船为什么能浮在水上", "钢铁做的船为啥不沉", "轮船那么重怎么浮起来的", "浮力是什么原理", "东西为什么会浮起来", "为什么有的东西浮有的沉"]
    reply:
    - "浮力等于排开的水的重量，船是空心的，能排开跟自己一样重的水。"
    - "整体密度比水小就能浮。钢船里面大部分是空气，所以沉不下去。"
why-ice-floats:
  mood: neutral
  act: ask_fact
  en:
    say: ["why does ice float?", "how come ice floats on water", "Why does water expand when it freezes?", "why is ice lighter than water", "why don't icebergs sink", "why do lakes freeze from the top"]
    reply:
    - "Freezing locks water molecules into an open pattern that takes about nine per cent more room, so ice is less dense and stays on top."
    - "Water is unusual: its crystals are roomier than its liquid. So ice floats, and fish get to spend winter underneath."
  zh:
    say: ["冰为什么会浮在水上", "冰块为啥不沉", "水结冰为什么会膨胀", "冰为什么比水轻", "冰山为什么能漂着", "湖水为什么从表面结冰"]
    reply:
    - "水结冰时分子排成疏松的结构，体积大了约百分之九，密度小就浮在上面。"
    - "水很特别，冻成冰反而更占地方，所以冰浮在表面，鱼能在下面过冬。"
why-we-dream:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do we dream?", "what causes dreams", "What are dreams for?", "how do dreams work", "why do people have dreams at night", "where do dreams come from"]
    reply:
    - "Nobody knows for certain. Leading ideas are that the sleeping brain is sorting memories and working through feelings."
    - "The brain stays very active in REM sleep, weaving scraps of memory into stories. Whether that has a purpose is still debated."
  zh:
    say: ["人为什么会做梦", "梦是怎么产生的", "做梦有什么用", "做梦是什么原理", "为啥睡觉会做梦", "梦从哪里来"]
    reply:
    - "还没有定论，主流猜测是大脑趁睡觉整理记忆、消化情绪。"
    - "快速眼动睡眠时大脑很活跃，会把记忆碎片编成故事，有什么用还在争论。"
why-we-sleep:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do we sleep?", "why do humans need sleep", "What is sleep for?", "what does sleep do for the brain", "why can't we just stay awake", "what's the point of sleeping"]
    reply:
    - "Sleep strengthens memories, repairs the body and supports the immune system. Scientists are still working out the full story."
    - "It's maintenance time: the brain files what you've learnt and the body mends itself. Without it, attention and mood soon slip."
  zh:
    say: ["人为什么要睡觉", "为什么人需要睡眠", "睡觉有什么用", "睡眠对大脑有什么作用", "人为啥不能一直醒着", "睡觉的意义是什么"]
    reply:
    - "睡眠能巩固记忆、修复身体、维持免疫力，完整的原因科学家还在研究。"
    - "睡觉是身体的维护时间，大脑趁机整理所学，缺了觉注意力和情绪都会变差。"
why-we-yawn:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do we yawn?", "why is yawning contagious", "What causes yawning?", "how come I yawn when someone else does", "what's a yawn for", "why do people yawn when tired"]
    reply:
    - "It's still unsettled. Yawning may help alertness or cool the brain, and catching one seems tied to our habit of mirroring others."
    - "The old lack of oxygen idea didn't survive testing. Yawns come as alertness shifts, and nobody's quite sure why they spread."
  zh:
    say: ["人为什么会打哈欠", "打哈欠为什么会传染", "打哈欠是什么原因", "为啥别人打哈欠我也想打", "打哈欠有什么用", "困了为什么打哈欠"]
    reply:
    - "还没定论，可能是为了提神或给大脑降温，会传染大概跟人爱模仿有关。"
    - "缺氧的说法没得到实验支持。哈欠多在清醒程度变化时出现，为何传染还不确定。"
why-hiccups:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do we get hiccups?", "what causes hiccups", "What is a hiccup exactly?", "how do hiccups happen", "why do people hiccup", "where does the hiccup sound come from"]
    reply:
    - "Your diaphragm twitches, you gulp air, and your vocal cords snap shut with a hic. Eating fast or fizzy drinks can start it."
    - "They're involuntary spasms of the main breathing muscle, cut short by the vocal cords closing. Most pass in minutes."
  zh:
    say: ["人为什么会打嗝", "打嗝是什么原因", "打嗝到底是怎么回事", "打嗝是怎么产生的", "为啥会不停打嗝", "打嗝的声音是哪来的"]
    reply:
    - "膈肌突然抽动，猛吸一口气，声门一关就嗝一声，吃太快容易引起。"
    - "是膈肌不由自主地痉挛，多数一会儿就好，超过两天要看医生。"
why-goosebumps:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do we get goosebumps?", "what causes goose pimples", "Why does my hair stand on end when I'm cold?", "what are goosebumps for", "how do goosebumps work", "why does skin go bumpy in the cold"]
    reply:
    - "Tiny muscles pull each hair upright when you're cold or stirred. In furrier ancestors, that trapped warmth and made them look bigger."
    - "It's a leftover reflex for fluffing up fur. Cold or strong feeling triggers it, though we've little left to fluff."
  zh:
    say: ["人为什么会起鸡皮疙瘩", "鸡皮疙瘩是怎么来的", "冷的时候汗毛为什么竖起来", "鸡皮疙瘩有什么用", "起鸡皮疙瘩是什么原理", "为啥一冷皮肤就起小疙瘩"]
    reply:
    - "冷或激动时，立毛肌会把汗毛拉直。毛多的祖先靠这个保暖、显得更大。"
    - "这是让毛发蓬起来的古老反射，只是我们没剩多少毛可蓬了。"
why-cats-purr:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do cats purr?", "how do cats purr", "What does purring mean?", "what makes a cat purr", "do cats only purr when happy", "why does a cat make that rumbling noise"]
    reply:
    - "The sound comes from vibrations in the voice box. It usually means contentment, though cats also purr when hungry, stressed or hurt."
    - "They vibrate their vocal folds while breathing in and out. Kittens do it to signal to their mothers, and adults when content or self-soothing."
  zh:
    say: ["猫为什么会打呼噜", "猫的呼噜声是怎么发出的", "猫咕噜咕噜是什么意思", "猫为啥发出咕噜声", "猫只有开心才呼噜吗", "猫呼噜是什么原理"]
    reply:
    - "声音来自喉部的振动，多半表示舒服，不过饿了、紧张或疼痛时也会。"
    - "猫呼气吸气时都能让声带振动，小猫靠它联系妈妈，大猫用它表达满足或自我安抚。"
why-dogs-wag:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do dogs wag their tails?", "what does a wagging tail mean", "Does tail wagging mean a dog is happy?", "how come dogs wag", "what are dogs saying with their tails", "why does a dog's tail wag"]
    reply:
    - "It's communication. A loose, sweeping wag is usually friendly, while a stiff, high one can mean tension."
    - "Wagging shows a dog is stirred up, which isn't always happy. Read the whole body: relaxed and wiggly is the good sign."
  zh:
    say: ["狗为什么摇尾巴", "狗摇尾巴是什么意思", "狗摇尾巴就是开心吗", "狗为啥总摇尾巴", "狗用尾巴表达什么", "小狗摇尾巴代表什么"]
    reply:
    - "那是它在表达情绪，放松地大幅摇多半是友好，又高又僵可能是警惕。"
    - "摇尾巴说明它情绪上来了，未必是开心，全身放松扭来扭去才是好信号。"
how-birds-migrate:
  mood: neutral
  act: ask_fact
  en:
    say: ["why do birds migrate?", "how do birds find their way", "Why do birds fly south for winter?", "how do migrating birds navigate", "how do birds know where to go", "what makes birds migrate"]
    reply:
    - "They follow food and good breeding conditions, steering by the sun, stars, landmarks and the Earth's magnetic field."
    - "Winter cuts the food supply, and changing day length tells them to leave. Some inherit the direction, while others learn the route from older birds."
  zh:
    say: ["鸟为什么要迁徙", "候鸟怎么认路", "大雁为什么往南飞", "候鸟靠什么导航", "鸟怎么知道往哪飞", "候鸟迁徙的原因是什么"]
    reply:
    - "它们追着食物和适合繁殖的地方走，靠太阳、星星、地标和地磁认路。"
    - "冬天食物少，日照一变就该动身了。有的天生知道方向，有的跟着老鸟学。"
how-bees-honey:
  mood: neutral
  act: ask_fact
  en:
    say: ["how do bees make honey?", "why do bees make honey", "Where does honey come from?", "how is honey made", "how does nectar become honey", "what do bees do with nectar"]
    reply:
    - "They collect nectar, add enzymes, and fan it with their wings until it thickens. Sealed in wax, it's their food for lean months."
    - "Honey is flower nectar that bees have processed and dried, stored so the colony can eat when nothing's in bloom."
  zh:
    say: ["蜜蜂是怎么酿蜜的", "蜜蜂为什么要酿蜜", "蜂蜜是从哪来的", "蜂蜜是怎么做出来的", "花蜜怎么变成蜂蜜", "蜜蜂采蜜干什么"]
    reply:
    - "蜜蜂采回花蜜，加入酶，再扇翅膀蒸发水分，用蜡封好当存粮。"
    - "蜂蜜就是经蜜蜂转化、浓缩的花蜜，留着没花开的时候吃。"
why-dinosaurs-died:
  mood: neutral
  act: ask_fact
  en:
    say: ["why did the dinosaurs die out?", "what killed the dinosaurs", "How did dinosaurs go extinct?", "what happened to the dinosaurs", "why are there no dinosaurs any more", "did an asteroid wipe out the dinosaurs"]
    reply:
    - "An asteroid about ten kilometres wide hit what is now Mexico 66 million years ago. Debris blocked the sun and food chains collapsed."
    - "The main cause was an asteroid strike and the cold, dark years after it. One branch survived, and we call them birds."
  zh:
    say: ["恐龙为什么会灭绝", "恐龙是怎么灭绝的", "是什么让恐龙消失的", "恐龙后来怎么了", "现在为啥没有恐龙了", "恐龙是被小行星灭绝的吗"]
    reply:
    - "六千六百万年前，一颗约十公里的小行星撞上今天的墨西哥，尘埃蔽日，食物链崩了。"
    - "主因是小行星撞击和随后的寒冷黑暗。不过有一支活了下来，就是鸟。"
