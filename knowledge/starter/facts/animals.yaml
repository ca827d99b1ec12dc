# Animals, for the starter graph; model-written.
cat:
  en: the cat
  zh: 猫
  aliases: [猫咪, house cat]
  type: animal
  about: ["a small hunter that has lived with people for millennia", "一种与人相伴数千年的小型猫科动物"]
  diet: ["meat and fish", "肉和鱼"]
  lifespan: ["about 12 to 18 years", "约12到18年"]
  weight: ["about 4 to 5 kilograms", "约4到5公斤"]
  speed: ["about 48 kilometres an hour", "每小时约48公里"]
  note: ["A cat cannot taste sweetness.", "猫尝不出甜味。"]
dog:
  en: the dog
  zh: 狗
  aliases: [狗狗]
  type: animal
  about: ["a domesticated descendant of wolves", "由狼驯化而来的动物"]
  diet: ["meat, along with some grains and vegetables", "肉，也吃一些谷物和蔬菜"]
  lifespan: ["about 10 to 13 years", "约10到13年"]
  note: ["The dog was domesticated before any farm animal.", "狗被驯化的时间比牛羊猪都早。"]
giant panda:
  en: the giant panda
  zh: 大熊猫
  aliases: [panda, 熊猫]
  type: animal
  about: ["a black and white bear from China's mountain forests", "中国特有的一种黑白相间的熊"]
  habitat: [China]
  diet: ["bamboo, and little else", "竹子"]
  lifespan: ["about 20 years in the wild", "野外约20年"]
  weight: ["about 100 kilograms", "约100公斤"]
  note: ["A newborn giant panda weighs only about 100 grams.", "大熊猫刚出生时只有一百克左右。"]
lion:
  en: the lion
  zh: 狮子
  type: animal
  about: ["a big cat that lives in groups called prides", "一种群居的大型猫科动物"]
  habitat: [Africa, India]
  diet: ["zebra, wildebeest and antelope", "斑马、角马和羚羊"]
  lifespan: ["about 10 to 15 years in the wild", "野外约10到15年"]
  weight: ["about 190 kilograms for a male", "雄狮约190公斤"]
  note: ["A lion's roar can carry for eight kilometres.", "狮子的吼声能传到八公里外。"]
tiger:
  en: the tiger
  zh: 老虎
  aliases: [虎]
  type: animal
  about: ["the largest of the cats", "体型最大的猫科动物"]
  habitat: [Asia]
  diet: ["deer and wild boar", "鹿和野猪"]
  lifespan: ["about 10 to 15 years in the wild", "野外约10到15年"]
  weight: ["up to about 300 kilograms", "可达约300公斤"]
  note: ["A tiger's skin is striped as well as its fur.", "老虎不光毛上有条纹，皮肤上也有。"]
elephant:
  en: the elephant
  zh: 大象
  type: animal
  about: ["a huge plant-eater with a trunk", "一种长着长鼻子的巨型食草动物"]
  habitat: [Africa, Asia]
  diet: ["grass, leaves, bark and fruit", "草、树叶、树皮和果实"]
  lifespan: ["about 60 to 70 years", "约60到70年"]
  note: ["An elephant is pregnant for about 22 months.", "大象怀孕要怀大约22个月。"]
African elephant:
  en: the African elephant
  zh: 非洲象
  type: animal
  about: ["the largest living land animal", "现存最大的陆地动物"]
  habitat: [Africa]
  weight: ["about 6 tonnes for a male", "雄象约6吨"]
  diet: ["grass, leaves and bark", "草、树叶和树皮"]
  lifespan: ["up to about 70 years", "最长约70年"]
  note: ["The African elephant cools its blood by flapping its ears.", "非洲象扇耳朵是在给自己散热。"]
