// Code generated from OpenCL.g4 by ANTLR 4.13.2. DO NOT EDIT.

package grammar // OpenCL
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type OpenCL struct {
	base
}

var OpenCLParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func openclParserInit() {
	staticData := &OpenCLParserStaticData
	staticData.LiteralNames = []string{
		"", "'('", "')'", "'['", "']'", "'{'", "'}'", "'.'", "'->'", "','",
		"';'", "':'", "'?'", "'...'", "'*'", "'^'", "'='", "'if'", "'else'",
		"'switch'", "'case'", "'default'", "'while'", "'do'", "'for'", "'goto'",
		"'return'", "'enum'", "'__typeof__'", "'__attribute__'", "'_Alignas'",
		"'__asm__'", "'_Static_assert'", "'_Generic'",
	}
	staticData.SymbolicNames = []string{
		"", "LParen", "RParen", "LBracket", "RBracket", "LBrace", "RBrace",
		"Dot", "Arrow", "Comma", "Semicolon", "Colon", "Question", "Ellipsis",
		"Star", "Caret", "Assign", "If", "Else", "Switch", "Case", "Default",
		"While", "Do", "For", "Goto", "Return", "Enum", "Typeof", "AttributeKeyword",
		"Alignas", "Asm", "StaticAssert", "Generic", "Name", "Literal", "StringLiteral",
		"Sign", "Step", "Not", "Infix", "Size", "Leave", "Specifier", "Qualifier",
		"Aggregate", "TypeWord", "LabelName", "Cast", "SizeOfType", "Group",
		"MembersBrace", "ListBrace", "StatementExpression", "FunctionBody",
		"TrailingComma", "HostWord", "HostMacro", "HostPrefix", "HostInfix",
		"HostPostfix", "Opaque", "Declares", "TypeArgument", "EndType", "Governs",
		"Nothing", "Invalid",
	}
	staticData.RuleNames = []string{
		"statement", "block", "body", "forInit", "assembly", "assemblyOperand",
		"declaration", "initDeclarator", "specifiers", "record", "members",
		"enumeration", "enumerators", "enumerator", "declarator", "suffix",
		"parameter", "typeName", "attributes", "attribute", "initializer", "list",
		"element", "designator", "optional", "expression", "value", "operands",
		"uncommon", "association", "arguments",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 67, 726, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 1, 0, 1,
		0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
		0, 1, 0, 1, 0, 1, 0, 1, 0, 3, 0, 81, 8, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0,
		1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0,
		1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0,
		1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0,
		3, 0, 124, 8, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0,
		1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 3, 0, 140, 8, 0, 1, 0, 1, 0, 1, 0, 1, 0,
		1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 3, 0, 155, 8, 0,
		1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 3, 0, 166, 8, 0,
		1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 3, 0, 173, 8, 0, 1, 0, 1, 0, 3, 0, 177, 8,
		0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 185, 8, 1, 10, 1, 12, 1, 188,
		9, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 3, 1, 3, 1, 3, 1, 3,
		1, 3, 1, 3, 1, 3, 3, 3, 204, 8, 3, 1, 4, 1, 4, 1, 4, 5, 4, 209, 8, 4, 10,
		4, 12, 4, 212, 9, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 5, 4, 221,
		8, 4, 10, 4, 12, 4, 224, 9, 4, 3, 4, 226, 8, 4, 5, 4, 228, 8, 4, 10, 4,
		12, 4, 231, 9, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 5, 1, 5, 1, 5, 3, 5, 240,
		8, 5, 1, 5, 4, 5, 243, 8, 5, 11, 5, 12, 5, 244, 1, 5, 3, 5, 248, 8, 5,
		1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 3, 5, 255, 8, 5, 1, 6, 1, 6, 1, 6, 1, 6,
		1, 6, 1, 6, 5, 6, 263, 8, 6, 10, 6, 12, 6, 266, 9, 6, 1, 6, 1, 6, 1, 6,
		3, 6, 271, 8, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7,
		1, 7, 1, 7, 3, 7, 284, 8, 7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8,
		1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 5, 8, 301, 8, 8, 10, 8,
		12, 8, 304, 9, 8, 1, 8, 1, 8, 1, 9, 1, 9, 1, 9, 5, 9, 311, 8, 9, 10, 9,
		12, 9, 314, 9, 9, 1, 9, 1, 9, 1, 9, 3, 9, 319, 8, 9, 1, 9, 3, 9, 322, 8,
		9, 1, 9, 1, 9, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 5, 10, 332, 8,
		10, 10, 10, 12, 10, 335, 9, 10, 1, 10, 1, 10, 1, 10, 1, 11, 1, 11, 1, 11,
		5, 11, 343, 8, 11, 10, 11, 12, 11, 346, 9, 11, 1, 11, 1, 11, 1, 11, 3,
		11, 351, 8, 11, 1, 11, 3, 11, 354, 8, 11, 1, 11, 1, 11, 1, 12, 1, 12, 1,
		12, 1, 12, 5, 12, 362, 8, 12, 10, 12, 12, 12, 365, 9, 12, 1, 12, 3, 12,
		368, 8, 12, 1, 12, 1, 12, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 3, 13, 377,
		8, 13, 1, 13, 1, 13, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 5, 14, 387,
		8, 14, 10, 14, 12, 14, 390, 9, 14, 5, 14, 392, 8, 14, 10, 14, 12, 14, 395,
		9, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 3, 14, 405,
		8, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 3, 14, 412, 8, 14, 1, 14, 5,
		14, 415, 8, 14, 10, 14, 12, 14, 418, 9, 14, 3, 14, 420, 8, 14, 1, 14, 1,
		14, 1, 15, 1, 15, 1, 15, 1, 15, 5, 15, 428, 8, 15, 10, 15, 12, 15, 431,
		9, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1,
		15, 5, 15, 443, 8, 15, 10, 15, 12, 15, 446, 9, 15, 3, 15, 448, 8, 15, 1,
		15, 1, 15, 3, 15, 452, 8, 15, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16,
		1, 16, 3, 16, 461, 8, 16, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 18, 1,
		18, 1, 18, 1, 18, 1, 18, 3, 18, 473, 8, 18, 1, 18, 1, 18, 1, 18, 3, 18,
		478, 8, 18, 5, 18, 480, 8, 18, 10, 18, 12, 18, 483, 9, 18, 1, 18, 1, 18,
		1, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 3, 19, 494, 8, 19, 1,
		20, 1, 20, 1, 20, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 5, 21,
		506, 8, 21, 10, 21, 12, 21, 509, 9, 21, 1, 21, 3, 21, 512, 8, 21, 3, 21,
		514, 8, 21, 1, 21, 1, 21, 1, 21, 1, 22, 1, 22, 4, 22, 521, 8, 22, 11, 22,
		12, 22, 522, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 3, 22, 532,
		8, 22, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 3, 23, 542,
		8, 23, 1, 23, 1, 23, 1, 23, 3, 23, 547, 8, 23, 1, 24, 1, 24, 3, 24, 551,
		8, 24, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25, 5, 25, 558, 8, 25, 10, 25, 12,
		25, 561, 9, 25, 1, 25, 1, 25, 1, 26, 1, 26, 1, 26, 1, 26, 1, 27, 1, 27,
		1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 5, 27, 578, 8, 27, 10,
		27, 12, 27, 581, 9, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27,
		1, 27, 1, 27, 1, 27, 5, 27, 593, 8, 27, 10, 27, 12, 27, 596, 9, 27, 1,
		27, 1, 27, 1, 27, 1, 27, 3, 27, 602, 8, 27, 1, 27, 1, 27, 1, 27, 1, 27,
		1, 27, 1, 27, 5, 27, 610, 8, 27, 10, 27, 12, 27, 613, 9, 27, 1, 27, 1,
		27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 5, 27,
		626, 8, 27, 10, 27, 12, 27, 629, 9, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1,
		27, 1, 27, 1, 27, 1, 27, 1, 27, 3, 27, 640, 8, 27, 1, 28, 1, 28, 1, 28,
		1, 28, 5, 28, 646, 8, 28, 10, 28, 12, 28, 649, 9, 28, 1, 28, 1, 28, 1,
		28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28,
		1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1,
		28, 1, 28, 1, 28, 1, 28, 1, 28, 4, 28, 679, 8, 28, 11, 28, 12, 28, 680,
		1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1,
		28, 1, 28, 1, 28, 1, 28, 3, 28, 697, 8, 28, 1, 29, 1, 29, 1, 29, 3, 29,
		702, 8, 29, 1, 29, 1, 29, 1, 29, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1,
		30, 1, 30, 1, 30, 1, 30, 1, 30, 5, 30, 717, 8, 30, 10, 30, 12, 30, 720,
		9, 30, 3, 30, 722, 8, 30, 1, 30, 1, 30, 1, 30, 0, 0, 31, 0, 2, 4, 6, 8,
		10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44,
		46, 48, 50, 52, 54, 56, 58, 60, 0, 10, 2, 0, 25, 25, 43, 44, 3, 0, 43,
		44, 46, 46, 56, 56, 1, 0, 14, 15, 2, 0, 44, 44, 56, 56, 1, 0, 43, 44, 2,
		0, 13, 13, 57, 57, 4, 0, 14, 14, 37, 39, 41, 41, 58, 58, 1, 0, 7, 8, 2,
		0, 38, 38, 60, 60, 4, 0, 14, 16, 37, 37, 40, 40, 59, 59, 800, 0, 176, 1,
		0, 0, 0, 2, 178, 1, 0, 0, 0, 4, 192, 1, 0, 0, 0, 6, 203, 1, 0, 0, 0, 8,
		205, 1, 0, 0, 0, 10, 239, 1, 0, 0, 0, 12, 256, 1, 0, 0, 0, 14, 272, 1,
		0, 0, 0, 16, 285, 1, 0, 0, 0, 18, 307, 1, 0, 0, 0, 20, 325, 1, 0, 0, 0,
		22, 339, 1, 0, 0, 0, 24, 357, 1, 0, 0, 0, 26, 371, 1, 0, 0, 0, 28, 380,
		1, 0, 0, 0, 30, 451, 1, 0, 0, 0, 32, 460, 1, 0, 0, 0, 34, 462, 1, 0, 0,
		0, 36, 467, 1, 0, 0, 0, 38, 487, 1, 0, 0, 0, 40, 495, 1, 0, 0, 0, 42, 498,
		1, 0, 0, 0, 44, 531, 1, 0, 0, 0, 46, 546, 1, 0, 0, 0, 48, 550, 1, 0, 0,
		0, 50, 552, 1, 0, 0, 0, 52, 564, 1, 0, 0, 0, 54, 568, 1, 0, 0, 0, 56, 696,
		1, 0, 0, 0, 58, 701, 1, 0, 0, 0, 60, 706, 1, 0, 0, 0, 62, 177, 3, 2, 1,
		0, 63, 177, 3, 12, 6, 0, 64, 65, 3, 50, 25, 0, 65, 66, 5, 10, 0, 0, 66,
		67, 6, 0, -1, 0, 67, 177, 1, 0, 0, 0, 68, 69, 5, 10, 0, 0, 69, 177, 6,
		0, -1, 0, 70, 71, 5, 17, 0, 0, 71, 72, 5, 1, 0, 0, 72, 73, 3, 50, 25, 0,
		73, 74, 5, 2, 0, 0, 74, 75, 3, 4, 2, 0, 75, 80, 6, 0, -1, 0, 76, 77, 5,
		18, 0, 0, 77, 81, 3, 4, 2, 0, 78, 79, 5, 66, 0, 0, 79, 81, 6, 0, -1, 0,
		80, 76, 1, 0, 0, 0, 80, 78, 1, 0, 0, 0, 81, 82, 1, 0, 0, 0, 82, 83, 6,
		0, -1, 0, 83, 177, 1, 0, 0, 0, 84, 85, 5, 19, 0, 0, 85, 86, 5, 1, 0, 0,
		86, 87, 3, 50, 25, 0, 87, 88, 5, 2, 0, 0, 88, 89, 3, 4, 2, 0, 89, 90, 6,
		0, -1, 0, 90, 177, 1, 0, 0, 0, 91, 92, 5, 22, 0, 0, 92, 93, 5, 1, 0, 0,
		93, 94, 3, 50, 25, 0, 94, 95, 5, 2, 0, 0, 95, 96, 3, 4, 2, 0, 96, 97, 6,
		0, -1, 0, 97, 177, 1, 0, 0, 0, 98, 99, 5, 23, 0, 0, 99, 100, 3, 4, 2, 0,
		100, 101, 5, 22, 0, 0, 101, 102, 5, 1, 0, 0, 102, 103, 3, 50, 25, 0, 103,
		104, 5, 2, 0, 0, 104, 105, 5, 10, 0, 0, 105, 106, 6, 0, -1, 0, 106, 177,
		1, 0, 0, 0, 107, 108, 5, 24, 0, 0, 108, 109, 5, 1, 0, 0, 109, 110, 6, 0,
		-1, 0, 110, 111, 3, 6, 3, 0, 111, 112, 3, 48, 24, 0, 112, 113, 5, 10, 0,
		0, 113, 114, 3, 48, 24, 0, 114, 115, 5, 2, 0, 0, 115, 116, 3, 4, 2, 0,
		116, 117, 6, 0, -1, 0, 117, 177, 1, 0, 0, 0, 118, 119, 5, 20, 0, 0, 119,
		123, 3, 52, 26, 0, 120, 121, 5, 13, 0, 0, 121, 124, 3, 52, 26, 0, 122,
		124, 6, 0, -1, 0, 123, 120, 1, 0, 0, 0, 123, 122, 1, 0, 0, 0, 124, 125,
		1, 0, 0, 0, 125, 126, 5, 11, 0, 0, 126, 127, 6, 0, -1, 0, 127, 177, 1,
		0, 0, 0, 128, 129, 5, 21, 0, 0, 129, 130, 6, 0, -1, 0, 130, 131, 6, 0,
		-1, 0, 131, 132, 5, 11, 0, 0, 132, 177, 6, 0, -1, 0, 133, 134, 5, 47, 0,
		0, 134, 135, 6, 0, -1, 0, 135, 177, 5, 11, 0, 0, 136, 137, 5, 25, 0, 0,
		137, 140, 5, 34, 0, 0, 138, 140, 5, 42, 0, 0, 139, 136, 1, 0, 0, 0, 139,
		138, 1, 0, 0, 0, 140, 141, 1, 0, 0, 0, 141, 142, 6, 0, -1, 0, 142, 177,
		5, 10, 0, 0, 143, 144, 5, 26, 0, 0, 144, 145, 3, 48, 24, 0, 145, 146, 5,
		10, 0, 0, 146, 147, 6, 0, -1, 0, 147, 177, 1, 0, 0, 0, 148, 149, 5, 32,
		0, 0, 149, 150, 5, 1, 0, 0, 150, 154, 3, 52, 26, 0, 151, 152, 5, 9, 0,
		0, 152, 155, 3, 52, 26, 0, 153, 155, 6, 0, -1, 0, 154, 151, 1, 0, 0, 0,
		154, 153, 1, 0, 0, 0, 155, 156, 1, 0, 0, 0, 156, 157, 5, 2, 0, 0, 157,
		158, 5, 10, 0, 0, 158, 159, 6, 0, -1, 0, 159, 177, 1, 0, 0, 0, 160, 161,
		5, 57, 0, 0, 161, 165, 6, 0, -1, 0, 162, 163, 3, 60, 30, 0, 163, 164, 6,
		0, -1, 0, 164, 166, 1, 0, 0, 0, 165, 162, 1, 0, 0, 0, 165, 166, 1, 0, 0,
		0, 166, 167, 1, 0, 0, 0, 167, 172, 6, 0, -1, 0, 168, 169, 5, 65, 0, 0,
		169, 173, 3, 4, 2, 0, 170, 171, 5, 66, 0, 0, 171, 173, 6, 0, -1, 0, 172,
		168, 1, 0, 0, 0, 172, 170, 1, 0, 0, 0, 173, 174, 1, 0, 0, 0, 174, 177,
		6, 0, -1, 0, 175, 177, 3, 8, 4, 0, 176, 62, 1, 0, 0, 0, 176, 63, 1, 0,
		0, 0, 176, 64, 1, 0, 0, 0, 176, 68, 1, 0, 0, 0, 176, 70, 1, 0, 0, 0, 176,
		84, 1, 0, 0, 0, 176, 91, 1, 0, 0, 0, 176, 98, 1, 0, 0, 0, 176, 107, 1,
		0, 0, 0, 176, 118, 1, 0, 0, 0, 176, 128, 1, 0, 0, 0, 176, 133, 1, 0, 0,
		0, 176, 139, 1, 0, 0, 0, 176, 143, 1, 0, 0, 0, 176, 148, 1, 0, 0, 0, 176,
		160, 1, 0, 0, 0, 176, 175, 1, 0, 0, 0, 177, 1, 1, 0, 0, 0, 178, 179, 5,
		5, 0, 0, 179, 180, 6, 1, -1, 0, 180, 186, 6, 1, -1, 0, 181, 182, 3, 0,
		0, 0, 182, 183, 6, 1, -1, 0, 183, 185, 1, 0, 0, 0, 184, 181, 1, 0, 0, 0,
		185, 188, 1, 0, 0, 0, 186, 184, 1, 0, 0, 0, 186, 187, 1, 0, 0, 0, 187,
		189, 1, 0, 0, 0, 188, 186, 1, 0, 0, 0, 189, 190, 5, 6, 0, 0, 190, 191,
		6, 1, -1, 0, 191, 3, 1, 0, 0, 0, 192, 193, 6, 2, -1, 0, 193, 194, 3, 0,
		0, 0, 194, 195, 6, 2, -1, 0, 195, 5, 1, 0, 0, 0, 196, 204, 3, 12, 6, 0,
		197, 198, 3, 50, 25, 0, 198, 199, 5, 10, 0, 0, 199, 200, 6, 3, -1, 0, 200,
		204, 1, 0, 0, 0, 201, 202, 5, 10, 0, 0, 202, 204, 6, 3, -1, 0, 203, 196,
		1, 0, 0, 0, 203, 197, 1, 0, 0, 0, 203, 201, 1, 0, 0, 0, 204, 7, 1, 0, 0,
		0, 205, 206, 5, 31, 0, 0, 206, 210, 6, 4, -1, 0, 207, 209, 7, 0, 0, 0,
		208, 207, 1, 0, 0, 0, 209, 212, 1, 0, 0, 0, 210, 208, 1, 0, 0, 0, 210,
		211, 1, 0, 0, 0, 211, 213, 1, 0, 0, 0, 212, 210, 1, 0, 0, 0, 213, 214,
		5, 1, 0, 0, 214, 229, 3, 52, 26, 0, 215, 216, 5, 11, 0, 0, 216, 225, 6,
		4, -1, 0, 217, 222, 3, 10, 5, 0, 218, 219, 5, 9, 0, 0, 219, 221, 3, 10,
		5, 0, 220, 218, 1, 0, 0, 0, 221, 224, 1, 0, 0, 0, 222, 220, 1, 0, 0, 0,
		222, 223, 1, 0, 0, 0, 223, 226, 1, 0, 0, 0, 224, 222, 1, 0, 0, 0, 225,
		217, 1, 0, 0, 0, 225, 226, 1, 0, 0, 0, 226, 228, 1, 0, 0, 0, 227, 215,
		1, 0, 0, 0, 228, 231, 1, 0, 0, 0, 229, 227, 1, 0, 0, 0, 229, 230, 1, 0,
		0, 0, 230, 232, 1, 0, 0, 0, 231, 229, 1, 0, 0, 0, 232, 233, 5, 2, 0, 0,
		233, 234, 5, 10, 0, 0, 234, 235, 6, 4, -1, 0, 235, 9, 1, 0, 0, 0, 236,
		237, 5, 3, 0, 0, 237, 238, 5, 34, 0, 0, 238, 240, 5, 4, 0, 0, 239, 236,
		1, 0, 0, 0, 239, 240, 1, 0, 0, 0, 240, 247, 1, 0, 0, 0, 241, 243, 5, 36,
		0, 0, 242, 241, 1, 0, 0, 0, 243, 244, 1, 0, 0, 0, 244, 242, 1, 0, 0, 0,
		244, 245, 1, 0, 0, 0, 245, 248, 1, 0, 0, 0, 246, 248, 5, 34, 0, 0, 247,
		242, 1, 0, 0, 0, 247, 246, 1, 0, 0, 0, 248, 254, 1, 0, 0, 0, 249, 250,
		5, 1, 0, 0, 250, 251, 3, 50, 25, 0, 251, 252, 5, 2, 0, 0, 252, 253, 6,
		5, -1, 0, 253, 255, 1, 0, 0, 0, 254, 249, 1, 0, 0, 0, 254, 255, 1, 0, 0,
		0, 255, 11, 1, 0, 0, 0, 256, 257, 5, 62, 0, 0, 257, 258, 3, 16, 8, 0, 258,
		259, 6, 6, -1, 0, 259, 264, 3, 14, 7, 0, 260, 261, 5, 9, 0, 0, 261, 263,
		3, 14, 7, 0, 262, 260, 1, 0, 0, 0, 263, 266, 1, 0, 0, 0, 264, 262, 1, 0,
		0, 0, 264, 265, 1, 0, 0, 0, 265, 270, 1, 0, 0, 0, 266, 264, 1, 0, 0, 0,
		267, 271, 5, 10, 0, 0, 268, 269, 5, 54, 0, 0, 269, 271, 6, 6, -1, 0, 270,
		267, 1, 0, 0, 0, 270, 268, 1, 0, 0, 0, 271, 13, 1, 0, 0, 0, 272, 273, 3,
		28, 14, 0, 273, 283, 6, 7, -1, 0, 274, 275, 5, 11, 0, 0, 275, 276, 3, 52,
		26, 0, 276, 277, 6, 7, -1, 0, 277, 284, 1, 0, 0, 0, 278, 279, 5, 16, 0,
		0, 279, 280, 6, 7, -1, 0, 280, 281, 3, 40, 20, 0, 281, 282, 6, 7, -1, 0,
		282, 284, 1, 0, 0, 0, 283, 274, 1, 0, 0, 0, 283, 278, 1, 0, 0, 0, 283,
		284, 1, 0, 0, 0, 284, 15, 1, 0, 0, 0, 285, 302, 6, 8, -1, 0, 286, 287,
		7, 1, 0, 0, 287, 301, 6, 8, -1, 0, 288, 301, 3, 18, 9, 0, 289, 301, 3,
		22, 11, 0, 290, 291, 5, 28, 0, 0, 291, 292, 3, 60, 30, 0, 292, 293, 6,
		8, -1, 0, 293, 301, 1, 0, 0, 0, 294, 295, 5, 30, 0, 0, 295, 296, 6, 8,
		-1, 0, 296, 297, 3, 60, 30, 0, 297, 298, 6, 8, -1, 0, 298, 301, 1, 0, 0,
		0, 299, 301, 3, 36, 18, 0, 300, 286, 1, 0, 0, 0, 300, 288, 1, 0, 0, 0,
		300, 289, 1, 0, 0, 0, 300, 290, 1, 0, 0, 0, 300, 294, 1, 0, 0, 0, 300,
		299, 1, 0, 0, 0, 301, 304, 1, 0, 0, 0, 302, 300, 1, 0, 0, 0, 302, 303,
		1, 0, 0, 0, 303, 305, 1, 0, 0, 0, 304, 302, 1, 0, 0, 0, 305, 306, 6, 8,
		-1, 0, 306, 17, 1, 0, 0, 0, 307, 308, 5, 45, 0, 0, 308, 312, 6, 9, -1,
		0, 309, 311, 3, 36, 18, 0, 310, 309, 1, 0, 0, 0, 311, 314, 1, 0, 0, 0,
		312, 310, 1, 0, 0, 0, 312, 313, 1, 0, 0, 0, 313, 321, 1, 0, 0, 0, 314,
		312, 1, 0, 0, 0, 315, 316, 5, 34, 0, 0, 316, 318, 6, 9, -1, 0, 317, 319,
		3, 20, 10, 0, 318, 317, 1, 0, 0, 0, 318, 319, 1, 0, 0, 0, 319, 322, 1,
		0, 0, 0, 320, 322, 3, 20, 10, 0, 321, 315, 1, 0, 0, 0, 321, 320, 1, 0,
		0, 0, 322, 323, 1, 0, 0, 0, 323, 324, 6, 9, -1, 0, 324, 19, 1, 0, 0, 0,
		325, 326, 5, 51, 0, 0, 326, 327, 6, 10, -1, 0, 327, 333, 6, 10, -1, 0,
		328, 329, 3, 0, 0, 0, 329, 330, 6, 10, -1, 0, 330, 332, 1, 0, 0, 0, 331,
		328, 1, 0, 0, 0, 332, 335, 1, 0, 0, 0, 333, 331, 1, 0, 0, 0, 333, 334,
		1, 0, 0, 0, 334, 336, 1, 0, 0, 0, 335, 333, 1, 0, 0, 0, 336, 337, 5, 6,
		0, 0, 337, 338, 6, 10, -1, 0, 338, 21, 1, 0, 0, 0, 339, 340, 5, 27, 0,
		0, 340, 344, 6, 11, -1, 0, 341, 343, 3, 36, 18, 0, 342, 341, 1, 0, 0, 0,
		343, 346, 1, 0, 0, 0, 344, 342, 1, 0, 0, 0, 344, 345, 1, 0, 0, 0, 345,
		353, 1, 0, 0, 0, 346, 344, 1, 0, 0, 0, 347, 348, 5, 34, 0, 0, 348, 350,
		6, 11, -1, 0, 349, 351, 3, 24, 12, 0, 350, 349, 1, 0, 0, 0, 350, 351, 1,
		0, 0, 0, 351, 354, 1, 0, 0, 0, 352, 354, 3, 24, 12, 0, 353, 347, 1, 0,
		0, 0, 353, 352, 1, 0, 0, 0, 354, 355, 1, 0, 0, 0, 355, 356, 6, 11, -1,
		0, 356, 23, 1, 0, 0, 0, 357, 358, 5, 51, 0, 0, 358, 363, 3, 26, 13, 0,
		359, 360, 5, 9, 0, 0, 360, 362, 3, 26, 13, 0, 361, 359, 1, 0, 0, 0, 362,
		365, 1, 0, 0, 0, 363, 361, 1, 0, 0, 0, 363, 364, 1, 0, 0, 0, 364, 367,
		1, 0, 0, 0, 365, 363, 1, 0, 0, 0, 366, 368, 5, 55, 0, 0, 367, 366, 1, 0,
		0, 0, 367, 368, 1, 0, 0, 0, 368, 369, 1, 0, 0, 0, 369, 370, 5, 6, 0, 0,
		370, 25, 1, 0, 0, 0, 371, 372, 5, 34, 0, 0, 372, 376, 6, 13, -1, 0, 373,
		374, 5, 16, 0, 0, 374, 377, 3, 52, 26, 0, 375, 377, 6, 13, -1, 0, 376,
		373, 1, 0, 0, 0, 376, 375, 1, 0, 0, 0, 377, 378, 1, 0, 0, 0, 378, 379,
		6, 13, -1, 0, 379, 27, 1, 0, 0, 0, 380, 393, 6, 14, -1, 0, 381, 382, 7,
		2, 0, 0, 382, 388, 6, 14, -1, 0, 383, 384, 7, 3, 0, 0, 384, 387, 6, 14,
		-1, 0, 385, 387, 3, 36, 18, 0, 386, 383, 1, 0, 0, 0, 386, 385, 1, 0, 0,
		0, 387, 390, 1, 0, 0, 0, 388, 386, 1, 0, 0, 0, 388, 389, 1, 0, 0, 0, 389,
		392, 1, 0, 0, 0, 390, 388, 1, 0, 0, 0, 391, 381, 1, 0, 0, 0, 392, 395,
		1, 0, 0, 0, 393, 391, 1, 0, 0, 0, 393, 394, 1, 0, 0, 0, 394, 419, 1, 0,
		0, 0, 395, 393, 1, 0, 0, 0, 396, 397, 5, 34, 0, 0, 397, 405, 6, 14, -1,
		0, 398, 399, 5, 50, 0, 0, 399, 400, 3, 28, 14, 0, 400, 401, 5, 2, 0, 0,
		401, 402, 6, 14, -1, 0, 402, 405, 1, 0, 0, 0, 403, 405, 3, 30, 15, 0, 404,
		396, 1, 0, 0, 0, 404, 398, 1, 0, 0, 0, 404, 403, 1, 0, 0, 0, 405, 406,
		1, 0, 0, 0, 406, 416, 6, 14, -1, 0, 407, 412, 3, 30, 15, 0, 408, 409, 5,
		56, 0, 0, 409, 412, 6, 14, -1, 0, 410, 412, 3, 36, 18, 0, 411, 407, 1,
		0, 0, 0, 411, 408, 1, 0, 0, 0, 411, 410, 1, 0, 0, 0, 412, 413, 1, 0, 0,
		0, 413, 415, 6, 14, -1, 0, 414, 411, 1, 0, 0, 0, 415, 418, 1, 0, 0, 0,
		416, 414, 1, 0, 0, 0, 416, 417, 1, 0, 0, 0, 417, 420, 1, 0, 0, 0, 418,
		416, 1, 0, 0, 0, 419, 404, 1, 0, 0, 0, 419, 420, 1, 0, 0, 0, 420, 421,
		1, 0, 0, 0, 421, 422, 6, 14, -1, 0, 422, 29, 1, 0, 0, 0, 423, 424, 5, 3,
		0, 0, 424, 429, 6, 15, -1, 0, 425, 426, 7, 4, 0, 0, 426, 428, 6, 15, -1,
		0, 427, 425, 1, 0, 0, 0, 428, 431, 1, 0, 0, 0, 429, 427, 1, 0, 0, 0, 429,
		430, 1, 0, 0, 0, 430, 432, 1, 0, 0, 0, 431, 429, 1, 0, 0, 0, 432, 433,
		3, 48, 24, 0, 433, 434, 5, 4, 0, 0, 434, 435, 6, 15, -1, 0, 435, 452, 1,
		0, 0, 0, 436, 437, 5, 1, 0, 0, 437, 447, 6, 15, -1, 0, 438, 444, 3, 32,
		16, 0, 439, 440, 5, 9, 0, 0, 440, 441, 6, 15, -1, 0, 441, 443, 3, 32, 16,
		0, 442, 439, 1, 0, 0, 0, 443, 446, 1, 0, 0, 0, 444, 442, 1, 0, 0, 0, 444,
		445, 1, 0, 0, 0, 445, 448, 1, 0, 0, 0, 446, 444, 1, 0, 0, 0, 447, 438,
		1, 0, 0, 0, 447, 448, 1, 0, 0, 0, 448, 449, 1, 0, 0, 0, 449, 450, 5, 2,
		0, 0, 450, 452, 6, 15, -1, 0, 451, 423, 1, 0, 0, 0, 451, 436, 1, 0, 0,
		0, 452, 31, 1, 0, 0, 0, 453, 454, 5, 62, 0, 0, 454, 455, 3, 16, 8, 0, 455,
		456, 3, 28, 14, 0, 456, 457, 6, 16, -1, 0, 457, 461, 1, 0, 0, 0, 458, 459,
		7, 5, 0, 0, 459, 461, 6, 16, -1, 0, 460, 453, 1, 0, 0, 0, 460, 458, 1,
		0, 0, 0, 461, 33, 1, 0, 0, 0, 462, 463, 6, 17, -1, 0, 463, 464, 3, 16,
		8, 0, 464, 465, 3, 28, 14, 0, 465, 466, 6, 17, -1, 0, 466, 35, 1, 0, 0,
		0, 467, 468, 5, 29, 0, 0, 468, 469, 5, 1, 0, 0, 469, 470, 5, 1, 0, 0, 470,
		472, 6, 18, -1, 0, 471, 473, 3, 38, 19, 0, 472, 471, 1, 0, 0, 0, 472, 473,
		1, 0, 0, 0, 473, 481, 1, 0, 0, 0, 474, 475, 5, 9, 0, 0, 475, 477, 6, 18,
		-1, 0, 476, 478, 3, 38, 19, 0, 477, 476, 1, 0, 0, 0, 477, 478, 1, 0, 0,
		0, 478, 480, 1, 0, 0, 0, 479, 474, 1, 0, 0, 0, 480, 483, 1, 0, 0, 0, 481,
		479, 1, 0, 0, 0, 481, 482, 1, 0, 0, 0, 482, 484, 1, 0, 0, 0, 483, 481,
		1, 0, 0, 0, 484, 485, 5, 2, 0, 0, 485, 486, 5, 2, 0, 0, 486, 37, 1, 0,
		0, 0, 487, 488, 5, 34, 0, 0, 488, 493, 6, 19, -1, 0, 489, 490, 3, 60, 30,
		0, 490, 491, 6, 19, -1, 0, 491, 494, 1, 0, 0, 0, 492, 494, 6, 19, -1, 0,
		493, 489, 1, 0, 0, 0, 493, 492, 1, 0, 0, 0, 494, 39, 1, 0, 0, 0, 495, 496,
		6, 20, -1, 0, 496, 497, 3, 54, 27, 0, 497, 41, 1, 0, 0, 0, 498, 499, 5,
		52, 0, 0, 499, 500, 6, 21, -1, 0, 500, 513, 6, 21, -1, 0, 501, 507, 3,
		44, 22, 0, 502, 503, 5, 9, 0, 0, 503, 504, 6, 21, -1, 0, 504, 506, 3, 44,
		22, 0, 505, 502, 1, 0, 0, 0, 506, 509, 1, 0, 0, 0, 507, 505, 1, 0, 0, 0,
		507, 508, 1, 0, 0, 0, 508, 511, 1, 0, 0, 0, 509, 507, 1, 0, 0, 0, 510,
		512, 5, 55, 0, 0, 511, 510, 1, 0, 0, 0, 511, 512, 1, 0, 0, 0, 512, 514,
		1, 0, 0, 0, 513, 501, 1, 0, 0, 0, 513, 514, 1, 0, 0, 0, 514, 515, 1, 0,
		0, 0, 515, 516, 5, 6, 0, 0, 516, 517, 6, 21, -1, 0, 517, 43, 1, 0, 0, 0,
		518, 520, 6, 22, -1, 0, 519, 521, 3, 46, 23, 0, 520, 519, 1, 0, 0, 0, 521,
		522, 1, 0, 0, 0, 522, 520, 1, 0, 0, 0, 522, 523, 1, 0, 0, 0, 523, 524,
		1, 0, 0, 0, 524, 525, 5, 16, 0, 0, 525, 526, 3, 40, 20, 0, 526, 527, 6,
		22, -1, 0, 527, 532, 1, 0, 0, 0, 528, 529, 3, 54, 27, 0, 529, 530, 6, 22,
		-1, 0, 530, 532, 1, 0, 0, 0, 531, 518, 1, 0, 0, 0, 531, 528, 1, 0, 0, 0,
		532, 45, 1, 0, 0, 0, 533, 534, 5, 7, 0, 0, 534, 535, 5, 34, 0, 0, 535,
		547, 6, 23, -1, 0, 536, 537, 5, 3, 0, 0, 537, 541, 3, 52, 26, 0, 538, 539,
		5, 13, 0, 0, 539, 542, 3, 52, 26, 0, 540, 542, 6, 23, -1, 0, 541, 538,
		1, 0, 0, 0, 541, 540, 1, 0, 0, 0, 542, 543, 1, 0, 0, 0, 543, 544, 5, 4,
		0, 0, 544, 545, 6, 23, -1, 0, 545, 547, 1, 0, 0, 0, 546, 533, 1, 0, 0,
		0, 546, 536, 1, 0, 0, 0, 547, 47, 1, 0, 0, 0, 548, 551, 3, 50, 25, 0, 549,
		551, 6, 24, -1, 0, 550, 548, 1, 0, 0, 0, 550, 549, 1, 0, 0, 0, 551, 49,
		1, 0, 0, 0, 552, 553, 6, 25, -1, 0, 553, 559, 3, 54, 27, 0, 554, 555, 5,
		9, 0, 0, 555, 556, 6, 25, -1, 0, 556, 558, 3, 54, 27, 0, 557, 554, 1, 0,
		0, 0, 558, 561, 1, 0, 0, 0, 559, 557, 1, 0, 0, 0, 559, 560, 1, 0, 0, 0,
		560, 562, 1, 0, 0, 0, 561, 559, 1, 0, 0, 0, 562, 563, 6, 25, -1, 0, 563,
		51, 1, 0, 0, 0, 564, 565, 6, 26, -1, 0, 565, 566, 3, 54, 27, 0, 566, 567,
		6, 26, -1, 0, 567, 53, 1, 0, 0, 0, 568, 579, 6, 27, -1, 0, 569, 570, 7,
		6, 0, 0, 570, 578, 6, 27, -1, 0, 571, 572, 5, 48, 0, 0, 572, 573, 6, 27,
		-1, 0, 573, 574, 3, 34, 17, 0, 574, 575, 5, 2, 0, 0, 575, 576, 6, 27, -1,
		0, 576, 578, 1, 0, 0, 0, 577, 569, 1, 0, 0, 0, 577, 571, 1, 0, 0, 0, 578,
		581, 1, 0, 0, 0, 579, 577, 1, 0, 0, 0, 579, 580, 1, 0, 0, 0, 580, 601,
		1, 0, 0, 0, 581, 579, 1, 0, 0, 0, 582, 583, 5, 34, 0, 0, 583, 602, 6, 27,
		-1, 0, 584, 585, 5, 35, 0, 0, 585, 602, 6, 27, -1, 0, 586, 587, 5, 1, 0,
		0, 587, 588, 6, 27, -1, 0, 588, 594, 3, 54, 27, 0, 589, 590, 5, 9, 0, 0,
		590, 591, 6, 27, -1, 0, 591, 593, 3, 54, 27, 0, 592, 589, 1, 0, 0, 0, 593,
		596, 1, 0, 0, 0, 594, 592, 1, 0, 0, 0, 594, 595, 1, 0, 0, 0, 595, 597,
		1, 0, 0, 0, 596, 594, 1, 0, 0, 0, 597, 598, 5, 2, 0, 0, 598, 599, 6, 27,
		-1, 0, 599, 602, 1, 0, 0, 0, 600, 602, 3, 56, 28, 0, 601, 582, 1, 0, 0,
		0, 601, 584, 1, 0, 0, 0, 601, 586, 1, 0, 0, 0, 601, 600, 1, 0, 0, 0, 602,
		627, 1, 0, 0, 0, 603, 604, 5, 3, 0, 0, 604, 605, 6, 27, -1, 0, 605, 611,
		3, 54, 27, 0, 606, 607, 5, 9, 0, 0, 607, 608, 6, 27, -1, 0, 608, 610, 3,
		54, 27, 0, 609, 606, 1, 0, 0, 0, 610, 613, 1, 0, 0, 0, 611, 609, 1, 0,
		0, 0, 611, 612, 1, 0, 0, 0, 612, 614, 1, 0, 0, 0, 613, 611, 1, 0, 0, 0,
		614, 615, 5, 4, 0, 0, 615, 616, 6, 27, -1, 0, 616, 626, 1, 0, 0, 0, 617,
		618, 3, 60, 30, 0, 618, 619, 6, 27, -1, 0, 619, 626, 1, 0, 0, 0, 620, 621,
		7, 7, 0, 0, 621, 622, 5, 34, 0, 0, 622, 626, 6, 27, -1, 0, 623, 624, 7,
		8, 0, 0, 624, 626, 6, 27, -1, 0, 625, 603, 1, 0, 0, 0, 625, 617, 1, 0,
		0, 0, 625, 620, 1, 0, 0, 0, 625, 623, 1, 0, 0, 0, 626, 629, 1, 0, 0, 0,
		627, 625, 1, 0, 0, 0, 627, 628, 1, 0, 0, 0, 628, 639, 1, 0, 0, 0, 629,
		627, 1, 0, 0, 0, 630, 631, 7, 9, 0, 0, 631, 632, 6, 27, -1, 0, 632, 640,
		3, 54, 27, 0, 633, 634, 5, 12, 0, 0, 634, 635, 6, 27, -1, 0, 635, 636,
		3, 48, 24, 0, 636, 637, 5, 11, 0, 0, 637, 638, 3, 54, 27, 0, 638, 640,
		1, 0, 0, 0, 639, 630, 1, 0, 0, 0, 639, 633, 1, 0, 0, 0, 639, 640, 1, 0,
		0, 0, 640, 55, 1, 0, 0, 0, 641, 642, 5, 36, 0, 0, 642, 647, 6, 28, -1,
		0, 643, 644, 5, 36, 0, 0, 644, 646, 6, 28, -1, 0, 645, 643, 1, 0, 0, 0,
		646, 649, 1, 0, 0, 0, 647, 645, 1, 0, 0, 0, 647, 648, 1, 0, 0, 0, 648,
		650, 1, 0, 0, 0, 649, 647, 1, 0, 0, 0, 650, 697, 6, 28, -1, 0, 651, 697,
		3, 42, 21, 0, 652, 653, 5, 49, 0, 0, 653, 654, 6, 28, -1, 0, 654, 655,
		5, 48, 0, 0, 655, 656, 3, 34, 17, 0, 656, 657, 5, 2, 0, 0, 657, 658, 6,
		28, -1, 0, 658, 697, 1, 0, 0, 0, 659, 660, 5, 53, 0, 0, 660, 661, 6, 28,
		-1, 0, 661, 662, 3, 2, 1, 0, 662, 663, 5, 2, 0, 0, 663, 664, 6, 28, -1,
		0, 664, 697, 1, 0, 0, 0, 665, 666, 5, 15, 0, 0, 666, 667, 6, 28, -1, 0,
		667, 668, 3, 34, 17, 0, 668, 669, 6, 28, -1, 0, 669, 670, 3, 2, 1, 0, 670,
		671, 6, 28, -1, 0, 671, 697, 1, 0, 0, 0, 672, 673, 5, 33, 0, 0, 673, 674,
		6, 28, -1, 0, 674, 675, 5, 1, 0, 0, 675, 678, 3, 52, 26, 0, 676, 677, 5,
		9, 0, 0, 677, 679, 3, 58, 29, 0, 678, 676, 1, 0, 0, 0, 679, 680, 1, 0,
		0, 0, 680, 678, 1, 0, 0, 0, 680, 681, 1, 0, 0, 0, 681, 682, 1, 0, 0, 0,
		682, 683, 5, 2, 0, 0, 683, 684, 6, 28, -1, 0, 684, 697, 1, 0, 0, 0, 685,
		686, 5, 63, 0, 0, 686, 687, 3, 34, 17, 0, 687, 688, 6, 28, -1, 0, 688,
		689, 5, 64, 0, 0, 689, 697, 1, 0, 0, 0, 690, 691, 5, 65, 0, 0, 691, 692,
		3, 2, 1, 0, 692, 693, 6, 28, -1, 0, 693, 697, 1, 0, 0, 0, 694, 695, 5,
		61, 0, 0, 695, 697, 6, 28, -1, 0, 696, 641, 1, 0, 0, 0, 696, 651, 1, 0,
		0, 0, 696, 652, 1, 0, 0, 0, 696, 659, 1, 0, 0, 0, 696, 665, 1, 0, 0, 0,
		696, 672, 1, 0, 0, 0, 696, 685, 1, 0, 0, 0, 696, 690, 1, 0, 0, 0, 696,
		694, 1, 0, 0, 0, 697, 57, 1, 0, 0, 0, 698, 699, 5, 21, 0, 0, 699, 702,
		6, 29, -1, 0, 700, 702, 3, 34, 17, 0, 701, 698, 1, 0, 0, 0, 701, 700, 1,
		0, 0, 0, 702, 703, 1, 0, 0, 0, 703, 704, 5, 11, 0, 0, 704, 705, 3, 52,
		26, 0, 705, 59, 1, 0, 0, 0, 706, 707, 5, 1, 0, 0, 707, 708, 6, 30, -1,
		0, 708, 721, 6, 30, -1, 0, 709, 710, 3, 54, 27, 0, 710, 718, 6, 30, -1,
		0, 711, 712, 5, 9, 0, 0, 712, 713, 6, 30, -1, 0, 713, 714, 3, 54, 27, 0,
		714, 715, 6, 30, -1, 0, 715, 717, 1, 0, 0, 0, 716, 711, 1, 0, 0, 0, 717,
		720, 1, 0, 0, 0, 718, 716, 1, 0, 0, 0, 718, 719, 1, 0, 0, 0, 719, 722,
		1, 0, 0, 0, 720, 718, 1, 0, 0, 0, 721, 709, 1, 0, 0, 0, 721, 722, 1, 0,
		0, 0, 722, 723, 1, 0, 0, 0, 723, 724, 5, 2, 0, 0, 724, 61, 1, 0, 0, 0,
		71, 80, 123, 139, 154, 165, 172, 176, 186, 203, 210, 222, 225, 229, 239,
		244, 247, 254, 264, 270, 283, 300, 302, 312, 318, 321, 333, 344, 350, 353,
		363, 367, 376, 386, 388, 393, 404, 411, 416, 419, 429, 444, 447, 451, 460,
		472, 477, 481, 493, 507, 511, 513, 522, 531, 541, 546, 550, 559, 577, 579,
		594, 601, 611, 625, 627, 639, 647, 680, 696, 701, 718, 721,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// OpenCLInit initializes any static state used to implement OpenCL. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewOpenCL(). You can call this function if you wish to initialize the static state ahead
// of time.
func OpenCLInit() {
	staticData := &OpenCLParserStaticData
	staticData.once.Do(openclParserInit)
}

// NewOpenCL produces a new parser instance for the optional input antlr.TokenStream.
func NewOpenCL(input antlr.TokenStream) *OpenCL {
	OpenCLInit()
	this := new(OpenCL)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &OpenCLParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "OpenCL.g4"

	return this
}

// OpenCL tokens.
const (
	OpenCLEOF                 = antlr.TokenEOF
	OpenCLLParen              = 1
	OpenCLRParen              = 2
	OpenCLLBracket            = 3
	OpenCLRBracket            = 4
	OpenCLLBrace              = 5
	OpenCLRBrace              = 6
	OpenCLDot                 = 7
	OpenCLArrow               = 8
	OpenCLComma               = 9
	OpenCLSemicolon           = 10
	OpenCLColon               = 11
	OpenCLQuestion            = 12
	OpenCLEllipsis            = 13
	OpenCLStar                = 14
	OpenCLCaret               = 15
	OpenCLAssign              = 16
	OpenCLIf                  = 17
	OpenCLElse                = 18
	OpenCLSwitch              = 19
	OpenCLCase                = 20
	OpenCLDefault             = 21
	OpenCLWhile               = 22
	OpenCLDo                  = 23
	OpenCLFor                 = 24
	OpenCLGoto                = 25
	OpenCLReturn              = 26
	OpenCLEnum                = 27
	OpenCLTypeof              = 28
	OpenCLAttributeKeyword    = 29
	OpenCLAlignas             = 30
	OpenCLAsm                 = 31
	OpenCLStaticAssert        = 32
	OpenCLGeneric             = 33
	OpenCLName                = 34
	OpenCLLiteral             = 35
	OpenCLStringLiteral       = 36
	OpenCLSign                = 37
	OpenCLStep                = 38
	OpenCLNot                 = 39
	OpenCLInfix               = 40
	OpenCLSize                = 41
	OpenCLLeave               = 42
	OpenCLSpecifier           = 43
	OpenCLQualifier           = 44
	OpenCLAggregate           = 45
	OpenCLTypeWord            = 46
	OpenCLLabelName           = 47
	OpenCLCast                = 48
	OpenCLSizeOfType          = 49
	OpenCLGroup               = 50
	OpenCLMembersBrace        = 51
	OpenCLListBrace           = 52
	OpenCLStatementExpression = 53
	OpenCLFunctionBody        = 54
	OpenCLTrailingComma       = 55
	OpenCLHostWord            = 56
	OpenCLHostMacro           = 57
	OpenCLHostPrefix          = 58
	OpenCLHostInfix           = 59
	OpenCLHostPostfix         = 60
	OpenCLOpaque              = 61
	OpenCLDeclares            = 62
	OpenCLTypeArgument        = 63
	OpenCLEndType             = 64
	OpenCLGoverns             = 65
	OpenCLNothing             = 66
	OpenCLInvalid             = 67
)

// OpenCL rules.
const (
	OpenCLRULE_statement       = 0
	OpenCLRULE_block           = 1
	OpenCLRULE_body            = 2
	OpenCLRULE_forInit         = 3
	OpenCLRULE_assembly        = 4
	OpenCLRULE_assemblyOperand = 5
	OpenCLRULE_declaration     = 6
	OpenCLRULE_initDeclarator  = 7
	OpenCLRULE_specifiers      = 8
	OpenCLRULE_record          = 9
	OpenCLRULE_members         = 10
	OpenCLRULE_enumeration     = 11
	OpenCLRULE_enumerators     = 12
	OpenCLRULE_enumerator      = 13
	OpenCLRULE_declarator      = 14
	OpenCLRULE_suffix          = 15
	OpenCLRULE_parameter       = 16
	OpenCLRULE_typeName        = 17
	OpenCLRULE_attributes      = 18
	OpenCLRULE_attribute       = 19
	OpenCLRULE_initializer     = 20
	OpenCLRULE_list            = 21
	OpenCLRULE_element         = 22
	OpenCLRULE_designator      = 23
	OpenCLRULE_optional        = 24
	OpenCLRULE_expression      = 25
	OpenCLRULE_value           = 26
	OpenCLRULE_operands        = 27
	OpenCLRULE_uncommon        = 28
	OpenCLRULE_association     = 29
	OpenCLRULE_arguments       = 30
)

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Block() IBlockContext
	Declaration() IDeclarationContext
	Expression() IExpressionContext
	Semicolon() antlr.TerminalNode
	If() antlr.TerminalNode
	LParen() antlr.TerminalNode
	RParen() antlr.TerminalNode
	AllBody() []IBodyContext
	Body(i int) IBodyContext
	Else() antlr.TerminalNode
	Nothing() antlr.TerminalNode
	Switch() antlr.TerminalNode
	While() antlr.TerminalNode
	Do() antlr.TerminalNode
	For() antlr.TerminalNode
	ForInit() IForInitContext
	AllOptional() []IOptionalContext
	Optional(i int) IOptionalContext
	Case() antlr.TerminalNode
	AllValue() []IValueContext
	Value(i int) IValueContext
	Colon() antlr.TerminalNode
	Ellipsis() antlr.TerminalNode
	Default() antlr.TerminalNode
	LabelName() antlr.TerminalNode
	Goto() antlr.TerminalNode
	Name() antlr.TerminalNode
	Leave() antlr.TerminalNode
	Return() antlr.TerminalNode
	StaticAssert() antlr.TerminalNode
	Comma() antlr.TerminalNode
	HostMacro() antlr.TerminalNode
	Governs() antlr.TerminalNode
	Arguments() IArgumentsContext
	Assembly() IAssemblyContext

	// IsStatementContext differentiates from other interfaces.
	IsStatementContext()
}

type StatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStatementContext() *StatementContext {
	var p = new(StatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *StatementContext) Declaration() IDeclarationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationContext)
}

