# Model-written questions for each relation. @ is the entity named, and # a claimed answer.
- names: ["capital", "capital city", "has capital", "seat of government"]
  names_back: ["capital of", "is the capital of"]
  from: "place"
  to: "place"
  values: ["Lima", "Oslo"]
  ask: ["What is the capital of @?", "@ capital city", "whats @'s capital", "Where is @ governed from?", "Which city is @ run from?", "Name the administrative centre of @.", "Where do the ministries of @ sit?", "Which town is the political centre of @?"]
  phrase: ["the capital of @", "@'s seat of government"]
  ask_back: ["What is @ the capital of?", "Which country is governed from @?", "whose capital is @"]
  phrase_back: ["the country whose capital is @"]
  check: ["Is # the capital of @?"]
  near: ["Why did @ move its capital?", "What is the capital gains tax in @?", "What is the biggest city in @?"]
- names: ["country", "in country", "nation", "located in country"]
  from: "place"
  to: "place"
  values: ["Kenya", "Portugal"]
  ask: ["Which country is @ in?", "@ country", "What nation is @ found in?", "Which sovereign state does @ belong to?", "whose territory is @ on", "Is @ French or Belgian?", "Whose flag flies over @?", "Whose visa would I need to see @?"]
  phrase: ["the country @ is in", "the nation @ belongs to"]
  ask_back: ["Which places are in @?", "list the towns of @", "What lies within the borders of @?"]
  phrase_back: ["the place in @"]
  check: ["Is @ in #?"]
  near: ["Is there a country club in @?", "How old is @?", "Which countries send tourists to @?"]
- names: ["continent", "on continent", "world region"]
  from: "place"
  to: "place"
  values: ["Africa", "South America"]
  ask: ["Which continent is @ on?", "@ continent", "What region of the world is @ in?", "Is @ in Asia or Europe?", "On which landmass does @ lie?", "what part of the globe is @ in", "Where on Earth is @, broadly?", "Name the major landmass containing @."]
  phrase: ["the continent of @", "the landmass @ lies on"]
  ask_back: ["Which countries are in @?", "name the nations of @", "What states make up @?"]
  phrase_back: ["the country in @"]
  check: ["Is @ on the continent of #?"]
  near: ["Is @ the richest on its continent?", "How big is @?", "What is @ next to?"]
- names: ["located in the administrative territorial entity", "state", "province", "county", "contained by"]
  names_back: ["contains administrative territorial entity", "subdivisions"]
  from: "place"
  to: "place"
  values: ["Ontario", "Kent"]
  ask: ["What state is @ in?", "which county is @ in", "@ province", "Which region does @ fall under?", "What district does @ belong to?", "Which local authority covers @?", "Name the prefecture @ lies in.", "What larger area is @ part of?"]
  phrase: ["the province @ is in", "@'s county"]
  ask_back: ["Which municipalities are in @?", "What is @ divided into?", "list the districts of @"]
  phrase_back: ["the district within @"]
  check: ["Does @ fall under #?"]
  near: ["What state are the roads of @ in?", "When is the county fair in @?", "Who runs @?"]
- names: ["population", "inhabitants", "population total", "number of residents"]
  from: "place"
  to: "number"
  values: ["48200", "3100000"]
  ask: ["What is the population of @?", "@ population", "How many inhabitants has @?", "How many people live in @?", "how many folks call @ home", "What did the census count in @?", "Give me the headcount for @.", "How populous is @?"]
  check: ["Do # people live in @?"]
  near: ["Why is the population of @ falling?", "How many people visit @?", "Who lives in @?"]
- names: ["area", "total area", "surface area", "area km2"]
  from: "place"
  to: "number"
  values: ["312 km2", "45000"]
  ask: ["What is the area of @?", "@ surface area", "How big is @?", "How many square miles is @?", "how much land does @ cover", "Give the size of @ in hectares.", "How large is @?", "How many acres does @ take up?"]
  check: ["Does @ cover #?"]
  near: ["Which area of @ is safest?", "What is the area code for @?", "How much does land cost in @?"]
- names: ["currency", "official currency", "uses currency", "legal tender"]
  from: "place"
  to: "concept"
  values: ["euro", "yen"]
  ask: ["What is the currency of @?", "@ currency", "What is legal tender in @?", "What money do they use in @?", "what do you pay with in @", "Which banknotes circulate in @?", "What cash should I take to @?", "Name the monetary unit of @."]
  phrase: ["the currency of @", "the money used in @"]
  ask_back: ["Which countries use @?", "Where can I pay in @?", "who has @ as currency"]
  phrase_back: ["the country that uses @"]
  check: ["Can I pay in # in @?"]
  near: ["Where can I exchange currency in @?", "How much money do I need for @?", "Who prints the money of @?"]
- names: ["official language", "languages spoken", "national language"]
  from: "place"
  to: "concept"
  values: ["Swahili", "Dutch"]
  ask: ["What is the official language of @?", "@ languages", "What do they speak in @?", "what do people talk in @", "Which tongue is used in @?", "What should I learn to talk to locals in @?", "In what tongue are the laws of @ written?", "Tell me what the locals of @ speak."]
  phrase: ["the language of @", "the tongue spoken in @"]
  ask_back: ["Where is @ spoken?", "Which countries speak @?", "where is @ official"]
  phrase_back: ["the country that speaks @"]
  check: ["Do they speak # in @?"]
  near: ["Are there language schools in @?", "Who speaks for @?", "What is the official website of @?"]
- names: ["shares border with", "borders", "neighbours", "adjacent to"]
  from: "place"
  to: "place"
  values: ["Chile", "Laos"]
  symmetric: "yes"
  ask: ["What borders @?", "@ neighbours", "Who shares a border with @?", "Which countries are next to @?", "what touches @", "Which states surround @?", "What lies across the frontier from @?", "List the lands adjoining @."]
  phrase: ["the neighbour of @", "the country next to @"]
  check: ["Does @ border #?"]
  near: ["How long is the border of @?", "When did @ close its borders?", "Who trades with @?"]
- names: ["twinned administrative body", "sister city", "twin town", "twinned with"]
  from: "place"
  to: "place"
  values: ["Lyon", "Kobe"]
  symmetric: "yes"
  ask: ["What is @ twinned with?", "@ sister cities", "Which is @'s twin town?", "Which municipality is partnered with @?", "who is @ paired with abroad", "What places have a friendship pact with @?", "Name @'s partner communities.", "Where does @ have a civic partnership?"]
  phrase: ["the sister city of @", "@'s twin town"]
  check: ["Is @ twinned with #?"]
  near: ["When did @ start twinning?", "Which town is closest to @?", "Which city resembles @?"]
- names: ["head of state", "president", "monarch", "sovereign"]
  names_back: ["head of state of", "reigns over"]
  from: "place"
  to: "person"
  values: ["Mary Robinson", "Harald V"]
  ask: ["Who is head of state of @?", "@ president", "Who is the monarch of @?", "Who reigns in @?", "who's king of @", "Who sits on the throne of @?", "Name the queen of @.", "Who holds the highest office in @?"]
  phrase: ["the president of @", "@'s monarch"]
  ask_back: ["Which country does @ reign over?", "What is @ president of?", "where is @ king"]
  phrase_back: ["the country @ reigns over"]
  check: ["Is # the president of @?"]
  near: ["How is the president of @ chosen?", "Where is the royal palace of @?", "Which president visited @?"]
- names: ["mayor", "head of government", "leader name", "governed by"]
  names_back: ["mayor of", "governs"]
  from: "place"
  to: "person"
  values: ["Ana Ruiz", "Tom Okafor"]
  ask: ["Who is the mayor of @?", "@ head of government", "Who governs @?", "who runs @", "Who is in charge at @ city hall?", "Who is prime minister of @?", "Name the top elected official in @.", "Who leads the council of @?"]
  phrase: ["the mayor of @", "the person who runs @"]
  ask_back: ["Where is @ mayor?", "Which city does @ run?", "what does @ govern"]
  phrase_back: ["the city run by @"]
  check: ["Is # mayor of @?"]
  near: ["What does the mayor of @ earn?", "When is the next election in @?", "Who ran for mayor of @ and lost?"]
- names: ["form of government", "government type", "political system"]
  from: "place"
  to: "concept"
  values: ["federal republic", "constitutional monarchy"]
  ask: ["What form of government has @?", "@ political system", "How is @ ruled?", "Is @ a republic or a monarchy?", "what kind of regime is @", "How is power organised in @?", "Describe the constitutional setup of @.", "What sort of state is @?"]
  phrase: ["the political system of @", "@'s kind of regime"]
  ask_back: ["Which countries are a @?", "where is there a @", "Which states are run as a @?"]
  phrase_back: ["the state run as a @"]
  check: ["Is @ a #?"]
  near: ["When did @ form a government?", "Who rules @?", "How popular is the government of @?"]
- names: ["anthem", "national anthem", "official song"]
  names_back: ["anthem of"]
  from: "place"
  to: "work"
  values: ["La Marseillaise", "O Canada"]
  ask: ["What is the anthem of @?", "@ national anthem", "What is the official song of @?", "What plays when @ wins gold?", "what do they sing before @'s matches", "Name the patriotic hymn of @.", "Which tune represents @?", "What is sung at state ceremonies in @?"]
  phrase: ["the anthem of @", "@'s national hymn"]
  ask_back: ["Whose anthem is @?", "Which country sings @?", "what nation does @ represent"]
  phrase_back: ["the country whose anthem is @"]
  check: ["Is # the anthem of @?"]
  near: ["When did @ adopt its anthem?", "Which song tops the charts in @?", "What is the national dish of @?"]
