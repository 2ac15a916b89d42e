"""How topics are put in Spanish, German, French, Swedish and Filipino: the words that frame them, and synonyms.

Words are written as a topic would have them, in any one of their forms. "_" joins the words of a phrase.
"""

from typing import NamedTuple


class Idiom(NamedTuple):
    lead_in: str  # a regular expression for what may open a topic, and adds nothing: "Name", "Kinds of"
    articles: str  # beyond those that a board skips
    things: str  # "things", and what stands for it
    places: str  # what opens a topic that asks for the things of a place: "At the beach"
    glue: str  # words that only tie the others together: "that you can find in"
    kinds: str
    idle: str  # words that narrow a topic too little to change its answers much
    joiners: str  # "and" and "or"
    same: str  # synonyms, with = between them
    agreement: str = ""  # a regular expression for an adjective's endings
    apart: str = ""  # a regular expression for topics whose article or lead-in matters: "La ciudad" is not "Ciudades"
    heads: str = ""  # last parts of compounds, which can be put as two words: Körperteile, Teile des Körpers


IDIOMS = {
    "es": Idiom(
        lead_in="nombra|nombre un[ao]?|di|dime|menciona|escribe|enumera|algun[ao]?s?|diferentes|distint[ao]s|vari[ao]s"
        "|(?:tipos?|clases?|ejemplos?|lista) de",
        articles="",
        things="cosas objetos artículos algo elementos_de elementos_del lo_que palabras_relacionadas vocabulario",
        places="en el la",
        glue="lo de del en a al para que se te tu tus su sus mi es son está están hay haber puede puedes pueden "
        "podemos suele suelen sueles encuentra encuentras encuentran encontrar encontramos encontrarías ve ves ven "
        "ver vive viven hecho hechas hecha dentro color relacionadas_con relacionados_con asociadas_con colocados "
        "ponen pone usan usa usas utilizan usados sirven humano humana por comprar",
        kinds="tipos clases variedades especies",
        idle="comunes típicos famosos conocidos populares favoritos principales importantes habituales cotidianos "
        "básicos todos mundo muy más general nombres",
        joiners="y e o u",
        same="coche=carro=auto=automóvil ordenador=computadora móvil=celular nevera=refrigerador=frigorífico=heladera "
        "profesiones=oficios=empleos=ocupaciones ropa=prendas_de_vestir=prendas_de_ropa=vestimenta=vestuario "
        "escuela=colegio=cole=escolar verduras=hortalizas=vegetales aves=pájaros comida=alimentos casa=hogar "
        "razones=motivos lugares=sitios con=que_tienen=que_tiene=que_llevan sentimientos=emociones cristal=vidrio "
        "baño=cuarto_de_baño mar=marinos=océano música=musicales europa=europeos áfrica=africanos asia=asiáticos "
        "américa=americanos españa=españoles méxico=mexicanos italia=italianos pelota=balón mujer=chica=femeninos "
        "hombre=chico=masculinos niños=infantiles formas=maneras utensilios=útiles muebles=mobiliario "
        "vuelan=volar=voladores=vuela navidad=navideños diversiones=distracciones=entretenimientos",
        agreement="[ao]",
        apart="la ciudad|(?:tipos?|clases?) de peliculas?",
    ),
    "de": Idiom(
        lead_in="nenne|nennt|nennen sie|nenn|verschiedene|einige|(?:arten|sorten|beispiele|liste) (?:von|für)",
        articles="den dem des einen einem einer eines",
        things="dinge sachen gegenstände objekte etwas was alles zeug artikel begriffe rund_um rund_ums",
        places="in im auf am an beim bei aus mit",
        glue="in im ins auf am an bei beim von vom aus für zu zum zur man du ich es sich ist sind gibt kann kannst "
        "können findet findest finden sieht sehen leben lebt stehen steht liegen gehört gehören welche gemacht "
        "bestehen menschlichen menschliche um oft kaufen",
        kinds="arten sorten typen",
        idle="typische bekannte berühmte beliebte häufige wichtige alltägliche gängige heimische einheimische alle "
        "welt erde sehr lieblings namen",
        joiners="und oder",
        same="obst=früchte kleidung=kleidungsstücke=klamotten=bekleidung=anziehsachen möbel=möbelstücke=mobiliar "
        "berufe=jobs bad=badezimmer auto=wagen=pkw gefühle=emotionen hobbys=hobbies=freizeitbeschäftigungen "
        "geräte=utensilien handy=smartphone länder=staaten mit=haben=hat meer=ozean europa=europäische "
        "afrika=afrikanische asien=asiatische amerika=amerikanische deutschland=deutsche italien=italienische "
        "geldbeutel=portemonnaie=geldbörse tut=macht=tun=machen fliegen=fliegende=fliegt gerichte=speisen "
        "fahrzeuge=verkehrsmittel=transportmittel=fortbewegungsmittel lebensmittel=nahrungsmittel",
        agreement="e[rm]",
        apart="(?:arten|sorten) von filmen",
        heads="arten sorten typen teile geräte utensilien tiere namen marken dinge sachen artikel gegenstände begriffe "
        "spiele rassen instrumente pflanzen länder städte berufe getränke gerichte kleidung möbel vögel zutaten fächer",
    ),
    "fr": Idiom(
        lead_in="cite[zr]?|nomme[zr]?|donne[zr]?|quelques|differente?s|(?:types?|sortes?|exemples?|liste) (?:de|d)",
        articles="l",
        things="choses objets trucs articles quelque_chose ce_qui ce_que ce_qu vocabulaire",
        places="dans à au aux sur chez en le la l",
        glue="de d du dans à au aux sur chez en pour que qu qui on se s tu vous est sont il y a peut peuvent trouve "
        "trouvent trouver voit voir vit vivent fait_en faits_en couleur liés liées humain ton votre son sa ses",
        kinds="types sortes variétés espèces",
        idle="courants typiques célèbres connus populaires préférés principaux importants tous monde très plus noms",
        joiners="et ou",
        same="métiers=professions voiture=auto=automobile frigo=réfrigérateur vêtements=habits aliments=nourriture "
        "raisons=motifs lieux=endroits avec=qui_ont=qui_a mer=marins=océan musique=musicaux europe=européens "
        "afrique=africains asie=asiatiques amérique=américains france=français italie=italiens école=scolaires "
        "meubles=mobilier vélo=bicyclette façons=manières volent=vole=volants=voler fille=féminins garçon=masculins",
        agreement="e",
        apart="la ville|(?:types?|sortes?) de films?",
    ),
    "sv": Idiom(
        lead_in="nämn|säg|olika|några|sorters|slags|(?:typer|sorter) av|exempel på",
        articles="",
        things="saker grejer prylar föremål ting något sådant sånt",
        places="i på hos vid av",
        glue="i på hos vid av från för till att som man du är finns kan hittar hitta ser se lever bor gjorda gjort "
        "din sitt sin hör",
        kinds="sorter typer arter slag",
        idle="vanliga typiska kända berömda populära viktiga alla världen favorit",
        joiners="och eller",
        same="yrken=jobb kläder=klädesplagg=plagg kylskåp=kyl med=som_har europa=europeiska afrika=afrikanska "
        "asien=asiatiska sverige=svenska anledningar=skäl=orsaker ställen=platser sporter=idrotter "
        "flyger=flyga=flygande grönsaker=grönsak röda=rött blå=blått",
        agreement="t",
        heads="sorter typer arter delar djur namn märken saker grejer prylar raser instrument redskap ämnen länder",
    ),
    "fil": Idiom(
        lead_in="magbigay ng|magsabi ng|iba t ibang|(?:uri|klase|halimbawa) ng",
        articles="isang",
        things="bagay gamit kagamitan laman",
        places="sa nasa",
        glue="sa nasa ng na ay mo para makikita nakikita matatagpuan mahahanap loob kulay gawa yari",
        kinds="uri klase",
        idle="karaniwan sikat kilala paborito lahat mundo pangalan",
        joiners="at o",
        same="trabaho=hanapbuhay=propesyon paaralan=eskuwelahan=eskwelahan bahagi=parte damit=kasuotan isports=sports "
        "banyo=palikuran dagat=karagatan bahay=tahanan lungsod=siyudad may=mayroon",
        agreement="(?<=[aeiou])n(?:g)?",  # the linker: pulang bagay, bagay na pula
    ),
}
