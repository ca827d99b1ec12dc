# US states, Chinese provinces, a few other regions, and the cities in them; model-written.
California:
  zh: 加利福尼亚州
  aliases: [加州, 加利福尼亚]
  type: region
  about: ["a large state on the Pacific coast of the United States", "美国西海岸的一个大州"]
  country: [United States]
  capital: [Sacramento]
  largest_city: [Los Angeles]
  known_for: ["Hollywood, Silicon Valley and giant redwoods", "好莱坞、硅谷和阳光海滩"]
  capital_in_words: ["The capital of California is Sacramento.", "加利福尼亚州的首府是萨克拉门托。"]
Texas:
  zh: 得克萨斯州
  aliases: [德州, 得州, 德克萨斯, 德克萨斯州, 得克萨斯]
  type: region
  about: ["a huge southern US state on the border with Mexico", "美国南部与墨西哥接壤的大州"]
  country: [United States]
  capital: [Austin]
  largest_city: [Houston]
  known_for: ["oil, cowboys and barbecue", "石油、牛仔和烤肉"]
  capital_in_words: ["The capital of Texas is Austin.", "得克萨斯州的首府是奥斯汀。"]
Florida:
  zh: 佛罗里达州
  aliases: [佛州, 佛罗里达]
  type: region
  about: ["a sunny peninsula state in the south-eastern US", "美国东南部的半岛州"]
  country: [United States]
  capital: [Tallahassee]
  known_for: ["beaches, theme parks and alligators", "海滩、主题乐园和短吻鳄"]
  capital_in_words: ["The capital of Florida is Tallahassee.", "佛罗里达州的首府是塔拉哈西。"]
New York (state):
  en: New York State
  zh: 纽约州
  type: region
  about: ["a north-eastern US state that stretches from New York City to Niagara Falls", "美国东北部的一个州，纽约市就在这里"]
  country: [United States]
  capital: [Albany]
  largest_city: [New York City]
  capital_in_words: ["The capital of New York State is Albany.", "纽约州的首府是奥尔巴尼。"]
Alabama:
  zh: 亚拉巴马州
  aliases: [阿拉巴马, 阿拉巴马州, 亚拉巴马]
  type: region
  about: ["a state in the American Deep South", "美国南方腹地的一个州"]
  country: [United States]
  capital: [Montgomery]
  capital_in_words: ["The capital of Alabama is Montgomery.", "亚拉巴马州的首府是蒙哥马利。"]
Alaska:
  zh: 阿拉斯加州
  aliases: [阿拉斯加]
  type: region
  about: ["the largest US state, in the far north-west of the continent", "美国面积最大的州"]
  country: [United States]
  capital: [Juneau]
  known_for: ["glaciers, bears and the northern lights", "冰川、棕熊和极光"]
  capital_in_words: ["The capital of Alaska is Juneau.", "阿拉斯加州的首府是朱诺。"]
  note: ["The United States bought Alaska from Russia in 1867.", "阿拉斯加是美国1867年从俄国手里买来的。"]
Arizona:
  zh: 亚利桑那州
  aliases: [亚利桑那]
  type: region
  about: ["a desert state in the American south-west", "美国西南部多沙漠的州"]
  country: [United States]
  capital: [Phoenix]
  known_for: ["the Grand Canyon and giant cacti", "大峡谷和巨型仙人掌"]
  capital_in_words: ["The capital of Arizona is Phoenix.", "亚利桑那州的首府是菲尼克斯。"]
Arkansas:
  zh: 阿肯色州
  aliases: [阿肯色]
  type: region
  about: ["a southern US state on the west bank of the Mississippi", "美国南部密西西比河西岸的州"]
  country: [United States]
  capital: [Little Rock]
  capital_in_words: ["The capital of Arkansas is Little Rock.", "阿肯色州的首府是小石城。"]
Colorado:
  zh: 科罗拉多州
  aliases: [科罗拉多]
  type: region
  about: ["a US state in the Rocky Mountains", "美国落基山区的一个州"]
  country: [United States]
  capital: [Denver]
  known_for: ["high peaks and skiing", "高山和滑雪场"]
  capital_in_words: ["The capital of Colorado is Denver.", "科罗拉多州的首府是丹佛。"]
Connecticut:
  zh: 康涅狄格州
  aliases: [康涅狄格]
  type: region
  about: ["a small New England state, home to Yale", "美国新英格兰地区的州，耶鲁大学所在地"]
  country: [United States]
  capital: [Hartford]
  capital_in_words: ["The capital of Connecticut is Hartford.", "康涅狄格州的首府是哈特福德。"]
Delaware:
  zh: 特拉华州
  aliases: [特拉华]
  type: region
  about: ["the first state to ratify the US Constitution", "第一个批准美国宪法的州"]
  country: [United States]
  capital: [Dover (Delaware)]
  capital_in_words: ["The capital of Delaware is Dover.", "特拉华州的首府是多佛。"]
Georgia (state):
  zh: 佐治亚州
  aliases: [乔治亚州, state of Georgia, US state of Georgia, 佐治亚]
  type: region
  ambiguous: yes
  about: ["a state in the south-eastern United States", "美国东南部的一个州"]
  country: [United States]
  capital: [Atlanta]
  capital_in_words: ["The capital of the US state of Georgia is Atlanta.", "佐治亚州的首府是亚特兰大。"]
