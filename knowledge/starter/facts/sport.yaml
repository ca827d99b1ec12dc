# Sports, athletes, teams and competitions. Model-written.

football:
  zh: 足球
  aliases: [soccer, association football, 踢球]
  type: sport
  about: ["a game in which two teams try to kick a ball into a goal", "两队争着把球踢进对方球门的运动"]
  players: "11"
  origin: [United Kingdom]
  note: ["A football match lasts 90 minutes, in two halves of 45.", "一场足球比赛90分钟，上下半场各45分钟。"]

basketball:
  zh: 篮球
  type: sport
  about: ["a game in which two teams shoot a ball through a hoop", "两队争着把球投进篮筐的运动"]
  players: "5"
  origin: [United States]
  invented: "1891"
  inventor: [James Naismith]
  note: ["The first basketball hoops were peach baskets.", "最早的篮球筐是装桃子的篮子。"]

tennis:
  zh: 网球
  type: sport
  about: ["a racket game played over a net", "一种隔网用球拍击球的运动"]
  origin: [United Kingdom, France]
  origin_in_words: ["Modern tennis began in England, and grew out of an older French game.", "现代网球诞生于英国，前身是法国的一种古老球戏。"]
  note: ["In tennis, a score of zero is called love.", "网球比赛里，零分叫作love。"]

table tennis:
  zh: 乒乓球
  aliases: [ping pong, ping-pong]
  type: sport
  about: ["a fast game played with bats on a table", "一种在球台上隔网对打的运动"]
  origin: [United Kingdom]
  note: ["Table tennis became an Olympic sport in 1988.", "乒乓球在1988年成为奥运项目。"]

badminton:
  zh: 羽毛球
  type: sport
  about: ["a racket game played with a shuttlecock", "一种隔网击打羽毛球的持拍运动"]
  origin: [United Kingdom, India]
  origin_in_words: ["Modern badminton was developed by the British, in India and then in England.", "现代羽毛球由英国人在印度发展起来，后在英国定型。"]
  note: ["A feather shuttlecock for badminton has sixteen feathers.", "一只标准的羽毛球有十六根羽毛。"]

volleyball:
  zh: 排球
  type: sport
  about: ["a team game of hitting a ball over a high net", "两队隔着高网用手击球的运动"]
  players: "6"
  origin: [United States]
  invented: "1895"
  note: ["Volleyball was first called Mintonette.", "排球最早的名字叫Mintonette。"]

cricket:
  zh: 板球
  type: sport
  ambiguous: yes
  about: ["a bat-and-ball game played between two wickets", "一种围绕三柱门攻防的击球运动"]
  players: "11"
  origin: [United Kingdom]
  note: ["A Test match in cricket can last five days and still end in a draw.", "板球对抗赛能打上五天，最后还可能是平局。"]

baseball:
  zh: 棒球
  type: sport
  about: ["a bat-and-ball game played around four bases", "一种击球跑垒的运动"]
  players: "9"
  origin: [United States]
  note: ["A baseball game normally has nine innings.", "一场棒球比赛通常打九局。"]

rugby:
  zh: 英式橄榄球
  aliases: [rugby union, 橄榄球]
  type: sport
  about: ["a tackling game played with an oval ball", "一种争抢椭圆形球的对抗运动"]
  players: "15"
  origin: [United Kingdom]
  note: ["Rugby is named after the English school where it developed.", "英式橄榄球的英文名来自英国的拉格比公学。"]

American football:
  zh: 美式橄榄球
  aliases: [美式足球]
  type: sport
  about: ["a game of carrying or passing an oval ball into an end zone", "一种把球推进对方端区的运动"]
  players: "11"
  origin: [United States]
  note: ["A touchdown in American football is worth six points.", "美式橄榄球里一次达阵得六分。"]

golf:
  zh: 高尔夫
  aliases: [高尔夫球]
  type: sport
  about: ["a game of hitting a ball into holes in as few strokes as possible", "一种用最少杆数把球打进洞的运动"]
  origin: [United Kingdom]
  note: ["Golf has been played on the Moon, by Alan Shepard in 1971.", "1971年，宇航员谢泼德在月球上打过高尔夫。"]

ice hockey:
  zh: 冰球
  type: sport
  about: ["a fast team game played on skates with a puck", "一种穿冰鞋持杆争球的运动"]
  players: "6"
  origin: [Canada]

swimming:
  zh: 游泳
  type: sport
  about: ["the sport of moving through water", "一种在水中前进的运动"]
  note: ["An Olympic swimming pool is 50 metres long.", "奥运会的游泳池长50米。"]

