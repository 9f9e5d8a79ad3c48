BEGIN TRANSACTION;
CREATE TABLE lexicon_move_keys (
	table_id VARCHAR(32) NOT NULL, 
	key_hash VARCHAR(64) NOT NULL, 
	move_hash VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, key_hash), 
	FOREIGN KEY(table_id) REFERENCES lexicon_tables (id) ON DELETE CASCADE
);
INSERT INTO "lexicon_move_keys" VALUES('nFJ8ueUChIz67b0K8a5uRQ','e5c6a67d148b0e1ec74848749348affbab71cd22bbd8b2adfd53cbf6305fbb30','02833c4b749abf89c7fff0de50752cfddb4fa6ec1408c26d8d361b843ab973a4');
CREATE TABLE lexicon_schema (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT lexicon_schema_pkc PRIMARY KEY (version_num)
);
INSERT INTO "lexicon_schema" VALUES('1');
CREATE TABLE lexicon_tables (
	id VARCHAR(32) NOT NULL, 
	revision BIGINT NOT NULL, 
	client VARCHAR(64) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	active_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	state TEXT NOT NULL, 
	house TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "lexicon_tables" VALUES('G6ciebzhmNjbYxoO9pQyNQ',3,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.7981702404781734943e+09,1.79817024100258278851e+09,NULL,'{"format": 1, "game_name": "password", "language": "de", "options": {"least_length": 3, "bot_pace": 0.0}, "seats": [{"name": "Ana", "token_hash": "7749d2f9b0dc10074b88eb302722a4656896e9516d29ee545ebc0710c55a95fa", "bot": null, "waited_since": null, "minute_began": 0.0, "moves_that_minute": 0}, {"name": "Guest 1", "token_hash": "7fe0f17bca440fd4a6458796e464d7d444190545c54bbc78c76bd110d50e4106", "bot": null, "waited_since": null, "minute_began": 0.0, "moves_that_minute": 0}, {"name": "Bot 1", "token_hash": null, "bot": "easy", "waited_since": null, "minute_began": 0.0, "moves_that_minute": 0}], "version": 3, "game": null, "game_number": 0, "bots_at": null}','{"decks": {"password": "A20 E20 N20 T20"}, "allow": ["Zorbl"], "deny": ["Katze"], "pairs": ["B=V"], "dictionary": true}');
INSERT INTO "lexicon_tables" VALUES('nFJ8ueUChIz67b0K8a5uRQ',7,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79817024101471614836e+09,1.7981702420346119404e+09,NULL,'{"format": 1, "game_name": "password", "language": "en", "options": {"clock": null, "bot_pace": 0.0}, "seats": [{"name": "Ana", "token_hash": "f9fea330e77ffe89f3a6d6e0de36418ef0296c50e0269c1188cd8f70a954d618", "bot": null, "waited_since": null, "minute_began": 1798170241.3473516, "moves_that_minute": 3}, {"name": "Guest 1", "token_hash": "d4d0793726a35730bac1f596b11d2f963a94e1deecbffcfa184f1c332de01e36", "bot": null, "waited_since": 1798170242.034612, "minute_began": 1798170242.0227103, "moves_that_minute": 1}], "version": 7, "game": {"format": "lexicon-game", "version": 1, "game": "password", "house": {"decks": {}, "allow": [], "deny": [], "pairs": null, "dictionary": true}, "state": {"language": "en", "vowels": "AEIOU", "pairs": [], "clock": null, "least_length": 2, "phase": "guessing", "players": [{"swaps": 1, "word": "machan", "cards": "MACHAN", "letters": "MACHAN", "face_down": [0, 1, 2, 3, 4]}, {"word": "beloves", "cards": "BELOVES", "letters": "BELOVES", "face_down": [0, 1, 2, 3, 4, 5], "called": "T"}], "piles": ["NUDLRPAZCMESEKSIJHVRATKXOAFYO", "PNZIANERUTETTILRACSRREEISBFWEN"], "discards": "GTQGDOOI", "first": 0, "turn": 1, "history": [{"type": "composed", "seat": 0}, {"type": "composed", "seat": 1}, {"type": "last_card", "seat": 0, "positions": [5]}, {"type": "last_card", "seat": 1, "positions": [6]}, {"type": "call", "seat": 0, "target": 1, "letter": "T"}]}}, "game_number": 1, "bots_at": null}','{"decks": {}, "allow": [], "deny": [], "pairs": null, "dictionary": true}');
INSERT INTO "lexicon_tables" VALUES('ysggZs-rJLrEF9d5r_0ePg',9,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79817024204498314855e+09,1.7981702428595128059e+09,NULL,'{"format": 1, "game_name": "getoutofix", "language": "fr", "options": {"clock": null, "bot_pace": 0.0}, "seats": [{"name": "Ana", "token_hash": "1c9561ffcc7494773725560e91e92db89c29da316b445ec01b49f83088f66fa3", "bot": null, "waited_since": null, "minute_began": 1798170242.8019779, "moves_that_minute": 2}, {"name": "Guest 1", "token_hash": "a7e2c8a97f33a137e75c08b9ec96e218595841a7473d55a7d4e5cba5262f2d6c", "bot": null, "waited_since": 1798170242.8509, "minute_began": 1798170242.8172343, "moves_that_minute": 4}], "version": 9, "game": {"format": "lexicon-game", "version": 1, "game": "getoutofix", "house": {"decks": {}, "allow": [], "deny": [], "pairs": null, "dictionary": true}, "state": {"language": "fr", "clock": null, "first_scribe": 0, "phase": "turning", "guesses_left": [0, 0], "round": {"word": "t\u00e9l\u00e9phones", "cards": "TELEPHONES", "letters": "T\u00c9L\u00c9PHONES", "spread": ["firecracker", "star", 8, 3, "star", "star", 2, 9, "star", "star", 0, "star", "firecracker", "star", 4, 7, 1, 5, 6, "firecracker"], "turned": [0, 1, 2], "covered": [2], "firecrackers_used": 1}, "may_turn": true, "history": [{"type": "chosen", "number": 0, "seat": 0}, {"type": "turn", "number": 1, "seat": 1, "index": 0}, {"type": "turn", "number": 2, "seat": 1, "index": 1}, {"type": "turn", "number": 3, "seat": 1, "index": 2}, {"type": "guess", "number": 4, "seat": 1, "index": 2, "word": "ABCDEFGHIJ"}, {"type": "cover", "number": 5, "seat": 0, "index": 2}]}}, "game_number": 1, "bots_at": null}','{"decks": {}, "allow": [], "deny": [], "pairs": null, "dictionary": true}');
CREATE INDEX ix_lexicon_tables_active_at ON lexicon_tables (active_at);
CREATE INDEX ix_lexicon_tables_client ON lexicon_tables (client, created_at);
CREATE INDEX ix_lexicon_tables_due_at ON lexicon_tables (due_at);
COMMIT;
