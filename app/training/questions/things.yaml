# Model-written questions for each relation. @ is the entity named, and # a claimed answer.
- names: ["manufacturer", "made by", "manufactured by", "maker"]
  names_back: ["makes", "manufacturer of"]
  from: "product"
  to: "organisation"
  values: ["Bosch", "Makita"]
  ask: ["Who makes @?", "which company builds the @", "Whose factories turn out @?", "What firm is behind the @?", "@ manufacturer", "who produces @", "Who is the @ made by?", "Name the company that assembles @."]
  phrase: ["the maker of @", "the company that builds @"]
  ask_back: ["What does @ make?", "which products come out of @'s factories", "List goods built by @."]
  phrase_back: ["the product made by @"]
  check: ["Does # make @?"]
  near: ["Where is @ made?", "Who sells @?", "What is @ made of?"]
- names: ["brand", "brand name", "marque"]
  from: "product"
  to: "organisation"
  values: ["Dove", "Kirkland"]
  ask: ["What brand is @?", "which label is @ sold under", "Whose logo is on @?", "@ brand", "What trademark does @ carry?", "what make is the @", "Under whose name is @ marketed?", "Give the marque of @."]
  phrase: ["the brand of @", "the label @ is sold under"]
  ask_back: ["Which products carry the @ logo?", "show @ branded items", "What is sold under the @ label?"]
  phrase_back: ["the item branded @"]
  check: ["Is @ branded #?"]
  near: ["Is @ brand new?", "Who designed @'s logo?", "Where is @ sold?"]
- names: ["price", "unit price", "costs", "retail price"]
  from: "product"
  to: "number"
  values: ["19.99", "$450"]
  ask: ["How much is @?", "what does @ cost", "What would I pay for a @?", "@ price", "What does @ sell for?", "how expensive is the @", "What do we charge for @?", "Give the price of @."]
  ask_back: ["What costs @?", "which items sell for @", "Find things priced at @."]
  check: ["Does @ cost #?"]
  near: ["How much does @ weigh?", "Who set the price of @?", "How many @ are left?"]
- names: ["quantity", "in stock", "stock level", "qty on hand"]
  from: "product"
  to: "number"
  values: ["12", "340"]
  ask: ["How many @ are left?", "how much @ do we have", "What's the stock level of @?", "@ qty", "How many units of @ remain?", "what's our inventory count for @", "How many @ are in stock?", "Tell me the number of @ available."]
  check: ["Do we have # of @?"]
  near: ["Where is @ stocked?", "How many @ did we sell?", "When will @ be restocked?"]
- names: ["supplier", "supplied by", "vendor", "bought from"]
  names_back: ["supplies", "supplier of"]
  from: "product"
  to: "organisation"
  values: ["Acme Wholesale", "Sysco"]
  ask: ["Who supplies @?", "where do we order @ from", "Which wholesaler provides @?", "@ vendor", "Who do we get @ from?", "who do i call to restock @", "Who sold us the @?", "Name the supplier of @."]
  phrase: ["the supplier of @", "the firm we get @ from"]
  ask_back: ["What does @ supply?", "what do we order from @", "Which goods does @ provide?"]
  phrase_back: ["the item supplied by @"]
  check: ["Do we get @ from #?"]
  near: ["Who bought @ from us?", "When was @ ordered?", "How long will our supply of @ last?"]
- names: ["SKU", "product code", "item number", "part number"]
  from: "product"
  to: "text"
  values: ["AB-1042", "X77-L"]
  ask: ["What's the SKU of @?", "@ part number", "How is @ identified in the catalogue?", "which reference do i quote to order @", "What code does @ have?", "what's the catalogue id for @", "Look up the article no. of @.", "What do I key in at the till for @?"]
  ask_back: ["Which item has SKU @?", "what product is code @", "Look up part @."]
  check: ["Is # the SKU of @?"]
  near: ["What is @ part of?", "How many @ are there?", "Who catalogued @?"]
- names: ["serial number", "serial", "S/N"]
  from: "product"
  to: "text"
  values: ["SN88213", "C02XK1"]
  ask: ["What's the serial number of @?", "@ serial", "Which unique ID is stamped on @?", "s/n for @", "What is engraved on @'s ID plate?", "which digits identify this particular @", "Find the unit identifier of @.", "What serial does @ have?"]
  ask_back: ["Which device has serial @?", "find the unit stamped @", "What does s/n @ belong to?"]
  check: ["Is @'s serial #?"]
  near: ["Which series is @ in?", "What model is @?", "What number of ports does @ have?"]
- names: ["category", "product category", "filed under"]
  names_back: ["category of"]
  from: "product"
  to: "concept"
  values: ["Stationery", "Garden"]
  ask: ["What category is @ in?", "where is @ filed in the catalogue", "Which section lists @?", "@ category", "What heading does @ come under?", "how do we group @", "Which range of goods includes @?", "Give the grouping for @."]
  phrase: ["the category of @", "the section that lists @"]
  ask_back: ["What is in the @ category?", "list items under @", "Which goods count as @?"]
  phrase_back: ["the item filed under @"]
  check: ["Is @ listed under #?"]
  near: ["Who categorised @?", "When was @ listed?", "Which shelf is @ on?"]
- names: ["weight", "mass", "weighs"]
  from: "product"
  to: "number"
  values: ["2.4 kg", "180 g"]
  ask: ["How heavy is @?", "what does a @ weigh", "How many kilos is @?", "@ mass", "What's the weight of @?", "how many pounds is the @", "What do the scales read for @?", "Give @ in grams."]
  ask_back: ["What weighs @?", "which one is @ on the scales", "Find items with mass @."]
  check: ["Does @ weigh #?"]
  near: ["How much weight can @ carry?", "How big is @?", "Who weighed @?"]
- names: ["size", "dimensions", "measures"]
  from: "product"
  to: "text"
  values: ["XL", "30 x 40 cm"]
  ask: ["How big is @?", "what size is the @", "What are @'s measurements?", "@ dimensions", "Is @ small, medium or large?", "how large is a @", "How much room does @ take up?", "Give the size of @."]
  ask_back: ["Which items are size @?", "what comes in @", "Find things measuring @."]
  check: ["Is @ size #?"]
  near: ["How heavy is @?", "Who measured @?", "How old is @?"]
- names: ["colour", "color", "has colour"]
  from: "product"
  to: "concept"
  values: ["red", "navy"]
  ask: ["What colour is @?", "what shade is the @", "Which hue does @ have?", "@ color", "Is @ blue or green or what?", "what's the paint on @", "What tint is a @?", "Tell me the colour of @."]
  phrase: ["the colour of @", "the shade of @"]
  ask_back: ["Which things are @?", "what comes in @", "List everything coloured @."]
  phrase_back: ["the item coloured @"]
  check: ["Is @ # in colour?"]
  near: ["Who painted @?", "Why does @ change colour?", "What shape is @?"]
- names: ["length", "overall length", "long"]
  from: "product"
  to: "number"
  values: ["4.2 m", "15 cm"]
  ask: ["How long is the @?", "@ length", "What does @ measure end to end?", "how many metres is @ from nose to tail", "What's the length of @?", "how far does @ stretch", "How many feet from front to back is @?", "Give @'s lengthwise measurement."]
  check: ["Is @ # long?"]
  near: ["How long does @ last?", "How wide is @?", "How long ago was @ built?"]
- names: ["width", "breadth", "wide"]
  from: "product"
  to: "number"
  values: ["60 cm", "1.8 m"]
  ask: ["How wide is @?", "@ width", "What does @ measure side to side?", "how broad is the @", "How many inches across is @?", "what gap does @ need to fit through", "What is the breadth of @?", "Give @'s measurement from left to right."]
  check: ["Is @ # wide?"]
  near: ["How tall is @?", "How widely is @ used?", "How deep is @?"]
- names: ["expiry date", "expires", "best before", "use by"]
  from: "product"
  to: "date"
  values: ["2026-03-01", "12 May 2025"]
  ask: ["When does @ expire?", "when does the @ go off", "How long is @ good until?", "@ best before", "When must I throw out @?", "when does @ run out of date", "Until when is @ valid?", "Give the expiry of @."]
  ask_back: ["What expires on @?", "what goes off on @", "List things good until @."]
  check: ["Does @ expire on #?"]
  near: ["When was @ bought?", "What is @ best for?", "Why did @ go off?"]
- names: ["purchase date", "bought on", "date acquired"]
  from: "product"
  to: "date"
  values: ["2021-06-14", "March 2019"]
  ask: ["When did we buy @?", "when did i get the @", "Since when have we had @?", "@ purchase date", "What day is on the receipt for @?", "when was @ acquired", "In which year was @ bought?", "Tell me when we paid for @."]
  ask_back: ["What was bought on @?", "what did we get on @", "List purchases from @."]
  check: ["Did we buy @ on #?"]
  near: ["Where did we buy @?", "Who purchased @?", "When was @ made?"]
- names: ["warranty", "warranty period", "guaranteed for"]
  from: "product"
  to: "text"
  values: ["2 years", "90 days"]
  ask: ["How long is @'s warranty?", "how long is @ covered", "What guarantee comes with @?", "@ warranty", "For how many years are repairs to @ free?", "what cover do i get if @ breaks", "How long is @ protected against faults?", "State the warranty term for @."]
  check: ["Is @ guaranteed for #?"]
  near: ["Who repairs @?", "How long is @?", "What voids the warranty on @?"]
