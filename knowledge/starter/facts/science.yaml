# Space, chemistry, concepts, inventions, scientists, companies and historical figures, for the starter graph; model-written.
Sun:
  en: the Sun
  zh: 太阳
  type: star
  ambiguous: yes
  about: ["the star at the centre of the Solar System", "太阳系中心的恒星"]
  part_of: [Solar System]
  diameter: ["about 1.39 million kilometres", "约139万公里"]
  note: ["Light from the Sun takes about eight minutes to reach us.", "太阳的光要走八分多钟才到地球。"]
Moon:
  en: the Moon
  zh: 月球
  aliases: [月亮]
  type: moon
  about: ["Earth's only natural satellite", "地球唯一的天然卫星"]
  orbits: [Earth]
  diameter: ["about 3,475 kilometres", "约3475公里"]
  distance: ["about 384,400 kilometres", "约38.4万公里"]
  note: ["The Moon drifts nearly four centimetres further from us each year.", "月球每年都离我们远将近四厘米。"]
Titan:
  zh: 土卫六
  type: moon
  ambiguous: yes
  about: ["Saturn's largest moon", "土星最大的卫星"]
  orbits: [Saturn]
  discovered: "1655"
  note: ["Titan has lakes of liquid methane.", "土卫六上有液态甲烷的湖泊。"]
Ganymede:
  zh: 木卫三
  type: moon
  about: ["the largest moon in the Solar System", "太阳系最大的卫星"]
  orbits: [Jupiter]
  discovered: "1610"
  discoverer: [Galileo Galilei]
  note: ["Ganymede is wider than the planet Mercury.", "木卫三的个头比水星还大。"]
Earth:
  zh: 地球
  type: planet
  about: ["the third planet from the Sun, about 4.5 billion years old", "太阳系的第三颗行星，约有45亿年历史"]
  orbits: [Sun]
  part_of: [Solar System]
  diameter: ["about 12,742 kilometres", "约12742公里"]
  distance: ["about 150 million kilometres", "约1.5亿公里"]
  moons: ["one moon", "一颗卫星"]
  note: ["Earth is closest to the Sun in early January.", "地球离太阳最近的时候是一月初。"]
Mercury (planet):
  zh: 水星
  type: planet
  ambiguous: yes
  about: ["the smallest planet and the closest to the Sun", "最小、离太阳最近的行星"]
  orbits: [Sun]
  part_of: [Solar System]
  diameter: ["about 4,880 kilometres", "约4880公里"]
  distance: ["about 58 million kilometres", "约5800万公里"]
  moons: ["no moons", "零颗卫星"]
  note: ["A year on Mercury lasts just 88 Earth days.", "水星上的一年只有88个地球日。"]
Venus:
  zh: 金星
  type: planet
  about: ["the second planet from the Sun, and the hottest", "太阳系第二颗、也是最热的行星"]
  orbits: [Sun]
  part_of: [Solar System]
  diameter: ["about 12,104 kilometres", "约12104公里"]
  distance: ["about 108 million kilometres", "约1.08亿公里"]
  moons: ["no moons", "零颗卫星"]
  note: ["On Venus, the Sun rises in the west.", "在金星上，太阳真的是从西边出来的。"]
Mars:
  zh: 火星
  aliases: [Red Planet]
  type: planet
  about: ["the cold, red fourth planet from the Sun", "太阳系第四颗行星，表面呈红色"]
  orbits: [Sun]
  part_of: [Solar System]
  diameter: ["about 6,780 kilometres", "约6780公里"]
  distance: ["about 228 million kilometres", "约2.28亿公里"]
  moons: ["two moons", "两颗卫星"]
  note: ["Sunsets on Mars are blue.", "火星上的日落是蓝色的。"]
Jupiter:
  zh: 木星
  type: planet
  about: ["a gas giant and the largest planet", "太阳系最大的行星"]
  orbits: [Sun]
  part_of: [Solar System]
  diameter: ["about 140,000 kilometres", "约14万公里"]
  distance: ["about 778 million kilometres", "约7.78亿公里"]
  note: ["Jupiter's Great Red Spot is a storm about as wide as Earth.", "木星的大红斑是一场和地球差不多大的风暴。"]
Saturn:
  zh: 土星
  type: planet
  about: ["a gas giant with bright rings", "一颗带着明亮光环的气态巨行星"]
  orbits: [Sun]
  part_of: [Solar System]
  diameter: ["about 116,500 kilometres", "约11.65万公里"]
  distance: ["about 1.43 billion kilometres", "约14.3亿公里"]
  note: ["Saturn is less dense than water.", "土星的平均密度比水还小。"]
Uranus:
  zh: 天王星
  type: planet
  about: ["an ice giant, seventh from the Sun", "太阳系第七颗行星，一颗冰巨星"]
  orbits: [Sun]
  part_of: [Solar System]
  diameter: ["about 50,700 kilometres", "约5.07万公里"]
  distance: ["about 2.87 billion kilometres", "约28.7亿公里"]
  discovered: "1781"
  discoverer: [William Herschel]
  note: ["Uranus spins on its side.", "天王星是躺着自转的。"]
Neptune:
  zh: 海王星
  type: planet
  about: ["the eighth and furthest planet from the Sun", "离太阳最远的行星"]
  orbits: [Sun]
  part_of: [Solar System]
  diameter: ["about 49,200 kilometres", "约4.92万公里"]
  distance: ["about 4.5 billion kilometres", "约45亿公里"]
  discovered: "1846"
  note: ["Neptune was predicted by mathematics before it was identified.", "海王星是先被算出来，再被找到的。"]
Pluto:
  zh: 冥王星
  type: planet
  about: ["a dwarf planet beyond Neptune", "海王星之外的一颗矮行星"]
  orbits: [Sun]
  part_of: [Solar System]
  diameter: ["about 2,377 kilometres", "约2377公里"]
  distance: ["about 5.9 billion kilometres on average", "平均约59亿公里"]
  moons: ["five known moons", "五颗已知卫星"]
  discovered: "1930"
  note: ["Pluto's name was suggested by an eleven-year-old girl.", "冥王星的英文名是一个十一岁女孩起的。"]
Proxima Centauri:
  zh: 比邻星
  type: star
  about: ["the nearest star to the Sun", "离太阳最近的恒星"]
  distance: ["about 4.2 light years", "约4.2光年"]
  part_of: [Milky Way]
Sirius:
  zh: 天狼星
  type: star
  about: ["the brightest star in the night sky", "夜空中最亮的恒星"]
  distance: ["about 8.6 light years", "约8.6光年"]
  part_of: [Milky Way]