func (s *StatementContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *StatementContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(OpenCLSemicolon, 0)
}

func (s *StatementContext) If() antlr.TerminalNode {
	return s.GetToken(OpenCLIf, 0)
}

func (s *StatementContext) LParen() antlr.TerminalNode {
	return s.GetToken(OpenCLLParen, 0)
}

func (s *StatementContext) RParen() antlr.TerminalNode {
	return s.GetToken(OpenCLRParen, 0)
}

func (s *StatementContext) AllBody() []IBodyContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBodyContext); ok {
			len++
		}
	}

	tst := make([]IBodyContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBodyContext); ok {
			tst[i] = t.(IBodyContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) Body(i int) IBodyContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBodyContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBodyContext)
}

func (s *StatementContext) Else() antlr.TerminalNode {
	return s.GetToken(OpenCLElse, 0)
}

func (s *StatementContext) Nothing() antlr.TerminalNode {
	return s.GetToken(OpenCLNothing, 0)
}

func (s *StatementContext) Switch() antlr.TerminalNode {
	return s.GetToken(OpenCLSwitch, 0)
}

func (s *StatementContext) While() antlr.TerminalNode {
	return s.GetToken(OpenCLWhile, 0)
}

func (s *StatementContext) Do() antlr.TerminalNode {
	return s.GetToken(OpenCLDo, 0)
}

