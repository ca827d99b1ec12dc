# Cities, countries, landmarks, museums and natural features, for the starter graph; model-written.
Paris:
  zh: 巴黎
  type: city
  about: ["the capital of France, on the Seine", "塞纳河畔的法国首都"]
  country: [France]
  known_for: ["art, cafés and the Eiffel Tower", "艺术、咖啡馆和埃菲尔铁塔"]
  note: ["The oldest bridge in Paris is called the Pont Neuf, or New Bridge.", "巴黎现存最老的桥，名字偏偏叫“新桥”。"]
London:
  zh: 伦敦
  type: city
  about: ["the capital of the United Kingdom", "英国的首都"]
  country: [United Kingdom]
  known_for: ["museums, theatres and red buses", "博物馆、剧院和红色双层巴士"]
  note: ["London opened the world's first underground railway in 1863.", "伦敦在1863年开通了世界上第一条地铁。"]
New York City:
  zh: 纽约
  aliases: [New York, NYC]
  type: city
  about: ["the largest city in the United States", "美国最大的城市"]
  country: [United States]
  known_for: ["skyscrapers, Broadway and Central Park", "摩天大楼、百老汇和中央公园"]
  located_in: [New York (state)]
  note: ["New York City was once called New Amsterdam.", "纽约以前叫新阿姆斯特丹。"]
Tokyo:
  zh: 东京
  type: city
  about: ["the capital of Japan", "日本的首都"]
  country: [Japan]
  known_for: ["food, neon streets and punctual trains", "美食、霓虹街景和准点的电车"]
  note: ["Tokyo was called Edo until 1868.", "东京在1868年以前叫江户。"]
Beijing:
  zh: 北京
  aliases: [Peking]
  type: city
  about: ["the capital of China", "中国的首都"]
  country: [China]
  known_for: ["the Forbidden City, old lanes and roast duck", "故宫、胡同和烤鸭"]
  note: ["Beijing was the first city to host both the Summer and Winter Olympics.", "北京是第一座既办过夏奥会又办过冬奥会的城市。"]
Shanghai:
  zh: 上海
  type: city
  about: ["a huge port city in eastern China", "中国东部的国际大都市"]
  country: [China]
  known_for: ["the Bund, its skyline and soup dumplings", "外滩、天际线和小笼包"]
  note: ["Shanghai has a train to the airport that floats on magnets.", "上海的简称“沪”，原本是一种捕鱼的竹栅。"]
Rome:
  zh: 罗马
  type: city
  about: ["the capital of Italy", "意大利的首都"]
  country: [Italy]
  known_for: ["ancient ruins, fountains and pasta", "古迹、喷泉和意面"]
  note: ["Rome has a whole country inside it: Vatican City.", "罗马城里还装着一个国家，梵蒂冈。"]
Hong Kong:
  zh: 香港
  type: city
  about: ["a harbour city and special administrative region of China", "中国南部的特别行政区"]
  country: [China]
  known_for: ["its harbour, skyline and dim sum", "维多利亚港、夜景和茶餐厅"]
  note: ["About 40 per cent of Hong Kong is country park.", "香港约四成的土地是郊野公园。"]
Barcelona:
  zh: 巴塞罗那
  type: city
  about: ["a Mediterranean city and the capital of Catalonia", "西班牙加泰罗尼亚的首府"]
  country: [Spain]
  known_for: ["Gaudí's buildings, beaches and football", "高迪的建筑、海滩和足球"]
  note: ["Many of Barcelona's blocks have their corners cut off, making octagons.", "巴塞罗那很多街区切掉了四个角，从空中看是八边形。"]
Madrid:
  zh: 马德里
  type: city
  about: ["the capital of Spain", "西班牙的首都"]
  country: [Spain]
  known_for: ["art museums, tapas and late nights", "美术馆、小吃和夜生活"]
  note: ["Madrid's emblem is a bear reaching into a strawberry tree.", "马德里的市徽是一只扒着树的熊。"]
Lisbon:
  zh: 里斯本
  type: city
  about: ["the hilly capital of Portugal", "葡萄牙的首都"]
  country: [Portugal]
  known_for: ["yellow trams, tiles and custard tarts", "黄色电车、瓷砖和蛋挞"]
  note: ["Lisbon has a bookshop that dates from 1732.", "里斯本有家书店，1732年就开张了。"]
Amsterdam:
  zh: 阿姆斯特丹
  type: city
  about: ["the capital of the Netherlands", "荷兰的首都"]
  country: [Netherlands]
  known_for: ["canals, bicycles and museums", "运河、自行车和博物馆"]
  note: ["Old Amsterdam stands on millions of wooden piles.", "阿姆斯特丹的老城建在数百万根木桩上。"]
Berlin:
  zh: 柏林
  type: city
  about: ["the capital of Germany", "德国的首都"]
  country: [Germany]
  known_for: ["history, art and nightlife", "历史、艺术和夜生活"]
  note: ["Berlin has more bridges than Venice.", "柏林的桥比威尼斯还多。"]
Venice:
  zh: 威尼斯
  type: city
  about: ["an Italian city built on a lagoon", "建在潟湖上的意大利水城"]
  country: [Italy]
  known_for: ["canals, gondolas and carnival masks", "运河、贡多拉和狂欢节面具"]
  note: ["In Venice, even the ambulances are boats.", "在威尼斯，连救护车都是船。"]
Florence:
  zh: 佛罗伦萨
  type: city
  ambiguous: yes
  about: ["the capital of Tuscany", "意大利托斯卡纳的首府"]
  country: [Italy]
  known_for: ["Renaissance art and its cathedral dome", "文艺复兴艺术和大教堂穹顶"]
  note: ["The piano was invented in Florence around 1700.", "钢琴是1700年前后在佛罗伦萨发明的。"]
Vienna:
  zh: 维也纳
  type: city
  about: ["the capital of Austria", "奥地利的首都"]
  country: [Austria]
  known_for: ["classical music, palaces and coffee houses", "古典音乐、宫殿和咖啡馆"]
  note: ["Vienna has the oldest zoo still open, founded in 1752.", "维也纳有世界上现存最老的动物园，建于1752年。"]
Prague:
  zh: 布拉格
  type: city
  about: ["the capital of Czechia", "捷克的首都"]
  country: [Czechia]
  known_for: ["its castle, Charles Bridge and beer", "城堡、查理大桥和啤酒"]
  note: ["Prague's astronomical clock dates from 1410 and still runs.", "布拉格的天文钟造于1410年，现在还在走。"]
Budapest:
  zh: 布达佩斯
  type: city
  about: ["the capital of Hungary, on the Danube", "多瑙河畔的匈牙利首都"]
  country: [Hungary]
  known_for: ["thermal baths and river views", "温泉浴场和河岸夜景"]
  note: ["Budapest was formed in 1873 from Buda, Pest and Óbuda.", "布达佩斯是1873年由布达、佩斯和老布达合并而成的。"]
Athens:
  zh: 雅典
  type: city
  about: ["the capital of Greece", "希腊的首都"]
  country: [Greece]
  known_for: ["the Acropolis and ancient philosophy", "卫城和古代哲学"]
  note: ["Athens has an Olympic stadium built entirely of marble.", "雅典有一座全用大理石建的体育场。"]
Istanbul:
  zh: 伊斯坦布尔
  type: city
  about: ["the largest city in Turkey", "土耳其最大的城市"]
  country: [Turkey]
  known_for: ["mosques, bazaars and the Bosphorus", "清真寺、集市和海峡风光"]
  note: ["In Istanbul, people commute between Europe and Asia by ferry.", "在伊斯坦布尔，很多人每天坐渡轮跨洲上班。"]
Edinburgh:
  zh: 爱丁堡
  type: city
  about: ["the capital of Scotland", "苏格兰的首府"]
  country: [United Kingdom]
  known_for: ["its castle and summer festivals", "城堡和夏季艺术节"]
  note: ["Edinburgh's castle sits on an extinct volcano.", "爱丁堡的城堡建在一座死火山上。"]
