// expect: wrong-answer apples-never-found
import java.util.*;

class Unhashed {
    @SuppressWarnings("overrides") // The missing method is the mistake.
    static class Spot {
        int row, column;
        Spot(int row, int column) { this.row = row; this.column = column; }
        public boolean equals(Object it) { return it instanceof Spot && row == ((Spot) it).row && column == ((Spot) it).column; }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt(), row = 1, column = 1, way = 0, second = 0;
        HashSet<Spot> food = new HashSet<>();
        for (int left = in.nextInt(); left > 0; left--) food.add(new Spot(in.nextInt(), in.nextInt()));
        int[] quarters = new int[10200], down = {0, 1, 0, -1}, across = {1, 0, -1, 0};
        for (int left = in.nextInt(); left > 0; left--) quarters[in.nextInt()] = in.next().equals("D") ? 1 : 3;
        ArrayList<Spot> body = new ArrayList<>(List.of(new Spot(1, 1)));
        while (true) {
            second++;
            row += down[way];
            column += across[way];
            Spot head = new Spot(row, column);
            if (row < 1 || column < 1 || row > size || column > size || body.contains(head)) break;
            body.add(head);
            if (food.contains(head)) food.remove(head);
            else body.remove(0);
            way = (way + quarters[second]) % 4;
        }
        System.out.println(second);
    }
}