giraffe:
  en: the giraffe
  zh: 长颈鹿
  type: animal
  about: ["the tallest living animal", "现存最高的动物"]
  habitat: [Africa]
  diet: ["leaves, especially acacia", "树叶，尤其是金合欢叶"]
  height: ["up to about 5.5 metres", "可达约5.5米"]
  lifespan: ["up to about 25 years in the wild", "野外可达约25年"]
  note: ["A giraffe has seven neck bones, the same as a person.", "长颈鹿的颈椎和人一样，只有七块。"]
blue whale:
  en: the blue whale
  zh: 蓝鲸
  type: animal
  about: ["the largest living animal", "现存最大的动物"]
  habitat: [Pacific Ocean, Atlantic Ocean, Indian Ocean, Southern Ocean]
  diet: ["krill", "磷虾"]
  length: ["up to about 30 metres", "可达约30米"]
  weight: ["up to 150 tonnes or more", "可达150吨以上"]
  lifespan: ["about 80 to 90 years", "约80到90年"]
  note: ["A blue whale calf gains about 90 kilograms a day.", "蓝鲸宝宝一天能长大约九十公斤。"]
whale:
  en: the whale
  zh: 鲸
  aliases: [鲸鱼]
  type: animal
  about: ["a large sea mammal that breathes air", "一类用肺呼吸的大型海洋哺乳动物"]
  diet: ["krill, fish or squid", "磷虾、鱼或乌贼"]
  habitat_in_words: ["Whales live in all the world's oceans.", "鲸生活在世界各大洋。"]
  note: ["The whale's closest living relative on land is the hippo.", "鲸在陆地上最近的亲戚是河马。"]
dolphin:
  en: the dolphin
  zh: 海豚
  type: animal
  about: ["a clever, sociable sea mammal", "一种聪明又合群的海洋哺乳动物"]
  habitat: [Pacific Ocean, Atlantic Ocean, Indian Ocean]
  diet: ["fish and squid", "鱼和乌贼"]
  note: ["A dolphin sleeps with half its brain at a time.", "海豚睡觉时，左右脑是轮流休息的。"]
orca:
  en: the orca
  zh: 虎鲸
  aliases: [killer whale]
  type: animal
  about: ["the largest member of the dolphin family", "海豚科里最大的成员"]
  diet: ["fish, squid and sea mammals", "鱼、乌贼和海洋哺乳动物"]
  length: ["about 6 to 8 metres", "约6到8米"]
  habitat_in_words: ["Orcas live in every ocean, from the poles to the tropics.", "虎鲸分布在各大洋，从两极到热带都有。"]
  note: ["Each orca family has its own dialect of calls.", "不同家族的虎鲸有各自的“方言”。"]
shark:
  en: the shark
  zh: 鲨鱼
  type: animal
  about: ["a fish with a skeleton of cartilage", "一类软骨鱼"]
  habitat: [Pacific Ocean, Atlantic Ocean, Indian Ocean]
  diet: ["fish, squid and other sea creatures", "鱼、乌贼等海洋动物"]
  note: ["The shark has been around for longer than trees.", "鲨鱼在地球上出现得比树还早。"]
whale shark:
  en: the whale shark
  zh: 鲸鲨
  type: animal
  about: ["the largest living fish", "现存最大的鱼"]
  habitat: [Pacific Ocean, Atlantic Ocean, Indian Ocean]
  diet: ["plankton and small fish", "浮游生物和小鱼"]
  note: ["Every whale shark has its own pattern of spots.", "每条鲸鲨身上的斑点都独一无二。"]
octopus:
  en: the octopus
  zh: 章鱼
  aliases: [八爪鱼]
  type: animal
  about: ["a soft-bodied sea animal with eight arms", "一种有八条腕的软体动物"]
  diet: ["crabs, shellfish and fish", "螃蟹、贝类和鱼"]
  lifespan: ["only one to five years, in most species", "多数只有一到五年"]
  habitat_in_words: ["Octopuses live in every ocean.", "章鱼在各大洋都有分布。"]
  note: ["An octopus has three hearts and blue blood.", "章鱼有三颗心脏，血是蓝色的。"]
