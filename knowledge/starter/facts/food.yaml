# Dishes, drinks, fruit, ingredients and festivals, for the starter graph; model-written.
pizza:
  zh: 披萨
  aliases: [比萨, 比萨饼]
  type: dish
  about: ["a flat round of dough baked with toppings", "一种铺上配料烤制的意式面饼"]
  origin: [Italy]
  ingredient: [flour, tomato, cheese]
  note: ["The Margherita pizza wears the colours of the Italian flag: basil, mozzarella and tomato.", "玛格丽特披萨上的罗勒、奶酪和番茄，正好是意大利国旗的三种颜色。"]
sushi:
  zh: 寿司
  type: dish
  about: ["a Japanese dish of vinegared rice, often with raw fish", "一种用醋饭搭配鱼生等食材的日本料理"]
  origin: [Japan]
  ingredient: [rice, fish, seaweed, vinegar]
  note: ["Sushi grew out of a way of preserving fish in fermenting rice.", "寿司的前身，其实是用米饭发酵来保存鱼的办法。"]
dumplings:
  zh: 饺子
  aliases: [jiaozi, 水饺]
  type: dish
  plural: yes
  about: ["small parcels of dough with a filling", "一种用面皮包馅的传统面食"]
  origin: [China]
  ingredient: [flour, pork, cabbage]
  note: ["Dumplings are lucky at Chinese New Year because they look like old silver ingots.", "饺子长得像元宝，所以过年吃它有招财的寓意。"]
hotpot:
  zh: 火锅
  aliases: [hot pot]
  type: dish
  about: ["a meal cooked at the table in a shared pot of broth", "一种围着汤锅边涮边吃的美食"]
  origin: [China]
  ingredient: [beef, lamb, tofu, mushroom]
  note: ["A hotpot split into spicy and mild halves is named after mandarin ducks, a symbol of couples.", "火锅里的鸳鸯锅一半辣一半不辣，名字取的是成双成对的意思。"]
ramen:
  zh: 日式拉面
  aliases: [拉面]
  type: dish
  about: ["a Japanese noodle soup", "一种日本汤面"]
  origin: [Japan]
  ingredient: [noodles, pork, egg]
  note: ["Ramen has Chinese roots, and Yokohama has a whole museum devoted to it.", "日式拉面源自中国的汤面，横滨还有一座专门的拉面博物馆。"]
pasta:
  zh: 意大利面
  aliases: [spaghetti, 意面]
  type: dish
  about: ["an Italian staple made from durum wheat", "一种用硬粒小麦做的意式面食"]
  origin: [Italy]
  ingredient: [wheat]
  note: ["Pasta comes in hundreds of shapes, with names meaning butterflies, little ears and little tongues.", "意大利面有几百种形状，有的叫蝴蝶，有的叫小耳朵。"]
hamburger:
  en: the hamburger
  zh: 汉堡
  aliases: [burger, cheeseburger, 汉堡包]
  type: dish
  about: ["a meat patty served in a bun", "一种用圆面包夹肉饼的快餐"]
  ingredient: [beef, bread]
  origin: [United States, Germany]
  origin_in_words: ["The hamburger took shape in the United States, though it is named after Hamburg in Germany.", "汉堡是在美国成形的，名字来自德国的汉堡市。"]
  note: ["The hamburger is named after Hamburg, and has nothing to do with ham.", "汉堡的名字来自德国的一座港口城市，跟火腿没关系。"]
Peking duck:
  zh: 北京烤鸭
  aliases: [Beijing duck, roast duck, 烤鸭]
  type: dish
  about: ["crisp-skinned roast duck served with thin pancakes", "一道皮脆肉嫩、用薄饼卷着吃的北京名菜"]
  origin: [Beijing, China]
  ingredient: [duck meat, spring onion, cucumber]
  origin_in_words: ["Peking duck comes from Beijing, in China.", "北京烤鸭是北京的名菜。"]
  note: ["Cooks pump air under the skin of Peking duck to help it crisp.", "做北京烤鸭要先往皮下打气，烤出来皮才酥。"]
curry:
  zh: 咖喱
  type: dish
  about: ["a dish cooked in a spiced sauce", "一类用多种香料烹制的菜肴"]
  origin: [India]
  ingredient: [turmeric, onion, ginger, chilli]
  note: ["Curry reached Japan by way of the British, and became a family favourite there.", "咖喱是经英国人传到日本的，后来成了那里的家常菜。"]
tacos:
  zh: 塔可
  aliases: [taco, 墨西哥卷饼]
  type: dish
  plural: yes
  about: ["small tortillas folded around a filling", "一种用玉米饼夹馅的墨西哥小吃"]
  origin: [Mexico]
  ingredient: [maize, pork, onion]
  note: ["Tacos al pastor borrow their turning spit from Lebanese immigrants to Mexico.", "牧羊人塔可用的旋转烤肉，是黎巴嫩移民带到墨西哥的。"]
fried rice:
  zh: 炒饭
  aliases: [蛋炒饭, egg fried rice]
  type: dish
  about: ["cooked rice tossed in a hot wok", "一种把米饭和配料同炒的主食"]
  origin: [China]
  ingredient: [rice, egg, spring onion]
  note: ["Fried rice works best with rice that has dried a little in the fridge.", "炒饭用冷藏过的米饭更容易粒粒分明。"]