Milky Way:
  en: the Milky Way
  zh: 银河系
  aliases: [银河]
  type: galaxy
  about: ["the spiral galaxy we live in", "我们所在的棒旋星系"]
  diameter: ["about 100,000 light years", "约10万光年"]
  note: ["The Sun takes about 230 million years to circle the Milky Way.", "太阳绕银河系一圈要大约2.3亿年。"]
hydrogen:
  zh: 氢
  aliases: [氢气]
  type: element
  about: ["the lightest element", "最轻的元素"]
  symbol: H
  atomic_number: "1"
  boiling_point: ["about -253°C", "约零下253摄氏度"]
  note: ["Most of the hydrogen in your body dates from the early universe.", "你身体里的氢，大多在宇宙诞生之初就有了。"]
helium:
  zh: 氦
  aliases: [氦气]
  type: element
  about: ["a very light, unreactive gas", "一种很轻的稀有气体"]
  symbol: He
  atomic_number: "2"
  discovered: "1868"
  note: ["Helium was detected in the Sun before it was found on Earth.", "氦是先在太阳上发现，后来才在地球上找到的。"]
lithium:
  zh: 锂
  type: element
  about: ["the lightest metal", "最轻的金属"]
  symbol: Li
  atomic_number: "3"
carbon:
  zh: 碳
  type: element
  about: ["the element on which all known life is based", "构成生命的基础元素"]
  symbol: C
  atomic_number: "6"
  note: ["Diamond and the graphite in pencils are both carbon.", "钻石和铅笔芯里的石墨都是碳。"]
nitrogen:
  zh: 氮
  aliases: [氮气]
  type: element
  about: ["the gas that makes up 78 per cent of the air", "空气中占78%的元素"]
  symbol: "N"
  atomic_number: "7"
  boiling_point: ["about -196°C", "约零下196摄氏度"]
oxygen:
  zh: 氧
  aliases: [氧气]
  type: element
  about: ["the gas we need to breathe", "我们呼吸离不开的元素"]
  symbol: O
  atomic_number: "8"
  boiling_point: ["about -183°C", "约零下183摄氏度"]
  note: ["Liquid oxygen is pale blue.", "液态的氧是淡蓝色的。"]
sodium:
  zh: 钠
  type: element
  about: ["a soft, reactive metal found in salt", "食盐中含有的一种活泼金属元素"]
  symbol: Na
  atomic_number: "11"
aluminium:
  zh: 铝
  aliases: [aluminum]
  type: element
  about: ["a light, silvery metal", "一种银白色的轻金属"]
  symbol: Al
  atomic_number: "13"
  melting_point: ["660°C", "660摄氏度"]
  note: ["Aluminium was once a precious metal.", "铝曾经是一种贵重金属。"]
silicon:
  zh: 硅
  type: element
  about: ["the element used to make computer chips", "制造芯片的主要元素"]
  symbol: Si
  atomic_number: "14"
potassium:
  zh: 钾
  type: element
  about: ["a soft metal that nerves and muscles need", "人体必需的一种活泼金属元素"]
  symbol: K
  atomic_number: "19"
calcium:
  zh: 钙
  type: element
  about: ["a metal found in bones and chalk", "骨骼中富含的金属元素"]
  symbol: Ca
  atomic_number: "20"
iron:
  zh: 铁
  type: element
  ambiguous: yes
  about: ["the main metal in steel", "钢的主要成分"]
  symbol: Fe
  atomic_number: "26"
  melting_point: ["1,538°C", "1538摄氏度"]
  note: ["Some of the earliest iron tools were made from meteorites.", "人类最早用的铁，有些来自陨石。"]
copper:
  zh: 铜
  type: element
  about: ["a reddish metal that conducts well", "一种导电性很好的紫红色金属"]
  symbol: Cu
  atomic_number: "29"
  melting_point: ["1,085°C", "1085摄氏度"]
silver:
  zh: 银
  aliases: [白银]
  type: element
  ambiguous: yes
  about: ["a shiny precious metal", "一种白色的贵金属"]
  symbol: Ag
  atomic_number: "47"
  melting_point: ["962°C", "962摄氏度"]
  note: ["Silver conducts electricity better than any other metal.", "银是导电性最好的金属。"]
gold:
  zh: 黄金
  aliases: [金子, 金]
  type: element
  ambiguous: yes
  about: ["a soft, yellow precious metal", "一种黄色的贵金属"]
  symbol: Au
  atomic_number: "79"
  melting_point: ["1,064°C", "1064摄氏度"]
  note: ["A gram of gold can be beaten into a sheet of about a square metre.", "一克黄金能打成约一平方米的金箔。"]
mercury (element):
  zh: 汞
  aliases: [水银]
  type: element
  ambiguous: yes
  about: ["a metal that is liquid at room temperature", "常温下呈液态的金属"]
  symbol: Hg
  atomic_number: "80"
  melting_point: ["about -39°C", "约零下39摄氏度"]
lead:
  zh: 铅
  type: element
  ambiguous: yes
  about: ["a soft, heavy, toxic metal", "一种质软而有毒的重金属"]
  symbol: Pb
  atomic_number: "82"
radium:
  zh: 镭
  type: element
  about: ["a radioactive metal", "一种放射性金属"]
  symbol: Ra
  atomic_number: "88"
  discovered: "1898"
  discoverer: [Marie Curie, Pierre Curie]
uranium:
  zh: 铀
  type: element
  about: ["a radioactive metal used as nuclear fuel", "一种用作核燃料的放射性金属"]
  symbol: U
  atomic_number: "92"
water:
  zh: 水
  type: substance
  about: ["a compound of hydrogen and oxygen", "由氢和氧组成的化合物"]
  formula: H2O
  boiling_point: ["100°C at sea level", "标准大气压下100摄氏度"]
  melting_point: ["0°C", "0摄氏度"]
  note: ["Water expands when it freezes, which is why ice floats.", "水结冰时体积会变大，所以冰能浮起来。"]
carbon dioxide:
  zh: 二氧化碳
  aliases: [CO2]
  type: substance
  about: ["a gas that we breathe out and plants take in", "我们呼出、植物吸收的一种气体"]
  formula: CO2
  note: ["Dry ice is frozen carbon dioxide.", "干冰就是固态的二氧化碳。"]
sodium chloride:
  zh: 氯化钠
  aliases: [table salt, 食盐]
  type: substance
  about: ["ordinary table salt", "食盐的主要成分"]
  formula: NaCl
  melting_point: ["801°C", "801摄氏度"]