- names: ["time zone", "timezone", "utc offset"]
  from: "place"
  to: "concept"
  values: ["UTC+2", "Pacific Time"]
  ask: ["What time zone is @ in?", "@ timezone", "What is @'s UTC offset?", "How far ahead of GMT is @?", "what do I set my watch to in @", "How many hours behind Greenwich is @?", "Is @ on Eastern or Central?", "Tell me which clock @ follows."]
  phrase: ["the time zone of @", "@'s UTC offset"]
  ask_back: ["Which places are on @?", "who sets their clocks to @", "Where is @ observed?"]
  phrase_back: ["the place that observes @"]
  check: ["Is @ on #?"]
  near: ["What is the best time to see @?", "Which climate zone is @ in?", "How many hours is the flight to @?"]
- names: ["calling code", "dialling code", "area code", "phone prefix"]
  from: "place"
  to: "text"
  values: ["+44", "0161"]
  ask: ["What is the calling code for @?", "@ area code", "What's the phone prefix of @?", "What do I dial to reach @?", "what do numbers in @ start with", "Which digits go first when ringing @?", "How do I ring @ from abroad?", "Give me the digits to dial for @."]
  ask_back: ["Which country has the code @?", "where is a call from @ coming from", "Whose prefix is @?"]
  check: ["Do I dial # for @?"]
  near: ["How much is calling @?", "What is the postcode of @?", "What is the emergency number in @?"]
- names: ["postal code", "postcode", "zip", "zip code"]
  from: "place"
  to: "text"
  values: ["90210", "LS1 4AP"]
  ask: ["What is the postcode of @?", "@ zip", "what's the postal code for @", "Which digits go on mail to @?", "What goes after the town on a letter to @?", "Give me the mailing district number of @.", "What PIN do I put on a parcel to @?", "Which mail sorting number covers @?"]
  ask_back: ["Which place has postcode @?", "where is zip @", "What town does @ cover?"]
  check: ["Is # the postcode of @?"]
  near: ["Where is the post office in @?", "What is the dialling code of @?", "How long does mail to @ take?"]
- names: ["elevation", "altitude", "elevation above sea level"]
  from: "place"
  to: "number"
  values: ["2240 m", "35"]
  ask: ["What is the elevation of @?", "@ altitude", "How far above sea level is @?", "How high up is @?", "how many metres up is @", "How high is the summit of @?", "At what height does @ sit?", "Tell me how high @ lies."]
  check: ["Is @ at an altitude of #?"]
  near: ["Will I get altitude sickness at @?", "How far is @ from the sea?", "How high are rents in @?"]
- names: ["coordinates", "coordinate location", "lat long", "geo"]
  from: "place"
  to: "text"
  values: ["48.85, 2.35", "33.9S 18.4E"]
  ask: ["What are the coordinates of @?", "@ lat long", "Give me the GPS position of @.", "Where exactly on the globe is @?", "what latitude and longitude is @ at", "Where do I drop the map pin for @?", "At what degrees north and east is @?", "What is the grid reference of @?"]
  check: ["Is @ at #?"]
  near: ["Who coordinates events at @?", "Where can I buy a map of @?", "How far away is @?"]
- names: ["demonym", "people called", "name for residents"]
  from: "place"
  to: "text"
  values: ["Mancunian", "Dane"]
  ask: ["What is the demonym of @?", "@ demonym", "What are people from @ called?", "What do you call a native of @?", "word for someone from @", "How do I refer to @ locals?", "What term describes an inhabitant of @?", "Someone from @ is a what?"]
  check: ["Is someone from @ a #?"]
  near: ["What was @ once called?", "Which famous people come from @?", "How many residents has @?"]
- names: ["GDP", "gross domestic product", "nominal GDP"]
  from: "place"
  to: "number"
  values: ["$410 billion", "2.1 trillion"]
  ask: ["What is the GDP of @?", "@ gross domestic product", "what's @'s nominal GDP", "How big is the economy of @?", "How much does @ produce in a year?", "Give the economic output of @.", "What is @'s economy worth?", "how large is @ economically"]
  check: ["Is the GDP of @ #?"]
  near: ["What is the main product of @?", "Why did @'s economy shrink?", "How much debt has @?"]
- names: ["climate", "climate type", "Koppen classification"]
  from: "place"
  to: "concept"
  values: ["Mediterranean", "subarctic"]
  ask: ["What climate has @?", "@ Koppen classification", "Describe the climate of @.", "What is the weather usually like in @?", "is @ tropical or temperate", "What sort of seasons does @ get?", "Is @ generally arid or humid?", "What weather pattern prevails in @?"]
  phrase: ["the climate of @", "@'s typical weather"]
  ask_back: ["Which places have a @ climate?", "where is the weather @", "Which regions count as @?"]
  phrase_back: ["the place with a @ climate"]
  check: ["Is the climate of @ #?"]
  near: ["Will it rain in @ tomorrow?", "What is @'s climate policy?", "When was the worst storm in @?"]
- names: ["highest point", "highest peak", "tallest mountain"]
  names_back: ["highest point of"]
  from: "place"
  to: "place"
  values: ["Ben Nevis", "Aconcagua"]
  ask: ["What is the highest point of @?", "@ tallest mountain", "Which peak is highest in @?", "What is the top summit in @?", "biggest hill in @", "Where is the roof of @?", "Name the loftiest spot in @.", "What do I climb to stand on top of @?"]
  phrase: ["the highest point of @", "@'s top summit"]
  ask_back: ["What is @ the highest point of?", "Which country tops out at @?", "where is @ the tallest peak"]
  phrase_back: ["the region whose top summit is @"]
  check: ["Is # the highest point in @?"]
  near: ["What is the lowest point of @?", "What is the tallest building in @?", "How many mountains has @?"]
- names: ["largest city", "biggest city", "most populous city"]
  names_back: ["largest city of"]
  from: "place"
  to: "place"
  values: ["Sydney", "Lagos"]
  ask: ["What is the largest city in @?", "@ biggest city", "Which city in @ is most populous?", "What is the main metropolis of @?", "which town in @ has more people than any other", "Name the top urban centre of @.", "Which settlement in @ ranks first by size?", "What is @'s number one town by residents?"]
  phrase: ["the largest city in @", "@'s main metropolis"]
  ask_back: ["What is @ the largest city of?", "Where is @ the biggest town?", "whose main metropolis is @"]
  phrase_back: ["the country whose largest city is @"]
  check: ["Is # the biggest city in @?"]
  near: ["What is the oldest city in @?", "What is the largest lake in @?", "How many cities has @?"]
- names: ["named after", "named for", "eponym", "namesake"]
  names_back: ["gave name to"]
  from: "place"
  to: "person"
  values: ["Queen Victoria", "Simon Bolivar"]
  ask: ["Who is @ named after?", "@ namesake", "Who was @ named for?", "Who does @ honour?", "who is @ called after", "Whom does the title of @ commemorate?", "In whose memory was @ christened?", "Tell me who @ pays tribute to."]
  phrase: ["the namesake of @", "the person @ is named after"]
  ask_back: ["What is named after @?", "Which places bear @'s name?", "what's called after @"]
  phrase_back: ["the place named after @"]
  check: ["Is @ named after #?"]
  near: ["When was @ renamed?", "Who named @?", "What is @'s nickname?"]
- names: ["founded", "inception", "date established", "founding year"]
  from: "place"
  to: "date"
  values: ["1788", "1325"]
  ask: ["When was @ founded?", "@ founding year", "When was @ established?", "How old is @?", "since when has @ existed", "When was @ first settled?", "How far back does @ go?", "Tell me when @ came into being."]
  ask_back: ["Which towns were founded in @?", "what dates from @", "What was established in @?"]
  check: ["Was @ founded in #?"]
  near: ["Who founded @?", "Why was @ established?", "When was @ destroyed?"]
- names: ["mouth", "mouth of the watercourse", "flows into", "empties into"]
  names_back: ["inflow", "fed by"]
  from: "place"
  to: "place"
  values: ["North Sea", "Lake Chad"]
  ask: ["Where is the mouth of @?", "What does @ flow into?", "@ river mouth", "Where does @ end?", "which sea does @ reach", "Where does @ discharge?", "Name the body of water @ drains to.", "Where does the water of @ end up?"]
  phrase: ["the mouth of @", "the sea @ drains to"]
  ask_back: ["Which rivers flow into @?", "What feeds @?", "what empties into @"]
  phrase_back: ["the river that flows into @"]
  check: ["Does @ flow into #?"]
  near: ["How wide is the mouth of @?", "Where does @ rise?", "How fast does @ flow?"]
- names: ["source", "origin of the watercourse", "rises in", "headwaters"]
  names_back: ["source of"]
  from: "place"
  to: "place"
  values: ["Black Forest", "Lake Itasca"]
  ask: ["Where is the source of @?", "@ headwaters", "Where does @ rise?", "Where does @ start?", "where does the river @ begin", "From where does @ spring?", "Where does @'s water come from?", "Name the starting point of @."]
  phrase: ["the source of @", "the place where @ begins"]
  ask_back: ["Which river rises in @?", "what starts at @", "What is @ the source of?"]
  phrase_back: ["the river that rises in @"]
  check: ["Does @ rise in #?"]
  near: ["Why is @ rising?", "Where does @ end?", "What is the source of pollution in @?"]
- names: ["length", "length km", "total length"]
  from: "place"
  to: "number"
  values: ["346 km", "1200"]
  ask: ["What is the length of @?", "@ length", "How long is @?", "How many miles does @ run?", "how far does @ stretch", "How far is @ end to end?", "Give the distance @ covers.", "For how many kilometres does @ go on?"]
  check: ["Is @ # long?"]
  near: ["How wide is @?", "How long has @ been there?", "How far is @ from here?"]
- names: ["depth", "maximum depth", "max depth m"]
  from: "place"
  to: "number"
  values: ["230 m", "14"]
  ask: ["What is the depth of @?", "@ max depth", "How deep is @?", "How far down does @ go?", "how many metres to the bottom of @", "How deep does @ get?", "Tell me how far below the surface @'s bed lies.", "How many fathoms is @?"]
  check: ["Is @ # deep?"]
  near: ["What lives deep in @?", "How cold is @?", "What is the maximum width of @?"]
