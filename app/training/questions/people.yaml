# Model-written questions for each relation. @ is the entity named, and # a claimed answer.
- names: ["place of birth", "birthplace", "born in", "birth place"]
  names_back: ["birthplace of"]
  from: "person"
  to: "place"
  values: ["Leeds", "Porto Alegre"]
  ask: ["Where was @ born?", "what's @'s birthplace", "Which town does @ originally come from?", "Where did @ come into the world?", "@ is a native of which city?", "name @'s native town", "In what village was @ born?", "where does @ hail from"]
  phrase: ["the birthplace of @", "the city where @ was born"]
  ask_back: ["Who was born in @?", "which people are natives of @", "Who hails from @?"]
  phrase_back: ["the person born in @"]
  check: ["Was @ born in #?"]
  near: ["When was @ born?", "Where was @'s first concert?", "Why did @ leave home?"]
- names: ["date of birth", "born on", "birthday", "DOB", "birthDate"]
  from: "person"
  to: "date"
  values: ["1971-03-09", "4 May 1988"]
  ask: ["When was @ born?", "what's @'s birthday", "When did @ come into the world?", "What year was @ born?", "which day does @ turn a year older", "@ dob", "When do we celebrate @ getting a year older?", "On what day did @'s life begin?"]
  ask_back: ["Who was born on @?", "whose birthday is @", "List people born in the year @"]
  check: ["Was @ born on #?"]
  near: ["Where was @ born?", "What does @ want as a birthday present?", "When was @ baptised?"]
- names: ["place of death", "died in", "deathPlace", "death location"]
  names_back: ["death place of"]
  from: "person"
  to: "place"
  values: ["Vienna", "Lima"]
  ask: ["Where did @ die?", "In which city did @ pass away?", "where was @ killed", "Where did @'s life end?", "@ place of death", "Where did @ draw a last breath?", "What town did @ die in?", "Tell me where @ perished."]
  phrase: ["the place where @ died", "@'s place of death"]
  ask_back: ["Who died in @?", "who passed away in @", "Whose life ended in @?"]
  phrase_back: ["the person who died in @"]
  check: ["Did @ die in #?"]
  near: ["When did @ die?", "Where is @ buried?", "What did @ die of?"]
- names: ["date of death", "died on", "deathDate", "year of death"]
  from: "person"
  to: "date"
  values: ["1916-11-22", "1804"]
  ask: ["When did @ die?", "What year did @ pass away?", "when was @ killed", "Until when did @ live?", "@ death date", "On what day did @'s life end?", "when did we lose @", "Give the day @ died."]
  ask_back: ["Who died on @?", "who passed away in @", "Whose life ended on @?"]
  check: ["Did @ die on #?"]
  near: ["Where did @ die?", "How did @ die?", "When was @'s funeral?"]
- names: ["cause of death", "died of", "died from", "deathCause"]
  from: "person"
  to: "concept"
  values: ["pneumonia", "heart attack"]
  ask: ["How did @ die?", "What killed @?", "what did @ die of", "Which illness took @'s life?", "What did @ succumb to?", "@ cause of death", "Why did @ pass away?", "what proved fatal to @"]
  phrase: ["the cause of @'s death", "the illness that killed @"]
  ask_back: ["Who died of @?", "whom did @ kill", "Who succumbed to @?"]
  phrase_back: ["the person who died of @"]
  check: ["Did @ die of #?"]
  near: ["When did @ die?", "Who announced @'s death?", "Which causes did @ support?"]
- names: ["place of burial", "buried in", "resting place", "interred at"]
  names_back: ["burial place of"]
  from: "person"
  to: "place"
  values: ["Highgate Cemetery", "Westminster Abbey"]
  ask: ["Where is @ buried?", "where's @'s grave", "Which cemetery holds @'s remains?", "Where was @ laid to rest?", "Find the tomb of @.", "Where are @'s ashes?", "What is @'s final resting place?", "in which churchyard does @ lie"]
  phrase: ["@'s resting place", "the cemetery where @ lies"]
  ask_back: ["Who is buried in @?", "whose grave is at @", "Who was laid to rest in @?"]
  phrase_back: ["the person buried at @"]
  check: ["Is @ buried in #?"]
  near: ["Where did @ die?", "When was @ buried?", "What is written on @'s grave?"]
- names: ["age", "years old", "aged", "age in years"]
  from: "person"
  to: "number"
  values: ["34", "71"]
  ask: ["How old is @?", "what age is @", "How many birthdays has @ had?", "@ age", "How long has @ been alive?", "how young is @", "How many candles go on @'s cake?", "Tell me what @ turned last birthday."]
  ask_back: ["Who is @ years old?", "who's aged @", "Which people have turned @?"]
  check: ["Is @ # years old?"]
  near: ["How tall is @?", "How old is @'s car?", "At what age did @ marry?"]
- names: ["nationality", "country of citizenship", "citizen of", "citizenship"]
  names_back: ["has citizen"]
  from: "person"
  to: "place"
  values: ["Canada", "Ghana"]
  ask: ["What nationality is @?", "Which country is @ from?", "what passport does @ hold", "Where is @ a citizen?", "Which nation does @ belong to?", "@ citizenship", "Which state issued @'s passport?", "is @ french or belgian or what"]
  phrase: ["@'s country", "the country @ is a citizen of"]
  ask_back: ["Who is a citizen of @?", "who holds a passport from @", "List nationals of @."]
  phrase_back: ["the citizen of @"]
  check: ["Is @ a citizen of #?"]
  near: ["Which countries has @ visited?", "When did @ become a citizen?", "What is @'s passport number?"]
- names: ["residence", "lives in", "resides in", "homeLocation", "places lived"]
  names_back: ["has resident", "residents"]
  from: "person"
  to: "place"
  values: ["Bristol", "Osaka"]
  ask: ["Where does @ live?", "which city is home to @ now", "Where has @ settled?", "Where is @ staying these days?", "@ residence", "What town does @ call home?", "Where does @ reside?", "where did @ move to"]
  phrase: ["the city where @ lives", "@'s place of residence"]
  ask_back: ["Who lives in @?", "who calls @ home", "Name the inhabitants of @."]
  phrase_back: ["the person living in @"]
  check: ["Does @ live in #?"]
  near: ["How long did @ live?", "Who does @ live with?", "Where was @ born?"]
- names: ["gender", "sex", "sex or gender"]
  from: "person"
  to: "concept"
  values: ["female", "male"]
  ask: ["What gender is @?", "Is @ a man or a woman?", "is @ male or female", "@ sex", "Is @ a boy or a girl?", "What does @ identify as?", "State the gender of @.", "is @ a he or a she"]
  phrase: ["@'s gender", "the sex of @"]
  ask_back: ["Who is @?", "which people identify as @", "List everyone whose gender is @."]
  phrase_back: ["the person whose gender is @"]
  check: ["Is @ #?"]
  near: ["Who is @ dating?", "What did @ write about gender?", "How old is @?"]
- names: ["ethnicity", "ethnic group", "ethnic origin", "descent"]
  from: "person"
  to: "concept"
  values: ["Yoruba", "Basque"]
  ask: ["What is @'s ethnicity?", "what's @'s heritage", "Which people does @ belong to?", "What ancestry does @ have?", "@ ethnic background", "What are @'s roots?", "Of what descent is @?", "which tribe is @ from"]
  phrase: ["@'s ethnic group", "the people @ descends from"]
  ask_back: ["Who is of @ descent?", "who has @ heritage", "Which people are ethnically @?"]
  phrase_back: ["the person of @ descent"]
  check: ["Is @ of # descent?"]
  near: ["What passport does @ hold?", "Which group does @ sing in?", "What faith is @?"]
- names: ["height", "height cm", "stature", "stands"]
  from: "person"
  to: "number"
  values: ["182", "1.65 m"]
  ask: ["How tall is @?", "what's @'s height", "How many centimetres does @ measure?", "how short is @", "@ in feet and inches", "What does @ measure head to toe?", "Give the height of @.", "How tall does @ stand?"]
  ask_back: ["Who is @ tall?", "who stands @", "Whose height is @?"]
  check: ["Is @ # tall?"]
  near: ["How heavy is @?", "How high can @ jump?", "When was @ at the height of fame?"]
- names: ["weight", "body mass", "weighs", "weight kg"]
  from: "person"
  to: "number"
  values: ["74", "160 lb"]
  ask: ["How much does @ weigh?", "how heavy is @", "How many kilos is @?", "What do the scales say for @?", "@ weight", "how many pounds is @", "What is @'s body mass?", "What does @ tip the scales at?"]
  ask_back: ["Who weighs @?", "whose weight is @", "Who tips the scales at @?"]
  check: ["Does @ weigh #?"]
  near: ["How much can @ lift?", "How tall is @?", "Why did @ lose weight?"]
- names: ["nickname", "also known as", "alias", "goes by"]
  from: "person"
  to: "text"
  values: ["Red", "The Professor"]
  ask: ["What is @'s nickname?", "What do friends call @?", "what else is @ called", "@ aka", "What moniker does @ have?", "What alias does @ use?", "What have fans dubbed @?", "does @ have some other name, what is it"]
  ask_back: ["Who is known as @?", "who's nicknamed @", "Who do they call @?"]
  check: ["Is @ also known as #?"]
  near: ["What is @ known for?", "Who gave @ that nickname?", "Where does @ go by train?"]
- names: ["family name", "surname", "last name"]
  from: "person"
  to: "text"
  values: ["Okafor", "Lindqvist"]
  ask: ["What is @'s surname?", "@ last name", "What comes after Mr or Ms for @?", "it's @ what, exactly", "What is @'s second name?", "Spell the family name of @.", "What would @ be filed under alphabetically?", "@ who?"]
  ask_back: ["Who has the surname @?", "whose last name is @", "Who is Mr or Ms @?"]
  check: ["Is @'s surname #?"]
  near: ["Who is in @'s family?", "When was @ last seen?", "What's @'s first name?"]
- names: ["birth name", "maiden name", "née", "born as"]
  from: "person"
  to: "text"
  values: ["Anne Kowalski", "Peter Dunn"]
  ask: ["What is @'s birth name?", "What was @ originally called?", "what's @ really called", "What was @ called before marrying?", "@ real name", "How was @ christened?", "What was @'s maiden name?", "What did @ go by before the change?"]
  ask_back: ["Who was born as @?", "whose real name is @", "Who was originally called @?"]
  check: ["Was @ born as #?"]
  near: ["Where was @ born?", "Who named @?", "Why did @ change names?"]