- names: ["condition", "state of repair", "item condition"]
  from: "product"
  to: "concept"
  values: ["like new", "worn"]
  ask: ["What condition is @ in?", "is @ new or used", "How worn is the @?", "@ condition", "How well has @ held up?", "what kind of nick is @ in", "How damaged is @?", "Describe @'s state of repair."]
  phrase: ["the condition of @", "the state @ is in"]
  ask_back: ["Which items are in @ condition?", "what's graded as @", "List gear that is @."]
  phrase_back: ["the item in @ condition"]
  check: ["Is @ in # condition?"]
  near: ["Who repaired @?", "Which condition does @ treat?", "How old is @?"]
- names: ["rating", "average rating", "stars", "review score"]
  from: "product"
  to: "number"
  values: ["4.5", "3"]
  ask: ["How is @ rated?", "how many stars does @ get", "How good do buyers think @ is?", "@ rating", "What mark out of five did @ get?", "how well liked is @", "What did customers give @?", "Show the score for @."]
  ask_back: ["What is rated @?", "which ones got @ stars", "List items scoring @."]
  check: ["Is @ rated #?"]
  near: ["Who reviewed @?", "How many reviews has @ got?", "Who stars in @?"]
- names: ["sold at", "retailer", "available from", "stockist"]
  names_back: ["sells", "stocks"]
  from: "product"
  to: "organisation"
  values: ["Argos", "Costco"]
  ask: ["Where can I buy @?", "who sells @", "Which shops carry @?", "@ stockists", "What store has @?", "where do i pick up a @", "Which retailer offers @?", "Find a shop for @."]
  phrase: ["the retailer of @", "the shop that carries @"]
  ask_back: ["What does @ sell?", "what can i buy at @", "List goods carried by @."]
  phrase_back: ["the product sold at @"]
  check: ["Can I buy @ at #?"]
  near: ["Who makes @?", "How many @ were sold?", "When is @ available?"]
- names: ["country of origin", "made in", "origin", "originates from"]
  from: "product"
  to: "place"
  values: ["Italy", "Vietnam"]
  ask: ["Where is @ made?", "where does @ come from", "Which nation produces @?", "@ origin", "Where is @ imported from?", "what country is @ from", "Where did @ first appear?", "Name the homeland of @."]
  phrase: ["the country of origin of @", "the place @ comes from"]
  ask_back: ["What is made in @?", "what comes from @", "List goods imported from @."]
  phrase_back: ["the product made in @"]
  check: ["Does @ come from #?"]
  near: ["Who made @?", "Where is @ exported to?", "Where does the name @ come from?"]
- names: ["fuel type", "fuel", "powered by", "energy source"]
  from: "product"
  to: "concept"
  values: ["diesel", "electricity"]
  ask: ["What fuel does @ take?", "what do i fill the @ with", "Is @ petrol or diesel?", "@ fuel type", "What powers @?", "what goes in @'s tank", "What does the @ burn?", "Name @'s energy source."]
  phrase: ["the fuel of @", "what @ burns"]
  ask_back: ["Which vehicles take @?", "what is powered by @", "List cars that burn @."]
  phrase_back: ["the vehicle fuelled by @"]
  check: ["Does @ run on #?"]
  near: ["How much fuel does @ use?", "How powerful is @?", "How big is @'s tank?"]
- names: ["engine", "has engine", "powerplant", "motor"]
  names_back: ["engine of"]
  from: "product"
  to: "product"
  values: ["2.0 TDI", "Merlin V12"]
  ask: ["What engine does @ have?", "what's under the hood of @", "Which unit propels @?", "@ motor", "What sits under @'s bonnet?", "what drives the wheels of @", "Which powerplant is fitted to @?", "Tell me which V8 or turbine @ uses."]
  phrase: ["the engine of @", "the motor in @"]
  ask_back: ["Which cars use the @ engine?", "what is @ fitted to", "What does the @ propel?"]
  phrase_back: ["the vehicle with the @ engine"]
  check: ["Does @ have the # engine?"]
  near: ["Who engineered @?", "What oil does @'s engine need?", "Who drives @?"]
- names: ["top speed", "maximum speed", "max speed"]
  from: "product"
  to: "number"
  values: ["250 km/h", "90 mph"]
  ask: ["How fast can @ go?", "@ top speed", "What does the @ do flat out?", "how quick is a @", "How many mph can @ reach?", "what does @ max out at", "What's @'s maximum speed?", "Give the peak velocity of @."]
  check: ["Can @ reach #?"]
  near: ["How far can @ go?", "How many speeds has @'s gearbox?", "How fast does @ charge?"]
- names: ["mileage", "odometer", "miles driven"]
  from: "product"
  to: "number"
  values: ["84000", "12,500 km"]
  ask: ["What's the mileage on @?", "how far has @ been driven", "How many kilometres has @ done?", "@ odometer", "What's on the clock of @?", "how many k's on the @", "What distance has @ covered so far?", "Read me @'s odometer."]
  check: ["Has @ done # miles?"]
  near: ["How far can @ go on a tank?", "Who has driven @?", "How far away is @?"]
- names: ["licence plate", "registration", "number plate", "reg"]
  from: "product"
  to: "text"
  values: ["AB12 CDE", "7XYZ123"]
  ask: ["What's @'s plate?", "@ reg", "What is @ registered as?", "what's the tag on the @", "Which letters and digits are on the back of @?", "what do i enter at the parking meter for @", "What licence number does @ have?", "Give the DMV tag of @."]
  ask_back: ["Which car has plate @?", "whose reg is @", "Find the vehicle tagged @."]
  check: ["Is @'s plate #?"]
  near: ["When is @'s registration due?", "What licence do I need for @?", "Where is @ parked?"]
- names: ["seats", "seating capacity", "passenger capacity"]
  from: "product"
  to: "number"
  values: ["5", "189"]
  ask: ["How many people fit in @?", "@ seats", "How many can ride in a @?", "how many does the @ hold", "What's @'s seating capacity?", "how many passengers can @ take", "How many travellers has @ room for?", "Give the maximum occupancy of @."]
  check: ["Does @ seat #?"]
  near: ["What are @'s seats made of?", "How many doors has @?", "Who rides in @?"]
- names: ["last serviced", "last service date", "last maintenance"]
  from: "product"
  to: "date"
  values: ["2024-02-10", "June 2023"]
  ask: ["When was @ last serviced?", "when did @ last see a mechanic", "When was @'s most recent tune-up?", "@ last maintenance", "When was @ most recently overhauled?", "when was the @ in the garage", "What date was @'s latest check-up?", "Find @'s latest service date."]
  check: ["Was @ serviced on #?"]
  near: ["When is @'s next service?", "Who serviced @?", "How long will @ last?"]
- names: ["developer", "developed by", "software author"]
  names_back: ["develops", "developer of"]
  from: "product"
  to: "organisation"
  values: ["Mozilla", "JetBrains"]
  ask: ["Who developed @?", "who coded @", "Which company is behind @?", "@ developer", "Who wrote the program @?", "what studio built @", "Whose software is @?", "Name the team that created @."]
  phrase: ["the developer of @", "the company behind @"]
  ask_back: ["What did @ develop?", "which apps are by @", "List software built by @."]
  phrase_back: ["the software developed by @"]
  check: ["Did # develop @?"]
  near: ["When was @ developed?", "Who uses @?", "What is @ coded in?"]
- names: ["programming language", "written in", "programmed in", "implemented in"]
  from: "product"
  to: "concept"
  values: ["Rust", "Python"]
  ask: ["What is @ written in?", "which language is @ coded in", "What does @'s codebase use?", "@ programming language", "Is @ Java or C or something else?", "what must i know to hack on @'s source", "What are @'s source files in?", "Name @'s implementation language."]
  phrase: ["the language @ is written in", "@'s programming language"]
  ask_back: ["What is written in @?", "which apps are coded in @", "List @ codebases."]
  phrase_back: ["the program written in @"]
  check: ["Is @ coded in #?"]
  near: ["Who wrote @?", "When was @ written?", "Which languages is @ translated into?"]
- names: ["operating system", "OS", "platform", "runs on"]
  from: "product"
  to: "product"
  values: ["Linux", "Android"]
  ask: ["What OS does @ run on?", "is @ for windows or mac", "What does @ boot into?", "@ platform", "What can I install @ on?", "which operating system does @ use", "Where will the app @ work?", "List the environments @ supports."]
  phrase: ["the operating system of @", "the platform @ runs on"]
  ask_back: ["What runs on @?", "which machines boot @", "List apps available for @."]
  phrase_back: ["the software that runs on @"]
  check: ["Does @ run on #?"]
  near: ["Who operates @?", "Who runs @?", "How fast does @ run?"]
- names: ["license", "licence", "licensed under", "released under"]
  from: "product"
  to: "concept"
  values: ["MIT", "GPL-3.0"]
  ask: ["What license is @ under?", "on what terms can i reuse @", "Is @ GPL or MIT?", "@ licence", "Which legal terms cover @?", "how is @ licensed", "What rules govern copying @?", "State @'s distribution terms."]
  phrase: ["the licence of @", "the terms covering @"]
  ask_back: ["What is licensed under @?", "which packages use the @ terms", "List @ licensed code."]
  phrase_back: ["the software under @"]
  check: ["Is @ licensed under #?"]
  near: ["When was @ released?", "How much is a licence for @?", "Who holds @'s copyright?"]
