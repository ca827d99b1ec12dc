# What GeoNames and Babel lack or get wrong about the world's places; model-written.

# Uninhabited or defunct, by ISO code.
skip: [AN, AQ, BV, CS, GS, HM, IO, TF, UM]

# Dependencies and disputed places.
territories: [AI, AS, AW, AX, BL, BM, BQ, CC, CK, CW, CX, EH, FK, FO, GF, GG, GI, GL, GP, GU, HK, IM, JE, KY,
  MF, MO, MP, MQ, MS, NC, NF, NU, PF, PM, PN, PR, PS, RE, SH, SJ, SX, TC, TK, TW, VG, VI, WF, XK, YT]

# Keys of countries, languages and currencies where Babel's English is not the usual name.
names: {
  CC: Cocos Islands, CD: Democratic Republic of the Congo, CG: Republic of the Congo, CI: Ivory Coast,
  HK: Hong Kong, MM: Myanmar, MO: Macau, PS: Palestine, SH: Saint Helena, TR: Turkey,
  VC: Saint Vincent and the Grenadines, VI: US Virgin Islands,
  bn: Bengali, cnr: Montenegrin, crs: Seychellois Creole, mfe: Mauritian Creole, mos: Mooré,
  dv: Dhivehi, hak: Hakka, kl: Greenlandic, na: Nauruan, nan: Hokkien, nd: Ndebele, ny: Chichewa,
  rn: Kirundi, st: Sesotho, tvl: Tuvaluan, tzm: Tamazight, zdj: Comorian,
  AFN: Afghan afghani, BMD: Bermudian dollar, BWP: Botswana pula, GYD: Guyanese dollar, LAK: Lao kip,
  BYN: Belarusian rouble, RUB: Russian rouble, ZWG: Zimbabwe Gold}

with_the: [Bahamas, Caribbean Netherlands, Central African Republic, Comoros, Democratic Republic of the Congo,
  Dominican Republic, Gambia, Isle of Man, Maldives, Netherlands, Philippines, Republic of the Congo,
  United Arab Emirates, United Kingdom, United States]

# These take "the" as well.
plural: [Åland Islands, British Virgin Islands, Cayman Islands, Cocos Islands, Cook Islands, Falkland Islands,
  Faroe Islands, Marshall Islands, Northern Mariana Islands, Pitcairn Islands, Solomon Islands,
  Turks and Caicos Islands, US Virgin Islands]

ambiguous: [Chad, Georgia, Guinea, Jersey, Jordan, Réunion, Turkey, Polish (language), British pound,
  Adelaide, Alexandria, Austin, Bath, Cayenne, Cologne, Cork, Dali, Datong, Douglas, Florence, Geneva,
  Hamilton (Bermuda), Kaifeng, Kobe, Malé, Nice, Orlando, Phoenix, Reading, Riga, Salvador, Sofia, Stanley, Sucre,
  The Valley, Victoria, Wellington]

# Main languages, where Babel's list is odd or short.
languages: {
  BI: [rn, fr], CH: [de, fr, it, rm], DZ: [ar, tzm, fr], ET: [am, om, so, ti], FO: [fo, da], IL: [he, ar], IQ: [ar, ku],
  HK: [yue, zh, en], KM: [zdj, fr, ar], KZ: [kk, ru], LI: [de], MA: [ar, tzm, fr], MG: [mg, fr], MK: [mk, sq],
  ML: [bm, fr], VA: [it, la], MO: [yue, zh, pt], MU: [mfe, en, fr], NE: [ha, fr], NG: [en, ha, yo, ig], "NO": ["no"], PH: [fil, en],
  SC: [crs, en, fr], SD: [ar, en], SJ: ["no"], ZA: [zu, xh, af, en], BF: [mos, fr], ME: [cnr, sr], FJ: [en, fj, hif]}

# The country's own currency, where Babel puts another first.
currencies: {BT: [BTN, INR], HT: [HTG], LS: [LSL, ZAR], NA: [NAD, ZAR], ZW: [ZWG, USD]}

# Populations in the mid-2020s, by country code or city, where GeoNames' figure has drifted.
millions: {
  AE: 11, AF: 43, AL: 2.4, AO: 38, AR: 46, AT: 9.2, AU: 27, BD: 174, BE: 11.8, BF: 24, BG: 6.4, BI: 14, BJ: 14.5,
  BO: 12, BW: 2.5, BY: 9.1, BZ: 0.42, CA: 41, CD: 110, CF: 5.3, CG: 6.3, CH: 9, CI: 32, CL: 19.7, CM: 29, CO: 53,
  CY: 1.4, DE: 84, DJ: 1.2, DK: 6, DZ: 47, EC: 18, EE: 1.4, EG: 112, EH: 0.59, ER: 3.5, ES: 49, ET: 132, FI: 5.6,
  FR: 68, GA: 2.5, GB: 69, GF: 0.3, GH: 34, GM: 2.8, GN: 15, GP: 0.38, GQ: 1.9, GR: 10.4, GT: 18, GW: 2.2, GY: 0.83,
  HK: 7.5, HN: 11, HT: 12, HU: 9.6, ID: 283, IE: 5.4, IL: 10, IN: 1455, IQ: 46, IR: 91, IS: 0.39, IT: 59, JO: 11.6,
  JP: 124, KE: 56, KG: 7.2, KH: 17.6, KI: 0.13, KW: 4.9, KY: 0.08, KZ: 20, LA: 7.8, LB: 5.8, LR: 5.6, LS: 2.3, LT: 2.9,
  LU: 0.68, LY: 7.4, MA: 37, MD: 2.4, MG: 32, MH: 0.04, MK: 1.8, ML: 24, MN: 3.5, MO: 0.69, MQ: 0.35, MR: 5.2,
  MS: 0.0044, MT: 0.57, MW: 22, MY: 34, MZ: 35, NA: 3, NE: 27, NG: 233, NI: 6.9, NL: 18, "NO": 5.6, NP: 30, NZ: 5.3,
  OM: 5.3, PA: 4.5, PE: 34, PG: 10.5, PH: 115.5, PK: 250, PS: 5.4, PT: 10.7, PY: 6.4, QA: 3, RE: 0.88, RS: 6.6, RW: 14,
  SA: 35, SB: 0.82, SC: 0.12, SD: 50, SE: 10.6, SG: 6, SH: 0.0053, SL: 8.6, SN: 18.5, SO: 19, SR: 0.63, SS: 12,
  ST: 0.23, SY: 25, SZ: 1.2, TD: 20, TG: 9, TH: 71, TJ: 10.6, TL: 1.4, TM: 7.2, TR: 86, TZ: 68, UA: 38, UG: 48,
  US: 340, UZ: 37, VA: 0.00088, VI: 0.087, VN: 101, VU: 0.33, WF: 0.011, WS: 0.22, XK: 1.6, YE: 40, YT: 0.32, ZA: 63,
  ZM: 21, AS: 0.047, MP: 0.045, CK: 0.015, JE: 0.1,
  Beijing: 22, Guangzhou: 19, Shenzhen: 18, Tianjin: 14, Chengdu: 21, Wuhan: 14, Hangzhou: 12.6, Nanjing: 9.5,
  Xi'an: 13, Suzhou: 13, Shenyang: 9.2, Xiamen: 5.3, Dongguan: 10.4, Foshan: 9.6, Zhuhai: 2.5, Taipei: 2.5,
  Tokyo: 14, Seoul: 9.4, Moscow: 13, Delhi: 20, Karachi: 20, Riyadh: 7, Jakarta: 11, Tehran: 9, Lima: 10,
  Mexico City: 9.2, Kuala Lumpur: 2, Manila: 1.9, Bangkok: 5.5, Rome: 2.8, Berlin: 3.7, Frankfurt: 0.76, Vienna: 2,
  Amsterdam: 0.93, Prague: 1.4, Warsaw: 1.9, Canberra: 0.47, Santiago: 6.3, Brasília: 2.8, Buenos Aires: 3.1,
  Copenhagen: 0.66, Oslo: 0.72, Stockholm: 0.99, Ankara: 5.8, Ulaanbaatar: 1.7, Leeds: 0.82}