Dublin:
  zh: 都柏林
  type: city
  about: ["the capital of Ireland", "爱尔兰的首都"]
  country: [Ireland]
  known_for: ["pubs, writers and live music", "酒馆、作家和现场音乐"]
  note: ["The name Dublin comes from the Irish for black pool.", "都柏林在爱尔兰语里的本意是“黑色的水潭”。"]
Copenhagen:
  zh: 哥本哈根
  type: city
  about: ["the capital of Denmark", "丹麦的首都"]
  country: [Denmark]
  known_for: ["cycling, design and the Little Mermaid", "自行车、设计和小美人鱼像"]
  note: ["Copenhagen has a ski slope on the roof of a power plant.", "哥本哈根有条滑雪道，修在发电厂的屋顶上。"]
Moscow:
  zh: 莫斯科
  type: city
  about: ["the capital of Russia", "俄罗斯的首都"]
  country: [Russia]
  known_for: ["Red Square, the Kremlin and ballet", "红场、克里姆林宫和芭蕾"]
  note: ["Some of Moscow's metro stations have chandeliers and mosaics.", "莫斯科有些地铁站挂着吊灯，像宫殿一样。"]
Dubai:
  zh: 迪拜
  type: city
  about: ["the largest city in the United Arab Emirates", "阿联酋最大的城市"]
  country: [United Arab Emirates]
  known_for: ["skyscrapers, shopping and artificial islands", "摩天楼、购物和人工岛"]
  note: ["Dubai once made its living from pearl diving.", "迪拜早年是靠采珍珠为生的。"]
Bangkok:
  zh: 曼谷
  type: city
  about: ["the capital of Thailand", "泰国的首都"]
  country: [Thailand]
  known_for: ["temples, markets and street food", "寺庙、夜市和街头小吃"]
  note: ["Bangkok's full ceremonial name runs to over 160 letters.", "曼谷的全名用拉丁字母写，有一百六十多个字母。"]
Seoul:
  zh: 首尔
  type: city
  about: ["the capital of South Korea", "韩国的首都"]
  country: [South Korea]
  known_for: ["palaces, pop culture and barbecue", "宫殿、流行文化和烤肉"]
  note: ["The name Seoul comes from a Korean word for capital.", "首尔在韩语里本来就是“首都”的意思。"]
Kyoto:
  zh: 京都
  type: city
  about: ["the old imperial capital of Japan", "日本的千年古都"]
  country: [Japan]
  known_for: ["temples, gardens and tea houses", "寺庙、庭园和茶室"]
  note: ["Kyoto's street grid was modelled on Chang'an, in Tang China.", "京都的棋盘式街道是仿照唐代长安建的。"]
Osaka:
  zh: 大阪
  type: city
  about: ["a lively port city in western Japan", "日本关西的港口大城"]
  country: [Japan]
  known_for: ["street food, comedy and its castle", "小吃、搞笑艺人和大阪城"]
  note: ["Osaka is nicknamed the nation's kitchen.", "大阪有个外号，叫“天下的厨房”。"]
Xi'an:
  zh: 西安
  aliases: [Xian]
  type: city
  about: ["an ancient Chinese capital in Shaanxi", "陕西省会，也是著名的古都"]
  country: [China]
  known_for: ["the Terracotta Army, city walls and noodles", "兵马俑、城墙和面食"]
  note: ["You can cycle nearly 14 kilometres around the top of Xi'an's city wall.", "西安的城墙一圈将近十四公里，可以在上面骑车。"]
Chengdu:
  zh: 成都
  type: city
  about: ["the capital of Sichuan", "四川的省会"]
  country: [China]
  known_for: ["pandas, teahouses and spicy food", "熊猫、茶馆和川菜"]
  aliases: [成都市]
  located_in: [Sichuan]
  note: ["Chengdu issued the world's first paper money about a thousand years ago.", "世界上最早的纸币交子，就诞生在成都。"]
Hangzhou:
  zh: 杭州
  type: city
  about: ["the capital of Zhejiang", "浙江的省会"]
  country: [China]
  known_for: ["West Lake, silk and Longjing tea", "西湖、丝绸和龙井茶"]
  note: ["A view of Hangzhou's West Lake appears on the one-yuan note.", "一元纸币背面印的，就是杭州的三潭印月。"]
Guangzhou:
  zh: 广州
  type: city
  about: ["the capital of Guangdong", "广东的省会"]
  country: [China]
  known_for: ["dim sum, trade and the Canton Tower", "早茶、商贸和广州塔"]
  aliases: [广州市]
  located_in: [Guangdong]
  note: ["Guangzhou is called the City of Rams, after a legend of five immortals.", "广州叫羊城，源自五位仙人骑羊送稻穗的传说。"]
Shenzhen:
  zh: 深圳
  type: city
  about: ["a young city next to Hong Kong", "一座毗邻香港的年轻城市"]
  country: [China]
  known_for: ["technology and rapid growth", "科技产业和发展速度"]
  located_in: [Guangdong]
  note: ["Shenzhen became a special economic zone in 1980 and now has over 17 million people.", "深圳1980年才设立经济特区，如今人口超过一千七百万。"]
Chongqing:
  zh: 重庆
  type: city
  about: ["a mountain city on the Yangtze", "长江上游的一座山城"]
  country: [China]
  known_for: ["hotpot, steep streets and night views", "火锅、爬坡上坎和夜景"]
  note: ["In Chongqing, a monorail runs straight through a block of flats.", "重庆的李子坝站，列车是从居民楼里穿过去的。"]
Guilin:
  zh: 桂林
  type: city
  about: ["a scenic city in Guangxi", "广西的一座山水名城"]
  country: [China]
  known_for: ["limestone peaks and the Li River", "喀斯特山峰和漓江"]
  located_in: [Guangxi]
  note: ["The river scenery near Guilin is printed on the 20-yuan note.", "二十元纸币背面的风景就是桂林山水。"]
Suzhou:
  zh: 苏州
  type: city
  about: ["a canal city in Jiangsu", "江苏的一座水乡古城"]
  country: [China]
  known_for: ["classical gardens, canals and silk", "园林、水巷和丝绸"]
  located_in: [Jiangsu]
  note: ["Suzhou's embroiderers can stitch a different picture on each side of one cloth.", "苏州的双面绣，能在一块布的两面绣出不同图案。"]
Nanjing:
  zh: 南京
  type: city
  about: ["the capital of Jiangsu", "江苏的省会"]
  country: [China]
  known_for: ["its Ming walls, plane trees and salted duck", "明城墙、梧桐和盐水鸭"]
  aliases: [南京市]
  located_in: [Jiangsu]
  note: ["Many bricks in Nanjing's city wall still carry their makers' names.", "南京明城墙的很多砖上，还留着烧砖人的名字。"]
Harbin:
  zh: 哈尔滨
  type: city
  about: ["the capital of Heilongjiang", "黑龙江的省会"]
  country: [China]
  known_for: ["ice sculptures and Russian-style buildings", "冰雕和俄式建筑"]
  aliases: [哈尔滨市]
  located_in: [Heilongjiang]
  note: ["Harbin builds its ice palaces from blocks cut out of the Songhua River.", "哈尔滨冰雪大世界的冰，是从松花江里采的。"]
Taipei:
  zh: 台北
  type: city
  about: ["a large city in northern Taiwan", "台湾北部的一座大城市"]
  known_for: ["night markets, hot springs and Taipei 101", "夜市、温泉和101大楼"]
  note: ["Taipei's rubbish lorries play tunes to call people out with their bags.", "台北的垃圾车会放音乐，提醒大家出来倒垃圾。"]
Sydney:
  zh: 悉尼
  type: city
  about: ["a harbour city in south-east Australia", "澳大利亚东南部的海港城市"]
  country: [Australia]
  known_for: ["its opera house, harbour and beaches", "歌剧院、海港和沙滩"]
  note: ["Locals call Sydney's Harbour Bridge the Coathanger.", "悉尼人管海港大桥叫“大衣架”。"]