Idaho:
  zh: 爱达荷州
  aliases: [爱达荷]
  type: region
  about: ["a mountainous north-western US state famous for potatoes", "美国西北部盛产土豆的州"]
  country: [United States]
  capital: [Boise]
  capital_in_words: ["The capital of Idaho is Boise.", "爱达荷州的首府是博伊西。"]
Illinois:
  zh: 伊利诺伊州
  aliases: [伊利诺伊]
  type: region
  about: ["the Midwestern US state that contains Chicago", "美国中西部的州，芝加哥就在这里"]
  country: [United States]
  capital: [Springfield (Illinois)]
  largest_city: [Chicago]
  capital_in_words: ["The capital of Illinois is Springfield.", "伊利诺伊州的首府是斯普林菲尔德。"]
Indiana:
  zh: 印第安纳州
  aliases: [印第安纳]
  type: region
  ambiguous: yes
  about: ["a Midwestern US state fond of basketball and motor racing", "美国中西部热衷篮球和赛车的州"]
  country: [United States]
  capital: [Indianapolis]
  capital_in_words: ["The capital of Indiana is Indianapolis.", "印第安纳州的首府是印第安纳波利斯。"]
Iowa:
  zh: 艾奥瓦州
  aliases: [爱荷华, 爱荷华州, 艾奥瓦]
  type: region
  about: ["a farming state in the American Midwest", "美国中西部的农业州"]
  country: [United States]
  capital: [Des Moines]
  capital_in_words: ["The capital of Iowa is Des Moines.", "艾奥瓦州的首府是得梅因。"]
Kansas:
  zh: 堪萨斯州
  aliases: [堪萨斯]
  type: region
  about: ["a prairie state in the middle of the US", "美国正中部的草原州"]
  country: [United States]
  capital: [Topeka]
  capital_in_words: ["The capital of Kansas is Topeka.", "堪萨斯州的首府是托皮卡。"]
Kentucky:
  zh: 肯塔基州
  aliases: [肯塔基]
  type: region
  about: ["a US state known for horses and bourbon", "以赛马和波本威士忌出名的美国州"]
  country: [United States]
  capital: [Frankfort]
  capital_in_words: ["The capital of Kentucky is Frankfort.", "肯塔基州的首府是法兰克福特。"]
Louisiana:
  zh: 路易斯安那州
  aliases: [路易斯安那]
  type: region
  about: ["the US state at the mouth of the Mississippi", "位于密西西比河入海口的美国州"]
  country: [United States]
  capital: [Baton Rouge]
  capital_in_words: ["The capital of Louisiana is Baton Rouge.", "路易斯安那州的首府是巴吞鲁日。"]
Maine:
  zh: 缅因州
  aliases: [缅因]
  type: region
  about: ["the state at the north-eastern tip of the US", "美国最东北角的州"]
  country: [United States]
  capital: [Augusta (Maine)]
  known_for: ["lobsters and lighthouses", "龙虾和灯塔"]
  capital_in_words: ["The capital of Maine is Augusta.", "缅因州的首府是奥古斯塔。"]
Maryland:
  zh: 马里兰州
  aliases: [马里兰]
  type: region
  about: ["an eastern US state wrapped around Chesapeake Bay", "美国东部环抱切萨皮克湾的州"]
  country: [United States]
  capital: [Annapolis]
  capital_in_words: ["The capital of Maryland is Annapolis.", "马里兰州的首府是安纳波利斯。"]
Massachusetts:
  zh: 马萨诸塞州
  aliases: [麻省, 马萨诸塞]
  type: region
  about: ["a New England state, home to Harvard and MIT", "美国东北部的州，哈佛和麻省理工都在这里"]
  country: [United States]
  capital: [Boston]
  capital_in_words: ["The capital of Massachusetts is Boston.", "马萨诸塞州的首府是波士顿。"]
Michigan:
  zh: 密歇根州
  aliases: [密西根, 密歇根]
  type: region
  about: ["a US state made of two peninsulas among the Great Lakes", "美国五大湖区由两个半岛组成的州"]
  country: [United States]
  capital: [Lansing]
  capital_in_words: ["The capital of Michigan is Lansing.", "密歇根州的首府是兰辛。"]
Minnesota:
  zh: 明尼苏达州
  aliases: [明尼苏达]
  type: region
  about: ["a northern US state dotted with lakes", "美国北部湖泊众多的州"]
  country: [United States]
  capital: [Saint Paul (Minnesota)]
  capital_in_words: ["The capital of Minnesota is Saint Paul.", "明尼苏达州的首府是圣保罗市。"]
Mississippi:
  zh: 密西西比州
  type: region
  about: ["a southern US state named after the river", "美国南部因河得名的州"]
  country: [United States]
  capital: [Jackson (Mississippi)]
  capital_in_words: ["The capital of Mississippi is Jackson.", "密西西比州的首府是杰克逊市。"]
Missouri:
  zh: 密苏里州
  aliases: [密苏里]
  type: region
  about: ["a Midwestern US state where two great rivers meet", "美国中西部两条大河交汇处的州"]
  country: [United States]
  capital: [Jefferson City]
  capital_in_words: ["The capital of Missouri is Jefferson City.", "密苏里州的首府是杰斐逊城。"]
Montana:
  zh: 蒙大拿州
  aliases: [蒙大拿]
  type: region
  ambiguous: yes
  about: ["a wide, mountainous US state on the Canadian border", "美国西北部地广人稀的州"]
  country: [United States]
  capital: [Helena]
  capital_in_words: ["The capital of Montana is Helena.", "蒙大拿州的首府是海伦娜。"]