- names: ["version", "latest version", "software version"]
  from: "product"
  to: "text"
  values: ["3.2.1", "v14"]
  ask: ["What version is @?", "which release is @ on", "What's the newest build of @?", "@ version", "Which revision of @ is installed?", "what's @ updated to", "What is @'s current release number?", "Show the build number of @."]
  ask_back: ["What is on version @?", "which apps are at @", "Find installs of release @."]
  check: ["Is @ at version #?"]
  near: ["When was @ last updated?", "What version control does @ use?", "Who released @?"]
- names: ["depends on", "dependency", "imports", "uses library"]
  names_back: ["dependency of", "required by"]
  from: "product"
  to: "product"
  values: ["OpenSSL", "numpy"]
  ask: ["What does @ depend on?", "which packages does @ pull in", "What must be installed before @?", "@ dependencies", "What does @ rely on?", "what's upstream of @", "Which services does @ call?", "List the libraries @ needs."]
  phrase: ["the dependency of @", "the library @ relies on"]
  ask_back: ["What depends on @?", "what breaks if @ goes down", "Which packages pull in @?"]
  phrase_back: ["the service that depends on @"]
  check: ["Does @ rely on #?"]
  near: ["How dependable is @?", "Who installed @?", "Which apps compete with @?"]
- names: ["hosted on", "deployed on", "server", "host"]
  names_back: ["hosts"]
  from: "product"
  to: "product"
  values: ["web-01", "AWS"]
  ask: ["Where is @ hosted?", "which box is @ on", "What machine serves @?", "@ host", "Where is @ deployed?", "which cloud does @ live in", "What do I ssh into to reach @?", "Name the node running @."]
  phrase: ["the host of @", "the machine serving @"]
  ask_back: ["What is hosted on @?", "what lives on @", "List the services @ serves."]
  phrase_back: ["the app hosted on @"]
  check: ["Is @ deployed on #?"]
  near: ["Who deployed @?", "When was @ deployed?", "What does hosting @ cost?"]
- names: ["IP address", "IP", "IPv4"]
  from: "product"
  to: "text"
  values: ["192.0.2.10", "198.51.100.7"]
  ask: ["What's the IP of @?", "@ ipv4", "What does @ resolve to?", "what do i ping to reach @", "Where is @ on the network?", "which address is assigned to @", "What is @'s dotted quad?", "Look up @'s network address."]
  ask_back: ["Which machine has IP @?", "what resolves to @", "Find the device at @."]
  check: ["Does @ resolve to #?"]
  near: ["What is @'s MAC address?", "Which port does @ use?", "How fast is @'s network?"]
- names: ["repository", "source code repository", "repo"]
  from: "product"
  to: "text"
  values: ["example.org/acme/api", "git/tools"]
  ask: ["Where is @'s source code?", "@ repo", "Where do I clone @ from?", "what's the git url for @", "Where do pull requests for @ go?", "which repository holds @", "Where can I fork @?", "Link me to @'s codebase."]
  check: ["Is @'s repo #?"]
  near: ["Who wrote @'s code?", "Is @ open source?", "How many commits has @?"]
- names: ["file format", "readable file format", "supports format", "opens"]
  from: "product"
  to: "concept"
  values: ["PDF", "CSV"]
  ask: ["What formats does @ support?", "which files can @ open", "What can I load into @?", "@ file formats", "Which extensions does @ handle?", "what can @ read", "What kinds of document does @ accept?", "List the inputs @ understands."]
  phrase: ["the format @ reads", "@'s file format"]
  ask_back: ["What opens @ files?", "which apps read @", "Find a program that handles @."]
  phrase_back: ["the program that reads @"]
  check: ["Can @ open #?"]
  near: ["How do I open @?", "How big is the @ file?", "Who supports @?"]
- names: ["maintainer", "maintained by", "code owner"]
  names_back: ["maintains"]
  from: "product"
  to: "person"
  values: ["Priya Nair", "Tom Wells"]
  ask: ["Who maintains @?", "who looks after @", "Who keeps @ up to date?", "@ maintainer", "Who do I tell when @ breaks?", "who merges patches for @", "Who takes care of @ these days?", "Name whoever handles upkeep of @."]
  phrase: ["the maintainer of @", "the person looking after @"]
  ask_back: ["What does @ maintain?", "which systems does @ look after", "List packages in @'s care."]
  phrase_back: ["the package maintained by @"]
  check: ["Does # maintain @?"]
  near: ["When was @ last maintained?", "Who first created @?", "Who uses @?"]
- names: ["status", "state", "stage"]
  from: "work"
  to: "concept"
  values: ["in progress", "done"]
  ask: ["What's the status of @?", "how is @ going", "Is @ finished yet?", "@ status", "Where do things stand with @?", "is @ open or closed", "What stage is @ at?", "Tell me which phase @ is in."]
  phrase: ["the status of @", "the phase @ is in"]
  ask_back: ["Which tasks are @?", "what's marked @", "List tickets with status @."]
  phrase_back: ["the task marked @"]
  check: ["Is @ marked #?"]
  near: ["Who changed @'s status?", "When will @ be finished?", "How urgent is @?"]
- names: ["assignee", "assigned to", "responsible person"]
  names_back: ["works on", "responsible for"]
  from: "work"
  to: "person"
  values: ["Mia Chen", "Omar"]
  ask: ["Who is @ assigned to?", "who's working on @", "Who is handling @?", "@ assignee", "Whose job is @?", "who picked up @", "Whose plate is @ on?", "Name who's responsible for @."]
  phrase: ["the assignee of @", "the person handling @"]
  ask_back: ["What is assigned to @?", "what's on @'s plate", "List @'s tasks."]
  phrase_back: ["the task assigned to @"]
  check: ["Is # handling @?"]
  near: ["Who raised @?", "When was @ assigned?", "How much work is @?"]
- names: ["due date", "deadline", "due"]
  from: "work"
  to: "date"
  values: ["2025-09-30", "Friday"]
  ask: ["When is @ due?", "when must @ be done", "By when do we have to deliver @?", "@ deadline", "How long have I got to finish @?", "what's the cutoff for @", "When do I hand in @?", "Give the due date of @."]
  ask_back: ["What is due on @?", "what must be done by @", "List deadlines on @."]
  check: ["Is @ due on #?"]
  near: ["When did @ start?", "Who set @'s deadline?", "Why is @ overdue?"]
- names: ["priority", "urgency", "priority level"]
  from: "work"
  to: "concept"
  values: ["high", "P2"]
  ask: ["What priority is @?", "how urgent is @", "How important is @?", "@ priority", "How pressing is @?", "can @ wait or is it critical", "Where does @ rank in the queue?", "Give the urgency of @."]
  phrase: ["the priority of @", "@'s urgency"]
  ask_back: ["Which tasks are @ priority?", "what's ranked @", "List tickets triaged as @."]
  phrase_back: ["the task with priority @"]
  check: ["Is @ # priority?"]
  near: ["Who prioritised @?", "What came prior to @?", "How hard is @?"]
- names: ["budget", "allocated budget", "funds allocated"]
  from: "work"
  to: "number"
  values: ["50000", "$1.2m"]
  ask: ["What's the budget for @?", "how much can we spend on @", "How much money is set aside for @?", "@ budget", "What is @'s spending limit?", "how big is the pot for @", "How much was allocated to @?", "Give the sum earmarked for @."]
  check: ["Is @'s budget #?"]
  near: ["Who approved @'s budget?", "How much has @ earned?", "Who funds @?"]
- names: ["project lead", "project manager", "led by"]
  names_back: ["leads", "manages project"]
  from: "work"
  to: "person"
  values: ["Ana Ruiz", "Ken Ito"]
  ask: ["Who leads @?", "who's in charge of @", "Who is running @?", "@ project manager", "Who heads up @?", "who calls the shots on @", "Who is the PM for @?", "Name the lead on @."]
  phrase: ["the lead of @", "the person in charge of @"]
  ask_back: ["Which projects does @ lead?", "what is @ in charge of", "List initiatives run by @."]
  phrase_back: ["the project led by @"]
  check: ["Does # run @?"]
  near: ["What did @ lead to?", "Who pays for @?", "What is @'s lead time?"]
- names: ["client", "customer", "commissioned by"]
  names_back: ["client of", "commissioned"]
  from: "work"
  to: "organisation"
  values: ["Northwind", "City Council"]
  ask: ["Who is the client for @?", "who are we doing @ for", "Who ordered @?", "@ customer", "Who do we bill for @?", "which account is @ for", "Who hired us for @?", "Name who commissioned @."]
  phrase: ["the client for @", "the company that ordered @"]
  ask_back: ["What are we doing for @?", "which jobs did @ order", "List projects billed to @."]
  phrase_back: ["the project for @"]
  check: ["Is @ being done for #?"]
  near: ["Who works on @?", "What did we bill for @?", "When was @ commissioned?"]
- names: ["blocked by", "waiting on", "blocker"]
  names_back: ["blocks"]
  from: "work"
  to: "work"
  values: ["Ticket 42", "Legal review"]
  ask: ["What is blocking @?", "what's holding up @", "What has to finish before @?", "@ blockers", "Which task is @ stuck behind?", "what's in the way of @", "What is @ waiting on?", "Show what's stalling @."]
  phrase: ["the blocker of @", "the task holding up @"]
  ask_back: ["What does @ block?", "what is @ holding up", "Which tasks are waiting on @?"]
  phrase_back: ["the task blocked by @"]
  check: ["Is # holding up @?"]
  near: ["How long has @ been blocked?", "Who works on @?", "When is @ due?"]