- names: ["flows through", "passes through", "runs through", "basin country"]
  names_back: ["traversed by"]
  from: "place"
  to: "place"
  values: ["Vienna", "Sudan"]
  ask: ["What does @ flow through?", "Which cities does @ pass through?", "@ runs through where", "Which towns lie along @?", "what countries are on the course of @", "Name the places on the banks of @.", "Which regions does @ traverse?", "What cities sit on @?"]
  phrase: ["the city @ flows through", "the town on the banks of @"]
  ask_back: ["Which river runs through @?", "what river is @ on", "On whose banks does @ stand?"]
  phrase_back: ["the river through @"]
  check: ["Does @ pass through #?"]
  near: ["How much water flows in @?", "Who runs cruises on @?", "When did @ flood?"]
- names: ["mountain range", "range", "part of range"]
  names_back: ["has peak"]
  from: "place"
  to: "place"
  values: ["Andes", "Alps"]
  ask: ["Which range is @ in?", "@ mountain range", "What mountains is @ part of?", "Which massif does @ belong to?", "what chain is @ in", "Is @ in the Alps or the Pyrenees?", "Name the chain of peaks that includes @.", "Among which hills does @ stand?"]
  phrase: ["the range @ is in", "@'s massif"]
  ask_back: ["Which peaks are in @?", "list the summits of @", "What mountains make up @?"]
  phrase_back: ["the peak in @"]
  check: ["Is @ part of #?"]
  near: ["What is the temperature range on @?", "Who first climbed @?", "How high is @?"]
- names: ["architect", "designed by", "architectural firm"]
  names_back: ["architect of", "designed"]
  from: "place"
  to: "person"
  values: ["Zaha Hadid", "Antoni Gaudi"]
  ask: ["Who is the architect of @?", "Who designed @?", "@ architect", "Who drew up the plans for @?", "whose building design is @", "Who made the blueprints of @?", "Name the mind behind the look of @.", "Who planned @?"]
  phrase: ["the architect of @", "the person who designed @"]
  ask_back: ["What did @ design?", "buildings by @", "Which structures did @ plan?"]
  phrase_back: ["the building designed by @"]
  check: ["Did # design @?"]
  near: ["When was @ designed?", "Who paid for @?", "Which architect criticised @?"]
- names: ["architectural style", "style", "built in style"]
  from: "place"
  to: "concept"
  values: ["Gothic", "Art Deco"]
  ask: ["What style is @?", "@ architectural style", "In what style was @ built?", "Is @ Gothic or Baroque?", "what kind of architecture is @", "Which design school does @ follow?", "Name the design tradition of @.", "What period look has @?"]
  phrase: ["the style of @", "@'s kind of architecture"]
  ask_back: ["Which buildings are @?", "examples of @ architecture", "What was built in the @ style?"]
  phrase_back: ["the building in the @ style"]
  check: ["Is @ built in the # style?"]
  near: ["Who built @?", "Why was @'s style controversial?", "What is @ built of?"]
- names: ["height", "structural height", "height m"]
  from: "place"
  to: "number"
  values: ["324 m", "88"]
  ask: ["What is the height of @?", "@ height", "How tall is @?", "How high does @ rise?", "how many feet to the top of @", "How far is it from the base to the tip of @?", "Tell me how tall @ stands.", "How high is the roof of @?"]
  check: ["Is @ # tall?"]
  near: ["Is there a height limit for visitors to @?", "How wide is @?", "How long is the climb up @?"]
- names: ["floors", "floor count", "floors above ground", "storeys"]
  from: "place"
  to: "number"
  values: ["42", "7"]
  ask: ["How many floors has @?", "@ floor count", "how many storeys is @", "How many levels are there in @?", "How many stories tall is @?", "Count the levels of @.", "What is the top level number in @?", "number of stories in @"]
  check: ["Does @ have # floors?"]
  near: ["Which floor is the cafe on in @?", "What is the floor area of @?", "How many lifts has @?"]
- names: ["completed", "year built", "completion date", "construction finished"]
  from: "place"
  to: "date"
  values: ["1931", "1889"]
  ask: ["When was @ completed?", "@ year built", "When was @ built?", "When did @ go up?", "how old is the @ building", "When did work on @ end?", "When did they put up @?", "Tell me when @ was erected."]
  ask_back: ["What was built in @?", "which buildings went up in @", "What was finished in @?"]
  check: ["Was @ built in #?"]
  near: ["Who completed @?", "Why was @ built?", "When was @ renovated?"]
- names: ["main building contractor", "builder", "built by", "constructed by"]
  names_back: ["built", "contractor for"]
  from: "place"
  to: "organisation"
  values: ["Skanska", "Arup Build"]
  ask: ["Who built @?", "@ contractor", "Who constructed @?", "Which firm put up @?", "who erected @", "Whose crews did the work on @?", "Name the company that raised @.", "Who won the tender to make @?"]
  phrase: ["the builder of @", "the firm that put up @"]
  ask_back: ["What did @ build?", "projects constructed by @", "Which towers did @ put up?"]
  phrase_back: ["the structure built by @"]
  check: ["Did # build @?"]
  near: ["When was @ built?", "What did building @ cost?", "Who cleans @?"]
- names: ["date of official opening", "opened", "opening date", "inaugurated"]
  from: "place"
  to: "date"
  values: ["1973", "4 May 2004"]
  ask: ["When did @ open?", "@ opening date", "When was @ inaugurated?", "When did @ first welcome the public?", "when was the ribbon cut at @", "Since what year has @ been in service?", "Give the year @ began operating.", "When did @ get its first visitors?"]
  check: ["Did @ open in #?"]
  near: ["What time does @ open on Monday?", "Who opened @?", "When did @ shut for good?"]
- names: ["demolished", "date demolished", "demolition date", "destroyed"]
  from: "place"
  to: "date"
  values: ["1963", "1989"]
  ask: ["When was @ demolished?", "@ demolition date", "When was @ destroyed?", "When was @ torn down?", "what year did they knock @ down", "Until when did @ stand?", "Tell me when @ was razed.", "When was @ pulled down?"]
  check: ["Was @ torn down in #?"]
  near: ["Why was @ demolished?", "Who destroyed @?", "What replaced @?"]
- names: ["heritage designation", "listed status", "protection status"]
  from: "place"
  to: "concept"
  values: ["Grade I listed", "World Heritage Site"]
  ask: ["What heritage designation has @?", "@ listed status", "What protection does @ have?", "How is @ classed as a monument?", "what grade is @", "Which historic register is @ on?", "Name the conservation category of @.", "How is @ legally safeguarded?"]
  phrase: ["the heritage status of @", "@'s conservation category"]
  ask_back: ["Which sites are @?", "list every @", "What has been designated @?"]
  phrase_back: ["the site designated @"]
  check: ["Is @ designated #?"]
  near: ["When was @ listed?", "Who guards @?", "Is @ listed for sale?"]
- names: ["capacity", "seating capacity", "seats", "maximum capacity"]
  from: "place"
  to: "number"
  values: ["60000", "450"]
  ask: ["What is the capacity of @?", "@ seats", "How many seats has @?", "How many people does @ hold?", "how many fit in @", "How big a crowd can @ take?", "How many spectators fill @?", "Tell me how many guests @ accommodates."]
  check: ["Does @ hold # people?"]
  near: ["Which seats are best at @?", "How many people work at @?", "How much is a seat at @?"]
- names: ["occupant", "tenant", "home team", "houses"]
  names_back: ["home venue", "plays at"]
  from: "place"
  to: "organisation"
  values: ["Ajax", "City Orchestra"]
  ask: ["Who is the tenant of @?", "@ home team", "Who occupies @?", "Who plays at @?", "which club is based at @", "Whose ground is @?", "Name the resident company at @.", "Who uses @ as their base?"]
  phrase: ["the tenant of @", "the club based at @"]
  ask_back: ["Where does @ play?", "What is @'s home ground?", "which building does @ occupy"]
  phrase_back: ["the home ground of @"]
  check: ["Is # based at @?"]
  near: ["What rent do tenants pay at @?", "Who owns @?", "Who won last night at @?"]
- names: ["operator", "operated by", "managed by", "run by"]
  names_back: ["operates", "manages"]
  from: "place"
  to: "organisation"
  values: ["Deutsche Bahn", "National Trust"]
  ask: ["Who operates @?", "@ operator", "Who runs @?", "Which company looks after @?", "who handles @ day to day", "Which body is responsible for @?", "Name the firm in charge of @.", "Who holds the franchise for @?"]
  phrase: ["the operator of @", "the company that runs @"]
  ask_back: ["What does @ operate?", "which lines does @ run", "What sites does @ look after?"]
  phrase_back: ["the site run by @"]
  check: ["Does # run @?"]
  near: ["How often does @ run?", "What does operating @ cost?", "Who built @?"]
- names: ["crosses", "spans", "bridge over"]
  names_back: ["crossed by"]
  from: "place"
  to: "place"
  values: ["Thames", "Bosphorus"]
  ask: ["What does @ cross?", "Which river does @ span?", "@ bridge over what", "What is underneath @?", "what water flows below @", "What does @ take you across?", "Name the river beneath @.", "Which strait lies under @?"]
  phrase: ["the river @ crosses", "the water under @"]
  ask_back: ["Which bridges cross @?", "what spans @", "How can I get over @?"]
  phrase_back: ["the bridge over @"]
  check: ["Does @ cross #?"]
  near: ["How many cars cross @?", "How long is the span of @?", "Is there a toll on @?"]
- names: ["IATA code", "airport code", "station code"]
  from: "place"
  to: "text"
  values: ["LHR", "NRT"]
  ask: ["What is the IATA code of @?", "@ airport code", "what's the station code for @", "Which three letters stand for @?", "What goes on bag tags for @?", "How is @ abbreviated on tickets?", "Give the short identifier of @.", "How does @ appear on a boarding pass?"]
  ask_back: ["Which airport is @?", "what does the code @ stand for", "Where is @ on my ticket?"]
  check: ["Is # the code for @?"]
  near: ["What is the wifi code at @?", "Which airlines use @?", "What is the postcode of @?"]
