# Superlatives and firsts, with their holders, for the starter graph; model-written.
highest mountain:
  en: the highest mountain in the world
  zh: 世界上最高的山
  aliases: [tallest mountain, highest peak, 最高的山, 最高峰, 最高的山峰, 第一高峰]
  type: title
  holder: [Mount Everest]
second highest mountain:
  en: the second highest mountain in the world
  zh: 世界第二高峰
  aliases: [second tallest mountain, 第二高峰, 第二高的山]
  type: title
  holder: [K2]
highest mountain in Africa:
  en: the highest mountain in Africa
  zh: 非洲最高的山
  aliases: [tallest mountain in Africa, 非洲最高峰]
  type: title
  holder: [Mount Kilimanjaro]
highest mountain in Japan:
  en: the highest mountain in Japan
  zh: 日本最高的山
  aliases: [tallest mountain in Japan, 日本最高峰]
  type: title
  holder: [Mount Fuji]
longest river:
  en: the longest river in the world
  zh: 世界上最长的河
  aliases: [最长的河, 最长的河流, 第一长河]
  type: title
  holder: [Nile]
longest river in China:
  en: the longest river in China
  zh: 中国最长的河
  aliases: [China's longest river, 中国最长的河流, 中国第一长河]
  type: title
  holder: [Yangtze]
longest river in Asia:
  en: the longest river in Asia
  zh: 亚洲最长的河
  aliases: [亚洲最长的河流]
  type: title
  holder: [Yangtze]
longest river in Europe:
  en: the longest river in Europe
  zh: 欧洲最长的河
  aliases: [欧洲最长的河流]
  type: title
  holder: [Volga]
largest ocean:
  en: the largest ocean
  zh: 世界上最大的海洋
  aliases: [biggest ocean, 最大的海洋, 最大的洋, 最大的大洋]
  type: title
  holder: [Pacific Ocean]
smallest ocean:
  en: the smallest ocean
  zh: 世界上最小的大洋
  aliases: [最小的大洋, 最小的海洋, 最小的洋]
  type: title
  holder: [Arctic Ocean]
deepest place in the ocean:
  en: the deepest place in the ocean
  zh: 海洋最深的地方
  aliases: [deepest part of the ocean, deepest point in the ocean, deepest trench, 最深的海沟, 海洋最深处]
  type: title
  holder: [Mariana Trench]
largest lake:
  en: the largest lake in the world
  zh: 世界上最大的湖
  aliases: [biggest lake, 最大的湖, 最大的湖泊]
  type: title
  holder: [Caspian Sea]
deepest lake:
  en: the deepest lake in the world
  zh: 世界上最深的湖
  aliases: [最深的湖, 最深的湖泊]
  type: title
  holder: [Lake Baikal]
largest hot desert:
  en: the largest hot desert in the world
  zh: 世界上最大的沙漠
  aliases: [largest desert, biggest desert, 最大的沙漠]
  type: title
  holder: [Sahara]
  note: ["The Sahara is the largest hot desert, but Antarctica, a polar desert, is bigger.", "撒哈拉是世界上最大的沙漠，不过算上极地荒漠，南极洲更大。"]
largest island:
  en: the largest island in the world
  zh: 世界上最大的岛
  aliases: [biggest island, 最大的岛, 最大的岛屿]
  type: title
  holder: [Greenland]
highest waterfall:
  en: the highest uninterrupted waterfall in the world
  zh: 世界上落差最大的瀑布
  aliases: [tallest waterfall, 最高的瀑布, 落差最大的瀑布]
  type: title
  holder: [Angel Falls]
largest country:
  en: the largest country in the world by area
  zh: 世界上面积最大的国家
  aliases: [biggest country, 最大的国家, 面积最大的国家]
  type: title
  holder: [Russia]
second largest country:
  en: the second largest country by total area
  zh: 世界上面积第二大的国家
  aliases: [second biggest country, 第二大的国家, 面积第二大的国家]
  type: title
  holder: [Canada]
smallest country:
  en: the smallest country in the world
  zh: 世界上最小的国家
  aliases: [tiniest country, 最小的国家, 面积最小的国家]
  type: title
  holder: [Vatican City]
most populous country:
  en: the most populous country in the world
  zh: 世界上人口最多的国家
  aliases: [most populated country, country with the most people, country has the most people, largest country by population, 人口最多的国家, 国家人口最多]
  type: title
  holder: [India]
largest continent:
  en: the largest continent
  zh: 面积最大的大洲
  aliases: [biggest continent, 最大的洲, 最大的大洲]
  type: title
  holder: [Asia]
smallest continent:
  en: the smallest continent
  zh: 面积最小的大洲
  aliases: [最小的洲, 最小的大洲]
  type: title
  holder: [Oceania]
coldest continent:
  en: the coldest continent
  zh: 最冷的大洲
  aliases: [coldest place on Earth, 最冷的洲, 最冷的地方]
  type: title
  holder: [Antarctica]
tallest building:
  en: the world's tallest building as of 2025
  zh: 世界上最高的建筑
  aliases: [highest building, tallest skyscraper, 最高的建筑, 最高的楼, 第一高楼]
  type: title
  holder: [Burj Khalifa]
largest animal:
  en: the largest animal in the world
  zh: 世界上最大的动物
  aliases: [biggest animal, heaviest animal, largest mammal, biggest mammal, 最大的动物, 最重的动物, 最大的哺乳动物]
  type: title
  holder: [blue whale]
largest land animal:
  en: the largest land animal
  zh: 陆地上最大的动物
  aliases: [biggest land animal, heaviest land animal, 最大的陆地动物]
  type: title
  holder: [African elephant]
tallest animal:
  en: the tallest animal in the world
  zh: 世界上最高的动物
  aliases: [最高的动物]
  type: title
  holder: [giraffe]
fastest land animal:
  en: the fastest land animal
  zh: 陆地上跑得最快的动物
  aliases: [fastest animal on land, fastest runner in the animal kingdom, 跑得最快的动物, 最快的陆地动物]
  type: title
  holder: [cheetah]
fastest animal:
  en: the fastest animal in the world
  zh: 世界上速度最快的动物
  aliases: [fastest bird, 最快的动物, 最快的鸟, 飞得最快的鸟]
  type: title
  holder: [peregrine falcon]
largest bird:
  en: the largest living bird
  zh: 世界上最大的鸟
  aliases: [biggest bird, 最大的鸟]
  type: title
  holder: [ostrich]
smallest bird:
  en: the smallest bird in the world
  zh: 世界上最小的鸟
  aliases: [最小的鸟]
  type: title
  holder: [bee hummingbird]
largest fish:
  en: the largest living fish
  zh: 世界上最大的鱼
  aliases: [biggest fish, largest shark, biggest shark, 最大的鱼, 最大的鲨鱼]
  type: title
  holder: [whale shark]
largest cat:
  en: the largest species of cat
  zh: 最大的猫科动物
  aliases: [biggest cat]
  type: title
  holder: [tiger]
largest planet:
  en: the largest planet in the Solar System
  zh: 太阳系最大的行星
  aliases: [biggest planet, 最大的行星]
  type: title
  holder: [Jupiter]
smallest planet:
  en: the smallest planet in the Solar System
  zh: 太阳系最小的行星
  aliases: [最小的行星]
  type: title
  holder: [Mercury (planet)]
hottest planet:
  en: the hottest planet in the Solar System
  zh: 太阳系最热的行星
  aliases: [最热的行星]
  type: title
  holder: [Venus]
closest planet to the Sun:
  en: the closest planet to the Sun
  zh: 离太阳最近的行星
  aliases: [nearest planet to the Sun, planet closest to the Sun, planet is closest to the Sun, 距离太阳最近的行星]
  type: title
  holder: [Mercury (planet)]
furthest planet from the Sun:
  en: the furthest planet from the Sun
  zh: 离太阳最远的行星
  aliases: [farthest planet, furthest planet, planet is furthest from the Sun, 最远的行星]
  type: title
  holder: [Neptune]
nearest star to the Sun:
  en: the nearest star to the Sun
  zh: 离太阳最近的恒星
  aliases: [nearest star, closest star, 最近的恒星]
  type: title
  holder: [Proxima Centauri]
brightest star in the night sky:
  en: the brightest star in the night sky
  zh: 夜空中最亮的恒星
  aliases: [brightest star, 最亮的恒星, 最亮的星星]
  type: title
  holder: [Sirius]
lightest element:
  en: the lightest element
  zh: 最轻的元素
  aliases: [first element in the periodic table]
  type: title
  holder: [hydrogen]
hardest natural substance:
  en: the hardest natural substance
  zh: 最硬的天然物质
  aliases: [hardest mineral, hardest natural material, 最硬的物质, 最硬的矿物]
  type: title
  holder: [diamond]
largest organ:
  en: the largest organ of the human body
  zh: 人体最大的器官
  aliases: [biggest organ, 最大的器官]
  type: title
  holder: [skin]
first person on the Moon:
  en: the first person on the Moon
  zh: 第一个登上月球的人
  aliases: [first man on the Moon, first person to walk on the Moon, first man to walk on the Moon, 第一个登月的人, 登月第一人]
  type: title
  holder: [Neil Armstrong]
first person in space:
  en: the first person in space
  zh: 第一个进入太空的人
  aliases: [first man in space, first human in space, 第一个上太空的人]
  type: title
  holder: [Yuri Gagarin]
first woman in space:
  en: the first woman in space
  zh: 第一位进入太空的女性
  aliases: [第一位女航天员, 第一个女宇航员]
  type: title
  holder: [Valentina Tereshkova]
first Chinese astronaut:
  en: the first Chinese astronaut
  zh: 中国第一位进入太空的航天员
  aliases: [China's first astronaut, 中国第一位航天员, 中国第一个上太空的人]
  type: title
  holder: [Yang Liwei]
first artificial satellite:
  en: the first artificial satellite
  zh: 第一颗人造卫星
  aliases: [first satellite]
  type: title
  holder: [Sputnik 1]
first people to climb Everest:
  en: the first people to climb Everest
  zh: 最早登顶珠峰的人
  aliases: [first person to climb Everest, first to climb Everest, first person to climb Mount Everest, 第一个登上珠峰的人]
  type: title
  plural: yes
  holder: [Edmund Hillary, Tenzing Norgay]
first to reach the South Pole:
  en: the leader of the first party to reach the South Pole
  zh: 第一支到达南极点的探险队的队长
  aliases: [first person to reach the South Pole, 第一个到达南极点的人]
  type: title
  holder: [Roald Amundsen]
first president of the United States:
  en: the first president of the United States
  zh: 美国第一任总统
  aliases: [first US president, first American president, 美国首任总统]
  type: title
  holder: [George Washington]
first emperor of China:
  en: the first emperor of China
  zh: 中国第一位皇帝
  aliases: [first Chinese emperor, 中国第一个皇帝, 第一个皇帝]
  type: title
  holder: [Qin Shi Huang]