- names: ["estimate", "estimated hours", "effort", "story points"]
  from: "work"
  to: "number"
  values: ["8", "3 days"]
  ask: ["What's the estimate for @?", "how long should @ take", "How much work is @?", "@ story points", "How many days did we plan for @?", "how big a job is @", "How many hours will @ need?", "Give the expected workload of @."]
  check: ["Is @ estimated at #?"]
  near: ["Who estimated @?", "When is @ due?", "How many hours were logged on @?"]
- names: ["reported by", "reporter", "raised by"]
  names_back: ["reported", "raised"]
  from: "work"
  to: "person"
  values: ["Lena Fox", "Raj"]
  ask: ["Who reported @?", "who filed @", "Who opened the ticket @?", "@ reporter", "Who spotted @?", "who logged @", "Who first flagged @?", "Name who raised @."]
  phrase: ["the reporter of @", "the person who filed @"]
  ask_back: ["What did @ report?", "which bugs did @ file", "List tickets opened by @."]
  phrase_back: ["the bug filed by @"]
  check: ["Did # file @?"]
  near: ["Who fixed @?", "When was @ reported?", "Who does @ report to?"]
- names: ["ingredient", "has ingredient", "main ingredient", "made with"]
  names_back: ["ingredient of", "used in"]
  from: "product"
  to: "product"
  values: ["garlic", "chickpeas"]
  ask: ["What goes into @?", "what do i need to cook @", "What's in @?", "@ ingredients", "What is @ made with?", "what should i buy to make @", "Which foods does @ call for?", "List the ingredients of @."]
  phrase: ["the main ingredient of @", "what goes into @"]
  ask_back: ["What can I cook with @?", "which recipes use @", "Find dishes containing @."]
  phrase_back: ["the dish made with @"]
  check: ["Is there # in @?"]
  near: ["What goes with @?", "Who made @?", "How long does @ cook?"]
- names: ["cuisine", "recipe cuisine", "culinary tradition"]
  from: "product"
  to: "concept"
  values: ["Thai", "Mexican"]
  ask: ["What cuisine is @?", "which style of cooking is @", "What food culture is @ from?", "@ cuisine", "What kind of restaurant serves @?", "is @ italian or greek or what", "Whose cookery does @ belong to?", "Name the tradition behind @."]
  phrase: ["the cuisine of @", "the cooking style of @"]
  ask_back: ["Which dishes are @?", "show me @ recipes", "What's typical of @ cooking?"]
  phrase_back: ["the dish from @ cuisine"]
  check: ["Is @ a # dish?"]
  near: ["Who cooked @?", "How do I cook @?", "Is @ spicy?"]
- names: ["cooking time", "cook time", "ready in"]
  from: "product"
  to: "number"
  values: ["45 min", "2 hours"]
  ask: ["How long does @ take to cook?", "how long do i bake @", "How many minutes does @ need?", "@ cook time", "How long should @ simmer?", "what do i set the timer to for @", "How soon is @ ready?", "Tell me how long @ stays in the oven."]
  ask_back: ["What cooks in @?", "which meals take @", "Find recipes ready in @."]
  check: ["Does @ take # to cook?"]
  near: ["How long does @ keep?", "How hot should the oven be for @?", "What time is @ served?"]
- names: ["calories", "kcal", "energy content"]
  from: "product"
  to: "number"
  values: ["320", "95 kcal"]
  ask: ["How many calories are in @?", "how fattening is @", "How much energy does @ give?", "@ kcal", "What's the calorie count of @?", "how many kilojoules in a @", "How calorific is @?", "Give the cals for @."]
  check: ["Does @ have # calories?"]
  near: ["How much protein is in @?", "How much sugar has @?", "How many does @ feed?"]
- names: ["servings", "serves", "yield", "portions"]
  from: "product"
  to: "number"
  values: ["4", "12"]
  ask: ["How many does @ serve?", "how many people will @ feed", "How much does the @ recipe make?", "@ servings", "How many helpings come from @?", "@ is enough for how many", "What's the yield of @?", "Give the number of plates @ makes."]
  check: ["Does @ feed #?"]
  near: ["What is @ served with?", "Who serves @?", "How many eggs go in @?"]
- names: ["allergen", "contains allergen", "allergy warning"]
  from: "product"
  to: "concept"
  values: ["peanuts", "gluten"]
  ask: ["Which allergens are in @?", "what in @ could i react to", "What intolerances rule out @?", "@ allergens", "Does @ have nuts, dairy or the like?", "what should sensitive eaters watch for in @", "What allergy warning is on @?", "List the reaction triggers in @."]
  phrase: ["the allergen in @", "the allergy trigger in @"]
  ask_back: ["Which dishes have @ as an allergen?", "what must i avoid if allergic to @", "List foods with a @ warning."]
  phrase_back: ["the dish with a @ warning"]
  check: ["Is @ unsafe with a # allergy?"]
  near: ["How do I store @?", "How many calories has @?", "Who dislikes @?"]
- names: ["served with", "pairs with", "goes with"]
  from: "product"
  to: "product"
  symmetric: "yes"
  values: ["rice", "Riesling"]
  ask: ["What goes with @?", "what side suits @", "What should accompany @?", "@ pairing", "What do I drink alongside @?", "what's @ served with", "What complements @?", "Suggest an accompaniment for @."]
  phrase: ["the accompaniment to @", "what pairs with @"]
  check: ["Does @ go with #?"]
  near: ["What goes into @?", "When is @ served?", "What can replace @?"]
- names: ["course", "meal type", "meal"]
  from: "product"
  to: "concept"
  values: ["dessert", "breakfast"]
  ask: ["Which course is @?", "is @ a starter or a main", "When in the day do you eat @?", "@ meal type", "Where on the menu does @ go?", "is @ for lunch or dinner", "At which meal is @ eaten?", "Tell me at what point of dinner @ comes."]
  phrase: ["the course of @", "the meal @ is eaten at"]
  ask_back: ["What can I have for @?", "show @ dishes", "Which recipes are for @?"]
  phrase_back: ["the dish eaten for @"]
  check: ["Is @ eaten for #?"]
  near: ["Which course teaches @?", "Who eats @?", "What is @ eaten with?"]
- names: ["taste", "flavour", "tastes"]
  from: "product"
  to: "concept"
  values: ["sour", "smoky"]
  ask: ["What does @ taste like?", "is @ sweet or savoury", "How is @ on the palate?", "@ flavor", "What notes does @ have?", "what's @ like to eat", "What flavour is @?", "Describe @ on the tongue."]
  phrase: ["the taste of @", "@'s flavour"]
  ask_back: ["What tastes @?", "which foods are @", "Find something with a @ flavour."]
  phrase_back: ["the food that tastes @"]
  check: ["Does @ taste #?"]
  near: ["Who tasted @?", "What does @ look like?", "Who likes @?"]
- names: ["breed", "animal breed", "pedigree"]
  from: "creature"
  to: "concept"
  values: ["beagle", "Siamese"]
  ask: ["What breed is @?", "what kind of dog is @", "What sort of cat is @?", "@ breed", "Is @ a lab or a poodle or what?", "which type of horse is @", "What's @'s pedigree?", "Tell me what @ is a cross of."]
  phrase: ["the breed of @", "the kind of dog @ is"]
  ask_back: ["Which pets are a @?", "which of the dogs is a @", "List animals of the @ breed."]
  phrase_back: ["the pet that is a @"]
  check: ["Is @ a # by breed?"]
  near: ["When does @ breed?", "Who bred @?", "What does @ eat?"]
- names: ["species", "animal type", "individual of taxon"]
  from: "creature"
  to: "concept"
  values: ["rabbit", "giant panda"]
  ask: ["What species is @?", "what animal is @", "What kind of creature is @?", "@ species", "Is @ a cat or a dog?", "what sort of pet is @", "Which beast is @?", "Identify @'s species."]
  phrase: ["the species of @", "the kind of animal @ is"]
  ask_back: ["Which pets are of species @?", "which of our animals is a @", "Name every @ we keep."]
  phrase_back: ["the animal that is a @"]
  check: ["Is @'s species #?"]
  near: ["Who owns @?", "Which species does @ hunt?", "How old is @?"]
- names: ["parent taxon", "genus", "taxonomic family", "higher taxon"]
  names_back: ["child taxon", "includes taxon"]
  from: "creature"
  to: "concept"
  values: ["Felidae", "Quercus"]
  ask: ["What family is @ in?", "which group do biologists put @ in", "How is @ classified?", "@ genus", "What sits above @ in the tree of life?", "which clade holds @", "What is @'s parent taxon?", "Give the next rank up from @."]
  phrase: ["the parent taxon of @", "the clade containing @"]
  ask_back: ["Which species are in @?", "what's classified under @", "List the members of genus @."]
  phrase_back: ["the species within @"]
  check: ["Is @ in the family #?"]
  near: ["How does @ raise its family?", "Who classified @?", "Where does @ live?"]