- names: ["place served by transport hub", "city served", "serves"]
  names_back: ["served by airport"]
  from: "place"
  to: "place"
  values: ["Milan", "Osaka"]
  ask: ["Which city does @ serve?", "@ city served", "What place is served by @?", "Which town is @ the airport for?", "where am I visiting if I land at @", "What is @ the gateway to?", "Whose airport is @?", "Name the town people fly into @ for."]
  phrase: ["the city @ serves", "the town @ is the airport for"]
  ask_back: ["Which airport serves @?", "where do I fly into for @", "What is @'s airport?"]
  phrase_back: ["the airport for @"]
  check: ["Does @ serve #?"]
  near: ["What food is served at @?", "How far is @ from the city?", "Who runs @?"]
- names: ["connecting line", "line", "on line", "served by route"]
  names_back: ["stops at", "stations"]
  from: "place"
  to: "place"
  values: ["Central line", "Route 14"]
  ask: ["Which line is @ on?", "@ lines", "What routes serve @?", "Which trains stop at @?", "what bus goes to @", "Which metro calls at @?", "What can I catch from @?", "List the services stopping at @."]
  phrase: ["the line @ is on", "the service stopping at @"]
  ask_back: ["Where does @ stop?", "list the stations on @", "Which stops does @ call at?"]
  phrase_back: ["the station on @"]
  check: ["Does # stop at @?"]
  near: ["How long is the ticket line at @?", "When is the last train from @?", "How many platforms has @?"]
- names: ["destination", "terminus", "goes to", "arrives at"]
  from: "product"
  to: "place"
  values: ["Brighton", "Madrid"]
  ask: ["What is the destination of @?", "@ terminus", "Where does @ go?", "Where is @ headed?", "where does @ end up", "What is the last stop of @?", "Where does flight @ land?", "Tell me where @ is bound for."]
  phrase: ["the destination of @", "the last stop of @"]
  ask_back: ["Which trains go to @?", "what flights land in @", "What terminates at @?"]
  phrase_back: ["the service bound for @"]
  check: ["Does @ go to #?"]
  near: ["When does @ arrive?", "Where does @ start?", "How fast does @ go?"]
- names: ["departs from", "origin", "start point", "from station"]
  from: "product"
  to: "place"
  values: ["Euston", "Dubai"]
  ask: ["Where does @ depart from?", "@ origin", "Where does @ start?", "Where do I board @?", "where does @ take off", "What is the first stop of @?", "Where does @ set out?", "Name the port @ leaves."]
  phrase: ["the starting point of @", "the first stop of @"]
  ask_back: ["What leaves from @?", "which flights depart @", "Which routes begin at @?"]
  phrase_back: ["the service leaving from @"]
  check: ["Does @ leave from #?"]
  near: ["When does @ depart?", "Where is @ headed?", "Why did @ start late?"]
- names: ["departure time", "departs at", "leaves at"]
  from: "product"
  to: "date"
  values: ["08:15", "6:40 pm"]
  ask: ["What is the departure time of @?", "When does @ leave?", "@ departs at", "When does @ take off?", "when's @ pulling out", "When does @ set sail?", "By when must I be aboard @?", "Tell me when @ sets off."]
  ask_back: ["What leaves at @?", "which train is the @ one", "What takes off at @?"]
  check: ["Does @ leave at #?"]
  near: ["Where does @ leave from?", "When does @ get in?", "Why was the departure of @ delayed?"]
- names: ["arrival time", "arrives at time", "ETA"]
  from: "product"
  to: "date"
  values: ["17:05", "noon"]
  ask: ["What is the arrival time of @?", "@ eta", "When does @ arrive?", "When does @ get in?", "when does @ land", "When is @ due?", "When should I be there to meet @?", "Tell me when @ touches down."]
  check: ["Does @ get in at #?"]
  near: ["Where does @ arrive?", "When does @ leave?", "Who is arriving on @?"]
- names: ["opening hours", "hours", "open", "business hours"]
  from: "place"
  to: "text"
  values: ["Mon-Fri 9-17", "10am to 6pm"]
  ask: ["What are the opening hours of @?", "@ hours", "When is @ open?", "What time does @ close?", "how late can I go to @", "When can I visit @?", "How early can I get into @?", "Tell me when @ shuts tonight."]
  check: ["Is @ open #?"]
  near: ["What year did @ open?", "How many hours should I spend at @?", "Are there job openings at @?"]
- names: ["closed on", "closing day", "days closed", "rest day"]
  from: "place"
  to: "text"
  values: ["Mondays", "public holidays"]
  ask: ["Which day is @ closed?", "@ closing day", "What is the rest day at @?", "When in the week is @ shut?", "which weekday can't I visit @", "When does @ take its weekly break?", "Tell me the dates @ doesn't open.", "On which holidays is @ shut?"]
  ask_back: ["What is closed on @?", "which museums shut on @", "Where can't I go on @?"]
  check: ["Is @ shut on #?"]
  near: ["Who closed @?", "What is close to @?", "Which day is busiest at @?"]
- names: ["ticket price", "admission", "entry fee", "entrance fee"]
  from: "place"
  to: "number"
  values: ["12 EUR", "$25"]
  ask: ["What is the ticket price for @?", "@ admission", "whats the entry fee at @", "How much is it to get into @?", "What does visiting @ cost?", "How much do adults pay at @?", "What do they charge at the door of @?", "Tell me the cost of seeing @."]
  check: ["Does it cost # to get into @?"]
  near: ["Where is the entrance to @?", "Where do I buy tickets for @?", "How much did @ cost to build?"]
- names: ["booking link", "tickets available at", "book via", "ticket url"]
  from: "place"
  to: "text"
  values: ["tickets.example.org", "box office"]
  ask: ["What is the booking link for @?", "Where do I get tickets for @?", "@ book online", "How do I reserve a slot at @?", "who sells passes for @", "Where can I make a reservation for @?", "Show me where to buy entry to @.", "How do I secure a place at @?"]
  check: ["Can I book @ through #?"]
  near: ["How much are tickets for @?", "Is there a book about @?", "Can I refund my @ ticket?"]
- names: ["address", "street address", "located at", "addr"]
  from: "place"
  to: "text"
  values: ["12 Mill Lane", "350 Fifth Avenue"]
  ask: ["What is the address of @?", "@ address", "What street is @ on?", "Where do I find @?", "where exactly is @", "What do I tell the taxi driver for @?", "Give me the road and house number of @.", "Where should I send a letter to @?"]
  ask_back: ["What is at @?", "which shop is at @", "Whose address is @?"]
  check: ["Is @ at #?"]
  near: ["What is the email address of @?", "Can I park on the street at @?", "When did @ move?"]
- names: ["telephone", "phone", "contact number", "tel"]
  from: "place"
  to: "text"
  values: ["020 7946 0011", "555-0142"]
  ask: ["What is the phone number of @?", "@ tel", "Give me a contact number for @.", "How do I call @?", "what do I dial for @", "How can I ring @?", "I need to call the desk at @", "On what line can I reach @?"]
  check: ["Can I reach @ on #?"]
  near: ["Are phones allowed in @?", "Who answers the phone at @?", "What is the house number of @?"]
- names: ["nearest station", "closest metro", "nearest stop"]
  names_back: ["nearest station to"]
  from: "place"
  to: "place"
  values: ["Holborn", "Opera"]
  ask: ["What is the nearest station to @?", "@ closest metro", "Which stop is nearest @?", "Where do I get off for @?", "which tube for @", "Where should I leave the train to see @?", "Name the subway by @.", "Where does the bus drop me for @?"]
  phrase: ["the station nearest @", "the stop for @"]
  ask_back: ["What is near @ station?", "what can I see if I get off at @", "Which sights is @ the stop for?"]
  phrase_back: ["the sight by @ station"]
  check: ["Do I get off at # for @?"]
  near: ["What is the nearest hotel to @?", "How much is the metro to @?", "When is the last bus from @?"]
- names: ["cuisine", "serves cuisine", "food type"]
  from: "place"
  to: "concept"
  values: ["Thai", "Lebanese"]
  ask: ["What cuisine does @ serve?", "@ food type", "What kind of food has @?", "What sort of restaurant is @?", "what do they cook at @", "Is @ Italian or Greek?", "What can I eat at @?", "Describe the cooking at @."]
  phrase: ["the cuisine of @", "the kind of food at @"]
  ask_back: ["Where can I eat @?", "@ restaurants", "Which places cook @?"]
  phrase_back: ["the restaurant serving @"]
  check: ["Does @ serve # food?"]
  near: ["Who cooks at @?", "How much is food at @?", "When does @ serve lunch?"]
- names: ["visitors per year", "annual visitors", "footfall"]
  from: "place"
  to: "number"
  values: ["2500000", "80000"]
  ask: ["How many visitors does @ get?", "@ annual visitors", "What is the footfall at @?", "How many tourists go to @?", "how many people come to see @", "How heavily visited is @?", "Give the tourist numbers for @.", "How many pass through the doors of @?"]
  check: ["Does @ get # visitors a year?"]
  near: ["Where do visitors park at @?", "How many people work at @?", "What time of year is best for @?"]
- names: ["amenities", "facilities", "amenity feature", "has facility"]
  from: "place"
  to: "concept"
  values: ["pool", "free wifi"]
  ask: ["What amenities has @?", "@ facilities", "List the features of @.", "What does @ offer guests?", "what's on site at @", "What can I use while staying at @?", "What extras come with a stay at @?", "What is @ equipped with?"]
  phrase: ["the facilities at @", "what @ offers guests"]
  ask_back: ["Which hotels have @?", "where is there @", "Who offers @?"]
  phrase_back: ["the hotel with @"]
  check: ["Does @ have #?"]
  near: ["Who cleans the facilities at @?", "What do guests say about @?", "How much is a night at @?"]