athletics:
  zh: 田径
  aliases: [track and field]
  type: sport
  about: ["the sport of running, jumping and throwing", "跑、跳、投等项目的总称"]
  note: ["The inside lane of a standard athletics track is 400 metres round.", "标准田径场最内道一圈是400米。"]

marathon:
  en: the marathon
  zh: 马拉松
  type: sport
  about: ["a long-distance road race", "一种长距离路跑比赛"]
  length: ["42.195 kilometres", "42.195公里"]
  part_of: [athletics]
  origin: [Greece]
  note: ["The marathon is named after a town in Greece.", "马拉松本来是希腊的一个地名。"]

cycling:
  zh: 自行车运动
  aliases: [骑行]
  type: sport
  about: ["the sport of riding bicycles", "骑自行车进行的运动"]

boxing:
  zh: 拳击
  type: sport
  about: ["a combat sport fought with gloved fists", "一种戴拳套对打的运动"]
  note: ["A boxing ring is square, despite its name.", "拳击台英文叫“圈”，其实是方的。"]

gymnastics:
  zh: 体操
  type: sport
  about: ["a sport of strength, balance and acrobatics", "一种讲究力量、平衡和技巧的运动"]
  note: ["The balance beam in gymnastics is only ten centimetres wide.", "体操里的平衡木只有十厘米宽。"]

diving:
  zh: 跳水
  type: sport
  ambiguous: yes
  about: ["the sport of leaping acrobatically into water", "一种从跳台或跳板跃入水中的运动"]

skiing:
  zh: 滑雪
  type: sport
  about: ["the sport of gliding over snow on skis", "一种踩着雪板滑行的运动"]

figure skating:
  zh: 花样滑冰
  aliases: [花滑]
  type: sport
  about: ["a sport of jumps and spins on ice, set to music", "一种伴着音乐在冰上跳跃旋转的运动"]

snooker:
  zh: 斯诺克
  type: sport
  about: ["a cue game played with 22 balls", "一种用22颗球的台球运动"]
  origin: [India]
  note: ["The normal maximum break in snooker is 147.", "斯诺克的单杆满分通常是147分。"]

Formula One:
  zh: 一级方程式赛车
  aliases: [Formula 1, F1, 一级方程式]
  type: sport
  about: ["the top class of single-seater motor racing", "最高级别的方程式赛车运动"]
  note: ["The first Formula One world championship race was held at Silverstone in 1950.", "一级方程式的首场世锦赛分站赛1950年在银石举行。"]

judo:
  zh: 柔道
  type: sport
  about: ["a martial art of throws and holds", "一种以摔法和固技为主的武道"]
  origin: [Japan]
  invented: "1882"
  note: ["The name judo means the gentle way.", "柔道讲究的是以柔克刚。"]

taekwondo:
  zh: 跆拳道
  type: sport
  about: ["a Korean martial art full of kicks", "一种以腿法见长的武道"]
  origin: [South Korea]

tai chi:
  zh: 太极拳
  aliases: [taiji]
  type: sport
  about: ["a Chinese martial art of slow, flowing movement", "一种动作舒缓连绵的中国拳术"]
  origin: [China]

Lionel Messi:
  zh: 梅西
  aliases: [Messi]
  type: athlete
  about: ["an Argentine footballer", "阿根廷足球运动员"]
  sport: [football]
  nationality: [Argentina]
  born: "1987"
  birthplace: [Rosario]
  played_for: [FC Barcelona, Paris Saint-Germain]
  note: ["Lionel Messi captained Argentina to the World Cup in 2022.", "梅西在2022年作为队长带领阿根廷夺得了世界杯。"]

Cristiano Ronaldo:
  zh: C罗
  aliases: [Ronaldo, CR7, 克里斯蒂亚诺·罗纳尔多]
  type: athlete
  about: ["a Portuguese footballer from Madeira", "来自马德拉岛的葡萄牙足球运动员"]
  sport: [football]
  nationality: [Portugal]
  born: "1985"
  played_for: [Manchester United, Real Madrid, Juventus]
  birthplace: [Funchal, Portugal]
  birthplace_in_words: ["Cristiano Ronaldo was born in Funchal, Portugal.", "C罗出生在葡萄牙的丰沙尔。"]
  note: ["Madeira's airport is named after Cristiano Ronaldo.", "马德拉的机场是用C罗的名字命名的。"]