- names: ["scientific name", "taxon name", "Latin name", "binomial"]
  from: "creature"
  to: "text"
  values: ["Vulpes vulpes", "Bellis perennis"]
  ask: ["What's the scientific name of @?", "what do biologists call @", "What is @ known as in taxonomy?", "@ binomial", "How would a botanist label @?", "what's @ formally called in zoology", "Latin name for @?", "Give the Linnaean term for @."]
  ask_back: ["What is @ in plain English?", "which species has the binomial @", "What do lay people call @?"]
  check: ["Is @ scientifically called #?"]
  near: ["Who named @?", "Which scientist studied @?", "What is a baby @ called?"]
- names: ["habitat", "lives in", "native habitat"]
  names_back: ["habitat of", "home to"]
  from: "creature"
  to: "place"
  values: ["wetlands", "rainforest"]
  ask: ["Where does a @ live?", "what environment suits @", "Where does @ grow wild?", "@ habitat", "Where would I see @ in nature?", "what terrain does @ inhabit", "Which biome has @?", "Name the natural home of @."]
  phrase: ["the habitat of @", "where @ lives"]
  ask_back: ["What lives in @?", "which animals inhabit @", "List wildlife of @."]
  phrase_back: ["the animal living in @"]
  check: ["Does @ live in #?"]
  near: ["How long does @ live?", "What habits has @?", "What does @ live on?"]
- names: ["eats", "diet", "feeds on", "preys on"]
  names_back: ["eaten by", "predator"]
  from: "creature"
  to: "creature"
  values: ["krill", "bamboo"]
  ask: ["What does a @ eat?", "what do i give @ for dinner", "What does @ hunt?", "@ diet", "What food does @ live on?", "what's on the menu for a @", "What does @ feed on?", "List the prey of @."]
  phrase: ["the food of @", "what @ hunts"]
  ask_back: ["What eats @?", "which animals hunt @", "Name @'s predators."]
  phrase_back: ["the predator of @"]
  check: ["Does @ eat #?"]
  near: ["How much does @ eat?", "Who feeds @?", "When does @ hunt?"]
- names: ["lifespan", "life expectancy", "lives for"]
  from: "creature"
  to: "number"
  values: ["15 years", "80"]
  ask: ["How long does a @ live?", "how old can @ get", "How many years does @ survive?", "@ lifespan", "At what age does a @ usually die?", "what's the longevity of @", "What's the life expectancy of @?", "Give the typical age reached by @."]
  check: ["Does a @ live for #?"]
  near: ["Where does @ live?", "How long is a @?", "What is @'s wingspan?"]
- names: ["conservation status", "IUCN status", "threat level"]
  from: "creature"
  to: "concept"
  values: ["endangered", "least concern"]
  ask: ["How endangered is @?", "is @ at risk of dying out", "How does the Red List rank @?", "@ iucn status", "How close to extinction is @?", "is @ rare or safe", "What's @'s conservation status?", "Tell me how vulnerable @ is."]
  phrase: ["the conservation status of @", "@'s Red List rank"]
  ask_back: ["Which species are @?", "what's red-listed as @", "List animals with status @."]
  phrase_back: ["the species listed as @"]
  check: ["Is @ listed as #?"]
  near: ["What threatens @?", "Who protects @?", "Is @ dangerous?"]
- names: ["vet", "veterinarian", "registered vet"]
  names_back: ["vet of"]
  from: "creature"
  to: "person"
  values: ["Dr Patel", "Dr Moss"]
  ask: ["Who is @'s vet?", "who treats @", "Which doctor does @ see?", "@ veterinarian", "Who do I call when @ is sick?", "who gives @ its shots", "Who does @'s check-ups?", "Name the vet for @."]
  phrase: ["@'s vet", "the doctor who treats @"]
  ask_back: ["Which pets see @?", "whose vet is @", "List animals treated by @."]
  phrase_back: ["the pet treated by @"]
  check: ["Is # @'s vet?"]
  near: ["When did @ see the vet?", "What was @'s vet bill?", "Who walks @?"]
- names: ["watering", "water needs", "watering frequency"]
  from: "creature"
  to: "text"
  values: ["weekly", "every 3 days"]
  ask: ["How often do I water @?", "how thirsty is @", "When does @ need a drink?", "@ watering", "How moist should I keep @?", "how much irrigation does @ take", "What are @'s water needs?", "Tell me how often to soak @."]
  check: ["Should @ be watered #?"]
  near: ["Who waters @?", "How much sun does @ need?", "How often do I prune @?"]
- names: ["sunlight", "light requirement", "sun exposure"]
  from: "creature"
  to: "concept"
  values: ["full sun", "partial shade"]
  ask: ["How much sun does @ need?", "does @ like shade", "How bright a spot does @ want?", "@ light requirement", "Should @ go by a window or in a dark corner?", "which aspect suits @", "What exposure is best for @?", "Tell me how shady @ can go."]
  phrase: ["the light @ needs", "@'s sun exposure"]
  ask_back: ["What grows in @?", "which plants like @", "List plants for a spot with @."]
  phrase_back: ["the plant that likes @"]
  check: ["Does @ like #?"]
  near: ["How light is @ to carry?", "What soil does @ need?", "How tall does @ grow?"]
- names: ["flowering season", "blooms in", "bloom time"]
  from: "creature"
  to: "date"
  values: ["May", "late summer"]
  ask: ["When does @ bloom?", "when is @ in flower", "Which month does @ blossom?", "@ flowering season", "When do @'s buds open?", "what part of the year is @ out", "When will @ show its petals?", "Give the months @ is in colour."]
  ask_back: ["What blooms in @?", "which plants flower in @", "List blossoms for @."]
  check: ["Does @ flower in #?"]
  near: ["What colour are @'s flowers?", "When do I sow @?", "Why won't @ bloom?"]
- names: ["treats", "medical condition treated", "indication", "prescribed for"]
  names_back: ["treated by", "drug used for treatment"]
  from: "product"
  to: "concept"
  values: ["asthma", "migraine"]
  ask: ["What does @ treat?", "what do people take @ for", "Which illness does @ help with?", "@ indications", "What does @ cure?", "why would a doctor give me @", "What is @ prescribed for?", "List ailments @ relieves."]
  phrase: ["the condition @ treats", "the illness @ is taken for"]
  ask_back: ["What treats @?", "what can i take for @", "Which drugs help with @?"]
  phrase_back: ["the drug for @"]
  check: ["Does @ help with #?"]
  near: ["Who prescribed @?", "What are @'s side effects?", "How much @ do I take?"]
- names: ["symptoms", "has symptom", "signs and symptoms", "presents with"]
  names_back: ["symptom of"]
  from: "concept"
  to: "concept"
  values: ["fever", "rash"]
  ask: ["What are the symptoms of @?", "how do i know i have @", "How does @ show itself?", "@ signs", "What does @ feel like?", "what do patients with @ complain of", "How does @ present?", "List the telltale marks of @."]
  phrase: ["the symptom of @", "the main sign of @"]
  ask_back: ["What is @ a symptom of?", "what might i have if i get @", "Which diseases present with @?"]
  phrase_back: ["the disease marked by @"]
  check: ["Is # a sign of @?"]
  near: ["What causes @?", "How is @ treated?", "How long do @ symptoms last?"]
- names: ["side effect", "adverse effect", "adverse reaction"]
  names_back: ["side effect of"]
  from: "product"
  to: "concept"
  values: ["nausea", "drowsiness"]
  ask: ["What are @'s side effects?", "what can go wrong taking @", "What unwanted things does @ do?", "@ adverse reactions", "How might @ make me feel worse?", "any downsides to taking @", "What harm can @ do to patients?", "List the risks of @."]
  phrase: ["the side effect of @", "the adverse reaction to @"]
  ask_back: ["Which drugs have @ as a side effect?", "which pills can give me @", "What medication brings on @?"]
  phrase_back: ["the drug that brings on @"]
  check: ["Can taking @ give you #?"]
  near: ["How effective is @?", "What does @ treat?", "When does @ take effect?"]
- names: ["dosage", "dose", "recommended dose"]
  from: "product"
  to: "text"
  values: ["500 mg", "two tablets daily"]
  ask: ["How much @ should I take?", "@ dose", "How many mg of @?", "how many @ tablets a day", "What's the dosage of @?", "what amount of @ is given", "What is the recommended dose of @?", "Tell me the usual quantity of @ to swallow."]
  check: ["Is the dose of @ #?"]
  near: ["How much is @?", "Who takes @?", "Who recommended @?"]
- names: ["interacts with", "drug interaction", "significant drug interaction"]
  from: "product"
  to: "product"
  symmetric: "yes"
  values: ["warfarin", "alcohol"]
  ask: ["What does @ interact with?", "what can't i mix with @", "Which medicines clash with @?", "@ interactions", "What should I avoid while on @?", "what's unsafe to combine with @", "Which drugs interfere with @?", "List pills not to take alongside @."]
  phrase: ["the drug that interacts with @", "what clashes with @"]
  check: ["Does @ clash with #?"]
  near: ["What can replace @?", "How does @ act?", "What is in @?"]
- names: ["active ingredient", "active substance", "has active ingredient"]
  names_back: ["active ingredient in"]
  from: "product"
  to: "concept"
  values: ["ibuprofen", "loratadine"]
  ask: ["What's the active ingredient in @?", "which drug is in @", "What compound makes @ work?", "@ active substance", "What is the generic of @?", "what medicine does @ actually contain", "Which molecule does the job in @?", "Name the agent in @."]
  phrase: ["the active ingredient of @", "the drug in @"]
  ask_back: ["Which medicines contain @?", "what brands is @ sold as", "List pills based on @."]
  phrase_back: ["the medicine containing @"]
  check: ["Is # the drug in @?"]
  near: ["How long is @ active?", "What does @ treat?", "Who makes @?"]
