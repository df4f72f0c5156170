// Invented creatures in the layouts of published books and blogs, with model-labelled readings in `digestOf`'s form.
type Layout = [kind: string, text: string, ...digests: string[]];

export const ONE_CREATURE: Layout[] = [
  [
    "OSE, a routine in square brackets",
    "Cinder Drake: AC 0 [19], HD 7** (31hp), Att [2 × claw (1d4 + 1), 1 × bite (2d10)] or breath, THAC0 13 [+6], MV 90’ (30’) / 240’ (80’) flying, SV D8 W9 P10 B10 S12 (7), ML 8, AL Chaotic, XP 1,250, NA 1d4 (1d4), TT H",
    "Cinder Drake; AC 0; HD 7; hp 31; D 1d4+1/1d4+1/2d10; T 13; MV 90t; ML 8",
  ],
  [
    "OSE, a negative class",
    "Gloam Tyrant: AC –2 [21], HD 11* (49hp), Att 1 × tail (3d6), THAC0 11 [+8], MV 120’ (40’), ML 10",
    "Gloam Tyrant; AC -2; HD 11; hp 49; D 3d6; T 11; MV 120t; ML 10",
  ],
  [
    "OSE, one hit point for Hit Dice",
    "Ash Moth: AC 6 [13], HD 1hp, Att 1 × swarm (confusion), THAC0 20 [–1], MV 9’ (3’), ML 6",
    "Ash Moth; AC 6; HD 1/2; hp 1; T 20; MV 9t; ML 6",
  ],
  [
    "OSE, a description and bullets",
    "Bog Piper\nThin, reedy folk who lure travellers from the path.\nAC 7 [12], HD 2* (9hp), Att 1 × knife (1d4), THAC0 18 [+1],\nMV 120’ (40’), SV D12 W13 P14 B15 S16 (2), ML 7, AL\nChaotic, XP 25, NA 1d6 (2d6), TT C\n▶ Piping: Save versus spells or follow.\n▶ Surprise: On a 1–3.",
    "Bog Piper; AC 7; HD 2; hp 9; D 1d4; T 18; MV 120t; ML 7",
  ],
  [
    "OSE, a classed character",
    "Hild the Tall (Fighter 3): AC 2 [17], hp 17, Att 1 × sword (1d8+1), THAC0 19 [0], MV 60’ (20’), ML 9, STR 15 INT 9 WIS 10 DEX 12 CON 13 CHA 8",
    "Hild the Tall; is fighter 3; AC 2; hp 17; D 1d8+1; T 19; MV 60t; ML 9",
  ],
  [
    "Dolmenwood",
    "Thistle Knave\nLevel 2 AC 13 HP 2d8 (9) Saves D12 R13 H14 B15 S16\nAttacks Cudgel (+1, 1d6) Speed 40 Morale 7 XP 20",
    "Thistle Knave; AC 6; hp 9; D 1d6; MV 40r; ML 7",
  ],
  [
    "B/X, two columns run together",
    "Marsh Lurker\nArmor Class: 5 No. Appearing: 1-6 (2-8)\nHit Dice: 3+1* Save As: Fighter: 3\nMove: 90' (30') Morale: 9\nAttacks: 2 claws/1 bite Treasure Type: C\nDamage: 1-3/1-3/2-8 Alignment: Chaotic",
    "Marsh Lurker; AC 5; HD 3+1; D 1d3/1d3/2d4; MV 90t; ML 9",
  ],
  [
    "B/X module",
    "4 Pit Gnashers (AC 7, HD 1-1, hp 5, 4, 3, 3, #AT 1, D 1-6, MV (20'), Save NM, ML 7)",
    "4 Pit Gnashers; AC 7; HD 1-1; hp 5,4,3,3; D 1d6; MV 20r; ML 7",
  ],
  [
    "B/X module, in a sentence",
    "Behind the barrels crouch three cellar imps (AC 6, HD 1, hp 4 each, #AT 1, D 1-4, ML 6), who attack at once.",
    "3 cellar imps; AC 6; HD 1; hp 4; D 1d4; ML 6",
  ],
  [
    "BECMI",
    "Rook Ogre (2): AC 5; HD 4 + 1; hp 22, 19; MV 90'(30'); #AT 1 club; D 1d6 + 2; Save F4; ML 10; AL C; XP 125 each.",
    "2 Rook Ogre; AC 5; HD 4+1; hp 22,19; D 1d6+2; MV 90t; ML 10",
  ],
  [
    "Holmes",
    "Tomb Crawler\nMove: 60 feet/turn\nHit Dice: 2 + 1\nArmor Class: 7\nTreasure Type: B\nAlignment: neutral\nAttacks: 2\nDamage: 1-4 each",
    "Tomb Crawler; AC 7; HD 2+1; D 1d4/1d4; MV 60t",
  ],
  [
    "Judges Guild",
    "6 Gate Brutes, HD: 1+1, AC: 5, HTK: 7, 6, 6, 4, 3, 2",
    "6 Gate Brutes; AC 5; HD 1+1; hp 7,6,6,4,3,2",
  ],
  [
    "OD&D table",
    "Monster Type\tNumber Appearing\tArmor Class\tMove in Inches\tHit Dice\t% In Lair\nCliff Harriers\t2-16\t5\t9/15\t4\t25%",
    "Cliff Harriers; AC 5; HD 4; MV 9",
  ],
  [
    "1e Monster Manual",
    "GRAVE HOUND\nFREQUENCY: Rare\nNO. APPEARING: 2-8\nARMOR CLASS: 4\nMOVE: 12”/18”\nHIT DICE: 4 + 4\n% IN LAIR: 30%\nTREASURE TYPE: C\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 1-4/1-4/2-12\nSPECIAL ATTACKS: See below\nSPECIAL DEFENSES: Nil\nMAGIC RESISTANCE: Standard\nINTELLIGENCE: Low\nALIGNMENT: Lawful evil\nSIZE: M\nPSIONIC ABILITY: Nil\nAttack/Defense Modes: Nil",
    "GRAVE HOUND; AC 4; HD 4+4; D 1d4/1d4/2d6; MV 12",
  ],
  [
    "1e Monster Manual, hit points for Hit Dice",
    'DITCH SPRITE\nARMOR CLASS: 7\nMOVE: 6"\nHIT DICE: 1-4 Hit points\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 1-4 or by weapon',
    "DITCH SPRITE; AC 7; HD 1d4; D 1d4; MV 6",
  ],
  [
    "1e module, early",
    "2 hill brutes (H.P.: 38, 33; A.C. 4; H.D. 8; D 2-16)",
    "2 hill brutes; AC 4; HD 8; hp 38,33; D 2d8",
  ],
  [
    "1e module, special attacks",
    "Vault Spider: AC 4; MV 3”*12”; HD 4+4; hp 21; #AT 1; D 2-8; SA poison, webs; SD surprised only on a 1; XP 420",
    "Vault Spider; AC 4; HD 4+4; hp 21; D 2d4; MV 3",
  ],
  [
    "1e module, a level and three attacks in two rounds",
    'Captain Orvel: AC 2; MV 9"; F7; hp 48; #AT 3/2; D 3-10 (long sword +2); S 17, I 10, W 9, D 15, C 16, Ch 12; AL LE',
    "Captain Orvel; is fighter 7; AC 2; hp 48; D 1d8+2; MV 9",
  ],
  [
    "1e module, a guard of level 0",
    'Guards (6): AC 7; MV 12"; Level 0; hp 4 each; #AT 1; D 1-6 (spear) or 1-4 (dagger)',
    "6 Guards; AC 7; hp 4; D 1d6 or 1d4; MV 12",
  ],
  [
    "1e module, a range with a bonus",
    'Sump Ogre (AC 5; MV 9"; HD 4+1; hp 26; #AT 1; Dmg 1-10+2; THAC0 15)',
    "Sump Ogre; AC 5; HD 4+1; hp 26; D 1d10+2; T 15; MV 9",
  ],
  [
    "UK module",
    '5 Reef Devils: AC 5; MV 12"//24"; HD 2+2; hp 12 each; #AT 3 or 1; D 1-2/1-2/1-4 or 2-7; Int High; AL LE; Size M; xp 66 each; THAC0 16',
    "5 Reef Devils; AC 5; HD 2+2; hp 12; D 1d2/1d2/1d4 or 1d6+1; T 16; MV 12",
  ],
  [
    "OSRIC",
    "Kiln Worm\nFrequency: Rare\nNo. Encountered: 1d2\nSize: Large\nMove: 90 ft\nArmour Class: 3\nHit Dice: 6\nAttacks: 1\nDamage: 2d8\nSpecial Attacks: Heat\nLair Probability: 20%\nIntelligence: Animal\nLevel/XP: 5/300 + 6/hp",
    "Kiln Worm; AC 3; HD 6; D 2d8; MV 90t",
  ],
  [
    "2e Monstrous Manual",
    "Dune Stalker\nCLIMATE/TERRAIN: Any desert\nFREQUENCY: Uncommon\nORGANIZATION: Pack\nACTIVITY CYCLE: Night\nDIET: Carnivore\nINTELLIGENCE: Semi- (2-4)\nTREASURE: Nil\nALIGNMENT: Neutral\n\nNO. APPEARING: 2-12 (2d6)\nARMOR CLASS: 6\nMOVEMENT: 15, Br 3\nHIT DICE: 3+3\nTHAC0: 17\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 1-3/1-3/2-8 (2d4)\nSPECIAL ATTACKS: Rear claws 1-4 each\nSPECIAL DEFENSES: Nil\nMAGIC RESISTANCE: Nil\nSIZE: M (6' long)\nMORALE: Average (8-10)\nXP VALUE: 175",
    "Dune Stalker; AC 6; HD 3+3; D 1d3/1d3/2d4; T 17; MV 15; ML 8-10",
  ],
  [
    "2e page, values under their labels",
    "Salt Wight\nArmor Class:\n4\nMovement:\n12\nHit Dice:\n5\nTHAC0:\n15\nNo. of Attacks:\n1\nDamage/Attack:\n1d8\nMorale:\nFearless (19-20)",
    "Salt Wight; AC 4; HD 5; D 1d8; T 15; MV 12; ML 19-20",
  ],
  [
    "2e module",
    "Tor Goblins (8): AC 6; MV 6; HD 1–1; hp 4 each; THAC0 20; #AT 1; Dmg 1d6 (short sword); SZ S (4' tall); ML average (10); Int low (5–7); AL LE; XP 15 each.",
    "8 Tor Goblins; AC 6; HD 1-1; hp 4; D 1d6; T 20; MV 6; ML 10",
  ],
  [
    "2e character",
    "Sela Marr, hf T5: AC 6 (leather, Dex); MV 12; hp 21; THAC0 18; #AT 1; Dmg 1d6+1 (short sword +1); SA backstab ×3; Str 11, Dex 16, Con 12, Int 13, Wis 9, Cha 14; ML 13",
    "Sela Marr; is thief 5; AC 6; hp 21; D 1d6+1; T 18; MV 12; ML 13",
  ],
  [
    "2e, a multiplier",
    "Weed Horror: AC 5; MV 3, Sw 9; HD 6; hp 30; THAC0 15; #AT 5; Dmg 1-3(×4)/1-8; ML 14",
    "Weed Horror; AC 5; HD 6; hp 30; D 1d3/1d3/1d3/1d3/1d8; T 15; MV 3; ML 14",
  ],
  [
    "S&W, Frog God",
    "Crag Trolls (2): HD 6+3; HP 34, 29; AC 4[15]; Atk 2 claws (1d4), bite (1d8); Move 12; Save 11; AL C; CL/XP 8/800; Special: regenerate (3hp/round).",
    "2 Crag Trolls; AC 4; HD 6+3; hp 34,29; D 1d4/1d4/1d8; MV 12",
  ],
  [
    "S&W block",
    "Lamp Ghoul\nHit Dice: 2\nArmor Class: 6 [13]\nAttacks: 2 claws (1d3), 1 bite (1d4)\nSaving Throw: 16\nSpecial: Immunities, paralyzing touch\nMove: 9\nAlignment: Chaos\nChallenge Level/XP: 3/60",
    "Lamp Ghoul; AC 6; HD 2; D 1d3/1d3/1d4; MV 9",
  ],
  [
    "S&W, a weapon and a flier",
    "Roof Harpy: HD 3; AC 7[12]; Atk 2 talons (1d3) and weapon (1d6); Move 6 (Fly 18); Save 14; CL/XP 4/120",
    "Roof Harpy; AC 7; HD 3; D 1d3/1d3/1d6; MV 6",
  ],
  [
    "White Box",
    "Mud Thrall\nAC: 8 [11]\nHD: 1\nAttacks: Weapon or strike (1d6)\nSpecial: Undead\nMove: 6\nHDE/XP: 1/15",
    "Mud Thrall; AC 8; HD 1; D 1d6; MV 6",
  ],
  [
    "Labyrinth Lord, inline",
    "Barrow Rats (2d4) AL: N, AC: 7, HD: 1d4 hp, HP: 3, #AT: 1, DMG: 1d3 + disease",
    "2d4 Barrow Rats; AC 7; HD 1d4; hp 3; D 1d3",
  ],
  [
    "Labyrinth Lord, square brackets",
    "Ice Apes (3) [AL N, MV 120' (40'), AC 6, HD 4, hp 20, 17, 15, #AT 2 (claws), DG 1d4/1d4, SV F2, ML 7]",
    "3 Ice Apes; AC 6; HD 4; hp 20,17,15; D 1d4/1d4; MV 120t; ML 7",
  ],
  [
    "Labyrinth Lord block",
    "Owl Fiend\nNo. Enc.: 1d4 (1d4)\nAlignment: Neutral\nMovement: 120’ (40’)\n Fly: 180’ (60’)\nArmor Class: 5\nHit Dice: 5\nAttacks: 3 (2 claws, bite)\nDamage: 1d8/1d8/1d10\nSave: F3\nMorale: 9\nHoard Class: XX",
    "Owl Fiend; AC 5; HD 5; D 1d8/1d8/1d10; MV 120t; ML 9",
  ],
  [
    "Basic Fantasy block",
    "Briar Bear\nArmor Class:\t14\nHit Dice:\t4\nNo. of Attacks:\t2 claws/1 bite + hug\nDamage:\t1d4/1d4/1d6 + 2d6 hug\nMovement:\t40'\nNo. Appearing:\t1d4, Wild 1d4, Lair 1d4\nSave As:\tFighter: 4\nMorale:\t7\nXP:\t240",
    "Briar Bear; AC 5; HD 4; D 1d4/1d4/1d6; MV 40r; ML 7",
  ],
  [
    "Basic Fantasy, damage by name",
    "Stone Imp: AC 15 ‡, HD 4**, #At 2 claws/1 bite/1 horn, Dam 1d4 claw, 1d6 bite, 1d4 horn, Mv 30' Fly 50' (15'), Sv F6, Ml 11",
    "Stone Imp; AC 4; HD 4; D 1d4/1d4/1d6/1d4; MV 30r; ML 11",
  ],
  [
    "Basic Fantasy, boxes to tick",
    "3 Sewer Orcs: AC 14, HD 1, #At 1, Dam 1d8, Mv 30', Sv F1, Ml 8\nHP 6 ☐☐☐☐☐ ☐\n4 ☐☐☐☐\n3 ☐☐☐",
    "3 Sewer Orcs; AC 5; HD 1; hp 6,4,3; D 1d8; MV 30r; ML 8",
  ],
  [
    "LotFP",
    "Plague Monk: Armor 14, Move 120', 3 Hit Dice, 13hp, flail 1d8, Morale 10.",
    "Plague Monk; AC 5; HD 3; hp 13; D 1d8; MV 120t; ML 10",
  ],
  [
    "blog, armour as a word",
    "Candle Wretch\nHD 2 AC leather Claw 1d6\nMove 12 Int 5 Mor 7",
    "Candle Wretch; HD 2; D 1d6; MV 12; ML 7",
  ],
  [
    "blog, lower case",
    "bandit x5 - ac 7, hd 1, hp 4, dmg d6, mv 12, ml 7",
    "5 bandit; AC 7; HD 1; hp 4; D 1d6; MV 12; ML 7",
  ],
  [
    "blog, both lists in one",
    "Ridge Cat: HD 3, AC 6, Att claw/claw/bite 1d3/1d3/1d6, MV 15",
    "Ridge Cat; AC 6; HD 3; D 1d3/1d3/1d6; MV 15",
  ],
  [
    "blog, Markdown bullets",
    "### Glass Eel\n- **AC:** 8 [11]\n- **HD:** 2 (9 hp)\n- **Attack:** bite (1d6)\n- **Morale:** 8",
    "Glass Eel; AC 8; HD 2; hp 9; D 1d6; ML 8",
  ],
  [
    "blog, a Markdown table",
    "| Name | AC | HD | Damage |\n|---|---|---|---|\n| Fen Toad | 7 | 2+2 | 1d4+1 |",
    "Fen Toad; AC 7; HD 2+2; D 1d4+1",
  ],
  [
    "a name that begins with a label",
    "Treasure Golem\nAC 3, HD 8, Att 2 × fist (2d6), ML 12",
    "Treasure Golem; AC 3; HD 8; D 2d6/2d6; ML 12",
  ],
  [
    "PDF, ligatures and odd spaces",
    "Gri\ufb03n Whelp:\u00a0AC\u20095\u202f[14], HD\u00a03\u22121, Att 1\u00a0×\u00a0\ufb02ail (1d6), MV 120\u2032 (40\u2032), ML\u200b 8",
    "Griffin Whelp; AC 5; HD 3-1; D 1d6; MV 120t; ML 8",
  ],
  [
    "PDF, soft hyphens and a broken label",
    "Mil\u00addew Knight: Ar\u00ad\nmor Class 3; Hit Dice 4; Dam-\nage 2\u20118; Mo\u00adrale 10",
    "Mildew Knight; AC 3; HD 4; D 2d4; ML 10",
  ],
  [
    "PDF, a narrow column",
    "Cistern Eels (3): AC\n8; MV 9; HD 2; hp 11, 9,\n7; #AT 1; Dmg 1-\n6; ML\n9",
    "3 Cistern Eels; AC 8; HD 2; hp 11,9,7; D 1d6; MV 9; ML 9",
  ],
  [
    "PDF, a wrapped list of attacks",
    "Thorn Ape: AC 6 [13], HD 4 (18hp), Att 2 × claw\n(1d4), 1 × poisoned\nspine (1d6), THAC0 16 [+3], ML 7",
    "Thorn Ape; AC 6; HD 4; hp 18; D 1d4/1d4/1d6; T 16; ML 7",
  ],
  [
    "a power that quotes figures",
    "Shell Hag: AC 5; HD 6; hp 27; #AT 1; D 1-8; SD AC 2 when withdrawn; SA spits for damage 2-12; ML 9",
    "Shell Hag; AC 5; HD 6; hp 27; D 1d8; ML 9",
  ],
];

