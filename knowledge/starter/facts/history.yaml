# Historical figures and events; model-written.
Winston Churchill:
  zh: 丘吉尔
  aliases: [Churchill, 温斯顿·丘吉尔]
  type: figure
  about: ["Britain's prime minister for most of the Second World War", "二战时期的英国首相"]
  born: "1874"
  died: "1965"
  birthplace: [Blenheim Palace]
  nationality: [United Kingdom]
  note: ["Winston Churchill won the Nobel Prize in Literature.", "丘吉尔得过诺贝尔文学奖。"]
Martin Luther King Jr.:
  zh: 马丁·路德·金
  aliases: [Martin Luther King, MLK, 马丁路德金]
  type: figure
  about: ["a leader of the American civil rights movement", "美国民权运动领袖"]
  born: "1929"
  died: "1968"
  birthplace: [Atlanta]
  nationality: [United States]
  known_for: ["his I Have a Dream speech", "演讲《我有一个梦想》"]
Elizabeth II:
  zh: 伊丽莎白二世
  aliases: [Queen Elizabeth II, Queen Elizabeth]
  type: figure
  about: ["Queen of the United Kingdom from 1952 to 2022", "1952年至2022年在位的英国女王"]
  born: "1926"
  died: "2022"
  birthplace: [London]
  nationality: [United Kingdom]
  note: ["Elizabeth II trained as a mechanic during the Second World War.", "伊丽莎白二世在二战期间学过修车。"]
Elizabeth I:
  zh: 伊丽莎白一世
  aliases: [Queen Elizabeth I]
  type: figure
  about: ["Queen of England in Shakespeare's day", "莎士比亚时代的英格兰女王"]
  born: "1533"
  died: "1603"
  birthplace: [London]
  nationality: [England]
Queen Victoria:
  zh: 维多利亚女王
  type: figure
  about: ["Queen of the United Kingdom from 1837 to 1901", "1837年至1901年在位的英国女王"]
  born: "1819"
  died: "1901"
  birthplace: [London]
  nationality: [United Kingdom]
  note: ["Queen Victoria kept a diary for nearly seventy years.", "维多利亚女王写了将近七十年日记。"]
Henry VIII:
  zh: 亨利八世
  aliases: [Henry the Eighth, King Henry VIII]
  type: figure
  about: ["the Tudor king who broke with Rome", "与罗马教廷决裂的英格兰国王"]
  born: "1491"
  died: "1547"
  birthplace: [London]
  nationality: [England]
  known_for: ["having six wives", "六次婚姻和宗教改革"]
William the Conqueror:
  zh: 征服者威廉
  type: figure
  about: ["the Norman duke who took the English throne in 1066", "1066年夺得英格兰王位的诺曼底公爵"]
  died: "1087"
Alexander the Great:
  zh: 亚历山大大帝
  type: figure
  about: ["a Macedonian king whose conquests reached India", "一路征战到印度的马其顿国王"]
  born: "356 BC"
  died: "323 BC"
  birthplace: [Pella]
  note: ["Alexander the Great was tutored by Aristotle.", "亚历山大大帝的老师是亚里士多德。"]
Genghis Khan:
  zh: 成吉思汗
  aliases: [铁木真]
  type: figure
  about: ["the founder of the Mongol Empire", "蒙古帝国的建立者"]
  died: "1227"
  note: ["Nobody knows where Genghis Khan's tomb is.", "成吉思汗真正葬在哪里，至今没人知道。"]
Kublai Khan:
  zh: 忽必烈
  type: figure
  about: ["the Mongol ruler who founded China's Yuan dynasty", "元朝的开国皇帝"]
  born: "1215"
  died: "1294"
Socrates:
  zh: 苏格拉底
  type: figure
  about: ["an Athenian philosopher who taught by asking questions", "善于用提问启发人的古希腊哲学家"]
  died: "399 BC"
  birthplace: [Athens]
  nationality: [Greece]
  note: ["Socrates left no writings of his own.", "苏格拉底没有留下任何著作。"]