Los Angeles:
  zh: 洛杉矶
  type: city
  about: ["the largest city in California", "美国加州最大的城市"]
  country: [United States]
  known_for: ["Hollywood, beaches and sunshine", "好莱坞、海滩和阳光"]
  note: ["The Hollywood sign in Los Angeles began as an advert for housing.", "洛杉矶的好莱坞标志，最早是个楼盘广告。"]
San Francisco:
  zh: 旧金山
  aliases: [三藩市]
  type: city
  about: ["a hilly city on the California coast", "美国加州的海湾城市"]
  country: [United States]
  known_for: ["the Golden Gate Bridge, cable cars and fog", "金门大桥、缆车和海雾"]
  note: ["San Francisco has the oldest Chinatown in North America.", "旧金山有北美最老的唐人街。"]
Toronto:
  zh: 多伦多
  type: city
  about: ["the largest city in Canada", "加拿大最大的城市"]
  country: [Canada]
  known_for: ["the CN Tower and its mix of cultures", "电视塔和多元文化"]
  note: ["Toronto has about 30 kilometres of mostly underground walkways.", "多伦多市中心有约三十公里的步行通道，大多在地下。"]
Vancouver:
  zh: 温哥华
  type: city
  about: ["a port city on Canada's west coast", "加拿大西海岸的港口城市"]
  country: [Canada]
  known_for: ["mountains, sea and Stanley Park", "山海风光和斯坦利公园"]
  note: ["Vancouver's Stanley Park is bigger than Central Park in New York.", "温哥华的斯坦利公园比纽约中央公园还大。"]
Rio de Janeiro:
  zh: 里约热内卢
  aliases: [Rio, 里约]
  type: city
  about: ["a seaside city in south-east Brazil", "巴西东南部的海滨城市"]
  country: [Brazil]
  known_for: ["carnival, samba and beaches", "狂欢节、桑巴和海滩"]
  note: ["Rio de Janeiro means River of January, though it stands on a bay.", "里约热内卢的意思是“一月的河”，可它挨着的其实是海湾。"]
Mexico City:
  zh: 墨西哥城
  type: city
  about: ["the capital of Mexico", "墨西哥的首都"]
  country: [Mexico]
  known_for: ["museums, murals and street food", "博物馆、壁画和街头美食"]
  note: ["Mexico City is built on the bed of a drained lake.", "墨西哥城建在一片排干的湖床上。"]
Cairo:
  zh: 开罗
  type: city
  about: ["the capital of Egypt, on the Nile", "尼罗河畔的埃及首都"]
  country: [Egypt]
  known_for: ["mosques, bazaars and the nearby pyramids", "清真寺、集市和近郊的金字塔"]
  note: ["Cairo is nicknamed the City of a Thousand Minarets.", "开罗有“千塔之城”的称号。"]
Cape Town:
  zh: 开普敦
  type: city
  about: ["a port city near the southern tip of Africa", "南非西南部的港口城市"]
  country: [South Africa]
  known_for: ["Table Mountain, beaches and vineyards", "桌山、海滩和葡萄园"]
  note: ["Wild penguins live on one of Cape Town's beaches.", "开普敦有片海滩上住着野生企鹅。"]
Mumbai:
  zh: 孟买
  aliases: [Bombay]
  type: city
  about: ["a huge port city in western India", "印度西部的港口大城"]
  country: [India]
  known_for: ["Bollywood and street food", "宝莱坞和街头小吃"]
  note: ["Mumbai was once seven separate islands.", "孟买原本是七座分开的小岛。"]
Agra:
  zh: 阿格拉
  type: city
  country: [India]
Giza:
  zh: 吉萨
  type: city
  country: [Egypt]
Pisa:
  zh: 比萨市
  type: city
  country: [Italy]
Lhasa:
  zh: 拉萨
  type: city
  country: [China]
  aliases: [拉萨市]
  located_in: [Tibet]
Dunhuang:
  zh: 敦煌
  type: city
  country: [China]
  located_in: [Gansu]
Saint Petersburg:
  zh: 圣彼得堡
  aliases: [St Petersburg]
  type: city
  country: [Russia]
France:
  known_for: ["food, wine, art and fashion", "美食、葡萄酒、艺术和时尚"]
  note: ["The French nickname France the Hexagon, after its shape.", "法国人管法国叫“六边形”，因为国土就是这个形状。"]
China:
  known_for: ["its long history, varied food and the Great Wall", "悠久的历史、各地美食和长城"]
  note: ["China spans about five time zones but has one official time.", "中国横跨五个时区，却统一使用北京时间。"]
Japan:
  known_for: ["sushi, cherry blossom, anime and hot springs", "寿司、樱花、动漫和温泉"]
  note: ["Japan has more than 14,000 islands.", "日本有一万四千多个岛。"]
Italy:
  known_for: ["art, Roman ruins, pizza and pasta", "艺术、古罗马遗迹、披萨和意面"]
  note: ["Italy completely surrounds two other countries, San Marino and Vatican City.", "意大利境内有两个国中国：圣马力诺和梵蒂冈。"]
Spain:
  known_for: ["beaches, tapas, flamenco and football", "海滩、小吃、弗拉门戈和足球"]
  note: ["Spain's national anthem has no official words.", "西班牙的国歌没有正式歌词。"]
United States:
  known_for: ["national parks, Hollywood and jazz", "国家公园、好莱坞和爵士乐"]
  note: ["The United States bought Alaska for about two cents an acre.", "美国买下阿拉斯加，只花了720万美元。"]
United Kingdom:
  known_for: ["castles, pubs, pop music and tea", "城堡、酒馆、流行音乐和下午茶"]
  note: ["Nowhere in the United Kingdom is much more than 70 miles from the sea.", "在英国，不管在哪儿，离海最多也就一百多公里。"]
Germany:
  known_for: ["cars, beer, castles and classical music", "汽车、啤酒、城堡和古典音乐"]
  note: ["Germany has about 3,000 registered kinds of bread.", "德国登记在册的面包有三千种左右。"]
Thailand:
  known_for: ["beaches, temples and spicy food", "海岛、寺庙和酸辣美食"]
  note: ["Thailand welcomes its new year with a nationwide water fight.", "泰国过新年的方式是全民泼水。"]
Turkey:
  known_for: ["bazaars, kebabs and ancient ruins", "集市、烤肉和古迹"]
  note: ["Turkey drinks more tea per person than any other country.", "土耳其的人均喝茶量是世界第一。"]
Mexico:
  known_for: ["tacos, beaches and Maya ruins", "塔可、海滩和玛雅遗迹"]
  note: ["The world's largest pyramid by volume is in Mexico, at Cholula.", "世界上体积最大的金字塔在墨西哥的乔卢拉。"]
Greece:
  known_for: ["islands, myths and ancient temples", "海岛、神话和古代神庙"]
  note: ["Greece leads the athletes' parade at the Olympics.", "奥运会开幕式上，希腊代表团按传统第一个入场。"]
Portugal:
  known_for: ["its coast, tiles and custard tarts", "海岸、瓷砖画和蛋挞"]
  note: ["Portugal produces about half the world's cork.", "全世界约一半的软木产自葡萄牙。"]
Netherlands:
  known_for: ["tulips, windmills and bicycles", "郁金香、风车和自行车"]
  note: ["The Netherlands has more bicycles than people.", "荷兰的自行车比人还多。"]
Switzerland:
  known_for: ["mountains, watches and chocolate", "雪山、钟表和巧克力"]
  note: ["Switzerland has four national languages and a square flag.", "瑞士有四种国家语言，国旗还是正方形的。"]
Austria:
  known_for: ["the Alps, classical music and cakes", "阿尔卑斯山、古典音乐和甜点"]
  note: ["The carol Silent Night was first sung in Austria, in 1818.", "《平安夜》这首歌是1818年在奥地利首唱的。"]