penguin:
  en: the penguin
  zh: 企鹅
  type: animal
  about: ["a flightless seabird", "一种不会飞的海鸟"]
  habitat: [Antarctica, South America, Africa, Oceania]
  diet: ["fish, krill and squid", "鱼、磷虾和乌贼"]
  lifespan: ["about 15 to 20 years, depending on the species", "因种类而异，多为15到20年"]
  note: ["One kind of penguin lives on the equator, in the Galápagos.", "赤道附近的加拉帕戈斯群岛上也住着企鹅。"]
emperor penguin:
  en: the emperor penguin
  zh: 帝企鹅
  type: animal
  about: ["the largest living penguin", "现存最大的企鹅"]
  habitat: [Antarctica]
  height: ["about 1.1 metres", "约1.1米"]
  diet: ["fish, krill and squid", "鱼、磷虾和乌贼"]
  lifespan: ["about 20 years in the wild", "野外约20年"]
  note: ["A male emperor penguin keeps the egg on his feet for two months.", "帝企鹅爸爸要把蛋放在脚背上孵两个月。"]
polar bear:
  en: the polar bear
  zh: 北极熊
  type: animal
  about: ["a large white bear of the Arctic", "生活在北极的大型熊"]
  habitat: [Canada, Russia, Norway, United States, Greenland]
  diet: ["mainly seals", "海豹"]
  weight: ["about 450 kilograms for a male", "雄性约450公斤"]
  lifespan: ["up to about 25 to 30 years", "最长约25到30年"]
  note: ["Under its fur, a polar bear's skin is black.", "北极熊的皮肤其实是黑色的。"]
brown bear:
  en: the brown bear
  zh: 棕熊
  aliases: [grizzly bear, grizzly]
  type: animal
  about: ["a large bear of northern forests and mountains", "一种生活在北方山林的大型熊"]
  habitat: [Europe, Asia, North America]
  diet: ["berries, roots, fish and meat", "浆果、根茎、鱼和肉"]
  lifespan: ["about 20 to 30 years", "约20到30年"]
  note: ["A brown bear gives birth in her winter den.", "棕熊是在冬眠的洞里生宝宝的。"]
cheetah:
  en: the cheetah
  zh: 猎豹
  type: animal
  about: ["the fastest runner on land", "陆地上跑得最快的动物"]
  habitat: [Africa, Iran]
  speed: ["about 100 kilometres an hour", "每小时约100公里"]
  diet: ["gazelles and hares", "瞪羚和野兔"]
  lifespan: ["about 10 to 12 years in the wild", "野外约10到12年"]
  note: ["A cheetah purrs and chirps, but cannot roar.", "猎豹不会吼，叫起来倒有点像小鸟。"]
snow leopard:
  en: the snow leopard
  zh: 雪豹
  type: animal
  about: ["a pale big cat of high mountains", "一种生活在高山的大型猫科动物"]
  habitat: [Asia]
  diet: ["wild sheep and goats", "岩羊和北山羊"]
  note: ["A snow leopard wraps its long tail around itself like a scarf.", "雪豹会把长尾巴当围巾裹在身上。"]
wolf:
  en: the wolf
  zh: 狼
  aliases: [wolves, grey wolf]
  type: animal
  about: ["a wild relative of the dog that hunts in packs", "一种成群捕猎的犬科动物"]
  habitat: [Europe, Asia, North America]
  diet: ["deer and other mammals", "鹿等哺乳动物"]
  lifespan: ["about 6 to 8 years in the wild", "野外约6到8年"]
  note: ["A wolf pack is usually just two parents and their young.", "一个狼群通常就是父母带着孩子的一家子。"]
fox:
  en: the fox
  zh: 狐狸
  type: animal
  about: ["a small, bushy-tailed member of the dog family", "一种尾巴蓬松的犬科动物"]
  diet: ["rodents, birds, insects and fruit", "鼠类、鸟、昆虫和果子"]
  note: ["A fox can hear a mouse moving under snow.", "狐狸能听见雪底下老鼠的动静。"]
