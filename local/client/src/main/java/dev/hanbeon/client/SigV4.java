package dev.hanbeon.client;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import software.amazon.awssdk.auth.credentials.AwsCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.http.auth.aws.signer.AwsV4HttpSigner;

/** Signs for API Gateway's IAM authorizer. */
record SigV4(String region, AwsCredentialsProvider credentials) implements Authorizer {
    @Override
    public Map<String, String> headersFor(ApiCall call) {
        SdkHttpRequest.Builder request = SdkHttpRequest.builder()
                .method(SdkHttpMethod.fromValue(call.method()))
                .uri(call.uri());
        call.headers().forEach(request::putHeader);
        AwsCredentials identity = identity();
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        AwsV4HttpSigner.create()
                .sign(signing -> signing.identity(identity)
                        .request(request.build())
                        .payload(ContentStreamProvider.fromUtf8String(Objects.toString(call.body(), "")))
                        .putProperty(AwsV4HttpSigner.SERVICE_SIGNING_NAME, "execute-api")
                        .putProperty(AwsV4HttpSigner.REGION_NAME, region))
                .request()
                .forEachHeader((name, values) -> headers.put(name, String.join(",", values)));
        // The JDK's client writes the same Host itself, and refuses to be given one.
        headers.remove("Host");
        return headers;
    }

    private AwsCredentials identity() {
        try {
            return credentials.resolveCredentials();
        } catch (RuntimeException e) {
            throw new ApiException("A deployment needs AWS credentials, and none were found or they have expired. Run"
                    + " aws configure or aws sso login, and set AWS_PROFILE if the profile is not the default one.");
        }
    }
}