# Square kilometres, where GeoNames is wrong or too coarse.
areas: {AI: 91, BD: 148000, BH: 780, BT: 38400, GI: 6.8, GP: 1630, KR: 100400, MC: 2.1, MO: 33, OM: 309500, PA: 75400,
  SA: 2149000, SG: 735, SX: 34, US: 9830000, VA: 0.44, WF: 142}

capital_is_largest: [AD, AF, AG, AL, AM, AO, AR, AT, AZ, BA, BB, BD, BF, BG, BH, BN, BS, BT, BW, BY, CD, CF, CG, CL,
  CO, CR, CU, CV, CY, CZ, DE, DJ, DK, DM, DO, DZ, EE, EG, ER, ES, ET, FI, FR, GA, GB, GE, GH, GL, GN, GR, GT, GW, GY,
  HN, HR, HT, HU, ID, IE, IQ, IR, IS, IT, JM, JO, JP, KE, KG, KH, KM, KN, KP, KR, LA, LB, LC, LR, LS, LT, LU, LV, LY,
  MD, ME, MG, MK, ML, MN, MR, MU, MV, MW, MX, MY, NA, NE, NI, NL, "NO", NP, OM, PA, PE, PG, PL, PR, PT, PY, QA, RO, RS,
  RU, RW, SA, SB, SE, SI, SK, SL, SN, SO, SR, SS, SV, TD, TG, TH, TJ, TL, TM, TN, UA, UG, UY, UZ, VE, VU, WS, YE, ZM, ZW]

largest_city: {
  AE: Dubai, AU: Sydney, BI: Bujumbura, BJ: Cotonou, BO: Santa Cruz de la Sierra, BR: São Paulo, BZ: Belize City,
  CA: Toronto, CH: Zurich, CI: Abidjan, CN: Shanghai, EC: Guayaquil, KZ: Almaty, LK: Colombo, MA: Casablanca,
  MM: Yangon, NG: Lagos, NZ: Auckland, PK: Karachi, TR: Istanbul, TZ: Dar es Salaam, US: New York City,
  VN: Ho Chi Minh City, ZA: Johannesburg}

# Cities whose GeoNames population is out of date or counts a misleading area.
uncounted: [
  Agra, Ahmedabad, Aleppo, Algiers, Amman, Antalya, Antananarivo, Asunción, Avarua, Bandar Seri Begawan, Bangalore,
  Beirut, Belmopan, Bishkek, Bissau, Brazzaville, Bridgetown, Brussels, Bujumbura, Caracas, Castries, Changchun,
  Changsha, Chennai, Chiang Mai, Chongqing, Ciudad de la Paz, Córdoba (Argentina), Dakar, Dali, Dalian, Damascus,
  Datong, Dili, Doha, Douala, Dublin, Dushanbe, East Jerusalem, Freetown, Fuzhou, Gitega, Guilin, Guiyang, Harbin,
  Hefei, Hohhot, Honiara, Isfahan, Islamabad, Jaipur, Jeddah, Jinan, Jingdezhen, Johannesburg, Juba, Kaifeng,
  Kashgar, Kathmandu, Khartoum, Kigali, Kingston, Kunming, Kuwait City, La Paz, Lanzhou, Lhasa, Lijiang, Lomé,
  Luanda, Luoyang, Lusaka, Malabo, Malacca, Malé, Manama, Mecca, Medina, Muscat, Nanchang, Nanning, Nassau,
  New Delhi, Nicosia, Ningbo, Nouakchott, Panama City, Phnom Penh, Port Moresby, Pristina, Pune, Qingdao, Quanzhou,
  Quito, Rabat, Reading, Rotterdam, Saint John's, San Juan, San Salvador, Sanaa, Santo Domingo, Sarajevo, Shantou,
  Shaoxing, Shijiazhuang, Siem Reap, Sucre, Taiyuan, Tarawa, Tashkent, Tegucigalpa, Tirana, Tripoli, Varanasi,
  Venice, Vientiane, Wellington, Wenzhou, Windhoek, Wuxi, Xining, Yangzhou, Yantai, Yaoundé, Yinchuan, Zhengzhou,
  Ürümqi]