kangaroo:
  en: the kangaroo
  zh: 袋鼠
  type: animal
  about: ["a hopping marsupial", "一种跳着走的有袋动物"]
  habitat: [Australia]
  diet: ["grass and leaves", "草和树叶"]
  note: ["A newborn kangaroo is about the size of a jelly bean.", "袋鼠刚出生时只有花生米那么大。"]
koala:
  en: the koala
  zh: 考拉
  aliases: [树袋熊, koala bear]
  type: animal
  about: ["a tree-dwelling marsupial", "一种住在树上的有袋动物"]
  habitat: [Australia]
  diet: ["eucalyptus leaves", "桉树叶"]
  lifespan: ["about 10 to 15 years", "约10到15年"]
  note: ["A koala sleeps up to 20 hours a day.", "考拉一天能睡上二十个小时。"]
platypus:
  en: the platypus
  zh: 鸭嘴兽
  type: animal
  about: ["an egg-laying mammal with a bill", "一种会下蛋的哺乳动物"]
  habitat: [Australia]
  diet: ["insect larvae, worms and shrimps", "昆虫幼虫、蠕虫和小虾"]
  note: ["The platypus finds its food by sensing electricity.", "鸭嘴兽靠感应微弱的电流找吃的。"]
horse:
  en: the horse
  zh: 马
  type: animal
  about: ["a hoofed animal long used for riding", "一种善于奔跑的家畜"]
  diet: ["grass and hay", "青草和干草"]
  lifespan: ["about 25 to 30 years", "约25到30年"]
  note: ["A horse can doze standing up.", "马可以站着睡觉。"]
rabbit:
  en: the rabbit
  zh: 兔子
  aliases: [bunny]
  type: animal
  about: ["a long-eared burrowing mammal", "一种长耳朵的小型哺乳动物"]
  diet: ["grass, hay and leafy plants", "青草、干草和菜叶"]
  lifespan: ["about 8 to 12 years as a pet", "家养约8到12年"]
  note: ["A rabbit's teeth never stop growing.", "兔子的牙一辈子都在长。"]
hamster:
  en: the hamster
  zh: 仓鼠
  type: animal
  about: ["a small rodent with cheek pouches", "一种长着颊囊的小型啮齿动物"]
  habitat: [Europe, Asia]
  diet: ["seeds, grains and insects", "种子、谷物和昆虫"]
  lifespan: ["about 2 to 3 years", "约2到3年"]
  note: ["A hamster's cheek pouches reach back to its shoulders.", "仓鼠的颊囊能一直撑到肩膀。"]
cow:
  en: the cow
  zh: 牛
  aliases: [cattle, 奶牛]
  type: animal
  about: ["a large grazing farm animal", "一种反刍的大型家畜"]
  diet: ["grass and hay", "青草和干草"]
  lifespan: ["up to about 20 years", "最长约20年"]
  note: ["A cow's stomach has four compartments.", "牛的胃分成四个室。"]
pig:
  en: the pig
  zh: 猪
  type: animal
  about: ["a clever farm animal descended from the wild boar", "由野猪驯化而来的家畜"]
  diet: ["grain, roots and almost anything else", "谷物、根茎等各种食物"]
  lifespan: ["up to about 15 to 20 years", "最长约15到20年"]
  note: ["A pig rolls in mud to keep cool, as it barely sweats.", "猪几乎不出汗，在泥里打滚是为了降温。"]
sheep:
  en: the sheep
  zh: 绵羊
  type: animal
  about: ["a woolly grazing animal", "一种毛很厚的家畜"]
  diet: ["grass", "草"]
  lifespan: ["about 10 to 12 years", "约10到12年"]
  note: ["A sheep can remember dozens of other sheep's faces.", "绵羊能记住几十个同伴的脸。"]
monkey:
  en: the monkey
  zh: 猴子
  type: animal
  about: ["an agile primate, usually with a tail", "一类灵活的灵长类动物"]
  habitat: [Africa, Asia, South America, North America]
  diet: ["fruit, leaves and insects", "果子、树叶和昆虫"]
  note: ["One Japanese monkey, the macaque, soaks in hot springs in winter.", "日本有些猴子冬天会去泡温泉。"]