- names: ["wheelchair accessibility", "accessibility", "step-free access"]
  from: "place"
  to: "text"
  values: ["fully accessible", "ramp at side door"]
  ask: ["What is the accessibility of @?", "@ wheelchair access", "What step-free access has @?", "How do disabled visitors get into @?", "how is @ for someone who can't do stairs", "What ramps or lifts has @?", "How suitable is @ for limited mobility?", "Tell me how a scooter user manages at @."]
  check: ["Is @ rated # for wheelchairs?"]
  near: ["How many steps has @?", "How do I access wifi at @?", "How do I drive to @?"]
- names: ["parking", "car park", "parking options"]
  from: "place"
  to: "text"
  values: ["free on site", "street only"]
  ask: ["What parking has @?", "@ car park", "Where do I park at @?", "Where can I leave my vehicle at @?", "driving to @, where do I put the van", "What garage do visitors to @ use?", "Tell me about spaces for drivers at @.", "Which lot serves @?"]
  check: ["Is parking at @ #?"]
  near: ["Which park is near @?", "Can I hire a car at @?", "How long is the drive to @?"]
- names: ["best time to visit", "best season", "recommended months"]
  from: "place"
  to: "text"
  values: ["April to June", "autumn"]
  ask: ["What is the best time to visit @?", "@ best season", "Which months are recommended for @?", "When should I go to @?", "when is @ nicest", "What part of the year suits a trip to @?", "Tell me when to plan a holiday in @.", "Is @ better in spring or fall?"]
  check: ["Is # a good time to see @?"]
  near: ["What time is it in @?", "What is the best hotel in @?", "How long should I stay in @?"]
- names: ["date", "point in time", "event date", "held on"]
  from: "event"
  to: "date"
  values: ["14 July 1789", "3 June"]
  ask: ["What is the date of @?", "@ date", "When was @ held?", "When did @ happen?", "when's @", "What day does @ fall on?", "In which year did @ occur?", "Tell me when @ took place."]
  ask_back: ["What happened on @?", "what's on for @", "Which events fall on @?"]
  check: ["Was @ on #?"]
  near: ["Where did @ happen?", "What was the point of @?", "When was @ announced?"]
- names: ["start time", "start date", "began", "from date"]
  from: "event"
  to: "date"
  values: ["1914", "2 May"]
  ask: ["When did @ start?", "@ start date", "When did @ begin?", "When did @ break out?", "when does @ kick off", "What is the first day of @?", "Since when has @ been going on?", "Tell me when @ got under way."]
  check: ["Did @ begin in #?"]
  near: ["Who started @?", "Where did @ begin?", "When was @ over?"]
- names: ["end time", "end date", "ended", "until"]
  from: "event"
  to: "date"
  values: ["1945", "9 May"]
  ask: ["When did @ end?", "@ end date", "Until when does @ run?", "When was @ over?", "when does @ wrap up", "What is the last day of @?", "When did @ finish?", "Give the year @ concluded."]
  check: ["Did @ end in #?"]
  near: ["How did @ end?", "Who ended @?", "When did @ break out?"]
- names: ["location", "venue", "held at", "took place in"]
  names_back: ["hosted"]
  from: "event"
  to: "place"
  values: ["Wembley", "Flanders"]
  ask: ["What is the venue for @?", "@ location", "Where was @ held?", "Where did @ happen?", "where's @", "Where was @ fought?", "Which city hosted @?", "Tell me where to go for @."]
  phrase: ["the venue of @", "the place where @ happened"]
  ask_back: ["What took place in @?", "what's on at @", "Which events did @ host?"]
  phrase_back: ["the event held at @"]
  check: ["Was @ held at #?"]
  near: ["When was @ held?", "Who chose the venue for @?", "Who took first place in @?"]
- names: ["participant", "combatant", "participants", "involved"]
  names_back: ["participated in", "fought in"]
  from: "event"
  to: "organisation"
  values: ["Prussia", "Ghana"]
  ask: ["Who were the participants in @?", "@ combatants", "Who was involved in @?", "Who fought in @?", "who took part in @", "Which sides met at @?", "List those who competed in @.", "Who was in @?"]
  phrase: ["a participant in @", "the side that fought in @"]
  ask_back: ["What did @ take part in?", "which wars did @ fight", "What was @ involved in?"]
  phrase_back: ["the event @ took part in"]
  check: ["Did # take part in @?"]
  near: ["Why did people take part in @?", "Who stayed out of @?", "Who reported on @?"]
- names: ["winner", "victor", "won by", "champion"]
  names_back: ["won", "winner of"]
  from: "event"
  to: "person"
  values: ["Nelson", "Ines Duarte"]
  ask: ["Who won @?", "@ winner", "Who was the victor of @?", "Who came first in @?", "who came out on top at @", "Who prevailed in @?", "Who lifted the trophy at @?", "Name the gold medallist of @."]
  phrase: ["the winner of @", "whoever came first in @"]
  ask_back: ["What did @ win?", "which battles did @ prevail in", "Where did @ come first?"]
  phrase_back: ["the contest @ won"]
  check: ["Did # win @?"]
  near: ["What does the winner of @ get?", "Who lost @?", "How was @ won?"]
- names: ["organizer", "organised by", "host organisation"]
  names_back: ["organises"]
  from: "event"
  to: "organisation"
  values: ["UEFA", "Rotary Club"]
  ask: ["Who organises @?", "@ organizer", "Who was @ organised by?", "Who puts on @?", "who's behind @", "Which body stages @?", "Who arranged @?", "Name the group running @."]
  phrase: ["the organiser of @", "the group behind @"]
  ask_back: ["What does @ organise?", "events put on by @", "What does @ stage?"]
  phrase_back: ["the event organised by @"]
  check: ["Does # put on @?"]
  near: ["How is @ organised?", "Who sponsors @?", "Who attended @?"]
- names: ["number of deaths", "casualties", "death toll", "fatalities"]
  from: "event"
  to: "number"
  values: ["1500", "72"]
  ask: ["What was the death toll of @?", "@ casualties", "How many fatalities were there in @?", "How many died in @?", "how many were killed in @", "How many lives did @ claim?", "How deadly was @?", "Count those who perished in @."]
  check: ["Did # people die in @?"]
  near: ["Who died in @?", "How many survived @?", "What caused the deaths in @?"]
- names: ["has cause", "cause", "caused by", "triggered by"]
  names_back: ["caused", "led to"]
  from: "event"
  to: "event"
  values: ["a drought", "the tea tax"]
  ask: ["What caused @?", "@ cause", "What triggered @?", "Why did @ happen?", "what set off @", "What led to @?", "Explain the reason for @.", "What brought about @?"]
  phrase: ["the cause of @", "what sparked @"]
  ask_back: ["What did @ cause?", "what did @ lead to", "What followed as a result of @?"]
  phrase_back: ["the event sparked by @"]
  check: ["Did # cause @?"]
  near: ["What damage did @ cause?", "When did @ happen?", "Could @ happen again?"]
- names: ["part of conflict", "conflict", "war", "battle of war"]
  names_back: ["includes battle"]
  from: "event"
  to: "event"
  values: ["Hundred Years' War", "Punic Wars"]
  ask: ["Which war was @ part of?", "@ conflict", "In what conflict was @ fought?", "Which campaign did @ belong to?", "what larger struggle was @ in", "During which hostilities did @ occur?", "Name the wider fight that included @.", "@ was an episode in what?"]
  phrase: ["the war @ was part of", "the campaign that included @"]
  ask_back: ["Which battles were in @?", "list the engagements of @", "What sieges happened during @?"]
  phrase_back: ["the battle in @"]
  check: ["Was @ part of #?"]
  near: ["Who won @?", "What part did cavalry play in @?", "Which war film shows @?"]
- names: ["commander", "commanded by", "military leader"]
  names_back: ["commanded at"]
  from: "event"
  to: "person"
  values: ["Wellington", "Saladin"]
  ask: ["Who commanded at @?", "@ commanders", "Who was the military leader at @?", "Who led the troops at @?", "which generals fought @", "Who gave the orders at @?", "Name the admiral in charge at @.", "Who headed the armies in @?"]
  phrase: ["the commander at @", "the general at @"]
  ask_back: ["Which battles did @ command?", "where did @ lead troops", "In what fights was @ the general?"]
  phrase_back: ["the battle @ commanded"]
  check: ["Did # lead troops at @?"]
  near: ["How many troops fought at @?", "What led to @?", "What orders were given at @?"]
- names: ["attendance", "attendees count", "crowd size"]
  from: "event"
  to: "number"
  values: ["40000", "120"]
  ask: ["What was the attendance at @?", "@ crowd size", "How many attendees had @?", "How many people came to @?", "how many showed up for @", "What was the turnout at @?", "Give the number of spectators at @.", "How many went to @?"]
  check: ["Did # people attend @?"]
  near: ["Who attended @?", "Is attendance at @ compulsory?", "Why did the crowd boo at @?"]
- names: ["director", "directed by", "film director"]
  names_back: ["directed", "director of"]
  from: "work"
  to: "person"
  values: ["Agnes Varda", "Akira Kurosawa"]
  ask: ["Who directed @?", "@ director", "who was @ directed by", "Who made the film @?", "Who was at the helm of @?", "Whose movie is @?", "Name the filmmaker behind @.", "Who called the shots on @?"]
  phrase: ["the director of @", "the filmmaker behind @"]
  ask_back: ["What did @ direct?", "films by @", "Which movies did @ make?"]
  phrase_back: ["the film directed by @"]
  check: ["Did # direct @?"]
  near: ["Is there a director's cut of @?", "Who was casting director on @?", "Who financed @?"]
- names: ["cast member", "starring", "actors", "stars"]
  names_back: ["acted in", "starred in"]
  from: "work"
  to: "person"
  values: ["Toshiro Mifune", "Viola Davis"]
  ask: ["Who stars in @?", "@ cast", "Which actors are in @?", "who's in @", "Who appears in @?", "Who played the lead in @?", "List the people on screen in @.", "Who had a role in @?"]
  phrase: ["the star of @", "the lead actor in @"]
  ask_back: ["What has @ been in?", "movies with @", "Which films star @?"]
  phrase_back: ["the film starring @"]
  check: ["Is # in @?"]
  near: ["How many stars did @ get?", "What were the actors in @ paid?", "Who turned down @?"]