func (s *StatementContext) For() antlr.TerminalNode {
	return s.GetToken(OpenCLFor, 0)
}

func (s *StatementContext) ForInit() IForInitContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IForInitContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IForInitContext)
}

func (s *StatementContext) AllOptional() []IOptionalContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOptionalContext); ok {
			len++
		}
	}

	tst := make([]IOptionalContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOptionalContext); ok {
			tst[i] = t.(IOptionalContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) Optional(i int) IOptionalContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOptionalContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOptionalContext)
}

func (s *StatementContext) Case() antlr.TerminalNode {
	return s.GetToken(OpenCLCase, 0)
}

func (s *StatementContext) AllValue() []IValueContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueContext); ok {
			len++
		}
	}

	tst := make([]IValueContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueContext); ok {
			tst[i] = t.(IValueContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) Value(i int) IValueContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *StatementContext) Colon() antlr.TerminalNode {
	return s.GetToken(OpenCLColon, 0)
}

func (s *StatementContext) Ellipsis() antlr.TerminalNode {
	return s.GetToken(OpenCLEllipsis, 0)
}

func (s *StatementContext) Default() antlr.TerminalNode {
	return s.GetToken(OpenCLDefault, 0)
}

func (s *StatementContext) LabelName() antlr.TerminalNode {
	return s.GetToken(OpenCLLabelName, 0)
}