Nebraska:
  zh: 内布拉斯加州
  aliases: [内布拉斯加]
  type: region
  about: ["a US state on the Great Plains", "美国大平原上的一个州"]
  country: [United States]
  capital: [Lincoln (Nebraska)]
  capital_in_words: ["The capital of Nebraska is Lincoln.", "内布拉斯加州的首府是林肯市。"]
Nevada:
  zh: 内华达州
  aliases: [内华达]
  type: region
  about: ["the dry western US state that contains Las Vegas", "美国西部干旱的州，拉斯维加斯就在这里"]
  country: [United States]
  capital: [Carson City]
  largest_city: [Las Vegas]
  capital_in_words: ["The capital of Nevada is Carson City.", "内华达州的首府是卡森城。"]
New Hampshire:
  zh: 新罕布什尔州
  aliases: [新罕布什尔]
  type: region
  about: ["a wooded New England state", "美国新英格兰地区多森林的州"]
  country: [United States]
  capital: [Concord]
  capital_in_words: ["The capital of New Hampshire is Concord.", "新罕布什尔州的首府是康科德。"]
New Jersey:
  zh: 新泽西州
  aliases: [新泽西]
  type: region
  about: ["a densely populated US state between New York and Philadelphia", "美国东部夹在纽约和费城之间的州"]
  country: [United States]
  capital: [Trenton]
  capital_in_words: ["The capital of New Jersey is Trenton.", "新泽西州的首府是特伦顿。"]
New Mexico:
  zh: 新墨西哥州
  aliases: [新墨西哥]
  type: region
  about: ["a south-western US state of deserts and mesas", "美国西南部多荒漠和台地的州"]
  country: [United States]
  capital: [Santa Fe]
  capital_in_words: ["The capital of New Mexico is Santa Fe.", "新墨西哥州的首府是圣菲。"]
North Carolina:
  zh: 北卡罗来纳州
  aliases: [北卡, 北卡罗来纳]
  type: region
  about: ["the Atlantic US state where the Wright brothers first flew", "美国东岸的州，莱特兄弟在这里首飞"]
  country: [United States]
  capital: [Raleigh]
  capital_in_words: ["The capital of North Carolina is Raleigh.", "北卡罗来纳州的首府是罗利。"]
North Dakota:
  zh: 北达科他州
  aliases: [北达科他]
  type: region
  about: ["a prairie US state on the Canadian border", "美国北部紧邻加拿大的草原州"]
  country: [United States]
  capital: [Bismarck (North Dakota)]
  capital_in_words: ["The capital of North Dakota is Bismarck.", "北达科他州的首府是俾斯麦市。"]
Ohio:
  zh: 俄亥俄州
  aliases: [俄亥俄]
  type: region
  about: ["a Midwestern US state south of Lake Erie", "美国伊利湖南岸的州"]
  country: [United States]
  capital: [Columbus (Ohio)]
  capital_in_words: ["The capital of Ohio is Columbus.", "俄亥俄州的首府是哥伦布市。"]
Oklahoma:
  zh: 俄克拉何马州
  aliases: [俄克拉荷马, 俄克拉荷马州, 俄克拉何马]
  type: region
  about: ["the US state just north of Texas", "美国中南部紧挨得州的州"]
  country: [United States]
  capital: [Oklahoma City]
  capital_in_words: ["The capital of Oklahoma is Oklahoma City.", "俄克拉何马州的首府是俄克拉何马城。"]
Oregon:
  zh: 俄勒冈州
  aliases: [俄勒冈]
  type: region
  about: ["a forested state in the American Pacific Northwest", "美国西北部太平洋沿岸的州"]
  country: [United States]
  capital: [Salem]
  capital_in_words: ["The capital of Oregon is Salem.", "俄勒冈州的首府是塞勒姆。"]
Pennsylvania:
  zh: 宾夕法尼亚州
  aliases: [宾州, 宾夕法尼亚]
  type: region
  about: ["the US state where the Declaration of Independence was signed", "美国东部的州，《独立宣言》在这里签署"]
  country: [United States]
  capital: [Harrisburg]
  largest_city: [Philadelphia]
  capital_in_words: ["The capital of Pennsylvania is Harrisburg.", "宾夕法尼亚州的首府是哈里斯堡。"]
Rhode Island:
  zh: 罗得岛州
  aliases: [罗德岛州]
  type: region
  about: ["the smallest US state", "美国面积最小的州"]
  country: [United States]
  capital: [Providence]
  capital_in_words: ["The capital of Rhode Island is Providence.", "罗得岛州的首府是普罗维登斯。"]
South Carolina:
  zh: 南卡罗来纳州
  aliases: [南卡, 南卡罗来纳]
  type: region
  about: ["a state on the south-eastern coast of the US", "美国东南沿海的一个州"]
  country: [United States]
  capital: [Columbia (South Carolina)]
  capital_in_words: ["The capital of South Carolina is Columbia.", "南卡罗来纳州的首府是哥伦比亚市。"]
South Dakota:
  zh: 南达科他州
  aliases: [南达科他]
  type: region
  about: ["the US state that is home to Mount Rushmore", "美国中北部的州，总统山就在这里"]
  country: [United States]
  capital: [Pierre]
  capital_in_words: ["The capital of South Dakota is Pierre.", "南达科他州的首府是皮尔。"]