methane:
  zh: 甲烷
  type: substance
  about: ["the main part of natural gas", "天然气的主要成分"]
  formula: CH4
glucose:
  zh: 葡萄糖
  type: substance
  about: ["a simple sugar that fuels cells", "为细胞供能的一种单糖"]
  formula: C6H12O6
diamond:
  zh: 钻石
  aliases: [金刚石]
  type: substance
  about: ["an extremely hard crystal of carbon", "一种极硬的碳晶体"]
  formula: C
DNA:
  zh: DNA
  aliases: [脱氧核糖核酸]
  type: substance
  about: ["the molecule that carries genetic instructions", "携带遗传信息的分子"]
  note: ["The DNA in one human cell would stretch about two metres.", "人体一个细胞里的DNA拉直了约有两米长。"]
penicillin:
  zh: 青霉素
  type: substance
  about: ["an antibiotic first obtained from mould", "一种从霉菌中得到的抗生素"]
  discovered: "1928"
  discoverer: [Alexander Fleming]
  note: ["Penicillin was discovered when mould spoiled a laboratory dish.", "青霉素是因为培养皿意外发霉才被发现的。"]
Solar System:
  en: the Solar System
  zh: 太阳系
  type: concept
  about: ["the Sun, its eight planets and everything else that orbits it", "由太阳、八大行星和众多小天体组成的系统"]
  part_of: [Milky Way]
  note: ["The Sun holds over 99 per cent of the mass of the Solar System.", "太阳系99%以上的质量都在太阳身上。"]
gravity:
  zh: 引力
  aliases: [万有引力, 重力]
  type: concept
  about: ["the attraction between things that have mass", "有质量的物体之间相互吸引的作用"]
  note: ["Gravity on the Moon is about a sixth of Earth's.", "月球表面的引力只有地球的六分之一左右。"]
black hole:
  en: a black hole
  zh: 黑洞
  type: concept
  about: ["a region where gravity is so strong that light cannot escape", "引力强到连光都逃不出的天体"]
  note: ["The first picture of a black hole was published in 2019.", "第一张黑洞照片是2019年公布的。"]
Big Bang:
  en: the Big Bang
  zh: 宇宙大爆炸
  type: concept
  ambiguous: yes
  about: ["the hot, dense start of the universe, about 13.8 billion years ago", "约138亿年前宇宙从极热极密状态开始的膨胀"]
  note: ["A little of the static on old televisions was the afterglow of the Big Bang.", "老电视的雪花点里，有一小部分是宇宙大爆炸的余晖。"]
speed of light:
  en: the speed of light
  zh: 光速
  type: concept
  about: ["about 300,000 kilometres a second in a vacuum", "每秒约30万公里"]
  note: ["At the speed of light, you could circle Earth seven times in a second.", "以光速飞行，一秒能绕地球七圈半。"]
speed of sound:
  en: the speed of sound
  zh: 音速
  aliases: [声速]
  type: concept
  about: ["about 340 metres a second in air", "声音传播的速度，在空气中每秒约340米"]
light year:
  en: a light year
  zh: 光年
  type: concept
  about: ["the distance light travels in a year, about 9.46 trillion kilometres", "光走一年的距离，约9.46万亿公里"]
relativity:
  zh: 相对论
  aliases: [theory of relativity]
  type: concept
  about: ["Einstein's theory of space, time and gravity", "爱因斯坦关于时空和引力的理论"]
  discoverer: [Albert Einstein]
  note: ["Satellite navigation has to allow for relativity to stay accurate.", "卫星导航得考虑相对论效应，才能定得准。"]
evolution:
  zh: 进化
  aliases: [进化论, 演化, theory of evolution]
  type: concept
  about: ["the change in living things over generations", "生物一代代发生变化的过程"]
  note: ["Evolution gave eyes to octopuses and people along separate paths.", "章鱼和人的眼睛很像，却是各自进化出来的。"]
natural selection:
  zh: 自然选择
  type: concept
  about: ["the process by which helpful inherited traits become more common", "有利的遗传特征被逐代保留下来的过程"]
  discoverer: [Charles Darwin, Alfred Russel Wallace]
photosynthesis:
  zh: 光合作用
  type: concept
  about: ["how plants use light to make sugar from water and carbon dioxide", "植物利用光把水和二氧化碳变成养分的过程"]
  note: ["About half of all photosynthesis happens in the sea.", "地球上约一半的光合作用发生在海里。"]
atom:
  en: an atom
  zh: 原子
  type: concept
  about: ["the smallest unit of a chemical element", "化学变化中的最小微粒"]
  note: ["Nearly all the mass of an atom sits in its tiny nucleus.", "原子的质量几乎全集中在小小的原子核里。"]
quantum mechanics:
  zh: 量子力学
  aliases: [quantum physics]
  type: concept
  about: ["the physics of atoms and smaller particles", "研究微观粒子的物理学理论"]
  note: ["Lasers and computer chips both rely on quantum mechanics.", "激光和芯片都离不开量子力学。"]
climate change:
  zh: 气候变化
  aliases: [global warming, 全球变暖]
  type: concept
  about: ["a long-term shift in climate, now driven mainly by burning fossil fuels", "气候的长期改变，如今主要由燃烧化石燃料引起"]
artificial intelligence:
  zh: 人工智能
  aliases: [AI]
  type: concept
  about: ["the field of making computers do tasks that seem to need thought", "让计算机完成需要智能的任务的技术"]
  note: ["Artificial intelligence got its name from a proposal written in 1955.", "人工智能这个词在1955年就提出来了。"]
rainbow:
  en: a rainbow
  zh: 彩虹
  type: concept
  about: ["an arc of colour made when raindrops bend and reflect sunlight", "阳光经水滴折射和反射形成的彩色圆弧"]
  note: ["From a plane, a rainbow can be a full circle.", "从飞机上看，彩虹可能是个完整的圆。"]
northern lights:
  en: the northern lights
  zh: 极光
  aliases: [aurora, 北极光]
  type: concept
  plural: yes
  about: ["a glow caused by charged particles striking the upper air", "带电粒子撞击高层大气产生的光"]
  note: ["The green in the northern lights comes from oxygen.", "极光的绿色来自氧原子。"]
earthquake:
  en: an earthquake
  zh: 地震
  type: concept
  about: ["a shaking of the ground as rock slips along a fault", "岩层突然错动引起的地面震动"]
volcano:
  en: a volcano
  zh: 火山
  type: concept
  about: ["an opening where molten rock reaches the surface", "岩浆喷出地表形成的山体"]
  note: ["Mars has a volcano about two and a half times as high as Everest.", "火星上有座火山，高度约是珠峰的两倍半。"]