func (s *StatementContext) Goto() antlr.TerminalNode {
	return s.GetToken(OpenCLGoto, 0)
}

func (s *StatementContext) Name() antlr.TerminalNode {
	return s.GetToken(OpenCLName, 0)
}

func (s *StatementContext) Leave() antlr.TerminalNode {
	return s.GetToken(OpenCLLeave, 0)
}

func (s *StatementContext) Return() antlr.TerminalNode {
	return s.GetToken(OpenCLReturn, 0)
}

func (s *StatementContext) StaticAssert() antlr.TerminalNode {
	return s.GetToken(OpenCLStaticAssert, 0)
}

func (s *StatementContext) Comma() antlr.TerminalNode {
	return s.GetToken(OpenCLComma, 0)
}

func (s *StatementContext) HostMacro() antlr.TerminalNode {
	return s.GetToken(OpenCLHostMacro, 0)
}

func (s *StatementContext) Governs() antlr.TerminalNode {
	return s.GetToken(OpenCLGoverns, 0)
}

func (s *StatementContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

func (s *StatementContext) Assembly() IAssemblyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAssemblyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAssemblyContext)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Statement() (localctx IStatementContext) {
	p.EnterRule(localctx, 0, OpenCLRULE_statement)
	p.b.BeginStatement()
	var _la int

	p.SetState(176)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLLBrace:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(62)
			p.Block()
		}

	case OpenCLDeclares:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(63)
			p.Declaration()
		}

	case OpenCLLParen, OpenCLStar, OpenCLCaret, OpenCLGeneric, OpenCLName, OpenCLLiteral, OpenCLStringLiteral, OpenCLSign, OpenCLStep, OpenCLNot, OpenCLSize, OpenCLCast, OpenCLSizeOfType, OpenCLListBrace, OpenCLStatementExpression, OpenCLHostPrefix, OpenCLOpaque, OpenCLTypeArgument, OpenCLGoverns:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(64)
			p.Expression()
		}
		{
			p.SetState(65)
			p.Match(OpenCLSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.ExpressionStatement()

	case OpenCLSemicolon:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(68)
			p.Match(OpenCLSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.EmptyStatement()

	case OpenCLIf:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(70)
			p.Match(OpenCLIf)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(71)
			p.Match(OpenCLLParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(72)
			p.Expression()
		}
		{
			p.SetState(73)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(74)
			p.Body()
		}
		p.b.ExpectElse()
		p.SetState(80)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case OpenCLElse:
			{
				p.SetState(76)
				p.Match(OpenCLElse)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(77)
				p.Body()
			}

		case OpenCLNothing:
			{
				p.SetState(78)
				p.Match(OpenCLNothing)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.NoStatement()

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.b.If()

	case OpenCLSwitch:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(84)
			p.Match(OpenCLSwitch)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(85)
			p.Match(OpenCLLParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(86)
			p.Expression()
		}
		{
			p.SetState(87)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(88)
			p.Body()
		}
		p.b.Switch()

	case OpenCLWhile:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(91)
			p.Match(OpenCLWhile)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(92)
			p.Match(OpenCLLParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(93)
			p.Expression()
		}
		{
			p.SetState(94)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(95)
			p.Body()
		}
		p.b.While()

	case OpenCLDo:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(98)
			p.Match(OpenCLDo)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(99)
			p.Body()
		}
		{
			p.SetState(100)
			p.Match(OpenCLWhile)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(101)
			p.Match(OpenCLLParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(102)
			p.Expression()
		}
		{
			p.SetState(103)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(104)
			p.Match(OpenCLSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Do()

	case OpenCLFor:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(107)
			p.Match(OpenCLFor)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(108)
			p.Match(OpenCLLParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.BeginFor()
		{
			p.SetState(110)
			p.ForInit()
		}
		{
			p.SetState(111)
			p.Optional()
		}
		{
			p.SetState(112)
			p.Match(OpenCLSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(113)
			p.Optional()
		}
		{
			p.SetState(114)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(115)
			p.Body()
		}
		p.b.For()

	case OpenCLCase:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(118)
			p.Match(OpenCLCase)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(119)
			p.Value()
		}
		p.SetState(123)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case OpenCLEllipsis:
			{
				p.SetState(120)
				p.Match(OpenCLEllipsis)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(121)
				p.Value()
			}

		case OpenCLColon:
			p.b.NoExpression()

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(125)
			p.Match(OpenCLColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Case()

	case OpenCLDefault:
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(128)
			p.Match(OpenCLDefault)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.NoExpression()
		p.b.NoExpression()
		{
			p.SetState(131)
			p.Match(OpenCLColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Case()

	case OpenCLLabelName:
		p.EnterOuterAlt(localctx, 12)
		{
			p.SetState(133)
			p.Match(OpenCLLabelName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Label()
		{
			p.SetState(135)
			p.Match(OpenCLColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case OpenCLGoto, OpenCLLeave:
		p.EnterOuterAlt(localctx, 13)
		p.SetState(139)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case OpenCLGoto:
			{
				p.SetState(136)
				p.Match(OpenCLGoto)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(137)
				p.Match(OpenCLName)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case OpenCLLeave:
			{
				p.SetState(138)
				p.Match(OpenCLLeave)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.b.Jump()
		{
			p.SetState(142)
			p.Match(OpenCLSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case OpenCLReturn:
		p.EnterOuterAlt(localctx, 14)
		{
			p.SetState(143)
			p.Match(OpenCLReturn)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(144)
			p.Optional()
		}
		{
			p.SetState(145)
			p.Match(OpenCLSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Return()

	case OpenCLStaticAssert:
		p.EnterOuterAlt(localctx, 15)
		{
			p.SetState(148)
			p.Match(OpenCLStaticAssert)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(149)
			p.Match(OpenCLLParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(150)
			p.Value()
		}
		p.SetState(154)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case OpenCLComma:
			{
				p.SetState(151)
				p.Match(OpenCLComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(152)
				p.Value()
			}

		case OpenCLRParen:
			p.b.NoExpression()

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(156)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(157)
			p.Match(OpenCLSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.StaticAssert()

	case OpenCLHostMacro:
		p.EnterOuterAlt(localctx, 16)
		{
			p.SetState(160)
			p.Match(OpenCLHostMacro)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.HostMacro()
		p.SetState(165)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == OpenCLLParen {
			{
				p.SetState(162)
				p.Arguments()
			}
			p.b.Call()

		}
		p.b.ExpectGoverned()
		p.SetState(172)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case OpenCLGoverns:
			{
				p.SetState(168)
				p.Match(OpenCLGoverns)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(169)
				p.Body()
			}

		case OpenCLNothing:
			{
				p.SetState(170)
				p.Match(OpenCLNothing)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.NoStatement()

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.b.HostStatement()

	case OpenCLAsm:
		p.EnterOuterAlt(localctx, 17)
		{
			p.SetState(175)
			p.Assembly()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.b.EndStatement()
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IBlockContext is an interface to support dynamic dispatch.
type IBlockContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBrace() antlr.TerminalNode
	RBrace() antlr.TerminalNode
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext

	// IsBlockContext differentiates from other interfaces.
	IsBlockContext()
}

type BlockContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBlockContext() *BlockContext {
	var p = new(BlockContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_block
	return p
}

func InitEmptyBlockContext(p *BlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_block
}

func (*BlockContext) IsBlockContext() {}

func NewBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BlockContext {
	var p = new(BlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_block

	return p
}

func (s *BlockContext) GetParser() antlr.Parser { return s.parser }

func (s *BlockContext) LBrace() antlr.TerminalNode {
	return s.GetToken(OpenCLLBrace, 0)
}

func (s *BlockContext) RBrace() antlr.TerminalNode {
	return s.GetToken(OpenCLRBrace, 0)
}

func (s *BlockContext) AllStatement() []IStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStatementContext); ok {
			len++
		}
	}

	tst := make([]IStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStatementContext); ok {
			tst[i] = t.(IStatementContext)
			i++
		}
	}

	return tst
}

func (s *BlockContext) Statement(i int) IStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *BlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Block() (localctx IBlockContext) {
	p.EnterRule(localctx, 2, OpenCLRULE_block)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(178)
		p.Match(OpenCLLBrace)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.BeginBlock()
	p.b.NextItem()
	p.SetState(186)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-1858993789117742046) != 0) || _la == OpenCLGoverns {
		{
			p.SetState(181)
			p.Statement()
		}
		p.b.NextItem()

		p.SetState(188)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(189)
		p.Match(OpenCLRBrace)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.EndBlock()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IBodyContext is an interface to support dynamic dispatch.
type IBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Statement() IStatementContext

	// IsBodyContext differentiates from other interfaces.
	IsBodyContext()
}

type BodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBodyContext() *BodyContext {
	var p = new(BodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_body
	return p
}

func InitEmptyBodyContext(p *BodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_body
}

func (*BodyContext) IsBodyContext() {}

func NewBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BodyContext {
	var p = new(BodyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_body

	return p
}

func (s *BodyContext) GetParser() antlr.Parser { return s.parser }

func (s *BodyContext) Statement() IStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *BodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Body() (localctx IBodyContext) {
	p.EnterRule(localctx, 4, OpenCLRULE_body)
	p.EnterOuterAlt(localctx, 1)
	p.b.BeginBody()
	{
		p.SetState(193)
		p.Statement()
	}
	p.b.EndBody()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IForInitContext is an interface to support dynamic dispatch.
type IForInitContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Declaration() IDeclarationContext
	Expression() IExpressionContext
	Semicolon() antlr.TerminalNode

	// IsForInitContext differentiates from other interfaces.
	IsForInitContext()
}

type ForInitContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyForInitContext() *ForInitContext {
	var p = new(ForInitContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_forInit
	return p
}

func InitEmptyForInitContext(p *ForInitContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_forInit
}

func (*ForInitContext) IsForInitContext() {}

func NewForInitContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ForInitContext {
	var p = new(ForInitContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_forInit

	return p
}

func (s *ForInitContext) GetParser() antlr.Parser { return s.parser }

func (s *ForInitContext) Declaration() IDeclarationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationContext)
}

func (s *ForInitContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *ForInitContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(OpenCLSemicolon, 0)
}

func (s *ForInitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ForInitContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) ForInit() (localctx IForInitContext) {
	p.EnterRule(localctx, 6, OpenCLRULE_forInit)
	p.SetState(203)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLDeclares:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(196)
			p.Declaration()
		}

	case OpenCLLParen, OpenCLStar, OpenCLCaret, OpenCLGeneric, OpenCLName, OpenCLLiteral, OpenCLStringLiteral, OpenCLSign, OpenCLStep, OpenCLNot, OpenCLSize, OpenCLCast, OpenCLSizeOfType, OpenCLListBrace, OpenCLStatementExpression, OpenCLHostPrefix, OpenCLOpaque, OpenCLTypeArgument, OpenCLGoverns:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(197)
			p.Expression()
		}
		{
			p.SetState(198)
			p.Match(OpenCLSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.ExpressionStatement()

	case OpenCLSemicolon:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(201)
			p.Match(OpenCLSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.NoStatement()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IAssemblyContext is an interface to support dynamic dispatch.
type IAssemblyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Asm() antlr.TerminalNode
	LParen() antlr.TerminalNode
	Value() IValueContext
	RParen() antlr.TerminalNode
	Semicolon() antlr.TerminalNode
	AllColon() []antlr.TerminalNode
	Colon(i int) antlr.TerminalNode
	AllQualifier() []antlr.TerminalNode
	Qualifier(i int) antlr.TerminalNode
	AllSpecifier() []antlr.TerminalNode
	Specifier(i int) antlr.TerminalNode
	AllGoto() []antlr.TerminalNode
	Goto(i int) antlr.TerminalNode
	AllAssemblyOperand() []IAssemblyOperandContext
	AssemblyOperand(i int) IAssemblyOperandContext
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode

	// IsAssemblyContext differentiates from other interfaces.
	IsAssemblyContext()
}

type AssemblyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAssemblyContext() *AssemblyContext {
	var p = new(AssemblyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_assembly
	return p
}

func InitEmptyAssemblyContext(p *AssemblyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_assembly
}

func (*AssemblyContext) IsAssemblyContext() {}

func NewAssemblyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AssemblyContext {
	var p = new(AssemblyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_assembly

	return p
}

func (s *AssemblyContext) GetParser() antlr.Parser { return s.parser }

func (s *AssemblyContext) Asm() antlr.TerminalNode {
	return s.GetToken(OpenCLAsm, 0)
}

func (s *AssemblyContext) LParen() antlr.TerminalNode {
	return s.GetToken(OpenCLLParen, 0)
}

func (s *AssemblyContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *AssemblyContext) RParen() antlr.TerminalNode {
	return s.GetToken(OpenCLRParen, 0)
}

func (s *AssemblyContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(OpenCLSemicolon, 0)
}

func (s *AssemblyContext) AllColon() []antlr.TerminalNode {
	return s.GetTokens(OpenCLColon)
}

func (s *AssemblyContext) Colon(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLColon, i)
}

func (s *AssemblyContext) AllQualifier() []antlr.TerminalNode {
	return s.GetTokens(OpenCLQualifier)
}

func (s *AssemblyContext) Qualifier(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLQualifier, i)
}

func (s *AssemblyContext) AllSpecifier() []antlr.TerminalNode {
	return s.GetTokens(OpenCLSpecifier)
}

func (s *AssemblyContext) Specifier(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLSpecifier, i)
}

func (s *AssemblyContext) AllGoto() []antlr.TerminalNode {
	return s.GetTokens(OpenCLGoto)
}

func (s *AssemblyContext) Goto(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLGoto, i)
}

func (s *AssemblyContext) AllAssemblyOperand() []IAssemblyOperandContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAssemblyOperandContext); ok {
			len++
		}
	}

	tst := make([]IAssemblyOperandContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAssemblyOperandContext); ok {
			tst[i] = t.(IAssemblyOperandContext)
			i++
		}
	}

	return tst
}

func (s *AssemblyContext) AssemblyOperand(i int) IAssemblyOperandContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAssemblyOperandContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAssemblyOperandContext)
}

func (s *AssemblyContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(OpenCLComma)
}

func (s *AssemblyContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLComma, i)
}

func (s *AssemblyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssemblyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Assembly() (localctx IAssemblyContext) {
	p.EnterRule(localctx, 8, OpenCLRULE_assembly)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(205)
		p.Match(OpenCLAsm)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.BeginAssembly()
	p.SetState(210)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&26388312621056) != 0 {
		{
			p.SetState(207)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&26388312621056) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(212)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(213)
		p.Match(OpenCLLParen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(214)
		p.Value()
	}
	p.SetState(229)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == OpenCLColon {
		{
			p.SetState(215)
			p.Match(OpenCLColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.AssemblySection()
		p.SetState(225)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&85899345928) != 0 {
			{
				p.SetState(217)
				p.AssemblyOperand()
			}
			p.SetState(222)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == OpenCLComma {
				{
					p.SetState(218)
					p.Match(OpenCLComma)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(219)
					p.AssemblyOperand()
				}

				p.SetState(224)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}

		p.SetState(231)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(232)
		p.Match(OpenCLRParen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(233)
		p.Match(OpenCLSemicolon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.EndAssembly()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IAssemblyOperandContext is an interface to support dynamic dispatch.
type IAssemblyOperandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []antlr.TerminalNode
	Name(i int) antlr.TerminalNode
	LBracket() antlr.TerminalNode
	RBracket() antlr.TerminalNode
	LParen() antlr.TerminalNode
	Expression() IExpressionContext
	RParen() antlr.TerminalNode
	AllStringLiteral() []antlr.TerminalNode
	StringLiteral(i int) antlr.TerminalNode

	// IsAssemblyOperandContext differentiates from other interfaces.
	IsAssemblyOperandContext()
}

type AssemblyOperandContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAssemblyOperandContext() *AssemblyOperandContext {
	var p = new(AssemblyOperandContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_assemblyOperand
	return p
}

func InitEmptyAssemblyOperandContext(p *AssemblyOperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_assemblyOperand
}

func (*AssemblyOperandContext) IsAssemblyOperandContext() {}

func NewAssemblyOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AssemblyOperandContext {
	var p = new(AssemblyOperandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_assemblyOperand

	return p
}

func (s *AssemblyOperandContext) GetParser() antlr.Parser { return s.parser }

func (s *AssemblyOperandContext) AllName() []antlr.TerminalNode {
	return s.GetTokens(OpenCLName)
}

func (s *AssemblyOperandContext) Name(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLName, i)
}

func (s *AssemblyOperandContext) LBracket() antlr.TerminalNode {
	return s.GetToken(OpenCLLBracket, 0)
}

func (s *AssemblyOperandContext) RBracket() antlr.TerminalNode {
	return s.GetToken(OpenCLRBracket, 0)
}

func (s *AssemblyOperandContext) LParen() antlr.TerminalNode {
	return s.GetToken(OpenCLLParen, 0)
}

func (s *AssemblyOperandContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *AssemblyOperandContext) RParen() antlr.TerminalNode {
	return s.GetToken(OpenCLRParen, 0)
}

func (s *AssemblyOperandContext) AllStringLiteral() []antlr.TerminalNode {
	return s.GetTokens(OpenCLStringLiteral)
}

func (s *AssemblyOperandContext) StringLiteral(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLStringLiteral, i)
}

func (s *AssemblyOperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssemblyOperandContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) AssemblyOperand() (localctx IAssemblyOperandContext) {
	p.EnterRule(localctx, 10, OpenCLRULE_assemblyOperand)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(239)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == OpenCLLBracket {
		{
			p.SetState(236)
			p.Match(OpenCLLBracket)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(237)
			p.Match(OpenCLName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(238)
			p.Match(OpenCLRBracket)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(247)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLStringLiteral:
		p.SetState(242)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == OpenCLStringLiteral {
			{
				p.SetState(241)
				p.Match(OpenCLStringLiteral)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(244)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case OpenCLName:
		{
			p.SetState(246)
			p.Match(OpenCLName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(254)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == OpenCLLParen {
		{
			p.SetState(249)
			p.Match(OpenCLLParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(250)
			p.Expression()
		}
		{
			p.SetState(251)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.AssemblyOperand()

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IDeclarationContext is an interface to support dynamic dispatch.
type IDeclarationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Declares() antlr.TerminalNode
	Specifiers() ISpecifiersContext
	AllInitDeclarator() []IInitDeclaratorContext
	InitDeclarator(i int) IInitDeclaratorContext
	Semicolon() antlr.TerminalNode
	FunctionBody() antlr.TerminalNode
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode

	// IsDeclarationContext differentiates from other interfaces.
	IsDeclarationContext()
}

type DeclarationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDeclarationContext() *DeclarationContext {
	var p = new(DeclarationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = new(DeclarationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) Declares() antlr.TerminalNode {
	return s.GetToken(OpenCLDeclares, 0)
}

func (s *DeclarationContext) Specifiers() ISpecifiersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISpecifiersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISpecifiersContext)
}

func (s *DeclarationContext) AllInitDeclarator() []IInitDeclaratorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IInitDeclaratorContext); ok {
			len++
		}
	}

	tst := make([]IInitDeclaratorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IInitDeclaratorContext); ok {
			tst[i] = t.(IInitDeclaratorContext)
			i++
		}
	}

	return tst
}

func (s *DeclarationContext) InitDeclarator(i int) IInitDeclaratorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInitDeclaratorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInitDeclaratorContext)
}

func (s *DeclarationContext) Semicolon() antlr.TerminalNode {
	return s.GetToken(OpenCLSemicolon, 0)
}

func (s *DeclarationContext) FunctionBody() antlr.TerminalNode {
	return s.GetToken(OpenCLFunctionBody, 0)
}

func (s *DeclarationContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(OpenCLComma)
}

func (s *DeclarationContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLComma, i)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Declaration() (localctx IDeclarationContext) {
	p.EnterRule(localctx, 12, OpenCLRULE_declaration)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(256)
		p.Match(OpenCLDeclares)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(257)
		p.Specifiers()
	}
	p.b.BeginDeclaration()
	{
		p.SetState(259)
		p.InitDeclarator()
	}
	p.SetState(264)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == OpenCLComma {
		{
			p.SetState(260)
			p.Match(OpenCLComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(261)
			p.InitDeclarator()
		}

		p.SetState(266)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(270)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLSemicolon:
		{
			p.SetState(267)
			p.Match(OpenCLSemicolon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case OpenCLFunctionBody:
		{
			p.SetState(268)
			p.Match(OpenCLFunctionBody)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Function()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IInitDeclaratorContext is an interface to support dynamic dispatch.
type IInitDeclaratorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Declarator() IDeclaratorContext
	Colon() antlr.TerminalNode
	Value() IValueContext
	Assign() antlr.TerminalNode
	Initializer() IInitializerContext

	// IsInitDeclaratorContext differentiates from other interfaces.
	IsInitDeclaratorContext()
}

type InitDeclaratorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInitDeclaratorContext() *InitDeclaratorContext {
	var p = new(InitDeclaratorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_initDeclarator
	return p
}

func InitEmptyInitDeclaratorContext(p *InitDeclaratorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_initDeclarator
}

func (*InitDeclaratorContext) IsInitDeclaratorContext() {}

func NewInitDeclaratorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InitDeclaratorContext {
	var p = new(InitDeclaratorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_initDeclarator

	return p
}

func (s *InitDeclaratorContext) GetParser() antlr.Parser { return s.parser }

func (s *InitDeclaratorContext) Declarator() IDeclaratorContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclaratorContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclaratorContext)
}

func (s *InitDeclaratorContext) Colon() antlr.TerminalNode {
	return s.GetToken(OpenCLColon, 0)
}

func (s *InitDeclaratorContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *InitDeclaratorContext) Assign() antlr.TerminalNode {
	return s.GetToken(OpenCLAssign, 0)
}

func (s *InitDeclaratorContext) Initializer() IInitializerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInitializerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInitializerContext)
}

func (s *InitDeclaratorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InitDeclaratorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) InitDeclarator() (localctx IInitDeclaratorContext) {
	p.EnterRule(localctx, 14, OpenCLRULE_initDeclarator)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(272)
		p.Declarator()
	}
	p.b.Declare()
	p.SetState(283)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	switch p.GetTokenStream().LA(1) {
	case OpenCLColon:
		{
			p.SetState(274)
			p.Match(OpenCLColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(275)
			p.Value()
		}
		p.b.Bits()

	case OpenCLAssign:
		{
			p.SetState(278)
			p.Match(OpenCLAssign)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Open()
		{
			p.SetState(280)
			p.Initializer()
		}
		p.b.Initialize()

	case OpenCLComma, OpenCLSemicolon, OpenCLFunctionBody:

	default:
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// ISpecifiersContext is an interface to support dynamic dispatch.
type ISpecifiersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllRecord() []IRecordContext
	Record(i int) IRecordContext
	AllEnumeration() []IEnumerationContext
	Enumeration(i int) IEnumerationContext
	AllTypeof() []antlr.TerminalNode
	Typeof(i int) antlr.TerminalNode
	AllArguments() []IArgumentsContext
	Arguments(i int) IArgumentsContext
	AllAlignas() []antlr.TerminalNode
	Alignas(i int) antlr.TerminalNode
	AllAttributes() []IAttributesContext
	Attributes(i int) IAttributesContext
	AllSpecifier() []antlr.TerminalNode
	Specifier(i int) antlr.TerminalNode
	AllQualifier() []antlr.TerminalNode
	Qualifier(i int) antlr.TerminalNode
	AllTypeWord() []antlr.TerminalNode
	TypeWord(i int) antlr.TerminalNode
	AllHostWord() []antlr.TerminalNode
	HostWord(i int) antlr.TerminalNode

	// IsSpecifiersContext differentiates from other interfaces.
	IsSpecifiersContext()
}

type SpecifiersContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySpecifiersContext() *SpecifiersContext {
	var p = new(SpecifiersContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_specifiers
	return p
}

func InitEmptySpecifiersContext(p *SpecifiersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_specifiers
}

func (*SpecifiersContext) IsSpecifiersContext() {}

func NewSpecifiersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SpecifiersContext {
	var p = new(SpecifiersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_specifiers

	return p
}

func (s *SpecifiersContext) GetParser() antlr.Parser { return s.parser }

func (s *SpecifiersContext) AllRecord() []IRecordContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRecordContext); ok {
			len++
		}
	}

	tst := make([]IRecordContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRecordContext); ok {
			tst[i] = t.(IRecordContext)
			i++
		}
	}

	return tst
}

func (s *SpecifiersContext) Record(i int) IRecordContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRecordContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRecordContext)
}

func (s *SpecifiersContext) AllEnumeration() []IEnumerationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IEnumerationContext); ok {
			len++
		}
	}

	tst := make([]IEnumerationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IEnumerationContext); ok {
			tst[i] = t.(IEnumerationContext)
			i++
		}
	}

	return tst
}

func (s *SpecifiersContext) Enumeration(i int) IEnumerationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEnumerationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEnumerationContext)
}

func (s *SpecifiersContext) AllTypeof() []antlr.TerminalNode {
	return s.GetTokens(OpenCLTypeof)
}

func (s *SpecifiersContext) Typeof(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLTypeof, i)
}

func (s *SpecifiersContext) AllArguments() []IArgumentsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArgumentsContext); ok {
			len++
		}
	}

	tst := make([]IArgumentsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArgumentsContext); ok {
			tst[i] = t.(IArgumentsContext)
			i++
		}
	}

	return tst
}

func (s *SpecifiersContext) Arguments(i int) IArgumentsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

func (s *SpecifiersContext) AllAlignas() []antlr.TerminalNode {
	return s.GetTokens(OpenCLAlignas)
}

func (s *SpecifiersContext) Alignas(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLAlignas, i)
}

func (s *SpecifiersContext) AllAttributes() []IAttributesContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributesContext); ok {
			len++
		}
	}

	tst := make([]IAttributesContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributesContext); ok {
			tst[i] = t.(IAttributesContext)
			i++
		}
	}

	return tst
}

func (s *SpecifiersContext) Attributes(i int) IAttributesContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributesContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributesContext)
}

func (s *SpecifiersContext) AllSpecifier() []antlr.TerminalNode {
	return s.GetTokens(OpenCLSpecifier)
}

func (s *SpecifiersContext) Specifier(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLSpecifier, i)
}

func (s *SpecifiersContext) AllQualifier() []antlr.TerminalNode {
	return s.GetTokens(OpenCLQualifier)
}

func (s *SpecifiersContext) Qualifier(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLQualifier, i)
}

func (s *SpecifiersContext) AllTypeWord() []antlr.TerminalNode {
	return s.GetTokens(OpenCLTypeWord)
}

func (s *SpecifiersContext) TypeWord(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLTypeWord, i)
}

func (s *SpecifiersContext) AllHostWord() []antlr.TerminalNode {
	return s.GetTokens(OpenCLHostWord)
}

func (s *SpecifiersContext) HostWord(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLHostWord, i)
}

func (s *SpecifiersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SpecifiersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Specifiers() (localctx ISpecifiersContext) {
	p.EnterRule(localctx, 16, OpenCLRULE_specifiers)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.b.BeginSpecifiers()
	p.SetState(302)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&72189537446526976) != 0 {
		p.SetState(300)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case OpenCLSpecifier, OpenCLQualifier, OpenCLTypeWord, OpenCLHostWord:
			{
				p.SetState(286)
				_la = p.GetTokenStream().LA(1)

				if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&72154351061172224) != 0) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			p.b.Specifier()

		case OpenCLAggregate:
			{
				p.SetState(288)
				p.Record()
			}

		case OpenCLEnum:
			{
				p.SetState(289)
				p.Enumeration()
			}

		case OpenCLTypeof:
			{
				p.SetState(290)
				p.Match(OpenCLTypeof)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(291)
				p.Arguments()
			}
			p.b.Typeof()

		case OpenCLAlignas:
			{
				p.SetState(294)
				p.Match(OpenCLAlignas)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.BeginAttribute()
			{
				p.SetState(296)
				p.Arguments()
			}
			p.b.EndAttribute(true)

		case OpenCLAttributeKeyword:
			{
				p.SetState(299)
				p.Attributes()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(304)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.b.EndSpecifiers()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IRecordContext is an interface to support dynamic dispatch.
type IRecordContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Aggregate() antlr.TerminalNode
	Name() antlr.TerminalNode
	Members() IMembersContext
	AllAttributes() []IAttributesContext
	Attributes(i int) IAttributesContext

	// IsRecordContext differentiates from other interfaces.
	IsRecordContext()
}

type RecordContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRecordContext() *RecordContext {
	var p = new(RecordContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_record
	return p
}

func InitEmptyRecordContext(p *RecordContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_record
}

func (*RecordContext) IsRecordContext() {}

func NewRecordContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RecordContext {
	var p = new(RecordContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_record

	return p
}

func (s *RecordContext) GetParser() antlr.Parser { return s.parser }

func (s *RecordContext) Aggregate() antlr.TerminalNode {
	return s.GetToken(OpenCLAggregate, 0)
}

func (s *RecordContext) Name() antlr.TerminalNode {
	return s.GetToken(OpenCLName, 0)
}

func (s *RecordContext) Members() IMembersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMembersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMembersContext)
}

func (s *RecordContext) AllAttributes() []IAttributesContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributesContext); ok {
			len++
		}
	}

	tst := make([]IAttributesContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributesContext); ok {
			tst[i] = t.(IAttributesContext)
			i++
		}
	}

	return tst
}

func (s *RecordContext) Attributes(i int) IAttributesContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributesContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributesContext)
}