mapo tofu:
  zh: 麻婆豆腐
  type: dish
  about: ["a Sichuan dish of tofu in a hot, numbing sauce", "一道麻辣鲜香的川菜"]
  origin: [Sichuan, Chengdu, China]
  ingredient: [tofu, beef, Sichuan pepper, chilli]
  origin_in_words: ["Mapo tofu comes from Chengdu, in China's Sichuan province.", "麻婆豆腐是川菜，源自四川成都。"]
  note: ["Mapo tofu is named after a Chengdu cook remembered as Mrs Chen.", "麻婆豆腐得名于清代成都一位人称陈麻婆的老板娘。"]
kung pao chicken:
  zh: 宫保鸡丁
  type: dish
  about: ["a spicy stir-fry of diced chicken and peanuts", "一道用鸡丁和花生炒成的名菜"]
  origin: [Sichuan, China]
  ingredient: [chicken, peanut, chilli]
  origin_in_words: ["Kung pao chicken is a Chinese dish, best known from Sichuan.", "宫保鸡丁一般算川菜，贵州和山东也各有渊源。"]
  note: ["Kung pao chicken takes its name from the title of a Qing dynasty governor.", "宫保鸡丁的“宫保”，是清朝官员丁宝桢的荣誉头衔。"]
xiaolongbao:
  zh: 小笼包
  aliases: [soup dumplings, 小笼]
  type: dish
  plural: yes
  about: ["steamed dumplings with hot broth inside", "一种皮薄多汁的江南点心"]
  origin: [Shanghai, Jiangsu, China]
  ingredient: [flour, pork]
  origin_in_words: ["Xiaolongbao comes from eastern China, around Shanghai and Jiangsu.", "小笼包源自江南一带，上海和江苏的最有名。"]
  note: ["The soup in xiaolongbao goes in as jelly and melts in the steamer.", "小笼包里的汤，是包进去的皮冻蒸化了变成的。"]
dim sum:
  zh: 广式点心
  aliases: [早茶, yum cha]
  type: dish
  about: ["a Cantonese meal of small dishes served with tea", "配着茶吃的各色粤式小吃"]
  origin: [Guangdong, Guangzhou, China]
  origin_in_words: ["Dim sum comes from the teahouses of Guangdong, in southern China.", "广式点心源自广东的茶楼。"]
  note: ["At dim sum, tapping two fingers on the table thanks whoever pours your tea.", "吃广式点心时有人给你倒茶，用手指轻叩桌面就是道谢。"]
red-braised pork:
  zh: 红烧肉
  type: dish
  about: ["pork belly simmered in soy sauce and sugar", "一道用五花肉慢炖的家常菜"]
  origin: [China]
  ingredient: [pork, soy sauce, sugar]
  note: ["Red-braised pork gets its shine from caramelised sugar.", "红烧肉红亮的颜色，很大程度上靠炒糖色。"]
sweet and sour pork:
  zh: 咕噜肉
  aliases: [咕咾肉]
  type: dish
  about: ["fried pork in a tangy Cantonese sauce", "一道酸甜口的粤菜"]
  origin: [Guangdong, China]
  ingredient: [pork, vinegar, sugar, pineapple]
  origin_in_words: ["Sweet and sour pork is a Cantonese dish, from southern China.", "咕噜肉是广东的传统菜。"]
tomato and egg stir-fry:
  zh: 番茄炒蛋
  aliases: [西红柿炒鸡蛋, 西红柿炒蛋]
  type: dish
  about: ["a quick Chinese home dish", "一道酸甜下饭的家常菜"]
  origin: [China]
  ingredient: [tomato, egg]
Lanzhou beef noodles:
  zh: 兰州牛肉面
  aliases: [兰州拉面]
  type: dish
  plural: yes
  about: ["hand-pulled noodles in clear beef broth", "一种清汤的手工拉面"]
  origin: [Lanzhou, Gansu, China]
  ingredient: [noodles, beef, chilli]
  origin_in_words: ["Lanzhou beef noodles come from Lanzhou, in north-west China.", "兰州牛肉面源自甘肃兰州。"]
luosifen:
  zh: 螺蛳粉
  type: dish
  about: ["a pungent rice noodle soup from Liuzhou", "广西柳州的一种酸辣米粉"]
  origin: [Liuzhou, Guangxi, China]
  ingredient: [rice noodles, river snails, bamboo shoots, chilli, peanut]
  origin_in_words: ["Luosifen comes from Liuzhou, in China's Guangxi region.", "螺蛳粉是广西柳州的小吃。"]
  note: ["The famous smell of luosifen comes from pickled bamboo shoots.", "螺蛳粉那股味儿来自酸笋，不是螺蛳。"]