Pelé:
  zh: 贝利
  aliases: [Pele]
  type: athlete
  about: ["a Brazilian footballer", "被称为球王的巴西足球运动员"]
  sport: [football]
  nationality: [Brazil]
  born: "1940"
  died: "2022"
  birthplace: [Três Corações, Brazil]
  birthplace_in_words: ["Pelé was born in Três Corações, Brazil.", "贝利出生在巴西的特雷斯科拉松伊斯。"]
  note: ["Pelé won three World Cups, the first when he was seventeen.", "贝利拿过三次世界杯冠军，第一次时才十七岁。"]

Diego Maradona:
  zh: 马拉多纳
  aliases: [Maradona]
  type: athlete
  about: ["an Argentine footballer who won the 1986 World Cup", "带队赢得1986年世界杯的阿根廷球星"]
  sport: [football]
  nationality: [Argentina]
  born: "1960"
  died: "2020"
  played_for: [FC Barcelona]
  birthplace: [Lanús, Argentina]
  birthplace_in_words: ["Diego Maradona was born in Lanús, Argentina.", "马拉多纳出生在阿根廷的拉努斯。"]

David Beckham:
  zh: 贝克汉姆
  aliases: [Beckham]
  type: athlete
  about: ["a former England football captain", "英格兰足球队的前队长"]
  sport: [football]
  nationality: [United Kingdom]
  born: "1975"
  birthplace: [London]
  played_for: [Manchester United, Real Madrid, Paris Saint-Germain]
  known_for: ["his curling free kicks", "弧线任意球"]

Zinedine Zidane:
  zh: 齐达内
  aliases: [Zidane]
  type: athlete
  about: ["a French former footballer", "法国足球名宿"]
  sport: [football]
  nationality: [France]
  born: "1972"
  played_for: [Juventus, Real Madrid]
  birthplace: [Marseille]

Kylian Mbappé:
  zh: 姆巴佩
  aliases: [Mbappe]
  type: athlete
  about: ["a French footballer", "法国足球运动员"]
  sport: [football]
  nationality: [France]
  born: "1998"
  played_for: [Paris Saint-Germain, Real Madrid]
  birthplace: [Paris]

Michael Jordan:
  zh: 迈克尔·乔丹
  aliases: [乔丹]
  type: athlete
  about: ["an American former basketball player", "美国篮球传奇"]
  sport: [basketball]
  nationality: [United States]
  born: "1963"
  birthplace: [New York City]
  played_for: [Chicago Bulls]
  note: ["Michael Jordan won six NBA titles and played a season of professional baseball in between.", "迈克尔·乔丹拿过六次NBA总冠军，中间还跑去打过职业棒球。"]

Kobe Bryant:
  zh: 科比
  aliases: [科比·布莱恩特]
  type: athlete
  about: ["an American basketball player who won five NBA titles", "五夺NBA总冠军的美国篮球运动员"]
  sport: [basketball]
  nationality: [United States]
  born: "1978"
  died: "2020"
  played_for: [Los Angeles Lakers]
  birthplace: [Philadelphia]
  note: ["Kobe Bryant won an Oscar for the short film Dear Basketball.", "科比凭短片《亲爱的篮球》拿过奥斯卡奖。"]

LeBron James:
  zh: 勒布朗·詹姆斯
  aliases: [LeBron, 詹姆斯]
  type: athlete
  about: ["an American basketball player", "美国篮球运动员"]
  sport: [basketball]
  nationality: [United States]
  born: "1984"
  played_for: [Cleveland Cavaliers, Miami Heat, Los Angeles Lakers]
  birthplace: [Akron, Ohio, United States]
  birthplace_in_words: ["LeBron James was born in Akron, Ohio.", "勒布朗·詹姆斯出生在俄亥俄州的阿克伦。"]

Stephen Curry:
  zh: 斯蒂芬·库里
  aliases: [Steph Curry, 库里]
  type: athlete
  about: ["an American basketball player", "美国篮球运动员"]
  sport: [basketball]
  nationality: [United States]
  born: "1988"
  played_for: [Golden State Warriors]
  known_for: ["his three-point shooting", "三分球"]
  birthplace: [Akron, Ohio, United States]
  birthplace_in_words: ["Stephen Curry was born in Akron, Ohio.", "斯蒂芬·库里出生在俄亥俄州的阿克伦。"]

Yao Ming:
  zh: 姚明
  type: athlete
  about: ["a Chinese former basketball player", "中国篮球名宿"]
  sport: [basketball]
  nationality: [China]
  born: "1980"
  birthplace: [Shanghai]
  played_for: [Houston Rockets]
  note: ["Yao Ming was the first pick in the 2002 NBA draft.", "姚明是2002年的NBA状元秀。"]