Tennessee:
  zh: 田纳西州
  aliases: [田纳西]
  type: region
  about: ["a southern US state steeped in country music and blues", "美国南部以乡村音乐和蓝调出名的州"]
  country: [United States]
  capital: [Nashville]
  capital_in_words: ["The capital of Tennessee is Nashville.", "田纳西州的首府是纳什维尔。"]
Utah:
  zh: 犹他州
  aliases: [犹他]
  type: region
  about: ["a western US state of red rock and salt flats", "美国西部遍布红岩和盐滩的州"]
  country: [United States]
  capital: [Salt Lake City]
  capital_in_words: ["The capital of Utah is Salt Lake City.", "犹他州的首府是盐湖城。"]
Vermont:
  zh: 佛蒙特州
  aliases: [佛蒙特]
  type: region
  about: ["a rural New England state known for maple syrup", "美国东北部盛产枫糖浆的州"]
  country: [United States]
  capital: [Montpelier]
  capital_in_words: ["The capital of Vermont is Montpelier.", "佛蒙特州的首府是蒙彼利埃市。"]
Virginia:
  zh: 弗吉尼亚州
  aliases: [弗吉尼亚]
  type: region
  ambiguous: yes
  about: ["an eastern US state and one of the original thirteen", "美国东部的州，最初的十三州之一"]
  country: [United States]
  capital: [Richmond (Virginia)]
  capital_in_words: ["The capital of Virginia is Richmond.", "弗吉尼亚州的首府是里士满。"]
Washington (state):
  en: Washington State
  zh: 华盛顿州
  type: region
  about: ["the north-western US state that contains Seattle", "美国西北部的州，西雅图就在这里"]
  country: [United States]
  capital: [Olympia (Washington)]
  largest_city: [Seattle]
  capital_in_words: ["The capital of Washington State is Olympia.", "华盛顿州的首府是奥林匹亚市。"]
West Virginia:
  zh: 西弗吉尼亚州
  aliases: [西弗吉尼亚]
  type: region
  about: ["a US state in the Appalachian Mountains", "美国阿巴拉契亚山区的州"]
  country: [United States]
  capital: [Charleston (West Virginia)]
  capital_in_words: ["The capital of West Virginia is Charleston.", "西弗吉尼亚州的首府是查尔斯顿。"]
Wisconsin:
  zh: 威斯康星州
  aliases: [威斯康星]
  type: region
  about: ["a Midwestern US state famous for cheese", "美国中西部盛产奶酪的州"]
  country: [United States]
  capital: [Madison]
  capital_in_words: ["The capital of Wisconsin is Madison.", "威斯康星州的首府是麦迪逊。"]
Wyoming:
  zh: 怀俄明州
  aliases: [怀俄明]
  type: region
  about: ["the western US state that holds most of Yellowstone", "美国西部的州，黄石公园大部分在这里"]
  country: [United States]
  capital: [Cheyenne]
  capital_in_words: ["The capital of Wyoming is Cheyenne.", "怀俄明州的首府是夏延。"]
Sichuan:
  zh: 四川
  aliases: [Szechuan, 四川省]
  type: region
  about: ["a province in south-west China", "中国西南部的省份，人称天府之国"]
  country: [China]
  capital: [Chengdu]
  known_for: ["pandas and spicy food", "大熊猫和川菜"]
  capital_in_words: ["The capital of Sichuan is Chengdu.", "四川的省会是成都。"]
Guangdong:
  zh: 广东
  aliases: [广东省]
  type: region
  about: ["a populous province on China's south coast", "中国南部沿海的经济大省"]
  country: [China]
  capital: [Guangzhou]
  known_for: ["Cantonese food and manufacturing", "粤菜和制造业"]
  capital_in_words: ["The capital of Guangdong is Guangzhou.", "广东的省会是广州。"]
Zhejiang:
  zh: 浙江
  aliases: [浙江省]
  type: region
  about: ["a coastal province south of Shanghai", "中国东部沿海的省份"]
  country: [China]
  capital: [Hangzhou]
  known_for: ["West Lake, tea and silk", "西湖、龙井茶和丝绸"]
  capital_in_words: ["The capital of Zhejiang is Hangzhou.", "浙江的省会是杭州。"]
Jiangsu:
  zh: 江苏
  aliases: [江苏省]
  type: region
  about: ["an eastern Chinese province on the lower Yangtze", "长江下游的沿海省份"]
  country: [China]
  capital: [Nanjing]
  known_for: ["classical gardens and canal towns", "园林和水乡"]
  capital_in_words: ["The capital of Jiangsu is Nanjing.", "江苏的省会是南京。"]
Shandong:
  zh: 山东
  aliases: [山东省]
  type: region
  about: ["a peninsular province in eastern China", "中国东部沿海的省份，孔孟的故乡"]
  country: [China]
  capital: [Jinan]
  known_for: ["Mount Tai and Confucius", "泰山和孔子故里"]
  capital_in_words: ["The capital of Shandong is Jinan.", "山东的省会是济南。"]
Henan:
  zh: 河南
  aliases: [河南省]
  type: region
  about: ["a central Chinese province on the Yellow River", "地处中原的省份"]
  country: [China]
  capital: [Zhengzhou]
  known_for: ["ancient capitals and the Shaolin Temple", "古都和少林寺"]
  capital_in_words: ["The capital of Henan is Zhengzhou.", "河南的省会是郑州。"]