Plato:
  zh: 柏拉图
  type: figure
  about: ["a Greek philosopher, pupil of Socrates and teacher of Aristotle", "古希腊哲学家，苏格拉底的学生"]
  died: "347 BC"
  nationality: [Greece]
  known_for: ["the Republic and founding the Academy", "《理想国》"]
Augustus:
  zh: 奥古斯都
  aliases: [Octavian, 屋大维]
  type: figure
  ambiguous: yes
  about: ["the first Roman emperor", "罗马帝国的第一位皇帝"]
  born: "63 BC"
  died: "14"
  birthplace: [Rome]
  note: ["The month of August is named after Augustus.", "英语里的八月就得名于奥古斯都。"]
Tutankhamun:
  zh: 图坦卡蒙
  aliases: [King Tut, Tutankhamen]
  type: figure
  about: ["a boy pharaoh of ancient Egypt", "古埃及的少年法老"]
  died: "about 1323 BC"
  died_in_words: ["Tutankhamun died around 1323 BC.", "图坦卡蒙大约在公元前1323年去世。"]
  nationality: [Egypt]
  note: ["The tomb of Tutankhamun was found almost intact in 1922.", "图坦卡蒙的陵墓1922年被发现时几乎完好。"]
Joan of Arc:
  zh: 圣女贞德
  aliases: [贞德]
  type: figure
  about: ["a peasant girl who led French troops in the Hundred Years' War", "百年战争中率领法军作战的农家少女"]
  died: "1431"
  birthplace: [Domrémy, France]
  nationality: [France]
  birthplace_in_words: ["Joan of Arc was born in Domrémy, France.", "圣女贞德出生在法国的栋雷米。"]
Christopher Columbus:
  zh: 哥伦布
  aliases: [Columbus]
  type: figure
  about: ["the navigator who crossed the Atlantic for Spain in 1492", "1492年横渡大西洋到达美洲的航海家"]
  born: "1451"
  died: "1506"
  birthplace: [Genoa]
  nationality: [Italy]
  note: ["Christopher Columbus was looking for a route to Asia when he reached the Americas.", "哥伦布到达美洲时，其实是在找去亚洲的航线。"]
Marco Polo:
  zh: 马可·波罗
  aliases: [马可波罗]
  type: figure
  about: ["a Venetian merchant who wrote of his travels in China", "留下东方游记的威尼斯商人"]
  born: "1254"
  died: "1324"
  birthplace: [Venice]
  nationality: [Italy]
Ferdinand Magellan:
  zh: 麦哲伦
  aliases: [Magellan]
  type: figure
  about: ["the Portuguese navigator whose expedition first sailed round the world", "率船队开启首次环球航行的葡萄牙航海家"]
  died: "1521"
  nationality: [Portugal]
  note: ["Ferdinand Magellan gave the Pacific its name.", "太平洋这个名字是麦哲伦起的。"]
James Cook:
  zh: 詹姆斯·库克
  aliases: [Captain Cook, 库克船长]
  type: figure
  about: ["a British navigator who charted much of the Pacific", "三次远航太平洋的英国航海家"]
  born: "1728"
  died: "1779"
  nationality: [United Kingdom]
Benjamin Franklin:
  zh: 本杰明·富兰克林
  aliases: [Ben Franklin, 富兰克林]
  type: figure
  about: ["an American printer, inventor and founding father", "美国开国元勋、发明家"]
  born: "1706"
  died: "1790"
  birthplace: [Boston]
  nationality: [United States]
  note: ["Benjamin Franklin is on the hundred-dollar bill, though he was never president.", "富兰克林没当过总统，头像却印在百元美钞上。"]
Thomas Jefferson:
  zh: 托马斯·杰斐逊
  aliases: [杰斐逊]
  type: figure
  about: ["the third US president and main author of the Declaration of Independence", "美国第三任总统，《独立宣言》的主要起草人"]
  born: "1743"
  died: "1826"
  birthplace: [Virginia]
  nationality: [United States]