Roger Federer:
  zh: 费德勒
  aliases: [Federer]
  type: athlete
  about: ["a Swiss former tennis player", "瑞士网球名将"]
  sport: [tennis]
  nationality: [Switzerland]
  born: "1981"
  birthplace: [Basel]
  note: ["Roger Federer won the Wimbledon singles title eight times.", "费德勒八次夺得温网男单冠军。"]

Rafael Nadal:
  zh: 纳达尔
  aliases: [Nadal]
  type: athlete
  about: ["a Spanish former tennis player, called the King of Clay", "被称为红土之王的西班牙网球名将"]
  sport: [tennis]
  nationality: [Spain]
  born: "1986"
  birthplace: [Manacor, Spain]
  birthplace_in_words: ["Rafael Nadal was born in Manacor, Spain.", "纳达尔出生在西班牙的马纳科尔。"]
  note: ["Rafael Nadal won the French Open fourteen times.", "纳达尔十四次夺得法网冠军。"]

Novak Djokovic:
  zh: 德约科维奇
  aliases: [Djokovic]
  type: athlete
  about: ["a Serbian tennis player", "塞尔维亚网球运动员"]
  sport: [tennis]
  nationality: [Serbia]
  born: "1987"
  birthplace: [Belgrade]

Serena Williams:
  zh: 塞雷娜·威廉姆斯
  aliases: [小威廉姆斯, 小威]
  type: athlete
  about: ["an American tennis champion", "美国网球名将"]
  sport: [tennis]
  nationality: [United States]
  born: "1981"
  birthplace: [Saginaw, Michigan, United States]
  birthplace_in_words: ["Serena Williams was born in Saginaw, Michigan.", "塞雷娜·威廉姆斯出生在密歇根州的萨吉诺。"]
  note: ["Serena Williams won her 23rd Grand Slam singles title in 2017.", "塞雷娜·威廉姆斯在2017年拿下了第23个大满贯单打冠军。"]

Li Na:
  zh: 李娜
  type: athlete
  about: ["a Chinese former tennis player", "中国网球名将"]
  sport: [tennis]
  nationality: [China]
  born: "1982"
  birthplace: [Wuhan]
  note: ["Li Na won the French Open in 2011 and the Australian Open in 2014.", "李娜赢得了2011年法网和2014年澳网冠军。"]

Usain Bolt:
  zh: 博尔特
  type: athlete
  about: ["a Jamaican former sprinter", "牙买加短跑名将"]
  sport: [athletics]
  nationality: [Jamaica]
  born: "1986"
  birthplace: [Jamaica]
  note: ["Usain Bolt ran 100 metres in 9.58 seconds in 2009.", "博尔特在2009年跑出了百米9秒58。"]

Liu Xiang:
  zh: 刘翔
  type: athlete
  about: ["a Chinese former hurdler", "中国跨栏名将"]
  sport: [athletics]
  nationality: [China]
  born: "1983"
  birthplace: [Shanghai]
  note: ["Liu Xiang won the 110 metres hurdles at the 2004 Olympics.", "刘翔在2004年雅典奥运会夺得了110米栏金牌。"]

Su Bingtian:
  zh: 苏炳添
  type: athlete
  about: ["a Chinese sprinter", "中国短跑名将"]
  sport: [athletics]
  nationality: [China]
  born: "1989"
  birthplace: [Guangdong]
  note: ["Su Bingtian ran 100 metres in 9.83 seconds at the Tokyo Olympics.", "苏炳添在东京奥运会上跑出了百米9秒83。"]

Eliud Kipchoge:
  zh: 基普乔格
  aliases: [Kipchoge]
  type: athlete
  about: ["a Kenyan marathon runner", "肯尼亚马拉松名将"]
  sport: [marathon]
  nationality: [Kenya]
  born: "1984"

Michael Phelps:
  zh: 菲尔普斯
  aliases: [Phelps]
  type: athlete
  about: ["an American former swimmer", "美国游泳名将"]
  sport: [swimming]
  nationality: [United States]
  born: "1985"
  birthplace: [Baltimore]
  note: ["Michael Phelps won eight gold medals at the 2008 Olympics alone.", "菲尔普斯光在北京奥运会就拿了八枚金牌。"]

Muhammad Ali:
  zh: 穆罕默德·阿里
  aliases: [拳王阿里]
  type: athlete
  about: ["an American heavyweight boxing champion", "美国重量级拳王"]
  sport: [boxing]
  nationality: [United States]
  born: "1942"
  died: "2016"
  birthplace: [Louisville, Kentucky, United States]
  birthplace_in_words: ["Muhammad Ali was born in Louisville, Kentucky.", "穆罕默德·阿里出生在肯塔基州的路易斯维尔。"]