func (s *RecordContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RecordContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Record() (localctx IRecordContext) {
	p.EnterRule(localctx, 18, OpenCLRULE_record)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(307)
		p.Match(OpenCLAggregate)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.BeginRecord()
	p.SetState(312)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == OpenCLAttributeKeyword {
		{
			p.SetState(309)
			p.Attributes()
		}

		p.SetState(314)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(321)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLName:
		{
			p.SetState(315)
			p.Match(OpenCLName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Tag()
		p.SetState(318)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == OpenCLMembersBrace {
			{
				p.SetState(317)
				p.Members()
			}

		}

	case OpenCLMembersBrace:
		{
			p.SetState(320)
			p.Members()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.b.EndTagged()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IMembersContext is an interface to support dynamic dispatch.
type IMembersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	MembersBrace() antlr.TerminalNode
	RBrace() antlr.TerminalNode
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext

	// IsMembersContext differentiates from other interfaces.
	IsMembersContext()
}

type MembersContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMembersContext() *MembersContext {
	var p = new(MembersContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_members
	return p
}

func InitEmptyMembersContext(p *MembersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_members
}

func (*MembersContext) IsMembersContext() {}

func NewMembersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MembersContext {
	var p = new(MembersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_members

	return p
}

func (s *MembersContext) GetParser() antlr.Parser { return s.parser }

func (s *MembersContext) MembersBrace() antlr.TerminalNode {
	return s.GetToken(OpenCLMembersBrace, 0)
}

func (s *MembersContext) RBrace() antlr.TerminalNode {
	return s.GetToken(OpenCLRBrace, 0)
}

func (s *MembersContext) AllStatement() []IStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStatementContext); ok {
			len++
		}
	}

	tst := make([]IStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStatementContext); ok {
			tst[i] = t.(IStatementContext)
			i++
		}
	}

	return tst
}

func (s *MembersContext) Statement(i int) IStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *MembersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MembersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Members() (localctx IMembersContext) {
	p.EnterRule(localctx, 20, OpenCLRULE_members)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(325)
		p.Match(OpenCLMembersBrace)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.BeginMembers()
	p.b.NextItem()
	p.SetState(333)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-1858993789117742046) != 0) || _la == OpenCLGoverns {
		{
			p.SetState(328)
			p.Statement()
		}
		p.b.NextItem()

		p.SetState(335)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(336)
		p.Match(OpenCLRBrace)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.EndMembers()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IEnumerationContext is an interface to support dynamic dispatch.
type IEnumerationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Enum() antlr.TerminalNode
	Name() antlr.TerminalNode
	Enumerators() IEnumeratorsContext
	AllAttributes() []IAttributesContext
	Attributes(i int) IAttributesContext

	// IsEnumerationContext differentiates from other interfaces.
	IsEnumerationContext()
}

type EnumerationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEnumerationContext() *EnumerationContext {
	var p = new(EnumerationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_enumeration
	return p
}

func InitEmptyEnumerationContext(p *EnumerationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_enumeration
}

func (*EnumerationContext) IsEnumerationContext() {}

func NewEnumerationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EnumerationContext {
	var p = new(EnumerationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_enumeration

	return p
}

func (s *EnumerationContext) GetParser() antlr.Parser { return s.parser }

func (s *EnumerationContext) Enum() antlr.TerminalNode {
	return s.GetToken(OpenCLEnum, 0)
}

func (s *EnumerationContext) Name() antlr.TerminalNode {
	return s.GetToken(OpenCLName, 0)
}

func (s *EnumerationContext) Enumerators() IEnumeratorsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEnumeratorsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEnumeratorsContext)
}

func (s *EnumerationContext) AllAttributes() []IAttributesContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributesContext); ok {
			len++
		}
	}

	tst := make([]IAttributesContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributesContext); ok {
			tst[i] = t.(IAttributesContext)
			i++
		}
	}

	return tst
}

func (s *EnumerationContext) Attributes(i int) IAttributesContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributesContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributesContext)
}