- names: ["spouse", "married to", "husband or wife", "is spouse of"]
  from: "person"
  to: "person"
  symmetric: "yes"
  values: ["Maria Costa", "Tom Reed"]
  ask: ["Who is @ married to?", "who's @'s wife", "Who is the husband of @?", "Whom did @ wed?", "Who did @ tie the knot with?", "@ spouse", "who is @'s other half", "Who did @ marry?"]
  phrase: ["@'s wife", "the husband of @", "the person @ married"]
  check: ["Is @ married to #?"]
  near: ["When did @ marry?", "Where was @'s wedding?", "Why did @ divorce?"]
- names: ["father", "has father", "dad", "fathered by"]
  names_back: ["father of"]
  from: "person"
  to: "person"
  values: ["John Ames", "Ravi Nair"]
  ask: ["Who is @'s father?", "who's @'s dad", "Which man is @ the child of?", "Who sired @?", "Name the male parent of @.", "who is @'s old man", "Who is @'s papa?", "Who fathered @?"]
  phrase: ["@'s father", "the dad of @"]
  ask_back: ["Whose father is @?", "who did @ father", "Who calls @ dad?"]
  phrase_back: ["the child fathered by @"]
  check: ["Is # the father of @?"]
  near: ["Who is @'s mother?", "When did @ become a father?", "Who is @'s godfather?"]
- names: ["mother", "has mother", "mum", "born to"]
  names_back: ["mother of"]
  from: "person"
  to: "person"
  values: ["Ruth Ames", "Mei Tan"]
  ask: ["Who is @'s mother?", "who's @'s mom", "Who gave birth to @?", "Which woman bore @?", "Name the female parent of @.", "Which woman is @ the child of?", "@ mum", "Who was @ born to?"]
  phrase: ["@'s mother", "the woman who gave birth to @"]
  ask_back: ["Whose mother is @?", "who did @ give birth to", "Who calls @ mum?"]
  phrase_back: ["the child born to @"]
  check: ["Is # the mother of @?"]
  near: ["What is @'s mother tongue?", "Who is @'s father?", "When did @ become a mother?"]
- names: ["child", "children", "parent of", "has child", "offspring"]
  names_back: ["parent", "child of", "parents"]
  from: "person"
  to: "person"
  values: ["Lily Ames", "Omar Said"]
  ask: ["Who are @'s children?", "what are @'s kids called", "Who is the son of @?", "Name @'s daughters.", "Who is @ a parent of?", "Who did @ bring up?", "@ offspring", "who's @'s little one"]
  phrase: ["@'s child", "the son of @", "@'s daughter"]
  ask_back: ["Who are @'s parents?", "whose kid is @", "Who raised @?", "Whose daughter is @?"]
  phrase_back: ["@'s parent", "the parents of @"]
  check: ["Is # a child of @?", "Is @ a parent of #?"]
  near: ["What was @ like as a child?", "Who are @'s cousins?", "Where did @ spend childhood?"]
- names: ["sibling", "siblings", "sibling of", "brother or sister"]
  from: "person"
  to: "person"
  symmetric: "yes"
  values: ["Ben Ames", "Sara Holm"]
  ask: ["Who are @'s siblings?", "who's @'s brother", "Who shares parents with @?", "Name @'s sisters.", "Who has the same mum and dad as @?", "who is @'s twin", "Which kids grew up in the same family as @?", "who's @'s big sis"]
  phrase: ["@'s brother", "the sister of @"]
  check: ["Is # a sibling of @?"]
  near: ["Who is @'s brother-in-law?", "Who are @'s parents?", "Why did @ fall out with the family?"]
- names: ["partner", "unmarried partner", "dating", "in a relationship with"]
  from: "person"
  to: "person"
  symmetric: "yes"
  values: ["Alex Moor", "Nina Roth"]
  ask: ["Who is @ dating?", "who's @'s girlfriend", "Who is @ going out with?", "Who is @'s boyfriend?", "who is @ seeing", "Name @'s partner.", "Who was @'s lover?", "Who is @ romantically involved with?"]
  phrase: ["@'s partner", "the girlfriend of @"]
  check: ["Is @ dating #?"]
  near: ["Which firm made @ a partner?", "Where did @ go on a first date?", "Why is @ single?"]
- names: ["relative", "related to", "family member", "kin"]
  from: "person"
  to: "person"
  symmetric: "yes"
  values: ["Ida Berg", "Luis Mora"]
  ask: ["Who is @ related to?", "name @'s relatives", "Who are @'s cousins?", "Who shares blood with @?", "who's on the same tree as @", "Who is @'s uncle or aunt?", "Who are @'s folks?", "List @'s kin."]
  phrase: ["a relative of @", "@'s kin"]
  check: ["Is @ related to #?"]
  near: ["What is @'s family name?", "Which clubs is @ a member of?", "Where is @'s family from?"]
- names: ["friend", "knows", "friends with", "friend of"]
  from: "person"
  to: "person"
  symmetric: "yes"
  values: ["Jo Park", "Sam Diaz"]
  ask: ["Who are @'s friends?", "who does @ hang out with", "Who does @ know?", "Who are @'s mates?", "List @'s pals.", "Who is @ close to?", "Who is @ acquainted with?", "who's friends with @"]
  phrase: ["@'s friend", "a pal of @"]
  check: ["Is @ friends with #?"]
  near: ["What languages does @ know?", "Is @ friendly?", "Who is @'s enemy?"]
- names: ["wedding date", "married on", "date of marriage", "anniversary"]
  from: "person"
  to: "date"
  values: ["2009-06-13", "1954"]
  ask: ["When did @ get married?", "when's @'s anniversary", "When did @ tie the knot?", "What year did @ wed?", "@ wedding date", "When did @ walk down the aisle?", "when did @ get hitched", "On which day did @ say I do?"]
  ask_back: ["Who married on @?", "whose wedding was on @", "Who wed in @?"]
  check: ["Did @ marry on #?"]
  near: ["Who did @ marry?", "Where was @'s wedding?", "When did @ divorce?"]
- names: ["number of children", "children count", "no. of kids"]
  from: "person"
  to: "number"
  values: ["3", "0"]
  ask: ["How many children does @ have?", "how many kids has @ got", "How many sons and daughters has @?", "How big is @'s brood?", "Count @'s offspring.", "How many times has @ become a parent?", "@ number of children", "How many little ones does @ have?"]
  ask_back: ["Who has @ children?", "who's got @ kids", "Who is a parent of @ kids?"]
  check: ["Does @ have # children?"]
  near: ["What are @'s children called?", "How many siblings has @?", "How old are @'s kids?"]
- names: ["educated at", "alma mater", "alumniOf", "studied at", "attended"]
  names_back: ["alumni", "has graduate"]
  from: "person"
  to: "organisation"
  values: ["Uppsala University", "Hill School"]
  ask: ["Where did @ study?", "which uni did @ go to", "Where did @ go to school?", "What college did @ graduate from?", "@ alma mater", "Where did @ earn a degree?", "Where was @ educated?", "Which institution trained @?"]
  phrase: ["@'s alma mater", "the university @ went to"]
  ask_back: ["Who studied at @?", "list graduates of @", "Who went to @?"]
  phrase_back: ["the alumnus of @"]
  check: ["Did @ study at #?"]
  near: ["What did @ study?", "When did @ graduate?", "Where does @ teach?"]
- names: ["academic degree", "degree", "qualification", "holds degree"]
  from: "person"
  to: "concept"
  values: ["PhD", "Bachelor of Arts"]
  ask: ["What degree does @ have?", "How far did @ get in education?", "what diploma did @ earn", "Does @ have a master's or a doctorate?", "List @'s qualifications.", "What did @ graduate with?", "what letters follow @'s name", "Which degree was @ awarded?"]
  phrase: ["@'s degree", "the qualification @ earned"]
  ask_back: ["Who has a @?", "who earned a @", "Who graduated with a @?"]
  phrase_back: ["the holder of a @"]
  check: ["Does @ hold a #?"]
  near: ["Where did @ get a degree?", "When did @ qualify?", "Who supervised @?"]
- names: ["major", "field of study", "studies", "majored in"]
  from: "person"
  to: "concept"
  values: ["Economics", "Biology"]
  ask: ["What did @ study?", "what's @'s major", "Which subject did @ read at university?", "What is @'s degree in?", "What did @ take in college?", "Name @'s concentration.", "what is @ doing at uni", "What did @ major in?"]
  phrase: ["@'s major", "the subject @ studied"]
  ask_back: ["Who studies @?", "who majored in @", "Who has a degree in @?"]
  phrase_back: ["the student of @"]
  check: ["Did @ study #?"]
  near: ["Where did @ study?", "What were @'s major works?", "How long did @ study?"]
- names: ["doctoral advisor", "supervised by", "thesis supervisor", "academic advisor"]
  names_back: ["doctoral student", "advisee"]
  from: "person"
  to: "person"
  values: ["Eva Brandt", "Paul Ito"]
  ask: ["Who was @'s doctoral advisor?", "Who oversaw @'s PhD?", "under whom did @ do a doctorate", "Who guided @'s dissertation?", "Whose grad student was @?", "@ phd supervisor", "Who supervised @'s thesis?", "Who directed @'s graduate research?"]
  phrase: ["@'s doctoral advisor", "the professor who supervised @"]
  ask_back: ["Who were @'s doctoral students?", "who did a phd under @", "Whose thesis did @ supervise?"]
  phrase_back: ["@'s PhD student"]
  check: ["Did # supervise @'s thesis?"]
  near: ["What was @'s thesis about?", "Where did @ get a doctorate?", "What advice did @ give?"]
- names: ["graduation year", "graduated", "class of", "graduation date"]
  from: "person"
  to: "date"
  values: ["2012", "1987"]
  ask: ["When did @ graduate?", "What year did @ finish university?", "when did @ get the degree", "@ graduation year", "When did @ leave college?", "When does @ complete school?", "@ is class of what?", "When was @'s diploma awarded?"]
  ask_back: ["Who graduated in @?", "list the class of @", "Who finished college in @?"]
  check: ["Did @ graduate in #?"]
  near: ["Where did @ graduate?", "Which classes does @ take?", "When did @ enrol?"]