Franklin D. Roosevelt:
  zh: 富兰克林·罗斯福
  aliases: [FDR, Franklin Roosevelt, 罗斯福]
  type: figure
  about: ["the US president through the Depression and most of the Second World War", "带领美国走过大萧条和二战的总统"]
  born: "1882"
  died: "1945"
  birthplace: [New York (state)]
  nationality: [United States]
  note: ["Franklin D. Roosevelt was elected president four times.", "富兰克林·罗斯福四次当选美国总统。"]
John F. Kennedy:
  zh: 约翰·肯尼迪
  aliases: [JFK, John Kennedy, 肯尼迪]
  type: figure
  about: ["the 35th president of the United States", "美国第35任总统"]
  born: "1917"
  died: "1963"
  birthplace: [Massachusetts]
  nationality: [United States]
Barack Obama:
  zh: 奥巴马
  aliases: [Obama]
  type: figure
  about: ["the American politician who was president from 2009 to 2017", "2009年至2017年在任的美国总统"]
  born: "1961"
  birthplace: [Honolulu]
  nationality: [United States]
Rosa Parks:
  zh: 罗莎·帕克斯
  type: figure
  about: ["an American civil rights activist", "美国民权活动家"]
  born: "1913"
  died: "2005"
  birthplace: [Alabama]
  nationality: [United States]
  known_for: ["refusing to give up her bus seat in 1955", "1955年在公交车上拒绝让座"]
Florence Nightingale:
  zh: 南丁格尔
  type: figure
  about: ["the founder of modern nursing", "现代护理事业的创始人"]
  born: "1820"
  died: "1910"
  birthplace: [Florence]
  nationality: [United Kingdom]
  note: ["Florence Nightingale was also a pioneer of statistical charts.", "南丁格尔还是统计图表的先驱。"]
Mother Teresa:
  zh: 特蕾莎修女
  aliases: [德兰修女]
  type: figure
  about: ["a Catholic nun who worked among the poor of Kolkata", "在加尔各答救助穷人的天主教修女"]
  born: "1910"
  died: "1997"
  birthplace: [Skopje]
Anne Frank:
  zh: 安妮·弗兰克
  type: figure
  about: ["a Jewish girl who kept a diary while hiding from the Nazis", "在躲避纳粹期间写下日记的犹太少女"]
  born: "1929"
  died: "1945"
  birthplace: [Frankfurt]
Helen Keller:
  zh: 海伦·凯勒
  aliases: [海伦凯勒]
  type: figure
  about: ["a deafblind American author and campaigner", "失明又失聪的美国作家、社会活动家"]
  born: "1880"
  died: "1968"
  birthplace: [Alabama]
  nationality: [United States]
Amelia Earhart:
  zh: 阿梅莉亚·埃尔哈特
  type: figure
  about: ["the first woman to fly solo across the Atlantic", "第一位独自飞越大西洋的女飞行员"]
  born: "1897"
  died: "1937"
  died_in_words: ["Amelia Earhart disappeared over the Pacific in 1937.", "阿梅莉亚·埃尔哈特1937年在太平洋上空失踪。"]
  birthplace: [Kansas]
  nationality: [United States]
Princess Diana:
  zh: 戴安娜王妃
  aliases: [Lady Diana, 戴安娜]
  type: figure
  about: ["the Princess of Wales, much loved for her charity work", "以热心慈善著称的英国王妃"]
  born: "1961"
  died: "1997"
  nationality: [United Kingdom]
Margaret Thatcher:
  zh: 撒切尔夫人
  aliases: [Thatcher, 撒切尔]
  type: figure
  about: ["Britain's first woman prime minister", "英国第一位女首相"]
  born: "1925"
  died: "2013"
  birthplace: [Grantham, England, United Kingdom]
  nationality: [United Kingdom]
  birthplace_in_words: ["Margaret Thatcher was born in Grantham, England.", "撒切尔夫人出生在英格兰的格兰瑟姆。"]