- names: ["screenwriter", "screenplay by", "script writer"]
  names_back: ["wrote screenplay for"]
  from: "work"
  to: "person"
  values: ["Nora Ephron", "Robert Towne"]
  ask: ["Who is the screenwriter of @?", "@ screenplay by", "Who wrote the script of @?", "Who penned the movie @?", "who wrote the dialogue in @", "Who adapted @ for the screen?", "Name the person who wrote the film @.", "Who came up with the lines in @?"]
  phrase: ["the screenwriter of @", "whoever scripted @"]
  ask_back: ["Which films did @ write?", "screenplays by @", "What did @ script?"]
  phrase_back: ["the film scripted by @"]
  check: ["Did # write the script of @?"]
  near: ["Where can I read the script of @?", "Who wrote the music of @?", "How long is the screenplay of @?"]
- names: ["producer", "produced by", "executive producer"]
  names_back: ["produced"]
  from: "work"
  to: "person"
  values: ["Quincy Jones", "Emma Thomas"]
  ask: ["Who produced @?", "@ producer", "Who was executive producer on @?", "Who oversaw the making of @?", "who was at the desk for the album @", "Who has the production credit on @?", "Name whoever got @ financed and made.", "Who ran the recording sessions of @?"]
  phrase: ["the producer of @", "the person who produced @"]
  ask_back: ["What did @ produce?", "records produced by @", "Which projects did @ oversee?"]
  phrase_back: ["the work produced by @"]
  check: ["Did # produce @?"]
  near: ["Where was @ produced?", "What did @ cost to produce?", "Who reviewed @?"]
- names: ["production company", "studio", "made by studio"]
  names_back: ["productions"]
  from: "work"
  to: "organisation"
  values: ["Studio Ghibli", "Ealing Studios"]
  ask: ["Which studio made @?", "@ production company", "What company produced @?", "Which outfit is behind @?", "is @ Pixar or DreamWorks", "Under whose banner was @ shot?", "Name the film house behind @.", "Which firm animated @?"]
  phrase: ["the studio behind @", "@'s production company"]
  ask_back: ["What films has @ made?", "movies from @", "Which shows came out of @?"]
  phrase_back: ["the film from @"]
  check: ["Is @ a # production?"]
  near: ["When did production of @ begin?", "Was @ shot in a studio?", "Which company sells @ toys?"]
- names: ["composer", "music by", "composed by", "score by"]
  names_back: ["composed"]
  from: "work"
  to: "person"
  values: ["Ennio Morricone", "Clara Schumann"]
  ask: ["Who composed @?", "@ composer", "Who did the music for @?", "Who wrote the soundtrack of @?", "who wrote the tune of @", "Whose symphony is @?", "Name the writer of @'s melody.", "Who is behind the theme of @?"]
  phrase: ["the composer of @", "whoever scored @"]
  ask_back: ["What did @ compose?", "pieces by @", "Which films did @ score?"]
  phrase_back: ["the piece composed by @"]
  check: ["Did # compose @?"]
  near: ["When was @ composed?", "What score did critics give @?", "Who wrote the words of @?"]
- names: ["director of photography", "cinematographer", "cinematography"]
  names_back: ["cinematographer of"]
  from: "work"
  to: "person"
  values: ["Roger Deakins", "Ellen Kuras"]
  ask: ["Who was cinematographer on @?", "@ cinematography", "Who was director of photography for @?", "Who shot @?", "who was the DP on @", "Who ran the camera on @?", "Name the person who lensed @.", "Who lit and framed @?"]
  phrase: ["the cinematographer of @", "the person who shot @"]
  ask_back: ["Which films did @ shoot?", "what was @ DP on", "What did @ photograph?"]
  phrase_back: ["the film shot by @"]
  check: ["Did # shoot @?"]
  near: ["Where was @ shot?", "Which camera was used on @?", "Who gets shot in @?"]
- names: ["release date", "publication date", "released", "published", "year"]
  from: "work"
  to: "date"
  values: ["1994", "12 March 2010"]
  ask: ["When was @ released?", "@ release date", "What year was @ published?", "When did @ come out?", "when did @ drop", "When did @ premiere?", "How old is @?", "Tell me when @ first appeared."]
  ask_back: ["What came out in @?", "books published in @", "Which films are from @?"]
  check: ["Did @ come out in #?"]
  near: ["Who released @?", "What year is @ set in?", "Where was @ published?"]
- names: ["duration", "runtime", "running time", "length minutes"]
  from: "work"
  to: "number"
  values: ["118 min", "3:42"]
  ask: ["What is the runtime of @?", "@ duration", "What's the running time of @?", "How long is the film @?", "how long does @ last", "How many hours is @?", "How long does it take to watch @?", "Tell me how long @ plays for."]
  check: ["Does @ last #?"]
  near: ["How long did @ take to make?", "What time is @ showing?", "How long ago did @ come out?"]
- names: ["genre", "genres", "category", "style of work"]
  from: "work"
  to: "concept"
  values: ["thriller", "jazz"]
  ask: ["What genre is @?", "@ genre", "Which category is @ in?", "What kind of film is @?", "what sort of music is @", "Is @ a comedy or a drama?", "What type of book is @?", "Tell me which shelf @ belongs under, crime or romance."]
  phrase: ["the genre of @", "the kind of work @ is"]
  ask_back: ["Which films are @?", "recommend some @", "What counts as @?"]
  phrase_back: ["the work in the @ genre"]
  check: ["Is @ a #?"]
  near: ["How did @ change its genre?", "What kind of reviews did @ get?", "Who likes @?"]
- names: ["box office", "gross", "worldwide gross", "takings"]
  from: "work"
  to: "number"
  values: ["$320 million", "4500000"]
  ask: ["What was the box office of @?", "@ gross", "What were the takings of @?", "How much did @ make?", "how much money did @ pull in", "What did @ earn in cinemas?", "Give the ticket revenue for @.", "How big a hit was @ in dollars?"]
  check: ["Did @ earn #?"]
  near: ["How much did @ cost to make?", "When does the box office open for @?", "How much is a ticket to @?"]
- names: ["budget", "production budget", "production cost"]
  from: "work"
  to: "number"
  values: ["$15 million", "800000"]
  ask: ["What was the budget of @?", "@ budget", "What did @ cost to make?", "How much was spent on @?", "how expensive was filming @", "How much money went into @?", "Give the amount invested in @.", "What did the studio pay to shoot @?"]
  check: ["Did @ cost # to make?"]
  near: ["Why did @ go over budget?", "How much did @ earn?", "What does @ cost to rent?"]
- names: ["filming location", "filmed in", "shot in", "shooting location"]
  from: "work"
  to: "place"
  values: ["Malta", "Vancouver"]
  ask: ["Where was @ filmed?", "@ filming locations", "Where was @ shot?", "Where did they make @?", "what real places do you see in @", "Where did the cameras roll for @?", "Name the town used as the backdrop of @.", "Where did the crew of @ work?"]
  phrase: ["the place @ was filmed", "@'s shooting location"]
  ask_back: ["What was filmed in @?", "movies shot in @", "Which shows used @ as a backdrop?"]
  phrase_back: ["the film shot in @"]
  check: ["Was @ filmed in #?"]
  near: ["When was @ filmed?", "Where is the story of @ set?", "Who shot @?"]
- names: ["narrative location", "set in", "setting"]
  names_back: ["setting of"]
  from: "work"
  to: "place"
  values: ["Dublin", "Middle-earth"]
  ask: ["Where is @ set?", "@ setting", "What is the setting of @?", "Where does @ take place?", "where does the story of @ happen", "Where does the plot of @ unfold?", "Name the city where the action of @ occurs.", "Which world do @'s characters inhabit?"]
  phrase: ["the setting of @", "the place where @ unfolds"]
  ask_back: ["Which novels are set in @?", "stories that take place in @", "What unfolds in @?"]
  phrase_back: ["the story set in @"]
  check: ["Is @ set in #?"]
  near: ["Where was @ written?", "Who built the sets for @?", "Where was @ filmed?"]
- names: ["set in period", "time period", "era depicted"]
  from: "work"
  to: "concept"
  values: ["Victorian era", "the Cold War"]
  ask: ["What period is @ set in?", "@ era", "Which era does @ depict?", "When does @ take place?", "what century is the story of @ in", "When do the events of @ happen?", "Name the age @ portrays.", "In which decade does @ unfold?"]
  phrase: ["the period @ is set in", "the era of @'s story"]
  ask_back: ["What is set during @?", "novels about life in @", "Which films portray @?"]
  phrase_back: ["the story set during @"]
  check: ["Is @ set during #?"]
  near: ["When was @ written?", "Where is @ set?", "How much time does @ take to read?"]
- names: ["based on", "adapted from", "source material"]
  names_back: ["adapted as", "derivative work"]
  from: "work"
  to: "work"
  values: ["Emma", "Macbeth"]
  ask: ["What is @ based on?", "@ source material", "What was @ adapted from?", "Which book did they turn into @?", "what's @ a remake of", "Which novel is behind @?", "Name the original that @ retells.", "What story inspired @?"]
  phrase: ["the book @ is based on", "@'s source material"]
  ask_back: ["What is based on @?", "adaptations of @", "Which film was made from @?"]
  phrase_back: ["the adaptation of @"]
  check: ["Is @ based on #?"]
  near: ["Who adapted @?", "How faithful is @ to its source?", "Where is the crew of @ based?"]
- names: ["followed by", "sequel", "next in series"]
  names_back: ["follows", "sequel to", "preceded by"]
  from: "work"
  to: "work"
  values: ["Aliens", "The Two Towers"]
  ask: ["What is the sequel to @?", "@ sequel", "What is next in the series after @?", "What comes after @?", "finished @, what do I read now", "Which instalment continues @?", "Name the successor of @.", "What picks up where @ left off?"]
  phrase: ["the sequel to @", "the book after @"]
  ask_back: ["What is @ the sequel to?", "what comes before @", "Which part precedes @?"]
  phrase_back: ["the instalment before @"]
  check: ["Does # come after @?"]
  near: ["Why was the sequel to @ delayed?", "Who follows the hero in @?", "How does @ end?"]