Hebei:
  zh: 河北
  aliases: [河北省]
  type: region
  about: ["the Chinese province that surrounds Beijing", "环绕京津的华北省份"]
  country: [China]
  capital: [Shijiazhuang]
  capital_in_words: ["The capital of Hebei is Shijiazhuang.", "河北的省会是石家庄。"]
Hunan:
  zh: 湖南
  aliases: [湖南省]
  type: region
  about: ["a Chinese province south of Dongting Lake", "洞庭湖以南的省份"]
  country: [China]
  capital: [Changsha]
  known_for: ["fiery food and the peaks of Zhangjiajie", "湘菜和张家界"]
  capital_in_words: ["The capital of Hunan is Changsha.", "湖南的省会是长沙。"]
Hubei:
  zh: 湖北
  aliases: [湖北省]
  type: region
  about: ["a central Chinese province on the Yangtze", "长江中游的省份"]
  country: [China]
  capital: [Wuhan]
  known_for: ["lakes and the Three Gorges Dam", "众多湖泊和三峡大坝"]
  capital_in_words: ["The capital of Hubei is Wuhan.", "湖北的省会是武汉。"]
Fujian:
  zh: 福建
  aliases: [福建省]
  type: region
  about: ["a hilly province on China's south-east coast", "中国东南沿海多山的省份"]
  country: [China]
  capital: [Fuzhou]
  known_for: ["oolong tea and round earthen houses", "乌龙茶和土楼"]
  capital_in_words: ["The capital of Fujian is Fuzhou.", "福建的省会是福州。"]
Anhui:
  zh: 安徽
  aliases: [安徽省]
  type: region
  about: ["an inland province in eastern China", "华东地区的内陆省份"]
  country: [China]
  capital: [Hefei]
  known_for: ["Huangshan and old white-walled villages", "黄山和徽派古村"]
  capital_in_words: ["The capital of Anhui is Hefei.", "安徽的省会是合肥。"]
Jiangxi:
  zh: 江西
  aliases: [江西省]
  type: region
  about: ["an inland province in south-east China", "长江中下游南岸的省份"]
  country: [China]
  capital: [Nanchang]
  known_for: ["Jingdezhen porcelain", "景德镇瓷器和庐山"]
  capital_in_words: ["The capital of Jiangxi is Nanchang.", "江西的省会是南昌。"]