Louis XIV:
  zh: 路易十四
  type: figure
  about: ["the French king known as the Sun King", "人称太阳王的法国国王"]
  born: "1638"
  died: "1715"
  birthplace: [Saint-Germain-en-Laye]
  nationality: [France]
  note: ["Louis XIV reigned for 72 years.", "路易十四在位长达72年。"]
Marie Antoinette:
  zh: 玛丽·安托瓦内特
  type: figure
  about: ["Queen of France at the time of the Revolution", "法国大革命时期的王后"]
  born: "1755"
  died: "1793"
  birthplace: [Vienna]
Peter the Great:
  zh: 彼得大帝
  type: figure
  about: ["the tsar who modernised Russia and founded Saint Petersburg", "推行改革并兴建圣彼得堡的俄国沙皇"]
  born: "1672"
  died: "1725"
  birthplace: [Moscow]
  nationality: [Russia]
Karl Marx:
  zh: 马克思
  aliases: [Marx, 卡尔·马克思]
  type: figure
  about: ["a German philosopher and economist who wrote Das Kapital", "德国思想家，《资本论》的作者"]
  born: "1818"
  died: "1883"
  birthplace: [Trier, Germany]
  nationality: [Germany]
  birthplace_in_words: ["Karl Marx was born in Trier, Germany.", "马克思出生在德国的特里尔。"]
Vladimir Lenin:
  zh: 列宁
  aliases: [Lenin]
  type: figure
  about: ["the leader of Russia's October Revolution", "俄国十月革命的领导人"]
  born: "1870"
  died: "1924"
  birthplace: [Ulyanovsk, Russia]
  nationality: [Russia]
  birthplace_in_words: ["Vladimir Lenin was born in Ulyanovsk, Russia.", "列宁出生在俄罗斯的乌里扬诺夫斯克。"]
Martin Luther:
  zh: 马丁·路德
  type: figure
  about: ["the German monk who began the Protestant Reformation", "发起宗教改革的德国神学家"]
  born: "1483"
  died: "1546"
  birthplace: [Eisleben, Germany]
  nationality: [Germany]
  birthplace_in_words: ["Martin Luther was born in Eisleben, Germany.", "马丁·路德出生在德国的艾斯莱本。"]
Immanuel Kant:
  zh: 康德
  aliases: [Kant]
  type: figure
  about: ["a German philosopher of the Enlightenment", "德国古典哲学的奠基人"]
  born: "1724"
  died: "1804"
  birthplace: [Königsberg]
  nationality: [Germany]
Friedrich Nietzsche:
  zh: 尼采
  aliases: [Nietzsche]
  type: figure
  about: ["the German philosopher who wrote Thus Spoke Zarathustra", "写下《查拉图斯特拉如是说》的德国哲学家"]
  born: "1844"
  died: "1900"
  nationality: [Germany]
Adam Smith:
  zh: 亚当·斯密
  aliases: [亚当斯密]
  type: figure
  about: ["the Scottish economist who wrote The Wealth of Nations", "写下《国富论》的苏格兰经济学家"]
  born: "1723"
  died: "1790"
  birthplace: [Kirkcaldy, Scotland, United Kingdom]
  nationality: [United Kingdom]
  birthplace_in_words: ["Adam Smith was born in Kirkcaldy, Scotland.", "亚当·斯密出生在苏格兰的柯科迪。"]
Walt Disney:
  zh: 华特·迪士尼
  type: figure
  about: ["the American animator and producer behind Mickey Mouse", "创造了米老鼠的美国动画制作人"]
  born: "1901"
  died: "1966"
  birthplace: [Chicago]
  nationality: [United States]
  note: ["Walt Disney was the first voice of Mickey Mouse.", "米老鼠最早是华特·迪士尼亲自配音的。"]
Henry Ford:
  zh: 亨利·福特
  type: figure
  about: ["the American carmaker behind the Model T", "推出T型车的美国汽车大王"]
  born: "1863"
  died: "1947"
  birthplace: [Michigan]
  nationality: [United States]