- names: ["transmitted by", "transmission", "spread by", "vector"]
  names_back: ["transmits", "spreads"]
  from: "concept"
  to: "concept"
  values: ["mosquitoes", "droplets"]
  ask: ["How does @ spread?", "how do you catch @", "What carries @?", "@ transmission", "How is @ passed on?", "how do people get infected with @", "What is the vector of @?", "Give the route of contagion for @."]
  phrase: ["the vector of @", "what carries @"]
  ask_back: ["What does @ transmit?", "what can you catch from @", "List diseases carried by @."]
  phrase_back: ["the disease spread by @"]
  check: ["Can you catch @ from #?"]
  near: ["Where has @ spread?", "How is @ cured?", "How many have caught @?"]
- names: ["affects organ", "anatomical location", "body part affected"]
  from: "concept"
  to: "concept"
  values: ["liver", "lungs"]
  ask: ["Which organ does @ affect?", "where in the body is @", "What does @ attack?", "@ anatomical site", "Which tissue does @ damage?", "where does @ strike a patient", "What body part does @ involve?", "Name the area harmed by @."]
  phrase: ["the organ @ affects", "the tissue @ attacks"]
  ask_back: ["Which diseases affect the @?", "what attacks the @", "List disorders of the @."]
  phrase_back: ["the disease of the @"]
  check: ["Does @ attack the #?"]
  near: ["How many people does @ affect?", "In which countries is @ common?", "Who treats @?"]
- names: ["medical specialty", "health specialty", "treated by specialty"]
  from: "concept"
  to: "concept"
  values: ["cardiology", "dermatology"]
  ask: ["Which specialty covers @?", "what kind of doctor do i see for @", "Which hospital department handles @?", "@ specialty", "What branch of medicine studies @?", "which clinic deals with @", "Where would a GP refer @?", "Name the medical field for @."]
  phrase: ["the specialty for @", "the field that deals with @"]
  ask_back: ["What does @ deal with?", "which diseases fall under @", "List conditions seen in @."]
  phrase_back: ["the disease handled by @"]
  check: ["Does @ fall under #?"]
  near: ["Which drug treats @?", "Who discovered @?", "What is special about @?"]
- names: ["chemical formula", "formula", "molecular formula"]
  from: "concept"
  to: "text"
  values: ["H2O", "NaCl"]
  ask: ["What's the formula of @?", "how do chemists write @", "Which atoms make up @, and how many?", "@ formula", "What is @ in chemical notation?", "how does @ appear in an equation", "What's the atomic make-up of @?", "Write out @'s molecular formula."]
  ask_back: ["Which compound is @?", "what has the formula @", "Name the substance written @."]
  check: ["Is @'s formula #?"]
  near: ["Who formulated @?", "What is @'s molecular weight?", "How does @ form?"]
- names: ["symbol", "element symbol", "chemical symbol"]
  from: "concept"
  to: "text"
  values: ["Fe", "Na"]
  ask: ["What's the symbol for @?", "which letters stand for @", "How is @ shown on the periodic table?", "@ symbol", "How is the element @ abbreviated?", "what's the shorthand for @", "What sign denotes @?", "Give the two letters for @."]
  ask_back: ["Which element is @?", "what does the symbol @ stand for", "Name the element written @."]
  check: ["Is # the symbol for @?"]
  near: ["What does @ symbolise?", "Which group is @ in?", "Who named @?"]
- names: ["atomic number", "proton number", "element number"]
  from: "concept"
  to: "number"
  values: ["26", "8"]
  ask: ["What's the atomic number of @?", "how many protons does @ have", "What position is @ in the periodic table?", "@ atomic no", "What is Z for @?", "what's the nuclear charge of @", "Which number element is @?", "Give @'s place in the periodic order."]
  ask_back: ["Which element is number @?", "what has @ protons", "Find atomic number @."]
  check: ["Does @ have # protons?"]
  near: ["What is @'s atomic mass?", "How many neutrons has @?", "How many isotopes has @?"]
- names: ["melting point", "melts at", "freezing point"]
  from: "concept"
  to: "number"
  values: ["1538 °C", "273 K"]
  ask: ["When does @ melt?", "how hot before @ turns liquid", "At what temperature does @ freeze?", "@ melting point", "What heat makes @ molten?", "how cold before @ goes solid", "At how many degrees does @ thaw?", "Give the fusion temperature of @."]
  ask_back: ["What melts at @?", "which substance turns liquid at @", "Find what freezes at @."]
  check: ["Does @ melt at #?"]
  near: ["When does @ boil?", "Why does @ melt?", "What dissolves @?"]
- names: ["boiling point", "boils at", "boiling temperature"]
  from: "concept"
  to: "number"
  values: ["100 °C", "78 °C"]
  ask: ["When does @ boil?", "how hot before @ turns to gas", "At what heat does @ vaporise?", "@ boiling point", "At how many degrees does @ become vapour?", "when does @ condense", "What's the boiling temperature of @?", "Give the bp of @."]
  ask_back: ["What boils at @?", "which liquid vaporises at @", "Find what turns to gas at @."]
  check: ["Does @ boil at #?"]
  near: ["When does @ melt?", "How long do I boil @?", "What's the flash point of @?"]
- names: ["density", "specific gravity", "mass density"]
  from: "concept"
  to: "number"
  values: ["7.87 g/cm3", "0.79"]
  ask: ["How dense is @?", "@ density", "What does a litre of @ weigh?", "how many grams per cc is @", "How heavy is @ for its volume?", "what's the specific gravity of @", "How much is a cubic metre of @ in kilos?", "Give @ in kg/m3."]
  check: ["Is @'s density #?"]
  near: ["How hard is @?", "What's @'s molar mass?", "Why is @ so dense?"]
- names: ["discovered by", "discoverer", "discoverer or inventor"]
  names_back: ["discovered", "discoverer of"]
  from: "concept"
  to: "person"
  values: ["Marie Curie", "William Herschel"]
  ask: ["Who discovered @?", "who first found @", "Which scientist identified @?", "@ discoverer", "Who first spotted @?", "who came up with @", "Who is credited with @?", "Name the inventor of @."]
  phrase: ["the discoverer of @", "the person who first found @"]
  ask_back: ["What did @ discover?", "what did @ find first", "List finds credited to @."]
  phrase_back: ["the thing discovered by @"]
  check: ["Did # discover @?"]
  near: ["When was @ discovered?", "Where was @ discovered?", "Who is @ named after?"]
- names: ["discovery date", "discovered in", "time of discovery"]
  from: "concept"
  to: "date"
  values: ["1781", "1898"]
  ask: ["When was @ discovered?", "when was @ first seen", "What year was @ identified?", "@ discovery date", "Since when have we known of @?", "when did scientists find @", "When was @ first isolated?", "Give the year @ was detected."]
  ask_back: ["What was discovered in @?", "what was first seen in @", "List finds from @."]
  check: ["Was @ found in #?"]
  near: ["Who discovered @?", "How was @ discovered?", "When did @ form?"]
- names: ["orbits", "parent astronomical body", "satellite of", "moon of"]
  names_back: ["has satellite", "moons"]
  from: "place"
  to: "place"
  values: ["Jupiter", "the Sun"]
  ask: ["What does @ orbit?", "what does @ go around", "Which planet does @ circle?", "@ parent body", "What does @ revolve about?", "whose moon is @", "Which star does @ belong to?", "Name @'s primary."]
  phrase: ["the body @ orbits", "the planet @ circles"]
  ask_back: ["What orbits @?", "which moons does @ have", "List what circles @."]
  phrase_back: ["the moon of @"]
  check: ["Does @ go around #?"]
  near: ["How long is @'s orbit?", "How fast does @ spin?", "Which probe landed on @?"]
- names: ["orbital period", "year length", "period of revolution"]
  from: "place"
  to: "number"
  values: ["687 days", "11.9 years"]
  ask: ["How long is a year on @?", "how long does @ take to go round", "How many days is one lap for @?", "@ orbital period", "How often does @ circle its star?", "what time does one orbit of @ take", "How often does comet @ return?", "Give the duration of @'s circuit."]
  check: ["Does @ orbit in #?"]
  near: ["How long is a day on @?", "What does @ orbit?", "What year was @ found?"]
- names: ["constellation", "in constellation", "lies in constellation"]
  names_back: ["contains star"]
  from: "place"
  to: "place"
  values: ["Orion", "Lyra"]
  ask: ["Which constellation is @ in?", "where in the sky is @", "What star pattern includes @?", "@ constellation", "Where do I point a telescope for @?", "which sky figure holds @", "In what constellation does @ lie?", "Name the patch of sky with @."]
  phrase: ["the constellation of @", "the star pattern holding @"]
  ask_back: ["Which stars are in @?", "what can i observe in @", "List objects in the constellation @."]
  phrase_back: ["the star in @"]
  check: ["Is @ in #?"]
  near: ["How bright is @?", "How far is @?", "When is @ visible?"]