chimpanzee:
  en: the chimpanzee
  zh: 黑猩猩
  aliases: [chimp]
  type: animal
  about: ["a great ape closely related to humans", "与人类亲缘极近的一种类人猿"]
  habitat: [Africa]
  diet: ["fruit, leaves, insects and some meat", "果子、树叶、昆虫和少量肉"]
  note: ["A chimpanzee will trim a twig to fish for termites.", "黑猩猩会修整树枝来钓白蚁。"]
gorilla:
  en: the gorilla
  zh: 大猩猩
  type: animal
  about: ["the largest living primate", "现存最大的灵长类动物"]
  habitat: [Africa]
  diet: ["leaves, stems and fruit", "叶子、嫩茎和果实"]
  lifespan: ["about 35 to 40 years in the wild", "野外约35到40年"]
  note: ["A gorilla builds a fresh nest nearly every night.", "大猩猩几乎每晚都给自己搭个新窝。"]
zebra:
  en: the zebra
  zh: 斑马
  type: animal
  about: ["a striped wild relative of the horse", "一种身披条纹的马科动物"]
  habitat: [Africa]
  diet: ["grass", "草"]
  lifespan: ["about 20 to 25 years", "约20到25年"]
  note: ["A zebra's stripes make it hard for biting flies to land.", "斑马的条纹能让吸血的蝇虫很难落脚。"]
hippopotamus:
  en: the hippopotamus
  zh: 河马
  aliases: [hippo]
  type: animal
  about: ["a huge mammal that spends its days in water", "一种白天泡在水里的大型动物"]
  habitat: [Africa]
  diet: ["grass", "草"]
  weight: ["about 1.5 tonnes", "约1.5吨"]
  lifespan: ["about 40 to 50 years", "约40到50年"]
  note: ["The hippopotamus oozes its own reddish sunscreen.", "河马会分泌一种红色的天然防晒霜。"]
rhinoceros:
  en: the rhinoceros
  zh: 犀牛
  aliases: [rhino]
  type: animal
  about: ["a heavy, horned plant-eater", "一种鼻上长角的大型食草动物"]
  habitat: [Africa, Asia]
  diet: ["grass and leaves", "草和树叶"]
  note: ["The horn of a rhinoceros is keratin, like your fingernails.", "犀牛角的主要成分和指甲一样，是角蛋白。"]
camel:
  en: the camel
  zh: 骆驼
  type: animal
  about: ["a humped animal suited to deserts", "一种适应沙漠生活的动物"]
  habitat: [Asia, Africa]
  diet: ["grass and thorny shrubs", "草和带刺的灌木"]
  lifespan: ["about 40 years", "约40年"]
  note: ["A camel's hump stores fat, not water.", "骆驼的驼峰里存的是脂肪，不是水。"]
sloth:
  en: the sloth
  zh: 树懒
  type: animal
  about: ["a very slow tree-dwelling mammal", "一种行动极慢的树栖动物"]
  habitat: [South America, North America]
  diet: ["leaves", "树叶"]
  note: ["The sloth is a surprisingly good swimmer.", "树懒其实挺会游泳。"]
capybara:
  en: the capybara
  zh: 水豚
  aliases: [卡皮巴拉]
  type: animal
  about: ["the largest living rodent", "现存最大的啮齿动物"]
  habitat: [South America]
  diet: ["grass and water plants", "青草和水生植物"]
  weight: ["about 50 kilograms", "约50公斤"]
  lifespan: ["about 8 to 10 years", "约8到10年"]
  note: ["A capybara can hold its breath for about five minutes.", "水豚能在水下憋气约五分钟。"]
