BEGIN TRANSACTION;
CREATE TABLE lexicon_move_keys (
	table_id VARCHAR(32) NOT NULL, 
	key_hash VARCHAR(64) NOT NULL, 
	move_hash VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, key_hash), 
	FOREIGN KEY(table_id) REFERENCES lexicon_tables (id) ON DELETE CASCADE
);
CREATE TABLE lexicon_pulse (
	id INTEGER NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	lost DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "lexicon_pulse" VALUES(1,1.79822038806095409399e+09,0.0);
CREATE TABLE lexicon_schema (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT lexicon_schema_pkc PRIMARY KEY (version_num)
);
INSERT INTO "lexicon_schema" VALUES('2');
CREATE TABLE lexicon_tables (
	id VARCHAR(32) NOT NULL, 
	revision BIGINT NOT NULL, 
	client VARCHAR(64) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	active_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	state TEXT NOT NULL, 
	house TEXT NOT NULL, house_digest VARCHAR(80), create_key VARCHAR(64), 
	PRIMARY KEY (id)
);
INSERT INTO "lexicon_tables" VALUES('PriP4OA22ab75sZyFwBgng',6,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79822038810740709308e+09,1.79822038826707124702e+09,1.79822050826676273346e+09,'{"format": 2, "game_name": "password", "language": "en", "options": {"clock": null, "bot_pace": 0.0, "appeals": true}, "seats": [{"name": "Ana", "token_hash": "16244482c5c02f423f7cd07ea24f70bc6d67728d8f5d537e067061f98f561fc0", "votes": true, "is_host": true, "minute_began": 1798220388.255164, "moves_that_minute": 2}, {"name": "Guest 1", "token_hash": "1565279d6e23604c7b887589e39e901af7f4ae59fb6857da8f28ff4810127667", "votes": true, "joined_with": ["7c7a9e4447f1f090bafa925c41aa0e453209b2b1e9a902c751017f8970ae8aac", "b5fc6b3a1479ff498d94d42b62c890c39fee0fd742e8723e8a7cc255582632df"], "waited_since": 1798220388.2667627, "absent_at": 1798220508.2667627, "minute_began": 1798220388.2595818, "moves_that_minute": 1}], "version": 6, "house_version": 1, "game_number": 1, "bots_at": null, "hurried": false, "game": {"format": "lexicon-game", "version": 2, "game": "password", "house": {"decks": {}, "allow": [], "deny": [], "pairs": null, "dictionary": true}, "state": {"language": "en", "languages": ["en", "en"], "clock": null, "phase": "voting", "allows_appeals": true, "vote": {"seat": 0, "word": "zzzz", "waiting_on": [1]}, "vowels": ["AEIOU", "AEIOU"], "pairs": [[], []], "least_length": 2, "players": [{"word": "zzzz", "cards": "ZZZZ", "letters": "ZZZZ", "face_down": [0, 1, 2], "insisted": true}, {"word": "zz", "cards": "ZZ", "letters": "ZZ", "called": "Z", "out": true}], "piles": ["ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ", "ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ"], "discards": "ZZZZZZZZZZZZZZ", "first": 0, "history": [{"type": "composed", "seat": 0}, {"type": "composed", "seat": 1}, {"type": "last_card", "seat": 0, "positions": [3]}, {"type": "last_card", "seat": 1, "positions": [1]}, {"type": "call", "seat": 0, "target": 1, "letter": "Z", "positions": [0]}, {"type": "out", "seat": 1, "cause": "guessed"}]}}}','{"decks": {"password": "Z99"}, "allow": ["zz"], "deny": [], "pairs": null, "dictionary": true}','94:4b5c790c101c569e7144eb52d1b24cbb56f673c4ae6f65a6cdcd804cc9883315',NULL);
INSERT INTO "lexicon_tables" VALUES('OFOiQiP1GcGv6vvgMb67bQ',15,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0',1.79822038827073192599e+09,1.79822038833495712276e+09,NULL,'{"format": 2, "game_name": "getoutofix", "language": "en", "options": {"bot_pace": 0.0, "appeals": true}, "seats": [{"name": "Ana", "token_hash": "ec3b773656870b7c9954d90aff99b61ddded47dd947bb561fd2bbab653c3055e", "votes": true, "is_host": true, "wins": 1, "absent_at": 1798220508.311289, "minute_began": 1798220388.2842147, "moves_that_minute": 3}, {"name": "Guest 1", "token_hash": "6a7c2af3a9097bb2e15e2d8f0199f83bc3e50eceb7b0d0e9dbfb16bfadd0b64d", "votes": true, "joined_with": ["ba0277b110401d0b48f96bb6e0bb91ae20e5392e2f5269df64e67c7711a7b0f6", "b5fc6b3a1479ff498d94d42b62c890c39fee0fd742e8723e8a7cc255582632df"], "minute_began": 1798220388.2875302, "moves_that_minute": 2}, {"name": "Guest 2", "bot": "medium", "stand_in": true, "removed": true}, {"name": "Zo\u00eb", "token_hash": "acd716d954ca25f9f54d2aea8c5098a7e25896cfaf30b90a274d603fb4fd8396", "language": "fr", "votes": true, "joined_with": ["a0c1e60a6879694be7690ab3b1307952bfd2712549c5cd5ad7ee53bc450e8f63", "1240d8a324ef45abfd0a4ccac92fd4292a5fbfdcb8dc0a685a2c515a51a54229"]}], "version": 15, "house_version": 3, "game_number": 1, "bots_at": null, "hurried": false, "game": {"format": "lexicon-game", "version": 2, "game": "password", "house": {"decks": {}, "allow": [], "deny": [], "pairs": null, "dictionary": true}, "state": {"language": "en", "languages": ["en", "en", "en"], "clock": null, "phase": "over", "allows_appeals": true, "appeals": [{"seat": 0, "word": "zzzz", "accepted": 1}], "vowels": ["AEIOU", "AEIOU", "AEIOU"], "pairs": [[], [], []], "least_length": 2, "players": [{"word": "zzzz", "cards": "ZZZZ", "letters": "ZZZZ", "face_down": [0, 1, 2], "insisted": true}, {"word": "zz", "cards": "ZZ", "letters": "ZZ", "called": "Z", "out": true}, {"word": "zz", "cards": "ZZ", "letters": "ZZ", "called": "Z", "out": true}], "piles": ["ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ", "ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ"], "discards": "ZZZZZZZZZZZZZZZZZZZZZZ", "first": 0, "history": [{"type": "composed", "seat": 0}, {"type": "composed", "seat": 1}, {"type": "composed", "seat": 2}, {"type": "last_card", "seat": 0, "positions": [3]}, {"type": "last_card", "seat": 1, "positions": [1]}, {"type": "last_card", "seat": 2, "positions": [1]}, {"type": "call", "seat": 0, "target": 1, "letter": "Z", "positions": [0]}, {"type": "out", "seat": 1, "cause": "guessed"}, {"type": "call", "seat": 0, "target": 2, "letter": "Z", "positions": [0]}, {"type": "out", "seat": 2, "cause": "guessed"}, {"type": "won", "seat": 0}]}}}','{"decks": {}, "allow": [], "deny": [], "pairs": null, "dictionary": true, "offensive": false}','93:25d0279b87084baf8d0758c004613d04b98d822c9faebce9a9edca4be543e18d',NULL);
CREATE INDEX ix_lexicon_tables_due_at ON lexicon_tables (due_at);
CREATE INDEX ix_lexicon_tables_client ON lexicon_tables (client, created_at);
CREATE INDEX ix_lexicon_tables_active_at ON lexicon_tables (active_at);
CREATE UNIQUE INDEX ix_lexicon_tables_create_key ON lexicon_tables (create_key);
COMMIT;
