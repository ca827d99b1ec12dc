# Smaller cities and towns named as birthplaces or locations; model-written.
Pella:
  zh: 佩拉
  type: city
  country: [Greece]
Domrémy:
  zh: 栋雷米
  type: city
  country: [France]
Grantham:
  zh: 格兰瑟姆
  type: city
  country: [United Kingdom]
Trier:
  zh: 特里尔
  type: city
  country: [Germany]
Ulyanovsk:
  zh: 乌里扬诺夫斯克
  type: city
  country: [Russia]
Eisleben:
  zh: 艾斯莱本
  type: city
  country: [Germany]
Königsberg:
  zh: 柯尼斯堡
  type: city
  about: ["the old Prussian city that is now Kaliningrad", "普鲁士旧城，即今天的加里宁格勒"]
  country: [Russia]
Kirkcaldy:
  zh: 柯科迪
  type: city
  country: [United Kingdom]
Zoucheng:
  zh: 邹城
  type: city
  located_in: [Shandong]
  country: [China]
Bozhou:
  zh: 亳州
  type: city
  located_in: [Anhui]
  country: [China]
Zhuozhou:
  zh: 涿州
  type: city
  located_in: [Hebei]
  country: [China]
Tangyin:
  zh: 汤阴
  type: city
  located_in: [Henan]
  country: [China]
Shaoshan:
  zh: 韶山
  type: city
  located_in: [Hunan]
  country: [China]
Guang'an:
  zh: 广安
  type: city
  located_in: [Sichuan]
  country: [China]
Toruń:
  zh: 托伦
  type: city
  country: [Poland]
Barranquilla:
  zh: 巴兰基亚
  type: city
  country: [Colombia]
Hoboken:
  zh: 霍博肯
  aliases: ["Hoboken, New Jersey"]
  type: city
  located_in: [New Jersey]
  country: [United States]
Bengbu:
  zh: 蚌埠
  type: city
  located_in: [Anhui]
  country: [China]
Dijon:
  zh: 第戎
  type: city
  ambiguous: yes
  country: [France]
Zibo:
  zh: 淄博
  type: city
  located_in: [Shandong]
  country: [China]
Yate:
  zh: 耶特
  type: city
  ambiguous: yes
  country: [United Kingdom]
Steventon:
  zh: 史蒂文顿
  type: city
  country: [United Kingdom]
Portsmouth:
  zh: 朴次茅斯
  type: city
  country: [United Kingdom]
Motihari:
  zh: 莫蒂哈里
  type: city
  country: [India]
Torquay:
  zh: 托基
  type: city
  country: [United Kingdom]
Portland (Maine):
  zh: 缅因州波特兰
  aliases: ["Portland, Maine"]
  type: city
  located_in: [Maine]
  country: [United States]
Yasnaya Polyana:
  zh: 亚斯纳亚波利亚纳
  type: city
  country: [Russia]
Oak Park:
  zh: 奥克帕克
  aliases: ["Oak Park, Illinois"]
  type: city
  located_in: [Illinois]
  country: [United States]
Besançon:
  zh: 贝桑松
  type: city
  country: [France]
Aracataca:
  zh: 阿拉卡塔卡
  type: city
  country: [Colombia]
Haining:
  zh: 海宁
  type: city
  located_in: [Zhejiang]
  country: [China]
Gaomi:
  zh: 高密
  type: city
  located_in: [Shandong]
  country: [China]
Gongyi:
  zh: 巩义
  type: city
  located_in: [Henan]
  country: [China]
Meishan:
  zh: 眉山
  type: city
  located_in: [Sichuan]
  country: [China]
Huai'an:
  zh: 淮安
  type: city
  located_in: [Jiangsu]
  country: [China]
Odense:
  zh: 欧登塞
  type: city
  country: [Denmark]
Monroeville:
  zh: 门罗维尔
  aliases: ["Monroeville, Alabama"]
  type: city
  located_in: [Alabama]
  country: [United States]
