import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        Set<List<Integer>> apples = new HashSet<>();
        for (int k = in.nextInt(); k > 0; k--) apples.add(Arrays.asList(in.nextInt(), in.nextInt()));
        Map<Integer, String> turns = new HashMap<>();
        for (int l = in.nextInt(); l > 0; l--) turns.put(in.nextInt(), in.next());

        Deque<List<Integer>> body = new ArrayDeque<>(Arrays.asList(Arrays.asList(1, 1)));
        int[] down = {0, 1, 0, -1}, right = {1, 0, -1, 0};
        int row = 1, column = 1, way = 0, second = 0;
        while (true) {
            second++;
            List<Integer> head = Arrays.asList(row += down[way], column += right[way]);
            if (row < 1 || column < 1 || row > n || column > n || body.contains(head)) break;
            body.addFirst(head);
            if (!apples.remove(head)) body.removeLast();
            if (turns.containsKey(second)) way = (way + (turns.get(second).equals("D") ? 1 : 3)) % 4;
        }
        System.out.println(second);
    }
}
