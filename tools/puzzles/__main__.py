"""`make puzzles` finds any puzzles that are lacking, writes the game's list, and checks it."""

import sys

from tqdm import tqdm

from game.features.train.puzzles import puzzles
from tools.puzzles import endings, middle_games
from tools.puzzles.check import faults_of
from tools.puzzles.publish import publish, report

endings.find()
middle_games.find()
publish()
report()
listed = tqdm(puzzles().items(), unit="puzzle")
faults = [f"puzzle {number}: {fault}" for number, each in listed for fault in faults_of(each)]
sys.exit("\n".join(faults) or None)