func (s *EnumerationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EnumerationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Enumeration() (localctx IEnumerationContext) {
	p.EnterRule(localctx, 22, OpenCLRULE_enumeration)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(339)
		p.Match(OpenCLEnum)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.BeginEnum()
	p.SetState(344)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == OpenCLAttributeKeyword {
		{
			p.SetState(341)
			p.Attributes()
		}

		p.SetState(346)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(353)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLName:
		{
			p.SetState(347)
			p.Match(OpenCLName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Tag()
		p.SetState(350)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == OpenCLMembersBrace {
			{
				p.SetState(349)
				p.Enumerators()
			}

		}

	case OpenCLMembersBrace:
		{
			p.SetState(352)
			p.Enumerators()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.b.EndTagged()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IEnumeratorsContext is an interface to support dynamic dispatch.
type IEnumeratorsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	MembersBrace() antlr.TerminalNode
	AllEnumerator() []IEnumeratorContext
	Enumerator(i int) IEnumeratorContext
	RBrace() antlr.TerminalNode
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode
	TrailingComma() antlr.TerminalNode

	// IsEnumeratorsContext differentiates from other interfaces.
	IsEnumeratorsContext()
}

type EnumeratorsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEnumeratorsContext() *EnumeratorsContext {
	var p = new(EnumeratorsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_enumerators
	return p
}

func InitEmptyEnumeratorsContext(p *EnumeratorsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_enumerators
}

func (*EnumeratorsContext) IsEnumeratorsContext() {}

func NewEnumeratorsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EnumeratorsContext {
	var p = new(EnumeratorsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_enumerators

	return p
}

func (s *EnumeratorsContext) GetParser() antlr.Parser { return s.parser }

func (s *EnumeratorsContext) MembersBrace() antlr.TerminalNode {
	return s.GetToken(OpenCLMembersBrace, 0)
}

func (s *EnumeratorsContext) AllEnumerator() []IEnumeratorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IEnumeratorContext); ok {
			len++
		}
	}

	tst := make([]IEnumeratorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IEnumeratorContext); ok {
			tst[i] = t.(IEnumeratorContext)
			i++
		}
	}

	return tst
}

func (s *EnumeratorsContext) Enumerator(i int) IEnumeratorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEnumeratorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEnumeratorContext)
}

func (s *EnumeratorsContext) RBrace() antlr.TerminalNode {
	return s.GetToken(OpenCLRBrace, 0)
}

func (s *EnumeratorsContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(OpenCLComma)
}

func (s *EnumeratorsContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLComma, i)
}

func (s *EnumeratorsContext) TrailingComma() antlr.TerminalNode {
	return s.GetToken(OpenCLTrailingComma, 0)
}

func (s *EnumeratorsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EnumeratorsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Enumerators() (localctx IEnumeratorsContext) {
	p.EnterRule(localctx, 24, OpenCLRULE_enumerators)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(357)
		p.Match(OpenCLMembersBrace)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(358)
		p.Enumerator()
	}
	p.SetState(363)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == OpenCLComma {
		{
			p.SetState(359)
			p.Match(OpenCLComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(360)
			p.Enumerator()
		}

		p.SetState(365)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(367)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == OpenCLTrailingComma {
		{
			p.SetState(366)
			p.Match(OpenCLTrailingComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(369)
		p.Match(OpenCLRBrace)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IEnumeratorContext is an interface to support dynamic dispatch.
type IEnumeratorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() antlr.TerminalNode
	Assign() antlr.TerminalNode
	Value() IValueContext

	// IsEnumeratorContext differentiates from other interfaces.
	IsEnumeratorContext()
}

type EnumeratorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEnumeratorContext() *EnumeratorContext {
	var p = new(EnumeratorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_enumerator
	return p
}

func InitEmptyEnumeratorContext(p *EnumeratorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_enumerator
}

func (*EnumeratorContext) IsEnumeratorContext() {}

func NewEnumeratorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EnumeratorContext {
	var p = new(EnumeratorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_enumerator

	return p
}

func (s *EnumeratorContext) GetParser() antlr.Parser { return s.parser }

func (s *EnumeratorContext) Name() antlr.TerminalNode {
	return s.GetToken(OpenCLName, 0)
}

func (s *EnumeratorContext) Assign() antlr.TerminalNode {
	return s.GetToken(OpenCLAssign, 0)
}

func (s *EnumeratorContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *EnumeratorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EnumeratorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Enumerator() (localctx IEnumeratorContext) {
	p.EnterRule(localctx, 26, OpenCLRULE_enumerator)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(371)
		p.Match(OpenCLName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.Enumerator()
	p.SetState(376)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLAssign:
		{
			p.SetState(373)
			p.Match(OpenCLAssign)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(374)
			p.Value()
		}

	case OpenCLRBrace, OpenCLComma, OpenCLTrailingComma:
		p.b.NoExpression()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.b.EndEnumerator()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IDeclaratorContext is an interface to support dynamic dispatch.
type IDeclaratorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllStar() []antlr.TerminalNode
	Star(i int) antlr.TerminalNode
	AllCaret() []antlr.TerminalNode
	Caret(i int) antlr.TerminalNode
	Name() antlr.TerminalNode
	Group() antlr.TerminalNode
	Declarator() IDeclaratorContext
	RParen() antlr.TerminalNode
	AllSuffix() []ISuffixContext
	Suffix(i int) ISuffixContext
	AllAttributes() []IAttributesContext
	Attributes(i int) IAttributesContext
	AllQualifier() []antlr.TerminalNode
	Qualifier(i int) antlr.TerminalNode
	AllHostWord() []antlr.TerminalNode
	HostWord(i int) antlr.TerminalNode

	// IsDeclaratorContext differentiates from other interfaces.
	IsDeclaratorContext()
}

type DeclaratorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDeclaratorContext() *DeclaratorContext {
	var p = new(DeclaratorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_declarator
	return p
}

func InitEmptyDeclaratorContext(p *DeclaratorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_declarator
}

func (*DeclaratorContext) IsDeclaratorContext() {}

func NewDeclaratorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclaratorContext {
	var p = new(DeclaratorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_declarator

	return p
}

func (s *DeclaratorContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclaratorContext) AllStar() []antlr.TerminalNode {
	return s.GetTokens(OpenCLStar)
}

func (s *DeclaratorContext) Star(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLStar, i)
}

func (s *DeclaratorContext) AllCaret() []antlr.TerminalNode {
	return s.GetTokens(OpenCLCaret)
}

func (s *DeclaratorContext) Caret(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLCaret, i)
}

func (s *DeclaratorContext) Name() antlr.TerminalNode {
	return s.GetToken(OpenCLName, 0)
}

func (s *DeclaratorContext) Group() antlr.TerminalNode {
	return s.GetToken(OpenCLGroup, 0)
}

func (s *DeclaratorContext) Declarator() IDeclaratorContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclaratorContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclaratorContext)
}

func (s *DeclaratorContext) RParen() antlr.TerminalNode {
	return s.GetToken(OpenCLRParen, 0)
}

func (s *DeclaratorContext) AllSuffix() []ISuffixContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISuffixContext); ok {
			len++
		}
	}

	tst := make([]ISuffixContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISuffixContext); ok {
			tst[i] = t.(ISuffixContext)
			i++
		}
	}

	return tst
}

func (s *DeclaratorContext) Suffix(i int) ISuffixContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISuffixContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISuffixContext)
}

func (s *DeclaratorContext) AllAttributes() []IAttributesContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributesContext); ok {
			len++
		}
	}

	tst := make([]IAttributesContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributesContext); ok {
			tst[i] = t.(IAttributesContext)
			i++
		}
	}

	return tst
}

func (s *DeclaratorContext) Attributes(i int) IAttributesContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributesContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributesContext)
}

func (s *DeclaratorContext) AllQualifier() []antlr.TerminalNode {
	return s.GetTokens(OpenCLQualifier)
}

func (s *DeclaratorContext) Qualifier(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLQualifier, i)
}

func (s *DeclaratorContext) AllHostWord() []antlr.TerminalNode {
	return s.GetTokens(OpenCLHostWord)
}

func (s *DeclaratorContext) HostWord(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLHostWord, i)
}