- names: ["distance from Earth", "distance", "light years away"]
  from: "place"
  to: "number"
  values: ["4.2 ly", "384,400 km"]
  ask: ["How far away is @?", "how many light years to @", "How remote is @?", "@ distance", "How close is @ to us?", "how many parsecs off is @", "How far is @ from Earth?", "Tell me how far we'd travel to reach @."]
  check: ["Is @ # away?"]
  near: ["How far across is @?", "How much light does @ give?", "Is @ like Earth?"]
- names: ["apparent magnitude", "magnitude", "brightness"]
  from: "place"
  to: "number"
  values: ["-1.46", "5.7"]
  ask: ["How bright is @?", "@ magnitude", "How faint does @ look?", "how strongly does @ shine in our sky", "What's the apparent magnitude of @?", "how dim is @", "How brilliant does @ appear?", "Give the visual mag of @."]
  check: ["Is @ magnitude #?"]
  near: ["How big is @?", "Why does @ shine?", "How hot is @?"]
- names: ["diameter", "mean diameter", "equatorial diameter"]
  from: "place"
  to: "number"
  values: ["6779 km", "3474 km"]
  ask: ["What's the diameter of @?", "how far across is @", "How big is the planet @?", "@ diameter", "How many km wide is @?", "how far is it straight through @", "What does @'s disc span?", "Give twice the radius of @."]
  check: ["Is @ # across?"]
  near: ["How far away is @?", "How massive is @?", "How wide is @'s orbit?"]
- names: ["language family", "language group", "branch"]
  from: "concept"
  to: "concept"
  values: ["Romance", "Bantu"]
  ask: ["What family is @ in?", "which group of tongues includes @", "Is @ Germanic, Slavic or what?", "@ language family", "How do linguists classify @?", "what stock does @ belong to", "Which branch is @ on?", "Give the linguistic lineage of @."]
  phrase: ["the family of @", "the group @ belongs to"]
  ask_back: ["Which languages are @?", "what tongues belong to @", "List members of the @ family."]
  phrase_back: ["the language in the @ family"]
  check: ["Is @ a # language?"]
  near: ["How do you say family in @?", "Who speaks @?", "How old is @?"]
- names: ["writing system", "script", "alphabet"]
  from: "concept"
  to: "concept"
  values: ["Cyrillic", "Devanagari"]
  ask: ["What script does @ use?", "how is @ written", "Which letters does @ use?", "@ alphabet", "What characters is @ printed in?", "what must i learn to read @", "What's the writing system of @?", "Name the glyphs used for @."]
  phrase: ["the script of @", "the alphabet @ uses"]
  ask_back: ["Which languages use @?", "what is written in @ letters", "List tongues with the @ script."]
  phrase_back: ["the language written in @"]
  check: ["Is @ written in #?"]
  near: ["Who writes in @?", "How many letters has @?", "When was @ first written?"]
- names: ["number of speakers", "speakers", "native speakers"]
  from: "concept"
  to: "number"
  values: ["5 million", "80000"]
  ask: ["How many people speak @?", "@ speakers", "How many have @ as a mother tongue?", "how big is the @ speaking population", "How many know @?", "how many folks talk @", "What's the speaker count for @?", "Count the users of @."]
  check: ["Do # people speak @?"]
  near: ["Where is @ spoken?", "How do numbers work in @?", "How many words has @?"]
- names: ["spoken in", "indigenous to", "language region"]
  from: "concept"
  to: "place"
  values: ["Wales", "Peru"]
  ask: ["Where is @ spoken?", "where do people talk @", "Which countries use @?", "@ spoken where", "Where would I hear @?", "where would knowing @ help", "What region is @ native to?", "List places that speak @."]
  phrase: ["the place where @ is spoken", "the homeland of @"]
  ask_back: ["What is spoken in @?", "what do locals talk in @", "Which tongues are heard in @?"]
  phrase_back: ["the language spoken in @"]
  check: ["Is @ spoken in #?"]
  near: ["How many speak @?", "When was @ first spoken?", "Where does the word @ come from?"]
- names: ["instance of", "type", "is a", "kind"]
  names_back: ["has instance", "instances"]
  from: "concept"
  to: "concept"
  values: ["lighthouse", "board game"]
  ask: ["What is @?", "what sort of thing is @", "What is @ an example of?", "@ type", "What does @ count as?", "what exactly is @", "What kind of entity is @?", "Classify @."]
  phrase: ["the type of @", "the sort of thing @ is"]
  ask_back: ["Give examples of a @.", "which things are a @", "List every @."]
  phrase_back: ["the thing that is a @"]
  check: ["Is @ a #?"]
  near: ["Where is @?", "What is @ for?", "What does @ have?"]
- names: ["subclass of", "subtype of", "broader", "superclass"]
  names_back: ["has subclass", "narrower"]
  from: "concept"
  to: "concept"
  values: ["furniture", "vehicle"]
  ask: ["What is @ a subclass of?", "what more general class covers @", "Every @ is also a what?", "@ superclass", "What's the umbrella term for @?", "what's one level above @", "What is @ a special case of?", "Give the hypernym of @."]
  phrase: ["the superclass of @", "the wider class of @"]
  ask_back: ["What kinds of @ are there?", "list subtypes of @", "What are the varieties of @?"]
  phrase_back: ["the subclass of @"]
  check: ["Is every @ a kind of #?"]
  near: ["Which class teaches @?", "What is @ part of?", "How broad is @?"]
- names: ["part of", "component of", "belongs to"]
  names_back: ["has part", "consists of"]
  from: "concept"
  to: "concept"
  values: ["bicycle", "Solar System"]
  ask: ["What is @ part of?", "what larger whole includes @", "What is @ a piece of?", "@ component of", "What does @ fit into?", "which assembly contains @", "What is @ a section of?", "Name the whole that @ is in."]
  phrase: ["the whole @ is part of", "the thing that includes @"]
  ask_back: ["What are the parts of @?", "what does @ consist of", "List @'s components."]
  phrase_back: ["the part of @"]
  check: ["Is @ part of #?"]
  near: ["Who took part in @?", "What does @ look like?", "What replaces @?"]
- names: ["named after", "named for", "eponym", "namesake"]
  names_back: ["gave name to"]
  from: "concept"
  to: "person"
  values: ["Nikola Tesla", "Queen Victoria"]
  ask: ["Who is @ named after?", "where does @ get its name", "Whom does the name @ honour?", "@ eponym", "Why is @ called that?", "who is @ called after", "What inspired the title @?", "Give @'s namesake."]
  phrase: ["the eponym of @", "the person @ is named for"]
  ask_back: ["What is named after @?", "what bears @'s name", "List things called after @."]
  phrase_back: ["the thing named after @"]
  check: ["Is @ named for #?"]
  near: ["Who named @?", "What else is @ called?", "When was @ renamed?"]
- names: ["owner", "owned by", "belongs to", "property of"]
  names_back: ["owns", "owner of"]
  from: "product"
  to: "person"
  values: ["Sam Reid", "Aunt Jo"]
  ask: ["Who owns @?", "whose is @", "Who does @ belong to?", "@ owner", "Who holds the title to @?", "whose pet is @", "Who possesses the @?", "Name the proprietor of @."]
  phrase: ["the owner of @", "the person @ belongs to"]
  ask_back: ["What does @ own?", "which things are @'s", "List @'s possessions."]
  phrase_back: ["the thing owned by @"]
  check: ["Does # own @?"]
  near: ["Who made @?", "Who borrowed @?", "What does @ own?"]
- names: ["location", "located in", "stored in", "kept in"]
  names_back: ["location of", "holds"]
  from: "product"
  to: "place"
  values: ["garage", "Shelf B3"]
  ask: ["Where is @?", "where did we put the @", "Which room has @?", "@ location", "Where is @ kept?", "what shelf is @ on", "Where do I go to get @?", "Find the whereabouts of @."]
  phrase: ["the location of @", "the place @ is kept"]
  ask_back: ["What is in @?", "what do we keep in @", "List everything at @."]
  phrase_back: ["the item stored in @"]
  check: ["Is @ in #?"]
  near: ["Where was @ made?", "Who keeps @?", "When was @ moved?"]
- names: ["description", "summary", "abstract", "about"]
  from: "concept"
  to: "text"
  values: ["a small folding knife", "tool for tracking bills"]
  ask: ["Describe @.", "tell me about @", "What's the blurb for @?", "@ summary", "Can you explain @ briefly?", "what's the gist of @", "What is @'s description?", "Give an overview of @."]
  check: ["Is @ described as #?"]
  near: ["Who described @?", "Where is @?", "About how old is @?"]
- names: ["alias", "also known as", "alternative name", "aka"]
  from: "concept"
  to: "text"
  values: ["Big Blue", "vitamin B3"]
  ask: ["What else is @ called?", "@ aka", "What other names does @ go by?", "what's @'s nickname", "How else do people refer to @?", "any aliases for @", "What is @ also known as?", "List other labels for @."]
  ask_back: ["What is also known as @?", "what goes by @", "Which thing is nicknamed @?"]
  check: ["Is @ also called #?"]
  near: ["What is @ known for?", "Who named @?", "What is an alternative to @?"]
- names: ["replaced by", "superseded by", "successor model"]
  names_back: ["replaces", "supersedes"]
  from: "product"
  to: "product"
  values: ["Mark II", "USB-C"]
  ask: ["What replaced @?", "what came after @", "Which model took over from @?", "@ successor", "What made @ obsolete?", "what do i upgrade @ to", "What superseded @?", "Name the next generation of @."]
  phrase: ["the successor to @", "the model that replaced @"]
  ask_back: ["What did @ replace?", "what came before @", "Which model did @ make obsolete?"]
  phrase_back: ["the model replaced by @"]
  check: ["Did # replace @?"]
  near: ["When was @ replaced?", "Who replaced @'s battery?", "How successful was @?"]