Simone Biles:
  zh: 西蒙·拜尔斯
  aliases: [拜尔斯]
  type: athlete
  about: ["an American gymnast", "美国体操运动员"]
  sport: [gymnastics]
  nationality: [United States]
  born: "1997"
  birthplace: [Columbus (Ohio)]

Tiger Woods:
  zh: 泰格·伍兹
  aliases: [老虎伍兹]
  type: athlete
  about: ["an American golfer", "美国高尔夫球手"]
  sport: [golf]
  nationality: [United States]
  born: "1975"
  birthplace: [California]

Lewis Hamilton:
  zh: 刘易斯·汉密尔顿
  aliases: [汉密尔顿]
  type: athlete
  about: ["a British racing driver", "英国赛车手"]
  sport: [Formula One]
  nationality: [United Kingdom]
  born: "1985"
  birthplace: [Stevenage, England, United Kingdom]
  birthplace_in_words: ["Lewis Hamilton was born in Stevenage, England.", "刘易斯·汉密尔顿出生在英格兰的斯蒂夫尼奇。"]

Michael Schumacher:
  zh: 迈克尔·舒马赫
  aliases: [Schumacher, 舒马赫]
  type: athlete
  about: ["a German former racing driver with seven world titles", "七夺世界冠军的德国车手"]
  sport: [Formula One]
  nationality: [Germany]
  born: "1969"
  birthplace: [Hürth, Germany]
  birthplace_in_words: ["Michael Schumacher was born in Hürth, Germany.", "迈克尔·舒马赫出生在德国的许尔特。"]

Sachin Tendulkar:
  zh: 萨钦·坦杜尔卡
  aliases: [Tendulkar]
  type: athlete
  about: ["an Indian former cricketer", "印度板球名宿"]
  sport: [cricket]
  nationality: [India]
  born: "1973"
  birthplace: [Mumbai]

Shohei Ohtani:
  zh: 大谷翔平
  aliases: [Ohtani]
  type: athlete
  about: ["a Japanese baseball player who stars as both pitcher and hitter", "投打双全的日本棒球运动员"]
  sport: [baseball]
  nationality: [Japan]
  born: "1994"
  birthplace: [Oshu, Japan]
  birthplace_in_words: ["Shohei Ohtani was born in Oshu, Japan.", "大谷翔平出生在日本的奥州市。"]

Ma Long:
  zh: 马龙
  type: athlete
  about: ["a Chinese table tennis player", "中国乒乓球运动员"]
  sport: [table tennis]
  nationality: [China]
  born: "1988"
  birthplace: [Anshan, Liaoning, China]
  birthplace_in_words: ["Ma Long was born in Anshan, Liaoning, China.", "马龙出生在辽宁的鞍山。"]
  note: ["Ma Long won Olympic singles gold in both Rio and Tokyo.", "马龙在里约和东京两届奥运会都拿了男单金牌。"]

Deng Yaping:
  zh: 邓亚萍
  type: athlete
  about: ["a Chinese former table tennis player with four Olympic golds", "四夺奥运金牌的中国乒乓球名将"]
  sport: [table tennis]
  nationality: [China]
  born: "1973"
  birthplace: [Zhengzhou]

Lin Dan:
  zh: 林丹
  aliases: [超级丹]
  type: athlete
  about: ["a Chinese former badminton player", "中国羽毛球名将"]
  sport: [badminton]
  nationality: [China]
  born: "1983"
  birthplace: [Longyan, Fujian, China]
  birthplace_in_words: ["Lin Dan was born in Longyan, Fujian, China.", "林丹出生在福建的龙岩。"]
  note: ["Lin Dan won Olympic singles gold in 2008 and 2012.", "林丹在2008年和2012年蝉联奥运男单冠军。"]

Lang Ping:
  zh: 郎平
  type: athlete
  about: ["a Chinese former volleyball player and coach", "人称铁榔头的中国排球名将"]
  sport: [volleyball]
  nationality: [China]
  born: "1960"
  birthplace: [Tianjin]
  note: ["Lang Ping won Olympic gold as a player in 1984 and as a coach in 2016.", "郎平1984年当球员、2016年当教练，都赢得了奥运冠军。"]