- names: ["occupation", "profession", "works as", "job"]
  from: "person"
  to: "concept"
  values: ["nurse", "architect"]
  ask: ["What does @ do for a living?", "what's @'s job", "What line of work is @ in?", "How does @ earn money?", "@ profession", "What is @ by trade?", "what does @ do", "What career did @ pursue?"]
  phrase: ["@'s profession", "the job @ does"]
  ask_back: ["Who works as a @?", "who is a @ by trade", "List every @."]
  phrase_back: ["the person who works as a @"]
  check: ["Is @ a #?"]
  near: ["Where does @ work?", "How did @ get the job?", "What does @ do for fun?"]
- names: ["employer", "works for", "employed by", "works at", "company"]
  names_back: ["employs", "employee", "staff"]
  from: "person"
  to: "organisation"
  values: ["Norvik Ltd", "City Hospital"]
  ask: ["Who does @ work for?", "where does @ work", "Which firm has @ on its payroll?", "Who pays @'s wages?", "@ employer", "Which business hired @?", "What outfit is @ with?", "Where does @ have a job?"]
  phrase: ["@'s employer", "the company @ works for"]
  ask_back: ["Who works at @?", "who's on the payroll of @", "Whom does @ employ?", "List the staff of @."]
  phrase_back: ["the employee of @"]
  check: ["Does @ work for #?"]
  near: ["Why does @ work nights?", "When was @ employed?", "What does @ earn?"]
- names: ["field of work", "specialises in", "expertise", "research area", "knowsAbout"]
  from: "person"
  to: "concept"
  values: ["number theory", "tax law"]
  ask: ["What is @'s field?", "What is @ an expert on?", "what does @ research", "Which discipline is @ active in?", "What topics can I consult @ on?", "@ speciality", "What does @ specialise in?", "What is @ an authority on?"]
  phrase: ["@'s field", "the subject @ specialises in"]
  ask_back: ["Who specialises in @?", "who can I ask about @", "Find an expert on @."]
  phrase_back: ["the expert in @"]
  check: ["Does @ specialise in #?"]
  near: ["Where does @ work?", "Who funds @'s research?", "Which area does @ live in?"]
- names: ["award received", "awards", "won", "honours", "prize"]
  names_back: ["awarded to", "winner", "recipient"]
  from: "person"
  to: "concept"
  values: ["Nobel Prize", "Order of Merit"]
  ask: ["What awards has @ won?", "Which medals did @ get?", "how has @ been recognised", "List @'s accolades.", "What trophies does @ have?", "What prize went to @?", "What was @ decorated with?", "what did @ win"]
  phrase: ["the award @ won", "@'s prize"]
  ask_back: ["Who won @?", "who was given @", "Name the laureates of @."]
  phrase_back: ["the winner of @"]
  check: ["Did @ win #?"]
  near: ["When did @ win an award?", "Who handed @ the prize?", "What was @ only nominated for?"]
- names: ["known for", "famous for", "notable for", "claim to fame"]
  from: "person"
  to: "concept"
  values: ["radioactivity", "the polio vaccine"]
  ask: ["What is @ known for?", "why is @ famous", "What made @'s name?", "What is @ remembered for?", "Why would I have heard of @?", "Name @'s main achievement.", "what put @ on the map", "What is @ celebrated for?"]
  phrase: ["the thing @ is known for", "@'s claim to fame"]
  ask_back: ["Who is known for @?", "who got famous through @", "Who is remembered for @?"]
  phrase_back: ["the person famous for @"]
  check: ["Is @ known for #?"]
  near: ["What is @ also known as?", "Who does @ know?", "When did @ become famous?"]
- names: ["influenced by", "inspired by", "influences"]
  names_back: ["influenced", "inspired"]
  from: "person"
  to: "person"
  values: ["Kant", "Ada Lorenz"]
  ask: ["Who influenced @?", "Who shaped @'s thinking?", "whose ideas did @ draw on", "Who were @'s role models?", "Name @'s inspirations.", "Who left a mark on @?", "Who did @ look up to?", "Who was @ inspired by?"]
  phrase: ["@'s main influence", "the person who inspired @"]
  ask_back: ["Whom did @ influence?", "who drew on @'s ideas", "Who was inspired by @?"]
  phrase_back: ["the person influenced by @"]
  check: ["Was @ influenced by #?"]
  near: ["How influential is @?", "Who criticised @?", "Who hired @?"]
- names: ["net worth", "wealth", "fortune"]
  from: "person"
  to: "number"
  values: ["2.1 billion", "450000"]
  ask: ["How rich is @?", "what's @ worth", "How much money does @ have?", "@ net worth", "What do @'s assets add up to?", "How big is @'s fortune?", "how loaded is @", "How many millions has @ got?"]
  ask_back: ["Who is worth @?", "who has a fortune of @", "Whose assets total @?"]
  check: ["Is @ worth #?"]
  near: ["What is @'s salary?", "How did @ make a fortune?", "Who inherits @'s wealth?"]
- names: ["religion", "faith", "religious affiliation", "denomination"]
  names_back: ["adherents"]
  from: "person"
  to: "concept"
  values: ["Buddhism", "Methodism"]
  ask: ["What religion is @?", "What does @ believe in?", "which church does @ belong to", "How does @ worship?", "@ faith", "What creed does @ follow?", "Is @ Christian, Muslim or something else?", "What religion does @ practise?"]
  phrase: ["@'s religion", "the faith @ follows"]
  ask_back: ["Who practises @?", "who believes in @", "List followers of @."]
  phrase_back: ["the follower of @"]
  check: ["Does @ practise #?"]
  near: ["When did @ convert?", "What did @ say about religion?", "Which party does @ support?"]
- names: ["languages spoken", "speaks", "knowsLanguage", "fluent in"]
  names_back: ["spoken by"]
  from: "person"
  to: "concept"
  values: ["Polish", "Swahili"]
  ask: ["What languages does @ speak?", "What can @ converse in?", "which tongues does @ know", "What can I talk to @ in?", "@ languages", "What is @ fluent in?", "What can @ interpret from?", "what does @ talk at home"]
  phrase: ["the language @ speaks", "@'s language"]
  ask_back: ["Who speaks @?", "who can talk to a client in @", "Find someone fluent in @."]
  phrase_back: ["the person who speaks @"]
  check: ["Does @ speak #?"]
  near: ["Where did @ speak last week?", "Who speaks for @?", "How did @ learn languages?"]
- names: ["hobby", "hobbies", "interests", "enjoys"]
  from: "person"
  to: "concept"
  values: ["chess", "gardening"]
  ask: ["What are @'s hobbies?", "what does @ do for fun", "How does @ spend free time?", "What is @ into?", "List @'s pastimes.", "What does @ enjoy?", "What does @ get up to at weekends?", "what is @ interested in"]
  phrase: ["@'s hobby", "the pastime @ enjoys"]
  ask_back: ["Who enjoys @?", "who's into @", "Who does @ for fun?"]
  phrase_back: ["the person whose hobby is @"]
  check: ["Is @ into #?"]
  near: ["What does @ do for a living?", "What interest does @ pay?", "When is @ free?"]
- names: ["email", "email address", "e-mail", "mbox"]
  from: "person"
  to: "text"
  values: ["jo at example.org", "kim at example.com"]
  ask: ["What is @'s email?", "How do I write to @ online?", "where do I send @ an attachment", "@ e-mail", "Which inbox reaches @?", "What do I put in the To line for @?", "How can I email @?", "what should I cc to include @"]
  ask_back: ["Whose email is @?", "who uses the address @", "Who gets mail sent to @?"]
  check: ["Is @'s email #?"]
  near: ["What did @ say in the email?", "What is @'s street address?", "When did @ last email?"]
- names: ["phone", "telephone", "phone number", "mobile", "tel"]
  from: "person"
  to: "text"
  values: ["555-0142", "020 7946 0011"]
  ask: ["What is @'s phone number?", "how do I call @", "What do I dial for @?", "How can I ring @?", "@ mobile", "Where can I text @?", "what's @'s cell", "Give me a number for @."]
  ask_back: ["Whose number is @?", "who answers on @", "Who is calling from @?"]
  check: ["Is @'s number #?"]
  near: ["Which phone model does @ own?", "When did @ call?", "What is @'s staff number?"]
- names: ["address", "street address", "postal address", "home address"]
  from: "person"
  to: "text"
  values: ["12 Mill Lane", "8 Rue Verte"]
  ask: ["What is @'s address?", "Where do I send @ a letter?", "which house does @ live at", "Where should @'s parcel go?", "@ mailing address", "What do I write on the envelope for @?", "What street is @ on?", "where do I deliver to @"]
  ask_back: ["Who lives at @?", "whose address is @", "Who gets post at @?"]
  check: ["Does @ live at #?"]
  near: ["What is @'s email address?", "Whom did @ address?", "When did @ move house?"]
- names: ["postcode", "zip code", "postalCode", "zip"]
  from: "person"
  to: "text"
  values: ["LS6 2AB", "94110"]
  ask: ["What is @'s postcode?", "@ zip", "Which mail district is @ in?", "What goes after the city on @'s envelope?", "what do I put in the satnav for @", "Give me @'s postal code.", "Which delivery zone is @ in?", "what's the post code for @"]
  ask_back: ["Who lives in postcode @?", "whose zip is @", "List people in the @ zone."]
  check: ["Is @'s postcode #?"]
  near: ["What is @'s door code?", "What post does @ hold?", "What is @'s dialling code?"]
- names: ["emergency contact", "next of kin", "ICE contact"]
  names_back: ["emergency contact for"]
  from: "person"
  to: "person"
  values: ["Pat Lowe", "Ana Ruiz"]
  ask: ["Who is @'s emergency contact?", "Who do we call if @ gets hurt?", "who to notify if @ has an accident", "@ next of kin", "Who should be told if @ is taken ill?", "Who do I ring if something happens to @?", "Whom should the hospital phone about @?", "Who did @ list for emergencies?"]
  phrase: ["@'s emergency contact", "the next of kin of @"]
  ask_back: ["Whose emergency contact is @?", "who listed @ as next of kin", "For whom do we call @ after an accident?"]
  phrase_back: ["the person who listed @ as next of kin"]
  check: ["Is # @'s emergency contact?"]
  near: ["How do I contact @?", "What emergency did @ have?", "Who is next after @?"]