red panda:
  en: the red panda
  zh: 小熊猫
  type: animal
  about: ["a russet, ring-tailed tree climber", "一种红褐色、尾巴带环纹的树栖动物"]
  habitat: [China, Nepal, India, Bhutan, Myanmar]
  diet: ["mainly bamboo", "竹叶和竹笋"]
  lifespan: ["about 8 to 10 years in the wild", "野外约8到10年"]
  note: ["The red panda is closer to raccoons than to the giant panda.", "小熊猫跟浣熊的关系，比跟大熊猫还近。"]
sea otter:
  en: the sea otter
  zh: 海獭
  type: animal
  about: ["a furry sea mammal that floats on its back", "一种爱仰面漂着的海洋哺乳动物"]
  habitat: [Pacific Ocean]
  diet: ["sea urchins, crabs and shellfish", "海胆、螃蟹和贝类"]
  note: ["The sea otter has the densest fur of any animal.", "海獭的毛是所有动物里最密的。"]
hedgehog:
  en: the hedgehog
  zh: 刺猬
  type: animal
  about: ["a small mammal covered in spines", "一种浑身是刺的小动物"]
  habitat: [Europe, Asia, Africa]
  diet: ["beetles, caterpillars and worms", "甲虫、毛虫和蚯蚓"]
  note: ["A hedgehog carries around 5,000 spines or more.", "一只刺猬身上有好几千根刺。"]
squirrel:
  en: the squirrel
  zh: 松鼠
  type: animal
  about: ["a bushy-tailed rodent", "一种尾巴蓬松的啮齿动物"]
  diet: ["nuts, seeds and fruit", "坚果、种子和果实"]
  note: ["A squirrel plants trees by leaving some of its buried nuts behind.", "松鼠埋了没吃的坚果，有些就长成了树。"]
bat:
  en: the bat
  zh: 蝙蝠
  type: animal
  ambiguous: yes
  about: ["the only mammal that truly flies", "唯一真正会飞的哺乳动物"]
  diet: ["mostly insects or fruit", "昆虫或果实"]
  note: ["A bat's wing is a hand with very long fingers.", "蝙蝠的翅膀其实是手指特别长的手。"]
owl:
  en: the owl
  zh: 猫头鹰
  type: animal
  about: ["a bird of prey that mostly hunts at night", "一类多在夜间捕食的猛禽"]
  diet: ["mice, insects and small birds", "鼠类、昆虫和小鸟"]
  note: ["An owl can turn its head about 270 degrees.", "猫头鹰的头能转大约270度。"]
peregrine falcon:
  en: the peregrine falcon
  zh: 游隼
  aliases: [peregrine]
  type: animal
  about: ["a bird of prey that dives at great speed", "一种俯冲极快的猛禽"]
  speed: ["over 300 kilometres an hour in a dive", "俯冲时每小时300公里以上"]
  diet: ["other birds", "其他鸟类"]
  note: ["The peregrine falcon happily nests on skyscrapers.", "游隼会把摩天大楼当悬崖来安家。"]
ostrich:
  en: the ostrich
  zh: 鸵鸟
  type: animal
  about: ["the largest living bird", "现存最大的鸟"]
  habitat: [Africa]
  speed: ["about 70 kilometres an hour", "每小时约70公里"]
  height: ["up to about 2.7 metres", "可达约2.7米"]
  diet: ["plants, seeds and insects", "植物、种子和昆虫"]
  lifespan: ["about 30 to 40 years", "约30到40年"]
  note: ["An ostrich egg weighs as much as two dozen hen's eggs.", "一个鸵鸟蛋顶得上二十多个鸡蛋。"]
hummingbird:
  en: the hummingbird
  zh: 蜂鸟
  type: animal
  about: ["a tiny bird that can hover", "一类能悬停的小鸟"]
  habitat: [North America, South America]
  diet: ["nectar and small insects", "花蜜和小昆虫"]
  note: ["A hummingbird can fly backwards.", "蜂鸟能倒着飞。"]
bee hummingbird:
  en: the bee hummingbird
  zh: 吸蜜蜂鸟
  type: animal
  about: ["the smallest bird in the world", "世界上最小的鸟"]
  habitat: [Cuba]
  weight: ["about 2 grams", "约2克"]