Quan Hongchan:
  zh: 全红婵
  type: athlete
  about: ["a Chinese diver", "中国跳水运动员"]
  sport: [diving]
  nationality: [China]
  born: "2007"
  birthplace: [Zhanjiang, Guangdong, China]
  birthplace_in_words: ["Quan Hongchan was born in Zhanjiang, Guangdong, China.", "全红婵出生在广东的湛江。"]
  note: ["Quan Hongchan won her first Olympic gold at fourteen.", "全红婵十四岁就拿到了第一枚奥运金牌。"]

Eileen Gu:
  zh: 谷爱凌
  aliases: [Gu Ailing]
  type: athlete
  about: ["a freestyle skier who won two golds for China in 2022", "在北京冬奥会夺得两金的自由式滑雪运动员"]
  sport: [skiing]
  born: "2003"
  birthplace: [San Francisco]

Yuzuru Hanyu:
  zh: 羽生结弦
  aliases: [Hanyu Yuzuru]
  type: athlete
  about: ["a Japanese figure skater with two Olympic titles", "两夺奥运冠军的日本花滑运动员"]
  sport: [figure skating]
  nationality: [Japan]
  born: "1994"
  birthplace: [Sendai, Japan]
  birthplace_in_words: ["Yuzuru Hanyu was born in Sendai, Japan.", "羽生结弦出生在日本的仙台。"]

Ding Junhui:
  zh: 丁俊晖
  type: athlete
  about: ["a Chinese snooker player", "中国斯诺克运动员"]
  sport: [snooker]
  nationality: [China]
  born: "1987"
  birthplace: [Yixing, Jiangsu, China]
  birthplace_in_words: ["Ding Junhui was born in Yixing, Jiangsu, China.", "丁俊晖出生在江苏的宜兴。"]

Real Madrid:
  zh: 皇家马德里
  aliases: [皇马]
  type: team
  plural: yes
  about: ["a Spanish football club who play in white", "一家身穿白色球衣的西班牙足球俱乐部"]
  sport: [football]
  country: [Spain]
  located_in: [Madrid]
  founded: "1902"
  note: ["Real Madrid won the first five European Cups in a row.", "皇家马德里包揽了最初五届欧洲冠军杯。"]

FC Barcelona:
  zh: 巴塞罗那队
  aliases: [Barça, Barca, 巴萨]
  type: team
  plural: yes
  about: ["a Catalan football club owned by its members", "一家由会员共同拥有的加泰罗尼亚足球俱乐部"]
  sport: [football]
  country: [Spain]
  located_in: [Barcelona]
  founded: "1899"

Manchester United:
  zh: 曼联
  aliases: [Man United, Man Utd, 曼彻斯特联]
  type: team
  plural: yes
  about: ["an English football club, nicknamed the Red Devils", "绰号红魔的英格兰足球俱乐部"]
  sport: [football]
  country: [United Kingdom]
  located_in: [Manchester]
  founded: "1878"
  note: ["Manchester United began as a railway workers' team called Newton Heath.", "曼联的前身是一支叫牛顿希斯的铁路工人球队。"]

Manchester City:
  zh: 曼城
  aliases: [Man City]
  type: team
  plural: yes
  about: ["an English football club who play in sky blue", "一家身穿天蓝色球衣的英格兰足球俱乐部"]
  sport: [football]
  country: [United Kingdom]
  located_in: [Manchester]

Liverpool FC:
  zh: 利物浦队
  aliases: [Liverpool Football Club]
  type: team
  plural: yes
  about: ["an English football club who play at Anfield", "主场在安菲尔德的英格兰足球俱乐部"]
  sport: [football]
  country: [United Kingdom]
  located_in: [Liverpool]
  founded: "1892"

Arsenal:
  zh: 阿森纳
  type: team
  plural: yes
  ambiguous: yes
  about: ["a north London football club, nicknamed the Gunners", "绰号枪手的伦敦足球俱乐部"]
  sport: [football]
  country: [United Kingdom]
  located_in: [London]
  founded: "1886"
  note: ["Arsenal went through the whole 2003 to 2004 league season unbeaten.", "阿森纳在2003至2004赛季以不败战绩夺得英超冠军。"]

Chelsea:
  zh: 切尔西
  aliases: [Chelsea FC]
  type: team
  plural: yes
  ambiguous: yes
  about: ["a west London football club who play in blue", "绰号蓝军的伦敦足球俱乐部"]
  sport: [football]
  country: [United Kingdom]
  located_in: [London]
  founded: "1905"

Bayern Munich:
  zh: 拜仁慕尼黑
  aliases: [Bayern, 拜仁]
  type: team
  plural: yes
  about: ["a German football club", "一家德国足球俱乐部"]
  sport: [football]
  country: [Germany]
  located_in: [Munich]
  founded: "1900"

