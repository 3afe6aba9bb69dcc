"""Words that belong in a program about a game, and words that plainly do not."""

from dicegrade.formats.text import word_set

ENGLISH = word_set("""
    active add again all amount answer ans arr array ask author bank banner bar begin best board bonus border
    break buf buffer build builder calc calculate can cell chain char character check choice choose clear
    command comp compute computer console contain continue copy count counter cpu create cube cup cur curr
    current dash data dice die digit display divider done draw earn element empty end enter entry equal
    error exit face false field final find finish first five flag format found four freq frequency gain game
    gen generate generator get go goal hand has have head header high hit hold human idx index info init
    input int intro is item keep key keyboard kbd last lead left len length letter limit line list longest
    look loop lose loser low main make mark match max message min miss more move msg name need new next num
    number old one opponent option other out outcome output over pass pick pip place play player point pool
    pos position press prev previous print prompt pts quit rand random read reader ready remain remove repeat
    reply res reset response rest result right rng rnd roll round row rule run scan scanner score search
    second seed seen sentinel sep separator seq sequence series set shake show side six size slot sort spot
    start state status stdin step stop str straight streak string sum switch table take tally target temp
    text three throw title tmp toss total true turn two update use user val valid value want welcome who
    whose win winner won word
""")
# Spanish, Portuguese, French, Italian and German
OTHER_LANGUAGES = word_set("""
    jugador punto puntaje puntuacion puntuación dado tirada tirar lanzar turno secuencia ganador teclado
    entrada azar aleatorio contador cuenta cara juego regla meta siguiente cadena respuesta
    jogador ponto jogada rolar vez sequencia vencedor jogo regra placar
    joueur dé des lancer tour suite séquence gagnant clavier hasard compteur jeu règle
    giocatore punti punteggio dadi lancio sequenza vincitore tastiera gioco
    spieler punkt würfel wuerfel wurf runde zug folge gewinner sieger eingabe zufall zahl anzahl spiel ziel
""")
# Only words that no dice game has a use for: `pig`, `cup` and `table` are not among them.
FAR_FETCHED = word_set("""
    alligator ant ape badger bear beaver bee bird bunny butterfly camel cat cheetah chicken cow crab crow
    deer dinosaur dog dolphin donkey dragon duck eagle elephant falcon ferret fish fox frog giraffe goat
    goose gorilla hamster hedgehog hippo horse kangaroo kitten kitty koala lion lizard llama lobster monkey
    moose octopus ostrich otter owl panda parrot penguin pony puppy rabbit raccoon rhino shark sheep sloth
    snail spider squid squirrel tiger turkey turtle unicorn walrus whale wolf wombat zebra zoo
    apple avocado bacon bagel banana bean beef beer berry biscuit bread broccoli burger burrito butter
    cabbage cake candy carrot celery cheese cherry chocolate coconut coffee cookie corn cucumber cupcake
    donut egg garlic grape ham honey jelly juice ketchup kiwi lemon lettuce mango melon milk muffin mushroom
    mustard noodle olive onion orange pancake papaya pasta peach peanut pear pepper pickle pie pineapple
    pizza plum popcorn potato pretzel pudding pumpkin rice salad sandwich sausage soda soup spaghetti
    strawberry sugar sushi taco tea toast tofu tomato waffle watermelon yogurt
    bathtub bed blanket broom candle carpet chair couch curtain desk door fridge hammer kettle kitchen lamp
    microwave napkin oven pencil pillow shovel sofa spoon teapot toaster toilet towel umbrella wallet
    glove hat jacket pants scarf shirt shoe sock sweater elbow knee nose toe tooth
    banjo cello drum flute guitar harp piano saxophone trombone trumpet tuba ukulele violin
    airplane bicycle bike boat canoe car helicopter rocket scooter submarine taxi tractor truck wagon
    beach cactus canyon cloud daisy desert flower forest galaxy garden glacier grass island jungle jupiter
    lake meadow moon mountain ocean pebble planet rain rainbow river saturn snow thunder tornado tulip volcano
    batman superman spiderman pikachu mario luigi yoda goku naruto shrek ninja pirate wizard zombie
    fluffy fuzzy grumpy happy hungry silly sleepy purple yellow pink
""")