Mencius:
  zh: 孟子
  type: figure
  about: ["the best-known Confucian thinker after Confucius", "战国时期的儒家代表人物"]
  died: "289 BC"
  birthplace: [Zoucheng, Shandong, China]
  nationality: [China]
  known_for: ["teaching that people are good by nature", "性善论"]
  birthplace_in_words: ["Mencius was born in Zoucheng, Shandong, China.", "孟子出生在山东的邹城。"]
Zhuangzi:
  zh: 庄子
  aliases: [庄周, Chuang Tzu]
  type: figure
  about: ["a Taoist philosopher of the Warring States period", "战国时期的道家代表人物"]
  died: "286 BC"
  died_in_words: ["Zhuangzi died around 286 BC.", "庄子约在公元前286年去世。"]
  nationality: [China]
  note: ["Zhuangzi once dreamt he was a butterfly, and woke unsure which of them was dreaming.", "庄子梦见自己变成蝴蝶，醒来分不清到底是谁梦见了谁。"]
Qu Yuan:
  zh: 屈原
  type: figure
  about: ["a poet and minister of the ancient state of Chu", "战国时期楚国的诗人、政治家"]
  died: "278 BC"
  nationality: [China]
  note: ["Qu Yuan is remembered every year at the Dragon Boat Festival.", "端午节吃粽子、赛龙舟，相传就是为了纪念屈原。"]
Liu Bang:
  zh: 刘邦
  aliases: [汉高祖]
  type: figure
  about: ["the founder of the Han dynasty", "汉朝的开国皇帝"]
  died: "195 BC"
  nationality: [China]
Xiang Yu:
  zh: 项羽
  type: figure
  about: ["the warlord who fought Liu Bang for control of China", "与刘邦争夺天下的西楚霸王"]
  born: "232 BC"
  died: "202 BC"
  nationality: [China]
Emperor Wu of Han:
  zh: 汉武帝
  aliases: [刘彻]
  type: figure
  about: ["the Han emperor who opened the way to Central Asia", "派张骞出使西域的西汉皇帝"]
  born: "156 BC"
  died: "87 BC"
  nationality: [China]
Sima Qian:
  zh: 司马迁
  type: figure
  about: ["the Han historian who wrote the Records of the Grand Historian", "西汉史学家，《史记》的作者"]
  died: "about 86 BC"
  died_in_words: ["Sima Qian probably died around 86 BC.", "司马迁的卒年不详，一般推测在公元前86年前后。"]
  nationality: [China]
Cai Lun:
  zh: 蔡伦
  type: figure
  about: ["the Han court official credited with perfecting paper", "改进造纸术的东汉宦官"]
  died: "121"
  nationality: [China]
Cao Cao:
  zh: 曹操
  type: figure
  about: ["a warlord and poet at the end of the Han dynasty", "东汉末年的政治家、军事家、诗人"]
  born: "155"
  died: "220"
  birthplace: [Bozhou, Anhui, China]
  nationality: [China]
  note: ["Where English says speak of the devil, Chinese says speak of Cao Cao.", "“说曹操，曹操到”在英语里对应的说法是“说魔鬼，魔鬼到”。"]
  birthplace_in_words: ["Cao Cao was born in Bozhou, Anhui, China.", "曹操出生在安徽的亳州。"]
Liu Bei:
  zh: 刘备
  type: figure
  about: ["the founder of Shu, one of China's Three Kingdoms", "三国时期蜀汉的开国皇帝"]
  born: "161"
  died: "223"
  birthplace: [Zhuozhou, Hebei, China]
  nationality: [China]
  birthplace_in_words: ["Liu Bei was born in Zhuozhou, Hebei, China.", "刘备出生在河北的涿州。"]
Guan Yu:
  zh: 关羽
  aliases: [关公, 关云长]
  type: figure
  about: ["a Chinese general later worshipped as a model of loyalty", "以忠义著称的汉末名将"]
  died: "220"
  birthplace: [Shanxi]
  nationality: [China]