Ireland:
  known_for: ["green countryside, music and pubs", "绿色原野、音乐和酒馆"]
  note: ["Ireland has no native snakes.", "爱尔兰没有本土的蛇。"]
Iceland:
  known_for: ["volcanoes, hot springs and the northern lights", "火山、温泉和极光"]
  note: ["About nine in ten homes in Iceland are warmed by geothermal heat.", "冰岛约九成的家庭靠地热取暖。"]
Norway:
  known_for: ["fjords, salmon and the northern lights", "峡湾、三文鱼和极光"]
  note: ["In the far north of Norway, the summer sun stays up for over two months.", "挪威最北边，夏天有两个多月太阳不落山。"]
Russia:
  known_for: ["ballet, literature and vast landscapes", "芭蕾、文学和辽阔的国土"]
  note: ["Russia stretches across eleven time zones.", "俄罗斯横跨十一个时区。"]
Canada:
  known_for: ["lakes, maple syrup and ice hockey", "湖泊、枫糖浆和冰球"]
  note: ["Canada has the longest coastline of any country.", "加拿大的海岸线是全世界最长的。"]
Australia:
  known_for: ["beaches, the outback and unusual wildlife", "海滩、内陆荒野和独特的动物"]
  note: ["Australia has so many wild camels that it has exported them to Arabia.", "澳大利亚的野骆驼多到曾经出口中东。"]
New Zealand:
  known_for: ["mountain scenery, rugby and Māori culture", "山川风光、橄榄球和毛利文化"]
  note: ["New Zealand gave women the vote in national elections in 1893.", "新西兰早在1893年就让女性有了全国选举的投票权。"]
India:
  known_for: ["spices, festivals and the Taj Mahal", "香料、节庆和泰姬陵"]
  note: ["Chess grew out of a game played in ancient India.", "国际象棋的前身诞生在古印度。"]
South Korea:
  known_for: ["K-pop, television dramas and kimchi", "流行音乐、电视剧和泡菜"]
  note: ["South Korea has a public holiday for its alphabet.", "韩国专门为自己的文字设了一个公共假日。"]
Vietnam:
  known_for: ["pho, coffee and Ha Long Bay", "河粉、咖啡和下龙湾"]
  note: ["Vietnam's zodiac has a cat where China's has a rabbit.", "越南的十二生肖里没有兔，换成了猫。"]
Singapore:
  known_for: ["hawker food, gardens and clean streets", "小贩美食、花园和整洁的街道"]
  note: ["Singapore has a 40-metre indoor waterfall at its airport.", "新加坡的机场里有一道四十米高的室内瀑布。"]
Malaysia:
  known_for: ["rainforests, islands and street food", "雨林、海岛和街头美食"]
  note: ["Malaysia's state rulers take five-year turns as king.", "马来西亚的最高元首由各州统治者轮流当，五年一任。"]
Indonesia:
  known_for: ["islands, volcanoes and Bali", "群岛、火山和巴厘岛"]
  note: ["About 700 languages are spoken in Indonesia.", "印度尼西亚有大约七百种语言。"]
Egypt:
  known_for: ["pyramids, pharaohs and the Nile", "金字塔、法老和尼罗河"]
  note: ["About 95 per cent of Egypt's people live along the Nile and its delta.", "埃及约95%的人口住在尼罗河沿岸和三角洲。"]
Morocco:
  known_for: ["markets, mint tea and desert scenery", "集市、薄荷茶和沙漠风光"]
  note: ["In Morocco, goats climb argan trees to eat the fruit.", "摩洛哥的山羊会爬到树上吃果子。"]
South Africa:
  known_for: ["safaris, wine and dramatic coasts", "野生动物、葡萄酒和海岸风光"]
  note: ["South Africa has three capital cities.", "南非有三个首都。"]
Brazil:
  known_for: ["football, carnival and the Amazon", "足球、狂欢节和亚马孙雨林"]
  note: ["Brazil is named after a tree, the brazilwood.", "巴西的国名来自一种叫巴西红木的树。"]
Argentina:
  known_for: ["tango, steak and football", "探戈、烤牛肉和足球"]
  note: ["Argentina's name comes from the Latin for silver.", "阿根廷的国名来自拉丁语的“白银”。"]
Peru:
  known_for: ["Machu Picchu, the Andes and ceviche", "马丘比丘、安第斯山和酸橘汁腌鱼"]
  note: ["Peru has its own style of Chinese food, called chifa.", "秘鲁人管中餐叫chifa，一般认为来自粤语。"]
Great Wall of China:
  en: the Great Wall of China
  zh: 长城
  aliases: [Great Wall, 万里长城]
  type: landmark
  about: ["a chain of old defensive walls across northern China", "中国北方的古代防御工程"]
  country: [China]
  length: ["about 21,000 kilometres, counting every section", "历代合计约2.1万公里"]
  built_in_words: ["The Great Wall was built over some two thousand years, and most of what stands today dates from the Ming dynasty.", "长城前后修了两千多年，今天看到的大多是明代修建的。"]
  note: ["Most of the Great Wall of China that visitors see dates from the Ming dynasty.", "今天游客看到的长城，大多是明代修的。"]
Eiffel Tower:
  en: the Eiffel Tower
  zh: 埃菲尔铁塔
  aliases: [巴黎铁塔]
  type: landmark
  about: ["a wrought-iron tower in Paris", "巴黎的一座铁塔"]
  located_in: [Paris]
  country: [France]
  built: "1889"
  height: ["330 metres", "330米"]
  architect: [Gustave Eiffel, Stephen Sauvestre]
  architect_in_words: ["The Eiffel Tower was designed by Gustave Eiffel's firm, with Stephen Sauvestre as its architect.", "埃菲尔铁塔由古斯塔夫·埃菲尔的公司设计建造，建筑师是斯蒂芬·索韦斯特。"]
  note: ["The Eiffel Tower was only meant to stand for twenty years.", "埃菲尔铁塔原本只打算保留二十年。"]
Forbidden City:
  en: the Forbidden City
  zh: 故宫
  aliases: [紫禁城, Palace Museum, 故宫博物院]
  type: landmark
  about: ["the palace of China's Ming and Qing emperors", "明清两代的皇宫"]
  located_in: [Beijing]
  country: [China]
  built: "1420"
  note: ["The Forbidden City was home to 24 emperors.", "故宫里先后住过二十四位皇帝。"]
Statue of Liberty:
  en: the Statue of Liberty
  zh: 自由女神像
  aliases: [自由女神]
  type: landmark
  about: ["a copper statue in New York Harbour", "纽约港的一座巨型铜像"]
  located_in: [New York City]
  country: [United States]
  built: "1886"
  height: ["93 metres with its pedestal", "连基座93米"]
  architect: [Frédéric Auguste Bartholdi]
  note: ["The Statue of Liberty was copper brown before the weather turned it green.", "自由女神像原本是铜色的，后来才氧化成绿色。"]
Taj Mahal:
  en: the Taj Mahal
  zh: 泰姬陵
  type: landmark
  about: ["a white marble mausoleum in Agra", "印度的一座白色大理石陵墓"]
  located_in: [Agra]
  country: [India]
  architect: [Ustad Ahmad Lahori]
  height: ["about 73 metres", "约73米"]
  built_in_words: ["The Taj Mahal was begun around 1632 and took some twenty years to finish.", "泰姬陵约在1632年动工，前后修了二十来年。"]
  note: ["The Taj Mahal looks pink at dawn and white at noon.", "泰姬陵清晨泛粉，正午雪白，颜色随光线变。"]
Great Pyramid of Giza:
  en: the Great Pyramid of Giza
  zh: 胡夫金字塔
  aliases: [Great Pyramid, pyramids, 金字塔, 埃及金字塔]
  type: landmark
  about: ["the largest of Egypt's pyramids, about 4,500 years old", "埃及最大的金字塔，约有4500年历史"]
  located_in: [Giza]
  country: [Egypt]
  height: ["about 139 metres today", "现约139米"]
  built_in_words: ["The Great Pyramid of Giza was built around 2560 BC.", "胡夫金字塔大约建于公元前2560年。"]
  note: ["Mammoths were still alive when the Great Pyramid of Giza was built.", "修胡夫金字塔的时候，地球上还有猛犸象。"]