func (s *DeclaratorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclaratorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Declarator() (localctx IDeclaratorContext) {
	p.EnterRule(localctx, 28, OpenCLRULE_declarator)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.b.BeginDeclarator()
	p.SetState(393)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == OpenCLStar || _la == OpenCLCaret {
		{
			p.SetState(381)
			_la = p.GetTokenStream().LA(1)

			if !(_la == OpenCLStar || _la == OpenCLCaret) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.b.Pointer()
		p.SetState(388)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&72075186760843264) != 0 {
			p.SetState(386)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case OpenCLQualifier, OpenCLHostWord:
				{
					p.SetState(383)
					_la = p.GetTokenStream().LA(1)

					if !(_la == OpenCLQualifier || _la == OpenCLHostWord) {
						p.GetErrorHandler().RecoverInline(p)
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				p.b.Qualifier()

			case OpenCLAttributeKeyword:
				{
					p.SetState(385)
					p.Attributes()
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(390)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

		p.SetState(395)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(419)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1125917086711818) != 0 {
		p.SetState(404)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case OpenCLName:
			{
				p.SetState(396)
				p.Match(OpenCLName)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.Name()

		case OpenCLGroup:
			{
				p.SetState(398)
				p.Match(OpenCLGroup)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(399)
				p.Declarator()
			}
			{
				p.SetState(400)
				p.Match(OpenCLRParen)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.Group()

		case OpenCLLParen, OpenCLLBracket:
			{
				p.SetState(403)
				p.Suffix()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.b.ExpectSuffix()
		p.SetState(416)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&72057594574798858) != 0 {
			p.SetState(411)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case OpenCLLParen, OpenCLLBracket:
				{
					p.SetState(407)
					p.Suffix()
				}

			case OpenCLHostWord:
				{
					p.SetState(408)
					p.Match(OpenCLHostWord)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.b.HostAttribute()

			case OpenCLAttributeKeyword:
				{
					p.SetState(410)
					p.Attributes()
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}
			p.b.ExpectSuffix()

			p.SetState(418)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	p.b.EndDeclarator()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// ISuffixContext is an interface to support dynamic dispatch.
type ISuffixContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LBracket() antlr.TerminalNode
	Optional() IOptionalContext
	RBracket() antlr.TerminalNode
	AllQualifier() []antlr.TerminalNode
	Qualifier(i int) antlr.TerminalNode
	AllSpecifier() []antlr.TerminalNode
	Specifier(i int) antlr.TerminalNode
	LParen() antlr.TerminalNode
	RParen() antlr.TerminalNode
	AllParameter() []IParameterContext
	Parameter(i int) IParameterContext
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode

	// IsSuffixContext differentiates from other interfaces.
	IsSuffixContext()
}

type SuffixContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySuffixContext() *SuffixContext {
	var p = new(SuffixContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_suffix
	return p
}

func InitEmptySuffixContext(p *SuffixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_suffix
}

func (*SuffixContext) IsSuffixContext() {}

func NewSuffixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SuffixContext {
	var p = new(SuffixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_suffix

	return p
}

func (s *SuffixContext) GetParser() antlr.Parser { return s.parser }

func (s *SuffixContext) LBracket() antlr.TerminalNode {
	return s.GetToken(OpenCLLBracket, 0)
}

func (s *SuffixContext) Optional() IOptionalContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOptionalContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOptionalContext)
}

func (s *SuffixContext) RBracket() antlr.TerminalNode {
	return s.GetToken(OpenCLRBracket, 0)
}

func (s *SuffixContext) AllQualifier() []antlr.TerminalNode {
	return s.GetTokens(OpenCLQualifier)
}

func (s *SuffixContext) Qualifier(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLQualifier, i)
}

func (s *SuffixContext) AllSpecifier() []antlr.TerminalNode {
	return s.GetTokens(OpenCLSpecifier)
}

func (s *SuffixContext) Specifier(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLSpecifier, i)
}

func (s *SuffixContext) LParen() antlr.TerminalNode {
	return s.GetToken(OpenCLLParen, 0)
}

func (s *SuffixContext) RParen() antlr.TerminalNode {
	return s.GetToken(OpenCLRParen, 0)
}

func (s *SuffixContext) AllParameter() []IParameterContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParameterContext); ok {
			len++
		}
	}

	tst := make([]IParameterContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParameterContext); ok {
			tst[i] = t.(IParameterContext)
			i++
		}
	}

	return tst
}

func (s *SuffixContext) Parameter(i int) IParameterContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParameterContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParameterContext)
}

func (s *SuffixContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(OpenCLComma)
}

func (s *SuffixContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLComma, i)
}

func (s *SuffixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SuffixContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Suffix() (localctx ISuffixContext) {
	p.EnterRule(localctx, 30, OpenCLRULE_suffix)
	var _la int

	p.SetState(451)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLLBracket:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(423)
			p.Match(OpenCLLBracket)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.BeginArray()
		p.SetState(429)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == OpenCLSpecifier || _la == OpenCLQualifier {
			{
				p.SetState(425)
				_la = p.GetTokenStream().LA(1)

				if !(_la == OpenCLSpecifier || _la == OpenCLQualifier) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			p.b.Qualifier()

			p.SetState(431)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(432)
			p.Optional()
		}
		{
			p.SetState(433)
			p.Match(OpenCLRBracket)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.EndArray()

	case OpenCLLParen:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(436)
			p.Match(OpenCLLParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.BeginParameters()
		p.SetState(447)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4755801206503251968) != 0 {
			{
				p.SetState(438)
				p.Parameter()
			}
			p.SetState(444)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == OpenCLComma {
				{
					p.SetState(439)
					p.Match(OpenCLComma)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.b.ExpectParameter()
				{
					p.SetState(441)
					p.Parameter()
				}

				p.SetState(446)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(449)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.EndParameters()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IParameterContext is an interface to support dynamic dispatch.
type IParameterContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Declares() antlr.TerminalNode
	Specifiers() ISpecifiersContext
	Declarator() IDeclaratorContext
	HostMacro() antlr.TerminalNode
	Ellipsis() antlr.TerminalNode

	// IsParameterContext differentiates from other interfaces.
	IsParameterContext()
}

type ParameterContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParameterContext() *ParameterContext {
	var p = new(ParameterContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_parameter
	return p
}

func InitEmptyParameterContext(p *ParameterContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_parameter
}

func (*ParameterContext) IsParameterContext() {}

func NewParameterContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParameterContext {
	var p = new(ParameterContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_parameter

	return p
}

func (s *ParameterContext) GetParser() antlr.Parser { return s.parser }

func (s *ParameterContext) Declares() antlr.TerminalNode {
	return s.GetToken(OpenCLDeclares, 0)
}

func (s *ParameterContext) Specifiers() ISpecifiersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISpecifiersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISpecifiersContext)
}

func (s *ParameterContext) Declarator() IDeclaratorContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclaratorContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclaratorContext)
}

func (s *ParameterContext) HostMacro() antlr.TerminalNode {
	return s.GetToken(OpenCLHostMacro, 0)
}

func (s *ParameterContext) Ellipsis() antlr.TerminalNode {
	return s.GetToken(OpenCLEllipsis, 0)
}

func (s *ParameterContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParameterContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Parameter() (localctx IParameterContext) {
	p.EnterRule(localctx, 32, OpenCLRULE_parameter)
	var _la int

	p.SetState(460)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLDeclares:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(453)
			p.Match(OpenCLDeclares)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(454)
			p.Specifiers()
		}
		{
			p.SetState(455)
			p.Declarator()
		}
		p.b.Parameter()

	case OpenCLEllipsis, OpenCLHostMacro:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(458)
			_la = p.GetTokenStream().LA(1)

			if !(_la == OpenCLEllipsis || _la == OpenCLHostMacro) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.b.OpenParameters()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// ITypeNameContext is an interface to support dynamic dispatch.
type ITypeNameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Specifiers() ISpecifiersContext
	Declarator() IDeclaratorContext

	// IsTypeNameContext differentiates from other interfaces.
	IsTypeNameContext()
}

type TypeNameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTypeNameContext() *TypeNameContext {
	var p = new(TypeNameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_typeName
	return p
}

func InitEmptyTypeNameContext(p *TypeNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_typeName
}

func (*TypeNameContext) IsTypeNameContext() {}

func NewTypeNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypeNameContext {
	var p = new(TypeNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_typeName

	return p
}

func (s *TypeNameContext) GetParser() antlr.Parser { return s.parser }

func (s *TypeNameContext) Specifiers() ISpecifiersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISpecifiersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISpecifiersContext)
}

func (s *TypeNameContext) Declarator() IDeclaratorContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclaratorContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclaratorContext)
}

func (s *TypeNameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeNameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) TypeName() (localctx ITypeNameContext) {
	p.EnterRule(localctx, 34, OpenCLRULE_typeName)
	p.EnterOuterAlt(localctx, 1)
	p.b.BeginTypeName()
	{
		p.SetState(463)
		p.Specifiers()
	}
	{
		p.SetState(464)
		p.Declarator()
	}
	p.b.EndTypeName()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IAttributesContext is an interface to support dynamic dispatch.
type IAttributesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AttributeKeyword() antlr.TerminalNode
	AllLParen() []antlr.TerminalNode
	LParen(i int) antlr.TerminalNode
	AllRParen() []antlr.TerminalNode
	RParen(i int) antlr.TerminalNode
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode

	// IsAttributesContext differentiates from other interfaces.
	IsAttributesContext()
}

type AttributesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAttributesContext() *AttributesContext {
	var p = new(AttributesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_attributes
	return p
}

func InitEmptyAttributesContext(p *AttributesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_attributes
}

func (*AttributesContext) IsAttributesContext() {}

func NewAttributesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AttributesContext {
	var p = new(AttributesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_attributes

	return p
}

func (s *AttributesContext) GetParser() antlr.Parser { return s.parser }

func (s *AttributesContext) AttributeKeyword() antlr.TerminalNode {
	return s.GetToken(OpenCLAttributeKeyword, 0)
}

func (s *AttributesContext) AllLParen() []antlr.TerminalNode {
	return s.GetTokens(OpenCLLParen)
}

func (s *AttributesContext) LParen(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLLParen, i)
}

func (s *AttributesContext) AllRParen() []antlr.TerminalNode {
	return s.GetTokens(OpenCLRParen)
}

func (s *AttributesContext) RParen(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLRParen, i)
}

func (s *AttributesContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *AttributesContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAttributeContext)
}

func (s *AttributesContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(OpenCLComma)
}

func (s *AttributesContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLComma, i)
}

func (s *AttributesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttributesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Attributes() (localctx IAttributesContext) {
	p.EnterRule(localctx, 36, OpenCLRULE_attributes)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(467)
		p.Match(OpenCLAttributeKeyword)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(468)
		p.Match(OpenCLLParen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(469)
		p.Match(OpenCLLParen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.ExpectAttribute()
	p.SetState(472)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == OpenCLName {
		{
			p.SetState(471)
			p.Attribute()
		}

	}
	p.SetState(481)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == OpenCLComma {
		{
			p.SetState(474)
			p.Match(OpenCLComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.ExpectAttribute()
		p.SetState(477)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == OpenCLName {
			{
				p.SetState(476)
				p.Attribute()
			}

		}

		p.SetState(483)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(484)
		p.Match(OpenCLRParen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(485)
		p.Match(OpenCLRParen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IAttributeContext is an interface to support dynamic dispatch.
type IAttributeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() antlr.TerminalNode
	Arguments() IArgumentsContext

	// IsAttributeContext differentiates from other interfaces.
	IsAttributeContext()
}

type AttributeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAttributeContext() *AttributeContext {
	var p = new(AttributeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_attribute
	return p
}

func InitEmptyAttributeContext(p *AttributeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_attribute
}

func (*AttributeContext) IsAttributeContext() {}

func NewAttributeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AttributeContext {
	var p = new(AttributeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_attribute

	return p
}

func (s *AttributeContext) GetParser() antlr.Parser { return s.parser }

func (s *AttributeContext) Name() antlr.TerminalNode {
	return s.GetToken(OpenCLName, 0)
}

func (s *AttributeContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

func (s *AttributeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttributeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Attribute() (localctx IAttributeContext) {
	p.EnterRule(localctx, 38, OpenCLRULE_attribute)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(487)
		p.Match(OpenCLName)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.BeginAttribute()
	p.SetState(493)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLLParen:
		{
			p.SetState(489)
			p.Arguments()
		}
		p.b.EndAttribute(true)

	case OpenCLRParen, OpenCLComma:
		p.b.EndAttribute(false)

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IInitializerContext is an interface to support dynamic dispatch.
type IInitializerContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Operands() IOperandsContext

	// IsInitializerContext differentiates from other interfaces.
	IsInitializerContext()
}

type InitializerContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInitializerContext() *InitializerContext {
	var p = new(InitializerContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_initializer
	return p
}

func InitEmptyInitializerContext(p *InitializerContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_initializer
}

func (*InitializerContext) IsInitializerContext() {}

func NewInitializerContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InitializerContext {
	var p = new(InitializerContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_initializer

	return p
}

func (s *InitializerContext) GetParser() antlr.Parser { return s.parser }

func (s *InitializerContext) Operands() IOperandsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandsContext)
}

func (s *InitializerContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InitializerContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Initializer() (localctx IInitializerContext) {
	p.EnterRule(localctx, 40, OpenCLRULE_initializer)
	p.EnterOuterAlt(localctx, 1)
	p.b.ExpectInitializer()
	{
		p.SetState(496)
		p.Operands()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IListContext is an interface to support dynamic dispatch.
type IListContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ListBrace() antlr.TerminalNode
	RBrace() antlr.TerminalNode
	AllElement() []IElementContext
	Element(i int) IElementContext
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode
	TrailingComma() antlr.TerminalNode

	// IsListContext differentiates from other interfaces.
	IsListContext()
}

type ListContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyListContext() *ListContext {
	var p = new(ListContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_list
	return p
}

func InitEmptyListContext(p *ListContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_list
}

func (*ListContext) IsListContext() {}

func NewListContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ListContext {
	var p = new(ListContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_list

	return p
}

func (s *ListContext) GetParser() antlr.Parser { return s.parser }

func (s *ListContext) ListBrace() antlr.TerminalNode {
	return s.GetToken(OpenCLListBrace, 0)
}

func (s *ListContext) RBrace() antlr.TerminalNode {
	return s.GetToken(OpenCLRBrace, 0)
}

func (s *ListContext) AllElement() []IElementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IElementContext); ok {
			len++
		}
	}

	tst := make([]IElementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IElementContext); ok {
			tst[i] = t.(IElementContext)
			i++
		}
	}

	return tst
}

func (s *ListContext) Element(i int) IElementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IElementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IElementContext)
}

func (s *ListContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(OpenCLComma)
}

func (s *ListContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLComma, i)
}

func (s *ListContext) TrailingComma() antlr.TerminalNode {
	return s.GetToken(OpenCLTrailingComma, 0)
}

func (s *ListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ListContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) List() (localctx IListContext) {
	p.EnterRule(localctx, 42, OpenCLRULE_list)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(498)
		p.Match(OpenCLListBrace)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.Open()
	p.b.ExpectInitializer()
	p.SetState(513)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6614940137732128630) != 0) || _la == OpenCLGoverns {
		{
			p.SetState(501)
			p.Element()
		}
		p.SetState(507)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == OpenCLComma {
			{
				p.SetState(502)
				p.Match(OpenCLComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.ExpectInitializer()
			{
				p.SetState(504)
				p.Element()
			}

			p.SetState(509)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(511)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == OpenCLTrailingComma {
			{
				p.SetState(510)
				p.Match(OpenCLTrailingComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	}
	{
		p.SetState(515)
		p.Match(OpenCLRBrace)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.List()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IElementContext is an interface to support dynamic dispatch.
type IElementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Assign() antlr.TerminalNode
	Initializer() IInitializerContext
	AllDesignator() []IDesignatorContext
	Designator(i int) IDesignatorContext
	Operands() IOperandsContext

	// IsElementContext differentiates from other interfaces.
	IsElementContext()
}

type ElementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyElementContext() *ElementContext {
	var p = new(ElementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_element
	return p
}

func InitEmptyElementContext(p *ElementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_element
}

func (*ElementContext) IsElementContext() {}

func NewElementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ElementContext {
	var p = new(ElementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_element

	return p
}

func (s *ElementContext) GetParser() antlr.Parser { return s.parser }

func (s *ElementContext) Assign() antlr.TerminalNode {
	return s.GetToken(OpenCLAssign, 0)
}

func (s *ElementContext) Initializer() IInitializerContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInitializerContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInitializerContext)
}

func (s *ElementContext) AllDesignator() []IDesignatorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDesignatorContext); ok {
			len++
		}
	}

	tst := make([]IDesignatorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDesignatorContext); ok {
			tst[i] = t.(IDesignatorContext)
			i++
		}
	}

	return tst
}

func (s *ElementContext) Designator(i int) IDesignatorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDesignatorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDesignatorContext)
}

func (s *ElementContext) Operands() IOperandsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandsContext)
}

func (s *ElementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ElementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Element() (localctx IElementContext) {
	p.EnterRule(localctx, 44, OpenCLRULE_element)
	var _la int

	p.SetState(531)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLLBracket, OpenCLDot:
		p.EnterOuterAlt(localctx, 1)
		p.b.BeginDesignation()
		p.SetState(520)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == OpenCLLBracket || _la == OpenCLDot {
			{
				p.SetState(519)
				p.Designator()
			}

			p.SetState(522)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(524)
			p.Match(OpenCLAssign)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(525)
			p.Initializer()
		}
		p.b.EndDesignation()

	case OpenCLLParen, OpenCLStar, OpenCLCaret, OpenCLGeneric, OpenCLName, OpenCLLiteral, OpenCLStringLiteral, OpenCLSign, OpenCLStep, OpenCLNot, OpenCLSize, OpenCLCast, OpenCLSizeOfType, OpenCLListBrace, OpenCLStatementExpression, OpenCLHostPrefix, OpenCLOpaque, OpenCLTypeArgument, OpenCLGoverns:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(528)
			p.Operands()
		}
		p.b.Item()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IDesignatorContext is an interface to support dynamic dispatch.
type IDesignatorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Dot() antlr.TerminalNode
	Name() antlr.TerminalNode
	LBracket() antlr.TerminalNode
	AllValue() []IValueContext
	Value(i int) IValueContext
	RBracket() antlr.TerminalNode
	Ellipsis() antlr.TerminalNode

	// IsDesignatorContext differentiates from other interfaces.
	IsDesignatorContext()
}

type DesignatorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDesignatorContext() *DesignatorContext {
	var p = new(DesignatorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_designator
	return p
}

func InitEmptyDesignatorContext(p *DesignatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_designator
}

func (*DesignatorContext) IsDesignatorContext() {}

func NewDesignatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DesignatorContext {
	var p = new(DesignatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_designator

	return p
}

func (s *DesignatorContext) GetParser() antlr.Parser { return s.parser }

func (s *DesignatorContext) Dot() antlr.TerminalNode {
	return s.GetToken(OpenCLDot, 0)
}

func (s *DesignatorContext) Name() antlr.TerminalNode {
	return s.GetToken(OpenCLName, 0)
}

func (s *DesignatorContext) LBracket() antlr.TerminalNode {
	return s.GetToken(OpenCLLBracket, 0)
}

func (s *DesignatorContext) AllValue() []IValueContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IValueContext); ok {
			len++
		}
	}

	tst := make([]IValueContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IValueContext); ok {
			tst[i] = t.(IValueContext)
			i++
		}
	}

	return tst
}

func (s *DesignatorContext) Value(i int) IValueContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *DesignatorContext) RBracket() antlr.TerminalNode {
	return s.GetToken(OpenCLRBracket, 0)
}

func (s *DesignatorContext) Ellipsis() antlr.TerminalNode {
	return s.GetToken(OpenCLEllipsis, 0)
}

func (s *DesignatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DesignatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Designator() (localctx IDesignatorContext) {
	p.EnterRule(localctx, 46, OpenCLRULE_designator)
	p.SetState(546)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLDot:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(533)
			p.Match(OpenCLDot)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(534)
			p.Match(OpenCLName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.FieldDesignator()

	case OpenCLLBracket:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(536)
			p.Match(OpenCLLBracket)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(537)
			p.Value()
		}
		p.SetState(541)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case OpenCLEllipsis:
			{
				p.SetState(538)
				p.Match(OpenCLEllipsis)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(539)
				p.Value()
			}

		case OpenCLRBracket:
			p.b.NoExpression()

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		{
			p.SetState(543)
			p.Match(OpenCLRBracket)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.IndexDesignator()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IOptionalContext is an interface to support dynamic dispatch.
type IOptionalContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expression() IExpressionContext

	// IsOptionalContext differentiates from other interfaces.
	IsOptionalContext()
}

type OptionalContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOptionalContext() *OptionalContext {
	var p = new(OptionalContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_optional
	return p
}

func InitEmptyOptionalContext(p *OptionalContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_optional
}

func (*OptionalContext) IsOptionalContext() {}

func NewOptionalContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OptionalContext {
	var p = new(OptionalContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_optional

	return p
}

func (s *OptionalContext) GetParser() antlr.Parser { return s.parser }

func (s *OptionalContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *OptionalContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OptionalContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Optional() (localctx IOptionalContext) {
	p.EnterRule(localctx, 48, OpenCLRULE_optional)
	p.SetState(550)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLLParen, OpenCLStar, OpenCLCaret, OpenCLGeneric, OpenCLName, OpenCLLiteral, OpenCLStringLiteral, OpenCLSign, OpenCLStep, OpenCLNot, OpenCLSize, OpenCLCast, OpenCLSizeOfType, OpenCLListBrace, OpenCLStatementExpression, OpenCLHostPrefix, OpenCLOpaque, OpenCLTypeArgument, OpenCLGoverns:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(548)
			p.Expression()
		}

	case OpenCLRParen, OpenCLRBracket, OpenCLSemicolon, OpenCLColon:
		p.EnterOuterAlt(localctx, 2)
		p.b.NoExpression()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IExpressionContext is an interface to support dynamic dispatch.
type IExpressionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllOperands() []IOperandsContext
	Operands(i int) IOperandsContext
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode

	// IsExpressionContext differentiates from other interfaces.
	IsExpressionContext()
}

type ExpressionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExpressionContext() *ExpressionContext {
	var p = new(ExpressionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_expression

	return p
}

func (s *ExpressionContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionContext) AllOperands() []IOperandsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperandsContext); ok {
			len++
		}
	}

	tst := make([]IOperandsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperandsContext); ok {
			tst[i] = t.(IOperandsContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) Operands(i int) IOperandsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandsContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandsContext)
}

func (s *ExpressionContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(OpenCLComma)
}

func (s *ExpressionContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLComma, i)
}

func (s *ExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Expression() (localctx IExpressionContext) {
	p.EnterRule(localctx, 50, OpenCLRULE_expression)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.b.Open()
	{
		p.SetState(553)
		p.Operands()
	}
	p.SetState(559)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == OpenCLComma {
		{
			p.SetState(554)
			p.Match(OpenCLComma)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Infix()
		{
			p.SetState(556)
			p.Operands()
		}

		p.SetState(561)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.b.Close()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IValueContext is an interface to support dynamic dispatch.
type IValueContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Operands() IOperandsContext

	// IsValueContext differentiates from other interfaces.
	IsValueContext()
}

type ValueContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyValueContext() *ValueContext {
	var p = new(ValueContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_value
	return p
}

func InitEmptyValueContext(p *ValueContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_value
}

func (*ValueContext) IsValueContext() {}

func NewValueContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ValueContext {
	var p = new(ValueContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_value

	return p
}

func (s *ValueContext) GetParser() antlr.Parser { return s.parser }

func (s *ValueContext) Operands() IOperandsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandsContext)
}

func (s *ValueContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Value() (localctx IValueContext) {
	p.EnterRule(localctx, 52, OpenCLRULE_value)
	p.EnterOuterAlt(localctx, 1)
	p.b.Open()
	{
		p.SetState(565)
		p.Operands()
	}
	p.b.Close()

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IOperandsContext is an interface to support dynamic dispatch.
type IOperandsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []antlr.TerminalNode
	Name(i int) antlr.TerminalNode
	Literal() antlr.TerminalNode
	LParen() antlr.TerminalNode
	AllOperands() []IOperandsContext
	Operands(i int) IOperandsContext
	AllRParen() []antlr.TerminalNode
	RParen(i int) antlr.TerminalNode
	Uncommon() IUncommonContext
	AllCast() []antlr.TerminalNode
	Cast(i int) antlr.TerminalNode
	AllTypeName() []ITypeNameContext
	TypeName(i int) ITypeNameContext
	AllLBracket() []antlr.TerminalNode
	LBracket(i int) antlr.TerminalNode
	AllRBracket() []antlr.TerminalNode
	RBracket(i int) antlr.TerminalNode
	AllArguments() []IArgumentsContext
	Arguments(i int) IArgumentsContext
	Question() antlr.TerminalNode
	Optional() IOptionalContext
	Colon() antlr.TerminalNode
	AllSign() []antlr.TerminalNode
	Sign(i int) antlr.TerminalNode
	AllStar() []antlr.TerminalNode
	Star(i int) antlr.TerminalNode
	AllStep() []antlr.TerminalNode
	Step(i int) antlr.TerminalNode
	AllNot() []antlr.TerminalNode
	Not(i int) antlr.TerminalNode
	AllSize() []antlr.TerminalNode
	Size(i int) antlr.TerminalNode
	AllHostPrefix() []antlr.TerminalNode
	HostPrefix(i int) antlr.TerminalNode
	AllDot() []antlr.TerminalNode
	Dot(i int) antlr.TerminalNode
	AllArrow() []antlr.TerminalNode
	Arrow(i int) antlr.TerminalNode
	AllHostPostfix() []antlr.TerminalNode
	HostPostfix(i int) antlr.TerminalNode
	Infix() antlr.TerminalNode
	Caret() antlr.TerminalNode
	Assign() antlr.TerminalNode
	HostInfix() antlr.TerminalNode
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode

	// IsOperandsContext differentiates from other interfaces.
	IsOperandsContext()
}

type OperandsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOperandsContext() *OperandsContext {
	var p = new(OperandsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_operands
	return p
}

func InitEmptyOperandsContext(p *OperandsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_operands
}

func (*OperandsContext) IsOperandsContext() {}

func NewOperandsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandsContext {
	var p = new(OperandsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_operands

	return p
}

func (s *OperandsContext) GetParser() antlr.Parser { return s.parser }

func (s *OperandsContext) AllName() []antlr.TerminalNode {
	return s.GetTokens(OpenCLName)
}

func (s *OperandsContext) Name(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLName, i)
}

func (s *OperandsContext) Literal() antlr.TerminalNode {
	return s.GetToken(OpenCLLiteral, 0)
}

func (s *OperandsContext) LParen() antlr.TerminalNode {
	return s.GetToken(OpenCLLParen, 0)
}

func (s *OperandsContext) AllOperands() []IOperandsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperandsContext); ok {
			len++
		}
	}

	tst := make([]IOperandsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperandsContext); ok {
			tst[i] = t.(IOperandsContext)
			i++
		}
	}

	return tst
}

func (s *OperandsContext) Operands(i int) IOperandsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandsContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandsContext)
}

func (s *OperandsContext) AllRParen() []antlr.TerminalNode {
	return s.GetTokens(OpenCLRParen)
}

func (s *OperandsContext) RParen(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLRParen, i)
}

func (s *OperandsContext) Uncommon() IUncommonContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUncommonContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUncommonContext)
}

func (s *OperandsContext) AllCast() []antlr.TerminalNode {
	return s.GetTokens(OpenCLCast)
}

func (s *OperandsContext) Cast(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLCast, i)
}