parrot:
  en: the parrot
  zh: 鹦鹉
  type: animal
  about: ["a colourful bird that can often mimic speech", "一类善于学舌的鸟"]
  diet: ["seeds, nuts and fruit", "种子、坚果和水果"]
  note: ["A parrot talks without any vocal cords.", "鹦鹉没有声带，学说话靠的是鸣管和舌头。"]
flamingo:
  en: the flamingo
  zh: 火烈鸟
  type: animal
  about: ["a long-legged pink wading bird", "一种粉红色的长腿涉禽"]
  habitat: [Africa, South America, North America, Europe, Asia]
  diet: ["algae and tiny shrimps", "藻类和小虾"]
  note: ["A flamingo hatches grey and turns pink from its food.", "火烈鸟小时候是灰的，粉色是吃出来的。"]
crow:
  en: the crow
  zh: 乌鸦
  type: animal
  about: ["a clever black bird", "一种很聪明的黑色鸟"]
  diet: ["insects, seeds, fruit and scraps", "昆虫、种子、果实和残羹"]
  note: ["A crow can remember a human face for years.", "乌鸦能把一张人脸记上好几年。"]
crocodile:
  en: the crocodile
  zh: 鳄鱼
  type: animal
  about: ["a large armoured reptile of warm waters", "一类披着硬甲的大型爬行动物"]
  habitat: [Africa, Asia, Oceania, North America, South America]
  diet: ["fish, birds and mammals", "鱼、鸟和哺乳动物"]
  note: ["The warmth of the nest decides whether a crocodile hatches male or female.", "鳄鱼是公是母，由孵蛋时的温度决定。"]
snake:
  en: the snake
  zh: 蛇
  type: animal
  about: ["a long, legless reptile", "一类没有脚的爬行动物"]
  diet: ["rodents, frogs, birds and eggs", "鼠、蛙、鸟和蛋"]
  note: ["A snake gathers smells with its tongue.", "蛇吐信子是在收集气味。"]
sea turtle:
  en: the sea turtle
  zh: 海龟
  aliases: [turtle]
  type: animal
  about: ["a shelled reptile of the oceans", "一类生活在海里的龟"]
  habitat: [Pacific Ocean, Atlantic Ocean, Indian Ocean]
  diet: ["seagrass, jellyfish or shellfish", "海草、水母或贝类"]
  lifespan: ["50 years or more", "50年以上"]
  note: ["A sea turtle returns to the coast where she hatched to lay her eggs.", "海龟会回到自己出生的那片海岸产卵。"]
frog:
  en: the frog
  zh: 青蛙
  type: animal
  about: ["a jumping amphibian", "一种善于跳跃的两栖动物"]
  diet: ["insects and worms", "昆虫和蠕虫"]
  note: ["A frog drinks through its skin.", "青蛙是靠皮肤喝水的。"]
honeybee:
  en: the honeybee
  zh: 蜜蜂
  aliases: [bee, honey bee]
  type: animal
  about: ["a social insect that makes honey", "一种会酿蜜的群居昆虫"]
  diet: ["nectar and pollen", "花蜜和花粉"]
  note: ["A honeybee dances to tell the hive where the flowers are.", "蜜蜂靠跳舞告诉同伴花在哪儿。"]
butterfly:
  en: the butterfly
  zh: 蝴蝶
  type: animal
  about: ["an insect with large, colourful wings", "一类翅膀艳丽的昆虫"]
  diet: ["nectar", "花蜜"]
  note: ["A butterfly tastes with its feet.", "蝴蝶是用脚尝味道的。"]
ant:
  en: the ant
  zh: 蚂蚁
  type: animal
  about: ["a small insect that lives in colonies", "一类群居的小昆虫"]
  diet: ["seeds, nectar and other insects", "种子、蜜露和其他昆虫"]
  note: ["The leafcutter ant uses its leaves to farm fungus.", "有种蚂蚁叫切叶蚁，搬叶子回家是为了种真菌。"]