Juventus:
  zh: 尤文图斯
  aliases: [Juve, 尤文]
  type: team
  plural: yes
  about: ["a football club from Turin who play in black and white", "一家身穿黑白球衣的都灵足球俱乐部"]
  sport: [football]
  country: [Italy]
  founded: "1897"
  located_in: [Turin]

Paris Saint-Germain:
  zh: 巴黎圣日耳曼
  aliases: [PSG, 大巴黎]
  type: team
  plural: yes
  about: ["a French football club", "一家法国足球俱乐部"]
  sport: [football]
  country: [France]
  located_in: [Paris]
  founded: "1970"

Los Angeles Lakers:
  en: the Los Angeles Lakers
  zh: 洛杉矶湖人队
  aliases: [Lakers, 湖人]
  type: team
  plural: yes
  about: ["an NBA team who play in purple and gold", "一支身穿紫金球衣的NBA球队"]
  sport: [basketball]
  country: [United States]
  located_in: [Los Angeles]
  note: ["The Lakers got their name in Minnesota, the Land of 10,000 Lakes.", "湖人队的名字来自老家明尼苏达，那里号称万湖之州。"]

Chicago Bulls:
  en: the Chicago Bulls
  zh: 芝加哥公牛队
  aliases: [公牛队]
  type: team
  plural: yes
  about: ["the NBA team who won six titles in the 1990s", "上世纪九十年代六夺总冠军的NBA球队"]
  sport: [basketball]
  country: [United States]
  founded: "1966"
  located_in: [Chicago]

Golden State Warriors:
  en: the Golden State Warriors
  zh: 金州勇士队
  aliases: [勇士队, 金州勇士]
  type: team
  plural: yes
  about: ["an NBA team from the San Francisco Bay Area", "一支旧金山湾区的NBA球队"]
  sport: [basketball]
  country: [United States]
  founded: "1946"
  located_in: [San Francisco]

Houston Rockets:
  en: the Houston Rockets
  zh: 休斯敦火箭队
  aliases: [火箭队]
  type: team
  plural: yes
  about: ["an NBA team from Texas", "一支得克萨斯州的NBA球队"]
  sport: [basketball]
  country: [United States]
  located_in: [Houston]
  founded: "1967"

Cleveland Cavaliers:
  en: the Cleveland Cavaliers
  zh: 克利夫兰骑士队
  aliases: [Cavs, 骑士队]
  type: team
  plural: yes
  about: ["an NBA team from Ohio", "一支俄亥俄州的NBA球队"]
  sport: [basketball]
  country: [United States]
  founded: "1970"
  located_in: [Cleveland]

Miami Heat:
  en: the Miami Heat
  zh: 迈阿密热火队
  aliases: [热火队]
  type: team
  plural: yes
  about: ["an NBA team from Florida", "一支佛罗里达州的NBA球队"]
  sport: [basketball]
  country: [United States]
  founded: "1988"
  located_in: [Miami]

New York Yankees:
  en: the New York Yankees
  zh: 纽约扬基队
  aliases: [Yankees, 扬基队]
  type: team
  plural: yes
  about: ["a baseball team from the Bronx", "一支主场在布朗克斯的棒球队"]
  sport: [baseball]
  country: [United States]
  located_in: [New York City]

All Blacks:
  en: the All Blacks
  zh: 全黑队
  type: team
  plural: yes
  about: ["New Zealand's men's rugby team", "新西兰男子橄榄球国家队"]
  sport: [rugby]
  country: [New Zealand]
  known_for: ["performing the haka before matches", "赛前的哈卡战舞"]

World Cup:
  en: the World Cup
  zh: 世界杯
  aliases: [FIFA World Cup, football World Cup, 足球世界杯]
  type: competition
  about: ["the top tournament for national football teams", "国家队之间最高水平的足球赛事"]
  sport: [football]
  founded: "1930"
  held: ["every four years", "每四年举办一次"]
  note: ["Uruguay hosted and won the first World Cup.", "第一届世界杯的东道主和冠军都是乌拉圭。"]

Olympic Games:
  en: the Olympic Games
  zh: 奥运会
  aliases: [Olympics, Summer Olympics, 奥林匹克运动会, 奥运]
  type: competition
  plural: yes
  about: ["a worldwide festival of many sports", "全球性的综合运动会"]
  founded: "1896"
  founder: [Pierre de Coubertin]
  origin: [Greece]
  held: ["every four years", "每四年举办一次"]
  note: ["The Olympic Games once gave medals for painting, music and literature.", "奥运会曾经给绘画、音乐和文学颁过奖牌。"]