- names: ["medical condition", "diagnosis", "suffers from", "diagnosed with"]
  from: "person"
  to: "concept"
  values: ["asthma", "diabetes"]
  ask: ["What does @ suffer from?", "what's wrong with @", "Which illness does @ have?", "What is @ being treated for?", "@ diagnosis", "What disease has @ got?", "What health problems does @ have?", "What was @ diagnosed with?"]
  phrase: ["@'s illness", "the condition @ has"]
  ask_back: ["Who has @?", "who suffers from @", "Which patients are treated for @?"]
  phrase_back: ["the patient with @"]
  check: ["Does @ have #?"]
  near: ["Who diagnosed @?", "When did @ fall ill?", "Which medical school did @ attend?"]
- names: ["allergy", "allergic to", "allergies"]
  from: "person"
  to: "concept"
  values: ["peanuts", "penicillin"]
  ask: ["What is @ allergic to?", "what can't @ eat safely", "What does @ react badly to?", "List @'s allergies.", "What gives @ a rash?", "What must we keep away from @?", "What sets off @'s anaphylaxis?", "any allergies for @"]
  phrase: ["@'s allergy", "the thing @ is allergic to"]
  ask_back: ["Who is allergic to @?", "who reacts to @", "Who must avoid @?"]
  phrase_back: ["the person allergic to @"]
  check: ["Is @ allergic to #?"]
  near: ["What does @ like to eat?", "Who treats @'s allergy?", "When was @'s last reaction?"]
- names: ["blood type", "blood group", "ABO group"]
  from: "person"
  to: "text"
  values: ["O+", "AB-"]
  ask: ["What is @'s blood type?", "@ blood group", "What should @ be given in a transfusion?", "Is @ A, B or O?", "what kind of donor is @", "Is @ rhesus positive or negative?", "Which blood does @ have?", "What would match @ for a transfusion?"]
  ask_back: ["Who has blood type @?", "who is group @", "Find donors who are @."]
  check: ["Is @'s blood type #?"]
  near: ["What is @'s blood pressure?", "When did @ give blood?", "Which group is @ teaching?"]
- names: ["medication", "takes", "prescribed", "prescription"]
  names_back: ["prescribed to"]
  from: "person"
  to: "product"
  values: ["metformin", "ibuprofen"]
  ask: ["What medication is @ on?", "which pills does @ need", "What drugs is @ using?", "What was @ prescribed?", "List @'s meds.", "What medicine do I give @?", "What is @ being treated with?", "what tablets does @ take"]
  phrase: ["@'s medication", "the drug @ takes"]
  ask_back: ["Who takes @?", "who's on @", "Who was prescribed @?"]
  phrase_back: ["the patient taking @"]
  check: ["Does @ take #?"]
  near: ["Which bus does @ take?", "Who wrote @'s prescription?", "What dose does @ need?"]
- names: ["doctor", "GP", "physician", "treated by"]
  names_back: ["patient", "treats"]
  from: "person"
  to: "person"
  values: ["Dr Shah", "Dr Olsen"]
  ask: ["Who is @'s doctor?", "Who does @ see when ill?", "whose patient is @", "Who looks after @'s health?", "@ gp", "Which clinician is @ under?", "Who treats @?", "Who does @'s check-ups?"]
  phrase: ["@'s doctor", "the physician treating @"]
  ask_back: ["Who are @'s patients?", "who does @ treat", "Who is under @'s care?"]
  phrase_back: ["@'s patient"]
  check: ["Is # @'s doctor?"]
  near: ["When did @ see the doctor?", "What is @ treated for?", "Where did @ get a doctorate?"]
- names: ["diet", "dietary requirements", "meal preference"]
  from: "person"
  to: "concept"
  values: ["vegan", "halal"]
  ask: ["What diet does @ follow?", "what can @ eat", "Is @ vegetarian or what?", "What should we cook for @?", "@ dietary needs", "What food restrictions does @ have?", "What do I tell the caterer about @?", "Which meal does @ need?"]
  phrase: ["@'s diet", "the meal preference of @"]
  ask_back: ["Who eats @?", "who needs a @ meal", "Which guests are @?"]
  phrase_back: ["the guest who eats @"]
  check: ["Does @ eat #?"]
  near: ["When does @ eat lunch?", "Where does @ sit at dinner?", "Why is @ on a diet?"]
- names: ["reports to", "manager", "line manager", "supervisor", "managed by"]
  names_back: ["manages", "direct reports"]
  from: "person"
  to: "person"
  values: ["Dana Wu", "Karl Meier"]
  ask: ["Who does @ report to?", "who's @'s boss", "Who is @ under?", "Who does @ answer to?", "@ manager", "Who approves @'s leave?", "Who is above @ in the org chart?", "Who manages @?"]
  phrase: ["@'s boss", "the manager of @"]
  ask_back: ["Who reports to @?", "who works under @", "Whom does @ manage?", "Whose boss is @?"]
  phrase_back: ["@'s direct report"]
  check: ["Does @ report to #?"]
  near: ["Which reports did @ write?", "When did @ become a manager?", "Who sits beside @?"]
- names: ["department", "dept", "works in", "division", "business unit"]
  names_back: ["department members"]
  from: "person"
  to: "organisation"
  values: ["Finance", "Marketing"]
  ask: ["Which department is @ in?", "what part of the company is @ in", "Which team does @ belong to at the firm?", "Where in the organisation does @ sit?", "@ dept", "Which section has @?", "What function is @ attached to?", "Which division does @ work in?"]
  phrase: ["@'s department", "the unit @ works in"]
  ask_back: ["Who works in @?", "who's in @", "List the people of @."]
  phrase_back: ["the person working in @"]
  check: ["Is @ in #?"]
  near: ["When does @ depart?", "Who does @ work with?", "Why did @ change department?"]
- names: ["job title", "role", "title", "designation"]
  from: "person"
  to: "text"
  values: ["Senior Analyst", "Head of Sales"]
  ask: ["What is @'s job title?", "What does @'s business card say?", "what position does @ have here", "What was @ hired as?", "@ role", "What is @'s post in the firm?", "In what capacity is @ employed?", "What's @'s designation?"]
  ask_back: ["Who is the @?", "whose title is @", "Who was hired as @?"]
  check: ["Is @'s title #?"]
  near: ["What is the title of @'s book?", "When did @ start the job?", "Who gave @ the role?"]
- names: ["salary", "pay", "annual salary", "earns", "wage"]
  from: "person"
  to: "number"
  values: ["52000", "£31,500"]
  ask: ["How much does @ earn?", "what does @ make a year", "What is @'s income?", "@ salary", "How much does @ take home?", "What is @ paid?", "what's @'s compensation", "How big is @'s cheque each month?"]
  ask_back: ["Who earns @?", "who makes @ a year", "Whose salary is @?"]
  check: ["Does @ earn #?"]
  near: ["When is @ paid?", "Who pays @?", "How rich is @?"]
- names: ["hire date", "start date", "joined on", "employed since"]
  from: "person"
  to: "date"
  values: ["2019-02-04", "March 2021"]
  ask: ["When was @ hired?", "when did @ join", "When was @'s first day?", "Since when has @ been with us?", "@ start date", "When did @ come on board?", "When was @ taken on?", "What year did @ begin working here?"]
  ask_back: ["Who joined on @?", "who started in @", "Whose first day was @?"]
  check: ["Did @ start on #?"]
  near: ["Who hired @?", "Why did @ join?", "When does @ leave?"]
- names: ["leaving date", "termination date", "left on", "last working day"]
  from: "person"
  to: "date"
  values: ["2023-08-31", "June 2020"]
  ask: ["When did @ leave?", "when did @ quit", "When did @ resign?", "When was @ let go?", "@ termination date", "Until when was @ employed?", "When does @'s contract end?", "What was @'s last day?"]
  ask_back: ["Who left on @?", "who quit in @", "Whose contract ended on @?"]
  check: ["Did @ leave on #?"]
  near: ["Why did @ leave?", "How much leave has @ left?", "When did @ join?"]
- names: ["office", "room", "desk location", "sits in"]
  names_back: ["occupant"]
  from: "person"
  to: "place"
  values: ["Room 214", "North Wing"]
  ask: ["Where is @'s office?", "where does @ sit", "Where can I find @ in the building?", "Which door do I knock on for @?", "@ room", "Where is @ based on site?", "Where do I go to see @ at work?", "Where's @'s desk?"]
  phrase: ["@'s office", "the room where @ sits"]
  ask_back: ["Who sits in @?", "whose office is @", "Who would I find in @?"]
  phrase_back: ["the occupant of @"]
  check: ["Does @ sit in #?"]
  near: ["When is @ in the office?", "Which office did @ run for?", "Who sits with @?"]
- names: ["employee ID", "staff number", "badge number", "personnel no"]
  from: "person"
  to: "text"
  values: ["E10442", "7731"]
  ask: ["What is @'s employee ID?", "@ staff number", "What identifies @ in the HR system?", "what's @'s payroll code", "Which reference does HR use for @?", "What is printed on @'s badge?", "Look up @'s works identifier.", "What code is @ filed under?"]
  ask_back: ["Whose ID is @?", "who has badge @", "Which employee is number @?"]
  check: ["Is @'s staff number #?"]
  near: ["How many staff does @ have?", "What is @'s phone number?", "When does @'s badge expire?"]
- names: ["skills", "skill", "skilled in", "competencies"]
  from: "person"
  to: "concept"
  values: ["welding", "SQL"]
  ask: ["What skills does @ have?", "what is @ good at", "What can @ do?", "List @'s strengths.", "What is @ proficient in?", "Which abilities does @ bring?", "What is @ skilled in?", "@ competencies"]
  phrase: ["@'s skill", "the thing @ is good at"]
  ask_back: ["Who knows @?", "who's good at @", "Find someone skilled in @."]
  phrase_back: ["the person skilled in @"]
  check: ["Is @ skilled in #?"]
  near: ["Who trained @?", "What does @ want to learn?", "Where did @ pick up those skills?"]