# By country: the Chinese name, then aliases. An empty list takes the Chinese name from Babel.
cities:
  AD: {Andorra la Vella: [安道尔城]}
  AE: {Abu Dhabi: [阿布扎比], Dubai: []}
  AF: {Kabul: []}
  AG: {Saint John's: [圣约翰, St. John's]}
  AI: {The Valley: [瓦利]}
  AL: {Tirana: [地拉那]}
  AM: {Yerevan: []}
  AO: {Luanda: []}
  AR: {Buenos Aires: [], Córdoba (Argentina): [科尔多瓦], Rosario: [罗萨里奥]}
  AS: {Pago Pago: []}
  AT: {Vienna: [], Salzburg: [萨尔茨堡], Innsbruck: [因斯布鲁克]}
  AU: {Canberra: [堪培拉], Sydney: [], Melbourne: [], Brisbane: [], Perth: [], Adelaide: [], Hobart: []}
  AW: {Oranjestad: [奥拉涅斯塔德]}
  AX: {Mariehamn: []}
  AZ: {Baku: []}
  BA: {Sarajevo: []}
  BB: {Bridgetown: [布里奇敦]}
  BD: {Dhaka: [], Chittagong: [吉大港, Chattogram]}
  BE: {Brussels: [], Antwerp: [安特卫普, Antwerpen], Bruges: [布鲁日, Brugge]}
  BF: {Ouagadougou: []}
  BG: {Sofia: [索非亚, 索菲亚]}
  BH: {Manama: [麦纳麦]}
  BI: {Gitega: [基特加], Bujumbura: []}
  BJ: {Porto-Novo: [], Cotonou: [科托努]}
  BL: {Gustavia: [古斯塔维亚]}
  BM: {Hamilton (Bermuda): [哈密尔顿]}
  BN: {Bandar Seri Begawan: [斯里巴加湾市, 斯里巴加湾]}
  BO: {Sucre: [苏克雷], La Paz: [], Santa Cruz de la Sierra: [圣克鲁斯]}
  BR: {Brasília: [巴西利亚], São Paulo: [], Rio de Janeiro: [里约热内卢, Rio, 里约], Salvador: [萨尔瓦多市],
    Manaus: [], Recife: [], Belo Horizonte: [贝洛奥里藏特]}
  BS: {Nassau: []}
  BT: {Thimphu: []}
  BW: {Gaborone: [哈博罗内]}
  BY: {Minsk: []}
  BZ: {Belmopan: [贝尔莫潘], Belize City: [伯利兹城]}
  CA: {Ottawa: [渥太华], Toronto: [], Montreal: [蒙特利尔], Vancouver: [], Calgary: [卡尔加里], Edmonton: [],
    Quebec City: [魁北克市], Winnipeg: []}
  CC: {West Island: [西岛]}
  CD: {Kinshasa: []}
  CF: {Bangui: []}
  CG: {Brazzaville: []}
  CH: {Bern: [伯尔尼, Berne], Zurich: [], Geneva: [日内瓦, Genève], Basel: [巴塞尔]}
  CI: {Yamoussoukro: [亚穆苏克罗], Abidjan: []}
  CK: {Avarua: [阿瓦鲁阿]}
  CL: {Santiago: [], Valparaíso: [瓦尔帕莱索]}
  CM: {Yaoundé: [雅温得], Douala: []}
  CN: {
    Beijing: [北京, Peking, 北京市], Shanghai: [上海, 上海市], Guangzhou: [广州, Canton], Shenzhen: [深圳],
    Tianjin: [天津], Chongqing: [重庆], Chengdu: [成都], Wuhan: [武汉], Hangzhou: [杭州], Nanjing: [南京, Nanking],
    Xi'an: [西安, Xian], Suzhou: [苏州], Shenyang: [沈阳], Harbin: [哈尔滨], Changchun: [长春], Dalian: [大连],
    Qingdao: [青岛, Tsingtao], Jinan: [济南], Zhengzhou: [郑州], Changsha: [长沙], Hefei: [合肥], Fuzhou: [福州],
    Xiamen: [厦门], Nanchang: [南昌], Kunming: [昆明], Guiyang: [贵阳], Nanning: [南宁], Haikou: [海口], Sanya: [三亚],
    Shijiazhuang: [石家庄], Taiyuan: [太原], Hohhot: [呼和浩特], Lanzhou: [兰州], Xining: [西宁], Yinchuan: [银川],
    Ürümqi: [], Lhasa: [拉萨], Ningbo: [宁波], Wuxi: [无锡], Wenzhou: [温州], Dongguan: [东莞], Foshan: [佛山],
    Zhuhai: [珠海], Shantou: [汕头], Quanzhou: [泉州], Guilin: [桂林], Luoyang: [洛阳], Kaifeng: [开封],
    Yangzhou: [扬州], Shaoxing: [绍兴], Yantai: [烟台], Datong: [大同], Dali: [大理], Lijiang: [丽江],
    Kashgar: [喀什], Jingdezhen: [景德镇]}
  CO: {Bogotá: [], Medellín: [麦德林], Cartagena: [卡塔赫纳]}
  CR: {San José (Costa Rica): [圣何塞]}
  CU: {Havana: []}
  CV: {Praia: [普拉亚]}
  CW: {Willemstad: [威廉斯塔德]}
  CX: {Flying Fish Cove: [飞鱼湾]}
  CY: {Nicosia: []}
  CZ: {Prague: []}
  DE: {Berlin: [], Munich: [慕尼黑, München], Hamburg: [汉堡市], Frankfurt: [法兰克福, Frankfurt am Main],
    Cologne: [科隆, Köln], Stuttgart: [斯图加特], Düsseldorf: [杜塞尔多夫], Dresden: [德累斯顿], Leipzig: [莱比锡],
    Heidelberg: [海德堡], Bonn: [波恩]}
  DJ: {Djibouti City: [吉布提市]}
  DK: {Copenhagen: []}
  DM: {Roseau: [罗索]}
  DO: {Santo Domingo: []}
  DZ: {Algiers: []}
  EC: {Quito: [基多], Guayaquil: []}
  EE: {Tallinn: []}
  EG: {Cairo: [], Alexandria: [亚历山大港], Luxor: [卢克索]}
  EH: {Laayoune: [阿尤恩]}
  ER: {Asmara: []}
  ES: {Madrid: [], Barcelona: [巴塞罗那], Valencia: [瓦伦西亚, 巴伦西亚], Seville: [塞维利亚, Sevilla],
    Granada: [格拉纳达], Bilbao: [毕尔巴鄂], Málaga: [马拉加]}
  ET: {Addis Ababa: []}
  FI: {Helsinki: []}
  FJ: {Suva: [苏瓦]}
  FK: {Stanley: []}
  FM: {Palikir: [帕利基尔]}
  FO: {Tórshavn: [托尔斯港]}
  FR: {Paris: [], Marseille: [马赛], Lyon: [里昂], Nice: [尼斯], Bordeaux: [波尔多], Toulouse: [图卢兹],
    Strasbourg: [斯特拉斯堡], Cannes: [戛纳]}
  GA: {Libreville: []}
  GB: {London: [], Birmingham: [伯明翰], Manchester: [曼彻斯特], Liverpool: [利物浦], Leeds: [利兹],
    Sheffield: [谢菲尔德], Bristol: [布里斯托尔], Newcastle: [纽卡斯尔, Newcastle upon Tyne], Nottingham: [诺丁汉],
    Oxford: [牛津], Cambridge: [剑桥], York: [约克], Bath: [巴斯], Brighton: [布莱顿], Reading: [雷丁],
    Edinburgh: [爱丁堡], Glasgow: [格拉斯哥], Cardiff: [加的夫, 卡迪夫], Belfast: [贝尔法斯特]}
  GD: {Saint George's: [圣乔治, St. George's]}
  GE: {Tbilisi: []}
  GF: {Cayenne: []}
  GG: {Saint Peter Port: [圣彼得港, St Peter Port]}
  GH: {Accra: []}
  GL: {Nuuk: []}
  GM: {Banjul: []}
  GN: {Conakry: []}
  GP: {Basse-Terre: [巴斯特尔]}
  GQ: {Ciudad de la Paz: [和平城], Malabo: []}
  GR: {Athens: [], Thessaloniki: [塞萨洛尼基]}
  GT: {Guatemala City: [危地马拉城]}
  GU: {Hagåtña: [阿加尼亚]}
  GW: {Bissau: []}
  GY: {Georgetown: [乔治敦]}
  HN: {Tegucigalpa: []}
  HR: {Zagreb: [], Dubrovnik: [杜布罗夫尼克]}
  HT: {Port-au-Prince: []}
  HU: {Budapest: []}
  ID: {Jakarta: [], Surabaya: [泗水], Bandung: [万隆], Yogyakarta: [日惹]}
  IE: {Dublin: [], Cork: [科克], Galway: [戈尔韦]}
  IL: {Jerusalem: [], Tel Aviv: [特拉维夫], Haifa: [海法]}
  IM: {Douglas: [道格拉斯]}
  IN: {New Delhi: [新德里], Delhi: [德里], Mumbai: [孟买, Bombay], Kolkata: [加尔各答, Calcutta],
    Chennai: [金奈, Madras], Bangalore: [班加罗尔, Bengaluru], Hyderabad: [海得拉巴], Ahmedabad: [艾哈迈达巴德],
    Pune: [浦那], Jaipur: [斋浦尔], Agra: [阿格拉], Varanasi: [瓦拉纳西]}
  IQ: {Baghdad: []}
  IR: {Tehran: [], Isfahan: [伊斯法罕]}
  IS: {Reykjavík: []}
  IT: {Rome: [], Milan: [米兰], Naples: [那不勒斯], Turin: [都灵], Florence: [佛罗伦萨], Venice: [威尼斯],
    Bologna: [博洛尼亚], Genoa: [热那亚], Palermo: [巴勒莫], Verona: [维罗纳]}
  JE: {Saint Helier: [圣赫利尔, St Helier]}
  JM: {Kingston: [金斯敦]}
  JO: {Amman: []}
  JP: {Tokyo: [], Osaka: [大阪], Kyoto: [京都], Yokohama: [横滨], Nagoya: [名古屋], Sapporo: [札幌], Kobe: [神户],
    Fukuoka: [福冈], Hiroshima: [广岛], Nagasaki: [长崎], Nara: [奈良]}
  KE: {Nairobi: [], Mombasa: [蒙巴萨]}
  KG: {Bishkek: []}
  KH: {Phnom Penh: [], Siem Reap: [暹粒]}
  KI: {Tarawa: [塔拉瓦, South Tarawa]}
  KM: {Moroni: [莫罗尼]}
  KN: {Basseterre: [巴斯特尔]}
  KP: {Pyongyang: []}
  KR: {Seoul: [首尔, 汉城], Busan: [釜山], Incheon: [仁川]}
  KW: {Kuwait City: [科威特城]}
  KY: {George Town (Cayman Islands): [乔治城]}
  KZ: {Astana: [阿斯塔纳, Nur-Sultan], Almaty: []}
  LA: {Vientiane: [], Luang Prabang: [琅勃拉邦]}
  LB: {Beirut: []}
  LC: {Castries: [卡斯特里]}
  LI: {Vaduz: []}
  LK: {Colombo: [], Sri Jayawardenepura Kotte: [斯里贾亚瓦德纳普拉科特, Kotte]}
  LR: {Monrovia: []}
  LS: {Maseru: []}
  LT: {Vilnius: []}
  LU: {Luxembourg City: [卢森堡市]}
  LV: {Riga: []}
  LY: {Tripoli: []}
  MA: {Rabat: [拉巴特], Casablanca: [卡萨布兰卡], Marrakesh: [马拉喀什, Marrakech]}
  MD: {Chișinău: []}
  ME: {Podgorica: []}
  MF: {Marigot: []}
  MG: {Antananarivo: [塔那那利佛]}
  MH: {Majuro: []}
  MK: {Skopje: []}
  ML: {Bamako: [], Timbuktu: [廷巴克图]}
  MM: {Naypyidaw: [内比都, Nay Pyi Taw], Yangon: [仰光, Rangoon], Mandalay: [曼德勒]}
  MN: {Ulaanbaatar: [乌兰巴托, Ulan Bator]}
  MP: {Saipan: [塞班, 塞班岛]}
  MQ: {Fort-de-France: [法兰西堡]}
  MR: {Nouakchott: []}
  MS: {Brades: [布莱兹]}
  MT: {Valletta: [瓦莱塔]}
  MU: {Port Louis: [路易港]}
  MV: {Malé: [马累]}
  MW: {Lilongwe: [利隆圭]}
  MX: {Mexico City: [], Guadalajara: [瓜达拉哈拉], Monterrey: [], Cancún: []}
  MY: {Kuala Lumpur: [], Malacca: [马六甲, Melaka]}
  MZ: {Maputo: []}
  NA: {Windhoek: []}
  NC: {Nouméa: []}
  NE: {Niamey: []}
  NF: {Kingston (Norfolk Island): [金斯顿]}
  NG: {Abuja: [阿布贾], Lagos: []}
  NI: {Managua: []}
  NL: {Amsterdam: [], Rotterdam: [鹿特丹], The Hague: [海牙]}
  "NO": {Oslo: [], Bergen: [卑尔根]}
  NP: {Kathmandu: []}
  NR: {Yaren: [亚伦区]}
  NU: {Alofi: [阿洛菲]}
  NZ: {Wellington: [惠灵顿], Auckland: [], Christchurch: [基督城]}
  OM: {Muscat: []}
  PA: {Panama City: [巴拿马城]}
  PE: {Lima: [], Cusco: [库斯科, Cuzco]}
  PF: {Papeete: [帕皮提]}
  PG: {Port Moresby: []}
  PH: {Manila: [], Quezon City: [奎松市], Cebu City: [宿务, Cebu]}
  PK: {Islamabad: [伊斯兰堡], Karachi: [], Lahore: [拉合尔]}
  PL: {Warsaw: [], Kraków: [克拉科夫], Gdańsk: [格但斯克]}
  PM: {Saint-Pierre: [圣皮埃尔]}
  PN: {Adamstown: [亚当斯敦]}
  PR: {San Juan: []}
  PS: {East Jerusalem: [东耶路撒冷], Ramallah: [拉姆安拉]}
  PT: {Lisbon: [], Porto: [波尔图]}
  PW: {Ngerulmud: [恩吉鲁穆德]}
  PY: {Asunción: []}
  QA: {Doha: [多哈]}
  RE: {Saint-Denis: [圣但尼]}
  RO: {Bucharest: []}
  RS: {Belgrade: []}
  RU: {Moscow: [], Saint Petersburg: [圣彼得堡, St Petersburg, Leningrad], Novosibirsk: [], Yekaterinburg: [],
    Kazan: [喀山], Vladivostok: [符拉迪沃斯托克, 海参崴]}
  RW: {Kigali: []}
  SA: {Riyadh: [], Jeddah: [吉达], Mecca: [麦加, Makkah], Medina: [麦地那, Madinah]}
  SB: {Honiara: [霍尼亚拉]}
  SC: {Victoria: [维多利亚]}
  SD: {Khartoum: []}
  SE: {Stockholm: [], Gothenburg: [哥德堡, Göteborg]}
  SH: {Jamestown: [詹姆斯敦]}
  SI: {Ljubljana: []}
  SJ: {Longyearbyen: []}
  SK: {Bratislava: []}
  SL: {Freetown: []}
  SM: {San Marino City: [圣马力诺城]}
  SN: {Dakar: []}
  SO: {Mogadishu: []}
  SR: {Paramaribo: []}
  SS: {Juba: []}
  ST: {São Tomé: []}
  SV: {San Salvador: [圣萨尔瓦多]}
  SX: {Philipsburg: [菲利普斯堡]}
  SY: {Damascus: [], Aleppo: [阿勒颇]}
  SZ: {Mbabane: [], Lobamba: [洛班巴]}
  TC: {Cockburn Town: [科伯恩城]}
  TD: {N'Djamena: []}
  TG: {Lomé: []}
  TH: {Bangkok: [], Chiang Mai: [清迈], Pattaya: [芭堤雅, 芭提雅]}
  TJ: {Dushanbe: []}
  TL: {Dili: []}
  TM: {Ashgabat: []}
  TN: {Tunis: [突尼斯市]}
  TO: {Nuku'alofa: [努库阿洛法]}
  TR: {Ankara: [安卡拉], Istanbul: [伊斯坦布尔, Constantinople], Izmir: [伊兹密尔], Antalya: [安塔利亚]}
  TT: {Port of Spain: []}
  TV: {Funafuti: []}
  TW: {Taipei: [], Kaohsiung: [高雄], Taichung: [台中], Tainan: [台南]}
  TZ: {Dodoma: [多多马], Dar es Salaam: []}
  UA: {Kyiv: [基辅, Kiev], Kharkiv: [哈尔科夫], Odesa: [敖德萨, Odessa], Lviv: [利沃夫]}
  UG: {Kampala: []}
  US: {"Washington, D.C.": [华盛顿, Washington, Washington DC, 华盛顿特区], New York City: [纽约, New York, NYC],
    Los Angeles: [洛杉矶, LA], Chicago: [], Houston: [休斯敦, 休斯顿], Phoenix: [菲尼克斯, 凤凰城],
    Philadelphia: [费城, Philly], San Diego: [圣迭戈], Dallas: [达拉斯], Austin: [奥斯汀],
    San Francisco: [旧金山, 三藩市], Seattle: [西雅图], Denver: [], Boston: [波士顿], Las Vegas: [拉斯维加斯, Vegas],
    Miami: [迈阿密], Atlanta: [亚特兰大], Detroit: [], Nashville: [纳什维尔], New Orleans: [新奥尔良],
    Portland: [波特兰], Orlando: [奥兰多], Honolulu: [檀香山, 火奴鲁鲁], Baltimore: [巴尔的摩], Pittsburgh: [匹兹堡],
    Minneapolis: [明尼阿波利斯], Salt Lake City: [盐湖城]}
  UY: {Montevideo: []}
  UZ: {Tashkent: [], Samarkand: []}
  VC: {Kingstown: [金斯敦]}
  VE: {Caracas: []}
  VG: {Road Town: [罗德城]}
  VI: {Charlotte Amalie: [夏洛特阿马利亚]}
  VN: {Hanoi: [河内], Ho Chi Minh City: [胡志明市, Saigon, 西贡], Da Nang: [岘港]}
  VU: {Port Vila: [维拉港]}
  WF: {Mata-Utu: [马塔乌图]}
  WS: {Apia: []}
  XK: {Pristina: [普里什蒂纳]}
  YE: {Sanaa: [萨那], Aden: []}
  YT: {Mamoudzou: [马穆楚]}
  ZA: {Pretoria: [比勒陀利亚], Cape Town: [开普敦], Bloemfontein: [布隆方丹], Johannesburg: [], Durban: [德班]}
  ZM: {Lusaka: []}
  ZW: {Harare: []}

# Entries in the starter graph's format, laid over everything above. An empty list removes a relation.
details:
  Africa: {zh: 非洲, type: continent, about: ["the second largest continent", "世界第二大洲"],
    population: ["1.5 billion", "15亿"], area: ["30 million square kilometres", "3000万平方公里"]}
  Antarctica: {zh: 南极洲, aliases: [the Antarctic, 南极], type: continent,
    about: ["the ice-covered continent around the South Pole", "环绕南极点、被冰雪覆盖的大洲"],
    area: ["14 million square kilometres", "1400万平方公里"]}
  Asia: {zh: 亚洲, type: continent, about: ["the largest and most populous continent", "面积最大、人口最多的大洲"],
    population: ["4.8 billion", "48亿"], area: ["44 million square kilometres", "4400万平方公里"]}
  Europe: {zh: 欧洲, type: continent, about: ["the continent west of Asia and north of Africa", "位于亚洲以西、非洲以北的大洲"],
    population: ["740 million", "7.4亿"], area: ["10 million square kilometres", "1000万平方公里"]}
  North America: {zh: 北美洲, aliases: [北美], type: continent, about: ["the third largest continent", "世界第三大洲"],
    population: ["610 million", "6.1亿"], area: ["24 million square kilometres", "2400万平方公里"]}
  Oceania: {zh: 大洋洲, type: continent,
    about: ["the continent made up of Australia and the Pacific islands", "由澳大利亚和太平洋岛屿组成的大洲"],
    population: ["46 million", "4600万"], area: ["8.5 million square kilometres", "850万平方公里"]}
  South America: {zh: 南美洲, aliases: [南美], type: continent,
    about: ["the continent of the Andes and the Amazon", "安第斯山脉和亚马孙河所在的大洲"],
    population: ["440 million", "4.4亿"], area: ["18 million square kilometres", "1800万平方公里"]}

  England: {zh: 英格兰, type: region, about: ["the largest of the four countries of the United Kingdom", "英国四个组成部分中最大的一个"],
    country: [United Kingdom], capital: [London], largest_city: [London], population: ["58 million", "5800万"],
    area: ["130,000 square kilometres", "13万平方公里"], borders: [Scotland, Wales]}
  Scotland: {zh: 苏格兰, aliases: [Scottish], type: region,
    about: ["the northernmost of the four countries of the United Kingdom", "英国四个组成部分中最靠北的一个"],
    country: [United Kingdom], capital: [Edinburgh], largest_city: [Glasgow], population: ["5.5 million", "550万"],
    area: ["78,000 square kilometres", "7.8万平方公里"], borders: [England]}
  Wales: {zh: 威尔士, type: region, about: ["one of the four countries of the United Kingdom", "英国的四个组成部分之一"],
    country: [United Kingdom], capital: [Cardiff], largest_city: [Cardiff], population: ["3.2 million", "320万"],
    area: ["21,000 square kilometres", "2.1万平方公里"], borders: [England],
    language: [English (language), Welsh (language)]}
  Northern Ireland: {zh: 北爱尔兰, type: region,
    about: ["the part of the United Kingdom on the island of Ireland", "英国位于爱尔兰岛上的部分"],
    country: [United Kingdom], capital: [Belfast], largest_city: [Belfast], population: ["1.9 million", "190万"],
    area: ["14,000 square kilometres", "1.4万平方公里"]}

  Albania: {borders: [Greece, Kosovo, Montenegro, North Macedonia]}
  Argentina: {aliases: [Argentinian, Argentine]}
  Australia: {aliases: [Australian, Aussie, 澳洲],
    borders_in_words: ["Australia has no land borders.", "澳大利亚四面环海，没有陆地邻国。"]}
  Austria: {aliases: [Austrian]}
  Azerbaijan: {continent: [Asia, Europe]}
  Bangladesh: {aliases: [孟加拉]}
  Belgium: {aliases: [Belgian]}
  Benin:
    capital_in_words: ["The capital of Benin is Porto-Novo, though the government sits in Cotonou.", "贝宁的首都是波多诺伏，不过政府设在科托努。"]
  Bolivia:
    capital: [Sucre, La Paz]
    capital_in_words: ["Sucre is Bolivia's constitutional capital, but the government sits in La Paz.", "玻利维亚的法定首都是苏克雷，政府所在地是拉巴斯。"]
  Bosnia and Herzegovina: {zh: 波黑, aliases: [Bosnia, 波斯尼亚和黑塞哥维那, 波斯尼亚]}
  Botswana: {borders: [Namibia, South Africa, Zambia, Zimbabwe]}
  Brazil: {aliases: [Brazilian]}
  Canada: {aliases: [Canadian]}
  Cape Verde: {aliases: [Cabo Verde]}
  Chile: {aliases: [Chilean]}
  China: {aliases: [Chinese, People's Republic of China, PRC, 中华人民共和国],
    largest_city_in_words: ["Shanghai is China's largest city by urban population.", "按城区人口算，中国最大的城市是上海。"]}
  Cocos Islands: {zh: 科科斯群岛, continent: [Oceania]}
  Colombia: {aliases: [Colombian]}
  Cuba: {aliases: [Cuban], borders: [],
    borders_in_words: ["Cuba is an island country with no land borders.", "古巴是岛国，没有陆地邻国。"]}
  Cyprus: {continent: [Europe, Asia], about: ["an island country in the eastern Mediterranean", "地中海东部的一个岛国"]}
  Czechia: {aliases: [Czech Republic, Czech, 捷克共和国]}
  Democratic Republic of the Congo: {zh: 刚果民主共和国, aliases: [DR Congo, DRC, Congo, Congo-Kinshasa, 刚果金, 刚果]}
  Denmark: {aliases: [Danish]}
  Djibouti: {capital: [Djibouti City], largest_city: [Djibouti City]}
  Dominican Republic: {aliases: [多米尼加]}
  Egypt: {aliases: [Egyptian], continent: [Africa, Asia],
    about: ["a country in north-east Africa that reaches into Asia", "非洲东北部的国家，有一小部分在亚洲"]}
  Equatorial Guinea:
    capital_in_words: ["Equatorial Guinea has named Ciudad de la Paz its capital, in place of Malabo.", "赤道几内亚已把首都从马拉博改为和平城。"]
  Eswatini:
    aliases: [Swaziland]
    capital: [Mbabane, Lobamba]
    capital_in_words: ["Eswatini has two capitals: Mbabane for the government and Lobamba for the king and parliament.", "斯威士兰有两个首都：行政首都是姆巴巴纳，王室和议会在洛班巴。"]
  Ethiopia: {aliases: [Ethiopian]}
  Falkland Islands: {aliases: [Falklands, Malvinas, 马尔维纳斯群岛]}
  Faroe Islands: {aliases: [Faroes]}
  Finland: {aliases: [Finnish]}
  France: {aliases: [French, 法兰西]}
  Georgia: {continent: [Asia, Europe]}
  Germany: {aliases: [German, Deutschland]}
  Gibraltar:
    capital: [Gibraltar]
    capital_in_words: ["Gibraltar is a single town, so it has no separate capital.", "直布罗陀只有一座城，没有另设首府。"]
  Greece: {aliases: [Greek]}
  Hong Kong:
    zh: 香港
    aliases: [HK, Hongkong, 中国香港]
    country: [China]
    capital_in_words: ["Hong Kong is a special administrative region of China and has no capital of its own.", "香港是中国的特别行政区，没有自己的首都。"]
  Hungary: {aliases: [Hungarian]}
  Iceland: {aliases: [Icelandic], borders_in_words: ["Iceland has no land borders.", "冰岛是岛国，没有陆地邻国。"]}
  India:
    aliases: [Indian]
    language_in_words: ["India's central government uses Hindi and English, and its constitution lists 22 languages.", "印度中央政府使用印地语和英语，宪法列出的语言有22种。"]
  Indonesia: {aliases: [Indonesian, 印尼]}
  Iran: {aliases: [Iranian, Persia]}
  Ireland: {aliases: [Irish, Republic of Ireland, Eire]}
  Israel:
    aliases: [Israeli]
    capital_in_words: ["Israel's government sits in Jerusalem, which it calls its capital. The city's status is disputed, and most embassies are in or near Tel Aviv.", "以色列以耶路撒冷为首都，政府也设在那里，但该城的地位存在争议，多数国家的使馆设在特拉维夫一带。"]
  Italy: {aliases: [Italian]}
  Ivory Coast:
    aliases: [Côte d'Ivoire, 象牙海岸]
    capital_in_words: ["The capital of Ivory Coast is Yamoussoukro, though most of the government works in Abidjan.", "科特迪瓦的首都是亚穆苏克罗，不过政府机构大多在阿比让。"]
  Jamaica: {aliases: [Jamaican], borders_in_words: ["Jamaica has no land borders.", "牙买加是岛国，没有陆地邻国。"]}
  Japan: {aliases: [Japanese], borders_in_words: ["Japan has no land borders.", "日本是岛国，没有陆地邻国。"]}
  Kazakhstan: {continent: [Asia, Europe]}
  Kenya: {aliases: [Kenyan]}
  Kosovo: {about: ["a partly recognised state in the Balkans, which Serbia also claims", "巴尔干半岛上地位存在争议的地区"]}
  Luxembourg: {capital: [Luxembourg City], largest_city: [Luxembourg City]}
  Macau:
    zh: 澳门
    aliases: [Macao, 中国澳门]
    about: ["a special administrative region of China", "中国南部的特别行政区"]
    country: [China]
    capital_in_words: ["Macau is a special administrative region of China and has no capital of its own.", "澳门是中国的特别行政区，没有自己的首都。"]
  Madagascar: {borders_in_words: ["Madagascar has no land borders.", "马达加斯加是岛国，没有陆地邻国。"]}
  Malaysia: {aliases: [Malaysian, 大马]}
  Maldives: {borders_in_words: ["The Maldives has no land borders.", "马尔代夫是群岛国家，没有陆地邻国。"]}
  Malta: {borders_in_words: ["Malta has no land borders.", "马耳他是岛国，没有陆地邻国。"]}
  Mexico: {aliases: [Mexican]}
  Micronesia: {aliases: [Federated States of Micronesia, 密克罗尼西亚联邦]}
  Monaco:
    capital: [Monaco]
    capital_in_words: ["Monaco is a city state, so it is its own capital.", "摩纳哥是城市国家，首都就是它自己。"]
  Mongolia: {zh: 蒙古国, aliases: [蒙古]}
  Montserrat:
    capital: [Brades]
    capital_in_words: ["Montserrat is governed from Brades, since a volcano buried its capital, Plymouth.", "蒙特塞拉特的首府普利茅斯被火山掩埋后，政府迁到了布莱兹。"]
  Morocco: {aliases: [Moroccan]}
  Myanmar: {aliases: [Burma]}
  Nauru:
    capital_in_words: ["Nauru has no official capital, but its government sits in Yaren.", "瑙鲁没有正式的首都，政府设在亚伦区。"]
  Netherlands:
    aliases: [Holland, Dutch, 尼德兰]
    capital_in_words: ["The capital of the Netherlands is Amsterdam, though the government sits in The Hague.", "荷兰的首都是阿姆斯特丹，不过政府设在海牙。"]
  New Zealand: {aliases: [NZ, Aotearoa, 纽西兰],
    borders_in_words: ["New Zealand has no land borders.", "新西兰是岛国，没有陆地邻国。"]}
  Nigeria: {aliases: [Nigerian]}
  North Korea: {aliases: [DPRK, North Korean, 北朝鲜, 北韩]}
  North Macedonia: {aliases: [Macedonia, 马其顿]}
  Norway: {aliases: [Norwegian]}
  Pakistan: {aliases: [Pakistani]}
  Palau: {capital: [Ngerulmud]}
  Palestine:
    zh: 巴勒斯坦
    aliases: [Palestinian Territories]
    capital_in_words: ["Palestine claims East Jerusalem as its capital, and its government works from Ramallah. The city's status is disputed.", "巴勒斯坦宣布以东耶路撒冷为首都，政府实际设在拉姆安拉，耶路撒冷的地位存在争议。"]
  Peru: {aliases: [Peruvian]}
  Philippines: {aliases: [Filipino, Philippine],
    borders_in_words: ["The Philippines has no land borders.", "菲律宾是群岛国家，没有陆地邻国。"]}
  Portugal: {aliases: [Portuguese]}
  Puerto Rico: {about: ["a territory of the United States in the Caribbean", "美国在加勒比海的自治邦"]}
  Republic of the Congo: {zh: 刚果共和国, aliases: [Congo, Congo-Brazzaville, 刚果布, 刚果]}
  Russia: {aliases: [Russian, Russian Federation, 俄国], continent: [Europe, Asia]}
  Saint Kitts and Nevis: {aliases: [St Kitts and Nevis, St Kitts]}
  Saint Lucia: {aliases: [St Lucia]}
  Saint Vincent and the Grenadines: {aliases: [St Vincent and the Grenadines]}
  San Marino: {capital: [San Marino City]}
  Saudi Arabia: {aliases: [Saudi, 沙特]}
  Serbia: {borders: [Bosnia and Herzegovina, Bulgaria, Croatia, Hungary, Kosovo, Montenegro, North Macedonia, Romania]}
  Singapore:
    aliases: [Singaporean, 狮城]
    about: ["an island city state in South-East Asia", "东南亚的一个城市国家"]
    capital: [Singapore]
    capital_in_words: ["Singapore is a city state, so it is its own capital.", "新加坡是城市国家，首都就是它自己。"]
    borders_in_words: ["Singapore has no land borders, but two road links join it to Malaysia.", "新加坡没有陆地邻国，靠长堤和大桥与马来西亚相连。"]
  South Africa:
    aliases: [South African]
    capital: [Pretoria, Cape Town, Bloemfontein]
    capital_in_words: ["South Africa has three capitals: Pretoria for the government, Cape Town for parliament and Bloemfontein for the courts.", "南非有三个首都：行政首都比勒陀利亚、立法首都开普敦和司法首都布隆方丹。"]
    language_in_words: ["South Africa has twelve official languages, among them Zulu, Xhosa, Afrikaans and English.", "南非有十二种官方语言，包括祖鲁语、科萨语、南非荷兰语和英语。"]
  South Korea: {aliases: [Korea, Korean, South Korean, Republic of Korea, 南韩, 大韩民国]}
  Spain: {aliases: [Spanish]}
  Sri Lanka:
    aliases: [Ceylon]
    capital: [Sri Jayawardenepura Kotte, Colombo]
    capital_in_words: ["Sri Lanka's parliament sits in Sri Jayawardenepura Kotte, the official capital, and much of its government is in nearby Colombo.", "斯里兰卡的首都一般说是科伦坡，议会则设在近郊的斯里贾亚瓦德纳普拉科特。"]
    borders_in_words: ["Sri Lanka has no land borders. India is just across the Palk Strait.", "斯里兰卡没有陆地邻国，与印度隔海相望。"]
  Sweden: {aliases: [Swedish]}
  Switzerland:
    aliases: [Swiss]
    language_in_words: ["Switzerland has four national languages: German, French, Italian and Romansh.", "瑞士有四种国家语言：德语、法语、意大利语和罗曼什语。"]
  Taiwan:
    aliases: [Taiwanese]
    about: ["an island in East Asia, across the Taiwan Strait from Fujian", "东亚的一座岛屿，与福建隔台湾海峡相望"]
    capital_in_words: ["Taipei is the seat of government in Taiwan, whose political status is disputed.", "台湾的行政中心是台北。"]
  Thailand: {aliases: [Thai]}
  Timor-Leste: {aliases: [East Timor], continent: [Asia]}
  Trinidad and Tobago: {aliases: [Trinidad]}
  Turkey: {aliases: [Türkiye, Turkish], continent: [Asia, Europe]}
  Ukraine: {aliases: [Ukrainian]}
  United Arab Emirates: {zh: 阿联酋, aliases: [UAE, 阿拉伯联合酋长国]}
  United Kingdom: {aliases: [UK, U.K., Britain, Great Britain, British, 联合王国]}
  United States: {aliases: [USA, US, U.S., U.S.A., America, United States of America, American, 美利坚合众国],
    borders: [Canada, Mexico]}
  Vatican City:
    aliases: [Vatican, Holy See, 梵蒂冈城国]
    about: ["a tiny city state inside Rome", "位于罗马城内的城市国家"]
    capital: [Vatican City]
    capital_in_words: ["Vatican City is a city state, so it is its own capital.", "梵蒂冈是城市国家，首都就是它自己。"]
  Vietnam: {aliases: [Vietnamese, Viet Nam]}
  Western Sahara: {about: ["a disputed territory in north-west Africa", "非洲西北部一个存在争议的地区"],
    largest_city: [Laayoune]}
  Yemen:
    capital_in_words: ["Yemen's official capital is Sanaa, and Aden has served as a temporary one.", "也门的法定首都是萨那，亚丁曾被定为临时首都。"]
  Zambia: {borders: [Angola, Botswana, Democratic Republic of the Congo, Malawi, Mozambique, Namibia, Tanzania, Zimbabwe]}

  Belfast: {located_in: [Northern Ireland]}
  Cardiff: {located_in: [Wales]}
  Chongqing:
    population: ["32 million", "3200万"]
    population_in_words: ["Chongqing has roughly 32 million people, counting the wide countryside within its boundary.", "重庆全市大约有3200万人，其中包括下辖的各个区县。"]
  Edinburgh: {located_in: [Scotland]}
  Glasgow: {located_in: [Scotland]}
  East Jerusalem: {country: [], located_in: [Jerusalem]}
  Istanbul: {continent: [Europe, Asia]}
  Jerusalem:
    about: ["an ancient city holy to Jews, Christians and Muslims", "犹太教、基督教和伊斯兰教共同的圣城"]
    country_in_words: ["Israel governs Jerusalem, and both Israelis and Palestinians claim it as their capital.", "耶路撒冷由以色列实际控制，以色列和巴勒斯坦都宣布它是自己的首都。"]

  Cantonese (language): {aliases: [广东话]}
  Chinese (language): {zh: 汉语, aliases: [Mandarin, Mandarin Chinese, 中文, 普通话, 华语]}
  Comorian (language): {zh: 科摩罗语}
  English (language): {aliases: [英文]}
  Fiji Hindi (language): {zh: 斐济印地语}
  Filipino (language): {aliases: [Tagalog, 他加禄语]}
  French (language): {aliases: [法文]}
  German (language): {aliases: [德文]}
  Indonesian (language): {zh: 印尼语, aliases: [印度尼西亚语]}
  Japanese (language): {aliases: [日文]}
  Korean (language): {aliases: [韩文, 朝鲜语]}
  Montenegrin (language): {zh: 黑山语}
  Ndebele (language): {zh: 恩德贝莱语}
  Persian (language): {aliases: [Farsi]}
  Russian (language): {aliases: [俄文]}
  Sesotho (language): {zh: 塞索托语}
  Spanish (language): {aliases: [西语]}
  Welsh (language): {zh: 威尔士语, type: language}

  Australian dollar: {zh: 澳元, aliases: [澳大利亚元, 澳币]}
  Brazilian real: {aliases: [雷亚尔]}
  British pound: {aliases: [pound, pound sterling, sterling, GBP]}
  Canadian dollar: {zh: 加元, aliases: [加拿大元, 加币]}
  Chinese yuan: {aliases: [yuan, renminbi, RMB]}
  Hong Kong dollar: {aliases: [港币]}
  Indian rupee: {aliases: [rupee, 卢比]}
  Indonesian rupiah: {zh: 印尼盾, aliases: [rupiah, 印尼卢比]}
  Israeli new shekel: {aliases: [shekel]}
  Japanese yen: {aliases: [yen, 日币]}
  Macanese pataca: {zh: 澳门元, aliases: [pataca, 澳门币]}
  Malaysian ringgit: {aliases: [ringgit, 林吉特, 马币]}
  New Taiwan dollar: {aliases: [台币]}
  Polish zloty: {aliases: [zloty]}
  Russian rouble: {aliases: [rouble, ruble, Russian ruble, 卢布]}
  Saint Helena pound: {zh: 圣赫勒拿镑}
  South Korean won: {aliases: [Korean won, 韩币]}
  Swiss franc: {aliases: [瑞郎]}
  Thai baht: {aliases: [baht]}
  Turkish lira: {aliases: [lira, 里拉]}
  US dollar: {aliases: [dollar, United States dollar, American dollar, USD, 美金]}