pi:
  zh: 圆周率
  type: concept
  about: ["the ratio of a circle's circumference to its diameter, about 3.14159", "圆的周长与直径之比，约为3.14159"]
  note: ["Zu Chongzhi worked out pi to seven digits in the fifth century.", "祖冲之在五世纪就把圆周率算到了小数点后七位。"]
periodic table:
  en: the periodic table
  zh: 元素周期表
  type: concept
  about: ["a chart of the chemical elements in order", "按原子序数排列化学元素的表"]
  inventor: [Dmitri Mendeleev]
  invented: "1869"
  note: ["The first periodic table left gaps for elements not yet found.", "最初的元素周期表给还没发现的元素留了空位。"]
X-rays:
  zh: X射线
  aliases: [X-ray, X光]
  type: concept
  plural: yes
  about: ["high-energy radiation that passes through soft tissue", "一种能穿透软组织的高能电磁波"]
  discovered: "1895"
  discoverer: [Wilhelm Röntgen]
Silk Road:
  en: the Silk Road
  zh: 丝绸之路
  type: concept
  about: ["an old network of trade routes between China and the Mediterranean", "连接中国与地中海地区的古代商路"]
  note: ["The Silk Road only got its name in the 1800s.", "丝绸之路这个名字，到十九世纪才出现。"]
skin:
  zh: 皮肤
  type: concept
  about: ["the body's protective outer covering", "覆盖在身体表面的保护器官"]
telephone:
  en: the telephone
  zh: 电话
  type: invention
  about: ["a device for talking over a distance", "一种远距离通话的工具"]
  inventor: [Alexander Graham Bell]
  invented: "1876"
  note: ["Bell wanted people to answer the telephone with ahoy.", "贝尔曾建议大家接电话时喊水手的招呼语“Ahoy”。"]
light bulb:
  en: the light bulb
  zh: 电灯泡
  aliases: [lightbulb, 电灯, 灯泡]
  type: invention
  about: ["an electric lamp in a glass shell", "一种用电发光的照明工具"]
  inventor: [Thomas Edison, Joseph Swan]
  invented: "1879"
  note: ["One light bulb in a California fire station has glowed for over a century.", "美国一个消防站里有只电灯泡，亮了一百多年。"]
aeroplane:
  en: the aeroplane
  zh: 飞机
  aliases: [airplane]
  type: invention
  about: ["a powered flying machine with fixed wings", "一种有固定机翼的动力飞行器"]
  inventor: [Wright brothers]
  invented: "1903"
  origin: [United States]
  note: ["The Wrights' first aeroplane flight lasted twelve seconds.", "莱特兄弟的飞机第一次只飞了十二秒。"]
car:
  en: the car
  zh: 汽车
  aliases: [automobile]
  type: invention
  about: ["a road vehicle with its own motor", "一种自带动力的道路交通工具"]
  inventor: [Karl Benz]
  invented: "1886"
  origin: [Germany]
  note: ["The first long trip by car was made by Bertha Benz in 1888.", "第一个开汽车跑长途的人，是本茨的妻子贝尔塔。"]
paper:
  zh: 纸
  aliases: [造纸术]
  type: invention
  about: ["a thin sheet made of plant fibres", "用植物纤维制成的薄片"]
  origin: [China]
  inventor: [Cai Lun]
  inventor_in_words: ["Paper was invented in China, and Cai Lun is credited with perfecting it in AD 105.", "纸是中国人发明的，东汉的蔡伦在公元105年改进了造纸术。"]
  note: ["Cai Lun improved the making of paper around AD 105, using bark, rags and nets.", "蔡伦在公元105年前后用树皮、破布和渔网改进了造纸。"]
compass:
  en: the compass
  zh: 指南针
  type: invention
  about: ["an instrument that shows direction with a magnet", "一种利用磁性辨别方向的工具"]
  origin: [China]
  inventor_in_words: ["The compass was invented in China, though nobody knows by whom.", "指南针是中国古人发明的，具体是谁已无从考证。"]
  note: ["The Chinese word for compass means south-pointing needle.", "沈括在《梦溪笔谈》里就记下了指南针并不指向正南。"]
gunpowder:
  zh: 火药
  type: invention
  about: ["an explosive mix of saltpetre, sulphur and charcoal", "用硝石、硫黄和木炭配成的爆炸物"]
  origin: [China]
  inventor_in_words: ["Gunpowder was stumbled upon by Chinese alchemists.", "火药是中国古代的炼丹家无意中发明的。"]
  note: ["Gunpowder was stumbled on by Chinese alchemists.", "火药是炼丹家无意中发现的。"]
movable type:
  zh: 活字印刷术
  aliases: [活字印刷]
  type: invention
  about: ["a way of printing with reusable characters", "用可重复使用的单字排版的印刷方法"]
  origin: [China]
  inventor: [Bi Sheng]
printing press:
  en: the printing press
  zh: 印刷机
  type: invention
  about: ["a machine for printing pages in quantity", "一种批量印制书页的机器"]
  origin: [Germany]
  inventor: [Johannes Gutenberg]
World Wide Web:
  en: the World Wide Web
  zh: 万维网
  aliases: [WWW]
  type: invention
  about: ["the system of linked pages on the internet", "互联网上由链接相连的网页系统"]
  inventor: [Tim Berners-Lee]
  invented: "1989"
  note: ["The World Wide Web began at CERN, a physics laboratory.", "万维网诞生在欧洲的一个粒子物理实验室。"]
internet:
  en: the internet
  zh: 互联网
  aliases: [因特网]
  type: invention
  about: ["a worldwide network of computer networks", "连接全球计算机的网络"]
  origin: [United States]
  inventor_in_words: ["The internet had many inventors, but Vint Cerf and Bob Kahn designed its core protocols.", "互联网是许多人共同的成果，核心协议由文顿·瑟夫和罗伯特·卡恩设计。"]
  note: ["Most internet traffic between continents runs through undersea cables.", "跨洋的互联网数据绝大部分走的是海底光缆。"]
television:
  zh: 电视
  type: invention
  ambiguous: yes
  about: ["a system for sending moving pictures and sound", "一种传送活动图像和声音的技术"]
  inventor: [John Logie Baird, Philo Farnsworth]
dynamite:
  zh: 达纳炸药
  aliases: [炸药]
  type: invention
  about: ["an explosive used in mining and building", "一种用于采矿和工程的爆炸物"]
  inventor: [Alfred Nobel]
  invented: "1867"