Emperor Taizong of Tang:
  zh: 唐太宗
  aliases: [李世民, Li Shimin]
  type: figure
  about: ["the second emperor of the Tang dynasty", "开创贞观之治的唐朝皇帝"]
  died: "649"
  nationality: [China]
Xuanzang:
  zh: 玄奘
  type: figure
  about: ["a Tang monk who travelled to India for Buddhist scriptures", "西行印度取经的唐代高僧"]
  died: "664"
  birthplace: [Henan]
  nationality: [China]
  note: ["The travels of Xuanzang inspired Journey to the West.", "《西游记》里唐僧的原型就是玄奘。"]
Yue Fei:
  zh: 岳飞
  type: figure
  about: ["a Song dynasty general famed for his loyalty", "南宋的抗金名将"]
  born: "1103"
  died: "1142"
  birthplace: [Tangyin, Henan, China]
  nationality: [China]
  birthplace_in_words: ["Yue Fei was born in Tangyin, Henan, China.", "岳飞出生在河南的汤阴。"]
Zhu Yuanzhang:
  zh: 朱元璋
  aliases: [明太祖, Hongwu Emperor]
  type: figure
  about: ["the founder of the Ming dynasty", "明朝的开国皇帝"]
  born: "1328"
  died: "1398"
  birthplace: [Anhui]
  nationality: [China]
  note: ["Zhu Yuanzhang was a begging monk before he became emperor.", "朱元璋当皇帝之前做过和尚，还讨过饭。"]
Kangxi Emperor:
  en: the Kangxi Emperor
  zh: 康熙
  aliases: [Kangxi, 康熙皇帝]
  type: figure
  about: ["a Qing emperor who reigned for 61 years", "在位61年的清朝皇帝"]
  born: "1654"
  died: "1722"
  birthplace: [Beijing]
  nationality: [China]
Qianlong Emperor:
  en: the Qianlong Emperor
  zh: 乾隆
  aliases: [Qianlong, 乾隆皇帝]
  type: figure
  about: ["the emperor who ruled Qing China at its height", "清朝鼎盛时期的皇帝"]
  born: "1711"
  died: "1799"
  nationality: [China]
  note: ["The Qianlong Emperor is credited with more than 40,000 poems.", "乾隆名下的诗有四万多首。"]
Empress Dowager Cixi:
  zh: 慈禧
  aliases: [Cixi, 慈禧太后]
  type: figure
  about: ["the woman who dominated the late Qing court", "晚清的实际掌权者"]
  born: "1835"
  died: "1908"
  nationality: [China]
Puyi:
  zh: 溥仪
  type: figure
  about: ["the last emperor of China", "中国的末代皇帝"]
  born: "1906"
  died: "1967"
  birthplace: [Beijing]
  nationality: [China]
Sun Yat-sen:
  zh: 孙中山
  type: figure
  about: ["a leader of the revolution that ended imperial rule in China", "中国民主革命的先行者"]
  born: "1866"
  died: "1925"
  birthplace: [Guangdong]
  nationality: [China]
  note: ["Sun Yat-sen trained as a doctor.", "孙中山原本是学医的。"]
Mao Zedong:
  zh: 毛泽东
  aliases: [Chairman Mao, Mao Tse-tung, 毛主席]
  type: figure
  about: ["the Communist leader who founded the People's Republic of China", "中华人民共和国的主要缔造者"]
  born: "1893"
  died: "1976"
  birthplace: [Shaoshan, Hunan, China]
  nationality: [China]
  birthplace_in_words: ["Mao Zedong was born in Shaoshan, Hunan, China.", "毛泽东出生在湖南的韶山。"]