Colosseum:
  en: the Colosseum
  zh: 罗马斗兽场
  aliases: [斗兽场, Coliseum]
  type: landmark
  about: ["an ancient Roman amphitheatre", "古罗马的圆形竞技场"]
  located_in: [Rome]
  country: [Italy]
  built: "80"
  height: ["about 48 metres", "约48米"]
  note: ["The Colosseum had a retractable awning worked by sailors.", "罗马斗兽场当年有能收放的遮阳篷，由水手操作。"]
Terracotta Army:
  en: the Terracotta Army
  zh: 兵马俑
  aliases: [Terracotta Warriors, 秦始皇兵马俑]
  type: landmark
  about: ["thousands of clay soldiers made for China's first emperor", "秦始皇陵的陪葬陶俑群"]
  located_in: [Xi'an]
  country: [China]
  discovered: "1974"
  built_in_words: ["The Terracotta Army was made in the late third century BC.", "兵马俑制作于公元前三世纪后期的秦代。"]
  note: ["The Terracotta Army was found by farmers digging a well.", "兵马俑是农民打井时发现的。"]
Big Ben:
  zh: 大本钟
  type: landmark
  about: ["the great bell and clock tower of Britain's Parliament", "英国议会大厦的大钟"]
  located_in: [London]
  country: [United Kingdom]
  built: "1859"
  height: ["96 metres", "96米"]
  architect: [Augustus Pugin]
  note: ["Big Ben's clock is fine-tuned with old pennies on its pendulum.", "大本钟靠在钟摆上增减旧硬币来调快慢。"]
Sydney Opera House:
  en: the Sydney Opera House
  zh: 悉尼歌剧院
  type: landmark
  about: ["a concert venue with sail-shaped roofs", "一座屋顶形似风帆的剧院"]
  located_in: [Sydney]
  country: [Australia]
  built: "1973"
  architect: [Jørn Utzon]
  note: ["The Sydney Opera House is covered in over a million tiles.", "悉尼歌剧院的屋顶贴了一百多万块瓷砖。"]
Machu Picchu:
  zh: 马丘比丘
  type: landmark
  about: ["a 15th-century Inca site high in the Andes", "安第斯山上的印加古城遗址"]
  country: [Peru]
  built_in_words: ["Machu Picchu was built by the Incas in the fifteenth century.", "马丘比丘是印加人在十五世纪建造的。"]
  note: ["The finest walls at Machu Picchu fit together without mortar.", "马丘比丘最精细的石墙不用灰浆，也严丝合缝。"]
Stonehenge:
  zh: 巨石阵
  type: landmark
  about: ["a prehistoric stone circle in southern England", "英格兰南部的史前石阵"]
  country: [United Kingdom]
  located_in: [England]
  built_in_words: ["Stonehenge was built in stages, and its great stones went up around 2500 BC.", "巨石阵是分期建成的，主体巨石约在公元前2500年竖起。"]
  note: ["Stonehenge lines up with the midsummer sunrise.", "巨石阵的轴线正对着夏至日出的方向。"]
Leaning Tower of Pisa:
  en: the Leaning Tower of Pisa
  zh: 比萨斜塔
  aliases: [Tower of Pisa]
  type: landmark
  about: ["a famously tilted bell tower", "意大利一座倾斜的钟楼"]
  located_in: [Pisa]
  country: [Italy]
  built: "1372"
  height: ["about 56 metres", "约56米"]
  note: ["The Leaning Tower of Pisa began to tilt while it was still being built.", "比萨斜塔还没盖完就开始歪了。"]
Sagrada Família:
  en: the Sagrada Família
  zh: 圣家堂
  aliases: [Sagrada Familia, 圣家族大教堂]
  type: landmark
  about: ["Gaudí's great basilica in Barcelona", "高迪设计的一座大教堂"]
  located_in: [Barcelona]
  country: [Spain]
  architect: [Antoni Gaudí]
  note: ["Work on the Sagrada Família began in 1882, and its columns branch like trees.", "圣家堂1882年动工，里面的柱子像树一样分杈。"]
Burj Khalifa:
  en: the Burj Khalifa
  zh: 哈利法塔
  aliases: [迪拜塔]
  type: landmark
  about: ["a needle-shaped skyscraper in Dubai", "迪拜的一座摩天大楼"]
  located_in: [Dubai]
  country: [United Arab Emirates]
  height: ["828 metres", "828米"]
  architect: [Adrian Smith]
  built_in_words: ["The Burj Khalifa opened in January 2010.", "哈利法塔于2010年1月落成启用。"]
  note: ["The sun sets a few minutes later at the top of the Burj Khalifa than at its foot.", "哈利法塔顶上的日落，比楼下晚几分钟。"]
Golden Gate Bridge:
  en: the Golden Gate Bridge
  zh: 金门大桥
  type: landmark
  about: ["an orange suspension bridge in San Francisco", "旧金山的一座橘红色悬索桥"]
  located_in: [San Francisco]
  country: [United States]
  built: "1937"
  length: ["about 2.7 kilometres", "约2.7公里"]
  height: ["227 metres at the towers", "227米（桥塔）"]
  note: ["The colour of the Golden Gate Bridge is called International Orange.", "金门大桥的颜色有个专门的名字，叫国际橘。"]
Empire State Building:
  en: the Empire State Building
  zh: 帝国大厦
  type: landmark
  about: ["an Art Deco skyscraper in Manhattan", "曼哈顿的一座摩天大楼"]
  located_in: [New York City]
  country: [United States]
  built: "1931"
  height: ["381 metres to the roof", "楼顶高381米"]
  architect: [William F. Lamb]
  note: ["The Empire State Building went up in little more than a year.", "帝国大厦只用一年多就盖好了。"]
Angkor Wat:
  zh: 吴哥窟
  type: landmark
  about: ["a vast 12th-century temple", "一座建于十二世纪的宏大寺庙"]
  country: [Cambodia]
  located_in: [Siem Reap]
  built_in_words: ["Angkor Wat was built in the twelfth century.", "吴哥窟建于十二世纪。"]
  note: ["Angkor Wat appears on Cambodia's flag.", "吴哥窟就印在柬埔寨的国旗上。"]
Parthenon:
  en: the Parthenon
  zh: 帕特农神庙
  type: landmark
  about: ["a temple to Athena on the Acropolis", "雅典卫城上供奉雅典娜的神庙"]
  located_in: [Athens]
  country: [Greece]
  built: "432 BC"
  architect: [Ictinus, Callicrates]
  note: ["The columns of the Parthenon bulge slightly and lean inwards.", "帕特农神庙的柱子中间微鼓，还略向内倾。"]
Christ the Redeemer:
  zh: 里约基督像
  aliases: [救世基督像]
  type: landmark
  about: ["a mountaintop statue above Rio", "俯瞰里约的一座巨型雕像"]
  located_in: [Rio de Janeiro]
  country: [Brazil]
  built: "1931"
  height: ["30 metres", "30米"]
Notre-Dame:
  zh: 巴黎圣母院
  aliases: [Notre Dame]
  type: landmark
  about: ["a Gothic cathedral on an island in the Seine", "塞纳河中小岛上的哥特式教堂"]
  located_in: [Paris]
  country: [France]
  built_in_words: ["Notre-Dame was begun in 1163 and took nearly two centuries to finish.", "巴黎圣母院1163年动工，修了将近两百年。"]
  note: ["Road distances from Paris are measured from a spot outside Notre-Dame.", "法国公路的零公里起点就在巴黎圣母院门前。"]
Buckingham Palace:
  zh: 白金汉宫
  type: landmark
  about: ["the London residence of the British monarch", "英国君主在伦敦的宫殿"]
  located_in: [London]
  country: [United Kingdom]
  note: ["Buckingham Palace has 775 rooms.", "白金汉宫有775个房间。"]
Potala Palace:
  en: the Potala Palace
  zh: 布达拉宫
  type: landmark
  about: ["a red and white hilltop palace in Lhasa", "拉萨红山上的宫堡建筑群"]
  located_in: [Lhasa]
  country: [China]
  note: ["The whitewash on the Potala Palace is mixed with milk and sugar.", "布达拉宫刷白墙的涂料里掺着牛奶和糖。"]
Temple of Heaven:
  en: the Temple of Heaven
  zh: 天坛
  type: landmark
  about: ["the place where China's emperors prayed for good harvests", "明清皇帝祭天祈谷的地方"]
  located_in: [Beijing]
  country: [China]
  built: "1420"
Summer Palace:
  en: the Summer Palace
  zh: 颐和园
  type: landmark
  about: ["an imperial lakeside garden in Beijing", "北京的一座清代皇家园林"]
  located_in: [Beijing]
  country: [China]
  note: ["The Summer Palace has a painted walkway 728 metres long.", "颐和园的长廊有728米，画满了彩画。"]
Mogao Caves:
  en: the Mogao Caves
  zh: 莫高窟
  type: landmark
  plural: yes
  about: ["Buddhist cave temples on the Silk Road", "丝绸之路上的佛教石窟群"]
  located_in: [Dunhuang]
  country: [China]
  note: ["The Mogao Caves were carved and painted over a thousand years.", "莫高窟前后开凿了一千年。"]
Grand Canyon:
  en: the Grand Canyon
  zh: 科罗拉多大峡谷
  aliases: [大峡谷]
  type: landmark
  about: ["a vast gorge in Arizona", "美国亚利桑那州的巨大峡谷"]
  country: [United States]
  length: ["446 kilometres", "446公里"]
  depth: ["about 1,800 metres at its deepest", "最深约1800米"]
  located_in: [Arizona]
  note: ["One village in the Grand Canyon still gets its post by mule.", "科罗拉多大峡谷里有个村子，邮件至今靠骡子送。"]
Niagara Falls:
  zh: 尼亚加拉瀑布
  type: landmark
  about: ["a group of three waterfalls between Canada and the United States", "美加边境上的一组大瀑布"]
  country: [Canada, United States]
  note: ["Niagara Falls has worn its way about 11 kilometres upstream since the ice age.", "冰期以来，尼亚加拉瀑布已向上游退了约十一公里。"]
Angel Falls:
  zh: 安赫尔瀑布
  aliases: [天使瀑布]
  type: landmark
  about: ["a towering waterfall in Venezuela", "委内瑞拉一道落差极大的瀑布"]
  country: [Venezuela]
  height: ["979 metres", "979米"]
Great Barrier Reef:
  en: the Great Barrier Reef
  zh: 大堡礁
  type: landmark
  about: ["the world's largest coral reef system", "世界上最大的珊瑚礁群"]
  country: [Australia]
  length: ["about 2,300 kilometres", "约2300公里"]
  note: ["The Great Barrier Reef is made up of nearly 3,000 separate reefs.", "大堡礁由将近三千个礁体组成。"]
Louvre:
  en: the Louvre
  zh: 卢浮宫
  aliases: [Louvre Museum]
  type: museum
  about: ["a vast art museum in a former royal palace", "由王宫改成的艺术博物馆"]
  located_in: [Paris]
  country: [France]
  founded: "1793"
  known_for: ["the Mona Lisa and its glass pyramid", "《蒙娜丽莎》和玻璃金字塔"]
  note: ["The Louvre began as a fortress, and you can still see its walls in the basement.", "卢浮宫最早是座要塞，地下还能看到当年的墙。"]
British Museum:
  en: the British Museum
  zh: 大英博物馆
  type: museum
  about: ["a museum of world history in London", "伦敦的一座世界历史博物馆"]
  located_in: [London]
  country: [United Kingdom]
  founded: "1753"
  known_for: ["the Rosetta Stone and Egyptian mummies", "罗塞塔石碑和埃及木乃伊"]
  note: ["The British Museum is older than the United States.", "大英博物馆的历史比美国还长。"]
Metropolitan Museum of Art:
  en: the Metropolitan Museum of Art
  zh: 大都会艺术博物馆
  aliases: [大都会博物馆]
  type: museum
  about: ["a huge art museum beside Central Park", "纽约中央公园旁的大型艺术博物馆"]
  located_in: [New York City]
  country: [United States]
  founded: "1870"
  note: ["The Metropolitan Museum of Art has a whole Egyptian temple indoors.", "大都会艺术博物馆里摆着一整座埃及神庙。"]
Prado:
  en: the Prado
  zh: 普拉多博物馆
  aliases: [Prado Museum]
  type: museum
  about: ["Spain's national art museum", "西班牙的国家美术馆"]
  located_in: [Madrid]
  country: [Spain]
  founded: "1819"
  known_for: ["Velázquez and Goya", "委拉斯开兹和戈雅的画作"]
Uffizi:
  en: the Uffizi
  zh: 乌菲兹美术馆
  aliases: [Uffizi Gallery]
  type: museum
  about: ["a gallery of Renaissance art", "一座以文艺复兴绘画见长的美术馆"]
  located_in: [Florence]
  country: [Italy]
  note: ["Uffizi means offices, which is what the building first was.", "乌菲兹美术馆的名字，本意就是“办公室”。"]
Hermitage Museum:
  en: the Hermitage Museum
  zh: 艾尔米塔什博物馆
  aliases: [冬宫]
  type: museum
  about: ["an art museum centred on the Winter Palace", "以冬宫为主体的艺术博物馆"]
  located_in: [Saint Petersburg]
  country: [Russia]
  founded: "1764"
  note: ["The Hermitage Museum keeps cats to deal with mice.", "艾尔米塔什博物馆养着一群猫，专管抓老鼠。"]
Mount Everest:
  zh: 珠穆朗玛峰
  aliases: [Everest, 珠峰]
  type: mountain
  about: ["the highest mountain above sea level", "世界海拔最高的山峰"]
  country: [Nepal, China]
  part_of: [Himalayas]
  height: ["8,849 metres", "8848.86米"]
  note: ["The summit of Mount Everest is made of rock from an ancient sea floor.", "珠穆朗玛峰顶的岩石，曾经是海底。"]
K2:
  zh: 乔戈里峰
  type: mountain
  about: ["the second highest mountain in the world", "世界第二高峰"]
  continent: [Asia]
  height: ["8,611 metres", "8611米"]
  country: [Pakistan, China]
Mount Fuji:
  zh: 富士山
  aliases: [Fuji]
  type: mountain
  about: ["a volcano and Japan's highest peak", "日本最高的山，也是一座火山"]
  country: [Japan]
  height: ["3,776 metres", "3776米"]
  note: ["Mount Fuji has a summer post office at the top.", "富士山顶有个夏天才开的邮局。"]
Mount Kilimanjaro:
  zh: 乞力马扎罗山
  aliases: [Kilimanjaro]
  type: mountain
  about: ["the highest mountain in Africa", "非洲最高的山"]
  country: [Tanzania]
  height: ["5,895 metres", "5895米"]
  note: ["Mount Kilimanjaro has glaciers despite being near the equator.", "乞力马扎罗山紧挨赤道，山顶却有冰川。"]
Mont Blanc:
  zh: 勃朗峰
  type: mountain
  about: ["the highest peak in the Alps", "阿尔卑斯山的最高峰"]
  country: [France, Italy]
  part_of: [Alps]
  height: ["about 4,806 metres", "约4806米"]
Mount Tai:
  zh: 泰山
  aliases: [Taishan]
  type: mountain
  about: ["a sacred mountain in Shandong", "位于山东的五岳之首"]
  country: [China]
  height: ["over 1,500 metres", "1500多米"]
  located_in: [Shandong]
  note: ["The classic climb up Mount Tai has more than 6,000 steps.", "从红门爬泰山，要走六千多级台阶。"]
Huangshan:
  zh: 黄山
  aliases: [Yellow Mountain]
  type: mountain
  about: ["a range of granite peaks in Anhui", "安徽的一座名山"]
  country: [China]
  known_for: ["twisted pines, odd rocks and seas of cloud", "奇松、怪石和云海"]
  located_in: [Anhui]
  height: ["about 1,864 metres", "约1864米"]
Himalayas:
  en: the Himalayas
  zh: 喜马拉雅山脉
  aliases: [喜马拉雅山, 喜马拉雅]
  type: mountain
  plural: yes
  about: ["the highest mountain range in the world", "世界上最高的山脉"]
  continent: [Asia]
  note: ["The Himalayas are still rising as India pushes into Asia.", "印度板块一直在挤，喜马拉雅山脉至今还在长高。"]
Alps:
  en: the Alps
  zh: 阿尔卑斯山
  aliases: [阿尔卑斯山脉]
  type: mountain
  plural: yes
  about: ["a great mountain range in central Europe", "欧洲中部的大山脉"]
  continent: [Europe]
  length: ["about 1,200 kilometres", "约1200公里"]
  note: ["A railway tunnel 57 kilometres long runs under the Alps.", "阿尔卑斯山底下有条57公里长的铁路隧道。"]
Andes:
  en: the Andes
  zh: 安第斯山脉
  type: mountain
  plural: yes
  about: ["the longest mountain range on land", "陆地上最长的山脉"]
  continent: [South America]
  length: ["over 7,000 kilometres", "7000多公里"]
Nile:
  en: the Nile
  zh: 尼罗河
  aliases: [River Nile, Nile River]
  type: river
  about: ["a great river of north-east Africa", "非洲东北部的大河"]
  continent: [Africa]
  length: ["about 6,650 kilometres", "约6650公里"]
  flows_through: [Uganda, South Sudan, Sudan, Egypt, Ethiopia]
  flows_through_in_words: ["The Nile flows through Uganda, South Sudan, Sudan and Egypt, and its Blue branch rises in Ethiopia.", "尼罗河流经乌干达、南苏丹、苏丹和埃及，支流青尼罗河发源于埃塞俄比亚。"]
  note: ["The Blue and White branches of the Nile meet at Khartoum.", "青、白两条尼罗河在喀土穆汇合。"]
Amazon River:
  en: the Amazon River
  zh: 亚马孙河
  aliases: [亚马逊河, the Amazon]
  type: river
  about: ["the river that carries the most water", "世界上流量最大的河"]
  flows_through: [Peru, Colombia, Brazil]
  continent: [South America]
  length: ["about 6,400 kilometres", "约6400公里"]
  note: ["Pink dolphins live in the Amazon River.", "亚马孙河里生活着粉红色的淡水海豚。"]
Yangtze:
  en: the Yangtze
  zh: 长江
  aliases: [Yangtze River, 扬子江]
  type: river
  about: ["the longest river in Asia", "亚洲最长的河流"]
  flows_through: [China]
  continent: [Asia]
  length: ["about 6,300 kilometres", "约6300公里"]
  note: ["About a third of China's people live in the Yangtze basin.", "中国约三分之一的人口住在长江流域。"]
Yellow River:
  en: the Yellow River
  zh: 黄河
  type: river
  about: ["China's second longest river", "中国第二长河"]
  flows_through: [China]
  continent: [Asia]
  length: ["5,464 kilometres", "5464公里"]
  note: ["The Yellow River runs clear near its source, before it picks up silt.", "黄河源头的水是清的，流过黄土高原才变得那么黄。"]
Thames:
  en: the Thames
  zh: 泰晤士河
  aliases: [River Thames]
  type: river
  about: ["the river that runs through London", "流经伦敦的河"]
  flows_through: [United Kingdom]
  length: ["346 kilometres", "346公里"]
  note: ["Londoners once held fairs on the frozen Thames.", "从前泰晤士河结冰时，伦敦人会在冰上赶集。"]
Seine:
  en: the Seine
  zh: 塞纳河
  type: river
  about: ["the river that runs through Paris", "流经巴黎的河"]
  flows_through: [France]
  length: ["about 777 kilometres", "约777公里"]
Danube:
  en: the Danube
  zh: 多瑙河
  type: river
  about: ["Europe's second longest river", "欧洲第二长河"]
  flows_through: [Germany, Austria, Slovakia, Hungary, Croatia, Serbia, Romania, Bulgaria, Moldova, Ukraine]
  length: ["about 2,850 kilometres", "约2850公里"]
  note: ["The Danube passes through four capital cities.", "多瑙河流经四个国家的首都。"]
Volga:
  en: the Volga
  zh: 伏尔加河
  type: river
  about: ["the longest river in Europe", "欧洲最长的河"]
  flows_through: [Russia]
  length: ["about 3,530 kilometres", "约3530公里"]
Mississippi River:
  en: the Mississippi River
  zh: 密西西比河
  aliases: [Mississippi]
  type: river
  about: ["a great river of the central United States", "纵贯美国中部的大河"]
  flows_through: [United States]
  length: ["about 3,770 kilometres", "约3770公里"]
Ganges:
  en: the Ganges
  zh: 恒河
  type: river
  about: ["a river sacred to Hindus", "印度教徒心中的圣河"]
  flows_through: [India, Bangladesh]
  length: ["about 2,500 kilometres", "约2500公里"]
Pacific Ocean:
  en: the Pacific Ocean
  zh: 太平洋
  aliases: [Pacific]
  type: sea
  about: ["the largest and deepest ocean", "最大、最深的大洋"]
  depth: ["about 4,000 metres on average", "平均约4000米"]
  note: ["The Pacific Ocean is bigger than all the land on Earth put together.", "太平洋比地球上所有陆地加起来还大。"]
Atlantic Ocean:
  en: the Atlantic Ocean
  zh: 大西洋
  aliases: [Atlantic]
  type: sea
  about: ["the second largest ocean", "世界第二大洋"]
  note: ["The Atlantic Ocean widens by a few centimetres a year.", "大西洋每年都会变宽几厘米。"]
Indian Ocean:
  en: the Indian Ocean
  zh: 印度洋
  type: sea
  about: ["the third largest ocean", "世界第三大洋"]
Arctic Ocean:
  en: the Arctic Ocean
  zh: 北冰洋
  type: sea
  about: ["the smallest and shallowest ocean", "最小、最浅的大洋"]
  note: ["The North Pole has no land, only ice floating on the Arctic Ocean.", "北极点没有陆地，只有漂在北冰洋上的冰。"]
Southern Ocean:
  en: the Southern Ocean
  zh: 南大洋
  aliases: [南冰洋]
  type: sea
  about: ["the ocean around Antarctica", "环绕南极洲的大洋"]
Mediterranean Sea:
  en: the Mediterranean Sea
  zh: 地中海
  aliases: [Mediterranean]
  type: sea
  about: ["the sea between Europe, Africa and Asia", "欧、非、亚三洲之间的海"]
  note: ["The Mediterranean Sea largely dried up nearly six million years ago.", "将近六百万年前，地中海曾经大面积干涸。"]
Mariana Trench:
  en: the Mariana Trench
  zh: 马里亚纳海沟
  type: sea
  about: ["the deepest trench in the oceans", "海洋中最深的海沟"]
  part_of: [Pacific Ocean]
  depth: ["about 11,000 metres", "约11000米"]
  note: ["Everest would fit in the Mariana Trench with two kilometres of water above it.", "把珠峰放进马里亚纳海沟，峰顶离海面还有两千米。"]
Dead Sea:
  en: the Dead Sea
  zh: 死海
  type: lake
  about: ["a very salty lake far below sea level", "一个远低于海平面的咸水湖"]
  continent: [Asia]
  note: ["The Dead Sea is nearly ten times as salty as the ocean.", "死海的盐度将近普通海水的十倍。"]
Caspian Sea:
  en: the Caspian Sea
  zh: 里海
  type: lake
  about: ["the largest lake in the world", "世界上最大的湖"]
  country: [Russia, Kazakhstan, Turkmenistan, Iran, Azerbaijan]
Lake Baikal:
  zh: 贝加尔湖
  aliases: [Baikal]
  type: lake
  about: ["the deepest lake in the world", "世界上最深的湖"]
  country: [Russia]
  depth: ["1,642 metres", "1642米"]
  located_in: [Siberia]
  note: ["Lake Baikal has its own species of freshwater seal.", "贝加尔湖里有一种独有的淡水海豹。"]
West Lake:
  zh: 西湖
  type: lake
  about: ["a celebrated lake in Hangzhou", "杭州的著名湖泊"]
  located_in: [Hangzhou]
  country: [China]
  note: ["Two of West Lake's causeways are named after poets.", "西湖的苏堤和白堤，都是以诗人命名的。"]
Sahara:
  en: the Sahara
  zh: 撒哈拉沙漠
  aliases: [Sahara Desert, 撒哈拉]
  type: desert
  about: ["the largest hot desert", "世界上最大的热带沙漠"]
  continent: [Africa]
  note: ["Some 7,000 years ago, the Sahara had lakes and grassland.", "大约七千年前，撒哈拉沙漠还有湖泊和草原。"]
Gobi Desert:
  en: the Gobi Desert
  zh: 戈壁沙漠
  aliases: [Gobi]
  type: desert
  about: ["a cold, stony desert in East Asia", "东亚一片多砾石的荒漠"]
  country: [Mongolia, China]
Greenland:
  zh: 格陵兰岛
  aliases: [格陵兰]
  type: island
  about: ["the largest island in the world", "世界上最大的岛"]
  continent: [North America]
  note: ["About four fifths of Greenland lies under ice.", "格陵兰岛约八成的面积盖着冰。"]
Bali:
  zh: 巴厘岛
  type: island
  about: ["an Indonesian island of temples and rice terraces", "印尼一座遍布寺庙和梯田的岛"]
  country: [Indonesia]
  note: ["Bali keeps a yearly day of silence, when even the airport closes.", "巴厘岛每年有个静居日，连机场都关闭。"]
Hawaii:
  zh: 夏威夷
  type: region
  about: ["a chain of volcanic islands and an American state", "太平洋上的火山群岛，也是美国的一个州"]
  country: [United States]
  known_for: ["surfing, volcanoes and hula", "冲浪、火山和草裙舞"]
  capital: [Honolulu]
  capital_in_words: ["The capital of Hawaii is Honolulu.", "夏威夷州的首府是檀香山。"]
  aliases: [夏威夷州]
  note: ["It snows on Hawaii's highest volcanoes.", "夏威夷最高的几座火山上也会下雪。"]
Hainan:
  zh: 海南
  aliases: [海南岛, 海南省]
  type: region
  about: ["a tropical island province in southern China", "中国最南端的省份，主体是一座热带岛屿"]
  country: [China]
  known_for: ["beaches and coconuts", "海滩和椰子"]
  capital: [Haikou]
  capital_in_words: ["The capital of Hainan is Haikou.", "海南的省会是海口。"]
Sicily:
  zh: 西西里岛
  type: island
  about: ["the largest island in the Mediterranean", "地中海最大的岛"]
  country: [Italy]
  known_for: ["Mount Etna and Greek temples", "埃特纳火山和希腊神庙"]
Santorini:
  zh: 圣托里尼
  type: island
  about: ["a volcanic island in the Aegean", "爱琴海上的一座火山岛"]
  country: [Greece]
  known_for: ["white houses and sunsets", "白房子和日落"]
Hokkaido:
  zh: 北海道
  type: island
  about: ["the northernmost of Japan's main islands", "日本四大岛中最北的一个"]
  country: [Japan]
  known_for: ["snow, seafood and lavender", "雪景、海鲜和薰衣草"]
Galápagos Islands:
  en: the Galápagos Islands
  zh: 加拉帕戈斯群岛
  aliases: [Galapagos, Galapagos Islands]
  type: island
  plural: yes
  about: ["volcanic Pacific islands with unique wildlife", "太平洋上一片物种独特的火山群岛"]
  country: [Ecuador]
  note: ["The Galápagos Islands are named after their giant tortoises.", "加拉帕戈斯群岛得名于岛上的巨龟。"]
Antoni Gaudí:
  zh: "安东尼·高迪"
  aliases: [Gaudí, Gaudi, 高迪]
  type: artist
  about: ["a Catalan architect", "西班牙加泰罗尼亚的建筑师"]
  born: "1852"
  died: "1926"
  nationality: [Spain]
  birthplace: [Catalonia]
Jørn Utzon:
  zh: "约恩·乌松"
  aliases: [Utzon]
  type: artist
  about: ["a Danish architect", "丹麦建筑师"]
  born: "1918"
  died: "2008"
  nationality: [Denmark]
  birthplace: [Copenhagen]
White House:
  en: the White House
  zh: 白宫
  type: landmark
  about: ["the official home of the American president", "美国总统的官邸"]
  country: [United States]
  built: "1800"
  located_in: ["Washington, D.C."]
  architect: [James Hoban]
  note: ["The White House has its own bowling lane.", "白宫里有一条保龄球道。"]
Tower Bridge:
  zh: 伦敦塔桥
  type: landmark
  about: ["a lifting bridge over the Thames", "泰晤士河上一座能开合的桥"]
  located_in: [London]
  country: [United Kingdom]
  built: "1894"
  architect: [Horace Jones]
  height: ["65 metres", "65米"]
Palace of Versailles:
  en: the Palace of Versailles
  zh: 凡尔赛宫
  aliases: [Versailles]
  type: landmark
  about: ["a former royal palace near Paris", "巴黎郊外的昔日王宫"]
  country: [France]
  known_for: ["its gardens and Hall of Mirrors", "园林和镜厅"]
Petra:
  zh: 佩特拉古城
  type: landmark
  ambiguous: yes
  about: ["an ancient city carved into red cliffs", "一座凿在红色岩壁上的古城"]
  country: [Jordan]
Bund:
  en: the Bund
  zh: 外滩
  type: landmark
  about: ["Shanghai's historic waterfront", "上海黄浦江边的历史街区"]
  located_in: [Shanghai]
  country: [China]
Jiuzhaigou:
  zh: 九寨沟
  type: landmark
  about: ["a valley of colourful lakes in Sichuan", "四川一处以彩色湖泊著称的山谷"]
  country: [China]
  located_in: [Sichuan]
Yellowstone:
  zh: 黄石公园
  aliases: [Yellowstone National Park]
  type: landmark
  about: ["the first American national park", "美国第一座国家公园"]
  country: [United States]
  founded: "1872"
  known_for: ["geysers, hot springs and bison", "间歇泉、温泉和野牛"]
Uluru:
  zh: 乌鲁鲁
  aliases: [Ayers Rock]
  type: landmark
  about: ["a huge red sandstone rock in central Australia", "澳大利亚中部的一块红色巨岩"]
  country: [Australia]
  height: ["348 metres", "348米"]
Red Sea:
  en: the Red Sea
  zh: 红海
  type: sea
  about: ["a narrow sea between Africa and Arabia", "非洲和阿拉伯半岛之间的狭长海域"]
  part_of: [Indian Ocean]
  known_for: ["coral reefs and diving", "珊瑚礁和潜水"]
Caribbean Sea:
  en: the Caribbean Sea
  zh: 加勒比海
  aliases: [Caribbean]
  type: sea
  about: ["a warm sea east of Central America", "中美洲以东的一片热带海域"]
  part_of: [Atlantic Ocean]
Easter Island:
  zh: 复活节岛
  aliases: [Rapa Nui]
  type: island
  about: ["a remote Pacific island", "太平洋上一座偏远的岛"]
  country: [Chile]
  known_for: ["its giant stone statues", "巨大的石像"]