instant noodles:
  zh: 方便面
  aliases: [泡面]
  type: invention
  plural: yes
  about: ["dried noodles that cook in minutes", "一种用热水一泡就能吃的面"]
  inventor: [Momofuku Ando]
  invented: "1958"
  origin: [Japan]
Apollo 11:
  zh: 阿波罗11号
  type: mission
  about: ["the 1969 mission that first landed people on the Moon", "1969年首次把人类送上月球的任务"]
  country: [United States]
  note: ["The Apollo 11 crew filled in a customs form on their return.", "阿波罗11号的宇航员回来后还填了海关申报单。"]
Sputnik 1:
  zh: 斯普特尼克1号
  aliases: [Sputnik]
  type: mission
  about: ["the first artificial satellite, launched by the Soviet Union in 1957", "苏联1957年发射的第一颗人造卫星"]
  note: ["Sputnik 1 was about the size of a beach ball.", "斯普特尼克1号只有沙滩球那么大。"]
Voyager 1:
  zh: 旅行者1号
  type: mission
  about: ["a probe launched in 1977 that has reached interstellar space", "1977年发射、已进入星际空间的探测器"]
  country: [United States]
  note: ["Voyager 1 carries a golden record of Earth's music and greetings.", "旅行者1号带着一张金唱片，里面有古琴曲《流水》。"]
International Space Station:
  en: the International Space Station
  zh: 国际空间站
  aliases: [ISS]
  type: mission
  about: ["a crewed laboratory built in orbit by many nations", "多国合建的太空实验室"]
  orbits: [Earth]
  speed: ["about 28,000 kilometres an hour", "每小时约2.8万公里"]
  note: ["The crew of the International Space Station see about 16 sunrises a day.", "在国际空间站上，一天能看到约十六次日出。"]
Hubble Space Telescope:
  en: the Hubble Space Telescope
  zh: 哈勃空间望远镜
  aliases: [Hubble, 哈勃望远镜]
  type: mission
  about: ["a telescope launched into orbit in 1990", "1990年升空的太空望远镜"]
  orbits: [Earth]
Chang'e 4:
  zh: 嫦娥四号
  type: mission
  about: ["the first probe to land softly on the Moon's far side, in 2019", "2019年首次在月球背面软着陆的探测器"]
  country: [China]
Albert Einstein:
  zh: "阿尔伯特·爱因斯坦"
  aliases: [Einstein, 爱因斯坦]
  type: scientist
  about: ["a German-born physicist", "出生于德国的物理学家"]
  born: "1879"
  died: "1955"
  birthplace: [Ulm]
  nationality: [Germany, Switzerland, United States]
  known_for: ["the theory of relativity", "相对论"]
  note: ["Albert Einstein won his Nobel Prize for work on light, not for relativity.", "爱因斯坦得诺贝尔奖靠的是光电效应，不是相对论。"]
Isaac Newton:
  zh: "艾萨克·牛顿"
  aliases: [Newton, 牛顿]
  type: scientist
  about: ["an English physicist and mathematician", "英国物理学家、数学家"]
  born: "1643"
  died: "1727"
  nationality: [United Kingdom]
  known_for: ["the laws of motion and gravity", "运动定律和万有引力定律"]
  birthplace: [Woolsthorpe, England, United Kingdom]
  birthplace_in_words: ["Isaac Newton was born in Woolsthorpe, England.", "艾萨克·牛顿出生在英格兰的伍尔斯索普。"]
  note: ["Isaac Newton ran the Royal Mint for nearly thirty years.", "牛顿还当了将近三十年的铸币厂厂长。"]
Marie Curie:
  zh: "玛丽·居里"
  aliases: [居里夫人, Curie]
  type: scientist
  about: ["a Polish-French physicist and chemist", "波兰裔法国物理学家、化学家"]
  born: "1867"
  died: "1934"
  birthplace: [Warsaw]
  nationality: [Poland, France]
  known_for: ["her work on radioactivity", "放射性研究"]
  note: ["Marie Curie won Nobel Prizes in both physics and chemistry.", "居里夫人拿过物理和化学两个诺贝尔奖。"]
Charles Darwin:
  zh: "查尔斯·达尔文"
  aliases: [Darwin, 达尔文]
  type: scientist
  about: ["an English naturalist", "英国博物学家"]
  born: "1809"
  died: "1882"
  nationality: [United Kingdom]
  known_for: ["the theory of evolution", "进化论"]
  birthplace: [Shrewsbury, England, United Kingdom]
  birthplace_in_words: ["Charles Darwin was born in Shrewsbury, England.", "查尔斯·达尔文出生在英格兰的什鲁斯伯里。"]
  note: ["Charles Darwin's last book was about earthworms.", "达尔文的最后一本书写的是蚯蚓。"]
Galileo Galilei:
  zh: 伽利略
  aliases: [Galileo]
  type: scientist
  about: ["an Italian astronomer and physicist", "意大利天文学家、物理学家"]
  born: "1564"
  died: "1642"
  birthplace: [Pisa]
  nationality: [Italy]
  known_for: ["studying the sky through a telescope", "用望远镜观测星空"]
Stephen Hawking:
  zh: "斯蒂芬·霍金"
  aliases: [Hawking, 霍金]
  type: scientist
  about: ["a British physicist", "英国物理学家"]
  born: "1942"
  died: "2018"
  birthplace: [Oxford]
  nationality: [United Kingdom]
  known_for: ["his work on black holes", "黑洞研究"]
  note: ["Stephen Hawking threw a party for time travellers and sent the invitations afterwards.", "霍金给时间旅行者办过派对，请柬是事后才发的。"]
Nikola Tesla:
  zh: "尼古拉·特斯拉"
  type: scientist
  about: ["a Serbian-American inventor", "塞尔维亚裔美国发明家"]
  born: "1856"
  died: "1943"
  nationality: [United States]
  known_for: ["his work on alternating current", "交流电技术"]
  birthplace: [Smiljan]
Thomas Edison:
  zh: "托马斯·爱迪生"
  aliases: [Edison, 爱迪生]
  type: scientist
  about: ["an American inventor", "美国发明家"]
  born: "1847"
  died: "1931"
  nationality: [United States]
  known_for: ["the phonograph and a practical light bulb", "留声机和实用电灯"]
  birthplace: [Ohio]
  note: ["Thomas Edison held 1,093 American patents.", "爱迪生在美国有1093项专利。"]