Zhou Enlai:
  zh: 周恩来
  type: figure
  about: ["the first premier of the People's Republic of China", "中华人民共和国的第一任总理"]
  born: "1898"
  died: "1976"
  birthplace: [Huai'an]
  nationality: [China]
Deng Xiaoping:
  zh: 邓小平
  type: figure
  about: ["the leader who began China's economic reforms", "主导中国改革开放的领导人"]
  born: "1904"
  died: "1997"
  birthplace: [Guang'an, Sichuan, China]
  nationality: [China]
  birthplace_in_words: ["Deng Xiaoping was born in Guang'an, Sichuan, China.", "邓小平出生在四川的广安。"]
Archimedes:
  zh: 阿基米德
  type: scientist
  about: ["a Greek mathematician and inventor", "古希腊数学家、发明家"]
  died: "212 BC"
  known_for: ["explaining why things float", "浮力定律和杠杆原理"]
Nicolaus Copernicus:
  zh: 哥白尼
  aliases: [Copernicus]
  type: scientist
  about: ["the astronomer who argued that the Earth goes round the Sun", "提出日心说的天文学家"]
  born: "1473"
  died: "1543"
  birthplace: [Toruń, Poland]
  nationality: [Poland]
  birthplace_in_words: ["Nicolaus Copernicus was born in Toruń, Poland.", "哥白尼出生在波兰的托伦。"]
Louis Pasteur:
  zh: 巴斯德
  aliases: [Pasteur]
  type: scientist
  about: ["a French chemist and a founder of microbiology", "法国化学家，微生物学的奠基人之一"]
  born: "1822"
  died: "1895"
  nationality: [France]
  known_for: ["pasteurisation and the rabies vaccine", "巴氏消毒法和狂犬病疫苗"]
Sigmund Freud:
  zh: 弗洛伊德
  aliases: [Freud]
  type: scientist
  about: ["the founder of psychoanalysis", "精神分析学的创始人"]
  born: "1856"
  died: "1939"
  nationality: [Austria]
Qian Xuesen:
  zh: 钱学森
  type: scientist
  about: ["the engineer who led China's early rocket programme", "中国航天事业的奠基人"]
  born: "1911"
  died: "2009"
  birthplace: [Shanghai]
  nationality: [China]
Blenheim Palace:
  zh: 布莱尼姆宫
  aliases: [丘吉尔庄园]
  type: landmark
  about: ["a great country house near Oxford", "牛津附近的一座大庄园"]
  located_in: [England]
  country: [United Kingdom]
Second World War:
  en: the Second World War
  zh: 第二次世界大战
  aliases: [World War II, World War 2, World War Two, WWII, WW2, 二战]
  type: concept
  about: ["the worldwide war of 1939 to 1945", "1939年至1945年间的全球战争"]
  about_in_words: ["The Second World War was fought from 1939 to 1945, between the Allies and the Axis powers.", "第二次世界大战是1939年至1945年间同盟国与轴心国之间的战争。"]
  founded: "1939"
  founded_in_words: ["The Second World War began in 1939 and ended in 1945.", "第二次世界大战1939年全面爆发，1945年结束。"]
First World War:
  en: the First World War
  zh: 第一次世界大战
  aliases: [World War I, World War 1, World War One, WWI, WW1, 一战]
  type: concept
  ambiguous: yes
  about: ["the war of 1914 to 1918", "1914年至1918年间的大战"]
  about_in_words: ["The First World War was fought from 1914 to 1918, mainly in Europe.", "第一次世界大战发生在1914年至1918年，主战场在欧洲。"]
  founded: "1914"
  founded_in_words: ["The First World War began in 1914 and ended in 1918.", "第一次世界大战1914年爆发，1918年结束。"]
first Roman emperor:
  en: the first Roman emperor
  zh: 罗马帝国的第一位皇帝
  aliases: [first emperor of Rome, 罗马第一位皇帝]
  type: title
  holder: [Augustus]
last emperor of China:
  en: the last emperor of China
  zh: 中国最后一位皇帝
  aliases: [last Chinese emperor, 中国最后一个皇帝, 中国的末代皇帝]
  type: title
  holder: [Puyi]
