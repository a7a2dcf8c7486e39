// {task}

import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);

        // {size}
        int n = in.nextInt();

        // {apples}
        int appleCount = in.nextInt();
        int[][] apples = new int[appleCount][2];
        for (int i = 0; i < appleCount; i++) {
            apples[i][0] = in.nextInt();
            apples[i][1] = in.nextInt();
        }

        // {turns}
        int turnCount = in.nextInt();
        int[] turnSecond = new int[turnCount];
        char[] turnLetter = new char[turnCount];
        for (int i = 0; i < turnCount; i++) {
            turnSecond[i] = in.nextInt();
            turnLetter[i] = in.next().charAt(0);
        }

        int second = 0;
        // {game}

        System.out.println(second);
    }
}