Alan Turing:
  zh: "艾伦·图灵"
  aliases: [Turing, 图灵]
  type: scientist
  about: ["a British mathematician and computing pioneer", "英国数学家、计算机科学先驱"]
  born: "1912"
  died: "1954"
  birthplace: [London]
  nationality: [United Kingdom]
  known_for: ["codebreaking and the Turing test", "破译密码和图灵测试"]
  note: ["Alan Turing was also a very fast marathon runner.", "图灵还是个马拉松高手。"]
Ada Lovelace:
  zh: "埃达·洛芙莱斯"
  type: scientist
  about: ["an English mathematician", "英国数学家"]
  born: "1815"
  died: "1852"
  birthplace: [London]
  nationality: [United Kingdom]
  known_for: ["publishing an early computer program", "发表早期的计算机程序"]
Tu Youyou:
  zh: 屠呦呦
  type: scientist
  about: ["a Chinese pharmaceutical chemist and Nobel laureate", "获得诺贝尔奖的中国药学家"]
  born: "1930"
  birthplace: [Ningbo]
  nationality: [China]
  known_for: ["discovering the malaria drug artemisinin", "发现青蒿素"]
  note: ["Tu Youyou found a vital clue in a medical text over 1,600 years old.", "屠呦呦的关键灵感来自东晋的《肘后备急方》。"]
Yuan Longping:
  zh: 袁隆平
  type: scientist
  about: ["a Chinese agricultural scientist", "中国农学家"]
  died: "2021"
  birthplace: [Beijing]
  nationality: [China]
  known_for: ["developing hybrid rice", "杂交水稻研究"]
Alexander Fleming:
  zh: "亚历山大·弗莱明"
  aliases: [弗莱明]
  type: scientist
  about: ["a Scottish bacteriologist", "英国细菌学家"]
  born: "1881"
  died: "1955"
  nationality: [United Kingdom]
  birthplace: [Scotland]
Alexander Graham Bell:
  zh: "亚历山大·贝尔"
  aliases: [Graham Bell]
  type: scientist
  about: ["a Scottish-born inventor", "出生于苏格兰的发明家"]
  born: "1847"
  died: "1922"
  birthplace: [Edinburgh]
Dmitri Mendeleev:
  zh: 门捷列夫
  aliases: [Mendeleev]
  type: scientist
  about: ["a Russian chemist", "俄国化学家"]
  born: "1834"
  died: "1907"
  nationality: [Russia]
  birthplace: [Siberia]
Tim Berners-Lee:
  zh: "蒂姆·伯纳斯-李"
  aliases: [Berners-Lee]
  type: scientist
  about: ["a British computer scientist", "英国计算机科学家"]
  born: "1955"
  birthplace: [London]
  nationality: [United Kingdom]
Alfred Nobel:
  zh: "阿尔弗雷德·诺贝尔"
  type: scientist
  about: ["a Swedish chemist who founded the Nobel Prizes", "设立诺贝尔奖的瑞典化学家"]
  born: "1833"
  died: "1896"
  nationality: [Sweden]
  birthplace: [Stockholm]
Wright brothers:
  en: the Wright brothers
  zh: 莱特兄弟
  type: scientist
  plural: yes
  about: ["American pioneers of flight", "美国的航空先驱"]
  nationality: [United States]
  note: ["The Wright brothers paid for their experiments by running a bicycle shop.", "莱特兄弟搞飞机的钱是开自行车行挣的。"]
Pierre Curie:
  zh: "皮埃尔·居里"
  type: scientist
  about: ["a French physicist who studied radioactivity with Marie Curie", "与居里夫人一同研究放射性的法国物理学家"]
  born: "1859"
  died: "1906"
  nationality: [France]
  birthplace: [Paris]
William Herschel:
  zh: "威廉·赫歇尔"
  type: scientist
  about: ["the astronomer who discovered Uranus", "发现天王星的天文学家"]
  born: "1738"
  died: "1822"
  birthplace: [Hanover, Germany]
  birthplace_in_words: ["William Herschel was born in Hanover, Germany.", "威廉·赫歇尔出生在德国的汉诺威。"]
Alfred Russel Wallace:
  zh: "阿尔弗雷德·华莱士"
  type: scientist
  about: ["a naturalist who hit on natural selection independently of Darwin", "独立提出自然选择学说的博物学家"]
  born: "1823"
  died: "1913"
  nationality: [United Kingdom]
Wilhelm Röntgen:
  zh: "威廉·伦琴"
  aliases: [Roentgen, 伦琴]
  type: scientist
  about: ["the German physicist who discovered X-rays", "发现X射线的德国物理学家"]
  born: "1845"
  died: "1923"
  nationality: [Germany]
Joseph Swan:
  zh: "约瑟夫·斯旺"
  type: scientist
  about: ["an English pioneer of the electric light bulb", "研制白炽灯的英国先驱"]
  born: "1828"
  died: "1914"
  nationality: [United Kingdom]
  birthplace: [Sunderland, England, United Kingdom]
  birthplace_in_words: ["Joseph Swan was born in Sunderland, England.", "约瑟夫·斯旺出生在英格兰的桑德兰。"]
Karl Benz:
  zh: "卡尔·本茨"
  aliases: [Carl Benz]
  type: scientist
  about: ["the German engineer who built the first practical motor car", "造出第一辆实用汽车的德国工程师"]
  born: "1844"
  died: "1929"
  nationality: [Germany]
  birthplace: [Karlsruhe, Germany]
  birthplace_in_words: ["Karl Benz was born in Karlsruhe, Germany.", "卡尔·本茨出生在德国的卡尔斯鲁厄。"]
Bi Sheng:
  zh: 毕昇
  type: scientist
  about: ["an 11th-century Chinese inventor", "北宋的发明家"]
  nationality: [China]
Johannes Gutenberg:
  zh: "约翰内斯·古腾堡"
  aliases: [Gutenberg, 古腾堡]
  type: scientist
  about: ["the craftsman who brought printing with metal type to Europe", "在欧洲开创金属活字印刷的工匠"]
  died: "1468"
  nationality: [Germany]
  birthplace: [Mainz, Germany]
  birthplace_in_words: ["Johannes Gutenberg was born in Mainz, Germany.", "约翰内斯·古腾堡出生在德国的美因茨。"]
John Logie Baird:
  zh: "约翰·贝尔德"
  type: scientist
  about: ["a Scottish pioneer of television", "来自苏格兰的电视先驱"]
  born: "1888"
  died: "1946"
  nationality: [United Kingdom]
  birthplace: [Helensburgh, Scotland, United Kingdom]
  birthplace_in_words: ["John Logie Baird was born in Helensburgh, Scotland.", "约翰·贝尔德出生在苏格兰的海伦斯堡。"]
