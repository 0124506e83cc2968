// Words that the sources lack or that speech ranks too low. Model-labelled.

/** Everyday nouns, mostly of childhood and of this century. Each also gives its plural. */
export const NOUNS = `
  acorn airbag alpaca anorak app armband avatar baddie badger bagpipe baguette beanbag beanie bedbug
  bestie bib birdhouse blankie blogger bluebell bookmark bot bowtie brolly budgie burrito butty
  campfire carpark cashew cheetah chickpea chipmunk conker coronavirus countertop crayon crumpet
  cuppa daffodil dataset deepfake dino doggie donut drone duckpond dustpan earbud earwig easel ebook
  emoji emu eraser fairytale fern ferret flipflop frenemy frisbee gamer gecko gerbil gif goldmine
  hashtag headset hexagon hoodie hotdog hotspot houseguest hoverboard icicle iguana inbox influencer
  jetpack keychain keypad koala ladybird laptop leaderboard lemur lightsaber lightyear livestream
  llama lockdown login lolly lunchbox meerkat meme microplastic milkshake minibus minigame mitten
  nacho newt ninja notepad oblong octagon onesie otter panini parsnip passcode password pepperoni
  photoshoot pixel platypus playdate playlist playpen podcast podcaster popsicle puffin racecar
  raincloud rainforest rattle reboot ringtone robin rollercoaster sandcastle sandpit satnav scone
  scooter screenshot seagull seatbelt seesaw selfie shapeshifter shockwave sleepover sloth
  smartphone smartwatch smiley smoothie snowplow spellchecker stingray storybook sudoku supervillain
  swimsuit tadpole takeaway teabag teddy thimble toolbox touchscreen tracksuit tram treehouse tutu
  ukulele username vlog vlogger voicemail webcam webinar webpage welly whiteboard workaround
  youtuber yoyo zipline`;

/** Everyday regular verbs. Each also gives its forms in -s, -ed and -ing. */
export const VERBS = `
  autocorrect bleat burp doodle download email google hatch homeschool livestream message mute neigh
  photobomb quack reboot rebrand reheat repost repurpose retweet rewatch scroll skateboard sledge
  stream swipe teleport text unblock unfollow unfriend uninstall unmute unpause unsubscribe upcycle
  upload upvote waddle nerf`;

/** Everyday as they stand, with those of their inflections that are said. */
export const WORDS = `
  afterschool bestest bluetooth cheerleading contactless cringey glitchy judgy offline online
  superhero superheroes wellies wifi zen clickbait photoshop photoshops photoshopped
  photoshopping blogged blogging vlogged vlogging aww eww grr woah

  aah abacus abracadabra abs achoo acrobatics acrylic adjustable advisor aerosol ail aimless airway
  airy aisle ales alleyway aloe alphabetically alps amazon amigo anemone animate anime anise anthill
  anti antifreeze antler anyways aqua archway arty ashy aster astound atop auburn auntie aunty
  autism autopilot avenger awed awning backdoor backseat bah bale bales ballgame bam banister
  barnyard bask bassoon bathhouse bauble bawl bazooka beaker beastly beckon bedspread beech beefy
  beet beetroot belch bellow berries bicep bio bionic birdie bistro bitcoin blabber blacken blazer
  bleep bling bloke blower bluish boathouse bobcat bonsai booger bough bramble bratty breadcrumbs
  breaker breakout brie bro bubblegum bullseye bungee buttercream byte bytes cackle cacti cane carer
  carnation carpool carsick cartoonist catcher catchphrase cauldron cellphone centaur chai
  chalkboard chalky chatterbox cheeky cheep cheesy cherub chomp chutney cinders clingy clothesline
  clunky combo conga constable cookery cookout coot copycat cornfield cos couscous creaky crease
  creeper cress crinkle crochet crosswalk crumbly crumple cupid curtsy curvy cutie cutout cyber
  cyborg cymbal dale dales dampen daycare deactivate deepen deflate defrost dent dents digger dilute
  dine dined dingo dinnertime doable doc dodgy doggy dollop dome dote doted drainpipe drench dressy
  driest driftwood droid droop droopy droplet drumbeat duh dumbbell duos dusky duster dwarves
  dyslexia eardrum earlobe ears easels eaves eclair eels eggnog elixir elms emo enchant engrave
  erased eraser erode eroded etch etched eucalyptus euro ewe ewes fab fairground falafel fella
  fennel feta fete fiddly fidget fidgety figurine fireball fishbowl fizzle flan foamy foodie
  footballer freaky freckle freestyle frilly froggy froth frothy fryer fundraiser funnily gale
  gargle gator geeky gemstone geyser ginormous girly giver glee glint glisten gluten gnat gnu godson
  golfer goodies goofball goosebumps gosling goth grandad grandkids grassland grater gremlin griffin
  grouch grownup guava gumball guppy gush hah haha haiku hairless hairpin hairspray handball
  handheld handlebars hangman hankie hardworking hare hares haste hatchback hater headless hems hens
  heron herons hibernate highness hipster hitter hive hiya hob hobble hoe hoed homie honeycomb hoot
  hoots horsemen horsey hose hoses hotline hubby hula hummus humongous humpback huskies iconic
  inedible inky inlets intro ion ions irk isles jammies jasmine javelin jeep jeer jeers juggler
  kaboom kale karaoke kart kayaking kazoo kebab kerb kicker kilogram kilometre knead lair lairs
  lamppost landline lane lanes lanky lasagna lasagne lathe latte lawnmower learner leases leer lefty
  lego legos lentil leotard leprechaun lest lint lisp lite lob loo loom loopy lotto macaroon magenta
  magma magnify makeover manatee mane manes manga mantis maracas marzipan matchbox maths mauve
  meanie medic mega meh micro mid mimosa mindset minnow minty moat moats mocha mouldy mousetrap
  mozzarella mucky multi musketeer mussel nah nan nana nape nativity neater neatest nest nested nets
  nettle newsroom nightstand nineties nippy nit noel noisily note nougat oafs oars oats oboe oddball
  offside onboard onstage onwards ooh oohs opts orb orc orcs ore oregano ores origami outgrew
  outgrow overcooked paella paintball pandemic pane papyrus parka parkour pastel patchy payback peat
  peel peels peephole pelt pesto pharaoh pinata pinball pines pinto pip pita pizzeria plait playmate
  playtime poo pooh poppa pore pterodactyl pug quay quinoa racehorse racer rapper ravioli recheck
  reddish redid redwood reeds reel reels refocus rein reins rematch repaint resell restock restroom
  retro rework ricotta rile rind ripe ripen risotto rite rites riverbank roam robotic roomy rosebud
  rots sag samba samurai sandbox sane saner sapling savanna sawmill schoolwork schoolyard scowl
  scrumptious scuba scuff seabed seal seams sear seared seawater seeker seep semi sesame settee
  seventies shaker shale sharpener sheer shh shoal shoebox shoemaker shone shoreline shortbread
  showoff showtime shrank shredder shrub shrunken silliness silos sires sis sketchbook skidded
  skilful slant slat slate slates slats slaw sleepwalk sleet slicer slider slit slither slobber
  sloth slushy smarty snare snares snicker sniffle snored snort snowmen snuck soapy sobbed softy
  sole soles sombrero sonar songbird soot sow soy soya spaceman spam sparkly spiky spinner spoiler
  spongy sprite squelch squish squishy stainless stairwell stale stammer stapler starling starship
  stat steamer steed stencil stepdad stepmom stepsister stern stile stinky stoat storyline
  storytelling stringy stubble stuntman sty stylist suet sugarcane sunbeam sunblock sundial superman
  sushi swampy swirly swoosh tame tamer tapas tart teal teardrop teary tease teaser teatime tech
  techno teem teen teens teeny tees tenner tenor tenors tern thanksgiving thermos thicken thingy
  thirdly thistle thorn throb thrush tides tidier tiers tigress tile tiles tilt timeline timeout
  tinfoil tingly tins tint tints tiramisu tires titan toed tomcat toner tones tonne toothless tots
  tows tracker treacle treetop trot trots tsunami tugboat tumbler tune tut twine twitchy
  tyrannosaurus udder ufo ufos unbutton uncool undefeated undies unharmed unhurt uni uninvited
  unloved unopened unplanned unscrew untamed vats veg velcro velvety vest vests viking vine vines
  vole volt vroom wafer waistcoat walkway wane warthog wasabi watcher wean weatherman weed weir welt
  welts wheelie wheeze whisker whizz wiggly wilted wimpy wireless wonky woohoo wool wrinkly
  wristband yay yeti yew yodel yoghurt yup zany zed zippy`;