- names: ["part of the series", "series", "franchise"]
  names_back: ["has instalment"]
  from: "work"
  to: "work"
  values: ["Discworld", "Star Trek"]
  ask: ["Which series is @ part of?", "@ franchise", "What series is @ in?", "Which saga does @ belong to?", "what show is the episode @ from", "Which trilogy includes @?", "Name the cycle containing @.", "@ is an instalment of what?"]
  phrase: ["the series @ belongs to", "@'s franchise"]
  ask_back: ["Which books are in @?", "list the instalments of @", "What titles make up @?"]
  phrase_back: ["the instalment of @"]
  check: ["Is @ part of #?"]
  near: ["What is the best part of @?", "Is @ the best of its series?", "Who has a part in @?"]
- names: ["content rating", "age rating", "certificate", "MPAA rating"]
  from: "work"
  to: "text"
  values: ["PG-13", "PEGI 16"]
  ask: ["What is the age rating of @?", "@ certificate", "What content rating has @?", "How old must you be to see @?", "is @ PG or R", "How did the censors classify @?", "How old should kids be for @?", "Tell me the parental guidance level of @."]
  check: ["Is @ rated #?"]
  near: ["What rating did critics give @?", "How old is @?", "What age is the hero of @?"]
- names: ["review score", "rating", "my rating", "stars given"]
  from: "work"
  to: "number"
  values: ["8.1", "4/5"]
  ask: ["What is the rating of @?", "@ review score", "How many stars did @ get?", "How good is @?", "what did I give @ out of ten", "How well was @ received?", "What mark did critics award @?", "Tell me how highly people think of @."]
  check: ["Did @ score #?"]
  near: ["Who reviewed @?", "Who stars in @?", "Who wrote the score of @?"]
- names: ["original broadcaster", "network", "channel", "aired on"]
  names_back: ["broadcasts"]
  from: "work"
  to: "organisation"
  values: ["BBC Two", "HBO"]
  ask: ["Which network aired @?", "@ channel", "Who was the broadcaster of @?", "What station is @ on?", "who showed @ on tv", "Where was @ first televised?", "Name the station that carried @.", "Where on the telly is @?"]
  phrase: ["the network of @", "the channel that showed @"]
  ask_back: ["What airs on @?", "shows from @", "Which series did @ carry?"]
  phrase_back: ["the show on @"]
  check: ["Was @ on #?"]
  near: ["When did @ air?", "Why did the network drop @?", "Who presents @?"]
- names: ["number of episodes", "episodes", "episode count"]
  from: "work"
  to: "number"
  values: ["62", "8"]
  ask: ["How many episodes has @?", "@ episode count", "number of episodes in @", "How many instalments of @ aired?", "how many eps is @", "How many parts does the show @ have?", "Count the broadcasts of @.", "How many shows of @ were made in all?"]
  check: ["Does @ have # episodes?"]
  near: ["Which episode of @ is best?", "How long is an episode of @?", "How many seasons has @?"]
- names: ["number of seasons", "seasons", "season count"]
  from: "work"
  to: "number"
  values: ["5", "11"]
  ask: ["How many seasons has @?", "@ season count", "number of seasons of @", "How many series of @ were made?", "for how many series did @ run", "How many yearly runs did @ get?", "Count the series of @.", "How many runs of @ are there to binge?"]
  check: ["Does @ have # seasons?"]
  near: ["When is the new season of @?", "How many episodes has @?", "Which season of @ is worst?"]
- names: ["presenter", "host", "presented by", "hosted by"]
  names_back: ["presents", "host of"]
  from: "work"
  to: "person"
  values: ["David Attenborough", "Oprah Winfrey"]
  ask: ["Who presents @?", "@ host", "Who is @ hosted by?", "Who fronts @?", "who's the face of @", "Who anchors @?", "Name the emcee of @.", "Who asks the questions on @?"]
  phrase: ["the host of @", "the person fronting @"]
  ask_back: ["What does @ present?", "shows hosted by @", "Which programme does @ front?"]
  phrase_back: ["the show hosted by @"]
  check: ["Does # host @?"]
  near: ["Who was a guest on @?", "What is the host of @ paid?", "Which site hosts clips of @?"]
- names: ["author", "written by", "writer"]
  names_back: ["wrote", "author of"]
  from: "work"
  to: "person"
  values: ["Toni Morrison", "Italo Calvino"]
  ask: ["Who is the author of @?", "Who wrote @?", "@ writer", "who's @ by", "Who penned @?", "Whose book is @?", "Name the novelist behind @.", "Which poet gave us @?"]
  phrase: ["the author of @", "the person who wrote @"]
  ask_back: ["What did @ write?", "books by @", "Which novels came from @'s pen?"]
  phrase_back: ["the book written by @"]
  check: ["Did # write @?"]
  near: ["When was @ written?", "Who wrote a review of @?", "Why did the author write @?"]
- names: ["publisher", "published by", "imprint"]
  names_back: ["published", "publisher of"]
  from: "work"
  to: "organisation"
  values: ["Faber", "Gallimard"]
  ask: ["Who published @?", "@ publisher", "Which imprint has @?", "Who brought out @?", "which press put out @", "Which house issued @?", "Name the firm that printed and sold @.", "Whose logo is on the spine of @?"]
  phrase: ["the publisher of @", "the house that issued @"]
  ask_back: ["What has @ published?", "titles from @", "Which books did @ bring out?"]
  phrase_back: ["the book published by @"]
  check: ["Did # publish @?"]
  near: ["When was @ published?", "Which publishers rejected @?", "Who wrote @?"]
- names: ["illustrator", "illustrated by", "artwork by"]
  names_back: ["illustrated"]
  from: "work"
  to: "person"
  values: ["Quentin Blake", "Tove Jansson"]
  ask: ["Who illustrated @?", "@ illustrator", "Who did the artwork for @?", "Who drew @?", "who did the pictures in @", "Whose drawings are in @?", "Name the artist for the book @.", "Who pencilled @?"]
  phrase: ["the illustrator of @", "the artist who drew @"]
  ask_back: ["What did @ illustrate?", "books with pictures by @", "Which comics did @ draw?"]
  phrase_back: ["the book illustrated by @"]
  check: ["Did # illustrate @?"]
  near: ["How many illustrations has @?", "What does @ illustrate?", "Who wrote the text of @?"]
- names: ["translator", "translated by", "translation by"]
  names_back: ["translated"]
  from: "work"
  to: "person"
  values: ["Edith Grossman", "Anthea Bell"]
  ask: ["Who translated @?", "@ translator", "Whose translation of @ is it?", "Who put @ into English?", "who did the English version of @", "Who rendered @ from the original?", "Name the person who turned @ into French.", "Whose English wording do we read in @?"]
  phrase: ["the translator of @", "whoever put @ into English"]
  ask_back: ["What did @ translate?", "translations by @", "Which books did @ put into English?"]
  phrase_back: ["the book translated by @"]
  check: ["Did # translate @?"]
  near: ["When was @ translated?", "What does the title @ translate to?", "How many translations has @?"]
- names: ["number of pages", "pages", "page count"]
  from: "work"
  to: "number"
  values: ["320", "96"]
  ask: ["How many pages has @?", "@ page count", "number of pages in @", "How long is the book @?", "how thick is @", "How long a read is @?", "Give the length of @ in print.", "How big a book is @?"]
  check: ["Is @ # pages long?"]
  near: ["What is on the first page of @?", "How many copies did @ sell?", "How many chapters has @?"]
- names: ["ISBN", "ISBN-13", "book number"]
  from: "work"
  to: "text"
  values: ["978-0-00-000000-2", "0-12-345678-9"]
  ask: ["What is the ISBN of @?", "@ isbn", "Give me the ISBN-13 for @.", "What's under the barcode of @?", "which identifier do I order @ by", "What 13 digits identify @?", "What code does the shop need to find @?", "Look up the standard identifier of @."]
  ask_back: ["Which book has ISBN @?", "what title is @", "Look up the book numbered @."]
  check: ["Is # the ISBN of @?"]
  near: ["Where is the ISBN printed on @?", "What number in the series is @?", "Where can I order @?"]
- names: ["language of work", "original language", "in language"]
  from: "work"
  to: "concept"
  values: ["Russian", "Korean"]
  ask: ["What language is @ in?", "@ original language", "In which language was @ written?", "What do they speak in the film @?", "is @ in Spanish or Portuguese", "What tongue was @ composed in?", "What must I know to read @ untranslated?", "Tell me what @ is sung in."]
  phrase: ["the language of @", "the tongue @ was written in"]
  ask_back: ["Which books are in @?", "films in @", "What was written in @?"]
  phrase_back: ["the work written in @"]
  check: ["Is @ in #?"]
  near: ["Is there bad language in @?", "What is the original title of @?", "Who translated @?"]
- names: ["main subject", "about", "topic", "theme"]
  names_back: ["subject of"]
  from: "work"
  to: "concept"
  values: ["whaling", "grief"]
  ask: ["What is @ about?", "@ topic", "What is the theme of @?", "What does @ deal with?", "what does @ cover", "Which issue does @ explore?", "Tell me the focus of @.", "What does @ concern?"]
  phrase: ["the subject of @", "what @ is about"]
  ask_back: ["Which books are about @?", "something to read on @", "What deals with @?"]
  phrase_back: ["the book about @"]
  check: ["Is @ about #?"]
  near: ["Who sings the theme of @?", "About how long is @?", "What do critics say about @?"]