Shaanxi:
  zh: 陕西
  aliases: [陕西省]
  type: region
  about: ["a north-western Chinese province rich in ancient history", "中国西北部历史悠久的省份"]
  country: [China]
  capital: [Xi'an]
  known_for: ["the Terracotta Army and noodles", "兵马俑和面食"]
  capital_in_words: ["The capital of Shaanxi is Xi'an.", "陕西的省会是西安。"]
Shanxi:
  zh: 山西
  aliases: [山西省]
  type: region
  about: ["a northern Chinese province west of the Taihang Mountains", "太行山以西的省份"]
  country: [China]
  capital: [Taiyuan]
  known_for: ["old buildings, coal and vinegar", "古建筑、煤炭和老陈醋"]
  capital_in_words: ["The capital of Shanxi is Taiyuan.", "山西的省会是太原。"]
Yunnan:
  zh: 云南
  aliases: [云南省]
  type: region
  about: ["a mountainous province in China's far south-west", "中国西南边陲的多民族省份"]
  country: [China]
  capital: [Kunming]
  known_for: ["varied scenery, wild mushrooms and pu'er tea", "风景、野生菌和普洱茶"]
  capital_in_words: ["The capital of Yunnan is Kunming.", "云南的省会是昆明。"]
Guizhou:
  zh: 贵州
  aliases: [贵州省]
  type: region
  about: ["a province of limestone hills in south-west China", "中国西南部多山的省份"]
  country: [China]
  capital: [Guiyang]
  known_for: ["waterfalls and Moutai", "黄果树瀑布和茅台酒"]
  capital_in_words: ["The capital of Guizhou is Guiyang.", "贵州的省会是贵阳。"]
Liaoning:
  zh: 辽宁
  aliases: [辽宁省]
  type: region
  about: ["the southernmost province of north-east China", "东北三省中最靠南的一个"]
  country: [China]
  capital: [Shenyang]
  capital_in_words: ["The capital of Liaoning is Shenyang.", "辽宁的省会是沈阳。"]
Jilin:
  zh: 吉林
  aliases: [吉林省]
  type: region
  about: ["the middle province of north-east China", "位于东北中部的省份"]
  country: [China]
  capital: [Changchun]
  known_for: ["Changbai Mountain and frosted trees", "长白山和雾凇"]
  capital_in_words: ["The capital of Jilin is Changchun.", "吉林的省会是长春。"]
Heilongjiang:
  zh: 黑龙江
  aliases: [黑龙江省]
  type: region
  about: ["China's northernmost province", "中国最北端的省份"]
  country: [China]
  capital: [Harbin]
  known_for: ["ice, snow and black soil", "冰雪和黑土地"]
  capital_in_words: ["The capital of Heilongjiang is Harbin.", "黑龙江的省会是哈尔滨。"]
Gansu:
  zh: 甘肃
  aliases: [甘肃省]
  type: region
  about: ["a long, narrow Chinese province on the Silk Road", "丝绸之路上形状狭长的省份"]
  country: [China]
  capital: [Lanzhou]
  known_for: ["the Mogao Caves and beef noodles", "莫高窟和牛肉面"]
  capital_in_words: ["The capital of Gansu is Lanzhou.", "甘肃的省会是兰州。"]
Qinghai:
  zh: 青海
  aliases: [青海省]
  type: region
  about: ["a Chinese province on the Tibetan Plateau", "青藏高原东北部的省份"]
  country: [China]
  capital: [Xining]
  capital_in_words: ["The capital of Qinghai is Xining.", "青海的省会是西宁。"]
  note: ["The Yangtze, the Yellow River and the Mekong all rise in Qinghai.", "长江、黄河和澜沧江都发源于青海。"]
Guangxi:
  zh: 广西
  aliases: [广西壮族自治区]
  type: region
  about: ["an autonomous region in southern China", "中国南部的壮族自治区"]
  country: [China]
  capital: [Nanning]
  known_for: ["the karst hills of Guilin", "桂林山水"]
  capital_in_words: ["The capital of Guangxi is Nanning.", "广西的首府是南宁。"]
Inner Mongolia:
  zh: 内蒙古
  aliases: [内蒙, 内蒙古自治区]
  type: region
  about: ["an autonomous region along China's northern border", "中国北部边疆的自治区"]
  country: [China]
  capital: [Hohhot]
  known_for: ["grasslands", "大草原"]
  capital_in_words: ["The capital of Inner Mongolia is Hohhot.", "内蒙古的首府是呼和浩特。"]
Ningxia:
  zh: 宁夏
  aliases: [宁夏回族自治区]
  type: region
  about: ["a small autonomous region in north-west China", "中国西北部的回族自治区"]
  country: [China]
  capital: [Yinchuan]
  known_for: ["goji berries and vineyards", "枸杞和葡萄酒"]
  capital_in_words: ["The capital of Ningxia is Yinchuan.", "宁夏的首府是银川。"]
Xinjiang:
  zh: 新疆
  aliases: [新疆维吾尔自治区]
  type: region
  about: ["a vast autonomous region in north-west China", "中国面积最大的省级行政区"]
  country: [China]
  capital: [Ürümqi]
  known_for: ["deserts, mountains and fruit", "雪山、沙漠和瓜果"]
  capital_in_words: ["The capital of Xinjiang is Ürümqi.", "新疆的首府是乌鲁木齐。"]
Tibet:
  zh: 西藏
  aliases: [Xizang, 西藏自治区]
  type: region
  about: ["an autonomous region of China on the high plateau north of the Himalayas", "位于青藏高原的自治区"]
  country: [China]
  capital: [Lhasa]
  known_for: ["high mountains and Buddhist monasteries", "雪山和布达拉宫"]
  capital_in_words: ["The capital of Tibet is Lhasa.", "西藏的首府是拉萨。"]
Siberia:
  zh: 西伯利亚
  type: region
  about: ["the vast, cold Asian part of Russia", "俄罗斯辽阔而寒冷的亚洲地区"]
  country: [Russia]
Tuscany:
  zh: 托斯卡纳
  type: region
  about: ["a region of hills and vineyards in central Italy", "意大利中部遍布丘陵和葡萄园的大区"]
  country: [Italy]
Catalonia:
  zh: 加泰罗尼亚
  type: region
  about: ["a region in north-east Spain", "西班牙东北部的自治区"]
  country: [Spain]
Quebec:
  zh: 魁北克
  aliases: [魁北克省]
  type: region
  about: ["Canada's mainly French-speaking province", "加拿大以法语为主的省份"]
  country: [Canada]
  capital: [Quebec City]
  capital_in_words: ["The capital of Quebec is Quebec City.", "魁北克省的省会是魁北克城。"]
Middle East:
  en: the Middle East
  zh: 中东
  type: region
  about: ["the region where western Asia meets north-east Africa", "西亚和非洲东北部一带"]
Zanzibar:
  zh: 桑给巴尔
  type: island
  about: ["a group of spice-growing islands off Tanzania", "坦桑尼亚盛产香料的群岛"]
  country: [Tanzania]
largest US state:
  en: the largest US state
  zh: 美国面积最大的州
  aliases: [biggest US state, largest state in the US, biggest state in the US, largest state in the United States, largest state in America, 美国最大的州]
  type: title
  holder: [Alaska]
smallest US state:
  en: the smallest US state
  zh: 美国面积最小的州
  aliases: [smallest state in the US, smallest state in the United States, smallest state in America, 美国最小的州]
  type: title
  holder: [Rhode Island]
Sacramento:
  zh: 萨克拉门托
  aliases: ["Sacramento, California"]
  type: city
  located_in: [California]
  country: [United States]
Austin:
  aliases: ["Austin, Texas"]
  located_in: [Texas]
Tallahassee:
  zh: 塔拉哈西
  aliases: ["Tallahassee, Florida"]
  type: city
  located_in: [Florida]
  country: [United States]
Albany:
  zh: 奥尔巴尼
  aliases: ["Albany, New York"]
  type: city
  located_in: [New York (state)]
  country: [United States]
Montgomery:
  zh: 蒙哥马利
  aliases: ["Montgomery, Alabama"]
  type: city
  ambiguous: yes
  located_in: [Alabama]
  country: [United States]
Juneau:
  zh: 朱诺
  aliases: ["Juneau, Alaska"]
  type: city
  located_in: [Alaska]
  country: [United States]
Phoenix:
  aliases: ["Phoenix, Arizona"]
  located_in: [Arizona]
Little Rock:
  zh: 小石城
  aliases: ["Little Rock, Arkansas"]
  type: city
  located_in: [Arkansas]
  country: [United States]
Denver:
  aliases: ["Denver, Colorado"]
  located_in: [Colorado]
Hartford:
  zh: 哈特福德
  aliases: ["Hartford, Connecticut"]
  type: city
  located_in: [Connecticut]
  country: [United States]
Dover (Delaware):
  zh: 多佛
  aliases: ["Dover, Delaware"]
  type: city
  ambiguous: yes
  located_in: [Delaware]
  country: [United States]
Atlanta:
  aliases: ["Atlanta, Georgia"]
  located_in: [Georgia (state)]
Boise:
  zh: 博伊西
  aliases: ["Boise, Idaho"]
  type: city
  located_in: [Idaho]
  country: [United States]
Springfield (Illinois):
  zh: 斯普林菲尔德
  aliases: ["Springfield, Illinois"]
  type: city
  located_in: [Illinois]
  country: [United States]
Indianapolis:
  zh: 印第安纳波利斯
  aliases: ["Indianapolis, Indiana"]
  type: city
  located_in: [Indiana]
  country: [United States]
Des Moines:
  zh: 得梅因
  aliases: ["Des Moines, Iowa"]
  type: city
  located_in: [Iowa]
  country: [United States]
Topeka:
  zh: 托皮卡
  aliases: ["Topeka, Kansas"]
  type: city
  located_in: [Kansas]
  country: [United States]
Frankfort:
  zh: 法兰克福特
  aliases: ["Frankfort, Kentucky"]
  type: city
  located_in: [Kentucky]
  country: [United States]
Baton Rouge:
  zh: 巴吞鲁日
  aliases: ["Baton Rouge, Louisiana"]
  type: city
  located_in: [Louisiana]
  country: [United States]
Augusta (Maine):
  zh: 奥古斯塔
  aliases: ["Augusta, Maine"]
  type: city
  ambiguous: yes
  located_in: [Maine]
  country: [United States]
Annapolis:
  zh: 安纳波利斯
  aliases: ["Annapolis, Maryland"]
  type: city
  located_in: [Maryland]
  country: [United States]
Boston:
  aliases: ["Boston, Massachusetts"]
  located_in: [Massachusetts]
Lansing:
  zh: 兰辛
  aliases: ["Lansing, Michigan"]
  type: city
  located_in: [Michigan]
  country: [United States]
Saint Paul (Minnesota):
  zh: 圣保罗市
  aliases: ["Saint Paul, Minnesota"]
  type: city
  ambiguous: yes
  located_in: [Minnesota]
  country: [United States]
Jackson (Mississippi):
  zh: 杰克逊市
  aliases: ["Jackson, Mississippi"]
  type: city
  ambiguous: yes
  located_in: [Mississippi]
  country: [United States]
Jefferson City:
  zh: 杰斐逊城
  aliases: ["Jefferson City, Missouri"]
  type: city
  located_in: [Missouri]
  country: [United States]
Helena:
  zh: 海伦娜
  aliases: ["Helena, Montana"]
  type: city
  ambiguous: yes
  located_in: [Montana]
  country: [United States]
Lincoln (Nebraska):
  zh: 林肯市
  aliases: ["Lincoln, Nebraska"]
  type: city
  ambiguous: yes
  located_in: [Nebraska]
  country: [United States]
Carson City:
  zh: 卡森城
  aliases: ["Carson City, Nevada"]
  type: city
  located_in: [Nevada]
  country: [United States]
Concord:
  zh: 康科德
  aliases: ["Concord, New Hampshire"]
  type: city
  ambiguous: yes
  located_in: [New Hampshire]
  country: [United States]
Trenton:
  zh: 特伦顿
  aliases: ["Trenton, New Jersey"]
  type: city
  ambiguous: yes
  located_in: [New Jersey]
  country: [United States]
Santa Fe:
  zh: 圣菲
  aliases: ["Santa Fe, New Mexico"]
  type: city
  located_in: [New Mexico]
  country: [United States]
Raleigh:
  zh: 罗利
  aliases: ["Raleigh, North Carolina"]
  type: city
  ambiguous: yes
  located_in: [North Carolina]
  country: [United States]
Bismarck (North Dakota):
  zh: 俾斯麦市
  aliases: ["Bismarck, North Dakota"]
  type: city
  ambiguous: yes
  located_in: [North Dakota]
  country: [United States]
Columbus (Ohio):
  en: Columbus, Ohio
  zh: 哥伦布市
  aliases: ["Columbus, Ohio"]
  type: city
  ambiguous: yes
  located_in: [Ohio]
  country: [United States]
Oklahoma City:
  zh: 俄克拉何马城
  type: city
  located_in: [Oklahoma]
  country: [United States]
Salem:
  zh: 塞勒姆
  aliases: ["Salem, Oregon"]
  type: city
  ambiguous: yes
  located_in: [Oregon]
  country: [United States]
Harrisburg:
  zh: 哈里斯堡
  aliases: ["Harrisburg, Pennsylvania"]
  type: city
  located_in: [Pennsylvania]
  country: [United States]
Providence:
  zh: 普罗维登斯
  aliases: ["Providence, Rhode Island"]
  type: city
  ambiguous: yes
  located_in: [Rhode Island]
  country: [United States]
Columbia (South Carolina):
  zh: 哥伦比亚市
  aliases: ["Columbia, South Carolina"]
  type: city
  ambiguous: yes
  located_in: [South Carolina]
  country: [United States]
Pierre:
  zh: 皮尔
  aliases: ["Pierre, South Dakota"]
  type: city
  ambiguous: yes
  located_in: [South Dakota]
  country: [United States]
Nashville:
  aliases: ["Nashville, Tennessee"]
  located_in: [Tennessee]
Salt Lake City:
  aliases: ["Salt Lake City, Utah"]
  located_in: [Utah]
Montpelier:
  zh: 蒙彼利埃市
  aliases: ["Montpelier, Vermont"]
  type: city
  located_in: [Vermont]
  country: [United States]
Richmond (Virginia):
  zh: 里士满
  aliases: ["Richmond, Virginia"]
  type: city
  ambiguous: yes
  located_in: [Virginia]
  country: [United States]
Olympia (Washington):
  zh: 奥林匹亚市
  aliases: ["Olympia, Washington"]
  type: city
  ambiguous: yes
  located_in: [Washington (state)]
  country: [United States]
Charleston (West Virginia):
  zh: 查尔斯顿
  aliases: ["Charleston, West Virginia"]
  type: city
  ambiguous: yes
  located_in: [West Virginia]
  country: [United States]
Madison:
  zh: 麦迪逊
  aliases: ["Madison, Wisconsin"]
  type: city
  ambiguous: yes
  located_in: [Wisconsin]
  country: [United States]
Cheyenne:
  zh: 夏延
  aliases: ["Cheyenne, Wyoming"]
  type: city
  ambiguous: yes
  located_in: [Wyoming]
  country: [United States]
Jinan:
  aliases: [济南市]
  located_in: [Shandong]
Zhengzhou:
  aliases: [郑州市]
  located_in: [Henan]
Shijiazhuang:
  aliases: [石家庄市]
  located_in: [Hebei]
Changsha:
  aliases: [长沙市]
  located_in: [Hunan]
Fuzhou:
  aliases: [福州市]
  located_in: [Fujian]
Hefei:
  aliases: [合肥市]
  located_in: [Anhui]
Nanchang:
  aliases: [南昌市]
  located_in: [Jiangxi]
Taiyuan:
  aliases: [太原市]
  located_in: [Shanxi]
Kunming:
  aliases: [昆明市]
  located_in: [Yunnan]
Guiyang:
  aliases: [贵阳市]
  located_in: [Guizhou]
Changchun:
  aliases: [长春市]
  located_in: [Jilin]
Lanzhou:
  aliases: [兰州市]
  located_in: [Gansu]
Xining:
  aliases: [西宁市]
  located_in: [Qinghai]
Nanning:
  aliases: [南宁市]
  located_in: [Guangxi]
Hohhot:
  aliases: [呼和浩特市]
  located_in: [Inner Mongolia]
Yinchuan:
  aliases: [银川市]
  located_in: [Ningxia]
Ürümqi:
  aliases: [乌鲁木齐市]
  located_in: [Xinjiang]
Dongguan:
  located_in: [Guangdong]
Foshan:
  located_in: [Guangdong]
Zhuhai:
  located_in: [Guangdong]
Shantou:
  located_in: [Guangdong]
Wuxi:
  located_in: [Jiangsu]
Yangzhou:
  located_in: [Jiangsu]
Dalian:
  located_in: [Liaoning]
Qingdao:
  located_in: [Shandong]
Yantai:
  located_in: [Shandong]
Xiamen:
  located_in: [Fujian]
Quanzhou:
  located_in: [Fujian]
Sanya:
  located_in: [Hainan]
Wenzhou:
  located_in: [Zhejiang]
Luoyang:
  located_in: [Henan]
Kaifeng:
  located_in: [Henan]
Datong:
  located_in: [Shanxi]
Dali:
  located_in: [Yunnan]
Lijiang:
  located_in: [Yunnan]
Kashgar:
  located_in: [Xinjiang]
Jingdezhen:
  located_in: [Jiangxi]
San Diego:
  located_in: [California]
Chicago:
  located_in: [Illinois]
Dallas:
  located_in: [Texas]
Philadelphia:
  located_in: [Pennsylvania]
Pittsburgh:
  located_in: [Pennsylvania]
Seattle:
  located_in: [Washington (state)]
Las Vegas:
  located_in: [Nevada]
Miami:
  located_in: [Florida]
Orlando:
  located_in: [Florida]
Detroit:
  located_in: [Michigan]
Portland:
  located_in: [Oregon]
Baltimore:
  located_in: [Maryland]
Minneapolis:
  located_in: [Minnesota]
Tianjin:
  about: ["a port city near Beijing and one of China's four municipalities", "紧邻北京的港口城市，四个直辖市之一"]
Washington, D.C.:
  about: ["the capital of the United States", "美国的首都"]
  founded: "1790"
  known_for: ["the White House, the Capitol and free museums", "白宫、国会大厦和免费博物馆"]
  note: ["Washington, D.C. is not part of any state.", "华盛顿特区不属于美国的任何一个州。"]
Honolulu:
  located_in: [Hawaii]
Haikou:
  located_in: [Hainan]