Winter Olympics:
  en: the Winter Olympics
  zh: 冬奥会
  aliases: [Winter Olympic Games, 冬季奥运会]
  type: competition
  plural: yes
  about: ["the Olympic Games for snow and ice sports", "冰雪项目的奥运会"]
  founded: "1924"
  held: ["every four years", "每四年举办一次"]
  note: ["With the 2022 Winter Olympics, Beijing became the first city to host both summer and winter Games.", "2022年冬奥会让北京成了第一座双奥之城。"]

Wimbledon:
  zh: 温网
  aliases: [温布尔登网球锦标赛]
  type: competition
  about: ["a tennis tournament played on grass", "一项在草地上进行的网球大满贯赛事"]
  sport: [tennis]
  founded: "1877"
  located_in: [London]
  held: ["every summer", "每年夏天举办"]
  note: ["Players at Wimbledon must dress almost entirely in white.", "温网要求球员几乎全身穿白色。"]

French Open:
  en: the French Open
  zh: 法网
  aliases: [Roland Garros, 法国网球公开赛]
  type: competition
  about: ["a tennis tournament played on clay", "一项在红土上进行的网球大满贯赛事"]
  sport: [tennis]
  located_in: [Paris]
  held: ["every year", "每年举办一次"]

NBA:
  en: the NBA
  zh: NBA
  aliases: [美职篮]
  type: competition
  about: ["North America's top basketball league", "北美最高水平的篮球联赛"]
  sport: [basketball]
  founded: "1946"

Premier League:
  en: the Premier League
  zh: 英超
  aliases: [English Premier League, 英超联赛]
  type: competition
  about: ["the top division of English football", "英格兰的顶级足球联赛"]
  sport: [football]
  founded: "1992"
  country: [United Kingdom]

Champions League:
  en: the Champions League
  zh: 欧冠
  aliases: [UEFA Champions League, 欧洲冠军联赛]
  type: competition
  about: ["Europe's top competition for football clubs", "欧洲最高水平的俱乐部足球赛事"]
  sport: [football]
  founded: "1955"
  held: ["every year", "每年举办一次"]

Super Bowl:
  en: the Super Bowl
  zh: 超级碗
  type: competition
  about: ["the championship game of the NFL", "美国职业橄榄球大联盟的总决赛"]
  sport: [American football]
  founded: "1967"
  held: ["every year", "每年举办一次"]

Tour de France:
  en: the Tour de France
  zh: 环法自行车赛
  aliases: [环法]
  type: competition
  about: ["a three-week bicycle race", "一项为期三周的公路自行车赛"]
  sport: [cycling]
  founded: "1903"
  held: ["every summer", "每年夏天举办"]
  note: ["The leader of the Tour de France wears a yellow jersey.", "环法自行车赛的总成绩领先者穿黄色领骑衫。"]

James Naismith:
  zh: 詹姆斯·奈史密斯
  aliases: [Naismith, 奈史密斯]
  type: figure
  about: ["a Canadian-born sports teacher", "出生于加拿大的体育教师"]
  born: "1861"
  died: "1939"
  birthplace: [Almonte, Canada]
  birthplace_in_words: ["James Naismith was born in Almonte, Canada.", "詹姆斯·奈史密斯出生在加拿大的阿尔蒙特。"]

Pierre de Coubertin:
  zh: 顾拜旦
  aliases: [Coubertin]
  type: figure
  about: ["the founder of the modern Olympics", "现代奥运会的创始人"]
  nationality: [France]
  born: "1863"
  died: "1937"
  birthplace: [Paris]

first World Cup winner:
  en: the winner of the first World Cup
  zh: 第一届世界杯的冠军
  aliases: [won the first World Cup, 第一届世界杯冠军, 首届世界杯冠军]
  type: title
  holder: [Uruguay]

first modern Olympic host:
  en: the host city of the first modern Olympics
  zh: 第一届现代奥运会的举办城市
  aliases: [first modern Olympics, first Olympic host city, 第一届现代奥运会, 首届现代奥运会]
  type: title
  holder: [Athens]

Athens:
  zh: 雅典
  type: city
  country: [Greece]

Barcelona:
  zh: 巴塞罗那
  type: city
  country: [Spain]

Manchester:
  zh: 曼彻斯特
  type: city
  country: [United Kingdom]

Munich:
  zh: 慕尼黑
  type: city
  country: [Germany]

Rosario:
  zh: 罗萨里奥
  type: city
  country: [Argentina]

Wuhan:
  zh: 武汉
  type: city
  country: [China]
  aliases: [武汉市]
  located_in: [Hubei]