Thornton:
  zh: 桑顿
  type: city
  ambiguous: yes
  country: [United Kingdom]
Alcalá de Henares:
  zh: 埃纳雷斯堡
  type: city
  country: [Spain]
Tacoma:
  zh: 塔科马
  aliases: ["Tacoma, Washington"]
  type: city
  located_in: [Washington (state)]
  country: [United States]
Godalming:
  zh: 戈德尔明
  type: city
  country: [United Kingdom]
Daresbury:
  zh: 达斯伯里
  type: city
  country: [United Kingdom]
Woolsthorpe:
  zh: 伍尔斯索普
  type: city
  country: [United Kingdom]
Shrewsbury:
  zh: 什鲁斯伯里
  type: city
  country: [United Kingdom]
Smiljan:
  zh: 斯米连
  type: city
  country: [Croatia]
Hanover:
  zh: 汉诺威
  type: city
  country: [Germany]
Sunderland:
  zh: 桑德兰
  type: city
  country: [United Kingdom]
Karlsruhe:
  zh: 卡尔斯鲁厄
  type: city
  country: [Germany]
Mainz:
  zh: 美因茨
  type: city
  country: [Germany]
Helensburgh:
  zh: 海伦斯堡
  type: city
  country: [United Kingdom]
Padua:
  zh: 帕多瓦
  type: city
  country: [Italy]
Dinant:
  zh: 迪南
  type: city
  country: [Belgium]
Handan:
  zh: 邯郸
  type: city
  located_in: [Hebei]
  country: [China]
Ajaccio:
  zh: 阿雅克肖
  type: city
  country: [France]
Stagira:
  zh: 斯塔基拉
  type: city
  country: [Greece]
Porbandar:
  zh: 波尔班达尔
  type: city
  country: [India]
Mvezo:
  zh: 姆维佐
  type: city
  country: [South Africa]
Wapakoneta:
  zh: 沃帕科内塔
  aliases: ["Wapakoneta, Ohio"]
  type: city
  located_in: [Ohio]
  country: [United States]
Klushino:
  zh: 克卢希诺
  type: city
  country: [Russia]
San Jose (California):
  zh: 加州圣何塞
  aliases: ["San Jose, California"]
  type: city
  located_in: [California]
  country: [United States]
Almonte:
  zh: 阿尔蒙特
  type: city
  country: [Canada]
Zundert:
  zh: 津德尔特
  type: city
  country: [Netherlands]
Caprese Michelangelo:
  zh: 卡普雷塞
  type: city
  country: [Italy]
Delft:
  zh: 代尔夫特
  type: city
  country: [Netherlands]
Løten:
  zh: 勒滕
  type: city
  country: [Norway]
Xiangtan:
  zh: 湘潭
  type: city
  located_in: [Hunan]
  country: [China]
Cincinnati:
  zh: 辛辛那提
  aliases: ["Cincinnati, Ohio"]
  type: city
  located_in: [Ohio]
  country: [United States]
Kapuskasing:
  zh: 卡普斯卡辛
  type: city
  country: [Canada]
Knoxville:
  zh: 诺克斯维尔
  aliases: ["Knoxville, Tennessee"]
  type: city
  located_in: [Tennessee]
  country: [United States]
Modesto:
  zh: 莫德斯托
  aliases: ["Modesto, California"]
  type: city
  located_in: [California]
  country: [United States]
Pingtung:
  zh: 屏东
  type: city
  country: [Taiwan]
Tangshan:
  zh: 唐山
  type: city
  located_in: [Hebei]
  country: [China]
Daegu:
  zh: 大邱
  type: city
  country: [South Korea]
South Shields:
  zh: 南希尔兹
  type: city
  country: [United Kingdom]
Memphis:
  zh: 孟菲斯
  aliases: ["Memphis, Tennessee"]
  type: city
  located_in: [Tennessee]
  country: [United States]