- names: ["project", "assigned to", "works on", "current project"]
  names_back: ["project members", "staffed by"]
  from: "person"
  to: "work"
  values: ["Project Heron", "Site Redesign"]
  ask: ["What is @ working on?", "which project is @ on", "What is keeping @ busy?", "Which initiative is @ part of?", "@ assignment", "What has @ been put on?", "What is @ assigned to?", "Where is @'s time allocated?"]
  phrase: ["@'s project", "the project @ works on"]
  ask_back: ["Who works on @?", "who's staffed on @", "Who is involved in @?"]
  phrase_back: ["the person assigned to @"]
  check: ["Is @ working on #?"]
  near: ["Who does @ work for?", "When is @'s project due?", "Who assigned @?"]
- names: ["shift", "working hours", "schedule", "rota"]
  from: "person"
  to: "text"
  values: ["nights", "9:00-17:00"]
  ask: ["Which shift is @ on?", "when is @ in", "When is @ on duty?", "Does @ do days or nights?", "@ working hours", "What time does @ clock in and out?", "When can I catch @ at the desk?", "What is @'s schedule?"]
  ask_back: ["Who works @?", "who's on duty @", "Who covers the @ shift?"]
  check: ["Does @ work #?"]
  near: ["What is @'s hourly rate?", "Who makes @'s schedule?", "Where is @ working?"]
- names: ["mentor", "mentored by", "student of", "trained under"]
  names_back: ["mentee", "mentor of"]
  from: "person"
  to: "person"
  values: ["Ines Vidal", "Greg Cole"]
  ask: ["Who mentors @?", "Who showed @ the ropes?", "who took @ under their wing", "Who did @ learn from?", "Name @'s mentor.", "Whose protégé is @?", "Who was @ apprenticed to?", "Who did @ train under?"]
  phrase: ["@'s mentor", "the person @ learned from"]
  ask_back: ["Whom does @ mentor?", "who learned from @", "Who are @'s protégés?"]
  phrase_back: ["@'s mentee"]
  check: ["Is # @'s mentor?"]
  near: ["Where did @ train?", "When was @ a student?", "What did @ learn?"]
- names: ["member of", "memberOf", "belongs to", "affiliation"]
  names_back: ["has member", "members"]
  from: "person"
  to: "organisation"
  values: ["Royal Society", "Rotary Club"]
  ask: ["What is @ a member of?", "Which societies has @ joined?", "what clubs is @ in", "Which body is @ a fellow of?", "List @'s memberships.", "Which associations is @ part of?", "What does @ belong to?", "Which group admitted @?"]
  phrase: ["the society @ belongs to", "@'s association"]
  ask_back: ["Who belongs to @?", "list the members of @", "Who has joined @?"]
  phrase_back: ["the member of @"]
  check: ["Is @ a member of #?"]
  near: ["When did @ become a member?", "What belongs to @?", "What does @ pay in dues?"]
- names: ["founded by", "founder", "established by", "founders"]
  names_back: ["founder of", "founded"]
  from: "organisation"
  to: "person"
  values: ["Lena Fox", "Hiro Sato"]
  ask: ["Who founded @?", "who started @", "Who set up @?", "Whose brainchild was @?", "Name the founders of @.", "Who launched @?", "Who got @ off the ground?", "Who established @?"]
  phrase: ["the founder of @", "the person who started @"]
  ask_back: ["What did @ found?", "which company did @ start", "What did @ set up?"]
  phrase_back: ["the company @ founded"]
  check: ["Did # found @?"]
  near: ["When was @ founded?", "Who funds @?", "Where can @ be found?"]
- names: ["inception", "founding date", "founded in", "established", "year founded"]
  from: "organisation"
  to: "date"
  values: ["1921", "2004-09-01"]
  ask: ["When was @ founded?", "what year did @ start", "Since when has @ existed?", "When was @ set up?", "How far back does @ go?", "@ founding date", "When did @ open for business?", "When was @ established?"]
  ask_back: ["What was founded in @?", "which firms started in @", "What dates from @?"]
  check: ["Was @ founded in #?"]
  near: ["Who founded @?", "Why was @ established?", "When did @ close?"]
- names: ["dissolved", "dissolution date", "defunct since", "closed on"]
  from: "organisation"
  to: "date"
  values: ["1991", "2008-09-15"]
  ask: ["When was @ dissolved?", "when did @ shut down", "When did @ go out of business?", "When was @ wound up?", "@ closing date", "What year did @ fold?", "Until when did @ exist?", "When was @ disbanded?"]
  ask_back: ["What was dissolved in @?", "which firms folded in @", "What shut down in @?"]
  check: ["Was @ dissolved in #?"]
  near: ["Why did @ close?", "Who dissolved @?", "What time does @ close today?"]
- names: ["headquarters", "headquartered in", "based in", "head office", "HQ"]
  names_back: ["headquarters of"]
  from: "organisation"
  to: "place"
  values: ["Zurich", "Austin"]
  ask: ["Where is @ headquartered?", "where's @ based", "Which city is @ run from?", "Where is the seat of @?", "@ hq", "Which town is home to @?", "Where does @ operate out of?", "Where do @'s top executives sit?"]
  phrase: ["the headquarters of @", "the city where @ is based"]
  ask_back: ["Which companies are based in @?", "who has their hq in @", "What is run from @?"]
  phrase_back: ["the company based in @"]
  check: ["Is @ based in #?"]
  near: ["Who heads @?", "Where does @ ship to?", "When did @ move its headquarters?"]
- names: ["location of formation", "founding location", "formed in", "foundationPlace"]
  from: "organisation"
  to: "place"
  values: ["Turin", "Seattle"]
  ask: ["Where was @ founded?", "where did @ start out", "In which city was @ set up?", "Where did @ originate?", "@ founding location", "Where did it all begin for @?", "Where was @ formed?", "Which town gave rise to @?"]
  phrase: ["the place where @ was founded", "the city where @ began"]
  ask_back: ["What was founded in @?", "which firms began in @", "What originated in @?"]
  phrase_back: ["the company formed in @"]
  check: ["Was @ formed in #?"]
  near: ["When was @ formed?", "Where is @ based now?", "Who formed @?"]
- names: ["chief executive officer", "CEO", "led by", "managing director"]
  names_back: ["CEO of", "leads"]
  from: "organisation"
  to: "person"
  values: ["Amy Stone", "Jon Bakker"]
  ask: ["Who is the CEO of @?", "who runs @", "Who is in charge at @?", "Who heads @?", "Name the boss of @.", "Who is at the helm of @?", "@ chief executive", "Who leads @?"]
  phrase: ["the CEO of @", "the person who runs @"]
  ask_back: ["Which company does @ run?", "what is @ ceo of", "What does @ head?"]
  phrase_back: ["the company @ runs"]
  check: ["Is # the CEO of @?"]
  near: ["Who founded @?", "What does the CEO of @ earn?", "Who owns @?"]
- names: ["chairperson", "chair", "chaired by", "chairman"]
  names_back: ["chair of", "chairs"]
  from: "organisation"
  to: "person"
  values: ["Rosa Lind", "Ade Bello"]
  ask: ["Who chairs @?", "Who presides over @?", "who heads the board of @", "Name the chairman of @.", "Who leads @'s board meetings?", "Who holds the gavel at @?", "@ chairwoman", "Who is board president at @?"]
  phrase: ["the chair of @", "@'s chairman"]
  ask_back: ["What does @ chair?", "which board does @ preside over", "Where is @ chairman?"]
  phrase_back: ["the body chaired by @"]
  check: ["Does # chair @?"]
  near: ["When does @'s board meet?", "Who audits @?", "How is the chair of @ chosen?"]
- names: ["board member", "directors", "board of directors", "trustee"]
  names_back: ["sits on board of"]
  from: "organisation"
  to: "person"
  values: ["Ian Frost", "Leah Kim"]
  ask: ["Who is on the board of @?", "list @'s directors", "Who governs @?", "Who are the non-executives at @?", "Who oversees @'s management?", "Who are @'s trustees?", "who has a seat in @'s boardroom", "Who makes up @'s governing body?"]
  phrase: ["a director of @", "@'s board member"]
  ask_back: ["Which boards is @ on?", "where is @ a director", "What is @ a trustee of?"]
  phrase_back: ["the company whose board @ sits on"]
  check: ["Is # on the board of @?"]
  near: ["What did the board of @ decide?", "Who works at @?", "What are @'s directors paid?"]
- names: ["industry", "sector", "line of business", "operates in sector"]
  from: "organisation"
  to: "concept"
  values: ["retail", "aerospace"]
  ask: ["What industry is @ in?", "what does @ do", "What kind of company is @?", "Which market does @ compete in?", "@ sector", "What trade is @ in?", "What field is @ active in?", "What's @'s line of business?"]
  phrase: ["@'s industry", "the sector @ is in"]
  ask_back: ["Which companies are in @?", "list @ firms", "Who does business in @?"]
  phrase_back: ["the company in the @ sector"]
  check: ["Is @ in #?"]
  near: ["Where does @ operate?", "How big is @'s business?", "Who regulates @?"]
- names: ["parent organization", "parent company", "subsidiary of", "part of group"]
  names_back: ["subsidiary", "subsidiaries"]
  from: "organisation"
  to: "organisation"
  values: ["Alder Group", "Meridian Holdings"]
  ask: ["What is @'s parent company?", "Which corporation controls @?", "what conglomerate is @ under", "Whose subsidiary is @?", "Name the holding firm above @.", "Which firm is @ an arm of?", "Who does @ roll up to?", "What group is @ part of?"]
  phrase: ["@'s parent company", "the group that controls @"]
  ask_back: ["What are @'s subsidiaries?", "which firms sit under @", "Which companies does @ control?"]
  phrase_back: ["the subsidiary of @"]
  check: ["Is @ a subsidiary of #?"]
  near: ["What is @'s parental leave?", "Who competes with @?", "Which parts does @ make?"]
- names: ["owned by", "owner", "proprietor", "shareholder"]
  names_back: ["owns", "owner of"]
  from: "organisation"
  to: "person"
  values: ["Max Adler", "Sue Grant"]
  ask: ["Who owns @?", "who does @ belong to", "Who holds the shares in @?", "In whose hands is @?", "@ owner", "Who has a stake in @?", "Whose business is @?", "Who is the proprietor of @?"]
  phrase: ["the owner of @", "the person who owns @"]
  ask_back: ["What does @ own?", "which businesses belong to @", "Where does @ hold a stake?"]
  phrase_back: ["the business @ owns"]
  check: ["Does # own @?"]
  near: ["Who manages @?", "What does @ owe?", "When did @ change owners?"]