Philo Farnsworth:
  zh: "菲洛·法恩斯沃思"
  type: scientist
  about: ["an American pioneer of electronic television", "研制电子电视的美国发明家"]
  born: "1906"
  died: "1971"
  nationality: [United States]
  birthplace: [Utah]
Momofuku Ando:
  zh: 安藤百福
  type: scientist
  about: ["the inventor of instant noodles and founder of Nissin", "方便面的发明者、日清食品的创始人"]
  born: "1910"
  died: "2007"
  nationality: [Japan]
Confucius:
  zh: 孔子
  type: figure
  about: ["a Chinese teacher and philosopher", "春秋时期的思想家、教育家"]
  born: "551 BC"
  died: "479 BC"
  birthplace: [Qufu]
  nationality: [China]
  known_for: ["his teachings on kindness and good conduct", "创立儒家学说"]
  note: ["The family tree of Confucius has been kept for about 80 generations.", "孔子的家谱已经续了八十代左右。"]
Qin Shi Huang:
  zh: 秦始皇
  aliases: [嬴政]
  type: figure
  about: ["the first emperor of a united China", "中国历史上第一位皇帝"]
  born: "259 BC"
  died: "210 BC"
  nationality: [China]
  known_for: ["unifying China and its writing", "统一六国和文字"]
  birthplace: [Handan, Hebei, China]
  birthplace_in_words: ["Qin Shi Huang was born in Handan, Hebei, China.", "秦始皇出生在河北的邯郸。"]
  note: ["Qin Shi Huang even standardised the width of cart axles.", "秦始皇连车轮的间距都统一了。"]
Wu Zetian:
  zh: 武则天
  type: figure
  about: ["the only woman to rule China as emperor in her own name", "中国历史上唯一公认的女皇帝"]
  born: "624"
  died: "705"
  nationality: [China]
Zheng He:
  zh: 郑和
  type: figure
  about: ["a Ming dynasty admiral", "明代航海家"]
  born: "1371"
  died: "1433"
  nationality: [China]
  known_for: ["seven great sea voyages", "七下西洋"]
  birthplace: [Yunnan]
Napoleon:
  zh: 拿破仑
  aliases: [Napoleon Bonaparte]
  type: figure
  about: ["a French general and emperor", "法国军事家、皇帝"]
  born: "1769"
  died: "1821"
  nationality: [France]
  birthplace: [Ajaccio, France]
  birthplace_in_words: ["Napoleon was born in Ajaccio, France.", "拿破仑出生在法国的阿雅克肖。"]
  known_for: ["conquering much of Europe and losing at Waterloo", "征战欧洲和《拿破仑法典》"]
  note: ["Napoleon was of about average height for his time.", "拿破仑其实不矮，在当时算中等身材。"]
Cleopatra:
  zh: 克娄巴特拉
  aliases: [埃及艳后]
  type: figure
  about: ["the last queen of Ptolemaic Egypt", "埃及托勒密王朝的末代女王"]
  born: "69 BC"
  died: "30 BC"
  nationality: [Egypt]
  birthplace: [Alexandria]
  note: ["Cleopatra lived closer in time to us than to the building of the Great Pyramid.", "克娄巴特拉离我们的年代，比离胡夫金字塔建成还近。"]
Julius Caesar:
  zh: "尤利乌斯·恺撒"
  aliases: [恺撒, 凯撒]
  type: figure
  about: ["a Roman general and statesman", "古罗马的统帅和政治家"]
  born: "100 BC"
  died: "44 BC"
  birthplace: [Rome]
  note: ["July is named after Julius Caesar.", "英语里的七月就是以恺撒的名字命名的。"]
Aristotle:
  zh: 亚里士多德
  type: figure
  about: ["an ancient Greek philosopher", "古希腊哲学家"]
  born: "384 BC"
  died: "322 BC"
  nationality: [Greece]
  birthplace: [Stagira, Greece]
  birthplace_in_words: ["Aristotle was born in Stagira, Greece.", "亚里士多德出生在希腊的斯塔基拉。"]
  note: ["Aristotle was tutor to Alexander the Great.", "亚里士多德当过亚历山大大帝的老师。"]
George Washington:
  zh: "乔治·华盛顿"
  type: figure
  about: ["the first president of the United States", "美国第一任总统"]
  born: "1732"
  died: "1799"
  nationality: [United States]
  birthplace: [Virginia]
  note: ["George Washington never lived in the White House.", "乔治·华盛顿从没住过白宫。"]
Abraham Lincoln:
  zh: "亚伯拉罕·林肯"
  aliases: [林肯]
  type: figure
  about: ["the 16th president of the United States", "美国第十六任总统"]
  born: "1809"
  died: "1865"
  nationality: [United States]
  known_for: ["preserving the Union and helping to end slavery", "维护联邦统一和推动废奴"]
  birthplace: [Kentucky]
Mahatma Gandhi:
  zh: 圣雄甘地
  aliases: [Gandhi, 甘地]
  type: figure
  about: ["a leader of India's independence movement", "印度独立运动的领袖"]
  born: "1869"
  died: "1948"
  nationality: [India]
  known_for: ["non-violent resistance", "非暴力抵抗"]
  birthplace: [Porbandar, India]
  birthplace_in_words: ["Mahatma Gandhi was born in Porbandar, India.", "圣雄甘地出生在印度的波尔班达尔。"]
Nelson Mandela:
  zh: "纳尔逊·曼德拉"
  aliases: [Mandela, 曼德拉]
  type: figure
  about: ["South Africa's first Black president", "南非第一位黑人总统"]
  born: "1918"
  died: "2013"
  nationality: [South Africa]
  known_for: ["his struggle against apartheid", "反对种族隔离"]
  birthplace: [Mvezo, South Africa]
  birthplace_in_words: ["Nelson Mandela was born in Mvezo, South Africa.", "纳尔逊·曼德拉出生在南非的姆维佐。"]
Neil Armstrong:
  zh: "尼尔·阿姆斯特朗"
  aliases: [阿姆斯特朗]
  type: figure
  about: ["the first person to walk on the Moon", "第一个踏上月球的人"]
  born: "1930"
  died: "2012"
  nationality: [United States]
  birthplace: [Wapakoneta, Ohio, United States]
  birthplace_in_words: ["Neil Armstrong was born in Wapakoneta, Ohio.", "尼尔·阿姆斯特朗出生在俄亥俄州的沃帕科内塔。"]
