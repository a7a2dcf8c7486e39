import java.util.ArrayDeque;
import java.util.Scanner;

/** A body of objects, and a branch for a meal that only takes the apple away. */
public class Cells {
    static class Cell {
        int row;
        int column;

        Cell(int row, int column) {
            this.row = row;
            this.column = column;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        boolean[][] board = new boolean[n + 1][n + 1];
        for (int count = in.nextInt(); count > 0; count--) {
            board[in.nextInt()][in.nextInt()] = true;
        }
        char[] turns = new char[10101];
        for (int count = in.nextInt(); count > 0; count--) {
            turns[in.nextInt()] = in.next().charAt(0);
        }

        int[] down = {0, 1, 0, -1};
        int[] right = {1, 0, -1, 0};
        int row = 1, column = 1, way = 0, second = 0;
        ArrayDeque<Cell> body = new ArrayDeque<>();
        body.add(new Cell(1, 1));
        while (true) {
            second++;
            row += down[way];
            column += right[way];
            boolean hits = row < 1 || column < 1 || row > n || column > n;
            for (Cell cell : body) {
                if (cell.row == row && cell.column == column) hits = true;
            }
            if (hits) break;
            Cell head = new Cell(row, column);
            body.add(head);
            if (board[row][column]) {
                board[row][column] = false;
            } else {
                body.poll();
            }
            if (turns[second] == 'D') way = (way + 1) % 4;
            if (turns[second] == 'L') way = (way + 3) % 4;
        }
        System.out.println(second);
    }
}