func (s *OperandsContext) AllTypeName() []ITypeNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITypeNameContext); ok {
			len++
		}
	}

	tst := make([]ITypeNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITypeNameContext); ok {
			tst[i] = t.(ITypeNameContext)
			i++
		}
	}

	return tst
}

func (s *OperandsContext) TypeName(i int) ITypeNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *OperandsContext) AllLBracket() []antlr.TerminalNode {
	return s.GetTokens(OpenCLLBracket)
}

func (s *OperandsContext) LBracket(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLLBracket, i)
}

func (s *OperandsContext) AllRBracket() []antlr.TerminalNode {
	return s.GetTokens(OpenCLRBracket)
}

func (s *OperandsContext) RBracket(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLRBracket, i)
}

func (s *OperandsContext) AllArguments() []IArgumentsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArgumentsContext); ok {
			len++
		}
	}

	tst := make([]IArgumentsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArgumentsContext); ok {
			tst[i] = t.(IArgumentsContext)
			i++
		}
	}

	return tst
}

func (s *OperandsContext) Arguments(i int) IArgumentsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

func (s *OperandsContext) Question() antlr.TerminalNode {
	return s.GetToken(OpenCLQuestion, 0)
}

func (s *OperandsContext) Optional() IOptionalContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOptionalContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOptionalContext)
}

func (s *OperandsContext) Colon() antlr.TerminalNode {
	return s.GetToken(OpenCLColon, 0)
}

func (s *OperandsContext) AllSign() []antlr.TerminalNode {
	return s.GetTokens(OpenCLSign)
}

func (s *OperandsContext) Sign(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLSign, i)
}

func (s *OperandsContext) AllStar() []antlr.TerminalNode {
	return s.GetTokens(OpenCLStar)
}

func (s *OperandsContext) Star(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLStar, i)
}

func (s *OperandsContext) AllStep() []antlr.TerminalNode {
	return s.GetTokens(OpenCLStep)
}

func (s *OperandsContext) Step(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLStep, i)
}

func (s *OperandsContext) AllNot() []antlr.TerminalNode {
	return s.GetTokens(OpenCLNot)
}

func (s *OperandsContext) Not(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLNot, i)
}

func (s *OperandsContext) AllSize() []antlr.TerminalNode {
	return s.GetTokens(OpenCLSize)
}

func (s *OperandsContext) Size(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLSize, i)
}

func (s *OperandsContext) AllHostPrefix() []antlr.TerminalNode {
	return s.GetTokens(OpenCLHostPrefix)
}

func (s *OperandsContext) HostPrefix(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLHostPrefix, i)
}

func (s *OperandsContext) AllDot() []antlr.TerminalNode {
	return s.GetTokens(OpenCLDot)
}

func (s *OperandsContext) Dot(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLDot, i)
}

func (s *OperandsContext) AllArrow() []antlr.TerminalNode {
	return s.GetTokens(OpenCLArrow)
}

func (s *OperandsContext) Arrow(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLArrow, i)
}

func (s *OperandsContext) AllHostPostfix() []antlr.TerminalNode {
	return s.GetTokens(OpenCLHostPostfix)
}

func (s *OperandsContext) HostPostfix(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLHostPostfix, i)
}

func (s *OperandsContext) Infix() antlr.TerminalNode {
	return s.GetToken(OpenCLInfix, 0)
}

func (s *OperandsContext) Caret() antlr.TerminalNode {
	return s.GetToken(OpenCLCaret, 0)
}

func (s *OperandsContext) Assign() antlr.TerminalNode {
	return s.GetToken(OpenCLAssign, 0)
}

func (s *OperandsContext) HostInfix() antlr.TerminalNode {
	return s.GetToken(OpenCLHostInfix, 0)
}

func (s *OperandsContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(OpenCLComma)
}

func (s *OperandsContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLComma, i)
}

func (s *OperandsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperandsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Operands() (localctx IOperandsContext) {
	p.EnterRule(localctx, 54, OpenCLRULE_operands)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.b.ExpectOperand()
	p.SetState(579)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&288515012224368640) != 0 {
		p.SetState(577)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case OpenCLStar, OpenCLSign, OpenCLStep, OpenCLNot, OpenCLSize, OpenCLHostPrefix:
			{
				p.SetState(569)
				_la = p.GetTokenStream().LA(1)

				if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&288233537247657984) != 0) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			p.b.Prefix()

		case OpenCLCast:
			{
				p.SetState(571)
				p.Match(OpenCLCast)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.Open()
			{
				p.SetState(573)
				p.TypeName()
			}
			{
				p.SetState(574)
				p.Match(OpenCLRParen)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.Cast()

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(581)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(601)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLName:
		{
			p.SetState(582)
			p.Match(OpenCLName)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Identifier()

	case OpenCLLiteral:
		{
			p.SetState(584)
			p.Match(OpenCLLiteral)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Literal()

	case OpenCLLParen:
		{
			p.SetState(586)
			p.Match(OpenCLLParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Open()
		{
			p.SetState(588)
			p.Operands()
		}
		p.SetState(594)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == OpenCLComma {
			{
				p.SetState(589)
				p.Match(OpenCLComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.Infix()
			{
				p.SetState(591)
				p.Operands()
			}

			p.SetState(596)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(597)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Parenthesis()

	case OpenCLCaret, OpenCLGeneric, OpenCLStringLiteral, OpenCLSizeOfType, OpenCLListBrace, OpenCLStatementExpression, OpenCLOpaque, OpenCLTypeArgument, OpenCLGoverns:
		{
			p.SetState(600)
			p.Uncommon()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(627)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1152921779484754314) != 0 {
		p.SetState(625)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case OpenCLLBracket:
			{
				p.SetState(603)
				p.Match(OpenCLLBracket)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.Open()
			{
				p.SetState(605)
				p.Operands()
			}
			p.SetState(611)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == OpenCLComma {
				{
					p.SetState(606)
					p.Match(OpenCLComma)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.b.Infix()
				{
					p.SetState(608)
					p.Operands()
				}

				p.SetState(613)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(614)
				p.Match(OpenCLRBracket)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.Index()

		case OpenCLLParen:
			{
				p.SetState(617)
				p.Arguments()
			}
			p.b.Call()

		case OpenCLDot, OpenCLArrow:
			{
				p.SetState(620)
				_la = p.GetTokenStream().LA(1)

				if !(_la == OpenCLDot || _la == OpenCLArrow) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(621)
				p.Match(OpenCLName)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.Member()

		case OpenCLStep, OpenCLHostPostfix:
			{
				p.SetState(623)
				_la = p.GetTokenStream().LA(1)

				if !(_la == OpenCLStep || _la == OpenCLHostPostfix) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			p.b.Postfix()

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(629)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(639)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	switch p.GetTokenStream().LA(1) {
	case OpenCLStar, OpenCLCaret, OpenCLAssign, OpenCLSign, OpenCLInfix, OpenCLHostInfix:
		{
			p.SetState(630)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&576461989254119424) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.b.Infix()
		{
			p.SetState(632)
			p.Operands()
		}

	case OpenCLQuestion:
		{
			p.SetState(633)
			p.Match(OpenCLQuestion)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Infix()
		{
			p.SetState(635)
			p.Optional()
		}
		{
			p.SetState(636)
			p.Match(OpenCLColon)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(637)
			p.Operands()
		}

	case OpenCLRParen, OpenCLRBracket, OpenCLRBrace, OpenCLComma, OpenCLSemicolon, OpenCLColon, OpenCLEllipsis, OpenCLFunctionBody, OpenCLTrailingComma:

	default:
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IUncommonContext is an interface to support dynamic dispatch.
type IUncommonContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllStringLiteral() []antlr.TerminalNode
	StringLiteral(i int) antlr.TerminalNode
	List() IListContext
	SizeOfType() antlr.TerminalNode
	Cast() antlr.TerminalNode
	TypeName() ITypeNameContext
	RParen() antlr.TerminalNode
	StatementExpression() antlr.TerminalNode
	Block() IBlockContext
	Caret() antlr.TerminalNode
	Generic() antlr.TerminalNode
	LParen() antlr.TerminalNode
	Value() IValueContext
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode
	AllAssociation() []IAssociationContext
	Association(i int) IAssociationContext
	TypeArgument() antlr.TerminalNode
	EndType() antlr.TerminalNode
	Governs() antlr.TerminalNode
	Opaque() antlr.TerminalNode

	// IsUncommonContext differentiates from other interfaces.
	IsUncommonContext()
}

type UncommonContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyUncommonContext() *UncommonContext {
	var p = new(UncommonContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_uncommon
	return p
}

func InitEmptyUncommonContext(p *UncommonContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_uncommon
}

func (*UncommonContext) IsUncommonContext() {}

func NewUncommonContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UncommonContext {
	var p = new(UncommonContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_uncommon

	return p
}

func (s *UncommonContext) GetParser() antlr.Parser { return s.parser }

func (s *UncommonContext) AllStringLiteral() []antlr.TerminalNode {
	return s.GetTokens(OpenCLStringLiteral)
}

func (s *UncommonContext) StringLiteral(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLStringLiteral, i)
}

func (s *UncommonContext) List() IListContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IListContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IListContext)
}

func (s *UncommonContext) SizeOfType() antlr.TerminalNode {
	return s.GetToken(OpenCLSizeOfType, 0)
}

func (s *UncommonContext) Cast() antlr.TerminalNode {
	return s.GetToken(OpenCLCast, 0)
}

func (s *UncommonContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *UncommonContext) RParen() antlr.TerminalNode {
	return s.GetToken(OpenCLRParen, 0)
}

func (s *UncommonContext) StatementExpression() antlr.TerminalNode {
	return s.GetToken(OpenCLStatementExpression, 0)
}

func (s *UncommonContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *UncommonContext) Caret() antlr.TerminalNode {
	return s.GetToken(OpenCLCaret, 0)
}

func (s *UncommonContext) Generic() antlr.TerminalNode {
	return s.GetToken(OpenCLGeneric, 0)
}

func (s *UncommonContext) LParen() antlr.TerminalNode {
	return s.GetToken(OpenCLLParen, 0)
}

func (s *UncommonContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *UncommonContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(OpenCLComma)
}

func (s *UncommonContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLComma, i)
}

func (s *UncommonContext) AllAssociation() []IAssociationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAssociationContext); ok {
			len++
		}
	}

	tst := make([]IAssociationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAssociationContext); ok {
			tst[i] = t.(IAssociationContext)
			i++
		}
	}

	return tst
}

func (s *UncommonContext) Association(i int) IAssociationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAssociationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAssociationContext)
}

func (s *UncommonContext) TypeArgument() antlr.TerminalNode {
	return s.GetToken(OpenCLTypeArgument, 0)
}

func (s *UncommonContext) EndType() antlr.TerminalNode {
	return s.GetToken(OpenCLEndType, 0)
}

func (s *UncommonContext) Governs() antlr.TerminalNode {
	return s.GetToken(OpenCLGoverns, 0)
}

func (s *UncommonContext) Opaque() antlr.TerminalNode {
	return s.GetToken(OpenCLOpaque, 0)
}

func (s *UncommonContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UncommonContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Uncommon() (localctx IUncommonContext) {
	p.EnterRule(localctx, 56, OpenCLRULE_uncommon)
	var _la int

	p.SetState(696)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLStringLiteral:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(641)
			p.Match(OpenCLStringLiteral)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.String(true)
		p.SetState(647)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == OpenCLStringLiteral {
			{
				p.SetState(643)
				p.Match(OpenCLStringLiteral)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.String(false)

			p.SetState(649)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.b.EndOperand()

	case OpenCLListBrace:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(651)
			p.List()
		}

	case OpenCLSizeOfType:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(652)
			p.Match(OpenCLSizeOfType)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Open()
		{
			p.SetState(654)
			p.Match(OpenCLCast)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(655)
			p.TypeName()
		}
		{
			p.SetState(656)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.SizeOfType()

	case OpenCLStatementExpression:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(659)
			p.Match(OpenCLStatementExpression)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Open()
		{
			p.SetState(661)
			p.Block()
		}
		{
			p.SetState(662)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.StatementExpression()

	case OpenCLCaret:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(665)
			p.Match(OpenCLCaret)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Open()
		{
			p.SetState(667)
			p.TypeName()
		}
		p.b.BeginBlockLiteral()
		{
			p.SetState(669)
			p.Block()
		}
		p.b.EndBlockLiteral()

	case OpenCLGeneric:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(672)
			p.Match(OpenCLGeneric)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Open()
		{
			p.SetState(674)
			p.Match(OpenCLLParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(675)
			p.Value()
		}
		p.SetState(678)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == OpenCLComma {
			{
				p.SetState(676)
				p.Match(OpenCLComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(677)
				p.Association()
			}

			p.SetState(680)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(682)
			p.Match(OpenCLRParen)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Selection()

	case OpenCLTypeArgument:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(685)
			p.Match(OpenCLTypeArgument)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(686)
			p.TypeName()
		}
		p.b.ExpectEndType()
		{
			p.SetState(688)
			p.Match(OpenCLEndType)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case OpenCLGoverns:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(690)
			p.Match(OpenCLGoverns)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(691)
			p.Block()
		}
		p.b.BlockArgument()

	case OpenCLOpaque:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(694)
			p.Match(OpenCLOpaque)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.Opaque()

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IAssociationContext is an interface to support dynamic dispatch.
type IAssociationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Colon() antlr.TerminalNode
	Value() IValueContext
	Default() antlr.TerminalNode
	TypeName() ITypeNameContext

	// IsAssociationContext differentiates from other interfaces.
	IsAssociationContext()
}

type AssociationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAssociationContext() *AssociationContext {
	var p = new(AssociationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_association
	return p
}

func InitEmptyAssociationContext(p *AssociationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_association
}

func (*AssociationContext) IsAssociationContext() {}

func NewAssociationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AssociationContext {
	var p = new(AssociationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_association

	return p
}

func (s *AssociationContext) GetParser() antlr.Parser { return s.parser }

func (s *AssociationContext) Colon() antlr.TerminalNode {
	return s.GetToken(OpenCLColon, 0)
}

func (s *AssociationContext) Value() IValueContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IValueContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IValueContext)
}

func (s *AssociationContext) Default() antlr.TerminalNode {
	return s.GetToken(OpenCLDefault, 0)
}

func (s *AssociationContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *AssociationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssociationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Association() (localctx IAssociationContext) {
	p.EnterRule(localctx, 58, OpenCLRULE_association)
	p.EnterOuterAlt(localctx, 1)
	p.SetState(701)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case OpenCLDefault:
		{
			p.SetState(698)
			p.Match(OpenCLDefault)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.b.NoExpression()

	case OpenCLLParen, OpenCLLBracket, OpenCLColon, OpenCLStar, OpenCLCaret, OpenCLEnum, OpenCLTypeof, OpenCLAttributeKeyword, OpenCLAlignas, OpenCLName, OpenCLSpecifier, OpenCLQualifier, OpenCLAggregate, OpenCLTypeWord, OpenCLGroup, OpenCLHostWord:
		{
			p.SetState(700)
			p.TypeName()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(703)
		p.Match(OpenCLColon)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(704)
		p.Value()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}

// IArgumentsContext is an interface to support dynamic dispatch.
type IArgumentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LParen() antlr.TerminalNode
	RParen() antlr.TerminalNode
	AllOperands() []IOperandsContext
	Operands(i int) IOperandsContext
	AllComma() []antlr.TerminalNode
	Comma(i int) antlr.TerminalNode

	// IsArgumentsContext differentiates from other interfaces.
	IsArgumentsContext()
}

type ArgumentsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentsContext() *ArgumentsContext {
	var p = new(ArgumentsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = OpenCLRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = OpenCLRULE_arguments

	return p
}

func (s *ArgumentsContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentsContext) LParen() antlr.TerminalNode {
	return s.GetToken(OpenCLLParen, 0)
}

func (s *ArgumentsContext) RParen() antlr.TerminalNode {
	return s.GetToken(OpenCLRParen, 0)
}

func (s *ArgumentsContext) AllOperands() []IOperandsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperandsContext); ok {
			len++
		}
	}

	tst := make([]IOperandsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperandsContext); ok {
			tst[i] = t.(IOperandsContext)
			i++
		}
	}

	return tst
}

func (s *ArgumentsContext) Operands(i int) IOperandsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandsContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandsContext)
}

func (s *ArgumentsContext) AllComma() []antlr.TerminalNode {
	return s.GetTokens(OpenCLComma)
}

func (s *ArgumentsContext) Comma(i int) antlr.TerminalNode {
	return s.GetToken(OpenCLComma, i)
}

func (s *ArgumentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *OpenCL) Arguments() (localctx IArgumentsContext) {
	p.EnterRule(localctx, 60, OpenCLRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(706)
		p.Match(OpenCLLParen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.b.Open()
	p.b.ExpectArgument()
	p.SetState(721)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6614940137732128766) != 0) || _la == OpenCLGoverns {
		{
			p.SetState(709)
			p.Operands()
		}
		p.b.Item()
		p.SetState(718)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == OpenCLComma {
			{
				p.SetState(711)
				p.Match(OpenCLComma)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.b.ExpectArgument()
			{
				p.SetState(713)
				p.Operands()
			}
			p.b.Item()

			p.SetState(720)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(723)
		p.Match(OpenCLRParen)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	if false {
		goto errorExit
	}
	return localctx
}