export const SEVERAL: Layout[] = [
  [
    "one to a line",
    "Reed Man: AC 7, HD 1, D 1-6\nReed Chief: hp 15, AC 5, HD 3, D 2-7\nReed Dog: AC 8, HD 1/2, D 1-3",
    "Reed Man; AC 7; HD 1; D 1d6",
    "Reed Chief; AC 5; HD 3; hp 15; D 1d6+1",
    "Reed Dog; AC 8; HD 1/2; D 1d3",
  ],
  [
    "two in a sentence",
    "The hall holds six moor bandits (AC 7; HD 1; hp 4 each; D 1-6) and their leader (AC 4; HD 3; hp 16; D 1-8).",
    "6 moor bandits; AC 7; HD 1; hp 4; D 1d6",
    "leader; AC 4; HD 3; hp 16; D 1d8",
  ],
  [
    "two on a line",
    "Grey Newt: AC 8, HD 1, ML 6. Red Newt: AC 6, HD 2, ML 8.",
    "Grey Newt; AC 8; HD 1; ML 6",
    "Red Newt; AC 6; HD 2; ML 8",
  ],
  [
    "prose between",
    "Well Thing: AC 6, HD 3, D 1-8\n\nThe rope is rotten. Anyone who falls takes damage 2d6 and loses 1 hp a round.\n\nBucket Imp: AC 8, HD 1, D 1-3",
    "Well Thing; AC 6; HD 3; D 1d8",
    "refused 3",
    "Bucket Imp; AC 8; HD 1; D 1d3",
  ],
  [
    "prose straight after",
    "Door Ward: AC 4, HD 2\nIf it is struck, its Morale 5 servants flee.\nKey Ward: AC 5, HD 1",
    "Door Ward; AC 4; HD 2",
    "refused 2",
    "Key Ward; AC 5; HD 1",
  ],
  [
    "blocks with no blank line",
    "Pale Crab\nArmor Class: 3\nHit Dice: 2\nDamage: 1d4/1d4\nRed Crab\nArmor Class: 2\nHit Dice: 4\nDamage: 2d4/2d4",
    "Pale Crab; AC 3; HD 2; D 1d4/1d4",
    "Red Crab; AC 2; HD 4; D 2d4/2d4",
  ],
  [
    "a keyed room, wrapped",
    '7. GUARD POST. A brazier smokes in the corner. Around it sit four\nhill goblins (AC 6; MV 6"; HD 1-1; hp 5, 4, 4, 2; #AT 1; D\n1-6). Each carries 2-12 sp.',
    "4 hill goblins; AC 6; HD 1-1; hp 5,4,4,2; D 1d6; MV 6",
  ],
  [
    "a numbered list",
    "1. Ash Wolf: AC 7, HD 2+2, D 1-6\n2. Ash Boar: AC 7, HD 3, D 2-8",
    "Ash Wolf; AC 7; HD 2+2; D 1d6",
    "Ash Boar; AC 7; HD 3; D 2d4",
  ],
  [
    "a Monstrous Manual page with two columns",
    "\tLesser\tGreater\nARMOR CLASS:\t6\t3\nMOVEMENT:\t9\t12\nHIT DICE:\t2\t5+1\nTHAC0:\t19\t15\nDAMAGE/ATTACK:\t1-6\t2-12",
    "Lesser; AC 6; HD 2; D 1d6; T 19; MV 9",
    "Greater; AC 3; HD 5+1; D 2d6; T 15; MV 12",
  ],
  [
    "a party, one to a line",
    "Name: Tam, Class: Thief, Level: 2, AC: 7, HP: 6\nName: Ysolde, Class: Cleric, Level: 3, AC: 4, HP: 14",
    "Tam; is thief 2; AC 7; hp 6",
    "Ysolde; is cleric 3; AC 4; hp 14",
  ],
];