- names: ["number of employees", "employees", "headcount", "staff size"]
  from: "organisation"
  to: "number"
  values: ["240", "18000"]
  ask: ["How many people work at @?", "how big is @'s workforce", "@ headcount", "How many are on @'s payroll?", "How many employees has @?", "How many jobs does @ provide?", "how many workers at @", "What's the staff size of @?"]
  ask_back: ["Which company has @ employees?", "who employs @ people", "Whose headcount is @?"]
  check: ["Does @ have # employees?"]
  near: ["Who works at @?", "How many customers has @?", "What does @ pay employees?"]
- names: ["revenue", "turnover", "annual sales", "total revenue"]
  from: "organisation"
  to: "number"
  values: ["4.2 million", "980000"]
  ask: ["What is @'s revenue?", "how much does @ bring in", "How much money does @ take a year?", "@ turnover", "What's @'s top line?", "How much does @ gross?", "How big are @'s sales?", "What were @'s takings?"]
  ask_back: ["Which firm has revenue of @?", "who turns over @", "Who brings in @?"]
  check: ["Is @'s revenue #?"]
  near: ["What profit did @ make?", "Who heads sales at @?", "What is @ worth?"]
- names: ["net income", "profit", "net profit", "earnings"]
  from: "organisation"
  to: "number"
  values: ["310000", "1.1 billion"]
  ask: ["How much profit did @ make?", "what's @'s bottom line", "What did @ clear after costs?", "@ net income", "How much did @ keep after tax?", "How far in the black is @?", "What were @'s earnings?", "What surplus did @ post?"]
  ask_back: ["Which firm made a profit of @?", "who cleared @", "Whose earnings were @?"]
  check: ["Did @ make # in profit?"]
  near: ["What is @'s turnover?", "Is @ a non-profit?", "When does @ report earnings?"]
- names: ["stock exchange", "listed on", "traded on"]
  names_back: ["lists"]
  from: "organisation"
  to: "organisation"
  values: ["Nasdaq", "Euronext"]
  ask: ["Where is @ listed?", "Where can I buy shares in @?", "which market quotes @", "On what bourse is @?", "@ stock exchange", "Where did @ float?", "Where is @ traded?", "Where do @'s shares change hands?"]
  phrase: ["the exchange @ is listed on", "@'s stock market"]
  ask_back: ["Which firms are listed on @?", "what trades on @", "Who floated on @?"]
  phrase_back: ["the company listed on @"]
  check: ["Is @ listed on #?"]
  near: ["What is @'s share price?", "When was @ listed?", "What does @ have in stock?"]
- names: ["ticker symbol", "ticker", "stock symbol"]
  from: "organisation"
  to: "text"
  values: ["NRVK", "ALD"]
  ask: ["What is @'s ticker?", "@ stock symbol", "What letters does @ trade under?", "What do I type to get a quote for @?", "what's the code for @ shares", "How does @ appear on the exchange?", "Which abbreviation do brokers use for @?", "Give @'s ticker symbol."]
  ask_back: ["Whose ticker is @?", "who trades as @", "Which company has the symbol @?"]
  check: ["Is @'s ticker #?"]
  near: ["What does @'s logo symbolise?", "Where is @ listed?", "What is @'s stock worth?"]
- names: ["products", "produces", "makes", "product or material produced"]
  names_back: ["made by"]
  from: "organisation"
  to: "product"
  values: ["bicycles", "solar panels"]
  ask: ["What does @ make?", "what does @ sell", "What comes out of @'s factories?", "List @'s products.", "What goods does @ offer?", "What can I buy from @?", "What does @ manufacture?", "what does @ produce"]
  phrase: ["the product @ makes", "@'s product"]
  ask_back: ["Who makes @?", "which firm sells @", "Who manufactures @?"]
  phrase_back: ["the maker of @"]
  check: ["Does @ make #?"]
  near: ["How much money does @ make?", "Where does @ produce?", "Who buys from @?"]
- names: ["website", "official website", "homepage", "url"]
  from: "organisation"
  to: "text"
  values: ["example.org", "www.example.com"]
  ask: ["What is @'s website?", "where can I find @ online", "Give me the link for @.", "What's @'s web address?", "@ homepage", "Which domain does @ use?", "Where is @ on the internet?", "what's the url of @"]
  ask_back: ["Whose website is @?", "who is behind the site @", "Which firm uses the domain @?"]
  check: ["Is @'s website #?"]
  near: ["Who built @'s website?", "Where is @'s building site?", "What is @'s email?"]
- names: ["motto", "slogan", "tagline"]
  from: "organisation"
  to: "text"
  values: ["Ever onward", "Built to last"]
  ask: ["What is @'s motto?", "what's @'s catchphrase", "Which words are on @'s crest?", "What line does @ advertise with?", "@ slogan", "What saying does @ live by?", "Quote @'s strapline.", "What is the tagline of @?"]
  ask_back: ["Whose motto is @?", "who uses the slogan @", "Who advertises with @?"]
  check: ["Is @'s motto #?"]
  near: ["Who wrote @'s slogan?", "What is @'s logo?", "What does the name @ mean?"]
- names: ["competitor", "competes with", "rival"]
  from: "organisation"
  to: "organisation"
  symmetric: "yes"
  values: ["Brightco", "Tellus AB"]
  ask: ["Who competes with @?", "who is @ up against", "Name @'s rivals.", "What are the alternatives to @?", "Who fights @ for customers?", "Who else is in @'s market?", "@ competitors", "Who challenges @?"]
  phrase: ["@'s rival", "the competitor of @"]
  check: ["Does @ compete with #?"]
  near: ["Which competition did @ win?", "Who supplies @?", "Who partners with @?"]
- names: ["client", "customers", "supplies", "serves"]
  names_back: ["supplier", "customer of"]
  from: "organisation"
  to: "organisation"
  values: ["Oakline Ltd", "Metro Rail"]
  ask: ["Who are @'s clients?", "who buys from @", "Who does @ sell to?", "Which accounts does @ have?", "List @'s customers.", "Who uses @'s services?", "Whom does @ invoice?", "Who does @ supply?"]
  phrase: ["@'s client", "the customer of @"]
  ask_back: ["Who supplies @?", "who does @ buy from", "Who are @'s vendors?"]
  phrase_back: ["@'s supplier"]
  check: ["Is # a client of @?"]
  near: ["What does @ sell?", "How does @ treat customers?", "Who owns @?"]
- names: ["contact person", "point of contact", "account contact"]
  names_back: ["contact for"]
  from: "organisation"
  to: "person"
  values: ["Eli Ward", "Tara Singh"]
  ask: ["Who is our contact at @?", "who do I talk to at @", "Who should I ask for at @?", "Who do we deal with at @?", "@ contact person", "Who is our liaison with @?", "Whom do I write to at @?", "Who's the point of contact for @?"]
  phrase: ["our contact at @", "the person we deal with at @"]
  ask_back: ["Which firm is @ the contact for?", "who does @ speak for", "For which account do I call @?"]
  phrase_back: ["the company whose contact is @"]
  check: ["Is # the contact at @?"]
  near: ["When did we last contact @?", "What is @'s phone number?", "Who founded @?"]
- names: ["sponsor", "sponsored by", "funded by", "funder"]
  names_back: ["sponsors", "funds"]
  from: "organisation"
  to: "organisation"
  values: ["Kestrel Bank", "Arts Fund"]
  ask: ["Who sponsors @?", "who pays for @", "Who backs @ financially?", "Where does @'s money come from?", "Name @'s backers.", "Who bankrolls @?", "Who funds @?", "@ sponsor"]
  phrase: ["@'s sponsor", "the backer of @"]
  ask_back: ["What does @ sponsor?", "who gets money from @", "Whom does @ fund?"]
  phrase_back: ["the organisation @ sponsors"]
  check: ["Does # sponsor @?"]
  near: ["Who founded @?", "How much funding has @?", "When does @'s sponsorship end?"]
- names: ["political party", "party", "member of political party", "party affiliation"]
  names_back: ["party members"]
  from: "person"
  to: "organisation"
  values: ["Labour Party", "Green Party"]
  ask: ["Which party is @ in?", "Is @ a Democrat or a Republican?", "whose ticket did @ run on", "Which side of the aisle is @ on?", "@ party", "Under whose banner did @ stand?", "Whose whip does @ take?", "What party does @ belong to?"]
  phrase: ["@'s party", "the party @ belongs to"]
  ask_back: ["Who is in @?", "which politicians belong to @", "Who stood for @?"]
  phrase_back: ["the politician from @"]
  check: ["Is @ a member of #?"]
  near: ["When is @'s party?", "Which seat does @ hold?", "Why did @ enter politics?"]
- names: ["position held", "office held", "served as", "public office"]
  names_back: ["officeholder", "held by"]
  from: "person"
  to: "concept"
  values: ["Minister of Finance", "Senator"]
  ask: ["What office did @ hold?", "Which post was @ appointed to?", "what was @ elected as", "What was @ in the government?", "List @'s positions.", "Which cabinet job did @ have?", "What was @ sworn in as?", "What did @ serve as?"]
  phrase: ["the office @ held", "@'s post"]
  ask_back: ["Who served as @?", "who has been @", "Who held the post of @?"]
  phrase_back: ["the person who served as @"]
  check: ["Did @ serve as #?"]
  near: ["Where is @'s office?", "What is @'s position on tax?", "How long did @ serve?"]
- names: ["constituency", "electoral district", "represents", "member for"]
  names_back: ["represented by"]
  from: "person"
  to: "place"
  values: ["Bath", "Ohio's 3rd district"]
  ask: ["Which constituency does @ represent?", "what's @'s seat", "Where was @ elected?", "Where is @ the MP?", "@ district", "Whose voters sent @ to parliament?", "Which riding returned @?", "What area does @ represent?"]
  phrase: ["@'s constituency", "the seat @ holds"]
  ask_back: ["Who represents @?", "who's the mp for @", "Who was elected in @?"]
  phrase_back: ["the member for @"]
  check: ["Does @ represent #?"]
  near: ["When was @ elected?", "Which lawyer represents @?", "How many votes did @ get?"]