- names: ["is used for", "used for", "purpose", "use"]
  names_back: ["done with"]
  from: "product"
  to: "concept"
  values: ["cutting", "storing food"]
  ask: ["What is a @ used for?", "what's @ for", "What do people do with a @?", "@ uses", "Why would I need a @?", "what's the point of a @", "What job does @ do?", "State the function of @."]
  phrase: ["the purpose of @", "what @ is for"]
  ask_back: ["What is used for @?", "what tool helps with @", "What should I grab for @?"]
  phrase_back: ["the thing used for @"]
  check: ["Is a @ used for #?"]
  near: ["Who uses @?", "How often is @ used?", "How much is a used @?"]
- names: ["can", "capable of", "is able to"]
  from: "creature"
  to: "concept"
  values: ["fly", "climb trees"]
  ask: ["What can a @ do?", "what abilities does @ have", "What is @ capable of?", "@ skills", "What does a @ know how to do?", "what tricks does @ manage", "What is a @ good at?", "List things a @ does."]
  phrase: ["the ability of @", "what @ can do"]
  ask_back: ["What can @?", "which creatures are able to @", "Name something that knows how to @."]
  phrase_back: ["the thing that can @"]
  check: ["Can a @ #?"]
  near: ["Where can I find a @?", "What can hurt a @?", "What does @ want?"]
- names: ["is found in", "at location", "found at", "typically found in"]
  from: "concept"
  to: "place"
  values: ["kitchen", "toolbox"]
  ask: ["Where is a @ found?", "where would you usually see a @", "Where do people keep a @?", "@ usual place", "Where should I look for a @?", "where does a @ normally go", "Where might I come across @?", "Name a likely spot for a @."]
  phrase: ["the usual place for @", "where @ is found"]
  ask_back: ["What is found in a @?", "what would you see in a @", "Name things common in a @."]
  phrase_back: ["the thing found in @"]
  check: ["Would you find a @ in a #?"]
  near: ["Who found @?", "When was @ founded?", "What is inside a @?"]
- names: ["has", "has a", "possesses", "features"]
  from: "concept"
  to: "concept"
  values: ["whiskers", "a handle"]
  ask: ["What does a @ have?", "what comes with a @", "What is @ equipped with?", "@ features", "What has a @ got?", "what would i notice on a @", "What does @ possess?", "List what a @ sports."]
  phrase: ["the feature of @", "what @ has"]
  ask_back: ["What has @?", "which things come with @", "Name something equipped with @."]
  phrase_back: ["the thing that has @"]
  check: ["Does a @ have #?"]
  near: ["What has happened to @?", "Where has @ gone?", "What does @ want?"]
- names: ["is made of", "material", "made from", "made of"]
  names_back: ["material of"]
  from: "product"
  to: "concept"
  values: ["oak", "steel"]
  ask: ["What is @ made of?", "what's the @ built from", "Is @ wood, metal or plastic?", "@ material", "What stuff is a @?", "what fabric is @", "What substance forms @?", "Give the composition of @."]
  phrase: ["the material of @", "what @ is made from"]
  ask_back: ["What is made of @?", "what can you build from @", "List things crafted in @."]
  phrase_back: ["the thing made of @"]
  check: ["Is @ made of #?"]
  near: ["Who made @?", "Where is @ made?", "What is @ made for?"]
- names: ["causes", "leads to", "results in", "has effect"]
  names_back: ["caused by", "has cause"]
  from: "concept"
  to: "concept"
  values: ["flooding", "tiredness"]
  ask: ["What does @ cause?", "what happens because of @", "What comes of @?", "@ consequences", "What does @ bring about?", "what can @ trigger", "What does @ lead to?", "List the outcomes of @."]
  phrase: ["the effect of @", "the consequence of @"]
  ask_back: ["What causes @?", "why does @ happen", "What brings on @?"]
  phrase_back: ["the cause of @"]
  check: ["Does @ cause #?"]
  near: ["What causes @?", "What prevents @?", "When does @ happen?"]
- names: ["wants", "desires", "wishes for"]
  names_back: ["wanted by"]
  from: "creature"
  to: "concept"
  values: ["attention", "a warm bed"]
  ask: ["What does a @ want?", "what does @ long for", "What would please a @?", "@ desires", "What does @ crave?", "what is a @ after", "What does @ hope for?", "Name something a @ would love."]
  phrase: ["the desire of @", "what @ wants"]
  ask_back: ["Who wants @?", "who craves @", "Which creatures long for @?"]
  phrase_back: ["the one who wants @"]
  check: ["Does a @ want #?"]
  near: ["Who wants a @?", "What does @ fear?", "What does @ have?"]
- names: ["requires", "has prerequisite", "needs"]
  names_back: ["required for", "prerequisite of"]
  from: "concept"
  to: "concept"
  values: ["a ticket", "patience"]
  ask: ["What does @ require?", "what must i have before @", "What does @ take?", "@ prerequisites", "What is necessary for @?", "what has to come first for @", "What do you need for @?", "List the preconditions of @."]
  phrase: ["the prerequisite of @", "what @ needs"]
  ask_back: ["What requires @?", "what is @ necessary for", "What can't be done without @?"]
  phrase_back: ["the activity that needs @"]
  check: ["Does @ require #?"]
  near: ["What does @ lead to?", "Who needs @?", "What follows @?"]
- names: ["has property", "is", "characteristic", "trait"]
  from: "concept"
  to: "concept"
  values: ["slippery", "fragile"]
  ask: ["What is @ like?", "what qualities does @ have", "Which adjective fits @?", "@ traits", "How would you characterise @?", "what's typical of @", "What properties does @ have?", "List attributes of @."]
  phrase: ["the quality of @", "@'s trait"]
  ask_back: ["What is typically @?", "which things tend to be @", "Name something @."]
  phrase_back: ["the thing that is @"]
  check: ["Is @ usually #?"]
  near: ["Whose property is @?", "Who likes @?", "Where is @?"]
- names: ["opposite of", "antonym", "contrary of"]
  from: "concept"
  to: "concept"
  symmetric: "yes"
  values: ["cold", "victory"]
  ask: ["What's the opposite of @?", "what's the reverse of @", "Which word contrasts with @?", "@ antonym", "What is the flip side of @?", "what lies at the other extreme from @", "What is contrary to @?", "Give the antithesis of @."]
  phrase: ["the opposite of @", "the antonym of @"]
  check: ["Is # the opposite of @?"]
  near: ["Who opposes @?", "What does @ mean?", "What is similar to @?"]
- names: ["reorder level", "reorder point", "minimum stock"]
  from: "product"
  to: "number"
  values: ["20", "150"]
  ask: ["What's the reorder level for @?", "how low can @ get before we buy more", "At what count do we restock @?", "@ min stock", "What threshold triggers an order of @?", "how few @ is too few", "What's the reorder point of @?", "Give the safety buffer for @."]
  check: ["Is @'s reorder level #?"]
  near: ["How many @ are left?", "Who reorders @?", "When was @ last ordered?"]
- names: ["battery life", "battery runtime", "lasts on a charge"]
  from: "product"
  to: "number"
  values: ["10 hours", "3 days"]
  ask: ["What's @'s battery life?", "how long does @ go unplugged", "How many hours before @ goes flat?", "@ battery runtime", "How long can I use @ off the mains?", "how soon does @ run out of juice", "How long does @ last on a charge?", "Give @'s cordless endurance."]
  check: ["Does @'s battery last #?"]
  near: ["Who makes @'s battery?", "How long does @ take to charge?", "How long is @'s warranty?"]
- names: ["port", "listens on port", "port number"]
  from: "product"
  to: "number"
  values: ["443", "8080"]
  ask: ["Which port does @ use?", "what does @ listen on", "What goes after the colon to reach @?", "@ port", "What do I open in the firewall for @?", "which tcp number is @ bound to", "Where does @ accept connections?", "Give @'s port number."]
  check: ["Does @ listen on #?"]
  near: ["Who ported @?", "What is @'s IP?", "Is @ portable?"]
- names: ["oven temperature", "bake at", "cooking temperature"]
  from: "product"
  to: "number"
  values: ["180 °C", "gas mark 5"]
  ask: ["How hot should it be to roast @?", "what do i preheat to for @", "Which gas mark for @?", "@ oven temp", "At how many degrees does @ cook?", "what heat does @ need", "What do I bake @ at?", "Give the oven temperature for @."]
  check: ["Do I bake @ at #?"]
  near: ["How long does @ bake?", "How spicy is @?", "At what temperature is @ stored?"]
- names: ["gestation period", "pregnancy length", "gestation"]
  from: "creature"
  to: "number"
  values: ["63 days", "22 months"]
  ask: ["How long is a @ pregnant?", "@ gestation", "How long does a @ carry its young?", "how many months until a @ gives birth", "What's the gestation period of @?", "how long is a baby @ in the womb", "How many weeks is a @ expecting?", "Give the time from mating to birth for @."]
  check: ["Is a @ pregnant for #?"]
  near: ["How many young does a @ have?", "How long does a @ live?", "When does @ mate?"]