Omaha:
  zh: 奥马哈
  aliases: ["Omaha, Nebraska"]
  type: city
  located_in: [Nebraska]
  country: [United States]
Ipoh:
  zh: 怡保
  type: city
  country: [Malaysia]
Gary (Indiana):
  zh: 印第安纳州加里
  aliases: ["Gary, Indiana"]
  type: city
  ambiguous: yes
  located_in: [Indiana]
  country: [United States]
Tupelo:
  zh: 图珀洛
  aliases: ["Tupelo, Mississippi"]
  type: city
  located_in: [Mississippi]
  country: [United States]
Halifax (England):
  zh: 英格兰哈利法克斯
  type: city
  ambiguous: yes
  country: [United Kingdom]
Duluth:
  zh: 德卢斯
  aliases: ["Duluth, Minnesota"]
  type: city
  located_in: [Minnesota]
  country: [United States]
Leicester:
  zh: 莱斯特
  type: city
  country: [United Kingdom]
Compton:
  zh: 康普顿
  aliases: ["Compton, California"]
  type: city
  ambiguous: yes
  located_in: [California]
  country: [United States]
Newark:
  zh: 纽瓦克
  aliases: ["Newark, New Jersey"]
  type: city
  located_in: [New Jersey]
  country: [United States]
Saginaw:
  zh: 萨吉诺
  aliases: ["Saginaw, Michigan"]
  type: city
  located_in: [Michigan]
  country: [United States]
Fort Macleod:
  zh: 麦克劳德堡
  type: city
  country: [Canada]
Newport News:
  zh: 纽波特纽斯
  aliases: ["Newport News, Virginia"]
  type: city
  located_in: [Virginia]
  country: [United States]
Yunlin County:
  zh: 云林县
  type: city
  country: [Taiwan]
Eisenach:
  zh: 艾森纳赫
  type: city
  country: [Germany]
Żelazowa Wola:
  zh: 热拉佐瓦沃拉
  type: city
  country: [Poland]
Votkinsk:
  zh: 沃特金斯克
  type: city
  country: [Russia]
Saint-Germain-en-Laye:
  zh: 圣日耳曼昂莱
  type: city
  country: [France]
Lucca:
  zh: 卢卡
  type: city
  ambiguous: yes
  country: [Italy]
Nagano:
  zh: 长野
  type: city
  country: [Japan]
Funchal:
  zh: 丰沙尔
  type: city
  country: [Portugal]
Três Corações:
  zh: 特雷斯科拉松伊斯
  type: city
  country: [Brazil]
Lanús:
  zh: 拉努斯
  type: city
  country: [Argentina]
Akron:
  zh: 阿克伦
  aliases: ["Akron, Ohio"]
  type: city
  located_in: [Ohio]
  country: [United States]
Manacor:
  zh: 马纳科尔
  type: city
  country: [Spain]
Louisville:
  zh: 路易斯维尔
  aliases: ["Louisville, Kentucky"]
  type: city
  located_in: [Kentucky]
  country: [United States]
Stevenage:
  zh: 斯蒂夫尼奇
  type: city
  country: [United Kingdom]
Hürth:
  zh: 许尔特
  type: city
  country: [Germany]
Oshu:
  zh: 奥州市
  type: city
  country: [Japan]
Anshan:
  zh: 鞍山
  type: city
  located_in: [Liaoning]
  country: [China]
Longyan:
  zh: 龙岩
  type: city
  located_in: [Fujian]
  country: [China]
Zhanjiang:
  zh: 湛江
  type: city
  located_in: [Guangdong]
  country: [China]
Sendai:
  zh: 仙台
  type: city
  country: [Japan]
Yixing:
  zh: 宜兴
  type: city
  located_in: [Jiangsu]
  country: [China]
Cleveland:
  zh: 克利夫兰
  aliases: ["Cleveland, Ohio"]
  type: city
  located_in: [Ohio]
  country: [United States]
Liuzhou:
  zh: 柳州
  type: city
  located_in: [Guangxi]
  country: [China]