- names: ["predecessor", "preceded by", "replaces", "succeeded"]
  names_back: ["successor", "succeeded by", "replaced by"]
  from: "person"
  to: "person"
  values: ["Henry Vale", "Olga Marin"]
  ask: ["Who preceded @?", "who came before @", "Who did @ take over from?", "Who had the job before @?", "Name @'s predecessor.", "Whose shoes did @ fill?", "Whom did @ succeed?", "Who handed over to @?"]
  phrase: ["@'s predecessor", "the person @ took over from"]
  ask_back: ["Who succeeded @?", "who came after @", "Who took over from @?"]
  phrase_back: ["@'s successor"]
  check: ["Did @ take over from #?"]
  near: ["Why did @ succeed in business?", "What did @ do before?", "When was @ replaced?"]
- names: ["term start", "took office", "in office since", "inaugurated"]
  from: "person"
  to: "date"
  values: ["1997-05-02", "2017"]
  ask: ["When did @ take office?", "When was @ sworn in?", "when did @ come to power", "Since when has @ governed?", "@ inauguration date", "When did @'s reign begin?", "What year did @ assume the post?", "When did @'s term start?"]
  ask_back: ["Who took office in @?", "who came to power in @", "Who was sworn in on @?"]
  check: ["Did @ take office in #?"]
  near: ["When did @ step down?", "Which office did @ take?", "Where was @ inaugurated?"]
- names: ["appointed by", "appointer", "nominated by"]
  names_back: ["appointed"]
  from: "person"
  to: "person"
  values: ["President Ruiz", "Queen Anne"]
  ask: ["Who appointed @?", "who gave @ the post", "Who picked @ for the job?", "Who put @ on the bench?", "Name the person who installed @.", "Whose choice was @?", "Who nominated @?", "Who named @ to the cabinet?"]
  phrase: ["the person who appointed @", "@'s appointer"]
  ask_back: ["Whom did @ appoint?", "who did @ pick for the post", "Who was nominated by @?"]
  phrase_back: ["@'s appointee"]
  check: ["Was @ appointed by #?"]
  near: ["When was @ appointed?", "When is @'s appointment?", "Who dismissed @?"]
- names: ["political ideology", "ideology", "political alignment"]
  from: "organisation"
  to: "concept"
  values: ["liberalism", "social democracy"]
  ask: ["What is @'s ideology?", "what does @ stand for", "Is @ left or right?", "Which doctrine does @ follow?", "Describe @'s leanings.", "Where is @ on the spectrum?", "What philosophy guides @?", "@ political alignment"]
  phrase: ["@'s ideology", "the doctrine @ follows"]
  ask_back: ["Which parties espouse @?", "who stands for @", "Which groups follow @?"]
  phrase_back: ["the party that espouses @"]
  check: ["Does @ espouse #?"]
  near: ["Who leads @?", "How many seats has @?", "Whose idea was @?"]
- names: ["candidacy in election", "ran in", "candidate in", "contested"]
  names_back: ["candidate", "candidates"]
  from: "person"
  to: "event"
  values: ["2016 general election", "1998 mayoral race"]
  ask: ["Which election did @ run in?", "what race did @ enter", "Which ballot was @ on?", "Which campaigns did @ fight?", "List @'s candidacies.", "In which vote did @ stand?", "Which poll did @ contest?", "Where was @ a candidate?"]
  phrase: ["the election @ ran in", "the race @ contested"]
  ask_back: ["Who ran in @?", "who was on the ballot in @", "List the candidates in @."]
  phrase_back: ["the candidate in @"]
  check: ["Did @ run in #?"]
  near: ["Who did @ vote for?", "How fast can @ run?", "Why did @ stand?"]
- names: ["noble family", "dynasty", "royal house", "house"]
  names_back: ["dynasty members"]
  from: "person"
  to: "organisation"
  values: ["House of Tudor", "Habsburg"]
  ask: ["Which dynasty did @ belong to?", "What line was @ from?", "which clan was @ born into", "What is @'s lineage?", "@ royal house", "Which bloodline did @ come from?", "Was @ a Tudor or a Stuart?", "What noble family is @ from?"]
  phrase: ["@'s dynasty", "the house @ belonged to"]
  ask_back: ["Who belonged to @?", "which monarchs came from @", "List members of @."]
  phrase_back: ["the ruler from @"]
  check: ["Did @ belong to #?"]
  near: ["Where is @'s house?", "When was @ crowned?", "What title did @ hold?"]
- names: ["military rank", "rank", "holds rank"]
  from: "person"
  to: "concept"
  values: ["Colonel", "Sergeant"]
  ask: ["What rank is @?", "How high did @ rise in the army?", "what was @ promoted to", "Was @ a captain or a major?", "@ military rank", "How senior an officer was @?", "What stripes does @ wear?", "Which rank did @ reach?"]
  phrase: ["@'s rank", "the rank @ reached"]
  ask_back: ["Who holds the rank of @?", "who was promoted to @", "Which officers made @?"]
  phrase_back: ["the officer ranked @"]
  check: ["Was @ a #?"]
  near: ["Where does @ rank in tennis?", "When was @ promoted?", "Which war was @ in?"]
- names: ["military branch", "service branch", "served in", "armed service"]
  from: "person"
  to: "organisation"
  values: ["Royal Navy", "US Air Force"]
  ask: ["Which branch did @ serve in?", "was @ army or navy", "Which force did @ enlist in?", "What did @ sign up with?", "@ military branch", "Whose uniform did @ wear?", "Which arm of the forces was @ in?", "What service was @ in?"]
  phrase: ["@'s branch of service", "the force @ served in"]
  ask_back: ["Who served in @?", "who enlisted in @", "List veterans of @."]
  phrase_back: ["the veteran of @"]
  check: ["Did @ serve in #?"]
  near: ["How long did @ serve?", "Which bank branch does @ use?", "What rank was @?"]
- names: ["conflict", "battles", "fought in", "wars"]
  names_back: ["combatants"]
  from: "person"
  to: "event"
  values: ["Korean War", "Battle of Jutland"]
  ask: ["Which wars did @ fight in?", "where did @ see action", "What campaigns was @ part of?", "What is @ a veteran of?", "List @'s battles.", "Where did @ see combat?", "Which engagements was @ in?", "What conflict was @ involved in?"]
  phrase: ["the war @ fought in", "@'s battle"]
  ask_back: ["Who fought in @?", "who saw action in @", "Name veterans of @."]
  phrase_back: ["the soldier who fought in @"]
  check: ["Did @ fight in #?"]
  near: ["Why did @ fight?", "What did @ write about war?", "Which medals has @?"]
- names: ["commander", "commanded by", "commanding officer"]
  names_back: ["commands", "commander of"]
  from: "organisation"
  to: "person"
  values: ["General Hart", "Colonel Diaz"]
  ask: ["Who commands @?", "who's in charge of the troops of @", "Who led @ into battle?", "Who gives the orders in @?", "Name the CO of @.", "Under which general was @?", "Who was @'s commander?", "@ commanding officer"]
  phrase: ["the commander of @", "the officer leading @"]
  ask_back: ["What did @ command?", "which unit did @ lead", "Which troops were under @?"]
  phrase_back: ["the unit @ commanded"]
  check: ["Did # command @?"]
  near: ["What orders did @ get?", "How many officers has @?", "Where did @ fight?"]
- names: ["garrison", "stationed at", "home base", "barracks"]
  from: "organisation"
  to: "place"
  values: ["Fort Hill", "Aldershot"]
  ask: ["Where is @ stationed?", "where are @'s troops quartered", "Where is @ posted?", "Which fort houses @?", "@ garrison", "Which camp is @ at?", "Where is @ billeted?", "Where are @'s barracks?"]
  phrase: ["@'s garrison", "the base where @ is stationed"]
  ask_back: ["Which units are stationed at @?", "who is posted at @", "Which regiment is quartered in @?"]
  phrase_back: ["the unit stationed at @"]
  check: ["Is @ stationed at #?"]
  near: ["Who commands @?", "When was @ stationed abroad?", "How large is @?"]
- names: ["member of sports team", "plays for", "team", "club"]
  names_back: ["players", "squad", "roster"]
  from: "person"
  to: "organisation"
  values: ["Leeds United", "Boston Celtics"]
  ask: ["Who does @ play for?", "what team is @ on", "Which side signed @?", "Whose shirt does @ wear?", "@ club", "Who does @ turn out for?", "Where is @ under contract?", "Which franchise has @?"]
  phrase: ["@'s team", "the club @ plays for"]
  ask_back: ["Who plays for @?", "list @'s squad", "Who is on the roster of @?"]
  phrase_back: ["the player for @"]
  check: ["Does @ play for #?"]
  near: ["What position does @ play?", "Which team does @ support?", "When did @ join the club?"]
- names: ["position played", "playing position", "plays as", "position on team"]
  from: "person"
  to: "concept"
  values: ["goalkeeper", "point guard"]
  ask: ["What position does @ play?", "where does @ line up", "Is @ a defender or a forward?", "What is @'s role on the pitch?", "@ position", "Where on the field is @ used?", "What spot does @ fill in the lineup?", "What does @ play as?"]
  phrase: ["@'s position", "the role @ plays on the pitch"]
  ask_back: ["Who plays @?", "who lines up at @", "List every @ in the squad."]
  phrase_back: ["the player at @"]
  check: ["Does @ play as #?"]
  near: ["Who does @ play for?", "What position did @ finish in?", "How well did @ play?"]
- names: ["sport", "plays sport", "sports discipline", "competes in"]
  from: "person"
  to: "concept"
  values: ["tennis", "rowing"]
  ask: ["What sport does @ play?", "what kind of athlete is @", "Which game is @ a pro at?", "What does @ compete in?", "@ sport", "What does @ train for?", "Which game made @ a star?", "What is @'s athletic event?"]
  phrase: ["@'s sport", "the game @ plays"]
  ask_back: ["Who plays @?", "which athletes do @", "Who competes in @?"]
  phrase_back: ["the athlete who plays @"]
  check: ["Does @ play #?"]
  near: ["Which instrument does @ play?", "Who does @ compete against?", "When did @ turn pro?"]