roujiamo:
  zh: 肉夹馍
  type: dish
  about: ["a Shaanxi flatbread stuffed with braised meat", "陕西的一种白吉馍夹肉的小吃"]
  origin: [Shaanxi, Xi'an, China]
  ingredient: [flour, pork]
  origin_in_words: ["Roujiamo comes from Shaanxi, in China.", "肉夹馍是陕西的小吃。"]
mooncakes:
  zh: 月饼
  aliases: [mooncake]
  type: dish
  plural: yes
  about: ["rich round pastries eaten at the Mid-Autumn Festival", "中秋节吃的一种圆形糕点"]
  origin: [China]
  ingredient: [flour, sugar, egg]
  note: ["The salted yolk inside many mooncakes stands for the full moon.", "月饼里的咸蛋黄，象征的正是一轮满月。"]
zongzi:
  zh: 粽子
  type: dish
  plural: yes
  about: ["parcels of sticky rice wrapped in leaves", "一种用叶子包糯米煮成的端午食品"]
  origin: [China]
  ingredient: [sticky rice]
  ingredient_in_words: ["Zongzi are made with sticky rice and a sweet or savoury filling, wrapped in leaves.", "粽子是用粽叶包上糯米和或甜或咸的馅做成的。"]
  note: ["Zongzi tend to be sweet in northern China and savoury in the south.", "粽子北方多吃甜的，南方多吃咸的，年年都有人争。"]
tangyuan:
  zh: 汤圆
  type: dish
  plural: yes
  about: ["sticky rice balls, often with a sweet filling", "一种用糯米粉做的圆形小吃"]
  origin: [China]
  ingredient: [sticky rice, sesame, sugar]
spring rolls:
  zh: 春卷
  type: dish
  plural: yes
  about: ["thin wrappers rolled around a filling and often fried", "一种用薄皮卷馅的小吃"]
  origin: [China]
  ingredient: [flour, cabbage, pork]
kimchi:
  zh: 韩国泡菜
  aliases: [辣白菜, 辛奇]
  type: dish
  about: ["a Korean side dish of fermented vegetables", "一种发酵的辣味腌菜"]
  origin: [South Korea]
  ingredient: [cabbage, chilli, garlic]
  note: ["Many Korean homes have a separate fridge just for kimchi.", "很多韩国家庭有一台专门放韩国泡菜的冰箱。"]
bibimbap:
  zh: 韩式拌饭
  aliases: [石锅拌饭]
  type: dish
  about: ["a Korean bowl of rice topped with vegetables", "一种铺满蔬菜、拌辣酱吃的米饭"]
  origin: [South Korea]
  ingredient: [rice, egg, beef]
  note: ["Bibimbap simply means mixed rice.", "韩式拌饭用石锅装，锅底会结出一层香脆的锅巴。"]
pho:
  zh: 越南河粉
  aliases: [越南米粉]
  type: dish
  about: ["a Vietnamese rice noodle soup", "一种汤头清香的越南汤粉"]
  origin: [Vietnam]
  ingredient: [rice noodles, beef, ginger]
  note: ["In Vietnam, pho is a classic breakfast.", "越南河粉在当地是很常见的早餐。"]
pad thai:
  zh: 泰式炒河粉
  type: dish
  about: ["a Thai dish of stir-fried rice noodles", "一种酸甜口的泰国炒粉"]
  origin: [Thailand]
  ingredient: [rice noodles, egg, peanut, prawn]
  note: ["Pad thai gets its sourness from tamarind.", "泰式炒河粉的酸味来自罗望子。"]
tom yum:
  zh: 冬阴功汤
  aliases: [冬阴功]
  type: dish
  about: ["a hot and sour Thai soup", "一种泰式酸辣汤"]
  origin: [Thailand]
  ingredient: [prawn, chilli, mushroom]
tempura:
  zh: 天妇罗
  type: dish
  about: ["seafood or vegetables fried in a light batter", "一种裹薄面糊油炸的日本料理"]
  origin: [Japan]
  ingredient: [prawn, flour, egg]
  note: ["Tempura owes its frying method to Portuguese visitors in the 1500s.", "天妇罗的炸法，是十六世纪葡萄牙人带到日本的。"]
biryani:
  zh: 印度香饭
  type: dish
  about: ["a South Asian dish of layered spiced rice", "一种加香料分层焖制的南亚米饭"]
  origin: [India]
  ingredient: [rice, chicken, yoghurt]
paella:
  zh: 西班牙海鲜饭
  aliases: [海鲜饭]
  type: dish
  about: ["a saffron rice dish from Valencia", "一种用浅锅做的藏红花米饭"]
  origin: [Spain]
  ingredient: [rice, saffron, chicken]
  note: ["Paella is named after the wide, shallow pan it is cooked in.", "西班牙海鲜饭的原名，指的其实是那口平底锅。"]
lasagne:
  zh: 千层面
  aliases: [lasagna]
  type: dish
  about: ["a baked dish of layered pasta sheets", "一种层层叠起来烤的意式面食"]
  origin: [Italy]
  ingredient: [pasta, beef, tomato, cheese]
carbonara:
  zh: 培根蛋酱意面
  type: dish
  about: ["a Roman pasta dish with egg and cured pork", "一道罗马风味的意面"]
  origin: [Italy]
  ingredient: [pasta, egg, cheese, pork]
  note: ["Roman carbonara has no cream: the sauce is egg and cheese.", "正宗的培根蛋酱意面不放奶油，全靠鸡蛋和奶酪。"]
risotto:
  zh: 意式烩饭
  type: dish
  about: ["a creamy rice dish from northern Italy", "意大利北部一种口感浓滑的米饭"]
  origin: [Italy]
  ingredient: [rice, butter, cheese]
tiramisu:
  zh: 提拉米苏
  type: dish
  about: ["an Italian dessert of coffee-soaked sponge and mascarpone", "一种咖啡味的意大利甜点"]
  origin: [Italy]
  ingredient: [coffee, cheese, egg, sugar]
  note: ["Tiramisu means pick me up, in the sense of cheer me up.", "提拉米苏在意大利语里是“让我打起精神”的意思。"]
croissant:
  en: the croissant
  zh: 牛角包
  aliases: [可颂, 羊角面包]
  type: dish
  about: ["a flaky, buttery crescent pastry", "一种层层起酥的黄油面包"]
  origin: [France]
  ingredient: [flour, butter]
  note: ["The croissant descends from an Austrian pastry called the kipferl.", "牛角包的祖先是奥地利的一种月牙形点心。"]
fish and chips:
  zh: 炸鱼薯条
  type: dish
  about: ["battered fish with thick fried potatoes", "一道经典的英国快餐"]
  origin: [United Kingdom]
  ingredient: [fish, potato, flour]
  note: ["Fish and chips escaped rationing in Britain during the Second World War.", "二战时英国很多食物限量供应，炸鱼薯条却是例外。"]
hummus:
  zh: 鹰嘴豆泥
  type: dish
  about: ["a Middle Eastern dip of chickpeas and tahini", "一种中东蘸酱"]
  ingredient: [chickpea, sesame, lemon, garlic]
  origin: [Middle East]
  note: ["Hummus is simply the Arabic word for chickpeas.", "鹰嘴豆泥的香味，很大一部分来自芝麻酱。"]
guacamole:
  zh: 牛油果酱
  type: dish
  about: ["a Mexican dip of mashed avocado", "一种墨西哥蘸酱"]
  origin: [Mexico]
  ingredient: [avocado, onion, chilli]
goulash:
  zh: 匈牙利炖牛肉
  type: dish
  about: ["a Hungarian soup or stew seasoned with paprika", "一道用红椒粉调味的炖菜"]
  origin: [Hungary]
  ingredient: [beef, onion]
fondue:
  zh: 奶酪火锅
  type: dish
  about: ["a shared pot of melted cheese for dipping bread", "一种用面包蘸融化奶酪吃的瑞士菜"]
  origin: [Switzerland]
  ingredient: [cheese, wine, bread]
ice cream:
  zh: 冰淇淋
  aliases: [冰激凌, 雪糕]
  type: dish
  about: ["a sweet frozen dessert", "一种冷冻甜品"]
  ingredient: [milk, sugar]
  note: ["Air is a key part of ice cream: without it, you could hardly scoop it.", "冰淇淋里有不少空气，不然会硬得挖不动。"]
chocolate:
  zh: 巧克力
  type: dish
  about: ["a sweet made from roasted cacao beans", "一种用可可豆做的甜食"]
  ingredient: [cocoa, sugar]
  origin_in_words: ["Chocolate began as a drink in the Americas, long before Europeans arrived.", "巧克力起源于美洲，最早是一种饮料。"]
  note: ["Chocolate was a drink for thousands of years before it became a bar.", "巧克力在做成块之前，几千年里都是拿来喝的。"]
bread:
  zh: 面包
  type: dish
  about: ["a staple food of baked dough", "一种用面团烤成的主食"]
  ingredient: [flour, yeast, salt]
  note: ["The holes in bread are left by gas from the yeast.", "面包里的小孔，是酵母产生的气体撑出来的。"]
noodles:
  zh: 面条
  type: dish
  plural: yes
  about: ["long strips of dough, usually boiled", "一种细长的面食"]
  ingredient: [flour]
  note: ["A bowl of noodles about 4,000 years old was unearthed in north-west China.", "青海喇家遗址出土过一碗约四千年前的面条。"]
pancakes:
  zh: 松饼
  aliases: [pancake]
  type: dish
  plural: yes
  about: ["flat cakes of batter cooked in a pan", "一种用面糊煎成的软饼"]
  ingredient: [flour, egg, milk]
coffee:
  zh: 咖啡
  type: drink
  about: ["a drink brewed from roasted coffee beans", "一种用烘焙过的咖啡豆冲泡的饮品"]
  origin: [Ethiopia, Yemen]
  ingredient: [coffee beans]
  note: ["Coffee beans are really the seeds of a small red fruit.", "咖啡豆其实是一种红色小果子的种子。"]
tea:
  zh: 茶
  aliases: [茶叶]
  type: drink
  about: ["a drink made by steeping the leaves of the tea plant", "一种用茶树叶子冲泡的饮品"]
  origin: [China]
  ingredient_in_words: ["Tea is made from the leaves of the tea plant, steeped in water.", "茶是用茶树的叶子加工、冲泡而成的。"]
  note: ["Green, black and oolong tea all come from the same species of plant.", "绿茶、红茶和乌龙茶都来自茶树，区别主要在工艺。"]
bubble tea:
  zh: 珍珠奶茶
  aliases: [boba, milk tea, 奶茶]
  type: drink
  about: ["a sweet tea with chewy pearls, first made in Taiwan", "一种起源于台湾、加了粉圆的茶饮"]
  ingredient: [tea, milk, sugar]
  origin: [Taiwan]
  note: ["The pearls in bubble tea are made of starch from the cassava root.", "珍珠奶茶里的珍珠，主要是木薯淀粉做的。"]
matcha:
  zh: 抹茶
  type: drink
  about: ["finely ground green tea", "一种磨成细粉的绿茶"]
  ingredient: [tea]
  origin: [China, Japan]
  origin_in_words: ["Powdered tea began in China, and matcha as we know it developed in Japan.", "抹茶起源于中国，后来在日本发展成今天的样子。"]
  note: ["Tea bushes for matcha are shaded for weeks before picking.", "做抹茶的茶树，采摘前要先遮光好几个星期。"]
espresso:
  zh: 意式浓缩咖啡
  aliases: [浓缩咖啡]
  type: drink
  about: ["a small, strong coffee brewed under pressure", "一种高压萃取的小杯咖啡"]
  origin: [Italy]
  ingredient: [coffee]
cappuccino:
  zh: 卡布奇诺
  type: drink
  about: ["espresso topped with foamed milk", "一种带厚奶泡的咖啡"]
  origin: [Italy]
  ingredient: [espresso, milk]
  note: ["Cappuccino is named after the brown robes of Capuchin friars.", "卡布奇诺得名于嘉布遣会修士的棕色长袍。"]
beer:
  zh: 啤酒
  type: drink
  about: ["an alcoholic drink brewed from grain", "一种用谷物酿的酒"]
  ingredient: [barley, hops, yeast]
  note: ["A Sumerian hymn nearly 4,000 years old doubles as a description of brewing beer.", "苏美尔人有首近四千年前的颂歌，唱的就是怎么酿啤酒。"]
wine:
  zh: 葡萄酒
  aliases: [红酒]
  type: drink
  about: ["an alcoholic drink of fermented grape juice", "一种用葡萄发酵酿成的酒"]
  ingredient: [grape]
  note: ["Red wine gets its colour from the grape skins.", "红葡萄酒的颜色来自葡萄皮。"]
champagne:
  zh: 香槟
  type: drink
  about: ["a sparkling wine from the Champagne region", "法国香槟区出产的起泡酒"]
  origin: [France]
  ingredient: [grape]
whisky:
  zh: 威士忌
  aliases: [whiskey]
  type: drink
  about: ["a grain spirit aged in wooden casks", "一种在木桶里陈年的谷物烈酒"]
  origin: [United Kingdom, Ireland]
  ingredient: [barley]
  note: ["The word whisky comes from the Gaelic for water of life.", "威士忌这个词源自盖尔语，意思是“生命之水”。"]
sake:
  zh: 清酒
  type: drink
  ambiguous: yes
  about: ["a Japanese drink brewed from rice", "一种日本米酒"]
  origin: [Japan]
  ingredient: [rice]
baijiu:
  zh: 白酒
  type: drink
  about: ["a strong, clear Chinese spirit", "中国传统的蒸馏酒"]
  origin: [China]
  ingredient: [sorghum]
apple:
  en: the apple
  zh: 苹果
  type: fruit
  ambiguous: yes
  about: ["a crisp orchard fruit", "一种清脆多汁的常见水果"]
  origin: [Kazakhstan]
  note: ["An apple floats because so much of it is air.", "苹果能浮在水上，因为果肉里有不少空气。"]
banana:
  en: the banana
  zh: 香蕉
  type: fruit
  about: ["a long, soft tropical fruit", "一种软糯香甜的热带水果"]
  origin: [Asia, Oceania]
  note: ["To a botanist, the banana is a berry.", "在植物学上，香蕉算是浆果。"]
orange:
  en: the orange
  zh: 橙子
  type: fruit
  ambiguous: yes
  about: ["a juicy citrus fruit", "一种多汁的柑橘类水果"]
  origin: [China]
  note: ["In English, the colour orange was named after the fruit.", "橙子是柚子和橘子杂交出来的后代。"]
strawberry:
  en: the strawberry
  zh: 草莓
  type: fruit
  about: ["a soft, sweet red fruit", "一种酸甜的红色水果"]
  note: ["Each speck on a strawberry is a tiny fruit with its own seed.", "草莓表面那些小籽，才是它真正的果实。"]
mango:
  en: the mango
  zh: 芒果
  type: fruit
  about: ["a sweet tropical stone fruit", "一种香甜的热带水果"]
  origin: [Asia]
  note: ["The mango belongs to the same family as the cashew.", "芒果和腰果是同一科的亲戚。"]
watermelon:
  en: the watermelon
  zh: 西瓜
  type: fruit
  about: ["a large, juicy melon", "一种消暑的大个儿水果"]
  origin: [Africa]
  note: ["A watermelon is about 92 per cent water.", "西瓜里九成以上都是水。"]
pineapple:
  en: the pineapple
  zh: 菠萝
  aliases: [凤梨]
  type: fruit
  about: ["a spiky tropical fruit", "一种外皮带刺的热带水果"]
  origin: [South America]
  note: ["Fresh pineapple tingles partly because of an enzyme that breaks down protein.", "菠萝扎嘴，部分原因是它含有能分解蛋白质的酶。"]
grape:
  en: the grape
  zh: 葡萄
  type: fruit
  about: ["a small fruit that grows in bunches on vines", "一种成串长在藤上的水果"]
lemon:
  en: the lemon
  zh: 柠檬
  type: fruit
  about: ["a sour yellow citrus fruit", "一种很酸的柑橘类水果"]
  origin: [Asia]
peach:
  en: the peach
  zh: 桃子
  aliases: [水蜜桃]
  type: fruit
  about: ["a soft stone fruit with downy skin", "一种表皮带绒毛的水果"]
  origin: [China]
  note: ["A nectarine is just a peach without the fuzz.", "油桃其实就是不长毛的桃子。"]
durian:
  en: the durian
  zh: 榴莲
  type: fruit
  about: ["a spiky, strong-smelling fruit", "一种气味浓烈的热带水果"]
  origin: [Asia]
  note: ["The durian is banned on Singapore's metro because of its smell.", "榴莲味道太冲，新加坡地铁不让带。"]
lychee:
  en: the lychee
  zh: 荔枝
  type: fruit
  about: ["a fragrant fruit with a rough red shell", "一种红壳白肉的南方水果"]
  origin: [China]
kiwifruit:
  en: the kiwifruit
  zh: 猕猴桃
  aliases: [kiwi fruit, 奇异果]
  type: fruit
  about: ["a fuzzy fruit with tangy flesh", "一种外皮毛茸茸的酸甜水果"]
  origin: [China]
  note: ["The kiwifruit was once called the Chinese gooseberry.", "猕猴桃原产中国，传到新西兰后才有了奇异果这个名字。"]
avocado:
  en: the avocado
  zh: 牛油果
  aliases: [鳄梨]
  type: fruit
  about: ["a creamy green fruit with one large stone", "一种口感绵密的绿色水果"]
  origin: [Mexico]
  note: ["An avocado only softens once it is off the tree.", "牛油果要离开树以后才会变软。"]
tomato:
  en: the tomato
  zh: 番茄
  aliases: [西红柿]
  type: fruit
  about: ["a red fruit usually eaten as a vegetable", "一种常当蔬菜吃的红色果实"]
  origin: [South America]
  note: ["Italy had never seen a tomato before the 1500s.", "十六世纪以前，意大利人根本没见过番茄。"]
rice:
  zh: 大米
  aliases: [米饭]
  type: ingredient
  about: ["a grain that is a staple for about half the world", "全球约一半人口的主食"]
  origin: [China]
  note: ["Sticky rice was mixed into the mortar of some old Chinese walls.", "大米中的糯米，古时候还被掺进砂浆里砌城墙。"]
potato:
  en: the potato
  zh: 土豆
  aliases: [马铃薯]
  type: ingredient
  about: ["a starchy tuber first grown in the Andes", "一种原产安第斯山区的块茎作物"]
  origin: [Peru, Bolivia]
  note: ["Peru grows thousands of varieties of potato.", "光是秘鲁就有几千个土豆品种。"]
cheese:
  zh: 奶酪
  aliases: [芝士]
  type: ingredient
  about: ["a food made from curdled milk", "一种用奶凝结制成的食品"]
  ingredient: [milk]
  note: ["It takes about ten litres of milk to make a kilo of hard cheese.", "做一公斤硬质奶酪，大约要用十升牛奶。"]
tofu:
  zh: 豆腐
  aliases: [bean curd]
  type: ingredient
  about: ["a soft food made from curdled soya milk", "一种用豆浆凝固而成的食品"]
  origin: [China]
  ingredient: [soya bean]
  note: ["Freezing tofu fills it with little holes that soak up sauce.", "豆腐冻过以后全是小孔，特别吸汤。"]
chilli:
  zh: 辣椒
  aliases: [chili, chilli pepper]
  type: ingredient
  about: ["a hot pepper used as a spice", "一种带辣味的蔬菜和调料"]
  origin: [South America, North America]
  note: ["Birds barely feel the heat of a chilli.", "鸟几乎感觉不到辣椒的辣。"]
honey:
  zh: 蜂蜜
  type: ingredient
  ambiguous: yes
  about: ["a sweet food that bees make from nectar", "蜜蜂用花蜜酿成的甜食"]
  note: ["A worker bee makes only a fraction of a teaspoon of honey in her life.", "一只工蜂一辈子酿的蜂蜜，还不到一小勺。"]
Sichuan pepper:
  zh: 花椒
  type: ingredient
  about: ["a spice that makes the mouth tingle", "一种让嘴巴发麻的香料"]
  origin: [China]
  note: ["Sichuan pepper belongs to the citrus family.", "花椒和橘子同属芸香科。"]
saffron:
  zh: 藏红花
  type: ingredient
  about: ["a costly spice picked from a crocus", "一种名贵的香料"]
  note: ["Each crocus flower gives just three threads of saffron.", "一朵藏红花只能采到三根花丝。"]
soy sauce:
  zh: 酱油
  type: ingredient
  about: ["a salty sauce of fermented soya beans", "一种用大豆发酵酿成的调味品"]
  origin: [China]
  ingredient: [soya bean, wheat, salt]
peanut:
  en: the peanut
  zh: 花生
  type: ingredient
  about: ["a legume whose pods ripen underground", "一种在地下结果的豆科作物"]
  origin: [South America]
maize:
  zh: 玉米
  aliases: [corn, sweetcorn]
  type: ingredient
  about: ["a tall cereal with kernels on a cob", "一种高秆的粮食作物"]
  origin: [Mexico]
butter:
  zh: 黄油
  type: ingredient
  about: ["a fat made by churning cream", "从奶油中搅打出来的乳脂"]
  ingredient: [milk]
yoghurt:
  zh: 酸奶
  aliases: [yogurt]
  type: ingredient
  about: ["milk thickened by fermentation", "一种发酵乳制品"]
  ingredient: [milk]
flour:
  zh: 面粉
  type: ingredient
  about: ["a powder ground from grain, usually wheat", "小麦等谷物磨成的粉"]
  ingredient: [wheat]
wheat:
  zh: 小麦
  type: ingredient
  about: ["the cereal behind most bread and pasta", "用来磨面粉的主要粮食作物"]
egg:
  zh: 鸡蛋
  type: ingredient
  about: ["a kitchen staple laid by hens", "母鸡下的蛋，最常见的食材之一"]
milk:
  zh: 牛奶
  type: ingredient
  about: ["a drink rich in protein and calcium, usually from cows", "富含蛋白质和钙的饮品"]
sugar:
  zh: 糖
  type: ingredient
  about: ["a sweetener made from cane or beet", "从甘蔗或甜菜里提取的甜味调料"]
salt:
  zh: 盐
  type: ingredient
  about: ["a seasoning that is mostly sodium chloride", "以氯化钠为主的调味品"]
  formula: NaCl
fish:
  zh: 鱼
  type: ingredient
  about: ["an animal that lives in water and breathes through gills", "生活在水里、用鳃呼吸的动物"]
pork:
  zh: 猪肉
  type: ingredient
  about: ["the meat of a pig", "猪身上的肉，中餐里最常用的肉类"]
beef:
  zh: 牛肉
  type: ingredient
  about: ["the meat of cattle", "牛身上的肉，富含蛋白质和铁"]
lamb:
  zh: 羊肉
  type: ingredient
  about: ["the meat of a young sheep", "羊身上的肉，常用来涮或烤"]
chicken:
  zh: 鸡肉
  type: ingredient
  about: ["a mild white meat from the most common farm bird", "一种味道清淡的常见禽肉"]
duck meat:
  zh: 鸭肉
  type: ingredient
  about: ["a rich, dark poultry meat", "一种油脂较多的禽肉"]
prawn:
  zh: 虾
  aliases: [shrimp]
  type: ingredient
  about: ["a small shellfish with ten legs", "一类生活在水里的甲壳动物"]
seaweed:
  zh: 海苔
  type: ingredient
  about: ["algae from the sea, much eaten in East Asia", "用海里的藻类做成的食材"]
vinegar:
  zh: 醋
  type: ingredient
  about: ["a sour liquid made by fermentation", "发酵酿成的酸味调料"]
cabbage:
  zh: 白菜
  type: ingredient
  about: ["a leafy vegetable with a tight head", "一种叶片层层包起的蔬菜"]
mushroom:
  zh: 蘑菇
  type: ingredient
  about: ["the fruiting body of a fungus", "真菌长出的子实体"]
spring onion:
  zh: 葱
  aliases: [scallion]
  type: ingredient
  about: ["a slim, mild onion eaten with its green leaves", "用来提香的常见调味蔬菜"]
cucumber:
  zh: 黄瓜
  type: ingredient
  about: ["a long, crisp, watery member of the gourd family", "一种清脆多汁的瓜类蔬菜"]
turmeric:
  zh: 姜黄
  type: ingredient
  about: ["the spice that turns curry yellow", "让咖喱变黄的那种香料"]
onion:
  zh: 洋葱
  type: ingredient
  about: ["a layered bulb that makes cooks cry", "一层包一层、切起来呛眼睛的蔬菜"]
ginger:
  zh: 姜
  type: ingredient
  about: ["a hot, fragrant underground stem used as a spice", "一种辛辣去腥的调料"]
garlic:
  zh: 大蒜
  type: ingredient
  about: ["a pungent bulb made up of cloves", "一种气味浓烈的调味蔬菜"]
sesame:
  zh: 芝麻
  type: ingredient
  about: ["a tiny, oily seed with a nutty taste", "一种含油多、香味浓的小种子"]
chickpea:
  zh: 鹰嘴豆
  type: ingredient
  about: ["a round, nutty pulse", "一种形状像鹰嘴的豆子"]
cocoa:
  zh: 可可
  type: ingredient
  about: ["the roasted bean from which chocolate is made", "制作巧克力的原料"]
yeast:
  zh: 酵母
  type: ingredient
  about: ["a tiny fungus that raises bread and ferments beer", "用来发面和酿酒的微小真菌"]
barley:
  zh: 大麦
  type: ingredient
  about: ["a cereal used for malt, beer and whisky", "常用来酿啤酒的谷物"]
hops:
  zh: 啤酒花
  type: ingredient
  about: ["the flowers that give beer its bitterness", "给啤酒带来苦味和香气的植物"]
  plural: yes
  ambiguous: yes
sorghum:
  zh: 高粱
  type: ingredient
  about: ["a tall cereal that copes well with drought", "一种耐旱、常用来酿酒的谷物"]
soya bean:
  zh: 大豆
  aliases: [soybean, 黄豆]
  type: ingredient
  about: ["the bean behind tofu and soy sauce", "做豆腐和酱油用的豆子"]
Chinese New Year:
  zh: 春节
  aliases: [Spring Festival, Lunar New Year, 过年, 农历新年]
  type: festival
  about: ["the biggest festival of the Chinese year", "中国最隆重的传统节日"]
  origin: [China]
  date: ["on the first day of the first lunar month, in late January or February", "在农历正月初一"]
  note: ["At Chinese New Year, the character for luck is often hung upside down, as a pun on luck arriving.", "春节把福字倒着贴，取的是“福到了”的谐音。"]
Christmas:
  zh: 圣诞节
  aliases: [Xmas, 圣诞]
  type: festival
  about: ["a Christian festival marking the birth of Jesus", "纪念耶稣诞生的节日"]
  date: ["on 25 December", "在12月25日"]
  note: ["In Japan, fried chicken is a popular Christmas dinner.", "日本人过圣诞节流行吃炸鸡。"]
Mid-Autumn Festival:
  en: the Mid-Autumn Festival
  zh: 中秋节
  aliases: [Moon Festival, 中秋]
  type: festival
  about: ["a festival of family reunion under the full moon", "一个赏月团圆的传统节日"]
  origin: [China]
  date: ["on the 15th day of the eighth lunar month", "在农历八月十五"]
  note: ["At the Mid-Autumn Festival, children look for a rabbit in the Moon.", "中秋节在秋季三个月的正中间，名字就是这么来的。"]
Dragon Boat Festival:
  en: the Dragon Boat Festival
  zh: 端午节
  aliases: [端午]
  type: festival
  about: ["a festival of boat races and sticky rice parcels", "一个赛龙舟、吃粽子的传统节日"]
  origin: [China]
  date: ["on the fifth day of the fifth lunar month", "在农历五月初五"]
  note: ["The Dragon Boat Festival is traditionally linked with the poet Qu Yuan.", "端午节相传是为了纪念诗人屈原。"]
Lantern Festival:
  en: the Lantern Festival
  zh: 元宵节
  type: festival
  about: ["the festival that closes Chinese New Year", "一个赏花灯、猜灯谜的传统节日"]
  origin: [China]
  date: ["on the 15th day of the first lunar month", "在农历正月十五"]
Qingming Festival:
  en: the Qingming Festival
  zh: 清明节
  aliases: [Qingming, Tomb-Sweeping Day]
  type: festival
  about: ["a spring day for honouring ancestors", "一个祭祖踏青的传统节日"]
  origin: [China]
  date: ["on or around 5 April", "在4月5日前后"]
Qixi Festival:
  en: the Qixi Festival
  zh: 七夕节
  aliases: [Qixi, 七夕]
  type: festival
  about: ["a Chinese festival of lovers", "一个与牛郎织女传说有关的节日"]
  origin: [China]
  date: ["on the seventh day of the seventh lunar month", "在农历七月初七"]
Halloween:
  zh: 万圣节前夜
  aliases: [万圣节, 万圣夜]
  type: festival
  about: ["an evening of costumes and pumpkin lanterns", "一个变装、点南瓜灯的节日"]
  origin: [Ireland, United Kingdom]
  date: ["on 31 October", "在10月31日"]
  note: ["Halloween lanterns were carved from turnips before pumpkins took over.", "万圣节前夜的灯笼，早先是用芜菁刻的。"]
Easter:
  zh: 复活节
  type: festival
  about: ["a Christian festival marking the resurrection of Jesus", "基督教纪念耶稣复活的节日"]
  date: ["on a Sunday in March or April in Western churches", "在春分月圆后的第一个星期日"]
Thanksgiving:
  zh: 感恩节
  type: festival
  about: ["a North American harvest holiday", "北美一个家人团聚的节日"]
  date: ["on the fourth Thursday of November in the United States", "在11月的第四个星期四（美国）"]
  origin: [North America]
  note: ["Canada holds its Thanksgiving in October.", "加拿大的感恩节在十月，比美国早。"]
Valentine's Day:
  zh: 情人节
  type: festival
  about: ["a day for celebrating love", "一个表达爱意的节日"]
  date: ["on 14 February", "在2月14日"]
Diwali:
  zh: 排灯节
  type: festival
  about: ["the Indian festival of lights", "印度的灯火节日"]
  origin: [India]
  date: ["in October or November", "在10月或11月"]
  note: ["The name Diwali comes from the Sanskrit for a row of lamps.", "排灯节的名字来自梵语，意思是一排灯。"]
Eid al-Fitr:
  zh: 开斋节
  aliases: [Eid]
  type: festival
  about: ["the Muslim festival that ends the Ramadan fast", "穆斯林庆祝斋月结束的节日"]
  date: ["on the day after Ramadan ends", "在斋月结束后的第一天"]
Oktoberfest:
  zh: 慕尼黑啤酒节
  type: festival
  about: ["a huge beer festival in Munich", "德国一年一度的啤酒盛会"]
  origin: [Germany]
  date: ["between mid-September and early October", "在9月中下旬到10月初"]
  note: ["Oktoberfest began in 1810 as a royal wedding celebration.", "慕尼黑啤酒节起源于1810年的一场王室婚礼。"]
char siu:
  zh: 叉烧
  type: dish
  about: ["Cantonese barbecued pork with a sweet glaze", "一种甜口的广式烧肉"]
  origin: [Guangdong, China]
  ingredient: [pork, honey, soy sauce]
  origin_in_words: ["Char siu comes from Guangdong, in China.", "叉烧是源自广东的烧味。"]
wontons:
  zh: 馄饨
  aliases: [wonton, 云吞]
  type: dish
  plural: yes
  about: ["thin-skinned dumplings, often served in soup", "一种连汤吃的薄皮带馅面食"]
  origin: [China]
  ingredient: [flour, pork, prawn]
jianbing:
  zh: 煎饼果子
  type: dish
  about: ["a folded breakfast pancake with a crisp filling", "一种摊上鸡蛋、夹着薄脆或油条的早点"]
  origin: [Tianjin, Shandong, China]
  ingredient: [flour, egg, spring onion]
  origin_in_words: ["Jianbing comes from northern China, above all Shandong and Tianjin.", "煎饼源自山东，煎饼果子则是天津的招牌。"]
pastel de nata:
  en: the pastel de nata
  zh: 葡式蛋挞
  aliases: [葡挞]
  type: dish
  about: ["a Portuguese custard tart", "一种表面带焦斑的酥皮甜点"]
  origin: [Portugal]
  ingredient: [egg, milk, sugar, flour]
borscht:
  zh: 红菜汤
  type: dish
  about: ["a sour beetroot soup", "一种用甜菜根煮的东欧汤"]
  origin: [Ukraine]
  ingredient: [beetroot, cabbage, potato]
ceviche:
  zh: 酸橘汁腌鱼
  type: dish
  about: ["raw fish marinated in lime juice", "一道用青柠汁腌生鱼的拉美菜"]
  origin: [Peru]
  ingredient: [fish, onion, chilli]
falafel:
  zh: 炸鹰嘴豆丸子
  type: dish
  about: ["a Middle Eastern fritter of ground pulses", "一种中东的油炸小吃"]
  ingredient: [chickpea, garlic, onion]
  origin: [Middle East]