/** Accepted, but not everyday: current words, then innocent ones that the game list censored. */
export const RARE_WORDS = `
  accelerant accelerants agritech airdrop airdrops algorithmically anaphylactic antivirus
  archeological archeologist archeologists archeology backcountry bartending beatboxer beatboxers
  beatboxing bedlinen bigshot bigshots bioluminescence blockchain blockchains bloodsport bloodsports
  bodysurfing boolean booleans broadleaved buzzsaw buzzsaws cashflow cashflows chairlady chatbot
  chatbots cisgender codebreaker codebreakers conservatorship copyeditor copyeditors cornhole covid
  crowdfund crowdfunded crowdfunding crowdfunds cryptocurrencies cryptocurrency cyberattack
  cyberattacks cybersecurity dishwashing doomscrolling downtempo ebike ebikes elderflower elderflowers
  esport esports eyeline eyelines failsafe failsafes fallopian farfetched fintech flashpoint
  flashpoints flightpath flightpaths fudgy fusebox fuseboxes fuzzball fuzzballs gearstick gearsticks
  glamping glitched glitching greenskeeper haircare hangry highpoint highpoints hiphop hivemind
  horseracing housesitting icepick icepicks interdimensional kaiju kaijus mainlanders manspreading
  mansplain mansplained mansplaining mansplains matcha metaverse microfinance mocktail mocktails
  mothership motherships multiplayer nano neurodiverse newline newlines nonbinary noncommissioned
  normie normies overcomplicated overmatched paleo paycheque paycheques paywall paywalls phaser phasers
  phonebook phonebooks pilates placename placenames pushbutton pushbuttons rearview respawn respawned
  respawning respawns rideshare rideshares runtime runtimes schooler schoolers showerhead showerheads
  singlehandedly soju spacetime speedrun speedruns staycation staycations stormtrooper stormtroopers
  straightjacket submachine superstardom sustainably swordsmith swordsmiths taskforce taskforces
  telenovela telenovelas testbed testbeds triggerman uninvite uninvites unsee untrusting vibed vibing
  wakeup wheatgrass whitespace wolfsbane writeup writeups yeet yeeted yeeting yeets
  airfryer airfryers autofill bromance bromances cosplayer cosplayers downvote downvoted downvotes
  downvoting ecofriendly kombucha livestreamer livestreamers padel pickleball playthrough playthroughs
  adorbs bleh boop booped booping boops derpy hacky slinkies wiffle yeesh yoyoed yoyoing
  scootering sidequest sidequests signup signups zumba

  bastinado cummer dink dinks dyked feck figging hardcores hoar huskie niggarded nippled nudeness
  nudisms nudities panty pood poon sadisms seminude strappado throating tushy`;