Yuri Gagarin:
  zh: "尤里·加加林"
  aliases: [Gagarin, 加加林]
  type: figure
  about: ["a Soviet pilot who in 1961 became the first person in space", "1961年第一个进入太空的苏联航天员"]
  born: "1934"
  died: "1968"
  birthplace: [Klushino, Russia]
  birthplace_in_words: ["Yuri Gagarin was born in Klushino, Russia.", "尤里·加加林出生在俄罗斯的克卢希诺。"]
  note: ["Yuri Gagarin's whole flight lasted under two hours.", "加加林的那次太空飞行还不到两个小时。"]
Valentina Tereshkova:
  zh: "瓦莲京娜·捷列什科娃"
  aliases: [Tereshkova]
  type: figure
  about: ["the first woman in space", "第一位进入太空的女性"]
  born: "1937"
  nationality: [Russia]
Yang Liwei:
  zh: 杨利伟
  type: figure
  about: ["China's first astronaut, who flew in 2003", "2003年飞上太空的中国首位航天员"]
  born: "1965"
  nationality: [China]
  birthplace: [Liaoning]
Edmund Hillary:
  zh: "埃德蒙·希拉里"
  type: figure
  about: ["a New Zealand mountaineer", "新西兰登山家"]
  born: "1919"
  died: "2008"
  nationality: [New Zealand]
  birthplace: [Auckland]
Tenzing Norgay:
  zh: "丹增·诺尔盖"
  type: figure
  about: ["a Sherpa mountaineer", "夏尔巴登山家"]
  died: "1986"
Roald Amundsen:
  zh: "罗阿尔·阿蒙森"
  aliases: [Amundsen, 阿蒙森]
  type: figure
  about: ["a Norwegian polar explorer", "挪威极地探险家"]
  born: "1872"
  died: "1928"
  nationality: [Norway]
Steve Jobs:
  zh: "史蒂夫·乔布斯"
  aliases: [乔布斯]
  type: figure
  about: ["a co-founder of Apple", "苹果公司的联合创始人"]
  born: "1955"
  died: "2011"
  birthplace: [San Francisco]
  nationality: [United States]
Bill Gates:
  zh: "比尔·盖茨"
  aliases: [盖茨]
  type: figure
  about: ["a co-founder of Microsoft", "微软的联合创始人"]
  born: "1955"
  nationality: [United States]
  birthplace: [Seattle]
Steve Wozniak:
  zh: "史蒂夫·沃兹尼亚克"
  aliases: [Wozniak]
  type: figure
  about: ["the engineer who designed Apple's first computers", "设计出最早几款苹果电脑的工程师"]
  born: "1950"
  nationality: [United States]
  birthplace: [San Jose (California)]
Ronald Wayne:
  zh: "罗纳德·韦恩"
  type: figure
  about: ["the little-known third founder of Apple", "苹果公司鲜为人知的第三位创始人"]
  nationality: [United States]
Paul Allen:
  zh: "保罗·艾伦"
  type: figure
  about: ["the co-founder of Microsoft", "微软的联合创始人"]
  born: "1953"
  died: "2018"
  nationality: [United States]
  birthplace: [Seattle]
Larry Page:
  zh: "拉里·佩奇"
  type: figure
  about: ["a computer scientist who co-founded Google", "参与创办谷歌的计算机科学家"]
  born: "1973"
  nationality: [United States]
  birthplace: [Michigan]
Sergey Brin:
  zh: "谢尔盖·布林"
  type: figure
  about: ["one of the two founders of Google", "谷歌的两位创始人之一"]
  born: "1973"
  nationality: [United States]
  birthplace: [Moscow]
Jack Ma:
  zh: 马云
  type: figure
  about: ["a co-founder of Alibaba", "阿里巴巴的主要创始人"]
  born: "1964"
  birthplace: [Hangzhou]
  nationality: [China]
Ren Zhengfei:
  zh: 任正非
  type: figure
  about: ["the founder of Huawei", "华为的创始人"]
  born: "1944"
  nationality: [China]
  birthplace: [Guizhou]
Ingvar Kamprad:
  zh: "英格瓦·坎普拉德"
  type: figure
  about: ["the Swedish founder of IKEA", "创办宜家的瑞典企业家"]
  born: "1926"
  died: "2018"
  nationality: [Sweden]
Apple (company):
  zh: 苹果公司
  aliases: [Apple Inc]
  type: company
  ambiguous: yes
  about: ["the American company behind the iPhone and the Mac", "生产iPhone和Mac的美国科技公司"]
  country: [United States]
  founded: "1976"
  founder: [Steve Jobs, Steve Wozniak, Ronald Wayne]
  note: ["Apple's first logo showed Isaac Newton under a tree.", "苹果公司最早的标志画的是树下的牛顿。"]
Microsoft:
  zh: 微软
  type: company
  about: ["the American company behind Windows", "开发Windows的美国科技公司"]
  country: [United States]
  founded: "1975"
  founder: [Bill Gates, Paul Allen]
Google:
  zh: 谷歌
  type: company
  ambiguous: yes
  about: ["an American company best known for web search", "一家以搜索引擎起家的美国公司"]
  country: [United States]
  founded: "1998"
  founder: [Larry Page, Sergey Brin]
  note: ["Google's name is a play on googol, a one followed by a hundred zeros.", "谷歌的英文名来自googol，也就是1后面跟一百个0。"]
Alibaba:
  zh: 阿里巴巴
  type: company
  about: ["a Chinese online shopping and technology company", "一家以电商起家的中国科技公司"]
  country: [China]
  located_in: [Hangzhou]
  founded: "1999"
  founder: [Jack Ma]
Huawei:
  zh: 华为
  type: company
  about: ["a Chinese maker of phones and network equipment", "一家生产通信设备和手机的中国公司"]
  country: [China]
  located_in: [Shenzhen]
  founded: "1987"
  founder: [Ren Zhengfei]
IKEA:
  zh: 宜家
  type: company
  about: ["a furniture retailer founded in Sweden", "一家创立于瑞典的家居零售商"]
  country: [Sweden]
  founded: "1943"
  founder: [Ingvar Kamprad]
Ulm:
  zh: 乌尔姆
  type: city
  country: [Germany]
Warsaw:
  zh: 华沙
  type: city
  country: [Poland]
Oxford:
  zh: 牛津
  type: city
  country: [United Kingdom]
Ningbo:
  zh: 宁波
  type: city
  country: [China]
  located_in: [Zhejiang]
Qufu:
  zh: 曲阜
  type: city
  country: [China]
  located_in: [Shandong]