spider:
  en: the spider
  zh: 蜘蛛
  type: animal
  about: ["an eight-legged animal that spins silk", "一类有八条腿、会吐丝的节肢动物"]
  diet: ["mostly insects", "昆虫"]
  note: ["A young spider can ride the air for miles on a thread of silk.", "小蜘蛛能靠一根丝随风飘出好几公里。"]
seahorse:
  en: the seahorse
  zh: 海马
  type: animal
  about: ["a small fish that swims upright", "一种直立游动的小鱼"]
  diet: ["tiny crustaceans", "小型甲壳动物"]
  note: ["It is the male seahorse that carries the young.", "海马是由爸爸来怀宝宝的。"]
jellyfish:
  en: the jellyfish
  zh: 水母
  type: animal
  about: ["a soft, drifting sea animal", "一类随水漂浮的半透明动物"]
  diet: ["plankton and small fish", "浮游生物和小鱼"]
  note: ["A jellyfish has no brain, heart or bones.", "水母没有大脑，没有心脏，也没有骨头。"]
dinosaurs:
  zh: 恐龙
  aliases: [dinosaur]
  type: animal
  plural: yes
  about: ["a group of reptiles that ruled the land until 66 million years ago", "一类曾称霸陆地、直到约6600万年前的爬行动物"]
  note: ["Birds are the living descendants of dinosaurs.", "今天的鸟类就是恐龙的后代。"]
reindeer:
  en: the reindeer
  zh: 驯鹿
  aliases: [caribou]
  type: animal
  about: ["a deer of the far north", "一种生活在寒带的鹿"]
  habitat: [Europe, Asia, North America]
  diet: ["lichen, grass and leaves", "地衣、草和树叶"]
  note: ["A female reindeer grows antlers too.", "驯鹿不论公母都长角。"]
alpaca:
  en: the alpaca
  zh: 羊驼
  type: animal
  about: ["a woolly relative of the camel", "一种毛很软的骆驼科家畜"]
  diet: ["grass and hay", "青草和干草"]
  lifespan: ["about 15 to 20 years", "约15到20年"]
  habitat: [South America]
  note: ["An alpaca hums to its herd.", "羊驼会哼哼着跟同伴交流。"]
beaver:
  en: the beaver
  zh: 河狸
  type: animal
  about: ["a large rodent that builds dams", "一种会筑坝的大型啮齿动物"]
  habitat: [North America, Europe, Asia]
  diet: ["bark, twigs and water plants", "树皮、嫩枝和水生植物"]
  note: ["A beaver's front teeth are orange because they contain iron.", "河狸的门牙是橙色的，牙釉质里还含铁。"]
chameleon:
  en: the chameleon
  zh: 变色龙
  type: animal
  about: ["a lizard that changes colour", "一类会变色的蜥蜴"]
  habitat: [Africa, Asia, Europe]
  diet: ["insects", "昆虫"]
  note: ["A chameleon can look in two directions at once.", "变色龙的两只眼睛能各看各的。"]
red-crowned crane:
  en: the red-crowned crane
  zh: 丹顶鹤
  aliases: [仙鹤]
  type: animal
  about: ["a tall white wading bird of East Asia", "东亚的一种大型涉禽"]
  habitat: [China, Japan, Russia]
  diet: ["fish, insects and plants", "鱼、昆虫和植物"]
  note: ["The red-crowned crane's cap is bare skin.", "丹顶鹤头顶那块红色其实是裸露的皮肤。"]
goldfish:
  en: the goldfish
  zh: 金鱼
  type: animal
  about: ["an ornamental fish first bred in China", "一种起源于中国的观赏鱼"]
  lifespan: ["about 10 to 15 years with good care", "养得好约10到15年"]
  diet: ["fish flakes, plants and tiny water creatures", "鱼食、水草和小型水生动物"]
  origin: [China]
  note: ["A goldfish can remember things for months.", "金鱼的记忆能保持几个月，远不止七秒。"]