- names: ["performer", "artist", "recorded by", "sung by"]
  names_back: ["recorded", "performed"]
  from: "work"
  to: "person"
  values: ["Nina Simone", "Bjork"]
  ask: ["Who is the artist of @?", "@ performer", "Who recorded @?", "Who sings @?", "whose song is @", "Which band did @?", "Name the singer of @.", "Whose album is @?"]
  phrase: ["the singer of @", "the act behind @"]
  ask_back: ["What did @ record?", "songs by @", "Which albums has @ made?"]
  phrase_back: ["the song recorded by @"]
  check: ["Does # sing @?"]
  near: ["Where was @ recorded?", "Is @ hard to sing?", "Which artist did the sleeve of @?"]
- names: ["lyricist", "lyrics by", "words by"]
  names_back: ["wrote lyrics for"]
  from: "work"
  to: "person"
  values: ["Bernie Taupin", "Dorothy Fields"]
  ask: ["Who is the lyricist of @?", "@ lyrics by", "Who wrote the words to @?", "Who penned the verses of @?", "who wrote the text of the song @", "Whose poem is sung in @?", "Name the librettist of @.", "Who came up with the lines of @?"]
  phrase: ["the lyricist of @", "whoever wrote the words to @"]
  ask_back: ["Which songs have words by @?", "what lyrics did @ write", "What did @ write the verses for?"]
  phrase_back: ["the song with lyrics by @"]
  check: ["Did # write the words to @?"]
  near: ["What are the lyrics of @?", "What do the words of @ mean?", "Who wrote the tune of @?"]
- names: ["album", "from album", "appears on", "in album"]
  names_back: ["tracklist", "has track"]
  from: "work"
  to: "work"
  values: ["Blue", "Abbey Road"]
  ask: ["Which album is @ on?", "@ album", "What does the song @ appear on?", "Which record has @?", "what LP is @ from", "Which CD do I buy to get @?", "Name the release containing @.", "@ is a track off what?"]
  phrase: ["the album @ is on", "the record containing @"]
  ask_back: ["What songs are on @?", "@ tracklist", "List the tracks of @."]
  phrase_back: ["the song on @"]
  check: ["Is @ on #?"]
  near: ["Who appears in the video of @?", "Which track number is @?", "What record did @ break?"]
- names: ["record label", "label", "released on label"]
  names_back: ["releases"]
  from: "work"
  to: "organisation"
  values: ["Motown", "Blue Note"]
  ask: ["What label is @ on?", "@ record label", "Which label released @?", "Which company put out the album @?", "who issued the single @", "Who pressed and sold @?", "Name the music firm behind @.", "Whose catalogue is @ in?"]
  phrase: ["the label of @", "the company that put out @"]
  ask_back: ["What came out on @?", "albums from @", "Which records did @ issue?"]
  phrase_back: ["the album issued by @"]
  check: ["Was @ released on #?"]
  near: ["When was @ released?", "Who recorded @?", "What colour is the label on @?"]
- names: ["developer", "developed by", "game studio"]
  names_back: ["developed"]
  from: "work"
  to: "organisation"
  values: ["Nintendo EAD", "Remedy"]
  ask: ["Who developed @?", "@ developer", "Which studio made @?", "Who made the video game @?", "who are the devs of @", "Which team programmed @?", "Name the makers of @.", "Who coded @?"]
  phrase: ["the developer of @", "the team that made @"]
  ask_back: ["What games did @ make?", "titles developed by @", "What has @ programmed?"]
  phrase_back: ["the game developed by @"]
  check: ["Did # develop @?"]
  near: ["How long was @ in development?", "Who sells @?", "Which engine does @ use?"]
- names: ["platform", "gaming platform", "available on", "system"]
  from: "work"
  to: "product"
  values: ["PlayStation 5", "Game Boy"]
  ask: ["What platform is @ on?", "@ platforms", "Which systems have @?", "What can I play @ on?", "which console runs @", "Is @ for PC or Xbox?", "What hardware do I need for @?", "List the machines @ came out for."]
  phrase: ["the platform of @", "the console @ runs on"]
  ask_back: ["Which games are on @?", "what can I play on @", "What came out for @?"]
  phrase_back: ["the game for @"]
  check: ["Can I play @ on #?"]
  near: ["How does the combat system of @ work?", "When is @ available?", "Who plays @?"]
- names: ["number of players", "players", "player count"]
  from: "work"
  to: "number"
  values: ["2-4", "6"]
  ask: ["How many players is @ for?", "@ player count", "number of players for @", "How many can play @?", "how many people do we need for @", "What group size suits @?", "How many friends can join a round of @?", "Tell me how many can sit down to @."]
  check: ["Can # people play @?"]
  near: ["Who is the best player of @?", "How many copies did @ sell?", "How long does @ take to play?"]
- names: ["creator", "painter", "painted by", "sculptor"]
  names_back: ["painted", "created"]
  from: "work"
  to: "person"
  values: ["Frida Kahlo", "Rodin"]
  ask: ["Who painted @?", "@ creator", "Who is the sculptor of @?", "Which artist made @?", "whose canvas is @", "Who carved @?", "Name the master behind @.", "Whose hand is @ by?"]
  phrase: ["the painter of @", "the artist behind @"]
  ask_back: ["What did @ paint?", "artworks by @", "Which statues did @ carve?"]
  phrase_back: ["the artwork by @"]
  check: ["Did # paint @?"]
  near: ["When was @ painted?", "Who posed for @?", "Who restored @?"]
- names: ["collection", "museum", "housed in", "exhibited at"]
  names_back: ["holds", "exhibits"]
  from: "work"
  to: "place"
  values: ["Prado", "Rijksmuseum"]
  ask: ["Which museum has @?", "@ collection", "Where is @ housed?", "Where can I see @?", "where does @ hang", "Which gallery holds @?", "Where is @ kept?", "Tell me where @ is on display."]
  phrase: ["the museum holding @", "the gallery where @ hangs"]
  ask_back: ["What is on display at @?", "which paintings hang in @", "What does @ hold?"]
  phrase_back: ["the painting kept at @"]
  check: ["Is @ kept at #?"]
  near: ["Where was @ painted?", "What did the museum pay for @?", "Who stole @?"]
- names: ["medium", "material used", "made from material", "technique"]
  from: "work"
  to: "concept"
  values: ["oil on canvas", "bronze"]
  ask: ["What medium is @?", "@ material", "What is @ made from?", "Is @ oil or watercolour?", "what's @ carved out of", "What was @ painted with?", "Name the substance of @.", "What is @ cast in?"]
  phrase: ["the medium of @", "what @ is made of"]
  ask_back: ["Which works are in @?", "sculptures made of @", "What was done in @?"]
  phrase_back: ["the artwork made of @"]
  check: ["Is @ made of #?"]
  near: ["Who made @?", "Where was @ made?", "How heavy is @?"]
- names: ["depicts", "portrays", "shows", "pictured"]
  names_back: ["depicted in"]
  from: "work"
  to: "person"
  values: ["Venus", "Napoleon"]
  ask: ["What does @ depict?", "Who is portrayed in @?", "@ shows what", "Who is the figure in @?", "what's @ a painting of", "Who sat for @?", "Name the person we see in @.", "Whose likeness is @?"]
  phrase: ["the person shown in @", "the sitter for @"]
  ask_back: ["Which paintings show @?", "portraits of @", "Where is @ depicted?"]
  phrase_back: ["the painting of @"]
  check: ["Does @ show #?"]
  near: ["Where is @ shown?", "Who painted @?", "How big is the picture @?"]
- names: ["present in work", "appears in", "character in", "featured in"]
  names_back: ["characters", "has character"]
  from: "person"
  to: "work"
  values: ["Hamlet", "Moby-Dick"]
  ask: ["What does @ appear in?", "@ is a character in what", "Which book features @?", "What is @ from?", "which story has @", "In which novel do we meet @?", "Name the show with @.", "Where does @ turn up in fiction?"]
  phrase: ["the book @ appears in", "the story @ is from"]
  ask_back: ["Who are the characters in @?", "who do we meet in @", "List the fictional people of @."]
  phrase_back: ["the character in @"]
  check: ["Does @ appear in #?"]
  near: ["What is @'s appearance like?", "What sort of character has @?", "Who invented @?"]
- names: ["portrayed by", "played by", "voiced by", "actor"]
  names_back: ["played", "portrayed"]
  from: "person"
  to: "person"
  values: ["Ian McKellen", "Judi Dench"]
  ask: ["Who played @?", "@ actor", "Who voices @?", "Who had the role of @?", "who was @ in the movie", "Who was cast as @?", "Name the star who took the part of @.", "Who is under the costume of @?"]
  phrase: ["the actor who played @", "the star cast as @"]
  ask_back: ["Who did @ play?", "roles of @", "Which character does @ voice?"]
  phrase_back: ["the character played by @"]
  check: ["Did # play @?"]
  near: ["What instrument does @ play?", "How is @ portrayed?", "Who created @?"]
- names: ["enemy", "nemesis", "archenemy", "enemy of"]
  from: "person"
  to: "person"
  values: ["Moriarty", "Captain Hook"]
  symmetric: "yes"
  ask: ["Who is the enemy of @?", "@ nemesis", "who's @'s archenemy", "Who does @ fight?", "Which villain opposes @?", "Who is @ up against?", "Name the main foe of @.", "Who is out to get @?"]
  phrase: ["the nemesis of @", "@'s foe"]
  check: ["Is # an enemy of @?"]
  near: ["How does @ beat enemies?", "Who fights alongside @?", "What is @'s weakness?"]
- names: ["superpower", "abilities", "powers", "has ability"]
  from: "person"
  to: "concept"
  values: ["flight", "telepathy"]
  ask: ["What powers has @?", "@ abilities", "What is @'s superpower?", "What can @ do?", "what makes @ superhuman", "Which special gifts has @?", "List the magic @ can use.", "What is @ capable of?"]
  phrase: ["the power of @", "@'s special gift"]
  ask_back: ["Who has the power of @?", "which heroes can use @", "Who is gifted with @?"]
  phrase_back: ["the hero with @"]
  check: ["Does @ have #?"]
  near: ["How did @ get powers?", "When did @ come to power?", "What is @'s real name?"]