export const ODD_CORNERS: Layout[] = [
  ["a count in the body of the line", "Gnolls: 6; AC 5; HD 2; hp 9 each; D 2-8", "6 Gnolls; AC 5; HD 2; hp 9; D 2d4"],
  ["hit points before anything else", "Old Tusk, 31 hp, AC 6, HD 5, gore 2d6", "Old Tusk; AC 6; HD 5; hp 31; D 2d6"],
  ["labels with equals signs", "Mud Crab AC=3 HD=2 HP=10 DMG=1d6", "Mud Crab; AC 3; HD 2; hp 10; D 1d6"],
  ["slashes between fields", "Pond Hag / AC 7 / HD 3 / Dmg 1d8 / MV 9", "Pond Hag; AC 7; HD 3; D 1d8; MV 9"],
  [
    "middle dots between fields",
    "Rust Bat · HD 1 · AC 6 [13] · Att bite 1d4 · ML 6",
    "Rust Bat; AC 6; HD 1; D 1d4; ML 6",
  ],
  ["ascending first", "Pit Guard: AC 15 [4], HD 2, Atk halberd (1d10)", "Pit Guard; AC 4; HD 2; D 1d10"],
  ["both classes labelled", "Fog Wolf: AAC 13, DAC 7, HD 2+2, Att bite (1d6)", "Fog Wolf; AC 7; HD 2+2; D 1d6"],
  [
    "a count of attacks with dice in brackets",
    "Twin Asp: AC 6, HD 2, Att 2 (1d4/1d6), ML 7",
    "Twin Asp; AC 6; HD 2; D 1d4/1d6; ML 7",
  ],
  [
    "one attack with its dice in brackets",
    "Lone Asp: AC 6, HD 2, Att 1 (1d4), ML 7",
    "Lone Asp; AC 6; HD 2; D 1d4; ML 7",
  ],
  ["two attacks, one damage", "Claw Fiend: AC 4, HD 5, #AT 2, D 1-8", "Claw Fiend; AC 4; HD 5; D 1d8/1d8"],
  ["a multiplier before the dice", "Pincer: AC 3, HD 3, Dmg 2 x 1d6", "Pincer; AC 3; HD 3; D 1d6/1d6"],
  ["a multiplier against the dice", "Pincer: AC 3, HD 3, Dmg 2x1d6", "Pincer; AC 3; HD 3; D 1d6/1d6"],
  ["damage against larger foes", "Pikeman: AC 5, HD 1, #AT 1, Dmg 1d6/1d12 (pike)", "Pikeman; AC 5; HD 1; D 1d6"],
  ["a flat point of damage", "Gnat: AC 5; HD 1/4; hp 1; #AT 1; D 1", "Gnat; AC 5; HD 1/4; hp 1; D 1"],
  [
    "damage with a second effect's dice",
    "Fire Ant: AC 3; HD 2; #AT 1; D 1-6 + 1-4 fire",
    "Fire Ant; AC 3; HD 2; D 1d6",
  ],
  [
    "dice with a second effect's dice",
    "Ice Ant: AC 3, HD 2, Att 1 × bite (1d6 + 1d4 cold)",
    "Ice Ant; AC 3; HD 2; D 1d6",
  ],
  ["a range of Hit Dice", "Old Wyrm: AC 2; HD 9-11; D 3-18", "Old Wyrm; AC 2; HD 9; D 3d6"],
  ["hit points with their dice", "Hill Ape: AC 6, HD 4, hp 22 (4d8+4), D 1-6", "Hill Ape; AC 6; HD 4; hp 22; D 1d6"],
  ["hit points by multiplication", "Rats (6): AC 7; HD 1/2; hp 4x3, 2x1; D 1-3", "6 Rats; AC 7; HD 1/2; D 1d3"],
  [
    "a bow with its ranges",
    "Scout: AC 7, HD 1, Att 1 × short bow (1d6, range 50/100/150), ML 7",
    "Scout; AC 7; HD 1; D 1d6; ML 7",
  ],
  ["a rate of fire", "Archer: AC 7; HD 1; #AT 2/1; D 1-6", "Archer; AC 7; HD 1; D 1d6/1d6"],
  ["one attack in two rounds", "Arbalester: AC 7; HD 1; #AT 1/2; D 2-5", "Arbalester; AC 7; HD 1; D 1d4+1"],
  [
    "a level in words",
    "Brother Anso, 4th-level cleric: AC 4; hp 19; D 2-7",
    "Brother Anso; is cleric 4; AC 4; hp 19; D 1d6+1",
  ],
  ["a level and a class as labels", "Wren (Level 2 Thief): AC 7, HP 6, Dmg 1d4", "Wren; is thief 2; AC 7; hp 6; D 1d4"],
  [
    "Hit Dice in the name",
    "Hydra (5 HD): AC 5, hp 40, Att 5 × bite (1d10)",
    "Hydra; AC 5; HD 5; hp 40; D 1d10/1d10/1d10/1d10/1d10",
  ],
  ["a name with a kind in brackets", "Beetle (Fire): AC 4, HD 1+2, D 2-8", "Beetle (Fire); AC 4; HD 1+2; D 2d4"],
  ["a numbered guard", "Guard 2: AC 5, HD 1, hp 6", "Guard 2; AC 5; HD 1; hp 6"],
  ["a name in another script", "Упырь: AC 6, HD 2, D 1-4", "Упырь; AC 6; HD 2; D 1d4"],
  [
    "a heading above a name",
    "MONSTERS OF THE FEN\n\nFen Cat\nAC 6, HD 2, D 1-4",
    "refused 1",
    "Fen Cat; AC 6; HD 2; D 1d4",
  ],
  [
    "a page number in the middle",
    "Cave Eel: AC 7; MV 9; HD 3;\n14\nhp 12; D 1-6",
    "Cave Eel; AC 7; HD 3; hp 12; D 1d6; MV 9",
  ],
  [
    "a table aligned with spaces",
    "Name        AC  HD   hp  Damage\nBog Rat     7   1/2  2   1-3\nBog King    4   3+1  15  2-8",
    "Bog Rat; AC 7; HD 1/2; hp 2; D 1d3",
    "Bog King; AC 4; HD 3+1; hp 15; D 2d4",
  ],
  [
    "rules in prose",
    "Characters with AC 5 or better take 1d6 damage, and creatures of HD 4 or more are immune.",
    "refused 1",
  ],
  [
    "a fifth-edition block",
    "Gully Thug\nMedium humanoid, neutral evil\nArmor Class 12 (leather)\nHit Points 11 (2d8 + 2)\nSpeed 30 ft.",
    "Gully Thug; AC 7; hp 11; MV 30r",
  ],
];
