# A model-labelled selection from chatterbot-corpus 1.3.3: for each file, the zero-based
# positions of the conversations whose first pair (lines 0 and 1) is usable.
english/ai: [0, 10, 45, 50, 53, 61, 65, 82, 84]
english/botprofile: [0, 5, 7, 17]
english/computers: [0, 2, 4, 5, 8]
english/conversations: [0, 2, 6, 12, 14]
english/emotion: [4, 35]
english/food: [13, 15]
english/gossip: [7]
english/greetings: [0, 1, 2, 7, 15, 16, 17, 19, 22]
english/history: [4, 6]
english/humor: [5, 9, 12, 14, 16, 18, 24, 25, 28]
english/literature: [3, 6, 8, 16, 21, 35, 40, 42]
english/money: [0, 17, 22, 30]
english/movies: [17, 18, 22]
english/psychology: [2, 53]
english/science: [1, 3, 5, 6, 11, 14, 19, 27]
english/sports: [6, 9, 10]
english/trivia: [2, 3, 5, 6, 8, 11, 14, 16, 17, 18, 19, 20, 21, 22, 23, 24, 27, 28, 29, 30, 31,
  32, 33, 34, 37, 38, 40, 41, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 55, 56, 57, 58, 59,
  60, 63, 64, 65, 66, 67, 73, 74, 76, 79, 80, 81, 82, 83, 85, 87, 89, 91, 93, 94, 97, 100, 101,
  103, 106, 110, 112, 114, 115, 116, 117, 118, 122, 123, 124, 125, 126, 127, 129, 130, 131, 132,
  133, 134, 138, 139, 141, 145, 146, 149, 154, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166,
  167, 168, 169, 171, 172, 173, 174, 175, 176, 177, 178, 179, 181, 182, 184, 185, 187, 188, 189,
  190, 191, 193, 194, 196, 197, 199, 200, 201, 202, 203, 204, 205, 206, 208, 209, 211, 212, 213,
  214, 216, 217, 218, 219, 221, 222, 223, 225, 226, 227, 228, 229, 230, 231, 232, 233, 237, 238,
  239, 240, 243, 244, 247, 250, 251, 253, 254, 256, 257]
chinese/ai: [1, 22, 27, 31, 35]
chinese/botprofile: [6, 7]
chinese/conversations: [0, 1, 2, 3, 10]
chinese/greetings: [1, 5, 15]
chinese/history: [6]
chinese/literature: [27, 29]
chinese/money: [0, 11, 22, 30]
chinese/movies: [18]
chinese/psychology: [67]
chinese/trivia: [3, 5, 6, 8]