- names: ["head coach", "coach", "coached by", "team manager"]
  names_back: ["coaches", "coach of"]
  from: "organisation"
  to: "person"
  values: ["Marta Silva", "Bob Keane"]
  ask: ["Who coaches @?", "who trains @", "Who picks the side at @?", "Who is in the dugout for @?", "@ head coach", "Who's the gaffer at @?", "Who sets @'s tactics?", "Who manages @?"]
  phrase: ["@'s coach", "the manager of @"]
  ask_back: ["Which team does @ coach?", "who does @ train", "Which side is @ in charge of?"]
  phrase_back: ["the team @ coaches"]
  check: ["Does # coach @?"]
  near: ["Who captains @?", "When does @'s coach leave for the match?", "Where does @ train?"]
- names: ["captain", "captained by", "team captain"]
  names_back: ["captain of"]
  from: "organisation"
  to: "person"
  values: ["Lucy Hale", "Ivan Petrov"]
  ask: ["Who captains @?", "who's @'s skipper", "Who wears the armband for @?", "Who leads @ on the field?", "Name the captain of @.", "Which player leads @ out?", "Who calls the toss for @?", "@ team captain"]
  phrase: ["@'s captain", "the skipper of @"]
  ask_back: ["Which team does @ captain?", "who does @ skipper", "For whom does @ wear the armband?"]
  phrase_back: ["the team @ captains"]
  check: ["Is # captain of @?"]
  near: ["Who coaches @?", "Who scores most for @?", "Why did @ change captain?"]
- names: ["home venue", "stadium", "home ground", "plays at"]
  names_back: ["tenant", "home team"]
  from: "organisation"
  to: "place"
  values: ["Elland Road", "Harbour Arena"]
  ask: ["Where does @ play?", "what's @'s stadium", "Where does @ host matches?", "Which arena does @ use?", "@ home ground", "Where do I go to watch @?", "Which ballpark is @'s?", "Where are @'s games held?"]
  phrase: ["@'s stadium", "the ground where @ plays"]
  ask_back: ["Who plays at @?", "whose ground is @", "Which team hosts games at @?"]
  phrase_back: ["the team that plays at @"]
  check: ["Does @ play at #?"]
  near: ["When does @ play at home?", "Who plays for @?", "What do tickets for @ cost?"]
- names: ["league", "plays in league", "competition", "division played"]
  names_back: ["teams in league"]
  from: "organisation"
  to: "organisation"
  values: ["Serie A", "NBA"]
  ask: ["Which league is @ in?", "what tier is @ in", "At what level does @ compete?", "Which championship is @ part of?", "@ league", "Which conference has @?", "What flight is @ in this season?", "What division does @ play in?"]
  phrase: ["@'s league", "the competition @ plays in"]
  ask_back: ["Which teams are in @?", "who competes in @", "List the clubs of @."]
  phrase_back: ["the team in @"]
  check: ["Does @ play in #?"]
  near: ["How many points has @?", "When did @ win the league?", "Which stadium does @ play in?"]
- names: ["shirt number", "jersey number", "squad number", "wears number"]
  from: "person"
  to: "number"
  values: ["10", "23"]
  ask: ["What number does @ wear?", "what's on the back of @'s kit", "@ jersey number", "Which digits are on @'s uniform?", "What does @ have on the back?", "Which numeral identifies @ on the pitch?", "What's @'s shirt number?", "How do I spot @ by kit digits?"]
  ask_back: ["Who wears @?", "who's number @", "Whose shirt has @ on it?"]
  check: ["Does @ wear #?"]
  near: ["What shirt size is @?", "What is @'s phone number?", "Which squad is @ in?"]
- names: ["goals", "goals scored", "total goals", "career goals"]
  from: "person"
  to: "number"
  values: ["112", "7"]
  ask: ["How many goals has @ scored?", "how often has @ found the net", "What is @'s tally?", "How many times did @ net?", "@ goals", "How many has @ put away?", "How prolific a striker is @?", "Give @'s goal count."]
  ask_back: ["Who scored @ goals?", "who netted @ times", "Whose tally is @?"]
  check: ["Has @ scored # goals?"]
  near: ["What are @'s goals in life?", "How many games has @ played?", "When did @ last score?"]
- names: ["participant in", "competed at", "took part in", "participated in"]
  names_back: ["participants"]
  from: "person"
  to: "event"
  values: ["2012 Olympics", "Boston Marathon"]
  ask: ["What did @ take part in?", "Which tournaments did @ enter?", "which games did @ go to", "At which championships did @ appear?", "List @'s events.", "Where did @ compete?", "Which Olympics was @ at?", "what did @ participate in"]
  phrase: ["the event @ took part in", "the tournament @ entered"]
  ask_back: ["Who took part in @?", "who entered @", "List competitors at @."]
  phrase_back: ["the participant in @"]
  check: ["Did @ compete at #?"]
  near: ["What part did @ injure?", "Who did @ beat?", "Why did @ withdraw?"]
- names: ["taught by", "instructor", "teacher", "lecturer"]
  names_back: ["teaches", "courses taught"]
  from: "concept"
  to: "person"
  values: ["Ms Patel", "Dr Young"]
  ask: ["Who teaches @?", "who gives the @ lessons", "Who runs the @ class?", "Which professor has @?", "@ instructor", "Who will I have for @?", "Who delivers @?", "Who is the lecturer for @?"]
  phrase: ["the teacher of @", "the person who teaches @"]
  ask_back: ["What does @ teach?", "which classes does @ give", "List @'s courses."]
  phrase_back: ["the course @ teaches"]
  check: ["Does # teach @?"]
  near: ["Where is @ taught?", "Who takes @ as a student?", "What does @ cover?"]
- names: ["enrolled in", "takes course", "courses", "registered for"]
  names_back: ["enrolled students", "taken by"]
  from: "person"
  to: "concept"
  values: ["Algebra II", "CS101"]
  ask: ["Which courses is @ taking?", "what classes does @ have", "What did @ sign up for?", "Which modules is @ doing?", "List @'s subjects this term.", "What is on @'s timetable?", "What is @ enrolled in?", "what's @ registered for"]
  phrase: ["the course @ takes", "@'s class"]
  ask_back: ["Who is enrolled in @?", "who signed up for @", "Who takes @?"]
  phrase_back: ["the student taking @"]
  check: ["Is @ enrolled in #?"]
  near: ["When did @ enrol?", "What does @ teach?", "What marks did @ get?"]
- names: ["prerequisite", "requires", "coursePrerequisites", "prereq"]
  names_back: ["prerequisite for", "required for"]
  from: "concept"
  to: "concept"
  values: ["Calculus I", "Intro to Logic"]
  ask: ["What are the prerequisites for @?", "what do I need before @", "What must I pass to take @?", "Which class comes before @?", "@ prereqs", "What does @ build on?", "What does @ require?", "What should I finish ahead of @?"]
  phrase: ["the prerequisite of @", "the course needed before @"]
  ask_back: ["What requires @?", "what can I take after @", "Which courses does @ unlock?"]
  phrase_back: ["the course that requires @"]
  check: ["Does @ require #?"]
  near: ["Who teaches @?", "How hard is @?", "How much time does @ require?"]
- names: ["credits", "credit hours", "ECTS", "numberOfCredits"]
  from: "concept"
  to: "number"
  values: ["15", "3"]
  ask: ["How many credits is @?", "what's @ worth toward my degree", "How many units does @ carry?", "How many points do I get for @?", "@ ects", "How much does @ count for?", "What weight does @ have on a transcript?", "Give the credit hours of @."]
  ask_back: ["Which courses are worth @ credits?", "what carries @ units", "List @ credit modules."]
  check: ["Is @ worth # credits?"]
  near: ["What does @ cost?", "Who gets credit for creating @?", "At what hour does @ start?"]
- names: ["grade", "mark", "score", "exam result", "GPA"]
  from: "person"
  to: "number"
  values: ["78", "3.6"]
  ask: ["What grade did @ get?", "how did @ do on the test", "What did @ get in the final?", "How well did @ perform?", "@ gpa", "What percentage did @ achieve?", "what's on @'s report card", "What was @'s mark?"]
  ask_back: ["Who scored @?", "who got @", "Whose mark was @?"]
  check: ["Did @ get #?"]
  near: ["Who marked @'s exam?", "When is @'s exam?", "Which school does @ attend?"]
- names: ["number of students", "enrolment", "student population", "pupils"]
  from: "organisation"
  to: "number"
  values: ["850", "24000"]
  ask: ["How many students does @ have?", "how many kids go to @", "How many attend @?", "@ enrolment", "How big is the roll at @?", "How many people study at @?", "How many undergraduates and postgraduates are at @?", "How many pupils are at @?"]
  ask_back: ["Which school has @ students?", "where do @ people study", "Whose enrolment is @?"]
  check: ["Does @ have # students?"]
  near: ["How many teachers has @?", "Who studied at @?", "When does enrolment open at @?"]
- names: ["principal", "headteacher", "rector", "headed by"]
  names_back: ["principal of"]
  from: "organisation"
  to: "person"
  values: ["Mrs Doyle", "Alan Reyes"]
  ask: ["Who is the principal of @?", "who runs the school @", "Who's the headmaster at @?", "Who is in charge of the teachers at @?", "@ headteacher", "Who is vice-chancellor of @?", "Who leads @?", "Who is @'s rector?"]
  phrase: ["the principal of @", "@'s headteacher"]
  ask_back: ["Which school does @ run?", "where is @ principal", "What is @ headteacher of?"]
  phrase_back: ["the school @ heads"]
  check: ["Is # the principal of @?"]
  near: ["What are @'s principles?", "Who teaches maths at @?", "Who founded @?"]
- names: ["tuition", "tuition fee", "fees", "annual fee"]
  from: "organisation"
  to: "number"
  values: ["9250", "$41,000"]
  ask: ["What is tuition at @?", "how much does it cost to study at @", "How expensive is @?", "What does @ charge students?", "@ fees", "What would I pay for a year at @?", "What's the price of attending @?", "How high are the fees at @?"]
  ask_back: ["Which school charges @?", "where is tuition @", "Which college costs @?"]
  check: ["Does @ charge #?"]
  near: ["When are fees due at @?", "What does @ pay teachers?", "How do I apply to @?"]
